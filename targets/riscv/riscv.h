#ifndef ABIDE_TARGETS_RISCV_RISCV_H
#define ABIDE_TARGETS_RISCV_RISCV_H

#include "targets/common/common.h"

enum {
#define ROW ENUM_ROW
#include "targets/riscv/rules.def"
#undef ROW
    RISCV_RULE_COUNT
};

/* Variants in the rule table. */
enum {
    RISCV_SOFT_FLOAT = 1 << 0,
    RISCV_SINGLE_FLOAT = 1 << 1,
    RISCV_DOUBLE_FLOAT = 1 << 2,
    RISCV_HARD_FLOAT = RISCV_SINGLE_FLOAT | RISCV_DOUBLE_FLOAT,
    RISCV_EMBEDDED = 1 << 3, /* in place of those three */
    RISCV_VECTORS = 1 << 4,
    RISCV_ON_LINUX = 1 << 5,
};

/* Registers by their number in the architecture. */
#define RISCV_X(n) ((n) - 5)
#define RISCV_F(n) (27 + (n))
enum { RISCV_GP = RISCV_F(31) + 1, RISCV_TP, RISCV_FCSR, RISCV_LENGTH };
#define RISCV_V(n) (RISCV_LENGTH + 1 + (n)) /* only in a machine with vector registers */

extern const struct rule riscv_rules[RISCV_RULE_COUNT];
extern const struct convention riscv_double_convention, riscv_single_convention,
    riscv_soft_convention, riscv_embedded_convention, riscv_vector_convention;
/* Places a scalable vector, unless it must go by reference. `taken` has a bit for each register. */
bool rvv_place(struct arg *arg, uint32_t *taken);
void rvv_save_registers(struct call *call, bool uses_them);

extern const struct state_model riscv_state, riscv_board_state, riscv_float_board_state;
extern const char *const riscv_untested[], *const riscv_board_untested[];
extern const struct machine riscv64_machine, riscv32_machine, riscv64_single_machine,
    riscv32_single_machine, riscv32_board_machine;

extern const struct processor riscv_processors[];
extern const struct abi_variant riscv_variants[];

#endif
