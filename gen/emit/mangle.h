/* The symbols of constructors and destructors, which C++ gives no other way to name. */
#ifndef ABIDE_GEN_EMIT_MANGLE_H
#define ABIDE_GEN_EMIT_MANGLE_H

#include "gen/emit/emit.h"

/* Of the namespace that holds a unit's C++ code. The macro UNIT is that name as a string. */
enum { UNIT_NAME_LENGTH = 6 };

/* What the object format puts before every symbol. */
const char *symbol_prefix(const struct target *target);

/* The trial's function as a member of `class`: the inside of a string literal that uses UNIT. */
const char *mangle_special_function(struct emitter *emitter, const char *class);

#endif
