/* The questions that the layout check puts to a compiler, with the oracle's answers. */
#ifndef ABIDE_ORACLE_FACTS_H
#define ABIDE_ORACLE_FACTS_H

#include "oracle/layout.h"

enum fact_kind { FACT_SIZE, FACT_ALIGN, FACT_OFFSET, FACT_BITS };

struct fact {
    enum fact_kind kind;
    const struct layout *owner;
    unsigned value;  /* the first that uses the type */
    unsigned member; /* OFFSET and BITS: the number in its name */
    unsigned answer; /* in bytes; for BITS, the bit-field's first bit */
    unsigned width;  /* BITS */
};

/* Each type once, and inner types before those that contain them. */
struct facts {
    struct fact *items;
    unsigned count;
};

void facts_add(struct arena *arena, struct facts *facts, const struct layout *layout,
               unsigned value);

#endif
