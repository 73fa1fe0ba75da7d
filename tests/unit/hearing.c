#include "tests/unit/hearing.h"

void hear(struct hearing *hearing)
{
    const struct call *any = hearing->calls[!hearing->calls[0]];
    unsigned count;

    hearing->trial = trial_new(any->arena, any, hearing->style, NULL);
    hearing->runs =
        plan_runs(hearing->trial, hearing->calls, hearing->n_parties, hearing->strict, &count);
    hearing->end = hearing->runs + count;
    for (struct run *run = hearing->runs; run < hearing->end; run++)
        simulate(run, hearing->calls[run->callee], &hearing->compilers[run->callee]);
}

struct judgement verdict(const struct hearing *hearing)
{
    return judge(hearing->trial, hearing->calls, hearing->n_parties, hearing->runs,
                 (unsigned)(hearing->end - hearing->runs));
}
