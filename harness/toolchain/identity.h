/* What a compiler is and what it builds for, read from an object that it compiles. */
#ifndef ABIDE_HARNESS_TOOLCHAIN_IDENTITY_H
#define ABIDE_HARNESS_TOOLCHAIN_IDENTITY_H

#include "harness/object/object.h"
#include "oracle/target.h"

enum family { FAMILY_OTHER, FAMILY_GCC, FAMILY_CLANG };

/* An extended regular expression for a flag by which the user names a processor. */
#define NAMES_PROCESSOR "^-m(arch|cpu)="

struct identity {
    enum family family;
    struct object_kind kind;
    const char *marks; /* interned: a word for each of the targets' conditions that holds */
    bool has_small_enums;
    bool names_processor;
    /* If the compiler leaves code generation to its link step: the flags that run that step too. */
    const char *link_flags;
};

bool flags_name_processor(char *const *flags);

/* Cached under `stamp`, unless that is NULL. The error is ERROR_INPUT if the compiler refuses or
 * writes no object code, and ERROR_MACHINE if it hangs or the machine fails. */
bool identify(char *const *argv, const char *stamp, unsigned timeout, struct identity *identity,
              GError **error);

/* For a compiler that is known by its flags. `target` may be NULL. */
struct identity identity_for(const struct target *target);

bool identity_meets(const struct identity *identity, const struct target *target);
/* The same, where it needs no flag to choose a processor. */
bool identity_is_set_for(const struct identity *identity, const struct target *target);
/* The target that it fits best, or NULL. The size of its enums decides between some. */
const struct target *identity_target(const struct identity *identity);
/* The other target that it builds for, if it does not build for this one. Otherwise NULL. */
const struct target *identity_contradicts(const struct identity *identity,
                                          const struct target *target);
/* A bit for each of the target's options that is in force. */
unsigned identity_options(const struct identity *identity, char *const *flags,
                          const struct target *target);
/* The same for the target's `processors`, and for the `variants` that it or these flags choose. */
unsigned identity_processors(const struct identity *identity, char *const *flags,
                             const struct target *target);
unsigned identity_variants(const struct identity *identity, char *const *flags,
                           const struct target *target);
/* Whether its objects are for the target's processor, under whatever ABI. */
bool identity_has_machine(const struct identity *identity, const struct target *target);
/* Fails, naming the ABI, if it has chosen a variant of the target that abide cannot judge. */
bool identity_check_abi(const struct identity *identity, char *const *flags,
                        const struct target *target, GError **error);
/* Whether it took a file that ends in .c for C++, as g++ and clang++ do. */
bool identity_is_cxx(const struct identity *identity);

#endif
