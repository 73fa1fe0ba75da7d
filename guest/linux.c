/* What the guest needs of Linux: its input and output, and a way back from a fault. */
#include "guest/guest.h"

enum { READ, WRITE, EXIT_GROUP, RT_SIGACTION, SIGALTSTACK };
enum { SIGILL = 4, SIGTRAP = 5, SIGBUS = 7, SIGFPE = 8, SIGSEGV = 11 };
enum { SA_RESTORER = 0x04000000, SA_ONSTACK = 0x08000000, SA_NODEFER = 0x40000000 };
enum { EINTR = 4, SIGSET_SIZE = 8, SYSTEM_FAILURE = 70 };

extern const int abide_syscall_numbers[];
long abide_syscall(long number, long a, long b, long c, long d);
void abide_trap(int signal);
void abide_main(void);
__attribute__((weak)) void abide_prepare(void); /* only with libffi.h */

_Alignas(64) unsigned char abide_block[PROBE_BLOCK_LIMIT];

static long system_call(int which, long a, long b, long c, long d)
{
    long result;

    do
        result = abide_syscall(abide_syscall_numbers[which], a, b, c, d);
    while (result == -EINTR);
    return result;
}

static void leave(int status)
{
    system_call(EXIT_GROUP, status, 0, 0, 0);
}

static int transfer(int which, int fd, long address, unsigned size)
{
    while (size) {
        long done = system_call(which, fd, address, (long)size, 0);

        if (done <= 0)
            return 0;
        address += done;
        size -= (unsigned)done;
    }
    return 1;
}

int guest_read(void *data, unsigned size)
{
    return transfer(READ, 0, (long)data, size);
}

void guest_write(const void *data, unsigned size)
{
    if (!transfer(WRITE, 1, (long)data, size))
        leave(SYSTEM_FAILURE);
}

/*
 * The handler never returns, so it needs no restorer and must block nothing. With those two fields
 * zero, the action reads the same whether or not the kernel's record has a restorer.
 */
static int catch_faults(void)
{
    static const int faults[] = {SIGILL, SIGTRAP, SIGBUS, SIGFPE, SIGSEGV};
    static _Alignas(64) unsigned char handler_stack[128 << 10];
    static const struct {
        void *base;
        int flags;
        unsigned long size;
    } stack = {handler_stack, 0, sizeof handler_stack};
    static const struct {
        void (*handler)(int);
        unsigned long flags;
        unsigned long restorer_and_mask[3];
    } action = {abide_trap, SA_ONSTACK | SA_NODEFER | SA_RESTORER, {0}};
    long failed = system_call(SIGALTSTACK, (long)&stack, 0, 0, 0);

    for (unsigned i = 0; i < sizeof faults / sizeof *faults; i++)
        failed |= system_call(RT_SIGACTION, faults[i], (long)&action, 0, SIGSET_SIZE);
    return !failed;
}

void abide_main(void)
{
    /* Not a direct call: from the loader's addresses, none reaches an absent function at 0. */
    static void (*volatile const prepare)(void) = abide_prepare;
    const struct guest_directory *directory = guest_load();

    if (prepare)
        prepare();
    leave(directory && catch_faults() ? guest_main(directory) : SYSTEM_FAILURE);
}
