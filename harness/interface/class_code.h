/*
 * abide's tests pass a class that is rebuilt from the user's declaration. That says something about
 * the real class only if the toolchain treats the two alike. So it compiles the same functions for
 * both: one takes the class, one calls a function that returns it, and one reads each bit-field.
 * The instructions must be the same.
 */
#ifndef ABIDE_HARNESS_INTERFACE_CLASS_CODE_H
#define ABIDE_HARNESS_INTERFACE_CLASS_CODE_H

#include "harness/interface/measure.h"

/* Fills in `code` for each type that has been measured, and that a signature passes by value. */
bool compare_class_code(struct arena *arena, const struct declaring *declaring,
                        const struct imported_unit *unit, struct measurement *measurements,
                        GError **error);

#endif
