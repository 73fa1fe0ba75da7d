/*
 * The state of a call beside its values: the registers that must be left as they are, how far below
 * the stack pointer a function may store, and which of its caller's memory a callee may overwrite.
 */
#ifndef ABIDE_ORACLE_STATE_H
#define ABIDE_ORACLE_STATE_H

#include "oracle/placement.h"
#include "oracle/values.h"

#define ALL_BITS UINT64_MAX

/* A mode, flag or reserved register. At each call and return, its `bits` are as they were given. */
struct kept_register {
    int reg;
    uint64_t bits; /* the others are status, and free */
    /*
     * What it holds on entry, for each set of values. The first is the usual mode. The rest differ
     * if the document lets a function be called in other modes, which shows code that resets them.
     */
    uint64_t given[VALUE_SETS];
    const struct rule *rule;
};

struct state_model {
    const struct kept_register *kept;                  /* ends in one without a rule */
    bool (*exempts)(const struct call *call, int reg); /* from being kept; may be NULL */
    unsigned red_zone; /* bytes below the stack pointer that a function may use */
    /* The callee owns all of call->stack_size, even where no argument lies... */
    bool has_save_area;
    /* ...but for the back chain and these, which are in ascending order. */
    struct stack_span {
        unsigned offset, size;
    } callers_own[2];
    struct {
        const struct rule *below, *owned; /* the first is NULL if the guest cannot watch stores */
    } rules;
};

const struct state_model *call_state(const struct call *call);
bool call_keeps(const struct call *call, const struct kept_register *kept);
/* Whether its stores are compared with the stack pointer as they happen. */
bool call_is_watched(const struct call *call, bool is_rare_style);
/* The rules of the model that the checks of this call put to the test. */
void add_rules_of_state(struct arena *arena, struct trail *rules, const struct call *call);

/* The low bytes of a number, as a store of the register would leave them. */
const uint8_t *kept_bytes(const struct call *call, const struct kept_register *kept,
                          uint64_t number);

#endif
