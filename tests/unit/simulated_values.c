/* How simulated code moves a value between its cells and its registers or stack slots. */
#include "model/ipo.h"
#include "oracle/checks.h"
#include "tests/unit/simulator.h"

static uint8_t *junk(const struct guest *guest, unsigned size)
{
    return memset(arena_alloc(guest->trial->arena, size), JUNK, size);
}

static struct bit_span all_of(const struct guest *guest, unsigned size)
{
    return (struct bit_span){0, 8 * size, guest->trial->target->model->big_endian};
}

/* As C converts one integer to another. */
static void convert(uint8_t *to, struct bit_span to_span, const uint8_t *from,
                    struct bit_span from_span, bool is_signed)
{
    for (unsigned n = 0; n < to_span.width; n++)
        bit_set(to, to_span, n,
                (n < from_span.width || is_signed) &&
                    bit_get(from, from_span, MIN(n, from_span.width - 1)));
}

static void load_cell(struct guest *guest, const struct cell *cell, uint8_t *bytes)
{
    const uint8_t *from = guest_at(guest, guest->trial->sent + cell->offset, cell->sent->size);
    const struct layout *sent = layout_bare(cell->sent);
    const struct leaf *leaf = cell->leaf;
    struct bit_span whole = all_of(guest, sent->size);

    g_assert_cmpuint((guest->trial->sent + cell->offset) % MAX(sent->align, cell->sent->align), ==,
                     0);
    if (leaf && leaf->layout->bits)
        convert(bytes, leaf->span, from, whole, false);
    else if (leaf)
        memcpy(bytes + leaf->span.offset / 8, from, sent->size);
    else if (cell->seen == cell->sent)
        memcpy(bytes, from, sent->size);
    else if (sent->format)
        float_widen(sent->format, FLOAT_DOUBLE, whole.big_endian, from, bytes);
    else
        convert(bytes, all_of(guest, cell->seen->size), from, whole, sent->is_signed);
    for (unsigned n = 0; leaf && leaf_is_bool(leaf) && n < whole.width; n++)
        if (bit_get(from, whole, n))
            convert(bytes, leaf->span, (uint8_t[]){1}, all_of(guest, 1), false);
}

static bool holds(const struct cell *cell, unsigned value)
{
    return cell->value == (int)value && cell->role == ROLE_VALUE && !cell->is_echo;
}

uint8_t *load_value(struct guest *guest, unsigned value)
{
    const struct trial *trial = guest->trial;
    uint8_t *bytes = junk(guest, trial->values[value].passed->size);

    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++)
        if (holds(cell, value))
            load_cell(guest, cell, bytes);
    return bytes;
}

/* Padding does not survive a copy. */
static void copy_value_bits(uint8_t *to, const uint8_t *from, const uint8_t *mask, unsigned size)
{
    for (unsigned i = 0; i < size; i++)
        to[i] = from[i] ^ (uint8_t)~mask[i];
}

void extend_bitints(struct guest *guest, unsigned value, uint8_t *to, unsigned start, unsigned size,
                    bool binds)
{
    const struct trial *trial = guest->trial;
    const uint8_t *mask = unused_bits_of(trial, value);
    const uint8_t *right = trial->values[value].bytes[guest->script->set];

    if (!mask)
        return;
    for (unsigned i = 0; i < size; i++)
        to[i] = (uint8_t)((to[i] & ~mask[start + i]) | (right[start + i] & mask[start + i]));
    guest_promise(guest, to, mask + start, size,
                  (struct promise){FAULT_UNUSED_BITS, (int)value,
                                   trial->target->model->bitint_extension.rule,
                                   binds && guest->script->check != CHECK_PAIR});
}

static void store_integer(struct guest *guest, const struct cell *cell, const uint8_t *bytes,
                          struct promise promise)
{
    const struct leaf *leaf = cell->leaf;
    struct bit_span whole = all_of(guest, cell->seen->size);
    uint8_t *to = guest_at(guest, guest->trial->seen + cell->offset, cell->seen->size);
    bool is_negative = leaf->layout->is_signed && bit_get(bytes, leaf->span, leaf->span.width - 1);

    /* To this compiler, a plain int bit-field is unsigned. */
    convert(to, whole, bytes, leaf->span, is_negative && !leaf->is_bitfield);
    guest_promise_bit(guest, to, bit_position(whole, 0), promise);
    guest_promise_bit(guest, to, bit_position(whole, leaf->span.width - 1), promise);
    if (leaf->span.width == whole.width)
        return;
    if (cell->seen == leaf->layout && leaf->layout->extension_bits && !leaf->is_bitfield) {
        unsigned start = whole.big_endian ? leaf->span.offset + leaf->span.width - whole.width
                                          : leaf->span.offset;

        extend_bitints(guest, (unsigned)cell->value, to, start / 8, cell->seen->size,
                       promise.binds);
        return;
    }
    promise.kind = FAULT_EXTENSION;
    promise.binds &= cell->seen != leaf->layout && !(is_negative && leaf->is_bitfield);
    guest_promise_bit(guest, to, bit_position(whole, leaf->span.width), promise);
    guest_promise_bit(guest, to, bit_position(whole, whole.width - 1), promise);
}

void store_value(struct guest *guest, unsigned value, const uint8_t *bytes, bool binds)
{
    const struct trial *trial = guest->trial;
    struct promise promise = {FAULT_VALUE, (int)value, guest->call->args[value].rule, binds};

    if (signature_marks(trial->signature, value) & (IPO_UNREAD_MARKS | MARKED(UNDECLARED)))
        return;
    if (!promise.rule) /* of an argument that only a forwarder passes */
        promise.rule = guest->call->convention->rules.stack;
    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++) {
        unsigned start = cell->leaf ? cell->leaf->span.offset / 8 : 0, size = cell->seen->size;
        uint8_t *to = guest_at(guest, trial->seen + cell->offset, size);

        if (!holds(cell, value))
            continue;
        g_assert_cmpuint((trial->seen + cell->offset) % cell->seen->align, ==, 0);
        g_assert_cmphex(size ? to[size - 1] : POISON, ==, POISON);
        if (cell->leaf && cell->leaf->layout->bits) {
            store_integer(guest, cell, bytes, promise);
        } else {
            copy_value_bits(to, bytes + start, trial->masks[value] + start, size);
            guest_promise(guest, to, trial->masks[value] + start, size, promise);
            extend_bitints(guest, value, to, start, size, binds);
        }
    }
}

uint8_t *guest_location(struct guest *guest, struct location at)
{
    unsigned base = at.reg == ON_STACK
                        ? guest_pointer(guest, guest->block + PROBE_SP)
                        : IN_BLOCK | guest->trial->target->machine->regs[at.reg].offset;

    return guest_at(guest, base + at.offset, 1);
}

/* The integer that a piece is the low end of, with the bits that an extension must give it. */
struct extended {
    uint8_t *bytes;
    struct bit_span span;
    unsigned from;
    bool bit;
};

static struct extended extended_of(struct guest *guest, const struct arg *arg,
                                   const struct piece *piece, const uint8_t *value)
{
    const struct layout *layout = arg->layout;
    struct bit_span span = all_of(guest, piece->extension.size),
                    whole = all_of(guest, layout->size);
    unsigned below = span.big_endian ? layout->size - piece->start - piece->size : piece->start;
    struct extended it = {guest_location(guest, piece->at), span, 8 * piece->size,
                          piece->extension.kind == EXTEND_ONES};

    it.bytes -= span.big_endian && span.width ? piece->extension.size - piece->size : 0;
    if (layout->bits)
        it.from = (unsigned)CLAMP((int)(layout->bits - 8 * below), 0, (int)it.from);
    if (piece->extension.kind == EXTEND_SIGN)
        it.bit = bit_get(value, whole, (layout->bits ? layout->bits : 8 * below + it.from) - 1);
    return it;
}

static unsigned held_size(const struct piece *piece)
{
    return piece->held_as ? float_size(piece->held_as) : piece->size;
}

void put_pieces(struct guest *guest, const struct arg *arg, const uint8_t *bytes, bool binds)
{
    unsigned value = (unsigned)(arg - arg->call->args);

    guest->passed[value] = arena_copy(guest->trial->arena, bytes, arg->layout->size);
    for (unsigned i = 0; i < arg->n_pieces; i++) {
        const struct piece *piece = &arg->pieces[i];
        const struct rule *rule = piece->extension.rule;
        const uint8_t *mask = piece->held_as ? NULL : guest->trial->masks[value] + piece->start;
        struct promise extension = {FAULT_EXTENSION, (int)value, rule ? rule : arg->rule,
                                    binds && rule};
        struct extended it = extended_of(guest, arg, piece, bytes);
        uint8_t *to = guest_location(guest, piece->at);

        if (piece->held_as)
            float_widen(piece->format, piece->held_as, it.span.big_endian, bytes + piece->start,
                        to);
        else
            copy_value_bits(to, bytes + piece->start, mask, piece->size);
        guest_promise(guest, to, mask, held_size(piece),
                      (struct promise){FAULT_VALUE, (int)value, arg->rule, binds});
        if (!rule && !piece->held_as)
            extend_bitints(guest, value, to, piece->start, piece->size, binds);
        if (it.from >= it.span.width)
            continue;
        bits_fill(it.bytes, it.span, it.from,
                  rule || guest->compiler->relies_on_customs ? it.bit : !it.bit);
        guest_promise_bit(guest, it.bytes, bit_position(it.span, it.from), extension);
        guest_promise_bit(guest, it.bytes, bit_position(it.span, it.span.width - 1), extension);
    }
}

/* The simulator does not narrow a float: it only sees whether this is the right one, widened. */
static bool take_widened(struct guest *guest, const struct piece *piece, unsigned value,
                         uint8_t *bytes)
{
    uint8_t wide[16];

    memcpy(bytes + piece->start, load_value(guest, value) + piece->start, piece->size);
    float_widen(piece->format, piece->held_as, guest->trial->target->model->big_endian,
                bytes + piece->start, wide);
    return !memcmp(wide, guest_location(guest, piece->at), held_size(piece));
}

uint8_t *take_pieces(struct guest *guest, const struct arg *arg)
{
    unsigned value = (unsigned)(arg - arg->call->args);
    uint8_t *bytes = junk(guest, arg->layout->size);
    bool is_right = true;

    /* The placement may be a mere guess, so a pair makes no use of it. */
    if (guest->script->check == CHECK_PAIR)
        return guest->passed[value];
    for (unsigned i = 0; i < arg->n_pieces; i++) {
        const struct piece *piece = &arg->pieces[i];

        if (piece->held_as)
            is_right &= take_widened(guest, piece, value, bytes);
        else
            memcpy(bytes + piece->start, guest_location(guest, piece->at), piece->size);
    }
    for (unsigned i = 0; i < arg->n_pieces; i++) {
        const struct piece *piece = &arg->pieces[i];
        struct extended it = extended_of(guest, arg, piece, bytes);

        /* Code that relies on an extension by custom may look at no more than its first bit. */
        if (it.from < it.span.width && piece->extension.rule)
            for (unsigned n = it.from; n < it.span.width; n++)
                is_right &= bit_get(it.bytes, it.span, n) == it.bit;
        else if (it.from < it.span.width && guest->compiler->relies_on_customs)
            is_right &= bit_get(it.bytes, it.span, it.from) == it.bit;
        memset(it.bytes, POISON, MAX(held_size(piece), piece->extension.size));
    }
    for (unsigned i = 0; !is_right && i < arg->layout->size; i++)
        bytes[i] = (uint8_t)~bytes[i];
    return bytes;
}
