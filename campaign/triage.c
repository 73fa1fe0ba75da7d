#include "campaign/triage.h"

#include "gen/shrink.h"
#include "model/json.h"

enum { MOST_RETESTS = 4 };

/* A signature as the run supplied it. It counts once for each cause, however often it fails. */
struct origin {
    const char *name;
    struct cause **credited;
    unsigned n_credited;
};

struct hit {
    struct origin *origin;
    const struct signature *signature;
    enum style style;
    struct symptoms symptoms;
    unsigned next_symptom;
    unsigned retests;
    const struct signature *repaired; /* without the causes found in it so far */
    party_set parties;
};

struct inquest {
    struct arena *arena;
    struct hit *hits, *waiting; /* those to explain, and those to test again */
    unsigned n_hits, next_hit, n_waiting;
    unsigned unconfirmed, untriaged;
};

static void add_hit(struct inquest *inquest, const struct test *test, struct origin *origin,
                    unsigned retests)
{
    if (!test->judgement.n_faults)
        return;

    const struct signature *signature = signature_clone(inquest->arena, test->signature);

    *ARENA_PUSH(inquest->arena, inquest->hits, inquest->n_hits) = (struct hit){
        .origin = origin,
        .signature = signature,
        .style = test->style,
        .symptoms = symptoms_of(inquest->arena, &test->judgement),
        .retests = retests,
        .repaired = signature,
    };
}

struct inquest *inquest_new(const struct batch *batch, const char *const *origins)
{
    struct inquest *inquest = g_new0(struct inquest, 1);
    struct origin *origin = NULL;

    inquest->arena = arena_new();
    for (unsigned i = 0; i < batch->n_tests; i++) {
        if (!batch->tests[i].judgement.n_faults)
            continue;
        if (!origin || !g_str_equal(origin->name, origins[i])) {
            origin = ARENA_NEW(inquest->arena, struct origin, 1);
            origin->name = arena_strdup(inquest->arena, origins[i]);
        }
        add_hit(inquest, &batch->tests[i], origin, 0);
    }
    return inquest;
}

void inquest_free(struct inquest *inquest)
{
    arena_free(inquest->arena);
    g_free(inquest);
}

bool inquest_is_done(const struct inquest *inquest)
{
    return inquest->next_hit == inquest->n_hits && !inquest->n_waiting;
}

json_t *inquest_tally(const struct inquest *inquest)
{
    return json_pack("{si si}", "unconfirmed", inquest->unconfirmed, "untriaged",
                     inquest->untriaged);
}

static void credit(const struct triage *triage, struct inquest *inquest, struct origin *origin,
                   struct cause *cause)
{
    json_t *hits = json_object_get(cause->finding, "hits");
    json_t *found_in = json_object_get(cause->finding, "found_in");

    for (unsigned i = 0; i < origin->n_credited; i++)
        if (origin->credited[i] == cause)
            return;
    *ARENA_PUSH(inquest->arena, origin->credited, origin->n_credited) = cause;
    /* The calls of one variadic function can lie in two batches. */
    for (size_t i = 0; i < json_array_size(found_in); i++)
        if (!g_strcmp0(json_string_value(json_array_get(found_in, i)), origin->name))
            return;
    json_integer_set(hits, json_integer_value(hits) + 1);
    if (triage->is_thorough || triage->names_all || json_integer_value(hits) <= MOST_ORIGINS_LISTED)
        json_array_append_new(found_in, json_text(origin->name));
}

/* Takes the cause's rarest trait out of its culprit, and out of any value just like it. */
static void repair(const struct triage *triage, struct inquest *inquest, struct hit *hit,
                   const struct attribution *found)
{
    const struct target *target = triage->causes.bench->target;
    trait_set own = found->pattern.own;

    if (!own)
        return;

    enum trait rarest = __builtin_ctzll(own & ~features_plain() ? own & ~features_plain() : own);

    for (unsigned value = 0; value <= hit->repaired->n_params; value++) {
        const struct signature *without = NULL;

        if ((value_traits(hit->repaired, value) & own) == own)
            without = shrink_without(inquest->arena, target, hit->repaired, value, rarest);
        /* Without its marks, a C++ class may be a C struct that the run's features leave out. */
        if (without &&
            !(signature_traits(without) & ~signature_traits(hit->signature) & ~features_plain()))
            hit->repaired = without;
    }
}

static struct failure next_failure(const struct hit *hit)
{
    return (struct failure){hit->signature, hit->style, hit->symptoms.items[hit->next_symptom]};
}

static void wait_for_retest(struct inquest *inquest, const struct hit *hit)
{
    if (hit->repaired == hit->signature || hit->retests == MOST_RETESTS)
        return;
    /* Each style of one signature is a hit of its own, and they tend to be repaired alike. */
    for (unsigned i = 0; i < inquest->n_waiting; i++)
        if (inquest->waiting[i].origin == hit->origin &&
            signature_equal(inquest->waiting[i].repaired, hit->repaired))
            return;
    *ARENA_PUSH(inquest->arena, inquest->waiting, inquest->n_waiting) = *hit;
}

/* Settles the next symptom of the next hit. `found` has no cause if it could not be confirmed. */
static void settle(const struct triage *triage, struct inquest *inquest,
                   const struct attribution *found)
{
    struct hit *hit = &inquest->hits[inquest->next_hit];

    if (found->cause) {
        credit(triage, inquest, hit->origin, found->cause);
        repair(triage, inquest, hit, found);
        hit->parties |= hit->symptoms.items[hit->next_symptom].parties;
    }
    if (++hit->next_symptom == hit->symptoms.count) {
        wait_for_retest(inquest, hit);
        inquest->next_hit++;
    }
}

/* Returns true on reaching a symptom that no cause explains. */
static bool settle_known(const struct triage *triage, struct inquest *inquest)
{
    while (inquest->next_hit < inquest->n_hits) {
        struct failure failure = next_failure(&inquest->hits[inquest->next_hit]);
        struct attribution found = triage->reduces_all ? (struct attribution){0}
                                                       : causes_explain(&triage->causes, &failure);

        if (!found.cause)
            return true;
        settle(triage, inquest, &found);
    }
    return false;
}

/* A reduced case can show other faults too, in other toolchains. They are hits like any other. */
static void add_incidental_hits(struct inquest *inquest, const struct finding *finding)
{
    const struct batch *batch = finding->batch;
    struct origin *origin = ARENA_NEW(inquest->arena, struct origin, 1);

    origin->name = arena_printf(inquest->arena, "the case of %s", finding->id);
    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++) {
        struct test others = *test;

        others.judgement.n_faults = 0;
        for (unsigned i = 0; i < test->judgement.n_faults; i++)
            if (!g_str_equal(fault_id(batch, test, &test->judgement.faults[i]), finding->id))
                *ARENA_PUSH(batch->arena, others.judgement.faults, others.judgement.n_faults) =
                    test->judgement.faults[i];
        add_hit(inquest, &others, origin, MOST_RETESTS);
    }
}

/* Saves the finding as a new cause if `cause` is NULL, and otherwise as a variant of that. */
static bool record(struct triage *triage, const struct finding *finding, struct cause **cause,
                   GError **error)
{
    size_t variant =
        *cause ? 1 + json_array_size(json_object_get((*cause)->finding, "variants")) : 0;
    json_t *described = finding_describe(finding, error);

    if (described && triage->is_timed && known_lists(triage->known, described))
        json_object_set_new(described, "reproduces", json_null());
    if (!described ||
        (triage->results &&
         !results_save_finding(triage->results, finding, (unsigned)variant, described, error))) {
        json_decref(described);
        return false;
    }
    if (*cause) {
        cause_widen(&triage->causes, *cause, finding, described);
    } else {
        json_object_set_new(described, "found_in", json_array());
        *cause = causes_add(&triage->causes, finding, described);
    }
    return true;
}

/* Leaves `cause` NULL if the reduced signature does not fail again. */
static bool establish(struct triage *triage, struct inquest *inquest, struct arena *arena,
                      const struct failure *reduced, struct cause **cause, GError **error)
{
    struct causes *causes = &triage->causes;
    const char *id = failure_id(arena, causes->bench, reduced);
    struct batch batch = {.bench = causes->bench, .arena = arena, .strict = triage->strict};
    struct finding finding;

    /* Two cases with one id can differ in their toolchains, and in their other faults. */
    bool is_fresh = causes_note_case(causes, id, reduced->signature);

    *cause = causes_find(causes, id);
    if (*cause && cause_covers(*cause, &reduced->symptom) && !(is_fresh && triage->reduces_all))
        return true;
    /* A hang costs a whole limit in each style. */
    if (!examine(&batch, reduced->signature,
                 reduced->symptom.kind == FAULT_TIMEOUT ? reduced->style : STYLE_COUNT, error))
        return false;
    /* The cause may well show in other toolchains. That does not explain this one's failure. */
    if (!finding_gather(&finding, &batch, id) || !(finding.affected & reduced->symptom.parties)) {
        *cause = NULL;
        return true;
    }

    bool is_news = !*cause || !cause_has_all(*cause, &finding);

    if (is_news && !record(triage, &finding, cause, error))
        return false;
    if (is_news || is_fresh)
        add_incidental_hits(inquest, &finding);
    return true;
}

/*
 * A known finding's own case has been through a reduction already, and the last round, in which
 * every step fails to keep the fault, is the longest. A compiler's crashes and hangs are so slow to
 * reduce that any case with the id of a cause will do.
 */
static bool is_settled(const void *data, const struct failure *failure)
{
    const struct triage *triage = data;
    const struct bench *bench = triage->causes.bench;
    enum verdict_kind verdict = failure->symptom.verdict;
    g_autoptr(Arena) arena = arena_new();

    if (verdict != VIOLATION && verdict != DISAGREEMENT && !triage->reduces_all &&
        causes_include(&triage->causes, failure))
        return true;
    return known_declares(triage->known, bench->target->name, failure_id(arena, bench, failure),
                          signature_spell(arena, failure->signature, "f"));
}

static bool investigate(struct triage *triage, struct inquest *inquest, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct failure failure = next_failure(&inquest->hits[inquest->next_hit]);
    struct attribution found = {0};
    struct reduction reduction;

    if (!reduce(triage->reducer, arena, failure, is_settled, triage, &reduction, error) ||
        !establish(triage, inquest, arena, &reduction.reduced, &found.cause, error))
        return false;
    if (found.cause)
        found = cause_learn(&triage->causes, found.cause, &failure, &reduction);
    else
        inquest->unconfirmed++;
    settle(triage, inquest, &found);
    return true;
}

static bool retest(const struct triage *triage, struct inquest *inquest, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct batch batch = {.is_diagnosis = true,
                          .bench = triage->causes.bench,
                          .arena = arena,
                          .strict = triage->strict,
                          .is_hasty = true};
    const struct hit **sources =
        ARENA_NEW(arena, const struct hit *, (size_t)inquest->n_waiting *STYLE_COUNT);

    for (const struct hit *hit = inquest->waiting; hit < inquest->waiting + inquest->n_waiting;
         hit++) {
        enum style own = style_applies(hit->style, hit->repaired) ? hit->style : STYLE_COPY;

        for (unsigned style = 0; style < STYLE_COUNT; style++) {
            if (triage->is_thorough ? !style_applies(style, hit->repaired) : style != own)
                continue;
            sources[batch.n_tests] = hit;
            *ARENA_PUSH(arena, batch.tests, batch.n_tests) = (struct test){
                .signature = hit->repaired,
                .style = style,
                .wanted = triage->is_thorough ? bench_everyone(batch.bench) : hit->parties,
            };
        }
    }
    if (!batch_run(&batch, error))
        return false;
    for (unsigned i = 0; i < batch.n_tests; i++)
        add_hit(inquest, &batch.tests[i], sources[i]->origin, sources[i]->retests + 1);
    inquest->n_waiting = 0;
    return true;
}

bool inquest_step(struct triage *triage, struct inquest *inquest, GError **error)
{
    if (settle_known(triage, inquest))
        return investigate(triage, inquest, error);
    return !inquest->n_waiting || retest(triage, inquest, error);
}

void inquest_abandon(struct triage *triage, struct inquest *inquest)
{
    for (; settle_known(triage, inquest); inquest->next_hit++)
        inquest->untriaged++;
    /* Another fault may lie behind the one that these were credited to. */
    inquest->untriaged += inquest->n_waiting;
    inquest->n_waiting = 0;
}
