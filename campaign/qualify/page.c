/* A qualification's page: its frame, and the sections that follow the findings. */
#include "campaign/qualify/page.h"

#include "base/embedded.h"

#include <stdlib.h>

enum { RANGES_OF_A_RULE = 6 };

void put_section(struct page *page, const char *title)
{
    texts_add(page->arena, &page->sections, title);
    if (page->sections.count > 1)
        PUT(page, "</div>\n");
    PUT(page, "<div id=\"section-%u\"><h2>%u. %s</h2>\n", page->sections.count,
        page->sections.count, title);
}

/* Word by word, since a line would otherwise break at the hyphens of a flag. */
void put_command(struct page *page, const char *command)
{
    g_auto(GStrv) words = g_strsplit(command, " ", -1);

    PUT(page, "<code class=\"command\">");
    for (char **word = words; *word; word++)
        PUT(page, "%s<span>%s</span>", word == words ? "" : " ", *word);
    PUT(page, "</code>");
}

void put_fact(struct page *page, const char *name, const char *text, bool is_code)
{
    if (!*text)
        return;
    PUT(page, "<dt>%s</dt><dd>%s", name, is_code ? "" : text);
    if (is_code)
        put_command(page, text);
    PUT(page, "</dd>\n");
}

void put_status(struct page *page, enum status status)
{
    PUT(page, "<td class=\"status %s\">%s</td>", tone_class(status_tone(status)),
        status_name(status));
}

void put_list(struct page *page, json_t *texts)
{
    PUT(page, "<ul>");
    FOR_EACH_ITEM (text, texts)
        PUT(page, "<li>%s</li>\n", json_is_string(text) ? json_string_value(text) : "");
    PUT(page, "</ul>\n");
}

static void put_files(struct page *page, json_t *files)
{
    PUT(page, "<table class=\"files\"><thead><tr><th>Role</th><th>File and SHA-256</th></tr>"
              "</thead><tbody>\n");
    FOR_EACH_ITEM (file, files) {
        const char *command = joined_in(page->arena, file, "command", " ");

        PUT(page,
            "<tr><td>%s</td><td><code>%s</code> <small>%s</small><br><code "
            "class=\"muted\">%s</code>",
            text_in(file, "role"), text_in(file, "path"), text_in(file, "version"),
            *text_in(file, "sha256") ? text_in(file, "sha256") : "could not be read");
        if (*command) {
            PUT(page, "<br><small>");
            put_command(page, command);
            PUT(page, "</small>");
        }
        PUT(page, "</td></tr>\n");
    }
    PUT(page, "</tbody></table>\n");
}

static void put_toolchain(struct page *page, json_t *toolchain, const char *title)
{
    const char *flags = joined_in(page->arena, toolchain, "flags", " ");
    bool is_exact = json_object_get(page->evidence, "languages"); /* 0.2.0 added more */

    PUT(page, "<h3>%s: <code>%s</code></h3><dl class=\"facts\">", title, text_in(toolchain, "cc"));
    put_fact(page, "Version", text_in(toolchain, "version"), false);
    put_fact(page, "Options given", *flags ? flags : "none", *flags);
    put_fact(page, "Full command", joined_in(page->arena, toolchain, "command", " "), true);
    put_fact(page, "Added for C++",
             is_exact ? "-std=gnu++17 unless the options choose a standard, and -fno-access-control"
                      : "",
             false);
    put_fact(page, "ABI options in force", joined_in(page->arena, toolchain, "abi_options", ", "),
             false);
    PUT(page, "</dl>\n");
    put_files(page, json_object_get(toolchain, "files"));
    PUT(page, "<p class=\"muted\">%s</p>\n", text_in(toolchain, "files_note"));
}

static void put_configuration(struct page *page)
{
    put_section(page, "Configuration");
    put_toolchain(page, json_object_get(page->evidence, "subject"), "The compiler under test");
    FOR_EACH_ITEM (item, json_object_get(page->evidence, "references"))
        put_toolchain(page, item, "Reference, not qualified");
    PUT(page, "<h3>Tools of the test</h3>\n");
    put_files(page, json_object_get(page->evidence, "tools"));
}

static void put_parts(struct page *page)
{
    static const char *const columns[] = {"cases", "passed", "failed", "skipped"};

    PUT(page, "<table class=\"whole\"><thead><tr><th>Part, and SHA-256 of its cases</th>");
    for (unsigned k = 0; k < G_N_ELEMENTS(columns); k++)
        PUT(page, "<th class=\"number\">%s</th>", columns[k]);
    PUT(page, "</tr></thead><tbody>\n");
    FOR_EACH_ITEM (part, json_object_get(page->evidence, "parts")) {
        PUT(page, "<tr><td>%s<br><code class=\"muted\">%s</code></td>", text_in(part, "name"),
            text_in(part, "sha256"));
        for (unsigned k = 0; k < G_N_ELEMENTS(columns); k++)
            PUT(page, "<td class=\"number\">%s</td>",
                text_number(page->arena, number_in(part, columns[k])));
        PUT(page, "</tr>\n");
    }
    PUT(page, "</tbody></table>\n");
}

static void put_method(struct page *page)
{
    put_section(page, "Method");
    if (json_is_true(json_object_get(page->evidence, "pairs_only")))
        PUT(page,
            "<p>A case is a function's signature. The compiler builds a caller and a callee, "
            "and each calls its own and any reference's with three sets of values. The layout "
            "of each type is read back and compared. No ABI document was consulted.</p>\n");
    else
        PUT(page,
            "<p>A case is a function's signature. abide works out from the ABI documents where "
            "each "
            "value belongs, and the compiler builds a caller and a callee. The caller is run "
            "against "
            "an assembly recorder, and the callee against an injector that poisons all but the "
            "places "
            "that the documents name. The layout of each type is read back, and the caller also "
            "calls "
            "the compiled callees. Every call is made with three sets of values, and again with "
            "unspecified bits poisoned where compilers set them by custom.</p>\n");
    PUT(page,
        "<p>The <b>suite</b> (cases S1, S2, …) is fixed. It has a case for each rule, and cases at "
        "the last register, the first stack slot and both sides of each size limit. The "
        "<b>corpus</b> (C1, …) holds signatures that other compilers got wrong. The <b>random</b> "
        "cases (R1, …) follow from the seed.</p>\n");
    put_parts(page);
    PUT(page, "<h3>Documents</h3><ul>\n");
    FOR_EACH_ITEM (document, json_object_get(page->evidence, "documents"))
        PUT(page, "<li>%s, %s<br><small>%s</small></li>\n", text_in(document, "title"),
            text_in(document, "revision"), text_in(document, "url"));
    PUT(page, "</ul>\n");
}

static bool follows(const char *id, const char *earlier)
{
    return *id && *id == *earlier &&
           strtoul(id + 1, NULL, 10) == strtoul(earlier + 1, NULL, 10) + 1;
}

static bool is_random(const char *id)
{
    return *id == g_ascii_toupper(*part_name(PART_RANDOM));
}

const char *case_ranges(struct page *page, struct texts ids, unsigned most, unsigned most_random)
{
    g_autoptr(GString) text = g_string_new(NULL);
    unsigned unnamed[2] = {0};
    bool names_random = most_random;

    for (unsigned first = 0, next; first < ids.count; first = next) {
        bool is_drawn = is_random(ids.items[first]);
        unsigned *left = is_drawn ? &most_random : &most;

        for (next = first + 1;
             !is_drawn && next < ids.count && follows(ids.items[next], ids.items[next - 1]);)
            next++;
        if (!*left) {
            unnamed[is_drawn] += next - first;
            continue;
        }
        --*left;
        if (is_drawn)
            texts_add_once(page->arena, &page->cited, ids.items[first]);
        g_string_append_printf(text, "%s%s", text->len ? ", " : "", ids.items[first]);
        if (next - first > 1)
            g_string_append_printf(text, "–%s", ids.items[next - 1]);
    }
    if (unnamed[false])
        g_string_append_printf(text, " and %u more", unnamed[false]);
    if (unnamed[true])
        g_string_append_printf(text, "%s%s", text->len ? "; " : "",
                               text_count(page->arena, unnamed[true],
                                          names_random ? "further random case" : "random case"));
    return arena_strdup(page->arena, text->str);
}

static void put_injections(struct page *page)
{
    put_section(page, "Evidence that the tester works");
    PUT(page,
        "<p>Each call below was built by the compiler under test and made twice: as it is, which "
        "must pass, and with a fault injected between the compiled code and the record of the "
        "call. The same test program and the same judge as for every other call must then report "
        "the expected kind of fault on that side. One that escapes makes the verdict "
        "incomplete.</p>\n<table class=\"dense "
        "whole\"><thead><tr><th>Fault</th><th>Side</th><th>What was done</th>"
        "<th>Expected</th><th>Result</th></tr></thead><tbody>\n");
    FOR_EACH_ITEM (injection, json_object_get(page->evidence, "injections")) {
        const char *reason = text_in(injection, "reason");
        bool is_inapplicable = status_in(injection, "result") == STATUS_NOT_APPLICABLE;

        PUT(page, "<tr><td>%s</td><td class=\"word\">%s</td><td>", text_in(injection, "name"),
            text_in(injection, "side"));
        if (is_inapplicable)
            PUT(page, "nothing: %s", reason);
        else
            PUT(page, "%s%s%s", text_in(injection, "how"), *reason ? "; " : "", reason);
        PUT(page, "</td><td class=\"word\"><code>%s</code></td>", text_in(injection, "expected"));
        put_status(page, status_in(injection, "result"));
        PUT(page, "</tr>\n");
    }
    PUT(page, "</tbody></table>\n");
}

/* One row for each reason. */
static void put_untested_rules(struct page *page, enum status status)
{
    json_auto_t *by_reason = json_object();

    FOR_EACH_ITEM (item, json_object_get(page->evidence, "rules")) {
        const char *reason = text_in(item, "reason");

        if (status_in(item, "status") != status)
            continue;
        if (!json_object_get(by_reason, reason))
            json_object_set_new(by_reason, reason, json_array());
        json_array_append_new(json_object_get(by_reason, reason), json_string(text_in(item, "id")));
    }
    FOR_EACH_MEMBER (reason, item, by_reason) {
        PUT(page, "<tr>");
        put_status(page, status);
        PUT(page, "<td>%s</td><td>", reason);
        html_codes(page->out, texts_from_json(page->arena, item));
        PUT(page, "</td></tr>\n");
    }
}

static void put_untested(struct page *page)
{
    json_t *skipped = json_object_get(page->evidence, "skipped");

    put_section(page, "What was not tested, and why");
    PUT(page, "<p>The verdict claims nothing about these rules. One that is <i>not exercised</i> "
              "lies within the chosen features and options, and so rules out the verdict "
              "<i>conforms</i>. One that is <i>hidden</i> is reached only by constructs that "
              "deviate, and one that is <i>not offered</i> only by constructs that the compiler "
              "lacks.</p>\n<table class=\"untested-rules\"><thead><tr><th>Status</th>"
              "<th>Why</th><th>Rules</th></tr></thead><tbody>\n");
    for (enum status status = STATUS_NOT_EXERCISED; status <= STATUS_OTHER_TARGETS; status++)
        put_untested_rules(page, status);
    PUT(page, "</tbody></table>\n");
    if (!json_object_size(skipped))
        return;
    PUT(page, "<h3>Cases that were skipped</h3><ul class=\"columns\">\n");
    FOR_EACH_MEMBER (reason, count, skipped)
        PUT(page, "<li>%s: %s</li>\n", text_number(page->arena, json_integer_value(count)), reason);
    PUT(page, "</ul>\n");
}

static void put_rule(struct page *page, json_t *rule)
{
    static const char *const columns[] = {"caller", "callee", "boundary", "failed"};

    PUT(page, "<tr><td><code><b>%s</b></code> <small>%s</small><br>%s.", text_in(rule, "id"),
        text_in(rule, "section"), text_in(rule, "text"));
    if (json_array_size(json_object_get(rule, "cases")))
        PUT(page, "<br><small>Cases: %s</small>",
            case_ranges(page, texts_from_json(page->arena, json_object_get(rule, "cases")),
                        RANGES_OF_A_RULE, 0));
    PUT(page, "</td>");
    for (unsigned i = 0; i < G_N_ELEMENTS(columns); i++)
        PUT(page, "<td class=\"number\">%s</td>",
            number_in(rule, columns[i]) ? text_number(page->arena, number_in(rule, columns[i]))
                                        : "–");
    put_status(page, status_in(rule, "status"));
    PUT(page, "</tr>\n");
}

static void put_matrix(struct page *page)
{
    put_section(page, "Rules and their cases");
    PUT(page,
        "<p>For each rule within the chosen features: its clause, the cases that put it to the "
        "test, and how many of those passed as caller, as callee and at a boundary. A case comes "
        "under many rules. When it fails, it counts against the rule that its fault is about, "
        "and is set aside for the others. A rule has <i>passed in part</i> if some of its cases "
        "fail "
        "in that way, but their deviation is listed under another rule. "
        "<code>report.json</code> lists every case of every rule.</p>\n");
    FOR_EACH_ITEM (document, json_object_get(page->evidence, "documents")) {
        bool has_begun = false;

        FOR_EACH_ITEM (rule, json_object_get(page->evidence, "rules")) {
            if (!g_str_equal(text_in(rule, "document"), text_in(document, "title")) ||
                status_in(rule, "status") == STATUS_LACKED ||
                status_in(rule, "status") == STATUS_OTHER_FEATURES ||
                status_in(rule, "status") == STATUS_OTHER_TARGETS)
                continue;
            if (!has_begun)
                PUT(page,
                    "<h3>%s</h3><table class=\"dense\"><thead><tr><th>Rule and clause</th>"
                    "<th class=\"number\">caller</th><th class=\"number\">callee</th>"
                    "<th class=\"number\">boundary</th><th class=\"number\">failed</th>"
                    "<th>Status</th></tr></thead><tbody>\n",
                    text_in(document, "title"));
            has_begun = true;
            put_rule(page, rule);
        }
        if (has_begun)
            PUT(page, "</tbody></table>\n");
    }
}

static int by_number(const void *a, const void *b)
{
    return strverscmp(*(char *const *)a, *(char *const *)b);
}

void put_causes(struct page *page, struct texts ids)
{
    g_autoptr(GHashTable) findings = g_hash_table_new(g_str_hash, g_str_equal);

    for (unsigned i = ids.count; i--;) {
        char *cause = g_hash_table_lookup(page->causes, ids.items[i]);

        if (cause)
            g_hash_table_insert(findings, cause, (void *)ids.items[i]);
    }

    unsigned count;
    g_autofree void **causes = g_hash_table_get_keys_as_array(findings, &count);

    qsort(causes, count, sizeof *causes, by_number);
    for (unsigned i = 0; i < count; i++)
        PUT(page, "%s<a href=\"#finding-%s\">%s</a>", i ? ", " : "",
            (char *)g_hash_table_lookup(findings, causes[i]), (char *)causes[i]);
}

static void put_cases(struct page *page)
{
    put_section(page, "Cases");
    PUT(page, "<p>These are all cases of the suite and the corpus, and each random case that this "
              "report names. The other random cases are in <code>report.json</code>.</p>\n"
              "<table class=\"dense cases\"><thead><tr><th>Case</th><th>Declaration</th>"
              "<th>Note</th><th>Result</th></tr></thead><tbody>\n");
    FOR_EACH_ITEM (each, json_object_get(page->evidence, "cases")) {
        if (g_str_equal(text_in(each, "part"), part_name(PART_RANDOM)) &&
            !texts_have(page->cited, text_in(each, "id")))
            continue;
        PUT(page, "<tr><td class=\"word\">%s</td><td><code>%s</code></td><td>%s %s ",
            text_in(each, "id"), text_in(each, "declaration"), text_in(each, "boundary"),
            text_in(each, "reason"));
        if (json_array_size(json_object_get(each, "deviations")))
            PUT(page, "deviation ");
        put_causes(page, texts_from_json(page->arena, json_object_get(each, "deviations")));
        PUT(page, "</td>");
        put_status(page, status_in(each, "result"));
        PUT(page, "</tr>\n");
    }
    PUT(page, "</tbody></table>\n");
}

/* The footer tells a loose sheet from another qualification's. A style sheet takes no markup. */
static void put_style(struct page *page)
{
    const char *number = text_in(json_object_get(page->evidence, "document"), "number");
    g_autofree char *footer = g_strdup_printf("%s, %s", *number ? number : "abide qualification",
                                              text_in(page->report->json, "started"));

    g_string_append_printf(page->out, "<style>\n%s@page { @bottom-left { content: \"",
                           embedded_text("campaign/qualify/page.css"));
    for (const char *at = footer; *at; at = g_utf8_next_char(at))
        if (g_ascii_isalnum(*at) || *at == '-' || *at == ':')
            g_string_append_c(page->out, *at);
        else
            g_string_append_printf(page->out, "\\%x ", g_utf8_get_char(at));
    g_string_append(page->out, "\"; } }\n");
    for (unsigned i = 1; i <= page->sections.count; i++)
        g_string_append_printf(
            page->out,
            "#section-%u { page: s%u; } @page s%u { counter-increment: page s%u; "
            "@bottom-right { content: \"Page %u-\" counter(s%u); } }\n",
            i, i, i, i, i, i);
    g_string_append(page->out, "</style>\n");
}

void qualification_page(GString *out, const struct report *report)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) body = g_string_new(NULL);
    g_autoptr(GHashTable) causes = g_hash_table_new(g_str_hash, g_str_equal);
    struct page page = {.out = body,
                        .arena = arena,
                        .report = report,
                        .evidence = json_object_get(report->json, "qualification"),
                        .causes = causes};

    put_all_findings(&page);
    put_untested(&page);
    PUT(&page, "<h3>Limits of this qualification</h3>\n");
    put_list(&page, json_object_get(page.evidence, "limits"));
    put_method(&page);
    put_injections(&page);
    put_configuration(&page);
    put_matrix(&page);
    put_cases(&page);

    page.out = out;
    html_begin(out,
               arena_printf(arena, "ABI qualification of %s on %s",
                            text_in(json_object_get(page.evidence, "subject"), "cc"),
                            text_in(page.evidence, "target")),
               NULL);
    put_style(&page);
    put_front(&page);
    g_string_append_printf(out, "%s</div>\n", body->str);
    html_end(out, NULL);
}
