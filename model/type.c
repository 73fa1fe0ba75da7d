#include "model/type.h"

#define SCALAR(which, spelling, lane) \
    [which] = {{.kind = TYPE_SCALAR, .scalar = (which)}, spelling, lane}

static const struct {
    struct type type;
    const char *name;
    unsigned lane_size;
} scalars[SCALAR_COUNT] = {
    SCALAR(SCALAR_BOOL, "_Bool", 0),
    SCALAR(SCALAR_CHAR, "char", 1),
    SCALAR(SCALAR_SCHAR, "signed char", 1),
    SCALAR(SCALAR_UCHAR, "unsigned char", 1),
    SCALAR(SCALAR_SHORT, "short", 2),
    SCALAR(SCALAR_USHORT, "unsigned short", 2),
    SCALAR(SCALAR_INT, "int", 4),
    SCALAR(SCALAR_UINT, "unsigned", 4),
    SCALAR(SCALAR_LONG, "long", 0),
    SCALAR(SCALAR_ULONG, "unsigned long", 0),
    SCALAR(SCALAR_LLONG, "long long", 8),
    SCALAR(SCALAR_ULLONG, "unsigned long long", 8),
    SCALAR(SCALAR_INT128, "__int128", 16),
    SCALAR(SCALAR_UINT128, "unsigned __int128", 16),
    SCALAR(SCALAR_FLOAT16, "_Float16", 2),
    SCALAR(SCALAR_FP16, "__fp16", 2),
    SCALAR(SCALAR_BF16, "__bf16", 2),
    SCALAR(SCALAR_FLOAT, "float", 4),
    SCALAR(SCALAR_DOUBLE, "double", 8),
    SCALAR(SCALAR_LDOUBLE, "long double", 0),
    SCALAR(SCALAR_FLOAT128, "__float128", 0),
    SCALAR(SCALAR_POINTER, "void *", 0),
    SCALAR(SCALAR_DECIMAL32, "_Decimal32", 0),
    SCALAR(SCALAR_DECIMAL64, "_Decimal64", 0),
    SCALAR(SCALAR_DECIMAL128, "_Decimal128", 0),
    SCALAR(SCALAR_FLOAT32, "_Float32", 0),
    SCALAR(SCALAR_FLOAT64, "_Float64", 0),
    SCALAR(SCALAR_FLOAT32X, "_Float32x", 0),
    SCALAR(SCALAR_FLOAT64X, "_Float64x", 0),
    SCALAR(SCALAR_BINARY128, "_Float128", 0),
};

const struct type *type_void(void)
{
    static const struct type type = {.kind = TYPE_VOID};

    return &type;
}

const struct type *type_scalar(enum scalar scalar)
{
    return &scalars[scalar].type;
}

const struct type *type_new(struct arena *arena, struct type type)
{
    if (type.n_members)
        type.members = arena_copy(arena, type.members, type.n_members * sizeof *type.members);
    return arena_copy(arena, &type, sizeof type);
}

const struct type *type_clone(struct arena *arena, const struct type *type)
{
    if (type->kind == TYPE_SCALAR && !type->marks)
        return type_scalar(type->scalar);

    struct type *copy = arena_copy(arena, type, sizeof *type);
    struct member *members = arena_copy(arena, type->members, type->n_members * sizeof *members);

    for (unsigned i = 0; i < type->n_members; i++)
        members[i].type = type_clone(arena, members[i].type);
    copy->members = members;
    if (type->element)
        copy->element = type_clone(arena, type->element);
    return copy;
}

static bool member_equal(const struct member *a, const struct member *b)
{
    return a->kind == b->kind && a->width == b->width && a->align == b->align &&
           a->by_alignas == b->by_alignas && a->packed == b->packed && a->marks == b->marks &&
           type_equal(a->type, b->type);
}

bool type_equal(const struct type *a, const struct type *b)
{
    if (a == b)
        return true;
    if (a->kind != b->kind || a->scalar != b->scalar || a->count != b->count ||
        a->is_unsigned != b->is_unsigned || a->flexible != b->flexible || a->min != b->min ||
        a->max != b->max || a->n_members != b->n_members || a->packed != b->packed ||
        a->pack != b->pack || a->align != b->align || a->marks != b->marks || a->twin != b->twin ||
        a->form != b->form || a->length != b->length || a->eighths != b->eighths)
        return false;
    for (unsigned i = 0; i < a->n_members; i++)
        if (!member_equal(&a->members[i], &b->members[i]))
            return false;
    return !a->element || type_equal(a->element, b->element);
}

bool type_is_wrapper(const struct type *type)
{
    return type->kind >= TYPE_ALIGNED;
}

const struct type *type_bare(const struct type *type)
{
    while (type_is_wrapper(type))
        type = type->element;
    return type;
}

bool type_is_record(const struct type *type)
{
    return type->kind == TYPE_STRUCT || type->kind == TYPE_UNION;
}

bool type_is_integer(const struct type *type)
{
    return type->kind == TYPE_ENUM || type->kind == TYPE_BITINT ||
           (type->kind == TYPE_SCALAR && type->scalar <= SCALAR_UINT128);
}

bool type_is_floating(const struct type *type)
{
    return type->kind == TYPE_SCALAR && type->scalar >= SCALAR_FLOAT16 &&
           type->scalar != SCALAR_POINTER;
}

bool member_is_bitfield(const struct member *member)
{
    return member->kind == MEMBER_BITFIELD || member->kind == MEMBER_UNNAMED;
}

const char *scalar_name(enum scalar scalar)
{
    return scalars[scalar].name;
}

unsigned scalar_lane_size(enum scalar scalar)
{
    return scalars[scalar].lane_size;
}

unsigned member_name_count(const struct member *member)
{
    unsigned count = 0;

    if (member->kind != MEMBER_ANONYMOUS)
        return member->kind != MEMBER_UNNAMED;
    for (unsigned i = 0; i < member->type->n_members; i++)
        count += member_name_count(&member->type->members[i]);
    return count;
}
