#include "oracle/damage.h"

#include "oracle/frame.h"

enum {
    MANY_ARGUMENTS = 12, /* more than any target has integer registers for */
    LARGE_RESULT = 100,  /* bytes; more than any returns in registers */
    WATCHED_RESULT = 24, /* still in memory, and small enough for call_is_watched() */
    FAR_BELOW = 1024,    /* the stack pointer: past any red zone, and the frame of such a callee */
    SPARE = SLOT_READER, /* eight bytes that these calls do not use */
};

/*
 * Steps for five places in a script: around the first compiled code, once the recorder has taken
 * its notes, before it returns, and after the caller has returned too.
 */
struct script_edit {
    const struct script *script;
    const struct call *call;
    struct script before, after, recorded, resuming, returned;
};

static const struct signature *function(struct arena *arena, const struct type *result,
                                        enum scalar scalar, unsigned count)
{
    struct param params[MANY_ARGUMENTS] = {0};

    for (unsigned i = 0; i < count; i++)
        params[i].type = type_scalar(scalar);
    return signature_new(
        arena, (struct signature){
                   .result = result, .params = params, .n_params = count, .n_named = count});
}

static const struct signature *of_int(struct arena *arena)
{
    return function(arena, type_scalar(SCALAR_INT), SCALAR_INT, 1);
}

static const struct signature *of_long_long(struct arena *arena)
{
    return function(arena, type_scalar(SCALAR_LLONG), SCALAR_LLONG, 1);
}

static const struct signature *of_narrow(struct arena *arena)
{
    return function(arena, type_void(), SCALAR_SCHAR, 1);
}

static const struct signature *of_many(struct arena *arena)
{
    return function(arena, type_void(), SCALAR_LONG, MANY_ARGUMENTS);
}

static const struct signature *of_many_with_result(struct arena *arena)
{
    return function(arena, type_scalar(SCALAR_LONG), SCALAR_LONG, MANY_ARGUMENTS);
}

static const struct signature *of_nothing(struct arena *arena)
{
    return function(arena, type_void(), SCALAR_INT, 0);
}

static const struct signature *with_result_of(struct arena *arena, unsigned size)
{
    struct type bytes = {.kind = TYPE_ARRAY, .element = type_scalar(SCALAR_UCHAR), .count = size};
    struct member member = {.type = type_new(arena, bytes)};
    struct type record = {.kind = TYPE_STRUCT, .members = &member, .n_members = 1};

    return function(arena, type_new(arena, record), SCALAR_INT, 0);
}

static const struct signature *with_large_result(struct arena *arena)
{
    return with_result_of(arena, LARGE_RESULT);
}

static const struct signature *with_watched_result(struct arena *arena)
{
    return with_result_of(arena, WATCHED_RESULT);
}

static const struct signature *using_size_t(struct arena *arena)
{
    return signature_new(
        arena, (struct signature){.result = type_void(), .uses = STANDARD_BIT(STANDARD_SIZE)});
}

static const struct signature *using_va_list(struct arena *arena)
{
    struct signature signature = *function(arena, type_void(), SCALAR_LONG, 2);

    signature.n_named = 1;
    signature.variadic = true;
    signature.uses = STANDARD_BIT(STANDARD_VA_LIST);
    return signature_new(arena, signature);
}

static const struct signature *of_bitint_member(struct arena *arena)
{
    struct member member = {.type =
                                type_new(arena, (struct type){.kind = TYPE_BITINT, .count = 17})};
    struct param param = {
        .type = type_new(arena,
                         (struct type){.kind = TYPE_STRUCT, .members = &member, .n_members = 1})};

    return signature_new(
        arena,
        (struct signature){.result = type_void(), .params = &param, .n_params = 1, .n_named = 1});
}

/* The value that the side at fault sends. */
static const struct arg *sent_value(const struct script_edit *edit)
{
    return edit->script->check == CHECK_CALLER ? edit->call->args : edit->call->result;
}

/* A caller's stack arguments are damaged in a copy, which damage_script() puts back. */
static unsigned address_of(const struct script_edit *edit, struct location at)
{
    return location_address(edit->call, at, IN_BLOCK, edit->script->stack_note);
}

static unsigned address_of_byte(const struct script_edit *edit, unsigned byte)
{
    const struct piece *piece = sent_value(edit)->pieces;

    while (byte < piece->start || byte >= piece->start + piece->size)
        piece++;
    return address_of(edit, piece->at) + byte - piece->start;
}

static const char *move_to_other_register(struct script_edit *edit)
{
    const struct machine *machine = edit->call->target->machine;
    int own = sent_value(edit)->pieces->at.reg, other = own;

    if (own == ON_STACK)
        return "the convention passes no integer in a register";
    do
        other = (other + 1) % (int)machine->n_regs;
    while (machine->regs[other].class != REG_INTEGER ||
           convention_saves(edit->call->convention, other));

    unsigned from = address_of(edit, in_reg(own)), size = machine->regs[own].size;

    script_step(&edit->after, STEP_COPY, address_of(edit, in_reg(other)), from, size);
    script_step(&edit->after, STEP_POISON, from, 0, size);
    return NULL;
}

static const char *swap_halves(struct script_edit *edit)
{
    unsigned half = sent_value(edit)->layout->size / 2;
    unsigned first = address_of_byte(edit, 0), second = address_of_byte(edit, half);

    script_step(&edit->after, STEP_COPY, SPARE, first, half);
    script_step(&edit->after, STEP_COPY, first, second, half);
    script_step(&edit->after, STEP_COPY, second, SPARE, half);
    return NULL;
}

/* The last argument goes where the one before it belongs. */
static const char *shift_stack_slot(struct script_edit *edit)
{
    const struct piece *last = edit->call->args[MANY_ARGUMENTS - 1].pieces;
    const struct piece *previous = edit->call->args[MANY_ARGUMENTS - 2].pieces;
    bool by_caller = edit->script->check == CHECK_CALLER;
    unsigned stack = by_caller ? edit->script->stack_note : edit->script->sp;

    g_assert(previous->at.reg == ON_STACK);
    script_step(by_caller ? &edit->after : &edit->before, STEP_COPY, stack + previous->at.offset,
                stack + last->at.offset, last->size);
    return NULL;
}

/* Poisons all but the least significant byte of an integer. */
static void unextend(struct script_edit *edit, unsigned low_byte, unsigned size)
{
    bool big_endian = edit->call->target->model->big_endian;

    script_step(&edit->after, STEP_POISON, big_endian ? low_byte - (size - 1) : low_byte + 1, 0,
                size - 1);
}

static const char *unextend_argument(struct script_edit *edit)
{
    const struct piece *piece = sent_value(edit)->pieces;

    if (!piece->extension.rule)
        return "the document does not ask a caller to extend a signed char";
    unextend(edit, address_of(edit, piece->at), piece->extension.size);
    return NULL;
}

static const char *unextend_received(struct script_edit *edit)
{
    const struct trial *trial = edit->script->trial;
    unsigned size = trial->cells->seen->size;

    unextend(edit,
             trial->seen + trial->cells->offset + (trial->target->model->big_endian ? size - 1 : 0),
             size);
    return NULL;
}

static const char *clobber_saved_register(struct script_edit *edit)
{
    const struct call *call = edit->call;
    int reg = call->convention->saved[call->convention->n_saved - 1];

    script_step(edit->script->check == CHECK_CALLER ? &edit->returned : &edit->after, STEP_POISON,
                address_of(edit, in_reg(reg)), 0, call->target->machine->regs[reg].size);
    return NULL;
}

/* The caller gets its own stack pointer back, so that it can still return. */
static const char *misalign_stack(struct script_edit *edit)
{
    script_step(&edit->after, STEP_COPY, SPARE, IN_BLOCK | PROBE_SP, 8);
    script_step(&edit->after, STEP_ADVANCE, IN_BLOCK | PROBE_SP, 0, edit->call->stack_align / 2);
    script_step(&edit->resuming, STEP_COPY, IN_BLOCK | PROBE_SP, SPARE, 8);
    return NULL;
}

static const char *lose_result_pointer(struct script_edit *edit)
{
    const struct call *call = edit->call;
    bool by_caller = edit->script->check == CHECK_CALLER;

    if (!by_caller && !call->returns_pointer)
        return "the document does not ask a callee to hand the result's address back";
    script_step(&edit->after, STEP_POISON,
                address_of(edit, by_caller ? call->result->pointer : call->returned_pointer), 0,
                target_pointer_size(call->target));
    return NULL;
}

/* Where the injector has the callee put its result, and the place of the pointer to that. */
static const struct step *result_pointing(const struct script_edit *edit)
{
    const struct step *step = edit->script->steps;
    unsigned pointer =
        location_address(edit->call, edit->call->result->pointer, IN_BLOCK, edit->script->sp);

    while (step->code != STEP_POINT || step->to != pointer)
        step++;
    return step;
}

static const char *write_past_result(struct script_edit *edit)
{
    static const uint8_t stray = 0;

    script_put(&edit->after, result_pointing(edit)->from + edit->call->result->layout->size, &stray,
               1);
    return NULL;
}

/* Flips the lowest bit that must be kept, in each of the state model's registers. */
static const char *change_state(const struct script_edit *edit, struct script *steps)
{
    const struct call *call = edit->call;

    for (const struct kept_register *kept = call_state(call)->kept; kept->rule; kept++) {
        uint64_t changed = kept->given[edit->script->set] ^ (kept->bits & -kept->bits);

        if (call->target->machine->regs[kept->reg].class == REG_CONTROL)
            script_put(steps, address_of(edit, in_reg(kept->reg)), kept_bytes(call, kept, changed),
                       call->target->machine->regs[kept->reg].size);
    }
    return call_state(call)->kept->rule ? NULL : "the processor has no such register";
}

static const char *change_state_at_first(struct script_edit *edit)
{
    return change_state(edit, &edit->after);
}

static const char *change_state_at_own_return(struct script_edit *edit)
{
    return change_state(edit, &edit->returned);
}

/*
 * The compiled callee really makes the stores, so the watch must catch them. On a board the watch
 * only reads the code, and there its answer is changed instead.
 */
static const char *store_below_stack(struct script_edit *edit)
{
    const struct call *call = edit->call;
    const struct step *pointing = result_pointing(edit);
    unsigned below = edit->script->sp - FAR_BELOW;

    if (!call->target->state->rules.below)
        return "such stores are not looked for on this processor";
    if (!edit->script->depth_note)
        return NULL;
    if (call->target->tools.board) {
        script_step(&edit->after, STEP_POISON, edit->script->depth_note, 0, 1);
        return NULL;
    }
    script_step(&edit->before, STEP_POINT, pointing->to, below, 0);
    script_step(&edit->after, STEP_COPY, pointing->from, below, call->result->layout->size);
    if (call->returns_pointer)
        script_step(&edit->after, STEP_POINT, address_of(edit, call->returned_pointer),
                    pointing->from, 0);
    return NULL;
}

/* As if the caller kept a value in the last stack argument, and took that for the result. */
static const char *rely_on_stack_argument(struct script_edit *edit)
{
    const struct call *call = edit->call;
    const struct piece *slot = call->args[MANY_ARGUMENTS - 1].pieces,
                       *result = call->result->pieces;
    unsigned value = address_of(edit, result->at);

    script_step(&edit->recorded, STEP_COPY, SPARE, IN_BLOCK | PROBE_SP, 8);
    script_step(&edit->recorded, STEP_ADVANCE, SPARE, 0, slot->at.offset);
    script_put(&edit->recorded, value,
               edit->script->trial->values[MANY_ARGUMENTS].bytes[edit->script->set], result->size);
    script_step(&edit->recorded, STEP_STORE, SPARE, value, result->size);
    script_step(&edit->resuming, STEP_FETCH, value, SPARE, result->size);
    return NULL;
}

static const char *misreport_size_t(struct script_edit *edit)
{
    const struct expectation *size = edit->script->expectations;

    if (size->rule->unspecified)
        return "the document does not define size_t";
    script_step(&edit->after, STEP_POISON, size->address, 0, size->size);
    return NULL;
}

/* The callee's own reader is left alone, as if it agreed with va_start on the other meaning. */
static const char *shift_va_list(struct script_edit *edit)
{
    const struct call *call = edit->call;

    if (!call->target->standard_types->va_list_contents.rule)
        return "the document does not say what a va_list holds";
    /* The list, or its address, goes where the callee's own first argument came. */
    if (edit->script->reads_va_list)
        script_step(&edit->after, STEP_ADVANCE, address_of(edit, call->args->pieces->at), 0,
                    target_pointer_size(call->target));
    return NULL;
}

static const char *unextend_member(struct script_edit *edit)
{
    const struct target *target = edit->call->target;
    unsigned top_byte = target->model->big_endian ? 0 : sent_value(edit)->layout->size - 1;

    if (!target->model->bitint_extension.rule)
        return "the document does not define the unused bits of a _BitInt";
    script_step(&edit->after, STEP_POISON, address_of_byte(edit, top_byte), 0, 1);
    return NULL;
}

const struct damage all_damages[] = {
    {"wrong register", CHECK_CALLER, "the argument is moved to another register", FAULT_VALUE,
     STYLE_COPY, of_int, move_to_other_register},
    {"wrong register", CHECK_CALLEE, "the result is moved to another register", FAULT_VALUE,
     STYLE_COPY, of_int, move_to_other_register},
    {"swapped halves", CHECK_CALLER, "the halves of a long long argument change places",
     FAULT_VALUE, STYLE_COPY, of_long_long, swap_halves},
    {"swapped halves", CHECK_CALLEE, "the halves of a long long result change places", FAULT_VALUE,
     STYLE_COPY, of_long_long, swap_halves},
    {"shifted stack slot", CHECK_CALLER, "the last argument is stored one slot too low",
     FAULT_VALUE, STYLE_COPY, of_many, shift_stack_slot},
    {"shifted stack slot", CHECK_CALLEE, "an argument is read from one slot too high", FAULT_VALUE,
     STYLE_COPY, of_many, shift_stack_slot},
    {"missing extension", CHECK_CALLER, "the bytes above a signed char argument are overwritten",
     FAULT_EXTENSION, STYLE_COPY, of_narrow, unextend_argument},
    {"missing extension", CHECK_CALLEE,
     "a signed char that the callee widens gets stray upper bytes", FAULT_EXTENSION, STYLE_WIDEN,
     of_narrow, unextend_received},
    {"clobbered callee-saved register", CHECK_CALLEE,
     "a callee-saved register is overwritten at the return", FAULT_SAVED, STYLE_COPY, of_int,
     clobber_saved_register},
    {"misaligned stack", CHECK_CALLER, "the stack pointer is off by half its alignment",
     FAULT_STACK_ALIGN, STYLE_COPY, of_nothing, misalign_stack},
    {"lost sret pointer", CHECK_CALLER, "the address for the result is overwritten at the call",
     FAULT_VALUE, STYLE_COPY, with_large_result, lose_result_pointer},
    {"lost sret pointer", CHECK_CALLEE, "the address of the result is not handed back",
     FAULT_RETURNED_POINTER, STYLE_COPY, with_large_result, lose_result_pointer},
    {"write past the result", CHECK_CALLEE, "the byte after the result is overwritten",
     FAULT_OVERRUN, STYLE_COPY, with_large_result, write_past_result},
    {"changed mode or reserved register", CHECK_CALLER,
     "a bit of each mode, flag and reserved register is flipped at the call", FAULT_STATE,
     STYLE_COPY, of_int, change_state_at_first},
    {"changed mode or reserved register", CHECK_CALLEE,
     "a bit of each mode, flag and reserved register is flipped at the return", FAULT_STATE,
     STYLE_COPY, of_int, change_state_at_first},
    {"changed state after a call", CHECK_CALLER,
     "a bit of each mode, flag and reserved register is flipped at the caller's own return",
     FAULT_STATE, STYLE_COPY, of_int, change_state_at_own_return},
    {"clobbered callee-saved register", CHECK_CALLER,
     "a callee-saved register is overwritten at the caller's own return", FAULT_CALLER_SAVED,
     STYLE_COPY, of_int, clobber_saved_register},
    {"store below the stack", CHECK_CALLEE, "the result is built below the stack pointer",
     FAULT_BELOW_STACK, STYLE_COPY, with_watched_result, store_below_stack},
    {"reused stack argument", CHECK_CALLER,
     "a value is kept in the last stack argument across the call", FAULT_OWNED, STYLE_COPY,
     of_many_with_result, rely_on_stack_argument},
    {"wrong standard type", CHECK_LAYOUT, "the size of size_t is overwritten", FAULT_LAYOUT,
     STYLE_COPY, using_size_t, misreport_size_t},
    {"wrong va_list", CHECK_CALLEE, "the va_list that is handed on is off by a word", FAULT_VA_LIST,
     STYLE_VA_LIST, using_va_list, shift_va_list},
    {"unextended _BitInt member", CHECK_CALLER,
     "the unused top byte of a _BitInt in a struct is overwritten", FAULT_UNUSED_BITS, STYLE_COPY,
     of_bitint_member, unextend_member},
    {0},
};

static void append_steps(struct script *to, const struct step *steps, unsigned count)
{
    for (unsigned i = 0; i < count; i++)
        *ARENA_PUSH(to->trial->arena, to->steps, to->n_steps) = steps[i];
}

static const char *damage_script(const struct damage *damage, struct script *script)
{
    const struct script sound = *script, empty = {.trial = script->trial};
    struct script_edit edit = {&sound, sound.call, empty, empty, empty, empty, empty};
    unsigned stack_size = sound.check == CHECK_CALLER ? sound.call->stack_size : 0;
    const char *obstacle = damage->add_steps(&edit);

    if (obstacle)
        return obstacle;

    script->n_steps = 0;
    for (const struct step *step = sound.steps; step < sound.steps + sound.n_steps; step++) {
        if (step->code == STEP_INJECT)
            append_steps(script, edit.before.steps, edit.before.n_steps);
        if (step->code == STEP_RESUME)
            append_steps(script, edit.resuming.steps, edit.resuming.n_steps);
        append_steps(script, step, 1);
        if (step->code == STEP_FETCH && step->to == sound.stack_note)
            append_steps(script, edit.recorded.steps, edit.recorded.n_steps);
        if (step->code == STEP_RESUME)
            append_steps(script, edit.returned.steps, edit.returned.n_steps);
        if (step->code != STEP_INJECT)
            continue;
        if (stack_size)
            script_step(script, STEP_FETCH, sound.stack_note, IN_BLOCK | PROBE_SP, stack_size);
        append_steps(script, edit.after.steps, edit.after.n_steps);
        if (stack_size)
            script_step(script, STEP_STORE, IN_BLOCK | PROBE_SP, sound.stack_note, stack_size);
    }
    /* This check runs no code, so the damage is done to the answers that it has read. */
    if (sound.check == CHECK_LAYOUT)
        append_steps(script, edit.after.steps, edit.after.n_steps);
    return NULL;
}

const char *damage_runs(const struct damage *damage, struct run *runs, unsigned n_runs)
{
    if (n_runs && call_silence(runs->script->call))
        return runs->script->call->target->is_pairs_only
                   ? "no document says where its values belong"
                   : "the document leaves such a call open";
    for (struct run *run = runs; run < runs + n_runs; run++) {
        /* The runs that look for one kind of fault alone would make nothing of the others. */
        if (run->script->check != damage->check ||
            (run->script->overwrites && damage->shows_as != FAULT_OWNED) ||
            (run->script->depth_note && damage->shows_as != FAULT_BELOW_STACK))
            continue;

        struct script *copy = arena_copy(run->script->trial->arena, run->script, sizeof *copy);
        const char *obstacle = damage_script(damage, copy);

        if (obstacle)
            return obstacle;
        run->script = copy;
    }
    return NULL;
}
