/* What a library that was built for Linux on x86-64 expects of the C library's start-up code. */
long abide_syscall(long number, long a, long b, long c, long d);

/* The stack protector reads its canary at %fs:40. */
__attribute__((weak)) int imitate_libc(void)
{
    enum { ARCH_PRCTL = 158, ARCH_SET_FS = 0x1002 };
    static unsigned long long thread_block[8] = {[5] = 0x6b3f91d2c7e85a00};

    return abide_syscall(ARCH_PRCTL, ARCH_SET_FS, (long)thread_block, 0, 0) == 0;
}
