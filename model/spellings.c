#include "model/spellings.h"

const struct type *type_plainly_spelt(struct arena *arena, const struct type *type)
{
    struct type plain = *type;

    plain.marks &= ~SPELLING_MARKS;
    return type->kind == TYPE_SCALAR ? type_scalar(type->scalar) : type_new(arena, plain);
}

/* Without attributes, and with ordinary members alone. */
static bool is_simple_record(const struct type *type, enum type_kind kind)
{
    for (const struct member *each = type->members; each < type->members + type->n_members; each++)
        if (each->kind != MEMBER_PLAIN || each->align || each->packed || each->type->flexible)
            return false;
    return type->kind == kind && type->n_members && !type->packed && !type->pack && !type->align;
}

static bool is_tag(const struct type *type)
{
    return type->marks == MARKED(CLOSED) && type->min == 0 && type->max == 1;
}

struct variants variants_of(const struct type *record)
{
    if (!is_simple_record(record, record->kind))
        return (struct variants){0};

    const struct type *first = record->members[0].type;
    const struct type *last = record->members[record->n_members - 1].type;

    if (record->kind == TYPE_STRUCT && record->n_members == 2 && is_tag(first) &&
        is_simple_record(last, TYPE_UNION) && last->n_members == 1 && !last->marks)
        return (struct variants){first, last->members, 1};
    /* A tag inside the variants has a size of its own choosing, which is never that of C's enum. */
    if (record->kind == TYPE_UNION && record->n_members == 1 && !first->marks &&
        is_simple_record(first, TYPE_STRUCT) && first->n_members > 1 &&
        is_tag(first->members[0].type) && first->members[0].type->packed)
        return (struct variants){first->members[0].type, first->members + 1, first->n_members - 1};
    return (struct variants){0};
}

static bool fits(const struct type *type, mark_set spelling)
{
    bool is_scalar = type->kind == TYPE_SCALAR;

    switch (spelling) {
    case MARKED(TRANSPARENT):
        /* Compilers differ on the size of a long double, and it is measured without a spelling. */
        return (is_scalar && type->scalar != SCALAR_LDOUBLE) || type->kind == TYPE_VECTOR ||
               (type_is_record(type) && type->n_members);
    case MARKED(OPTIONAL):
        return is_scalar && type->scalar == SCALAR_POINTER;
    case MARKED(CLOSED):
        return type->kind == TYPE_ENUM && type->min <= 0 && type->max > 0 &&
               type->min >= INT32_MIN && type->max <= INT32_MAX;
    case MARKED(BIT_PACKED):
        return is_scalar && (type->scalar == SCALAR_UCHAR || type->scalar == SCALAR_USHORT ||
                             type->scalar == SCALAR_UINT || type->scalar == SCALAR_ULLONG);
    case MARKED(ZERO_SIZED):
        return type->kind == TYPE_STRUCT && type->n_members;
    case MARKED(TAGGED):
        return variants_of(type).tag;
    default:
        return !spelling;
    }
}

const char *spelling_problem(const struct type *type)
{
    if (!fits(type, type->marks & SPELLING_MARKS))
        return "a type has a spelling that does not fit its kind, or more than one";
    if (type->element && type->kind != TYPE_ARRAY && type->element->marks & SPELLING_MARKS)
        return "of the types that are made from one other, only an array keeps its spelling";
    for (const struct member *each = type->members; each < type->members + type->n_members; each++)
        if (each->kind != MEMBER_PLAIN && each->type->marks & SPELLING_MARKS)
            return "a bit-field or an anonymous member has no spelling of its own";
    return NULL;
}
