#include "campaign/baseline/search.h"
#include "campaign/fuzz/explorer.h"
#include "campaign/fuzz/feed.h"
#include "cli/session.h"
#include "harness/baseline.h"
#include "model/features.h"

#include <inttypes.h>
#include <stdio.h>

enum { DEFAULT_SECONDS = 60 };

struct fuzzing {
    struct session *session;
    GPtrArray *benches, *feeds;
    struct sources sources;
    struct plan plan;
};

static struct supplied supply(void *data, struct arena *arena, unsigned bench, uint64_t position)
{
    return feed_take(((struct fuzzing *)data)->feeds->pdata[bench], arena, position);
}

/* What the command line leaves open comes from the run that is resumed, or is the default. */
static struct plan make_plan(const struct options *options, const struct plan *earlier)
{
    struct plan plan = earlier ? *earlier
                               : (struct plan){.seed = g_random_int(),
                                               .features = options->features,
                                               .shard = 1,
                                               .shards = 1,
                                               .engine = DEFAULT_ENGINE};

    if (options->has_seed)
        plan.seed = options->seed;
    if (options->feature_list)
        plan.features = options->features;
    if (options->has_engine)
        plan.engine = options->engine;
    if (options->count)
        plan.count = options->count;
    if (options->shards > 1) {
        plan.shard = options->shard;
        plan.shards = options->shards;
    }
    plan.strict |= options->strict;
    plan.reduces_all |= options->reduce_all;
    plan.no_catalog |= options->no_catalog;
    return plan;
}

static bool check_engine(enum engine engine, const struct options *options, GError **error)
{
    if (engine == ENGINE_RANDOM && options->start_from)
        return fail(
            error, ERROR_INPUT,
            "the random engine starts from nothing; give --start-from with --engine directed");
    return fuzzer_check(engine, error);
}

static bool open_feeds(struct fuzzing *fuzzing, GError **error)
{
    for (unsigned i = 0; i < fuzzing->benches->len; i++) {
        struct bench *bench = fuzzing->benches->pdata[i];
        struct feed *feed = feed_open(&fuzzing->plan, bench->target, bench, &fuzzing->sources,
                                      fuzzing->session->results, error);

        if (!feed)
            return false;
        g_ptr_array_add(fuzzing->feeds, feed);
    }
    return true;
}

static bool open_results(struct fuzzing *fuzzing, const struct options *options, GError **error)
{
    g_autofree char *latest = options->resume && !options->out ? plan_latest_folder(error) : NULL;
    struct session *session = fuzzing->session;
    struct plan earlier;
    bool has_earlier;

    if (*error ||
        !(session->results =
              results_open(latest ? latest : options->out, options->resume, error)) ||
        !plan_read(session->results, &earlier, &has_earlier, error))
        return false;
    fuzzing->plan = make_plan(options, has_earlier ? &earlier : NULL);
    fuzzing->plan.is_diff = options->new_build != NULL;
    if (has_earlier && earlier.is_diff != fuzzing->plan.is_diff)
        return fail(error, ERROR_INPUT, "cannot resume %s: that run was made by abide %s",
                    session->results->path, earlier.is_diff ? "diff" : "fuzz");
    return check_engine(fuzzing->plan.engine, options, error) &&
           plan_record(session->results, &fuzzing->plan, fuzzing->benches, session->report->json,
                       error);
}

int fuzz_signatures(const struct judging_mode *mode, const struct options *options, GError **error)
{
    g_autoptr(GPtrArray) benches = NULL;
    g_autoptr(GPtrArray) feeds = g_ptr_array_new_with_free_func((GDestroyNotify)feed_close);
    g_autoptr(Arena) arena = arena_new();
    g_auto(Session) session = {0};

    if (options->shards > 1 && !options->has_seed && !options->resume)
        return refuse(error, "--shard needs --seed, the same for every shard");
    if ((options->export_to || options->import_from) &&
        (!options->has_seed || !options->count || options->seconds || options->resume))
        return refuse(error,
                      "--export and --import must build the same images, so they need --seed and "
                      "--count, and neither --time nor --resume");
    /* Before a results folder is made. */
    if (!options->resume && !check_engine(make_plan(options, NULL).engine, options, error))
        return EXIT_USAGE;
    if (!session_start(&session, mode->command, options, error) ||
        !(benches = mode->open_benches(&session.selection, error)))
        return EXIT_USAGE;

    struct fuzzing fuzzing = {.session = &session, .benches = benches, .feeds = feeds};

    if (!sources_read(arena, options->corpus, options->start_from, &fuzzing.sources, error) ||
        !open_results(&fuzzing, options, error) || !open_feeds(&fuzzing, error))
        return EXIT_USAGE;

    unsigned seconds = options->seconds || fuzzing.plan.count ? options->seconds : DEFAULT_SECONDS;
    trait_set sampled = fuzzing.plan.shard == 1 ? fuzzing.plan.features : 0;

    for (unsigned i = 0; i < benches->len; i++)
        ((struct bench *)benches->pdata[i])->edition = features_edition(fuzzing.plan.features);
    fprintf(stderr, "Fuzzing %u target%s with seed %" PRIu64 "; results go to %s\n", benches->len,
            benches->len == 1 ? "" : "s", fuzzing.plan.seed, session.results->path);
    mode->run(&session,
              &(struct campaign){.benches = benches,
                                 .supply = supply,
                                 .show_progress = session_show_progress,
                                 .listener = &session,
                                 .data = &fuzzing,
                                 .results = session.results,
                                 .keeps_state = true,
                                 .is_search = true,
                                 .sampled = sampled,
                                 .strict = fuzzing.plan.strict,
                                 .reduces_all = fuzzing.plan.reduces_all,
                                 .known = session.known,
                                 .no_catalog = fuzzing.plan.no_catalog,
                                 .jobs = options->jobs,
                                 .deadline =
                                     seconds ? session.started + seconds * G_TIME_SPAN_SECOND : 0},
              error);
    return session_finish(&session, error);
}

static bool search(struct session *session, const struct campaign *campaign, GError **error)
{
    return campaign_run_with_baselines(campaign, session->report, error);
}

static int run_fuzz(const struct options *options, GError **error)
{
    static const struct judging_mode mode = {"fuzz", benches_open_with_baselines, search};

    return fuzz_signatures(&mode, options, error);
}

const struct cli_command fuzz_command = {
    .name = "fuzz",
    .summary = "Test the compilers on random signatures",
    .description =
        "Generates signatures, judges each compiler on them, and saves one reduced bug report\n"
        "for each cause. Without --count or --time it runs for a minute.\n"
        "\n"
        "  abide fuzz --time 10m\n"
        "  abide fuzz --target arm-aapcs-vfp --cc 'clang -O2' --features plain --count 5000",
    .takes = TAKES_TARGET | TAKES_CC | TAKES_GENERATE | TAKES_CAMPAIGN | TAKES_JUDGE |
             TAKES_CATALOG | TAKES_BASELINE,
    .run = run_fuzz,
};
