/* Where a PE or Mach-O payload is linked and loaded. Shared by the host and guest/loader.c. */
#ifndef ABIDE_GUEST_LOADER_H
#define ABIDE_GUEST_LOADER_H

/* A 64-bit Mach-O program starts here unless it is told otherwise. */
#define PAYLOAD_BASE 0x100000000
#define PAYLOAD_ROOM 0x10000000
/* The section of the loader that the linker must put at PAYLOAD_BASE. */
#define PAYLOAD_SECTION ".payload"
/* The image's file, which the linker takes in as plain bytes and names symbols after. */
#define PAYLOAD_FILE "payload"

#endif
