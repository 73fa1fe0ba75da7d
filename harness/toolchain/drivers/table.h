/* The drivers, and the choice among them. */
#ifndef ABIDE_HARNESS_TOOLCHAIN_DRIVERS_TABLE_H
#define ABIDE_HARNESS_TOOLCHAIN_DRIVERS_TABLE_H

#include "harness/toolchain/driver.h"

extern const struct driver gcc_driver, clang_driver, other_c_driver, libffi_driver, rustc_driver,
    zig_driver;

/* Ends in NULL. */
extern const struct driver *const all_drivers[];

/* What a --cc value names, with its driver. */
struct compiler *compiler_new(const char *label, unsigned timeout, GError **error);
/* `profile` may be NULL, and must outlast every toolchain that is made of the compiler. */
struct compiler *compiler_with_profile(const char *label, const struct profile *profile,
                                       unsigned timeout, GError **error);

#endif
