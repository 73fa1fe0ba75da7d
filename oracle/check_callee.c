#include "oracle/checks.h"
#include "oracle/objects.h"

/* Poisoned bytes on both sides of a result, and above the stack arguments. */
enum { GUARD = 64 };

struct notes {
    unsigned sp, returned_pointer, frame, result, header, objects;
    unsigned saved_pointers; /* a word for each value, used if its address is in a saved register */
    unsigned *pointees;      /* the address of each value that is passed by one */
};

void load_frame(struct script *script, const struct frame *frame)
{
    script_put(script, IN_BLOCK | PROBE_REGS, frame->block + PROBE_REGS,
               script->trial->target->machine->block_size - PROBE_REGS);
    script_put(script, script->sp, frame->stack, script->call->stack_size);
}

void enter_callee(struct script *script)
{
    if (script->trial->has_reader)
        script_step(script, STEP_ENTRY, SLOT_READER, PARTY_ENTRY(SIDE_CALLEE, ENTRY_READER), 0);
    script_step(script, STEP_ENTRY, IN_BLOCK | PROBE_PC, PARTY_ENTRY(SIDE_CALLEE, ENTRY_CALLEE), 0);
    script_transfer(script, STEP_INJECT, PROBE_RETURNED);
}

static void expect_untouched(struct script *script, unsigned address, enum fault_kind fault,
                             const struct rule *rule, int value)
{
    uint8_t *poison = memset(arena_alloc(script->trial->arena, GUARD), POISON, GUARD);

    script_expect(script, (struct expectation){.address = address,
                                               .size = GUARD,
                                               .bytes = poison,
                                               .fault = fault,
                                               .rule = rule,
                                               .value = value});
}

void expect_address(struct script *script, struct expectation expectation, unsigned address)
{
    expectation.form = EXPECT_WORD_IN;
    expectation.size = 4;
    expectation.min = expectation.max = address;
    expectation.align = 1;
    script_expect(script, expectation);
}

static void expect_indirect_result(struct script *script, const struct notes *notes)
{
    const struct call *call = script->call;
    const struct arg *result = call->result;
    int value = (int)call->n_params;

    script_expect(script, (struct expectation){
                              .address = notes->result,
                              .size = result->layout->size,
                              .bytes = script->trial->values[value].bytes[script->set],
                              .mask = script->trial->masks[value],
                              .fault = FAULT_VALUE,
                              .rule = result->rule,
                              .value = value,
                          });
    expect_untouched(script, notes->result - GUARD, FAULT_OVERRUN, result->rule, value);
    expect_untouched(script, notes->result + result->layout->size, FAULT_OVERRUN, result->rule,
                     value);
    if (call->returns_pointer)
        expect_address(
            script,
            (struct expectation){
                .address = notes->returned_pointer,
                .fault = FAULT_RETURNED_POINTER,
                .rule = call->returns_pointer,
                .value = value,
                .subject = location_name(call->arena, call->target, call->returned_pointer),
            },
            notes->result);
}

/* The value whose address is passed in the register, or a number past the last value. */
static unsigned value_addressed_by(const struct call *call, int reg)
{
    unsigned i = 0;

    while (i <= call->n_params && !(call->args[i].indirect && call->args[i].pointer.reg == reg))
        i++;
    return i;
}

/* As far as the last of the bytes at the stack pointer that stay the caller's. */
static unsigned header_size(const struct call *call)
{
    const struct state_model *state = call_state(call);
    unsigned size = call->convention->back_chain;

    for (unsigned i = 0; i < G_N_ELEMENTS(state->callers_own); i++)
        size = MAX(size, state->callers_own[i].offset + state->callers_own[i].size);
    return size;
}

static void expect_header_kept(struct script *script, const struct frame *frame, unsigned note)
{
    const struct call *call = script->call;
    const struct state_model *state = call_state(call);
    struct expectation kept = {.address = note,
                               .size = call->convention->back_chain,
                               .bytes = frame->stack,
                               .fault = FAULT_FRAME,
                               .rule = call->convention->rules.stack,
                               .value = NO_VALUE,
                               .subject = "back chain"};

    if (!header_size(call))
        return;
    script_step(script, STEP_COPY, note, script->sp, header_size(call));
    script_expect(script, kept);
    for (unsigned i = 0; i < G_N_ELEMENTS(state->callers_own) && state->callers_own[i].size; i++) {
        struct stack_span span = state->callers_own[i];

        kept.address = note + span.offset;
        kept.size = span.size;
        kept.bytes = frame->stack + span.offset;
        kept.subject = location_name(call->arena, call->target, on_stack(span.offset));
        script_expect(script, kept);
    }
}

static void expect_preserved(struct script *script, const struct frame *frame,
                             const struct notes *notes)
{
    const struct call *call = script->call;
    const struct convention *convention = call->convention;

    for (unsigned i = 0; i < convention->n_saved; i++) {
        const struct reg *reg = &call->target->machine->regs[convention->saved[i]];
        struct expectation kept = {.address = script->block_note + reg->offset,
                                   .size = reg->size,
                                   .fault = FAULT_SAVED,
                                   .rule = convention->rules.saved,
                                   .value = NO_VALUE,
                                   .subject = reg->name};
        unsigned value = value_addressed_by(call, convention->saved[i]);

        if (call_echoes_in(call, convention->saved[i]))
            continue;
        /*
         * The guest fills in pointers at run time, so the frame lacks them. A register that holds
         * one is compared with a noted copy instead.
         */
        if (value > call->n_params) {
            kept.bytes = frame->block + reg->offset;
            script_expect(script, kept);
        } else {
            kept.address = notes->saved_pointers + sizeof(uint32_t) * value;
            script_step(script, STEP_LOCATE, kept.address, IN_BLOCK | reg->offset, 0);
            expect_address(script, kept, notes->pointees[value]);
        }
    }
    if (!call->pops_unspecified)
        expect_address(script,
                       (struct expectation){.address = notes->sp,
                                            .fault = FAULT_STACK_POINTER,
                                            .rule = convention->rules.stack,
                                            .value = NO_VALUE,
                                            .subject = "sp"},
                       script->sp + call->callee_pops);
    expect_untouched(script, notes->frame, FAULT_FRAME, convention->rules.stack, NO_VALUE);
    expect_header_kept(script, frame, notes->header);
}

static void pass_addresses(struct script *script, unsigned copies, unsigned result,
                           unsigned *pointees)
{
    const struct call *call = script->call;

    for (unsigned i = 0; i <= call->n_params; i++) {
        const struct arg *arg = &call->args[i];

        if (!arg->indirect)
            continue;
        copies =
            round_up(copies, MAX(MAX(arg->declared->align, arg->layout->align), arg->strict_align));
        if (arg != call->result)
            script_put(script, copies, script->trial->values[i].bytes[script->set],
                       arg->layout->size);
        pointees[i] = arg == call->result ? result : copies;
        script_step(script, STEP_POINT, location_address(call, arg->pointer, IN_BLOCK, script->sp),
                    pointees[i], 0);
        copies += round_up(arg->layout->size, 8);
    }
}

unsigned room_for_copies(const struct script *script)
{
    unsigned room = script->trial->total_size + script->trial->sent;

    for (unsigned i = 0; i < script->call->n_params; i++)
        room += script->call->args[i].strict_align;
    return room;
}

struct frame load_arguments(struct script *script, unsigned copies, unsigned result,
                            unsigned *pointees)
{
    struct frame frame = frame_new(script);

    frame_mark_saved(&frame, script->call->convention);
    frame_do_duties(&frame, false);
    for (unsigned i = 0; i < script->call->n_params; i++)
        frame_place(&frame, i);
    load_frame(script, &frame);
    pass_addresses(script, copies, result, pointees);
    return frame;
}

/* The recorder answers the forwarder's call, and the forwarder returns as any callee must. */
static void pass_through_recorder(struct script *script, const struct recording *recording,
                                  unsigned staging)
{
    enter_forwarder(script);
    script->call = script->forwarder->onward;
    record_call(script, recording);
    return_result(script, staging, 0);
    script->call = script->forwarder;
}

static struct script *finish_callee_script(struct script *script, const struct recording *recording)
{
    const struct trial *trial = script->trial;
    const struct call *call = script->call;
    unsigned block_size = trial->target->machine->block_size;
    const struct arg *result = call->result;
    struct notes notes = {.pointees = ARENA_NEW(trial->arena, unsigned, call->n_params + 1)};
    unsigned room = room_for_copies(script);

    script->must_finish = true;
    script->block_note = script_note(script, block_size, 0);
    notes.sp = script_note_word(script);
    notes.returned_pointer = script_note_word(script);
    notes.frame = script_note(script, GUARD, 0);
    notes.header = script_note(script, header_size(call), 0);
    notes.objects = objects_note(script);
    notes.saved_pointers = script_note(script, sizeof(uint32_t) * (call->n_params + 1), 0);
    if (result->indirect) {
        script_note(script, GUARD, 0);
        notes.result = script_note(script, result->layout->size + GUARD, trial->sent);
    }

    unsigned copies =
        script_begin(script, call->stack_align, room + (recording ? result->layout->size : 0));
    struct frame frame = load_arguments(script, copies, notes.result, notes.pointees);

    if (recording)
        pass_through_recorder(script, recording, copies + room);
    else
        enter_callee(script);
    script_step(script, STEP_COPY, script->block_note, IN_BLOCK, block_size);
    script_step(script, STEP_LOCATE, notes.sp, IN_BLOCK | PROBE_SP, 0);
    script_step(script, STEP_COPY, notes.frame,
                script->sp + round_up(call->stack_size, call->convention->stack_align), GUARD);
    if (call->returns_pointer)
        script_step(script, STEP_LOCATE, notes.returned_pointer,
                    location_address(call, call->returned_pointer, IN_BLOCK, 0), 0);

    expect_cells(script, SIDE_CALLEE);
    if (result->indirect)
        expect_indirect_result(script, &notes);
    expect_pieces(script, call->n_params);
    expect_duties(script, true);
    expect_echoes(script);
    expect_objects(script, notes.objects, notes.pointees);
    expect_preserved(script, &frame, &notes);
    expect_state(script, script->block_note, call->convention);
    return script;
}

void add_callee_check(struct script *script)
{
    finish_callee_script(script, NULL);
}

struct script *callee_script(const struct trial *trial, const struct call *call, unsigned set,
                             bool is_strict)
{
    struct script *script = script_new(trial, call, CHECK_CALLEE, set);

    script->is_strict = is_strict;
    return finish_callee_script(script, NULL);
}

/* A callee follows no pointer to a scalar that fits a register, wherever it looks for that. */
bool call_is_checked_blindly(const struct call *call)
{
    for (const struct arg *arg = call->args; arg <= call->result; arg++)
        if (arg->layout->type->kind > TYPE_SCALAR ||
            arg->layout->size > target_pointer_size(call->target))
            return false;
    return call->convention->saves_when_silent && !call->signature->variadic;
}

struct script *blind_callee_script(const struct trial *trial, const struct call *call)
{
    struct script *script = callee_script(trial, call, 0, false);
    unsigned count = 0;

    for (unsigned i = 0; i < script->n_expectations; i++)
        if (script->expectations[i].fault == FAULT_SAVED)
            script->expectations[count++] = script->expectations[i];
    script->n_expectations = count;
    return script;
}

struct script *forward_return_script(const struct trial *trial, const struct call *call,
                                     unsigned set)
{
    struct script *script = script_new(trial, call->onward, CHECK_CALLEE, set);
    struct recording recording = recording_new(script);

    script->call = script->forwarder = call;
    return finish_callee_script(script, &recording);
}
