/* A trial as source text. The source holds no values: they come from cells, and go back to cells.
 */
#ifndef ABIDE_GEN_EMIT_EMIT_H
#define ABIDE_GEN_EMIT_EMIT_H

#include "model/spell.h"
#include "oracle/trial.h"

/* Code goes to `code`, and the definitions of the types that it names to the speller's text. */
struct emitter {
    const struct trial *trial;
    struct speller speller; /* its suffix is also that of the functions and objects */
    GString *code;
    GString *apart; /* code that a dialect puts in a second file */
    /* An lvalue for the sent or the seen half of a cell. A live value's must be volatile. */
    const char *(*cell)(struct emitter *emitter, const struct cell *cell, bool is_sent);
    /* An expression for the pointer in SLOT_CALLEE or SLOT_READER, of type `type *`. */
    const char *(*slot)(struct emitter *emitter, unsigned slot, const char *type);
};

/* A trial's part of a unit: its definitions, and its entries in the unit's table. */
struct trial_source {
    const char *text, *entries;
    unsigned n_entries;
    const char *apart; /* its part of the unit's second file; NULL without one */
};

/* A source language. Trials share a unit only with others of their dialect. */
struct dialect {
    const char *extension; /* by which a compiler knows the language: "c" */
    /* Each defines the static function or object `caller`, `callee`, `reader` or `facts`. */
    void (*entries[ENTRY_PATTERNS])(struct emitter *emitter);
    /* Called through emit_trial() and emit_unit(). */
    struct trial_source (*trial)(const struct dialect *dialect, const struct trial *trial,
                                 unsigned number);
    char *(*unit)(const struct dialect *dialect, const struct trial_source *const *trials,
                  unsigned count, unsigned unit_number);
    /* If set, every unit goes through it, a reproducer's too. The caller frees the text. */
    char *(*enclose)(const char *text, unsigned unit_number);
};

extern const struct dialect c_dialect, cxx_dialect;

const struct dialect *dialect_of(const struct signature *signature);

/* `number` tells the trial from the others in its unit. The text suits any toolchain. */
struct trial_source emit_trial(const struct dialect *dialect, const struct trial *trial,
                               unsigned number);
/* A whole source file. The caller frees the text. */
char *emit_unit(const struct dialect *dialect, const struct trial_source *const *trials,
                unsigned count, unsigned unit_number);

/* Whether a compiler's or linker's messages point at the trial with this number. */
bool messages_name_trial(const char *messages, unsigned number);

#endif
