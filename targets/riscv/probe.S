/* The recorder and injector for RISC-V. guest/probe.h has the contract. */
#include "guest/probe.h"
#include "targets/riscv/block.h"

#if __riscv_xlen == 64
#define LOAD ld
#define STORE sd
#else
#define LOAD lw
#define STORE sw
#endif

    .option norelax

    /* t1 (x6) addresses the block: a call through the PLT changes it, so nothing is passed there. */
    .macro each_register op, float_op
    .irp n, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \op x\n, RV_X(\n)(t1)
    .endr
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \float_op f\n, RV_F(\n)(t1)
    .endr
    \op sp, PROBE_SP(t1)
    \op gp, RV_GP(t1)
    \op tp, RV_TP(t1)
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
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11
    \op s\n, 8 * \n(t1)
    \float_op fs\n, 96 + 8 * \n(t1)
    .endr
    \op ra, 192(t1)
    \op sp, 200(t1)
    \op gp, 208(t1)
    \op tp, 216(t1)
    .endm

    .macro enter_block
    each_runtime_register STORE, fsd
    lla t1, abide_block
    each_vector LOAD_EIGHT
    lw t0, RV_FCSR(t1)
    fscsr t0
    each_register LOAD, fld
    LOAD ra, PROBE_PC(t1)
    LOAD t1, RV_X(6)(t1)
    .endm

    .text
    .globl abide_inject, abide_resume, abide_recorder, abide_trap, abide_syscall, _start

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
    each_register STORE, fsd
    each_vector STORE_EIGHT
    frcsr t0
    sw t0, RV_FCSR(t1)
    mv a0, ra
abide_trap:
    fscsr zero
    each_runtime_register LOAD, fld
    ret

abide_syscall:
    mv a7, a0
    mv a0, a1
    mv a1, a2
    mv a2, a3
    mv a3, a4
    ecall
    ret

_start:
    call abide_main

    .data
    .globl abide_syscall_numbers
    .balign 8
runtime_state: .zero 224
abide_syscall_numbers: .long 63, 64, 94, 134, 132, 226
