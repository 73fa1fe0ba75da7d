/* The order of the candidates, and the steps that change more than one value. */
#include "gen/shrink/shrinking.h"

#include <stdlib.h>

enum {
    NODE_BUDGET = 400000, /* each offer walks the whole signature */
    MIN_OFFERS = 48,
    MAX_ISOLATED = 6,    /* values, beside the suspect */
    MAX_COMPENSATED = 2, /* values, in a signature that is nearly reduced */
    MAX_SCATTERED = 8,   /* parameters that one may become */
};

void offer(struct shrinking *shrinking, const struct signature *candidate)
{
    if (!shrinking->offers_left)
        return;
    shrinking->offers_left--;

    g_autoptr(Arena) scratch = arena_new();

    if (!classify_if_valid(scratch, shrinking->target, candidate))
        return;
    if (shrinking->keep_va_start)
        candidate = signature_for_va_start(shrinking->arena, shrinking->target, candidate);
    if (signature_traits(candidate) & ~shrinking->allowed ||
        signature_compare(candidate, shrinking->signature) >= 0 ||
        g_tree_lookup(shrinking->seen, candidate))
        return;
    g_tree_insert(shrinking->seen, (void *)candidate, (void *)candidate);
    *ARENA_PUSH(shrinking->arena, shrinking->candidates.items, shrinking->candidates.count) =
        candidate;
}

static trait_set allowed_after(trait_set traits)
{
    static const trait_set stand_ins[TRAIT_COUNT] = {
        [TRAIT_FLEXIBLE_ARRAY] = HAS(ZERO_ARRAY),
        [TRAIT_BITINT_WIDE] = HAS(INT128),
        [TRAIT_BF16] = HAS(FP16) | HAS(FLOAT16),
        [TRAIT_FP16] = HAS(FLOAT16),
        [TRAIT_VECTOR] = HAS(ALIGNED_RECORD),
        [TRAIT_ALIGNED_TYPEDEF] = HAS(ALIGNED_MEMBER) | HAS(ALIGNED_RECORD),
        [TRAIT_ALIGNED_MEMBER] = HAS(ALIGNED_RECORD),
        [TRAIT_VIRTUAL] = HAS(NON_POD) | HAS(NON_TRIVIAL),
        [TRAIT_MOVE] = HAS(NON_TRIVIAL) | HAS(DELETED),
        [TRAIT_INITIALISER] = HAS(NON_POD),
        [TRAIT_DEFAULTED] = HAS(DELETED) | HAS(NON_POD),
        [TRAIT_NO_UNIQUE_ADDRESS] = HAS(BASE_CLASS),
    };
    trait_set allowed = traits | features_plain();

    for (; traits; traits &= traits - 1)
        allowed |= stand_ins[traits_rarest(traits)];
    return allowed;
}

static void splice(struct shrinking *shrinking, unsigned at, unsigned n_removed,
                   const struct param *added, unsigned n_added)
{
    struct signature spliced =
        *signature_splice(shrinking->arena, shrinking->signature, at, n_removed, added, n_added);

    if (spliced.variadic && !spliced.n_named && spliced.n_params)
        spliced.n_named = 1;
    offer(shrinking, arena_copy(shrinking->arena, &spliced, sizeof spliced));
}

/*
 * Isolate the value that failed first. It may only have been displaced by another, so then isolate
 * the other values, those with rare traits first.
 */
static void offer_isolations(struct shrinking *shrinking, int suspect)
{
    const struct signature *signature = shrinking->signature;
    const trait_set kinds[] = {~features_plain(), HAS(STRUCT) | HAS(LONG_DOUBLE)};
    unsigned count = signature->n_params + 1, left = MAX_ISOLATED;
    unsigned first = suspect >= 0 ? (unsigned)suspect : count;

    if (suspect >= 0)
        offer_isolated(shrinking, first, suspect);
    for (unsigned k = 0; k < G_N_ELEMENTS(kinds); k++)
        for (unsigned back = 1; back <= count && left; back++) {
            unsigned value = (first + count - back) % count;
            trait_set traits = type_traits(signature_value(signature, value));

            if ((int)value != suspect && traits & kinds[k] && !(k && traits & kinds[0])) {
                offer_isolated(shrinking, value, suspect);
                left--;
            }
        }
}

static void offer_fewer_values(struct shrinking *shrinking, int suspect)
{
    const struct signature *signature = shrinking->signature;
    unsigned count = signature->n_params;

    if (suspect >= 0 && (unsigned)suspect < count)
        splice(shrinking, suspect + 1, count - suspect - 1, NULL, 0);
    offer(shrinking, signature_with_value(shrinking->arena, signature, count, type_void()));
    for (unsigned run = count; run > 1 && run >= count / 4; run /= 2)
        for (unsigned at = 0; at + run <= count; at += run)
            splice(shrinking, count - at - run, run, NULL, 0);
}

static unsigned count_values(const struct signature *signature)
{
    unsigned count = 0;

    for (unsigned i = 0; i <= signature->n_params; i++)
        count += signature_value(signature, i)->kind != TYPE_VOID &&
                 !type_is_filler(signature_value(signature, i));
    return count;
}

/* A trait may have mattered only for the room that it took, which a plain member can take too. */
static void offer_compensated(struct shrinking *shrinking, const struct signature *without)
{
    static const enum scalar fillers[] = {SCALAR_INT, SCALAR_FLOAT};
    struct arena *arena = shrinking->arena;

    for (unsigned i = 0; i <= without->n_params; i++) {
        const struct type *type = signature_value(without, i);

        for (unsigned f = 0; type->kind == TYPE_STRUCT && f < G_N_ELEMENTS(fillers); f++) {
            struct member filler = {.type = type_scalar(fillers[f])};

            offer(shrinking, signature_with_value(arena, without, i,
                                                  record_splice(arena, type, 0, 0, &filler, 1)));
        }
    }
}

static void offer_without_traits(struct shrinking *shrinking)
{
    trait_set traits = signature_traits(shrinking->signature) & ~HAS(STRUCT) & ~HAS(FLOATING);

    for (unsigned t = 0; t < TRAIT_COUNT && shrinking->offers_left; t++) {
        const struct signature *signature = shrinking->signature;

        /* Where it can be, a value is edited alone, to spare validating the whole signature. */
        for (unsigned i = 0; traits & TRAIT_BIT(t) && i <= signature->n_params; i++) {
            struct signature alone = {.result = signature_value(signature, i)};
            /* A type with marks is valid only in its function. */
            bool is_whole = TRAIT_BIT(t) & (FUNCTION_TRAITS | MECHANISM_TRAITS) ||
                            type_traits(alone.result) & MECHANISM_TRAITS;
            const struct signature *without =
                shrink_without(shrinking->arena, shrinking->target, is_whole ? signature : &alone,
                               is_whole ? i : 0, t);

            if (without)
                signature = is_whole ? without
                                     : signature_with_value(shrinking->arena, signature, i,
                                                            without->result);
        }
        if (signature == shrinking->signature)
            continue;
        offer(shrinking, signature);
        if (TRAIT_BIT(t) & ~features_plain() && count_values(signature) <= MAX_COMPENSATED)
            offer_compensated(shrinking, signature);
    }
}

static void offer_rewritten(struct shrinking *shrinking,
                            const struct type *(*replace)(const struct rewrite *,
                                                          const struct type *),
                            const void *data, unsigned first, unsigned end)
{
    struct rewrite rewrite = {shrinking->arena, shrinking->target, replace, data};
    const struct signature *signature = shrinking->signature;

    for (unsigned i = first; i < end && shrinking->offers_left; i++)
        signature = signature_with_value(shrinking->arena, signature, i,
                                         type_rewrite(&rewrite, signature_value(signature, i)));
    offer(shrinking, signature);
}

/* Plain scalars become the two that `data` gives: one for integers, one for reals. */
static const struct type *plainest_scalar(const struct rewrite *rewrite, const struct type *type)
{
    const enum scalar *plainest = rewrite->data;

    if ((type->kind != TYPE_SCALAR && type->kind != TYPE_ENUM) ||
        type_traits(type) & ~features_plain())
        return type;
    if (plainest[type_is_floating(type)] == SCALAR_COUNT)
        return type;
    return type_scalar(plainest[type_is_floating(type)]);
}

static const struct type *substitute(const struct rewrite *rewrite, const struct type *type)
{
    const struct type *const *from_to = rewrite->data;

    return type_equal(type, from_to[0]) ? from_to[1] : type;
}

static void collect_leaves(GPtrArray *leaves, const struct type *type)
{
    if (type->element && type->kind != TYPE_VECTOR && type->kind < TYPE_REFERENCE)
        collect_leaves(leaves, type->element);
    else if (!type_is_record(type) && leaves->len < MAX_SIMPLER_LEAVES)
        g_ptr_array_add(leaves, (void *)type);
    for (unsigned i = 0; i < type->n_members; i++)
        collect_leaves(leaves, type->members[i].type);
}

/* Changes every use of a leaf in a value at once, which keeps a homogeneous aggregate so. */
static void offer_substitutions(struct shrinking *shrinking, unsigned value)
{
    g_autoptr(GPtrArray) leaves = g_ptr_array_new();

    collect_leaves(leaves, signature_value(shrinking->signature, value));
    for (unsigned i = 0; i < leaves->len; i++) {
        const struct type *simpler[MAX_SIMPLER_LEAVES], *leaf = leaves->pdata[i];
        unsigned earlier = 0;

        for (unsigned j = 0; j < i; j++)
            earlier += type_equal(leaves->pdata[j], leaf);
        for (unsigned n = earlier == 1 ? simpler_leaves(shrinking, leaf, simpler) : 0; n--;)
            offer_rewritten(shrinking, substitute, (const struct type *[]){leaf, simpler[n]}, value,
                            value + 1);
    }
}

static void offer_bold_steps(struct shrinking *shrinking)
{
    static const enum scalar plainest[][2] = {{SCALAR_INT, SCALAR_FLOAT},
                                              {SCALAR_INT, SCALAR_COUNT}};
    unsigned count = shrinking->signature->n_params + 1;

    offer_without_traits(shrinking);
    for (unsigned i = 0; i < G_N_ELEMENTS(plainest); i++)
        offer_rewritten(shrinking, plainest_scalar, plainest[i], 0, count);
    for (unsigned i = 0; i < count; i++)
        offer_bold_type_steps(shrinking, i);
}

/* A parameter becomes several scalars: its members, or as many fillers as it has words. */
static void offer_scattered(struct shrinking *shrinking, unsigned at)
{
    static const enum scalar fillers[] = {SCALAR_INT, SCALAR_DOUBLE};
    const struct type *type = shrinking->signature->params[at].type;
    const struct layout *layout = layout_of(shrinking->arena, shrinking->target->model, type, NULL);
    struct param params[MAX_SCATTERED];

    if (!layout || type_is_filler(type))
        return;
    for (unsigned f = 0; f < G_N_ELEMENTS(fillers); f++) {
        unsigned word = f ? 8 : target_pointer_size(shrinking->target);
        unsigned count = MIN(round_up(layout->size, word) / word, MAX_SCATTERED);

        for (unsigned i = 0; i < count; i++)
            params[i] = (struct param){.type = type_scalar(fillers[f])};
        splice(shrinking, at, 1, params, count);
    }
    if (type->n_members < 2 || type->n_members > MAX_SCATTERED)
        return;
    for (unsigned i = 0; i < type->n_members; i++)
        params[i] = (struct param){.type = as_value(shrinking->arena, type->members[i].type)};
    splice(shrinking, at, 1, params, type->n_members);
}

static int compare_params(const void *a, const void *b)
{
    return type_compare(((const struct param *)a)->type, ((const struct param *)b)->type);
}

static void offer_param_steps(struct shrinking *shrinking, unsigned at)
{
    const struct signature *signature = shrinking->signature;
    const struct param *params = signature->params;

    splice(shrinking, at, 1, NULL, 0);
    offer_scattered(shrinking, at);
    if (!at)
        return;
    splice(shrinking, at - 1, 2, NULL, 0);
    if (type_is_floating(params[at - 1].type) && type_is_floating(params[at].type))
        splice(shrinking, at - 1, 2, &(struct param){.type = type_scalar(SCALAR_DOUBLE)}, 1);

    /* Swaps two neighbours, and sorts all up to here. The `...` stays where it is. */
    struct signature reordered = *signature;
    struct param *copy = signature_own_params(shrinking->arena, &reordered);

    copy[at - 1] = params[at];
    copy[at] = params[at - 1];
    offer(shrinking, signature_new(shrinking->arena, reordered));
    if (at + 1 == signature->n_params || !type_is_filler(params[at + 1].type)) {
        qsort(copy, at + 1, sizeof *copy, compare_params);
        offer(shrinking, signature_new(shrinking->arena, reordered));
    }
}

static void offer_function_steps(struct shrinking *shrinking)
{
    struct arena *arena = shrinking->arena;
    const struct signature *signature = shrinking->signature;
    struct signature changed = *signature;
    struct param result = {.type = signature->result}, pointer = {.type = type_scalar(SCALAR_INT)};

    for (changed.n_named = signature->n_params; changed.n_named > signature->n_named;
         changed.n_named--)
        offer(shrinking, signature_new(arena, changed));
    for (changed.convention = 0; changed.convention < signature->convention; changed.convention++)
        offer(shrinking, signature_new(arena, changed));
    if (signature->result->kind == TYPE_VOID)
        return;
    changed.result = type_void();
    changed.result_marks = 0;
    offer(shrinking, signature_splice(arena, &changed, 0, changed.n_params, &result, 1));
    offer(shrinking, signature_splice(arena, &changed, changed.n_params, 0, &result, 1));
    /* The result may matter only through the register that its address takes. */
    offer(shrinking, signature_splice(arena, &changed, 0, 0, &pointer, 1));
}

/* A fault is about one standard type, or about none. */
static void offer_fewer_standard_types(struct shrinking *shrinking)
{
    struct signature changed = *shrinking->signature;

    for (unsigned t = 0; shrinking->signature->uses && t <= STANDARD_TYPE_COUNT; t++) {
        changed.uses = shrinking->signature->uses & STANDARD_BIT(t) >> 1;
        offer(shrinking, signature_new(shrinking->arena, changed));
    }
}

static void offer_single_steps(struct shrinking *shrinking)
{
    unsigned count = shrinking->signature->n_params;

    offer_fewer_marks(shrinking);
    offer_function_steps(shrinking);
    for (unsigned i = count; i-- && shrinking->offers_left;)
        offer_param_steps(shrinking, i);
    for (unsigned i = 0; i <= count && shrinking->offers_left; i++) {
        offer_substitutions(shrinking, i);
        offer_type_steps(shrinking, i);
    }
}

static int compare_signatures(const void *a, const void *b)
{
    return signature_compare(a, b);
}

static int compare_candidates(const void *a, const void *b)
{
    return signature_compare(*(const struct signature *const *)a,
                             *(const struct signature *const *)b);
}

/* Makes the first offers. Isolation seldom makes a value smaller, so it leaves most for others. */
static struct shrinking start_by_isolating(struct arena *arena, const struct target *target,
                                           const struct signature *signature, int suspect,
                                           GTree *seen)
{
    struct shrinking shrinking = {
        .arena = arena,
        .target = target,
        .signature = signature,
        .allowed = allowed_after(signature_traits(signature)),
        .keep_va_start = signature_for_va_start(arena, target, signature) == signature,
        .seen = seen,
    };
    unsigned nodes = 0;

    for (unsigned i = 0; i <= signature->n_params; i++)
        nodes += type_node_count(signature_value(signature, i));
    shrinking.offers_left = MAX(NODE_BUDGET / nodes, MIN_OFFERS);
    suspect = suspect > (int)signature->n_params ? -1 : suspect;

    unsigned reserve = shrinking.offers_left * 2 / 3;

    shrinking.offers_left -= reserve;
    offer_fewer_standard_types(&shrinking);
    offer_isolations(&shrinking, suspect);
    offer_fewer_values(&shrinking, suspect);
    shrinking.offers_left += reserve;
    return shrinking;
}

struct candidates shrink_isolations(struct arena *arena, const struct target *target,
                                    const struct signature *signature, int suspect)
{
    g_autoptr(GTree) seen = g_tree_new(compare_signatures);

    return start_by_isolating(arena, target, signature, suspect, seen).candidates;
}

struct candidates shrink_candidates(struct arena *arena, const struct target *target,
                                    const struct signature *signature, int suspect)
{
    g_autoptr(GTree) seen = g_tree_new(compare_signatures);
    struct shrinking shrinking = start_by_isolating(arena, target, signature, suspect, seen);
    unsigned first = shrinking.candidates.count;

    offer_bold_steps(&shrinking);
    offer_single_steps(&shrinking);
    /* The simplest goes first: if that one keeps the fault, it saves the most rounds. */
    if (first < shrinking.candidates.count)
        qsort((void *)(shrinking.candidates.items + first), shrinking.candidates.count - first,
              sizeof(const struct signature *), compare_candidates);
    return shrinking.candidates;
}
