#include "tests/unit/activation.h"

#include "model/cxx.h"
#include "model/forms.h"
#include "oracle/objects.h"

unsigned stack_pointer(struct guest *guest)
{
    return guest_pointer(guest, guest->block + PROBE_SP);
}

unsigned pointer_size(const struct guest *guest)
{
    return target_pointer_size(guest->trial->target);
}

bool is_in(const struct guest *guest, enum check check)
{
    return guest->script->check == check;
}

bool is_poison(const uint8_t *bytes, unsigned size)
{
    return !size || (*bytes == POISON && !memcmp(bytes, bytes + 1, size - 1));
}

void enter(struct activation *self, struct guest *guest, unsigned stack_align)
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
    g_assert(align);
    self->low = (self->low - size - 2 * align) / (2 * align) * (2 * align) + align;
    return self->low;
}

const struct reg *saved_register(const struct call *call, unsigned i)
{
    return &call->target->machine->regs[call->convention->saved[i]];
}

bool is_echoed(const struct call *call, unsigned saved)
{
    return call->n_echoes && call->echoes->at.reg == call->convention->saved[saved];
}

void check_no_leftovers(struct guest *guest, const struct call *call, bool on_return)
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
    if (machine->vector_length) {
        uint8_t *length = block + machine->regs[machine->length_reg].offset;

        g_assert_cmpuint(*length * LEAST_VECTOR_LENGTH, ==, machine->vector_length);
        *length = 0;
    }
    for (unsigned i = 0; i < call->convention->n_saved; i++)
        memset(block + saved_register(call, i)->offset, POISON, saved_register(call, i)->size);
    for (const struct kept_register *kept = call_state(guest->call)->kept; kept->rule; kept++) {
        const struct reg *reg = &machine->regs[kept->reg];

        if (!guest->broken.rule)
            g_assert_cmpmem(guest->block + reg->offset, reg->size,
                            kept_bytes(guest->call, kept, kept->given[guest->script->set]),
                            reg->size);
        memset(block + reg->offset, reg->class == REG_CONTROL ? 0 : POISON, reg->size);
    }
    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        for (unsigned i = 0; reg->class == REG_CONTROL && i < reg->size; i++)
            block[reg->offset + i] ^= POISON;
    g_assert_true(is_poison(block + PROBE_REGS, machine->block_size - PROBE_REGS));
}

void do_duties(struct guest *guest, const struct call *call, bool on_return, bool binds)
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

void keep_state(struct activation *self, const struct convention *returning, bool binds)
{
    struct guest *guest = self->guest;
    const struct call *call = self->call;

    for (const struct kept_register *kept = call_state(call)->kept; kept->rule; kept++) {
        const struct reg *reg = &call->target->machine->regs[kept->reg];
        const uint8_t *mask = kept_bytes(call, kept, kept->bits);
        uint8_t *bytes = guest->block + reg->offset;

        /* That one is promised as a callee-saved register. */
        if (returning && convention_saves(returning, kept->reg))
            continue;
        for (unsigned i = 0; i < reg->size; i++)
            bytes[i] = self->entry[reg->offset + i] ^ (binds ? (uint8_t)~mask[i] : 0);
        if (binds)
            guest_promise(guest, bytes, mask, reg->size,
                          (struct promise){FAULT_STATE, NO_VALUE, kept->rule,
                                           call_keeps(call, kept) && !guest->script->is_strict});
    }
}

void use_stack(struct guest *guest)
{
    const struct state_model *state = guest->trial->target->state;
    struct promise promise = {FAULT_BELOW_STACK, NO_VALUE, state->rules.below, true};

    if (guest->script->depth_note)
        guest_store_below(guest, state->red_zone + guest_breaks(guest, promise));
}

void keep_live_values(struct guest *guest, enum side side, bool binds)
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

void note_address(struct activation *self, unsigned value, enum cell_role role)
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

void destroy_objects(struct guest *guest, bool by_callee)
{
    const struct call *call = guest->call;

    for (unsigned first = 0; first <= call->n_params; first++) {
        struct promise promise = {FAULT_DESTRUCTION, (int)first, call->args[first].rule, true};
        const struct type *class = counted_class(signature_value(call->signature, first));
        enum cell_role role = by_callee ? ROLE_CALLEE_DESTROYED : ROLE_CALLER_DESTROYED;

        if (!object_has_cell(call->signature, first, role))
            continue;
        for (unsigned i = 0; i <= call->n_params; i++) {
            unsigned count = count_within(signature_value(call->signature, i), class);

            if (count &&
                (call->args[i].callee_destroys == by_callee) != guest_breaks(guest, promise))
                *object_note(guest, first, role) += count;
        }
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
    extend_bitints(guest, value, guest->memory + self->addresses[value], 0, size, binds);
    guest->passed[value] = self->values[value];
}

void pass_arguments(struct activation *self, const struct call *call, unsigned sp, bool binds)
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

uint8_t *take_result(struct activation *self, const struct call *call, unsigned sp)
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
