/* C++ for what C does with an assignment or with offsetof, and a class may not allow. */
#ifndef ABIDE_GEN_EMIT_OBJECTS_H
#define ABIDE_GEN_EMIT_OBJECTS_H

#include "model/spell_class.h"

/* By default clang refuses va_arg of a class that is no POD, though it can pass any trivial one. */
#define ALLOW_ANY_VARARGS "#pragma clang diagnostic ignored \"-Wnon-pod-varargs\"\n"

/* An expression for the value in a cell: see object_cell_layout(). A class must be trivial. */
const char *spell_from_cell(struct speller *speller, const struct type *type, const char *cell);
/* The other way, as a statement without its semicolon. The type has some CLASS_BEHAVIOUR. */
const char *spell_into_cell(struct arena *arena, const struct type *type, const char *cell,
                            const char *variable);
/* It is no constant expression, but compilers fold it in an initialiser. */
const char *spell_base_offset(struct arena *arena, const char *derived, const char *base);

#endif
