/* A board's output through its debugger or emulator. Arm and RISC-V share these operations. */
#include "guest/board.h"

enum { SYS_OPEN = 1, SYS_WRITE = 5, SYS_EXIT_EXTENDED = 0x20, APPLICATION_EXIT = 0x20026 };

typedef const unsigned long words[];

void abide_debugger_write(const char *text, unsigned size)
{
    enum { FOR_WRITING = 4 };
    static unsigned long console;

    if (!console)
        console = abide_semihost(SYS_OPEN, (words){(unsigned long)":tt", FOR_WRITING, 3});
    /* The answer is how many bytes were not written. */
    for (unsigned left; size; text += size - left, size = left) {
        left = (unsigned)abide_semihost(SYS_WRITE, (words){console, (unsigned long)text, size});
        if (left > size)
            return;
    }
}

void abide_debugger_exit(int status)
{
    abide_semihost(SYS_EXIT_EXTENDED, (words){APPLICATION_EXIT, (unsigned long)status});
}
