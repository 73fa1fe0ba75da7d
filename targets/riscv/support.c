/* Helpers that compilers call on RISC-V to move and promote floating types. */
#include "guest/support.h"

double __extendsfdf2(float value)
{
    return double_of(single_to_double(bits_of(value)));
}

/* The __gnu names take and give a half as an integer. */
float __gnu_h2f_ieee(uint32_t half)
{
    return float_of(half_to_single(half));
}

uint32_t __gnu_f2h_ieee(float value)
{
    return single_to_half(bits_of(value));
}

/* A narrow value in a floating-point register has all higher bits set. */
float __truncsfbf2(float value)
{
    return float_of(0xffff0000 | bits_of(value) >> 16);
}

/* __extendhfsf2 and __truncsfhf2 are left out: Clang 16 has the half in a0, and Clang 19 in fa0. */
