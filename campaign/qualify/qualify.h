/* The qualification of one toolchain on one target. docs/qualifying.md describes its evidence. */
#ifndef ABIDE_CAMPAIGN_QUALIFY_QUALIFY_H
#define ABIDE_CAMPAIGN_QUALIFY_QUALIFY_H

#include "campaign/campaign.h"

/* The bench's first toolchain is qualified. Any others are references. */
enum { SUBJECT = 0 };

struct order {
    struct bench *bench;
    trait_set features;
    uint64_t seed;
    unsigned count; /* of the random run */
    unsigned jobs;
    const struct results *results; /* or NULL */
    const char *repeat;            /* the command */
    const char *config;            /* the campaign file, or NULL */
    /* Called after each batch and reduction, by one thread at a time. */
    void (*show_progress)(void *data, struct progress progress);
    void *data;
};

/*
 * Fills in the report, with its "qualification". If the run cannot be finished, that has what was
 * judged, and the error as its first gap.
 */
bool qualify(const struct order *order, json_t *report, GError **error);

/* Adds a first reason why the qualification is not complete, and sets the verdict again. */
void qualification_interrupt(json_t *report, const char *reason);

/* "conforms", "deviates" or, for anything else that a report may say, "incomplete". */
const char *qualification_verdict(json_t *report);
/* The verdict as a sentence, with its scope. */
const char *qualification_summary(struct arena *arena, json_t *report);

/* Writes the report, its page and the checksums of all that is in the folder. */
bool qualification_save(const struct results *results, json_t *report, GError **error);

/* These are for any report that has a "qualification". */
void qualification_text(GString *out, json_t *report);
void qualification_page(GString *out, json_t *report);

/* What differs between two qualifications of one target, as a report. */
json_t *qualifications_compare(json_t *before, json_t *after);
void comparison_text(GString *out, json_t *comparison);

#endif
