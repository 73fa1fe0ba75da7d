/*
 * A precedent is a case that an earlier run has reduced: a known finding, or one of the catalog.
 * It stores the keys that led to it, so a failure with one of those needs no reduction. But the
 * compilers may have changed since, so a precedent counts only once its own case has failed again.
 */
#ifndef ABIDE_FINDINGS_TRIAGE_PRECEDENTS_H
#define ABIDE_FINDINGS_TRIAGE_PRECEDENTS_H

#include "findings/triage/examination.h"
#include "findings/triage/key.h"
#include "findings/triage/outcomes.h"

struct precedent {
    const char *id;
    const struct signature *signature;
    unsigned styles; /* a STYLE_BIT() for each that it takes to show it */
    struct key *keys;
    unsigned n_keys;
    bool is_accepted; /* by the user; otherwise it is the catalog's */

    /* Set once it has been tried. */
    bool is_tried, fails;
    enum verdict_kind verdict;
    enum fault_kind kind;
    party_set affected, against[MAX_TOOLCHAINS];
    bool is_as_stored; /* it fails only where and as it is said to */
    /* Traced. NULL if it passed, and after precedents_release(). */
    const struct examination *examination;
};

/* Any thread may use them. */
struct precedents {
    struct tester tester;
    /* Traces the examinations, and tells for each whether it is as stored. */
    bool (*compare)(void *data, struct arena *arena, struct examination *const *items,
                    unsigned count, bool *is_as_stored, GError **error);
    void *data;
    bool tries_accepted_together; /* which is cheaper if most of them will be needed */

    struct arena *arena;
    struct precedent *items;
    unsigned count;
    GSList *rounds; /* the batches that hold the examinations */
    GMutex lock;
};

/* Takes what finding_keep_case() has stored. Passes over a finding that has no usable case. */
void precedents_add(struct precedents *precedents, const struct finding *stored, bool is_accepted);

/* Stores in the finding what it takes to be a precedent: its case, styles and keys. */
void finding_keep_case(struct arena *arena, struct finding *finding,
                       const struct examination *examination);

/* Tries, in one batch, those that one of these failures may have a key of. */
bool precedents_try(struct precedents *precedents, const void *owner,
                    const struct failure *failures, unsigned count, GError **error);

/*
 * An examination takes far more memory than its outcome, and a long run tries much of the catalog.
 * So this frees those that were made for the owner, such as one batch's hits, and keeps the
 * outcomes. Accepted precedents keep theirs: they are tried at the start, and needed much later.
 */
void precedents_release(struct precedents *precedents, const void *owner);
void precedents_clear(struct precedents *precedents);

/* The next two look only at what has been tried for this failure, or for one that it came from. */

/* The precedent that has this failure's very key, and shows in its toolchains; or NULL. */
const struct precedent *precedent_for(struct precedents *precedents, const struct failure *failure);

struct guess {
    const struct precedent *precedent;
    struct key key;
    unsigned culprit;
};

/* Of those keys that may fit the failure, the one with the most traits. `but` may be NULL. */
struct guess precedent_guess(struct precedents *precedents, const struct failure *failure,
                             const struct precedent *but);

#endif
