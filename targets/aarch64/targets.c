#include "targets/aarch64/aapcs64.h"
#include "targets/common/attributes.h"
#include "targets/swift/swift.h"

#define R AAPCS64_RULE

static const struct silence layout_silences[] = {COMMON_LAYOUT_SILENCES, AAPCS64_ODD_VECTORS, {0}};

/* clang-format off */
#define LP64(is_big_endian) {                                                       \
    .big_endian = (is_big_endian),                                                  \
    .scalars = {AARCH64_SCALARS(8, 16), DECIMAL_SCALARS(16)},                       \
    .scalable = {(is_big_endian) ? 0 : HAS(SVE) | HAS(SVE_FIXED), R(SCALABLE)},     \
    .long_double = FLOAT_QUAD,                                                      \
    .unnamed_bitfields_align = true,                                                \
    .bitint_chunk = {16, 16},                                                       \
    .max_vector_align = 16,                                                         \
    .classes = &itanium_classes,                                                    \
    .rules = {R(SCALARS), R(ENUM), R(RECORD), R(BITFIELD), R(VECTOR), R(BITINT)},   \
    .silences = layout_silences,                                                    \
}
/* clang-format on */

static const struct data_model lp64 = LP64(false), lp64_big_endian = LP64(true);

/* clang-format off */
static const struct standard_types standard_types = {
    .definitions = {[STANDARD_WCHAR] = {.rule = R(WCHAR_T), .size = 4, .align = 4},
                    [STANDARD_SIZE] = {.rule = R(SIZE_T), .size = 8, .align = 8},
                    [STANDARD_VA_LIST] = {.rule = R(VA_LIST), .size = 32, .align = 8}},
    .va_list_contents = {
        .rule = R(VA_START),
        .stack = {"__stack", 0, 8},
        .areas = {{EIGHT_REGISTERS(X0), SCALAR_LONG,
                   {"__gr_top", 8, 8}, -64, {"__gr_offs", 24, 4}, -64, 8},
                  {EIGHT_REGISTERS(V0), SCALAR_DOUBLE,
                   {"__vr_top", 16, 8}, -128, {"__vr_offs", 28, 4}, -128, 16}}},
};
/* clang-format on */

static const struct convention aapcs64_convention = {
    .classify = aapcs64_classify,
    .variant = &(const struct aapcs64_departures){0},
    .silences = (const struct silence[]){AAPCS64_SILENCES, {0}},
    .stack_align = 16,
    .saved = aarch64_x18_and_saved + 1,
    .n_saved = AARCH64_SAVED_COUNT,
    .rules = {.stack = AAPCS64_RULE(STACK), .saved = AAPCS64_RULE(SAVED)},
};

static const struct rule thread_pointer_rule = {
    .id = "sysvabi64/thread-pointer",
    .document =
        &(const struct document){
            "System V ABI for the Arm 64-bit Architecture (AArch64)",
            "2025Q4, commit fc99c45 of 2026-06-30",
            "https://github.com/ARM-software/abi-aa/blob/main/sysvabi64/sysvabi64.rst"},
    .section = "Thread Local Storage",
    .text = "TPIDR_EL0 always holds the thread pointer: it is the same at each call and return",
};

static const struct state_model state = {
    .kept = (const struct kept_register[]){AAPCS64_KEEPS_FPCR,
                                           RESERVED(TPIDR, 0, &thread_pointer_rule),
                                           {0}},
    .rules = {.below = R(BELOW), .owned = R(OWNED)},
};

static const char *const untested[] = {AAPCS64_UNTESTED, "Vector lengths over 512 bits", NULL};
static const char *const untested_big_endian[] = {AAPCS64_UNTESTED, AAPCS64_UNTESTED_EXTRAS, NULL};

const struct target aarch64_aapcs64 = {
    .name = "aarch64-aapcs64",
    .aliases = "aarch64-linux-gnu aarch64-unknown-linux-gnu aarch64",
    .summary = "AArch64, AAPCS64",
    .model = &lp64,
    .standard_types = &standard_types,
    .machine = &aarch64_machine,
    .mechanisms = all_mechanisms,
    .state = &state,
    .untested = untested,
    .conventions = CONVENTIONS(&aapcs64_convention, &aarch64_swift_conventions[0],
                               &aarch64_swift_conventions[1], &aarch64_attribute_conventions[0],
                               &aarch64_attribute_conventions[1], &aarch64_attribute_conventions[2],
                               &aarch64_attribute_conventions[3]),
    .rule_sets =
        RULE_SETS({aapcs64_rules, AAPCS64_RULE_COUNT, AAPCS64_STANDARD | AAPCS64_EXTRAS},
                  {&thread_pointer_rule, 1, 0}, {swift_rules, SWIFT_RULE_COUNT, SWIFT_LISTED},
                  {&aarch64_vector_pcs_rule, 1, 0},
                  {attribute_rules, ATTRIBUTE_RULE_COUNT, ATTRIBUTES_ELSEWHERE}),
    .options = (const struct abi_option[]){{.name = "soft float", .flag = "-mabi=aapcs-soft"}, {0}},
    .tools.triple = "aarch64-linux-gnu",
    .tools.gcc = "aarch64-linux-gnu-gcc",
    .tools.explorer_gcc = {"{c}arm64g{release}0", NULL, 11},
    .tools.gcc_package = "gcc-aarch64-linux-gnu",
    .tools.essential = true,
    .tools.libc_package = "libc6-dev-arm64-cross",
    .tools.qemu = "qemu-aarch64",
    .tools.qemu_cpu = "max",
    .tools.processors = aarch64_processors,
    .tools.vector_length = {",sve-default-vector-length=", 8},
    .tools.variants = aarch64_variants,
    .tools.native_host = "aarch64",
    .tools.condition = "defined __AARCH64EL__ && !defined _WIN32 && !defined __APPLE__",
};

const struct target aarch64_be_aapcs64 = {
    .name = "aarch64_be-aapcs64",
    .aliases = "aarch64_be-linux-gnu aarch64_be-unknown-linux-gnu aarch64_be",
    .summary = "Big-endian AArch64, AAPCS64",
    .model = &lp64_big_endian,
    .standard_types = &standard_types,
    .machine = &aarch64_be_machine,
    .mechanisms = all_mechanisms,
    .state = &state,
    .untested = untested_big_endian,
    .conventions = CONVENTIONS(&aapcs64_convention),
    .rule_sets = RULE_SETS({aapcs64_rules, AAPCS64_RULE_COUNT, AAPCS64_STANDARD},
                           {&thread_pointer_rule, 1, 0}),
    .tools.triple = "aarch64_be-linux-gnu",
    .tools.gcc = "aarch64-linux-gnu-gcc",
    .tools.explorer_gcc = {"{c}arm64g{release}0", NULL, 11},
    .tools.gcc_flags = "-mbig-endian",
    .tools.gcc_package = "gcc-aarch64-linux-gnu",
    .tools.qemu = "qemu-aarch64_be",
    .tools.qemu_cpu = "max",
    .tools.processors = aarch64_processors,
    .tools.variants = aarch64_variants,
    .tools.condition = "defined __AARCH64EB__",
};
