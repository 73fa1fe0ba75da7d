/* The rules that come from the C standard, and so are the same on every target. */
#ifndef ABIDE_ORACLE_C_RULES_H
#define ABIDE_ORACLE_C_RULES_H

#include "oracle/rule_table.h"

enum {
#define ROW ENUM_ROW
#include "oracle/c_rules.def"
#undef ROW
    C_RULE_COUNT
};

extern const struct rule c_rules[C_RULE_COUNT];

/* GNU C turns such an argument into another before any ABI document sees it. */
extern const struct rule transparent_union_rule, unnamed_transparent_rule;

#endif
