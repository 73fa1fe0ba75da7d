#include "model/forms.h"

#include "model/validate.h"

#include <string.h>

enum { MOST_SVE_FIELDS = 4, MOST_GROUP = 8 * WHOLE_REGISTER };

static const struct {
    const char *name;
    enum type_kind kind;
    trait_set traits;
} forms[FORM_COUNT] = {
    [FORM_EXT_VECTOR] = {"ext_vector_type", TYPE_VECTOR, HAS(EXT_VECTOR)},
    [FORM_SVE] = {"SVE", TYPE_VECTOR, HAS(SVE)},
    [FORM_SVE_FIXED] = {"fixed-length SVE", TYPE_VECTOR, HAS(SVE_FIXED)},
    [FORM_RVV] = {"RVV", TYPE_VECTOR, HAS(RVV)},
    [FORM_FIXED_ENUM] = {"fixed type", TYPE_ENUM, HAS(FIXED_ENUM)},
    [FORM_MS_STRUCT] = {"ms_struct", TYPE_STRUCT, HAS(MS_STRUCT)},
    [FORM_TRANSPARENT_UNION] = {"transparent_union", TYPE_UNION, HAS(TRANSPARENT_UNION)},
};

/* The elements of scalable vectors, as SVE and RVV name them. */
static const struct {
    const char *sve, *rvv;
} lanes[SCALAR_COUNT] = {
    [SCALAR_BOOL] = {"Bool", "bool"},        [SCALAR_SCHAR] = {"Int8", "int8"},
    [SCALAR_UCHAR] = {"Uint8", "uint8"},     [SCALAR_SHORT] = {"Int16", "int16"},
    [SCALAR_USHORT] = {"Uint16", "uint16"},  [SCALAR_INT] = {"Int32", "int32"},
    [SCALAR_UINT] = {"Uint32", "uint32"},    [SCALAR_LLONG] = {"Int64", "int64"},
    [SCALAR_ULLONG] = {"Uint64", "uint64"},  [SCALAR_FP16] = {"Float16", NULL},
    [SCALAR_FLOAT16] = {NULL, "float16"},    [SCALAR_BF16] = {"Bfloat16", "bfloat16"},
    [SCALAR_FLOAT] = {"Float32", "float32"}, [SCALAR_DOUBLE] = {"Float64", "float64"},
};

const char *form_name(enum type_form form)
{
    return forms[form].name;
}

trait_set form_traits(enum type_form form)
{
    return forms[form].traits;
}

bool type_is_scalable(const struct type *type)
{
    return forms[type->form].traits & SCALABLE_TRAITS;
}

bool type_is_sizeless(const struct type *type)
{
    return forms[type->form].traits & SIZELESS_TRAITS;
}

bool type_is_mask(const struct type *type)
{
    return type->kind == TYPE_VECTOR && type->element->scalar == SCALAR_BOOL;
}

unsigned vector_bits(const struct type *vector)
{
    bool is_mask = type_is_mask(vector);

    if (!type_is_scalable(vector))
        return vector->count * (is_mask ? 1 : 8 * scalar_lane_size(vector->element->scalar));

    unsigned eighths = vector->form == FORM_RVV ? vector->eighths : WHOLE_REGISTER;

    return vector->count * vector->length / WHOLE_REGISTER * eighths / (is_mask ? 8 : 1);
}

unsigned vector_size(const struct type *vector)
{
    /* Three elements take the room of four. */
    if (vector->form == FORM_EXT_VECTOR && vector->count == 3)
        return vector_bits(vector) / 8 / 3 * 4;
    return (vector_bits(vector) + 7) / 8;
}

static bool is_power_of_two(unsigned n)
{
    return n && !(n & (n - 1));
}

static const char *scalable_problem(const struct type *type)
{
    enum scalar lane = type->element->scalar;

    if (!(type->form == FORM_RVV ? lanes[lane].rvv : lanes[lane].sve))
        return "no scalable vector has such elements";
    if (!is_power_of_two(type->length) || !(type->length & ANY_VECTOR_LENGTH))
        return "the vector length must be 128, 256 or 512 bits";
    if (!type->count || (type->count > 1 && (lane == SCALAR_BOOL || type->form == FORM_SVE_FIXED)))
        return "only a sizeless vector of numbers can be a tuple";
    if (type->form != FORM_RVV)
        return type->eighths || type->count > MOST_SVE_FIELDS ? "an SVE tuple has 2 to 4 vectors"
                                                              : NULL;
    if (!is_power_of_two(type->eighths) || type->eighths < scalar_lane_size(lane) ||
        type->eighths > MOST_GROUP || type->count > MOST_GROUP / type->eighths)
        return "RVV has no such group of registers";
    /* No document says how those lie in memory, where the test has to put them. */
    return type->count > 1 && type->eighths < WHOLE_REGISTER
               ? "a tuple of fractions of a register is not supported"
               : NULL;
}

static const char *vector_problem(const struct type *type)
{
    if (!type->element || type->element->kind != TYPE_SCALAR)
        return "a vector's elements must be scalars";
    if (type_is_scalable(type))
        return scalable_problem(type);
    if (type->length || type->eighths)
        return "only a scalable vector has a length";
    if (type->form && type_is_mask(type))
        return is_power_of_two(type->count) && type->count >= 8 &&
                       type->count <= 8 * LIMIT_VECTOR_SIZE
                   ? NULL
                   : "a vector of _Bool must have 8, 16, ... or 512 elements";
    if (!scalar_lane_size(type->element->scalar))
        return "a vector's elements must be integers, or floating types of at most 8 bytes";
    if ((!is_power_of_two(type->count) && !(type->form && type->count == 3)) ||
        type->count > LIMIT_VECTOR_SIZE || vector_size(type) < 2 ||
        vector_size(type) > LIMIT_VECTOR_SIZE)
        return "a vector must have 2, 4, 8, 16, 32 or 64 bytes";
    return NULL;
}

static bool is_word(const struct type *type)
{
    return type->kind == TYPE_SCALAR &&
           ((type->scalar > SCALAR_BOOL && type->scalar <= SCALAR_ULLONG) ||
            type->scalar == SCALAR_POINTER);
}

static const char *transparent_problem(const struct type *type)
{
    bool is_simple = type->n_members && !type->packed && !type->pack && !type->align;

    for (const struct member *each = type->members; each < type->members + type->n_members; each++)
        is_simple &=
            each->kind == MEMBER_PLAIN && !each->packed && !each->align && is_word(each->type);
    return is_simple ? NULL : "a transparent union is supported with plain integers and pointers";
}

const char *form_problem(const struct type *type)
{
    bool holds_sizeless = type->element && type_is_sizeless(type->element);

    for (const struct member *each = type->members; each < type->members + type->n_members;
         each++) {
        holds_sizeless |= type_is_sizeless(each->type);
        if (member_is_bitfield(each) && each->type->kind == TYPE_ENUM && each->type->align)
            return "a bit-field of an aligned enum is not supported";
    }
    if (holds_sizeless)
        return "a sizeless vector cannot be part of another type";
    if (type->form && (forms[type->form].kind != type->kind || type->marks))
        return "a type has a form that does not fit its kind";
    if (type->kind == TYPE_VECTOR)
        return vector_problem(type);
    if (type->form == FORM_FIXED_ENUM &&
        (!is_word(type_scalar(type->scalar)) || type->scalar == SCALAR_POINTER || type->packed ||
         type->min || type->max != 1))
        return "an enum's fixed type must be a standard integer type, and its values 0 and 1";
    return type->form == FORM_TRANSPARENT_UNION ? transparent_problem(type) : NULL;
}

/* The set of those in it. */
static unsigned lengths_in(const struct type *type)
{
    unsigned lengths = type->length | (type->element ? lengths_in(type->element) : 0);

    for (unsigned i = 0; i < type->n_members; i++)
        lengths |= lengths_in(type->members[i].type);
    return lengths;
}

unsigned signature_vector_length(const struct signature *signature)
{
    unsigned lengths = 0;

    for (unsigned i = 0; i <= signature->n_params; i++)
        lengths |= lengths_in(signature_value(signature, i));
    return !lengths && signature->convention == CONVENTION_RVV ? LEAST_VECTOR_LENGTH : lengths;
}

const char *forms_problem(const struct signature *signature)
{
    trait_set traits = signature_traits(signature);
    enum convention_id convention = signature->convention;

    if (traits & C_ONLY_TRAITS && traits & MECHANISM_TRAITS)
        return "some of its types or attributes are tested only in plain calls of C";
    if (convention == CONVENTION_UNPROTOTYPED &&
        (signature->variadic || traits & (HAS(TRANSPARENT_UNION) | HAS(VECTOR_WIDE))))
        return "`...`, transparent unions and vectors over 16 bytes need a prototype";
    if (!(traits & SCALABLE_TRAITS))
        return NULL;
    if (convention != CONVENTION_DEFAULT && convention != CONVENTION_RVV)
        return "a function with scalable vectors has a convention of its own";
    return is_power_of_two(signature_vector_length(signature))
               ? NULL
               : "a function's scalable vectors must have one length";
}

static const struct type *type_at_length(struct arena *arena, const struct type *type,
                                         unsigned length)
{
    if (!lengths_in(type))
        return type;

    struct type copy = *type;
    struct member *members = arena_copy(arena, type->members, type->n_members * sizeof *members);

    for (unsigned i = 0; i < type->n_members; i++)
        members[i].type = type_at_length(arena, members[i].type, length);
    copy.members = members;
    copy.length = type->length ? length : 0;
    copy.element = type->element ? type_at_length(arena, type->element, length) : NULL;
    return type_new(arena, copy);
}

const struct signature *signature_at_length(struct arena *arena, const struct signature *signature,
                                            unsigned length)
{
    for (unsigned i = 0; i <= signature->n_params; i++)
        signature = signature_with_value(
            arena, signature, i, type_at_length(arena, signature_value(signature, i), length));
    return signature;
}

const char *scalable_name(struct arena *arena, const struct type *type)
{
    enum scalar lane = type->element->scalar;
    const char *fields = type->count > 1 ? arena_printf(arena, "x%u", type->count) : "";

    if (type->form != FORM_RVV)
        return *fields ? arena_printf(arena, "sv%c%s%s_t", g_ascii_tolower(*lanes[lane].sve),
                                      lanes[lane].sve + 1, fields)
                       : arena_printf(arena, "__SV%s_t", lanes[lane].sve);
    if (lane == SCALAR_BOOL)
        return arena_printf(arena, "__rvv_bool%u_t", MOST_GROUP / type->eighths);
    if (type->eighths < WHOLE_REGISTER)
        return arena_printf(arena, "__rvv_%smf%u_t", lanes[lane].rvv,
                            WHOLE_REGISTER / type->eighths);
    return arena_printf(arena, "__rvv_%sm%u%s_t", lanes[lane].rvv, type->eighths / WHOLE_REGISTER,
                        fields);
}

const struct type *scalable_named(struct arena *arena, const char *name)
{
    g_autoptr(Arena) scratch = arena_new();
    struct type type = {.kind = TYPE_VECTOR, .length = LEAST_VECTOR_LENGTH};

    /* clang has names of its own for the tuples of SVE. */
    name += g_str_has_prefix(name, "__clang_") ? strlen("__clang_") : 0;
    for (enum scalar lane = 0; lane < SCALAR_COUNT; lane++)
        for (type.eighths = 0; type.eighths <= MOST_GROUP; type.eighths = MAX(1, 2 * type.eighths))
            for (type.count = 1; type.count <= MOST_GROUP / WHOLE_REGISTER; type.count++) {
                type.element = type_scalar(lane);
                type.form = type.eighths ? FORM_RVV : FORM_SVE;
                if (!scalable_problem(&type) &&
                    !g_ascii_strcasecmp(scalable_name(scratch, &type), name))
                    return type_new(arena, type);
            }
    return NULL;
}
