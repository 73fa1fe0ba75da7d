/* From reset to the driver, on a board. */
#include "guest/board.h"

#include "guest/guest.h"
#include "guest/support.h"

void abide_main(void);

_Alignas(64) unsigned char abide_block[PROBE_BOARD_BLOCK_LIMIT];

/* The linker script makes its address 1 in an image for the emulator, which has no such console. */
extern __attribute__((weak)) char abide_is_emulated[];

static int has_console(void)
{
    return abide_console_write && !abide_is_emulated;
}

void guest_write(const void *data, unsigned size)
{
    (has_console() ? abide_console_write : abide_debugger_write)(data, size);
}

void abide_halt(int status)
{
    if (!has_console())
        abide_debugger_exit(status);
    for (;;)
        continue;
}

void abide_main(void)
{
    memcpy(abide_data_start, abide_data_image, (size_t)abide_data_end - (size_t)abide_data_start);
    memset(abide_bss_start, 0, (size_t)abide_bss_end - (size_t)abide_bss_start);
    abide_machine_start();
    abide_halt(guest_main(guest_load()));
}
