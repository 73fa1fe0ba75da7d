/*
 * One file as one toolchain reads it. The toolchain preprocesses it, with its own flags, macros and
 * system headers. libclang turns that text into declarations, and the toolchain measures the types.
 */
#ifndef ABIDE_HARNESS_INTERFACE_READING_H
#define ABIDE_HARNESS_INTERFACE_READING_H

#include "harness/bench.h"
#include "harness/interface/measure.h"
#include "harness/interface/units.h"

/* What a toolchain is without, if that is why it cannot read a file. */
enum want { WANTS_NOTHING, WANTS_HEADER, WANTS_C_LIBRARY, WANTS_CXX, WANTS_C };

struct reading {
    const char *refusal; /* why nothing was read, or NULL */
    enum want want;

    struct imported_unit unit;
    struct measurement *measurements; /* one for each declaration */
    /* What the compiler said of the declarations without which it took the rest; or NULL. */
    const char *objection;
    const char *borrowed; /* the folder of a C library that is another toolchain's, or NULL */
};

struct reader {
    const struct target *target;
    struct bench *bench; /* NULL if libclang is to read by itself */
    unsigned party;
};

/* A refusal is an answer, and no failure. */
bool unit_read(struct arena *arena, const struct scope *scope, const struct unit *unit,
               struct reader reader, struct reading *reading, GError **error);

#endif
