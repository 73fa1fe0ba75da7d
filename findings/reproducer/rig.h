/*
 * Runs a sketch. The compiler gets the very file, as a translation unit of its own. Trusted glue
 * lists the file's functions and globals in a table, and defines the function that the file calls
 * as a jump to wherever the script points. The script is the one that failed in the batch, with
 * steps before it that copy the cells to the globals, and steps after it that copy them back.
 */
#ifndef ABIDE_FINDINGS_REPRODUCER_RIG_H
#define ABIDE_FINDINGS_REPRODUCER_RIG_H

#include "findings/reproducer/invocation.h"
#include "findings/reproducer/sketch.h"
#include "harness/batch.h"

typedef struct rig Rig;
struct rig *rig_new(struct bench *bench, struct arena *arena, GError **error);
void rig_free(struct rig *rig);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rig, rig_free)

enum { NO_PARTNER = -1 };

struct setup {
    const struct sketch *sketch;
    /* From the functions below. Each set of values runs at another alignment of the stack. */
    const struct script *scripts[VALUE_SETS];
    unsigned n_scripts;
    /* The party of `test` whose own code has the functions that the sketch lacks, or NO_PARTNER. */
    const struct test *test;
    int partner;
};

/* The script of `run` for the sketch. Sets `partner` to the party whose functions it still needs.
 */
struct script *script_for_call(struct arena *arena, const struct sketch *sketch,
                               const struct run *run, int *partner);
/* Reads the answer to the place where `expectation`, of that layout script, looks for it. */
struct script *script_for_fact(struct arena *arena, const struct script *layout,
                               const struct expectation *expectation);
/* Calls main(), and expects 0. */
struct script *script_for_program(const struct sketch *sketch, const struct call *call);

/* Fails only on a fault of the machine. */
bool rig_compile(struct rig *rig, const struct sketch *sketch, const struct invocation *invocation,
                 unsigned timeout, struct compilation *compilation, GError **error);
/* A record for each script. They say STOPPED_NOT_RUN if the sketch does not build or link. */
bool rig_run(struct rig *rig, const struct setup *setup, const struct invocation *invocation,
             struct record records[VALUE_SETS], GError **error);
/* What the compiler writes as assembly or as LLVM IR, or NULL if it fails. */
bool rig_translate(struct rig *rig, const struct sketch *sketch,
                   const struct invocation *invocation, enum product product, const char **text,
                   GError **error);

#endif
