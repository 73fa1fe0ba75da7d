/* GNU triples, such as sh4-unknown-linux-gnu: an architecture, perhaps a vendor, and a system. */
#ifndef ABIDE_TARGETS_PORTABLE_TRIPLE_H
#define ABIDE_TARGETS_PORTABLE_TRIPLE_H

#include "base/arena.h"

#include <stdbool.h>

bool triple_is_well_formed(const char *text);
/* Without a vendor that names nobody, as Debian writes it. */
const char *triple_shortened(struct arena *arena, const char *triple);
const char *triple_architecture(struct arena *arena, const char *triple);
bool triples_share_architecture(const char *a, const char *b);
/* The program that runs its Linux programs. */
const char *triple_emulator(struct arena *arena, const char *triple);

#endif
