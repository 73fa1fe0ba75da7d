/* One run of a compiler, and what its ending means. */
#ifndef ABIDE_HARNESS_TOOLCHAIN_COMPILE_H
#define ABIDE_HARNESS_TOOLCHAIN_COMPILE_H

#include "base/process.h"
#include "base/scratch.h"

enum { DEFAULT_TIMEOUT = 120 }; /* seconds */

/* A guest has no C library and no loader, and with these flags its code asks least of either. */
#define GUEST_FLAGS_START "-ffreestanding -fno-pic -fno-common"
#define GUEST_FLAGS_WITH(more) \
    GUEST_FLAGS_START " -fno-strict-aliasing " more "-fno-stack-protector"
#define GUEST_FLAGS GUEST_FLAGS_WITH("-fno-asynchronous-unwind-tables -fno-unwind-tables ")

enum build_outcome {
    BUILT,
    /* These three blame nobody. */
    BUILD_REJECTED,
    BUILD_NO_TAIL_CALL, /* it says that the target cannot keep a musttail */
    BUILD_EXHAUSTED,    /* it met a limit of its own on memory */
    /* These are findings. */
    BUILD_CRASHED,
    BUILD_TIMED_OUT,
    BUILD_INVALID_IR,
    BUILD_INVALID_ASSEMBLY,
    BUILD_BACK_END_FAILED, /* on code that its front end accepts */
};

static inline bool build_is_finding(enum build_outcome outcome)
{
    return outcome >= BUILD_CRASHED;
}

/* Extended regular expressions. The first is for what an assembler says of its input. */
#define INVALID_ASSEMBLY_PATTERN "Assembler messages|<inline asm>:|\\.s:[0-9:]+ ([Ee]rror|Fatal)"
/* A refusal in these words is on purpose, or of abide's IR, whichever stage it comes from. */
#define DELIBERATE_PATTERN \
    "sorry, unimplemented|cannot compile this|with SSE2? disabled|\\[-Werror|\\.ll:[0-9]+"
/* Has GCC and clang stop after their front end. */
#define FRONT_END_FLAG "-fsyntax-only"

struct build {
    enum build_outcome outcome;
    char *messages; /* the caller frees it */
};

/* The name of a sample of C. It shows in the messages of a compiler that refuses it. */
#define C_SAMPLE "probe.c"

/* A compiler that takes more than this for a small file is running away, and counts as hung. */
enum { COMPILER_MEMORY = 1 << 30 };

struct compilation {
    enum build_outcome outcome;
    GBytes *object; /* NULL unless the compiler succeeded and wrote one */
    char *messages; /* valid UTF-8, with the folder's path left out */
    size_t peak_memory;
    int signal;        /* that ended the command, or 0 */
    char *description; /* the command, how it ended and what it printed, for an error */
};

typedef struct compilation Compilation;
void compilation_clear(struct compilation *compilation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Compilation, compilation_clear)

/* What compilers print when they crash. Ends in NULL. */
extern const char *const crash_phrases[];

/*
 * `argv` has {source} and {object} to fill in, or else takes `-c SOURCE -o OBJECT`.
 * `memory` is what the compiler may take for a small file. Fails on a fault of the machine, such as
 * a full disk or a compiler that was killed.
 */
bool compile_file(char *const *argv, unsigned timeout, size_t memory, const struct scratch *folder,
                  const char *source, const char *object, struct compilation *compilation,
                  GError **error);

/*
 * The same for any `words` that follow `argv` and write the file at the path `output`. If `argv`
 * has blanks, they must end in `-c SOURCE -o OBJECT`.
 */
bool compile_command(char *const *argv, char *const *words, unsigned timeout, size_t memory,
                     size_t source_size, const struct scratch *folder, const char *output,
                     struct compilation *compilation, GError **error);

/* The same for a text, which gets the name `source` in a folder of its own. */
bool compile_text(char *const *argv, unsigned timeout, const char *source, const char *text,
                  struct compilation *compilation, GError **error);

/* After a refusal, changes the outcome if the front end, which `flag` runs alone, takes the source.
 */
bool blame_back_end(char *const *argv, const char *flag, unsigned timeout, const char *source,
                    const char *text, struct compilation *compilation, GError **error);

/* Whether these are the words of a GCC whose C++ compiler is not installed. */
bool lacks_cxx_compiler(const char *messages);

/* The -std for C++: the toolchain's own, or else abide's. */
const char *cxx_standard_flag(char *const *argv);
/* clang refuses a C file under a -std for C++. If the flags have one, this -std for C must follow.
 */
const char *c_standard_after_cxx(char *const *flags);
/* What follows a toolchain's `argv` for a source file of this name. The caller frees the list. */
char **language_flags(char *const *argv, const char *source);

#endif
