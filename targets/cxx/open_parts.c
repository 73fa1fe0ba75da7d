/*
 * A trivial class goes "by the rules of the base C ABI", but those rules were written for C
 * structs. This file finds the classes for which a platform's rules can be read in two ways.
 */
#include "oracle/homogeneous.h"
#include "targets/cxx/cxx.h"

#define R(name) (&cxx_rules[CXX_##name])

/* `bit` is where the field lies in the whole value. */
typedef bool field_test(const struct layout *record, const struct field *field, unsigned bit);

/* Of an array it looks at the first element only, unless the whole is small enough for registers.
 */
static bool any_field(const struct layout *layout, unsigned bit, field_test *test)
{
    layout = layout_bare(layout);
    for (unsigned at = 0; layout->element && at < MIN(layout->size, 64);
         at += layout->element->size)
        if (any_field(layout->element, bit + 8 * at, test))
            return true;
    for (unsigned i = 0; i < layout->type->n_members; i++) {
        const struct field *field = &layout->fields[i];

        if (test(layout, field, bit + field->bit_offset) ||
            any_field(field->whole, bit + field->bit_offset, test))
            return true;
    }
    return false;
}

static bool is_dataless_class(const struct field *field)
{
    return field->whole->traits & HAS(EMPTY_CLASS) && !type_has_data(field->whole->type);
}

/* Beside real members it adds no byte, so it may or may not spoil a homogeneous aggregate. */
static bool is_hidden_empty(const struct layout *record, const struct field *field,
                            G_GNUC_UNUSED unsigned bit)
{
    return is_dataless_class(field) && (record->type->kind == TYPE_UNION || !field->whole->size);
}

/* By itself it has padding, and is not homogeneous. In the whole class that padding may be filled.
 */
static bool is_cut_short(G_GNUC_UNUSED const struct layout *record, const struct field *field,
                         G_GNUC_UNUSED unsigned bit)
{
    return field->layout->size && field->layout->size < field->whole->size;
}

/* The documents speak of empty structs and of arrays of them, but not of a class that holds those.
 */
static bool holds_only_empties(G_GNUC_UNUSED const struct layout *record, const struct field *field,
                               G_GNUC_UNUSED unsigned bit)
{
    const struct type *type = type_bare(field->whole->type);

    return is_dataless_class(field) && type->kind == TYPE_UNION && !class_is_empty(type);
}

/* LoongArch ignores an "empty structure", and elsewhere writes "structures or unions" for both. */
static bool is_dataless_union(G_GNUC_UNUSED const struct layout *record, const struct field *field,
                              G_GNUC_UNUSED unsigned bit)
{
    return is_dataless_class(field) && type_bare(field->whole->type)->kind == TYPE_UNION;
}

static bool is_dataless_array(G_GNUC_UNUSED const struct layout *record, const struct field *field,
                              G_GNUC_UNUSED unsigned bit)
{
    return is_dataless_class(field) && layout_bare(field->whole)->element;
}

/* The padding of a bit-field would be all that gives an eightbyte its class. */
static bool pads_another_word(G_GNUC_UNUSED const struct layout *record, const struct field *field,
                              unsigned bit)
{
    return field->member->marks & MARKED(OVERSIZED) &&
           (bit + field_value_bits(field) - 1) / 64 != (bit + field->member->width - 1) / 64;
}

/* The natural alignment if a base is no member, but gives the class its own members. */
static unsigned align_of_members(const struct layout *record)
{
    unsigned align = 1;
    bool has_overlapping = false;

    for (unsigned i = 0; i < record->type->n_members; i++) {
        const struct field *field = &record->fields[i];
        unsigned own = member_is_base(field->member) ? align_of_members(field->whole)
                       : member_overlaps(field->member)
                           ? 1
                           : MAX(field->whole->align, field->member->align);

        has_overlapping |= member_may_overlap(field->member);
        align = MAX(align, own);
    }
    return has_overlapping ? MIN(align, record->natural_align) : record->natural_align;
}

static const struct rule *open_on_arm(const struct arg *arg, bool has_reals)
{
    const struct layout *layout = arg->layout;
    unsigned pair = 2 * target_pointer_size(arg->call->target);
    bool is_argument = arg != arg->call->result;

    if (is_argument && class_is_empty(layout->type) && 2 * layout->size > pair)
        return R(OPEN_WIDE_EMPTY);
    if (is_argument && layout->natural_align >= pair && align_of_members(layout) < pair)
        return R(OPEN_BASE_ALIGNMENT);
    if (is_homogeneous(layout, &(struct homogeneous){0}) && any_field(layout, 0, is_cut_short))
        return R(OPEN_HOMOGENEOUS);
    return has_reals && any_field(layout, 0, is_hidden_empty) ? R(OPEN_HOMOGENEOUS) : NULL;
}

const struct rule *cxx_open_parts(const struct arg *arg, unsigned platform)
{
    const struct layout *layout = arg->layout;
    bool has_reals = layout->traits & (HAS(FLOATING) | HAS(VECTOR));
    bool is_dataless = layout->traits & HAS(EMPTY_CLASS) && !type_has_data(layout->type);

    /* The layout check cannot ask where these lie, so an open layout may differ unnoticed. */
    if (layout->traits & (HAS(OVERSIZED) | HAS(REFERENCE)) && layout->class_silence)
        return layout->class_silence;
    if (!(layout->traits & (CLASS_PARTS | HAS(OVERSIZED))))
        return NULL;
    switch (platform) {
    case CXX_X86_64:
        if (is_dataless && layout->size > 16 &&
            !(arg == arg->call->result && class_is_empty(layout->type)))
            return R(OPEN_NO_DATA);
        return layout->size <= 16 && any_field(layout, 0, pads_another_word) ? R(OPEN_PADDING)
                                                                             : NULL;
    case CXX_APPLE:
        if (is_dataless && (layout->size > 1 || !class_is_empty(layout->type)))
            return R(OPEN_NO_DATA);
        return open_on_arm(arg, has_reals);
    case CXX_AARCH64:
    case CXX_ARM:
        return open_on_arm(arg, has_reals);
    case CXX_RISCV:
        return has_reals && any_field(layout, 0, holds_only_empties) ? R(OPEN_FLATTENING) : NULL;
    case CXX_LOONGARCH:
        return has_reals && (any_field(layout, 0, is_dataless_union) ||
                             any_field(layout, 0, is_dataless_array))
                   ? R(OPEN_FLATTENING)
                   : NULL;
    case CXX_C_ONLY:
        return has_reals && layout->traits & CLASS_PARTS ? R(OPEN_PARTS) : NULL;
    default:
        return NULL;
    }
}
