/*
 * Finds where a compiler really puts a call's values, whatever the ABI says. Its callee is handed
 * bytes that encode their own location, and so is its caller as the result. What each of them
 * stores then says where it read.
 *
 * Every byte of the registers and of the stack has a 13-bit position. The first pass puts a valid
 * pointer wherever one could be, to learn which values the callee takes by address. The second has
 * one run for each bit of a position, in which every byte holds 0x40 plus that bit of its own
 * position, and a last run in which all hold 0x40.
 *
 * Take `void f(int p0)`, and a callee that reads p0 from the register at position 40, or 101000 in
 * binary. The first byte that it stores differs from the last run's in runs 3 and 5 alone. That
 * spells 40, and position_location() names the register.
 */
#ifndef ABIDE_ORACLE_TRACE_H
#define ABIDE_ORACLE_TRACE_H

#include "oracle/judge.h"

/* A position is an offset into the register block, or STACK_POSITION plus one into the stack. */
enum { NO_POSITION = 0, STACK_POSITION = PROBE_BLOCK_LIMIT };

struct traced_value {
    unsigned pointer;    /* the position of a pointer to the value, if it is in memory */
    unsigned *positions; /* otherwise that of each byte */
};

struct trace {
    const struct trial *trial;
    struct traced_value *values; /* NULL if the toolchain could not be traced */
};

/*
 * The trial must have the copy style. Parties without a placement in `calls` are left out. Each of
 * the passes returns runs, which must have their records before the next step.
 */
struct tracer *tracer_new(const struct trial *trial, const struct call *expected,
                          const struct call *const *calls, unsigned n_parties);
struct run *tracer_first_pass(struct tracer *tracer, unsigned *n_runs);
struct run *tracer_second_pass(struct tracer *tracer, unsigned *n_runs);
/* One for each party. */
struct trace *tracer_finish(struct tracer *tracer);

/* Location names for one leaf, or for the whole value if `leaf` is NULL. Ends in NULL. */
const char **trace_locations(const struct trace *trace, unsigned value, const struct leaf *leaf);

/* The register that holds most of `size` bytes from a position, or the stack offset. */
struct location position_location(const struct target *target, unsigned position, unsigned size);

#endif
