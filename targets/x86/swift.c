#include "targets/swift/swift.h"

#include "targets/x86/sysv64.h"

static const struct swift_registers registers = {
    .are_listed = true,
    .context = R13,
    .error = R12,
    .async_context = R14,
    .struct_return = RAX,
    .integer_results = {RAX, RDX, RCX, R8},
    .float_results = {XMM0, XMM0 + 1, XMM0 + 2, XMM0 + 3},
    .vector_size = 16,
};

/* The two context registers come last. */
static const int saved[] = {RBX, RBP, R12, R15, R13, R14};

const struct convention x86_64_swift_conventions[] = SWIFT_CONVENTIONS(registers, 16, saved, 2);
