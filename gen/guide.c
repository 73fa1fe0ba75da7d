/*
 * Most bugs need one or two unusual traits in a small type, and a certain place. So a view is
 * worth more the fewer traits it takes, and less each time that it has been tested. It is never
 * worth nothing: another body style or exact type may yet show a bug there.
 */
#include "gen/guide.h"

#include "gen/draw/draw.h"
#include "model/cxx.h"
#include "model/validate.h"

enum {
    SLOTS = 1 << 20,
    FIXED_COST = 4, /* of compiling any signature, in parameters */
};

struct guide {
    uint16_t counts[SLOTS];
    trait_set met[SPOT_ELSEWHERE]; /* the rare types that have been at each spot */
};

struct guide *guide_new(void)
{
    return g_new0(struct guide, 1);
}

uint64_t feature_view(const struct feature *feature, enum view view)
{
    uint64_t hash = hash_mix(feature->route, view);

    if (view == VIEW_SPOT) {
        /* Half of the rules ask whether a value is floating, so that makes another kind. */
        trait_set kind = feature->traits & (~features_plain() | HAS(FLOATING)) & ~HAS(VARIADIC);

        return hash_mix(hash_mix(traits_hash(kind), feature->spot), view);
    }
    if (view == VIEW_NESTING)
        return hash_mix(hash_mix(feature->nesting, feature->position), view);
    hash = hash_mix(hash, view == VIEW_STATE || view == VIEW_WHOLE ? feature->state : 0);
    return hash_mix(hash, view == VIEW_SHAPE || view == VIEW_WHOLE ? feature->shape : 0);
}

static uint16_t *count_of(struct guide *guide, const struct feature *feature, enum view view)
{
    return &guide->counts[feature_view(feature, view) % SLOTS];
}

/*
 * How far from plain C the traits are: 2 for each, or 1 if it changes how others are passed. A
 * mechanism's traits come in groups, so all but the first count 1.
 */
static unsigned oddness(trait_set traits)
{
    /* A special case stands for its general one. */
    static const trait_set implied[][2] = {
        {HAS(ZERO_WIDTH), HAS(UNNAMED_BITFIELD)},
        {HAS(UNNAMED_BITFIELD), HAS(BITFIELD)},
        {HAS(BITINT_HUGE), HAS(BITINT_WIDE)},
        {HAS(BITINT_WIDE), HAS(BITINT)},
        {HAS(VECTOR_SINGLE) | HAS(VECTOR_TINY) | HAS(VECTOR_WIDE), HAS(VECTOR)},
        {HAS(PRAGMA_PACK), HAS(PACKED)},
        {HAS(OVERSIZED), HAS(BITFIELD)},
        {HAS(NON_CONST_COPY), HAS(DEFAULTED)},
        {HAS(MOVE), HAS(DEFAULTED)},
        {HAS(EMPTY_CLASS) | HAS(DEFAULTED) | HAS(NON_POD),
         HAS(BASE_CLASS) | HAS(NO_UNIQUE_ADDRESS)},
        {CXX_TRAITS & ~HAS(CXX), HAS(CXX)},
    };
    trait_set own = traits;

    for (unsigned i = 0; i < G_N_ELEMENTS(implied); i++)
        own &= traits & implied[i][0] ? ~implied[i][1] : ~(trait_set)0;
    return traits_count(own) +
           traits_count(own & ~VERSATILE_TRAITS & ~HAS(VARIADIC) & ~MECHANISM_TRAITS) +
           ((own & MECHANISM_TRAITS) != 0);
}

bool feature_is_simple(const struct feature *feature)
{
    return oddness(feature->traits & ~features_plain()) <= 4;
}

/* A base adds only what it holds. */
static unsigned count_members(const struct type *type)
{
    unsigned count = type->element ? count_members(type->element) : type->n_members;

    for (unsigned i = 0; i < type->n_members; i++)
        count += count_members(type->members[i].type) - member_may_overlap(&type->members[i]);
    return count;
}

/* How likely a bug is to lie in this value, and to be seen there. */
static uint64_t promise(const struct survey *survey, const struct feature *feature,
                        trait_set rare_in_call)
{
    static const unsigned by_oddness[] = {W_BY_ODDNESS};
    const struct call *call = survey->call;
    unsigned own = oddness(feature->traits & rare_in_call);
    /* Another value's trait may be one that a toolchain lacks, or gets wrong first. */
    unsigned foreign = oddness(rare_in_call & ~feature->traits);
    unsigned members = count_members(signature_value(call->signature, feature->value));
    uint64_t weight = (uint64_t)by_oddness[MIN(own, G_N_ELEMENTS(by_oddness) - 1)] << 32;

    weight = weight * 4 / (4 + foreign);
    /* It takes three members for one to fit into the padding after two others. */
    if (call->args[feature->value].declared->class_rule ||
        call->args[feature->value].declared->class_silence)
        members -= members > 2;
    /* Each further member may hide what a rare trait does, as by sending the value to memory. */
    weight = own ? weight * 4 / MAX(members * members, 4) : weight * 3 / MAX(members, 3);
    /*
     * A value that takes the wrong room is noticed when it displaces the next. The last parameter
     * has none after it, so it is worth less.
     */
    return feature->value + 1 == call->n_params ? weight * 2 / 3 : weight;
}

/* A value with many rare traits, or in an unusual call, may fail for another reason first. */
static trait_set newly_met(const struct guide *guide, const struct feature *feature)
{
    bool counts = feature->spot != SPOT_ELSEWHERE && feature_is_simple(feature) &&
                  !(feature->traits & (MECHANISM_TRAITS | CONVENTION_TRAITS));

    return counts ? feature->traits & RARE_TYPE_TRAITS & ~guide->met[feature->spot] : 0;
}

uint64_t guide_worth(struct guide *guide, const struct survey *survey)
{
    static const unsigned weights[VIEW_COUNT] = {W_VIEWS};
    const struct signature *signature = survey->call->signature;
    uint16_t *counts[(LIMIT_PARAMETERS + 1) * VIEW_COUNT];
    unsigned n_counts = 0, cost = 2 * FIXED_COST;
    trait_set traits = 0;
    uint64_t worth = 0;

    for (unsigned i = 0; i < survey->count; i++)
        traits |= survey->features[i].traits;
    for (unsigned i = 0; i < survey->count; i++) {
        const struct feature *feature = &survey->features[i];
        uint64_t weight = promise(survey, feature, traits & ~features_plain());

        worth += newly_met(guide, feature) ? (uint64_t)W_FIRST_MEETING << 32 : 0;
        cost += 2 + count_members(signature_value(signature, feature->value));
        /* Counted for the moment, so that a second value of the same kind is worth less. */
        for (unsigned view = 0; view < VIEW_COUNT; view++) {
            uint16_t *count = count_of(guide, feature, view);

            worth += weight * weights[view] / (1U + *count) / (1U + *count);
            if (*count < UINT16_MAX)
                ++*(counts[n_counts++] = count);
        }
    }
    while (n_counts)
        --*counts[--n_counts];
    return worth / cost;
}

void guide_record(struct guide *guide, const struct survey *survey)
{
    for (const struct feature *each = survey->features; each < survey->features + survey->count;
         each++) {
        if (newly_met(guide, each))
            guide->met[each->spot] |= each->traits;
        for (unsigned view = 0; view < VIEW_COUNT; view++) {
            uint16_t *count = count_of(guide, each, view);

            *count += *count < UINT16_MAX;
        }
    }
}
