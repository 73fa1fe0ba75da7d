/* The System V calling convention of x86-64. */
#ifndef ABIDE_TARGETS_X86_SYSV64_H
#define ABIDE_TARGETS_X86_SYSV64_H

#include "targets/x86/machine64.h"
#include "targets/x86/vectors.h"

enum {
#define ROW ENUM_ROW
#include "targets/x86/sysv64_rules.def"
#undef ROW
    SYSV64_RULE_COUNT
};

enum eightbyte_class {
    CLASS_NONE,
    CLASS_INTEGER,
    CLASS_SSE,
    CLASS_SSEUP,
    CLASS_X87,
    CLASS_X87UP,
    CLASS_COMPLEX_X87,
    CLASS_MEMORY,
};

enum { MAX_EIGHTBYTES = 8 };

/* After the post-merger clean-up. A MEMORY or COMPLEX_X87 value has that class in its first. */
struct eightbytes {
    enum eightbyte_class class[MAX_EIGHTBYTES];
    unsigned count;
};

struct eightbytes sysv64_classes(struct arg *arg);

extern const struct rule sysv64_rules[SYSV64_RULE_COUNT];
extern const struct state_model sysv64_state;
extern const struct convention sysv64_convention;

extern const struct convention target_avx_convention, x86_64_attribute_conventions[6];

void sysv64_classify(struct call *call);

#endif
