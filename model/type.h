/*
 * C types, as declared. They are immutable, know no target, and have no names: records and
 * members are named by position when they are spelt. oracle/layout.h gives them sizes.
 */
#ifndef ABIDE_MODEL_TYPE_H
#define ABIDE_MODEL_TYPE_H

#include "base/arena.h"
#include "model/marks.h"

#include <stdbool.h>
#include <stdint.h>

enum scalar {
    SCALAR_BOOL,
    SCALAR_CHAR,
    SCALAR_SCHAR,
    SCALAR_UCHAR,
    SCALAR_SHORT,
    SCALAR_USHORT,
    SCALAR_INT,
    SCALAR_UINT,
    SCALAR_LONG,
    SCALAR_ULONG,
    SCALAR_LLONG,
    SCALAR_ULLONG,
    SCALAR_INT128,
    SCALAR_UINT128,
    SCALAR_FLOAT16,
    SCALAR_FP16,
    SCALAR_BF16,
    SCALAR_FLOAT,
    SCALAR_DOUBLE,
    SCALAR_LDOUBLE,
    SCALAR_FLOAT128,
    SCALAR_POINTER, /* every data and function pointer */
    SCALAR_DECIMAL32,
    SCALAR_DECIMAL64,
    SCALAR_DECIMAL128,
    SCALAR_FLOAT32, /* _Float32 and its kin share their formats with the types above */
    SCALAR_FLOAT64,
    SCALAR_FLOAT32X,
    SCALAR_FLOAT64X,
    SCALAR_BINARY128, /* _Float128 */
    SCALAR_COUNT
};

enum type_kind {
    TYPE_VOID,
    TYPE_SCALAR,
    TYPE_BITINT,
    TYPE_ENUM,
    TYPE_COMPLEX,
    TYPE_VECTOR,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_UNION,
    TYPE_ALIGNED, /* a typedef with aligned(N), which may also lower the alignment */
    TYPE_ATOMIC,
    TYPE_REFERENCE, /* these two are C++, and their element is the C type that they are passed as */
    TYPE_MEMBER_POINTER,
};

/* See model/forms.h. */
enum type_form {
    FORM_USUAL,
    FORM_EXT_VECTOR,
    FORM_SVE,
    FORM_SVE_FIXED, /* arm_sve_vector_bits */
    FORM_RVV,
    FORM_FIXED_ENUM,
    FORM_MS_STRUCT,
    FORM_TRANSPARENT_UNION,
    FORM_COUNT
};

enum member_kind {
    MEMBER_PLAIN,
    MEMBER_BITFIELD,
    MEMBER_UNNAMED,   /* an unnamed bit-field; the only kind whose width may be zero */
    MEMBER_ANONYMOUS, /* a record whose members belong to the enclosing one */
};

struct member {
    enum member_kind kind;
    const struct type *type;
    unsigned width; /* of a bit-field */
    unsigned align; /* aligned(N) or _Alignas(N); 0 without */
    bool by_alignas;
    bool packed;
    mark_set marks;
};

/* Fields that do not belong to the kind are zero. */
struct type {
    enum type_kind kind;
    enum scalar scalar;         /* SCALAR, and the fixed type of an ENUM */
    const struct type *element; /* COMPLEX, VECTOR, ARRAY, and ALIGNED and those after it */
    unsigned count;             /* ARRAY, VECTOR: elements, or a tuple's vectors. BITINT: bits */
    bool is_unsigned;           /* BITINT */
    bool flexible;              /* ARRAY, with a count of 0 */
    int64_t min, max;           /* ENUM: the least and greatest enumerator */
    const struct member *members;
    unsigned n_members;
    bool packed;    /* STRUCT, UNION, ENUM */
    unsigned pack;  /* STRUCT, UNION: #pragma pack(N); 0 without */
    unsigned align; /* STRUCT, UNION, ENUM, ALIGNED: aligned(N); 0 without */
    mark_set marks; /* STRUCT, UNION; and for other kinds a spelling: see model/spellings.h */
    /* STRUCT, UNION: tells C++ classes apart that are declared alike, as two empty bases may be. */
    unsigned twin;
    enum type_form form;
    unsigned length; /* a scalable VECTOR: the bits of one register */
    unsigned
        eighths; /* RVV: LMUL, in eighths. A mask has that of the vector of bytes that it fits */
};

const struct type *type_void(void);
const struct type *type_scalar(enum scalar scalar);
/* Copies `type` and its member array, but not the types that they point to. */
const struct type *type_new(struct arena *arena, struct type type);
const struct type *type_clone(struct arena *arena, const struct type *type);
bool type_equal(const struct type *a, const struct type *b);

/* Whether it only dresses its element: an aligned typedef, _Atomic, or one of C++'s pointers. */
bool type_is_wrapper(const struct type *type);
/* The type under any wrappers. */
const struct type *type_bare(const struct type *type);
bool type_is_record(const struct type *type);
/* _Bool, the integer scalars, enums and _BitInt; not pointers. */
bool type_is_integer(const struct type *type);
bool type_is_floating(const struct type *type);
bool member_is_bitfield(const struct member *member);

const char *scalar_name(enum scalar scalar);
/* The size of a scalar that may be a vector's element, the same on every target; otherwise 0. */
unsigned scalar_lane_size(enum scalar scalar);
unsigned vector_size(const struct type *vector);

/* How many names a member adds to its record: those of its own members if it is anonymous. */
unsigned member_name_count(const struct member *member);

#endif
