/* Structs of one or two scalars, however nested, which several ABIs pass member by member. */
#ifndef ABIDE_ORACLE_FLATTEN_H
#define ABIDE_ORACLE_FLATTEN_H

#include "oracle/layout.h"

struct flat {
    struct flat_field {
        unsigned start, size;
        bool is_real;
    } fields[2];
    unsigned count, reals;
    bool has_pointer; /* it is among the fields, as an integer */
    /*
     * A member that no document mentions played a part: a flexible array, an unnamed bit-field
     * with a width, or a bit-field whose type is wider than an integer may be.
     */
    bool is_open;
    bool met_union, met_empty_class, met_empty_array; /* set even if flattening fails */
};

/*
 * Replaces structs, arrays and complex values by their members, and passes over empty ones.
 * Returns false unless that leaves at most two integers or reals, each within its size in bytes.
 */
bool flatten(const struct layout *layout, unsigned integer_size, unsigned real_size,
             struct flat *flat);

#endif
