/* guest/board.h for Armv7-M and Armv8-M. The registers are in the former's reference manual, B3.2
 * to B3.5. */
#include "targets/arm/support_cortex_m.h"

#define SHCSR REGISTER(0xe000ed24)
#define CFSR REGISTER(0xe000ed28)
#define ID_MMFR0 REGISTER(0xe000ed50)
#define CPACR REGISTER(0xe000ed88)
#define MPU_TYPE REGISTER(0xe000ed90)
#define MPU_CTRL REGISTER(0xe000ed94)
#define MPU_RNR REGISTER(0xe000ed98)
#define MPU_RBAR REGISTER(0xe000ed9c)
#define MPU_RASR REGISTER(0xe000eda0)
#define MPU_RLAR MPU_RASR /* Armv8-M has these two */
#define MPU_MAIR0 REGISTER(0xe000edc0)
#define FPCCR REGISTER(0xe000ef34)

enum {
    SHCSR_ALL_FAULTS = 7 << 16,
    CFSR_NO_SUCH_INSTRUCTION = 1 << 16 | 1 << 19,
    CFSR_STACKING_FAILED = 1 << 4 | 1 << 12,
    CPACR_FPU = 15 << 20,
    RASR_NORMAL = 1 << 19 | 1, /* enabled, and uncached memory */
    RASR_READ_ONLY = 6 << 24,
    RASR_DATA = 1 << 28 | 3 << 24,
    PMSA_V8 = 4,
    MAIR_UNCACHED = 0x44,
    RBAR_READ_ONLY = 3 << 1,
    RBAR_DATA = 1 << 1 | 1,
};

int abide_has_fpu, abide_ticks_left; /* the probe reads the first too */
const unsigned char *const *abide_fault_frame;
struct illegal_instruction abide_illegal;
static uint32_t mpu_regions;

static void synchronise(void)
{
    __asm__ volatile("dsb\n\tisb" ::: "memory");
}

/* In Armv7-M a region is a power of two in size, and aligned to that. */
static void allow(uint32_t region, const char *start, const char *end, uint32_t access)
{
    uint32_t first = (uint32_t)start, last = (uint32_t)end - 1;
    uint32_t top_bit = 31 - (uint32_t)__builtin_clz(first ^ last);

    MPU_RNR = region;
    if ((ID_MMFR0 >> 4 & 0xf) >= PMSA_V8) {
        MPU_MAIR0 = MAIR_UNCACHED;
        MPU_RBAR = (first & ~31U) | (access == RASR_DATA ? RBAR_DATA : RBAR_READ_ONLY);
        MPU_RLAR = (last & ~31U) | 1;
        return;
    }
    MPU_RBAR = first & ~((2U << top_bit) - 1);
    MPU_RASR = access | RASR_NORMAL | top_bit << 1;
}

void abide_machine_start(void)
{
    VTOR = (uint32_t)abide_vectors;
    /*
     * Enable the separate fault handlers. With HardFault alone, a fault on a wild stack pointer
     * would lock the processor up.
     */
    SHCSR |= SHCSR_ALL_FAULTS;
    SYST_RVR = SYST_PERIOD;
    CPACR |= CPACR_FPU;
    synchronise();
    abide_has_fpu = (CPACR & CPACR_FPU) != 0;
    if (abide_has_fpu)
        FPCCR = 0; /* the handlers leave its registers alone, so exceptions need not save them */
    mpu_regions = MPU_TYPE >> 8 & 0xff;
    for (uint32_t region = 0; region < mpu_regions; region++) {
        MPU_RNR = region;
        MPU_RASR = 0;
    }
    if (mpu_regions) {
        allow(0, abide_flash_start, abide_flash_end, RASR_READ_ONLY);
        allow(1, abide_ram_start, abide_ram_end, RASR_DATA);
    }
}

/* Limits the time of the code under test, and keeps its wild pointers away from the peripherals. */
void abide_guard(void)
{
    limit_time();
    if (mpu_regions)
        MPU_CTRL = 1;
    synchronise();
}

int abide_unguard(int outcome)
{
    uint32_t faults = CFSR;

    SYST_CSR = 0;
    if (mpu_regions)
        MPU_CTRL = 0;
    CFSR = faults;
    synchronise();
    if (outcome != PROBE_FAULTED || !(faults & CFSR_NO_SUCH_INSTRUCTION) ||
        faults & CFSR_STACKING_FAILED)
        return outcome;
    return note_illegal(abide_fault_frame[FRAME_PC], 0);
}
