#include "targets/common/attributes.h"

static const struct document document = {
    "Attributes in Clang",
    "Clang 19",
    "https://clang.llvm.org/docs/AttributeReference.html",
};

const struct rule attribute_rules[ATTRIBUTE_RULE_COUNT] = {
#define ROW RULE_ROW
#include "targets/common/attribute_rules.def"
};
