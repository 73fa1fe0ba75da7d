/* A finding as a bug report that stands by itself. */
#ifndef ABIDE_FINDINGS_REPRODUCER_REPRODUCER_H
#define ABIDE_FINDINGS_REPRODUCER_REPRODUCER_H

#include "findings/triage/examination.h"

/*
 * Writes the sources, run.sh, a minimal file, report.txt and README.md into an existing folder, and
 * checks that the script and that file show the fault. Sets the finding's `script`, `minimal`,
 * `program` and `no_minimal`. A brief one gets only the script checked, and no minimal file. If
 * `script` is SCRIPT_NOT_TRIED already, no process is started.
 */
bool reproducer_write(const struct examination *examination, struct finding *finding,
                      const char *folder, bool is_brief, GError **error);

#endif
