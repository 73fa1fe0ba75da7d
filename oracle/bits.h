/* Integers of any width and byte order inside a string of bytes. */
#ifndef ABIDE_ORACLE_BITS_H
#define ABIDE_ORACLE_BITS_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* `offset` is in memory order: it counts from the top bit of the first byte if big-endian. */
struct bit_span {
    unsigned offset, width;
    bool big_endian;
};

/* Where bit `n` of the integer lies, with bit 0 the least significant: 8 * byte + bit. */
static inline unsigned bit_position(struct bit_span span, unsigned n)
{
    return span.big_endian ? (span.offset + span.width - 1 - n) ^ 7 : span.offset + n;
}

static inline bool bit_get(const uint8_t *bytes, struct bit_span span, unsigned n)
{
    unsigned position = bit_position(span, n);

    return bytes[position / 8] >> position % 8 & 1;
}

static inline void bit_set(uint8_t *bytes, struct bit_span span, unsigned n, bool value)
{
    unsigned position = bit_position(span, n);

    bytes[position / 8] =
        (uint8_t)((bytes[position / 8] & ~(1U << position % 8)) | (unsigned)value << position % 8);
}

/* Sets the integer's bits from `from`, which is at most its width, upwards. */
static inline void bits_fill(uint8_t *bytes, struct bit_span span, unsigned from, bool value)
{
    if ((span.offset | span.width | from) % 8 == 0) {
        memset(bytes + (span.offset + (span.big_endian ? 0 : from)) / 8, value ? 0xff : 0,
               (span.width - from) / 8);
        return;
    }
    for (unsigned n = from; n < span.width; n++)
        bit_set(bytes, span, n, value);
}

/* Flips two in three of the bits from `from` upwards, so that they are no extension of any kind. */
static inline void bits_scramble(uint8_t *bytes, struct bit_span span, unsigned from)
{
    for (unsigned n = from; n < span.width; n++)
        bit_set(bytes, span, n, bit_get(bytes, span, n) ^ ((n - from) % 3 != 2));
}

/* Copies an integer to the low bits of one that is at least as wide. */
static inline void bits_copy(uint8_t *to, struct bit_span to_span, const uint8_t *from,
                             struct bit_span from_span)
{
    if ((to_span.offset | to_span.width | from_span.offset | from_span.width) % 8 == 0) {
        unsigned skip = to_span.big_endian ? to_span.width - from_span.width : 0;

        memcpy(to + (to_span.offset + skip) / 8, from + from_span.offset / 8, from_span.width / 8);
        return;
    }
    for (unsigned n = 0; n < from_span.width; n++)
        bit_set(to, to_span, n, bit_get(from, from_span, n));
}

#endif
