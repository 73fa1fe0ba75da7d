#include "targets/s390/s390x.h"

#define R(name) (&s390x_rules[S390X_##name])

static const struct data_model lp64 = {
    .big_endian = true,
    .scalars = {STANDARD_SCALARS(8, 8, 8), [SCALAR_INT128] = {16, 8}, [SCALAR_UINT128] = {16, 8},
                [SCALAR_FLOAT16] = {2, 2}, [SCALAR_LDOUBLE] = {16, 8}, DECIMAL_SCALARS(8)},
    .long_double = FLOAT_QUAD,
    .bitint_chunk = {8, 8},
    .bitint_extension = {.rule = R(BITINT_EXTENDED)},
    .max_vector_align = 8,
    .classes = &itanium_classes,
    .rules = {R(SCALARS), R(ENUM), R(RECORD), R(BITFIELD), R(VECTOR_LAYOUT), R(BITINT)},
    .silences = (const struct silence[]){COMMON_LAYOUT_SILENCES, {0}},
};

static const struct abi_variant variants[] = {
    {"the 31-bit ABI (-m31)", .condition = "defined __s390__ && !defined __s390x__"},
    {"the 64-bit long double (-mlong-double-64)", .condition = "__SIZEOF_LONG_DOUBLE__ == 8"},
    {"the soft-float ABI (-msoft-float)", .flag = "-msoft-float"},
    {0},
};

/* The document counts the floating-point control register among the volatile ones. */
static const struct state_model state = {
    .kept = (const struct kept_register[]){{S390_PROGRAM_MASK, 0x0f, {0}, R(MASK)},
                                           RESERVED(S390_A0, 0, R(ACCESS)),
                                           RESERVED(S390_A1, 1, R(ACCESS)),
                                           {0}},
    .has_save_area = true,
    .rules = {.below = R(BELOW), .owned = R(OWNED)},
};

static const char *const untested[] = {
    "A change of a0 or a1 that is undone before the next call or return", UNTESTED_STACK, NULL};
/* clang-format off */
static const struct standard_types standard_types = {
    .definitions = {[STANDARD_VA_LIST] = {.rule = R(VA_LIST), .size = 32, .align = 8}},
    .va_list_contents = {
        .rule = R(VA_START),
        .stack = {"__overflow_arg_area", 16, 8},
        .areas = {{(const int[]){S390_R(2), S390_R(3), S390_R(4), S390_R(5), S390_R(6)}, 5,
                   SCALAR_LONG, {"__reg_save_area", 24, 8}, 16, {"__gpr", 0, 8}, 0, 1},
                  {(const int[]){S390_F(0), S390_F(2), S390_F(4), S390_F(6)}, 4,
                   SCALAR_DOUBLE, {"__reg_save_area", 24, 8}, 128, {"__fpr", 8, 8}, 0, 1}}},
};
/* clang-format on */

const struct target s390x_elf = {
    .name = "s390x-elf",
    .aliases = "s390x-linux-gnu s390x-unknown-linux-gnu s390x-ibm-linux s390x",
    .summary = "z/Architecture, s390x ELF with the vector facility",
    .model = &lp64,
    .standard_types = &standard_types,
    .machine = &s390x_machine,
    .mechanisms = all_mechanisms,
    .state = &state,
    .untested = untested,
    .conventions = CONVENTIONS(&s390x_convention),
    .rule_sets = RULE_SETS({s390x_rules, S390X_RULE_COUNT, 0}),
    .options =
        (const struct abi_option[]){
            {"no vector facility", .condition = "!defined __VX__", .feature = "-vector"}, {0}},
    .free_layout = {S390_NO_VECTORS, HAS(VECTOR)},
    .tools.triple = "s390x-linux-gnu",
    .tools.clang_flags = "-march=z13",
    .tools.gcc = "s390x-linux-gnu-gcc",
    .tools.explorer_gcc = {"{c}s390xg{release}0", NULL, 12},
    .tools.gcc_flags = "-march=z13",
    .tools.default_only = "-march=z13",
    .tools.gcc_package = "gcc-s390x-linux-gnu",
    .tools.qemu = "qemu-s390x",
    .tools.variants = variants,
    .tools.condition = "defined __s390x__",
};
