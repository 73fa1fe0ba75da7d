/* A function type, with the types that one call passes for its `...`. */
#ifndef ABIDE_MODEL_SIGNATURE_H
#define ABIDE_MODEL_SIGNATURE_H

#include "model/type.h"

/* A calling convention, as an attribute selects it. Each target lists those that it has. */
enum convention_id {
    CONVENTION_DEFAULT,
    CONVENTION_MS_ABI,
    CONVENTION_STDCALL,
    CONVENTION_FASTCALL,
    CONVENTION_THISCALL,
    CONVENTION_REGPARM1,
    CONVENTION_REGPARM2,
    CONVENTION_REGPARM3,
    CONVENTION_SWIFT,
    CONVENTION_SWIFT_ASYNC,
    CONVENTION_VECTORCALL,
    CONVENTION_REGCALL,
    CONVENTION_PRESERVE_MOST,
    CONVENTION_PRESERVE_ALL,
    CONVENTION_PRESERVE_NONE,
    CONVENTION_NO_CALLER_SAVED,
    CONVENTION_BASE_PCS,
    CONVENTION_VECTOR_PCS,
    CONVENTION_RVV,
    CONVENTION_TARGET_AVX,   /* on the callee and on its caller, and no part of their types */
    CONVENTION_UNPROTOTYPED, /* the caller sees `f()`, and the callee has the promoted types */
    CONVENTION_COUNT
};

/*
 * Types that C's headers name and that each compiler defines for itself. A signature holds only
 * the plain types behind them, so it lists separately those that its declaration uses.
 */
enum standard_type {
    STANDARD_WCHAR,
    STANDARD_WINT,
    STANDARD_SIZE,
    STANDARD_MAX_ALIGN,
    STANDARD_VA_LIST,
    STANDARD_TYPE_COUNT
};

typedef unsigned standard_type_set;
#define STANDARD_BIT(type) (1U << (type))

/* "wchar_t" */
const char *standard_type_name(enum standard_type type);

struct param {
    const struct type *type; /* a variadic argument's type is the one before promotion */
    mark_set marks;
};

struct signature {
    enum convention_id convention;
    const struct type *result;
    const struct param *params; /* the named ones, then the variadic arguments */
    unsigned n_params;
    unsigned n_named;
    bool variadic;
    mark_set marks, result_marks;
    standard_type_set uses;
};

/* Copies `signature` and its parameter array, but not the types. */
const struct signature *signature_new(struct arena *arena, struct signature signature);
const struct signature *signature_clone(struct arena *arena, const struct signature *signature);

/* Gives a shallow copy of a signature parameters of its own, and returns them for editing. */
struct param *signature_own_params(struct arena *arena, struct signature *copy);

bool signature_equal(const struct signature *a, const struct signature *b);

/* A call's values are numbered: its parameters from 0, and then its result as n_params. */
const struct type *signature_value(const struct signature *signature, unsigned value);
mark_set signature_marks(const struct signature *signature, unsigned value);
/* The first parameter with any of the marks, or n_params. */
unsigned signature_find(const struct signature *signature, mark_set marks);
const struct signature *signature_with_value(struct arena *arena, const struct signature *signature,
                                             unsigned value, const struct type *type);

/* That of a function which takes and returns nothing, and calls one with this signature. */
struct signature signature_of_caller(const struct signature *signature);

/* What stands inside __attribute__(()), or else "default" or "unprototyped". */
const char *convention_name(enum convention_id convention);
/* The one that it is a variant of. */
enum convention_id convention_simpler(enum convention_id convention);

#endif
