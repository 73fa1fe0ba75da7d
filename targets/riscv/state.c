#include "targets/riscv/riscv.h"

#define R(name) (&riscv_rules[RISCV_##name])

#define FIXED RESERVED(RISCV_GP, 0, R(FIXED)), RESERVED(RISCV_TP, 1, R(FIXED))

/* The five bits below the rounding mode are status flags. */
static const struct kept_register with_floats[] = {
    FIXED, {RISCV_FCSR, 0xe0, {0, 0x20, 0x40}, R(ROUNDING)}, {0}};

const struct state_model riscv_state = {.kept = with_floats,
                                        .rules = {.below = R(BELOW), .owned = R(OWNED)}};
const struct state_model riscv_float_board_state = {.kept = with_floats,
                                                    .rules = {.owned = R(OWNED)}};
const struct state_model riscv_board_state = {.kept = (const struct kept_register[]){FIXED, {0}},
                                              .rules = {.owned = R(OWNED)}};
