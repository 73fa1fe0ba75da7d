/* Which files make up a toolchain: its command, and what that runs and loads while it compiles. */
#ifndef ABIDE_HARNESS_TOOLCHAIN_PROGRAMS_H
#define ABIDE_HARNESS_TOOLCHAIN_PROGRAMS_H

#include "harness/toolchain/toolchain.h"

struct program {
    const char *role; /* "driver", "options", "program" or "library" */
    const char *path; /* real */
};

struct programs {
    struct arena *arena;
    struct program *items;
    unsigned count;
    bool is_traced;   /* the dynamic loader saw the toolchain at work */
    const char *note; /* how they were found, for the reader of a qualification */
};

/* Returns false if the word names no file. */
bool programs_add(struct programs *programs, const char *role, const char *word);

/* A driver's `programs` for a compiler. It compiles a file, and also a C++ one if `with_cxx`. */
bool programs_watch(const struct toolchain *toolchain, bool with_cxx, struct programs *programs,
                    GError **error);

/*
 * What the toolchain's command `argv` runs and loads when it compiles, by the names that it uses,
 * which may be links. The caller frees the list.
 */
char **programs_behind(const struct toolchain *toolchain, char *const *argv, unsigned timeout,
                       GError **error);

/*
 * The command's words and the files `behind` it, with what no trace of a C file shows: GCC's other
 * compilers, files of options, and the programs that a script names. The caller frees the list.
 */
char **programs_in_full(const struct toolchain *toolchain, char *const *behind);
/* An interned text that depends on the content of the files that the words name, and on no more. */
const char *programs_digest(char *const *words);

/* NULL if the file cannot be read. */
const char *file_sha256(struct arena *arena, const char *path);

#endif
