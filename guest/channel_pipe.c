/* Under an operating system, the plan is standard input and the records are standard output. */
#include "guest/channel.h"
#include "guest/steps.h"

enum { OUTPUT_SIZE = 64 * 1024 };

static _Alignas(8) unsigned input[GUEST_SCRIPT_LIMIT / 4];
static _Alignas(8) unsigned char output[OUTPUT_SIZE];
static unsigned output_used;

void channel_open(void)
{
}

const unsigned *channel_take(unsigned size)
{
    return guest_read(input, size) ? input : 0;
}

void channel_flush(void)
{
    guest_write(output, output_used);
    output_used = 0;
}

void channel_put(const void *data, unsigned size)
{
    if (output_used + size > OUTPUT_SIZE)
        channel_flush();
    if (size > OUTPUT_SIZE) {
        guest_write(data, size);
        return;
    }
    copy_bytes(output + output_used, data, size);
    output_used += size;
}

void channel_close(void)
{
    channel_flush();
}
