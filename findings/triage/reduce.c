#include "findings/triage/reduce.h"

#include "gen/shrink/shrink.h"

/* A compiler's start-up costs as much as a dozen candidates, so the first chunk is about that. */
enum { FIRST_CHUNK = 12, LARGEST_CHUNK = 192 };
/* Each candidate that crashes a compiler is compiled by itself, so ask for fewer of those at once.
 */
enum { FIRST_CHUNK_OF_CRASH = 2 };

/* With this many parameters or fewer, no register file is exhausted. */
enum { WITHOUT_CONTEXT = 2 };

enum style nearest_style(enum style style, const struct signature *signature)
{
    return style_applies(style, signature) ? style : STYLE_COPY;
}

static const struct rule *rule_of(struct arena *arena, const struct bench *bench,
                                  const struct failure *failure)
{
    return symptom_rule(symptom_call(arena, bench, failure->signature, &failure->symptom),
                        &failure->symptom, symptom_culprit(failure->signature, &failure->symptom));
}

/*
 * Another crash is another bug, and so is another lost register in plain code. But where a rare
 * type makes a compiler corrupt its frame, chance decides which register that hits.
 */
static bool keeps_detail(const struct symptom *old, const struct failure *candidate)
{
    return candidate->symptom.detail == old->detail || old->kind == FAULT_LAYOUT ||
           (old->verdict != COMPILER_CRASH &&
            signature_traits(candidate->signature) & ~features_plain());
}

static bool is_same_fault(const struct bench *bench, const struct failure *current,
                          const struct failure *candidate)
{
    const struct symptom *old = &current->symptom, *new = &candidate->symptom;

    if (new->kind != old->kind || !keeps_detail(old, candidate))
        return false;
    /* A fault in a standard type shows at no value, and has nothing to do with any other type. */
    if (old->kind == FAULT_LAYOUT && (old->value == NO_VALUE || new->value == NO_VALUE) &&
        new->rule != old->rule)
        return false;
    /* Once the unspecified part is gone, the document may say which of the two was wrong. */
    if (old->verdict == DISAGREEMENT && new->verdict == VIOLATION)
        return true;
    if (new->verdict != old->verdict || new->parties != old->parties)
        return false;

    /*
     * Under another rule it may be another bug: one on the stack can slide into one at the last
     * register. It is the same if it needs no such context, or if the suspect was a bystander.
     */
    g_autoptr(Arena) arena = arena_new();
    trait_set lost = signature_traits(current->signature) & ~signature_traits(candidate->signature);

    return candidate->signature->n_params <= WITHOUT_CONTEXT || lost & ~features_plain() ||
           rule_of(arena, bench, candidate) == rule_of(arena, bench, current);
}

enum attempt attempt_step(struct outcomes *outcomes, struct arena *arena, const struct bench *bench,
                          const struct failure *current, const struct signature *simpler,
                          enum style style, struct failure *kept)
{
    struct question question = {simpler, nearest_style(style, simpler), current->symptom.parties};
    struct symptoms answer;

    if (!signature_is_iso(simpler, bench->edition) &&
        signature_is_iso(current->signature, bench->edition))
        return ATTEMPT_LOSES_FAULT;
    if (!outcomes_ask(outcomes, arena, question, &answer))
        return ATTEMPT_WAITS;
    for (unsigned i = 0; i < answer.count; i++) {
        struct failure candidate = {simpler, question.style, answer.items[i]};

        if (is_same_fault(bench, current, &candidate)) {
            *kept = candidate;
            return ATTEMPT_KEEPS_FAULT;
        }
    }
    return ATTEMPT_LOSES_FAULT;
}

/*
 * The last round tries every candidate in vain, so it is most of a reduction. These styles cover
 * the ways in which a value can move; the final case is examined in the costlier ones too.
 */
static bool is_second_choice(enum style style)
{
    return style == STYLE_COPY || style == STYLE_WIDEN || style == STYLE_NARROW;
}

/* In the style that showed the fault, and only if nothing works in that, in the others. */
static struct question *list_steps(struct arena *arena, const struct bench *bench,
                                   const struct failure *current, unsigned *count)
{
    struct candidates candidates = shrink_candidates(arena, bench->target, current->signature,
                                                     MAX(current->symptom.value, -1));
    struct question *steps = NULL;

    *count = 0;
    for (unsigned turn = 0; turn < STYLE_COUNT; turn++) {
        enum style style = (current->style + turn) % STYLE_COUNT;

        for (unsigned i = 0; i < candidates.count; i++)
            if (!turn || (style_applies(style, candidates.items[i]) && is_second_choice(style)))
                *ARENA_PUSH(arena, steps, *count) =
                    (struct question){.signature = candidates.items[i], .style = style};
    }
    return steps;
}

/* How far to ask, from the first step that has no answer. */
static unsigned end_of_chunk(const struct failure *current, unsigned first, unsigned count)
{
    unsigned size = MIN(
        first + (current->symptom.verdict == COMPILER_CRASH ? FIRST_CHUNK_OF_CRASH : FIRST_CHUNK),
        LARGEST_CHUNK);

    /* Each candidate that hangs a compiler costs a whole limit, so those go one by one. */
    if (current->symptom.kind == FAULT_TIMEOUT)
        return first + 1;
    /* A few that are left over are cheaper now than in a batch of their own. */
    return count - first <= 2 * size ? count : first + size;
}

enum attempt reduce_if_known(struct outcomes *outcomes, struct arena *arena,
                             const struct bench *bench, struct failure *failure)
{
    g_autoptr(Arena) scratch = arena_new();
    unsigned count;
    const struct question *steps = list_steps(scratch, bench, failure, &count);
    bool waits = false;
    struct failure kept;

    for (unsigned i = 0, end = count; i < end; i++) {
        enum attempt outcome = attempt_step(outcomes, scratch, bench, failure, steps[i].signature,
                                            steps[i].style, &kept);

        if (outcome == ATTEMPT_KEEPS_FAULT && waits)
            break;
        if (outcome == ATTEMPT_KEEPS_FAULT) {
            *failure = kept;
            failure->signature = signature_clone(arena, kept.signature);
            return outcome;
        }
        if (outcome == ATTEMPT_WAITS && !waits)
            end = end_of_chunk(failure, i, count);
        waits |= outcome == ATTEMPT_WAITS;
    }
    return waits ? ATTEMPT_WAITS : ATTEMPT_LOSES_FAULT;
}

bool reduce_once(struct outcomes *outcomes, struct arena *arena, const struct bench *bench,
                 struct failure *failure, bool *is_minimal, GError **error)
{
    enum attempt outcome;

    while ((outcome = reduce_if_known(outcomes, arena, bench, failure)) == ATTEMPT_WAITS)
        if (!outcomes_learn(outcomes, error))
            return false;
    *is_minimal = outcome == ATTEMPT_LOSES_FAULT;
    return true;
}
