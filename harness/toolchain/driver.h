/*
 * A driver holds all that abide knows of one kind of toolchain. The rest of abide asks the driver,
 * and never tests which kind it has. drivers/table.c lists them.
 */
#ifndef ABIDE_HARNESS_TOOLCHAIN_DRIVER_H
#define ABIDE_HARNESS_TOOLCHAIN_DRIVER_H

#include "harness/toolchain/build.h"
#include "harness/toolchain/programs.h"
#include "harness/toolchain/recipe.h"

/* For a driver's `commands`: "-12" or "-12.2", or nothing. */
#define RELEASE_PATTERN "(-[0-9]+(\\.[0-9]+)*)?"

/* A question to one toolchain about one signature, and its answer so far. */
struct inquiry {
    struct toolchain *toolchain;
    struct skip skip;
    GError *error;
    bool is_in_cxx; /* samples of types are compiled as C++ */
};

struct driver {
    const char *name;
    /* What its makers call it, before its major version. If NULL, its version line must say. */
    const char *product;
    /* A regular expression for the usual names of its commands, which a saved case may have run. */
    const char *commands;

    /* Both NULL for a C compiler, which is known by its macros and not by its label. */
    bool (*claims)(const char *label);
    struct compiler *(*find)(const char *label, const struct profile *profile, unsigned timeout,
                             GError **error);

    /* Sets `argv`, `options` and `dialect`. It may hand the toolchain on to another driver. */
    bool (*open)(struct toolchain *toolchain, const struct compiler *compiler, GError **error);
    /* Sets the inquiry's `skip` if the toolchain does not accept something in the signature. */
    void (*lacks)(struct inquiry *inquiry, const struct signature *signature);
    /* Adds the steps that build the recipe's files. */
    void (*recipe)(struct recipe *recipe, const struct toolchain *toolchain);
    /* build_by_recipe(), or a function around it. */
    bool (*build)(struct toolchain *toolchain, const struct scratch *folder,
                  const struct unit_order *order, struct build *build, GError **error);
    /* Adds the files that make up the toolchain, and sets the note on them. */
    bool (*programs)(const struct toolchain *toolchain, bool with_cxx, struct programs *programs,
                     GError **error);

    bool stops_at_front_end; /* given FRONT_END_FLAG */

    /* For reproducers. */
    bool prints_assembly; /* given `-S FILE -o -`; an unknown compiler may take "-" for a file */
    const char *built_command; /* an example of where its own build tree has it, or NULL */
    /*
     * run.sh lets CC_UNDER_TEST replace a C compiler. A toolchain that is replaced in some other
     * way has these two: the lines that make "$@" its command, and what the README says of them.
     */
    const char *(*script)(struct arena *arena, const struct toolchain *toolchain,
                          char *const *builder);
    const char *usage;

    /* Only for a library, which --cc names by `name`: where it can be tested, and what brings it.
     */
    bool (*is_library_for)(const struct target *target);
    const char *package;
};

#endif
