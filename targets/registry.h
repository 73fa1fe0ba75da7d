#ifndef ABIDE_TARGETS_REGISTRY_H
#define ABIDE_TARGETS_REGISTRY_H

#include "oracle/target.h"

/* Ends in NULL. */
extern const struct target *const all_targets[];

/*
 * By name or alias, in any letter case. The triple of an architecture that has no classifier gives
 * a target too: see targets/portable/portable.h.
 */
const struct target *target_find(const char *name, GError **error);
/* The names of the few that it is most like, for a message. The caller frees the text. */
char *targets_nearest(const char *name);
/* all_targets, and then the others that have been found. The caller frees the list. */
const struct target **targets_so_far(void);

/* For another of abide's programs: the name, with any data model that the target has learnt. */
const char *target_to_text(struct arena *arena, const struct target *target);
const struct target *target_from_text(const char *text, GError **error);

#endif
