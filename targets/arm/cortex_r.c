/*
 * Bare-metal code for the Cortex-R and Cortex-A processors. It differs from that for Linux in its
 * smallest enums and its free choice of wchar_t, so QEMU's user mode runs it.
 */
#include "targets/arm/aapcs32.h"

static const struct processor processors[] = {
    {"__ARM_ARCH_PROFILE == 'R' && __ARM_ARCH == 7", .properties = "cortex-r5f"},
    {0},
};

static const char *const untested[] = {AAPCS32_UNTESTED, UNTESTED_STACK, NULL};

#define SOFT "-mcpu=cortex-r5 -mfloat-abi=soft"
#define HARD "-mcpu=cortex-r5 -mfloat-abi=hard -mfpu=vfpv3-d16"

/* clang-format off */
#define CORTEX_R(its_convention, variant, its_triple, flags, its_condition)                     \
    .caveat = "the code ran in QEMU's user mode, not on a board",                               \
    .standard_types = &arm_bare_metal_types,                                                    \
    .mechanisms = all_mechanisms,                                                               \
    .state = &arm_state,                                                                        \
    .untested = untested,                                                                       \
    .conventions = CONVENTIONS(&(its_convention)),                                              \
    .rule_sets = RULE_SETS({aapcs32_rules, AAPCS32_RULE_COUNT, (variant) | AAPCS32_NOT_M}),     \
    .options = arm_options,                                                                     \
    .tools.triple = (its_triple),                                                               \
    .tools.clang_flags = (flags),                                                               \
    .tools.gcc = "arm-none-eabi-gcc",                                                           \
    .tools.gcc_type_flags = "-mfp16-format=ieee",                                               \
    .tools.gcc_package = "gcc-arm-none-eabi",                                                   \
    .tools.qemu_cpu = "",                                                                       \
    .tools.processors = processors,                                                             \
    .tools.variants = arm_variants,                                                             \
    .tools.default_flags = "-fshort-enums",                                                     \
    .tools.only_by_name = true,                                                                 \
    .tools.condition = "!defined __linux__ && __ARM_ARCH_PROFILE != 'M' && " its_condition
/* clang-format on */

const struct target arm_eabi = {
    .name = "arm-eabi",
    .aliases = "armv7r-none-eabi cortex-r5",
    .summary = "Bare-metal Cortex-R and Cortex-A, base AAPCS, smallest enums",
    .model = &arm_short_enums,
    .machine = &arm_machine,
    CORTEX_R(aapcs32_base_convention, AAPCS32_BASE, "armv7r-none-eabi", SOFT,
             "defined __ARMEL__ && !defined __ARM_PCS_VFP"),
    .tools.gcc_flags = SOFT,
    .tools.qemu = "qemu-arm",
};

const struct target arm_eabihf = {
    .name = "arm-eabihf",
    .aliases = "armv7r-none-eabihf cortex-r5f",
    .summary = "Bare-metal Cortex-R and Cortex-A, AAPCS with VFP registers, smallest enums",
    .model = &arm_short_enums,
    .machine = &arm_machine,
    CORTEX_R(aapcs32_vfp_convention, AAPCS32_VFP, "armv7r-none-eabihf", HARD,
             "defined __ARMEL__ && defined __ARM_PCS_VFP"),
    .tools.gcc_flags = HARD,
    .tools.qemu = "qemu-arm",
};

const struct target armeb_eabihf = {
    .name = "armeb-eabihf",
    .aliases = "armebv7r-none-eabihf",
    .summary = "Bare-metal big-endian Cortex-R, AAPCS with VFP registers, smallest enums",
    .model = &armeb_short_enums,
    .machine = &armeb_machine,
    CORTEX_R(aapcs32_vfp_convention, AAPCS32_VFP, "armebv7r-none-eabihf", HARD,
             "defined __ARMEB__ && defined __ARM_PCS_VFP"),
    .tools.gcc_flags = HARD " -mbig-endian",
    .tools.qemu = "qemu-armeb",
};
