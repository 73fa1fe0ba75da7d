#include "targets/riscv/riscv.h"

#define R(name) (&riscv_rules[RISCV_##name])

static const struct data_model lp64 = {
    .scalars = {STANDARD_SCALARS(8, 8, 8), [SCALAR_INT128] = {16, 16}, [SCALAR_UINT128] = {16, 16},
                [SCALAR_FLOAT16] = {2, 2}, [SCALAR_BF16] = {2, 2}, [SCALAR_LDOUBLE] = {16, 16}},
    .long_double = FLOAT_QUAD,
    .bitint_chunk = {16, 16},
    .bitint_extension = {.rule = R(BITINT_EXTENDED)},
    .scalable = {HAS(RVV), R(V_GROUP)},
    .classes = &itanium_classes,
    .rules = {R(SCALARS), R(SCALARS), R(RECORD), R(BITFIELD), R(VECTOR), R(BITINT)},
    .silences = (const struct silence[]){COMMON_LAYOUT_SILENCES, {0}},
};

#define UNTESTED                                                                    \
    "vstart", "A change of gp or tp that is undone before the next call or return", \
        "Frame records", UNTESTED_STACK, NULL

static const char *const untested[] = {"The convention for fixed-length vectors, tuples of "
                                       "fractions of a register, and vector lengths over 512 bits",
                                       UNTESTED};
const char *const riscv32_untested[] = {"The vector calling conventions", UNTESTED};

static const struct standard_types standard_types = {
    .definitions =
        {[STANDARD_WCHAR] = {.rule = R(WCHAR_T), .size = 4, .align = 4, .is_signed = true},
         [STANDARD_WINT] = {.rule = R(WINT_T), .size = 4, .align = 4},
         [STANDARD_SIZE] = {.rule = R(SIZE_T), .size = 8, .align = 8},
         [STANDARD_MAX_ALIGN] = {R(MAX_ALIGN_T), .align = 16},
         [STANDARD_VA_LIST] = {.rule = R(VA_LIST), .size = 8, .align = 8}},
    .va_list_contents = {.rule = R(VA_START),
                         .is_pointer = true,
                         .areas = {{.regs = EIGHT_REGISTERS(RISCV_X(10))}}},
};

const struct target riscv64_lp64d = {
    .name = "riscv64-lp64d",
    .aliases = "riscv64-linux-gnu riscv64-unknown-linux-gnu riscv64",
    .summary = "64-bit RISC-V, LP64D",
    .model = &lp64,
    .standard_types = &standard_types,
    .machine = &riscv64_machine,
    .mechanisms = all_mechanisms,
    .state = &riscv_state,
    .untested = untested,
    .conventions = CONVENTIONS(&riscv_double_convention, &riscv_vector_convention),
    .rule_sets = RULE_SETS({riscv_rules, RISCV_RULE_COUNT, RISCV_HARD_FLOAT | RISCV_VECTORS}),
    .tools.triple = "riscv64-linux-gnu",
    .tools.clang_flags = "-march=rv64gc -mabi=lp64d -mno-relax",
    .tools.gcc = "riscv64-linux-gnu-gcc",
    .tools.explorer_gcc = {"rv64-{c}gcc{release}0", NULL, 11},
    .tools.gcc_flags = "-mno-relax",
    .tools.gcc_package = "gcc-riscv64-linux-gnu",
    .tools.essential = true,
    .tools.libc_package = "libc6-dev-riscv64-cross",
    .tools.qemu = "qemu-riscv64",
    .tools.qemu_cpu = "rv64",
    .tools.processors = riscv_processors,
    .tools.vector_length = {",vlen=", 1},
    .tools.variants = riscv_variants,
    .tools.condition = "defined __riscv && __riscv_xlen == 64",
};
