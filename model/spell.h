/* Types and signatures as C text. Equal types share one name, so the text is canonical. */
#ifndef ABIDE_MODEL_SPELL_H
#define ABIDE_MODEL_SPELL_H

#include "model/forwarding.h"

struct named_type {
    const struct type *type;
    const char *name; /* "struct S0", "V1" */
};

struct target;

/* Names types on first use, and appends their definitions to `definitions`, one to a line. */
struct speller {
    struct arena *arena;
    GString *definitions;
    const char *suffix; /* keeps the names of signatures in one file apart */
    bool is_cxx;        /* which has other names for _Bool and _Alignas */
    /* NULL for C. Appends another language's definition of a type, which depends on `target`. */
    void (*define)(struct speller *speller, GString *text, const struct type *type,
                   const char *tag);
    const struct target *target;
    struct named_type *named;
    unsigned n_named;
};

/* `declarator` declared with the type: "int p0[3]". An empty one gives the type's name. */
const char *spell_declaration(struct speller *speller, const struct type *type,
                              const char *declarator);
const char *spell_type(struct speller *speller, const struct type *type);
/* The name of a type that the speller defines, without `struct`, `union` or `enum`. */
const char *spell_tag(struct speller *speller, const struct type *type);

/* "__attribute__((ms_abi)) int NAME(struct S0 p0, ...)", with no semicolon. */
const char *spell_prototype(struct speller *speller, const struct signature *signature,
                            const char *name);
/* The same, with each parameter named as in the whole signature. */
const char *spell_view(struct speller *speller, struct view view, const char *name);

/* The types of the variadic arguments, as --varargs takes them. */
const char *spell_varargs(struct speller *speller, const struct signature *signature);

/* A whole header that declares the function `name`, one declaration to a line. */
const char *signature_spell(struct arena *arena, const struct signature *signature,
                            const char *name);
/* The same, with `suffix` on the names of its types. */
const char *signature_spell_apart(struct arena *arena, const struct signature *signature,
                                  const char *name, const char *suffix);

#endif
