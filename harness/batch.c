#include "harness/batch.h"

#include "harness/toolchain/driver.h"
#include "oracle/rewrites.h"

/* Of one toolchain's code for one test. Only a first guess: the linker has the last word. */
enum { USUAL_CODE_SIZE = 512 };

party_set bench_everyone(const struct bench *bench)
{
    return (party_set)((UINT64_C(1) << bench->n_toolchains) - 1);
}

static struct skip why_unjudged(const struct batch *batch, const struct judgement *judgement,
                                unsigned party)
{
    if (bench_exchange_mode(batch->bench) == EXCHANGE_EXPORT && !batch->is_diagnosis)
        return skip_because(SKIP_EXPORTED);
    if (judgement->unrunnable & PARTY(party))
        return skip_naming(SKIP_INSTRUCTION, batch->bench->toolchains[party].lacked_instruction);
    return skip_because(judgement->other_layout & PARTY(party) ? SKIP_OTHER_LAYOUT
                                                               : SKIP_STOPS_GUEST);
}

void drop_unproven_rules(struct trail *rules, const struct bench *bench, const struct test *test,
                         party_set parties)
{
    unsigned shown = 0, kept = 0;

    for (unsigned i = 0; i < bench->n_toolchains; i++)
        if (parties & PARTY(i))
            shown |= test->parties[i].shown |
                     (bench->toolchains[i].capabilities.optimises == ANSWER_YES ? SHOWN_ABLE : 0);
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
    } else if (party->outcome == BUILD_INVALID_ASSEMBLY) {
        fault.kind = FAULT_INVALID_ASSEMBLY;
    } else if (party->outcome == BUILD_BACK_END_FAILED) {
        fault.kind = FAULT_BACK_END;
    }
    return fault;
}

static bool lacks_callee(const struct test *test, unsigned party)
{
    return test->signature->variadic &&
           test->parties[party].source->dialect->lacked_variadic_callee;
}

/* The judge counts a party by its calls in pairs, and one without a callee may be in no pair. */
static void count_caller_alone(struct test *test, unsigned party)
{
    struct judgement *judgement = &test->judgement;

    if ((judgement->unrunnable | judgement->other_layout) & PARTY(party))
        return;
    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++)
        if (run->script->check == CHECK_CALLER && run->caller == party && !run->record.stopped &&
            !call_silence(test->calls[party]))
            judgement->judged |= PARTY(party);
    test->parties[party].skip =
        skip_lacking(test->parties[party].source->dialect->lacked_variadic_callee, TRAIT_COUNT);
}

static void judge_test(const struct batch *batch, struct test *test)
{
    struct judgement *judgement = &test->judgement;
    party_set called_themselves = 0;

    *judgement =
        judge(test->trial, test->calls, batch->bench->n_toolchains, test->runs, test->n_runs);
    for (unsigned i = 0; i < batch->bench->n_toolchains; i++) {
        struct party *party = &test->parties[i];

        if (test->calls[i] && lacks_callee(test, i))
            count_caller_alone(test, i);

        /* A fault of layout counts a party as judged, but its calls wait for the second trial. */
        party_set calls_judged = judgement->judged & ~judgement->other_layout;

        if (build_is_finding(party->outcome))
            *ARENA_PUSH(batch->arena, judgement->faults, judgement->n_faults) =
                fault_of_build(batch, party, i);
        else if (test->calls[i] && !party->skip.reason && !(calls_judged & PARTY(i)))
            party->skip = why_unjudged(batch, judgement, i);
        else if (judgement->unwatched & PARTY(i))
            party->skip = skip_because(SKIP_UNWATCHED);
        if (judgement->called[i] & PARTY(i))
            called_themselves |= PARTY(i);
        else
            party->shown = 0;
    }
    drop_unproven_rules(&judgement->rules, batch->bench, test, called_themselves);
}

static void leave_out_for_size(const struct batch *batch, struct test *test)
{
    test->n_runs = 0;
    for (unsigned i = 0; i < batch->bench->n_toolchains; i++)
        if (test->calls[i]) {
            test->calls[i] = NULL;
            test->parties[i].skip = skip_because(SKIP_TOO_LARGE);
        }
}

static bool is_possible(const struct test *test, const struct run *run)
{
    if (run->script->check != CHECK_LAYOUT && run->script->check != CHECK_CALLER &&
        lacks_callee(test, run->callee))
        return false;
    /* In this style the callee hands a va_list to a function of the caller's, which must take one.
     */
    return test->style != STYLE_VA_LIST ||
           !test->parties[run->caller].source->dialect->lacks_va_list ||
           test->parties[run->callee].source->dialect->lacks_va_list;
}

static void drop_impossible_runs(struct test *test)
{
    unsigned kept = 0;

    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++)
        if (is_possible(test, run))
            test->runs[kept++] = *run;
    test->n_runs = kept;
}

static bool run_as_one_image(struct batch *batch, GError **error)
{
    g_autoptr(Scratch) folder = scratch_new(error);
    struct test *end = batch->tests + batch->n_tests;

    if (!folder || !batch_build(batch, folder, error))
        return false;
    for (struct test *test = batch->tests; test < end; test++) {
        test->runs = plan_runs(test->trial, test->calls, batch->bench->n_toolchains, batch->strict,
                               &test->n_runs);
        if (batch->pairs_all)
            plan_unequal_pairs(test->trial, test->calls, batch->bench->n_toolchains, &test->runs,
                               &test->n_runs);
        drop_impossible_runs(test);
        if (test->damage)
            test->undamaged_because = damage_runs(test->damage, test->runs, test->n_runs);
    }
    for (struct test *test = batch->tests; test < end; test++)
        for (unsigned i = 0; i < test->n_runs; i++)
            if (!batch_has_room(batch, test->runs[i].script))
                leave_out_for_size(batch, test);
    if (!batch_execute(batch, folder, error))
        return false;
    for (struct test *test = batch->tests; test < end; test++)
        judge_test(batch, test);
    return true;
}

/* A board's flash is small, so the batch is halved until each part fits. */
static bool run_on_board(struct batch *batch, GError **error)
{
    unsigned guess = batch->n_tests * batch->bench->n_toolchains * USUAL_CODE_SIZE;
    struct batch first = *batch, second = *batch;
    g_autoptr(GError) problem = NULL;

    if (batch->n_tests <= 1 || guess <= platform_plan_room(&batch->bench->platform)) {
        if (run_as_one_image(batch, &problem))
            return true;
        if (!g_error_matches(problem, ABIDE_ERROR, ERROR_NO_ROOM)) {
            g_propagate_error(error, g_steal_pointer(&problem));
            return false;
        }
    }
    if (batch->n_tests == 1) {
        leave_out_for_size(batch, batch->tests);
        judge_test(batch, batch->tests);
        return true;
    }
    first.n_tests /= 2;
    second.tests += first.n_tests;
    second.n_tests -= first.n_tests;
    return run_on_board(&first, error) && run_on_board(&second, error);
}

static bool run_tests(struct batch *batch, GError **error)
{
    if (batch->bench->target->tools.board)
        return run_on_board(batch, error);
    if (bench_exchange_mode(batch->bench))
        return fail(error, ERROR_INPUT,
                    "--export and --import are for bare-metal targets, and %s is not one",
                    batch->bench->target->name);
    return run_as_one_image(batch, error);
}

/* Adds a retest for each set of parties that share a layout other than the oracle's. */
static void add_retests(struct batch *again, struct test *test)
{
    const struct run *end = test->runs + test->n_runs;
    party_set left = test->damage ? 0 : test->judgement.other_layout;

    /* A library computes its layouts, but the values that it is handed have a compiler's. */
    for (unsigned i = 0; i < again->bench->n_toolchains; i++)
        if (again->bench->toolchains[i].driver->is_library_for)
            left &= ~PARTY(i);
    for (const struct run *run = test->runs; left && run < end; run++) {
        if (run->script->check != CHECK_LAYOUT || !(left & PARTY(run->callee)))
            continue;

        struct test retest = {
            .signature = test->signature, .style = test->style, .own_layout = own_layout_of(run)};

        for (const struct run *other = run; other < end && other->script == run->script; other++)
            if (left & PARTY(other->callee) && layouts_are_alike(run, other))
                retest.wanted |= PARTY(other->callee);
        left &= ~retest.wanted;
        if (retest.own_layout) {
            *ARENA_PUSH(again->arena, again->tests, again->n_tests) = retest;
            *ARENA_PUSH(again->arena, test->retests, test->n_retests) = NULL;
        }
    }
}

static void take_over(const struct batch *batch, struct test *test, const struct test *retest)
{
    struct judgement *whole = &test->judgement;
    const struct judgement *part = &retest->judgement;

    whole->judged |= part->judged;
    for (unsigned i = 0; i < part->n_faults; i++)
        *ARENA_PUSH(batch->arena, whole->faults, whole->n_faults) = part->faults[i];
    for (unsigned i = 0; i < part->rules.count; i++)
        trail_add(batch->arena, &whole->rules, part->rules.rules[i]);
    for (unsigned i = 0; i < batch->bench->n_toolchains; i++) {
        whole->called[i] |= part->called[i];
        whole->failed[i] |= part->failed[i];
        if (retest->wanted & PARTY(i)) {
            test->parties[i].skip = retest->parties[i].skip;
            test->parties[i].shown = retest->parties[i].shown;
        }
    }
}

bool batch_run(struct batch *batch, GError **error)
{
    struct batch again = *batch;

    if (!run_tests(batch, error))
        return false;
    /* Which retests there are depends on the results, so an export cannot have held them. */
    if (bench_exchange_mode(batch->bench) && !batch->is_diagnosis)
        return true;
    again.tests = NULL;
    again.n_tests = 0;
    for (struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++) {
        test->n_retests = 0;
        add_retests(&again, test);
    }
    if (again.n_tests && !run_tests(&again, error))
        return false;

    const struct test *next = again.tests;

    for (struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (unsigned i = 0; i < test->n_retests; i++)
            take_over(batch, test, test->retests[i] = next++);
    return true;
}

const struct test *test_showing(const struct test *test, const struct fault *fault)
{
    for (unsigned i = 0; fault->run && i < test->n_retests; i++)
        if (test->retests[i]->trial == fault->run->script->trial)
            return test->retests[i];
    return test;
}
