/*
 * Copies a 64-bit PE or Mach-O image to the addresses that it was linked for, so nothing needs
 * relocating. Its entry point is the directory. No instruction cache is flushed: a processor that
 * needs that runs such targets under QEMU.
 */
#include "guest/loader.h"

#include "guest/guest.h"
#include "guest/support.h"

#define TEXT_OF(number) #number
#define EXPANDED_TEXT_OF(macro) TEXT_OF(macro)

/* Linux maps this as zeros that may be written and run. */
__asm__(".pushsection " PAYLOAD_SECTION ", \"awx\", %nobits\n"
        ".zero " EXPANDED_TEXT_OF(PAYLOAD_ROOM) "\n.popsection");

extern const unsigned char _binary_payload_start[];

/* A little-endian field of the image's file. */
static size_t image_field(size_t offset, unsigned size)
{
    size_t value = 0;

    while (size--)
        value = value << 8 | _binary_payload_start[offset + size];
    return value;
}

static int load_part(size_t address, size_t size, size_t file_offset, size_t file_size)
{
    if (address < PAYLOAD_BASE || address + size > PAYLOAD_BASE + PAYLOAD_ROOM)
        return 0;
    memcpy((void *)address, _binary_payload_start + file_offset,
           file_size < size ? file_size : size);
    return 1;
}

/* Microsoft's "PE Format". Both loaders return the entry's address, or 0. */
static size_t load_pe(void)
{
    enum { SIGNATURE_OFFSET = 0x3c, SECTION_COUNT = 6, OPTIONAL_SIZE = 20, OPTIONAL = 24 };
    enum { ENTRY = OPTIONAL + 16, IMAGE_BASE = OPTIONAL + 24 };
    enum { SIZE = 8, ADDRESS = 12, FILE_SIZE = 16, FILE_OFFSET = 20, SECTION_SIZE = 40 };
    size_t header = image_field(SIGNATURE_OFFSET, 4), base = image_field(header + IMAGE_BASE, 8);
    size_t at = header + OPTIONAL + image_field(header + OPTIONAL_SIZE, 2);

    for (size_t left = image_field(header + SECTION_COUNT, 2); left--; at += SECTION_SIZE)
        if (!load_part(base + image_field(at + ADDRESS, 4), image_field(at + SIZE, 4),
                       image_field(at + FILE_OFFSET, 4), image_field(at + FILE_SIZE, 4)))
            return 0;
    return base + image_field(header + ENTRY, 4);
}

/* Apple's <mach-o/loader.h>. The segment at address 0 only keeps null pointers invalid. */
static size_t load_mach_o(void)
{
    enum { COMMAND_COUNT = 16, COMMANDS = 32, COMMAND_SIZE = 4, ENTRY = 8 };
    enum { ADDRESS = 24, SIZE = 32, FILE_OFFSET = 40, FILE_SIZE = 48 };
    const size_t segment_command = 0x19, main_command = 0x80000028;
    size_t at = COMMANDS, entry = 0;

    for (size_t left = image_field(COMMAND_COUNT, 4); left--;) {
        if (image_field(at, 4) == main_command)
            entry = PAYLOAD_BASE + image_field(at + ENTRY, 8);
        if (image_field(at, 4) == segment_command && image_field(at + ADDRESS, 8) &&
            !load_part(image_field(at + ADDRESS, 8), image_field(at + SIZE, 8),
                       image_field(at + FILE_OFFSET, 8), image_field(at + FILE_SIZE, 8)))
            return 0;
        at += image_field(at + COMMAND_SIZE, 4);
    }
    return entry;
}

const struct guest_directory *guest_load(void)
{
    return (const void *)(*_binary_payload_start == 'M' ? load_pe() : load_mach_o());
}
