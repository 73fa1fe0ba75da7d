#include "oracle/c_rules.h"

static const struct document document = {
    "ISO/IEC 9899, Programming languages: C",
    "C17",
    "https://www.open-std.org/jtc1/sc22/wg14/",
};

const struct rule c_rules[C_RULE_COUNT] = {
#define ROW RULE_ROW
#include "oracle/c_rules.def"
#undef ROW
};

static const struct document gnu_attributes = {
    "GCC's type attributes",
    "GCC 12",
    "https://gcc.gnu.org/onlinedocs/gcc-12.2.0/gcc/Common-Type-Attributes.html",
};

const struct rule transparent_union_rule = {
    .id = "gnu/transparent_union",
    .document = &gnu_attributes,
    .section = "transparent_union",
    .text = "A parameter of such a union is passed as its first member would be",
    .needs = HAS(TRANSPARENT_UNION),
};

const struct rule unnamed_transparent_rule = {
    .id = "gnu/unspecified.transparent_union",
    .document = &gnu_attributes,
    .section = "transparent_union",
    .text = "The manual speaks of parameters, and not of such a union that is passed for `...`",
    .unspecified = true,
    .needs = HAS(TRANSPARENT_UNION),
};
