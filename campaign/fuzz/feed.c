#include "campaign/fuzz/feed.h"

#include "base/files.h"
#include "campaign/fuzz/corpus.h"
#include "campaign/fuzz/explorer.h"
#include "campaign/fuzz/expressible.h"
#include "gen/generate.h"
#include "model/json.h"

#include <errno.h>
#include <inttypes.h>

struct feed {
    const struct plan *plan;
    struct bench *bench;
    struct domain domain;
    struct arena *arena;
    struct starts starts;
    /* Each may be NULL. */
    struct corpus *corpus;
    struct directed *directed;
    struct explorer *explorer;
};

bool sources_read(struct arena *arena, const char *corpus, const char *const *paths,
                  struct sources *sources, GError **error)
{
    const char **all = NULL;
    unsigned count = 0;

    for (const char *const *path = paths; path && *path; path++) {
        if (!g_file_test(*path, G_FILE_TEST_EXISTS))
            return fail(error, ERROR_INPUT,
                        "--start-from: %s does not exist; name a case, or a folder with cases",
                        *path);
        *ARENA_PUSH(arena, all, count) = *path;
    }
    if (corpus && g_mkdir_with_parents(corpus, 0777) != 0)
        return fail(error, ERROR_INPUT, "cannot create %s: %s; name another folder with --corpus",
                    corpus, g_strerror(errno));
    if (corpus)
        *ARENA_PUSH(arena, all, count) = corpus;
    *ARENA_PUSH(arena, all, count) = NULL;
    *sources = (struct sources){corpus, cases_find(arena, all)};
    if (sources->findings.empty.count && g_strcmp0(sources->findings.empty.items[0], corpus) != 0)
        return fail(error, ERROR_INPUT, "--start-from: %s holds no case",
                    sources->findings.empty.items[0]);
    return !sources->findings.n_bad ||
           fail(error, ERROR_INPUT, "%s", sources->findings.bad[0].message);
}

static void add_start(struct feed *feed, struct starts *starts, const struct signature *signature)
{
    g_autoptr(Arena) scratch = arena_new();

    if (domain_has(scratch, feed->domain, signature))
        *ARENA_PUSH(feed->arena, starts->items, starts->count) =
            signature_clone(feed->arena, signature);
}

static bool load_starts(struct feed *feed, const char *path, GError **error)
{
    json_auto_t *json = json_file_read(path, error);
    json_t *list = json_object_get(json, "signatures");
    json_int_t n_findings = number_in(json, "findings");
    struct starts starts = {.n_findings = (unsigned)n_findings};

    if (!json)
        return false;
    FOR_EACH_ITEM (item, list) {
        g_autoptr(Arena) scratch = arena_new();
        const struct signature *signature = signature_from_json(scratch, item, NULL);

        if (signature)
            add_start(feed, &starts, signature);
    }
    feed->starts = starts;
    return (json_is_array(list) && starts.count == json_array_size(list) && n_findings >= 0 &&
            n_findings <= starts.count) ||
           fail(error, ERROR_INPUT, "%s is damaged; start anew with another --out", path);
}

/* The corpus grows as the run goes on, but a resumed run must start from what the first did. */
static bool pin_starts(struct feed *feed, const struct results *results, GError **error)
{
    g_autofree char *name = g_strdup_printf("starts/%s.json", feed->domain.target->name);
    g_autofree char *path = g_build_filename(results->path, name, NULL);

    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return load_starts(feed, path, error);
    if (!feed->starts.count && !feed->corpus)
        return true;

    json_t *list = json_array();
    json_auto_t *json =
        json_pack("{si so}", "findings", feed->starts.n_findings, "signatures", list);

    for (unsigned i = 0; i < feed->starts.count; i++)
        json_array_append_new(list, signature_to_json(feed->starts.items[i]));
    return results_write(results, name, json, error);
}

struct feed *feed_open(const struct plan *plan, const struct target *target, struct bench *bench,
                       const struct sources *sources, const struct results *results, GError **error)
{
    g_autoptr(Feed) feed = g_new(struct feed, 1);

    *feed = (struct feed){.plan = plan,
                          .bench = bench,
                          .domain = {target, features_drawn(bench, plan->features)},
                          .arena = arena_new()};
    for (unsigned i = 0; i < sources->findings.n_cases; i++)
        if (sources->findings.cases[i]->target == target)
            add_start(feed, &feed->starts, sources->findings.cases[i]->signature);
    feed->starts.n_findings = feed->starts.count;
    if (sources->corpus && !(feed->corpus = corpus_open(sources->corpus, feed->domain,
                                                        plan->shards > 1 ? &plan->seed : NULL,
                                                        feed->arena, &feed->starts, error)))
        return NULL;
    if (plan->engine != ENGINE_RANDOM && results && !pin_starts(feed, results, error))
        return NULL;
    if (plan->engine == ENGINE_DIRECTED)
        feed->directed = directed_new(feed->domain, plan->seed, feed->starts);
    return g_steal_pointer(&feed);
}

void feed_close(struct feed *feed)
{
    g_clear_pointer(&feed->explorer, explorer_free);
    g_clear_pointer(&feed->directed, directed_free);
    g_clear_pointer(&feed->corpus, corpus_close);
    arena_free(feed->arena);
    g_free(feed);
}

/* Where a shard's equal part of --count begins; shards are numbered from 0 here. */
static uint64_t part_start(const struct plan *plan, unsigned shard)
{
    return plan->count / plan->shards * shard + MIN(shard, plan->count % plan->shards);
}

/*
 * False past the shard's end. Taking turns would have every shard repeat all of a directed search,
 * so there each gets one stretch of --count, or without that whole epochs.
 */
static bool index_at(const struct plan *plan, uint64_t position, uint64_t *index)
{
    uint64_t turn = plan->engine == ENGINE_DIRECTED ? DIRECTED_EPOCH : 1;

    if (plan->engine == ENGINE_DIRECTED && plan->count) {
        *index = part_start(plan, plan->shard - 1) + position;
        return *index < part_start(plan, plan->shard);
    }
    *index = (position / turn * plan->shards + plan->shard - 1) * turn + position % turn;
    return !plan->count || *index < plan->count;
}

static const struct signature *draw(struct feed *feed, struct arena *arena, uint64_t index,
                                    GError **error)
{
    const struct plan *plan = feed->plan;

    if (plan->engine == ENGINE_RANDOM)
        return generate_signature(arena, feed->domain.target, feed->domain.allowed, plan->seed,
                                  index);
    if (plan->engine == ENGINE_DIRECTED)
        return directed_signature(feed->directed, arena, index);
    /* The first index sets a shard or a resumed run on a course of its own. */
    if (!feed->explorer)
        feed->explorer = explorer_new(plan->engine, feed->domain, dice_from_seed(plan->seed, index),
                                      feed->starts);
    return explorer_next(feed->explorer, arena, error);
}

struct supplied feed_take(struct feed *feed, struct arena *arena, uint64_t position)
{
    struct supplied next = {0};
    uint64_t index;

    if (!index_at(feed->plan, position, &index))
        return next;

    const struct signature *signature = draw(feed, arena, index, &next.error);

    if (signature && feed->bench)
        signature = signature_expressible(arena, feed->bench, signature, &next.error);
    if (!signature || (feed->corpus && !corpus_offer(feed->corpus, signature, &next.error)))
        return next;
    return (struct supplied){.signature = signature,
                             .name = arena_printf(arena, "%" PRIu64, index),
                             .number = index,
                             .styles = STYLE_BIT(style_draw(signature, index))};
}
