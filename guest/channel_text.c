/* On a board, as transcript.h describes. Built with -DGUEST_PLAN_ROOM=BYTES. */
#include "guest/channel.h"
#include "guest/guest.h"
#include "guest/transcript.h"

static const _Alignas(8) struct flashed {
    struct plan_header header;
    unsigned words[GUEST_PLAN_ROOM / 4];
} linked = {{PLAN_MARK, {0}, 0, 0}, {0}};

/* The host changes it after the link, so the compiler must not know what it holds. */
static const struct flashed *const volatile flashed = &linked;

static unsigned taken, n_pending, sum = TRANSCRIPT_FIRST_SUM;
static unsigned char pending[TRANSCRIPT_LINE_BYTES];

static char *append_hex(char *end, unsigned byte)
{
    *end++ = "0123456789abcdef"[byte >> 4 & 15];
    *end++ = "0123456789abcdef"[byte & 15];
    return end;
}

static void print_line(const char *opening, const unsigned char *bytes, unsigned size)
{
    char line[2 * TRANSCRIPT_LINE_BYTES + 32], *end = line;

    while (*opening)
        *end++ = *opening++;
    for (unsigned i = 0; i < size; i++) {
        sum = TRANSCRIPT_SUM(sum, bytes[i]);
        end = append_hex(end, bytes[i]);
    }
    *end++ = ' ';
    for (int shift = 24; shift >= 0; shift -= 8)
        end = append_hex(end, sum >> shift);
    *end++ = '\n';
    guest_write(line, (unsigned)(end - line));
}

void channel_open(void)
{
    print_line("\n" TRANSCRIPT_PREFIX "begin ", flashed->header.id, IMAGE_ID_SIZE);
}

const unsigned *channel_take(unsigned size)
{
    if (size > flashed->header.size - taken)
        return 0;
    taken += size;
    return flashed->words + (taken - size) / 4;
}

void channel_flush(void)
{
    if (n_pending)
        print_line(TRANSCRIPT_PREFIX "data ", pending, n_pending);
    n_pending = 0;
}

void channel_put(const void *data, unsigned size)
{
    for (const unsigned char *byte = data; size--; byte++) {
        pending[n_pending++] = *byte;
        if (n_pending == sizeof pending)
            channel_flush();
    }
}

void channel_close(void)
{
    channel_flush();
    print_line(TRANSCRIPT_PREFIX "end ", flashed->header.id, IMAGE_ID_SIZE);
}
