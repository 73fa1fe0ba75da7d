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

enum product { PRODUCT_OBJECT, PRODUCT_ASSEMBLY, PRODUCT_IR, PRODUCT_COUNT };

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

    const char *front_end_flag; /* has it stop after its front end; or NULL */
    const char
        *helper_library_flag; /* has it print the path of its libgcc.a or the like; or NULL */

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

    /* Only for the compiler of a language other than C. It reads no header. */
    const struct dialect *dialect;
    const struct language_compiler *language; /* see drivers/language.h */
    const char *trivial_source;               /* which it builds for any target */
    const char *environment;                  /* "NAME=value", or NULL */
    const char *usual_command;                /* with that, as a reader would type it */
    const char *guest_flags;                  /* its own GUEST_FLAGS */
    /* What follows `argv`, with {source} and {output} to fill in. The last word has the output. */
    const char *products[PRODUCT_COUNT];
    const char *support_flags; /* come before those, for a source that the dialect has enclosed */
    /* Regular expressions: for a flag and the word after it, if they choose how to optimise; and
     * for the flags that a saved case may have run. */
    const char *level_flag, *harmless_flags;

    /* Only for a library, which --cc names by `name`: where it can be tested, and what brings it.
     */
    bool (*is_library_for)(const struct target *target);
    const char *package;
};

/* What follows a toolchain's `argv` to make the product of a file. The caller frees the list. */
char **driver_words(const struct driver *driver, char *const *argv, enum product product,
                    const char *source, const char *output);
/* For a language other than C, the same without the `support_flags`. */
char **product_words(const struct driver *driver, enum product product, const char *source,
                     const char *output);
/* Has a toolchain of such a language build its trivial source. Fails as compile_file() does. */
bool compile_trivial(const struct toolchain *toolchain, char *const *argv,
                     struct compilation *compilation, GError **error);

#endif
