/* Evidence that the tester works: each of the subject's sample calls, sound and then damaged. */
#include "campaign/qualify/parts.h"
#include "model/spell.h"
#include "oracle/damage.h"

struct outcome_of_damage {
    enum status result;
    const char *reason;
};

static struct outcome_of_damage judge_injection(const struct order *order, const struct test *sound,
                                                const struct test *damaged)
{
    const struct judgement *judgement = &damaged->judgement;

    if (damaged->undamaged_because)
        return (struct outcome_of_damage){STATUS_NOT_APPLICABLE, damaged->undamaged_because};
    if (!features_allow(order->features, sound->signature))
        return (struct outcome_of_damage){STATUS_NOT_APPLICABLE, "its feature was not chosen"};
    if (sound->parties[SUBJECT].skip.reason == SKIP_LACKS)
        return (struct outcome_of_damage){STATUS_NOT_APPLICABLE,
                                          skip_text(sound->parties[SUBJECT].skip)};
    if (sound->judgement.n_faults)
        return (struct outcome_of_damage){STATUS_NOT_RUN, "the compiler fails this call as it is"};
    if (!sound->judgement.judged || damaged->parties[SUBJECT].skip.reason)
        return (struct outcome_of_damage){STATUS_NOT_RUN, "the call could not be judged"};
    for (const struct fault *fault = judgement->faults;
         fault < judgement->faults + judgement->n_faults; fault++)
        if (fault->verdict == VIOLATION && fault->kind == damaged->damage->shows_as &&
            fault->expectation && fault->run->script->check == damaged->damage->check)
            return (struct outcome_of_damage){STATUS_CAUGHT, NULL};
    return (struct outcome_of_damage){
        STATUS_ESCAPED, judgement->n_faults ? "it was reported as another kind of fault"
                                            : "the damaged call passed"};
}

static void add_injection(struct qualification *qualification, const struct test *sound,
                          const struct test *damaged)
{
    const struct damage *damage = damaged->damage;
    struct outcome_of_damage outcome = judge_injection(qualification->order, sound, damaged);
    json_t *reported = json_array();

    for (unsigned i = 0; i < damaged->judgement.n_faults; i++) {
        const struct fault *fault = &damaged->judgement.faults[i];

        json_array_append_new(reported, json_pack("{ss ss?}", "fault", fault_kind_name(fault->kind),
                                                  "rule", fault->rule ? fault->rule->id : NULL));
    }
    json_array_append_new(json_object_get(qualification->evidence, "injections"),
                          json_pack("{ss ss ss ss ss so ss ss*}", "name", damage->fault, "side",
                                    check_name(damage->check), "how", damage->how, "declaration",
                                    signature_spell(qualification->arena, damaged->signature, "f"),
                                    "expected", fault_kind_name(damage->shows_as), "reported",
                                    reported, "result", status_name(outcome.result), "reason",
                                    outcome.reason));
    if (outcome.reason && outcome.result != STATUS_NOT_APPLICABLE)
        add_gap(qualification, ALL_LANGUAGES, "the injected fault '%s' in the %s %s%s: %s",
                damage->fault, check_name(damage->check),
                outcome.result == STATUS_ESCAPED ? "" : "was ", status_name(outcome.result),
                outcome.reason);
}

bool add_injections(struct qualification *qualification, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct batch batch = {.bench = qualification->order->bench, .arena = arena};

    /* Faults are injected through the probe, and such a target has none. */
    if (batch.bench->target->is_pairs_only)
        return true;
    for (const struct damage *damage = all_damages; damage->fault; damage++) {
        struct test test = {.signature = damage->signature(arena),
                            .style = damage->style,
                            .wanted = PARTY(SUBJECT)};

        *ARENA_PUSH(arena, batch.tests, batch.n_tests) = test;
        test.damage = damage;
        *ARENA_PUSH(arena, batch.tests, batch.n_tests) = test;
    }
    if (!batch_run(&batch, error))
        return false;
    for (unsigned i = 0; i < batch.n_tests; i += 2)
        add_injection(qualification, &batch.tests[i], &batch.tests[i + 1]);
    return true;
}
