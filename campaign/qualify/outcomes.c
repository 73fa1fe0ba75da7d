/* Which findings are the subject's deviations, and what came of each case. */
#include "campaign/qualify/parts.h"
#include "findings/store/case.h"
#include "model/spell.h"

#include <string.h>

/* A cause may have been met in a reference first. The subject's own case is then a variant. */
static struct finding *subjects_case(struct finding *finding, const char *label)
{
    for (unsigned i = 0; i < finding->n_evidence; i++)
        if (texts_have(finding->evidence[i].toolchains, label))
            return finding;
    for (unsigned i = 0; i < finding->variants.count; i++) {
        struct finding *variant = finding->variants.items[i];

        if (texts_have(variant->toolchains, label)) {
            variant->hits = finding->hits;
            variant->found_in = finding->found_in;
            return variant;
        }
    }
    return finding;
}

/* Reduction leaves nothing in a case that the fault can do without, so all of this matters. */
static const char *circumstances(struct arena *arena, const struct finding *finding)
{
    json_auto_t *json = json_loads(finding->signature, 0, NULL);
    const struct signature *signature = signature_from_json(arena, json, NULL);
    g_autofree char *manner = traits_describe(
        signature ? signature_traits(signature) & (FUNCTION_TRAITS | MECHANISM_TRAITS) : 0);
    bool has_others = signature && signature->n_params + (signature->result->kind != TYPE_VOID) > 1;

    return arena_printf(arena, "%s%s%s%s", *manner ? " The fault also needs: " : "", manner,
                        *manner ? "." : "",
                        has_others ? " It shows only beside values like the others there." : "");
}

static const char *construct_to_avoid(struct arena *arena, const struct finding *finding,
                                      bool is_deviation)
{
    static const enum fault_kind of_any_call[] = {
        FAULT_STACK_ALIGN, FAULT_SAVED,        FAULT_LIVE, FAULT_STATE,
        FAULT_BELOW_STACK, FAULT_CALLER_SAVED, FAULT_OWNED};
    const char *lead = is_deviation ? "Do not" : "Between these compilers, do not";
    bool is_of_any_call = !*finding->construct;

    if (finding->fault == FAULT_RELIANCE)
        return "Make sure that the other side of such a call, if it is assembly code or another "
               "compiler's, sets these bits as the mainstream compilers do.";
    for (unsigned i = 0; !finding->traits.count && i < G_N_ELEMENTS(of_any_call); i++)
        is_of_any_call |= finding->fault == of_any_call[i];
    if (is_of_any_call)
        return arena_printf(arena,
                            "No type is to blame, so any such call may be affected.%s Change the "
                            "compiler or its options.",
                            circumstances(arena, finding));
    if (finding->fault == FAULT_LAYOUT)
        return arena_printf(arena, "%s share %s%s%s%s.", lead, finding->construct,
                            is_deviation ? " with another compiler's code" : "",
                            *finding->culprit ? ", such as the one in " : "", finding->culprit);
    return arena_printf(arena, "%s pass or return %s by value, such as %s of this declaration.%s",
                        lead, finding->construct, finding->culprit, circumstances(arena, finding));
}

/* An entry without a reason is only a list of what was found, and nobody has answered for it. */
static void mark_accepted(const struct qualification *qualification, struct finding *finding,
                          const char *subject)
{
    const struct known *accepted = qualification->order->accepted;

    known_mark(accepted, qualification->report->arena, finding);
    finding->known = !texts_have(finding_unknown_toolchains(finding), subject) &&
                     finding->note[strspn(finding->note, " \t\r\n")];
}

/* The qualification's list in which the finding belongs, or NULL if it is a deviation. */
static const char *list_for(const struct finding *finding, const char *subject)
{
    if (!texts_have(finding->toolchains, subject))
        return "reference_findings";
    if (finding->kind == DISAGREEMENT)
        return "disagreements";
    return finding->fault == FAULT_RELIANCE ? "reliance" : NULL;
}

void sort_findings(struct qualification *qualification)
{
    struct report *report = qualification->report;
    const char *subject =
        text_valid(report->arena, qualification->order->bench->toolchains[SUBJECT].label);
    struct findings all = report->findings;

    report->findings = (struct findings){0};
    for (unsigned i = 0; i < all.count; i++) {
        const char *list = list_for(all.items[i], subject);
        struct finding *finding = subjects_case(all.items[i], subject);

        finding->avoid = construct_to_avoid(report->arena, finding, !list);
        if (list) {
            json_array_append_new(json_object_get(qualification->evidence, list),
                                  finding_to_json(finding));
            continue;
        }
        mark_accepted(qualification, finding, subject);
        findings_add(report->arena, &report->findings, finding);
    }
}

static json_t *deviations_in(const struct qualification *qualification, const char *id)
{
    struct findings findings = qualification->report->findings;
    json_t *ids = json_array();

    for (unsigned i = 0; i < findings.count; i++)
        if (texts_have(findings.items[i]->found_in, id))
            json_array_append_new(ids, json_string(findings.items[i]->id));
    return ids;
}

static bool is_skipped(const struct exercise *exercise)
{
    return !exercise->has_failed && (!exercise->is_judged || exercise->skip.reason);
}

enum status exercise_result(const struct exercise *exercise)
{
    if (exercise->has_failed)
        return STATUS_FAILED;
    return is_skipped(exercise) ? STATUS_SKIPPED : STATUS_PASSED;
}

static json_t *case_to_evidence(const struct qualification *qualification,
                                const struct exercise *exercise)
{
    const char *result = status_name(exercise_result(exercise));
    const char *reason = exercise->skip.reason ? skip_text(exercise->skip) : "was not run";

    return json_pack("{ss ss ss* ss* ss ss ss* so* so*}", "id", exercise->id, "part",
                     part_name(exercise->part), "boundary", exercise->what.boundary, "origin",
                     exercise->saved ? exercise->saved->id : NULL, "declaration",
                     signature_spell(qualification->arena, exercise->what.signature, "f"), "result",
                     result, "reason", is_skipped(exercise) ? reason : NULL, "deviations",
                     exercise->has_failed ? deviations_in(qualification, exercise->id) : NULL,
                     "placement", placement_to_json(exercise));
}

/* The document speaks of the case, and the compiler claims its types, yet it was not judged. */
static bool is_hole(const struct qualification *qualification, const struct exercise *exercise)
{
    const struct bench *bench = qualification->order->bench;

    if (exercise->part != PART_SUITE || !is_skipped(exercise) ||
        exercise->skip.reason == SKIP_LACKS)
        return false;

    const struct call *call =
        classify(qualification->arena, bench->target, bench->toolchains[SUBJECT].options,
                 exercise->what.signature, NULL);

    return !call_silence(call);
}

void add_cases(struct qualification *qualification)
{
    json_t *evidence = qualification->evidence, *parts = json_object_get(evidence, "parts"), *count;
    json_auto_t *holes = json_object();
    unsigned unexplained = 0, languages = 0;
    const char *reason;

    for (unsigned part = 0; part < PART_COUNT; part++)
        json_array_append_new(parts, json_pack("{ss ss? si si si si}", "name", part_name(part),
                                               "sha256", qualification->digests[part], "cases", 0,
                                               "passed", 0, "failed", 0, "skipped", 0));
    for (unsigned i = 0; i < qualification->n_exercises; i++) {
        const struct exercise *exercise = &qualification->exercises[i];
        json_t *entry = case_to_evidence(qualification, exercise);

        reason = text_in(entry, "reason");
        count_in(json_array_get(parts, exercise->part), "cases", 1);
        count_in(json_array_get(parts, exercise->part), text_in(entry, "result"), 1);
        if (*reason)
            count_in(json_object_get(evidence, "skipped"), reason, 1);
        if (is_hole(qualification, exercise))
            count_in(holes, reason, 1);

        bool is_unexplained =
            exercise->has_failed && !json_array_size(json_object_get(entry, "deviations"));

        unexplained += is_unexplained;
        if (is_unexplained || is_hole(qualification, exercise))
            languages |= LANGUAGE_BIT(language_needed(exercise->what.signature));
        json_array_append_new(json_object_get(evidence, "cases"), entry);
    }
    json_object_foreach (holes, reason, count)
        add_gap(qualification, languages, "%lld of the suite's cases could not be judged: %s",
                json_integer_value(count), reason);
    if (unexplained)
        add_gap(qualification, languages,
                "%u of the failed cases could not be traced to a deviation", unexplained);
}
