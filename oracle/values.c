#include "oracle/values.h"

#include "guest/protocol.h"
#include "model/forms.h"

struct walk {
    struct arena *arena;
    bool big_endian;
    struct leaf *leaves;
    unsigned n_leaves;
};

static unsigned value_bits(const struct layout *layout)
{
    unsigned total = 0;

    if (layout->element)
        return layout->element->size
                   ? layout->size / layout->element->size * value_bits(layout->element)
                   : 0;
    if (!type_is_record(layout->type))
        return layout->format ? 8 * float_size(layout->format) : layout->bits;
    for (unsigned i = 0; i < layout->type->n_members; i++) {
        const struct field *field = &layout->fields[i];
        unsigned bits = member_is_bitfield(field->member)
                            ? field_value_bits(field) * (field->member->kind == MEMBER_BITFIELD)
                            : value_bits(field->layout);

        total = layout->type->kind == TYPE_UNION ? MAX(total, bits) : total + bits;
    }
    return total;
}

static void add_leaves(struct walk *walk, struct leaf at);

static void add_members(struct walk *walk, struct leaf record, unsigned name)
{
    const struct layout *layout = record.layout;
    unsigned wanted = layout->type->kind == TYPE_UNION ? value_bits(layout) : 0;
    bool is_taken = false;

    for (unsigned i = 0; i < layout->type->n_members; i++) {
        const struct member *member = layout->fields[i].member;
        struct leaf leaf = record;

        if (member->kind == MEMBER_UNNAMED)
            continue;
        leaf.layout = layout_bare(layout->fields[i].layout);
        leaf.span.offset += layout->fields[i].bit_offset;
        leaf.span.width = field_value_bits(&layout->fields[i]);
        leaf.is_bitfield = member->kind == MEMBER_BITFIELD;
        if (wanted) {
            bool is_widest =
                (leaf.is_bitfield ? leaf.span.width : value_bits(leaf.layout)) == wanted;

            leaf.is_active &= is_widest && !is_taken;
            is_taken |= is_widest;
        }
        if (member->kind == MEMBER_ANONYMOUS) {
            add_members(walk, leaf, name);
        } else {
            leaf.path = arena_printf(walk->arena, "%s.m%u", record.path, name);
            add_leaves(walk, leaf);
        }
        name += member_name_count(member);
    }
}

static void add_leaves(struct walk *walk, struct leaf at)
{
    const struct layout *layout = at.layout;

    if (!layout->size)
        return;
    if (type_is_record(layout->type)) {
        add_members(walk, at, 0);
    } else if (layout->type->kind == TYPE_ARRAY) {
        for (unsigned i = 0; i < layout->type->count; i++) {
            struct leaf element = at;

            element.path = arena_printf(walk->arena, "%s[%u]", at.path, i);
            element.layout = layout_bare(layout->element);
            element.span.offset += 8 * i * layout->element->size;
            add_leaves(walk, element);
        }
    } else {
        if (!at.is_bitfield) {
            at.span.width = layout->bits ? layout->bits : 8 * layout->size;
            at.span.offset += walk->big_endian ? 8 * layout->size - at.span.width : 0;
        }
        if (layout->type->kind == TYPE_VECTOR)
            at.span.width = vector_bits(layout->type);
        *ARENA_PUSH(walk->arena, walk->leaves, walk->n_leaves) = at;
    }
}

static struct walk leaves_of(struct arena *arena, bool big_endian, const struct layout *layout)
{
    struct walk walk = {.arena = arena, .big_endian = big_endian};

    add_leaves(&walk, (struct leaf){.path = "",
                                    .layout = layout_bare(layout),
                                    .span.big_endian = big_endian,
                                    .is_active = true});
    return walk;
}

bool leaf_is_bool(const struct leaf *leaf)
{
    return leaf->layout->type->kind == TYPE_SCALAR && leaf->layout->type->scalar == SCALAR_BOOL;
}

/* The floating type that a leaf is, or is made of; otherwise NULL. */
static const struct layout *real_of(const struct leaf *leaf)
{
    const struct layout *real = leaf->layout->element ? leaf->layout->element : leaf->layout;

    return real->format ? real : NULL;
}

void leaf_mark(const struct leaf *leaf, uint8_t *mask)
{
    const struct layout *real = real_of(leaf);

    if (!real)
        bits_fill(mask, leaf->span, 0, true);
    for (unsigned at = 0; real && at < leaf->span.width / 8; at += real->size)
        float_mark(real->format, leaf->span.big_endian, mask + leaf->span.offset / 8 + at);
}

static bool leaf_is_negative(const struct leaf *leaf, const uint8_t *bytes)
{
    return leaf->layout->is_signed && bit_get(bytes, leaf->span, leaf->span.width - 1);
}

void leaf_extend(const struct leaf *leaf, const uint8_t *bytes, uint8_t *to,
                 struct bit_span to_span)
{
    bits_copy(to, to_span, bytes, leaf->span);
    bits_fill(to, to_span, leaf->span.width, leaf_is_negative(leaf, bytes));
}

/*
 * A closed enum may hold only its two enumerators. The first bit in which they differ chooses one,
 * so that a value and its complement give both, and an enumerator stays as it is.
 */
static void make_enumerator(const struct leaf *leaf, uint8_t *bytes)
{
    const struct type *type = leaf->layout->type;
    unsigned differing = (unsigned)__builtin_ctzll((uint64_t)(type->min ^ type->max));
    bool is_least = bit_get(bytes, leaf->span, differing) == ((uint64_t)type->min >> differing & 1);

    for (unsigned i = 0; i < leaf->span.width; i++)
        bit_set(bytes, leaf->span, i, (uint64_t)(is_least ? type->min : type->max) >> i & 1);
}

static void make_valid(const struct leaf *leaf, uint8_t *bytes)
{
    const struct layout *layout = leaf->layout, *real = real_of(leaf);
    struct bit_span span = leaf->span;

    for (unsigned at = 0; real && at < layout->size; at += real->size)
        float_make_normal(real->format, span.big_endian, bytes + span.offset / 8 + at);
    if (leaf_is_bool(leaf))
        bits_fill(bytes, span, 1, false);
    /* Without a negative enumerator, a compiler may pick a signed or an unsigned type. */
    if (layout->type->marks & MARKED(CLOSED))
        make_enumerator(leaf, bytes);
    else if (layout->type->kind == TYPE_ENUM && !layout->is_signed && !layout->type->form)
        bit_set(bytes, span, span.width - 1, false);
    if (layout->type->kind == TYPE_BITINT && !leaf->is_bitfield) {
        struct bit_span whole = {span.offset, 8 * layout->size, span.big_endian};

        whole.offset -= span.big_endian ? whole.width - span.width : 0;
        bits_fill(bytes, whole, span.width, leaf_is_negative(leaf, bytes));
    }
}

/* A walk over 251 bytes, which repeats none until it has given them all. */
static uint8_t draw_byte(unsigned *next_byte)
{
    uint8_t byte = (uint8_t)(1 + ++*next_byte * 37 % 251);

    return byte == POISON ? 0xfd : byte;
}

static void draw_bytes(const struct walk *leaves, unsigned size, uint8_t *const *sets,
                       unsigned *next_byte)
{
    for (unsigned i = 0; i < size; i++) {
        sets[0][i] = draw_byte(next_byte);
        sets[1][i] = (uint8_t)~sets[0][i];
        sets[2][i] = (uint8_t)(sets[0][i] << 3 | sets[0][i] >> 5);
    }
    for (const struct leaf *leaf = leaves->leaves; leaf < leaves->leaves + leaves->n_leaves;
         leaf++) {
        unsigned choice =
            sets[0][leaf->span.offset / 8] >> 1; /* of 0, -1, the least, the greatest */

        if (type_is_integer(leaf->layout->type)) {
            bits_fill(sets[2], leaf->span, 0, choice & 1);
            bit_set(sets[2], leaf->span, leaf->span.width - 1, choice & 2);
        }
    }
}

static uint8_t *promote(struct arena *arena, const struct leaf *from, const struct leaf *to,
                        const uint8_t *bytes)
{
    uint8_t *promoted = arena_alloc(arena, to->layout->size);

    if (from->layout->format)
        float_widen(from->layout->format, to->layout->format, to->span.big_endian, bytes, promoted);
    else
        leaf_extend(from, bytes, promoted, to->span);
    return promoted;
}

struct value value_new(struct arena *arena, const struct data_model *model,
                       const struct layout *source, const struct layout *passed,
                       const uint8_t *const *stored, unsigned *next_byte)
{
    struct walk own = leaves_of(arena, model->big_endian, source);
    bool is_promoted = passed != source;
    struct walk final = is_promoted ? leaves_of(arena, model->big_endian, passed) : own;
    struct value value = {source, passed, final.leaves, final.n_leaves, {0}, {0}};

    for (unsigned set = 0; set < VALUE_SETS; set++)
        value.source_bytes[set] = stored ? arena_copy(arena, stored[set], source->size)
                                         : arena_alloc(arena, source->size);
    if (!stored && own.n_leaves)
        draw_bytes(&own, source->size, value.source_bytes, next_byte);
    for (unsigned set = 0; set < VALUE_SETS; set++) {
        /* Where a union's members conflict, the active one has the last word. */
        for (unsigned pass = 0; pass < 2; pass++)
            for (unsigned i = 0; i < own.n_leaves; i++)
                if (own.leaves[i].is_active == pass)
                    make_valid(&own.leaves[i], value.source_bytes[set]);
        value.bytes[set] = is_promoted
                               ? promote(arena, own.leaves, final.leaves, value.source_bytes[set])
                               : value.source_bytes[set];
    }
    return value;
}
