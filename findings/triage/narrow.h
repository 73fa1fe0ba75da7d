/*
 * Measures what a failure needs, at a small part of the cost of reducing it.
 *
 * Say that `void f(long, union U, _Complex float)` fails at U, which is packed and has a float.
 * First the union is tried by itself, and then without each of its traits. It still fails when it
 * is not packed, and passes as a struct or with an int. So `void f(union { float x; ... })` is the
 * narrowed failure, and its key says that it needs a union and a floating type.
 *
 * If a precedent has that key, one control is enough: the signature must still fail there when the
 * union is not packed.
 *
 * Many failures are narrowed side by side, so that their questions share each batch.
 */
#ifndef ABIDE_FINDINGS_TRIAGE_NARROW_H
#define ABIDE_FINDINGS_TRIAGE_NARROW_H

#include "findings/triage/precedents.h"
#include "gen/shrink/shrink.h"

struct narrower {
    struct arena *arena;
    const struct bench *bench;
    struct outcomes *outcomes;
    struct precedents *precedents;
};

struct narrowing {
    struct failure original, narrowed;
    const struct narrowing *first_of_hit; /* of the array that it lies in */
    const struct precedent *precedent;    /* that explains it, or NULL */
    trait_set needs;
    trait_set likely_needs; /* while it waits for what should be its last answer; otherwise 0 */

    /* How far it is. It may start at any stage. */
    enum { NARROW_GUESS, NARROW_ISOLATE, NARROW_STRIP, NARROW_DONE } stage;
    const struct precedent *refuted; /* the first guess, if that was wrong */
    struct candidates isolations;
    unsigned n_isolations_tried;
};

/* Goes on as far as the known outcomes allow, and leaves its next questions with those. */
void narrow(const struct narrower *narrower, struct narrowing *narrowing);

/* The signature without the rarest of `needs`, in each value that has them all. */
const struct signature *repair(const struct narrower *narrower, const struct signature *signature,
                               trait_set needs);

#endif
