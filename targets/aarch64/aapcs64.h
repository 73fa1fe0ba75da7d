#ifndef ABIDE_TARGETS_AARCH64_AAPCS64_H
#define ABIDE_TARGETS_AARCH64_AAPCS64_H

#include "targets/common/common.h"

/* The variants, for rules that hold only in some. The extras are SVE and soft float. */
enum { AAPCS64_STANDARD = 1, AAPCS64_APPLE = 2, AAPCS64_WINDOWS = 4, AAPCS64_EXTRAS = 8 };

enum {
#define ROW ENUM_ROW
#include "targets/aarch64/rules.def"
#undef ROW
    AAPCS64_RULE_COUNT
};

/* D8 is the first of eight views: the callee-saved halves of v8 to v15. */
enum { X0, V0 = X0 + 30, D8 = V0 + 32, FPCR = D8 + 8, TPIDR, SVE_LENGTH, AARCH64_REG_COUNT };
/* Only in a machine with scalable registers. */
enum { Z0 = AARCH64_REG_COUNT, P0 = Z0 + 32, SVE_REG_COUNT = P0 + 16 };

#define X19_TO_X29 EIGHT_FROM(X0 + 19), X0 + 27, X0 + 28, X0 + 29

/* A bit of call->options. */
enum { AAPCS64_SOFT = 1 << 0 };

extern const struct rule aapcs64_rules[AAPCS64_RULE_COUNT];
extern const struct machine aarch64_machine, aarch64_be_machine;

/* The callee-saved registers, after x18, which only some platforms reserve. */
enum { AARCH64_SAVED_COUNT = 19 };
extern const int aarch64_x18_and_saved[1 + AARCH64_SAVED_COUNT];

/* A convention's variant: the platform's own rule for each departure that it makes, or NULL. */
struct aapcs64_departures {
    const struct rule *packed_stack;      /* in place of C.5 and C.16 */
    const struct rule *odd_pair;          /* in place of C.10 */
    const struct rule *extension;         /* of narrow integers, by the caller */
    const struct rule *empty;             /* an empty struct takes no place */
    const struct rule *variadic_on_stack; /* in place of stage C, after the named arguments */
    const struct rule *variadic_in_x;     /* in place of stage C, for all arguments */
    /* What the platform's document leaves open. */
    const struct rule *open_slot, *open_lone_member, *open_adjusted;
};

void aapcs64_classify(struct call *call);

/* Places a Pure Scalable Type if the registers have room, and moves their counters on. */
enum sve_outcome {
    SVE_OTHER,
    SVE_PLACED,
    SVE_BY_REFERENCE
} sve_place(struct arg *arg, unsigned *nsrn, unsigned *nprn);
void sve_save_registers(struct call *call);

extern const struct convention aarch64_attribute_conventions[4];
extern const struct rule aarch64_vector_pcs_rule;

/* clang-format off */
#define AARCH64_SCALARS(long_size, long_double_size)                                \
    STANDARD_SCALARS(long_size, 8, 8),                                              \
    [SCALAR_INT128] = {16, 16}, [SCALAR_UINT128] = {16, 16},                        \
    [SCALAR_FLOAT16] = {2, 2}, [SCALAR_FP16] = {2, 2}, [SCALAR_BF16] = {2, 2},      \
    [SCALAR_LDOUBLE] = {long_double_size, long_double_size}

#define AAPCS64_RULE(name) (&aapcs64_rules[AAPCS64_##name])
#define AAPCS64_ODD_VECTORS                                                         \
    {HAS(VECTOR_TINY), AAPCS64_RULE(ODD_VECTOR)}, {HAS(VECTOR_WIDE), AAPCS64_RULE(ODD_VECTOR)}

/* Rows for a convention's silences. */
#define AAPCS64_SILENCES                                                            \
    COMMON_SILENCES, {HAS(PACKED), AAPCS64_RULE(PACKED)}, \
    AAPCS64_ODD_VECTORS

/* A row for a state model. The modes vary rounding and flushing. */
#define AAPCS64_KEEPS_FPCR {FPCR, ALL_BITS, {0, 0x0400000, 0x1800000}, AAPCS64_RULE(FPCR)}

/* Rows for a target's untested clauses. */
#define AAPCS64_UNTESTED                                                            \
    "SME state, __mfp8 and FPMR",                                                   \
    "That a veneer may change IP0 and IP1, beyond their being scratch registers",   \
    "Frame records", UNTESTED_STACK
#define AAPCS64_UNTESTED_EXTRAS "Scalable vector and predicate types, and the soft-float variant"
#define AAPCS64_UNTESTED_X18 "A use of x18 that is undone before the next call or return"
/* clang-format on */

extern const struct processor aarch64_processors[];
extern const struct abi_variant aarch64_variants[];

#endif
