#ifndef ABIDE_GEN_EMIT_RUST_H
#define ABIDE_GEN_EMIT_RUST_H

#include "gen/emit/emit.h"

extern const struct dialect rust_dialect;

#endif
