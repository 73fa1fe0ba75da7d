#include "targets/riscv/block.h"
#include "targets/riscv/riscv.h"

#include <elf.h>

/* clang-format off */
#define X(n, name) [RISCV_X(n)] = {#name, REG_INTEGER, RV_X(n), XLEN}
#define F(n, name) [RISCV_F(n)] = {#name, REG_FLOAT, RV_F(n), FLEN}
#define REGS \
    X(5, t0), X(6, t1), X(7, t2), X(8, s0), X(9, s1), \
    X(10, a0), X(11, a1), X(12, a2), X(13, a3), X(14, a4), X(15, a5), X(16, a6), X(17, a7), \
    X(18, s2), X(19, s3), X(20, s4), X(21, s5), X(22, s6), X(23, s7), X(24, s8), X(25, s9), \
    X(26, s10), X(27, s11), X(28, t3), X(29, t4), X(30, t5), X(31, t6), \
    F(0, ft0), F(1, ft1), F(2, ft2), F(3, ft3), F(4, ft4), F(5, ft5), F(6, ft6), F(7, ft7), \
    F(8, fs0), F(9, fs1), \
    F(10, fa0), F(11, fa1), F(12, fa2), F(13, fa3), F(14, fa4), F(15, fa5), F(16, fa6), F(17, fa7), \
    F(18, fs2), F(19, fs3), F(20, fs4), F(21, fs5), F(22, fs6), F(23, fs7), F(24, fs8), F(25, fs9), \
    F(26, fs10), F(27, fs11), F(28, ft8), F(29, ft9), F(30, ft10), F(31, ft11), \
    [RISCV_GP] = {"gp", REG_CONTROL, RV_GP, XLEN}, [RISCV_TP] = {"tp", REG_CONTROL, RV_TP, XLEN}, \
    [RISCV_FCSR] = {"fcsr", REG_CONTROL, RV_FCSR, 4}, \
    [RISCV_LENGTH] = {"the vector length", REG_CONTROL, RV_LENGTH, 1}
#define V(n, bytes) [RISCV_V(n)] = {"v" #n, REG_FLOAT, RV_V + (bytes) * (n), bytes}

#define XLEN 8
#define FLEN 8
static const struct reg regs64[] = {REGS};
static const struct reg regs_v128[] = {REGS, ROWS_0_TO_31(V, 16)};
static const struct reg regs_v256[] = {REGS, ROWS_0_TO_31(V, 32)};
static const struct reg regs_v512[] = {REGS, ROWS_0_TO_31(V, 64)};
#undef FLEN
#define FLEN 4
static const struct reg regs64_single[] = {REGS};
#undef XLEN
#define XLEN 4
static const struct reg regs32_single[] = {REGS};
#undef FLEN
#define FLEN 8
static const struct reg regs32[] = {REGS};

#define RISCV(registers, bytes)                                                     \
     .regs = (registers), .n_regs = G_N_ELEMENTS(registers),                        \
     .block_size = RV_BLOCK_SIZE + 32 * (bytes),                                    \
     .vector_length = 8 * (bytes), .length_reg = RISCV_LENGTH,                      \
     .forward = "targets/riscv/support_forward.c",                                  \
     .support = "targets/riscv/support.c", .elf_machine = EM_RISCV,                 \
     .processor = "targets/riscv/support_processor.c",                              \
     .integer_pressure = 27, .float_pressure = 32
#define MACHINE(registers, bytes) RISCV(registers, bytes),                          \
     .probe = "targets/riscv/probe.S", .stepper = "targets/riscv/support_step.c"
/* clang-format on */

static const struct machine with_vectors[] = {
    {MACHINE(regs_v128, 16)}, {MACHINE(regs_v256, 32)}, {MACHINE(regs_v512, 64)}};

const struct machine riscv64_machine = {MACHINE(regs64, 0), .scaled = with_vectors};
const struct machine riscv32_machine = {MACHINE(regs32, 0)};
/* Under an ABI with single precision, only that much of a register counts. */
const struct machine riscv64_single_machine = {MACHINE(regs64_single, 0)};
const struct machine riscv32_single_machine = {MACHINE(regs32_single, 0)};
const struct machine riscv32_board_machine = {
    RISCV(regs32_single, 0), .probe = "targets/riscv/probe_board.S", .stepper = "guest/unwatched.c",
    .startup = "targets/riscv/support_board.c"};
