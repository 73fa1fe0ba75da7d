#include "findings/triage/examination.h"

#include "findings/triage/cause.h"
#include "findings/triage/construct.h"
#include "findings/triage/evidence.h"
#include "findings/triage/names.h"
#include "findings/triage/observation.h"
#include "findings/triage/severity.h"
#include "findings/triage/title.h"
#include "harness/trace.h"
#include "model/ipo.h"
#include "oracle/c_rules.h"

#include <string.h>

const char *fault_id(const struct batch *batch, const struct test *test, const struct fault *fault)
{
    struct symptom symptom = symptom_of(fault);

    return finding_id(batch->arena,
                      symptom_call(batch->arena, batch->bench, test->signature, &symptom),
                      &symptom);
}

static void add_instance(struct examination *examination, const struct test *test,
                         const struct fault *fault)
{
    if (!examination->fault) {
        examination->test = test;
        examination->fault = fault;
    }
    examination->affected |= fault->parties;
    for (unsigned i = 0; i < MAX_TOOLCHAINS; i++)
        if (fault->parties & PARTY(i))
            examination->against[i] |=
                fault->verdict == DISAGREEMENT ? fault->parties & ~PARTY(i) : PARTY(i);
}

bool examination_gather(struct examination *examination, const struct batch *batch, const char *id,
                        party_set eligible)
{
    *examination =
        (struct examination){.id = id, .batch = batch, .conforming = bench_everyone(batch->bench)};
    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++) {
        examination->conforming &= test->judgement.judged & ~test->judgement.excused;
        for (unsigned i = 0; i < test->judgement.n_faults; i++) {
            const struct fault *fault = &test->judgement.faults[i];

            examination->conforming &= ~fault->parties;
            if (!(fault->parties & ~eligible) && g_str_equal(fault_id(batch, test, fault), id))
                add_instance(examination, test, fault);
        }
    }
    return examination->fault != NULL;
}

struct texts party_labels(struct arena *arena, const struct bench *bench, party_set parties)
{
    struct texts labels = {0};

    for (unsigned i = 0; i < bench->n_toolchains; i++)
        if (parties & PARTY(i))
            texts_add(arena, &labels, bench->toolchains[i].label);
    return labels;
}

/* The first instance in which a party is blamed, on one side of the call. */
static bool find_instance(const struct examination *examination, unsigned party, enum check check,
                          struct fault *found)
{
    const struct batch *batch = examination->batch;

    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (unsigned i = 0; i < test->judgement.n_faults; i++) {
            *found = test->judgement.faults[i];
            if (found->parties != PARTY(party) ||
                !g_str_equal(fault_id(batch, test, found), examination->id))
                continue;

            const struct test *showing = test_showing(test, found);

            if (check == (found->run ? found->run->script->check : CHECK_COMPILE) ||
                fault_on_side(found, showing->runs, showing->n_runs, check))
                return true;
        }
    return false;
}

/* The entry that says the same already, or else a new one. */
static struct evidence *entry_for(struct arena *arena, struct finding *finding,
                                  struct evidence evidence)
{
    for (unsigned i = 0; i < finding->n_evidence; i++)
        if (evidence_equal(&finding->evidence[i], &evidence))
            return &finding->evidence[i];
    *ARENA_PUSH(arena, finding->evidence, finding->n_evidence) = evidence;
    return &finding->evidence[finding->n_evidence - 1];
}

/* If a dry run has shown the fault to be no matter of the ABI, then no place is to be named. */
static struct evidence evidence_for(const struct batch *batch, const struct fault *fault,
                                    const struct trace *traces, struct miscompilation miscompiled)
{
    struct evidence evidence = evidence_of(batch->arena, batch->bench, fault, traces);

    if (!(miscompiled.parties & fault->parties))
        return evidence;
    evidence.rule = miscompiled.rule->id;
    if (miscompiled.rule == &c_rules[C_INITIALISER]) {
        evidence.note = "an assignment to the member sets other bits than its initialiser does";
        return evidence;
    }
    evidence.expected = evidence.observed = evidence.traced_in = "";
    evidence.caller_uses = evidence.callee_uses = "";
    evidence.note = "the cast also goes wrong where nothing depends on how the value is passed";
    return evidence;
}

static void add_evidence(struct finding *finding, const struct examination *examination,
                         const struct trace *traces, struct miscompilation miscompiled)
{
    const struct bench *bench = examination->batch->bench;
    struct arena *arena = examination->batch->arena;
    struct fault fault = *examination->fault;

    if (fault.verdict == DISAGREEMENT)
        entry_for(arena, finding, evidence_for(examination->batch, &fault, traces, miscompiled))
            ->toolchains = party_labels(arena, bench, fault.parties);
    for (unsigned check = 0; check <= CHECK_COMPILE; check++)
        for (unsigned party = 0; party < bench->n_toolchains; party++)
            if (examination->affected & PARTY(party) &&
                find_instance(examination, party, check, &fault))
                texts_add(arena,
                          &entry_for(arena, finding,
                                     evidence_for(examination->batch, &fault, traces, miscompiled))
                               ->toolchains,
                          bench->toolchains[party].label);
}

/* By the trace, or without one by the document. */
static struct call_map map_of(const struct call *call, const struct trace *trace)
{
    struct call_map map = {.values = ARENA_NEW(call->arena, struct texts, call->n_params + 1)};

    for (unsigned i = 0; i <= call->n_params; i++, map.n_values++)
        for (const char **name = trace ? trace_locations(trace, i, NULL)
                                       : arg_locations(&call->args[i]);
             *name; name++)
            texts_add(call->arena, &map.values[i], *name);
    return map;
}

static void add_placement(struct finding *finding, const struct call *call,
                          const struct trace *trace, const char *label)
{
    struct call_map map = map_of(call, trace);
    unsigned i = 0;

    while (i < finding->n_placements && !call_maps_equal(&finding->placements[i], &map))
        i++;
    if (i == finding->n_placements)
        *ARENA_PUSH(call->arena, finding->placements, finding->n_placements) = map;
    texts_add(call->arena, &finding->placements[i].toolchains, label);
}

static bool layouts_agree(const struct test *test)
{
    const struct run *first = NULL;

    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++) {
        if (run->script->check != CHECK_LAYOUT || !run->record.bytes)
            continue;
        first = first ? first : run;
        if (memcmp(first->record.bytes, run->record.bytes, run->script->report_size) != 0)
            return false;
    }
    return true;
}

/* Several compilers, all blamed, all able to call each other: suspect abide's reading first. */
static bool is_unanimous(const struct examination *examination)
{
    const struct bench *bench = examination->batch->bench;
    const struct test *test = examination->test;
    const char *program = bench->toolchains[g_bit_nth_lsf(examination->affected, -1)].program;
    bool several = false;

    if (examination->fault->verdict != VIOLATION || test->judgement.judged & ~examination->affected)
        return false;
    for (unsigned i = 0; i < bench->n_toolchains; i++) {
        if (test->judgement.failed[i])
            return false;
        several |=
            examination->affected & PARTY(i) && !g_str_equal(bench->toolchains[i].program, program);
    }
    return several && layouts_agree(test);
}

static const char *headline(const struct fault *fault)
{
    if (fault->needs_neighbours)
        return "the code is wrong only if another function is in the same file";
    if (fault->verdict == DISAGREEMENT)
        return fault->kind == FAULT_LAYOUT ? "compilers lay out a type differently"
                                           : "compilers cannot call each other";
    if (fault->kind != FAULT_TRAP && fault->run && fault->run->script->check == CHECK_PAIR)
        return "the compiler cannot call its own code";
    return fault_kind_headline(fault->kind);
}

static void set_rule(struct finding *finding, const struct rule *rule)
{
    finding->rule = rule->id;
    finding->rule_text = rule->text;
    finding->section = rule->section;
    finding->unspecified = rule->unspecified;
    finding->document = *rule->document;
}

/* The id stays that of the check which failed. */
static void name_miscompilation(struct finding *finding, const struct rule *rule)
{
    bool is_initialiser = rule == &c_rules[C_INITIALISER];

    finding->fault_name = is_initialiser ? "initialiser" : "conversion";
    finding->headline = is_initialiser ? "the initialiser of a bit-field is miscompiled"
                                       : "a cast between integer types is miscompiled";
    set_rule(finding, rule);
}

static bool is_miscompilation(const struct examination *examination, party_set miscompiling)
{
    return examination->fault->verdict == DISAGREEMENT
               ? (examination->fault->parties & miscompiling) != 0
               : !(examination->affected & ~miscompiling);
}

static void add_rule(struct finding *finding, const struct call *call, const struct fault *fault)
{
    struct symptom symptom = symptom_of(fault);
    unsigned culprit = symptom_culprit(call->signature, &symptom);
    bool by_pair = fault->run && fault->run->script->check == CHECK_PAIR;
    const struct rule *rule = by_pair ? NULL : symptom_rule(call, &symptom, culprit);

    /* A value that an earlier one has displaced says less than the rule for that earlier one. */
    if (!rule ||
        (rule == fault->rule && (fault->kind != FAULT_VALUE || fault->value == (int)culprit)))
        rule = broken_rule(fault);
    if (rule)
        set_rule(finding, rule);
    for (unsigned i = 0; fault->kind == FAULT_VALUE && i < call->args[culprit].trail.count; i++)
        texts_add(call->arena, &finding->trail, call->args[culprit].trail.rules[i]->id);
}

static void add_neighbours(struct arena *arena, struct finding *finding,
                           struct neighbours neighbours)
{
    for (unsigned i = 0; i < neighbours.count; i++)
        texts_add(arena, &finding->neighbours,
                  signature_spell_apart(arena, neighbours.items[i].signature,
                                        arena_printf(arena, "g%u", i),
                                        arena_printf(arena, "_%u", i)));
    finding->declaration =
        arena_printf(arena, "%s\n/* It passes alone, and fails beside: */\n%s",
                     finding->declaration, texts_join(arena, finding->neighbours, "\n"));
}

static void add_observations(struct arena *arena, struct finding *finding,
                             const struct examination *examination)
{
    const struct bench *bench = examination->batch->bench;

    for (unsigned party = 0; party < bench->n_toolchains; party++)
        if (examination->affected & PARTY(party))
            *ARENA_PUSH(arena, finding->observed, finding->n_observed) = (struct observed){
                bench->toolchains[party].label, observed_faults(arena, examination, party)};
}

static void add_culprit(struct arena *arena, struct finding *finding,
                        const struct deviation *deviation)
{
    const struct call *call = deviation->call;
    const struct fact *fact = deviation->kind == DEVIATION_LAYOUT ? deviation->fact : NULL;
    unsigned value = fact ? fact->value : deviation->culprit;

    if (fact && !fact->owner) {
        finding->construct = standard_type_name(fact->standard);
        return;
    }

    const struct type *type = fact ? fact->owner->type : signature_value(call->signature, value);

    if (type->kind == TYPE_VOID)
        return;
    finding->culprit =
        value == call->n_params ? "the result" : value_name(arena, call->signature, (int)value);
    finding->construct =
        construct_phrase(arena, layout_of(arena, call->target->model, type, NULL), false, 0);
}

static void add_cause(struct arena *arena, struct finding *finding,
                      const struct examination *examination)
{
    struct deviation deviation = deviation_of(arena, examination);

    finding->how = deviation_name(arena, &deviation);
    finding->cause = cause_name(arena, examination, &deviation);
    finding->title = title_of(arena, examination, &deviation);
    add_culprit(arena, finding, &deviation);
    finding->severity = severity_of(examination);
    finding->compilers = compiler_names(arena, examination->batch->bench, examination->affected);
}

/* It is put together in the batch's arena, and copied out. */
struct finding *examination_describe(struct arena *home, const struct examination *examination)
{
    const struct trace *traces = examination->traces;
    struct miscompilation miscompiled = examination->miscompiled;
    struct bench *bench = examination->batch->bench;
    struct arena *arena = examination->batch->arena;
    const struct fault *fault = examination->fault;
    const struct signature *signature = examination->test->signature;
    struct symptom symptom = symptom_of(fault);
    const struct call *call = symptom_call(arena, bench, signature, &symptom);
    struct finding *finding = finding_new(arena);
    json_auto_t *traits = traits_to_json(signature_traits(signature));

    finding->id = examination->id;
    finding->target = bench->target->name;
    finding->caveat = text_valid(arena, bench->target->caveat);
    finding->kind_name = verdict_kind_name(fault->verdict);
    finding->fault_name = fault_kind_name(fault->kind);
    finding->headline = headline(fault);
    finding->toolchains = party_labels(arena, bench, examination->affected);
    finding->conforming = party_labels(arena, bench, examination->conforming);
    finding->unanimous = is_unanimous(examination);
    finding->declaration = signature_spell(arena, signature, "f");
    finding->style = style_name(examination->test->style);
    finding->traits = texts_from_json(arena, traits);
    add_cause(arena, finding, examination);
    add_evidence(finding, examination, traces, miscompiled);
    add_observations(arena, finding, examination);
    if (miscompiled.rule && is_miscompilation(examination, miscompiled.parties)) {
        name_miscompilation(finding, miscompiled.rule);
        return finding_copy(home, finding);
    }
    if (fault->needs_neighbours)
        add_neighbours(arena, finding, examination->test->neighbours);
    else
        add_rule(finding, call, fault);
    if (!call_silence(call))
        finding->expected = map_of(call, NULL);
    for (unsigned party = 0; traces && party < bench->n_toolchains; party++)
        if (traces[party].values)
            add_placement(finding, call, &traces[party], bench->toolchains[party].label);
    return finding_copy(home, finding);
}

/* A trace has values of the oracle's sizes, so it cannot follow a party that has others. */
static party_set traceable(const struct test *test)
{
    party_set parties = test->judgement.judged;

    for (unsigned i = 0; i < test->n_retests; i++)
        if (!test->retests[i]->own_layout->only_alignments)
            parties &= ~test->retests[i]->wanted;
    return parties;
}

bool examinations_trace(struct arena *arena, struct examination *const *items, unsigned count,
                        GError **error)
{
    struct tracing *tracings = ARENA_NEW(arena, struct tracing, count);
    struct examination **traced = ARENA_NEW(arena, struct examination *, count);
    unsigned n_traced = 0;

    for (unsigned i = 0; i < count; i++) {
        struct examination *each = items[i];
        const struct test *test = test_showing(each->test, each->fault);

        /* A dry run and a trace are of the signature alone. */
        if (each->fault->needs_neighbours)
            continue;
        if (!find_miscompilation(each->batch->bench, arena, test, each->fault, each->affected,
                                 &each->miscompiled, error))
            return false;
        /* A trace needs to stand between the caller and the callee. */
        if (each->fault->kind != FAULT_VALUE || ipo_is_internal(test->signature) ||
            is_miscompilation(each, each->miscompiled.parties))
            continue;
        traced[n_traced] = each;
        tracings[n_traced++] =
            (struct tracing){.signature = test->signature, .wanted = traceable(each->test)};
    }
    if (n_traced && !trace_signatures(items[0]->batch->bench, arena, tracings, n_traced, error))
        return false;
    for (unsigned i = 0; i < n_traced; i++)
        traced[i]->traces = tracings[i].traces;
    return true;
}
