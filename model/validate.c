#include "model/validate.h"

#include "model/cxx.h"
#include "model/forms.h"
#include "model/spellings.h"

struct walk {
    unsigned nodes; /* the types met so far, in the whole signature */
    bool is_stored; /* no call passes it, so only its layout limits the length of an array */
};

static const char *type_problem(struct walk *walk, const struct type *type, unsigned depth);

static bool is_power_of_two(unsigned n)
{
    return n && !(n & (n - 1));
}

static bool is_alignment(unsigned align)
{
    return !align || (is_power_of_two(align) && align <= LIMIT_ALIGNMENT);
}

static bool has_flexible_array(const struct type *type)
{
    for (unsigned i = 0; i < type->n_members; i++)
        if (has_flexible_array(type->members[i].type))
            return true;
    return type->flexible || (type->element && has_flexible_array(type->element));
}

static const char *bitfield_problem(const struct member *member)
{
    const struct type *type =
        member->type->kind == TYPE_ALIGNED ? member->type->element : member->type;

    if (!type_is_integer(type))
        return "a bit-field must have an integer type";
    if (member->by_alignas)
        return "_Alignas cannot apply to a bit-field";
    if (!member->width && member->kind == MEMBER_BITFIELD)
        return "a named bit-field cannot have zero width";
    return NULL;
}

static const char *member_problem(const struct type *record, unsigned index)
{
    const struct member *member = &record->members[index];
    unsigned named_before = 0;

    if (!is_alignment(member->align) || (member->by_alignas && !member->align))
        return "an alignment must be a power of two, at most 4096";
    if (member_is_bitfield(member))
        return bitfield_problem(member);
    if (member->width)
        return "only a bit-field has a width";
    if (member->kind == MEMBER_ANONYMOUS) {
        if (!type_is_record(member->type))
            return "an anonymous member must be a struct or union";
        /*
         * An anonymous member is defined where it stands, so it can have no attributes on a
         * declarator, and no #pragma pack of its own.
         */
        if (member->type->pack != record->pack)
            return "an anonymous member must share the #pragma pack of its record";
        if (member->packed || (member->align && !member->by_alignas))
            return "an anonymous member takes attributes on its type only";
    }
    if (!has_flexible_array(member->type))
        return NULL;
    if (record->kind == TYPE_STRUCT && index + 1 != record->n_members)
        return "a flexible array must come last in its struct";
    for (unsigned i = 0; i < index; i++)
        named_before += member_name_count(&record->members[i]);
    if (member->type->flexible && (record->kind == TYPE_UNION || !named_before))
        return "a flexible array must follow a named member of a struct";
    return NULL;
}

static const char *record_problem(struct walk *walk, const struct type *record, unsigned depth)
{
    if (record->pack && (!is_power_of_two(record->pack) || record->pack > 16))
        return "#pragma pack takes 1, 2, 4, 8 or 16";
    for (unsigned i = 0; i < record->n_members; i++) {
        const char *problem = type_problem(walk, record->members[i].type, depth + 1);

        if (problem || (problem = member_problem(record, i)))
            return problem;
    }
    return NULL;
}

static const char *derived_problem(const struct walk *walk, const struct type *type)
{
    const struct type *element = type->element;

    if (element->flexible)
        return "a flexible array must be a struct's own member";
    switch (type->kind) {
    case TYPE_COMPLEX:
        if (element->kind != TYPE_SCALAR || element->scalar == SCALAR_BOOL ||
            element->scalar > SCALAR_FLOAT128 ||
            type_own_traits(element) & (HAS(INT128) | HAS(FP16) | HAS(BF16)))
            return "_Complex is supported for standard integer and floating types, _Float16 and "
                   "__float128";
        return NULL;
    case TYPE_ARRAY:
        if (type->flexible && type->count)
            return "a flexible array has no length";
        if (type->count > LIMIT_OBJECT_SIZE && !walk->is_stored)
            return "an array passes the limit of 65536 bytes for an object";
        return has_flexible_array(element) ? "an array's element has a flexible array" : NULL;
    case TYPE_ATOMIC:
        if (element->kind == TYPE_ATOMIC || type_bare(element)->kind == TYPE_ARRAY)
            return "_Atomic cannot apply to an array or an atomic type";
        return NULL;
    case TYPE_ALIGNED:
        return type->align ? NULL : "an aligned typedef needs an alignment";
    default:
        return NULL;
    }
}

static const char *type_problem(struct walk *walk, const struct type *type, unsigned depth)
{
    if (depth > LIMIT_NESTING)
        return "types nest deeper than the limit of 64";
    if (++walk->nodes > LIMIT_TYPE_NODES)
        return "the signature passes the limit of 16384 members";
    if (!is_alignment(type->align))
        return "an alignment must be a power of two, at most 4096";
    if (spelling_problem(type))
        return spelling_problem(type);
    if (form_problem(type))
        return form_problem(type);
    if (type->element) {
        const char *problem = type_problem(walk, type->element, depth + 1);

        return problem ? problem : derived_problem(walk, type);
    }
    if (type->kind == TYPE_VOID)
        return "only a result can be void";
    if (type->kind == TYPE_BITINT &&
        (type->count < 2U - type->is_unsigned || type->count > LIMIT_BITINT))
        return "_BitInt takes 2 to 4096 bits, or 1 if unsigned";
    if (type->kind == TYPE_ENUM && type->min > type->max)
        return "an enum's least value exceeds its greatest";
    return type_is_record(type) ? record_problem(walk, type, depth) : NULL;
}

static const char *value_problem(struct walk *walk, const struct type *type)
{
    const char *problem = type_problem(walk, type, 0);

    if (problem)
        return problem;
    while (type->kind == TYPE_ALIGNED)
        type = type->element;
    if (type->kind == TYPE_ARRAY)
        return "an array cannot be passed or returned by value";
    return type->kind == TYPE_ATOMIC ? "_Atomic is supported on members only" : NULL;
}

const char *signature_problem(const struct signature *signature)
{
    struct walk walk = {0};

    if (signature->n_params > LIMIT_PARAMETERS)
        return "the signature passes the limit of 255 parameters";
    if (signature->variadic ? signature->n_named > signature->n_params
                            : signature->n_named != signature->n_params)
        return "only a variadic function takes unnamed arguments";
    if (signature->variadic && !signature->n_named)
        return "a variadic function needs a named parameter";
    if (signature->uses && signature->marks)
        return "only a plain C function is tested with the standard types that it uses";
    for (unsigned i = 0; i < signature->n_params; i++) {
        const char *problem = value_problem(&walk, signature->params[i].type);

        if (problem)
            return problem;
    }

    const char *problem =
        signature->result->kind == TYPE_VOID ? NULL : value_problem(&walk, signature->result);

    problem = problem ? problem : forms_problem(signature);
    return problem ? problem : marks_problem(signature);
}

const char *stored_type_problem(const struct type *type)
{
    const char *problem = type_problem(&(struct walk){.is_stored = true}, type, 0);

    if (problem || !(type_traits(type) & CXX_TRAITS))
        return problem;
    return type_traits(type) & C_ONLY_TRAITS ? "some of its parts are tested only in C"
                                             : cxx_type_problem(type);
}
