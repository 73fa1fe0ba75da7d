#include "tests/unit/soundness.h"

#include "model/spell.h"
#include "oracle/target.h"

void require(bool holds, const struct call *call, const char *what)
{
    if (!holds)
        g_error("%s: %s in\n%s", call->target->name, what,
                signature_spell(call->arena, call->signature, "f"));
}

/* One flag for each byte of the register block, and then of the stack. */
static void claim(const struct call *call, bool *taken, struct location at, unsigned size)
{
    const struct machine *machine = call->target->machine;
    unsigned start = at.reg == ON_STACK ? machine->block_size : machine->regs[at.reg].offset;
    unsigned room = at.reg == ON_STACK ? call->stack_size : machine->regs[at.reg].size;

    require(at.offset + size <= room, call, "a piece leaves its register or the argument area");
    for (unsigned i = start + at.offset; size--; i++) {
        require(!taken[i], call, "two pieces overlap");
        taken[i] = true;
    }
}

static void claim_pieces(const struct arg *arg, bool *taken)
{
    for (unsigned i = 0; i < arg->n_pieces; i++) {
        struct piece piece = arg->pieces[i];

        if (piece.extension.size > piece.size && !arg->call->target->model->big_endian)
            piece.size = piece.extension.size;
        claim(arg->call, taken, piece.at, piece.size);
    }
}

static void check_no_overlap(const struct call *call)
{
    unsigned size = call->target->machine->block_size + call->stack_size;
    bool *at_call = ARENA_NEW(call->arena, bool, size);

    for (unsigned i = 0; i <= call->n_params; i++) {
        const struct arg *arg = &call->args[i];

        if (arg->indirect)
            claim(call, at_call, arg->pointer, target_pointer_size(call->target));
        claim_pieces(arg, arg == call->result ? ARENA_NEW(call->arena, bool, size) : at_call);
    }
}

static void check_bytes_placed(const struct arg *arg, unsigned start, unsigned end)
{
    for (unsigned byte = start; byte < end; byte++) {
        unsigned holders = 0;

        for (const struct piece *p = arg->pieces; p && p < arg->pieces + arg->n_pieces; p++)
            holders += !p->duplicate && byte >= p->start && byte < p->start + p->size;
        require(holders == 1, arg->call, "a byte of a value has no place, or two");
    }
}

static void check_covered(const struct arg *arg, const struct layout *layout, unsigned offset)
{
    const struct type *type = layout->type;

    if (layout->element) {
        for (unsigned at = 0; at < layout->size; at += layout->element->size)
            check_covered(arg, layout->element, offset + at);
    } else if (!type_is_record(type)) {
        check_bytes_placed(arg, offset,
                           offset + (layout->format == FLOAT_EXTENDED ? 10 : layout->size));
    }
    for (unsigned i = 0; i < type->n_members; i++) {
        const struct field *field = &layout->fields[i];
        unsigned bit = 8 * offset + field->bit_offset;

        if (field->member->kind == MEMBER_BITFIELD)
            check_bytes_placed(arg, bit / 8, round_up(bit + field->member->width, 8) / 8);
        else if (field->member->kind != MEMBER_UNNAMED)
            check_covered(arg, field->layout, bit / 8);
    }
}

void check_soundness(const struct call *call)
{
    check_no_overlap(call);
    for (const struct arg *arg = call->args; arg <= call->result; arg++)
        if (!arg->indirect && !arg->unspecified && !arg->is_absent)
            check_covered(arg, arg->layout, 0);
}
