#include "findings/triage/symptom.h"

#include "findings/triage/observation.h"
#include "model/validate.h"

struct symptom symptom_of(const struct fault *fault)
{
    const struct fact *fact = fault->expectation ? fault->expectation->fact : NULL;

    return (struct symptom){.verdict = fault->verdict,
                            .kind = fault->kind,
                            .parties = fault->parties,
                            .value = fault->value,
                            .rule = fault->rule,
                            .needs_neighbours = fault->needs_neighbours,
                            .detail = fault_detail(fault),
                            .laid_out = fact && fact->owner ? fact->owner->traits : 0};
}

struct symptoms symptoms_of(struct arena *arena, const struct judgement *judgement)
{
    struct symptoms symptoms = {ARENA_NEW(arena, struct symptom, judgement->n_faults),
                                judgement->n_faults};

    for (unsigned i = 0; i < symptoms.count; i++)
        symptoms.items[i] = symptom_of(&judgement->faults[i]);
    return symptoms;
}

const struct call *symptom_call(struct arena *arena, const struct bench *bench,
                                const struct signature *signature, const struct symptom *symptom)
{
    const struct toolchain *first = &bench->toolchains[g_bit_nth_lsf(symptom->parties, -1)];

    return classify(arena, bench->target, first->options, signature, NULL);
}

trait_set value_traits(const struct signature *signature, unsigned value)
{
    struct signature bare = *signature;

    bare.n_params = bare.n_named = 0;
    bare.result = signature_value(signature, value);
    bare.result_marks = signature_marks(signature, value);
    return signature_traits(&bare);
}

unsigned symptom_suspects(const struct signature *signature, const struct symptom *symptom,
                          unsigned *values)
{
    unsigned first = symptom->value >= 0 ? (unsigned)symptom->value : signature->n_params;
    unsigned count = 0;

    for (unsigned i = first + 1; i--;)
        if (signature_value(signature, i)->kind != TYPE_VOID)
            values[count++] = i;
    if (first < signature->n_params || !count)
        values[count++] = signature->n_params;
    return symptom->kind == FAULT_LAYOUT ? 1 : count;
}

unsigned symptom_culprit(const struct signature *signature, const struct symptom *symptom)
{
    unsigned values[LIMIT_PARAMETERS + 1];
    unsigned count = symptom_suspects(signature, symptom, values);

    for (unsigned i = 0; i < count; i++)
        if (type_traits(signature_value(signature, values[i])) & ~features_plain())
            return values[i];
    return values[0];
}

const struct rule *symptom_rule(const struct call *call, const struct symptom *symptom,
                                unsigned value)
{
    return symptom->kind == FAULT_VALUE ? call->args[value].rule : symptom->rule;
}

/* Zero-width bit-fields and zero-length arrays are two more ways to write an empty struct. */
static trait_set layout_traits(const struct layout *layout)
{
    if (layout->type->kind == TYPE_STRUCT && !layout->size)
        return HAS(EMPTY);

    trait_set traits =
        type_own_traits(layout->type) | (layout->element ? layout_traits(layout->element) : 0);

    for (unsigned i = 0; i < layout->type->n_members; i++)
        traits |= layout_traits(layout->fields[i].layout);
    return traits;
}

/* Without those that are only another way to write the same thing. */
static trait_set telling_traits(const struct call *call)
{
    trait_set traits = signature_traits(call->signature) & (FUNCTION_TRAITS | MECHANISM_TRAITS);

    for (unsigned i = 0; i <= call->n_params; i++)
        traits |= layout_traits(
            layout_of(call->arena, call->target->model, signature_value(call->signature, i), NULL));
    return traits & ~HAS(ARRAY);
}

const char *finding_id(struct arena *arena, const struct call *call, const struct symptom *symptom)
{
    const struct signature *signature = call->signature;
    const struct rule *key = symptom_rule(call, symptom, symptom_culprit(signature, symptom));
    const struct rule *former = call_former_silence(call);
    const struct rule *silence = symptom->kind == FAULT_VALUE ? former : NULL;
    /* Where the document is silent, compilers differ on what a type is, wherever it is passed. */
    trait_set incidental = !silence                ? 0
                           : silence->is_one_cause ? features_plain()
                                                   : HAS(STRUCT) | HAS(FLOATING);

    /* While the document was silent, a lost register showed only as a pair's lost live value. */
    bool was_live = (symptom->kind == FAULT_LIVE || symptom->kind == FAULT_SAVED) && former &&
                    !call_silence(call);

    key = silence || was_live ? former : key;
    if (symptom->needs_neighbours)
        incidental = ~(FUNCTION_TRAITS | MECHANISM_TRAITS);

    g_autofree char *traits = traits_describe(telling_traits(call) & ~incidental);
    g_autofree char *text = g_strdup_printf("%s|%s|%s|%s|%s", verdict_kind_name(symptom->verdict),
                                            fault_kind_name(was_live ? FAULT_LIVE : symptom->kind),
                                            convention_name(signature->convention),
                                            symptom->needs_neighbours ? "neighbours"
                                            : key                     ? key->id
                                                                      : "",
                                            traits);
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, text, -1);

    return arena_printf(arena, "%s-%.8s", call->target->name, digest);
}

const char *failure_id(struct arena *arena, const struct bench *bench,
                       const struct failure *failure)
{
    return finding_id(arena, symptom_call(arena, bench, failure->signature, &failure->symptom),
                      &failure->symptom);
}

bool parties_explained(enum verdict_kind verdict, const party_set *against,
                       const struct symptom *symptom)
{
    unsigned first = (unsigned)g_bit_nth_lsf(symptom->parties, -1);
    unsigned last = (unsigned)g_bit_nth_msf(symptom->parties, -1);

    /* Where the rest of a signature is unspecified, a violation can only show as a disagreement. */
    if (verdict == VIOLATION && symptom->verdict == DISAGREEMENT)
        return against[first] || against[last];
    return verdict == symptom->verdict && against[first] & PARTY(last);
}
