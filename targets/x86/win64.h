/* The Windows x64 calling convention: the default on Windows, and ms_abi elsewhere. */
#ifndef ABIDE_TARGETS_X86_WIN64_H
#define ABIDE_TARGETS_X86_WIN64_H

#include "targets/x86/machine64.h"
#include "targets/x86/vectors.h"

enum {
#define ROW ENUM_ROW
#include "targets/x86/win64_rules.def"
#undef ROW
    WIN64_RULE_COUNT
};

enum {
#define ROW ENUM_ROW
#include "targets/x86/vectorcall_rules.def"
#undef ROW
    VECTORCALL_RULE_COUNT
};

/* The variant for rules that do not hold for ms_abi on another system. */
enum { WIN64_ON_WINDOWS = 1 };

/* A bit of call->options, after those of the vector registers. */
enum { WIN64_GNU_LONG_DOUBLE = 1 << 2 };

extern const struct rule win64_rules[WIN64_RULE_COUNT], vectorcall_rules[VECTORCALL_RULE_COUNT];
extern const struct state_model win64_state;
extern const struct convention win64_convention, ms_abi_convention, vectorcall_convention;

void win64_place_result(struct call *call);
void win64_place_argument(struct arg *arg, unsigned position);
void vectorcall_classify(struct call *call);

#endif
