/* What must hold for any placement, whatever its ABI. */
#ifndef ABIDE_TESTS_UNIT_SOUNDNESS_H
#define ABIDE_TESTS_UNIT_SOUNDNESS_H

#include "oracle/placement.h"

/* Ends the test, with the signature, unless it holds. */
void require(bool holds, const struct call *call, const char *what);
/* No two pieces overlap, and each byte of a specified value has one place. */
void check_soundness(const struct call *call);

#endif
