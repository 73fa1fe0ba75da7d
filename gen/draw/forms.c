/* The types that model/forms.h describes, and the scalars and conventions that few programs use. */
#include "model/forms.h"
#include "gen/draw/draw.h"
#include "gen/edit/edit.h"

static const enum scalar lanes[] = {SCALAR_INT,   SCALAR_FLOAT, SCALAR_DOUBLE, SCALAR_LLONG,
                                    SCALAR_SHORT, SCALAR_UCHAR, SCALAR_UINT,   SCALAR_SCHAR};
static const enum scalar integers[] = {SCALAR_INT,   SCALAR_UINT,  SCALAR_SCHAR,
                                       SCALAR_UCHAR, SCALAR_SHORT, SCALAR_USHORT,
                                       SCALAR_LONG,  SCALAR_LLONG, SCALAR_ULLONG};

static const struct type *draw_scalable(struct drawing *drawing, enum type_form form)
{
    struct dice *dice = drawing->dice;
    bool is_mask = dice_percent(dice, P_MASK);
    struct type type = {.kind = TYPE_VECTOR,
                        .form = form,
                        .element = type_scalar(is_mask ? SCALAR_BOOL : DICE_PICK(dice, lanes)),
                        .count = 1,
                        .length =
                            drawing->vector_length ? drawing->vector_length : LEAST_VECTOR_LENGTH};
    unsigned most = form == FORM_SVE ? 4 : 1;

    if (form == FORM_RVV) {
        type.eighths = 1U << DICE_WEIGH(dice, W_REGISTER_GROUP);
        type.eighths = MAX(type.eighths, scalar_lane_size(type.element->scalar));
        most = type.eighths < WHOLE_REGISTER ? 1 : 8 * WHOLE_REGISTER / type.eighths;
    }
    if (!is_mask && most > 1 && dice_percent(dice, P_TUPLE))
        type.count = dice_between(dice, 2, most);
    return type_new(drawing->arena, type);
}

static const struct type *draw_ext_vector(struct drawing *drawing)
{
    struct type type = {.kind = TYPE_VECTOR, .form = FORM_EXT_VECTOR};
    bool is_mask = dice_percent(drawing->dice, P_MASK);

    type.element = type_scalar(is_mask ? SCALAR_BOOL : DICE_PICK(drawing->dice, lanes));
    type.count = is_mask ? 8U << dice_below(drawing->dice, 6) : 3;
    return type_new(drawing->arena, type);
}

static const struct type *draw_transparent_union(struct drawing *drawing)
{
    const struct data_model *model = drawing->target->model;
    struct member members[3] = {0};
    enum scalar first = dice_percent(drawing->dice, P_TRANSPARENT_POINTER)
                            ? SCALAR_POINTER
                            : DICE_PICK(drawing->dice, integers);
    unsigned count = 1;

    members[0].type = type_scalar(first);
    for (unsigned tries = 0; tries < 6 && count < G_N_ELEMENTS(members); tries++) {
        enum scalar other = DICE_PICK(drawing->dice, integers);

        if (model->scalars[other].size == model->scalars[first].size &&
            model->scalars[other].align == model->scalars[first].align)
            members[count++].type = type_scalar(other);
    }
    return type_new(drawing->arena, (struct type){.kind = TYPE_UNION,
                                                  .form = FORM_TRANSPARENT_UNION,
                                                  .members = members,
                                                  .n_members = count});
}

static const struct type *complex_of(struct drawing *drawing, enum scalar part)
{
    return type_new(drawing->arena,
                    (struct type){.kind = TYPE_COMPLEX, .element = type_scalar(part)});
}

const struct type *draw_uncommon_leaf(struct drawing *drawing, enum trait trait)
{
    struct dice *dice = drawing->dice;
    struct type type = {.kind = TYPE_ENUM, .max = 1};

    switch (trait) {
    case TRAIT_SVE:
        return draw_scalable(drawing, FORM_SVE);
    case TRAIT_SVE_FIXED:
        return draw_scalable(drawing, FORM_SVE_FIXED);
    case TRAIT_RVV:
        return draw_scalable(drawing, FORM_RVV);
    case TRAIT_TRANSPARENT_UNION:
        return draw_transparent_union(drawing);
    case TRAIT_ALIGNED_ENUM:
        type.align = 8U << dice_below(dice, 3);
        return type_new(drawing->arena, type);
    case TRAIT_FIXED_ENUM:
        type.form = FORM_FIXED_ENUM;
        type.scalar = DICE_PICK(dice, integers);
        return type_new(drawing->arena, type);
    case TRAIT_EXT_VECTOR:
        return draw_ext_vector(drawing);
    case TRAIT_VECTOR_INT128:
        return vector_of(drawing->arena, SCALAR_INT128, 1U << DICE_WEIGH(dice, W_INT128_LANES));
    case TRAIT_COMPLEX_INTEGER:
        return complex_of(drawing, DICE_PICK(dice, integers));
    case TRAIT_COMPLEX_QUAD:
        return complex_of(drawing, SCALAR_FLOAT128);
    case TRAIT_DECIMAL:
        return type_scalar(dice_between(dice, SCALAR_DECIMAL32, SCALAR_DECIMAL128));
    case TRAIT_FLOATN:
        return type_scalar(dice_between(dice, SCALAR_FLOAT32, SCALAR_FLOAT32X));
    default:
        return type_scalar(dice_between(dice, SCALAR_FLOAT64X, SCALAR_BINARY128));
    }
}

const struct signature *signature_unprototyped(struct arena *arena, const struct target *target,
                                               const struct signature *signature)
{
    struct signature copy = *signature;
    struct param *params = signature_own_params(arena, &copy);

    copy.convention = CONVENTION_UNPROTOTYPED;
    copy.variadic = false;
    copy.n_named = copy.n_params;
    for (unsigned i = 0; i < copy.n_params; i++)
        params[i].type = layout_promoted(arena, target->model,
                                         layout_of(arena, target->model, params[i].type, NULL))
                             ->type;
    return classify_if_valid(arena, target, &copy) ? signature_new(arena, copy) : signature;
}
