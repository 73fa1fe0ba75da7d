/* The recorder and injector for Armv7-M. guest/probe.h has the contract. */
#include "guest/probe.h"
#include "targets/arm/block.h"

#define LENGTH_BITS 0x70000

    /* The VFP registers are watched wherever the processor turns out to have them. */
    .syntax unified
    .thumb
    .fpu fpv4-sp-d16

    .macro function name
    .globl \name
    .type \name, %function
    .thumb_func
\name:
    .endm

    /* Leaves in r1 whether there are any, and if so the address in r2. */
    .macro move_vfp instruction, address, registers
    ldr r1, =abide_has_fpu
    ldr r1, [r1]
    cbz r1, 1f
    ldr r2, =\address
    \instruction r2, {\registers}
1:
    .endm

    .macro leave_runtime
    push {r3-r11, lr}
    move_vfp vstm, runtime_vfp, d8-d15
    ldr r12, =runtime_sp
    str sp, [r12]
    bl abide_guard
    move_vfp vldm, (abide_block + ARM_D), d0-d15
    cbz r1, 2f
    /* Later processors keep the state of their vector loops in these bits. */
    vmrs r0, fpscr
    and r0, #LENGTH_BITS
    ldr r1, [r2, #ARM_FPSCR - ARM_D]
    orr r0, r1
    vmsr fpscr, r0
2:
    .endm

    /* This profile cannot change it. */
    .macro restore_byte_order
    .endm

    .text

#include "targets/arm/switch.S"
    move_vfp vstm, (abide_block + ARM_D), d0-d15
    cbz r1, 2f
    vmrs r0, fpscr
    str r0, [r12, #ARM_FPSCR - ARM_R]
2:  mov r0, lr
function abide_trap
    ldr r4, =runtime_sp
    ldr sp, [r4]
    bl abide_unguard
    movs r1, #0
    str r1, [r4]
    move_vfp vldm, runtime_vfp, d8-d15
    pop {r3-r11, pc}

    .bss
    .balign 8
runtime_vfp: .zero 64
runtime_sp: .zero 4

#include "targets/arm/exceptions_cortex_m.S"
