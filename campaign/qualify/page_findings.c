/* The sections of a qualification's page that list findings. */
#include "campaign/qualify/page.h"

enum { RANGES_OF_A_FINDING = 24, RANDOM_CASES_OF_A_FINDING = 3 };

static void put_finding(struct page *page, const struct cause_group *cause,
                        const struct finding *finding)
{
    const char *rule = finding->rule, *folder = finding->folder;

    PUT(page,
        "<section class=\"card\" id=\"finding-%s\"><h4><span>%s</span> "
        "<small><code>%s</code></small></h4>\n",
        finding->id, title_beneath(cause, finding), finding->id);
    PUT(page, "<pre>%s</pre><dl class=\"facts\">", finding->declaration);
    if (*rule) {
        PUT(page, "<dt>Rule</dt><dd><code>%s</code>: %s.</dd>", rule, finding->rule_text);
        PUT(page, "<dt>Clause</dt><dd>%s: %s</dd>", finding->document.title, finding->section);
    }
    put_fact(page, "To avoid it", finding->avoid, false);
    if (finding->known) {
        put_fact(page, "Accepted because", finding->note, false);
        put_fact(page, "See", finding->link, false);
    }
    put_fact(page, "Cases",
             case_ranges(page, finding->found_in, RANGES_OF_A_FINDING, RANDOM_CASES_OF_A_FINDING),
             false);
    PUT(page, "<dt>Reproducer</dt><dd><code>sh %s/run.sh</code> %s</dd></dl>\n", folder,
        finding->script == SCRIPT_SHOWS_FAULT
            ? "was run, and shows it without abide."
            : "was run, but does not show it; use abide replay on its folder.");
    html_evidence(page->out, finding);
    PUT(page, "</section>\n");
}

/* Other reports count C++ among the extensions, but this one gives it a verdict of its own. */
static const char *kind_of(struct page *page, const struct finding *finding)
{
    json_t *cxx = json_array_get(json_object_get(page->evidence, "languages"), LANGUAGE_CXX);
    json_t *extensions =
        json_array_get(json_object_get(page->evidence, "languages"), LANGUAGE_EXTENSIONS);
    bool is_cxx_alone =
        texts_have(texts_from_json(page->arena, json_object_get(cxx, "deviations")), finding->id) &&
        !texts_have(texts_from_json(page->arena, json_object_get(extensions, "deviations")),
                    finding->id);

    return is_cxx_alone && finding->severity == SEVERITY_EXTENSION ? "violation in C++"
                                                                   : severity_phrase(finding);
}

static void put_cause(struct page *page, const struct cause_group *cause, unsigned number)
{
    const char *name = arena_printf(page->arena, "%u.%u", page->sections.count, number);

    PUT(page, "<h3>%s %s</h3>\n<p class=\"muted about\">%s%s · %s", name, cause->worst->title,
        cause->known ? "accepted · " : "", kind_of(page, cause->worst),
        text_count(page->arena, cause->findings.count, "finding"));
    if (*cause->catalog.name)
        html_catalog(g_string_append(page->out, " · in the catalog as "), cause->catalog);
    PUT(page, "</p>\n");
    for (unsigned i = 0; i < cause->findings.count; i++) {
        g_hash_table_insert(page->causes, (void *)cause->findings.items[i]->id, (void *)name);
        put_finding(page, cause, cause->findings.items[i]);
    }
}

static void put_search(struct page *page)
{
    g_autofree char *label =
        g_shell_quote(text_in(json_object_get(page->evidence, "subject"), "cc"));

    PUT(page, "<p>This command shows whether a code base has such a construct. It lists each "
              "function that goes wrong, with its file and line.</p><pre>");
    put_command(page, arena_printf(page->arena, "abide check -p BUILD_DIR --target %s --cc %s",
                                   text_in(page->evidence, "target"), label));
    PUT(page, "</pre>\n");
}

static void put_findings(struct page *page, const char *title, struct findings findings,
                         const char *explanation)
{
    struct ranking ranking = ranking_of(page->arena, findings);

    /* An empty list gets no sheet of its own, unless it is the first. */
    if (findings.count || !page->sections.count)
        put_section(page, title);
    else
        PUT(page, "<h3>%s</h3>\n", title);
    PUT(page, "<p>%s</p>\n", findings.count ? explanation : "None was found.");
    if (findings.count && page->sections.count == 1)
        put_search(page);
    for (unsigned i = 0; i < ranking.count; i++)
        put_cause(page, &ranking.causes[i], i + 1);
}

static void put_pair(struct page *page, json_t *toolchains, const char *caller, const char *callee)
{
    json_t *calls =
        json_object_get(json_object_get(json_object_get(toolchains, caller), "calls"), callee);

    PUT(page,
        "<tr><td><code>%s</code></td><td><code>%s</code></td><td class=\"number\">%s</td><td "
        "class=\"number\">%s</td></tr>\n",
        caller, callee, text_number(page->arena, number_in(calls, "tested")),
        text_number(page->arena, number_in(calls, "failed")));
}

static void put_pairs(struct page *page)
{
    json_t *target = json_array_get(json_object_get(page->report->json, "targets"), 0);
    const char *subject = text_in(json_object_get(page->evidence, "subject"), "cc");

    PUT(page, "<h3>Calls between them, whoever is to blame</h3><table "
              "class=\"whole\"><thead><tr><th>Caller</th><th>Callee</th><th "
              "class=\"number\">cases</th><th class=\"number\">failed</th></tr></thead><tbody>\n");
    FOR_EACH_ITEM (reference, json_object_get(page->evidence, "references")) {
        put_pair(page, json_object_get(target, "toolchains"), subject, text_in(reference, "cc"));
        put_pair(page, json_object_get(target, "toolchains"), text_in(reference, "cc"), subject);
    }
    PUT(page, "</tbody></table><p class=\"muted\">No call is made with a type that the two lay "
              "out differently.</p>\n");
}

void put_all_findings(struct page *page)
{
    json_t *evidence = page->evidence;

    put_findings(page, "Deviations", page->report->findings,
                 "The compiler breaks a rule, cannot call its own code, or crashes or hangs on a "
                 "valid declaration. Each finding is reduced to its smallest case, so larger types "
                 "and signatures of the same make are affected too.");
    put_findings(page, "Reliance on unspecified bits",
                 qualification_findings(page->arena, page->report, "reliance"),
                 "The compiler's code works only if the other side sets bits that the documents "
                 "leave open, as mainstream compilers do. That is no deviation, but it matters "
                 "for assembly code and for calls from other compilers.");
    if (!json_array_size(json_object_get(evidence, "references")))
        return;
    put_findings(page, "Differences from the references",
                 qualification_findings(page->arena, page->report, "disagreements"),
                 "The compiler and a reference cannot call each other or lay a type out "
                 "differently, and the documents blame neither. That is no deviation, but code "
                 "from the two must not share these constructs.");
    put_pairs(page);
    put_findings(page, "Faults of the references, in the suite and the corpus",
                 qualification_findings(page->arena, page->report, "reference_findings"),
                 "A reference is at fault here, and the compiler under test is not. Code from the "
                 "two must not share these constructs either.");
}
