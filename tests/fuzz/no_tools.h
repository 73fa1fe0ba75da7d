/* The linker's --wrap puts these in the place of all that would start a program for a batch. */
#ifndef ABIDE_TESTS_FUZZ_NO_TOOLS_H
#define ABIDE_TESTS_FUZZ_NO_TOOLS_H

#include "harness/batch.h"

/* Whatever is compiled builds. The fuzz target plays the guest, for the runs yet to be made. */
void play_guest(const struct batch *batch, struct finished *finished);

#endif
