/* A caller and a callee that do what gen/emit.c and the other dialects ask of a compiler. */
#include "model/cxx.h"
#include "model/ipo.h"
#include "oracle/objects.h"
#include "tests/unit/simulator.h"

/* How far from a result or from the arguments a stray write must still be seen. */
enum { REACH = 64 };

/* A running function. */
struct activation {
    struct guest *guest;
    const struct call *call;
    unsigned sp, low; /* at its entry, and the end of what it has taken of the stack */
    uint8_t entry[PROBE_BLOCK_LIMIT];
    uint8_t **values;
    unsigned *addresses; /* of those in memory */
};

static unsigned stack_pointer(struct guest *guest)
{
    return guest_pointer(guest, guest->block + PROBE_SP);
}

static unsigned pointer_size(const struct guest *guest)
{
    return target_pointer_size(guest->trial->target);
}

static bool is_in(const struct guest *guest, enum check check)
{
    return guest->script->check == check;
}

static bool is_poison(const uint8_t *bytes, unsigned size)
{
    return !size || (*bytes == POISON && !memcmp(bytes, bytes + 1, size - 1));
}

static void enter(struct activation *self, struct guest *guest, unsigned stack_align)
{
    const struct trial *trial = guest->trial;
    unsigned count = guest->call->n_params + 1, near = 512 + 4 * trial->total_size;

    *self = (struct activation){guest,
                                guest->call,
                                stack_pointer(guest),
                                stack_pointer(guest),
                                .values = ARENA_NEW(trial->arena, uint8_t *, count),
                                .addresses = ARENA_NEW(trial->arena, unsigned, count)};
    memcpy(self->entry, guest->block, sizeof self->entry);
    g_assert_cmpuint(self->sp % stack_align, ==, 0);
    if (guest->has_begun)
        return;
    guest->has_begun = true;
    /* Nothing may be found on the stack by luck, and an unoptimised function takes a lot of it. */
    g_assert_true(is_poison(guest_at(guest, self->sp - near, near), near));
    g_assert_true(is_poison(guest_at(guest, self->sp + guest->call->stack_size, 256), 256));
    memset(guest_at(guest, self->sp - 8192 - 2 * near, 0), JUNK, 8192 + 2 * near);
}

/* Aligned so, and no better. */
static unsigned allocate(struct activation *self, unsigned size, unsigned align)
{
    self->low = (self->low - size - 2 * align) / (2 * align) * (2 * align) + align;
    return self->low;
}

static const struct reg *saved_register(const struct call *call, unsigned i)
{
    return &call->target->machine->regs[call->convention->saved[i]];
}

static bool is_echoed(const struct call *call, unsigned saved)
{
    return call->n_echoes && call->echoes->at.reg == call->convention->saved[saved];
}

/* Once the values are taken, any register that the other side could set must be poison. */
static void check_no_leftovers(struct guest *guest, const struct call *call, bool on_return)
{
    const struct machine *machine = call->target->machine;
    uint8_t block[PROBE_BLOCK_LIMIT];

    for (unsigned i = 0; i < call->n_duties; i++)
        if (call->duties[i].on_return == on_return) {
            uint8_t *byte = guest_location(guest, call->duties[i].at);

            g_assert_true(*byte >= call->duties[i].min && *byte <= call->duties[i].max);
            *byte = machine->regs[call->duties[i].at.reg].class == REG_CONTROL ? 0 : POISON;
        }
    memcpy(block, guest->block, machine->block_size);
    for (unsigned i = 0; i < call->convention->n_saved; i++)
        memset(block + saved_register(call, i)->offset, POISON, saved_register(call, i)->size);
    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        if (reg->class == REG_CONTROL)
            block[reg->offset] ^= POISON;
    g_assert_true(is_poison(block + PROBE_REGS, machine->block_size - PROBE_REGS));
}

static void do_duties(struct guest *guest, const struct call *call, bool on_return, bool binds)
{
    for (unsigned i = 0; i < call->n_duties; i++) {
        const struct duty *duty = &call->duties[i];
        struct promise promise = {FAULT_DUTY, NO_VALUE, duty->rule, binds};

        if (duty->on_return == on_return)
            *guest_location(guest, duty->at) =
                (uint8_t)(guest_breaks(guest, promise)   ? duty->min - 1
                          : guest_breaks(guest, promise) ? duty->max + 1
                          : guest->script->set           ? duty->max
                                                         : duty->min);
    }
}

static void keep_live_values(struct guest *guest, enum side side, bool binds)
{
    const struct trial *trial = guest->trial;
    struct promise promise = {FAULT_LIVE, LIVE_VALUE, guest->call->convention->rules.saved, binds};

    for (unsigned i = 0; i < trial->n_cells; i++) {
        const struct cell *cell = &trial->cells[i];
        uint8_t *to = guest->memory + trial->seen + cell->offset;

        if (cell->value != LIVE_VALUE || cell->receiver != side)
            continue;
        memcpy(to, guest->memory + trial->sent + cell->offset, cell->seen->size);
        if (i % 8 == 0)
            guest_promise(guest, to, NULL, cell->seen->size, promise);
    }
}

static uint8_t *object_note(struct guest *guest, unsigned value, enum cell_role role)
{
    return guest->memory + guest->trial->seen + object_cell(guest->trial, value, role)->offset;
}

static void note_address(struct activation *self, unsigned value, enum cell_role role)
{
    struct guest *guest = self->guest;
    const struct arg *arg = &self->call->args[value];
    struct promise promise = {FAULT_OBJECT_ADDRESS, (int)value, arg->rule,
                              arg->keeps_address && guest->script->must_finish};

    if (!object_has_cell(guest->trial->signature, value, role))
        return;
    guest_point(guest, object_note(guest, value, role), self->addresses[value]);
    /* There the wrong address would also be a lost `this`. */
    if (role != ROLE_BUILT_AT || !(guest->trial->signature->marks & MARKED(DELETING)))
        guest_promise(guest, object_note(guest, value, role), NULL, pointer_size(guest), promise);
}

static void destroy_objects(struct guest *guest, bool by_callee)
{
    const struct call *call = guest->call;

    for (unsigned i = 0; i <= call->n_params; i++) {
        unsigned first = signature_first_of_type(call->signature, i);
        struct promise promise = {FAULT_DESTRUCTION, (int)first, call->args[first].rule, true};

        if (signature_value(call->signature, i)->marks & MARKED(USER_DESTRUCTOR))
            *object_note(guest, i, by_callee ? ROLE_CALLEE_DESTROYED : ROLE_CALLER_DESTROYED) +=
                (call->args[i].callee_destroys == by_callee) != guest_breaks(guest, promise);
    }
}

/* Takes room for a value that goes by address, unless it lies in memory already. */
static void make_copy(struct activation *self, const struct arg *arg, bool binds)
{
    struct guest *guest = self->guest;
    unsigned value = (unsigned)(arg - arg->call->args), size = arg->layout->size;
    unsigned align =
        MAX(arg->pointee_align, guest->compiler->ignores_strict_align ? 0 : arg->strict_align);
    struct promise promise = {FAULT_POINTEE_ALIGN, (int)value, arg->rule, binds};

    if (!self->addresses[value]) {
        self->addresses[value] = allocate(self, size + align, align);
        if (arg->pointee_align > 1 && binds && guest_breaks(guest, promise))
            self->addresses[value] += arg->pointee_align / 2;
    }
    /* The caller hands out the cell itself. */
    promise.kind = FAULT_ALIAS;
    if (is_in(guest, CHECK_CALLER) && binds && guest->trial->style == STYLE_COPY &&
        guest_breaks(guest, promise))
        self->addresses[value] =
            guest->trial->sent + object_cell(guest->trial, value, ROLE_VALUE)->offset;
    if (arg == arg->call->result)
        return;
    promise.kind = FAULT_VALUE;
    guest_promise(guest, memcpy(guest->memory + self->addresses[value], self->values[value], size),
                  guest->trial->masks[value], size, promise);
    guest->passed[value] = self->values[value];
}

/* Sets up a call with the stack pointer at `sp`, or below the frame if that is 0. */
static void pass_arguments(struct activation *self, const struct call *call, unsigned sp,
                           bool binds)
{
    struct guest *guest = self->guest;
    bool all_binds = binds && !call_silence(call);

    for (unsigned i = 0; i <= call->n_params; i++)
        if (call->args[i].indirect)
            make_copy(self, &call->args[i], binds && call_specifies(call, i));
    if (!sp) {
        sp = allocate(self, call->stack_size + call->stack_align, call->stack_align);
        sp += call->stack_align / 2 *
              (binds &&
               guest_breaks(guest, (struct promise){FAULT_STACK_ALIGN, NO_VALUE,
                                                    call->convention->rules.stack, all_binds}));
    }
    guest_point(guest, guest->block + PROBE_SP, sp);
    do_duties(guest, call, false, all_binds);
    for (unsigned i = 0; i <= call->n_params; i++) {
        const struct arg *arg = &call->args[i];

        struct promise promise = {FAULT_VALUE, (int)i, arg->rule, call_specifies(call, i)};

        if (arg->indirect)
            guest_point(guest, guest_location(guest, arg->pointer),
                        binds && guest_breaks(guest, promise) ? NOWHERE : self->addresses[i]);
        else if (i < call->n_params && !arg->is_absent)
            put_pieces(guest, arg, self->values[i], binds && promise.binds);
    }
}

static uint8_t *take_result(struct activation *self, const struct call *call, unsigned sp)
{
    struct guest *guest = self->guest;
    const struct arg *result = call->result;
    unsigned address = self->addresses[call->n_params];

    g_assert_cmpuint(stack_pointer(guest), ==, sp + call->callee_pops);
    if (call->returns_pointer) {
        uint8_t *place = guest_location(guest, call->returned_pointer);

        if (guest_pointer(guest, place) != address)
            guest_crash(guest);
        memset(place, POISON, pointer_size(guest));
    }
    return result->indirect ? arena_copy(call->arena, guest->memory + address, result->layout->size)
                            : take_pieces(guest, result);
}

/* The caller relies on an echo: for the Swift error, and for `this` after a constructor. */
static void use_echo(struct activation *self)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;
    const struct trial *trial = guest->trial;
    uint8_t *echo = call->n_echoes ? guest_location(guest, call->echoes->at) : NULL;

    for (unsigned i = 0; i < trial->n_cells; i++) {
        const struct cell *cell = &trial->cells[i];
        uint8_t *to = guest->memory + trial->seen + cell->offset;

        if (!cell->is_echo && cell->role != ROLE_USED_AFTER)
            continue;
        if (call->args[cell->value].indirect)
            guest_point(guest, to, self->addresses[cell->value]);
        else
            memcpy(to, echo ? echo : self->values[cell->value], pointer_size(guest));
        guest_promise(guest, to, NULL, pointer_size(guest),
                      (struct promise){
                          cell->is_echo ? FAULT_RETURNED_ARGUMENT : FAULT_LIVE, cell->value,
                          (cell->is_echo ? &call->args[cell->value] : call->result)->rule, true});
    }
    if (echo)
        memset(echo, POISON, pointer_size(guest));
}

/* For x = f(x) and x = f(&x). The fault is to have the result written straight to x. */
static void share_variable(struct activation *self, unsigned sharer)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;
    const struct arg *arg = &call->args[sharer], *result = call->result;
    unsigned x = self->addresses[sharer], last = call->n_params;

    if (guest->trial->style == STYLE_ADDRESS) {
        x = stack_pointer(guest) - 2048 - result->layout->size - result->pointee_align;
        x = round_up(x, MAX(result->pointee_align, 1));
        memset(guest->memory + x, POISON, result->layout->size);
        guest_point(guest, guest_location(guest, arg->pieces->at), x);
    } else if (!arg->indirect && arg->n_pieces == 1 && arg->pieces->at.reg == ON_STACK) {
        x = stack_pointer(guest) + arg->pieces->at.offset;
    }
    if (x && result->indirect && is_in(guest, CHECK_CALLER) && !call_silence(call) &&
        guest_breaks(guest, (struct promise){FAULT_ALIAS, (int)last, result->rule, true}))
        guest_point(guest, guest_location(guest, result->pointer), self->addresses[last] = x);
}

static uint8_t *call_callee(struct activation *self, bool binds)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;
    uint8_t before[PROBE_BLOCK_LIMIT];

    memset(guest->block + PROBE_REGS, JUNK, sizeof guest->block - PROBE_REGS);
    pass_arguments(self, call, 0, binds && is_in(guest, CHECK_CALLER));
    for (unsigned i = 0; i < call->n_params; i++)
        note_address(self, i, ROLE_BUILT_AT);
    if (guest->trial->sharer != NO_SHARER)
        share_variable(self, (unsigned)guest->trial->sharer);

    unsigned sp = stack_pointer(guest);

    memcpy(before, guest->block, sizeof before);

    if (!ipo_is_internal(call->signature) &&
        guest_is_recorder(guest, SLOT_CALLEE, SIDE_CALLEE, ENTRY_CALLEE))
        guest_call_recorder(guest);
    else
        simulated_callee(guest);
    /* The recorder cannot know how much to pop. */
    g_assert_false(call->pops_unspecified && is_in(guest, CHECK_CALLER));
    for (unsigned i = 0; i < call->convention->n_saved; i++) {
        const struct reg *reg = saved_register(call, i);

        if (!is_echoed(call, i))
            g_assert_cmpmem(guest->block + reg->offset, reg->size, before + reg->offset, reg->size);
    }
    return take_result(self, call, sp);
}

void simulated_caller(struct guest *guest)
{
    const struct call *call = guest->call;
    struct activation self;

    enter(&self, guest, call->target->conventions[0]->stack_align);
    check_no_leftovers(
        guest, &(struct call){.target = call->target, .convention = &(struct convention){0}},
        false);
    for (unsigned i = 0; i < call->n_params; i++)
        self.values[i] = load_value(guest, i);
    if (call->signature->marks & MARKED(CALLED_TWICE) && is_in(guest, CHECK_CALLER))
        self.values[signature_find(call->signature, MARKED(RETURNED))] = call_callee(&self, false);

    uint8_t *result = call_callee(&self, true);

    use_echo(&self);
    if (is_in(guest, CHECK_CALLER))
        check_no_leftovers(guest, call, true);
    store_value(guest, call->n_params, result, true);
    note_address(&self, call->n_params, ROLE_FOUND_AT);
    destroy_objects(guest, false);
    keep_live_values(guest, SIDE_CALLER, true);
}

static void take_arguments(struct activation *self)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;

    /* The result first: a callee may write it before it reads anything. */
    for (unsigned i = call->n_params + 1; i--;) {
        const struct arg *arg = &call->args[i];
        uint8_t *pointer = arg->indirect ? guest_location(guest, arg->pointer) : NULL;

        if (!pointer) {
            self->values[i] =
                arg == call->result || arg->is_absent ? NULL : take_pieces(guest, arg);
            continue;
        }
        self->addresses[i] = guest_pointer(guest, pointer);
        memset(pointer, POISON, pointer_size(guest));

        uint8_t *copy = guest_at(guest, self->addresses[i], arg->layout->size);

        self->values[i] = is_in(guest, CHECK_PAIR)
                              ? guest->passed[i]
                              : arena_copy(call->arena, copy, arg->layout->size);
        memset(copy, JUNK, arg->layout->size);
        if (is_in(guest, CHECK_CALLEE))
            g_assert_cmpuint(self->addresses[i] % MAX(MAX(arg->declared->align, arg->layout->align),
                                                      MAX(arg->strict_align, 8)),
                             ==, 0);
    }
    if (is_in(guest, CHECK_PAIR))
        return;
    check_no_leftovers(guest, call, false);
    g_assert_true(is_poison(guest->memory + self->sp, call->stack_size));
}

static bool can_reuse_frame(const struct activation *self)
{
    const struct call *onward = self->call->onward;
    bool can = onward->stack_size <= self->call->stack_size &&
               onward->stack_align <= self->call->stack_align;

    for (unsigned i = 0; i <= onward->n_params; i++)
        can &= !onward->args[i].indirect || self->addresses[i];
    return can && !self->guest->compiler->makes_no_tail_calls;
}

static uint8_t *forward_to_recorder(struct activation *self)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;
    bool binds = guest->script->sp_note, is_tail = can_reuse_frame(self);
    struct promise must = {FAULT_STACK_POINTER, NO_VALUE, call->frame_reuse,
                           binds && call->signature->marks & MARKED(MUSTTAIL) &&
                               !call->pops_unspecified};

    for (unsigned i = 0; i < call->n_params; i++) {
        struct promise alive = {FAULT_VALUE, (int)i, call->onward->args[i].rule, binds};

        /* A copy in the frame that the tail call gives up. */
        if (is_tail && call->onward->args[i].indirect && guest_breaks(guest, alive))
            self->addresses[i] = (self->sp - 256 - guest->trial->total_size) / 16 * 16;
    }
    pass_arguments(self, call->onward, is_tail && !guest_breaks(guest, must) ? self->sp : 0, binds);

    unsigned sp = stack_pointer(guest);

    guest_call_recorder(guest);
    return take_result(self, call->onward, sp);
}

static void give_result(struct activation *self, const uint8_t *bytes, bool binds)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;
    const struct arg *result = call->result;
    unsigned last = call->n_params, size = result->layout->size;
    struct promise promise = {FAULT_VALUE, (int)last, result->rule, binds};
    uint8_t *to = guest->memory + self->addresses[last];

    put_pieces(guest, result, bytes, binds);
    if (!result->indirect)
        return;
    memcpy(to, bytes, size);
    if (binds) {
        guest_promise(guest, to, guest->trial->masks[last], size, promise);
        promise.kind = FAULT_OVERRUN;
        guest_promise(guest, to - REACH, NULL, REACH, promise);
        guest_promise(guest, to + size, NULL, REACH, promise);
    }
    if (call->returns_pointer) {
        promise = (struct promise){FAULT_RETURNED_POINTER, (int)last, call->returns_pointer, true};
        guest_point(guest, guest_location(guest, call->returned_pointer),
                    self->addresses[last] + (binds && guest_breaks(guest, promise)));
    }
}

static void give_echo(struct activation *self, const struct echo *echo, bool binds)
{
    struct guest *guest = self->guest;
    uint8_t *to = guest_location(guest, echo->at);

    for (unsigned i = 0; i < pointer_size(guest); i++)
        to[i] = self->values[echo->value][i] ^ (echo->inverted ? 0xff : 0);
    if (binds)
        guest_promise(
            guest, to, NULL, pointer_size(guest),
            (struct promise){FAULT_RETURNED_ARGUMENT, (int)echo->value, echo->rule, true});
}

/* Scratch registers and the argument area are the callee's to spoil. */
static void restore_registers(struct activation *self, bool binds)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;
    const struct convention *convention = call->convention;
    struct promise saved = {FAULT_SAVED, NO_VALUE, convention->rules.saved, true};

    memset(guest->block + PROBE_REGS, JUNK, sizeof guest->block - PROBE_REGS);
    for (unsigned i = 0; i < convention->n_saved; i++) {
        const struct reg *reg = saved_register(call, i);
        const struct reg *other = saved_register(call, (i + 1) % convention->n_saved);
        bool is_promised = binds && !is_echoed(call, i);
        bool is_mixed_up = is_promised && other->size == reg->size && guest_breaks(guest, saved);

        memcpy(guest->block + reg->offset, self->entry + (is_mixed_up ? other : reg)->offset,
               reg->size);
        if (is_promised && (i == 0 || i + 1 == convention->n_saved))
            guest_promise(guest, guest->block + reg->offset, NULL, reg->size, saved);
    }
}

static void restore_stack(struct activation *self, bool binds)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;
    unsigned chain = call->convention->back_chain;
    unsigned area = round_up(call->stack_size, call->convention->stack_align);
    struct promise promise = {FAULT_FRAME, NO_VALUE, call->convention->rules.stack, true};

    guest_point(guest, guest->block + PROBE_SP, self->sp + call->callee_pops);
    if (!binds)
        return;
    memset(guest->memory + self->sp + chain, JUNK, area - chain);
    guest_promise(guest, guest->memory + self->sp, NULL, chain, promise);
    guest_promise(guest, guest->memory + self->sp + area, NULL, REACH, promise);
    promise.kind = FAULT_STACK_POINTER;
    promise.binds = !call->pops_unspecified;
    guest_promise(guest, guest->block + PROBE_SP, NULL, pointer_size(guest), promise);
}

void simulated_callee(struct guest *guest)
{
    const struct call *call = guest->call;
    const struct signature *signature = call->signature;
    unsigned last = call->n_params;
    unsigned back = signature_find(signature, MARKED(RETURNED) | MARKED(IPO_HANDED_BACK));
    bool is_injected = is_in(guest, CHECK_CALLEE), stops_early = guest->script->sp_note;
    bool is_recorded = guest->trial->has_reader &&
                       guest_is_recorder(guest, SLOT_READER,
                                         is_injected ? SIDE_CALLEE : SIDE_CALLER, ENTRY_READER);
    struct activation self;

    if (guest->script->observes)
        return;
    enter(&self, guest, call->stack_align);
    take_arguments(&self);
    for (unsigned i = 0; i < last; i++) {
        if (signature->params[i].marks & MARKED(ADDED))
            self.values[i] = load_value(guest, i);
        if (!is_recorded || signature->params[i].marks & MARKED(DROPPED))
            store_value(guest, i, self.values[i], !stops_early);
        note_address(&self, i, ROLE_FOUND_AT);
    }
    keep_live_values(guest, SIDE_CALLEE, !stops_early);
    note_address(&self, last, ROLE_BUILT_AT);
    destroy_objects(guest, true);

    const uint8_t *result = is_recorded   ? forward_to_recorder(&self)
                            : back < last ? self.values[back]
                                          : load_value(guest, last);

    restore_registers(&self, is_injected);
    give_result(&self, result, is_injected);
    if (call->n_echoes)
        give_echo(&self, call->echoes, is_injected);
    do_duties(guest, call, true, is_injected);
    restore_stack(&self, is_injected);
}
