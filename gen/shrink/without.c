/* Takes one trait out of a value. */
#include "gen/shrink/shrinking.h"
#include "model/cxx.h"
#include "model/forms.h"
#include "model/spellings.h"

static const struct type *integer_of_size(unsigned size)
{
    return type_scalar(size <= 1   ? SCALAR_UCHAR
                       : size <= 2 ? SCALAR_SHORT
                       : size <= 4 ? SCALAR_INT
                                   : SCALAR_LLONG);
}

static const struct type *scalar_without(const struct rewrite *rewrite, const struct type *type,
                                         enum trait trait)
{
    const struct data_model *model = rewrite->target->model;
    unsigned size = model->scalars[scalar_standing_for(model, type->scalar)].size;

    if (trait == TRAIT_FLOATING || !type_is_floating(type))
        return integer_of_size(size);
    return type_scalar(size <= 4 ? SCALAR_FLOAT : SCALAR_DOUBLE);
}

static const struct type *record_without(struct arena *arena, const struct type *record,
                                         enum trait trait)
{
    struct member *members = ARENA_NEW(arena, struct member, record->n_members);
    struct type copy = *record;

    copy.members = members;
    copy.n_members = 0;
    for (unsigned i = 0; i < record->n_members; i++) {
        struct member member = record->members[i];

        if (member.kind == MEMBER_UNNAMED && !member.width &&
            TRAIT_BIT(trait) & (HAS(ZERO_WIDTH) | HAS(UNNAMED_BITFIELD) | HAS(BITFIELD)))
            continue;
        if (trait == TRAIT_UNNAMED_BITFIELD && member.kind == MEMBER_UNNAMED)
            member.kind = MEMBER_BITFIELD;
        if ((trait == TRAIT_BITFIELD && member_is_bitfield(&member)) ||
            (trait == TRAIT_ANONYMOUS && member.kind == MEMBER_ANONYMOUS)) {
            member.kind = MEMBER_PLAIN;
            member.width = 0;
        }
        if (trait == TRAIT_ALIGNED_MEMBER) {
            member.align = 0;
            member.by_alignas = false;
        }
        member.packed &= trait != TRAIT_PACKED;
        members[copy.n_members++] = member;
    }
    copy.form = TRAIT_BIT(trait) & (form_traits(copy.form) | HAS(UNION)) ? FORM_USUAL : copy.form;
    copy.kind = trait == TRAIT_UNION ? TYPE_STRUCT : copy.kind;
    copy.align = trait == TRAIT_ALIGNED_RECORD ? 0 : copy.align;
    copy.pack = trait == TRAIT_PRAGMA_PACK || trait == TRAIT_PACKED ? 0 : copy.pack;
    copy.packed &= trait != TRAIT_PACKED;
    if (trait == TRAIT_STRUCT && copy.n_members)
        return members[0].type->flexible ? NULL : members[0].type;
    return copy.n_members || (!record->n_members && trait != TRAIT_EMPTY && trait != TRAIT_STRUCT)
               ? type_new(arena, copy)
               : NULL;
}

static const struct type *strip(const struct rewrite *rewrite, const struct type *type)
{
    enum trait trait = *(const enum trait *)rewrite->data;
    struct type copy = *type;

    if (type->kind == TYPE_COMPLEX &&
        (trait == TRAIT_FLOATING || type_own_traits(type) & TRAIT_BIT(trait)))
        return struct_of_copies(rewrite->arena, type->element, 2);
    if (!(type_own_traits(type) & TRAIT_BIT(trait)))
        return type;
    if (TRAIT_BIT(trait) & SPELLING_TRAITS)
        return type_plainly_spelt(rewrite->arena, type);
    switch (type->kind) {
    case TYPE_SCALAR:
        return scalar_without(rewrite, type, trait);
    case TYPE_ENUM:
        copy.packed &= trait != TRAIT_PACKED;
        copy.align = trait == TRAIT_ALIGNED_ENUM ? 0 : copy.align;
        return type_equal(&copy, type) ? type_scalar(type->form ? type->scalar : SCALAR_INT)
                                       : type_new(rewrite->arena, copy);
    case TYPE_BITINT:
        copy.count = trait == TRAIT_BITINT_HUGE ? 128 : 64;
        return trait == TRAIT_BITINT ? integer_of_size((type->count + 7) / 8)
                                     : type_new(rewrite->arena, copy);
    case TYPE_VECTOR:
        if (trait == TRAIT_EXT_VECTOR && vector_size(type) >= 4)
            return vector_of(rewrite->arena, SCALAR_INT, vector_size(type) / 4);
        if (trait == TRAIT_VECTOR_INT128)
            return vector_of(rewrite->arena, SCALAR_LLONG, 2 * type->count);
        if (type->form)
            return type->element;
        copy.count =
            (trait == TRAIT_VECTOR_TINY ? 8 : 16) / scalar_lane_size(type->element->scalar);
        return trait == TRAIT_VECTOR || trait == TRAIT_VECTOR_SINGLE ||
                       (copy.count == 1 && type->count != 1)
                   ? type->element
                   : type_new(rewrite->arena, copy);
    case TYPE_ARRAY:
        return type->count ? type->element : NULL;
    case TYPE_STRUCT:
    case TYPE_UNION:
        return record_without(rewrite->arena, type, trait);
    default:
        return type->element;
    }
}

/* A vector keeps its size, so its lanes become integers rather than wider reals. */
static const struct type *strip_lanes(const struct rewrite *rewrite, const struct type *type)
{
    if (type->kind != TYPE_VECTOR ||
        !(type_traits(type->element) & TRAIT_BIT(*(const enum trait *)rewrite->data)))
        return type;
    if (type_is_mask(type))
        return type;
    return type_with_element(rewrite->arena, type,
                             integer_of_size(scalar_lane_size(type->element->scalar)));
}

/* A spelling may have depended on the trait, as an enum with fields does on its union. */
static const struct type *strip_unfit(const struct rewrite *rewrite, const struct type *type)
{
    return spelling_problem(type) ? type_plainly_spelt(rewrite->arena, type) : type;
}

/* Takes marks off a signature. */

struct unmarking {
    mark_set marks;
    trait_set traits; /* these go too where no mark brings them */
};

static const struct type *unmark(const struct rewrite *rewrite, const struct type *type)
{
    const struct unmarking *unmarking = rewrite->data;
    mark_set marks = unmarking->marks;

    if (!(type_own_traits(type) & (marks_traits(marks) | unmarking->traits)))
        return type;
    if (type->marks & marks & SPELLING_MARKS)
        return type_plainly_spelt(rewrite->arena, type);
    if (!type_is_record(type))
        return type->element;

    struct type copy = *type;
    struct member *members =
        arena_copy(rewrite->arena, type->members, type->n_members * sizeof *members);

    for (unsigned i = 0; i < copy.n_members; i++) {
        members[i].marks &= ~marks;
        members[i] = member_with_type(rewrite->arena, rewrite->target, members[i], members[i].type);
    }
    copy.members = members;
    copy.marks &= ~marks;
    copy.twin = marks & MARKED(CXX) ? 0 : copy.twin;
    if (!(copy.marks & COPY_MARKS))
        copy.marks &= ~MARKED(NON_CONST_COPY);
    return type_new(rewrite->arena, copy);
}

static const struct type *drop_dataless(G_GNUC_UNUSED const struct rewrite *rewrite,
                                        const struct type *type)
{
    return type->marks & MARKED(EMPTY_CLASS) ? NULL : type;
}

/* From the values `first` to `end`, and with the result from the function too. */
static struct signature *without_marks(struct arena *arena, const struct target *target,
                                       const struct signature *signature,
                                       struct unmarking unmarking, unsigned first, unsigned end)
{
    struct signature *copy = arena_copy(arena, signature, sizeof *signature);
    struct param *params = signature_own_params(arena, copy);
    struct rewrite rewrite = {arena, target, unmark, &unmarking};
    mark_set marks = unmarking.marks;

    for (unsigned i = first; i < end; i++) {
        const struct type **type = i < copy->n_params ? &params[i].type : &copy->result;

        if (type_traits(*type) & (marks_traits(marks) | unmarking.traits))
            *type = type_rewrite(&rewrite, *type);
        *(i < copy->n_params ? &params[i].marks : &copy->result_marks) &= ~marks;
    }
    if (end > copy->n_params)
        copy->marks &= ~marks;
    return copy;
}

/* Without its mark an empty class is no C++, so it goes, and a value that it was becomes an int. */
static const struct signature *without_empty_classes(struct arena *arena,
                                                     const struct target *target,
                                                     const struct signature *signature)
{
    for (unsigned i = 0; i <= signature->n_params; i++) {
        const struct type *type = type_rewrite(
            &(struct rewrite){arena, target, drop_dataless, NULL}, signature_value(signature, i));

        signature =
            signature_with_value(arena, signature, i, type ? type : type_scalar(SCALAR_INT));
    }
    return signature;
}

/* shrink_without(), for one of MECHANISM_TRAITS. */
static const struct signature *shrink_without_mechanism(struct arena *arena,
                                                        const struct target *target,
                                                        const struct signature *signature,
                                                        enum trait trait)
{
    /* Other marks may depend on these, and then have to go too. */
    const trait_set widening[] = {TRAIT_BIT(trait), feature_of(trait), MECHANISM_TRAITS};

    if (!(signature_traits(signature) & TRAIT_BIT(trait)))
        return NULL;
    if (trait == TRAIT_EMPTY_CLASS) {
        const struct signature *without = without_empty_classes(arena, target, signature);

        if (classify_if_valid(arena, target, without))
            return without;
    }
    for (unsigned i = 0; i < G_N_ELEMENTS(widening); i++) {
        struct signature *without = without_marks(
            arena, target, signature, (struct unmarking){traits_marks(widening[i]), widening[i]}, 0,
            signature->n_params + 1);

        while (convention_traits(without->convention) & widening[i])
            without->convention = convention_simpler(without->convention);
        if (classify_if_valid(arena, target, without))
            return without;
    }
    return NULL;
}

void offer_fewer_marks(struct shrinking *shrinking)
{
    const struct signature *signature = shrinking->signature;
    mark_set possible = traits_marks(signature_traits(signature));

    for (unsigned m = 0; m < MARK_COUNT; m++) {
        struct unmarking one = {MARK_BIT(m), 0};

        if (!(possible & MARK_BIT(m)))
            continue;
        offer(shrinking, without_marks(shrinking->arena, shrinking->target, signature, one, 0,
                                       signature->n_params + 1));
        for (unsigned i = 0; i <= signature->n_params; i++)
            if (signature_marks(signature, i) & MARK_BIT(m) ||
                type_traits(signature_value(signature, i)) & marks_traits(MARK_BIT(m)))
                offer(shrinking,
                      without_marks(shrinking->arena, shrinking->target, signature, one, i, i + 1));
    }
}

const struct signature *shrink_without(struct arena *arena, const struct target *target,
                                       const struct signature *signature, unsigned value,
                                       enum trait trait)
{
    struct signature copy = *signature;

    if (TRAIT_BIT(trait) & MECHANISM_TRAITS)
        return shrink_without_mechanism(arena, target, signature, trait);
    if (TRAIT_BIT(trait) & FUNCTION_TRAITS) {
        if (convention_traits(copy.convention) == TRAIT_BIT(trait))
            copy.convention = CONVENTION_DEFAULT;
        copy.variadic &= trait != TRAIT_VARIADIC;
        copy.n_named = copy.variadic ? copy.n_named : copy.n_params;
        return signature_equal(&copy, signature) || !classify_if_valid(arena, target, &copy)
                   ? NULL
                   : signature_new(arena, copy);
    }

    const struct type *type = signature_value(signature, value);
    bool keep_va_start = signature_for_va_start(arena, target, signature) == signature;

    if (!(type_traits(type) & TRAIT_BIT(trait)))
        return NULL;
    type = type_rewrite(&(struct rewrite){arena, target, strip_lanes, &trait}, type);
    type = type_rewrite(&(struct rewrite){arena, target, strip, &trait}, type);
    type = type ? type_rewrite(&(struct rewrite){arena, target, strip_unfit, NULL}, type) : NULL;
    while (type && trait == TRAIT_STRUCT && type_bare(type)->kind == TYPE_ARRAY)
        type = type_bare(type)->element;

    /* What is left may not be valid C, as when a flexible array loses the member before it. */
    const struct type *choices[] = {type ? as_value(arena, type) : NULL, type_scalar(SCALAR_INT)};

    for (unsigned i = !type; i < G_N_ELEMENTS(choices); i++) {
        const struct signature *without = signature_with_value(arena, signature, value, choices[i]);

        if (keep_va_start)
            without = signature_for_va_start(arena, target, without);
        if (classify_if_valid(arena, target, without))
            return without;
    }
    return NULL;
}
