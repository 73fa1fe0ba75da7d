#include "targets/arm/aapcs32.h"

#define R(name) (&aapcs32_rules[AAPCS32_##name])

/* All but the condition codes and the cumulative flags. */
enum { CONTROL_BITS = 0x07ffff60, LENGTH_BITS = 0x70000 };

/* The modes vary rounding and flushing. */
#define KEEPS_FPSCR(bits) {FPSCR, (bits), {0, 0x0400000, 0x1800000}, R(FPSCR)}

const struct state_model arm_state = {
    .kept = (const struct kept_register[]){KEEPS_FPSCR(CONTROL_BITS),
                                           STAYS_ZERO(WRONG_ENDIAN, R(ENDIAN)),
                                           {0}},
    .rules = {.below = R(BELOW), .owned = R(OWNED)},
};

/* The length bits mean something else on the later processors that can run these images. */
const struct state_model cortex_m_state = {
    .kept = (const struct kept_register[]){KEEPS_FPSCR(CONTROL_BITS & ~LENGTH_BITS), {0}},
    .rules = {.below = R(BELOW), .owned = R(OWNED)},
};

const struct state_model cortex_m0_state = {
    .kept = (const struct kept_register[]){{0}},
    .rules = {.owned = R(OWNED)},
};
