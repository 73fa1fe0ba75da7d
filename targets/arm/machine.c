#include "targets/arm/aapcs32.h"
#include "targets/arm/block.h"

#include <elf.h>

/* clang-format off */
#define R(n) [R0 + (n)] = {"r" #n, REG_INTEGER, ARM_R + 4 * (n), 4}
#define D(n) [D0 + (n)] = {"d" #n, REG_FLOAT, ARM_D + 8 * (n), 8}
#define Q(n) [Q0 + (n)] = {"q" #n, REG_VIEW, ARM_D + 16 * (n), 16}

/* s0 is the low half of d0, which a big-endian store puts second. A q register is passed as its
 * two d registers, so it is the same bytes in either order. */
#define S_LITTLE(n) [S0 + (n)] = {"s" #n, REG_VIEW, ARM_D + 4 * (n), 4}
#define S_BIG(n) [S0 + (n)] = {"s" #n, REG_VIEW, ARM_D + 4 * ((n) ^ 1), 4}

#define MACHINE(S, source, ...) {                                                               \
    .regs = (const struct reg[ARM_REG_COUNT]){                                                  \
        R(0), R(1), R(2), R(3), R(4), R(5), R(6), R(7), R(8), R(9), R(10), R(11), R(12),        \
        S(0), S(1), S(2), S(3), S(4), S(5), S(6), S(7),                                         \
        S(8), S(9), S(10), S(11), S(12), S(13), S(14), S(15),                                   \
        D(0), D(1), D(2), D(3), D(4), D(5), D(6), D(7),                                         \
        D(8), D(9), D(10), D(11), D(12), D(13), D(14), D(15),                                   \
        Q(0), Q(1), Q(2), Q(3),                                                                 \
        [FPSCR] = {"fpscr", REG_CONTROL, ARM_FPSCR, 4},                                         \
        [WRONG_ENDIAN] = {"a change of CPSR.E", REG_CONTROL, ARM_WRONG_ENDIAN, 1},              \
    },                                                                                          \
    .n_regs = ARM_REG_COUNT,                                                                    \
    .block_size = ARM_BLOCK_SIZE,                                                               \
    .probe = "targets/arm/" source,                                                             \
    __VA_ARGS__,                                                                                \
    .forward = "targets/arm/support_forward.c", \
    .support = "targets/arm/support.c",                                                         \
    .elf_machine = EM_ARM,                                                                      \
    .processor = "targets/arm/support_processor.c", \
    .integer_pressure = 13,                                                                     \
    .float_pressure = 16,                                                                       \
}
/* clang-format on */

#define ON_LINUX .stepper = "targets/arm/support_step.c"

const struct machine arm_machine = MACHINE(S_LITTLE, "probe.S", ON_LINUX);
const struct machine armeb_machine = MACHINE(S_BIG, "probe.S", ON_LINUX);
const struct machine cortex_m_machine =
    MACHINE(S_LITTLE, "probe_cortex_m.S", .stepper = "targets/arm/support_step_cortex_m.c",
            .startup = "targets/arm/support_cortex_m.c");
const struct machine cortex_m0_machine =
    MACHINE(S_LITTLE, "probe_cortex_m0.S", .stepper = "guest/unwatched.c",
            .startup = "targets/arm/support_cortex_m0.c");
