#include "campaign/pace.h"

#include <glib.h>

/* Early batches may happen to have no failure, so one more reduction is reckoned in. */
enum { RUNS_IN_A_REDUCTION = 4, FEWEST_SIGNATURES = 32 };

void pace_note_run(struct pace *pace, int64_t time)
{
    pace->spent += time;
    pace->first_run = pace->first_run ? pace->first_run : time;
}

void pace_note_step(struct pace *pace, int64_t time)
{
    pace->spent += time;
    pace->longest_step = MAX(pace->longest_step, time);
}

/* New causes grow rarer as a run goes on, so the average so far errs on the safe side. */
int64_t pace_backlog(const struct pace *pace, uint64_t more)
{
    double each = (double)(pace->spent + RUNS_IN_A_REDUCTION * pace->first_run) /
                  (double)MAX(pace->done, FEWEST_SIGNATURES);

    return (int64_t)(each * (double)(pace->started - pace->done + more));
}

bool pace_allows(const struct pace *pace, uint64_t more, int64_t others, int64_t longest_step,
                 unsigned jobs, int64_t left)
{
    int64_t own = pace_backlog(pace, more);

    /* Nothing is known of the cost before the first batch has run. */
    if (!pace->first_run)
        return false;
    /* A target's triage runs on one core at a time, so more jobs may not shorten its own. */
    return MAX(own, (own + others) / jobs) + longest_step <= left;
}
