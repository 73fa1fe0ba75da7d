/* The rules of conventions that only a compiler's manual describes. */
#ifndef ABIDE_TARGETS_COMMON_ATTRIBUTES_H
#define ABIDE_TARGETS_COMMON_ATTRIBUTES_H

#include "targets/common/common.h"

enum { ATTRIBUTES_ON_X86 = 1, ATTRIBUTES_ELSEWHERE = 2 };

enum {
#define ROW ENUM_ROW
#include "targets/common/attribute_rules.def"
#undef ROW
    ATTRIBUTE_RULE_COUNT
};

extern const struct rule attribute_rules[ATTRIBUTE_RULE_COUNT];

#define ATTRIBUTE_RULE(name) (&attribute_rules[ATTRIBUTE_##name])

/* clang-format off */
/* The silences of a convention that leaves every value open. */
#define ALL_OPEN(name) (const struct silence[]){{0, ATTRIBUTE_RULE(name)}, {0}}
/* clang-format on */

#endif
