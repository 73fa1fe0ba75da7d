/* The recorder and injector for Armv6-M, which loads and stores only r0 to r7. See guest/probe.h. */
#include "guest/probe.h"
#include "targets/arm/block.h"

    .syntax unified
    .thumb

    .macro function name
    .globl \name
    .type \name, %function
    .thumb_func
\name:
    .endm

    .macro enter_block
    push {r3-r7, lr}
    mov r4, r8
    mov r5, r9
    mov r6, r10
    mov r7, r11
    push {r4-r7}
    ldr r0, =runtime_sp
    mov r1, sp
    str r1, [r0]
    bl abide_guard
    ldr r0, =abide_block
    ldr r1, [r0, #PROBE_PC]
    mov lr, r1
    ldr r1, [r0, #PROBE_SP]
    mov sp, r1
    .irp n, 8, 9, 10, 11, 12
    ldr r1, [r0, #ARM_R + 4 * \n]
    mov r\n, r1
    .endr
    adds r0, #ARM_R
    ldm r0, {r0-r7}
    .endm

    /* Any call may change r12, so nothing is ever passed there. This leaves the block in r0. */
    .macro store_low_registers
    mov r12, r0
    ldr r0, =abide_block
    .irp n, 1, 2, 3, 4, 5, 6, 7
    str r\n, [r0, #ARM_R + 4 * \n]
    .endr
    mov r1, r12
    str r1, [r0, #ARM_R]
    .endm

    .text

function abide_resume
    enter_block
    bx lr

function abide_inject
    enter_block
    blx lr
    store_low_registers
    movs r2, #PROBE_RETURNED
    b leave_block

function abide_recorder
    store_low_registers
    mov r1, lr
    str r1, [r0, #PROBE_PC]
    movs r2, #PROBE_RECORDED
leave_block:
    .irp n, 8, 9, 10, 11
    mov r1, r\n
    str r1, [r0, #ARM_R + 4 * \n]
    .endr
    mov r1, sp
    str r1, [r0, #PROBE_SP]
    movs r0, r2
function abide_trap
    ldr r4, =runtime_sp
    ldr r1, [r4]
    mov sp, r1
    bl abide_unguard
    movs r1, #0
    str r1, [r4]
    pop {r4-r7}
    mov r8, r4
    mov r9, r5
    mov r10, r6
    mov r11, r7
    pop {r3-r7, pc}

    .bss
    .balign 4
runtime_sp: .zero 4

#include "targets/arm/exceptions_cortex_m.S"
