/* Reads the functions of a C header. libclang supplies declarations only, never layout. */
#ifndef ABIDE_HARNESS_IMPORT_H
#define ABIDE_HARNESS_IMPORT_H

#include "oracle/target.h"

struct import_request {
    const struct target *target;
    const char *path;             /* as the user gave it; includes are sought beside it */
    const char *text;             /* the header's content if it has been read already */
    const char *const *functions; /* only these, from any included file; NULL-ended, or NULL */
    const char *varargs;          /* "TYPE, TYPE" for every variadic function, or NULL */
    const char *const *flags;     /* for the preprocessor; NULL-ended, or NULL */
};

struct imported_function {
    const char *name;
    const char *file;
    unsigned line;
    const struct signature *signature; /* valid on the target; NULL if the function is skipped */
    const char *skip_reason;
    /* Each value as the header spells it, "const char *path" or "size_t"; the result last. */
    const char **spellings;
};

struct imported_header {
    struct imported_function *functions; /* in the order declared, each once */
    unsigned n_functions;
};

/* The content of a header, or of standard input if `path` is NULL. Fails unless it is text. */
char *import_read_text(const char *path, GError **error);

/* Fails on a header with errors, a name that it does not declare, and bad --varargs. */
bool import_header(struct arena *arena, const struct import_request *request,
                   struct imported_header *header, GError **error);

#endif
