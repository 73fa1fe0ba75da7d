/* Bare-metal Cortex-M. The AAPCS leaves the size of an enum to the platform, so each has two forms.
 */
#include "targets/arm/aapcs32.h"

/* An emulated clock that counts instructions ends no call because the host is busy. */
#define BOARD(its_name, machine, flash_origin, ram_origin, size)                               \
    {                                                                                          \
        .name = (its_name),                                                                    \
        .emulator_flags = "-M " machine " -display none -monitor none -serial none -nic none " \
                          "-icount shift=5 -semihosting -kernel",                              \
        .memory = {.flash = {flash_origin, size}, .ram = {ram_origin, size}},                  \
    }

/* The real micro:bit has less memory than a test needs. */
#define MICROBIT "microbit -global nrf51-soc.flash-size=4194304 -global nrf51-soc.sram-size=4194304"

static const struct board
    m0 = BOARD("BBC micro:bit with a Cortex-M0 and more memory", MICROBIT, 0, 0x20000000, 4 << 20),
    m4 = BOARD("Arm MPS2 AN386 with a Cortex-M4", "mps2-an386", 0, 0x20000000, 4 << 20),
    m7 = BOARD("Arm MPS2 AN500 with a Cortex-M7", "mps2-an500", 0, 0x20000000, 4 << 20),
    m33 = BOARD("Arm MPS2 AN505 with a Cortex-M33", "mps2-an505", 0x10000000, 0x38000000, 2 << 20),
    m55 = BOARD("Arm MPS3 AN547 with a Cortex-M55", "mps3-an547", 0, 0x20000000, 512 << 10);

/* The last row that holds chooses the board. No macro of GCC's tells Armv8.1-M from Armv8-M. */
static const struct processor processors[] = {
    {"__ARM_ARCH_ISA_THUMB > 1", .board = &m4},
    {"__ARM_FP & 8 || defined __ARM_FEATURE_DIRECTED_ROUNDING", .board = &m7},
    {"__ARM_ARCH >= 8", .board = &m33},
    {"__ARM_ARCH >= 8 && (__ARM_FP & 8 || __ARM_FEATURE_MVE || defined __ARM_ARCH_8_1M_MAIN__)",
     .flag = "-m(cpu=cortex-m(52|55|85)|arch=armv8\\.1-m).*", .board = &m55},
    {0},
};

static const char *const m0_untested[] = {AAPCS32_UNTESTED, UNTESTED_FAR_FRAME,
                                          "Loads and stores below the stack pointer", NULL};
static const char *const untested[] = {
    AAPCS32_UNTESTED, UNTESTED_FAR_FRAME,
    ("Loads from below the stack pointer; and stores there that use another register than sp, or "
     "that only a taken conditional branch reaches"),
    NULL};

#define SMALLEST "-mthumb -mcpu=cortex-m0 -mfloat-abi=soft"
#define SOFT "-mthumb -mcpu=cortex-m3 -mfloat-abi=soft"
#define HARD "-mthumb -mcpu=cortex-m4 -mfloat-abi=hard -mfpu=fpv4-sp-d16"

/* clang-format off */
#define CORTEX_M(its_convention, variant, its_triple, flags, its_condition)                     \
    .standard_types = &arm_bare_metal_types,                                                    \
    .mechanisms = all_mechanisms,                                                               \
    .conventions = CONVENTIONS(&(its_convention)),                                              \
    .rule_sets = RULE_SETS({aapcs32_rules, AAPCS32_RULE_COUNT, variant}),                       \
    .options = arm_options,                                                                     \
    .tools.triple = (its_triple),                                                               \
    .tools.clang_flags = (flags),                                                               \
    .tools.gcc = "arm-none-eabi-gcc",                                                           \
    .tools.gcc_flags = (flags),                                                                 \
    .tools.gcc_type_flags = "-mfp16-format=ieee",                                               \
    .tools.gcc_package = "gcc-arm-none-eabi",                                                   \
    .tools.qemu = "qemu-system-arm",                                                            \
    .tools.qemu_package = "qemu-system-arm",                                                    \
    .tools.processors = processors,                                                             \
    .tools.variants = arm_variants,                                                             \
    .tools.open_condition = ARM_ANY_BARE_CORE,                                                  \
    .tools.condition = "defined __ARMEL__ && __ARM_ARCH_PROFILE == 'M' && " its_condition

#define V6M CORTEX_M(aapcs32_base_convention, AAPCS32_BASE, "thumbv6m-none-eabi", SMALLEST,     \
                     "__ARM_ARCH_ISA_THUMB == 1"),                                              \
    .machine = &cortex_m0_machine, .state = &cortex_m0_state, .untested = m0_untested,          \
    .tools.board = &m0
#define FROM_V7 .machine = &cortex_m_machine, .state = &cortex_m_state, .untested = untested,   \
    .tools.board = &m4
#define V7M CORTEX_M(aapcs32_base_convention, AAPCS32_BASE | AAPCS32_V7M, "thumbv7m-none-eabi", \
                     SOFT, "!defined __ARM_PCS_VFP"), FROM_V7
#define V7EM CORTEX_M(aapcs32_vfp_convention, AAPCS32_VFP | AAPCS32_V7M,                        \
                      "thumbv7em-none-eabihf", HARD, "defined __ARM_PCS_VFP"), FROM_V7

#define SHORT_ENUMS .model = &arm_short_enums, .tools.default_flags = "-fshort-enums"
#define INT_ENUMS .model = &arm_int_enums, .tools.default_flags = "-fno-short-enums",           \
                  .tools.only_by_name = true
/* clang-format on */

const struct target thumbv6m_eabi = {
    .name = "thumbv6m-eabi",
    .aliases = "thumbv6m-none-eabi cortex-m0",
    .summary = "Bare-metal Cortex-M0, base AAPCS, smallest enums",
    V6M,
    SHORT_ENUMS,
    .tools.only_by_name = true,
};

const struct target thumbv6m_eabi_int_enums = {
    .name = "thumbv6m-eabi-int-enums",
    .aliases = "",
    .summary = "Bare-metal Cortex-M0, base AAPCS, word-sized enums",
    V6M,
    INT_ENUMS,
};

const struct target thumbv7m_eabi = {
    .name = "thumbv7m-eabi",
    .aliases = "thumbv7m-none-eabi arm-none-eabi cortex-m3",
    .summary = "Bare-metal Cortex-M, base AAPCS, smallest enums",
    V7M,
    SHORT_ENUMS,
};

const struct target thumbv7em_eabihf = {
    .name = "thumbv7em-eabihf",
    .aliases = "thumbv7em-none-eabihf arm-none-eabihf cortex-m4f",
    .summary = "Bare-metal Cortex-M, AAPCS with VFP registers, smallest enums",
    V7EM,
    SHORT_ENUMS,
};

const struct target thumbv7m_eabi_int_enums = {
    .name = "thumbv7m-eabi-int-enums",
    .aliases = "",
    .summary = "Bare-metal Cortex-M, base AAPCS, word-sized enums",
    V7M,
    INT_ENUMS,
};

const struct target thumbv7em_eabihf_int_enums = {
    .name = "thumbv7em-eabihf-int-enums",
    .aliases = "",
    .summary = "Bare-metal Cortex-M, AAPCS with VFP registers, word-sized enums",
    V7EM,
    INT_ENUMS,
};
