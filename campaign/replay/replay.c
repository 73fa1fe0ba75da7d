#include "campaign/replay/replay.h"

#include "campaign/loop.h"
#include "campaign/replay/on_baseline.h"
#include "findings/comparison.h"
#include "findings/report/tally.h"
#include "findings/store/recognition.h"
#include "findings/triage/precedents.h"

enum { MOST_IN_BATCH = 32 };

/* One id, however many cases show it. */
struct replayed_cause {
    const char *id;
    /* The case that describes it: of those with the highest merit, the first by path. */
    const char *path;
    unsigned merit;
    struct finding *finding;
    struct findings kinds; /* the first case of each way in which the id shows */
    party_set affected, conforming, unshared;
    unsigned hits;
    /* Where it showed first, by which the report is ordered. */
    const char *first_path;
    unsigned first_index;
};

/* All that concerns one target. Each batch is boiled down to this, and then freed. */
struct section {
    const struct replay *replay;
    const struct case_table *table;
    unsigned batch_size;
    unsigned next[2]; /* a batch is strict or not as a whole, so each kind of case has its cursor */
    GArray *causes;
    GPtrArray *rows;
    json_t *tally;
    GError *error;
    _Atomic unsigned n_replayed, n_findings; /* for the progress line, on another thread */
};

/* Moves the cursor of that kind on to the next such case, and returns it. */
static unsigned next_case(struct section *section, bool strict)
{
    unsigned *next = &section->next[strict];

    while (*next < section->table->n_cases &&
           (section->replay->strict || section->table->cases[*next]->strict) != strict)
        ++*next;
    return *next;
}

static bool fill(void *sections, struct job *job, G_GNUC_UNUSED GError **error)
{
    struct section *section = (struct section *)sections + job->queue;
    const struct case_table *table = section->table;
    struct rerun_group *group = job->kept = ARENA_NEW(job->batch.arena, struct rerun_group, 1);
    bool strict = next_case(section, true) < next_case(section, false);

    job->batch.bench = table->bench;
    job->batch.strict = strict;
    while (group->n_reruns < section->batch_size && next_case(section, strict) < table->n_cases)
        rerun_group_add(group, &job->batch, table, table->cases[section->next[strict]++]);
    job->is_last = MIN(next_case(section, true), next_case(section, false)) == table->n_cases;
    return true;
}

/* A batch that fails does not end the loop: the other cases may not need what is broken. */
static bool run(void *sections, struct job *job, G_GNUC_UNUSED GError **error)
{
    struct section *section = (struct section *)sections + job->queue;
    struct rerun_group *group = job->kept;

    rerun_group_run(group, &job->batch);
    rerun_group_run_baseline(group, &job->batch, section->table);
    section->n_replayed += group->n_reruns;
    return true;
}

static struct replayed_cause *cause_named(struct section *section, const char *id)
{
    GArray *causes = section->causes;

    for (unsigned i = 0; i < causes->len; i++)
        if (g_str_equal(g_array_index(causes, struct replayed_cause, i).id, id))
            return &g_array_index(causes, struct replayed_cause, i);
    g_array_append_vals(causes,
                        &(struct replayed_cause){.id = arena_strdup(section->table->arena, id)}, 1);
    return &g_array_index(causes, struct replayed_cause, causes->len - 1);
}

static struct finding *finding_of(const struct replay *replay, struct arena *arena,
                                  const struct rerun *rerun, unsigned number)
{
    const struct examination *shown = &rerun->findings[number];
    struct finding *finding = examination_describe(arena, shown);

    finding_keep_case(arena, finding, shown);
    rerun_note_sharing(arena, finding, rerun, number);
    finding->id = arena_strdup(arena, rerun_finding_id(rerun, number));
    if (!replay->no_catalog)
        catalog_mark(shown, finding);
    known_mark(replay->known, arena, finding);
    return finding;
}

/*
 * The case that describes an id decides whether that is known. So beside a baseline, one that is
 * not known comes first, and then one that the baseline lacks. Otherwise it is one of the id's own.
 */
static unsigned merit_of(const struct replay *replay, const struct rerun *rerun, unsigned number)
{
    bool is_own = g_str_equal(rerun_finding_id(rerun, number), rerun->saved->id);

    if (!rerun->on_baseline)
        return is_own;

    bool is_known = replay->known && finding_of(replay, rerun->batch.arena, rerun, number)->known;

    return 4 * !is_known + 2 * (rerun_unshared(rerun, number) != 0) + is_own;
}

/* After an error a finding is still listed, though not saved. */
static void describe(struct section *section, struct replayed_cause *cause,
                     const struct rerun *rerun, unsigned number)
{
    struct examination shown = rerun->findings[number];
    const struct results *results = section->replay->results;

    if (results && cause->finding)
        results_remove_finding(results, cause->finding);
    cause->conforming = shown.conforming;
    cause->finding = finding_of(section->replay, section->table->arena, rerun, number);
    shown.id = cause->id;
    if (results && !section->error)
        results_save_finding(results, &shown, 0, SAVE_REPRODUCER, cause->finding, &section->error);
}

/* One case must not vouch for another of its id that fails in another way, or is not accepted. */
static void note_kind(const struct section *section, struct replayed_cause *cause,
                      const struct rerun *rerun, unsigned number)
{
    const struct finding *shown = finding_of(section->replay, rerun->batch.arena, rerun, number);
    struct arena *arena = section->table->arena;

    for (unsigned i = 0; i < cause->kinds.count; i++)
        if (g_str_equal(cause->kinds.items[i]->cause, shown->cause) &&
            g_str_equal(cause->kinds.items[i]->how, shown->how) &&
            cause->kinds.items[i]->known == shown->known)
            return;
    findings_add(arena, &cause->kinds, finding_copy(arena, shown));
}

static void add_causes(struct section *section, const struct rerun *rerun)
{
    const char *path = rerun->saved->path;

    for (unsigned i = 0; i < rerun->n_findings; i++) {
        const char *id = rerun_finding_id(rerun, i);

        /* The run that saved the case saw this too, and reported it by its own reduced case. */
        if (!section->table->is_named && g_strv_contains(rerun->saved->incidental, id))
            continue;

        struct replayed_cause *cause = cause_named(section, id);
        unsigned merit = merit_of(section->replay, rerun, i);

        if (!cause->hits || strcmp(path, cause->first_path) < 0) {
            cause->first_path = path;
            cause->first_index = i;
        }
        if (!cause->hits++ ||
            (merit == cause->merit ? strcmp(path, cause->path) < 0 : merit > cause->merit)) {
            cause->path = path;
            cause->merit = merit;
            describe(section, cause, rerun, i);
        }
        note_kind(section, cause, rerun, i);
        cause->affected |= rerun->findings[i].affected;
        cause->unshared |= rerun_unshared(rerun, i);
    }
}

static bool settle(void *sections, struct job *job, bool *is_done, G_GNUC_UNUSED GError **error)
{
    struct section *section = (struct section *)sections + job->queue;
    struct rerun_group *group = job->kept;

    if (!section->error)
        section->error = g_steal_pointer(&group->error);
    g_clear_error(&group->error);
    for (const struct rerun *rerun = group->reruns; rerun < group->reruns + group->n_reruns;
         rerun++) {
        json_auto_t *tally = rerun->batch.n_tests ? tally_of(&rerun->batch) : NULL;
        json_t *row = rerun_to_json(section->table, rerun);

        tally_add(section->tally, tally);
        rerun_add_baseline(row, section->table, rerun);
        g_ptr_array_add(section->rows, row);
        add_causes(section, rerun);
    }
    section->n_findings = section->causes->len;
    return *is_done = true;
}

static void show_progress(void *data)
{
    const struct section *sections = data;
    const struct replay *replay = sections->replay;
    struct progress progress = {0};

    for (unsigned i = 0; i < replay->tables->len; i++) {
        progress.cases += sections[i].table->n_cases;
        progress.signatures += sections[i].n_replayed;
        progress.findings += sections[i].n_findings;
    }
    replay->show_progress(replay->listener, progress);
}

static int by_first_showing(const void *first, const void *second)
{
    const struct replayed_cause *a = first, *b = second;
    int order = strcmp(a->first_path, b->first_path);

    return order ? order : (int)a->first_index - (int)b->first_index;
}

static int by_path(const void *a, const void *b)
{
    return strcmp(text_in(*(json_t *const *)a, "path"), text_in(*(json_t *const *)b, "path"));
}

/* In the order of the paths, so that the report does not depend on how the cases were batched. */
static void report_section(struct section *section, struct report *report)
{
    const struct bench *bench = section->table->bench;

    g_ptr_array_sort(section->rows, by_path);
    for (unsigned i = 0; i < section->rows->len; i++)
        json_array_append(json_object_get(report->json, "cases"), section->rows->pdata[i]);
    if (json_object_size(section->tally))
        report_add_target(report, bench, section->tally);
    g_array_sort(section->causes, by_first_showing);
    for (unsigned i = 0; i < section->causes->len; i++) {
        const struct replayed_cause *cause =
            &g_array_index(section->causes, struct replayed_cause, i);
        struct finding *finding = report_add_finding(report, cause->finding);

        finding->toolchains = party_labels(report->arena, bench, cause->affected);
        finding->conforming =
            party_labels(report->arena, bench, cause->conforming & ~cause->affected);
        finding->hits = cause->hits;
        for (unsigned k = 0; k < cause->kinds.count; k++)
            if (finding_gains_from(finding, cause->kinds.items[k]))
                finding_add_variant(report->arena, finding,
                                    finding_copy(report->arena, cause->kinds.items[k]),
                                    party_labels(report->arena, bench, bench_everyone(bench)));
        if (!bench->baseline)
            continue;
        finding->old_toolchains =
            party_labels(report->arena, bench, cause->affected & ~cause->unshared);
        finding->unshared_toolchains = party_labels(report->arena, bench, cause->unshared);
    }
}

static json_t *cell_of(json_t *row, const char *wanted)
{
    FOR_EACH_MEMBER (label, cell, json_object_get(row, "toolchains"))
        if (labels_equal(label, wanted))
            return cell;
    return NULL;
}

/* A toolchain's cell in the row of a known finding's own case. */
struct retest {
    json_t *fixed, *row;
    const char *toolchain;
};

static void list_if_fixed(void *data, enum change change, const struct finding *finding,
                          G_GNUC_UNUSED const char *doubt)
{
    const struct retest *retest = data;

    FOR_EACH_ITEM (item, retest->fixed)
        if (g_str_equal(text_in(item, "id"), finding->id) &&
            labels_equal(text_in(item, "toolchain"), retest->toolchain))
            return;
    if (change == CHANGE_FIXED)
        json_array_append_new(
            retest->fixed,
            json_pack("{ss ss ss ss}", "id", finding->id, "target", finding->target, "toolchain",
                      retest->toolchain, "outcome",
                      outcome_name(cell_outcome(cell_of(retest->row, retest->toolchain)))));
}

/* A known finding is fixed in each toolchain apart, but a disagreement needs all of them judged. */
static void add_fixed(struct report *report, json_t *row, const struct finding *known,
                      const char *toolchain)
{
    bool needs_all = g_str_equal(text_in(row, "kind"), verdict_kind_name(DISAGREEMENT));
    struct finding *present = findings_find(report->findings, known->id);
    struct comparison comparison = {.present.items = &present};
    struct earlier_finding *earlier = comparison_add(report->arena, &comparison, known);

    for (unsigned i = 0; present && i < present->toolchains.count; i++)
        comparison.present.count |= labels_equal(present->toolchains.items[i], toolchain);
    for (unsigned i = 0; i < known->toolchains.count; i++)
        if (needs_all || known->toolchains.items[i] == toolchain)
            earlier_note_retest(earlier, cell_is_judged(cell_of(row, known->toolchains.items[i]))
                                             ? NULL
                                             : "not judged");
    comparison_tell(&comparison, list_if_fixed,
                    &(struct retest){json_object_get(report->json, "fixed"), row, toolchain});
}

static void report_fixed(const struct section *section, struct report *report)
{
    struct findings known =
        known_on(report->arena, section->replay->known, section->table->target->name);

    for (unsigned i = 0; i < section->rows->len; i++) {
        const struct finding *entry = findings_find(known, text_in(section->rows->pdata[i], "id"));

        for (unsigned k = 0; entry && k < entry->toolchains.count; k++)
            add_fixed(report, section->rows->pdata[i], entry, entry->toolchains.items[k]);
    }
}

static json_t *bad_cases_to_json(const struct found_cases *found)
{
    json_t *list = json_array();

    for (unsigned i = 0; i < found->n_bad; i++)
        json_array_append_new(list, json_pack("{so so}", "path", json_text(found->bad[i].path),
                                              "error", json_text(found->bad[i].message)));
    return list;
}

bool replay_run(const struct replay *replay, struct report *report, GError **error)
{
    g_autofree struct section *sections = g_new0(struct section, replay->tables->len);
    struct section *end = sections + replay->tables->len;
    unsigned total = 0;
    GError *first = NULL;

    for (unsigned i = 0; i < replay->tables->len; i++) {
        sections[i] =
            (struct section){.replay = replay,
                             .table = replay->tables->pdata[i],
                             .causes = g_array_new(false, false, sizeof(struct replayed_cause)),
                             .rows = g_ptr_array_new_with_free_func((GDestroyNotify)json_decref),
                             .tally = json_object()};
        total += sections[i].table->n_cases;
    }
    /* Small batches keep every job busy, but an import must build the images of its export. */
    for (struct section *section = sections; section < end; section++)
        section->batch_size = section->table->exchange
                                  ? MOST_IN_BATCH
                                  : MIN((total + replay->jobs - 1) / replay->jobs, MOST_IN_BATCH);

    double began = process_cpu_seconds_in_all();

    batch_loop_run(
        &(struct batch_loop){.n_queues = replay->tables->len,
                             .fill = fill,
                             .run = run,
                             .settle = settle,
                             .show_progress = total && replay->show_progress ? show_progress : NULL,
                             .data = sections,
                             .jobs = replay->jobs},
        NULL);
    /* A saved case is a failure, and no new signature. */
    report_add_work(report, 0, process_cpu_seconds_in_all() - began);
    json_object_update_new(report->json, json_pack("{s[] so so s[]}", "cases", "bad_cases",
                                                   bad_cases_to_json(&replay->found), "empty_paths",
                                                   texts_to_json(replay->found.empty), "fixed"));
    for (struct section *section = sections; section < end; section++) {
        report_section(section, report);
        report_fixed(section, report);
        first = first ? first : g_steal_pointer(&section->error);
        g_clear_error(&section->error);
        g_array_unref(section->causes);
        g_ptr_array_unref(section->rows);
        json_decref(section->tally);
    }
    json_object_set_new(report->json, "ended", json_string(first ? "early" : "count"));
    if (first)
        g_propagate_error(error, first);
    return !first;
}
