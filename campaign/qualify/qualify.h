/* The qualification of one toolchain on one target. docs/evidence.md describes its evidence. */
#ifndef ABIDE_CAMPAIGN_QUALIFY_QUALIFY_H
#define ABIDE_CAMPAIGN_QUALIFY_QUALIFY_H

#include "campaign/campaign.h"
#include "campaign/qualify/status.h"

/* The bench's first toolchain is qualified. Any others are references. */
enum { SUBJECT = 0 };

/* What the first page says of the document. Each is NULL if it is to be filled in by hand. */
struct title_block {
    const char *project, *number, *author, *reviewer;
};

struct order {
    struct bench *bench;
    trait_set features;
    /* As the user gave it, or NULL. Without one, the compiler is qualified for what it offers. */
    const char *feature_list;
    uint64_t seed;
    unsigned count; /* of the random run */
    unsigned jobs;
    const struct results *results; /* or NULL */
    const char *repeat;            /* the command */
    const char *config;            /* the campaign file, or NULL */
    const struct known *accepted;  /* or NULL */
    const char *accepted_path;
    struct title_block title_block;
    /* As in a campaign. */
    void (*show_progress)(void *listener, struct progress progress);
    void *listener;
};

/*
 * Fills in the report, with its "qualification". If the run cannot be finished, that has what was
 * judged, and the error as its first gap.
 */
bool qualify(const struct order *order, struct report *report, GError **error);

/* Adds a first reason why the qualification is not complete, and sets the verdict again. */
void qualification_interrupt(struct report *report, const char *reason);

/* One of the verdicts; for anything else that a report may say, it is incomplete. */
enum status qualification_verdict(const struct report *report);
/* The verdict as a sentence, with its scope. */
const char *qualification_summary(struct arena *arena, const struct report *report);

/* Writes the report, its page and the checksums of all that is in the folder. */
bool qualification_save(const struct results *results, struct report *report, GError **error);

/* These are for any report that has a "qualification". */
/* One of its lists of findings that are no deviations, such as "reliance". */
struct findings qualification_findings(struct arena *arena, const struct report *report,
                                       const char *key);
void qualification_text(GString *out, const struct report *report);
void qualification_page(GString *out, const struct report *report);

enum trend { TREND_NO_WORSE, TREND_WORSE, TREND_INCOMPLETE };

/* What differs between two qualifications of one target, as a report. */
json_t *qualifications_compare(const struct report *earlier, const struct report *later,
                               enum trend *trend);
void comparison_text(GString *out, json_t *comparison);

#endif
