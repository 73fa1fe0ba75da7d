#include "targets/loongarch/lapcs.h"

#define R(name) (&lapcs_rules[LAPCS_##name])

static const struct data_model lp64 = {
    .char_is_signed = true,
    .scalars = {STANDARD_SCALARS(8, 8, 8), [SCALAR_INT128] = {16, 16}, [SCALAR_UINT128] = {16, 16},
                [SCALAR_FLOAT16] = {2, 2}, [SCALAR_BF16] = {2, 2}, [SCALAR_LDOUBLE] = {16, 16}},
    .long_double = FLOAT_QUAD,
    .bitint_chunk = {16, 16},
    .bitint_extension = {R(BITINT_EXTENDED), .unit = 64},
    .max_vector_align = 64,
    .classes = &itanium_classes,
    .rules = {R(SCALARS), R(SCALARS), R(RECORD), R(BITFIELD), R(VECTOR_LAYOUT), R(BITINT)},
    .silences = (const struct silence[]){COMMON_LAYOUT_SILENCES,
                                         {HAS(INT128), R(OTHER_TYPE)},
                                         {HAS(VECTOR), R(VECTOR_LAYOUT)},
                                         {0}},
};

static const struct abi_variant variants[] = {
    {"the lp64s ABI", .condition = "defined __loongarch_soft_float"},
    {"the lp64f ABI", .condition = "defined __loongarch_single_float"},
    {0},
};

/* The document says nothing of fcsr0. */
static const struct state_model state = {
    .kept = (const struct kept_register[]){RESERVED(LA_TP, 0, R(FIXED)),
                                           RESERVED(LA_R21, 1, R(FIXED)),
                                           {0}},
    .rules = {.below = R(BELOW), .owned = R(OWNED)},
};

static const char *const untested[] = {
    "A change of tp or r21 that is undone before the next call or return", UNTESTED_STACK, NULL};
/* The document defines none of them. */
static const struct standard_types standard_types;

const struct target loongarch64_lp64d = {
    .name = "loongarch64-lp64d",
    .aliases = "loongarch64-linux-gnu loongarch64-unknown-linux-gnu loongarch64 loong64",
    .summary = "64-bit LoongArch, lp64d",
    .model = &lp64,
    .standard_types = &standard_types,
    .machine = &loongarch64_machine,
    .mechanisms = all_mechanisms,
    .state = &state,
    .untested = untested,
    .conventions = CONVENTIONS(&lapcs_lp64d_convention),
    .rule_sets = RULE_SETS({lapcs_rules, LAPCS_RULE_COUNT, 0}),
    .tools.triple = "loongarch64-linux-gnu",
    /* The base ISA has no LSX, which QEMU 7 lacks. Clang 16 knows no -mno-lsx. */
    .tools.clang_flags = "-march=loongarch64",
    .tools.qemu = "qemu-loongarch64",
    .tools.variants = variants,
    .tools.condition = "defined __loongarch_lp64",
};
