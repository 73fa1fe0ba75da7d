#ifndef ABIDE_TARGETS_POWER_ELFV2_H
#define ABIDE_TARGETS_POWER_ELFV2_H

#include "targets/common/common.h"

enum {
#define ROW ENUM_ROW
#include "targets/power/rules.def"
#undef ROW
    ELFV2_RULE_COUNT
};

/* Registers by their number in the architecture. r1 is the stack pointer, and not among them. */
#define POWER_R(n) ((n) ? (n) - 1 : 0)
#define POWER_F(n) (31 + (n))
#define POWER_V(n) (63 + (n))
#define POWER_CR(n) (95 + (n) - 2)
enum { POWER_WRONG_ENTRY = POWER_CR(4) + 1, POWER_VRSAVE, POWER_FPSCR, POWER_VSCR };

/* A bit of call->options. */
enum { ELFV2_IEEE_LONG_DOUBLE = 1 << 0 };

extern const struct rule elfv2_rules[ELFV2_RULE_COUNT];
extern const struct convention elfv2_convention;
extern const struct machine ppc64le_machine;

#endif
