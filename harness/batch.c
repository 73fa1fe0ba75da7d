#include "harness/batch.h"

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

static void judge_test(const struct batch *batch, struct test *test)
{
    struct judgement *judgement = &test->judgement;

    *judgement =
        judge(test->trial, test->calls, batch->bench->n_toolchains, test->runs, test->n_runs);
    for (unsigned i = 0; i < batch->bench->n_toolchains; i++) {
        struct party *party = &test->parties[i];
        bool crashed = party->outcome == BUILD_CRASHED;

        if (crashed || party->outcome == BUILD_TIMED_OUT)
            *ARENA_PUSH(batch->arena, judgement->faults, judgement->n_faults) = (struct fault){
                .verdict = crashed ? COMPILER_CRASH : COMPILER_TIMEOUT,
                .kind = crashed ? FAULT_CRASH : FAULT_TIMEOUT,
                .parties = PARTY(i),
                .value = NO_VALUE,
                .messages = party->messages,
            };
        else if (test->calls[i] && !(judgement->judged & PARTY(i)))
            party->skipped = why_unjudged(judgement, i);
    }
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
