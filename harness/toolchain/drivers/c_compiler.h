/* What the drivers of C compilers share. */
#ifndef ABIDE_HARNESS_TOOLCHAIN_DRIVERS_C_COMPILER_H
#define ABIDE_HARNESS_TOOLCHAIN_DRIVERS_C_COMPILER_H

#include "harness/toolchain/drivers/table.h"

/* Has clang check LLVM IR, as it reads it and after it has optimised it. */
#define VERIFY_IR_FLAG "-fverify-intermediate-code"
/* After clang's command, these make it print the version of the lld that it would use. */
#define LLD_VERSION_FLAGS "-fuse-ld=lld -nostdlib -Wl,--version"

#define HELPER_LIBRARY_FLAG "-print-libgcc-file-name"

/* What abide adds to a command, in this order and before the user's flags, which so prevail. Each
 * is words with spaces between them, or NULL. */
struct added_flags {
    const char *c_mode; /* makes g++ or clang++ go by a file's extension, so that C stays C */
    const char *target; /* choose the target's ABI */
    const char *guest;
    const char *types;    /* make more types available, in the versions that know them */
    const char *messages; /* these alone change no code */
};

/*
 * A processor that the user names brings its own extensions, which a flag such as -mfpu would
 * override even from an earlier place. So abide then leaves out those of its own flags that match
 * this extended regular expression.
 */
#define CHOOSES_PROCESSOR "^-m(arch=|cpu=|fpu=|thumb$|sse)"

/* These flags, but for `left_out`, which may be NULL. The caller frees the list. */
char **flags_without(const char *flags, const char *left_out);
/* The same, and without those that choose a processor. */
char **without_processor(const char *flags, const char *left_out);

struct added_flags gcc_flags(const struct target *target);
struct added_flags clang_flags(const struct target *target);

/* Sets `are_taken` to whether it compiles a trivial file with these flags. */
bool c_try_flags(struct toolchain *toolchain, const struct compiler *compiler,
                 struct added_flags flags, bool *are_taken, GError **error);
/* The rest of a driver's `open`, once it has chosen the flags. */
bool c_open(struct toolchain *toolchain, const struct compiler *compiler, struct added_flags flags,
            GError **error);

/* The first part of a driver's `lacks`: the signature's types, convention and language. */
void inquire_types(struct inquiry *inquiry, const struct signature *signature, bool may_read_ir);
/*
 * The second: what an internal callee needs. `has_lto_linker` is NULL for a compiler that does LTO
 * without a linker.
 */
void inquire_internal(struct inquiry *inquiry, const struct signature *signature,
                      bool (*has_lto_linker)(struct inquiry *inquiry));

#endif
