#include "campaign/diff/diff.h"

#include "base/embedded.h"
#include "campaign/diff/runner.h"
#include "findings/report/gaps.h"
#include "findings/store/catalog.h"
#include "model/features.h"

/* No batch is started that is expected to take anything like this share of a run's time. */
enum { STUCK_SHARE = 3 };

/* All shards must number a signature alike, although only the first one has the catalog's cases. */
enum { FIRST_AFTER_CASES = 100000 };

struct catalog_cases {
    struct supplied *items;
    unsigned count;
};

struct diff {
    const struct campaign *asked;
    struct catalog_cases *cases; /* for each bench */
    GMutex lock;
    GHashTable *running; /* from each signature that is not judged yet to when it was supplied */
};

static bool check_has_both(const struct bench *bench, const char *const *labels, GError **error)
{
    if (bench->n_toolchains == BUILD_COUNT)
        return true;

    bool has_old = g_str_equal(bench->toolchains->label, labels[OLD_BUILD]);

    return fail(
        error, ERROR_INPUT,
        "'%s' builds for %s and '%s' does not; diff needs two compilers for the same target",
        bench->toolchains->label, bench->target->name, labels[has_old ? NEW_BUILD : OLD_BUILD]);
}

GPtrArray *diff_open_benches(const struct selection *selection, GError **error)
{
    const char *const *labels = selection->compilers;

    if (g_strv_length((char **)labels) != BUILD_COUNT)
        return fail_null(error, ERROR_INPUT,
                         "--old and --new take one compiler each, but the campaign file gives that "
                         "name several levels; add the flags of one, as in 'NAME -O2'");
    if (labels_equal(labels[OLD_BUILD], labels[NEW_BUILD]))
        return fail_null(
            error, ERROR_INPUT,
            "--old and --new are both '%s', so nothing can differ; name two builds, or "
            "test this one with abide fuzz or abide check",
            labels[NEW_BUILD]);

    g_autoptr(GPtrArray) benches = benches_open(selection, error);

    for (unsigned i = 0; benches && i < benches->len; i++)
        if (!check_has_both(benches->pdata[i], labels, error))
            return NULL;
    return g_steal_pointer(&benches);
}

/* A case that hangs a released compiler would take all of a run's time, in each build that has it.
 */
static bool read_cases(struct arena *arena, const struct bench *bench, trait_set features,
                       struct catalog_cases *cases, GError **error)
{
    struct corpora corpora = corpora_of(bench->toolchains[NEW_BUILD].driver->name);
    const char *folder = arena_printf(arena, "/%s/", bench->target->name);

    for (const struct embedded_file *file = embedded_files; file->path; file++) {
        if (!corpora_have_case(corpora, file->path) || !strstr(file->path, folder))
            continue;

        const struct saved_case *saved = case_parse(arena, file->path, file->text, error);

        if (!saved)
            return false;
        if (saved->verdict != COMPILER_TIMEOUT && features_allow(features, saved->signature))
            *ARENA_PUSH(arena, cases->items, cases->count) =
                (struct supplied){.signature = saved->signature,
                                  .name = saved->id,
                                  .styles = STYLE_BIT(saved->style)};
    }
    return true;
}

static struct supplied supply(void *data, struct arena *arena, unsigned bench, uint64_t position)
{
    struct diff *diff = data;
    const struct catalog_cases *cases = &diff->cases[bench];
    int64_t now = g_get_monotonic_time();
    struct supplied next;

    if (position < cases->count) {
        next = cases->items[position];
    } else {
        next = diff->asked->supply(diff->asked->data, arena, bench, position - cases->count);
        next.number = FIRST_AFTER_CASES + MAX(next.number, position - cases->count);
    }
    g_mutex_lock(&diff->lock);
    if (next.signature)
        g_hash_table_insert(diff->running, (void *)next.signature, g_memdup2(&now, sizeof now));
    g_mutex_unlock(&diff->lock);
    return next;
}

static void inspect(void *data, unsigned bench, uint64_t position, struct test *test)
{
    struct diff *diff = data;
    unsigned n_cases = diff->cases[bench].count;

    if (diff->asked->inspect && position >= n_cases)
        diff->asked->inspect(diff->asked->data, bench, position - n_cases, test);
    g_mutex_lock(&diff->lock);
    g_hash_table_remove(diff->running, test->signature);
    g_mutex_unlock(&diff->lock);
}

/*
 * A compiler's time limit is longer than a default run, so the run ends before a hang can be a
 * finding. That must not pass for a run in which nothing changed.
 */
static void add_gap_if_stuck(const struct diff *diff, int64_t began, json_t *gaps)
{
    g_autoptr(GList) times = g_hash_table_get_values(diff->running);
    int64_t deadline = diff->asked->deadline, longest = 0;

    for (const GList *each = times; each; each = each->next)
        longest = MAX(longest, deadline - *(const int64_t *)each->data);
    if (deadline && longest > (deadline - began) / STUCK_SHARE)
        gap_add(gaps, GAP_UNSETTLED,
                "a batch was still running after %d seconds, when the time ran out; allow more "
                "--time, and if a build may hang, give --timeout 10 to find out on what",
                (int)(longest / G_TIME_SPAN_SECOND));
}

static void describe(G_GNUC_UNUSED void *data, struct arena *arena,
                     const struct examination *examination, struct finding *finding)
{
    static const char *const openings[DIFF_CHANGE_COUNT] = {
        [DIFF_REGRESSION] = "Regression", [DIFF_FIX] = "Fixed", [DIFF_MOVED] = "Moved"};

    finding->change = examination->fault->verdict == DISAGREEMENT ? DIFF_MOVED
                      : examination->affected & PARTY(NEW_BUILD)  ? DIFF_REGRESSION
                                                                  : DIFF_FIX;
    finding->title = arena_printf(arena, "%s: %s", openings[finding->change], finding->title);
}

/* One id can be fixed in one case and regress in another. The regression must not be a footnote. */
static struct finding *worst_case(struct finding *finding)
{
    for (unsigned i = 0; finding->change == DIFF_FIX && i < finding->variants.count; i++) {
        struct finding *variant = finding->variants.items[i];

        if (variant->change != DIFF_FIX) {
            variant->hits = finding->hits;
            variant->found_in = finding->found_in;
            return variant;
        }
    }
    return finding;
}

bool diff_run(const struct campaign *campaign, trait_set catalog_features, struct report *report,
              json_t *gaps, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GHashTable) running = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    const struct bench *const *benches = (const struct bench *const *)campaign->benches->pdata;
    struct diff diff = {.asked = campaign,
                        .cases = ARENA_NEW(arena, struct catalog_cases, campaign->benches->len),
                        .running = running};
    struct campaign comparing = *campaign;
    int64_t began = g_get_monotonic_time();

    json_object_set_new(report->json, "builds",
                        json_pack("{so so}", "old",
                                  json_text(benches[0]->toolchains[OLD_BUILD].label), "new",
                                  json_text(benches[0]->toolchains[NEW_BUILD].label)));
    for (unsigned i = 0; catalog_features && i < campaign->benches->len; i++) {
        if (!read_cases(arena, benches[i], catalog_features, &diff.cases[i], error))
            return false;
        comparing.n_opening = MAX(comparing.n_opening, diff.cases[i].count);
    }
    comparing.supply = supply;
    comparing.inspect = inspect;
    comparing.describe = describe;
    comparing.data = &diff;
    comparing.is_cautious = true;
    comparing.run = diff_run_batch;
    g_mutex_init(&diff.lock);

    bool has_run = campaign_run(&comparing, report, error);

    g_mutex_clear(&diff.lock);
    if (has_run)
        add_gap_if_stuck(&diff, began, gaps);
    for (unsigned i = 0; i < report->findings.count; i++)
        report->findings.items[i] = worst_case(report->findings.items[i]);
    return has_run;
}
