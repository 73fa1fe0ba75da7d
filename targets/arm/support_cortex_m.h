/* What the start-up files of the Cortex-M processors share with each other and with their probes.
 */
#ifndef ABIDE_TARGETS_ARM_SUPPORT_CORTEX_M_H
#define ABIDE_TARGETS_ARM_SUPPORT_CORTEX_M_H

#include "guest/board.h"
#include "guest/processor.h"
#include "guest/support.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define SYST_CSR REGISTER(0xe000e010)
#define SYST_RVR REGISTER(0xe000e014)
#define SYST_CVR REGISTER(0xe000e018)
#define VTOR REGISTER(0xe000ed08)

enum {
    SYST_RUN_ON_CORE_CLOCK = 7,
    SYST_PERIOD = 1 << 22, /* cycles; the second tick ends a call */
    FRAME_PC = 6,
};

extern const char abide_vectors[];
extern int abide_ticks_left;
extern const unsigned char *const
    *abide_fault_frame; /* the registers that the last fault stacked */

/* The probe calls these before and after the code under test. */
void abide_guard(void);
int abide_unguard(int outcome);

static inline void limit_time(void)
{
    abide_ticks_left = 2; /* one alone may come from an emulator whose host is busy */
    SYST_CVR = 0;
    SYST_CSR = SYST_RUN_ON_CORE_CLOCK;
}

#endif
