/* The memory that tests work in, and the functions that even freestanding code may call. */
#include "guest/support.h"

#include "guest/guest.h"

typedef size_t __attribute__((may_alias)) word;

_Alignas(GUEST_MEMORY_ALIGN) unsigned char abide_memory[GUEST_MEMORY_SIZE];

/* Copies upwards, so memmove and a struct assigned to itself can use it. */
void *memcpy(void *to, const void *from, size_t size)
{
    unsigned char *out = to;
    const unsigned char *in = from;
    size_t i = 0;

    if (((size_t)out | (size_t)in) % sizeof(word) == 0)
        for (; size - i >= sizeof(word); i += sizeof(word))
            *(word *)(out + i) = *(const word *)(in + i);
    for (; i < size; i++)
        out[i] = in[i];
    return to;
}

void *memmove(void *to, const void *from, size_t size)
{
    if ((size_t)to - (size_t)from >= size)
        return memcpy(to, from, size);
    while (size--)
        ((unsigned char *)to)[size] = ((const unsigned char *)from)[size];
    return to;
}

void *memset(void *to, int byte, size_t size)
{
    unsigned char *out = to;
    size_t i = 0;

    if ((size_t)out % sizeof(word) == 0)
        for (; size - i >= sizeof(word); i += sizeof(word))
            *(word *)(out + i) = (size_t)-1 / 0xff * (unsigned char)byte;
    for (; i < size; i++)
        out[i] = (unsigned char)byte;
    return to;
}

int memcmp(const void *a, const void *b, size_t size)
{
    const unsigned char *left = a, *right = b;

    for (size_t i = 0; i < size; i++)
        if (left[i] != right[i])
            return left[i] - right[i];
    return 0;
}

/* For a compiler's own runtime library. It faults, which ends the call alone. */
void abort(void)
{
    void (*volatile nowhere)(void) = 0;

    for (;;)
        nowhere(); /* NOLINT(clang-analyzer-core.CallAndMessage) */
}

/* For stack protectors. Some machines read the canary elsewhere: see guest/processor.h. */
__attribute__((weak)) size_t __stack_chk_guard = 0x47e85a00;

#ifdef _WIN32
size_t __security_cookie = 0x47e85a00;

void __security_check_cookie(size_t cookie)
{
    if (cookie != __security_cookie)
        abort();
}
#endif

/* Code calls none of these unless it overruns its stack or something is thrown. */
NEVER_CALLED(__stack_chk_fail)
NEVER_CALLED(__stack_chk_fail_local)
NEVER_CALLED(__gxx_personality_v0)
NEVER_CALLED(_Unwind_Resume)
NEVER_CALLED(__cxa_begin_catch)
NEVER_CALLED(__cxa_end_cleanup)
NEVER_CALLED(_ZSt9terminatev)
/* Type information points to these tables, which only dynamic_cast and exceptions read. */
NEVER_CALLED(_ZTVN10__cxxabiv117__class_type_infoE)
NEVER_CALLED(_ZTVN10__cxxabiv120__si_class_type_infoE)
NEVER_CALLED(_ZTVN10__cxxabiv121__vmi_class_type_infoE)
