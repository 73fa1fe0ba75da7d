#include "findings/triage/narrow.h"

#include "findings/triage/reduce.h"

/* Most values fail by themselves, or after the first fillers. */
enum { FIRST_ISOLATIONS = 2, MOST_ISOLATIONS = 26 };

/* NULL if the value has no such trait to lose. */
static const struct signature *value_without(const struct narrower *narrower,
                                             const struct signature *signature, unsigned value,
                                             enum trait trait)
{
    const struct signature *without =
        shrink_without(narrower->arena, narrower->bench->target, signature, value, trait);

    /* Without its marks, a C++ class may be a C struct that the run's features leave out. */
    return without &&
                   !(signature_traits(without) & ~signature_traits(signature) & ~features_plain())
               ? without
               : NULL;
}

/* Takes as many of the traits as it can out of the values from `first` up to `end`. */
static const struct signature *strip(const struct narrower *narrower,
                                     const struct signature *signature, trait_set traits,
                                     unsigned first, unsigned end)
{
    for (; traits; traits &= ~TRAIT_BIT(traits_rarest(traits)))
        for (unsigned value = first; value < end; value++) {
            const struct signature *without =
                value_without(narrower, signature, value, traits_rarest(traits));

            signature = without ? without : signature;
        }
    return signature;
}

const struct signature *repair(const struct narrower *narrower, const struct signature *signature,
                               trait_set needs)
{
    trait_set telling = needs & ~features_plain() ? needs & ~features_plain() : needs;

    for (unsigned value = 0; telling && value <= signature->n_params; value++)
        if ((value_traits(signature, value) & telling) == telling)
            signature =
                strip(narrower, signature, TRAIT_BIT(traits_rarest(telling)), value, value + 1);
    return signature;
}

/* Whether a changed signature still has the failure's symptom, at the same value. */
static enum attempt control(const struct narrower *narrower, const struct failure *failure,
                            const struct signature *changed)
{
    const struct symptom *old = &failure->symptom;
    struct question question = {changed, nearest_style(failure->style, changed), old->parties};
    struct symptoms answer;

    if (changed == failure->signature)
        return ATTEMPT_KEEPS_FAULT;
    if (!outcomes_ask(narrower->outcomes, narrower->arena, question, &answer))
        return ATTEMPT_WAITS;
    for (const struct symptom *new = answer.items; new < answer.items + answer.count; new ++)
        if (new->kind == old->kind &&new->detail == old->detail &&
            (new->value == old->value || new->value < 0 || old->value < 0))
            return ATTEMPT_KEEPS_FAULT;
    return ATTEMPT_LOSES_FAULT;
}

/*
 * The culprit's traits that the guess does not account for. A special case may have a bug of its
 * own, so the fault must stay without them. Two kinds of failure are spared that control: a hang,
 * which would cost a whole time limit, and a disagreement on a type that the document leaves open,
 * where no further trait makes either side wrong.
 */
static trait_set traits_in_doubt(const struct narrower *narrower, const struct failure *failure,
                                 struct guess guess)
{
    const struct rule *rule = target_find_rule(narrower->bench->target, guess.key.rule);

    if (failure->symptom.kind == FAULT_TIMEOUT ||
        (guess.precedent->verdict == DISAGREEMENT && rule && rule->unspecified))
        return 0;

    /* A type's layout does not depend on what holds it or passes it. */
    trait_set traits = failure->symptom.laid_out ? failure->symptom.laid_out
                                                 : value_traits(failure->signature, guess.culprit);

    return traits & ~guess.key.needs & ~HAS(STRUCT) & ~HAS(ARRAY);
}

/*
 * The first of the hit's failures that has this guess. One control speaks for them
 * all, since the precedent is known to show in all their toolchains.
 */
static const struct failure *leader_of(const struct narrower *narrower,
                                       const struct narrowing *narrowing, struct guess guess)
{
    const struct narrowing *leader = narrowing->first_of_hit;

    for (; leader < narrowing; leader++) {
        struct guess other =
            precedent_guess(narrower->precedents, &leader->original, narrowing->refuted);

        if (other.precedent == guess.precedent && other.culprit == guess.culprit &&
            keys_equal(other.key, guess.key))
            break;
    }
    return &leader->original;
}

/* Each stage returns false while it waits for outcomes. */

static bool confirm_guess(const struct narrower *narrower, struct narrowing *narrowing)
{
    const struct failure *failure = &narrowing->original;
    struct failure fitted = *failure;
    struct guess guess = precedent_guess(narrower->precedents, failure, narrowing->refuted);

    /* A fault of a type shows under every convention, but its key has the default one. */
    if (!guess.precedent && signature_traits(failure->signature) & HAS(CONVENTION) &&
        failure->symptom.kind == FAULT_VALUE) {
        fitted.signature = strip(narrower, failure->signature, HAS(CONVENTION), 0, 1);
        guess = precedent_guess(narrower->precedents, &fitted, narrowing->refuted);
    }
    if (guess.precedent) {
        enum attempt outcome =
            control(narrower, leader_of(narrower, narrowing, guess),
                    strip(narrower, fitted.signature, traits_in_doubt(narrower, &fitted, guess),
                          guess.culprit, guess.culprit + 1));

        if (outcome == ATTEMPT_WAITS) {
            narrowing->likely_needs = guess.key.needs;
            return false;
        }
        if (outcome == ATTEMPT_KEEPS_FAULT) {
            narrowing->precedent = guess.precedent;
            narrowing->needs = guess.key.needs;
            narrowing->stage = NARROW_DONE;
            return true;
        }
        /* A key with more traits can stand before the right one, and a guess costs little. */
        if (!narrowing->refuted) {
            narrowing->refuted = guess.precedent;
            return true;
        }
    }
    narrowing->stage = NARROW_ISOLATE;
    return true;
}

static enum attempt attempt(const struct narrower *narrower, const struct narrowing *narrowing,
                            const struct signature *simpler, struct failure *kept)
{
    return attempt_step(narrower->outcomes, narrower->arena, narrower->bench, &narrowing->narrowed,
                        simpler, narrowing->narrowed.style, kept);
}

static bool isolate(const struct narrower *narrower, struct narrowing *narrowing)
{
    const struct failure *failure = &narrowing->narrowed;
    struct candidates *steps = &narrowing->isolations;
    unsigned *next = &narrowing->n_isolations_tried;
    struct failure kept;

    if (!steps->items)
        *steps = shrink_isolations(narrower->arena, narrower->bench->target, failure->signature,
                                   MAX(failure->symptom.value, -1));
    for (steps->count = MIN(steps->count, MOST_ISOLATIONS); *next < steps->count; ++*next) {
        enum attempt outcome = attempt(narrower, narrowing, steps->items[*next], &kept);
        unsigned end = failure->symptom.kind == FAULT_TIMEOUT ? 0 : 3 * *next + FIRST_ISOLATIONS;

        if (outcome == ATTEMPT_KEEPS_FAULT) {
            narrowing->narrowed = kept;
            break;
        }
        if (outcome == ATTEMPT_LOSES_FAULT)
            continue;
        for (unsigned later = *next + 1; later < MIN(end, steps->count); later++)
            attempt(narrower, narrowing, steps->items[later], &kept);
        return false;
    }
    narrowing->stage = NARROW_STRIP;
    return true;
}

static enum attempt attempt_without(const struct narrower *narrower,
                                    const struct narrowing *narrowing, trait_set traits,
                                    struct failure *kept)
{
    const struct signature *signature = narrowing->narrowed.signature;
    const struct signature *without =
        strip(narrower, signature, traits, 0, signature->n_params + 1);

    return signature_traits(without) & traits ? ATTEMPT_LOSES_FAULT
                                              : attempt(narrower, narrowing, without, kept);
}

/*
 * Two traits may each be spare only as long as the other is there. So if the fault does not survive
 * the loss of all spare traits at once, just one goes, and the rest are tried again.
 */
static bool strip_spare_traits(const struct narrower *narrower, struct narrowing *narrowing)
{
    trait_set telling = telling_traits_of(narrower->bench, &narrowing->narrowed);
    trait_set doubted = telling & ~narrowing->needs & ~HAS(STRUCT);
    bool hangs = narrowing->narrowed.symptom.kind == FAULT_TIMEOUT, waits = false;
    trait_set spare = 0;
    struct failure first, other;

    for (unsigned trait = 0; trait < TRAIT_COUNT && !(hangs && (waits || spare)); trait++) {
        if (!(doubted & TRAIT_BIT(trait)))
            continue;

        enum attempt outcome =
            attempt_without(narrower, narrowing, TRAIT_BIT(trait), spare ? &other : &first);

        waits |= outcome == ATTEMPT_WAITS;
        spare |= outcome == ATTEMPT_KEEPS_FAULT ? TRAIT_BIT(trait) : 0;
        narrowing->needs |= outcome == ATTEMPT_LOSES_FAULT ? TRAIT_BIT(trait) : 0;
    }
    if (waits)
        return false;
    if (!spare) {
        narrowing->needs = telling;
        narrowing->stage = NARROW_DONE;
        return true;
    }

    enum attempt together = attempt_without(narrower, narrowing, spare, &other);

    if (together == ATTEMPT_WAITS)
        narrowing->likely_needs = telling & ~spare;
    else
        narrowing->narrowed = together == ATTEMPT_KEEPS_FAULT ? other : first;
    return together != ATTEMPT_WAITS;
}

void narrow(const struct narrower *narrower, struct narrowing *narrowing)
{
    static bool (*const stages[])(const struct narrower *,
                                  struct narrowing *) = {[NARROW_GUESS] = confirm_guess,
                                                         [NARROW_ISOLATE] = isolate,
                                                         [NARROW_STRIP] = strip_spare_traits};

    narrowing->likely_needs = 0;
    while (narrowing->stage != NARROW_DONE && stages[narrowing->stage](narrower, narrowing))
        continue;
}
