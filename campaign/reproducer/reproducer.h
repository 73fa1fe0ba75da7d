/* A finding as a bug report that stands by itself. */
#ifndef ABIDE_CAMPAIGN_REPRODUCER_REPRODUCER_H
#define ABIDE_CAMPAIGN_REPRODUCER_REPRODUCER_H

#include "campaign/triage/finding.h"

/*
 * Writes the sources, run.sh and README.md into an existing folder. Runs the script once, and sets
 * "reproduces" in `described`, which came from finding_describe(). If that is null already, the
 * script is not run.
 */
bool reproducer_write(const struct finding *finding, json_t *described, const char *folder,
                      GError **error);

#endif
