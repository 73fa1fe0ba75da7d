/* The list of causes, with their findings and reproducers beneath. */
#include "findings/report/affected.h"
#include "findings/report/html.h"

enum {
    MOST_OPEN = 3,
    MOST_UNFILTERED = 2,
    MOST_UNFOLDED = 8, /* of the causes that are not new */
    MOST_FILE_BYTES = 32 << 10,
    MOST_QUOTED_BYTES = 16 << 20, /* of all files together, so that a browser opens the page */
};

struct listing {
    GString *out;
    const struct overview *overview;
    const struct saved_run *run;
    size_t quoted;
    unsigned to_open; /* how many more of the new findings start open */
};

static void append_codes_fact(GString *out, const char *name, struct texts codes)
{
    if (!codes.count)
        return;
    markup_printf(out, "<dt>%s</dt><dd>", name);
    html_codes(out, codes);
    g_string_append(out, "</dd>\n");
}

static void append_fact(GString *out, const char *name, const char *text)
{
    if (*text)
        markup_printf(out, "<dt>%s</dt><dd>%s</dd>\n", name, text);
}

static void append_rule(GString *out, const struct finding *finding)
{

    if (!*finding->rule)
        return;
    markup_printf(out, "<dt>%s</dt><dd><code>%s</code> %s<br><small>",
                  finding->unspecified ? "Unspecified" : "Rule", finding->rule, finding->rule_text);
    html_link(out, finding->document.url, finding->document.title);
    markup_printf(out, ", %s</small></dd>\n", finding->section);
}

static void append_affected(const struct listing *listing, const struct finding *finding)
{
    struct arena *arena = listing->overview->arena;
    struct findings one = findings_of_one(&finding);

    markup_printf(listing->out, "<dt>Affects</dt><dd>%s<pre>%s</pre></dd>\n",
                  affected_counts(arena, one),
                  texts_join(arena, affected_lines(arena, one, UINT_MAX), "\n"));
}

static void append_facts(const struct listing *listing, const struct finding *finding)
{
    GString *out = listing->out;

    g_string_append(out, "<dl class=\"facts\">\n");
    append_rule(out, finding);
    append_codes_fact(out, finding->kind == DISAGREEMENT ? "Parties" : "Affected",
                      finding->toolchains);
    append_codes_fact(out, "New in", finding->new_toolchains);
    append_codes_fact(out, "Old in", finding->old_toolchains);
    append_fact(out, "Baseline", finding->baseline);
    append_codes_fact(out, finding_has_document(finding) ? "Conforming" : "Unaffected",
                      finding->conforming);
    if (finding->unanimous)
        append_fact(out, "Unanimous",
                    "These compilers agree with each other: read the rule before you report it.");
    if (finding->n_affects)
        append_affected(listing, finding);
    else if (!*text_in(listing->overview->json, "seed"))
        append_codes_fact(out, "Found in", finding->found_in);
    append_fact(out, "Caveat", finding->caveat);
    append_fact(out, "Note", finding->note);
    if (*finding->link) {
        html_link(g_string_append(out, "<dt>Link</dt><dd>"), finding->link, finding->link);
        g_string_append(out, "</dd>\n");
    }
    g_string_append(out, "</dl>\n");
}

static bool quote_file(struct listing *listing, const char *folder, const char *name,
                       GError **error)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(GString) bytes = saved_run_read(listing->run, path, MOST_FILE_BYTES, error);

    if (!bytes)
        return !*error;

    g_autofree char *text = g_utf8_make_valid(bytes->str, (gssize)bytes->len);

    listing->quoted += bytes->len;
    markup_printf(listing->out,
                  "<details><summary><code>%s</code></summary><pre>%s%s</pre></details>\n", name,
                  text, bytes->len > MOST_FILE_BYTES ? "\n… (cut short here)" : "");
    return true;
}

/* The code under test, by the names that findings/reproducer/units.c gives it. */
static bool quote_sources(struct listing *listing, const char *folder, GError **error)
{
    static const char *const stems[] = {"caller", "callee", "layout", "other", "input", NULL};
    static const char *const extensions[] = {"c", "cpp", "ll", NULL};

    for (const char *const *stem = stems; *stem; stem++)
        for (const char *const *extension = extensions; *extension; extension++) {
            g_autofree char *name = g_strjoin(".", *stem, *extension, NULL);

            if (!quote_file(listing, folder, name, error))
                return false;
        }
    return true;
}

static bool append_reproducer(struct listing *listing, const struct finding *finding,
                              GError **error)
{
    const char *folder = finding->folder;
    size_t before = listing->quoted;
    GString *out = listing->out;

    if (!*folder) {
        g_string_append(out, "<p class=\"muted\">No reproducer was saved.</p>\n");
        return true;
    }
    markup_printf(out, "<h4>Reproducer, in the results folder</h4>\n<pre>%s/run.sh</pre>\n",
                  folder);
    if (finding->script == SCRIPT_SHOWS_NOTHING)
        g_string_append(out, "<p><span class=\"badge warn\">warning</span> This script did not "
                             "show the fault when it was saved.</p>\n");
    if (before > MOST_QUOTED_BYTES) {
        g_string_append(out, "<p class=\"muted\">Its sources are left out, to keep the page small."
                             "</p>\n");
        return true;
    }
    if (!quote_sources(listing, folder, error) || !quote_file(listing, folder, "README.md", error))
        return false;
    if (listing->quoted == before)
        g_string_append(out, "<p class=\"muted\">Its files are missing from the folder.</p>\n");
    return true;
}

/* A finding's own case, or a variant of it. */
static bool append_case(struct listing *listing, const struct finding *finding, GError **error)
{
    GString *out = listing->out;

    markup_printf(out, "<div class=\"case\"><div>\n<pre>%s</pre>\n", finding->declaration);
    append_facts(listing, finding);
    g_string_append(out, "</div><div>\n");
    html_slots(out, finding);
    html_evidence(out, finding);
    g_string_append(out, "</div><div>\n");
    if (!append_reproducer(listing, finding, error))
        return false;
    g_string_append(out, "</div></div>\n");
    return true;
}

/* A finding from 0.2.0 has only the labels of its toolchains. */
static struct texts compilers_or_labels(struct texts compilers, struct texts labels)
{
    return compilers.count ? compilers : labels;
}

static bool append_finding(struct listing *listing, const struct ranked *entry, GError **error)
{
    const struct overview *overview = listing->overview;
    const struct finding *finding = entry->finding;
    struct texts compilers = compilers_or_labels(finding->compilers, finding->toolchains);
    bool is_open = entry->standing == STANDING_NEW && listing->to_open;

    listing->to_open -= is_open;
    markup_printf(listing->out,
                  "<details class=\"finding\" id=\"finding-%s\" data-kind=\"%s\" "
                  "data-compilers=\"%s\"%s>",
                  finding->id, finding->kind_name, texts_join(overview->arena, compilers, "\n"),
                  is_open ? " open" : "");
    markup_printf(listing->out,
                  "<summary><span><span class=\"badge %s\">%s</span> <b>%s</b>: %s <code>%s</code>"
                  "</span><code class=\"declaration\">%s</code><small><code>%s</code> · %s · %s · "
                  "%s</small></summary>\n",
                  tone_class(standing_tone(entry->standing)), standing_name(entry->standing),
                  finding->target, title_beneath(overview->causes[entry->cause].group, finding),
                  finding->rule, finding->declaration, finding->id, finding->kind_name,
                  texts_join(overview->arena, finding->toolchains, ", "),
                  text_count(overview->arena, finding->hits, "hit"));
    if (!append_case(listing, finding, error))
        return false;
    for (unsigned i = 0; i < finding->variants.count; i++) {
        g_string_append(listing->out, "<h4>Another case of it</h4>\n");
        if (!append_case(listing, finding->variants.items[i], error))
            return false;
    }
    g_string_append(listing->out, "</details>\n");
    return true;
}

static bool append_cause(struct listing *listing, unsigned number, GError **error)
{
    struct arena *arena = listing->overview->arena;
    const struct ranked_cause *cause = &listing->overview->causes[number];
    const struct cause_group *group = cause->group;
    enum tone tone = standing_tone(cause->standing);
    GString *out = listing->out;

    if (tone == TONE_FAIL && group->worst->kind == DISAGREEMENT)
        tone = TONE_WARN;
    markup_printf(out,
                  "<section class=\"cause %s\" id=\"cause-%u\"><header><h3>%s</h3>\n"
                  "<span class=\"badge\">%s</span> <small>%s · %s · %s",
                  tone_class(tone), number + 1, group->worst->title, severity_phrase(group->worst),
                  texts_join(arena, compilers_or_labels(group->compilers, group->toolchains), ", "),
                  text_count(arena, cause->n_entries, "finding"),
                  text_count(arena, group->hits, "hit"));
    if (*group->catalog.name)
        html_catalog(g_string_append(out, " · in the catalog as "), group->catalog);
    g_string_append(out, "</small></header>\n");
    for (unsigned i = 0; i < cause->n_entries; i++)
        if (!append_finding(listing, &cause->entries[i], error))
            return false;
    g_string_append(out, "</section>\n");
    return true;
}

/* report.js fills the menus. */
static const char filter[] =
    "<p id=\"filter\" class=\"screen-only\" hidden><input type=\"search\" "
    "aria-label=\"Filter the findings\" placeholder=\"Title, target, rule or type\">"
    "<select name=\"cause\" aria-label=\"Cause\"><option>All causes</option></select>"
    "<select name=\"kind\" aria-label=\"Kind\"><option>All kinds</option></select>"
    "<select name=\"compiler\" aria-label=\"Compiler\"><option>All compilers</option></select>"
    "<output></output></p>\n";

bool html_findings(GString *out, const struct overview *overview, const struct saved_run *run,
                   GError **error)
{
    unsigned fresh = overview->standings[STANDING_NEW], n_new = 0;
    struct listing listing = {
        .out = out, .overview = overview, .run = run, .to_open = fresh > MOST_OPEN ? 0 : fresh};

    while (n_new < overview->n_causes && overview->causes[n_new].standing == STANDING_NEW)
        n_new++;

    bool folds = overview->n_causes - n_new > MOST_UNFOLDED;

    if (!overview->n_causes)
        return true;
    g_string_append(out, "<h2 id=\"findings\">Causes, worst first</h2>\n");
    g_string_append(out, overview->n_entries > MOST_UNFILTERED ? filter : "");
    for (unsigned i = 0; i < overview->n_causes; i++) {
        if (i == n_new && folds)
            markup_printf(out, "<details id=\"older\"><summary>%s that are not new</summary>\n",
                          text_count(overview->arena, overview->n_causes - n_new, "cause"));
        if (!append_cause(&listing, i, error))
            return false;
    }
    g_string_append(out, folds ? "</details>\n" : "");
    return true;
}
