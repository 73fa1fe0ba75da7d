/*
 * The guest is freestanding, and has three parts:
 *   the payload:  units from the compilers under test, support.c, and directory.c
 *   the system:   linux.c and watch.c, or board.c; and the machine's probe and stepper
 *                 without a probe, hosted.c stands in for these and for support.c
 *   the driver:   interpreter.c and its channel, or the main.c of a reproducer
 *
 * An ELF payload is linked with the other two. Any other is an image of its own, which loader.c
 * adds to the system. The parts then share data, but only the probe calls from one to the other.
 */
#ifndef ABIDE_GUEST_GUEST_H
#define ABIDE_GUEST_GUEST_H

#include "guest/probe.h"

#ifndef GUEST_MEMORY_SIZE /* a board has less */
#define GUEST_MEMORY_SIZE (8 << 20)
#endif
#define GUEST_MEMORY_ALIGN 4096

/* A unit is a table of the addresses of what it defines. */
typedef const void *const *guest_unit;

/* directory.c, built with -DUNIT_COUNT=N. Plain pointers, so that any image format can hold it. */
struct guest_directory {
    unsigned char *memory; /* abide_memory: buffers, and the stack of the code under test */
    const guest_unit *units;
};

/* In directory.c or loader.c. NULL if the payload does not fit. */
const struct guest_directory *guest_load(void);

/* The driver's entry. It returns the exit status. */
int guest_main(const struct guest_directory *directory);

/* A fault in code under test ends the pending abide_inject or abide_resume, not the guest. */
extern unsigned char abide_block[];
int abide_inject(void);
int abide_resume(void);
void abide_recorder(void);
/* The last instruction that ended one with PROBE_ILLEGAL or PROBE_TRAPPED. */
extern struct illegal_instruction {
    unsigned address; /* its low bits */
    _Alignas(4) unsigned char bytes[8];
} abide_illegal;

/*
 * Makes one of those two transfers, and watches for stores below the stack pointer. The word at
 * `depth` is raised to the greatest distance in bytes at which one fell. `stack` is the stack
 * pointer that the first function got. Under Linux, the WATCH_ROOM bytes on each side of it must
 * be in abide_memory, and the code must store nothing there but its stack.
 */
enum { WATCH_ROOM = 128 << 10 };
int guest_watch(int (*transfer)(void), const unsigned char *stack, void *depth);

/* Both transfer all bytes. Reading, which a board cannot, returns 0 at the end of the input. */
int guest_read(void *data, unsigned size);
void guest_write(const void *data, unsigned size);

#endif
