/*
 * Results folders. An input is an object whose keys stand for files:
 *
 *     report   report.json, for `report`; its "campaign" is campaign.json
 *     other    that of a second folder, for `merge` and `compare`
 *     plan, state, starts    what --resume reads
 *
 * Any other input is taken as it is for all of those files.
 */
#include "campaign/fuzz/feed.h"
#include "campaign/merge/merge.h"
#include "campaign/qualify/qualify.h"
#include "findings/report/gaps.h"
#include "findings/report/render.h"
#include "findings/report/report.h"
#include "findings/store/case.h"
#include "model/json.h"
#include "targets/registry.h"
#include "tests/fuzz/support.h"

#include <string.h>

#define TARGET_NAME "x86_64-sysv"

static const char awkward_source[] = "</pre><script>\033[2J\xff";

/* The page has one script of its own. Any other came from the input. */
static void assert_is_page(GString *page, unsigned most_scripts)
{
    assert_is_text(page->str);
    g_assert_cmpuint(g_string_replace(page, "<script>", "<SCRIPT>", 0), <=, most_scripts);
    g_string_truncate(page, 0);
}

static void render(const struct saved_run *run)
{
    g_auto(Overview) overview = overview_of(run->report);
    g_autoptr(GString) out = g_string_new(NULL);
    g_autoptr(GError) error = NULL;

    if (json_object_get(run->report->json, "qualification"))
        qualification_page(out, run->report);
    else
        outcome_is(render_html(out, &overview, run, &error), &error);
    assert_is_page(out, 1);
    render_junit(out, &overview);
    assert_is_page(out, 0);
    render_markdown(out, &overview);
    if (json_object_get(run->report->json, "qualification"))
        qualification_text(out, run->report);
    else
        render_text(out, &overview);
    assert_is_text(out->str);
}

static void report_and_compare(const char *const *folders)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(SavedRun) run = saved_run_open(folders[0], &error);

    if (!outcome_is(run, &error))
        return;
    render(run);
    if (!json_object_get(run->report->json, "qualification"))
        return;

    g_autoptr(SavedRun) other = saved_run_open(folders[folders[1] != NULL], &error);

    if (!outcome_is(other, &error))
        return;

    enum trend trend;
    json_auto_t *comparison = qualifications_compare(run->report, other->report, &trend);
    g_autoptr(GString) text = g_string_new(NULL);

    comparison_text(text, comparison);
    assert_is_text(text->str);
}

/* What a command does with its report in the end. */
static void finish(struct arena *arena, const struct results *results, struct report *report)
{
    report_gap(report);
    if (report->findings.count)
        assert_become_known(arena_printf(arena, "%s/known.yaml", results->path), report->findings);
    for (unsigned i = 0; i < report->findings.count; i++)
        known_mark(NULL, arena, report->findings.items[i]);

    g_autofree char *text = report_text(report, false);

    assert_is_text(text);
}

static void merge(struct arena *arena, const char *const *folders, const char *out)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GPtrArray) shards = shards_read(folders, &error);

    if (!outcome_is(shards, &error))
        return;

    g_autoptr(Results) results = results_open(out, false, NULL);
    g_autoptr(Report) report = report_new("merge");

    g_free(shards_gap(shards));
    if (outcome_is(merge_shards(shards, results, report, &error), &error))
        finish(arena, results, report);
}

static struct supplied supply_nothing(G_GNUC_UNUSED void *data, G_GNUC_UNUSED struct arena *arena,
                                      G_GNUC_UNUSED unsigned bench, G_GNUC_UNUSED uint64_t position)
{
    return (struct supplied){0};
}

static void resume(struct arena *arena, const char *folder)
{
    const struct target *target = target_find(TARGET_NAME, NULL);
    g_autoptr(Results) results = results_open(folder, true, NULL);
    g_autoptr(GPtrArray) benches = g_ptr_array_new();
    g_autoptr(GError) error = NULL;
    g_autoptr(Report) report = report_new("fuzz");
    struct plan plan;
    bool has_plan;

    g_ptr_array_add(benches, bench_without_tools(arena, target));
    if (outcome_is(plan_read(results, &plan, &has_plan, &error), &error) && has_plan) {
        g_autoptr(Feed) feed =
            feed_open(&plan, target, NULL, &(struct sources){0}, results, &error);

        outcome_is(feed, &error);
        outcome_is(plan_record(results, &plan, benches, report->json, &error), &error);
    }
    outcome_is(campaign_run(&(struct campaign){.benches = benches,
                                               .supply = supply_nothing,

                                               .results = results,
                                               .keeps_state = true,
                                               .is_search = true,
                                               .jobs = 1},
                            report, &error),
               &error);
    finish(arena, results, report);
}

/* With a source for each of the first findings, which a page quotes and a merge copies. */
static const char *put_folder(struct arena *arena, const struct scratch *root, const char *name,
                              json_t *report)
{
    json_t *finding;
    size_t i;

    put_json(arena, root, arena_printf(arena, "%s/report.json", name), report);
    if (json_object_get(report, "campaign"))
        put_json(arena, root, arena_printf(arena, "%s/campaign.json", name),
                 json_object_get(report, "campaign"));
    json_array_foreach (json_object_get(report, "findings"), i, finding) {
        const char *id = text_in(finding, "id");

        for (unsigned k = 0; i < 3 && id_is_plain(id) && k < 2; k++)
            put_file(arena, root,
                     arena_printf(arena, "%s/findings/%s/%s", name, id,
                                  k ? "variant-1/README.md" : "test.c"),
                     awkward_source, strlen(awkward_source));
    }
    return arena_printf(arena, "%s/%s", root->path, name);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const files[][2] = {{"plan", "1/campaign.json"},
                                           {"state", "1/state/" TARGET_NAME ".json"},
                                           {"starts", "1/starts/" TARGET_NAME ".json"}};
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Scratch) root = folder_new();
    json_auto_t *input = json_loadb((const char *)bytes, size, 0, NULL);
    json_t *report = json_object_get(input, "report"), *other = json_object_get(input, "other");
    const char *folders[] = {put_folder(arena, root, "1", report),
                             other ? put_folder(arena, root, "2", other) : NULL, NULL};

    if (!input)
        put_file(arena, root, "1/report.json", bytes, size);
    for (unsigned i = 0; i < G_N_ELEMENTS(files); i++)
        if (!input)
            put_file(arena, root, files[i][1], bytes, size);
        else if (json_object_get(input, files[i][0]))
            put_json(arena, root, files[i][1], json_object_get(input, files[i][0]));
    report_and_compare(folders);
    merge(arena, folders, arena_printf(arena, "%s/merged", root->path));
    if (!input || json_object_get(input, "plan"))
        resume(arena, folders[0]);
    return 0;
}
