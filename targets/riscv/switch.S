/*
 * The recorder and injector, for probe.S and probe_board.S. They define `note_calling`, which gets
 * 1 or 0 and may change t0 and t1. A register that the runtime's processor lacks is left out.
 */
#include "guest/probe.h"
#include "targets/riscv/block.h"

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif
#if __riscv_flen == 32
#define LOAD_FLOAT flw
#define STORE_FLOAT fsw
#else
#define LOAD_FLOAT fld
#define STORE_FLOAT fsd
#endif

    .option norelax

    /* t1 (x6) addresses the block: a call through the PLT changes it, so nothing is passed there. */
    .macro each_register op, float_op
    .irp n, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15
    \op x\n, RV_X(\n)(t1)
    .endr
#ifndef __riscv_32e
    .irp n, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \op x\n, RV_X(\n)(t1)
    .endr
#endif
#ifdef __riscv_flen
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \float_op f\n, RV_F(\n)(t1)
    .endr
#endif
    \op sp, PROBE_SP(t1)
    \op gp, RV_GP(t1)
    \op tp, RV_TP(t1)
    .endm

    .macro with_floats instruction:vararg
#ifdef __riscv_flen
    \instruction
#endif
    .endm

    /*
     * An older assembler cannot switch the vector extension on, so these are encoded by hand. They
     * change t0 and t2, and so go before a load of the others, and after a store.
     */
#define VSETVLI_T0 0x0c0072d7 /* vsetvli t0, zero, e8, m1, ta, ma */
#define LOAD_EIGHT 0xe2828007 /* vl8re8.v v0, (t0) */
#define STORE_EIGHT 0xe2828027 /* vs8r.v v0, (t0) */
#define VLENB 0xc22
    .macro each_vector instruction
    lbu t2, RV_LENGTH(t1)
    beqz t2, 2f
    slli t2, t2, 4
    csrr t0, VLENB
    beq t0, t2, 1f
    csrr t0, mstatus /* which no program may read */
1:  .word VSETVLI_T0
    slli t2, t2, 3
    addi t0, t1, RV_V
    .irp n, 0, 8, 16, 24
    .word \instruction | \n << 7
    add t0, t0, t2
    .endr
2:
    .endm

    .macro each_runtime_register op, float_op
    lla t1, runtime_state
    \op s0, 0(t1)
    \op s1, 8(t1)
#ifndef __riscv_32e
    .irp n, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    \op s\n, 8 * \n(t1)
    .endr
#endif
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    with_floats \float_op fs\n, 96 + 8 * \n(t1)
    .endr
    \op ra, 192(t1)
    \op sp, 200(t1)
    \op gp, 208(t1)
    \op tp, 216(t1)
    .endm

    .macro enter_block
    each_runtime_register STORE, STORE_FLOAT
    note_calling 1
    lla t1, abide_block
    each_vector LOAD_EIGHT
    with_floats lw t0, RV_FCSR(t1)
    with_floats fscsr t0
    each_register LOAD, LOAD_FLOAT
    LOAD ra, PROBE_PC(t1)
    LOAD t1, RV_X(6)(t1)
    .endm

    .macro back_to_runtime
    note_calling 0
    with_floats fscsr zero
    each_runtime_register LOAD, LOAD_FLOAT
    .endm

    .text
    .globl abide_inject, abide_resume, abide_recorder, abide_trap, _start

abide_resume:
    enter_block
    ret

abide_inject:
    enter_block
    jalr ra
    lla t1, abide_block
    li ra, PROBE_RETURNED
    j leave_block

abide_recorder:
    lla t1, abide_block
    STORE ra, PROBE_PC(t1)
    li ra, PROBE_RECORDED
leave_block:
    each_register STORE, STORE_FLOAT
    each_vector STORE_EIGHT
    with_floats frcsr t0
    with_floats sw t0, RV_FCSR(t1)
    mv a0, ra
abide_trap:
    back_to_runtime
    ret

    .bss
    .balign 8
runtime_state: .zero 224
