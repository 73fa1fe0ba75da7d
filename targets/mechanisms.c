#include "targets/common.h"

/* The outermost first: a mechanism's view of a call may still have the marks of a later one. */
const struct mechanism *const all_mechanisms[] = {
    NULL,
};
