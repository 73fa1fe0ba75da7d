/*
 * The contract of a machine's probe: the only assembly that abide needs. Shared by the host, the
 * guest's C and the assembly itself.
 *
 * abide_block holds every register that a convention can use. A probe defines:
 *
 *   int abide_inject(void)  Saves its C caller's state, loads all registers and the stack pointer
 *                           from the block, and calls the address in PROBE_PC. When that returns,
 *                           it stores all of them back and returns PROBE_RETURNED.
 *   abide_recorder          Called by compiled code in place of a callee. Stores all registers,
 *                           the stack pointer as it was at the call instruction, and the return
 *                           address in PROBE_PC. The pending abide_inject or abide_resume then
 *                           returns PROBE_RECORDED.
 *   int abide_resume(void)  Loads as abide_inject does, and returns from the recorder to PROBE_PC.
 *   void abide_trap(int)    For a signal handler. The pending call returns the signal's number.
 *   long abide_syscall(long number, long a, long b, long c, long d)
 *   const int abide_syscall_numbers[]   read, write, exit_group, rt_sigaction, sigaltstack,
 *                                       mprotect
 *   abide_restorer          Only if the system needs one: returns from a signal handler.
 *   _start                  Calls abide_main(), which does not return.
 *
 * A machine with scalable registers has a byte in its block for their length. If that is not 0, the
 * probe loads and stores them too. If the processor has another length, it runs an instruction that
 * the processor lacks, so the call counts as not run.
 *
 * The registers include modes and thread registers. Whatever compiled code leaves in those must
 * reach neither the guest's C nor the next call, so a probe sets each on every way in or out.
 */
#ifndef ABIDE_GUEST_PROBE_H
#define ABIDE_GUEST_PROBE_H

#define PROBE_PC 0 /* these two hold a pointer at the start of 8 bytes */
#define PROBE_SP 8
#define PROBE_REGS 16 /* the machine's own registers follow */
#define PROBE_BLOCK_LIMIT 4096
#define PROBE_BOARD_BLOCK_LIMIT 2048 /* a board has no scalable registers, and little memory */

#define PROBE_RETURNED 0
#define PROBE_RECORDED 255
/* In place of SIGILL, if no extension of the processor has the instruction either. */
#define PROBE_TRAPPED 254

/* A board has no signals, so its probe gives the numbers of SIGILL, SIGSEGV and SIGALRM itself. */
#define PROBE_ILLEGAL 4
#define PROBE_FAULTED 11
#define PROBE_HUNG 14

#endif
