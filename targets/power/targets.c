#include "targets/power/elfv2.h"

#define R(name) (&elfv2_rules[ELFV2_##name])

static const struct data_model lp64 = {
    .scalars = {STANDARD_SCALARS(8, 8, 8), [SCALAR_INT128] = {16, 16}, [SCALAR_UINT128] = {16, 16},
                [SCALAR_LDOUBLE] = {16, 16}, [SCALAR_FLOAT128] = {16, 16}, DECIMAL_SCALARS(16)},
    .long_double = FLOAT_DOUBLE_PAIR,
    .bitint_chunk = {8, 8},
    .max_vector_align = 64,
    .classes = &itanium_classes,
    .rules = {R(SCALARS), R(SCALARS), R(RECORD), R(BITFIELD), R(VECTOR_LAYOUT), R(BITINT)},
    .silences = (const struct silence[]){COMMON_LAYOUT_SILENCES,
                                         {HAS(BITINT), R(BITINT)},
                                         {HAS(VECTOR_TINY), R(ODD_VECTOR)},
                                         {HAS(VECTOR_WIDE), R(ODD_VECTOR)},
                                         {0}},
};

/* The document lets a system choose its long double. The IEEE one has the same size. */
static const struct abi_variant variants[] = {
    {"the 64-bit long double (-mlong-double-64)", .condition = "__SIZEOF_LONG_DOUBLE__ == 8"},
    {"the soft-float ABI (-msoft-float)", .condition = "defined _SOFT_FLOAT"},
    {"the ELFv1 ABI (-mabi=elfv1)", .condition = "_CALL_ELF == 1"},
    {"the vector registers", .condition = "!defined __ALTIVEC__",
     .lacks = HAS(VECTOR) | HAS(FLOAT128)},
    {0},
};

/* DRN, and then VE, OE, UE, ZE, XE and RN. */
#define FPSCR_LIMITED_BITS 0x7000000fb
enum { VSCR_NJ = 0x10000 };

static const struct state_model state = {
    .kept =
        (const struct kept_register[]){
            {POWER_FPSCR, FPSCR_LIMITED_BITS, {0, 0x100000001, 0x600000002}, R(LIMITED)},
            {POWER_VSCR, VSCR_NJ, {VSCR_NJ, 0, VSCR_NJ}, R(LIMITED)},
            RESERVED(POWER_VRSAVE, 0, R(RESERVED)),
            RESERVED(POWER_R(13), 1, R(RESERVED)),
            {0}},
    .red_zone = 288,
    .has_save_area = true,
    .callers_own = {{12, 4}, {24, 8}}, /* the reserved word and the TOC pointer's slot */
    .rules = {.below = R(BELOW), .owned = R(OWNED)},
};

static const char *const untested[] = {
    "That a function stores a back chain, and local entry points with their rules for r2",
    "A change of r13 or VRSAVE that is undone before the next call or return", UNTESTED_STACK,
    NULL};

/* The parameter save area starts 32 bytes up the stack, and the registers take 64 bytes of it. */
static const struct standard_types standard_types = {
    .definitions = {[STANDARD_VA_LIST] = {.rule = R(VA_LIST), .size = 8, .align = 8}},
    .va_list_contents = {.rule = R(VA_START),
                         .is_pointer = true,
                         .first_slot = 32 + 64,
                         .areas = {{.regs = EIGHT_REGISTERS(POWER_R(3))}}},
};

const struct target ppc64le_elfv2 = {
    .name = "ppc64le-elfv2",
    .aliases = "powerpc64le-linux-gnu powerpc64le-unknown-linux-gnu ppc64le ppc64el",
    .summary = "64-bit little-endian POWER, ELFv2",
    .model = &lp64,
    .standard_types = &standard_types,
    .machine = &ppc64le_machine,
    .mechanisms = all_mechanisms,
    .state = &state,
    .untested = untested,
    .conventions = CONVENTIONS(&elfv2_convention),
    .rule_sets = RULE_SETS({elfv2_rules, ELFV2_RULE_COUNT, 0}),
    .options =
        (const struct abi_option[]){
            {.name = "IEEE long double", .condition = "defined __LONG_DOUBLE_IEEE128__"}, {0}},
    .tools.triple = "powerpc64le-linux-gnu",
    .tools.clang_type_flags = "-mfloat128",
    .tools.gcc = "powerpc64le-linux-gnu-gcc",
    .tools.explorer_gcc = {"{c}ppc64leg{release}0", NULL, 12},
    .tools.gcc_package = "gcc-powerpc64le-linux-gnu",
    .tools.qemu = "qemu-ppc64le",
    .tools.qemu_cpu = "power10",
    .tools.processors = (const struct processor[]){{.condition = "defined _ARCH_PWR10"}, {0}},
    .tools.variants = variants,
    .tools.condition = "defined __powerpc64__ && defined __LITTLE_ENDIAN__ && _CALL_ELF == 2",
};
