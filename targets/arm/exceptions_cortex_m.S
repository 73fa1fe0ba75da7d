/*
 * The start and the exceptions of every Cortex-M, in the instructions of the smallest. The file that
 * includes this defines `function`, abide_trap and runtime_sp, which is zero between calls.
 */
#define SYSTEM_FAILURE 70
#define SYST_CVR 0xe000e018
#define ICSR 0xe000ed04
#define ICSR_CLEAR_TICK 0x02000000
#define THUMB_STATE 0x01000000
#define TO_THREAD_ON_PSP 0xfffffffd

    .section .vectors, "a"
    .globl abide_vectors
abide_vectors:
    .long handler_stack_top, _start
    .rept 13
    .long on_fault
    .endr
    .long on_tick

    .text

    /* An emulator that fell behind would tick again at once, so a whole period starts here. */
function on_tick
    ldr r1, =SYST_CVR
    str r1, [r1]
    ldr r1, =ICSR
    ldr r0, =ICSR_CLEAR_TICK
    str r0, [r1]
    ldr r1, =abide_ticks_left
    ldr r0, [r1]
    subs r0, #1
    str r0, [r1]
    beq 1f
    bx lr
1:  movs r0, #PROBE_HUNG
    b abandon_call

    /* Returns through a frame of its own making, since the interrupted stack may be anywhere. */
function on_fault
    ldr r1, =abide_fault_frame
    mrs r0, psp
    str r0, [r1]
    movs r0, #PROBE_FAULTED
abandon_call:
    ldr r1, =runtime_sp
    ldr r1, [r1]
    cmp r1, #0
    beq fault_outside_a_call
    subs r1, #32
    str r0, [r1]
    ldr r2, =abide_trap
    subs r2, #1
    str r2, [r1, #24]
    ldr r2, =THUMB_STATE
    str r2, [r1, #28]
    msr psp, r1
    ldr r2, =TO_THREAD_ON_PSP
    bx r2
fault_outside_a_call:
    movs r0, #SYSTEM_FAILURE
    bl abide_halt

function abide_semihost
    bkpt 0xab
    bx lr

    /* A debugger or a boot loader may start here without a reset. */
function _start
    ldr r0, =handler_stack_top
    msr msp, r0
    ldr r0, =thread_stack_top
    msr psp, r0
    movs r0, #2
    msr control, r0
    isb
    cpsie i
    bl abide_main

    .section .stack, "aw", %nobits
    .balign 8
    .zero 256
handler_stack_top:
    .zero 2048
thread_stack_top:
