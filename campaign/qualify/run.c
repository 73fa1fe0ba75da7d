/* Runs a qualification's cases as a campaign, and notes how the subject does in each. */
#include "campaign/qualify/parts.h"
#include "findings/store/case.h"
#include "findings/triage/evidence.h"
#include "model/ipo.h"

enum { CASES_IN_A_BATCH = 96 };

static unsigned sides_of(const struct run *run)
{
    switch (run->script->check) {
    case CHECK_CALLER:
        return SIDE_BIT(SIDE_CALLER);
    case CHECK_CALLEE:
        return SIDE_BIT(SIDE_CALLEE);
    case CHECK_PAIR: /* Only compiled code can call an internal function by its name. */
        return ipo_is_internal(run->script->trial->signature) ? SIDE_BIT(SIDE_CALLER) : 0;
    default:
        return 0;
    }
}

/* The batch's judgement has the rules of all toolchains, so the subject's runs are judged apart. */
static void note_rules(const struct qualification *qualification, struct exercise *exercise,
                       const struct test *test)
{
    struct run *own = ARENA_NEW(test->trial->arena, struct run, test->n_runs);
    unsigned count = 0;

    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++)
        if (run->caller == SUBJECT && run->callee == SUBJECT)
            own[count++] = *run;

    struct judgement alone = judge(test->trial, test->calls, 1, own, count);

    for (unsigned i = 0; alone.judged && i < count; i++)
        if (own[i].record.bytes)
            exercise->sides |= sides_of(&own[i]);
    drop_unproven_rules(&alone.rules, qualification->order->bench, test, PARTY(SUBJECT));
    for (unsigned i = 0; i < alone.rules.count; i++)
        trail_add(qualification->arena, &exercise->rules, alone.rules.rules[i]);
}

static void note_test(const struct qualification *qualification, struct exercise *exercise,
                      const struct test *test)
{
    const struct judgement *judgement = &test->judgement;

    for (const struct fault *fault = judgement->faults;
         fault < judgement->faults + judgement->n_faults; fault++)
        if (fault->parties == PARTY(SUBJECT) && fault->kind != FAULT_RELIANCE) {
            exercise->has_failed = true;
            trail_add(qualification->arena, &exercise->broken, broken_rule(fault));
        }
    if (test->parties[SUBJECT].skip.reason) {
        exercise->skip = test->parties[SUBJECT].skip;
    } else if (judgement->judged & PARTY(SUBJECT)) {
        exercise->is_judged = true;
        note_rules(qualification, exercise, test);
        for (unsigned i = 0; i < test->n_retests; i++)
            note_rules(qualification, exercise, test->retests[i]);
    }
}

/* Large signatures are slow to reduce, and a reference is not what is being qualified. */
static void drop_faults_of_references(struct judgement *judgement)
{
    unsigned kept = 0;

    for (unsigned i = 0; i < judgement->n_faults; i++)
        if (judgement->faults[i].parties & PARTY(SUBJECT))
            judgement->faults[kept++] = judgement->faults[i];
    judgement->n_faults = kept;
}

static struct supplied supply(void *data, G_GNUC_UNUSED struct arena *arena,
                              G_GNUC_UNUSED unsigned bench, uint64_t position)
{
    const struct qualification *qualification = data;

    if (position >= qualification->n_exercises)
        return (struct supplied){0};

    const struct exercise *exercise = &qualification->exercises[position];
    bool has_values =
        exercise->saved && exercise->saved->target == qualification->order->bench->target;
    /* A drawn style may only repeat another, but it is the case's only one. */
    unsigned usable =
        exercise->part == PART_RANDOM ? ALL_STYLES : styles_applying(exercise->what.signature);

    return (struct supplied){.signature = exercise->what.signature,
                             .name = exercise->id,
                             .styles = exercise->what.styles & usable,
                             .values = has_values ? exercise->saved->values : NULL};
}

static void inspect(void *data, G_GNUC_UNUSED unsigned bench, uint64_t position, struct test *test)
{
    struct qualification *qualification = data;
    struct exercise *exercise = &qualification->exercises[position];

    g_mutex_lock(&qualification->lock);
    note_test(qualification, exercise, test);
    placements_note(qualification, exercise, test);
    g_mutex_unlock(&qualification->lock);
    if (exercise->part == PART_RANDOM)
        drop_faults_of_references(&test->judgement);
}

bool exercises_run(struct qualification *qualification, GError **error)
{
    const struct order *order = qualification->order;
    g_autoptr(GPtrArray) benches = g_ptr_array_new();

    order->bench->edition =
        features_edition(order->features) ? features_edition(order->features) : ANY_EDITION;
    g_ptr_array_add(benches, order->bench);
    g_mutex_init(&qualification->lock);

    bool has_run = campaign_run(&(struct campaign){.benches = benches,
                                                   .supply = supply,
                                                   .inspect = inspect,
                                                   .data = qualification,
                                                   .show_progress = order->show_progress,
                                                   .listener = order->listener,
                                                   .results = order->results,
                                                   .strict = true,
                                                   .names_all = true,
                                                   .batch_size = CASES_IN_A_BATCH,
                                                   .jobs = order->jobs},
                                qualification->report, error);

    g_mutex_clear(&qualification->lock);
    return has_run && placements_trace(qualification, error);
}
