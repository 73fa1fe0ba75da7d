/* A trial, run by simulated compilers and ready to be judged. */
#ifndef ABIDE_TESTS_UNIT_HEARING_H
#define ABIDE_TESTS_UNIT_HEARING_H

#include "tests/unit/simulator.h"

enum { MOST_PARTIES = 3 };

struct hearing {
    const struct call *calls[MOST_PARTIES];
    struct compiler compilers[MOST_PARTIES]; /* a pair's run is all the callee's doing */
    unsigned n_parties;
    enum style style;
    bool strict;

    /* Set by hear(). */
    const struct trial *trial;
    struct run *runs, *end;
};

void hear(struct hearing *hearing);
struct judgement verdict(const struct hearing *hearing);

#endif
