/* One target's share of a campaign: its batches, its causes, and its state for --resume. */
#ifndef ABIDE_CAMPAIGN_LANE_H
#define ABIDE_CAMPAIGN_LANE_H

#include "campaign/campaign.h"
#include "campaign/triage.h"

/* A batch that has run. */
struct outcome {
    uint64_t number;
    bool is_last;
    json_t *tally;
    struct inquest *inquest;
};

struct lane {
    const struct campaign *campaign;
    unsigned index;
    struct triage triage;
    json_t *tally;    /* of the batches that are through triage */
    uint64_t triaged; /* how many those are */
};

bool lane_open(struct lane *lane, const struct campaign *campaign, unsigned index, GError **error);
void lane_close(struct lane *lane);

/* May run on several threads at once. */
struct outcome *lane_run_batch(const struct lane *lane, uint64_t number, GError **error);
void outcome_free(struct outcome *outcome);

void lane_count(struct lane *lane, const struct outcome *outcome);
/* Makes the first `triaged` batches, which must all be counted, the point to resume from. */
bool lane_save(const struct lane *lane, uint64_t triaged, GError **error);

#endif
