/*
 * A target for an architecture that has no classifier. It is made from its GNU triple alone, and
 * its data model is learnt from the compilers. No document is consulted, so every rule is a
 * silence: layouts are compared with each other, and calls are judged in pairs.
 */
#ifndef ABIDE_TARGETS_PORTABLE_PORTABLE_H
#define ABIDE_TARGETS_PORTABLE_PORTABLE_H

#include "oracle/target.h"

/* The same record for the same well-formed triple, for as long as the program runs. */
const struct target *portable_target(const char *triple);
/* Adds those that have been made so far, in that order. */
void portable_list(GPtrArray *targets);

/*
 * A model is a JSON object of numbers, such as {"big-endian": 1, "long": 8, "long alignment": 8}.
 * The first one becomes the target's, and later ones only add the types that it lacks. A target
 * has no types until then, and may not learn while another thread uses it.
 */
bool portable_learn(const struct target *target, json_t *model, GError **error);
/* A new reference. */
json_t *portable_model(const struct target *target);
/* Whether the target has all the numbers of this model. */
bool portable_follows(const struct target *target, json_t *model);

#endif
