/* From failing signatures to findings. triage.c explains how, with an example. */
#ifndef ABIDE_FINDINGS_TRIAGE_TRIAGE_H
#define ABIDE_FINDINGS_TRIAGE_TRIAGE_H

#include "findings/triage/cases.h"
#include "findings/triage/hits.h"

enum { MOST_ORIGINS_LISTED = 20 };

/* How often a key led to the right cause. */
struct audit {
    unsigned absorbed;  /* failures that were counted by their key */
    unsigned audited;   /* those of them that were reduced from their own signature as well */
    unsigned elsewhere; /* and ended in another cause */
};

/* One target's. Only one thread at a time may use it, but for triage_sort(). */
struct triage {
    struct tester tester;
    struct recorder recorder;
    /* Report only what the supplied signatures show, and only of the toolchains that fail them.
     * Their reduced and repaired forms can have faults of their own, which are then passed over. */
    bool keeps_to_origins;
    bool reduces_all;              /* trust no key */
    unsigned audit_share;          /* one in so many failures is audited; 0 for none */
    unsigned audit_share_of_known; /* the same for those that count only for known findings */
    bool names_all;                /* list every origin of a finding, not only the first few */

    /* Set by triage_open(). Precedents must be added before the first hit. */
    struct precedents precedents;
    struct cases cases;
    struct outcomes *outcomes;
    GHashTable *buckets;
    struct audit audit;
};

void triage_open(struct triage *triage);
void triage_close(struct triage *triage);
/* Goes on from the findings of an earlier part of the run, which must lie in the cases' arena. */
void triage_resume(struct triage *triage, struct findings findings);

/* The first part of the work, which needs no other batch. If it is left out, the next does it. */
bool triage_sort(struct triage *triage, struct hit_queue *queue, GError **error);
/* Runs one batch or settles one lead, so that targets can take turns. Queues must come in the order
 * of their ranks. */
bool triage_step(struct triage *triage, struct hit_queue *queue, GError **error);

/* Hits that led to no finding. Either kind keeps a run from being a pass. */
struct unsettled {
    unsigned unconfirmed; /* they did not fail again */
    unsigned untriaged;   /* the run ended first */
};

struct unsettled triage_unsettled(const struct hit_queue *queue);

#endif
