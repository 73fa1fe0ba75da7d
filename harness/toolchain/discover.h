/* Finds the programs that are installed. The caller frees each text that it is given. */
#ifndef ABIDE_HARNESS_TOOLCHAIN_DISCOVER_H
#define ABIDE_HARNESS_TOOLCHAIN_DISCOVER_H

#include "oracle/target.h"

enum tool_role {
    TOOL_BUILDER, /* the newest clang, which is also tested by default */
    TOOL_LINKER,
    TOOL_RUNNER,
    TOOL_GCC, /* only needed as a default toolchain */
    TOOL_ROLE_COUNT
};

/* Its texts are static. */
struct tool {
    const char *name; /* to look up in PATH; NULL if the target needs none in this role */
    const char *package;
    const char *purpose;
    bool found;
};

struct tool tool_find(const struct target *target, enum tool_role role);
/* As tool_find, but a missing tool is an error that names the package. */
bool tool_require(const struct target *target, enum tool_role role, const char **name,
                  GError **error);

/* Whether it is the target of this host's own programs. */
bool target_is_host(const struct target *target);
/* The first that is, or NULL. */
const struct target *host_target(void);

/* The --cc values that stand in when there are none, as far as they are installed. */
char **default_compilers(const struct target *target);

bool program_is_installed(const char *name);
/* The first line that the command prints with these further words; NULL if it fails. */
char *program_answer(char *const *command, char *const *question);
/* By a relative entry of PATH, such as ".". A received folder can bring a clang-50 of its own. */
bool program_is_found_from_here(const char *name);
/* Where a command's word leads, through PATH and links; NULL if it names no file. */
char *program_real_path(const char *word);
/* A text that changes when one of the files that the words name is replaced. */
char *program_stamp(char *const *command);
/* Whether the word names a compiler's or linker's own binary, rather than something in front. */
bool program_is_direct(const char *word);
/*
 * The first line that it prints of itself, given `arguments` or, if they are NULL, the usual ones.
 * `stamp` is that of the files in which its version may lie. Fails only if it cannot be started, is
 * stopped, or is failed by the machine.
 */
char *program_version_with(char *const *command, char *const *arguments, const char *stamp,
                           GError **error);
/* The same for a program that stands alone; NULL on failure. */
char *program_version(const char *name);

#endif
