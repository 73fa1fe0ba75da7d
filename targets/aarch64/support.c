/* Helpers that compilers call on AArch64. */
#include "guest/support.h"

#ifdef __APPLE__
void bzero(void *to, size_t size)
{
    memset(to, 0, size);
}
#endif
