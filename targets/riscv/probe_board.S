/* The probe for 32-bit RISC-V in machine mode. guest/probe.h has the contract. */
#define SYSTEM_FAILURE 70
#define MSTATUS_FLOATS_ON 0x2000

    .macro note_calling is_calling
    li t0, \is_calling
    sw t0, calling, t1
    .endm

#include "targets/riscv/switch.S"

    .section .vectors, "ax"
_start:
    csrw mie, zero
    lla sp, stack_top
    lla t0, on_exception
    csrw mtvec, t0
    li t0, MSTATUS_FLOATS_ON
    csrs mstatus, t0
    call abide_main

    /* No interrupt is enabled, so nothing needs mret. The outcome goes to the pending transfer. */
    .text
    .balign 64
on_exception:
    lw t0, calling
    beqz t0, 1f
    back_to_runtime
    csrr a0, mcause
    csrr a1, mepc
    tail abide_outcome_of_exception
1:  lla sp, stack_top
    li a0, SYSTEM_FAILURE
    call abide_halt

    /* A debugger knows the request by these three instructions, uncompressed and in one page. */
    .option push
    .option norvc
    .balign 16
    .globl abide_semihost
abide_semihost:
    slli zero, zero, 0x1f
    ebreak
    srai zero, zero, 7
    ret
    .option pop

    .bss
    .balign 4
calling: .zero 4

    .section .stack, "aw", %nobits
    .balign 16
    .zero 2048
stack_top:
