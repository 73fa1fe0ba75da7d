/* The causes and their findings, for a terminal. The more causes there are, the less each gets. */
#include "findings/report/terminal.h"

enum detail {
    HIDDEN,
    ONE_LINE,
    BRIEF,         /* a few lines, without evidence */
    FIRST_IN_FULL, /* the evidence of its worst finding that fails the run */
    FAILING_IN_FULL,
    ALL_IN_FULL,
};

enum {
    MOST_IN_FULL = 2,    /* with more causes than this, a run shows no evidence */
    EVIDENCE_LINES = 25, /* about what one finding takes in full */
    WORST_FEW = 3,       /* these are the first to get more than one line */
    MOST_IDS = 4,        /* on a line, if the results folder has the rest */
    MOST_AFFECTED = 8,   /* of the user's declarations, if the results folder has the rest */
    MOST_DECLARED = 40   /* lines of a declaration */
};

static const char *results_folder(const struct terminal *terminal)
{
    return text_in(terminal->overview->json, "folder");
}

/* A run on headers finds a cause in the user's own functions, whose names matter more than ids. */
static bool names_functions(const struct terminal *terminal)
{
    json_t *target = json_array_get(json_object_get(terminal->overview->json, "targets"), 0);

    return json_object_get(target, "functions");
}

static const char *saved_in(const struct terminal *terminal, const struct finding *finding)
{
    return *finding->folder ? arena_printf(terminal->overview->arena, "%s/%s",
                                           results_folder(terminal), finding->folder)
                            : "";
}

static const char *colour_of(const struct ranked_cause *cause)
{
    if (!standing_fails(cause->standing))
        return BOLD;
    return cause->group->worst->kind == DISAGREEMENT ? BOLD YELLOW : BOLD RED;
}

/* "known ", or nothing for what fails the run. The title of a fix says itself what it is. */
static const char *standing_prefix(struct arena *arena, enum standing standing)
{
    return standing_fails(standing) || standing == STANDING_FIX
               ? ""
               : arena_printf(arena, "%s ", standing_name(standing));
}

static void append_finding_line(const struct terminal *terminal, const struct ranked_cause *cause,
                                const struct ranked *entry)
{
    struct arena *arena = terminal->overview->arena;
    const struct finding *finding = entry->finding;

    terminal_field(terminal->text, "  ", "finding",
                   arena_printf(arena, "%s%s: %s  [%s]", standing_prefix(arena, entry->standing),
                                finding->kind_name, title_beneath(cause->group, finding),
                                finding->id));
}

static void append_affected(const struct terminal *terminal, GString *text, const char *indent,
                            struct findings findings)
{
    bool is_cut = !terminal->is_whole && *results_folder(terminal);

    terminal_affected(text, indent, findings, is_cut ? MOST_AFFECTED : UINT_MAX);
}

static void append_evidence(const struct terminal *terminal, const struct finding *finding)
{
    GString *text = terminal->text;

    terminal_block(text, "    ", finding->declaration, MOST_DECLARED);
    append_affected(terminal, text, "  ", findings_of_one(&finding));
    terminal_list(text, "  ", "toolchains", finding->toolchains);
    terminal_list(text, "  ", "  new in", finding->new_toolchains);
    terminal_list(text, "  ", "  old in", finding->old_toolchains);
    terminal_field(text, "  ", "baseline", finding->baseline);
    if (*finding->rule)
        g_string_append_printf(text, "  %-12s%s: %s\n", "rule", finding->rule, finding->rule_text);
    finding_append_evidence(text, finding, "  ");
    for (unsigned i = 0; i < finding->variants.count; i++) {
        const struct finding *variant = finding->variants.items[i];

        terminal_list(text, "  ", "also", variant->toolchains);
        terminal_block(text, "    ", variant->declaration, MOST_DECLARED);
    }
    terminal_list(text, "  ", finding_has_document(finding) ? "conforming" : "unaffected",
                  finding->conforming);
    if (finding->unanimous)
        terminal_field(text, "  ", "unanimous",
                       "these compilers agree with each other: read the rule before you report it");
    if (finding->script == SCRIPT_SHOWS_NOTHING)
        terminal_field(text, "  ", "warning", "its run.sh does not show the fault");
    if (!finding->n_affects && !g_str_equal(text_in(terminal->overview->json, "command"), "fuzz"))
        terminal_list(text, "  ", "found in", finding->found_in);
    terminal_field(text, "  ", "note", finding->note);
    terminal_field(text, "  ", "link", finding->link);
    g_string_append_printf(text, "  %-12s%lld\n", "hits", (long long)finding->hits);
    terminal_field(text, "  ", "saved in", saved_in(terminal, finding));
}

static bool is_in_full(const struct ranked_cause *cause, const struct ranked *entry,
                       enum detail detail)
{
    if (detail == FIRST_IN_FULL)
        return entry->finding == cause->leading;
    return detail == ALL_IN_FULL || standing_fails(entry->standing);
}

static void append_in_full(const struct terminal *terminal, const struct ranked_cause *cause,
                           enum detail detail)
{
    struct arena *arena = terminal->overview->arena;
    const struct finding *worst = cause->group->worst;
    GString *text = terminal->text;

    terminal_paint(terminal, colour_of(cause));
    g_string_append_printf(text, "%s%s: ", standing_prefix(arena, cause->standing),
                           severity_phrase(worst));
    terminal_words(text, worst->title);
    terminal_paint(terminal, PLAIN);
    g_string_append_c(text, '\n');
    terminal_field(text, "  ", "catalog", catalog_match_text(arena, cause->group->catalog));
    if (cause->n_entries > 1)
        append_affected(terminal, text, "  ", cause->group->findings);
    for (unsigned i = 0; i < cause->n_entries; i++) {
        const struct ranked *entry = &cause->entries[i];

        if (i && is_in_full(cause, entry - 1, detail))
            g_string_append_c(text, '\n');
        append_finding_line(terminal, cause, entry);
        if (is_in_full(cause, entry, detail))
            append_evidence(terminal, entry->finding);
    }
    g_string_append_c(text, '\n');
}

/* An id begins with its target, so this names the targets too. The leading finding's is first. */
static const char *spell_ids(const struct terminal *terminal, const struct ranked_cause *cause,
                             unsigned most)
{
    struct arena *arena = terminal->overview->arena;
    const struct finding *leading = cause->leading;
    struct texts ids = {0};

    texts_add(arena, &ids, leading->id);
    for (unsigned i = 0; i < cause->n_entries && ids.count < most; i++)
        if (cause->entries[i].finding != leading)
            texts_add(arena, &ids,
                      arena_printf(arena, "%s%s",
                                   standing_prefix(arena, cause->entries[i].standing),
                                   cause->entries[i].finding->id));

    const char *list = texts_join(arena, ids, ", ");

    return ids.count == cause->n_entries
               ? list
               : arena_printf(arena, "%s and %u more", list, cause->n_entries - ids.count);
}

/* The lines beneath the title of a cause that is given in brief. */
static GString *brief_of(const struct terminal *terminal, const struct ranked_cause *cause)
{
    struct arena *arena = terminal->overview->arena;
    const struct finding *leading = cause->leading;
    GString *text = g_string_new(NULL);

    append_affected(terminal, text, "    ", cause->group->findings);
    terminal_list(text, "    ", "toolchains", cause->group->toolchains);
    terminal_list(text, "    ", "  new in", leading->new_toolchains);
    terminal_field(text, "    ", "baseline", leading->baseline);
    terminal_field(text, "    ", "findings",
                   spell_ids(terminal, cause, *results_folder(terminal) ? MOST_IDS : UINT_MAX));
    terminal_field(text, "    ", "catalog", catalog_match_text(arena, cause->group->catalog));
    terminal_field(text, "    ", "saved in", saved_in(terminal, leading));
    return text;
}

static void append_briefly(const struct terminal *terminal, const struct ranked_cause *cause)
{
    g_autoptr(GString) lines = brief_of(terminal, cause);

    terminal_paint(terminal, BOLD);
    terminal_words(g_string_append(terminal->text, "  "), cause->group->worst->title);
    terminal_paint(terminal, PLAIN);
    g_string_append_printf(terminal->text, "\n%s", lines->str);
}

static void append_one_line(const struct terminal *terminal, const struct ranked_cause *cause)
{
    struct arena *arena = terminal->overview->arena;
    const struct finding *worst = cause->group->worst;
    const char *ids = spell_ids(terminal, cause, 1);

    terminal_words(terminal->text,
                   standing_fails(cause->standing) || cause->standing == STANDING_FIX
                       ? arena_printf(arena, "  %s  [%s]%s", worst->title, ids,
                                      *cause->group->catalog.name ? "  in the catalog" : "")
                       : arena_printf(arena, "%s %s: %s  [%s]  %s", standing_name(cause->standing),
                                      worst->kind_name, worst->title, ids,
                                      text_count(arena, cause->group->hits, "hit")));
    g_string_append_c(terminal->text, '\n');
}

/* How much each of the overview's causes gets. Those that fail the run come first. */
struct plan {
    const struct terminal *terminal;
    const struct ranked_cause *causes;
    enum detail *details;
    unsigned count, n_failing;
    int room; /* the lines that are left */
};

/* Causes without evidence stand under a heading for each severity. */
static bool has_heading(const struct plan *plan, unsigned i)
{
    if (plan->causes[i].standing == STANDING_FIX)
        return !i || plan->causes[i - 1].standing != STANDING_FIX;
    return i < plan->n_failing && (!i || severity_heading(plan->causes[i].group->worst) !=
                                             severity_heading(plan->causes[i - 1].group->worst));
}

static void try_brief(struct plan *plan, unsigned i)
{
    g_autoptr(GString) lines = brief_of(plan->terminal, &plan->causes[i]);
    int cost = (int)terminal_count_lines(lines->str);

    if (plan->details[i] == ONE_LINE && (cost <= plan->room || names_functions(plan->terminal))) {
        plan->details[i] = BRIEF;
        plan->room -= cost;
    }
}

/* A cause may go unnamed only if a results folder has it. */
static void try_one_line(struct plan *plan, unsigned i)
{
    int cost = 1 + has_heading(plan, i);

    if (cost <= plan->room || !*results_folder(plan->terminal) || names_functions(plan->terminal))
        plan->details[i] = ONE_LINE;
    plan->room -= cost;
}

/*
 * Each cause that fails the run gets a line. What room is left goes to the worst few, then to those
 * that the catalog lacks, since they are the news, then to the rest, and last to the known ones.
 */
static void share_room(struct plan *plan)
{
    for (unsigned i = 0; i < plan->n_failing; i++)
        try_one_line(plan, i);
    for (unsigned i = 0; i < MIN(plan->n_failing, WORST_FEW); i++)
        try_brief(plan, i);
    for (unsigned i = 0; i < plan->n_failing; i++)
        if (!*plan->causes[i].group->catalog.name)
            try_brief(plan, i);
    for (unsigned i = 0; i < plan->n_failing; i++)
        try_brief(plan, i);
}

static struct plan plan_of(const struct terminal *terminal, unsigned room)
{
    const struct overview *overview = terminal->overview;
    /* Two lines follow the list: one on what it leaves out, and an empty one. */
    struct plan plan = {.terminal = terminal,
                        .causes = overview->causes,
                        .details = ARENA_NEW(overview->arena, enum detail, overview->n_causes),
                        .count = overview->n_causes,
                        .room = (int)room - 2};

    while (plan.n_failing < plan.count && standing_fails(plan.causes[plan.n_failing].standing))
        plan.n_failing++;
    if (terminal->is_whole) {
        for (unsigned i = 0; i < plan.count; i++)
            plan.details[i] = ALL_IN_FULL;
        return plan;
    }
    if (plan.n_failing > MOST_IN_FULL) {
        share_room(&plan);
    } else {
        for (unsigned i = 0; i < plan.n_failing; i++)
            plan.details[i] = overview->n_failing > MOST_IN_FULL ? FIRST_IN_FULL : FAILING_IN_FULL;
        plan.room -= (int)plan.n_failing * EVIDENCE_LINES;
    }
    for (unsigned i = plan.n_failing; i < plan.count; i++)
        try_one_line(&plan, i);
    return plan;
}

static void append_cause(const struct plan *plan, unsigned i)
{
    const struct terminal *terminal = plan->terminal;
    const struct ranked_cause *cause = &plan->causes[i];

    if (plan->details[i] > BRIEF) {
        append_in_full(terminal, cause, plan->details[i]);
        return;
    }
    if (has_heading(plan, i)) {
        terminal_paint(terminal, colour_of(cause));
        g_string_append(terminal->text, cause->standing == STANDING_FIX
                                            ? "Fixes"
                                            : severity_heading(cause->group->worst));
        terminal_paint(terminal, PLAIN);
        g_string_append_c(terminal->text, '\n');
    }
    (plan->details[i] == BRIEF ? append_briefly : append_one_line)(terminal, cause);
}

bool terminal_causes(const struct terminal *terminal, unsigned room)
{
    struct plan plan = plan_of(terminal, room);
    unsigned shown = 0;

    /* Only the last ones can be hidden. */
    while (shown < plan.count && plan.details[shown] != HIDDEN)
        append_cause(&plan, shown++);
    if (shown < plan.count)
        g_string_append_printf(terminal->text, "Not listed here: %s%s\n",
                               text_count(terminal->overview->arena, plan.count - shown, "cause"),
                               shown < plan.n_failing ? "" : ", none of them new");
    if (plan.count && plan.details[plan.count - 1] <= BRIEF)
        g_string_append_c(terminal->text, '\n');
    return shown < plan.count || (plan.n_failing && plan.details[0] < FAILING_IN_FULL);
}
