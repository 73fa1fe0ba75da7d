/* The questions that the layout check puts to a compiler, with the oracle's answers. */
#ifndef ABIDE_ORACLE_FACTS_H
#define ABIDE_ORACLE_FACTS_H

#include "model/spell.h"
#include "oracle/placement.h"

enum fact_kind { FACT_SIZE, FACT_ALIGN, FACT_OFFSET, FACT_BITS, FACT_SIGNED };

/* What a toolchain answers about a standard type that it does not have. */
enum { NO_ANSWER = 0xffff };

struct fact {
    enum fact_kind kind;
    const struct layout *owner;  /* NULL if the fact is about a standard type */
    enum standard_type standard; /* and then this is the one */
    const struct rule *rule;
    unsigned value;          /* the first that uses the owner */
    unsigned member;         /* OFFSET and BITS: the number in its name */
    const struct type *base; /* OFFSET: if the member is a base class, which has no name */
    unsigned answer;         /* in bytes; for BITS, the bit-field's first bit; for SIGNED, 0 or 1 */
    unsigned width;          /* BITS */
    /*
     * BITS: how many bytes the pattern must have. Another layout may put the bit-field past the end
     * of the oracle's record, so then they are more than that record's, and the rest are zero.
     */
    unsigned room;
};

/* Each type once, inner types before the records that contain them, and standard types last. */
struct facts {
    struct fact *items;
    unsigned count;
};

struct facts layout_facts(struct arena *arena, const struct call *call);

/* Whether the facts have the place of this member, which is not an anonymous one. */
bool member_has_fact(const struct type *record, const struct member *member);
/* "m2", or for a base "the base S0". */
const char *fact_member_name(struct speller *speller, const struct fact *fact);

/* The name of the type that the fact is about. */
const char *fact_type_name(struct speller *speller, const struct fact *fact);
/* "size", "offset" and so on. */
const char *fact_kind_name(enum fact_kind kind);

#endif
