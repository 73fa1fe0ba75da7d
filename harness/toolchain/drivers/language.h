/*
 * What the drivers of other languages than C share. Such a compiler is known by the name of its
 * command, builds for any of its targets, and gets every signature in its one dialect.
 */
#ifndef ABIDE_HARNESS_TOOLCHAIN_DRIVERS_LANGUAGE_H
#define ABIDE_HARNESS_TOOLCHAIN_DRIVERS_LANGUAGE_H

#include "harness/toolchain/drivers/table.h"

/* How the compiler names one of abide's targets. */
struct language_target {
    const char *name, *triple;
    const char *flags; /* or NULL */
    trait_set lacks;   /* types for which this triple follows another ABI */
};

struct language_compiler {
    const char *subcommand;                /* follows the command, or NULL */
    const char *version_argument;          /* has it print its version */
    const char *known_versions;            /* those that abide has been tried with */
    const char *target_flag;               /* followed by the triple */
    const struct language_target *targets; /* ends in an empty one */
    const char *fixed_flags;               /* without which it makes no object to link */
    const char *elf_flags;                 /* guest flags for that format alone, or NULL */
    const char *message_flags;             /* these change no code; or NULL */
    /* Has it list the processor's features, each of which the pattern's first group matches. */
    const char *feature_flags, *feature_pattern;
};

/* Whether a word of the label's command is a file of such a name, and the next is not `unless`. */
bool label_runs(const char *label, const char *name_pattern, const char *unless_pattern);

/* A driver's `find`, `open` and `lacks`. */
struct compiler *language_find(const struct driver *driver, const char *label,
                               const struct profile *profile, unsigned timeout, GError **error);
bool language_open(struct toolchain *toolchain, const struct compiler *compiler, GError **error);
void language_lacks(struct inquiry *inquiry, const struct signature *signature);

/* What abide puts between the command and the user's flags: the words that choose the target, and
 * all the others. The caller frees the lists. */
char **language_target_words(const struct toolchain *toolchain);
char **language_own_words(const struct toolchain *toolchain);

/* For language_lacks(): the row of the toolchain's target, or NULL. */
const struct language_target *language_row(const struct toolchain *toolchain);
/* Builds a unit of this one signature. The caller frees the messages. */
bool language_build_sample(struct toolchain *toolchain, const struct signature *signature,
                           enum style style, struct build *build, GError **error);

#endif
