#include "oracle/judge.h"

/* The guest's number for SIGILL, the same on every Linux. */
enum { ILLEGAL_INSTRUCTION = 4 };

struct court {
    const struct trial *trial;
    const struct call *const *calls;
    unsigned n_parties;
    const struct run *runs, *end;
    const struct run *layouts[8 * sizeof(party_set)]; /* each party's layout run, if it has one */
    party_set present;
    party_set other_cells; /* their values may not have the size that the cells assume */
    party_set blamed;
    struct judgement out;
};

const char *verdict_kind_name(enum verdict_kind kind)
{
    static const char *const names[] = {"violation", "disagreement", "compiler-crash",
                                        "compiler-timeout"};

    return names[kind];
}

static void add_fault(struct court *court, struct fault fault)
{
    *ARENA_PUSH(court->trial->arena, court->out.faults, court->out.n_faults) = fault;
    if (fault.verdict == VIOLATION && fault.kind != FAULT_LAYOUT)
        court->blamed |= fault.parties;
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

static bool tells_nothing(const struct run *run)
{
    return run->record.stopped == STOPPED_NOT_RUN ||
           (run->record.stopped & 0xff) == ILLEGAL_INSTRUCTION;
}

/* Notes the run's first fault of each kind in `found`, unless one of that kind is there. */
static void find_faults(const struct run *run, struct fault *found)
{
    const struct script *script = run->script;

    if (run->record.stopped && !script->must_finish)
        return;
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
            !tells_nothing(run))
            find_faults(run, found);
    if (!found[fault->kind].run)
        return false;
    *fault = found[fault->kind];
    return true;
}

static void judge_layout(struct court *court, const struct run *run)
{
    const struct script *script = run->script;

    court->layouts[run->callee] = run;
    for (unsigned i = 0; i < script->n_expectations; i++) {
        const struct expectation *expectation = &script->expectations[i];

        if (expectation_met(script, expectation, &run->record))
            continue;
        court->out.other_layout |= PARTY(run->callee);

        const struct fact *fact = expectation->fact;
        bool binds = layout_binds(court->calls[run->callee], fact->owner);

        /* A scalar member of another size shows only as a fault of its record. */
        if (binds || (fact->kind == FACT_SIZE && !type_is_record(layout_bare(fact->owner)->type)))
            court->other_cells |= PARTY(run->callee);
        if (binds) {
            add_fault(court, fault_in(run, expectation));
            return;
        }
    }
}

/* The first fact on which two parties differ, among those that the document leaves open or all. */
static const struct expectation *layouts_differ(const struct court *court, unsigned a, unsigned b,
                                                bool only_unspecified)
{
    const struct run *first = court->layouts[a], *second = court->layouts[b];

    if (!first || !second || !(court->out.other_layout & (PARTY(a) | PARTY(b))))
        return NULL;
    for (unsigned i = 0; i < first->script->n_expectations; i++) {
        const struct expectation *expectation = &first->script->expectations[i];

        if (memcmp(record_at(first->script, &first->record, expectation->address),
                   record_at(first->script, &second->record, expectation->address),
                   expectation->size) != 0)
            return !only_unspecified || expectation->rule->unspecified ? expectation : NULL;
    }
    return NULL;
}

static void compare_layouts(struct court *court)
{
    for (unsigned a = 0; a < court->n_parties; a++)
        for (unsigned b = a + 1; b < court->n_parties; b++) {
            const struct expectation *difference = layouts_differ(court, a, b, true);

            if (!difference)
                continue;

            struct fault fault = fault_in(court->layouts[a], difference);

            fault.verdict = DISAGREEMENT;
            fault.parties |= PARTY(b);
            fault.other_run = court->layouts[b];
            add_fault(court, fault);
        }
}

/* A misplaced value explains whatever else went wrong in the call; other faults stand alone. */
static void judge_party(struct court *court, unsigned party)
{
    struct fault found[FAULT_KIND_COUNT] = {0};

    for (const struct run *run = court->runs; run < court->end; run++)
        if (run->callee == party && !tells_nothing(run) &&
            (run->script->check == CHECK_CALLER || run->script->check == CHECK_CALLEE))
            find_faults(run, found);
    for (unsigned kind = FAULT_VALUE; kind < FAULT_KIND_COUNT; kind++) {
        if (!found[kind].run || (kind == FAULT_RELIANCE && court->blamed & PARTY(party)))
            continue;
        add_fault(court, found[kind]);
        if (kind == FAULT_VALUE)
            break;
    }
}

static bool pair_can_be_judged(const struct court *court, const struct run *run)
{
    party_set parties = PARTY(run->caller) | PARTY(run->callee);

    if (run->script->check != CHECK_PAIR || parties & ~court->present)
        return false;
    /* Code that runs when it calls itself has no unknown instruction: the call went astray. */
    if (run->caller == run->callee ? tells_nothing(run) : run->record.stopped == STOPPED_NOT_RUN)
        return false;
    return !(parties & court->out.other_layout) ||
           (court->trial->is_layout_free && !(parties & court->other_cells) &&
            !layouts_differ(court, run->caller, run->callee, false));
}

/* Calls to oneself come first: a party that fails those explains its failures with others. */
static void judge_pairs(struct court *court, bool with_itself)
{
    for (const struct run *run = court->runs; run < court->end; run++) {
        if ((run->caller == run->callee) != with_itself || !pair_can_be_judged(court, run) ||
            court->out.failed[run->caller] & PARTY(run->callee))
            continue;

        const struct script *script = run->script;
        const struct expectation *unmet = NULL;

        for (unsigned i = 0; run->record.bytes && !unmet && i < script->n_expectations; i++)
            if (!expectation_met(script, &script->expectations[i], &run->record))
                unmet = &script->expectations[i];

        const struct rule *ignored = court->calls[run->caller]->ignored
                                         ? court->calls[run->caller]->ignored
                                         : court->calls[run->callee]->ignored;
        bool is_explained = court->blamed & (PARTY(run->caller) | PARTY(run->callee));

        /* Such a call counts only as a disagreement, or its party would pass for judged. */
        if (ignored && (is_explained || (!unmet && !run->record.stopped)))
            continue;
        court->out.called[run->caller] |= PARTY(run->callee);
        court->out.judged |= PARTY(run->caller);
        if (!unmet && !run->record.stopped)
            continue;
        court->out.failed[run->caller] |= PARTY(run->callee);

        struct fault fault = fault_in(run, unmet);
        const struct rule *silence = call_silence(court->calls[run->caller]);

        fault.verdict = with_itself ? VIOLATION : DISAGREEMENT;
        fault.rule = ignored ? ignored : silence ? silence : fault.rule;
        /* An ignored attribute is one cause, however it shows. */
        fault.kind = ignored ? FAULT_VALUE : fault.kind;
        if (!is_explained)
            add_fault(court, fault);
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
    }
    if (call_silence(call))
        return;
    trail_add(arena, rules, call->convention->rules.stack);
    trail_add(arena, rules, call->convention->rules.saved);
    trail_add(arena, rules, call->returns_pointer);
    trail_add(arena, rules, call->pops_unspecified);
    for (unsigned i = 0; i < call->n_duties; i++)
        trail_add(arena, rules, call->duties[i].rule);
    for (unsigned i = 0; i < call->n_echoes; i++)
        trail_add(arena, rules, call->echoes[i].rule);
}

static void count_rules(struct court *court, const struct call *call)
{
    struct arena *arena = court->trial->arena;
    struct trail *rules = &court->out.rules;

    add_rules_of_call(arena, rules, call);
    /* A forwarder that made an ordinary call has shown nothing of tail calls. */
    for (const struct run *run = court->runs; run < court->end; run++)
        if (run->script->sp_note && run->record.bytes &&
            record_word(run->script, &run->record, run->script->sp_note) >= run->script->sp)
            trail_add(arena, rules, call->frame_reuse);
}

struct judgement judge(const struct trial *trial, const struct call *const *calls,
                       unsigned n_parties, const struct run *runs, unsigned n_runs)
{
    struct court court = {
        .trial = trial, .calls = calls, .n_parties = n_parties, .runs = runs, .end = runs + n_runs};

    court.out.called = ARENA_NEW(trial->arena, party_set, n_parties);
    court.out.failed = ARENA_NEW(trial->arena, party_set, n_parties);
    for (const struct run *run = runs; run < court.end; run++) {
        if (run->script->check == CHECK_LAYOUT && run->record.bytes)
            judge_layout(&court, run);
        if (run->caller == run->callee && tells_nothing(run) && run->record.bytes)
            court.out.unrunnable |= PARTY(run->callee);
        court.present |= PARTY(run->callee);
    }
    compare_layouts(&court);
    for (unsigned party = 0; party < n_parties; party++)
        if (court.present & ~court.out.other_layout & PARTY(party))
            judge_party(&court, party);
    court.out.unrunnable &= ~court.blamed;
    court.present &= ~court.out.unrunnable;
    judge_pairs(&court, true);
    judge_pairs(&court, false);

    for (unsigned i = 0; i < court.out.n_faults; i++)
        court.out.judged |= court.out.faults[i].parties;
    for (unsigned i = 0; court.out.judged && i < trial->facts.count; i++)
        trail_add(trial->arena, &court.out.rules, trial->facts.items[i].owner->rule);
    for (unsigned party = 0; party < n_parties; party++)
        if (court.out.judged & ~court.out.other_layout & PARTY(party))
            count_rules(&court, calls[party]);
    return court.out;
}
