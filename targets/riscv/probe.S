/* The probe for RISC-V under Linux. guest/probe.h has the contract. */
    .macro note_calling is_calling
    .endm

#include "targets/riscv/switch.S"

    .text
    .globl abide_syscall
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
abide_syscall_numbers: .long 63, 64, 94, 134, 132, 226
