/* Sizes, alignments and offsets of types under a target's data model. */
#ifndef ABIDE_ORACLE_LAYOUT_H
#define ABIDE_ORACLE_LAYOUT_H

#include "oracle/floats.h"
#include "oracle/rule.h"

enum enum_sizing {
    ENUM_AT_LEAST_INT, /* int, or 64 bits if the values need them */
    ENUM_SMALLEST,     /* the smallest integer that holds the values */
    ENUM_ALWAYS_INT,
};

/* What the layout of a C++ type is cited under. Those from `open_pod` on are silences. */
struct class_rules {
    const struct rule *parts, *tail_padding, *same_type, *virtual_table, *oversized,
        *member_pointer;
    const struct rule *open_pod, *open_packing, *open_bitfield, *open_container;
};

struct data_model {
    bool big_endian;
    bool char_is_signed;
    struct {
        unsigned size, align; /* a size of 0: the target lacks the type */
    } scalars[SCALAR_COUNT];
    enum float_format long_double;
    enum enum_sizing enums;
    bool unnamed_bitfields_align; /* their types count towards the record's alignment */
    bool microsoft_bitfields;     /* see oracle/ms_bitfields.h */
    /* A _BitInt is the smallest integer that holds it, and past `size` bytes an array of these. */
    struct {
        unsigned size, align;
    } bitint_chunk;
    /*
     * If there is a rule, the bits above a _BitInt's own are an extension wherever it is stored: up
     * to its end, or with a `unit` only up to the next multiple of that many bits.
     */
    struct {
        const struct rule *rule;
        unsigned unit;
    } bitint_extension;
    unsigned max_vector_align; /* a vector is aligned to its size up to this; 0: as its element */

    /* What a layout is cited under, by kind of type. */
    struct {
        const struct rule *scalar, *enumeration, *record, *bitfield, *vector, *bitint;
    } rules;
    struct {
        trait_set traits; /* those of SCALABLE_TRAITS that it has */
        const struct rule *rule;
    } scalable;
    const struct class_rules *classes; /* NULL unless C++ follows the Itanium ABI */
    const struct silence *silences;    /* applied to each type with its members' traits */

    /* Layouts that stand in for those of their types. See oracle/own_layout.h. */
    const struct layout **measured;
    unsigned n_measured;
};

struct field {
    const struct member *member;
    /* Of a base or a [[no_unique_address]] member, `layout` ends where its data does. */
    const struct layout *layout, *whole;
    /* From the start of the record, in memory order: from the top bit if big-endian. */
    unsigned bit_offset;
};

struct layout {
    const struct type *type;
    trait_set traits;
    unsigned size, align;
    /* Before aligned(N) on this record or typedef. Its members' own attributes do count. */
    unsigned natural_align;
    const struct layout *element; /* where the type has an element */
    const struct field *fields;   /* one for each member */
    unsigned bits;                /* integers and pointers: how many carry the value */
    unsigned extension_bits;      /* _BitInt: how many above those must be an extension */
    bool is_signed;
    enum float_format format;
    const struct rule *rule; /* if unspecified, the numbers are what GNU C documents */

    /* C++. */
    unsigned data_size;               /* where the padding starts that a derived class may use */
    bool is_padding_open;             /* no text says whether it may, so that number is a guess */
    const struct rule *class_rule;    /* the most telling one that applied to this very record */
    const struct rule *class_silence; /* one that applied to it or to any part */
};

/* NULL, with the reason in `problem`, if the type is too large or invalid on this target. */
const struct layout *layout_of(struct arena *arena, const struct data_model *model,
                               const struct type *type, const char **problem);

/* The same for a type that only lies in memory, and so may be larger. */
const struct layout *layout_of_stored(struct arena *arena, const struct data_model *model,
                                      const struct type *type, const char **problem);

/* How many bits of a bit-field carry its value. The rest of an over-sized one are padding. */
unsigned field_value_bits(const struct field *field);

/* The layout under any wrappers: see type_bare(). */
const struct layout *layout_bare(const struct layout *layout);

/*
 * Whether a record in it has bytes or a flexible array, but no named member with bytes. ISO C
 * leaves that undefined, and it is not plainly an empty record either.
 */
bool layout_has_nameless_record(const struct layout *layout);

/* Whether it is or has a _BitInt with extension bits, other than in a union or a bit-field. */
bool layout_has_extension_bits(const struct layout *layout);

/* Whether it is or has a vector of less than `min` or more than `max` bytes. */
bool layout_has_vector_outside(const struct layout *layout, unsigned min, unsigned max);

/* What a value of this type becomes when it is passed for `...`. */
const struct layout *layout_promoted(struct arena *arena, const struct data_model *model,
                                     const struct layout *layout);

/* The scalar whose format one of _Float32's kin has here. Any other stands for itself. */
enum scalar scalar_standing_for(const struct data_model *model, enum scalar scalar);

/* The traits that no type of this data model can have. */
trait_set data_model_lacks(const struct data_model *model);

static inline unsigned round_up(unsigned value, unsigned multiple)
{
    return (value + multiple - 1) / multiple * multiple;
}

#endif
