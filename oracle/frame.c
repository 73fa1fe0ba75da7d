#include "oracle/frame.h"

#include "model/forms.h"

/* A piece with its extension, as it lies in its register or stack slot. */
struct slot {
    struct location at;
    unsigned size;
    uint8_t *bytes;
    unsigned piece_offset, piece_size; /* of the piece itself in those bytes */
    unsigned extended_from;            /* the first bit that is extension */
};

static struct bit_span slot_span(const struct script *script, const struct slot *slot)
{
    return (struct bit_span){0, 8 * slot->size, script->trial->target->model->big_endian};
}

static void extend(const struct script *script, unsigned value, const struct piece *piece,
                   struct slot *slot)
{
    const struct layout *layout = script->call->args[value].layout;
    struct bit_span span = slot_span(script, slot);
    bool bit = piece->extension.kind == EXTEND_ONES;

    if (layout->bits) {
        const struct value *integer = &script->trial->values[value];
        unsigned below =
            8 * (span.big_endian ? layout->size - piece->start - piece->size : piece->start);

        slot->extended_from = MIN(slot->extended_from, layout->bits - MIN(layout->bits, below));
        bit |= piece->extension.kind == EXTEND_SIGN &&
               bit_get(integer->bytes[script->set], integer->leaves->span, layout->bits - 1);
    }
    bits_fill(slot->bytes, span, slot->extended_from, bit);
    if (script->is_strict && !piece->extension.rule)
        bits_scramble(slot->bytes, span, slot->extended_from);
}

static struct slot slot_of(const struct script *script, unsigned value, const struct piece *piece)
{
    const uint8_t *bytes = script->trial->values[value].bytes[script->set] + piece->start;
    bool big_endian = script->trial->target->model->big_endian;
    struct slot slot = {.at = piece->at};

    slot.piece_size = piece->held_as ? float_size(piece->held_as) : piece->size;
    slot.size = MAX(slot.piece_size, piece->extension.size);
    slot.piece_offset = big_endian ? slot.size - slot.piece_size : 0;
    slot.at.offset -= slot.piece_offset;
    slot.extended_from = 8 * slot.piece_size;
    slot.bytes = arena_alloc(script->trial->arena, slot.size);
    if (piece->held_as)
        float_widen(piece->format, piece->held_as, big_endian, bytes,
                    slot.bytes + slot.piece_offset);
    else
        memcpy(slot.bytes + slot.piece_offset, bytes, slot.piece_size);
    if (piece->extension.kind)
        extend(script, value, piece, &slot);
    return slot;
}

unsigned location_address(const struct call *call, struct location at, unsigned block,
                          unsigned stack)
{
    return at.offset +
           (at.reg == ON_STACK ? stack : block + call->target->machine->regs[at.reg].offset);
}

static uint8_t *frame_at(const struct frame *frame, struct location at)
{
    return (at.reg == ON_STACK ? frame->stack : frame->block) +
           location_address(frame->script->call, at, 0, 0);
}

static void give_state(const struct frame *frame)
{
    const struct script *script = frame->script;

    for (const struct kept_register *kept = call_state(script->call)->kept; kept->rule; kept++)
        memcpy(frame_at(frame, in_reg(kept->reg)),
               kept_bytes(script->call, kept, kept->given[script->set]),
               script->trial->target->machine->regs[kept->reg].size);
}

struct frame frame_new(const struct script *script)
{
    const struct machine *machine = script->trial->target->machine;
    unsigned stack_size = script->call->stack_size;
    struct frame frame = {
        .script = script,
        .block = arena_alloc(script->trial->arena, machine->block_size),
        .stack = arena_alloc(script->trial->arena, stack_size),
    };

    memset(frame.block, POISON, machine->block_size);
    memset(frame.stack, POISON, stack_size);
    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        if (reg->class == REG_CONTROL)
            memset(frame.block + reg->offset, 0, reg->size);
    if (machine->vector_length)
        frame.block[machine->regs[machine->length_reg].offset] =
            (uint8_t)(machine->vector_length / LEAST_VECTOR_LENGTH);
    give_state(&frame);
    return frame;
}

/* The bytes are no valid address, so using them as a pointer still faults. */
void frame_mark_saved(struct frame *frame, const struct convention *convention)
{
    for (unsigned i = 0; i < convention->n_saved; i++) {
        const struct reg *reg = &frame->script->trial->target->machine->regs[convention->saved[i]];

        for (unsigned byte = 0; byte < reg->size; byte++)
            frame->block[reg->offset + byte] = (uint8_t)(0xc0 + (i + byte * (1 + i / 47)) % 47);
    }
    give_state(frame); /* a reserved register may be among them */
}

void frame_place(struct frame *frame, unsigned value)
{
    const struct arg *arg = &frame->script->call->args[value];

    for (unsigned i = 0; i < arg->n_pieces; i++) {
        struct slot slot = slot_of(frame->script, value, &arg->pieces[i]);

        memcpy(frame_at(frame, slot.at), slot.bytes, slot.size);
    }
}

void frame_do_duties(struct frame *frame, bool on_return)
{
    const struct call *call = frame->script->call;

    for (unsigned i = 0; i < call->n_duties; i++)
        if (call->duties[i].on_return == on_return)
            *frame_at(frame, call->duties[i].at) = (uint8_t)call->duties[i].min;
}

static unsigned noted(const struct script *script, struct location at)
{
    return location_address(script->call, at, script->block_note, script->stack_note);
}

void expect_pieces(struct script *script, unsigned value)
{
    const struct arg *arg = &script->call->args[value];

    for (unsigned i = 0; i < arg->n_pieces; i++) {
        const struct piece *piece = &arg->pieces[i];
        struct slot slot = slot_of(script, value, piece);
        struct expectation expectation = {
            .address = noted(script, piece->at),
            .size = slot.piece_size,
            .bytes = slot.bytes + slot.piece_offset,
            .mask = piece->held_as ? NULL : script->trial->masks[value] + piece->start,
            .fault = FAULT_VALUE,
            .rule = arg->rule,
            .value = (int)value,
            .start = piece->start,
            .piece = piece,
        };

        script_expect(script, expectation);
        if (!piece->extension.rule)
            continue;

        uint8_t *mask = arena_alloc(script->trial->arena, slot.size);

        bits_fill(mask, slot_span(script, &slot), slot.extended_from, true);
        expectation.address = noted(script, slot.at);
        expectation.size = slot.size;
        expectation.bytes = slot.bytes;
        expectation.mask = mask;
        expectation.fault = FAULT_EXTENSION;
        expectation.rule = piece->extension.rule;
        script_expect(script, expectation);
    }
}

const uint8_t *echo_bytes(const struct script *script, const struct echo *echo)
{
    unsigned size = target_pointer_size(script->call->target);
    uint8_t *bytes = arena_copy(script->trial->arena,
                                script->trial->values[echo->value].bytes[script->set], size);

    for (unsigned i = 0; echo->inverted && i < size; i++)
        bytes[i] = (uint8_t)~bytes[i];
    return bytes;
}

bool call_echoes_in(const struct call *call, int reg)
{
    for (unsigned i = 0; i < call->n_echoes; i++)
        if (call->echoes[i].at.reg == reg)
            return true;
    return false;
}

void frame_do_echoes(struct frame *frame)
{
    const struct call *call = frame->script->call;

    for (unsigned i = 0; i < call->n_echoes; i++)
        memcpy(frame_at(frame, call->echoes[i].at), echo_bytes(frame->script, &call->echoes[i]),
               target_pointer_size(call->target));
}

void expect_echoes(struct script *script)
{
    const struct call *call = script->call;

    for (unsigned i = 0; i < call->n_echoes; i++) {
        const struct echo *echo = &call->echoes[i];

        script_expect(script, (struct expectation){
                                  .address = noted(script, echo->at),
                                  .size = target_pointer_size(call->target),
                                  .bytes = echo_bytes(script, echo),
                                  .fault = FAULT_RETURNED_ARGUMENT,
                                  .rule = echo->rule,
                                  .value = (int)echo->value,
                                  .subject = location_name(call->arena, call->target, echo->at),
                              });
    }
}

void expect_duties(struct script *script, bool on_return)
{
    const struct call *call = script->call;

    for (unsigned i = 0; i < call->n_duties; i++) {
        const struct duty *duty = &call->duties[i];

        if (duty->on_return == on_return)
            script_expect(script, (struct expectation){
                                      .form = EXPECT_BYTE_IN,
                                      .address = noted(script, duty->at),
                                      .size = 1,
                                      .min = duty->min,
                                      .max = duty->max,
                                      .fault = FAULT_DUTY,
                                      .rule = duty->rule,
                                      .value = NO_VALUE,
                                      .subject = location_name(call->arena, call->target, duty->at),
                                  });
    }
}

bool call_has_customs(const struct call *call)
{
    for (const struct arg *arg = call->args; arg <= call->result; arg++) {
        if (arg->strict_align)
            return true;
        for (unsigned i = 0; i < arg->n_pieces; i++)
            if (arg->pieces[i].extension.kind && !arg->pieces[i].extension.rule)
                return true;
    }
    return false;
}
