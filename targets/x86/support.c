/* Helpers that compilers call on x86-64 to move and promote 16-bit floating types. */
#include "guest/support.h"

#ifdef __x86_64__

/* The __gnu names take and give a half as an integer. */
float __gnu_h2f_ieee(uint32_t half)
{
    return float_of(half_to_single(half));
}

uint32_t __gnu_f2h_ieee(float value)
{
    return single_to_half(bits_of(value));
}

/* The others use the low 16 bits of xmm0. */
float __extendhfsf2(float half)
{
    return float_of(half_to_single(bits_of(half)));
}

double __extendhfdf2(float half)
{
    return __extendhfsf2(half);
}

float __truncsfhf2(float value)
{
    return float_of(single_to_half(bits_of(value)));
}

float __extendbfsf2(float brain)
{
    return float_of(bits_of(brain) << 16);
}

float __truncsfbf2(float value)
{
    return float_of(bits_of(value) >> 16);
}

#endif
