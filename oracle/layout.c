#include "oracle/layout.h"

#include "model/cxx.h"
#include "model/forms.h"
#include "model/validate.h"
#include "oracle/class_layout.h"
#include "oracle/ms_bitfields.h"

struct context {
    struct arena *arena;
    const struct data_model *model;
    const char *problem;
    unsigned most_size;
};

static const struct layout *lay_out(struct context *context, const struct type *type);

static bool refuse(struct context *context, const char *problem)
{
    context->problem = problem;
    return false;
}

static enum float_format scalar_format(const struct data_model *model, enum scalar scalar)
{
    static const enum float_format formats[SCALAR_COUNT] = {
        [SCALAR_FLOAT16] = FLOAT_HALF,
        [SCALAR_FP16] = FLOAT_HALF,
        [SCALAR_BF16] = FLOAT_BRAIN,
        [SCALAR_FLOAT] = FLOAT_SINGLE,
        [SCALAR_DOUBLE] = FLOAT_DOUBLE,
        [SCALAR_FLOAT128] = FLOAT_QUAD,
        [SCALAR_DECIMAL32] = FLOAT_DECIMAL32,
        [SCALAR_DECIMAL64] = FLOAT_DECIMAL64,
        [SCALAR_DECIMAL128] = FLOAT_DECIMAL128,
    };

    return scalar == SCALAR_LDOUBLE ? model->long_double : formats[scalar];
}

enum scalar scalar_standing_for(const struct data_model *model, enum scalar scalar)
{
    switch (scalar) {
    case SCALAR_FLOAT32:
        return SCALAR_FLOAT;
    case SCALAR_FLOAT64:
    case SCALAR_FLOAT32X:
        return SCALAR_DOUBLE;
    case SCALAR_FLOAT64X:
    case SCALAR_BINARY128:
        return model->long_double == FLOAT_QUAD ||
                       (model->long_double == FLOAT_EXTENDED && scalar == SCALAR_FLOAT64X)
                   ? SCALAR_LDOUBLE
                   : SCALAR_FLOAT128;
    default:
        return scalar;
    }
}

static bool lay_out_scalar(struct context *context, struct layout *layout, enum scalar named)
{
    const struct data_model *model = context->model;
    enum scalar scalar = scalar_standing_for(model, named);

    layout->size = model->scalars[scalar].size;
    layout->align = model->scalars[scalar].align;
    layout->format = scalar_format(model, scalar);
    layout->bits = layout->format ? 0 : 8 * layout->size;
    layout->is_signed = scalar == SCALAR_SCHAR || scalar == SCALAR_SHORT || scalar == SCALAR_INT ||
                        scalar == SCALAR_LONG || scalar == SCALAR_LLONG ||
                        scalar == SCALAR_INT128 || (scalar == SCALAR_CHAR && model->char_is_signed);
    layout->rule = model->rules.scalar;
    return layout->size || refuse(context, arena_printf(context->arena, "the target has no %s",
                                                        scalar_name(named)));
}

static enum scalar integer_of_at_least(unsigned bits)
{
    return bits <= 8    ? SCALAR_SCHAR
           : bits <= 16 ? SCALAR_SHORT
           : bits <= 32 ? SCALAR_INT
           : bits <= 64 ? SCALAR_LLONG
                        : SCALAR_INT128;
}

static bool enum_fits(const struct type *type, unsigned bits)
{
    if (type->min >= 0)
        return type->max >> bits == 0;
    return type->min >= -((int64_t)1 << (bits - 1)) && type->max < (int64_t)1 << (bits - 1);
}

static bool lay_out_enum(struct context *context, struct layout *layout)
{
    const struct type *type = layout->type;
    enum enum_sizing sizing = context->model->enums;
    unsigned bits = sizing == ENUM_SMALLEST || type->packed ? 8 : 32;

    while (bits < 64 && !enum_fits(type, bits))
        bits *= 2;
    if (sizing == ENUM_ALWAYS_INT && !type->form &&
        (bits != 32 || type->packed || type->max > INT32_MAX))
        return refuse(context, "on the target an enum is always an int");
    lay_out_scalar(context, layout, type->form ? type->scalar : integer_of_at_least(bits));
    layout->is_signed = type->form ? layout->is_signed : type->min < 0;
    layout->natural_align = layout->align;
    layout->align = MAX(layout->align, type->align);
    layout->rule = context->model->rules.enumeration;
    return true;
}

static bool lay_out_bitint(struct context *context, struct layout *layout)
{
    const struct data_model *model = context->model;
    unsigned bits = layout->type->count, chunk = model->bitint_chunk.size;

    if (!chunk)
        return refuse(context, "the target has no _BitInt");
    if (bits <= 64) {
        lay_out_scalar(context, layout, integer_of_at_least(bits));
    } else {
        layout->size = round_up(bits, 8 * chunk) / 8;
        layout->align = model->bitint_chunk.align;
    }
    layout->bits = bits;
    layout->is_signed = !layout->type->is_unsigned;
    layout->rule = model->rules.bitint;
    if (model->bitint_extension.rule) {
        unsigned all = 8 * layout->size, unit = model->bitint_extension.unit;

        layout->extension_bits = (unit ? MIN(round_up(bits, unit), all) : all) - bits;
    }
    return true;
}

static bool set_size(struct context *context, struct layout *layout, uint64_t size)
{
    layout->size = (unsigned)size;
    return size <= context->most_size ||
           refuse(context, arena_printf(context->arena, "an object passes the limit of %u bytes",
                                        context->most_size));
}

static bool lay_out_scalable(struct context *context, struct layout *layout)
{
    enum { SVE_VECTOR_ALIGN = 16, SVE_PREDICATE_ALIGN = 2 };
    const struct type *type = layout->type;

    if (type->form != FORM_RVV)
        layout->align = type_is_mask(type) ? SVE_PREDICATE_ALIGN : SVE_VECTOR_ALIGN;
    layout->rule = context->model->scalable.rule;
    return form_traits(type->form) & context->model->scalable.traits ||
           refuse(context, arena_printf(context->arena, "the target has no %s types",
                                        form_name(type->form)));
}

static bool lay_out_derived(struct context *context, struct layout *layout)
{
    const struct type *type = layout->type;
    const struct layout *element = layout->element;
    unsigned max_align = context->model->max_vector_align;

    layout->size = element->size;
    layout->align = element->align;
    layout->rule = element->rule;
    switch (type->kind) {
    case TYPE_COMPLEX:
        layout->size *= 2;
        return true;
    case TYPE_VECTOR:
        layout->size = vector_size(type);
        if (type_is_scalable(type))
            return lay_out_scalable(context, layout);
        layout->align = max_align ? MIN(layout->size, max_align) : element->align;
        layout->rule = context->model->rules.vector;
        return true;
    case TYPE_ARRAY:
        if (element->size % element->align)
            return refuse(context, "an array's element is aligned beyond its size");
        return set_size(context, layout, (uint64_t)element->size * type->count);
    case TYPE_ALIGNED:
        layout->align = type->align;
        layout->natural_align = element->natural_align;
        return true;
    case TYPE_REFERENCE:
    case TYPE_MEMBER_POINTER:
        return true;
    default:
        /* An atomic type that one instruction could access is aligned for it. */
        if (!(layout->size & (layout->size - 1)) &&
            layout->size <= 2 * context->model->scalars[SCALAR_POINTER].size)
            layout->align = MAX(layout->align, layout->size);
        return true;
    }
}

/* packed lowers an alignment, aligned(N) raises it, and #pragma pack caps the outcome. */
static unsigned member_align(const struct data_model *model, const struct type *record,
                             const struct field *field)
{
    /* On a class, `packed` reaches neither its bases nor the members that are no PODs. */
    bool is_reached =
        record->packed && !member_is_base(field->member) && !is_beyond_packing(model, field->whole);
    unsigned align = is_reached || field->member->packed ? 1 : field->whole->align;

    align = MAX(align, field->member->align);
    return record->pack ? MIN(align, record->pack) : align;
}

/* Moves `bit` to where the bit-field starts. Returns the alignment that it asks of its record. */
static unsigned place_bitfield(const struct data_model *model, const struct type *record,
                               const struct field *field, unsigned *bit)
{
    const struct member *member = field->member;
    unsigned unit_align = 8 * field->layout->align, align = member_align(model, record, field);
    bool is_packed = record->packed || member->packed || record->pack;

    g_assert(unit_align);
    if (!member->width) {
        /* A zero-width bit-field ends the storage unit, even in a packed record. */
        align = MAX(field->layout->align, member->align);
        *bit = round_up(*bit, 8 * align);
    } else {
        if (member->align)
            *bit = round_up(*bit,
                            8 * (record->pack ? MIN(member->align, record->pack) : member->align));
        if (!is_packed && *bit % unit_align + member->width > 8 * field->layout->size)
            *bit = round_up(*bit, unit_align);
        if (record->pack) /* the pragma takes the place of `packed` here */
            align = MIN(MAX(field->layout->align, member->align), record->pack);
    }
    return member->kind == MEMBER_BITFIELD || model->unnamed_bitfields_align ? align : 1;
}

static bool check_member(struct context *context, const struct field *field)
{
    const struct member *member = field->member;
    const struct layout *bare = layout_bare(field->whole);
    bool is_bool = bare->type->kind == TYPE_SCALAR && bare->type->scalar == SCALAR_BOOL;

    if (member->marks & MARKED(OVERSIZED))
        return (member->width > bare->bits && member->width <= LIMIT_BITINT) ||
               refuse(context, "an over-sized bit-field is wider than its type, up to 4096 bits");
    if (member->width > (is_bool ? 1 : bare->bits))
        return refuse(context, "a bit-field is wider than its type");
    if (member->by_alignas && member->align < field->whole->align)
        return refuse(context, "_Alignas cannot lower an alignment");
    return true;
}

static bool place_field(struct context *context, struct filling *filling, struct field *field)
{
    const struct data_model *model = context->model;
    struct layout *layout = filling->layout;
    const struct type *record = layout->type;
    const struct member *member = field->member;
    unsigned bit = record->kind == TYPE_UNION ? 0 : filling->end, width = member->width;
    unsigned align = member_align(model, record, field);
    const struct layout *occupied = field->whole;

    if (record->kind == TYPE_UNION || !member_is_bitfield(member))
        filling->unit = (struct ms_unit){0};
    if (member->marks & MARKED(OVERSIZED)) {
        align = place_oversized(filling, field, &bit);
    } else if (member_is_bitfield(member)) {
        field->layout = occupied;
        align = model->microsoft_bitfields || record->form == FORM_MS_STRUCT
                    ? ms_place_bitfield(&filling->unit, field, align, &bit)
                    : place_bitfield(model, record, field, &bit);
        layout->rule = model->rules.bitfield;
    } else {
        bit = round_up(bit, 8 * align);
        if (member->marks || occupied->traits & CXX_TRAITS)
            occupied = place_subobject(filling, field, align, &bit);
        width = 8 * occupied->size;
    }
    field->layout = occupied;
    field->bit_offset = bit;
    note_class_field(filling, field);
    if (!member_overlaps(member))
        filling->end = MAX(filling->end, MAX(bit + width, filling->unit.end));
    layout->natural_align = MAX(layout->natural_align, align);
    return set_size(context, layout, MAX(layout->size, round_up(filling->end, 8) / 8));
}

static bool lay_out_record(struct context *context, struct layout *layout)
{
    const struct type *record = layout->type;
    struct field *fields = ARENA_NEW(context->arena, struct field, record->n_members);
    struct filling filling = {.arena = context->arena, .model = context->model, .layout = layout};

    layout->fields = fields;
    layout->natural_align = 1;
    layout->rule = context->model->rules.record;
    for (unsigned i = 0; i < record->n_members; i++) {
        fields[i].member = &record->members[i];
        fields[i].whole = lay_out(context, record->members[i].type);
        if (!fields[i].whole || !check_member(context, &fields[i]))
            return false;
        if (record->form == FORM_TRANSPARENT_UNION &&
            fields[i].whole->size != fields[0].whole->size)
            return refuse(context, "the members of a transparent union must have one size");
        layout->traits |= fields[i].whole->traits;
    }

    /* A primary base goes ahead of the others. */
    unsigned primary = layout->traits & HAS(VIRTUAL) ? begin_dynamic_class(&filling) : 0;

    for (unsigned i = 0; i < record->n_members; i++)
        if (!place_field(context, &filling, &fields[!i ? primary : i - (i <= primary)]))
            return false;
    layout->align = MAX(layout->natural_align, record->align);
    if (layout->traits & CXX_TRAITS)
        finish_class(&filling);
    else
        layout->size = layout->data_size = round_up(layout->size, layout->align);
    return set_size(context, layout, layout->size);
}

static bool lay_out_kind(struct context *context, struct layout *layout)
{
    const struct type *type = layout->type;

    if (type->element) {
        layout->element = lay_out(context, type->element);
        if (!layout->element)
            return false;
        layout->traits |= layout->element->traits;
        layout->class_silence = layout->element->class_silence;
        return lay_out_derived(context, layout);
    }
    switch (type->kind) {
    case TYPE_VOID:
        layout->align = 1;
        return true;
    case TYPE_SCALAR:
        return lay_out_scalar(context, layout, type->scalar);
    case TYPE_ENUM:
        return lay_out_enum(context, layout);
    case TYPE_BITINT:
        return lay_out_bitint(context, layout);
    default:
        return lay_out_record(context, layout);
    }
}

static const struct layout *lay_out(struct context *context, const struct type *type)
{
    for (unsigned i = 0; i < context->model->n_measured; i++)
        if (type_equal(context->model->measured[i]->type, type))
            return context->model->measured[i];

    struct layout *layout = ARENA_NEW(context->arena, struct layout, 1);

    layout->type = type;
    layout->traits = type_own_traits(type);
    if (!lay_out_kind(context, layout))
        return NULL;
    if (!layout->natural_align)
        layout->natural_align = layout->align;

    const struct rule *silence = silence_on(context->model->silences, layout->traits);

    if (silence)
        layout->rule = silence;
    if (layout->traits & CXX_TRAITS && !layout->rule->unspecified)
        layout->rule = class_layout_rule(context->model, layout);
    return layout;
}

static const struct layout *lay_out_whole(struct context context, const struct type *type,
                                          const char **problem)
{
    const struct layout *layout = lay_out(&context, type);

    if (problem)
        *problem = context.problem;
    return layout;
}

const struct layout *layout_of(struct arena *arena, const struct data_model *model,
                               const struct type *type, const char **problem)
{
    return lay_out_whole((struct context){arena, model, NULL, LIMIT_OBJECT_SIZE}, type, problem);
}

const struct layout *layout_of_stored(struct arena *arena, const struct data_model *model,
                                      const struct type *type, const char **problem)
{
    return lay_out_whole((struct context){arena, model, NULL, LIMIT_STORED_SIZE}, type, problem);
}

unsigned field_value_bits(const struct field *field)
{
    return MIN(field->member->width, layout_bare(field->layout)->bits);
}

const struct layout *layout_bare(const struct layout *layout)
{
    while (type_is_wrapper(layout->type))
        layout = layout->element;
    return layout;
}

bool layout_has_nameless_record(const struct layout *layout)
{
    bool has_value = false;

    if (!layout->size)
        return type_is_record(layout->type) && layout->traits & HAS(FLEXIBLE_ARRAY);
    if (!(layout->traits & HAS(UNNAMED_BITFIELD)))
        return false;
    if (layout->element)
        return layout_has_nameless_record(layout->element);
    for (unsigned i = 0; i < layout->type->n_members; i++) {
        const struct field *field = &layout->fields[i];

        if (layout_has_nameless_record(field->layout))
            return true;
        has_value |= field->member->kind != MEMBER_UNNAMED && field->layout->size;
    }
    return !has_value;
}

bool layout_has_extension_bits(const struct layout *layout)
{
    if (!layout->size || !(layout->traits & HAS(BITINT)) || layout->type->kind == TYPE_UNION)
        return false;
    for (unsigned i = 0; i < layout->type->n_members; i++)
        if (!member_is_bitfield(layout->fields[i].member) &&
            layout_has_extension_bits(layout->fields[i].layout))
            return true;
    return layout->element ? layout_has_extension_bits(layout->element) : layout->extension_bits;
}

bool layout_has_vector_outside(const struct layout *layout, unsigned min, unsigned max)
{
    if (layout->type->kind == TYPE_VECTOR)
        return layout->size < min || layout->size > max;
    for (unsigned i = 0; i < layout->type->n_members; i++)
        if (layout_has_vector_outside(layout->fields[i].layout, min, max))
            return true;
    return layout->element && layout_has_vector_outside(layout->element, min, max);
}

const struct layout *layout_promoted(struct arena *arena, const struct data_model *model,
                                     const struct layout *layout)
{
    const struct layout *bare = layout_bare(layout);
    const struct type *type = bare->type;

    if (type->kind == TYPE_SCALAR && (type->scalar == SCALAR_FLOAT || type->scalar == SCALAR_FP16))
        return layout_of(arena, model, type_scalar(SCALAR_DOUBLE), NULL);
    if (type_is_integer(type) && type->kind != TYPE_BITINT &&
        bare->size < model->scalars[SCALAR_INT].size)
        return layout_of(arena, model, type_scalar(SCALAR_INT), NULL);
    return layout;
}

trait_set data_model_lacks(const struct data_model *model)
{
    trait_set lacks =
        model->bitint_chunk.size ? 0 : HAS(BITINT) | HAS(BITINT_WIDE) | HAS(BITINT_HUGE);

    for (unsigned scalar = 0; scalar < SCALAR_COUNT; scalar++)
        if (!model->scalars[scalar_standing_for(model, scalar)].size)
            lacks |= type_own_traits(type_scalar(scalar)) & ~HAS(FLOATING);
    lacks |= (lacks & HAS(INT128) ? HAS(VECTOR_INT128) : 0) |
             (lacks & HAS(FLOAT128) ? HAS(COMPLEX_QUAD) : 0);
    return lacks | (SCALABLE_TRAITS & ~model->scalable.traits);
}
