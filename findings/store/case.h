/* case.json: a finding's whole signature and values, independent of the generator. */
#ifndef ABIDE_FINDINGS_STORE_CASE_H
#define ABIDE_FINDINGS_STORE_CASE_H

#include "findings/triage/examination.h"

/* Format 2 adds "neighbours", "model", "as_given" and "exact". A case without them has format 1. */
enum { CASE_FORMAT = 2, CASE_MOST_MEGABYTES = 8 };

struct recorded_toolchain {
    const char *label; /* a stranger's words: see findings/store/recorded.h before running them */
    const char *version;
    bool affected;
    bool is_as_given, is_exact; /* see struct toolchain */
};

struct saved_case {
    const char *path;
    const char *id; /* a plain file name */
    const struct target *target;
    enum verdict_kind verdict;
    enum fault_kind fault;
    const struct rule *rule; /* NULL without one, or if this abide does not have it */
    enum style style;
    bool strict;
    const char *declaration;           /* as it was saved, for display only */
    const struct signature *signature; /* valid on the target */
    const uint8_t *const *values;      /* for trial_new(); may be NULL */
    struct neighbours neighbours;
    struct recorded_toolchain *toolchains; /* the affected ones first */
    unsigned n_toolchains;
    const char *const *incidental; /* ids of other faults that it showed when saved; NULL-ended */
};

/* Whether it is fit to name a folder. */
bool id_is_plain(const char *id);

json_t *case_to_json(const struct examination *examination, const struct finding *finding);

/* An error names the file, the place in it and the cause. */
const struct saved_case *case_read(struct arena *arena, const char *path, GError **error);
/* The same for a file's text. */
const struct saved_case *case_parse(struct arena *arena, const char *path, const char *text,
                                    GError **error);

#endif
