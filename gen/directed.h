/*
 * The directed engine. Each signature is the most promising of a few random ones and their
 * mutants, given those before it. No compiler has a say, so a seed always gives the same.
 */
#ifndef ABIDE_GEN_DIRECTED_H
#define ABIDE_GEN_DIRECTED_H

#include "gen/mutate.h"

/* The search starts afresh this often, so any signature can be had without all those before it. */
enum { DIRECTED_EPOCH = 8192 };

/* Signatures of the domain to search around. */
struct starts {
    const struct signature **items; /* those of findings first */
    unsigned count, n_findings;
};

/* There must be one. Findings get half of the draws, however many others there are. */
const struct signature *starts_draw(const struct starts *starts, struct dice *dice);

struct directed;
typedef struct directed Directed;

/* The starts are not copied. */
struct directed *directed_new(struct domain domain, uint64_t seed, struct starts starts);
void directed_free(struct directed *directed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Directed, directed_free)

/* Depends only on `index` and the arguments above. It is quick if the indices come in order. */
const struct signature *directed_signature(struct directed *directed, struct arena *arena,
                                           uint64_t index);

#endif
