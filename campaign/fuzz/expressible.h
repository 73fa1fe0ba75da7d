/*
 * C can express every signature but another language's own spellings. Other languages can express
 * only some. A run draws what at least one of its toolchains can.
 */
#ifndef ABIDE_CAMPAIGN_FUZZ_EXPRESSIBLE_H
#define ABIDE_CAMPAIGN_FUZZ_EXPRESSIBLE_H

#include "harness/bench.h"

/* Of the features that were asked for, those to draw. Without a bench, it is for C compilers. */
trait_set features_drawn(const struct bench *bench, trait_set asked);

/*
 * A feature may hold more than a language has, and a compiler less than its language. Returns the
 * signature without what all the toolchains lack, unless one takes C. NULL on failure.
 */
const struct signature *signature_expressible(struct arena *arena, struct bench *bench,
                                              const struct signature *signature, GError **error);

#endif
