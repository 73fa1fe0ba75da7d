#include "findings/report/gaps.h"

#include "findings/report/replay_table.h"

void gap_add(json_t *gaps, enum gap_kind kind, const char *format, ...)
{
    static const char *const names[] = {"stopped", "input",     "not run",
                                        "skipped", "unsettled", "lacked"};
    va_list arguments;

    va_start(arguments, format);

    g_autofree char *reason = g_strdup_vprintf(format, arguments);

    va_end(arguments);
    json_array_append_new(gaps,
                          json_pack("{ss so}", "kind", names[kind], "reason", json_text(reason)));
}

static void add_unsettled(json_t *gaps, json_t *target)
{
    const char *name = text_in(target, "name");

    if (number_in(target, "untriaged"))
        gap_add(gaps, GAP_UNSETTLED,
                "the time ran out before %lld failing signatures on %s were reduced; "
                "go on with --resume, or allow more --time",
                number_in(target, "untriaged"), name);
    if (number_in(target, "unconfirmed"))
        gap_add(gaps, GAP_UNSETTLED,
                "%lld failures on %s did not happen again when run alone; is the "
                "machine overloaded, or a compiler not deterministic?",
                number_in(target, "unconfirmed"), name);
}

static void add_untested(json_t *gaps, json_t *target)
{
    FOR_EACH_MEMBER (label, toolchain, json_object_get(target, "toolchains"))
        FOR_EACH_MEMBER (reason, count, json_object_get(toolchain, "untested"))
            gap_add(gaps, GAP_SKIPPED, "'%s' was not judged on %lld of its signatures on %s: %s",
                    label, json_integer_value(count), text_in(target, "name"), reason);
}

static void add_run_gaps(json_t *gaps, json_t *report)
{
    FOR_EACH_ITEM (target, json_object_get(report, "targets")) {
        const char *name = text_in(target, "name");

        if (!number_in(target, "signatures"))
            gap_add(gaps, GAP_LACKED, "nothing was judged on %s", name);
        add_unsettled(gaps, target);
        FOR_EACH_MEMBER (label, toolchain, json_object_get(target, "toolchains"))
            if (number_in(target, "signatures") && !number_in(toolchain, "judged"))
                gap_add(gaps, GAP_LACKED, "nothing was judged for '%s' on %s", label, name);
        add_untested(gaps, target);
    }
    if (!json_array_size(gaps) && !number_in(report, "signatures"))
        gap_add(gaps, GAP_NOT_RUN, "nothing was judged");
}

/*
 * A case asks for the toolchains that it affects, or else for those of --cc. One from --cc may lack
 * the case's types or its target, but a recorded one was seen to have them.
 */
static json_t *cell_not_run(json_t *row)
{
    FOR_EACH_MEMBER (label, cell, json_object_get(row, "toolchains")) {
        bool is_asked =
            json_is_true(json_object_get(row, "as_recorded")) &&
            json_is_true(json_object_get(json_object_get(cell, "recorded"), "affected"));

        if (cell_outcome(cell) == OUTCOME_NOT_RUN || (is_asked && !cell_is_judged(cell)))
            return cell;
    }
    return NULL;
}

static void add_case_gaps(json_t *gaps, json_t *rows)
{
    json_auto_t *idle = json_object(), *judged = json_object();
    json_t *first = NULL;
    unsigned n_not_run = 0;

    FOR_EACH_ITEM (row, rows) {
        if (cell_not_run(row) && !n_not_run++)
            first = row;
        FOR_EACH_MEMBER (label, cell, json_object_get(row, "toolchains"))
            if (cell_is_judged(cell))
                json_object_set(judged, label, cell);
            else if (!json_is_true(json_object_get(row, "as_recorded")) &&
                     !json_object_get(idle, label))
                json_object_set(idle, label, cell);
    }
    if (first)
        gap_add(gaps, GAP_NOT_RUN, "%u of %zu cases were not fully replayed, such as %s: %s",
                n_not_run, json_array_size(rows), text_in(first, "id"),
                text_in(cell_not_run(first), "reason"));
    FOR_EACH_MEMBER (label, cell, idle)
        if (!json_object_get(judged, label))
            gap_add(gaps, GAP_LACKED, "nothing was judged for '%s': %s", label,
                    text_in(cell, "reason"));
    if (!json_array_size(gaps) && !json_object_size(judged))
        gap_add(gaps, GAP_LACKED,
                "nothing was judged: no case has a usable compiler for its target");
}

static void add_replay_gaps(json_t *gaps, json_t *report)
{
    size_t n_bad = json_array_size(json_object_get(report, "bad_cases"));
    json_t *rows = json_object_get(report, "cases");

    if (n_bad)
        gap_add(gaps, GAP_INPUT, "%zu case%s could not be read", n_bad, n_bad == 1 ? "" : "s");
    if (!json_array_size(rows))
        gap_add(gaps, GAP_LACKED,
                "nothing was judged: the paths hold no case, or none for --target");
    FOR_EACH_ITEM (path, json_object_get(report, "empty_paths"))
        gap_add(gaps, GAP_INPUT, "%s holds no case",
                json_is_string(path) ? json_string_value(path) : "");
    add_case_gaps(gaps, rows);
    FOR_EACH_ITEM (target, json_object_get(report, "targets"))
        add_untested(gaps, target);
}

void report_add_gaps(const struct report *report, json_t *gaps)
{
    (json_object_get(report->json, "cases") ? add_replay_gaps : add_run_gaps)(gaps, report->json);
}

const char *report_gap(const struct report *report)
{
    json_auto_t *gaps = json_array();

    report_add_gaps(report, gaps);
    return json_array_size(gaps)
               ? arena_strdup(report->arena, text_in(json_array_get(gaps, 0), "reason"))
               : NULL;
}
