#include "targets/riscv/riscv.h"

#define R(name) (&riscv_rules[RISCV_##name])

static const struct data_model ilp32 = {
    .scalars = {STANDARD_SCALARS(4, 4, 8), [SCALAR_FLOAT16] = {2, 2}, [SCALAR_BF16] = {2, 2},
                [SCALAR_LDOUBLE] = {16, 16}},
    .long_double = FLOAT_QUAD,
    .bitint_chunk = {8, 8},
    .bitint_extension = {.rule = R(BITINT_EXTENDED)},
    .classes = &itanium_classes,
    .rules = {R(SCALARS), R(SCALARS), R(RECORD), R(BITFIELD), R(VECTOR), R(BITINT)},
    .silences = (const struct silence[]){COMMON_LAYOUT_SILENCES, {0}},
};

/* The document defines wchar_t and wint_t only for Linux, and these targets name no system. */
static const struct standard_types standard_types = {
    .definitions = {[STANDARD_SIZE] = {.rule = R(SIZE_T), .size = 4, .align = 4},
                    [STANDARD_MAX_ALIGN] = {R(MAX_ALIGN_T), .align = 16},
                    [STANDARD_VA_LIST] = {.rule = R(VA_LIST), .size = 4, .align = 4}},
    .va_list_contents = {.rule = R(VA_START),
                         .is_pointer = true,
                         .areas = {{.regs = EIGHT_REGISTERS(RISCV_X(10))}}},
};

/* Both use the same instructions, so that one probe poisons the floating-point registers too. */
#define TOOLS(abi, float_macro)                                                              \
    {                                                                                        \
        .triple = "riscv32-unknown-elf",                                                     \
        .clang_flags = "-march=rv32gc -mabi=" abi " -mno-relax",                             \
        .gcc = "riscv64-linux-gnu-gcc",                                                      \
        .explorer_gcc = {"rv32-{c}gcc{release}0", NULL, 11},                                 \
        .gcc_flags = "-march=rv32gc -mabi=" abi " -mno-relax",                               \
        .gcc_package = "gcc-riscv64-linux-gnu",                                              \
        .qemu = "qemu-riscv32",                                                              \
        .qemu_cpu = "rv32",                                                                  \
        .processors = riscv_processors,                                                      \
        .variants = riscv_variants,                                                          \
        .condition = "defined __riscv && __riscv_xlen == 32 && !defined __riscv_abi_rve && " \
                     "defined " float_macro,                                                 \
    }

const struct target riscv32_ilp32 = {
    .name = "riscv32-ilp32",
    .aliases = "riscv32-unknown-elf",
    .summary = "32-bit RISC-V, ILP32",
    .model = &ilp32,
    .standard_types = &standard_types,
    .machine = &riscv32_machine,
    .mechanisms = all_mechanisms,
    .state = &riscv_state,
    .untested = riscv32_untested,
    .conventions = CONVENTIONS(&riscv_soft_convention),
    .rule_sets = RULE_SETS({riscv_rules, RISCV_RULE_COUNT, RISCV_SOFT_FLOAT}),
    .tools = TOOLS("ilp32", "__riscv_float_abi_soft"),
};

const struct target riscv32_ilp32d = {
    .name = "riscv32-ilp32d",
    .aliases = "riscv32-linux-gnu riscv32-unknown-linux-gnu riscv32",
    .summary = "32-bit RISC-V, ILP32D",
    .model = &ilp32,
    .standard_types = &standard_types,
    .machine = &riscv32_machine,
    .mechanisms = all_mechanisms,
    .state = &riscv_state,
    .untested = riscv32_untested,
    .conventions = CONVENTIONS(&riscv_double_convention),
    .rule_sets = RULE_SETS({riscv_rules, RISCV_RULE_COUNT, RISCV_HARD_FLOAT}),
    .tools = TOOLS("ilp32d", "__riscv_float_abi_double"),
};
