/*
 * A guest without an operating system. board.c stands in for linux.c, and the machine supplies what
 * is declared here. Its probe has no system calls, and catches faults by itself.
 */
#ifndef ABIDE_GUEST_BOARD_H
#define ABIDE_GUEST_BOARD_H

/* The linker script defines these. */
extern char abide_flash_start[], abide_flash_end[], abide_ram_start[], abide_ram_end[];
extern char abide_data_start[], abide_data_end[], abide_data_image[];
extern char abide_bss_start[], abide_bss_end[];

/* The machine's `stepper` has guest_watch(), and its `startup` the rest. */
void abide_machine_start(void);

/* The probe's request to the debugger or the emulator, and what semihosting.c makes of that. */
unsigned long abide_semihost(unsigned long operation, const unsigned long *arguments);
void abide_debugger_write(const char *text, unsigned size);
void abide_debugger_exit(int status);

/* If the image defines this, as for a serial port, it is used instead of the debugger. */
__attribute__((weak)) void abide_console_write(const char *text, unsigned size);

/* Prints nothing more. */
_Noreturn void abide_halt(int status);

#endif
