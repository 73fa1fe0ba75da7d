#include "oracle/flatten.h"

#include "model/classes.h"

struct limits {
    unsigned integer, real;
};

static bool add_field(const struct limits *limits, struct flat *flat, struct flat_field field)
{
    if (flat->count == 2 || field.size > (field.is_real ? limits->real : limits->integer))
        return false;
    flat->fields[flat->count++] = field;
    flat->reals += field.is_real;
    return true;
}

static bool walk_bitfield(const struct limits *limits, const struct field *field, unsigned start,
                          struct flat *flat)
{
    unsigned width = field->member->width;

    if (!width)
        return true;
    flat->is_open |= field->member->kind == MEMBER_UNNAMED ||
                     field->layout->size > limits->integer ||
                     field->member->marks & MARKED(OVERSIZED);
    if (field->member->kind == MEMBER_UNNAMED)
        return true;
    return add_field(limits, flat,
                     (struct flat_field){start, round_up(field_value_bits(field), 8) / 8, false});
}

static bool walk(const struct limits *limits, const struct layout *layout, unsigned start,
                 struct flat *flat)
{
    layout = layout_bare(layout);

    const struct type *type = layout->type;

    if (!layout->size) {
        flat->is_open |= (layout->traits & HAS(FLEXIBLE_ARRAY)) != 0;
        return true;
    }
    /* An empty class is passed over. An array of them is not empty, and has no scalar either. */
    if (layout->traits & HAS(EMPTY_CLASS) && class_is_empty(type))
        return flat->met_empty_class = true;
    if (type->kind == TYPE_ARRAY && layout->traits & HAS(EMPTY_CLASS) && !type_has_data(type)) {
        flat->met_empty_array = true;
        return false;
    }
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_COMPLEX) {
        for (unsigned at = 0; at < layout->size; at += layout->element->size)
            if (!walk(limits, layout->element, start + at, flat))
                return false;
        return true;
    }
    if (type->kind != TYPE_STRUCT) {
        flat->met_union |= type->kind == TYPE_UNION;
        flat->has_pointer |= layout->bits && !type_is_integer(type);
        return (layout->format || layout->bits) &&
               add_field(limits, flat,
                         (struct flat_field){start, layout->size, layout->format != 0});
    }
    for (const struct field *field = layout->fields; field < layout->fields + type->n_members;
         field++) {
        unsigned at = start + field->bit_offset / 8;

        if (member_is_bitfield(field->member) ? !walk_bitfield(limits, field, at, flat)
                                              : !walk(limits, field->layout, at, flat))
            return false;
    }
    return true;
}

bool flatten(const struct layout *layout, unsigned integer_size, unsigned real_size,
             struct flat *flat)
{
    *flat = (struct flat){0};
    return walk(&(struct limits){integer_size, real_size}, layout, 0, flat);
}
