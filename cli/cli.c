#include "cli/cli.h"

#include <stdio.h>

#define COMMAND(name) extern const struct cli_command name##_command;
#include "cli/commands.def"
#undef COMMAND

const struct cli_command *const cli_commands[] = {
#define COMMAND(name) &name##_command,
#include "cli/commands.def"
#undef COMMAND
    NULL,
};

const char *const rendering_names[RENDER_COUNT] = {"text", "html", "junit", "markdown"};

void print_json(json_t *json)
{
    json_dumpf(json, stdout, JSON_INDENT(2));
    putchar('\n');
}
