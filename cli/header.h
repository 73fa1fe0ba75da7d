/* The header that a command line names. */
#ifndef ABIDE_CLI_HEADER_H
#define ABIDE_CLI_HEADER_H

#include "cli/cli.h"
#include "harness/import.h"

/* Its functions as `target` sees them. The text is read only once, so it may come from a pipe. */
bool header_read(struct arena *arena, const struct options *options, const struct target *target,
                 struct imported_header *header, GError **error);

/* An entry of a report's "skipped". */
json_t *skipped_to_json(const struct target *target, const struct imported_function *function);

#endif
