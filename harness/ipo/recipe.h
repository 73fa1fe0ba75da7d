/* The commands that build internal callees. A batch runs them, and a reproducer prints them. */
#ifndef ABIDE_HARNESS_IPO_RECIPE_H
#define ABIDE_HARNESS_IPO_RECIPE_H

#include "oracle/target.h"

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

/* After the compiler's command, these make it print the version of the lld that it would use. */
#define LLD_VERSION_FLAGS "-fuse-ld=lld -nostdlib -Wl,--version"

struct ipo_order {
    enum image_format format;
    bool is_clang;
    bool optimises;
    const char *source;
    const char *callees; /* their own source under LTO; otherwise NULL */
    const char *stem;    /* the paths of all that is written start with it */
    unsigned unit;       /* the source defines abide_unit_N */
};

struct ipo_step {
    char **words;       /* they follow the compiler's command */
    const char *output; /* the file that must be there afterwards */
    bool is_for_proof;  /* the object does not depend on it */
    bool is_unverified; /* the output is IR that needs VERIFIER_REQUEST */
};

struct ipo_recipe {
    struct ipo_step *steps;
    unsigned n_steps;
    const char *object;
    const char *before, *after; /* the IR around the passes; NULL for GCC */
};

struct ipo_recipe ipo_recipe(struct arena *arena, const struct ipo_order *order);

#endif
