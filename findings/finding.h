/*
 * A finding as it is reported and stored: plain data that needs no compiler or batch. docs/files.md
 * describes its JSON form, of which finding.c has the only reader and the only writer.
 *
 * Everything that a finding points to lies in one arena. A text that does not apply is "", never
 * NULL. A finding that was read may come from a stranger, so its texts are escaped when shown.
 */
#ifndef ABIDE_FINDINGS_FINDING_H
#define ABIDE_FINDINGS_FINDING_H

#include "base/texts.h"
#include "oracle/judge.h"

/* What one side did wrong. Toolchains that did exactly the same share an entry. */
struct evidence {
    struct texts toolchains;
    const char *side;                      /* the check that failed, or "compiler" */
    const char *caller, *callee;           /* the toolchains of a failed pair */
    const char *caller_uses, *callee_uses; /* where each of those has the member */
    const char *expected_by, *observed_in; /* the toolchains of two layouts that differ */
    const char *member;                    /* "p0.m1", a register, or a fact of the layout */
    const char *rule;                      /* that the member breaks */
    const char *expected, *observed;
    const char *traced_in; /* "caller" or "callee": whose code showed the places that it names */
    const char *sent, *received; /* bytes */
    const char *note, *messages;
};

/* The registers and stack slots of each value of a call, the result last. */
struct call_map {
    struct texts toolchains; /* those that were traced to it; none for the document's */
    struct texts *values;
    unsigned n_values; /* 0 if there is no such map */
};

/* What came of running the finding's run.sh. */
enum script_trial { SCRIPT_ABSENT, SCRIPT_NOT_TRIED, SCRIPT_SHOWS_FAULT, SCRIPT_SHOWS_NOTHING };

/* What one toolchain does wrong in a case: see findings/triage/observation.h. */
struct observed {
    const char *toolchain;
    struct texts faults;
};

/* How much a finding matters to a maintainer, the worst first. */
enum severity {
    SEVERITY_OWN_CODE,  /* a compiler cannot call its own ISO C code */
    SEVERITY_ISO_C,     /* any other violation in ISO C */
    SEVERITY_CRASH,     /* or a hang */
    SEVERITY_EXTENSION, /* a violation that takes an extension, or another language */
    SEVERITY_DISAGREEMENT,
    SEVERITY_COUNT
};

const char *severity_name(enum severity severity);

/* How the new build differs from the old, in a finding of abide diff. */
enum diff_change { DIFF_NONE, DIFF_REGRESSION, DIFF_FIX, DIFF_MOVED, DIFF_CHANGE_COUNT };

/* "" for DIFF_NONE. */
const char *diff_change_name(enum diff_change change);

/* The catalog's entry for a finding. Its name is "" if there is none. */
struct catalog_match {
    const char *name, *link, *status;
};

/* How a hit led to a finding: see findings/claims.h. */
struct claim {
    int64_t rank;        /* of the hit */
    const char *bucket;  /* that the hit was the first of, or "" */
    struct texts passed; /* any other buckets that its reduction went through */
};

/* One of the user's declarations that a finding of abide check is about. */
struct affected {
    const char *kind; /* "function", "callback", "call", "type" or "typedef" */
    const char *name, *file;
    const char *member;  /* "latest.level" */
    const char *through; /* the type or callback that has the fault, if it only leads to that */
    unsigned line;
};

struct findings {
    struct finding **items;
    unsigned count;
};

struct finding {
    const char *id, *target, *headline, *caveat;
    /* A later abide may have kinds that this one lacks. Those have a name, but the enum's count. */
    enum verdict_kind kind;
    enum fault_kind fault;
    const char *kind_name, *fault_name;
    struct texts toolchains, conforming;
    bool unanimous;
    enum diff_change change; /* a fix describes the fault that the old build had */

    /* The bug behind it. All of this follows from its own case, and never from other findings. */
    const char *cause;     /* findings of one bug share this */
    const char *own_cause; /* what that would be without the catalog; "" if it is no other */
    const char *title;
    const char *how; /* the kind of deviation, from a small vocabulary */
    /* The value that brings the fault about, as "p1" or "the result", and what it is. */
    const char *culprit, *construct;
    enum severity severity;
    struct texts compilers; /* the real names of its toolchains, each once: "clang 22" */
    struct catalog_match catalog;

    /* The reduced case. */
    const char *declaration, *style;
    struct texts traits;
    /* For a later run to try it again: see findings/triage/precedents.h. */
    const char *signature; /* as JSON */
    struct texts styles, keys;
    struct texts neighbours;  /* declarations of the functions without which it passes */
    struct findings variants; /* other cases of the same id: see finding_gains_from() */

    /* The rule that is broken, or the place where the document is silent. */
    const char *rule, *rule_text, *section;
    struct document document;
    bool unspecified;
    struct texts trail;

    struct evidence *evidence;
    unsigned n_evidence;
    struct observed *observed; /* for each of the toolchains that this case shows it in */
    unsigned n_observed;
    struct call_map expected, *placements;
    unsigned n_placements;

    /* How the run came upon it. The first hit's two numbers are negative if they are not known. */
    int64_t hits;
    struct texts found_in;
    struct affected *affects;
    unsigned n_affects;
    double first_hit_seconds;
    int64_t first_hit_signature;
    struct claim *claims;
    unsigned n_claims;

    const char *folder; /* of its reproducer, inside the results folder */
    enum script_trial script;
    /* Files of that folder that were seen to show the fault, and why the first is missing. */
    const char *minimal, *program, *no_minimal;

    /* From the known findings. It is known only if they list all of its toolchains. */
    bool known;
    struct texts new_toolchains;
    const char *note, *link;

    /*
     * From the baselines, if there are any. It is old if it is not known, and the baselines share
     * it in each toolchain for which it is not. `baseline` says what one of them does instead.
     */
    bool old;
    struct texts old_toolchains, unshared_toolchains;
    const char *baseline;

    const char *avoid; /* a qualification's advice */
};

/* Both have "" for every text. */
struct finding *finding_new(struct arena *arena);
struct evidence evidence_new(void);
/* Whether they say the same, whichever toolchains they are about. */
bool evidence_equal(const struct evidence *a, const struct evidence *b);
/* `traced_in` as a phrase: "the callee", or for a pair "the callee that each compiles". */
const char *evidence_traced_in(const struct evidence *evidence);
bool call_maps_equal(const struct call_map *a, const struct call_map *b);

struct finding *finding_copy(struct arena *arena, const struct finding *finding);
/* Whether each of its cases is one. */
bool finding_is_fix(const struct finding *finding);
/* Whether it makes a run fail: it is not known, old or a fix. */
bool finding_fails_run(const struct finding *finding);
/* Those of its toolchains that the known findings do not list. */
struct texts finding_unknown_toolchains(const struct finding *finding);

/*
 * Each case of a finding is tried on the baseline by itself. This takes in the variants, so that a
 * toolchain is old only if all of its cases are shared, and then sets `old`.
 */
void finding_sum_up_baseline(struct arena *arena, struct finding *finding);
/* Whether `more` is unshared in a toolchain in which `finding`, which may be NULL, is not. */
bool finding_adds_unshared(const struct finding *more, const struct finding *finding);

/* Whether another case of its id shows a further toolchain or fault, or the first that is not known
 * or not old. */
bool finding_gains_from(const struct finding *finding, const struct finding *shown);
/* `labels` has all the toolchains of the run, in their order. */
void finding_add_variant(struct arena *arena, struct finding *finding, struct finding *variant,
                         struct texts labels);

void findings_add(struct arena *arena, struct findings *findings, struct finding *finding);
/* A list of the one finding, for those that only read it. */
struct findings findings_of_one(const struct finding **finding);
/* NULL if none has the id. */
struct finding *findings_find(struct findings findings, const char *id);

json_t *finding_to_json(const struct finding *finding);
json_t *findings_to_json(struct findings findings);
/* What is missing or of another type reads as empty, so check first where that matters: shape.h. */
struct finding *finding_from_json(struct arena *arena, json_t *json);
struct findings findings_from_json(struct arena *arena, json_t *list);

/* Without one, a toolchain that passes cannot be said to conform. */
bool finding_has_document(const struct finding *finding);

#endif
