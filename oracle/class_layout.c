#include "oracle/class_layout.h"

#include "model/cxx.h"

#define RULE_OF(filling, name) ((filling)->model->classes ? (filling)->model->classes->name : NULL)

/* The first silence stands, and of the other rules the last. */
static void apply(struct filling *filling, const struct rule *rule)
{
    if (rule && !rule->unspecified)
        filling->layout->class_rule = rule;
    else if (!filling->layout->class_silence)
        filling->layout->class_silence = rule;
}

static unsigned packed_align(const struct type *record, bool is_packed, unsigned align)
{
    return record->packed || is_packed ? 1 : record->pack ? MIN(align, record->pack) : align;
}

unsigned begin_dynamic_class(struct filling *filling)
{
    struct layout *layout = filling->layout;
    const struct type *record = layout->type;

    if (!class_is_dynamic(record))
        return 0;
    apply(filling, RULE_OF(filling, virtual_table));
    for (unsigned i = 0; i < record->n_members && member_is_base(&record->members[i]); i++)
        if (class_is_dynamic(record->members[i].type))
            return i;
    layout->size = filling->model->scalars[SCALAR_POINTER].size;
    layout->natural_align =
        packed_align(record, false, filling->model->scalars[SCALAR_POINTER].align);
    filling->end = 8 * layout->size;
    return 0;
}

/* Whether the object has a subobject of this empty class at the offset, or is one. */
static bool has_empty_at(const struct layout *layout, const struct type *empty, unsigned offset)
{
    layout = layout_bare(layout);
    if (offset >= layout->size || !(layout->traits & HAS(EMPTY_CLASS)))
        return false;
    if (layout->element)
        return has_empty_at(layout->element, empty, offset % layout->element->size);
    for (unsigned i = 0; i < layout->type->n_members; i++) {
        const struct field *field = &layout->fields[i];

        if (field->layout && 8 * offset >= field->bit_offset &&
            has_empty_at(field->whole, empty, offset - field->bit_offset / 8))
            return true;
    }
    return !offset && type_equal(layout->type, empty);
}

/*
 * Whether an object at the offset would share an address with one of the same type that is placed
 * already. Only empty classes can, since all others have bytes of their own.
 */
static bool has_conflict(const struct layout *record, const struct layout *added, unsigned offset)
{
    added = layout_bare(added);
    if (offset >= record->size || !(added->traits & HAS(EMPTY_CLASS)))
        return false;
    if (class_is_empty(added->type) && has_empty_at(record, added->type, offset))
        return true;
    for (unsigned at = 0; added->element && at < added->size && offset + at < record->size;
         at += added->element->size)
        if (has_conflict(record, added->element, offset + at))
            return true;
    for (unsigned i = 0; i < added->type->n_members; i++)
        if (has_conflict(record, added->fields[i].whole, offset + added->fields[i].bit_offset / 8))
            return true;
    return false;
}

/* Every convention treats a part that takes no room as it does an empty C struct. */
static const struct layout *cut_to(struct arena *arena, const struct layout *whole, unsigned size)
{
    struct layout *copy = arena_copy(arena, layout_bare(whole), sizeof *copy);

    copy->size = MIN(size, copy->size);
    return copy;
}

/* Steps II.2 and II.3. */
const struct layout *place_subobject(struct filling *filling, const struct field *field,
                                     unsigned align, unsigned *bit)
{
    struct layout *layout = filling->layout;
    const struct layout *whole = layout_bare(field->whole);
    bool is_empty = member_overlaps(field->member);
    unsigned offset = is_empty && !has_conflict(layout, whole, 0) ? 0 : *bit / 8;

    while (layout->type->kind != TYPE_UNION && has_conflict(layout, whole, offset))
        offset += align;
    if (is_empty ? offset > 0 : offset > *bit / 8)
        apply(filling, RULE_OF(filling, same_type));
    *bit = 8 * offset;
    if (!member_may_overlap(field->member))
        return field->whole;
    if (is_empty) {
        layout->size = MAX(layout->size, offset + whole->size);
        return cut_to(filling->arena, whole, 0);
    }
    if (whole->is_padding_open)
        apply(filling, RULE_OF(filling, open_pod));
    return cut_to(filling->arena, whole, whole->data_size);
}

/* Step II.1.b, which Arm's documents repeat. */
unsigned place_oversized(struct filling *filling, const struct field *field, unsigned *bit)
{
    static const enum scalar integers[] = {SCALAR_SCHAR, SCALAR_SHORT, SCALAR_INT, SCALAR_LLONG,
                                           SCALAR_INT128};
    unsigned align = 1;

    apply(filling, RULE_OF(filling, oversized));
    for (unsigned i = 0; i < G_N_ELEMENTS(integers); i++) {
        unsigned size = filling->model->scalars[integers[i]].size;

        if (!size || 8 * size > field->member->width)
            break;
        align = filling->model->scalars[integers[i]].align;
        if (integers[i] == SCALAR_INT128)
            apply(filling, RULE_OF(filling, open_container));
    }
    if (field->member->kind == MEMBER_UNNAMED && !filling->model->unnamed_bitfields_align)
        apply(filling, RULE_OF(filling, open_container));
    align = packed_align(filling->layout->type, field->member->packed, align);
    *bit = round_up(*bit, 8 * align);
    return align;
}

void note_class_field(struct filling *filling, const struct field *field)
{
    const struct member *member = field->member;
    const struct type *record = filling->layout->type;

    if (!(filling->layout->traits & CXX_TRAITS))
        return;
    apply(filling, field->whole->class_silence);
    if ((record->packed || record->pack || member->packed) &&
        (member->marks || is_beyond_packing(filling->model, field->whole)))
        apply(filling, RULE_OF(filling, open_packing));

    unsigned start = MIN(field->bit_offset, filling->end) / 8;

    /* The text keeps a bit-field out of a base's padding, and then gives an offset inside it. */
    if (member_is_bitfield(member) && start < filling->padded_end)
        apply(filling, RULE_OF(filling, open_bitfield));
    else if (!member_overlaps(member) && field->bit_offset / 8 < filling->padded_end)
        apply(filling, RULE_OF(filling, tail_padding));
    if (member_may_overlap(member) && !member_overlaps(member))
        filling->padded_end = MAX(filling->padded_end, field->bit_offset / 8 + field->whole->size);
}

/* Step IV. */
void finish_class(struct filling *filling)
{
    struct layout *layout = filling->layout;
    const struct type *record = layout->type;
    enum podness podness = class_podness(record);
    unsigned data_size = layout->size;

    if ((record->packed || record->pack) && class_is_dynamic(record))
        apply(filling, RULE_OF(filling, open_packing));
    for (const struct field *each = layout->fields; each < layout->fields + record->n_members;
         each++)
        if (each->member->marks & MARKED(NO_UNIQUE_ADDRESS))
            layout->size = MAX(layout->size, each->bit_offset / 8 + each->whole->size);
    layout->size = round_up(MAX(layout->size, 1), layout->align);
    layout->data_size =
        filling->model->classes && podness >= POD_IS_UNLIKELY ? data_size : layout->size;
    /* The steps are for structs, and do not say where the data of a union ends. */
    layout->is_padding_open = data_size < layout->size && podness != IS_POD &&
                              (podness != IS_NOT_POD || record->kind == TYPE_UNION);
}

bool is_beyond_packing(const struct data_model *model, const struct layout *layout)
{
    /* The exception is GNU C++'s. Microsoft's rule for packing has none. */
    if (!model->classes)
        return false;
    /* A class with an overlapping member is no "POD for the purpose of layout" either. */
    return layout->traits & HAS(NO_UNIQUE_ADDRESS) ||
           (layout->traits & CXX_TRAITS && class_podness(layout->type) != IS_POD);
}

const struct rule *class_layout_rule(const struct data_model *model, const struct layout *layout)
{
    const struct class_rules *rules = model->classes;

    if (!rules)
        return layout->rule;
    if (layout->class_silence || layout->class_rule)
        return layout->class_silence ? layout->class_silence : layout->class_rule;
    if (layout->type->kind == TYPE_MEMBER_POINTER)
        return rules->member_pointer;
    return layout->traits & CLASS_PARTS ? rules->parts : layout->rule;
}
