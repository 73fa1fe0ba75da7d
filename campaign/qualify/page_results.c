/* The page's findings and its tables of results. */
#include "campaign/qualify/page.h"

#include <stdlib.h>

enum { RANGES_OF_A_RULE = 6, RANGES_OF_A_FINDING = 24 };

static const char *id_at(json_t *ids, size_t index)
{
    const char *id = json_string_value(json_array_get(ids, index));

    return id ? id : "";
}

static bool follows(const char *id, const char *earlier)
{
    return *id && *id == *earlier &&
           strtoul(id + 1, NULL, 10) == strtoul(earlier + 1, NULL, 10) + 1;
}

/* A list of case ids as ranges, cut short after `most` of those. */
static const char *ranges_of(struct sheet *sheet, json_t *ids, unsigned most)
{
    g_autoptr(GString) text = g_string_new(NULL);
    size_t next = 0, count = json_array_size(ids);

    for (; next < count && most; most--) {
        size_t first = next++;

        while (next < count && follows(id_at(ids, next), id_at(ids, next - 1)))
            next++;
        g_string_append_printf(text, "%s%s", first ? ", " : "", id_at(ids, first));
        if (next - first > 1)
            g_string_append_printf(text, "–%s", id_at(ids, next - 1));
    }
    if (next < count)
        g_string_append_printf(text, " and %zu more", count - next);
    return arena_strdup(sheet->arena, text->str);
}

static void put_finding(struct sheet *sheet, json_t *finding, size_t number)
{
    const char *rule = text_in(finding, "rule"), *folder = text_in(finding, "folder");

    PUT(sheet,
        "<section class=\"card\"><h3>%u.%zu <span>%s</span> <small><code>%s</code></small></h3>\n",
        sheet->sections, number, text_in(finding, "headline"), text_in(finding, "id"));
    PUT(sheet, "<pre>%s</pre><dl class=\"facts\">", text_in(finding, "declaration"));
    if (*rule) {
        PUT(sheet, "<dt>Rule</dt><dd><code>%s</code>: %s.</dd>", rule,
            text_in(finding, "rule_text"));
        PUT(sheet, "<dt>Clause</dt><dd>%s: %s</dd>",
            text_in(json_object_get(finding, "document"), "title"), text_in(finding, "section"));
    }
    sheet_fact(sheet, "To avoid it", text_in(finding, "avoid"), false);
    sheet_fact(sheet, "Cases",
               ranges_of(sheet, json_object_get(finding, "found_in"), RANGES_OF_A_FINDING), false);
    PUT(sheet, "<dt>Reproducer</dt><dd><code>sh %s/run.sh</code> %s</dd></dl>\n", folder,
        json_is_true(json_object_get(finding, "reproduces"))
            ? "was run, and shows it without abide."
            : "was run, but does not show it; use abide replay on its folder.");
    html_evidence(sheet->out, finding);
    PUT(sheet, "</section>\n");
}

static void put_findings(struct sheet *sheet, const char *title, json_t *findings,
                         const char *explanation)
{
    json_t *finding;
    size_t i;

    sheet_section(sheet, title);
    PUT(sheet, "<p>%s</p>\n", json_array_size(findings) ? explanation : "None was found.");
    json_array_foreach (findings, i, finding)
        put_finding(sheet, finding, i + 1);
}

static void put_pair(struct sheet *sheet, json_t *toolchains, const char *caller,
                     const char *callee)
{
    json_t *calls =
        json_object_get(json_object_get(json_object_get(toolchains, caller), "calls"), callee);

    PUT(sheet,
        "<tr><td><code>%s</code></td><td><code>%s</code></td><td class=\"number\">%s</td><td "
        "class=\"number\">%s</td></tr>\n",
        caller, callee, text_number(sheet->arena, number_in(calls, "tested")),
        text_number(sheet->arena, number_in(calls, "failed")));
}

static void put_pairs(struct sheet *sheet)
{
    json_t *target = json_array_get(json_object_get(sheet->report, "targets"), 0), *reference;
    const char *subject = text_in(json_object_get(sheet->evidence, "subject"), "cc");
    size_t i;

    PUT(sheet, "<h3>Calls between them, whoever is to blame</h3><table "
               "class=\"whole\"><thead><tr><th>Caller</th><th>Callee</th><th "
               "class=\"number\">cases</th><th class=\"number\">failed</th></tr></thead><tbody>\n");
    json_array_foreach (json_object_get(sheet->evidence, "references"), i, reference) {
        put_pair(sheet, json_object_get(target, "toolchains"), subject, text_in(reference, "cc"));
        put_pair(sheet, json_object_get(target, "toolchains"), text_in(reference, "cc"), subject);
    }
    PUT(sheet, "</tbody></table><p class=\"muted\">No call is made with a type that the two lay "
               "out differently.</p>\n");
}

void sheet_findings(struct sheet *sheet)
{
    json_t *evidence = sheet->evidence;

    put_findings(sheet, "Deviations", json_object_get(sheet->report, "findings"),
                 "The compiler breaks a rule, cannot call its own code, or crashes or hangs on a "
                 "valid declaration. Each cause is reduced to its smallest case, so larger types "
                 "and signatures of the same make are affected too.");
    put_findings(sheet, "Reliance on unspecified bits", json_object_get(evidence, "reliance"),
                 "The compiler's code works only if the other side sets bits that the documents "
                 "leave open, as mainstream compilers do. That is no deviation, but it matters "
                 "for assembly code and for calls from other compilers.");
    if (!json_array_size(json_object_get(evidence, "references")))
        return;
    put_findings(sheet, "Differences from the references",
                 json_object_get(evidence, "disagreements"),
                 "The compiler and a reference cannot call each other or lay a type out "
                 "differently, and the documents blame neither. That is no deviation, but code "
                 "from the two must not share these constructs.");
    put_pairs(sheet);
    put_findings(sheet, "Faults of the references, in the suite and the corpus",
                 json_object_get(evidence, "reference_findings"),
                 "A reference is at fault here, and the compiler under test is not. Code from the "
                 "two must not share these constructs either.");
}

void sheet_injections(struct sheet *sheet)
{
    json_t *injection;
    size_t i;

    sheet_section(sheet, "Evidence that the tester works");
    PUT(sheet,
        "<p>Each call below was built by the compiler under test and made twice: as it is, which "
        "must pass, and with a fault injected between the compiled code and the record of the "
        "call. The same test program and the same judge as for every other call must then report "
        "the expected kind of fault on that side. One that escapes makes the verdict "
        "incomplete.</p>\n<table class=\"dense "
        "whole\"><thead><tr><th>Fault</th><th>Side</th><th>What was done</th>"
        "<th>Expected</th><th>Result</th></tr></thead><tbody>\n");
    json_array_foreach (json_object_get(sheet->evidence, "injections"), i, injection) {
        const char *reason = text_in(injection, "reason");
        bool is_inapplicable = g_str_equal(text_in(injection, "result"), "not applicable");

        PUT(sheet, "<tr><td>%s</td><td class=\"word\">%s</td><td>", text_in(injection, "name"),
            text_in(injection, "side"));
        if (is_inapplicable)
            PUT(sheet, "nothing: %s", reason);
        else
            PUT(sheet, "%s%s%s", text_in(injection, "how"), *reason ? "; " : "", reason);
        PUT(sheet, "</td><td class=\"word\"><code>%s</code></td>", text_in(injection, "expected"));
        sheet_status(sheet, text_in(injection, "result"));
        PUT(sheet, "</tr>\n");
    }
    PUT(sheet, "</tbody></table>\n");
}

/* One row for each reason. */
static void put_untested_rules(struct sheet *sheet, const char *status)
{
    json_auto_t *by_reason = json_object();
    json_t *item;
    const char *reason;
    size_t i;

    json_array_foreach (json_object_get(sheet->evidence, "rules"), i, item) {
        reason = text_in(item, "reason");
        if (!g_str_equal(text_in(item, "status"), status))
            continue;
        if (!json_object_get(by_reason, reason))
            json_object_set_new(by_reason, reason, json_array());
        json_array_append_new(json_object_get(by_reason, reason), json_string(text_in(item, "id")));
    }
    json_object_foreach (by_reason, reason, item) {
        PUT(sheet, "<tr>");
        sheet_status(sheet, status);
        PUT(sheet, "<td>%s</td><td>", reason);
        html_codes(sheet->out, item);
        PUT(sheet, "</td></tr>\n");
    }
}

void sheet_untested(struct sheet *sheet)
{
    static const char *const statuses[] = {"not exercised", "other options", "unspecified",
                                           "other features", "other targets"};
    json_t *skipped = json_object_get(sheet->evidence, "skipped"), *count;
    const char *reason;

    sheet_section(sheet, "What was not tested, and why");
    PUT(sheet, "<p>The verdict claims nothing about these rules. One that is <i>not exercised</i> "
               "lies within the chosen features and options, and so rules out the verdict "
               "<i>conforms</i>.</p>\n<table class=\"untested-rules\"><thead><tr><th>Status</th>"
               "<th>Why</th><th>Rules</th></tr></thead><tbody>\n");
    for (unsigned i = 0; i < G_N_ELEMENTS(statuses); i++)
        put_untested_rules(sheet, statuses[i]);
    PUT(sheet, "</tbody></table>\n");
    if (!json_object_size(skipped))
        return;
    PUT(sheet, "<h3>Cases that were skipped</h3><ul class=\"contents\">\n");
    json_object_foreach (skipped, reason, count)
        PUT(sheet, "<li>%s: %s</li>\n", text_number(sheet->arena, json_integer_value(count)),
            reason);
    PUT(sheet, "</ul>\n");
}

static void put_rule(struct sheet *sheet, json_t *rule)
{
    static const char *const columns[] = {"caller", "callee", "boundary", "failed"};

    PUT(sheet, "<tr><td><code><b>%s</b></code> <small>%s</small><br>%s.", text_in(rule, "id"),
        text_in(rule, "section"), text_in(rule, "text"));
    if (json_array_size(json_object_get(rule, "cases")))
        PUT(sheet, "<br><small>Cases %s</small>",
            ranges_of(sheet, json_object_get(rule, "cases"), RANGES_OF_A_RULE));
    PUT(sheet, "</td>");
    for (unsigned i = 0; i < G_N_ELEMENTS(columns); i++)
        PUT(sheet, "<td class=\"number\">%s</td>",
            number_in(rule, columns[i]) ? text_number(sheet->arena, number_in(rule, columns[i]))
                                        : "–");
    sheet_status(sheet, text_in(rule, "status"));
    PUT(sheet, "</tr>\n");
}

void sheet_matrix(struct sheet *sheet)
{
    json_t *document, *rule;
    size_t i, k;

    sheet_section(sheet, "Rules and their cases");
    PUT(sheet,
        "<p>For each rule within the chosen features: its clause, the cases that put it to the "
        "test, and how many of those passed as caller, as callee and at a boundary. A case comes "
        "under many rules. When it fails, the rule that its deviation cites <i>deviates</i>, and "
        "the others have at best <i>passed in part</i>, since one fault can hide another. "
        "<code>report.json</code> lists every case of every rule.</p>\n");
    json_array_foreach (json_object_get(sheet->evidence, "documents"), i, document) {
        bool has_begun = false;

        json_array_foreach (json_object_get(sheet->evidence, "rules"), k, rule) {
            if (!g_str_equal(text_in(rule, "document"), text_in(document, "title")) ||
                g_str_equal(text_in(rule, "status"), "other features") ||
                g_str_equal(text_in(rule, "status"), "other targets"))
                continue;
            if (!has_begun)
                PUT(sheet,
                    "<h3>%s</h3><table class=\"dense\"><thead><tr><th>Rule and clause</th>"
                    "<th class=\"number\">caller</th><th class=\"number\">callee</th>"
                    "<th class=\"number\">boundary</th><th class=\"number\">failed</th>"
                    "<th>Status</th></tr></thead><tbody>\n",
                    text_in(document, "title"));
            has_begun = true;
            put_rule(sheet, rule);
        }
        if (has_begun)
            PUT(sheet, "</tbody></table>\n");
    }
}

void sheet_cases(struct sheet *sheet)
{
    json_t *each;
    size_t i;

    sheet_section(sheet, "Cases of the suite and the corpus");
    PUT(sheet, "<p>The random cases are in <code>report.json</code>.</p>\n"
               "<table class=\"dense cases\"><thead><tr><th>Case</th><th>Declaration</th>"
               "<th>Note</th><th>Result</th></tr></thead><tbody>\n");
    json_array_foreach (json_object_get(sheet->evidence, "cases"), i, each) {
        if (g_str_equal(text_in(each, "part"), part_name(PART_RANDOM)))
            continue;
        PUT(sheet, "<tr><td class=\"word\">%s</td><td><code>%s</code></td><td>%s %s ",
            text_in(each, "id"), text_in(each, "declaration"), text_in(each, "boundary"),
            text_in(each, "reason"));
        html_codes(sheet->out, json_object_get(each, "deviations"));
        PUT(sheet, "</td>");
        sheet_status(sheet, text_in(each, "result"));
        PUT(sheet, "</tr>\n");
    }
    PUT(sheet, "</tbody></table>\n");
}
