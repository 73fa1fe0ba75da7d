/* Simpler stand-ins for types without members. */
#include "gen/shrink/shrinking.h"
#include "model/forms.h"

struct stand_ins {
    struct shrinking *shrinking;
    const struct type *leaf;
    const struct type **items;
    unsigned count;
};

static void add(struct stand_ins *list, struct type type)
{
    g_assert(list->count < MAX_SIMPLER_LEAVES);
    list->items[list->count++] = type_new(list->shrinking->arena, type);
}

/* int, the usual types of the leaf's own class, and whatever has its size. */
static void add_scalars(struct stand_ins *list)
{
    const struct data_model *model = list->shrinking->target->model;
    const struct layout *layout = layout_of(list->shrinking->arena, model, list->leaf, NULL);
    bool is_real = type_is_floating(list->leaf);

    for (enum scalar s = 0; layout && s < SCALAR_COUNT; s++) {
        unsigned size = model->scalars[s].size;
        bool is_usual = is_real ? s == SCALAR_FLOAT || s == SCALAR_DOUBLE
                                : s == SCALAR_LONG || s == SCALAR_LLONG || s == SCALAR_SHORT ||
                                      s == SCALAR_SCHAR;
        /* A long or a pointer is only an int or a long long by another name, so skip those. */
        bool is_alias =
            s >= SCALAR_LONG && s <= SCALAR_ULLONG && size == model->scalars[s - 2].size;

        if (is_alias || s == SCALAR_POINTER || s == SCALAR_CHAR || s == SCALAR_BOOL)
            continue;
        if ((s == SCALAR_INT || is_usual || size == layout->size) &&
            type_compare(type_scalar(s), list->leaf) < 0)
            add(list, *type_scalar(s));
    }
}

static void add_enums(struct stand_ins *list)
{
    static const int64_t ranges[][2] = {
        {0, 1}, {0, 256}, {0, 65536}, {0, UINT32_MAX}, {0, INT64_C(1) << 32}, {-1, 1},
    };
    struct type type = *list->leaf;

    for (unsigned i = 0; i < G_N_ELEMENTS(ranges); i++) {
        type.min = ranges[i][0];
        type.max = ranges[i][1];
        add(list, type);
    }
    type = *list->leaf;
    type.packed = false;
    add(list, type);
}

/* The narrowest and the widest that each size of integer holds. */
static void add_bitints(struct stand_ins *list)
{
    struct type type = *list->leaf;

    type.is_unsigned = false;
    add(list, type);
    type.count = 2;
    add(list, type);
    type.is_unsigned = list->leaf->is_unsigned;
    type.count = 1;
    add(list, type);
    for (unsigned bits = 8; bits < list->leaf->count; bits *= 2) {
        type.count = bits;
        add(list, type);
        type.count++;
        add(list, type);
    }
}

static void add_vector(struct stand_ins *list, enum scalar lane, unsigned size)
{
    add(list, *vector_of(list->shrinking->arena, lane, size / scalar_lane_size(lane)));
}

static void add_vectors(struct stand_ins *list)
{
    static const enum scalar lanes[] = {SCALAR_INT,   SCALAR_FLOAT, SCALAR_DOUBLE, SCALAR_LLONG,
                                        SCALAR_SHORT, SCALAR_SCHAR, SCALAR_FLOAT16};
    const struct type *vector = list->leaf;
    unsigned size = vector_size(vector);

    add(list, *vector->element);
    add(list, *type_scalar(SCALAR_DOUBLE));
    for (unsigned other = 2; other <= MAX(size, 8); other *= 2) {
        add_vector(list, SCALAR_INT, other);
        add_vector(list, vector->element->scalar, other);
    }
    for (unsigned i = 0; i < G_N_ELEMENTS(lanes); i++) {
        add_vector(list, lanes[i], size);
        if (vector->count == 1)
            add_vector(list, lanes[i], scalar_lane_size(lanes[i]));
    }
}

/* The same form, with fewer registers or plainer elements. */
static void add_formed_vectors(struct stand_ins *list)
{
    struct type type = *list->leaf;

    type.count = type.form == FORM_EXT_VECTOR ? (type_is_mask(&type) ? 8 : type.count) : 1;
    add(list, type);
    type.eighths = type.eighths ? WHOLE_REGISTER : 0;
    add(list, type);
    type.element = type_scalar(SCALAR_INT);
    add(list, type);
    type.eighths = list->leaf->eighths;
    type.count = list->leaf->count;
    add(list, type);
    type.count--;
    add(list, type);
}

unsigned simpler_leaves(struct shrinking *shrinking, const struct type *leaf,
                        const struct type *simpler[MAX_SIMPLER_LEAVES])
{
    struct stand_ins list = {shrinking, leaf, simpler, 0};

    if (leaf->kind == TYPE_VECTOR && leaf->form)
        add_formed_vectors(&list);
    else if (leaf->kind == TYPE_VECTOR)
        add_vectors(&list);
    else if (!leaf->element && !type_is_record(leaf))
        add_scalars(&list);
    if (leaf->kind == TYPE_ENUM && !leaf->form)
        add_enums(&list);
    if (leaf->kind == TYPE_BITINT)
        add_bitints(&list);
    return list.count;
}
