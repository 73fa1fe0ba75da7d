/* The first sheet, which is signed, and the second, with the contents. */
#include "campaign/qualify/page.h"

static json_t *subject_of(const struct page *page)
{
    return json_object_get(page->evidence, "subject");
}

static const char *in_document(const struct page *page, const char *key)
{
    return text_in(json_object_get(page->evidence, "document"), key);
}

static void put_title(struct page *page)
{
    PUT(page, "<p class=\"kicker\">ABI qualification report</p><h1>");
    put_command(page, text_in(subject_of(page), "cc"));
    PUT(page,
        "</h1><p>on %s: %s</p>\n<table class=\"form\"><tbody><tr><th>Project</th><td>%s</td>"
        "<th>Document number</th><td>%s</td></tr></tbody></table>\n",
        text_in(page->evidence, "target"), text_in(page->evidence, "summary"),
        in_document(page, "project"), in_document(page, "number"));
}

static void put_verdict(struct page *page)
{
    enum status verdict = qualification_verdict(page->report);
    json_t *gaps = json_object_get(page->evidence, "gaps");

    PUT(page, "<header class=\"verdict %s\"><b>Verdict: %s</b><p>%s</p>",
        tone_class(status_tone(verdict)), status_name(verdict),
        qualification_summary(page->arena, page->report));
    if (json_array_size(gaps)) {
        PUT(page, "<p>The qualification is not complete:</p>");
        put_list(page, gaps);
    }
    PUT(page, "</header>\n");
}

static void put_languages(struct page *page)
{
    json_t *languages = json_object_get(page->evidence, "languages");

    if (!json_array_size(languages))
        return;
    PUT(page, "<table class=\"whole\"><thead><tr><th>Language</th><th class=\"number\">cases "
              "passed</th><th class=\"number\">failed</th><th>Deviations</th><th>Verdict</th>"
              "</tr></thead><tbody>\n");
    FOR_EACH_ITEM (language, languages) {
        PUT(page, "<tr><td>%s</td><td class=\"number\">%s</td><td class=\"number\">%s</td><td>",
            text_in(language, "name"), text_number(page->arena, number_in(language, "passed")),
            text_number(page->arena, number_in(language, "failed")));
        put_causes(page, texts_from_json(page->arena, json_object_get(language, "deviations")));
        PUT(page, "</td>");
        put_status(page, status_in(language, "verdict"));
        PUT(page, "</tr>\n");
    }
    PUT(page, "</tbody></table>\n");
}

static const char *injections_caught(struct page *page)
{
    json_t *injections = json_object_get(page->evidence, "injections");

    return arena_printf(
        page->arena, "%u of %zu caught", status_count(injections, "result", STATUS_CAUGHT),
        json_array_size(injections) - status_count(injections, "result", STATUS_NOT_APPLICABLE));
}

static void put_setup(struct page *page)
{
    json_t *evidence = page->evidence, *subject = subject_of(page);

    PUT(page, "<dl class=\"facts\">");
    put_fact(page, "Compiler", text_in(subject, "version"), false);
    put_fact(page, "Whole command", joined_in(page->arena, subject, "command", " "), true);
    put_fact(page, "Added by abide", additions_text(page->arena, subject), false);
    put_fact(page, "It lacks", lacks_text(page->arena, evidence), false);
    FOR_EACH_ITEM (other, json_object_get(evidence, "references"))
        put_fact(page, "Reference", text_in(other, "cc"), true);
    put_fact(page, "Run on", text_in(evidence, "runner"), false);
    put_fact(page, "Injected faults", injections_caught(page), false);
    put_fact(page, "Tester",
             arena_printf(page->arena, "abide %s, suite version %lld, seed %s",
                          text_in(page->report->json, "version"),
                          number_in(evidence, "suite_version"), text_in(evidence, "seed")),
             false);
    put_fact(page, "Run",
             arena_printf(page->arena, "%s to %s", text_in(page->report->json, "started"),
                          text_in(page->report->json, "finished")),
             false);
    PUT(page, "</dl>\n");
}

static void put_signatures(struct page *page)
{
    PUT(page,
        "<table class=\"form signatures\"><thead><tr><th></th><th>Name</th><th>Date</th>"
        "<th>Signature</th></tr></thead><tbody>\n"
        "<tr><th>Author</th><td>%s</td><td></td><td></td></tr>\n"
        "<tr><th>Reviewer</th><td>%s</td><td></td><td></td></tr></tbody></table>\n"
        "<p class=\"muted\">This report is test evidence for a tool validation. It is not a "
        "certificate, and abide is not a certified tool.</p>\n",
        in_document(page, "author"), in_document(page, "reviewer"));
}

/* A browser cannot tell a page where another lies, so each section counts its own pages. */
static void put_contents(struct page *page)
{
    PUT(page, "<h2 id=\"contents\">Contents</h2><table class=\"contents\"><thead><tr><th>Section"
              "</th><th class=\"number\">Page</th></tr></thead><tbody>\n");
    for (unsigned i = 1; i <= page->sections.count; i++)
        PUT(page,
            "<tr><td><a href=\"#section-%u\">%u. %s</a></td><td class=\"number\">%u-1</td></tr>\n",
            i, i, page->sections.items[i - 1], i);
    PUT(page, "</tbody></table>\n<p class=\"muted\">A page's number is that of its section, and "
              "then its own within the section.</p>\n");
}

static void put_repeat(struct page *page)
{
    PUT(page, "<h3>To repeat the run</h3><pre>");
    put_command(page, text_in(page->evidence, "repeat"));
    PUT(page,
        "</pre>\n<p>Its evidence differs only in dates and timings. In the results folder, "
        "<code>sha256sum -c SHA256SUMS</code> checks this page, <code>report.json</code> and the "
        "reproducers, and <code>sha256sum -c toolchain.sha256</code> checks that the installed "
        "compiler is the one that was tested.</p>\n<dl class=\"facts\">");
    put_fact(page, "Driver SHA-256",
             text_in(json_array_get(json_object_get(subject_of(page), "files"), 0), "sha256"),
             true);
    put_fact(page, "Host", text_in(page->evidence, "host"), false);
    PUT(page, "</dl>\n");
}

void put_front(struct page *page)
{
    put_title(page);
    put_verdict(page);
    put_languages(page);
    put_setup(page);
    put_signatures(page);
    put_contents(page);
    put_repeat(page);
}
