/*
 * The system and the probe for an architecture of which abide knows nothing, in C with its library.
 *
 * No register can be set or read here, so abide_inject() only calls the function in PROBE_PC, and
 * there is no recorder. That is enough for the layout and pair checks.
 */
#include "guest/guest.h"
#include "guest/protocol.h"

#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SYSTEM_FAILURE = 70, POISONED_STACK = 8 << 10, SPARE_STACK = 1 << 10 };

_Alignas(GUEST_MEMORY_ALIGN) unsigned char abide_memory[GUEST_MEMORY_SIZE];
_Alignas(64) unsigned char abide_block[PROBE_BLOCK_LIMIT];
struct illegal_instruction abide_illegal;

static jmp_buf way_back;
static volatile sig_atomic_t last_outcome, is_calling;

int guest_read(void *data, unsigned size)
{
    return fread(data, 1, size, stdin) == size;
}

void guest_write(const void *data, unsigned size)
{
    if (fwrite(data, 1, size, stdout) != size || fflush(stdout))
        _Exit(SYSTEM_FAILURE);
}

/* Code under test may have changed any register, and a jump restores those that C relies on. */
static void end_call(int outcome)
{
    if (!is_calling)
        _Exit(SYSTEM_FAILURE);
    last_outcome = outcome;
    longjmp(way_back, 1);
}

static void on_fault(int number)
{
    end_call(number == SIGILL ? PROBE_ILLEGAL : number);
}

/* Without POSIX, a call that ruins its stack takes the program down, and abide starts it again. */
static void catch_faults(void)
{
#ifdef SA_ONSTACK
    static const int faults[] = {SIGILL, SIGFPE, SIGSEGV, SIGBUS, SIGTRAP};
    static _Alignas(64) char room[128 << 10];
    stack_t stack = {.ss_sp = room, .ss_size = sizeof room};
    struct sigaction action = {.sa_handler = on_fault, .sa_flags = SA_ONSTACK | SA_NODEFER};

    sigaltstack(&stack, NULL);
    for (unsigned i = 0; i < sizeof faults / sizeof *faults; i++)
        sigaction(faults[i], &action, NULL);
#else
    signal(SIGILL, on_fault);
    signal(SIGFPE, on_fault);
    signal(SIGSEGV, on_fault);
#endif
}

/*
 * The run before this one had the same values, and left them in registers and on the stack. There a
 * wrong call could find them by luck. So calls with many arguments and with results of each kind
 * first put poison wherever values travel. They go through pointers, so that they are really made.
 */
static volatile union {
    unsigned char bytes[32];
    long word;
    double real;
    long double wide;
    void *address;
    struct words {
        long first, second;
    } words;
    struct reals {
        double first, second, third, fourth;
    } reals;
} junk;

#define FOUR(it) it, it, it, it
#define SIXTEEN(it) FOUR(it), FOUR(it), FOUR(it), FOUR(it)

/* clang-format off */
/* NOLINTBEGIN(clang-diagnostic-unused-parameter): the calls only fill the argument registers */
static void take_words(long a, long b, long c, long d, long e, long f, long g, long h) {}
static void take_reals(double a, double b, double c, double d, double e, double f, double g,
                       double h, double i, double j, double k, double l, double m, double n,
                       double o, double p) {}
/* NOLINTEND(clang-diagnostic-unused-parameter) */
static struct words give_words(void) { return junk.words; }
static struct reals give_reals(void) { return junk.reals; }
static long double give_wide(void) { return junk.wide; }
static void *give_address(void) { return junk.address; }
/* clang-format on */

static void poison_registers(void)
{
    void (*volatile words_in)(FOUR(long), FOUR(long)) = take_words;
    void (*volatile reals_in)(SIXTEEN(double)) = take_reals;
    struct words (*volatile words_out)(void) = give_words;
    struct reals (*volatile reals_out)(void) = give_reals;
    long double (*volatile wide_out)(void) = give_wide;
    void *(*volatile address_out)(void) = give_address;

    wide_out();
    reals_out();
    words_out();
    address_out();
    reals_in(SIXTEEN(junk.real));
    words_in(FOUR(junk.word), FOUR(junk.word));
}

static void poison_stack(void)
{
    void *(*volatile fill)(void *, int, size_t) = memset;
    unsigned char area[POISONED_STACK];

    fill(area, POISON, sizeof area);
}

/* Its frame has room for code that writes above its own. */
static void make_call(void)
{
    void (*volatile steps[])(void) = {poison_stack, poison_registers, NULL};
    volatile char spare[SPARE_STACK];
    void (*entry)(void);

    spare[0] = 0;
    memcpy((void *)&entry, abide_block + PROBE_PC, sizeof entry);
    steps[2] = entry;
    for (unsigned i = 0; i < sizeof steps / sizeof *steps; i++)
        steps[i]();
    end_call(PROBE_RETURNED);
}

int abide_inject(void)
{
    void (*volatile call)(void) = make_call;

    is_calling = 1;
    if (!setjmp(way_back))
        call();
    is_calling = 0;
    return last_outcome;
}

/* A plan for such a target has no step that needs any of these three. */
void abide_recorder(void)
{
    abort();
}

int abide_resume(void)
{
    abort();
}

int guest_watch(int (*transfer)(void), const unsigned char *stack, void *depth)
{
    (void)transfer, (void)stack, (void)depth;
    abort();
}

int main(void)
{
    for (unsigned i = 0; i < sizeof junk.bytes; i++)
        junk.bytes[i] = POISON;
    catch_faults();
    return guest_main(guest_load());
}
