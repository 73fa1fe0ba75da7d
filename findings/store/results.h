/* The results folder. Everything in it is written atomically, by the one run that has locked it. */
#ifndef ABIDE_FINDINGS_STORE_RESULTS_H
#define ABIDE_FINDINGS_STORE_RESULTS_H

#include "findings/triage/examination.h"

struct results {
    char *path;
    int lock;
};

typedef struct results Results;

/*
 * A NULL path makes a new folder under results/. Unless `resume`, it must hold no earlier run. It
 * may not have a link where abide reads or writes.
 */
struct results *results_open(const char *path, bool resume, GError **error);
void results_close(struct results *results);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Results, results_close)

bool results_write(const struct results *results, const char *name, json_t *json, GError **error);

/* What a finding's folder gets. Each has the one before it. */
enum saving { SAVE_CASE, SAVE_BRIEF_REPRODUCER, SAVE_REPRODUCER };

/*
 * Saves findings/ID/, and notes the folder in `finding`. Another
 * case of a finding that is saved already goes to findings/ID/variant-N/; otherwise `variant` is 0.
 */
bool results_save_finding(const struct results *results, const struct examination *examination,
                          unsigned variant, enum saving saving, struct finding *finding,
                          GError **error);
/* Takes away what that saved, if anything, so that a better case can be saved. */
void results_remove_finding(const struct results *results, const struct finding *finding);

#endif
