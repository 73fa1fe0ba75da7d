/*
 * A board has no input, and its output must survive a terminal. So the host writes the plan into
 * the linked image, and the guest prints the bytes of protocol.h as lines:
 *
 *     @abide begin ID SUM
 *     @abide data HEX SUM      any number of these
 *     @abide end ID SUM
 *
 * ID names the image with its plan. SUM is the 32-bit FNV-1a hash of all bytes so far, those of the
 * IDs included, so a line that is lost, damaged or from another image shows.
 */
#ifndef ABIDE_GUEST_TRANSCRIPT_H
#define ABIDE_GUEST_TRANSCRIPT_H

#define TRANSCRIPT_PREFIX "@abide "
#define TRANSCRIPT_FIRST_SUM 0x811c9dc5U
#define TRANSCRIPT_SUM(sum, byte) (((sum) ^ (byte)) * 0x01000193U)

/* By this the host finds the header in an image, whatever linked it. */
#define PLAN_MARK "abide plan here"

enum { IMAGE_ID_SIZE = 8, TRANSCRIPT_LINE_BYTES = 96 };

struct plan_header {
    char mark[sizeof PLAN_MARK];
    unsigned char id[IMAGE_ID_SIZE];
    unsigned size, padding; /* of the plan, which follows */
};

#endif
