/* The steps of a qualification, and its verdict. */
#include "base/markup.h"
#include "campaign/qualify/parts.h"
#include "findings/report/gaps.h"
#include "findings/report/ranking.h"
#include "findings/report/report.h"
#include "findings/report/tally.h"
#include "model/features.h"

#include <inttypes.h>

void add_gap(struct qualification *qualification, unsigned languages, const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    json_array_append_new(json_object_get(qualification->evidence, "gaps"), json_text(text));
    qualification->languages_with_gaps |= languages;
}

enum status verdict_of(size_t n_open, size_t n_deviations, bool has_gap)
{
    if (n_open || has_gap)
        return n_open ? STATUS_DEVIATES : STATUS_INCOMPLETE;
    return n_deviations ? STATUS_CONFORMS_WITH_ACCEPTED : STATUS_CONFORMS;
}

static unsigned count_open(struct findings deviations)
{
    unsigned count = 0;

    for (unsigned i = 0; i < deviations.count; i++)
        count += !deviations.items[i]->known;
    return count;
}

/* A deviation stands whatever else went untested, unless the tester itself is in doubt. */
static void set_verdict(struct report *report)
{
    json_t *evidence = json_object_get(report->json, "qualification");
    json_t *first_gap = json_array_get(json_object_get(evidence, "gaps"), 0);
    bool is_trusted =
        !status_count(json_object_get(evidence, "injections"), "result", STATUS_ESCAPED) &&
        json_is_true(json_object_get(evidence, "ran_to_end"));
    enum status verdict =
        is_trusted ? verdict_of(count_open(report->findings), report->findings.count, first_gap)
                   : STATUS_INCOMPLETE;

    FOR_EACH_ITEM (language, json_object_get(evidence, "languages"))
        if (!is_trusted)
            json_object_set_new(language, "verdict", json_string(status_name(verdict)));
    json_object_set_new(report->json, "verdict", json_string(status_name(verdict)));
    json_object_set_new(report->json, "complete", json_boolean(!first_gap));
    if (first_gap)
        json_object_set(report->json, "incomplete_because", first_gap);
}

void qualification_interrupt(struct report *report, const char *reason)
{
    json_t *evidence = json_object_get(report->json, "qualification");

    json_array_insert_new(json_object_get(evidence, "gaps"), 0, json_text(reason));
    json_object_set_new(evidence, "ran_to_end", json_false());
    set_verdict(report);
}

struct findings qualification_findings(struct arena *arena, const struct report *report,
                                       const char *key)
{
    return findings_from_json(arena,
                              json_object_get(json_object_get(report->json, "qualification"), key));
}

enum status qualification_verdict(const struct report *report)
{
    enum status verdict = status_in(report->json, "verdict");
    bool has_gap = !json_is_true(json_object_get(report->json, "complete"));
    enum status deserved =
        verdict_of(count_open(report->findings), report->findings.count, has_gap);

    return verdict == STATUS_DEVIATES || verdict == deserved ? verdict : STATUS_INCOMPLETE;
}

static const char *deviations_phrase(struct arena *arena, struct findings findings)
{
    struct ranking ranking = ranking_of(arena, findings);
    unsigned n_accepted = 0;

    for (unsigned i = 0; i < ranking.count; i++)
        n_accepted += ranking.causes[i].known;
    if (!ranking.count)
        return "no deviation";
    if (n_accepted == ranking.count)
        return text_count(arena, n_accepted, "accepted deviation");
    return arena_printf(arena, "%s%s", text_count(arena, ranking.count, "deviation"),
                        n_accepted ? arena_printf(arena, " (%u accepted)", n_accepted) : "");
}

/* Each status by which a rule is within the verdict, with how many have it. */
static const char *rules_phrase(struct arena *arena, json_t *rules)
{
    static const struct {
        enum status status;
        const char *words;
    } rows[] = {{STATUS_PASSED, "passed"},
                {STATUS_PASSED_IN_PART, "passed in part"},
                {STATUS_DEVIATES, "failed"},
                {STATUS_ACCEPTED, "failed through an accepted deviation"},
                {STATUS_HIDDEN, "hidden by a deviation"},
                {STATUS_NOT_EXERCISED, "not exercised"}};
    struct texts parts = {0};
    unsigned total = 0;

    for (unsigned i = 0; i < G_N_ELEMENTS(rows); i++) {
        unsigned count = status_count(rules, "status", rows[i].status);

        total += count;
        if (count || !i)
            texts_add(arena, &parts, arena_printf(arena, "%u %s", count, rows[i].words));
    }
    return arena_printf(arena,
                        "Of the %u rules that apply, %s. The other %zu are open in the documents, "
                        "or about what was not chosen or is not offered, and are no part of this "
                        "verdict.",
                        total, texts_join(arena, parts, ", "), json_array_size(rules) - total);
}

const char *qualification_summary(struct arena *arena, const struct report *report)
{
    json_t *evidence = json_object_get(report->json, "qualification");
    bool relies = json_array_size(json_object_get(evidence, "reliance"));
    bool clashes = json_array_size(json_object_get(evidence, "disagreements")) ||
                   json_array_size(json_object_get(evidence, "reference_findings"));
    const char *scope =
        json_is_true(json_object_get(evidence, "as_offered"))
            ? "in all that the compiler offers"
            : arena_printf(arena, "with the features '%s'", text_in(evidence, "features"));

    return arena_printf(
        arena, "Found %s on %s, %s. %s%s%s", deviations_phrase(arena, report->findings),
        text_in(evidence, "target"), scope,
        json_is_true(json_object_get(evidence, "pairs_only"))
            ? "No ABI document was consulted, so no conformance is claimed."
            : rules_phrase(arena, json_object_get(evidence, "rules")),
        relies ? " The compiler relies on unspecified bits, which is no deviation." : "",
        clashes ? " Some constructs are not safe between it and a reference, through no deviation "
                  "of its own."
                : "");
}

const char *additions_text(struct arena *arena, json_t *toolchain)
{
    const char *added = joined_in(arena, toolchain, "added_flags", " ");
    const char *link = text_in(toolchain, "link_flags");

    if (*added)
        return added;
    return *link ? arena_printf(arena,
                                "nothing that changes the code; %s run the compiler's link step, "
                                "which makes the code under LTO",
                                link)
                 : "nothing that changes the code";
}

const char *lacks_text(struct arena *arena, json_t *evidence)
{
    struct texts names = {0};

    FOR_EACH_MEMBER (name, count, json_object_get(evidence, "lacks"))
        texts_add(arena, &names, name);
    return texts_join(arena, names, "; ");
}

static json_t *limits_of(const struct bench *bench)
{
    json_t *limits = json_pack(
        "[ssss]",
        "Only calls and the layout of their types are tested. The rest of code generation, the "
        "libraries, the linker, object formats, unwinding, thread-local storage and debug "
        "information are not.",
        "The cases are a sample. A compiler can pass them all and still be wrong for another "
        "signature, or in other surrounding code.",
        "The verdict holds for these files and options alone. Another optimisation level is "
        "another toolchain.",
        "The rules are abide's reading of the documents, in its own words.");

    for (const char *const *clause = bench->target->untested; *clause; clause++)
        json_array_append_new(limits, json_sprintf("Not tested: %s.", *clause));
    if (bench->n_toolchains == 1)
        json_array_append_new(limits, json_string("No reference compiler was given, so no call to "
                                                  "or from another compiler's code was made."));
    if (bench->target->caveat)
        json_array_append_new(limits, json_sprintf("Note that %s.", bench->target->caveat));
    return limits;
}

static json_t *record_new(struct arena *arena, const struct order *order)
{
    static const char *const lists[] = {"gaps",      "references",    "tools",
                                        "documents", "parts",         "injections",
                                        "reliance",  "disagreements", "reference_findings",
                                        "rules",     "cases",         "languages"};
    const struct bench *bench = order->bench;
    const struct title_block *block = &order->title_block;
    g_autofree char *features = features_describe(order->features);
    json_t *evidence = json_pack(
        "{ss ss ss si ss si so sb s{so so} so s{}}", "target", bench->target->name, "summary",
        bench->target->summary, "features", features, "suite_version", SUITE_VERSION, "seed",
        arena_printf(arena, "%" PRIu64, order->seed), "count", order->count, "repeat",
        json_text(order->repeat), "ran_to_end", true, "subject", "cc",
        json_text(bench->toolchains[SUBJECT].label), "version",
        json_text(bench->toolchains[SUBJECT].version), "limits", limits_of(bench), "skipped");

    for (unsigned i = 0; i < G_N_ELEMENTS(lists); i++)
        json_object_set_new(evidence, lists[i], json_array());
    json_object_update_new(
        evidence,
        json_pack("{sb sb s{} s{so so so so}}", "as_offered", !order->feature_list, "pairs_only",
                  bench->target->is_pairs_only, "lacks", "document", "project",
                  json_text(block->project), "number", json_text(block->number), "author",
                  json_text(block->author), "reviewer", json_text(block->reviewer)));
    return evidence;
}

bool qualify(const struct order *order, struct report *report, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct qualification qualification = {
        .order = order, .arena = arena, .report = report, .evidence = record_new(arena, order)};
    bool has_ended = exercises_gather(&qualification, error) &&
                     add_provenance(&qualification, error) &&
                     add_injections(&qualification, error) && exercises_run(&qualification, error);

    if (order->bench->target->is_pairs_only)
        add_gap(&qualification, ALL_LANGUAGES,
                "%s has no classifier, so no ABI document was consulted, and abide claims no "
                "conformance there",
                order->bench->target->name);
    sort_findings(&qualification);
    add_lacks(&qualification);
    add_rules(&qualification);
    add_cases(&qualification);
    if (!json_array_size(json_object_get(report->json, "targets"))) {
        json_auto_t *nothing = tally_of(&(struct batch){.bench = order->bench});

        report_add_target(report, order->bench, nothing);
    }

    const char *gap = has_ended ? report_gap(report) : NULL;

    if (gap)
        add_gap(&qualification, ALL_LANGUAGES, "%s", gap);
    add_languages(&qualification);
    json_object_set(report->json, "seed", json_object_get(qualification.evidence, "seed"));
    json_object_set_new(report->json, "qualification", qualification.evidence);

    set_verdict(report);
    if (!has_ended)
        qualification_interrupt(report, (*error)->message);
    return has_ended;
}
