/* Whether a timed run can still see another batch through triage, going by its batches so far. */
#ifndef ABIDE_CAMPAIGN_PACE_H
#define ABIDE_CAMPAIGN_PACE_H

#include <stdbool.h>
#include <stdint.h>

/* One target's, in this invocation. Times are in microseconds. */
struct pace {
    uint64_t started, done; /* signatures: in all batches begun, and in those through triage */
    int64_t spent;          /* on running and triaging */
    int64_t first_run;      /* what the first batch took to run */
    int64_t longest_step;   /* of triage */
};

void pace_note_run(struct pace *pace, int64_t time);
void pace_note_step(struct pace *pace, int64_t time);

/* The time that the batches begun and `more` signatures are expected to take, on one core. */
int64_t pace_backlog(const struct pace *pace, uint64_t more);

/*
 * Whether `more` signatures fit in the time `left`. `others` is the sum of the other targets'
 * backlogs, and `longest_step` the longest of any target.
 */
bool pace_allows(const struct pace *pace, uint64_t more, int64_t others, int64_t longest_step,
                 unsigned jobs, int64_t left);

#endif
