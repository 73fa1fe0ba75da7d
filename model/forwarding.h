/*
 * A signature with a tail call stands for two functions: a forwarder, and the one that it calls.
 * The first lacks the parameters that are marked as added. The second lacks the dropped ones, and
 * has each of the moved ones in the place of the one before it.
 */
#ifndef ABIDE_MODEL_FORWARDING_H
#define ABIDE_MODEL_FORWARDING_H

#include "model/signature.h"

struct view {
    const struct signature *signature;
    const int *values; /* for each of its values, the number in the whole signature */
};

/* What the caller calls. Any signature has one. */
struct view view_called(struct arena *arena, const struct signature *signature);
/* The same, without the parameters that the callee does not know of. */
struct view view_defined(struct arena *arena, const struct signature *signature);
/* What the callee calls in turn: without a tail call, a function that only returns the result. */
struct view view_onward(struct arena *arena, const struct signature *signature);

const char *tail_call_problem(const struct signature *signature);

#endif
