/* What the steps of qualify() share. */
#ifndef ABIDE_CAMPAIGN_QUALIFY_PARTS_H
#define ABIDE_CAMPAIGN_QUALIFY_PARTS_H

#include "campaign/qualify/qualify.h"
#include "gen/suite.h"
#include "model/features.h"
#include "model/json.h"

enum part { PART_SUITE, PART_CORPUS, PART_RANDOM, PART_COUNT };

enum source_language { LANGUAGE_ISO_C, LANGUAGE_EXTENSIONS, LANGUAGE_CXX, LANGUAGE_COUNT };

#define LANGUAGE_BIT(language) (1U << (language))
#define ALL_LANGUAGES (LANGUAGE_BIT(LANGUAGE_COUNT) - 1)
#define SIDE_BIT(side) (1U << (side))
#define BOTH_SIDES (SIDE_BIT(SIDE_CALLER) | SIDE_BIT(SIDE_CALLEE))

/* What the subject does where the documents are silent: "p1" and "rdx", say. */
struct choice {
    const char *subject, *place;
};

/* A case, and how the subject did in it. */
struct exercise {
    const char *id;
    enum part part;
    struct suite_case what;
    const struct saved_case *saved; /* PART_CORPUS */

    bool is_judged;
    bool has_failed;  /* through a fault of its own, other than reliance on unspecified bits */
    struct skip skip; /* why it was not judged in some style */
    unsigned sides;   /* on which it was judged */
    struct trail rules;
    struct trail broken; /* those that its faults are about */
    struct choice *choices;
    unsigned n_choices;
    bool is_to_trace; /* the documents do not place all of its values */
};

struct qualification {
    const struct order *order;
    struct arena *arena;
    GMutex lock;        /* of the arena, while the cases run */
    struct suite suite; /* with all features */
    struct exercise *exercises;
    unsigned n_exercises;
    const char *digests[PART_COUNT];

    trait_set missed; /* asked for, and in no case that ran */
    unsigned languages_with_gaps;

    struct report *report;
    json_t *evidence; /* the report's "qualification" */
};

const char *part_name(enum part part);
bool exercises_gather(struct qualification *qualification, GError **error);
/* Runs them all, and reduces the failures. */
bool exercises_run(struct qualification *qualification, GError **error);

/* The choices that one test shows of layouts; and, once all have run, those of places. */
void placements_note(struct qualification *qualification, struct exercise *exercise,
                     const struct test *test);
bool placements_trace(struct qualification *qualification, GError **error);
/* NULL if the case leaves no choice. */
json_t *placement_to_json(const struct exercise *exercise);

/* Each of these adds its part of the evidence, and any gaps. */
bool add_provenance(struct qualification *qualification, GError **error);
bool add_injections(struct qualification *qualification, GError **error);
/* Leaves only the subject's deviations among the report's findings. */
void sort_findings(struct qualification *qualification);
void add_lacks(struct qualification *qualification);
void add_cases(struct qualification *qualification);
void add_rules(struct qualification *qualification);
/* Last, since it needs all the gaps. */
void add_languages(struct qualification *qualification);

enum source_language language_needed(const struct signature *signature);
/* Passed, failed or skipped. */
enum status exercise_result(const struct exercise *exercise);
/* `n_open` of the deviations have not been accepted. */
enum status verdict_of(size_t n_open, size_t n_deviations, bool has_gap);

/* A reason why the subject cannot be said to conform in these languages. */
void add_gap(struct qualification *qualification, unsigned languages, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* For a reader of the evidence: what abide added to a toolchain's options; what the subject lacks.
 */
const char *additions_text(struct arena *arena, json_t *toolchain);
const char *lacks_text(struct arena *arena, json_t *evidence);

#endif
