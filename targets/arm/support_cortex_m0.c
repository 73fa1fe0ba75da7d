/* guest/board.h for Armv6-M, which has one exception for all faults, and does not say which it was.
 */
#include "targets/arm/support_cortex_m.h"

int abide_ticks_left;
const unsigned char *const *abide_fault_frame;
struct illegal_instruction abide_illegal;

void abide_machine_start(void)
{
    VTOR = (uint32_t)abide_vectors; /* a Cortex-M0 ignores this, so its image must start at 0 */
    SYST_RVR = SYST_PERIOD;
}

void abide_guard(void)
{
    limit_time();
}

static int is_within(const void *address, const char *start, const char *end)
{
    return (const char *)address >= start && (const char *)address + 32 <= end;
}

int abide_unguard(int outcome)
{
    SYST_CSR = 0;
    if (outcome != PROBE_FAULTED || !is_within(abide_fault_frame, abide_ram_start, abide_ram_end))
        return outcome;

    const unsigned char *code = abide_fault_frame[FRAME_PC];

    if (!is_within(code, abide_flash_start, abide_flash_end))
        return outcome;

    /* The floating-point unit of a larger processor is not switched on here. */
    int is_for_coprocessor = (code[1] & 0xec) == 0xec;

    return is_for_coprocessor || note_illegal(code, 0) == PROBE_TRAPPED ? note_illegal(code, 0)
                                                                        : outcome;
}
