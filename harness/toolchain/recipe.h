/*
 * A recipe is the list of commands that turn a unit's sources into its object. It is data, so that
 * a batch can run the very commands that a reproducer prints.
 */
#ifndef ABIDE_HARNESS_TOOLCHAIN_RECIPE_H
#define ABIDE_HARNESS_TOOLCHAIN_RECIPE_H

#include "harness/toolchain/toolchain.h"

/* An extended regular expression for what LLVM says of IR that is not well formed. */
#define INVALID_IR_PATTERN \
    "Broken (module|function) found|invalid LLVM IR input|\\.ll:[0-9]+:[0-9]+: error"

/*
 * A release build of clang before 22 leaves the verifier out, and only the newer ones have a flag
 * for it. But every one verifies a module that it loads if the module claims to have debug
 * information. These lines make that claim, and change no code.
 */
#define VERIFIER_FLAG "Debug Info Version"
#define VERIFIER_REQUEST                 \
    "!llvm.module.flags = !{!9999999}\n" \
    "!9999999 = !{i32 2, !\"" VERIFIER_FLAG "\", i32 3}\n"

/* Paths. Those of all that a recipe writes start with `stem`. */
struct unit_files {
    const char *source;
    const char *callees; /* their own source under LTO; otherwise NULL */
    const char *stem;
    unsigned number;  /* the source defines abide_unit_N */
    bool is_internal; /* its callees are, and the recipe must show what was done to them */
};

struct recipe_step {
    char **words;       /* they follow the toolchain's `argv`, and the last names the output */
    const char *output; /* the file that must be there afterwards */
    bool is_for_proof;  /* the object does not depend on it */
    bool is_unverified; /* the output is IR that needs VERIFIER_REQUEST */
};

struct recipe {
    struct arena *arena;
    struct unit_files files;

    /* The driver fills in the rest. */
    const char *standard; /* NULL, or the -std for each further step that reads the source */
    struct recipe_step *steps;
    unsigned n_steps;
    const char *object;         /* one step's `output` */
    const char *before, *after; /* LLVM IR from around the passes, or NULL */
    const char *verify_flag;    /* NULL, or a flag for more checks, which only some versions take */
};

/* For a recipe of several steps. A -std for C among the toolchain's flags would stop a C++ file. */
void recipe_choose_standard(struct recipe *recipe, const struct toolchain *toolchain);
/* The stem with this ending. */
const char *recipe_path(const struct recipe *recipe, const char *ending);
/* `other_input` may be NULL. The step is valid until the next is added. */
struct recipe_step *recipe_add(struct recipe *recipe, const char *flags, const char *input,
                               const char *other_input, const char *output);
/* A driver's `recipe`, for any compiler: one step, from the source to STEM.o. */
void recipe_add_compile(struct recipe *recipe, const struct toolchain *toolchain);

/*
 * Runs the steps, which write to the folder, until one fails. If none does, `result` has the
 * object, fit to link with any other toolchain's. Returns false only on a fault of the machine or
 * the set-up: a full disk, a compiler that was killed, replaced or wrote no object, and so on.
 *
 * With `limits_memory`, a compiler counts as hung as soon as it takes far more memory than it
 * usually does. That ends a runaway early but may be wrong, so confirm it without the limit.
 */
bool recipe_run(const struct recipe *recipe, struct toolchain *toolchain,
                const struct scratch *folder, bool limits_memory, struct compilation *result,
                GError **error);

#endif
