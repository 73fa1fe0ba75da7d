#include "campaign/campaign.h"

#include "base/files.h"
#include "campaign/loop.h"
#include "findings/report/tally.h"
#include "findings/store/catalog.h"
#include "findings/store/received.h"
#include "findings/store/recognition.h"
#include "findings/triage/triage.h"

/*
 * The first batches are small, for an early result. Later ones spread the start-up of the
 * compilers, which each batch pays for several times: for each language, and again for each round
 * of triage.
 */
static const unsigned batch_sizes[] = {32, 128, 320, 640};

/* An audit costs a whole reduction, as much as some fifty signatures. */
/* A known finding is met again every night, so its sample grows by itself. */
enum { AUDIT_SHARE = 64, AUDIT_SHARE_OF_KNOWN = 512 };

/* One target's share of the campaign. The counts are of the batches that are through triage. */
struct target_run {
    const struct campaign *campaign;
    struct bench *bench;
    struct triage triage;
    uint64_t next_position; /* to fill a batch from */
    json_t *tally;
    struct surveyor surveyor;
    struct coverage *coverage;
    double search_seconds, triage_seconds; /* of CPU time, in this invocation */
    /* For the progress line, which another thread prints. */
    _Atomic uint64_t n_judged;
    _Atomic unsigned n_findings;
};

/* Where a batch's tests came from. */
struct origins {
    struct origin *items;
    uint64_t *positions, end;
    unsigned n_supplied; /* any further tests are samples of the standard types */
    double fill_seconds;
};

/* What is kept of a batch while its hits wait for triage. */
struct batch_result {
    json_t *tally;
    GArray *features; /* the numbers of those that were judged */
    struct hit_queue *hits;
    GError *error; /* that stopped the sorting of those */
    uint64_t end;  /* the position after its last */
    double search_seconds, triage_seconds;
};

static struct target_run *run_of(void *runs, const struct job *job)
{
    return (struct target_run *)runs + job->queue;
}

static uint64_t size_of_batch(void *runs, uint64_t number)
{
    const struct campaign *campaign = ((const struct target_run *)runs)->campaign;

    if (campaign->batch_size)
        return campaign->batch_size;
    /* Before a deadline the loop cuts each later batch to the time that is left. */
    if (campaign->deadline && number)
        number = G_N_ELEMENTS(batch_sizes);
    return batch_sizes[MIN(number, G_N_ELEMENTS(batch_sizes) - 1)] +
           (number ? 0 : campaign->n_opening);
}

static void add_samples(struct batch *batch, struct origins *origins, trait_set features)
{
    const struct standard_types *types = batch->bench->target->standard_types;
    const struct signature *samples[] = {
        standard_types_sample(batch->arena, types, features),
        features & HAS(VARIADIC) ? va_list_sample(batch->arena, types) : NULL};

    for (unsigned i = 0; i < G_N_ELEMENTS(samples) && samples[i]; i++) {
        origins->items[batch->n_tests] = (struct origin){.name = "the standard types"};
        *ARENA_PUSH(batch->arena, batch->tests, batch->n_tests) =
            (struct test){.signature = samples[i],
                          .style = samples[i]->variadic ? STYLE_VA_LIST : STYLE_COPY,
                          .wanted = bench_everyone(batch->bench)};
    }
}

static bool fill(void *runs, struct job *job, GError **error)
{
    struct target_run *run = run_of(runs, job);
    const struct campaign *campaign = run->campaign;
    struct batch *batch = &job->batch;
    struct origins *origins = ARENA_NEW(batch->arena, struct origins, 1);
    uint64_t size = job->size, first = run->next_position;
    double began = process_cpu_seconds_of_thread();

    job->kept = origins;
    origins->end = run->next_position += size;
    batch->bench = run->bench;
    batch->strict = campaign->strict;
    batch->limits_memory = true;
    origins->items = ARENA_NEW(batch->arena, struct origin, (size + 1) * STYLE_COUNT);
    origins->positions = ARENA_NEW(batch->arena, uint64_t, (size + 1) * STYLE_COUNT);
    for (uint64_t at = first; at < first + size && !job->is_last; at++) {
        struct supplied next = campaign->supply(campaign->data, batch->arena, job->queue, at);

        if (next.error) {
            g_propagate_error(error, next.error);
            return false;
        }
        job->is_last = !next.signature;
        for (unsigned style = 0; style < STYLE_COUNT; style++) {
            if (!(next.styles & STYLE_BIT(style)))
                continue;
            /* The samples have rank 0. */
            origins->items[batch->n_tests] =
                (struct origin){.name = next.name, .rank = 1 + (int64_t)MAX(next.number, at)};
            origins->positions[batch->n_tests] = at;
            *ARENA_PUSH(batch->arena, batch->tests, batch->n_tests) =
                (struct test){.signature = next.signature,
                              .style = style,
                              .wanted = bench_everyone(batch->bench) & ~next.absent,
                              .stored_values = next.values};
        }
    }
    origins->n_supplied = batch->n_tests;
    if (!job->number && campaign->sampled)
        add_samples(batch, origins, campaign->sampled);
    origins->fill_seconds = process_cpu_seconds_of_thread() - began;
    return true;
}

static GArray *features_judged(const struct target_run *run, const struct batch *batch)
{
    GArray *numbers = g_array_new(false, false, sizeof(uint32_t));

    for (unsigned i = 0; run->campaign->is_search && i < batch->n_tests; i++) {
        const struct test *test = &batch->tests[i];
        g_autoptr(Arena) arena = arena_new();
        struct survey survey = survey_of(arena, &run->surveyor, test->signature);

        for (unsigned k = 0; test->judgement.judged && k < survey.count; k++)
            g_array_append_vals(numbers, &(uint32_t){feature_number(&survey.features[k])}, 1);
    }
    return numbers;
}

static bool run_batch(void *runs, struct job *job, GError **error)
{
    struct target_run *run = run_of(runs, job);
    const struct campaign *campaign = run->campaign;
    const struct origins *origins = job->kept;
    struct batch *batch = &job->batch;
    double began = process_cpu_seconds_of_thread() - origins->fill_seconds;

    if (batch->n_tests && !run->triage.tester.run(batch, error))
        return false;

    const char **names = ARENA_NEW(batch->arena, const char *, batch->n_tests);
    struct batch supplied = *batch;

    for (unsigned i = 0; i < batch->n_tests; i++)
        names[i] = origins->items[i].name;
    if (campaign->review && !campaign->review(campaign->reviewer, batch, names, error))
        return false;
    supplied.n_tests = origins->n_supplied;
    for (unsigned i = 0; campaign->inspect && i < batch->n_tests; i++)
        campaign->inspect(campaign->data, job->queue, origins->positions[i], &batch->tests[i]);

    struct batch_result result = {.tally = tally_of(&supplied),
                                  .features = features_judged(run, &supplied),
                                  .end = origins->end};

    for (unsigned i = supplied.n_tests; i < batch->n_tests; i++)
        tally_sample(result.tally, batch, &batch->tests[i]);
    if (campaign->counts_each_name)
        tally_functions(result.tally, batch, names);
    result.hits = hit_queue_new(batch, origins->items);
    run->n_judged += (uint64_t)number_in(result.tally, "signatures");
    /* Triage may be minutes behind, and a batch takes far more memory than its hits. */
    g_clear_pointer(&batch->arena, arena_free);
    result.search_seconds = process_cpu_seconds_of_thread() - began;
    /* The batch was judged, so it counts even if this fails. */
    triage_sort(&run->triage, result.hits, &result.error);
    result.triage_seconds = process_cpu_seconds_of_thread() - began - result.search_seconds;
    job->kept = g_memdup2(&result, sizeof result);
    return true;
}

static struct finding *describe(void *data, struct arena *arena,
                                const struct examination *examination)
{
    const struct campaign *campaign = ((const struct target_run *)data)->campaign;
    struct finding *finding = examination_describe(arena, examination);

    if (!campaign->no_catalog)
        catalog_mark(examination, finding);
    if (campaign->describe)
        campaign->describe(campaign->data, arena, examination, finding);
    known_mark(campaign->known, arena, finding);
    return finding;
}

/* A search had better spend its time on what nobody has seen yet. */
static bool save(void *data, const struct examination *examination, unsigned variant,
                 struct finding *finding, GError **error)
{
    const struct campaign *campaign = ((const struct target_run *)data)->campaign;
    bool is_news = finding->change ? finding->change != DIFF_FIX : !*finding->catalog.name;
    enum saving saving = finding->known                    ? SAVE_CASE
                         : !is_news && campaign->is_search ? SAVE_BRIEF_REPRODUCER
                                                           : SAVE_REPRODUCER;

    return !campaign->results ||
           results_save_finding(campaign->results, examination, variant, saving, finding, error);
}

static void note_first_hit(struct finding *finding)
{
    guint64 index;

    for (unsigned i = 0; i < finding->variants.count; i++)
        note_first_hit(finding->variants.items[i]);
    if (finding->first_hit_seconds >= 0)
        return;
    finding->first_hit_seconds = process_cpu_seconds_in_all();
    /* A finding that was seen in the reduced case of another has no signature's number. */
    if (finding->found_in.count &&
        g_ascii_string_to_unsigned(finding->found_in.items[0], 10, 0, INT64_MAX, &index, NULL))
        finding->first_hit_signature = (int64_t)index;
}

/* A batch that was judged but not triaged is reported too. --resume runs it again. */
static void count_batch(void *runs, struct job *job)
{
    struct target_run *run = run_of(runs, job);
    g_autofree struct batch_result *result = job->kept;
    struct unsettled unsettled = triage_unsettled(result->hits);
    struct audit *audit = &run->triage.audit;

    tally_add(run->tally, result->tally);
    count_in(run->tally, "unconfirmed", unsettled.unconfirmed);
    count_in(run->tally, "untriaged", unsettled.untriaged);
    if (run->triage.audit_share) {
        count_in(object_in(run->tally, "audit"), "absorbed", audit->absorbed);
        count_in(object_in(run->tally, "audit"), "audited", audit->audited);
        count_in(object_in(run->tally, "audit"), "elsewhere", audit->elsewhere);
    }
    *audit = (struct audit){0};
    run->search_seconds += result->search_seconds;
    run->triage_seconds += result->triage_seconds;
    g_clear_error(&result->error);
    for (unsigned i = 0; i < result->features->len; i++)
        coverage_add(run->coverage, g_array_index(result->features, uint32_t, i));
    json_decref(result->tally);
    g_array_unref(result->features);
    hit_queue_free(result->hits);
}

/* Makes the first `batches`, which must all be counted, the point to resume from. */
static bool save_state(const struct target_run *run, uint64_t batches, uint64_t position,
                       GError **error)
{
    g_autofree char *name = g_strdup_printf("state/%s.json", run->bench->target->name);
    g_autofree char *coverage = coverage_to_text(run->coverage);
    json_auto_t *state =
        json_pack("{sI sI sO so ss}", "batches", (json_int_t)batches, "position",
                  (json_int_t)position, "tally", run->tally, "findings",
                  findings_to_json(run->triage.cases.findings), "coverage", coverage);

    return results_write(run->campaign->results, name, state, error);
}

/* Version 0.2.0 kept each finding inside a cause. */
static bool read_findings(struct arena *arena, json_t *state, const char *target,
                          struct findings *findings)
{
    json_t *causes = json_object_get(state, "causes");
    json_t *list = causes ? causes : json_object_get(state, "findings");

    FOR_EACH_ITEM (item, list) {
        json_t *json = causes ? json_object_get(item, "finding") : item;
        struct finding *finding = finding_from_json(arena, json);

        if (!finding_has_shape(json) || !finding_is_sound(finding, target))
            return false;
        findings_add(arena, findings, finding);
    }
    return json_is_array(list);
}

/* Version 0.2.0 kept only the number of its batches, which had 32, 64, 128 and then 256 each. */
static uint64_t position_in_old_state(uint64_t batches)
{
    unsigned doubled = (unsigned)MIN(batches, 3);

    return 32 * (((batches - doubled + 1) << doubled) - 1);
}

static bool load_state(struct target_run *run, uint64_t *batches, GError **error)
{
    const char *target = run->bench->target->name;
    g_autofree char *path =
        g_strdup_printf("%s/state/%s.json", run->campaign->results->path, target);
    struct findings findings = {0};
    json_int_t count, position = -1;
    json_t *tally;

    if (!g_file_test(path, G_FILE_TEST_EXISTS))
        return true;

    json_auto_t *state = json_file_read(path, error);

    if (!state)
        return false;
    if (json_unpack(state, "{sI s?I so}", "batches", &count, "position", &position, "tally",
                    &tally) ||
        !counts_are_sound(state) ||
        !read_findings(run->triage.cases.arena, state, target, &findings) ||
        !coverage_add_text(run->coverage, text_in(state, "coverage")))
        return fail(error, ERROR_INPUT, "%s is damaged; delete it to run that target again", path);
    *batches = (uint64_t)count;
    run->next_position = position < 0 ? position_in_old_state(*batches) : (uint64_t)position;
    triage_resume(&run->triage, findings);
    tally_upgrade(tally);
    tally_add(run->tally, tally);
    run->n_judged = (uint64_t)number_in(tally, "signatures");
    run->n_findings = findings.count;
    return true;
}

static bool settle(void *runs, struct job *job, bool *is_done, GError **error)
{
    struct target_run *run = run_of(runs, job);
    struct batch_result *result = job->kept;
    const struct findings *findings = &run->triage.cases.findings;
    uint64_t end = result->end;
    double began = process_cpu_seconds_of_thread();

    if (result->error) {
        g_propagate_error(error, g_steal_pointer(&result->error));
        return false;
    }

    bool is_sound = triage_step(&run->triage, result->hits, error);

    run->triage_seconds += process_cpu_seconds_of_thread() - began;
    run->n_findings = findings->count;
    for (unsigned i = 0; run->campaign->is_search && i < findings->count; i++)
        note_first_hit(findings->items[i]);
    *is_done = is_sound && hit_queue_is_done(result->hits);
    if (!*is_done)
        return is_sound;
    count_batch(runs, job);
    return !run->campaign->keeps_state || save_state(run, job->number + 1, end, error);
}

static void show_progress(void *data)
{
    const struct target_run *runs = data;
    const struct campaign *campaign = runs->campaign;
    struct progress progress = {0};

    for (unsigned i = 0; i < campaign->benches->len; i++) {
        progress.signatures += runs[i].n_judged;
        progress.findings += runs[i].n_findings;
    }
    campaign->show_progress(campaign->listener, progress);
}

static void add_precedents(struct target_run *run, struct findings stored, bool are_accepted)
{
    const struct bench *bench = run->bench;

    for (unsigned i = 0; i < stored.count; i++) {
        bool is_listed = !are_accepted;

        if (!g_str_equal(stored.items[i]->target, bench->target->name))
            continue;
        for (unsigned t = 0; t < bench->n_toolchains; t++)
            is_listed |= labels_have(stored.items[i]->toolchains, bench->toolchains[t].label);
        if (is_listed)
            precedents_add(&run->triage.precedents, stored.items[i], are_accepted);
    }
}

/* Those of each toolchain's corpus, once. */
static void add_catalogued(struct target_run *run)
{
    g_autoptr(GHashTable) added = g_hash_table_new(NULL, NULL);

    for (unsigned i = 0; i < run->bench->n_toolchains; i++) {
        struct corpora corpora = corpora_of(run->bench->toolchains[i].driver->name);

        for (unsigned k = 0; k < corpora.count; k++)
            if (g_hash_table_add(added, (void *)corpora.folders[k]))
                add_precedents(run, catalog_records(corpora.folders[k]), false);
    }
}

static void open_run(struct target_run *run, const struct campaign *campaign, struct bench *bench)
{
    *run = (struct target_run){
        .campaign = campaign,
        .bench = bench,
        .triage = {.tester = {bench, campaign->run ? campaign->run : batch_run, campaign->strict},
                   .recorder = {examinations_trace, describe, save, run},
                   .audit_share = campaign->is_search && !campaign->reduces_all ? AUDIT_SHARE : 0,
                   .audit_share_of_known = AUDIT_SHARE_OF_KNOWN,
                   .keeps_to_origins = campaign->keeps_to_origins,
                   .reduces_all = campaign->reduces_all,
                   .names_all = campaign->names_all},
        .tally = tally_of(&(struct batch){.bench = bench}),
        .surveyor = surveyor_for(bench->target),
        .coverage = coverage_new(),
    };
    triage_open(&run->triage);
    if (campaign->reduces_all)
        return;
    add_precedents(run, known_entries(campaign->known), true);
    /* A verdict on the user's own declarations, or a qualification, comes from those alone. */
    if (campaign->is_search && !campaign->no_catalog)
        add_catalogued(run);
}

static void report_and_close(struct target_run *run, struct report *report)
{
    if (run->campaign->is_search)
        json_object_set_new(run->tally, "coverage", tally_coverage(run->coverage));
    report_add_target(report, run->bench, run->tally);
    for (unsigned i = 0; i < run->triage.cases.findings.count; i++)
        report_add_finding(report, run->triage.cases.findings.items[i]);
    report_add_work(report, run->search_seconds, run->triage_seconds);
    triage_close(&run->triage);
    json_decref(run->tally);
    g_free(run->coverage);
}

bool campaign_run(const struct campaign *campaign, struct report *report, GError **error)
{
    static const char *const endings[] = {
        [LOOP_FINISHED] = "count", [LOOP_OUT_OF_TIME] = "time", [LOOP_FAILED] = "early"};
    g_autofree struct target_run *runs = g_new(struct target_run, campaign->benches->len);
    g_autofree uint64_t *first_numbers = g_new0(uint64_t, campaign->benches->len);
    struct batch_loop loop = {.first_numbers = first_numbers,
                              .fill = fill,
                              .run = run_batch,
                              .settle = settle,
                              .abandon = count_batch,
                              .show_progress = campaign->show_progress ? show_progress : NULL,
                              .data = runs,
                              .jobs = campaign->jobs,
                              .deadline = campaign->deadline,
                              .batch_size = size_of_batch,
                              .is_cautious = campaign->is_cautious};
    bool is_open = true;

    for (unsigned i = 0; is_open && i < campaign->benches->len; i++, loop.n_queues++) {
        open_run(&runs[i], campaign, campaign->benches->pdata[i]);
        is_open = !campaign->keeps_state || load_state(&runs[i], &first_numbers[i], error);
    }

    enum loop_end end = is_open ? batch_loop_run(&loop, error) : LOOP_FAILED;

    for (unsigned i = 0; i < loop.n_queues; i++)
        report_and_close(&runs[i], report);
    json_object_set_new(report->json, "ended", json_string(endings[end]));
    return end != LOOP_FAILED;
}
