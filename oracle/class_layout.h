/*
 * What the Itanium C++ ABI adds to the layout of a C record, in its section 2.4. oracle/layout.c
 * goes through the members, and calls these for what C has no rule for.
 *
 * The document's sizeof(C) is layout->size until the end, and its dsize(C) is filling->end. There
 * are no virtual bases, so nvsize is the size before it is rounded up.
 *
 * Microsoft documents none of this. There the same steps give a guess, without reuse of padding.
 */
#ifndef ABIDE_ORACLE_CLASS_LAYOUT_H
#define ABIDE_ORACLE_CLASS_LAYOUT_H

#include "oracle/ms_bitfields.h"

/* A record while its fields are placed. A field has no `layout` until then. */
struct filling {
    struct arena *arena;
    const struct data_model *model;
    struct layout *layout;
    unsigned end; /* of its data, in bits */
    struct ms_unit unit;
    unsigned padded_end; /* in bytes: of the parts whose tail padding others may use */
};

/* Returns the number of the primary base. Without one it places the table's pointer, and gives 0.
 */
unsigned begin_dynamic_class(struct filling *filling);
/* Moves `bit` on from where C would put the field. Returns the part of it that takes up room. */
const struct layout *place_subobject(struct filling *filling, const struct field *field,
                                     unsigned align, unsigned *bit);
/* Likewise. Returns the alignment that the bit-field asks of its record. */
unsigned place_oversized(struct filling *filling, const struct field *field, unsigned *bit);
/* For every field, once it is placed. */
void note_class_field(struct filling *filling, const struct field *field);
/* Once the alignment is known. Sets the final size, and where the data ends. */
void finish_class(struct filling *filling);

/* Whether `packed` on its record leaves a member of this type as it is. */
bool is_beyond_packing(const struct data_model *model, const struct layout *layout);
/* What the finished layout of a C++ type is cited under. */
const struct rule *class_layout_rule(const struct data_model *model, const struct layout *layout);

#endif
