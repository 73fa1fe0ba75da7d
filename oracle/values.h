/* The bytes that a call carries, and which of their bits are value rather than padding. */
#ifndef ABIDE_ORACLE_VALUES_H
#define ABIDE_ORACLE_VALUES_H

#include "oracle/bits.h"
#include "oracle/layout.h"

/*
 * Every call is made with three sets of values: bytes that differ from each other, their
 * complement, so that no bit passes by luck, and the boundaries of each integer's range.
 */
enum { VALUE_SETS = 3 };

/* A scalar, enum, _BitInt, complex value or vector within a value. */
struct leaf {
    const char *path;            /* ".m1[2]"; empty for the value itself */
    const struct layout *layout; /* bare */
    struct bit_span span;        /* of an integer's value bits; otherwise of all its bytes */
    bool is_bitfield;
    bool is_active; /* not in a union, or in the member with the most value bits */
};

struct value {
    const struct layout *source; /* as declared */
    const struct layout *passed; /* after the default promotions */
    struct leaf *leaves;         /* of `passed` */
    unsigned n_leaves;
    uint8_t *source_bytes[VALUE_SETS];
    uint8_t *bytes[VALUE_SETS]; /* of `passed` */
};

/*
 * `next_byte` runs on through a call's values. `stored` is NULL, or the source bytes of each set
 * to use instead of new ones; what is no valid value of the type is corrected.
 */
struct value value_new(struct arena *arena, const struct data_model *model,
                       const struct layout *source, const struct layout *passed,
                       const uint8_t *const *stored, unsigned *next_byte);

/* Sets the leaf's value bits in a mask of its whole value. */
void leaf_mark(const struct leaf *leaf, uint8_t *mask);
/* Copies an integer leaf into the integer `to_span`, extended by the sign of its type. */
void leaf_extend(const struct leaf *leaf, const uint8_t *bytes, uint8_t *to,
                 struct bit_span to_span);
bool leaf_is_bool(const struct leaf *leaf);

#endif
