#ifndef ABIDE_TARGETS_AARCH64_AAPCS64_H
#define ABIDE_TARGETS_AARCH64_AAPCS64_H

#include "targets/common.h"

enum {
#define ROW ENUM_ROW
#include "targets/aarch64/rules.def"
#undef ROW
    AAPCS64_RULE_COUNT
};

/* D8 is the first of eight views: the callee-saved halves of v8 to v15. */
enum { X0, V0 = X0 + 30, D8 = V0 + 32, AARCH64_REG_COUNT = D8 + 8 };

extern const struct rule aapcs64_rules[AAPCS64_RULE_COUNT];
extern const struct convention aapcs64_convention;
extern const struct machine aarch64_machine;

#endif
