/* Helpers that compilers call on AArch64. */
#include "guest/support.h"

#ifdef __APPLE__
void bzero(void *to, size_t size)
{
    memset(to, 0, size);
}
#endif

/* Under the soft-float variant, a float and a double travel as integers. */
uint64_t __extendsfdf2(uint32_t single)
{
    return single_to_double(single);
}

uint32_t __extendhfsf2(uint32_t half)
{
    return half_to_single(half);
}
