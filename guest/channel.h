/* How the interpreter gets its plan and hands over its records: channel_pipe.c or channel_text.c.
 */
#ifndef ABIDE_GUEST_CHANNEL_H
#define ABIDE_GUEST_CHANNEL_H

void channel_open(void);
/* The next bytes of the plan, good until the next call. NULL at its end. */
const unsigned *channel_take(unsigned size);
void channel_put(const void *data, unsigned size);
void channel_flush(void);
void channel_close(void);

#endif
