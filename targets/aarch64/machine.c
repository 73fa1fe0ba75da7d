#include "targets/aarch64/aapcs64.h"
#include "targets/aarch64/block.h"

#include <elf.h>

/* clang-format off */
#define X(n) [X0 + (n)] = {"x" #n, REG_INTEGER, A64_X + 8 * (n), 8}
#define V(n, class, at, bytes, low) [V0 + (n)] = {"v" #n, class, (at) + (bytes) * (n), 16}
#define D(n, class, at, bytes, low) [D8 + (n) - 8] = {"d" #n, REG_VIEW, (at) + (bytes) * (n) + (low), 8}
#define Z(n, bytes) [Z0 + (n)] = {"z" #n, REG_FLOAT, A64_Z + (bytes) * (n), bytes}
#define P(n, bytes) [P0 + (n)] = {"p" #n, REG_FLOAT, A64_Z + 32 * (bytes) + (bytes) / 8 * (n), (bytes) / 8}

/* The v registers lie `bytes` apart from `at`. `low` is where a store leaves one's low half. */
#define REGISTERS(class, at, bytes, low)                                                           \
    X(0), X(1), X(2), X(3), X(4), X(5), X(6), X(7), X(8), X(9), X(10), X(11), X(12), X(13), X(14), \
    X(15), X(16), X(17), X(18), X(19), X(20), X(21), X(22), X(23), X(24), X(25), X(26), X(27),     \
    X(28), X(29), ROWS_0_TO_31(V, class, at, bytes, low), ROWS_8_TO_15(D, class, at, bytes, low),  \
    [FPCR] = {"fpcr", REG_CONTROL, A64_FPCR, 8},                                                   \
    [TPIDR] = {"tpidr_el0", REG_CONTROL, A64_TPIDR, 8},                                            \
    [SVE_LENGTH] = {"the vector length", REG_CONTROL, A64_LENGTH, 1}

#define MACHINE                                         \
    .probe = "targets/aarch64/probe.S",                 \
    .stepper = "targets/aarch64/support_step.c",        \
    .forward = "targets/aarch64/support_forward.c",     \
    .support = "targets/aarch64/support.c",             \
    .libc_support = "targets/aarch64/support_libc.c",   \
    .elf_machine = EM_AARCH64,                          \
    .processor = "targets/aarch64/support_processor.c", \
    .integer_pressure = 28,                             \
    .float_pressure = 32

#define WITH_SVE(bytes) {                                                                          \
    .regs = (const struct reg[SVE_REG_COUNT]){REGISTERS(REG_VIEW, A64_Z, bytes, 0),                \
        ROWS_0_TO_31(Z, bytes), ROWS_0_TO_7(P, bytes), ROWS_8_TO_15(P, bytes)},                    \
    .n_regs = SVE_REG_COUNT, .block_size = A64_Z + 34 * (bytes),                                   \
    .vector_length = 8 * (bytes), .length_reg = SVE_LENGTH, MACHINE}

#define WITHOUT_SVE(low)                                                                           \
    .regs = (const struct reg[AARCH64_REG_COUNT]){REGISTERS(REG_FLOAT, A64_V, 16, low)},           \
    .n_regs = AARCH64_REG_COUNT, .block_size = A64_BLOCK_SIZE, MACHINE
/* clang-format on */

static const struct machine with_sve[] = {WITH_SVE(16), WITH_SVE(32), WITH_SVE(64)};

const struct machine aarch64_machine = {WITHOUT_SVE(0), .scaled = with_sve};
const struct machine aarch64_be_machine = {WITHOUT_SVE(8)};

const int aarch64_x18_and_saved[] = {X0 + 18, X19_TO_X29, EIGHT_FROM(D8)};
