/* Asks a C compiler whether it accepts a few lines of source, and remembers the answer. */
#ifndef ABIDE_HARNESS_TOOLCHAIN_DRIVERS_SAMPLES_H
#define ABIDE_HARNESS_TOOLCHAIN_DRIVERS_SAMPLES_H

#include "harness/toolchain/drivers/c_compiler.h"
#include "model/forms.h"

#define CXX_SAMPLE "probe.cpp"

/* Types that many compilers lack. Every GCC and Clang has the other traits, so one that refuses
 * such a type is broken, and does not lack it. */
#define OFTEN_LACKED                                                                            \
    (HAS(BITINT_HUGE) | HAS(BITINT_WIDE) | HAS(BITINT) | HAS(BF16) | HAS(FP16) | HAS(FLOAT16) | \
     HAS(FLOAT128) | HAS(INT128) | UNCOMMON_TYPES)

/* Compiles it once for each toolchain. `file` tells the language, and `flags` may be NULL. */
enum build_outcome sample_try_file(struct inquiry *inquiry, const char *file, const char *flags,
                                   const char *source);
/* The same, in the inquiry's language. */
enum build_outcome sample_try(struct inquiry *inquiry, const char *source);

/* The sample defines T. This passes and returns a struct that holds T, and T itself if `alone`. */
void sample_append_uses(GString *source, const char *sample, bool alone, unsigned n);
/* Some types are for storage only: they may be members, but neither parameters nor results. */
bool sample_accepts_type(struct inquiry *inquiry, const char *sample, bool alone);
/* Tries a sample that defines T as this very type, and goes on with `use`. */
bool sample_accepts_exactly(struct inquiry *inquiry, const struct type *type, const char *use);

#endif
