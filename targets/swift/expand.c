/* The general expansion algorithm: from a type to its typed layout, and on to legal types. */
#include "targets/swift/swift.h"

/* A byte is empty, opaque, or part of the legal type that starts at `start`. */
struct byte {
    bool is_used;
    const struct layout *legal;
    unsigned start;
};

struct typed_layout {
    struct byte *bytes;
    unsigned word; /* the maximum voluntary integer size */
    unsigned vector_size;
    bool is_open;
};

/* A conflict makes all of both ranges opaque. */
static void map_opaque(struct typed_layout *typed, unsigned start, unsigned end)
{
    for (unsigned at = start; at < end; at++) {
        struct byte old = typed->bytes[at];

        typed->bytes[at] = (struct byte){.is_used = true};
        for (unsigned i = 0; old.legal && i < old.legal->size; i++)
            typed->bytes[old.start + i].legal = NULL;
        /* Vectors are first broken into their elements, a rule that "may need some tinkering". */
        typed->is_open |= old.legal && old.legal->type->kind == TYPE_VECTOR;
    }
}

static bool same_legal_type(const struct layout *a, const struct layout *b)
{
    if (a->type->kind == TYPE_VECTOR || b->type->kind == TYPE_VECTOR)
        return type_equal(a->type, b->type);
    return a->size == b->size && a->format == b->format;
}

static void map_legal(struct typed_layout *typed, const struct layout *layout, unsigned start)
{
    const struct byte *first = &typed->bytes[start];
    bool conflicts = false;

    if (first->legal && first->start == start && same_legal_type(first->legal, layout))
        return;
    for (unsigned i = 0; i < layout->size; i++)
        conflicts |= first[i].is_used;
    typed->is_open |= conflicts && layout->type->kind == TYPE_VECTOR;
    if (conflicts || start % (layout->bits ? typed->word : layout->align)) {
        map_opaque(typed, start, start + layout->size);
        return;
    }
    for (unsigned i = 0; i < layout->size; i++)
        typed->bytes[start + i] = (struct byte){true, layout, start};
}

static void map_type(struct typed_layout *typed, const struct layout *layout, unsigned start)
{
    const struct type *type = layout->type;

    if (type->kind == TYPE_VECTOR && layout->size != typed->vector_size) {
        typed->is_open = true;
        map_opaque(typed, start, start + layout->size);
    } else if (type->kind == TYPE_VECTOR) {
        map_legal(typed, layout, start);
    } else if (layout->element) {
        for (unsigned at = 0; at < layout->size; at += layout->element->size)
            map_type(typed, layout->element, start + at);
    } else if (layout->format || (layout->bits && layout->size > typed->word)) {
        typed->is_open |= layout->format == FLOAT_EXTENDED;
        map_legal(typed, layout, start);
    } else if (layout->bits) {
        map_opaque(typed, start, start + layout->size);
    }
    for (const struct field *field = layout->fields;
         field && field < layout->fields + type->n_members; field++) {
        unsigned bit = 8 * start + field->bit_offset;

        if (!member_is_bitfield(field->member))
            map_type(typed, field->layout, bit / 8);
        else if (field->member->width)
            map_opaque(typed, bit / 8, round_up(bit + field->member->width, 8) / 8);
    }
}

static void add_value(struct expansion *expansion, struct legal_value value)
{
    if (expansion->count < SWIFT_MOST_VALUES)
        expansion->values[expansion->count] = value;
    expansion->count++;
}

/* The smallest aligned storage unit that holds the opaque bytes from `first` to the word's end. */
static struct legal_value cover(const struct typed_layout *typed, unsigned first)
{
    static const enum scalar integers[] = {SCALAR_UCHAR, SCALAR_USHORT, SCALAR_UINT, SCALAR_ULLONG};
    unsigned last = round_up(first + 1, typed->word) - 1, log = 0;

    while (!typed->bytes[last].is_used || typed->bytes[last].legal)
        last--;
    while (first >> log != last >> log)
        log++;
    return (struct legal_value){first >> log << log, 1U << log, type_scalar(integers[log])};
}

struct expansion swift_expand(const struct arg *arg)
{
    const trait_set unmentioned = HAS(ATOMIC) | HAS(FLEXIBLE_ARRAY) | HAS(UNNAMED_BITFIELD) |
                                  HAS(BITINT) | HAS(BF16) | HAS(FP16) | HAS(FLOAT16) |
                                  HAS(FLOAT128);
    const struct swift_registers *registers = arg->call->convention->variant;
    unsigned word = target_pointer_size(arg->call->target), covered = 0;
    struct typed_layout typed = {
        .bytes = ARENA_NEW(arg->call->arena, struct byte, arg->layout->size + word),
        .word = word,
        .vector_size = registers->vector_size,
        .is_open = arg->layout->traits & unmentioned,
    };
    struct expansion expansion = {0};

    g_assert(word);
    map_type(&typed, arg->layout, 0);
    for (unsigned at = 0; at < arg->layout->size; at++) {
        const struct byte *byte = &typed.bytes[at];

        if (byte->legal && byte->start == at) {
            add_value(&expansion, (struct legal_value){at, byte->legal->size, byte->legal->type});
            expansion.has_legal = true;
        } else if (byte->is_used && !byte->legal && at >= covered) {
            add_value(&expansion, cover(&typed, at));
            expansion.has_opaque = true;
            covered = round_up(at + 1, word);
        }
    }
    expansion.is_open = typed.is_open;
    return expansion;
}
