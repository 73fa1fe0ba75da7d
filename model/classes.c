/* Section numbers are those of C++17. */
#include "model/classes.h"

bool member_is_base(const struct member *member)
{
    return member->marks & MARKED(BASE);
}

bool member_may_overlap(const struct member *member)
{
    return member->marks & (MARKED(BASE) | MARKED(NO_UNIQUE_ADDRESS)) &&
           type_is_record(type_bare(member->type));
}

bool member_overlaps(const struct member *member)
{
    return member_may_overlap(member) && class_is_empty(member->type);
}

static unsigned count_bases(const struct type *record, const struct type *wanted)
{
    unsigned count = 0;

    for (unsigned i = 0; i < record->n_members && member_is_base(&record->members[i]); i++)
        count += type_equal(record->members[i].type, wanted) +
                 count_bases(record->members[i].type, wanted);
    return count;
}

bool base_is_ambiguous(const struct type *record, const struct member *base)
{
    return count_bases(record, base->type) > 1;
}

bool class_is_empty(const struct type *type)
{
    bool has_part = false;

    while (type->kind == TYPE_ALIGNED)
        type = type->element;
    for (const struct member *each = type->members; each < type->members + type->n_members; each++)
        if (member_overlaps(each))
            has_part = true;
        else if (each->kind != MEMBER_UNNAMED || each->width)
            return false;
    return (has_part || type->marks & MARKED(EMPTY_CLASS)) &&
           !(type->marks & MARKED(VIRTUAL_FUNCTION));
}

bool type_has_data(const struct type *type)
{
    if (type->element)
        return (type->kind != TYPE_ARRAY || type->count) && type_has_data(type->element);
    for (const struct member *each = type->members; each < type->members + type->n_members; each++)
        if (each->kind != MEMBER_UNNAMED && type_has_data(each->type))
            return true;
    return !type_is_record(type) && type->kind != TYPE_VOID;
}

bool class_is_dynamic(const struct type *type)
{
    for (unsigned i = 0; i < type->n_members && member_is_base(&type->members[i]); i++)
        if (class_is_dynamic(type->members[i].type))
            return true;
    return type->marks & MARKED(VIRTUAL_FUNCTION);
}

/*
 * C++03, 8.5.1 and 9. A non-trivial class is always spelt with a constructor: see spell_class.c.
 * A POD with an over-sized bit-field or an overlapping member is no "POD for the purpose of
 * layout", but step IV of the Itanium ABI's 2.4 keeps its padding from reuse all the same.
 */
enum podness class_podness(const struct type *type)
{
    if (type->kind == TYPE_REFERENCE)
        return IS_NOT_POD;
    if (type->element)
        return class_podness(type->element);

    trait_set own = type_own_traits(type);
    enum podness podness = own & (HAS(INITIALISER) | HAS(MOVE)) ? POD_IS_UNLIKELY
                           : own & CLASS_BEHAVIOUR              ? POD_IS_OPEN
                                                                : IS_POD;

    if (own & (HAS(BASE_CLASS) | HAS(NON_POD)) || class_is_non_trivial(type))
        return IS_NOT_POD;
    for (unsigned i = 0; i < type->n_members; i++) {
        enum podness inner = class_podness(type->members[i].type);

        podness = MAX(podness, inner);
    }
    return podness;
}

/* A union cannot tell which member to construct, copy or destroy, so it does only what is trivial.
 */
static enum special with_part(const struct type *record, enum special own, enum special part)
{
    return record->kind == TYPE_UNION && part != SPECIAL_TRIVIAL ? SPECIAL_DELETED : MAX(own, part);
}

/* What the class gets from its parts, for each member that is implicit or defaulted (15.1, 15.8.1).
 */
static struct specials inherited_specials(const struct type *record)
{
    enum special start = class_is_dynamic(record) ? SPECIAL_NON_TRIVIAL : SPECIAL_TRIVIAL;
    struct specials own = {start, start, start, SPECIAL_TRIVIAL, false};

    for (unsigned i = 0; i < record->n_members; i++) {
        const struct member *member = &record->members[i];
        struct specials part = class_specials(member->type);

        if (part.move == SPECIAL_ABSENT)
            part.move = part.copies_non_const ? SPECIAL_DELETED : part.copy;
        /* A reference is spelt with an initialiser too. */
        if (member->marks & MARKED(INITIALISER) || member->type->kind == TYPE_REFERENCE)
            part.construct = SPECIAL_NON_TRIVIAL;
        if (part.destroy == SPECIAL_DELETED)
            part.construct = part.copy = part.move = SPECIAL_DELETED;
        own = (struct specials){with_part(record, own.construct, part.construct),
                                with_part(record, own.copy, part.copy),
                                with_part(record, own.move, part.move),
                                with_part(record, own.destroy, part.destroy),
                                own.copies_non_const || part.copies_non_const};
    }
    return own;
}

static bool are_non_trivial(struct specials specials)
{
    return specials.copy == SPECIAL_NON_TRIVIAL || specials.move == SPECIAL_NON_TRIVIAL ||
           specials.destroy == SPECIAL_NON_TRIVIAL ||
           (specials.copy != SPECIAL_TRIVIAL && specials.move != SPECIAL_TRIVIAL);
}

struct specials class_specials(const struct type *type)
{
    if (type->element)
        return class_specials(type->element);

    struct specials own = inherited_specials(type);
    mark_set marks = type->marks, moving = MOVE_MARKS | MARKED(MOVE_ASSIGNMENT);

    if (marks & COPY_MARKS)
        own.copies_non_const = marks & MARKED(NON_CONST_COPY);
    if (marks & MARKED(COPY_CONSTRUCTOR))
        own.copy = SPECIAL_NON_TRIVIAL;
    else if (marks & MARKED(DELETED_COPY) || (!(marks & COPY_MARKS) && marks & moving))
        own.copy = SPECIAL_DELETED;

    /* A defaulted move constructor that comes out as deleted is ignored. */
    if (marks & (MARKED(MOVE_CONSTRUCTOR) | MARKED(DELETED_MOVE)))
        own.move = marks & MARKED(DELETED_MOVE) ? SPECIAL_DELETED : SPECIAL_NON_TRIVIAL;
    else if (own.move == SPECIAL_DELETED ||
             (!(marks & MOVE_MARKS) &&
              marks & (COPY_MARKS | ASSIGNMENT_MARKS | DESTRUCTOR_MARKS | moving)))
        own.move = SPECIAL_ABSENT;

    if (marks & MARKED(USER_DESTRUCTOR))
        own.destroy = SPECIAL_NON_TRIVIAL;
    if (type->kind == TYPE_UNION && marks & MARKED(USER_CONSTRUCTOR))
        own.construct = SPECIAL_NON_TRIVIAL;
    return own;
}

bool class_is_non_trivial(const struct type *type)
{
    return are_non_trivial(class_specials(type));
}

bool class_has_non_trivial_part(const struct type *type)
{
    if (type->element)
        return class_has_non_trivial_part(type->element);
    for (const struct member *each = type->members; each < type->members + type->n_members; each++)
        if (class_is_non_trivial(each->type) || class_has_non_trivial_part(each->type))
            return true;
    return false;
}
