/* Reads the declarations of one C or C++ text. libclang supplies declarations only, never layout.
 */
#ifndef ABIDE_HARNESS_IMPORT_H
#define ABIDE_HARNESS_IMPORT_H

#include "base/texts.h"
#include "gen/import/protocol.h"
#include "oracle/target.h"

/* Each list ends in NULL, or is NULL. */
struct import_request {
    const struct target *target;
    const char *path; /* as the user gave it; includes are sought beside it */
    const char *text;
    const char *const *functions, *const *excluded; /* the patterns of those options */
    const char *const *flags;                       /* for libclang */
    const char *folder;   /* all headers in it are the library's own; or NULL */
    bool is_preprocessed; /* by a toolchain, and with line markers */
    bool is_source;       /* take what it defines and calls, and not what it declares */
    bool is_measured;     /* a toolchain will say how it lays out the types */
    bool is_cxx;
};

struct namings {
    struct naming *items;
    unsigned count;
};

/* The user's words for a value or a member. The model itself has no names. */
struct naming {
    const char *name;        /* "" if it has none; of a base class, its type */
    const char *type;        /* "off_t"; of an array, that of its elements */
    const char *declaration; /* of a value: "const char *path" */
    struct namings members;  /* of a record or an array of them; none if they cannot be named */
};

struct numbers {
    unsigned *items;
    unsigned count;
};

struct imported {
    enum declaration_kind kind;
    const char *name, *file;
    const char *overload; /* tells a C++ function from others of its name; otherwise "" */
    unsigned line;
    unsigned offset; /* in a preprocessed text */
    bool is_system;
    bool is_private; /* static, or inside a function */
    bool is_excluded;

    /* Exactly one of these three is set. The first two are valid on the target. */
    const struct signature *signature;
    const struct type *type;
    const char *skip_reason;

    struct namings values; /* a signature's, with the result last; or the one of a type */
    const char *spelling;  /* C for the type at the end of the text; NULL if it has no name there */
    struct numbers holds, reaches; /* other declarations: by value, and through pointers */
};

struct imported_unit {
    struct imported *items; /* the functions of a header come first, in the order declared */
    unsigned count;
    struct texts files;       /* the library's own, each as an absolute path */
    struct numbers errors_at; /* the offsets in those of what libclang could not read */
    unsigned n_templates;     /* of its own, which have no signature until they are instantiated */
    const char *bad_varargs;  /* what is wrong with --varargs, or NULL */
};

/* The content of a file, or of standard input if `path` is NULL. Fails unless it is text. */
char *import_read_text(const char *path, GError **error);
/* What must follow a header for its variadic functions to get these types. `varargs` may be NULL.
 */
const char *import_varargs_text(struct arena *arena, const char *varargs);
/* A compiler would take some names for a flag, or for a file of flags. */
const char *path_as_argument(struct arena *arena, const char *path);

/* Fails with ERROR_INPUT on a text that cannot be read at all. */
bool import_unit(struct arena *arena, const struct import_request *request,
                 struct imported_unit *unit, GError **error);
/* The commands of the folder's compile_commands.json: {"directory", "file", "arguments"} each. */
json_t *import_database(const char *folder, GError **error);

struct namings namings_clone(struct arena *arena, struct namings namings);

#endif
