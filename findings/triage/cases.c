#include "findings/triage/cases.h"

#include "findings/triage/alone.h"
#include "findings/triage/sharing.h"

#include <string.h>

struct cases cases_new(struct tester tester, struct recorder recorder)
{
    return (struct cases){.tester = tester,
                          .recorder = recorder,
                          .arena = arena_new(),
                          .by_name = g_hash_table_new(g_str_hash, g_str_equal)};
}

void cases_clear(struct cases *cases)
{
    g_hash_table_unref(cases->by_name);
    arena_free(cases->arena);
}

bool case_explains(const struct reduced_case *reduced, const struct symptom *symptom)
{
    return reduced->finding && parties_explained(reduced->verdict, reduced->against, symptom);
}

static void add_side_effect(struct arena *arena, struct reduced_case *reduced, const char *id,
                            struct failure failure)
{
    unsigned number = 0;

    while (number < reduced->n_side_effects && !g_str_equal(reduced->side_effects[number].id, id))
        number++;
    if (number == reduced->n_side_effects)
        ARENA_PUSH(arena, reduced->side_effects, reduced->n_side_effects)->id =
            arena_strdup(arena, id);

    struct side_effect *effect = &reduced->side_effects[number];

    if (!(failure.symptom.parties & ~effect->parties))
        return;
    failure.signature = signature_clone(arena, failure.signature);
    *ARENA_PUSH(arena, effect->failures, effect->count) = failure;
    effect->parties |= failure.symptom.parties;
}

static void add_side_effects(struct arena *arena, struct reduced_case *reduced,
                             const struct examination *examination)
{
    const struct batch *batch = examination->batch;

    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (const struct fault *fault = test->judgement.faults;
             fault < test->judgement.faults + test->judgement.n_faults; fault++) {
            const char *id = fault_id(batch, test, fault);

            if (!g_str_equal(id, examination->id) && !fault->needs_neighbours)
                add_side_effect(arena, reduced, id,
                                (struct failure){test->signature, test->style, symptom_of(fault)});
        }
}

/* The examination must be traced. */
static bool record(struct cases *cases, const struct examination *examination,
                   struct reduced_case *reduced, GError **error)
{
    const struct recorder *recorder = &cases->recorder;
    const struct bench *bench = cases->tester.bench;
    struct finding *shown = recorder->describe(recorder->data, cases->arena, examination);
    struct finding *finding = findings_find(cases->findings, examination->id);

    finding_keep_case(cases->arena, shown, examination);
    if (!finding_try_on_baseline(cases->arena, shown, examination, error))
        return false;
    if ((!finding || finding_gains_from(finding, shown)) &&
        !recorder->save(recorder->data, examination, finding ? 1 + finding->variants.count : 0,
                        shown, error))
        return false;
    if (!finding)
        findings_add(cases->arena, &cases->findings, finding = shown);
    else if (finding_gains_from(finding, shown))
        finding_add_variant(cases->arena, finding, shown,
                            party_labels(cases->arena, bench, bench_everyone(bench)));
    *reduced = (struct reduced_case){
        .finding = finding, .cause = shown->cause, .verdict = examination->fault->verdict};
    memcpy(reduced->against, examination->against, sizeof reduced->against);
    add_side_effects(cases->arena, reduced, examination);
    return true;
}

static bool trace_and_record(struct cases *cases, struct examination *examination,
                             struct reduced_case *reduced, GError **error)
{
    return cases->recorder.trace(examination->batch->arena, &examination, 1, error) &&
           record(cases, examination, reduced, error);
}

static const struct reduced_case *keep(struct cases *cases, const char *name,
                                       const struct reduced_case *reduced)
{
    void *copy = arena_copy(cases->arena, reduced, sizeof *reduced);

    if (name)
        g_hash_table_insert(cases->by_name, arena_strdup(cases->arena, name), copy);
    return copy;
}

static const struct reduced_case *examine(struct cases *cases, const char *id,
                                          const struct signature *signature, unsigned styles,
                                          party_set eligible, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    const char *name =
        arena_printf(arena, "%s %x %s", id, eligible, signature_spell(arena, signature, "f"));
    const struct reduced_case *earlier = g_hash_table_lookup(cases->by_name, name);
    struct batch batch = tester_batch(&cases->tester, arena);
    struct reduced_case reduced = {0};
    struct examination examination;

    if (earlier)
        return earlier;
    for (unsigned style = 0; style < STYLE_COUNT; style++)
        if (styles & STYLE_BIT(style))
            *ARENA_PUSH(arena, batch.tests, batch.n_tests) = (struct test){
                .signature = signature, .style = style, .wanted = bench_everyone(batch.bench)};
    if (!cases->tester.run(&batch, error) || !faults_confirm(cases->tester.run, &batch, error))
        return NULL;
    if (examination_gather(&examination, &batch, id, eligible) &&
        !trace_and_record(cases, &examination, &reduced, error))
        return NULL;
    return keep(cases, name, &reduced);
}

/* A hang costs a whole time limit in each style, so it gets only those that showed it. */
static unsigned styles_to_examine(enum fault_kind kind, const struct signature *signature,
                                  unsigned showing)
{
    return kind == FAULT_TIMEOUT ? showing : showing | styles_applying(signature);
}

const struct reduced_case *case_of_failure(struct cases *cases, const struct failure *reduced,
                                           party_set eligible, GError **error)
{
    g_autoptr(Arena) arena = arena_new();

    return examine(
        cases, failure_id(arena, cases->tester.bench, reduced), reduced->signature,
        styles_to_examine(reduced->symptom.kind, reduced->signature, STYLE_BIT(reduced->style)),
        eligible, error);
}

const struct reduced_case *case_of_precedent(struct cases *cases, const struct precedent *precedent,
                                             party_set eligible, GError **error)
{
    const struct examination *shown = precedent->examination;
    g_autofree char *name = g_strdup_printf("%p", (const void *)precedent);
    const struct reduced_case *earlier = g_hash_table_lookup(cases->by_name, name);
    struct reduced_case reduced;

    if (!precedent->is_as_stored || precedent->affected & ~eligible)
        return examine(cases, precedent->id, precedent->signature,
                       styles_to_examine(precedent->kind, precedent->signature, precedent->styles),
                       eligible, error);
    if (earlier)
        return earlier;
    if (!shown)
        return examine(cases, precedent->id, precedent->signature, precedent->styles, eligible,
                       error);
    return record(cases, shown, &reduced, error) ? keep(cases, name, &reduced) : NULL;
}

const struct reduced_case *case_of_neighbours(struct cases *cases, struct test test,
                                              party_set eligible, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct batch batch = tester_batch(&cases->tester, arena);
    party_set failing = test.wanted;
    struct reduced_case reduced = {0};
    struct examination examination;

    batch.tests = &test;
    batch.n_tests = 1;
    test.wanted = bench_everyone(batch.bench);
    if (!cases->tester.run(&batch, error) || !faults_confirm(cases->tester.run, &batch, error))
        return NULL;
    for (const struct fault *fault = test.judgement.faults;
         !reduced.finding && fault < test.judgement.faults + test.judgement.n_faults; fault++)
        if (fault->needs_neighbours && fault->parties & failing &&
            examination_gather(&examination, &batch, fault_id(&batch, &test, fault), eligible) &&
            !trace_and_record(cases, &examination, &reduced, error))
            return NULL;
    return keep(cases, NULL, &reduced);
}
