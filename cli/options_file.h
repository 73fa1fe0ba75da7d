/* The campaign file of --config, as values for the options. */
#ifndef ABIDE_CLI_OPTIONS_FILE_H
#define ABIDE_CLI_OPTIONS_FILE_H

#include "cli/cli.h"

/* Checks the whole file, and sets those of its options that the command takes. */
bool options_read_file(struct arena *arena, const struct cli_command *command, const char *path,
                       struct options *options, GError **error);

#endif
