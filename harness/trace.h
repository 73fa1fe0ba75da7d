/*
 * Where a compiler really puts a call's values. Its callee is handed bytes that encode their own
 * location, and so is its caller as the result; what arrives says where each of them reads.
 */
#ifndef ABIDE_HARNESS_TRACE_H
#define ABIDE_HARNESS_TRACE_H

#include "harness/batch.h"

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

/* One for each toolchain of the bench. */
struct trace *trace_signature(struct bench *bench, struct arena *arena,
                              const struct signature *signature, party_set wanted, GError **error);

/* Location names for one leaf, or for the whole value if `leaf` is NULL. Ends in NULL. */
const char **trace_locations(const struct trace *trace, unsigned value, const struct leaf *leaf);

/* The register that holds most of `size` bytes from a position, or the stack offset. */
struct location position_location(const struct target *target, unsigned position, unsigned size);

#endif
