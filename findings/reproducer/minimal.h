/* Finds a file of a few lines that shows a finding, and the flags that it needs. */
#ifndef ABIDE_FINDINGS_REPRODUCER_MINIMAL_H
#define ABIDE_FINDINGS_REPRODUCER_MINIMAL_H

#include "findings/reproducer/candidates.h"
#include "findings/reproducer/invocation.h"

/* The seconds of CPU time after which a compiler counts as hung on so small a file. */
enum { MINIMAL_TIMEOUT = 2 };

/* A compiler, and what it makes of the file. Either text may be NULL. */
struct translation {
    struct invocation *invocation;
    const struct sketch *sketch; /* the file, in its own language */
    const char *assembly, *ir;
};

struct minimal {
    const struct candidate *shown; /* NULL if there is none, and then `obstacle` says why */
    const char *obstacle;

    struct fault fault;      /* as this file shows it */
    int signal;              /* that ended a compiler which crashed, or 0 */
    bool are_flags_measured; /* each that remains was left out in vain */
    enum answer needs_level;
    struct translation accused;
    /* A compiler that passes the same check, or the other side of a disagreement; or none. */
    struct translation control;

    const struct sketch *program; /* or NULL */
    bool program_crashes;
};

/* Without `may_run`, it starts no process, and so finds none. */
bool minimal_find(const struct reproduction *reproduction, bool may_run, struct minimal *minimal,
                  GError **error);

/* Those that were judged in every style, and broke no rule. They may disagree with others. */
party_set blameless_parties(const struct examination *examination);

/* Only the lines of a sketch's functions or of its answer. NULL if there are none. */
const char *assembly_excerpt(struct arena *arena, const char *assembly);
const char *ir_excerpt(struct arena *arena, const char *ir);

#endif
