#include "harness/batch.h"

#include "harness/ipo.h"
#include "oracle/rewrites.h"

party_set bench_everyone(const struct bench *bench)
{
    return (party_set)((UINT64_C(1) << bench->n_toolchains) - 1);
}

static const char *why_unjudged(const struct judgement *judgement, unsigned party)
{
    if (judgement->unrunnable & PARTY(party))
        return "has instructions that the runner lacks";
    if (judgement->other_layout & PARTY(party))
        return "lays out an unspecified type unlike abide";
    return "stops the guest before its calls are judged";
}

/* A rule on what passes do has been tested only if the code that ran shows one at work. */
static void drop_unproven_rules(const struct batch *batch, struct test *test)
{
    struct trail *rules = &test->judgement.rules;
    unsigned shown = 0, kept = 0;

    for (unsigned i = 0; i < batch->bench->n_toolchains; i++) {
        if (test->judgement.called[i] & PARTY(i))
            shown |= test->parties[i].shown |
                     (ipo_optimises(&batch->bench->toolchains[i]) ? SHOWN_ABLE : 0);
        else
            test->parties[i].shown = 0;
    }
    for (unsigned i = 0; i < rules->count; i++)
        if (!rules->rules[i]->proof || rules->rules[i]->proof & shown)
            rules->rules[kept++] = rules->rules[i];
    rules->count = kept;
}

static struct fault fault_of_build(const struct batch *batch, const struct party *party,
                                   unsigned index)
{
    struct fault fault = {.verdict = COMPILER_CRASH,
                          .kind = FAULT_CRASH,
                          .parties = PARTY(index),
                          .value = NO_VALUE,
                          .messages = party->messages};

    if (party->outcome == BUILD_TIMED_OUT) {
        fault.verdict = COMPILER_TIMEOUT;
        fault.kind = FAULT_TIMEOUT;
    } else if (party->outcome == BUILD_INVALID_IR) {
        fault.kind = FAULT_INVALID_IR;
        fault.rule = target_find_rule(batch->bench->target, "ipo/verifier");
    }
    return fault;
}

static void judge_test(const struct batch *batch, struct test *test)
{
    struct judgement *judgement = &test->judgement;

    *judgement =
        judge(test->trial, test->calls, batch->bench->n_toolchains, test->runs, test->n_runs);
    for (unsigned i = 0; i < batch->bench->n_toolchains; i++) {
        struct party *party = &test->parties[i];

        if (party->outcome != BUILT && party->outcome != BUILD_REJECTED)
            *ARENA_PUSH(batch->arena, judgement->faults, judgement->n_faults) =
                fault_of_build(batch, party, i);
        else if (test->calls[i] && !party->skipped && !(judgement->judged & PARTY(i)))
            party->skipped = why_unjudged(judgement, i);
    }
    drop_unproven_rules(batch, test);
}

bool batch_run(struct batch *batch, GError **error)
{
    g_autoptr(Scratch) folder = scratch_new(error);
    struct test *end = batch->tests + batch->n_tests;

    if (!folder || !batch_build(batch, folder, error))
        return false;
    for (struct test *test = batch->tests; test < end; test++)
        test->runs = plan_runs(test->trial, test->calls, batch->bench->n_toolchains, batch->strict,
                               &test->n_runs);
    if (!batch_execute(batch, folder, error))
        return false;
    for (struct test *test = batch->tests; test < end; test++)
        judge_test(batch, test);
    return true;
}
