#include "oracle/homogeneous.h"

#include "model/forms.h"

static bool walk(const struct layout *layout, likeness *like, struct homogeneous *found);

static bool same_base(const struct layout *a, const struct layout *b)
{
    return a->size == b->size && a->type->kind == b->type->kind &&
           float_is_decimal(a->format) == float_is_decimal(b->format);
}

static bool walk_record(const struct layout *record, likeness *like, struct homogeneous *found)
{
    bool is_union = record->type->kind == TYPE_UNION;
    unsigned filled = 0;

    for (unsigned i = 0; i < record->type->n_members; i++) {
        const struct field *field = &record->fields[i];

        if (member_is_bitfield(field->member)) {
            if (field->member->width && !(is_union && field->member->kind == MEMBER_UNNAMED))
                return false;
            found->has_unnamed_in_union |= is_union;
        } else if (walk(field->layout, like, found)) {
            filled = is_union ? MAX(filled, field->layout->size) : filled + field->layout->size;
        } else {
            return false;
        }
    }
    return filled == record->size;
}

static bool walk(const struct layout *layout, likeness *like, struct homogeneous *found)
{
    layout = layout_bare(layout);
    if (type_is_record(layout->type))
        return walk_record(layout, like, found);
    if (layout->type->kind == TYPE_ARRAY && !layout->type->count) {
        found->has_zero_array = true;
        return true;
    }
    if (layout->type->kind == TYPE_ARRAY || layout->type->kind == TYPE_COMPLEX)
        return walk(layout->element, like, found);
    if ((!layout->format && layout->type->kind != TYPE_VECTOR) || type_is_scalable(layout->type))
        return false;
    if (!found->base)
        found->base = layout;
    return like(found->base, layout);
}

bool is_homogeneous_by(const struct layout *layout, likeness *like, struct homogeneous *found)
{
    *found = (struct homogeneous){0};
    if (!walk(layout, like, found) || !found->base)
        return false;
    found->count = layout->size / found->base->size;
    return true;
}

bool is_homogeneous(const struct layout *layout, struct homogeneous *found)
{
    return is_homogeneous_by(layout, same_base, found);
}
