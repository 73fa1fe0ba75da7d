#include "targets/aarch64/aapcs64.h"
#include "targets/swift/swift.h"

#define R AAPCS64_RULE

static const struct silence layout_silences[] = {COMMON_LAYOUT_SILENCES, AAPCS64_ODD_VECTORS, {0}};

/* clang-format off */
#define LP64(is_big_endian) {                                                       \
    .big_endian = (is_big_endian),                                                  \
    .scalars = {AARCH64_SCALARS(8, 16)},                                            \
    .long_double = FLOAT_QUAD,                                                      \
    .unnamed_bitfields_align = true,                                                \
    .bitint_chunk = {16, 16},                                                       \
    .max_vector_align = 16,                                                         \
    .rules = {R(SCALARS), R(ENUM), R(RECORD), R(BITFIELD), R(VECTOR), R(BITINT)},   \
    .silences = layout_silences,                                                    \
}
/* clang-format on */

static const struct data_model lp64 = LP64(false), lp64_big_endian = LP64(true);

static const struct convention aapcs64_convention = {
    .classify = aapcs64_classify,
    .variant = &(const struct aapcs64_departures){0},
    .silences = (const struct silence[]){AAPCS64_SILENCES, {0}},
    .stack_align = 16,
    .saved = aarch64_x18_and_saved + 1,
    .n_saved = AARCH64_SAVED_COUNT,
    .rules = {.stack = AAPCS64_RULE(STACK), .saved = AAPCS64_RULE(SAVED)},
};

const struct target aarch64_aapcs64 = {
    .name = "aarch64-aapcs64",
    .aliases = "aarch64-linux-gnu aarch64-unknown-linux-gnu aarch64",
    .summary = "AArch64, AAPCS64",
    .model = &lp64,
    .machine = &aarch64_machine,
    .mechanisms = all_mechanisms,
    .conventions =
        (const struct convention *const[]){&aapcs64_convention, &aarch64_swift_conventions[0],
                                           &aarch64_swift_conventions[1], NULL},
    .rule_sets = (const struct rule_set[]){{aapcs64_rules, AAPCS64_RULE_COUNT, AAPCS64_STANDARD},
                                           {swift_rules, SWIFT_RULE_COUNT, SWIFT_LISTED},
                                           COMMON_RULE_SET,
                                           {0}},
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

const struct target aarch64_be_aapcs64 = {
    .name = "aarch64_be-aapcs64",
    .aliases = "aarch64_be-linux-gnu aarch64_be-unknown-linux-gnu aarch64_be",
    .summary = "Big-endian AArch64, AAPCS64",
    .model = &lp64_big_endian,
    .machine = &aarch64_be_machine,
    .mechanisms = all_mechanisms,
    .conventions = (const struct convention *const[]){&aapcs64_convention, NULL},
    .rule_sets = (const struct rule_set[]){{aapcs64_rules, AAPCS64_RULE_COUNT, AAPCS64_STANDARD},
                                           COMMON_RULE_SET,
                                           {0}},
    .tools =
        {
            .triple = "aarch64_be-linux-gnu",
            .gcc = "aarch64-linux-gnu-gcc",
            .gcc_flags = "-mbig-endian",
            .gcc_package = "gcc-aarch64-linux-gnu",
            .qemu = "qemu-aarch64_be",
            .condition = "defined __AARCH64EB__",
        },
};
