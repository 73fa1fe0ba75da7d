/* A compiler that has two extensions may still refuse them together, or one in a certain place. */
#ifndef ABIDE_HARNESS_TOOLCHAIN_DRIVERS_MIXES_H
#define ABIDE_HARNESS_TOOLCHAIN_DRIVERS_MIXES_H

#include "harness/toolchain/drivers/c_compiler.h"

/* Sets the inquiry's skip if the compiler refuses a sample of such a mix in the signature. */
void inquire_mixes(struct inquiry *inquiry, const struct signature *signature);

#endif
