#include "harness/trace.h"

#include "model/ir.h"

static struct tracer *start_tracer(const struct batch *batch, struct test *test,
                                   const struct signature *signature)
{
    const struct bench *bench = batch->bench;

    /* A trace learns where arguments go from the callee. */
    for (unsigned i = 0; signature->variadic && i < bench->n_toolchains; i++)
        if (test->calls[i] && test->parties[i].source->dialect->lacked_variadic_callee)
            test->calls[i] = NULL;

    struct tracer *tracer =
        tracer_new(test->trial, classify(batch->arena, bench->target, 0, signature, NULL),
                   test->calls, bench->n_toolchains);

    test->runs = tracer_first_pass(tracer, &test->n_runs);
    return tracer;
}

static bool trace_in_one_image(struct bench *bench, struct arena *arena, struct tracing *items,
                               unsigned count, GError **error)
{
    struct batch batch = {.bench = bench,
                          .arena = arena,
                          .tests = ARENA_NEW(arena, struct test, count),
                          .n_tests = count,
                          .is_diagnosis = true};
    struct tracer **tracers = ARENA_NEW(arena, struct tracer *, count);
    g_autoptr(Scratch) folder = scratch_new(error);

    for (unsigned i = 0; i < count; i++)
        batch.tests[i] = (struct test){.signature = ir_without_returned(arena, items[i].signature),
                                       .style = STYLE_COPY,
                                       .wanted = items[i].wanted};
    if (!folder || !batch_build(&batch, folder, error))
        return false;
    for (unsigned i = 0; i < count; i++)
        tracers[i] = start_tracer(&batch, &batch.tests[i], items[i].signature);
    if (!batch_execute(&batch, folder, error))
        return false;
    for (unsigned i = 0; i < count; i++)
        batch.tests[i].runs = tracer_second_pass(tracers[i], &batch.tests[i].n_runs);
    if (!batch_execute(&batch, folder, error))
        return false;
    for (unsigned i = 0; i < count; i++)
        items[i].traces = tracer_finish(tracers[i]);
    return true;
}

bool trace_signatures(struct bench *bench, struct arena *arena, struct tracing *items,
                      unsigned count, GError **error)
{
    /* A board's flash may hold no more than one. */
    unsigned together = bench->target->tools.board ? 1 : count;

    /* Without a probe, no register can be set or read. */
    for (unsigned i = 0; !bench->target->machine->probe && i < count; i++)
        items[i].traces = ARENA_NEW(arena, struct trace, bench->n_toolchains);
    for (unsigned first = 0; bench->target->machine->probe && first < count; first += together)
        if (!trace_in_one_image(bench, arena, items + first, together, error))
            return false;
    return true;
}

struct trace *trace_signature(struct bench *bench, struct arena *arena,
                              const struct signature *signature, party_set wanted, GError **error)
{
    struct tracing one = {.signature = signature, .wanted = wanted};

    return trace_signatures(bench, arena, &one, 1, error) ? one.traces : NULL;
}
