/* A qualification for a terminal. */
#include "base/markup.h"
#include "campaign/qualify/parts.h"
#include "findings/report/ranking.h"
#include "findings/report/report.h"

static void append_finding(GString *text, const struct cause_group *cause,
                           const struct finding *finding)
{
    g_autoptr(GString) declaration = g_string_new(finding->declaration);

    g_string_replace(declaration, "\n", "\n    ", 0);
    g_string_append_printf(text, "  finding     %s  [%s]\n    %s\n", title_beneath(cause, finding),
                           finding->id, declaration->str);
    if (*finding->rule)
        g_string_append_printf(text, "  rule        %s: %s\n", finding->rule, finding->rule_text);
    finding_append_evidence(text, finding, "  ");
    if (finding->known)
        g_string_append_printf(text, "  accepted    %s\n", finding->note);
    g_string_append_printf(text, "  avoid       %s\n  reproducer  %s/run.sh\n\n", finding->avoid,
                           finding->folder);
}

static void append_findings(GString *text, const char *kind, struct findings findings)
{
    g_autoptr(Arena) arena = arena_new();
    struct ranking ranking = ranking_of(arena, findings);

    for (unsigned i = 0; i < ranking.count; i++) {
        const struct cause_group *cause = &ranking.causes[i];

        g_string_append_printf(text, "%s: %s\n", kind, cause->worst->title);
        if (*cause->catalog.name)
            g_string_append_printf(text, "  catalog     %s\n",
                                   catalog_match_text(arena, cause->catalog));
        for (unsigned k = 0; k < cause->findings.count; k++)
            append_finding(text, cause, cause->findings.items[k]);
    }
}

static void append_toolchain(GString *text, const char *role, json_t *toolchain)
{
    g_autoptr(Arena) arena = arena_new();

    g_string_append_printf(text, "%-11s%s  (%s)\n", role, text_in(toolchain, "cc"),
                           text_in(toolchain, "version"));
    g_string_append_printf(text, "%-11sabide added: %s\n", "", additions_text(arena, toolchain));
}

/* How many of the list have each value under `key`. */
static void append_counts(GString *text, const char *title, json_t *list, const char *key)
{
    json_auto_t *counts = json_object();
    const char *separator = "";

    FOR_EACH_ITEM (item, list)
        count_in(counts, text_in(item, key), 1);
    g_string_append_printf(text, "%-11s", title);
    FOR_EACH_MEMBER (value, item, counts) {
        g_string_append_printf(text, "%s%s: %lld", separator, value, json_integer_value(item));
        separator = ", ";
    }
    g_string_append(text, *separator ? "\n" : "none\n");
}

void qualification_text(GString *out, const struct report *report)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) text = g_string_new(NULL);
    json_t *evidence = json_object_get(report->json, "qualification");

    append_findings(text, "deviation", report->findings);
    append_findings(text, "reliance", qualification_findings(arena, report, "reliance"));
    append_findings(text, "disagreement", qualification_findings(arena, report, "disagreements"));
    append_findings(text, "in a reference",
                    qualification_findings(arena, report, "reference_findings"));
    append_toolchain(text, "compiler", json_object_get(evidence, "subject"));
    FOR_EACH_ITEM (item, json_object_get(evidence, "references"))
        append_toolchain(text, "reference", item);
    if (*lacks_text(arena, evidence))
        g_string_append_printf(text, "%-11s%s\n", "lacks", lacks_text(arena, evidence));
    g_string_append_printf(text, "%-11s%s\n", "run on", text_in(evidence, "runner"));
    FOR_EACH_ITEM (item, json_object_get(evidence, "parts"))
        g_string_append_printf(text, "%-11spassed: %lld, failed: %lld, skipped: %lld\n",
                               text_in(item, "name"), number_in(item, "passed"),
                               number_in(item, "failed"), number_in(item, "skipped"));
    append_counts(text, "rules", json_object_get(evidence, "rules"), "status");
    append_counts(text, "injected", json_object_get(evidence, "injections"), "result");
    FOR_EACH_ITEM (item, json_object_get(evidence, "rules"))
        if (status_in(item, "status") == STATUS_NOT_EXERCISED)
            g_string_append_printf(text, "  not exercised: %s: %s\n", text_in(item, "id"),
                                   text_in(item, "reason"));
    FOR_EACH_ITEM (item, json_object_get(evidence, "limits"))
        if (json_is_string(item))
            g_string_append_printf(text, "%-11s%s\n", "limit", json_string_value(item));
    FOR_EACH_ITEM (item, json_object_get(evidence, "gaps"))
        if (json_is_string(item))
            g_string_append_printf(text, "not complete: %s\n", json_string_value(item));
    g_string_append_c(text, '\n');
    FOR_EACH_ITEM (item, json_object_get(evidence, "languages"))
        g_string_append_printf(text, "%-11s%s\n", text_in(item, "name"), text_in(item, "verdict"));
    g_string_append_printf(text, "Verdict: %s. %s\n", status_name(qualification_verdict(report)),
                           qualification_summary(arena, report));

    g_autofree char *visible = text_visible(text->str);

    g_string_append(out, visible);
}
