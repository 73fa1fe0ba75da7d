/* The statements of C that move a trial's values, for dialects that shape the call themselves. */
#ifndef ABIDE_GEN_EMIT_PARTS_H
#define ABIDE_GEN_EMIT_PARTS_H

#include "gen/emit/emit.h"

/* What follows the name of each of the trial's functions and objects. */
const char *emit_suffix(const struct emitter *emitter);
/* Returns an expression for a value to send, after any statements that build it. */
const char *emit_build_value(struct emitter *emitter, unsigned value);
/* Stores a value that was received. `expression` is evaluated once. */
void emit_store_value(struct emitter *emitter, unsigned value, const char *expression);
/* Loads the values that one side keeps alive, or stores them again. */
void emit_live_values(struct emitter *emitter, enum side side, bool is_load);

#endif
