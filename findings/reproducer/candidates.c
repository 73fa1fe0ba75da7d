#include "findings/reproducer/candidates.h"

#include <string.h>

/* Each that is tried costs a compiler run, a link and a run. */
enum { MOST_CANDIDATES = 12, MOST_PROGRAMS = 6 };

#define BOTH_SIDES (ENTRY_BIT(ENTRY_CALLER) | ENTRY_BIT(ENTRY_CALLEE))

/* How much of the call a sketch makes use of. */
enum breadth { ONE_MEMBER, ONE_VALUE, ALL_VALUES, BREADTH_COUNT };

/* A failed run, and the functions of it that a sketch would stand in for. */
struct instance {
    const struct test *test;
    struct fault fault;
    unsigned entries;
};

struct listing {
    const struct reproduction *reproduction;
    struct arena *arena;
    struct instance *instances;
    unsigned n_instances;
    bool is_program;
    struct candidates out;
};

static struct sketch_plan plan_for(const struct listing *listing, const struct test *test,
                                   unsigned entries, struct focus focus)
{
    return (struct sketch_plan){.trial = test->trial,
                                .dialect =
                                    test->parties[listing->reproduction->accused].source->dialect,
                                .entries = entries == BOTH_SIDES && test->trial->has_reader
                                               ? entries | ENTRY_BIT(ENTRY_READER)
                                               : entries,
                                .focus = focus,
                                .is_program = listing->is_program};
}

static void add_candidate(struct listing *listing, struct candidate candidate)
{
    struct candidates *out = &listing->out;
    const struct sketch *sketch = candidate.setup.sketch;

    if (!sketch)
        return;
    if (!listing->is_program && sketch_lines(sketch) > MOST_MINIMAL_LINES) {
        out->has_longer = true;
        return;
    }
    for (unsigned i = 0; i < out->count; i++)
        if (g_str_equal(out->items[i].setup.sketch->text, sketch->text))
            return;
    if (out->count < (listing->is_program ? MOST_PROGRAMS : MOST_CANDIDATES))
        *ARENA_PUSH(listing->arena, out->items, out->count) = candidate;
}

/* The function that stores a cell. */
static enum entry receiver_of(const struct trial *trial, const struct cell *cell)
{
    const struct signature *signature = trial->signature;

    if (cell->receiver == SIDE_CALLER || cell->value == LIVE_VALUE)
        return cell->receiver == SIDE_CALLER ? ENTRY_CALLER : ENTRY_CALLEE;
    if (trial->style == STYLE_VA_LIST)
        return (unsigned)cell->value >= signature->n_named ? ENTRY_READER : ENTRY_CALLEE;
    return signature->marks & MARKED(TAIL_CALL) &&
                   !(signature->params[cell->value].marks & MARKED(DROPPED))
               ? ENTRY_READER
               : ENTRY_CALLEE;
}

/* The bits of a whole value's expectation that lie in the leaf. */
static const uint8_t *mask_of_leaf(struct arena *arena, const struct expectation *expectation,
                                   const struct leaf *leaf)
{
    uint8_t *mask = arena_alloc(arena, expectation->size);

    leaf_mark(leaf, mask);
    for (unsigned i = 0; expectation->mask && i < expectation->size; i++)
        mask[i] &= expectation->mask[i];
    return mask;
}

/* Whether the sketch sends and keeps all that the expectation is about. It may narrow that down. */
static bool still_applies(struct arena *arena, const struct sketch *sketch,
                          struct expectation *expectation)
{
    const struct cell *cell = expectation->cell;
    int focus = sketch->plan.focus.value;

    if (expectation->value >= 0 && focus != EVERY_VALUE && focus != expectation->value)
        return false;
    if (!cell || !(sketch->plan.entries & ENTRY_BIT(receiver_of(sketch->plan.trial, cell))))
        return true;
    for (const struct binding *at = sketch->bindings; at < sketch->bindings + sketch->n_bindings;
         at++)
        if (at->cell == cell && !at->is_sent) {
            if (at->leaf)
                expectation->mask = mask_of_leaf(arena, expectation, at->leaf);
            return true;
        }
    return false;
}

/* Adds the run's script, with only the expectations of the fault's kind that still apply. */
static void add_script(struct arena *arena, struct setup *setup, const struct run *run,
                       enum fault_kind kind)
{
    struct script *script = script_for_call(arena, setup->sketch, run, &setup->partner);

    script->expectations = NULL;
    script->n_expectations = 0;
    for (unsigned i = 0; i < run->script->n_expectations; i++) {
        struct expectation each = run->script->expectations[i];

        if (each.fault == kind && still_applies(arena, setup->sketch, &each))
            *ARENA_PUSH(arena, script->expectations, script->n_expectations) = each;
    }
    setup->scripts[setup->n_scripts++] = script;
}

/* Whether two runs differ only in their values. */
static bool is_other_set(const struct run *a, const struct run *b)
{
    const struct script *first = a->script, *second = b->script;

    return a->caller == b->caller && a->callee == b->callee && first->set != second->set &&
           first->check == second->check && first->is_strict == second->is_strict &&
           first->overwrites == second->overwrites && first->forwarder == second->forwarder &&
           first->sp_note == second->sp_note && first->depth_note == second->depth_note &&
           first->reads_va_list == second->reads_va_list && first->observes == second->observes;
}

static enum fault_kind kind_of_unmet(const struct fault *fault)
{
    return fault->expectation ? fault->expectation->fault : FAULT_VALUE;
}

static void add_call(struct listing *listing, const struct instance *instance,
                     struct sketch_plan plan)
{
    const struct test *test = instance->test;
    const struct run *failed = instance->fault.run;
    struct setup setup = {
        .sketch = sketch_call(listing->arena, plan), .test = test, .partner = NO_PARTNER};

    if (!setup.sketch)
        return;
    if (listing->is_program) {
        setup.scripts[setup.n_scripts++] = script_for_program(setup.sketch, failed->script->call);
        add_candidate(listing, (struct candidate){setup, instance->fault});
        return;
    }
    add_script(listing->arena, &setup, failed, kind_of_unmet(&instance->fault));
    for (const struct run *run = test->runs; run < test->runs + test->n_runs; run++)
        if (setup.n_scripts < VALUE_SETS && is_other_set(run, failed))
            add_script(listing->arena, &setup, run, kind_of_unmet(&instance->fault));
    if (setup.scripts[0]->n_expectations || failed->record.stopped)
        add_candidate(listing, (struct candidate){setup, instance->fault});
}

/* The first member that arrived wrongly, if it can be read into a global of its own. */
static const struct leaf *wrong_member(struct arena *arena, const struct fault *fault)
{
    const struct script *script = fault->run->script;
    const struct value *value = &script->trial->values[fault->expectation->value];

    if (fault->expectation->fault != FAULT_VALUE ||
        value->source->traits & (HAS(ATOMIC) | HAS(TAGGED)))
        return NULL;
    for (const struct leaf *leaf = value->leaves; leaf < value->leaves + value->n_leaves; leaf++) {
        struct expectation part = *fault->expectation;

        part.mask = mask_of_leaf(arena, &part, leaf);
        if (*leaf->path && !leaf->is_bitfield && leaf->span.width == 8 * leaf->layout->size &&
            !expectation_met(script, &part, &fault->run->record))
            return leaf;
    }
    return NULL;
}

/* False if the instance has no focus of this breadth. */
static bool find_focus(struct arena *arena, const struct fault *fault, enum breadth breadth,
                       struct focus *focus)
{
    const struct expectation *unmet = fault->expectation;
    bool has_value = unmet && unmet->value >= 0;

    *focus = (struct focus){.value = breadth == ALL_VALUES ? EVERY_VALUE
                                     : has_value           ? unmet->value
                                                           : NO_VALUE};
    if (breadth != ONE_MEMBER)
        return true;
    if (!has_value || !unmet->cell || unmet->cell->is_echo)
        return !has_value || !fault->run->script->trial->cells->leaf;
    focus->cell = unmet->cell;
    if (unmet->cell->leaf || !type_is_record(type_bare(unmet->cell->seen->type)))
        return true;
    focus->leaf = wrong_member(arena, fault);
    return focus->leaf != NULL;
}

/* The callee-saved integer registers, from the one that was lost; or with `is_alone`, only that. */
static const char *const *registers_to_strain(struct arena *arena, const struct fault *fault,
                                              bool is_alone)
{
    const struct call *call = fault->run->script->call;
    const char **names = ARENA_NEW(arena, const char *, call->convention->n_saved + 2);
    unsigned count = 1;

    names[0] = fault->expectation->subject;
    for (unsigned i = 0; !is_alone && i < call->convention->n_saved; i++) {
        const struct reg *reg = &call->target->machine->regs[call->convention->saved[i]];

        if (reg->class == REG_INTEGER && !g_str_equal(reg->name, names[0]))
            names[count++] = reg->name;
    }
    return names;
}

static void add_calls(struct listing *listing, const struct instance *instance,
                      enum breadth breadth)
{
    const struct fault *fault = &instance->fault;
    enum fault_kind kind = kind_of_unmet(fault);
    struct focus focus;

    if (!find_focus(listing->arena, fault, breadth, &focus))
        return;

    struct sketch_plan plan = plan_for(listing, instance->test, instance->entries, focus);
    bool is_pressed = instance->test->style == STYLE_PRESSURE;

    if (is_pressed && kind == FAULT_LIVE && !listing->is_program)
        plan.strain = STRAIN_FRAME;
    add_call(listing, instance, plan);
    if (listing->is_program) {
        plan.is_complement = true;
        add_call(listing, instance, plan);
        return;
    }
    /* The batch's calls go through pointers, which takes a register that a direct call leaves free.
     */
    if (breadth == ALL_VALUES) {
        struct sketch_plan indirect = plan;

        indirect.calls_by_pointer = true;
        add_call(listing, instance, indirect);
    }
    for (unsigned i = 0; is_pressed && kind == FAULT_SAVED && i < 2; i++) {
        plan.strain = STRAIN_REGISTERS;
        plan.registers = registers_to_strain(listing->arena, fault, i == 0);
        add_call(listing, instance, plan);
    }
}

static void add_instance(struct listing *listing, const struct test *test, struct fault fault,
                         unsigned entries)
{
    *ARENA_PUSH(listing->arena, listing->instances, listing->n_instances) =
        (struct instance){test, fault, entries};
}

static const struct expectation *first_unmet(const struct run *run)
{
    for (unsigned i = 0; run->record.bytes && i < run->script->n_expectations; i++)
        if (!expectation_met(run->script, &run->script->expectations[i], &run->record))
            return &run->script->expectations[i];
    return NULL;
}

static void add_failed_pair(struct listing *listing, const struct test *test, struct fault fault,
                            unsigned caller, unsigned callee, unsigned entries)
{
    if (!(test->judgement.failed[caller] & PARTY(callee)))
        return;
    for (fault.run = test->runs; fault.run < test->runs + test->n_runs; fault.run++) {
        const struct run *run = fault.run;

        fault.expectation = first_unmet(run);
        if (run->script->check == CHECK_PAIR && run->caller == caller && run->callee == callee &&
            (fault.expectation || run->record.stopped)) {
            add_instance(listing, test, fault, entries);
            return;
        }
    }
}

/* A callee comes first: it needs no call, and its assembly is shorter. */
static void add_instances(struct listing *listing, const struct test *test,
                          const struct fault *fault)
{
    unsigned accused = listing->reproduction->accused;
    unsigned other = (unsigned)g_bit_nth_lsf(fault->parties & ~PARTY(accused), -1);
    enum check check = fault->run->script->check;

    if (listing->is_program) {
        add_failed_pair(listing, test, *fault, accused, accused, BOTH_SIDES);
    } else if (fault->verdict == DISAGREEMENT) {
        add_failed_pair(listing, test, *fault, other, accused, ENTRY_BIT(ENTRY_CALLEE));
        add_failed_pair(listing, test, *fault, accused, other, ENTRY_BIT(ENTRY_CALLER));
    } else if (check == CHECK_PAIR) {
        add_instance(listing, test, *fault, BOTH_SIDES);
    } else {
        for (enum check side = CHECK_CALLEE; side >= CHECK_CALLER; side--) {
            struct fault on_side = *fault;

            if (side == check || fault_on_side(&on_side, test->runs, test->n_runs, side))
                add_instance(listing, test, on_side,
                             ENTRY_BIT(side == CHECK_CALLEE ? ENTRY_CALLEE : ENTRY_CALLER));
        }
    }
}

/* The finding's own style, and the one that reads members one by one, bit-fields too. */
static void list_calls(struct listing *listing)
{
    const struct reproduction *reproduction = listing->reproduction;
    const struct examination *examination = reproduction->examination;
    const struct batch *batch = examination->batch;

    add_instances(listing, test_showing(examination->test, examination->fault), examination->fault);
    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (unsigned i = 0; i < test->judgement.n_faults; i++) {
            const struct fault *fault = &test->judgement.faults[i];

            if (test != examination->test && test->style == STYLE_LEAVES && fault->run &&
                fault->parties == examination->fault->parties &&
                g_str_equal(fault_id(batch, test, fault), examination->id))
                add_instances(listing, test_showing(test, fault), fault);
        }
    for (enum breadth breadth = 0; breadth < BREADTH_COUNT; breadth++)
        for (unsigned i = 0; i < listing->n_instances; i++)
            add_calls(listing, &listing->instances[i], breadth);
    /* Both sides may be too long, and then the accused's own code from the batch is the other. */
    for (unsigned i = 0; !listing->is_program && i < listing->n_instances; i++)
        for (enum entry side = ENTRY_CALLEE + 1;
             listing->instances[i].entries == BOTH_SIDES && side-- > ENTRY_CALLER;) {
            struct instance half = listing->instances[i];

            half.entries = ENTRY_BIT(side);
            add_calls(listing, &half, ONE_VALUE);
            add_calls(listing, &half, ALL_VALUES);
        }
}

/* The other party's answer takes the document's place, if it is a disagreement. */
static void list_fact(struct listing *listing)
{
    const struct reproduction *reproduction = listing->reproduction;
    const struct test *test =
        test_showing(reproduction->examination->test, reproduction->examination->fault);
    struct fault fault = *reproduction->examination->fault;
    struct expectation *wanted = arena_copy(listing->arena, fault.expectation, sizeof *wanted);

    if (fault.other_run && fault.other_run->callee == reproduction->accused) {
        fault.other_run = fault.run;
        fault.run = reproduction->examination->fault->other_run;
    }
    wanted->size = answer_size(fault.run, fault.expectation);
    if (fault.other_run) {
        wanted->form = EXPECT_BYTES;
        wanted->size = MIN(wanted->size, answer_size(fault.other_run, fault.expectation));
        wanted->bytes =
            record_at(fault.other_run->script, &fault.other_run->record, wanted->address);
    }

    struct script *script = script_for_fact(listing->arena, fault.run->script, wanted);
    struct sketch *sketch =
        sketch_fact(listing->arena, plan_for(listing, test, 0, (struct focus){.value = NO_VALUE}),
                    wanted->fact);

    script->expectations = wanted;
    script->n_expectations = 1;
    add_candidate(listing, (struct candidate){{sketch, {script}, 1, test, NO_PARTNER}, fault});
}

static void add_input(struct listing *listing, const struct sketch *sketch)
{
    const struct examination *examination = listing->reproduction->examination;

    add_candidate(listing, (struct candidate){{sketch, {NULL}, 0, examination->test, NO_PARTNER},
                                              *examination->fault});
}

static void add_sides(struct listing *listing, int value)
{
    const struct test *test = listing->reproduction->examination->test;

    for (enum entry side = ENTRY_CALLEE + 1; side-- > ENTRY_CALLER;)
        add_input(listing, sketch_call(listing->arena, plan_for(listing, test, ENTRY_BIT(side),
                                                                (struct focus){.value = value})));
}

/* For a compiler that crashes or fails: each part of the batch's text by itself. */
static void list_inputs(struct listing *listing)
{
    const struct test *test = listing->reproduction->examination->test;
    const struct facts *facts = &test->trial->facts;
    struct sketch_plan whole =
        plan_for(listing, test, BOTH_SIDES, (struct focus){.value = EVERY_VALUE});

    add_sides(listing, NO_VALUE);
    /* A reduced signature ends with the value that matters. */
    if (test->signature->n_params)
        add_sides(listing, (int)test->signature->n_params - 1);
    add_sides(listing, EVERY_VALUE);
    add_input(listing, sketch_call(listing->arena, whole));
    for (const struct fact *fact = facts->items; fact < facts->items + facts->count; fact++)
        if (fact->kind == FACT_BITS)
            add_input(listing, sketch_fact(listing->arena, whole, fact));
}

struct candidates minimal_candidates(const struct reproduction *reproduction)
{
    struct listing listing = {.reproduction = reproduction, .arena = reproduction->arena};
    const struct fault *fault = reproduction->examination->fault;

    if (!fault->run)
        list_inputs(&listing);
    else if (fault->run->script->check != CHECK_LAYOUT)
        list_calls(&listing);
    else if (fault->expectation)
        list_fact(&listing);
    return listing.out;
}

struct candidates program_candidates(const struct reproduction *reproduction)
{
    struct listing listing = {
        .reproduction = reproduction, .arena = reproduction->arena, .is_program = true};
    const struct fault *fault = reproduction->examination->fault;

    if (fault->verdict == VIOLATION && fault->run->script->check != CHECK_LAYOUT)
        list_calls(&listing);
    return listing.out;
}

static enum showing judge_fact(const struct candidate *candidate, const struct run *run)
{
    const struct expectation *wanted = run->script->expectations;
    const struct run *original = candidate->original.run;

    if (run->record.stopped)
        return SHOWS_NOTHING;
    if (expectation_met(run->script, wanted, &run->record))
        return SHOWS_NO_FAULT;
    return memcmp(record_at(run->script, &run->record, wanted->address),
                  record_at(original->script, &original->record, wanted->address), wanted->size)
               ? SHOWS_NOTHING
               : SHOWS_FAULT;
}

/* As for the judge, a call that must finish and does not is a value that fails to arrive. */
static bool stop_is_the_fault(const struct candidate *candidate, const struct run *run)
{
    unsigned stopped = run->record.stopped, before = candidate->original.run->record.stopped;

    if (stopped == STOPPED_NOT_RUN || (stopped & 0xff) == PROBE_ILLEGAL ||
        !run->script->must_finish)
        return false;
    return before || candidate->original.kind == FAULT_VALUE;
}

static enum showing judge_record(struct arena *arena, const struct candidate *candidate,
                                 const struct script *script, struct record record,
                                 struct fault *fault)
{
    struct run *run = arena_copy(arena, candidate->original.run, sizeof *run);
    struct fault found = candidate->original;

    run->script = script;
    run->record = record;
    if (run->script->check == CHECK_LAYOUT) {
        enum showing showing = judge_fact(candidate, run);

        if (showing == SHOWS_FAULT)
            *fault = found;
        return showing;
    }
    if (record.stopped && !stop_is_the_fault(candidate, run))
        return SHOWS_NOTHING;
    found.run = run;
    found.expectation = first_unmet(run);
    if (!record.stopped && !found.expectation)
        return SHOWS_NO_FAULT;
    /* After a crash, only what the recorder had noted at an earlier transfer means anything. */
    if (record.stopped && found.expectation &&
        (record.stopped < STOPPED_AT(2, 0) || !found.expectation->piece ||
         found.expectation->value == (int)run->script->call->n_params))
        found.expectation = NULL;
    found.value = found.expectation ? found.expectation->value : NO_VALUE;
    *fault = found;
    return SHOWS_FAULT;
}

enum showing candidate_judge(struct arena *arena, const struct candidate *candidate,
                             const struct record records[VALUE_SETS], struct fault *fault)
{
    enum showing all = SHOWS_NO_FAULT;

    for (unsigned i = 0; all != SHOWS_FAULT && i < candidate->setup.n_scripts; i++) {
        enum showing one =
            judge_record(arena, candidate, candidate->setup.scripts[i], records[i], fault);

        all = one == SHOWS_NO_FAULT ? all : one;
    }
    return all;
}
