/*
 * A trial as source text. The source holds no values: they come from cells, and go back to cells.
 *
 * A unit is one source file. It defines some trials' functions, and a table, abide_unit_N, through
 * which the guest finds them. In a batch's unit the cells lie in the guest's memory. In a
 * reproducer's, each is a global with a telling name.
 */
#ifndef ABIDE_GEN_EMIT_EMIT_H
#define ABIDE_GEN_EMIT_EMIT_H

#include "gen/emit/syntax.h"
#include "oracle/trial.h"

/* Code goes to `code`, and the definitions of the types that it names to the speller's text. */
struct emitter {
    const struct dialect *dialect;
    const struct trial *trial;
    struct speller speller; /* its suffix is also that of the functions and objects */
    GString *code;
    GString *apart; /* code that a dialect puts in a second file */
    /* An lvalue for the sent or the seen half of a cell. A live value's must be volatile. */
    const char *(*cell)(struct emitter *emitter, const struct cell *cell, bool is_sent);
    /* An expression for the pointer in SLOT_CALLEE or SLOT_READER, of type `type *`. */
    const char *(*slot)(struct emitter *emitter, unsigned slot, const char *type);
};

struct table_item {
    const char *name; /* NULL for a null pointer */
    enum { ITEM_FUNCTION, ITEM_ARRAY, ITEM_OBJECT } kind;
    const char *type; /* only in a language that needs it to take an address */
    bool ends_trial;
};

struct unit_table {
    unsigned number;
    const char *comment; /* for the reader of a reproducer; NULL in a batch */
    struct table_item *items;
    unsigned count;
};

/* A global that holds half of a cell or, if `count` is not 0, of that many cells from `cell`. */
struct symbol {
    const char *name;
    const struct cell *cell; /* the first; NULL if the symbol is a function or a slot */
    bool is_sent;
    unsigned count;
};

struct global {
    const char *definition;
    const char *use; /* what the emitter's `cell` or `slot` returns */
    struct table_item item;
};

/* How a language spells what surrounds the trials' functions. */
struct language {
    bool is_c;                   /* or C++: it has #line */
    const struct syntax *syntax; /* NULL if its types do not come from the speller */
    const char *memory;          /* declares abide_memory */
    /* The emitter's callbacks in a batch. */
    const char *(*cell)(struct emitter *emitter, const struct cell *cell, bool is_sent);
    const char *(*slot)(struct emitter *emitter, unsigned slot, const char *type);
    /* What a reproducer makes its own callbacks from. */
    struct global (*cell_global)(struct emitter *emitter, const struct cell *cell,
                                 struct symbol symbol);
    struct global (*slot_global)(struct emitter *emitter, const char *name, const char *type);
    const char *(*entry_type)(const struct trial *trial, enum entry entry); /* or NULL */
    void (*table)(GString *text, const struct unit_table *table);
};

/* What a language has no words for. `what` is NULL if there is nothing. */
struct lack {
    const char *what;
    enum trait trait; /* without which the type would do */
};

/* What a language other than C can express of C's types. */
struct repertoire {
    trait_set traits;
    trait_set spellings;            /* its own: see model/spellings.h */
    trait_set promoted;             /* scalars that it widens for a `...`, where C does not */
    const char *const *conventions; /* its name for each that it has */
    /* For a type that has only those traits, and not for its parts. */
    struct lack (*lack_of)(const struct target *target, const struct type *type);
};

/* One way to write trials in a language. Trials share a unit only with others of their dialect. */
struct dialect {
    const char *extension; /* by which a compiler knows the language: "c" */
    const struct language *language;
    /* Each defines the static function or object `caller`, `callee`, `reader` or `facts`. */
    void (*entries[ENTRY_PATTERNS])(struct emitter *emitter);

    /* The rest may be left out. */
    bool is_internal;                   /* the caller calls its own unit's callee, by name */
    bool stands_alone;                  /* a batch's unit also works with a reproducer's main.c */
    bool lacks_va_list;                 /* its callee hands on none, and its reader takes none */
    const char *lacked_variadic_callee; /* what it calls those, if it cannot define one */
    const struct repertoire *repertoire;
    /* What a batch's unit starts with. */
    void (*opening)(GString *text, const struct dialect *dialect, int unit_number);
    /* Every unit goes through this, a reproducer's too. The caller frees the text. */
    char *(*enclose)(const char *text, unsigned unit_number);
    /* A file that must lie beside its units. The caller frees the text. */
    const char *header_name;
    char *(*header)(const struct target *target);
};

/*
 * C99 is for compilers that know nothing else: it avoids the GNU and C11 spellings that abide uses
 * by itself. Those that a signature asks for stay, since a compiler that lacks them is not given
 * it.
 */
extern const struct dialect c_dialect, c99_dialect, cxx_dialect;

/* The dialect in which GCC and clang get the signature. */
const struct dialect *dialect_of(const struct signature *signature);

/* One that appends the definitions of types to `text`, in the dialect's language. */
struct speller dialect_speller(const struct dialect *dialect, const struct trial *trial,
                               struct arena *arena, GString *text);

/* A trial's part of a unit: its definitions, and its items in the unit's table. */
struct trial_source {
    const struct dialect *dialect;
    const char *text;
    const char *apart; /* its part of the unit's second file; NULL without one */
    struct table_item *items;
    unsigned n_items;
};

/* From the trial's arena. `number` tells the trial from the others in its unit. */
const struct trial_source *emit_trial(const struct dialect *dialect, const struct trial *trial,
                                      unsigned number);
/* `own`, with the first `n_before` of the others above it and the rest below. Its items stay first.
 */
const struct trial_source *source_among(struct arena *arena, const struct trial_source *own,
                                        const struct trial_source *const *others, unsigned count,
                                        unsigned n_before);
/* A whole source file. The caller frees the text. */
char *emit_unit(const struct dialect *dialect, const struct trial_source *const *trials,
                unsigned count, unsigned unit_number);

const char *entry_name(enum entry entry);
/* The table's item for what the dialect defines as this entry. */
struct table_item entry_item(const struct emitter *emitter, enum entry entry);

/* Whether a compiler's or linker's messages point at the trial with this number. */
bool messages_name_trial(const char *messages, unsigned number);

#endif
