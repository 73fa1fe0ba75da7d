/* One target's signatures in a fuzzing run: from its engine, for its shard, and into its corpus. */
#ifndef ABIDE_CAMPAIGN_FUZZ_FEED_H
#define ABIDE_CAMPAIGN_FUZZ_FEED_H

#include "campaign/campaign.h"
#include "campaign/fuzz/plan.h"
#include "findings/store/case_search.h"

/* What the engines start from. */
struct sources {
    const char *corpus; /* or NULL */
    struct found_cases findings;
};

/* Reads the cases under `paths`, which may be NULL, and any that lie in the corpus. */
bool sources_read(struct arena *arena, const char *corpus, const char *const *paths,
                  struct sources *sources, GError **error);

struct feed;
typedef struct feed Feed;

/*
 * The plan is not copied. `results` keeps the starts for --resume. It may be NULL, and so may
 * `bench`, and then the signatures are for C compilers.
 */
struct feed *feed_open(const struct plan *plan, const struct target *target, struct bench *bench,
                       const struct sources *sources, const struct results *results,
                       GError **error);
void feed_close(struct feed *feed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Feed, feed_close)

/* The shard's signature at a position, from 0. Positions must rise from call to call. */
struct supplied feed_take(struct feed *feed, struct arena *arena, uint64_t position);

#endif
