/* The recorder and injector for AArch64. guest/probe.h has the contract. */
#include "guest/probe.h"
#include "targets/aarch64/block.h"

    .arch_extension sve

    .macro address reg, symbol
    adrp \reg, \symbol
    add \reg, \reg, :lo12:\symbol
    .endm

    /* x16 addresses the block: any call may change it, so nothing is ever passed there. */
    .macro each_register op
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29
    \op x\n, [x16, A64_X + 8 * \n]
    .endr
    .endm

    /* This changes x17, so it goes before a load of the others, and after a store. */
    .macro each_vector op
    ldrb w17, [x16, A64_LENGTH]
    cbnz w17, 1f
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \op q\n, [x16, A64_V + 16 * \n]
    .endr
    b 2f
1:  add x17, x16, A64_Z
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31
    \op z\n, [x17, \n, mul vl]
    .endr
    addvl x17, x17, 16
    addvl x17, x17, 16
    .irp n, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
    \op p\n, [x17, \n, mul vl]
    .endr
2:
    .endm

    .macro check_length
    ldrb w17, [x16, A64_LENGTH]
    cbz w17, 3f
    cntd x0
    cmp x0, x17, lsl 1
    b.eq 3f
    mrs x0, sctlr_el1 /* which no program may read */
3:
    .endm

    .macro each_runtime_register op
    address x16, runtime_state
    .irp n, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30
    \op x\n, [x16, 8 * (\n - 19)]
    .endr
    .irp n, 8, 9, 10, 11, 12, 13, 14, 15
    \op d\n, [x16, 96 + 8 * (\n - 8)]
    .endr
    \op x17, [x16, 160]
    .endm

    .macro enter_block
    mov x17, sp
    each_runtime_register str
    address x16, abide_block
    check_length
    ldr x17, [x16, PROBE_SP]
    mov sp, x17
    ldr x17, [x16, A64_FPCR]
    msr fpcr, x17
    ldr x17, [x16, A64_TPIDR]
    msr tpidr_el0, x17
    each_vector ldr
    each_register ldr
    ldr x30, [x16, PROBE_PC]
    ldr x16, [x16, A64_X + 8 * 16]
    .endm

    .text
    .globl abide_inject, abide_resume, abide_recorder, abide_trap, abide_syscall, _start

abide_resume:
    enter_block
    ret

abide_inject:
    enter_block
    blr x30
    address x16, abide_block
    mov x30, PROBE_RETURNED
    b leave_block

abide_recorder:
    address x16, abide_block
    str x30, [x16, PROBE_PC]
    mov x30, PROBE_RECORDED
leave_block:
    each_register str
    each_vector str
    mov x17, sp
    str x17, [x16, PROBE_SP]
    mrs x17, fpcr
    str x17, [x16, A64_FPCR]
    mrs x17, tpidr_el0
    str x17, [x16, A64_TPIDR]
    mov x0, x30
abide_trap:
    msr fpcr, xzr
    each_runtime_register ldr
    mov sp, x17
    ret

abide_syscall:
    mov x8, x0
    mov x0, x1
    mov x1, x2
    mov x2, x3
    mov x3, x4
    svc 0
    ret

_start:
    bl abide_main

    .data
    .globl abide_syscall_numbers
    .balign 8
runtime_state: .zero 168
abide_syscall_numbers: .long 63, 64, 94, 134, 132, 226
