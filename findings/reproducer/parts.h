/* What the files of a reproducer are made from. For this folder only. */
#ifndef ABIDE_FINDINGS_REPRODUCER_PARTS_H
#define ABIDE_FINDINGS_REPRODUCER_PARTS_H

#include "base/words.h"
#include "findings/triage/examination.h"

#define PRINT(text, ...) g_string_append_printf(text, __VA_ARGS__)

/* The subfolder with the copies of the guest's own files. */
#define RUNTIME_FOLDER "runtime"

/* A source file and the toolchain that builds it. Unit K defines abide_unit_K. */
struct unit {
    const char *name, *file; /* the file has an extension too */
    unsigned party;
    const char *text;                     /* NULL for a second build of the first unit's file */
    const char *apart_file, *apart_text;  /* its callee under LTO; otherwise NULL */
    const char *prebuilt, *prebuilt_text; /* its object, as a file in base64; or NULL */
    struct speller speller;
    struct symbol *symbols; /* in the order of its table */
    unsigned n_symbols;
};

/* One way to show a finding. */
struct reproduction {
    struct arena *arena;
    const struct examination *examination;
    const struct bench *bench;
    const struct test *test;
    const struct fault *fault;
    const struct run *run; /* the one to replay; NULL if the compiler fails */
    bool is_internal;      /* its one unit has both the caller and its internal callee */
    bool is_verbatim;      /* the compilers get the very text that showed the fault */

    unsigned accused; /* the party that CC_UNDER_TEST replaces */
    bool departs;     /* in a disagreement: it is further from abide's guess than the other */
    struct unit units[2];
    unsigned n_units;
};

/* The accused's opponent in a disagreement. */
static inline unsigned other_party(const struct reproduction *reproduction)
{
    return (unsigned)g_bit_nth_lsf(reproduction->fault->parties & ~PARTY(reproduction->accused),
                                   -1);
}

/* Fills in the units. */
void reproduction_add_units(struct reproduction *reproduction);
const struct dialect *party_dialect(const struct reproduction *reproduction, unsigned party);
/* The global that holds half of a cell. */
struct symbol cell_symbol(struct arena *arena, const struct trial *trial, const struct cell *cell,
                          bool is_sent);
bool cells_share_array(const struct cell *a, const struct cell *b);
/* The names that the units' tables and main.c share. */
const char *slot_name(unsigned slot);
const char *pattern_name(struct arena *arena, const struct trial *trial, const struct fact *fact);

void print_main(GString *text, struct reproduction *reproduction);
const char *run_script(const struct reproduction *reproduction);
/* The commands that build the unit, for a reader. */
void print_unit_commands(GString *text, const struct reproduction *reproduction,
                         const struct unit *unit, const char *command);
/* Sets `prebuilt` of a unit that is not the accused's, unless its compiler fails. */
bool prebuild_unit(const struct reproduction *reproduction, struct unit *unit, GError **error);

/* How run.sh ended. */
struct demonstration {
    bool is_skipped, reproduces;
    bool is_brief; /* nothing else was run: there is no minimal file, and no side is ready built */
    const char *output;
    const char *assembly[2]; /* for each unit, if there is no minimal file; or NULL */
};

#endif
