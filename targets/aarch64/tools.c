/* What compilers' flags can ask for on AArch64. */
#include "model/forms.h"
#include "targets/aarch64/aapcs64.h"

/* Code for one vector length is wrong on any other. QEMU has every other extension by default. */
#define SVE(bits, bytes)                                                       \
    {"__ARM_FEATURE_SVE_BITS == " #bits, ",sve-default-vector-length=" #bytes, \
     .is_exclusive = true, .offers = HAS(SVE_FIXED), .lengths = (bits)}

const struct processor aarch64_processors[] = {
    SVE(128, 16),
    SVE(256, 32),
    SVE(512, 64),
    SVE(1024, 128),
    SVE(2048, 256),
    {"defined __ARM_FEATURE_SVE", .host_feature = "sve", .offers = HAS(SVE)},
    {0},
};

const struct abi_variant aarch64_variants[] = {
    {"the ILP32 ABI (-mabi=ilp32)", .condition = "defined __aarch64__ && defined __ILP32__"},
    {"the soft-float ABI (-mabi=aapcs-soft)", .flag = "-mabi=aapcs-soft", .unless = AAPCS64_SOFT},
    {"the floating-point registers", "!defined __ARM_FP", "-mgeneral-regs-only", HAS(FLOATING),
     AAPCS64_SOFT},
    {"the vector registers", "!defined __ARM_FP", "-mgeneral-regs-only", HAS(VECTOR), 0},
    {0},
};
