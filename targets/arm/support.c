/*
 * Helpers that compilers call on 32-bit Arm. The run-time ABI passes their floating-point values in
 * core registers under every variant of the AAPCS, so they are declared as integers.
 */
#include "guest/support.h"

#define ALIAS(name, original) __typeof__(original) name __attribute__((alias(#original)))
#define WITH_ALIGNED_FORMS(name) \
    ALIAS(name##4, name);        \
    ALIAS(name##8, name)

void __aeabi_memcpy(void *to, const void *from, size_t size)
{
    memcpy(to, from, size);
}
WITH_ALIGNED_FORMS(__aeabi_memcpy);

void __aeabi_memmove(void *to, const void *from, size_t size)
{
    memmove(to, from, size);
}
WITH_ALIGNED_FORMS(__aeabi_memmove);

/* The size comes before the byte, unlike memset's. */
void __aeabi_memset(void *to, size_t size, int byte)
{
    memset(to, byte, size);
}
WITH_ALIGNED_FORMS(__aeabi_memset);

void __aeabi_memclr(void *to, size_t size)
{
    memset(to, 0, size);
}
WITH_ALIGNED_FORMS(__aeabi_memclr);

uint64_t __aeabi_f2d(uint32_t single)
{
    return single_to_double(single);
}

uint32_t __aeabi_h2f(uint32_t half)
{
    return half_to_single(half);
}
ALIAS(__gnu_h2f_ieee, __aeabi_h2f);

uint32_t __aeabi_f2h(uint32_t single)
{
    return single_to_half(single);
}
ALIAS(__gnu_f2h_ieee, __aeabi_f2h);

/* Not in the run-time ABI, so it follows the variant in use: r0, or the low half of s0. */
float __truncsfbf2(float value)
{
    return float_of(bits_of(value) >> 16);
}

/* Unwind tables name these. */
NEVER_CALLED(__aeabi_unwind_cpp_pr0)
NEVER_CALLED(__aeabi_unwind_cpp_pr1)
NEVER_CALLED(__aeabi_unwind_cpp_pr2)
