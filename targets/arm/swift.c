#include "targets/swift/swift.h"

#include "targets/arm/aapcs32.h"

/* No document lists these, so they only serve `explain` as a guess. */
static const struct swift_registers registers = {
    .context = R0 + 10,
    .error = R0 + 8,
    .async_context = AS_ARGUMENT,
    .struct_return = AS_ARGUMENT,
    .integer_results = {R0, R0 + 1, R0 + 2, R0 + 3},
    .floats_are_arguments = true,
};

/* The context register comes last. */
static const int saved[] = {R0 + 4, R0 + 5,  R0 + 6,  R0 + 7,  R0 + 8,  R0 + 9,  R0 + 11, D0 + 8,
                            D0 + 9, D0 + 10, D0 + 11, D0 + 12, D0 + 13, D0 + 14, D0 + 15, R0 + 10};

const struct convention arm_swift_conventions[] = SWIFT_CONVENTIONS(registers, 8, saved, 1);
