#ifndef ABIDE_TARGETS_REGISTRY_H
#define ABIDE_TARGETS_REGISTRY_H

#include "oracle/target.h"

/* Ends in NULL. */
extern const struct target *const all_targets[];

/* By name or alias, in any letter case. The error lists the names. */
const struct target *target_find(const char *name, GError **error);

#endif
