/*
 * A sketch is the few lines that a maintainer would write to see a fault: the types, one function,
 * and a global for each value that the function must send or keep. For example,
 *
 *     struct S0 { int m0; float m1; int m2[0]; };
 *     float seen;
 *     void f(struct S0 p0) { seen = p0.m1; }
 *
 * Each global stands for bytes of the trial's cells, so the trial's scripts can run against it.
 */
#ifndef ABIDE_FINDINGS_REPRODUCER_SKETCH_H
#define ABIDE_FINDINGS_REPRODUCER_SKETCH_H

#include "gen/emit/emit.h"
#include "oracle/script.h"

#define ENTRY_BIT(entry) (1U << (entry))

enum { EVERY_VALUE = -3 };

/* The objects of the image in which a sketch runs: see rig.h. */
enum { GLUE_UNIT, SKETCH_UNIT, PARTNER_UNIT };

/* What the fault is about. Other arguments are zero, or go unused. */
struct focus {
    int value;               /* or NO_VALUE, or EVERY_VALUE */
    const struct cell *cell; /* the only one that the receiver stores, or NULL for all */
    const struct leaf *leaf; /* the only member of that cell that it reads, or NULL */
};

/* A few lines that stand in for the dozens of live values of STYLE_PRESSURE. */
enum strain {
    NO_STRAIN,
    STRAIN_REGISTERS, /* the callee changes the plan's registers, and so has to save them */
    STRAIN_FRAME,     /* the caller keeps a value in its frame across the call */
};

struct sketch_plan {
    const struct trial *trial;
    const struct dialect *dialect;
    unsigned entries; /* an ENTRY_BIT() for each function to define */
    struct focus focus;
    enum strain strain;
    const char *const *registers; /* ends in NULL */
    bool calls_by_pointer;        /* even a function of another file */
    bool is_complement;           /* a program sends the complement of its usual integers */
    bool is_program;              /* the caller is main(), which compares what arrives */
};

struct binding {
    const char *name;
    const struct type *type;
    const struct cell *cell; /* NULL for the answer to a question of layout */
    const struct leaf *leaf; /* if it holds only this member of the cell */
    bool is_sent;
    unsigned address, size; /* in the script's memory */
    unsigned align;         /* enough for any compiler */
};

struct sketch {
    struct sketch_plan plan;
    const struct fact *fact; /* the question of layout that it asks, or NULL */
    const char *file, *text;
    const char *built_text; /* the same, for a compiler that has no library for the target */
    bool imports_globals;   /* it only declares those that stand for cells */
    struct binding *bindings;
    unsigned n_bindings;
    const char *import; /* the function that it calls and does not define, or NULL */
    unsigned import_slot;
};

/* Why no sketch can be written of this signature in this dialect, or NULL. */
const char *sketch_obstacle(const struct signature *signature, const struct dialect *dialect,
                            bool is_of_layout);

/* NULL if the plan needs C, and its dialect is another language. */
struct sketch *sketch_call(struct arena *arena, struct sketch_plan plan);
/* Its one global, `answer`, holds what the compiler makes of the fact. */
struct sketch *sketch_fact(struct arena *arena, struct sketch_plan plan, const struct fact *fact);
/* The same plan in another dialect. It has the same bindings, and so fits the same scripts. */
struct sketch *sketch_in(struct arena *arena, const struct sketch *sketch,
                         const struct dialect *dialect);

const char *sketch_function_name(enum entry entry);
unsigned sketch_lines(const struct sketch *sketch);

/* For sketch.c: adds the statements with which main() sets what is sent, and those that compare. */
void program_statements(struct arena *arena, const struct sketch *sketch, GPtrArray *before,
                        GPtrArray *after);

#endif
