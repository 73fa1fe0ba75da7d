#include "model/iso.h"

const char *edition_name(enum edition edition)
{
    return (const char *const[]){NULL, "c99", "c11", "c23", NULL}[edition];
}

trait_set edition_options(enum edition edition)
{
    return (edition >= ISO_C11 ? HAS(COMPLEX) | HAS(ATOMIC) : 0) |
           (edition >= ISO_C23 ? feature_of(TRAIT_DECIMAL) | feature_of(TRAIT_FLOATN) : 0);
}

trait_set edition_traits(enum edition edition)
{
    trait_set traits = features_plain() | feature_of(TRAIT_BITFIELD) | HAS(UNION) | HAS(VARIADIC) |
                       HAS(COMPLEX) | HAS(FLEXIBLE_ARRAY) | edition_options(edition);

    traits |= edition != ISO_C23 ? HAS(UNPROTOTYPED) : 0;
    traits |= edition >= ISO_C11 ? HAS(ANONYMOUS) | HAS(ALIGNED_MEMBER) : 0;
    traits |= edition >= ISO_C23 ? feature_of(TRAIT_BITINT) | HAS(FIXED_ENUM) : 0;
    return traits | (edition == ANY_EDITION ? HAS(ALIGNED_RECORD) : 0);
}

static bool is_well_formed(const struct type *type, enum edition edition);

static bool record_is_well_formed(const struct type *record, enum edition edition)
{
    bool has_name = false;

    for (const struct member *member = record->members;
         member < record->members + record->n_members; member++) {
        bool holds_flexible = record->kind == TYPE_STRUCT && type_is_record(member->type) &&
                              type_traits(member->type) & HAS(FLEXIBLE_ARRAY);
        bool needs_attribute =
            member_is_bitfield(member) || (!member->by_alignas && edition != ANY_EDITION);

        if (!is_well_formed(member->type, edition) || holds_flexible ||
            (member->align && needs_attribute))
            return false;
        has_name |= member->kind != MEMBER_UNNAMED && !member->type->flexible;
    }
    return has_name;
}

/* Some extensions have no trait of their own, as they only combine what is standard. */
static bool is_well_formed(const struct type *type, enum edition edition)
{
    if (type->kind == TYPE_ENUM)
        return edition >= ISO_C23 || (type->min >= INT32_MIN && type->max <= INT32_MAX);
    if (type->element)
        return is_well_formed(type->element, edition);
    return !type_is_record(type) || record_is_well_formed(type, edition);
}

bool type_is_iso(const struct type *type, enum edition edition)
{
    return !edition ||
           (!(type_traits(type) & ~edition_traits(edition)) && is_well_formed(type, edition));
}

/* Before C23, va_start is undefined after a parameter that a promotion would change. */
static bool has_defined_va_start(const struct signature *signature)
{
    const struct type *last = signature->params[signature->n_named - 1].type;

    return last->kind != TYPE_SCALAR ||
           (last->scalar >= SCALAR_INT && last->scalar != SCALAR_FLOAT);
}

bool signature_is_iso(const struct signature *signature, enum edition edition)
{
    if (!edition)
        return true;
    for (unsigned i = 0; i <= signature->n_params; i++)
        if (!is_well_formed(signature_value(signature, i), edition))
            return false;
    return !(signature_traits(signature) & ~edition_traits(edition)) &&
           (!signature->variadic || edition >= ISO_C23 || has_defined_va_start(signature));
}
