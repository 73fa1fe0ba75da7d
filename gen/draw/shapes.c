/*
 * Whole values. Conventions single out homogeneous and two-field structs and send most others to
 * memory, so those shapes are where one odd member changes the outcome.
 */
#include "gen/draw/draw.h"
#include "model/validate.h"

enum {
    MAX_DEPTH = 3,
    USUAL_SIZE = 64, /* bytes; past this every convention does the same */
    MAX_SIZE = 1024,
};

static const struct type *insert_member(struct drawing *drawing, const struct type *record,
                                        const struct type *type)
{
    unsigned at = record->n_members - dice_below(drawing->dice, record->n_members + 1);

    return record_splice(drawing->arena, record, at, 0, &(struct member){.type = type}, 1);
}

/* A struct that flattens to `count` of `base`, through arrays and inner structs. */
static const struct type *draw_homogeneous(struct drawing *drawing, const struct type *base,
                                           unsigned count, unsigned depth)
{
    const struct type *record = type_new(drawing->arena, (struct type){.kind = TYPE_STRUCT});

    while (count) {
        unsigned form = DICE_WEIGH(drawing->dice, W_HOMOGENEOUS_PART(depth < MAX_DEPTH));
        unsigned run = form ? count - dice_below(drawing->dice, count) : 1;
        const struct type *part = base;

        if (form == 1)
            part = array_of(drawing->arena, base, run);
        else if (form == 2)
            part = draw_homogeneous(drawing, base, run, depth + 1);
        record = insert_member(drawing, record, part);
        count -= run;
    }
    return record;
}

/* A struct of `first` and up to `most` other members. */
static const struct type *draw_mixed(struct drawing *drawing, const struct type *first,
                                     unsigned most, unsigned depth)
{
    const struct type *record = struct_around(drawing->arena, first);

    for (unsigned left = dice_below(drawing->dice, most + 1); left; left--) {
        const struct type *member = draw_leaf(drawing);

        if (depth < MAX_DEPTH && dice_percent(drawing->dice, P_INNER_STRUCT))
            member = draw_mixed(drawing, member, 2, depth + 1);
        for (unsigned rank = 0; rank < 2 && dice_percent(drawing->dice, P_ARRAY_MEMBER); rank++)
            member = array_of(drawing->arena, member, dice_between(drawing->dice, 1, 3));
        record = insert_member(drawing, record, member);
    }
    return record;
}

/* A __float128 shares its registers with vectors, so a convention may take the two as alike. */
static const struct type *draw_partner(struct drawing *drawing, const struct type *leaf)
{
    if (!(type_traits(leaf) & HAS(FLOAT128)) || !(drawing->allowed & HAS(VECTOR)) ||
        !dice_percent(drawing->dice, P_VECTOR_PARTNER))
        return draw_leaf(drawing);
    return vector_of(drawing->arena, SCALAR_INT, 4);
}

/* Odd sizes, and a few long enough for compilers to copy with a loop or a call. */
static const struct type *draw_buffer(struct drawing *drawing, const struct type *leaf)
{
    static const enum scalar narrow[] = {SCALAR_CHAR, SCALAR_UCHAR, SCALAR_SHORT};
    unsigned count = dice_between(drawing->dice, 1, 17);

    if (dice_percent(drawing->dice, P_LONG_BUFFER))
        count *= dice_between(drawing->dice, 2, 8);
    if (!(drawing->wanted & LEAF_TRAITS) && dice_percent(drawing->dice, P_NARROW_BUFFER))
        leaf = type_scalar(DICE_PICK(drawing->dice, narrow));
    return draw_mixed(drawing, array_of(drawing->arena, leaf, count), 1, MAX_DEPTH);
}

static const struct type *draw_shape(struct drawing *drawing)
{
    enum { LEAF, HOMOGENEOUS, NEARLY_HOMOGENEOUS, PAIR, MIXED, BUFFER };
    static const unsigned weights[][BUFFER + 1] = {W_SHAPES};
    unsigned row = !drawing->wanted ? 0 : drawing->wanted & ~LEAF_TRAITS ? 2 : 1;
    unsigned shape = dice_weighted(drawing->dice, weights[row], G_N_ELEMENTS(*weights));
    const struct type *leaf = draw_rare_leaf(drawing), *record;

    if (!leaf) {
        bool is_real =
            shape >= HOMOGENEOUS && shape <= PAIR && dice_percent(drawing->dice, P_FLOATING_BASE);

        leaf = is_real ? draw_floating(drawing) : draw_plain_leaf(drawing);
    }
    switch (shape) {
    case LEAF:
        return leaf;
    case HOMOGENEOUS:
        return draw_homogeneous(drawing, leaf, 1 + DICE_WEIGH(drawing->dice, W_HOMOGENEOUS_COUNT),
                                1);
    case NEARLY_HOMOGENEOUS:
        record = draw_homogeneous(drawing, leaf, dice_between(drawing->dice, 2, 3), 1);
        leaf = dice_percent(drawing->dice, P_ODD_FLOATING) ? draw_floating(drawing)
                                                           : draw_leaf(drawing);
        return insert_member(drawing, record, leaf);
    case PAIR:
        return insert_member(drawing, struct_around(drawing->arena, leaf),
                             draw_partner(drawing, leaf));
    case MIXED:
        return draw_mixed(drawing, leaf, 4, 1);
    default:
        return draw_buffer(drawing, leaf);
    }
}

/* Inside another struct, where it may lie at an offset or repeat. */
static const struct type *draw_nest(struct drawing *drawing, const struct type *type)
{
    if (dice_percent(drawing->dice, P_NEST_AS_ARRAY))
        type = array_of(drawing->arena, type, 1 + DICE_WEIGH(drawing->dice, W_NEST_LENGTH));
    return draw_mixed(drawing, type, 1, MAX_DEPTH);
}

static bool is_usable(struct drawing *drawing, const struct type *type, unsigned max_size)
{
    if (signature_problem(&(struct signature){.result = type}))
        return false;

    const struct layout *layout = layout_of(drawing->arena, drawing->target->model, type, NULL);

    return layout && !(layout->traits & ~drawing->allowed) && layout->size <= max_size &&
           type_is_iso(type, features_edition(drawing->allowed));
}

const struct type *allowed_or_int(struct drawing *drawing, const struct type *type)
{
    return is_usable(drawing, type, MAX_SIZE) ? type : type_scalar(SCALAR_INT);
}

const struct type *draw_value(struct drawing *drawing, trait_set wanted)
{
    unsigned max_size = dice_percent(drawing->dice, P_LARGE) ? MAX_SIZE : USUAL_SIZE;
    const struct type *type = type_scalar(SCALAR_INT), *next;

    /* No other type can hold a sizeless one. */
    if (wanted & SIZELESS_TRAITS && dice_percent(drawing->dice, P_SIZELESS))
        return allowed_or_int(drawing,
                              draw_uncommon_leaf(drawing, traits_rarest(wanted & SIZELESS_TRAITS)));
    drawing->wanted = wanted &= ~SIZELESS_TRAITS;
    max_size = wanted & HAS(SVE_FIXED) ? MAX_SIZE : max_size;
    for (unsigned tries = 0; tries < 3; tries++) {
        next = draw_shape(drawing);
        if (is_usable(drawing, next, max_size)) {
            type = next;
            break;
        }
    }
    for (trait_set left = wanted & ~LEAF_TRAITS; left;) {
        enum trait trait = draw_trait(drawing, left);

        next = draw_twist(drawing, type, trait);
        if (dice_percent(drawing->dice, P_NEST))
            next = draw_nest(drawing, next);
        /* A twist that did not fit mostly gets another try, and one that did is seldom repeated. */
        if (is_usable(drawing, next, MAX(max_size, 2 * USUAL_SIZE)))
            type = next;
        if (!dice_percent(drawing->dice, type == next ? P_TWIST_AGAIN : P_TWIST_RETRY))
            left &= ~TRAIT_BIT(trait);
    }
    return type;
}
