#ifndef ABIDE_TARGETS_ARM_AAPCS32_H
#define ABIDE_TARGETS_ARM_AAPCS32_H

#include "targets/common/common.h"

enum {
#define ROW ENUM_ROW
#include "targets/arm/rules.def"
#undef ROW
    AAPCS32_RULE_COUNT
};

/* Variants in the rule table. */
enum { AAPCS32_BASE = 1 << 0, AAPCS32_VFP = 1 << 1, AAPCS32_NOT_M = 1 << 2, AAPCS32_V7M = 1 << 3 };

/* Bits of call->options. */
enum { ARM_SIMD = 1 << 0 };

enum { R0, S0 = R0 + 13, D0 = S0 + 16, Q0 = D0 + 16, FPSCR = Q0 + 4, WRONG_ENDIAN, ARM_REG_COUNT };

extern const struct rule aapcs32_rules[AAPCS32_RULE_COUNT];
extern const struct convention aapcs32_base_convention, aapcs32_vfp_convention,
    aapcs32_pcs_convention;
extern const struct machine arm_machine, armeb_machine, cortex_m_machine, cortex_m0_machine;
extern const struct state_model arm_state, cortex_m_state, cortex_m0_state;
extern const struct data_model arm_int_enums, arm_short_enums, armeb_short_enums;
extern const struct standard_types arm_bare_metal_types;
extern const struct abi_option arm_options[];
extern const struct abi_variant arm_variants[];

/* Rows for a target's untested clauses. */
#define AAPCS32_UNTESTED "VPR, and the bits of FPSCR for M-profile vectors", "Stack probes"

/* For the preprocessor: a bare-metal compiler that has not been told its core. */
#define ARM_ANY_BARE_CORE                                                     \
    "defined __ARMEL__ && !defined __linux__ && !defined __ARM_ARCH_PROFILE " \
    "&& __ARM_SIZEOF_MINIMAL_ENUM == 1"

#endif
