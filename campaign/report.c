#include "campaign/report.h"

#include "campaign/finding.h"
#include "campaign/replay_cases.h"
#include "campaign/report_extensions.h"
#include "campaign/report_ipo.h"
#include "model/json.h"

static json_t *child(json_t *object, const char *key)
{
    if (!json_object_get(object, key))
        json_object_set_new_nocheck(object, key, json_object());
    return json_object_get(object, key);
}

static void count(json_t *object, const char *key, json_int_t amount)
{
    json_t *number = json_object_get(object, key);

    if (number)
        json_integer_set(number, json_integer_value(number) + amount);
    else
        json_object_set_new(object, key, json_integer(amount));
}

/* All the tests of one signature, as one. */
struct merged {
    party_set judged, blamed;
    party_set called[MAX_TOOLCHAINS], failed[MAX_TOOLCHAINS];
    const char *skipped[MAX_TOOLCHAINS];
    struct trail rules;
};

/* Pairs are the most numerous counts, so they stay out of JSON until the batch is done. */
struct pair_counts {
    unsigned tested[MAX_TOOLCHAINS][MAX_TOOLCHAINS], failed[MAX_TOOLCHAINS][MAX_TOOLCHAINS];
};

static void merge_test(const struct batch *batch, const struct test *test, struct merged *merged)
{
    const struct judgement *judgement = &test->judgement;

    merged->judged |= judgement->judged;
    for (unsigned i = 0; i < judgement->n_faults; i++) {
        merged->judged |= judgement->faults[i].parties;
        merged->blamed |= judgement->faults[i].parties;
    }
    for (unsigned i = 0; i < batch->bench->n_toolchains; i++) {
        merged->called[i] |= judgement->called[i];
        merged->failed[i] |= judgement->failed[i];
        if (test->parties[i].skipped)
            merged->skipped[i] = test->parties[i].skipped;
    }
    for (unsigned i = 0; i < judgement->rules.count; i++)
        trail_add(batch->arena, &merged->rules, judgement->rules.rules[i]);
}

static void count_signature(json_t *tally, json_t *const *toolchains, const struct bench *bench,
                            const struct test *test, const struct merged *merged,
                            struct pair_counts *pairs)
{
    count(tally, merged->judged ? "signatures" : "unjudged", 1);
    if (merged->judged) {
        count(tally, "leaves", test->trial->n_leaves);
        count(tally, "parameters", test->signature->n_params);
    }
    for (unsigned i = 0; i < merged->rules.count; i++)
        count(child(tally, "rules"), merged->rules.rules[i]->id, 1);
    for (unsigned i = 0; i < bench->n_toolchains; i++) {
        if (merged->judged & PARTY(i))
            count(toolchains[i], "judged", 1);
        else if (merged->skipped[i])
            count(child(toolchains[i], "skipped"), merged->skipped[i], 1);
        count(toolchains[i], "failing", merged->blamed >> i & 1);
        for (unsigned callee = 0; callee < bench->n_toolchains; callee++) {
            pairs->tested[i][callee] += merged->called[i] >> callee & 1;
            pairs->failed[i][callee] += merged->failed[i] >> callee & 1;
        }
    }
}

json_t *tally_of(const struct batch *batch)
{
    const struct bench *bench = batch->bench;
    json_t *tally =
        json_pack("{si si si si si si s{} s{} s{}}", "signatures", 0, "leaves", 0, "parameters", 0,
                  "unjudged", 0, "unconfirmed", 0, "untriaged", 0, "styles", "rules", "toolchains");
    json_t *labels = parties_to_json(bench, bench_everyone(bench)), *toolchains[MAX_TOOLCHAINS];
    struct pair_counts pairs = {0};

    for (unsigned i = 0; i < bench->n_toolchains; i++) {
        toolchains[i] =
            json_pack("{so si si s{} s{}}", "version", json_text(bench->toolchains[i].version),
                      "judged", 0, "failing", 0, "skipped", "calls");
        tally_extensions(toolchains[i], batch, i);
        json_object_set_new(child(tally, "toolchains"),
                            json_string_value(json_array_get(labels, i)), toolchains[i]);
    }
    for (unsigned first = 0, next = 0; first < batch->n_tests; first = next) {
        struct merged merged = {0};

        for (;
             next < batch->n_tests && batch->tests[next].signature == batch->tests[first].signature;
             next++) {
            merge_test(batch, &batch->tests[next], &merged);
            count(child(tally, "styles"), style_name(batch->tests[next].style),
                  batch->tests[next].judgement.judged != 0);
        }
        count_signature(tally, toolchains, bench, &batch->tests[first], &merged, &pairs);
    }
    for (unsigned caller = 0; caller < bench->n_toolchains; caller++)
        for (unsigned callee = 0; callee < bench->n_toolchains; callee++)
            json_object_set_new(child(toolchains[caller], "calls"),
                                json_string_value(json_array_get(labels, callee)),
                                json_pack("{si si}", "tested", pairs.tested[caller][callee],
                                          "failed", pairs.failed[caller][callee]));
    json_decref(labels);
    tally_ipo(tally, batch);
    return tally;
}

void tally_functions(json_t *tally, const struct batch *batch, const char *const *names)
{
    json_t *labels = parties_to_json(batch->bench, bench_everyone(batch->bench));

    for (unsigned i = 0; i < batch->n_tests; i++) {
        const struct test *test = &batch->tests[i];
        json_t *function = child(child(tally, "functions"), names[i]);

        count(function, "judged", test->judgement.judged || test->judgement.n_faults);
        for (unsigned t = 0; t < batch->bench->n_toolchains; t++)
            if (test->parties[t].skipped)
                json_object_set_new(child(function, "skipped"),
                                    json_string_value(json_array_get(labels, t)),
                                    json_text(test->parties[t].skipped));
    }
    json_decref(labels);
}

void tally_add(json_t *sum, json_t *more)
{
    const char *key;
    json_t *value;

    json_object_foreach (more, key, value) {
        json_t *present = json_object_get(sum, key);

        if (!present)
            json_object_set_new(sum, key, json_deep_copy(value));
        else if (json_is_object(value))
            tally_add(present, value);
        else if (json_is_integer(value))
            count(sum, key, json_integer_value(value));
    }
}

json_t *report_new(const char *command)
{
    g_autoptr(GDateTime) now = g_date_time_new_now_utc();
    g_autofree char *started = g_date_time_format(now, "%Y-%m-%dT%H:%M:%SZ");

    return json_pack("{si ss ss ss si si s{} s[] s[]}", "format", REPORT_FORMAT, "command", command,
                     "version", ABIDE_VERSION, "started", started, "signatures", 0, "leaves", 0,
                     "rules", "targets", "findings");
}

void report_add_target(json_t *report, const struct bench *bench, json_t *tally, json_t *findings)
{
    g_autoptr(GPtrArray) rules = target_rules(bench->target);
    json_t *target = json_pack("{ss ss ss* s{}}", "name", bench->target->name, "summary",
                               bench->target->summary, "caveat", bench->target->caveat, "rules");

    for (unsigned i = 0; i < rules->len; i++)
        count(child(target, "rules"), ((const struct rule *)rules->pdata[i])->id, 0);
    tally_add(target, tally);
    json_array_append_new(json_object_get(report, "targets"), target);
    json_array_extend(json_object_get(report, "findings"), findings);
    tally_add(json_object_get(report, "rules"), json_object_get(target, "rules"));
    report_add_ipo(report, target);
    count(report, "signatures", json_integer_value(json_object_get(tally, "signatures")));
    count(report, "leaves", json_integer_value(json_object_get(tally, "leaves")));
}

unsigned report_new_findings(json_t *report)
{
    unsigned total = 0;
    json_t *finding;
    size_t i;

    json_array_foreach (json_object_get(report, "findings"), i, finding)
        total += !json_is_true(json_object_get(finding, "known"));
    return total;
}

/* The first reason why a target has not passed, even without findings. The caller frees it. */
static char *target_gap(json_t *target)
{
    const char *name = text_in(target, "name"), *label;
    json_t *toolchain;

    if (!number_in(target, "signatures"))
        return g_strdup_printf("nothing was judged on %s", name);
    if (number_in(target, "untriaged"))
        return g_strdup_printf(
            "the time ran out before %lld failing signatures on %s were reduced; "
            "go on with --resume, or allow more --time",
            number_in(target, "untriaged"), name);
    if (number_in(target, "unconfirmed"))
        return g_strdup_printf("%lld failures on %s did not happen again when run alone; is the "
                               "machine overloaded, or a compiler not deterministic?",
                               number_in(target, "unconfirmed"), name);
    json_object_foreach (json_object_get(target, "toolchains"), label, toolchain)
        if (!number_in(toolchain, "judged"))
            return g_strdup_printf("nothing was judged for '%s' on %s", label, name);
    return NULL;
}

char *report_gap(json_t *report)
{
    char *gap = NULL;
    json_t *target;
    size_t i;

    if (json_object_get(report, "cases"))
        return replay_gap(report);
    json_array_foreach (json_object_get(report, "targets"), i, target)
        gap = gap ? gap : target_gap(target);
    return gap || number_in(report, "signatures") ? gap : g_strdup("nothing was judged");
}
