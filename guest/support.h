/* For the helpers that compilers call: guest/support.c, and each machine's own support.c. */
#ifndef ABIDE_GUEST_SUPPORT_H
#define ABIDE_GUEST_SUPPORT_H

typedef __SIZE_TYPE__ size_t;
typedef __UINT32_TYPE__ uint32_t;
typedef __UINT64_TYPE__ uint64_t;

void *memcpy(void *to, const void *from, size_t size);
void *memmove(void *to, const void *from, size_t size);
void *memset(void *to, int byte, size_t size);
int memcmp(const void *a, const void *b, size_t size);
_Noreturn void abort(void);

/* For a function that code names, but does not call in a test. */
#define NEVER_CALLED(name)                \
    __attribute__((weak)) void name(void) \
    {                                     \
        abort();                          \
    }

/*
 * Conversions between IEEE formats, on their bits. Tests only promote values and move them about,
 * so a narrowing is always of a value that fits, and none of these rounds.
 */
static inline uint32_t half_to_single(uint32_t half)
{
    uint32_t sign = (half & 0x8000) << 16, fraction = half & 0x3ff, exponent = half >> 10 & 0x1f;

    if (exponent == 0x1f)
        return sign | 0x7f800000 | fraction << 13;
    if (!exponent && !fraction)
        return sign;
    if (exponent)
        return sign | (exponent + 112) << 23 | fraction << 13;
    for (exponent = 113; !(fraction & 0x400); exponent--)
        fraction <<= 1;
    return sign | exponent << 23 | (fraction & 0x3ff) << 13;
}

static inline uint32_t single_to_half(uint32_t single)
{
    uint32_t sign = single >> 16 & 0x8000, fraction = single >> 13 & 0x3ff;
    uint32_t exponent = single >> 23 & 0xff;

    if (exponent > 142)
        return sign | 0x7c00 | (exponent == 0xff ? fraction : 0);
    if (exponent > 112)
        return sign | (exponent - 112) << 10 | fraction;
    return exponent > 102 ? sign | (0x400 | fraction) >> (113 - exponent) : sign;
}

static inline uint64_t single_to_double(uint32_t single)
{
    uint32_t fraction = single & 0x7fffff, exponent = single >> 23 & 0xff;

    if (exponent == 0xff)
        exponent = 0x7ff;
    else if (exponent)
        exponent += 896;
    else if (fraction)
        for (exponent = 897; !(fraction & 0x800000); exponent--)
            fraction <<= 1;
    return (uint64_t)((single & 0x80000000) | exponent << 20) << 32 |
           (uint64_t)(fraction & 0x7fffff) << 29;
}

/* A float also stands for whatever else travels in the low bits of its register. */
union single {
    float value;
    uint32_t bits;
};

static inline uint32_t bits_of(float value)
{
    return (union single){.value = value}.bits;
}

static inline float float_of(uint32_t bits)
{
    return (union single){.bits = bits}.value;
}

static inline double double_of(uint64_t bits)
{
    union {
        uint64_t bits;
        double value;
    } both = {bits};

    return both.value;
}

#endif
