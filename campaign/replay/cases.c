#include "campaign/replay/cases.h"

#include "model/json.h"

static json_t *findings_to_json(const struct rerun *rerun, party_set party)
{
    json_t *ids = json_array();

    for (unsigned i = 0; i < rerun->n_findings; i++)
        if (rerun->findings[i].affected & party)
            json_array_append_new(ids, json_string(rerun_finding_id(rerun, i)));
    return ids;
}

json_t *replay_case_to_json(const struct lineup *lineup, const struct rerun *rerun)
{
    const struct saved_case *saved = rerun->saved;
    json_t *cells = json_object();
    bool judged = false;

    for (const struct column *at = lineup->columns; at < lineup->columns + lineup->n_columns;
         at++) {
        const struct recorded_toolchain *recorded = case_recorded(saved, at->label);
        const char *reason;

        if (!recorded && !lineup->is_named)
            continue;

        enum outcome outcome = rerun_outcome(lineup, rerun, at, &reason);
        bool is_asked = lineup->is_named || recorded->affected;
        json_auto_t *label = json_text(at->label);

        /* That a toolchain passes which never had the fault says nothing about the case. */
        judged |= outcome == OUTCOME_REPRODUCES || (is_asked && outcome < OUTCOME_UNSUPPORTED);
        json_object_set_new(
            cells, json_string_value(label),
            json_pack("{ss so so so}", "outcome", outcome_name(outcome), "reason",
                      json_text(reason), "findings", findings_to_json(rerun, at->party), "recorded",
                      recorded ? json_pack("{sb ss}", "affected", recorded->affected, "version",
                                           recorded->version)
                               : json_null()));
    }
    return json_pack("{ss ss ss so sb sb so}", "id", saved->id, "target", lineup->target->name,
                     "kind", verdict_kind_name(saved->verdict), "path", json_text(saved->path),
                     "judged", judged, "as_recorded", !lineup->is_named, "toolchains", cells);
}

static bool has_outcome(json_t *cell, enum outcome outcome)
{
    return g_str_equal(text_in(cell, "outcome"), outcome_name(outcome));
}

static bool is_judged(json_t *cell)
{
    return has_outcome(cell, OUTCOME_REPRODUCES) || has_outcome(cell, OUTCOME_PASSES) ||
           has_outcome(cell, OUTCOME_DIFFERS);
}

static json_t *cell_of(json_t *row, const char *wanted)
{
    const char *label;
    json_t *cell;

    json_object_foreach (json_object_get(row, "toolchains"), label, cell)
        if (labels_equal(label, wanted))
            return cell;
    return NULL;
}

/* Whether an object of the array has the row's id and target, and this toolchain. */
static bool lists(json_t *array, json_t *row, const char *toolchain)
{
    json_t *item, *label;
    size_t i, k;

    json_array_foreach (array, i, item) {
        if (!g_str_equal(text_in(item, "id"), text_in(row, "id")) ||
            !g_str_equal(text_in(item, "target"), text_in(row, "target")))
            continue;
        if (labels_equal(text_in(item, "toolchain"), toolchain))
            return true;
        json_array_foreach (json_object_get(item, "toolchains"), k, label)
            if (labels_equal(json_string_value(label), toolchain))
                return true;
    }
    return false;
}

static void add_fixed(json_t *fixed, json_t *report, json_t *row, json_t *listed)
{
    bool needs_all = g_str_equal(text_in(row, "kind"), verdict_kind_name(DISAGREEMENT));
    json_t *label;
    size_t i;

    json_array_foreach (listed, i, label)
        if (needs_all && !is_judged(cell_of(row, json_string_value(label))))
            return;
    json_array_foreach (listed, i, label) {
        const char *toolchain = json_string_value(label);
        json_t *cell = cell_of(row, toolchain);

        if (is_judged(cell) && !lists(json_object_get(report, "findings"), row, toolchain) &&
            !lists(fixed, row, toolchain))
            json_array_append_new(fixed, json_pack("{ss ss sO ss}", "id", text_in(row, "id"),
                                                   "target", text_in(row, "target"), "toolchain",
                                                   label, "outcome", text_in(cell, "outcome")));
    }
}

json_t *replay_fixed(json_t *report, const struct known *known)
{
    json_t *fixed = json_array(), *row;
    size_t i;

    json_array_foreach (json_object_get(report, "cases"), i, row) {
        json_auto_t *listed = known_toolchains(known, text_in(row, "target"), text_in(row, "id"));

        add_fixed(fixed, report, row, listed);
    }
    return fixed;
}

static bool is_judged_anywhere(json_t *rows, const char *label)
{
    json_t *row;
    size_t i;

    json_array_foreach (rows, i, row)
        if (is_judged(json_object_get(json_object_get(row, "toolchains"), label)))
            return true;
    return false;
}

/* A recorded compiler that is not installed is no gap: a corpus names more than anyone has. */
static char *row_gap(json_t *rows, json_t *row)
{
    bool as_recorded = json_is_true(json_object_get(row, "as_recorded"));
    const char *label;
    json_t *cell;

    json_object_foreach (json_object_get(row, "toolchains"), label, cell) {
        bool was_affected =
            json_is_true(json_object_get(json_object_get(cell, "recorded"), "affected"));

        if (has_outcome(cell, OUTCOME_NOT_RUN) ||
            (was_affected && has_outcome(cell, OUTCOME_REFUSED)))
            return g_strdup_printf("%s was not fully replayed: %s", text_in(row, "id"),
                                   text_in(cell, "reason"));
        if (!as_recorded && !is_judged_anywhere(rows, label))
            return g_strdup_printf("nothing was judged for '%s': %s", label,
                                   text_in(cell, "reason"));
    }
    return NULL;
}

char *replay_gap(json_t *report)
{
    size_t n_bad = json_array_size(json_object_get(report, "bad_cases")), i;
    json_t *rows = json_object_get(report, "cases"), *row;
    bool judged = false;
    char *gap = NULL;

    if (n_bad)
        return g_strdup_printf("%zu case%s could not be read", n_bad, n_bad == 1 ? "" : "s");
    if (!json_array_size(rows))
        return g_strdup("nothing was judged: the paths hold no case, or none for --target");
    json_array_foreach (rows, i, row) {
        gap = gap ? gap : row_gap(rows, row);
        judged |= json_is_true(json_object_get(row, "judged"));
    }
    return gap || judged ? gap
                         : g_strdup("nothing was judged: no case met a compiler that it affects; "
                                    "install those, or name others with --cc");
}
