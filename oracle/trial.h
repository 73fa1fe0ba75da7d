/*
 * A signature made ready to compile and run: its values, its body style, and the cells through
 * which values reach the compiled code and come back from it. The emitter and the checks both
 * work from this, so they cannot drift apart.
 */
#ifndef ABIDE_ORACLE_TRIAL_H
#define ABIDE_ORACLE_TRIAL_H

#include "oracle/facts.h"
#include "oracle/target.h"
#include "oracle/values.h"

enum style {
    STYLE_COPY,     /* whole objects */
    STYLE_LEAVES,   /* leaf by leaf */
    STYLE_WIDEN,    /* leaf by leaf, and the receiver widens integers to long long */
    STYLE_NARROW,   /* leaf by leaf, and the sender narrows integers from long long */
    STYLE_PRESSURE, /* whole objects, while both sides keep many other values alive */
    STYLE_VA_COPY,  /* the callee goes on from a va_copy */
    STYLE_VA_LIST,  /* the callee hands its va_list to a reader from the caller's compiler */
    STYLE_SELF,     /* the caller has x = f(x) */
    STYLE_ADDRESS,  /* the caller has x = f(&x) */
    STYLE_FORWARD,  /* the callee ends in `return g();`, with g from the caller's compiler */
    STYLE_COUNT
};

const char *style_name(enum style style);
/* False if the style is impossible for the signature, or only repeats an earlier one. */
bool style_applies(enum style style, const struct signature *signature);

#define STYLE_BIT(style) (1U << (style))
#define ALL_STYLES (STYLE_BIT(STYLE_COUNT) - 1)
/* A STYLE_BIT() for each that does. */
unsigned styles_applying(const struct signature *signature);
/* The style in which a campaign tests its signature number `index`. */
enum style style_draw(const struct signature *signature, uint64_t index);

enum side { SIDE_CALLER, SIDE_CALLEE };

enum { LIVE_VALUE = -1, NO_SHARER = -1 };

/* What a cell holds. All but the first are notes on a C++ object: see oracle/objects.h. */
enum cell_role {
    ROLE_VALUE,
    ROLE_BUILT_AT,   /* the object's address in its constructor */
    ROLE_FOUND_AT,   /* and as the receiver sees it */
    ROLE_USED_AFTER, /* `this`, as the caller of a constructor or destructor has it afterwards */
    ROLE_CALLER_DESTROYED, /* these two count up from the poison */
    ROLE_CALLEE_DESTROYED,
    ROLE_COUNT
};

/* The sender reads it at trial->sent + offset; the receiver writes it at trial->seen + offset. */
struct cell {
    int value;               /* or LIVE_VALUE: the receiver is also the sender */
    const struct leaf *leaf; /* NULL for a whole value */
    enum side receiver;
    const struct layout *sent, *seen;
    unsigned offset;
    bool is_echo; /* the caller's copy of a Swift error, after the call */
    enum cell_role role;
};

/* What a unit's table holds for each trial. A bit pattern for each FACT_BITS follows. */
enum entry { ENTRY_CALLER, ENTRY_CALLEE, ENTRY_READER, ENTRY_FACTS, ENTRY_PATTERNS };

/* Where in abide_memory the caller finds its callee, and the callee its reader. */
enum { SLOT_CALLEE = 0, SLOT_READER = 8 };

/* A dry run makes no call. It tells a miscompiled statement from a fault of the ABI. */
struct dry_run {
    enum dry_run_kind {
        NOT_DRY,
        DRY_CONVERSION, /* the caller builds its argument and stores it, as both sides would */
        DRY_ASSIGNMENT, /* it assigns -1 to this member of the cell for its argument */
    } kind;
    unsigned member;
};

struct trial {
    struct arena *arena;
    const struct target *target;
    const struct signature *signature;
    enum style style;
    struct dry_run dry_run;
    int sharer;      /* the parameter that is x or &x in those two styles */
    bool has_reader; /* a third function, which the callee calls through SLOT_READER */

    struct value *values; /* the parameters, then the result */
    uint8_t **masks;      /* for each value, the bits that this style carries */
    unsigned n_leaves;
    struct facts facts; /* none if the layouts were measured in the first place */

    struct cell *cells; /* in the order of the values; live ones last */
    unsigned n_cells;
    unsigned sent, seen, buffer_size; /* the two buffers, in abide_memory */
    uint8_t *sent_bytes[VALUE_SETS];
    unsigned total_size; /* of all values, with room to align each */
};

/* `stored` is NULL, or VALUE_SETS byte strings for each value in turn. */
struct trial *trial_new(struct arena *arena, const struct call *call, enum style style,
                        const uint8_t *const *stored);

/* For a function of one argument. It always widens, or a lost narrowing would not show. */
struct trial *dry_trial_new(struct arena *arena, const struct call *call, enum style style,
                            struct dry_run dry_run);

/*
 * C++ cannot initialise one bit-field of any class. So its patterns start as zeros, and a function
 * that follows them in the table sets the bits.
 */
bool trial_sets_patterns(const struct trial *trial);
#define PATTERN_SETTER "set_bits"

/* "p2", "result" or "live". */
const char *value_name(struct arena *arena, const struct signature *signature, int value);

#endif
