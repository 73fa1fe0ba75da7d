/* guest/board.h for RISC-V. Timers differ from board to board, so a call has no time limit. */
#include "guest/board.h"
#include "guest/processor.h"

enum { ILLEGAL_INSTRUCTION = 2, BREAKPOINT = 3 };

int abide_outcome_of_exception(unsigned long cause, const unsigned char *code);
unsigned __mulsi3(unsigned a, unsigned b);

struct illegal_instruction abide_illegal;

/* _start has done it all. */
void abide_machine_start(void)
{
}

int abide_outcome_of_exception(unsigned long cause, const unsigned char *code)
{
    if (cause == BREAKPOINT)
        return PROBE_TRAPPED;
    return cause == ILLEGAL_INSTRUCTION ? note_illegal(code, 0) : PROBE_FAULTED;
}

/* The runtime is built for the smallest processor, which cannot multiply. */
unsigned __mulsi3(unsigned a, unsigned b)
{
    unsigned product = 0;

    for (; b; b >>= 1, a <<= 1)
        product += b & 1 ? a : 0;
    return product;
}
