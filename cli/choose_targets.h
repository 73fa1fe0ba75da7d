/* Targets for the commands that need no compiler. */
#ifndef ABIDE_CLI_CHOOSE_TARGETS_H
#define ABIDE_CLI_CHOOSE_TARGETS_H

#include "cli/cli.h"

/* Appends each target that --target names, once, or else the one native to this machine. */
bool choose_targets(const struct options *options, GPtrArray *targets, GError **error);

#endif
