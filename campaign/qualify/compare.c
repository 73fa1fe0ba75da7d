/* Two qualifications, as before and after a compiler's upgrade. */
#include "base/markup.h"
#include "campaign/qualify/parts.h"
#include "findings/comparison.h"
#include "findings/report/report.h"

static json_t *evidence_in(json_t *report, const char *key)
{
    return json_object_get(json_object_get(report, "qualification"), key);
}

static void note_fact(json_t *facts, const char *name, json_t *value)
{
    g_autofree char *dumped = json_is_string(value) ? NULL : json_dumps(value, JSON_ENCODE_ANY);

    json_object_set_new(facts, name, dumped ? json_string(dumped) : json_incref(value));
}

/* What was tested and how, as texts by name. */
static json_t *facts_of(json_t *report)
{
    static const char *const own[] = {"features", "suite_version", "seed", "count", "runner"};
    static const char *const of_subject[] = {"cc", "version", "command"};
    json_t *facts = json_object(), *subject = evidence_in(report, "subject"), *item;
    g_autoptr(Arena) arena = arena_new();
    size_t i;

    for (i = 0; i < G_N_ELEMENTS(of_subject); i++)
        note_fact(facts, of_subject[i], json_object_get(subject, of_subject[i]));
    json_array_foreach (json_object_get(subject, "files"), i, item)
        note_fact(facts, text_in(item, "path"), json_object_get(item, "sha256"));
    json_array_foreach (evidence_in(report, "references"), i, item)
        note_fact(facts, arena_printf(arena, "reference %s", text_in(item, "cc")),
                  json_object_get(item, "version"));
    note_fact(facts, "abide", json_object_get(report, "version"));
    for (i = 0; i < G_N_ELEMENTS(own); i++)
        note_fact(facts, own[i], evidence_in(report, own[i]));
    json_array_foreach (evidence_in(report, "parts"), i, item)
        note_fact(facts, arena_printf(arena, "%s cases", text_in(item, "name")),
                  json_object_get(item, "sha256"));
    return facts;
}

/* Each object's text under `value`, by its text under `key`. */
static json_t *index_of(json_t *list, const char *key, const char *value)
{
    json_t *index = json_object();

    FOR_EACH_ITEM (item, list)
        json_object_set_new(index, text_in(item, key), json_string(text_in(item, value)));
    return index;
}

/* Takes over both objects. */
static json_t *differences(json_t *before, json_t *after)
{
    json_auto_t *all = json_copy(before);
    json_t *list = json_array();

    json_object_update(all, after);
    FOR_EACH_MEMBER (name, unused, all) {
        json_t *was = json_object_get(before, name), *is = json_object_get(after, name);

        if (!json_equal(was, is))
            json_array_append_new(
                list, json_pack("{ss sO? sO?}", "name", name, "before", was, "after", is));
    }
    json_decref(before);
    json_decref(after);
    return list;
}

/*
 * Another seed or suite gives a case's id to another case, so a case is known by its declaration.
 * Several cases can have one, and yet end differently if a fault needs a neighbour in the file. So
 * the key also counts the earlier cases with that declaration.
 */
static json_t *cases_by_key(json_t *report)
{
    json_auto_t *counts = json_object();
    json_t *cases = json_object();

    FOR_EACH_ITEM (each, evidence_in(report, "cases")) {
        const char *declaration = text_in(each, "declaration");
        g_autofree char *key =
            g_strdup_printf("%lld %s", (long long)number_in(counts, declaration), declaration);

        count_in(counts, declaration, 1);
        json_object_set(cases, key, each);
    }
    return cases;
}

static bool has_passed(json_t *cases, const char *key)
{
    return status_in(json_object_get(cases, key), "result") == STATUS_PASSED;
}

static void list_finding(void *comparison, enum change change, const struct finding *finding,
                         G_GNUC_UNUSED const char *doubt)
{
    json_array_append_new(json_object_get(comparison, change_name(change)),
                          json_pack("{ss ss ss ss ss}", "id", finding->id, "title", finding->title,
                                    "headline", finding->headline, "rule", finding->rule,
                                    "declaration", finding->declaration));
}

static void compare_deviations(json_t *json, const struct report *before,
                               const struct report *after)
{
    g_autoptr(Arena) arena = arena_new();
    json_auto_t *old_cases = cases_by_key(before->json);
    json_auto_t *new_cases = cases_by_key(after->json);
    struct comparison comparison = {.present = after->findings};

    for (unsigned i = 0; i < before->findings.count; i++) {
        struct earlier_finding *earlier =
            comparison_add(arena, &comparison, before->findings.items[i]);

        FOR_EACH_MEMBER (key, each, old_cases)
            if (list_has(json_object_get(each, "deviations"), earlier->finding->id))
                earlier_note_retest(earlier,
                                    has_passed(new_cases, key) ? NULL : "a case did not pass");
    }
    comparison_tell(&comparison, list_finding, json);
}

static json_t *newly_failing(json_t *before, json_t *after)
{
    json_auto_t *old_cases = cases_by_key(before);
    json_auto_t *new_cases = cases_by_key(after);
    json_t *ids = json_array();

    FOR_EACH_MEMBER (key, each, new_cases)
        if (status_in(each, "result") == STATUS_FAILED && has_passed(old_cases, key))
            json_array_append_new(ids, json_string(text_in(each, "id")));
    return ids;
}

/* A qualification may have no answer on a value, as when it could not be traced. */
static json_t *changed_places(json_t *before, json_t *after)
{
    json_t *list = json_array();

    FOR_EACH_MEMBER (name, is, after) {
        json_t *was = json_object_get(before, name);

        if (was && !json_equal(was, is))
            json_array_append_new(
                list, json_pack("{ss sO sO}", "name", name, "before", was, "after", is));
    }
    return list;
}

/* Takes over the places. */
static void add_move(json_t *moved, const char *id, const char *declaration, json_t *places)
{
    if (json_array_size(places))
        json_array_append_new(
            moved, json_pack("{ss ss sO}", "id", id, "declaration", declaration, "places", places));
    json_decref(places);
}

/* Adds the cases that pass in both, but not in the same way. False if only one has any placements.
 */
static bool add_moved_cases(json_t *moved, json_t *before, json_t *after)
{
    json_auto_t *earlier = json_object();
    bool earlier_has_any = false, later_has_any = false;

    FOR_EACH_ITEM (each, evidence_in(before, "cases")) {
        if (!json_object_get(each, "placement"))
            continue;
        earlier_has_any = true;
        if (status_in(each, "result") == STATUS_PASSED)
            json_object_set(earlier, text_in(each, "declaration"), each);
    }
    FOR_EACH_ITEM (each, evidence_in(after, "cases")) {
        json_t *was = json_object_get(earlier, text_in(each, "declaration"));
        json_t *placement = json_object_get(each, "placement");

        later_has_any |= placement != NULL;
        if (!was || status_in(each, "result") != STATUS_PASSED)
            continue;
        add_move(moved, text_in(each, "id"), text_in(each, "declaration"),
                 changed_places(json_object_get(was, "placement"), placement));
        json_object_del(earlier, text_in(each, "declaration"));
    }
    return earlier_has_any == later_has_any;
}

/* What the subject was seen to do in a deviation. It is empty in a qualification by 0.2.0. */
static json_t *conduct_in(struct arena *arena, const struct report *report,
                          const struct finding *finding)
{
    const char *subject = text_in(evidence_in(report->json, "subject"), "cc");
    json_t *conduct = json_object();

    for (unsigned i = 0; i < finding->n_observed; i++)
        if (g_str_equal(finding->observed[i].toolchain, subject))
            json_object_set_new(conduct, "the deviation",
                                json_text(texts_join(arena, finding->observed[i].faults, "; ")));
    return conduct;
}

/* A deviation keeps its id when the value goes to another wrong place. */
static void add_moved_deviations(json_t *moved, const struct report *before,
                                 const struct report *after)
{
    g_autoptr(Arena) arena = arena_new();

    for (unsigned i = 0; i < after->findings.count; i++) {
        const struct finding *is = after->findings.items[i];
        const struct finding *was = findings_find(before->findings, is->id);

        if (!was || !g_str_equal(was->declaration, is->declaration))
            continue;

        json_auto_t *earlier = conduct_in(arena, before, was);
        json_auto_t *later = conduct_in(arena, after, is);

        add_move(moved, is->id, is->declaration, changed_places(earlier, later));
    }
}

json_t *qualifications_compare(const struct report *earlier, const struct report *later,
                               enum trend *trend)
{
    json_t *before = earlier->json, *after = later->json;
    json_t *rules = differences(index_of(evidence_in(before, "rules"), "id", "status"),
                                index_of(evidence_in(after, "rules"), "id", "status"));
    json_t *failing = newly_failing(before, after);
    enum status was = qualification_verdict(earlier), is = qualification_verdict(later);
    json_t *comparison = json_pack(
        "{si ss sO ss ss so so so s[] s[] s[] s[]}", "format", REPORT_FORMAT, "command", "compare",
        "target", evidence_in(after, "target"), "before", status_name(was), "after",
        status_name(is), "changes", differences(facts_of(before), facts_of(after)), "rules", rules,
        "newly_failing", failing, "new", "fixed", "still_there", "unverified");
    json_t *moved = json_array();

    compare_deviations(comparison, earlier, later);
    add_moved_deviations(moved, earlier, later);
    json_object_set_new(comparison, "placements_compared",
                        json_boolean(add_moved_cases(moved, before, after)));
    json_object_set_new(comparison, "moved", moved);

    bool is_worse = json_array_size(json_object_get(comparison, "new")) ||
                    json_array_size(failing) || json_array_size(moved);
    bool shows_less = is == STATUS_INCOMPLETE || status_count(rules, "before", STATUS_PASSED);

    *trend = is_worse ? TREND_WORSE : shows_less ? TREND_INCOMPLETE : TREND_NO_WORSE;
    json_object_set_new(comparison, "outcome",
                        json_string((const char *[]){"no worse", "worse", "incomplete"}[*trend]));
    return comparison;
}

static const char *or_none(const char *text)
{
    return *text ? text : "none";
}

static void append_difference(GString *text, const char *indent, json_t *item)
{
    g_string_append_printf(text, "%s%s: %s -> %s\n", indent, text_in(item, "name"),
                           or_none(text_in(item, "before")), or_none(text_in(item, "after")));
}

static void append_declaration(GString *text, json_t *item)
{
    g_autofree char *line = g_strdelimit(g_strdup(text_in(item, "declaration")), "\n", ' ');

    g_string_append_printf(text, "    %s\n", line);
}

static void append_heading(GString *text, const char *title, json_t *list)
{
    if (json_array_size(list))
        g_string_append_printf(text, "\n%s:\n", title);
}

static void append_deviations(GString *text, const char *title, json_t *list)
{
    append_heading(text, title, list);
    FOR_EACH_ITEM (item, list) {
        g_string_append_printf(text, "  %s  %s  %s\n", text_in(item, "id"), text_in(item, "title"),
                               text_in(item, "rule"));
        append_declaration(text, item);
    }
}

static void append_moves(GString *text, json_t *list)
{
    append_heading(text, "Moved, so that code from the two may not work together", list);
    FOR_EACH_ITEM (item, list) {
        g_string_append_printf(text, "  %s\n", text_in(item, "id"));
        append_declaration(text, item);
        FOR_EACH_ITEM (place, json_object_get(item, "places"))
            append_difference(text, "      ", place);
    }
}

/* A checksum says only that a file is another, so those are counted. The JSON has them all. */
static void append_setup(GString *text, json_t *changes)
{
    unsigned n_checksums = 0;

    append_heading(text, "What was tested", changes);
    FOR_EACH_ITEM (item, changes) {
        const char *value = text_in(item, *text_in(item, "after") ? "after" : "before");

        if (g_regex_match_simple("^[0-9a-f]{64}$", value, 0, 0))
            n_checksums++;
        else
            append_difference(text, "  ", item);
    }
    if (n_checksums)
        g_string_append_printf(text,
                               "  checksums that differ, of the compiler's files or of the cases: "
                               "%u (see --format json)\n",
                               n_checksums);
}

static size_t count_of(json_t *comparison, const char *key)
{
    return json_array_size(json_object_get(comparison, key));
}

void comparison_text(GString *out, json_t *comparison)
{
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_append_printf(text,
                           "Comparison: %s, with %zu new, %zu moved and %zu fixed\n"
                           "Verdict: %s -> %s\nCases that passed before and fail now: %zu\n",
                           text_in(comparison, "outcome"), count_of(comparison, "new"),
                           count_of(comparison, "moved"), count_of(comparison, "fixed"),
                           text_in(comparison, "before"), text_in(comparison, "after"),
                           count_of(comparison, "newly_failing"));
    if (!json_is_true(json_object_get(comparison, "placements_compared")))
        g_string_append(text, "Only one of the two records placements where the documents are "
                              "silent, so a move there would not show.\n");
    append_deviations(text, "New deviations", json_object_get(comparison, "new"));
    append_moves(text, json_object_get(comparison, "moved"));
    append_deviations(text, "Fixed", json_object_get(comparison, "fixed"));
    append_deviations(text, "Not seen again, but not all of their cases passed",
                      json_object_get(comparison, "unverified"));
    append_heading(text, "Rules", json_object_get(comparison, "rules"));
    FOR_EACH_ITEM (item, json_object_get(comparison, "rules"))
        append_difference(text, "  ", item);
    append_deviations(text, "Still there", json_object_get(comparison, "still_there"));
    append_setup(text, json_object_get(comparison, "changes"));

    g_autofree char *visible = text_visible(text->str);

    g_string_append(out, visible);
}
