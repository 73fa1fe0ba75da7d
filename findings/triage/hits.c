#include "findings/triage/hits.h"

#include "findings/triage/reduce.h"

enum { MOST_REPAIRS = 4 };

static bool is_listed(const struct hit_queue *queue, const struct origin *origin,
                      const struct failure *failure)
{
    const struct symptom *new = &failure->symptom;

    for (struct hit **hit = queue->hits; hit < queue->hits + queue->n_hits; hit++)
        for (unsigned i = 0; (*hit)->origin == origin && i < (*hit)->count; i++) {
            const struct failure *listed = &(*hit)->narrowings[i].original;
            const struct symptom *old = &listed->symptom;

            if (old->verdict == new->verdict && old->kind == new->kind &&
                old->parties == new->parties && old->value == new->value &&
                old->rule == new->rule &&
                old->detail == new->detail &&signature_equal(listed->signature, failure->signature))
                return true;
        }
    return false;
}

/* Another style, or the call in the other direction, often shows the same. That adds nothing. */
static void add_hit(struct hit_queue *queue, struct hit from, const struct signature *signature,
                    enum style style, struct symptoms symptoms)
{
    struct hit *hit = arena_copy(queue->arena, &from, sizeof from);

    *ARENA_PUSH(queue->arena, queue->hits, queue->n_hits) = hit;
    for (unsigned i = 0; i < symptoms.count; i++) {
        struct failure failure = {signature, style, symptoms.items[i]};

        if (!is_listed(queue, hit->origin, &failure))
            *ARENA_PUSH(queue->arena, hit->narrowings, hit->count) =
                (struct narrowing){.original = failure, .narrowed = failure};
    }
    for (unsigned i = 0; i < hit->count; i++)
        hit->narrowings[i].first_of_hit = hit->narrowings;
    queue->n_hits -= !hit->count;
}

static struct neighbours tests_of(struct arena *arena, const struct batch *batch)
{
    struct neighbours tests = {0};

    for (unsigned i = 0; i < batch->n_tests; i++)
        *ARENA_PUSH(arena, tests.items, tests.count) = (struct neighbour){
            signature_clone(arena, batch->tests[i].signature), batch->tests[i].style, false};
    return tests;
}

/* The judge stops at the first value that is wrong, but the records have them all. */
static int only_wrong_value(const struct test *test)
{
    int wrong = test->judgement.faults->value;

    if (!test->n_runs || test->judgement.other_layout)
        return NO_VALUE;
    for (unsigned i = 0; i < test->judgement.n_faults; i++)
        if (test->judgement.faults[i].value != wrong)
            return NO_VALUE;
    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++) {
        const struct script *script = run->script;

        if (run->record.stopped)
            return NO_VALUE;
        for (unsigned i = 0; i < script->n_expectations; i++)
            if (script->expectations[i].value != wrong &&
                !expectation_met(script, &script->expectations[i], &run->record))
                return NO_VALUE;
    }
    return wrong;
}

struct hit_queue *hit_queue_new(const struct batch *batch, const struct origin *origins)
{
    struct hit_queue *queue = g_new0(struct hit_queue, 1);
    struct origin *origin = NULL;
    struct neighbours tests = {0};

    queue->arena = arena_new();
    for (unsigned i = 0; i < batch->n_tests; i++) {
        const struct judgement *judgement = &batch->tests[i].judgement;

        if (!judgement->n_faults)
            continue;
        if (!tests.count)
            tests = tests_of(queue->arena, batch);
        if (!origin || !g_str_equal(origin->name, origins[i].name)) {
            origin = arena_copy(queue->arena, &origins[i], sizeof *origin);
            origin->name = arena_strdup(queue->arena, origin->name);
        }
        for (unsigned k = 0; k < judgement->n_faults; k++)
            origin->failing |= judgement->faults[k].parties;

        struct neighbour own = tests.items[i];

        add_hit(queue,
                (struct hit){.origin = origin,
                             .supplied = own.signature,
                             .batch = tests,
                             .place = i,
                             .only_wrong = only_wrong_value(&batch->tests[i])},
                own.signature, own.style, symptoms_of(queue->arena, judgement));
    }
    queue->is_sorted = !queue->n_hits;
    return queue;
}

void hit_queue_free(struct hit_queue *queue)
{
    arena_free(queue->arena);
    g_free(queue);
}

bool hit_queue_is_done(const struct hit_queue *queue)
{
    return queue->is_sorted && queue->next_lead == queue->n_leads;
}

struct sorter {
    struct hit_queue *queue;
    struct narrower narrower;
    bool keeps_to_origins;
};

/*
 * A repair makes a signature that nobody supplied, and can move its other values. A fault there is
 * the supplied signature's own only if it shows at a value of the same type, under the same rule.
 */
static void keep_symptoms_of_origin(const struct bench *bench, const struct signature *supplied,
                                    const struct signature *repaired, struct symptoms *symptoms)
{
    g_autoptr(Arena) arena = arena_new();
    unsigned kept = 0;

    for (const struct symptom *each = symptoms->items; each < symptoms->items + symptoms->count;
         each++) {
        const struct call *was = symptom_call(arena, bench, supplied, each);
        const struct call *is = symptom_call(arena, bench, repaired, each);
        unsigned value = symptom_culprit(repaired, each);

        if (each->value >= 0 && was->n_params == is->n_params &&
            was->args[value].rule == is->args[value].rule &&
            type_equal(signature_value(supplied, value), signature_value(repaired, value)))
            symptoms->items[kept++] = *each;
    }
    symptoms->count = kept;
}

/* If the rest arrived, and the wrong value has no rare trait that is unaccounted for, it hid
 * nothing. */
static bool may_hide_more(const struct hit *hit, trait_set needs)
{
    const struct signature *signature = hit->narrowings->original.signature;

    return hit->only_wrong < 0 ||
           type_traits(signature_value(signature, (unsigned)hit->only_wrong)) & ~needs &
               ~features_plain();
}

/*
 * Tests the signature without the causes that were found in it. False while that has to wait. A hit
 * that is all but narrowed only asks, so that the answer comes with its own last one.
 */
static bool follow_up(const struct sorter *sorter, const struct hit *hit, bool is_narrowed)
{
    const struct narrower *narrower = &sorter->narrower;
    const struct failure *first = &hit->narrowings->original;
    struct question question = {.signature = first->signature};
    struct symptoms answers[STYLE_COUNT] = {0};
    bool is_answered = is_narrowed;
    trait_set all_needs = 0;

    for (unsigned i = 0; i < hit->count; i++) {
        const struct narrowing *each = &hit->narrowings[i];
        trait_set needs = each->stage == NARROW_DONE ? each->needs : each->likely_needs;

        all_needs |= needs;
        question.signature = repair(narrower, question.signature, needs);
        question.parties |=
            sorter->keeps_to_origins ? hit->origin->failing : each->original.symptom.parties;
    }
    if (question.signature == first->signature || hit->n_repairs == MOST_REPAIRS ||
        !may_hide_more(hit, all_needs))
        return is_narrowed;

    unsigned styles = sorter->keeps_to_origins
                          ? styles_applying(question.signature)
                          : STYLE_BIT(nearest_style(first->style, question.signature));

    for (question.style = 0; question.style < STYLE_COUNT; question.style++)
        if (styles & STYLE_BIT(question.style))
            is_answered &= outcomes_ask(narrower->outcomes, narrower->arena, question,
                                        &answers[question.style]);
    for (unsigned style = 0; is_answered && style < STYLE_COUNT; style++) {
        if (sorter->keeps_to_origins)
            keep_symptoms_of_origin(narrower->bench, hit->supplied, question.signature,
                                    &answers[style]);
        add_hit(sorter->queue,
                (struct hit){.origin = hit->origin,
                             .supplied = hit->supplied,
                             .n_repairs = hit->n_repairs + 1,
                             .only_wrong = NO_VALUE},
                question.signature, style, answers[style]);
    }
    return is_answered;
}

static void advance(const struct sorter *sorter, struct hit *hit)
{
    bool is_narrowed = true, is_nearly_so = true;

    for (struct narrowing *each = hit->narrowings; each < hit->narrowings + hit->count; each++) {
        /* A guess does not show that the user's own declaration fails by itself. */
        if (sorter->keeps_to_origins && each->stage == NARROW_GUESS)
            each->stage = NARROW_ISOLATE;
        narrow(&sorter->narrower, each);
        is_narrowed &= each->stage == NARROW_DONE;
        is_nearly_so &= each->stage == NARROW_DONE || each->likely_needs;
    }
    hit->is_followed_up =
        hit->is_followed_up || (is_nearly_so && follow_up(sorter, hit, is_narrowed));
}

/* For the failures, as far as they are narrowed, of the hits from `first` on. */
static bool try_precedents(const struct sorter *sorter, unsigned first, GError **error)
{
    const struct hit_queue *queue = sorter->queue;
    g_autoptr(Arena) arena = arena_new();
    struct failure *failures = NULL;
    unsigned count = 0;

    for (struct hit **hit = queue->hits + first; hit < queue->hits + queue->n_hits; hit++)
        for (unsigned i = 0; i < (*hit)->count; i++)
            if (!(*hit)->narrowings[i].precedent)
                *ARENA_PUSH(arena, failures, count) = (*hit)->narrowings[i].narrowed;
    return precedents_try(sorter->narrower.precedents, queue, failures, count, error);
}

static bool narrow_all(const struct sorter *sorter, GError **error)
{
    struct hit_queue *queue = sorter->queue;
    struct outcomes *outcomes = sorter->narrower.outcomes;

    for (unsigned n_started = 0;;) {
        for (unsigned i = 0; i < n_started; i++)
            advance(sorter, queue->hits[i]);
        /* A repair that fails is a further hit, and its first questions join the same batch. */
        while (n_started < queue->n_hits) {
            if (!sorter->keeps_to_origins && !try_precedents(sorter, n_started, error))
                return false;
            for (unsigned end = queue->n_hits; n_started < end; n_started++)
                advance(sorter, queue->hits[n_started]);
        }
        if (!outcomes_have_questions(outcomes))
            return try_precedents(sorter, 0, error);
        if (!outcomes_learn(outcomes, error))
            return false;
    }
}

static bool are_alike(const struct bench *bench, const struct narrowing *a,
                      const struct narrowing *b)
{
    if (a->precedent || b->precedent)
        return a->precedent == b->precedent;
    return keys_equal(failure_key(bench, &a->narrowed), failure_key(bench, &b->narrowed));
}

static void add_leads(const struct sorter *sorter, const struct hit *hit)
{
    struct hit_queue *queue = sorter->queue;
    unsigned first = queue->n_leads;

    for (struct narrowing *each = hit->narrowings; each < hit->narrowings + hit->count; each++) {
        unsigned number = first;

        if (!each->precedent)
            each->precedent = precedent_for(sorter->narrower.precedents, &each->narrowed);
        while (number < queue->n_leads &&
               !are_alike(sorter->narrower.bench, *queue->leads[number].narrowings, each))
            number++;
        if (number == queue->n_leads)
            ARENA_PUSH(queue->arena, queue->leads, queue->n_leads)->hit = hit;

        struct lead *lead = &queue->leads[number];

        *ARENA_PUSH(queue->arena, lead->narrowings, lead->count) = each;
        lead->parties |= each->narrowed.symptom.parties;
    }
}

static int by_rank(const void *first, const void *second, G_GNUC_UNUSED void *data)
{
    const struct hit *a = *(struct hit *const *)first, *b = *(struct hit *const *)second;

    if (a->origin->rank != b->origin->rank)
        return a->origin->rank < b->origin->rank ? -1 : 1;
    return (int)a->n_repairs - (int)b->n_repairs;
}

bool hit_queue_sort(struct hit_queue *queue, struct precedents *precedents, bool keeps_to_origins,
                    GError **error)
{
    g_autoptr(Outcomes) outcomes = outcomes_new(precedents->tester, false);
    struct sorter sorter = {
        queue, {queue->arena, precedents->tester.bench, outcomes, precedents}, keeps_to_origins};

    if (queue->is_sorted)
        return true;
    if (!narrow_all(&sorter, error))
        return false;
    g_qsort_with_data((void *)queue->hits, (int)queue->n_hits, sizeof *queue->hits, by_rank, NULL);
    for (unsigned i = 0; i < queue->n_hits; i++)
        add_leads(&sorter, queue->hits[i]);
    return queue->is_sorted = true;
}
