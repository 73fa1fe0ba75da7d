#include "oracle/floats.h"

#include "oracle/bits.h"

#include <string.h>

static const struct shape {
    unsigned exponent_bits, fraction_bits;
    unsigned integer_bit; /* 1 if it is stored, between the exponent and the fraction */
    unsigned unused_bits; /* between the exponent and that */
} shapes[] = {
    [FLOAT_HALF] = {5, 10, 0, 0},      [FLOAT_BRAIN] = {8, 7, 0, 0},
    [FLOAT_SINGLE] = {8, 23, 0, 0},    [FLOAT_DOUBLE] = {11, 52, 0, 0},
    [FLOAT_EXTENDED] = {15, 63, 1, 0}, [FLOAT_EXTENDED_SPACED] = {15, 63, 1, 16},
    [FLOAT_QUAD] = {15, 112, 0, 0},
};

unsigned float_size(enum float_format format)
{
    if (format == FLOAT_DOUBLE_PAIR)
        return 16;

    if (float_is_decimal(format))
        return 4U << (format - FLOAT_DECIMAL32);

    const struct shape *shape = &shapes[format];

    return (1 + shape->exponent_bits + shape->unused_bits + shape->integer_bit +
            shape->fraction_bits) /
           8;
}

static void clear_unused(enum float_format format, bool big_endian, uint8_t *bytes)
{
    struct bit_span all = {0, 8 * float_size(format), big_endian};
    const struct shape *shape = &shapes[format <= FLOAT_QUAD ? format : FLOAT_NONE];

    for (unsigned i = 0; i < shape->unused_bits; i++)
        bit_set(bytes, all, shape->fraction_bits + shape->integer_bit + i, false);
}

void float_mark(enum float_format format, bool big_endian, uint8_t *mask)
{
    uint8_t own[16];

    memset(own, 0xff, sizeof own);
    clear_unused(format, big_endian, own);
    for (unsigned i = 0; i < float_size(format); i++)
        mask[i] |= own[i];
}

void float_make_normal(enum float_format format, bool big_endian, uint8_t *bytes)
{
    if (format == FLOAT_DOUBLE_PAIR) {
        float_make_normal(FLOAT_DOUBLE, big_endian, bytes);
        float_make_normal(FLOAT_DOUBLE, big_endian, bytes + 8);
        return;
    }

    struct bit_span all = {0, 8 * float_size(format), big_endian};

    /* An exponent whose top two bits differ is neither all zeros nor all ones. */
    bit_set(bytes, all, all.width - 3, !bit_get(bytes, all, all.width - 2));
    if (!float_is_decimal(format) && shapes[format].integer_bit)
        bit_set(bytes, all, shapes[format].fraction_bits, true);
    clear_unused(format, big_endian, bytes);
}

void float_widen(enum float_format from, enum float_format to, bool big_endian, const uint8_t *in,
                 uint8_t *out)
{
    const struct shape *old = &shapes[from], *new = &shapes[to];
    struct bit_span source = {0, 8 * float_size(from), big_endian};
    struct bit_span result = {0, 8 * float_size(to), big_endian};
    unsigned exponent = 0;

    memset(out, 0, float_size(to));
    for (unsigned i = 0; i < old->fraction_bits; i++)
        bit_set(out, result, new->fraction_bits - old->fraction_bits + i, bit_get(in, source, i));
    if (new->integer_bit)
        bit_set(out, result, new->fraction_bits, true);
    for (unsigned i = 0; i < old->exponent_bits; i++)
        exponent |= (unsigned)bit_get(in, source, old->fraction_bits + old->integer_bit + i) << i;
    exponent += (1U << (new->exponent_bits - 1)) - (1U << (old->exponent_bits - 1));
    for (unsigned i = 0; i < new->exponent_bits; i++)
        bit_set(out, result, new->fraction_bits + new->integer_bit + i, exponent >> i & 1);
    bit_set(out, result, result.width - 1, bit_get(in, source, source.width - 1));
}
