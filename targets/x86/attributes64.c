/* The conventions that attributes select on x86-64 Linux. All start from the psABI's places. */
#include "targets/common/attributes.h"
#include "targets/x86/sysv64.h"

#define ALL_BUT_R11 RAX, RCX, RDX, RBX, RBP, RSI, RDI, R8, R9, R10, R12, R13, R14, R15

static const int most[] = {ALL_BUT_R11}, general[] = {ALL_BUT_R11, R11}, frame_pointer[] = {RBP};
static const struct silence silences[] = {COMMON_SILENCES, {0}};

/* The vector registers count as wide as the compiler was told that they are. */
static void classify_preserving_all(struct call *call)
{
    enum { VECTORS = 16, WIDE_IN_BLOCK = 8 };
    int all[G_N_ELEMENTS(most) + VECTORS] = {ALL_BUT_R11};
    int wide = call->options & X86_AVX512 ? ZMM0 : call->options & X86_AVX ? YMM0 : XMM0;

    sysv64_classify(call);
    for (int i = 0; i < VECTORS; i++)
        all[G_N_ELEMENTS(most) + i] = (i < WIDE_IN_BLOCK ? wide : XMM0) + i;
    call_saves(call, all, G_N_ELEMENTS(all), ATTRIBUTE_RULE(PRESERVE_ALL));
}

/* clang-format off */
#define SAVING(regs, rule)                                                   \
    .stack_align = 16, .saved = (regs), .n_saved = G_N_ELEMENTS(regs),       \
    .rules = {.stack = &sysv64_rules[SYSV64_STACK], .saved = (rule)}

const struct convention x86_64_attribute_conventions[] = {
    {CONVENTION_PRESERVE_MOST, sysv64_classify, .silences = silences, .frees_result = true,
     SAVING(most, ATTRIBUTE_RULE(PRESERVE_MOST))},
    {CONVENTION_PRESERVE_ALL, classify_preserving_all, .silences = silences, .frees_result = true,
     SAVING(most, ATTRIBUTE_RULE(PRESERVE_ALL))},
    {CONVENTION_NO_CALLER_SAVED, sysv64_classify, .silences = silences, .frees_result = true,
     /* The manual does not say which registers count as a variadic function's parameters. */
     .no_varargs = true,
     .frees_arguments = true, SAVING(general, ATTRIBUTE_RULE(NO_CALLER_SAVED))},
    {CONVENTION_PRESERVE_NONE, sysv64_classify, .silences = ALL_OPEN(PRESERVE_NONE_PLACES),
     .saves_when_silent = true, SAVING(frame_pointer, ATTRIBUTE_RULE(PRESERVE_NONE))},
    {CONVENTION_REGCALL, sysv64_classify, .silences = ALL_OPEN(REGCALL), .no_varargs = true,
     SAVING(frame_pointer, ATTRIBUTE_RULE(REGCALL))},
    {CONVENTION_VECTORCALL, sysv64_classify, .silences = ALL_OPEN(VECTORCALL), .no_varargs = true,
     SAVING(frame_pointer, ATTRIBUTE_RULE(VECTORCALL))},
};
/* clang-format on */
