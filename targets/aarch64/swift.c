#include "targets/swift/swift.h"

#include "targets/aarch64/aapcs64.h"

static const struct swift_registers registers = {
    .are_listed = true,
    .context = X0 + 20,
    .error = X0 + 21,
    .async_context = X0 + 22,
    .struct_return = X0 + 8,
    .integer_results = {X0, X0 + 1, X0 + 2, X0 + 3},
    .float_results = {V0, V0 + 1, V0 + 2, V0 + 3},
    .vector_size = 16,
};

/* The two context registers come last. */
static const int saved[] = {X0 + 19, X0 + 21, X0 + 23, X0 + 24, X0 + 25, X0 + 26, X0 + 27,
                            X0 + 28, X0 + 29, D8,      D8 + 1,  D8 + 2,  D8 + 3,  D8 + 4,
                            D8 + 5,  D8 + 6,  D8 + 7,  X0 + 20, X0 + 22};

const struct convention aarch64_swift_conventions[] = SWIFT_CONVENTIONS(registers, 16, saved, 2);
