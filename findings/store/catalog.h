/*
 * The catalog: what abide knows of released compilers. It is corpus/causes.yaml, which sorts the
 * corpus's cases by the bug or the disagreement behind them. Both are built into the program.
 *
 * A replay runs every case on every compiler that any case records. So a compiler of another
 * language than C has a corpus of its own, and replaying the main one does not need it.
 */
#ifndef ABIDE_FINDINGS_STORE_CATALOG_H
#define ABIDE_FINDINGS_STORE_CATALOG_H

#include "base/texts.h"
#include "findings/store/case.h"

/* docs/corpus.md describes the fields. A text that does not apply is "", never NULL. */
struct catalog_entry {
    const char *name, *title;
    const char *link, *status; /* of the upstream report */
    const char *note;
    struct texts compilers; /* the names of drivers: "gcc" */
    struct texts cases;     /* ids */
    struct texts releases;  /* that a replay of its cases showed to be affected: "GCC 12.2.0" */
    struct texts see_also;  /* further links */
};

struct catalog {
    struct catalog_entry *entries;
    unsigned count;
};

/* Errors give `name` as the file. */
const struct catalog *catalog_parse(struct arena *arena, const char *name, const char *text,
                                    GError **error);

/* Parsed at the first call, from any thread, and never freed. */
const struct catalog *catalog_builtin(void);

/*
 * The entry that has the case with this id and is about this driver's compilers, or NULL. One case
 * may show a bug of GCC and another of clang, but no two entries share both a case and a driver.
 */
const struct catalog_entry *catalog_find(const char *id, const char *driver_name);

#define MAIN_CORPUS "corpus"
/* Cases that were recorded with compilers newer than Debian's. */
#define NEWEST_CORPUS "corpus-newest"

struct corpora {
    const char *folders[2]; /* interned */
    unsigned count;
};

/* The two above, which have the cases of C and C++ compilers. */
struct corpora c_corpora(void);
/* The folders of the driver's cases: "corpus-" and its name, or else c_corpora(). */
struct corpora corpora_of(const char *driver_name);
/* Whether the embedded file at this path is one of their cases. */
bool corpora_have_case(struct corpora corpora, const char *path);
/* Where the entry's case with this id lies, from the top of a checkout; "" if nowhere. */
const char *catalog_case_path(struct arena *arena, const struct catalog_entry *entry,
                              const char *id);
/* That case, or NULL if there is none. */
const struct saved_case *catalog_case(struct arena *arena, const struct catalog_entry *entry,
                                      const char *id);

#endif
