/*
 * The judge turns the runs of one trial into faults. A party is a toolchain under test. Each party
 * was run by itself against the classifier's placement (the layout, caller and callee checks), and
 * then against every party, itself included (the pair check). The judge looks at them in that
 * order. A party that breaks a rule of the document commits a violation, and that explains any pair
 * in which it fails. A pair that fails with neither party to blame is a disagreement.
 *
 * Take `void f(struct { float x, y; })`, where the document puts both floats in the first vector
 * register, and let party B use an integer register:
 *
 *     caller and callee checks    A passes; B fails both
 *     pair check                  A calls A and B calls B correctly; A with B fails both ways
 *
 * The outcome is one fault: a violation by B, with the rule that placed the struct. The two failed
 * pairs are recorded, but add no fault. Had the document been silent on this struct, only the pair
 * check could have judged it, and each failed pair would be a disagreement between A and B.
 *
 * The trial's values are laid out as the oracle has them. The calls of a party that lays them out
 * otherwise would fail for that reason alone, so they are left to a second trial, in the party's
 * own layout: see oracle/own_layout.h.
 */
#include "oracle/judge.h"

#include "oracle/c_rules.h"
#include "oracle/checks.h"

/* The guest's number for SIGILL, the same on every Linux. */
enum { ILLEGAL_INSTRUCTION = 4 };

/* The state of one call of judge(). */
struct judging {
    const struct trial *trial;
    const struct call *const *calls;
    unsigned n_parties;
    const struct run *runs, *end;
    const struct run *layouts[8 * sizeof(party_set)]; /* each party's layout run, if it has one */
    party_set present;
    party_set other_va_list; /* theirs is not the document's type, so its fields are not either */
    party_set blamed;
    struct judgement out;
};

const char *verdict_kind_name(enum verdict_kind kind)
{
    static const char *const names[] = {"violation", "disagreement", "compiler-crash",
                                        "compiler-timeout"};

    return names[kind];
}

static void add_fault(struct judging *judging, struct fault fault)
{
    *ARENA_PUSH(judging->trial->arena, judging->out.faults, judging->out.n_faults) = fault;
    if (fault.verdict == VIOLATION && fault.kind != FAULT_LAYOUT)
        judging->blamed |= fault.parties;
}

static struct fault fault_in(const struct run *run, const struct expectation *expectation)
{
    return (struct fault){
        .verdict = VIOLATION,
        .kind = expectation ? expectation->fault : FAULT_VALUE,
        .parties = PARTY(run->caller) | PARTY(run->callee),
        .value = expectation ? expectation->value : NO_VALUE,
        .rule = expectation ? expectation->rule : NULL,
        .run = run,
        .expectation = expectation,
    };
}

static bool is_trapped(const struct run *run)
{
    return (run->record.stopped & 0xff) == PROBE_TRAPPED;
}

static bool tells_nothing(const struct run *run)
{
    return run->record.stopped == STOPPED_NOT_RUN ||
           (run->record.stopped & 0xff) == ILLEGAL_INSTRUCTION;
}

/* Whatever goes wrong once the recorder has overwritten its memory is one fault. */
static void find_owned_fault(const struct run *run, struct fault *found)
{
    const struct script *script = run->script;
    const struct expectation *unmet = NULL;

    for (unsigned i = 0; !run->record.stopped && !unmet && i < script->n_expectations; i++)
        if (!expectation_met(script, &script->expectations[i], &run->record))
            unmet = &script->expectations[i];
    if (!unmet && !run->record.stopped)
        return;
    *found = fault_in(run, unmet);
    found->kind = FAULT_OWNED;
    found->value = NO_VALUE;
    found->rule = call_state(script->call)->rules.owned;
}

/* Notes the run's first fault of each kind in `found`, unless one of that kind is there. */
static void find_faults(const struct run *run, struct fault *found)
{
    const struct script *script = run->script;

    if (run->record.stopped && !script->must_finish)
        return;
    if (script->overwrites) {
        find_owned_fault(run, &found[FAULT_OWNED]);
        return;
    }
    for (unsigned i = 0; run->record.bytes && i < script->n_expectations; i++) {
        const struct expectation *expectation = &script->expectations[i];
        bool relies = script->is_strict && expectation->fault != FAULT_POINTEE_ALIGN;
        enum fault_kind kind = relies ? FAULT_RELIANCE : expectation->fault;

        if (!found[kind].run && !expectation_met(script, expectation, &run->record)) {
            found[kind] = fault_in(run, expectation);
            found[kind].kind = kind;
        }
    }
    if (run->record.stopped && !script->is_strict && !found[FAULT_VALUE].run)
        found[FAULT_VALUE] = fault_in(run, NULL);
}

static bool layout_binds(const struct call *call, const struct layout *layout)
{
    const struct target *target = call->target;

    return !layout->rule->unspecified && !(call->options & target->free_layout.options &&
                                           layout->traits & target->free_layout.traits);
}

bool fault_on_side(struct fault *fault, const struct run *runs, unsigned n_runs, enum check check)
{
    struct fault found[FAULT_KIND_COUNT] = {0};

    if (check != CHECK_CALLER && check != CHECK_CALLEE)
        return false;
    for (const struct run *run = runs; run < runs + n_runs; run++)
        if (run->script->check == check && PARTY(run->callee) == fault->parties &&
            !tells_nothing(run) && !is_trapped(run))
            find_faults(run, found);
    if (!found[fault->kind].run)
        return false;
    *fault = found[fault->kind];
    return true;
}

static void judge_layout(struct judging *judging, const struct run *run)
{
    const struct script *script = run->script;

    judging->layouts[run->callee] = run;
    for (unsigned i = 0; i < script->n_expectations; i++) {
        const struct expectation *expectation = &script->expectations[i];

        if (!expectation->fact->owner || expectation_met(script, expectation, &run->record))
            continue;
        judging->out.other_layout |= PARTY(run->callee);
        if (layout_binds(judging->calls[run->callee], expectation->fact->owner)) {
            add_fault(judging, fault_in(run, expectation));
            return;
        }
    }
}

unsigned answer_size(const struct run *run, const struct expectation *expectation)
{
    const struct expectation *of_size = expectation;

    if (expectation->fact->kind != FACT_BITS)
        return expectation->size;
    while (of_size->fact->kind != FACT_SIZE)
        of_size++;

    unsigned size = record_word(run->script, &run->record, of_size->address);

    return MIN(expectation->size, size - MIN(size, expectation->start));
}

bool answers_differ(const struct run *a, const struct run *b, const struct expectation *expectation)
{
    return memcmp(record_at(a->script, &a->record, expectation->address),
                  record_at(b->script, &b->record, expectation->address),
                  MIN(answer_size(a, expectation), answer_size(b, expectation))) != 0;
}

static void add_layout_disagreement(struct judging *judging, const struct run *a,
                                    const struct run *b, const struct expectation *difference)
{
    struct fault fault = fault_in(a, difference);

    fault.verdict = DISAGREEMENT;
    fault.parties |= PARTY(b->callee);
    fault.other_run = b;
    add_fault(judging, fault);
}

/* Two parties disagree if the first fact on which they differ is one that is left open. */
static void compare_layouts(struct judging *judging, const struct run *a, const struct run *b)
{
    for (unsigned i = 0; i < a->script->n_expectations; i++) {
        const struct expectation *expectation = &a->script->expectations[i];

        if (!expectation->fact->owner || !answers_differ(a, b, expectation))
            continue;
        if (expectation->rule->unspecified)
            add_layout_disagreement(judging, a, b, expectation);
        return;
    }
}

static bool is_answered(const struct run *run, const struct expectation *expectation)
{
    return record_word(run->script, &run->record, expectation->address) != NO_ANSWER;
}

/* The standard types do not depend on each other, so each may have a fault of its own. */
static void judge_standard_types(struct judging *judging, const struct run *run)
{
    const struct script *script = run->script;
    standard_type_set wrong = 0;

    for (unsigned i = 0; i < script->n_expectations; i++) {
        const struct expectation *expectation = &script->expectations[i];
        enum standard_type type = expectation->fact->standard;

        if (expectation->fact->owner || expectation->rule->unspecified ||
            wrong & STANDARD_BIT(type) || expectation_met(script, expectation, &run->record))
            continue;
        wrong |= STANDARD_BIT(type);
        if (is_answered(run, expectation))
            add_fault(judging, fault_in(run, expectation));
    }
    if (wrong & STANDARD_BIT(STANDARD_VA_LIST))
        judging->other_va_list |= PARTY(run->callee);
}

static void compare_standard_types(struct judging *judging, const struct run *a,
                                   const struct run *b)
{
    standard_type_set disputed = 0;

    for (unsigned i = 0; i < a->script->n_expectations; i++) {
        const struct expectation *expectation = &a->script->expectations[i];
        standard_type_set type = STANDARD_BIT(expectation->fact->standard);

        if (expectation->fact->owner || !expectation->rule->unspecified || disputed & type ||
            !answers_differ(a, b, expectation) || !is_answered(a, expectation) ||
            !is_answered(b, expectation))
            continue;
        disputed |= type;
        add_layout_disagreement(judging, a, b, expectation);
    }
}

static void compare_parties(struct judging *judging)
{
    const struct run *const *layouts = judging->layouts;

    for (unsigned a = 0; a < judging->n_parties; a++)
        for (unsigned b = a + 1; layouts[a] && b < judging->n_parties; b++) {
            if (layouts[b] && judging->out.other_layout & (PARTY(a) | PARTY(b)))
                compare_layouts(judging, layouts[a], layouts[b]);
            if (layouts[b] && judging->trial->signature->uses)
                compare_standard_types(judging, layouts[a], layouts[b]);
        }
}

/* Almost any other fault in the call would also show as one of these. */
static bool may_be_a_consequence(enum fault_kind kind)
{
    return kind == FAULT_RELIANCE || kind == FAULT_CALLER_SAVED || kind == FAULT_OWNED;
}

/* A misplaced value explains whatever else went wrong in the call; other faults stand alone. */
static void judge_party(struct judging *judging, unsigned party)
{
    struct fault found[FAULT_KIND_COUNT] = {0};

    for (const struct run *run = judging->runs; run < judging->end; run++)
        if (run->caller == party && run->callee == party && is_trapped(run) &&
            run->script->must_finish && !run->script->is_strict && !found[FAULT_TRAP].run) {
            found[FAULT_TRAP] = fault_in(run, NULL);
            found[FAULT_TRAP].kind = FAULT_TRAP;
        }
    for (const struct run *run = judging->runs; run < judging->end; run++)
        if (run->callee == party && !tells_nothing(run) && !is_trapped(run) &&
            !(run->script->reads_va_list && judging->other_va_list & PARTY(party)) &&
            (run->script->check == CHECK_CALLER || run->script->check == CHECK_CALLEE))
            find_faults(run, found);
    /* It may follow the other reading, so only the pairs can tell whether the values arrive. */
    if (judging->calls[party]->has_two_readings &&
        (found[FAULT_VALUE].run || found[FAULT_STACK_ALIGN].run))
        return;
    for (unsigned kind = FAULT_VALUE; kind < FAULT_KIND_COUNT; kind++) {
        if (!found[kind].run || (may_be_a_consequence(kind) && judging->blamed & PARTY(party)))
            continue;
        add_fault(judging, found[kind]);
        if (kind == FAULT_VALUE)
            break;
    }
    for (const struct run *run = judging->runs; run < judging->end; run++)
        if (run->callee == party && run->script->depth_note && run->record.stopped)
            judging->out.unwatched |= PARTY(party);
}

static bool pair_can_be_judged(const struct judging *judging, const struct run *run)
{
    party_set parties = PARTY(run->caller) | PARTY(run->callee);

    if (run->script->check != CHECK_PAIR || parties & ~judging->present)
        return false;
    /*
     * An illegal instruction in a party's call to itself means that the runner lacks it. Between
     * two parties whose own calls ran, it means a wild jump, which is a failure.
     */
    if (run->caller == run->callee ? tells_nothing(run) : run->record.stopped == STOPPED_NOT_RUN)
        return false;
    return !(parties & judging->out.other_layout);
}

/*
 * Judges each party's calls to itself, or those between two parties. The former go first: a party
 * that fails them is blamed, which then explains its failures with other parties.
 */
static void judge_pairs(struct judging *judging, bool with_itself)
{
    for (const struct run *run = judging->runs; run < judging->end; run++) {
        if ((run->caller == run->callee) != with_itself || !pair_can_be_judged(judging, run) ||
            judging->out.failed[run->caller] & PARTY(run->callee))
            continue;

        const struct script *script = run->script;
        const struct expectation *unmet = NULL;

        for (unsigned i = 0; run->record.bytes && !unmet && i < script->n_expectations; i++)
            if (!expectation_met(script, &script->expectations[i], &run->record))
                unmet = &script->expectations[i];

        const struct rule *ignored = judging->calls[run->caller]->ignored
                                         ? judging->calls[run->caller]->ignored
                                         : judging->calls[run->callee]->ignored;
        bool is_explained = judging->blamed & (PARTY(run->caller) | PARTY(run->callee));

        /*
         * A party that ignores the attribute under test must never count as having passed. So its
         * call is counted only if it shows a new disagreement.
         */
        if (ignored && (is_explained || (!unmet && !run->record.stopped)))
            continue;
        judging->out.called[run->caller] |= PARTY(run->callee);
        judging->out.judged |= PARTY(run->caller);
        if (!unmet && !run->record.stopped)
            continue;
        judging->out.failed[run->caller] |= PARTY(run->callee);

        struct fault fault = fault_in(run, unmet);
        const struct rule *silence = call_silence(judging->calls[run->caller]);

        fault.verdict = with_itself ? VIOLATION : DISAGREEMENT;
        fault.rule = ignored ? ignored : silence ? silence : fault.rule;
        /*
         * Ignoring an attribute can show as any kind of fault. Call them all value faults, so that
         * they become one finding.
         */
        fault.kind = ignored ? FAULT_VALUE : fault.kind;
        if (!is_explained)
            add_fault(judging, fault);
    }
}

void add_rules_of_call(struct arena *arena, struct trail *rules, const struct call *call)
{
    for (unsigned i = 0; i <= call->n_params; i++) {
        const struct arg *arg = &call->args[i];

        for (unsigned k = 0; k < arg->trail.count; k++)
            if (arg->trail.rules[k]->unspecified || call_specifies(call, i))
                trail_add(arena, rules, arg->trail.rules[k]);
        for (unsigned k = 0; k < arg->n_pieces && call_specifies(call, i); k++)
            trail_add(arena, rules, arg->pieces[k].extension.rule);
        if (call_specifies(call, i) && arg->indirect && arg->pointee_align > 1)
            trail_add(arena, rules, &c_rules[C_OBJECT_ALIGNMENT]);
        if (layout_has_extension_bits(arg->layout) && call_specifies(call, i) &&
            !(signature_traits(call->signature) & MECHANISM_TRAITS))
            trail_add(arena, rules, call->target->model->bitint_extension.rule);
    }
    if (call_is_checked_blindly(call))
        trail_add(arena, rules, call->convention->rules.saved);
    if (call_silence(call))
        return;
    trail_add(arena, rules, call->convention->rules.stack);
    trail_add(arena, rules, call->convention->rules.saved);
    add_rules_of_state(arena, rules, call);
    trail_add(arena, rules, call->returns_pointer);
    trail_add(arena, rules, call->pops_unspecified);
    for (unsigned i = 0; i < call->n_duties; i++)
        trail_add(arena, rules, call->duties[i].rule);
    for (unsigned i = 0; i < call->n_echoes; i++)
        trail_add(arena, rules, call->echoes[i].rule);
}

static void count_rules(struct judging *judging, const struct call *call)
{
    struct arena *arena = judging->trial->arena;
    struct trail *rules = &judging->out.rules;

    add_rules_of_call(arena, rules, call);
    /* A forwarder that made an ordinary call has shown nothing of tail calls. */
    for (const struct run *run = judging->runs; run < judging->end; run++)
        if (run->script->sp_note && run->record.bytes &&
            record_word(run->script, &run->record, run->script->sp_note) >= run->script->sp)
            trail_add(arena, rules, call->frame_reuse);
}

/* A standard type counts as tested only for a party that has it. */
static void count_layout_rules(struct judging *judging)
{
    struct arena *arena = judging->trial->arena;

    for (unsigned i = 0; judging->out.judged && i < judging->trial->facts.count; i++)
        if (judging->trial->facts.items[i].owner)
            trail_add(arena, &judging->out.rules, judging->trial->facts.items[i].rule);
    for (const struct run *run = judging->runs; run < judging->end; run++) {
        const struct script *script = run->script;

        if (!judging->trial->signature->uses || !run->record.bytes ||
            !(judging->out.judged & PARTY(run->callee)))
            continue;
        for (unsigned i = 0; script->check == CHECK_LAYOUT && i < script->n_expectations; i++)
            if (is_answered(run, &script->expectations[i]))
                trail_add(arena, &judging->out.rules, script->expectations[i].rule);
        if (script->reads_va_list &&
            !((judging->other_va_list | judging->out.other_layout) & PARTY(run->callee)))
            trail_add(arena, &judging->out.rules, script->expectations->rule);
    }
}

struct judgement judge(const struct trial *trial, const struct call *const *calls,
                       unsigned n_parties, const struct run *runs, unsigned n_runs)
{
    struct judging judging = {
        .trial = trial, .calls = calls, .n_parties = n_parties, .runs = runs, .end = runs + n_runs};

    judging.out.called = ARENA_NEW(trial->arena, party_set, n_parties);
    judging.out.failed = ARENA_NEW(trial->arena, party_set, n_parties);
    for (const struct run *run = runs; run < judging.end; run++) {
        if (run->script->check == CHECK_LAYOUT && run->record.bytes) {
            judge_layout(&judging, run);
            judge_standard_types(&judging, run);
        }
        if (run->caller == run->callee && tells_nothing(run) && run->record.bytes)
            judging.out.unrunnable |= PARTY(run->callee);
        judging.present |= PARTY(run->callee);
    }
    compare_parties(&judging);
    for (unsigned party = 0; party < n_parties; party++)
        if (judging.present & ~judging.out.other_layout & PARTY(party))
            judge_party(&judging, party);

    judging.out.unrunnable &= ~judging.blamed;
    judging.present &= ~judging.out.unrunnable;
    judge_pairs(&judging, true);
    judge_pairs(&judging, false);

    for (unsigned i = 0; i < judging.out.n_faults; i++)
        judging.out.judged |= judging.out.faults[i].parties;
    judging.out.unwatched &= judging.out.judged & ~judging.blamed;
    count_layout_rules(&judging);
    for (unsigned party = 0; party < n_parties; party++)
        if (judging.out.judged & ~judging.out.other_layout & PARTY(party) &&
            !calls[party]->is_unplaced && !calls[party]->has_two_readings)
            count_rules(&judging, calls[party]);
    return judging.out;
}
