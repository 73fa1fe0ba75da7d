/* What the parts of a qualification's page share. It is for paper: no script, and nothing folded.
 */
#ifndef ABIDE_CAMPAIGN_QUALIFY_PAGE_H
#define ABIDE_CAMPAIGN_QUALIFY_PAGE_H

#include "campaign/qualify/parts.h"
#include "findings/report/html.h"

struct page {
    GString *out;
    struct arena *arena;
    const struct report *report;
    json_t *evidence;
    struct texts sections; /* the titles so far */
    GHashTable *causes;    /* the number of the cause of each finding so far, by id */
    struct texts cited;    /* the random cases that the page names, and so must print */
};

#define PUT(page, ...) markup_printf((page)->out, __VA_ARGS__)

/* Starts a section, on a new sheet. */
void put_section(struct page *page, const char *title);
void put_command(struct page *page, const char *command);
/* A row of a <dl class="facts">; none for an empty text. */
void put_fact(struct page *page, const char *name, const char *text, bool is_code);
/* A table cell with a status or result, in its colour. */
void put_status(struct page *page, enum status status);
void put_list(struct page *page, json_t *texts);
/* Links to the causes of these findings, which must have been put. */
void put_causes(struct page *page, struct texts ids);
/*
 * Case ids as up to `most` ranges, and the number of the rest. Only the first `most_random` of the
 * random cases are named.
 */
const char *case_ranges(struct page *page, struct texts ids, unsigned most, unsigned most_random);

/* page_findings.c */
void put_all_findings(struct page *page);
/* page_front.c: the first two sheets, once the sections have been put. */
void put_front(struct page *page);

#endif
