/* The files that a run reads: headers and sources, by name, from folders, or from a database. */
#ifndef ABIDE_HARNESS_INTERFACE_UNITS_H
#define ABIDE_HARNESS_INTERFACE_UNITS_H

#include "base/error.h"
#include "base/texts.h"

enum { LIMIT_FILES = 20000 };

/* One file, which is read by itself with all that it includes. */
struct unit {
    const char *path;
    const char *text;   /* only of a pipe, which cannot be read twice */
    const char *folder; /* the one that the user named, if it was found in one */
    char **flags;       /* of its own, for the preprocessor */
    bool is_source, is_cxx;
};

struct units {
    struct unit *items;
    unsigned count;
    struct texts unread; /* of a folder or a database: Objective-C++, and C++ modules */
    unsigned n_excluded; /* files */

    /* Of a database. */
    struct texts compilers;
    struct texts code_flags; /* those that can change the ABI, which only --cc can give */
};

/* What the user asked for. Each list ends in NULL, or is NULL. */
struct scope {
    const char *const *paths; /* "-" is standard input */
    const char *database;     /* its folder, or NULL. The paths then choose among its sources. */
    const char *const *functions, *const *excluded;
    const char *varargs;
    const char *language;     /* of -x, or NULL */
    const char *const *flags; /* after "--" */
};

/* Fails on a file that is no text, on a language that is not read, and if that leaves nothing to
 * read. */
bool units_gather(struct arena *arena, const struct scope *scope, struct units *units,
                  GError **error);

/* The unit's own flags and the user's, without those that choose the other language. */
char **unit_flags(struct arena *arena, const struct scope *scope, const struct unit *unit);

/* For database.c. */

enum file_language { C_HEADER, C_SOURCE, CXX_HEADER, CXX_SOURCE, UNREAD_CXX, OTHER_LANGUAGE };

/* By its suffix, in any letter case. */
enum file_language language_of(const char *path);
/* Adds a file that the user did not name itself, unless it is excluded or neither C nor C++. */
bool units_offer(struct arena *arena, const struct scope *scope, struct units *units,
                 struct unit unit, enum file_language language, GError **error);

#endif
