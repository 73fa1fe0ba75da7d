/* Simpler relatives of a signature. Nothing here compiles anything. */
#ifndef ABIDE_GEN_SHRINK_H
#define ABIDE_GEN_SHRINK_H

#include "oracle/target.h"

/* A total order on signatures, the simpler first: negative, zero if equal, or positive. */
int signature_compare(const struct signature *a, const struct signature *b);

struct candidates {
    const struct signature **items;
    unsigned count;
};

/*
 * Signatures that are valid on the target, simpler than this one, and have no rare trait that it
 * lacks; each once, in the order in which to try them. `suspect` is the value at which the fault
 * showed, or -1; it changes the order only.
 */
struct candidates shrink_candidates(struct arena *arena, const struct target *target,
                                    const struct signature *signature, int suspect);

/*
 * The signature, valid on the target, with the trait gone from one value and as much as possible
 * of the rest kept. A trait of the whole function goes from the whole. NULL if there is no way.
 */
const struct signature *shrink_without(struct arena *arena, const struct target *target,
                                       const struct signature *signature, unsigned value,
                                       enum trait trait);

#endif
