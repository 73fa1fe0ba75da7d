/* Programs that are built with abide, and run by it. */
#ifndef ABIDE_HARNESS_HELPER_H
#define ABIDE_HARNESS_HELPER_H

#include "model/arena.h"

/* The path of one that lies next to abide, or in ../libexec/abide from there; or NULL. */
const char *helper_path(struct arena *arena, const char *name);

#endif
