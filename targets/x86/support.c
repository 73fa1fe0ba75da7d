/* Helpers that compilers call on x86 to move and promote 16-bit floating types. */
#include "guest/support.h"

#ifdef _WIN32
int _fltused; /* Microsoft's objects refer to it if they use floating point */
#endif

/* The __gnu names take and give a half as an integer. */
float __gnu_h2f_ieee(uint32_t half)
{
    return float_of(half_to_single(half));
}

uint32_t __gnu_f2h_ieee(float value)
{
    return single_to_half(bits_of(value));
}

/* The others give a 16-bit value in the low bits of xmm0, and take one as they would a float. */
typedef uint32_t __attribute__((vector_size(16))) xmm;

float __extendhfsf2(float half)
{
    return float_of(half_to_single(bits_of(half)));
}

double __extendhfdf2(float half)
{
    return __extendhfsf2(half);
}

xmm __truncsfhf2(float value)
{
    return (xmm){single_to_half(bits_of(value))};
}

float __extendbfsf2(float brain)
{
    return float_of(bits_of(brain) << 16);
}

xmm __truncsfbf2(float value)
{
    return (xmm){bits_of(value) >> 16};
}
