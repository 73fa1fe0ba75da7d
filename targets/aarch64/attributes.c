/* The conventions that attributes select. They keep other registers than the base standard does. */
#include "targets/common/attributes.h"
#include "targets/aarch64/aapcs64.h"

const struct rule aarch64_vector_pcs_rule = {
    .id = "vfabia64/callee-saved",
    .document =
        &(const struct document){
            "Vector Function Application Binary Interface Specification for AArch64",
            "commit fc99c45 of 2026-06-30",
            "https://github.com/ARM-software/abi-aa/blob/main/vfabia64/vfabia64.rst"},
    .section = "AAVPCS Table",
    .text = "Under aarch64_vector_pcs the callee preserves x19 to x29, and v8 to v23 whole",
    .needs = HAS(PCS),
};

/* clang-format off */
#define X9_TO_X15 X0 + 9, X0 + 10, X0 + 11, X0 + 12, X0 + 13, X0 + 14, X0 + 15

static const int vector_pcs[] = {X19_TO_X29, EIGHT_FROM(V0 + 8), EIGHT_FROM(V0 + 16)};
static const int most[] = {X9_TO_X15, X19_TO_X29, EIGHT_FROM(D8)};
static const int all[] = {X9_TO_X15, X19_TO_X29, EIGHT_FROM(V0 + 8), EIGHT_FROM(V0 + 16),
                          EIGHT_FROM(V0 + 24)};
static const int frame_pointer[] = {X0 + 29};

static const struct aapcs64_departures no_departures;
static const struct silence silences[] = {AAPCS64_SILENCES, {0}};

#define SAVING(regs, rule)                                                                 \
    aapcs64_classify, &no_departures, .stack_align = 16, .saved = (regs),                  \
    .n_saved = G_N_ELEMENTS(regs), .rules = {.stack = AAPCS64_RULE(STACK), .saved = (rule)}

const struct convention aarch64_attribute_conventions[] = {
    {CONVENTION_VECTOR_PCS, SAVING(vector_pcs, &aarch64_vector_pcs_rule), .silences = silences},
    {CONVENTION_PRESERVE_MOST, SAVING(most, ATTRIBUTE_RULE(PRESERVE_MOST)), .silences = silences},
    {CONVENTION_PRESERVE_ALL, SAVING(all, ATTRIBUTE_RULE(PRESERVE_ALL)), .silences = silences},
    {CONVENTION_PRESERVE_NONE, SAVING(frame_pointer, ATTRIBUTE_RULE(PRESERVE_NONE)),
     .silences = ALL_OPEN(PRESERVE_NONE_PLACES), .saves_when_silent = true},
};
/* clang-format on */
