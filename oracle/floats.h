/* Floating formats as bit patterns. The host's own floating point is never used. */
#ifndef ABIDE_ORACLE_FLOATS_H
#define ABIDE_ORACLE_FLOATS_H

#include <stdbool.h>
#include <stdint.h>

enum float_format {
    FLOAT_NONE,
    FLOAT_HALF,
    FLOAT_BRAIN,
    FLOAT_SINGLE,
    FLOAT_DOUBLE,
    FLOAT_EXTENDED,        /* 80 bits, with an explicit integer bit */
    FLOAT_EXTENDED_SPACED, /* the same in 96 bits, of which the 16 after the exponent are unused */
    FLOAT_QUAD,
    FLOAT_DOUBLE_PAIR, /* the sum of two doubles */
    FLOAT_DECIMAL32,
    FLOAT_DECIMAL64,
    FLOAT_DECIMAL128,
};

static inline bool float_is_decimal(enum float_format format)
{
    return format >= FLOAT_DECIMAL32;
}

/* From the first byte that carries the value to the last. */
unsigned float_size(enum float_format format);
/* Sets the bits of the mask that carry the value. */
void float_mark(enum float_format format, bool big_endian, uint8_t *mask);

/* Makes any bytes a normal number, which no hardware alters, by changing at most two bits. */
void float_make_normal(enum float_format format, bool big_endian, uint8_t *bytes);

/* Converts a normal number to a format that holds it exactly. */
void float_widen(enum float_format from, enum float_format to, bool big_endian, const uint8_t *in,
                 uint8_t *out);

#endif
