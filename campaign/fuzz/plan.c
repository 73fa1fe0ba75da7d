#include "campaign/fuzz/plan.h"

#include "base/files.h"
#include "campaign/fuzz/expressible.h"
#include "findings/shape.h"
#include "harness/baseline.h"
#include "model/features.h"
#include "model/spellings.h"

#include <inttypes.h>
#include <string.h>

static const char file_name[] = "campaign.json", digests_name[] = "compilers.json";

/* Leaves `json` NULL if the folder has none. */
static bool load(const struct results *results, const char *name, json_t **json, GError **error)
{
    g_autofree char *path = g_build_filename(results->path, name, NULL);

    *json = NULL;
    return !g_file_test(path, G_FILE_TEST_EXISTS) || (*json = json_file_read(path, error));
}

bool plan_read(const struct results *results, struct plan *plan, bool *exists, GError **error)
{
    json_auto_t *json = NULL;
    const char *seed, *features, *engine = engine_name(ENGINE_RANDOM);
    int format, shard, shards, strict;
    json_int_t count;

    if (!load(results, file_name, &json, error))
        return false;
    if (!(*exists = json != NULL))
        return true;
    if (json_unpack(json, "{si ss ss sI si si sb s?s}", "format", &format, "seed", &seed,
                    "features", &features, "count", &count, "shard", &shard, "shards", &shards,
                    "strict", &strict, "engine", &engine) ||
        !engine_parse(engine, &plan->engine, NULL) || format != REPORT_FORMAT || count < 0 ||
        shard < 1 || shard > shards ||
        !g_ascii_string_to_unsigned(seed, 10, 0, UINT64_MAX, &plan->seed, NULL) ||
        !features_parse(features, &plan->features, NULL))
        return fail(error, ERROR_INPUT, "%s/%s is damaged, or from a newer abide", results->path,
                    file_name);
    plan->count = (uint64_t)count;
    plan->shard = (unsigned)shard;
    plan->shards = (unsigned)shards;
    plan->strict = strict;
    plan->reduces_all = json_is_true(json_object_get(json, "reduce_all"));
    plan->no_catalog = json_is_true(json_object_get(json, "no_catalog"));
    plan->is_diff = json_is_true(json_object_get(json, "diff"));
    return true;
}

static json_t *baseline_version(const struct bench *bench, unsigned party)
{
    return baseline_of(bench, party) ? json_text(baseline_of(bench, party)->version) : NULL;
}

/* A run from before there were spellings must resume under `--features all,-vectors` too. */
static trait_set features_recorded(const struct plan *plan, GPtrArray *benches)
{
    for (unsigned i = 0; i < benches->len; i++)
        if (features_drawn(benches->pdata[i], plan->features) & SPELLING_TRAITS)
            return plan->features;
    return plan->features == features_all() ? plan->features : plan->features & ~SPELLING_TRAITS;
}

static json_t *plan_to_json(const struct plan *plan, GPtrArray *benches)
{
    g_autofree char *seed = g_strdup_printf("%" PRIu64, plan->seed);
    g_autofree char *features = features_describe(features_recorded(plan, benches));
    json_t *targets = json_object();

    for (unsigned i = 0; i < benches->len; i++) {
        const struct bench *bench = benches->pdata[i];
        json_t *toolchains = json_array();

        for (unsigned t = 0; t < bench->n_toolchains; t++)
            json_array_append_new(toolchains,
                                  json_pack("[ooo*]", json_text(bench->toolchains[t].label),
                                            json_text(bench->toolchains[t].version),
                                            baseline_version(bench, t)));
        json_object_set_new(targets, bench->target->name, toolchains);
    }
    return json_pack(
        "{si ss ss ss sI si si sb so* so* so* ss so}", "format", REPORT_FORMAT, "version",
        ABIDE_VERSION, "seed", seed, "features", features, "count",
        (json_int_t)MIN(plan->count, INT64_MAX), "shard", plan->shard, "shards", plan->shards,
        "strict", plan->strict, "reduce_all", plan->reduces_all ? json_true() : NULL, "no_catalog",
        plan->no_catalog ? json_true() : NULL, "diff", plan->is_diff ? json_true() : NULL, "engine",
        engine_name(plan->engine), "toolchains", targets);
}

/* For each toolchain's label, the digest of its files, and then that of its baseline's. */
static json_t *digests_to_json(GPtrArray *benches)
{
    json_t *digests = json_object();

    for (unsigned i = 0; i < benches->len; i++) {
        const struct bench *bench = benches->pdata[i];

        for (unsigned t = 0; t < bench->n_toolchains; t++) {
            json_auto_t *label = json_text(bench->toolchains[t].label);
            const struct toolchain *baseline = baseline_of(bench, t);

            json_object_set_new(digests, json_string_value(label),
                                json_sprintf("%s%s", bench->toolchains[t].digest,
                                             baseline ? baseline->digest : ""));
        }
    }
    return digests;
}

/*
 * Shards merge only if their plans are equal, and their machines may differ in a library. So the
 * digests have a file of their own. A run from before there were digests gets them when it resumes.
 */
static bool record_digests(const struct results *results, GPtrArray *benches, bool resumes,
                           GError **error)
{
    json_auto_t *digests = digests_to_json(benches);
    json_auto_t *earlier = NULL;

    if (resumes && !load(results, digests_name, &earlier, error))
        return false;
    if (!earlier)
        return results_write(results, digests_name, digests, error);
    FOR_EACH_MEMBER (label, digest, digests)
        if (!json_equal(digest, json_object_get(earlier, label)))
            return fail(error, ERROR_INPUT,
                        "cannot resume %s: the compiler '%s', or a file that it uses, has changed "
                        "since that run; start anew with another --out",
                        results->path, label);
    return true;
}

static bool lists_earlier_features(const json_t *earlier, trait_set features)
{
    g_autofree char *before = features_describe(features & ~C_ONLY_TRAITS);

    return g_strcmp0(json_string_value(json_object_get(earlier, "version")), ABIDE_VERSION) &&
           !g_strcmp0(json_string_value(json_object_get(earlier, "features")), before);
}

bool plan_record(const struct results *results, const struct plan *plan, GPtrArray *benches,
                 json_t *report, GError **error)
{
    json_auto_t *json = plan_to_json(plan, benches);
    json_auto_t *earlier = NULL;

    json_object_set(report, "campaign", json);
    json_object_set(report, "seed", json_object_get(json, "seed"));
    if (!load(results, file_name, &earlier, error))
        return false;
    if (!earlier)
        return record_digests(results, benches, false, error) &&
               results_write(results, file_name, json, error);
    /* A run from before there were engines was random. */
    if (!json_object_get(earlier, "engine") && plan->engine == ENGINE_RANDOM)
        json_object_del(json, "engine");
    /* Under `--features all,-vectors`, an earlier release listed only the features it had. */
    if (lists_earlier_features(earlier, features_recorded(plan, benches)))
        json_object_set(earlier, "features", json_object_get(json, "features"));
    /* Another version may choose other signatures, which matters only if shards divide them. */
    if (plan->shards == 1)
        json_object_set(earlier, "version", json_object_get(json, "version"));
    FOR_EACH_MEMBER (key, value, json)
        if (!json_equal(value, json_object_get(earlier, key))) {
            g_autofree char *was = json_dumps(json_object_get(earlier, key), JSON_ENCODE_ANY);

            return fail(
                error, ERROR_INPUT,
                "cannot resume %s: that run had %s %s; give the same options, or start anew "
                "with another --out",
                results->path, key, was ? was : "unset");
        }
    return record_digests(results, benches, true, error);
}

char *plan_latest_folder(GError **error)
{
    g_autoptr(GDir) folder = g_dir_open("results", 0, NULL);
    char *latest = NULL;

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        g_autofree char *path = g_build_filename("results", name, file_name, NULL);
        g_autofree char *run = g_path_get_dirname(path);

        if (g_ascii_isdigit(*name) && g_file_test(path, G_FILE_TEST_EXISTS) &&
            (!latest || strverscmp(run, latest) > 0)) {
            g_free(latest);
            latest = g_steal_pointer(&run);
        }
    }
    if (!latest)
        g_set_error(error, ABIDE_ERROR, ERROR_INPUT,
                    "there is no run to resume under results/; name its folder with --out");
    return latest;
}
