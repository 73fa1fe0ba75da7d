#ifndef ABIDE_GEN_EMIT_ZIG_H
#define ABIDE_GEN_EMIT_ZIG_H

#include "gen/emit/emit.h"

extern const struct dialect zig_dialect;

#endif
