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
/* clang-format off */
#define STANDARD_TYPES(n_registers) {                                                           \
    .definitions = {[STANDARD_SIZE] = {.rule = R(SIZE_T), .size = 4, .align = 4},               \
                    [STANDARD_MAX_ALIGN] = {R(MAX_ALIGN_T), .align = 16},                       \
                    [STANDARD_VA_LIST] = {.rule = R(VA_LIST), .size = 4, .align = 4}},          \
    .va_list_contents = {.rule = R(VA_START), .is_pointer = true,                               \
                         .areas = {{.regs = (const int[]){EIGHT_FROM(RISCV_X(10))},           \
                                    .n_regs = (n_registers)}}},                                 \
}

static const struct standard_types usual_types = STANDARD_TYPES(8);
static const struct standard_types embedded_types = STANDARD_TYPES(6);

static const struct board virt = {
    .name = "QEMU's virt board with a 32-bit RISC-V processor",
    .emulator_flags = "-M virt -bios none -display none -monitor none -serial none -nic none "
                      "-semihosting -kernel",
    .memory = {.flash = {0x80000000, 4 << 20}, .ram = {0x80400000, 4 << 20}},
};

#define RV32(flags, convention, types, variant, its_condition)                                  \
    .model = &ilp32,                                                                            \
    .standard_types = &(types),                                                                 \
    .mechanisms = all_mechanisms,                                                               \
    .conventions = CONVENTIONS(&(convention)),                                                  \
    .rule_sets = RULE_SETS({riscv_rules, RISCV_RULE_COUNT, variant}),                           \
    .tools.triple = "riscv32-unknown-elf",                                                      \
    .tools.clang_flags = flags " -mno-relax",                                                   \
    .tools.gcc = "riscv64-linux-gnu-gcc",                                                       \
    .tools.explorer_gcc = {"rv32-{c}gcc{release}0", NULL, 11},                                  \
    .tools.gcc_flags = flags " -mno-relax",                                                     \
    .tools.gcc_package = "gcc-riscv64-linux-gnu",                                               \
    .tools.variants = riscv_variants,                                                           \
    .tools.condition = "defined __riscv && __riscv_xlen == 32 && " its_condition

#define SOFT(march, more) RV32("-march=" march " -mabi=ilp32", riscv_soft_convention,           \
    usual_types, RISCV_SOFT_FLOAT | (more),                                                     \
    "!defined __riscv_abi_rve && defined __riscv_float_abi_soft")
#define EMBEDDED(more) RV32("-march=rv32ec -mabi=ilp32e", riscv_embedded_convention,            \
    embedded_types, RISCV_EMBEDDED | (more), "defined __riscv_abi_rve")
#define SINGLE(more) RV32("-march=rv32imafc -mabi=ilp32f", riscv_single_convention,             \
    usual_types, RISCV_SINGLE_FLOAT | (more), "defined __riscv_float_abi_single")

#define USER_MODE .state = &riscv_state, .untested = riscv_untested,                            \
    .tools.qemu = "qemu-riscv32", .tools.qemu_cpu = "rv32", .tools.processors = riscv_processors

/* A real board may have no more than the runtime's flags ask for. */
#define BARE(runtime) .machine = &riscv32_board_machine, .untested = riscv_board_untested,      \
    .tools.runtime_flags = runtime " -mno-relax", .tools.board = &virt,                         \
    .tools.qemu = "qemu-system-riscv32", .tools.qemu_package = "qemu-system-misc",              \
    .tools.only_by_name = true
/* clang-format on */

/* It has the instructions of ILP32D, so that the probe poisons the floating-point registers too. */
const struct target riscv32_ilp32 = {
    .name = "riscv32-ilp32",
    .aliases = "riscv32-unknown-elf",
    .summary = "32-bit RISC-V, ILP32",
    .machine = &riscv32_machine,
    SOFT("rv32gc", RISCV_ON_LINUX),
    USER_MODE,
};

const struct target riscv32_ilp32d = {
    .name = "riscv32-ilp32d",
    .aliases = "riscv32-linux-gnu riscv32-unknown-linux-gnu riscv32",
    .summary = "32-bit RISC-V, ILP32D",
    .machine = &riscv32_machine,
    RV32("-march=rv32gc -mabi=ilp32d", riscv_double_convention, usual_types,
         RISCV_DOUBLE_FLOAT | RISCV_ON_LINUX, "defined __riscv_float_abi_double"),
    USER_MODE,
};

const struct target riscv32_ilp32e = {
    .name = "riscv32-ilp32e",
    .aliases = "",
    .summary = "32-bit RISC-V, ILP32E",
    .machine = &riscv32_machine,
    EMBEDDED(RISCV_ON_LINUX),
    USER_MODE,
    /* Linux has no such ABI. The helpers of ILP32 take the same few arguments. */
    .tools.runtime_flags = "-march=rv32gc -mabi=ilp32 -mno-relax",
    .tools.only_by_name = true,
};

const struct target riscv32_ilp32f = {
    .name = "riscv32-ilp32f",
    .aliases = "",
    .summary = "32-bit RISC-V, ILP32F",
    .machine = &riscv32_single_machine,
    SINGLE(RISCV_ON_LINUX),
    USER_MODE,
    .tools.only_by_name = true,
};

const struct target riscv32_ilp32_bare = {
    .name = "riscv32-ilp32-bare",
    .aliases = "",
    .summary = "Bare-metal 32-bit RISC-V, ILP32",
    .state = &riscv_board_state,
    SOFT("rv32imac", 0),
    BARE("-march=rv32i_zicsr -mabi=ilp32"),
};

const struct target riscv32_ilp32e_bare = {
    .name = "riscv32-ilp32e-bare",
    .aliases = "",
    .summary = "Bare-metal 32-bit RISC-V, ILP32E",
    .state = &riscv_board_state,
    EMBEDDED(0),
    BARE("-march=rv32e_zicsr -mabi=ilp32e"),
};

const struct target riscv32_ilp32f_bare = {
    .name = "riscv32-ilp32f-bare",
    .aliases = "",
    .summary = "Bare-metal 32-bit RISC-V, ILP32F",
    .state = &riscv_float_board_state,
    SINGLE(0),
    BARE("-march=rv32if -mabi=ilp32f"),
};
