/* For a machine on which stores below the stack pointer cannot be found. No plan asks for that. */
#include "guest/guest.h"
#include "guest/support.h"

int guest_watch(int (*transfer)(void), const unsigned char *stack, void *depth)
{
    (void)transfer, (void)stack, (void)depth;
    abort();
}
