/*
 * A classifier's answer: where each value of a call goes, and by which rules. The functions at the
 * end are those with which a classifier builds it.
 */
#ifndef ABIDE_ORACLE_PLACEMENT_H
#define ABIDE_ORACLE_PLACEMENT_H

#include "oracle/layout.h"

enum { ON_STACK = -1 };

/*
 * A register is a string of bytes, as a store of the whole register leaves it in memory, so on a
 * big-endian target its least significant byte comes last. Stack offsets count from the stack
 * pointer at the call instruction.
 */
struct location {
    int reg; /* an index into the machine's registers, or ON_STACK */
    unsigned offset;
};

enum extension_kind { EXTEND_NONE, EXTEND_ZERO, EXTEND_SIGN, EXTEND_ONES };

struct extension {
    enum extension_kind kind;
    unsigned size; /* bytes, the value's own included */
    /* NULL if the document leaves the bits open but every mainstream compiler sets them. */
    const struct rule *rule;
};

/* `size` bytes of a value, from its byte `start`, lie at `at`. */
struct piece {
    unsigned start, size;
    struct location at;
    struct extension extension;
    enum float_format format, held_as; /* unless FLOAT_NONE, converted from one to the other */
    const struct rule *rule;           /* if the value's pieces can come under different rules */
    bool duplicate;                    /* an earlier piece holds the same bytes */
};

/* One argument, or the result. */
struct arg {
    struct call *call;
    const struct layout *declared; /* after promotion */
    const struct layout *layout; /* without aligned typedefs; a transparent union's first member */
    bool is_variadic;

    struct piece *pieces;
    unsigned n_pieces;
    bool indirect; /* the value is in memory, and `pointer` holds its address */
    struct location pointer;
    unsigned pointee_align; /* what the caller must give that memory */
    /* If not 0, the document asks for this much, but no mainstream callee relies on it. */
    unsigned strict_align;

    /* C++: the memory is the object itself and no copy; the callee must run its destructor. */
    bool keeps_address, callee_destroys;
    bool is_absent; /* the call does not pass it at all */

    struct trail trail;
    const struct rule *rule;        /* the one that decided the place */
    const struct rule *unspecified; /* if set, the pieces are only a guess */
};

/* A number that is no argument, such as a count of vector registers, and must lie in a range. */
struct duty {
    bool on_return; /* owed by the callee; otherwise by the caller, at the call */
    struct location at;
    unsigned min, max; /* of the one byte there */
    const struct rule *rule;
};

/* At the return, a register holds a pointer-sized argument again. */
struct echo {
    unsigned value;
    struct location at;
    bool inverted; /* the callee has flipped every bit, to show that it set the register */
    const struct rule *rule;
};

struct call {
    struct arena *arena;
    const struct target *target;
    const struct convention *convention;
    const struct signature *signature;
    unsigned options; /* bit i: the target's option i is in force */
    /* If set, the compiler ignores the attribute of this rule: it can disagree, but never pass. */
    const struct rule *ignored;
    /* The values are not laid out as the document has them, so only the pair check can judge. */
    bool is_unplaced;
    /* A measured alignment moves some value, and a compiler may as well leave that where it was. */
    bool has_two_readings;

    struct arg *args; /* the parameters, then the result */
    unsigned n_params;
    struct arg *result;

    unsigned stack_size;  /* bytes above the stack pointer that the callee may overwrite */
    unsigned stack_align; /* starts as the convention's */
    unsigned callee_pops;
    const struct rule *pops_unspecified; /* if set, the callee pops an unknown number of bytes */
    /* If set, the callee hands an indirect result's address back in `returned_pointer`. */
    const struct rule *returns_pointer;
    struct location returned_pointer;
    struct duty *duties;
    unsigned n_duties;
    struct echo *echoes;
    unsigned n_echoes;

    /* The call that the callee ends in, whose values have the same numbers; or NULL. */
    const struct call *onward;
    const struct rule *frame_reuse; /* is put to the test if that is a real tail call */
};

/* NULL, with the reason in `problem`, if the target cannot have this signature. */
struct call *classify(struct arena *arena, const struct target *target, unsigned options,
                      const struct signature *signature, const char **problem);

/*
 * Whether the document fixes the place of a value. Once one argument is unspecified, so are all
 * after it. An unspecified result may or may not need a hidden pointer, so it leaves every argument
 * unspecified.
 */
bool call_specifies(const struct call *call, unsigned value);
/* The first reason why some value is not specified, or NULL. */
const struct rule *call_silence(const struct call *call);
/* The same by the first revision that abide followed, which may have left more open. */
const struct rule *call_former_silence(const struct call *call);
bool call_equal(const struct call *a, const struct call *b);

/* Location names in the order of the value's bytes: "r2", "r3", "sp+0" or "*x8". Ends in NULL. */
const char **arg_locations(const struct arg *arg);
const char *location_name(struct arena *arena, const struct target *target, struct location at);

/* The rule that put the piece there. `piece` may be NULL. */
const struct rule *rule_of_piece(const struct arg *arg, const struct piece *piece);

/* The rest is for classifiers. */

/* Adds a rule to the trail. The last one cited is the one that a finding names. */
void cite(struct arg *arg, const struct rule *rule);
/* Adds a rule to the trail that only prepares or follows up on the decision. */
void mention(struct arg *arg, const struct rule *rule);
void leave_unspecified(struct arg *arg, const struct rule *rule);

static inline struct location in_reg(int reg)
{
    return (struct location){reg, 0};
}

static inline struct location on_stack(unsigned offset)
{
    return (struct location){ON_STACK, offset};
}

/* Where `size` bytes lie when they are the least significant of the `slot` bytes at `at`. */
struct location low_end(const struct call *call, struct location at, unsigned slot, unsigned size);

/* Bytes past the end of the value are left out. The piece is valid until the next is placed. */
struct piece *place(struct arg *arg, unsigned start, unsigned size, struct location at);
void place_indirect(struct arg *arg, struct location pointer, unsigned pointee_align);
/* Extends an integer's piece to `size` bytes, by the signedness of its type. */
void extend_by_type(const struct arg *arg, struct piece *piece, unsigned size,
                    const struct rule *rule);
/* Gives this one call other callee-saved registers than its convention has. */
void call_saves(struct call *call, const int *regs, unsigned count, const struct rule *rule);

void add_duty(struct call *call, struct duty duty);
void add_echo(struct call *call, struct echo echo);

enum { HIDDEN_VALUE = -1 };

/*
 * For mechanisms: classifies `view`, and takes the answer over. `values` gives for each of the
 * view's parameters, and then its result, the call's value that it stands for, or HIDDEN_VALUE.
 * Other values are absent. Layouts stay the call's own, so where the view has a pointer for a
 * record, the mechanism must turn the piece into place_indirect(). Returns the view's call, or NULL
 * with the reason in `problem`.
 */
const struct call *classify_view(struct call *call, const struct signature *view, const int *values,
                                 const char **problem);

#endif
