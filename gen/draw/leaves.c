/* Types without members. */
#include "gen/draw/draw.h"

enum trait draw_trait(struct drawing *drawing, trait_set traits)
{
    unsigned weights[TRAIT_COUNT];

    for (unsigned t = 0; t < TRAIT_COUNT; t++)
        weights[t] = !(traits & TRAIT_BIT(t))          ? 0
                     : VERSATILE_TRAITS & TRAIT_BIT(t) ? VERSATILE_WEIGHT
                                                       : 1;
    return dice_weighted(drawing->dice, weights, TRAIT_COUNT);
}

const struct type *draw_enum(struct drawing *drawing, bool packed)
{
    static const int64_t ranges[][2] = {
        {0, 1},          {0, 3},         {-1, 1},
        {0, UINT8_MAX},  {-128, 127},    {0, 256},
        {0, UINT16_MAX}, {-129, 5},      {INT16_MIN, INT16_MAX},
        {0, 65536},      {0, INT32_MAX}, {INT32_MIN, INT32_MAX},
        {0, UINT32_MAX}, {0, INT64_MAX}, {-1, UINT32_MAX},
    };
    unsigned beyond_int = drawing->target->model->enums == ENUM_ALWAYS_INT ? 3 : 0;
    const int64_t *range = ranges[dice_below(drawing->dice, G_N_ELEMENTS(ranges) - beyond_int)];

    return type_new(
        drawing->arena,
        (struct type){.kind = TYPE_ENUM, .min = range[0], .max = range[1], .packed = packed});
}

const struct type *draw_integer(struct drawing *drawing)
{
    static const enum scalar integers[] = {
        SCALAR_INT,   SCALAR_INT,   SCALAR_UINT,   SCALAR_LONG,  SCALAR_ULONG,
        SCALAR_LLONG, SCALAR_LLONG, SCALAR_ULLONG, SCALAR_SHORT, SCALAR_USHORT,
        SCALAR_CHAR,  SCALAR_SCHAR, SCALAR_UCHAR,  SCALAR_BOOL,
    };

    if (dice_percent(drawing->dice, P_ENUM))
        return draw_enum(drawing, false);
    return type_scalar(DICE_PICK(drawing->dice, integers));
}

const struct type *draw_floating(struct drawing *drawing)
{
    static const enum scalar reals[] = {SCALAR_FLOAT, SCALAR_DOUBLE, SCALAR_LDOUBLE};

    return type_scalar(reals[DICE_WEIGH(drawing->dice, W_FLOATING)]);
}

const struct type *draw_plain_leaf(struct drawing *drawing)
{
    switch (DICE_WEIGH(drawing->dice, W_PLAIN_LEAF)) {
    case 0:
        return draw_integer(drawing);
    case 1:
        return draw_floating(drawing);
    default:
        return type_scalar(SCALAR_POINTER);
    }
}

/* Widths at and beside the sizes of integers matter most. */
static const struct type *draw_bitint(struct drawing *drawing, unsigned low, unsigned high)
{
    static const unsigned edges[] = {8, 16, 32, 64, 128, 192, 256};
    struct type type = {.kind = TYPE_BITINT,
                        .is_unsigned = dice_percent(drawing->dice, P_UNSIGNED_BITINT)};

    type.count = dice_between(drawing->dice, low, high);
    if (dice_percent(drawing->dice, P_BITINT_AT_EDGE)) {
        unsigned i = 0;

        while (edges[i] < type.count)
            i++;
        type.count = edges[i] - 1 + DICE_WEIGH(drawing->dice, W_BITINT_EDGE);
        type.count = type.count > high ? low : type.count;
    }
    type.is_unsigned |= type.count == 1;
    return type_new(drawing->arena, type);
}

static const struct type *rare_scalar(enum trait trait)
{
    enum scalar scalar = 0;

    while (!(type_own_traits(type_scalar(scalar)) & TRAIT_BIT(trait)))
        scalar++;
    return type_scalar(scalar);
}

static enum scalar draw_element(struct drawing *drawing, unsigned max_size)
{
    static const enum scalar elements[] = {
        SCALAR_INT,  SCALAR_FLOAT,  SCALAR_FLOAT, SCALAR_DOUBLE, SCALAR_DOUBLE, SCALAR_LLONG,
        SCALAR_UINT, SCALAR_ULLONG, SCALAR_SHORT, SCALAR_USHORT, SCALAR_SCHAR,  SCALAR_UCHAR,
    };
    trait_set halves = drawing->wanted & (HAS(FLOAT16) | HAS(FP16) | HAS(BF16));
    enum scalar element = DICE_PICK(drawing->dice, elements);

    if (halves && dice_percent(drawing->dice, P_HALF_ELEMENTS))
        element = rare_scalar(draw_trait(drawing, halves))->scalar;
    if (scalar_lane_size(element) > max_size)
        element = max_size >= 4 ? SCALAR_FLOAT : max_size == 2 ? SCALAR_SHORT : SCALAR_CHAR;
    return element;
}

static const struct type *draw_vector(struct drawing *drawing, unsigned size)
{
    enum scalar element = draw_element(drawing, size / 2);

    return vector_of(drawing->arena, element, size / scalar_lane_size(element));
}

static const struct type *draw_single_vector(struct drawing *drawing)
{
    enum scalar element = draw_element(drawing, 8);

    return vector_of(drawing->arena, scalar_lane_size(element) == 1 ? SCALAR_LLONG : element, 1);
}

static const struct type *draw_complex(struct drawing *drawing)
{
    const struct type *part =
        drawing->wanted & HAS(FLOAT16) && dice_percent(drawing->dice, P_HALF_COMPLEX)
            ? type_scalar(SCALAR_FLOAT16)
            : draw_floating(drawing);

    return type_new(drawing->arena, (struct type){.kind = TYPE_COMPLEX, .element = part});
}

const struct type *draw_rare_leaf(struct drawing *drawing)
{
    if (!(drawing->wanted & LEAF_TRAITS))
        return NULL;

    enum trait trait = draw_trait(drawing, drawing->wanted & LEAF_TRAITS);

    switch (trait) {
    case TRAIT_BITINT:
        return draw_bitint(drawing, 1, 64);
    case TRAIT_BITINT_WIDE:
        return draw_bitint(drawing, 65, 128);
    case TRAIT_BITINT_HUGE:
        return draw_bitint(drawing, 129, 256);
    case TRAIT_INT128:
        return type_scalar(dice_percent(drawing->dice, P_UNSIGNED_INT128) ? SCALAR_UINT128
                                                                          : SCALAR_INT128);
    case TRAIT_VECTOR_SINGLE:
        return draw_single_vector(drawing);
    case TRAIT_VECTOR_TINY:
        return draw_vector(drawing, dice_percent(drawing->dice, P_VECTOR_OF_2) ? 2 : 4);
    case TRAIT_VECTOR:
        return draw_vector(drawing, dice_percent(drawing->dice, P_VECTOR_OF_8) ? 8 : 16);
    case TRAIT_VECTOR_WIDE:
        return draw_vector(drawing, dice_percent(drawing->dice, P_VECTOR_OF_64) ? 64 : 32);
    case TRAIT_COMPLEX:
        return draw_complex(drawing);
    default:
        return TRAIT_BIT(trait) & C_ONLY_TRAITS ? draw_uncommon_leaf(drawing, trait)
                                                : rare_scalar(trait);
    }
}

const struct type *draw_leaf(struct drawing *drawing)
{
    return drawing->wanted & LEAF_TRAITS && dice_percent(drawing->dice, P_RARE_LEAF)
               ? draw_rare_leaf(drawing)
               : draw_plain_leaf(drawing);
}
