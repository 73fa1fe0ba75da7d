#include "targets/riscv/riscv.h"

#define R(name) (&riscv_rules[RISCV_##name])

/* clang-format off */
#define LP64                                                                                       \
    .scalars = {STANDARD_SCALARS(8, 8, 8), [SCALAR_INT128] = {16, 16}, [SCALAR_UINT128] = {16, 16},\
                [SCALAR_FLOAT16] = {2, 2}, [SCALAR_BF16] = {2, 2}, [SCALAR_LDOUBLE] = {16, 16}},   \
    .long_double = FLOAT_QUAD,                                                                     \
    .bitint_chunk = {16, 16},                                                                      \
    .bitint_extension = {.rule = R(BITINT_EXTENDED)},                                              \
    .classes = &itanium_classes,                                                                   \
    .rules = {R(SCALARS), R(SCALARS), R(RECORD), R(BITFIELD), R(VECTOR), R(BITINT)},               \
    .silences = (const struct silence[]){COMMON_LAYOUT_SILENCES, {0}}
/* clang-format on */

static const struct data_model lp64 = {LP64};
static const struct data_model with_vectors = {LP64, .scalable = {HAS(RVV), R(V_GROUP)}};

#define UNTESTED \
    "vstart", "A change of gp or tp that is undone before the next call or return", "Frame records"

static const char *const untested[] = {
    ("The convention for fixed-length vectors, tuples of "
     "fractions of a register, and vector lengths over 512 bits"),
    UNTESTED, UNTESTED_STACK, NULL};
const char *const riscv_untested[] = {"The vector calling conventions", UNTESTED, UNTESTED_STACK,
                                      NULL};
const char *const riscv_board_untested[] = {"The vector calling conventions", UNTESTED,
                                            UNTESTED_FAR_FRAME,
                                            "Loads and stores below the stack pointer", NULL};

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

/* clang-format off */
#define RV64(flags, variant, its_condition)                                                     \
    .standard_types = &standard_types,                                                          \
    .mechanisms = all_mechanisms,                                                               \
    .state = &riscv_state,                                                                      \
    .rule_sets = RULE_SETS({riscv_rules, RISCV_RULE_COUNT, (variant) | RISCV_ON_LINUX}),        \
    .tools.triple = "riscv64-linux-gnu",                                                        \
    .tools.clang_flags = flags " -mno-relax",                                                   \
    .tools.gcc = "riscv64-linux-gnu-gcc",                                                       \
    .tools.explorer_gcc = {"rv64-{c}gcc{release}0", NULL, 11},                                  \
    .tools.gcc_package = "gcc-riscv64-linux-gnu",                                               \
    .tools.qemu = "qemu-riscv64",                                                               \
    .tools.qemu_cpu = "rv64",                                                                   \
    .tools.processors = riscv_processors,                                                       \
    .tools.variants = riscv_variants,                                                           \
    .tools.condition = "defined __riscv && __riscv_xlen == 64 && " its_condition

/* Debian's GCC has another ABI unless it is told, and abide puts no compiler's ABI right. */
#define SMALL_RV64(march, abi, variant, float_macro)                                            \
    RV64("-march=" march " -mabi=" abi, variant, "defined " float_macro),                       \
    .model = &lp64,                                                                             \
    .untested = riscv_untested,                                                                 \
    .tools.gcc_flags = "-march=" march " -mabi=" abi " -mno-relax",                             \
    .tools.default_flags = "-march=" march " -mabi=" abi,                                       \
    .tools.only_by_name = true
/* clang-format on */

const struct target riscv64_lp64d = {
    .name = "riscv64-lp64d",
    .aliases = "riscv64-linux-gnu riscv64-unknown-linux-gnu riscv64",
    .summary = "64-bit RISC-V, LP64D",
    .model = &with_vectors,
    .machine = &riscv64_machine,
    .untested = untested,
    .conventions = CONVENTIONS(&riscv_double_convention, &riscv_vector_convention),
    RV64("-march=rv64gc -mabi=lp64d", RISCV_DOUBLE_FLOAT | RISCV_VECTORS,
         "!defined __riscv_float_abi_soft && !defined __riscv_float_abi_single"),
    .tools.gcc_flags = "-mno-relax",
    .tools.essential = true,
    .tools.libc_package = "libc6-dev-riscv64-cross",
    .tools.vector_length = {",vlen=", 1},
};

const struct target riscv64_lp64 = {
    .name = "riscv64-lp64",
    .aliases = "",
    .summary = "64-bit RISC-V, LP64",
    .machine = &riscv64_machine,
    .conventions = CONVENTIONS(&riscv_soft_convention),
    SMALL_RV64("rv64imac", "lp64", RISCV_SOFT_FLOAT, "__riscv_float_abi_soft"),
    /* The probe then poisons the floating-point registers too. */
    .tools.runtime_flags = "-march=rv64gc -mabi=lp64 -mno-relax",
};

const struct target riscv64_lp64f = {
    .name = "riscv64-lp64f",
    .aliases = "",
    .summary = "64-bit RISC-V, LP64F",
    .machine = &riscv64_single_machine,
    .conventions = CONVENTIONS(&riscv_single_convention),
    SMALL_RV64("rv64imafc", "lp64f", RISCV_SINGLE_FLOAT, "__riscv_float_abi_single"),
};
