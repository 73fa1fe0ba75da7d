/* C++ calls: the Itanium C++ ABI with each platform's changes, and Microsoft's. */
#ifndef ABIDE_TARGETS_CXX_CXX_H
#define ABIDE_TARGETS_CXX_CXX_H

#include "model/cxx.h"
#include "oracle/rule_table.h"
#include "oracle/target.h"

/* A platform is one of these. */
enum {
    CXX_GENERIC = 1 << 0,
    CXX_C_ONLY = 1 << 1, /* its rules for floating members were written for C structs alone */
    CXX_X86_64 = 1 << 2,
    CXX_AARCH64 = 1 << 3,
    CXX_RISCV = 1 << 4,
    CXX_LOONGARCH = 1 << 5,
    CXX_ARM = 1 << 6,
    CXX_APPLE = 1 << 7,
    CXX_WIN64 = 1 << 8,
    CXX_WINARM = 1 << 9,

    CXX_VOID_CONSTRUCTORS = CXX_ARM - 1,
    CXX_PASSES_EMPTY = CXX_VOID_CONSTRUCTORS | CXX_ARM,
    CXX_ITANIUM = CXX_PASSES_EMPTY | CXX_APPLE,
    CXX_MICROSOFT = CXX_WIN64 | CXX_WINARM,
    CXX_AAPCS = CXX_AARCH64 | CXX_ARM | CXX_APPLE,
    CXX_HAS_CONVENTIONS = CXX_GENERIC | CXX_X86_64,
};

enum {
#define ROW ENUM_ROW
#include "targets/cxx/rules.def"
#undef ROW
    CXX_RULE_COUNT
};

extern const struct rule cxx_rules[CXX_RULE_COUNT];

extern const struct class_rules itanium_classes, apple_classes;

/* The silence that leaves the place of this trivial class open, or NULL. */
const struct rule *cxx_open_parts(const struct arg *arg, unsigned platform);

#endif
