/* Takes marks off a signature. */
#include "gen/shrink/shrinking.h"

static const struct type *unmark(const struct rewrite *rewrite, const struct type *type)
{
    mark_set marks = *(const mark_set *)rewrite->data;

    if (!type_is_record(type) || !(type_own_traits(type) & marks_traits(marks)))
        return type;

    struct type copy = *type;
    struct member *members =
        arena_copy(rewrite->arena, type->members, type->n_members * sizeof *members);

    for (unsigned i = 0; i < copy.n_members; i++)
        members[i].marks &= ~marks;
    copy.members = members;
    copy.marks &= ~marks;
    return type_new(rewrite->arena, copy);
}

/* From the values `first` to `end`, and with the result from the function too. */
static struct signature *without_marks(struct arena *arena, const struct target *target,
                                       const struct signature *signature, mark_set marks,
                                       unsigned first, unsigned end)
{
    struct signature *copy = arena_copy(arena, signature, sizeof *signature);
    struct param *params = arena_copy(arena, copy->params, copy->n_params * sizeof *params);
    struct rewrite rewrite = {arena, target, unmark, &marks};

    copy->params = params;
    for (unsigned i = first; i < end; i++) {
        const struct type **type = i < copy->n_params ? &params[i].type : &copy->result;

        if (type_traits(*type) & marks_traits(marks))
            *type = type_rewrite(&rewrite, *type);
        *(i < copy->n_params ? &params[i].marks : &copy->result_marks) &= ~marks;
    }
    if (end > copy->n_params)
        copy->marks &= ~marks;
    return copy;
}

const struct signature *shrink_without_mechanism(struct arena *arena, const struct target *target,
                                                 const struct signature *signature,
                                                 enum trait trait)
{
    /* Other marks may depend on these, and then have to go too. */
    const trait_set widening[] = {TRAIT_BIT(trait), feature_of(trait), MECHANISM_TRAITS};

    if (!(signature_traits(signature) & TRAIT_BIT(trait)))
        return NULL;
    for (unsigned i = 0; i < G_N_ELEMENTS(widening); i++) {
        struct signature *without = without_marks(
            arena, target, signature, traits_marks(widening[i]), 0, signature->n_params + 1);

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
        if (!(possible & MARK_BIT(m)))
            continue;
        offer(shrinking, without_marks(shrinking->arena, shrinking->target, signature, MARK_BIT(m),
                                       0, signature->n_params + 1));
        for (unsigned i = 0; i <= signature->n_params; i++)
            if (signature_marks(signature, i) & MARK_BIT(m) ||
                type_traits(signature_value(signature, i)) & marks_traits(MARK_BIT(m)))
                offer(shrinking, without_marks(shrinking->arena, shrinking->target, signature,
                                               MARK_BIT(m), i, i + 1));
    }
}
