/*
 * The functions that move a trial's values say the same few things in every language: declare a
 * variable, assign, call, return. Assignments, calls and returns even look alike. A syntax spells
 * the rest, for the bodies in bodies.c and for a reproducer's minimal file.
 */
#ifndef ABIDE_GEN_EMIT_SYNTAX_H
#define ABIDE_GEN_EMIT_SYNTAX_H

#include "model/spell.h"
#include "oracle/facts.h"

enum local_use {
    LOCAL_READ,    /* it keeps its first value */
    LOCAL_CHANGED, /* it is assigned later. Without a first value, that is member by member */
    LOCAL_POISON,  /* likewise, and its first bytes may be no value of its type */
};

enum function_role {
    FUNCTION_PRIVATE,  /* these two are the heading of a definition */
    FUNCTION_EXPORTED, /* under its plain name */
    FUNCTION_IMPORTED, /* these two are a whole declaration */
    FUNCTION_TYPE,
};

enum conversion {
    WIDENING,  /* a leaf as it is stored: to long long, or to its own type */
    NARROWING, /* from long long */
    PROMOTION, /* an argument for `...` */
};

/* Statements come without their semicolon. */
struct syntax {
    const char *(*local)(struct speller *speller, const struct type *type, const char *name,
                         const char *value, enum local_use use);
    /* `body` is the function's text, or NULL if that uses every parameter. */
    const char *(*function)(struct speller *speller, struct view view, const char *name,
                            enum function_role role, const char *body);
    /* A leaf of a variable of this type, by its path in C. */
    const char *(*member)(struct speller *speller, const struct type *type, const char *variable,
                          const char *path);
    /* C does all but narrowing by itself. */
    const char *(*convert)(struct speller *speller, const char *value, const struct type *from,
                           const struct type *to, enum conversion conversion);
    /* An expression that reads a live value's cell; or with a `value`, a statement that sets it. */
    const char *(*live)(struct speller *speller, const struct type *type, const char *cell,
                        const char *value);
    /* A scalar's zero. Where no parameter gives it a type, it must bring its own. */
    const char *(*zero)(struct speller *speller, const struct type *type, bool is_variadic);
    const char *address_of; /* before a variable, for a pointer */
    const char *as_pointer; /* and after it */
    const char *discard;    /* before a call whose result is not used */

    /* The rest is for languages other than C. */
    void (*define)(struct speller *speller, GString *text, const struct type *type,
                   const char *tag);
    /* Declares a variable of another file. */
    const char *(*import)(struct speller *speller, const struct type *type, const char *name);
    /* An expression for an unsigned answer to the fact, which has an owner. */
    const char *(*fact)(struct speller *speller, const struct fact *fact);
    /* Defines `answer`, under that plain name. */
    const char *(*answer)(struct speller *speller, const char *value);
    /* What a file with this text must start with, if it is to compile without abide's support. */
    const char *(*preamble)(struct arena *arena, const char *text);
};

extern const struct syntax c_syntax;

/* ---- For the syntaxes of languages other than C. */

/* "i8" to "u128", for an integer or enum of the speller's target. */
const char *sized_integer(struct speller *speller, const struct type *type);
/* "f16" to "f128", by its size alone. */
const char *sized_real(struct speller *speller, const struct type *type);

/*
 * Such a language has no anonymous members. So the third member of S0, if it is one, becomes the
 * member a2, of the type S0_a2.
 */
struct named_member {
    const struct member *member;
    const char *name;
    const char *type; /* only of an anonymous one, which this has defined */
};

typedef void record_writer(struct speller *speller, GString *text, const struct type *record,
                           const char *tag, const struct named_member *members);

/* Has `write` append the record's definition. */
void define_with_names(struct speller *speller, GString *text, const struct type *record,
                       const char *tag, record_writer *write);
/* C's path to a member, by those names, and with `inside` after each transparent wrapper. */
const char *path_by_names(struct arena *arena, const struct type *type, const char *path,
                          const char *inside);

/* "p0: i32, p1: S0, ...", with the name `unused` for each that a `body` leaves out. */
const char *parameter_list(struct speller *speller, struct view view, const char *body,
                           const char *unused,
                           const char *(*type_name)(struct speller *, const struct type *));

#endif
