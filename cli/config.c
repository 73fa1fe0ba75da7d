#include "campaign/config/config.h"
#include "cli/cli.h"
#include "findings/store/case_search.h"
#include "findings/store/known.h"
#include "harness/baseline.h"
#include "harness/named.h"
#include "model/features.h"
#include "targets/registry.h"

#include <inttypes.h>
#include <stdio.h>

/* NULL if the toolchain has none. One that cannot be used has only its command. */
static json_t *describe_baseline(const struct selection *selection, const struct bench *bench,
                                 unsigned party)
{
    const struct named_toolchain *named = named_find(selection, bench->toolchains[party].label);
    const struct toolchain *opened = baseline_of(bench, party);

    if (!named || !named->baseline || selection->ignores_baselines)
        return NULL;
    return json_pack("{so so* ss*}", "cc", json_text(named->baseline->command), "version",
                     opened ? json_text(opened->version) : NULL, "digest",
                     opened ? opened->digest : NULL);
}

static json_t *describe_targets(const struct selection *selection, const GPtrArray *benches)
{
    json_t *targets = json_array();

    for (unsigned i = 0; i < benches->len; i++) {
        const struct bench *bench = benches->pdata[i];
        json_t *toolchains = json_object();

        for (unsigned t = 0; t < bench->n_toolchains; t++) {
            json_auto_t *label = json_text(bench->toolchains[t].label);

            json_object_set_new(toolchains, json_string_value(label),
                                json_pack("{so so*}", "version",
                                          json_text(bench->toolchains[t].version), "baseline",
                                          describe_baseline(selection, bench, t)));
        }
        json_array_append_new(
            targets, json_pack("{ss so}", "name", bench->target->name, "toolchains", toolchains));
    }
    return targets;
}

/* The bench's toolchains for which the case is a known finding. */
static json_t *known_in(const struct known *known, const struct saved_case *saved,
                        const struct bench *bench)
{
    json_t *labels = json_array();

    for (unsigned t = 0; t < bench->n_toolchains; t++)
        if (known_lists(known, saved->target->name, saved->id, bench->toolchains[t].label))
            json_array_append_new(labels, json_text(bench->toolchains[t].label));
    return labels;
}

/* Those of the campaign's targets. */
static json_t *describe_cases(const struct found_cases *found, const struct known *known,
                              const GPtrArray *benches)
{
    json_t *cases = json_array();

    for (unsigned b = 0; b < benches->len; b++)
        for (unsigned i = 0; i < found->n_cases; i++) {
            const struct saved_case *saved = found->cases[i];
            const struct bench *bench = benches->pdata[b];

            if (saved->target == bench->target)
                json_array_append_new(cases,
                                      json_pack("{ss ss so so}", "id", saved->id, "target",
                                                saved->target->name, "path", json_text(saved->path),
                                                "known", known_in(known, saved, bench)));
        }
    return cases;
}

/* Each path is searched by itself, since a case that two of them lead to is found only once. */
static json_t *paths_without_cases(const char *const *paths, const GPtrArray *benches)
{
    json_t *list = json_array();

    for (const char *const *path = paths; path && *path; path++) {
        g_autoptr(Arena) arena = arena_new();
        struct found_cases found = cases_find(arena, (const char *const[]){*path, NULL});
        json_auto_t *cases = describe_cases(&found, NULL, benches);

        if (!json_array_size(cases))
            json_array_append_new(list, json_text(*path));
    }
    return list;
}

/* Each id with its toolchains, also on targets that are not the campaign's. */
static json_t *describe_known(const struct known *known)
{
    g_autoptr(Arena) arena = arena_new();
    json_t *by_id = json_object();
    g_autofree const struct target **met = targets_so_far();

    for (const struct target *const *target = met; *target; target++) {
        struct findings findings = known_on(arena, known, (*target)->name);

        for (unsigned i = 0; i < findings.count; i++)
            json_object_set_new(by_id, findings.items[i]->id,
                                texts_to_json(findings.items[i]->toolchains));
    }
    return by_id;
}

static json_t *number_or_null(uint64_t number)
{
    return number ? json_integer((json_int_t)number) : json_null();
}

static json_t *describe(const struct options *options, const GPtrArray *benches,
                        const struct found_cases *found, const struct known *known)
{
    g_autofree char *features = features_describe(options->features);
    g_autofree char *seed = options->has_seed ? g_strdup_printf("%" PRIu64, options->seed) : NULL;

    return json_pack("{si so so so ss so so so sb si ss so so so}", "format", CONFIG_FORMAT,
                     "targets", describe_targets(&options->selection, benches), "cases",
                     describe_cases(found, known, benches), "known", json_text(options->known),
                     "features", features, "seconds", number_or_null(options->seconds), "count",
                     number_or_null(options->count), "seed", json_text(seed), "strict",
                     options->strict, "jobs", options->jobs, "engine",
                     engine_name(options->has_engine ? options->engine : DEFAULT_ENGINE), "corpus",
                     json_text(options->corpus), "paths_without_cases",
                     paths_without_cases(options->paths, benches), "known_findings",
                     describe_known(known));
}

static void print_text(json_t *campaign)
{
    FOR_EACH_ITEM (target, json_object_get(campaign, "targets")) {
        puts(text_in(target, "name"));
        FOR_EACH_MEMBER (key, value, json_object_get(target, "toolchains")) {
            json_t *baseline = json_object_get(value, "baseline");

            printf("  %-30s %s\n", key, text_in(value, "version"));
            if (baseline)
                printf("    %-28s %s\n", "baseline",
                       *text_in(baseline, "version") ? text_in(baseline, "version")
                                                     : "cannot be used");
        }
    }
    printf("\n%-9s %zu\n", "cases", json_array_size(json_object_get(campaign, "cases")));
    FOR_EACH_MEMBER (key, value, campaign) {
        if (json_is_string(value))
            printf("%-9s %s\n", key, json_string_value(value));
        else if (json_is_true(value))
            printf("%-9s true\n", key);
        else if (json_is_integer(value) && !g_str_equal(key, "format"))
            printf("%-9s %lld\n", key, json_integer_value(value));
    }
}

static int run_config(const struct options *options, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Known) known = options->known ? known_read(options->known, error) : NULL;
    g_autoptr(GPtrArray) benches = *error ? NULL : benches_open(&options->selection, error);
    struct found_cases found = {0};

    if (!benches)
        return EXIT_USAGE;
    if (options->paths)
        found = cases_find(arena, options->paths);
    if (found.n_bad)
        return refuse(error, "%s", found.bad[0].message);
    if (found.empty.count)
        return refuse(error, "%s holds no case; name a folder with case files",
                      found.empty.items[0]);

    /* The campaign is printed even so, because a night without its baseline is still reported. */
    bool has_baselines = benches_open_baselines(benches, &options->selection, error);
    json_auto_t *campaign = describe(options, benches, &found, known);

    if (options->json && !has_baselines)
        json_object_set_new(campaign, "baseline_problem", json_text((*error)->message));
    if (options->json)
        print_json(campaign);
    else
        print_text(campaign);
    return has_baselines ? EXIT_CLEAN : EXIT_INCOMPLETE;
}

const struct cli_command config_command = {
    .name = "config",
    .summary = "Check a campaign file, and show what it would run",
    .description =
        "Reads the file of --config, its known findings and its cases, tries each compiler, and\n"
        "prints the campaign that results. Options and paths override the file, as elsewhere.\n"
        "\n"
        "  abide config --config abide.yaml\n"
        "  abide config --config abide.yaml --target arm-aapcs --format json",
    .takes = TAKES_TARGET | TAKES_CC | TAKES_GENERATE | TAKES_CAMPAIGN | TAKES_JUDGE | TAKES_PATHS |
             TAKES_CASES | TAKES_BASELINE,
    .run = run_config,
};
