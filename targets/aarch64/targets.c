#include "targets/aarch64/aapcs64.h"

#define R(name) (&aapcs64_rules[AAPCS64_##name])

static const struct data_model lp64 = {
    .scalars = {STANDARD_SCALARS(8, 8, 8), [SCALAR_INT128] = {16, 16}, [SCALAR_UINT128] = {16, 16},
                [SCALAR_FLOAT16] = {2, 2}, [SCALAR_FP16] = {2, 2}, [SCALAR_BF16] = {2, 2},
                [SCALAR_LDOUBLE] = {16, 16}},
    .long_double = FLOAT_QUAD,
    .unnamed_bitfields_align = true,
    .bitint_chunk = {16, 16},
    .max_vector_align = 16,
    .rules = {R(SCALARS), R(ENUM), R(RECORD), R(BITFIELD), R(VECTOR), R(BITINT)},
    .silences = (const struct silence[]){COMMON_LAYOUT_SILENCES,
                                         {HAS(VECTOR_TINY), R(ODD_VECTOR)},
                                         {HAS(VECTOR_WIDE), R(ODD_VECTOR)},
                                         {0}},
};

const struct target aarch64_aapcs64 = {
    .name = "aarch64-aapcs64",
    .aliases = "aarch64-linux-gnu aarch64-unknown-linux-gnu aarch64",
    .summary = "AArch64, AAPCS64",
    .model = &lp64,
    .machine = &aarch64_machine,
    .conventions = (const struct convention *const[]){&aapcs64_convention, NULL},
    .rule_sets =
        (const struct rule_set[]){{aapcs64_rules, AAPCS64_RULE_COUNT, 0}, COMMON_RULE_SET, {0}},
    .tools =
        {
            .triple = "aarch64-linux-gnu",
            .gcc = "aarch64-linux-gnu-gcc",
            .gcc_package = "gcc-aarch64-linux-gnu",
            .essential = true,
            .libc_package = "libc6-dev-arm64-cross",
            .qemu = "qemu-aarch64",
            .native_host = "aarch64",
            .condition = "defined __AARCH64EL__ && !defined _WIN32 && !defined __APPLE__",
        },
};
