/* Gives some of a signature's types another spelling: see model/spellings.h. */
#include "model/spellings.h"
#include "gen/draw/draw.h"

static const struct type *with_mark(struct arena *arena, const struct type *type, mark_set mark)
{
    struct type spelt = *type;

    spelt.marks |= mark;
    return type_new(arena, spelt);
}

static const struct type *union_around(struct arena *arena, const struct type *member)
{
    struct type record = *struct_around(arena, member);

    record.kind = TYPE_UNION;
    return type_new(arena, record);
}

/* No shape that the generator draws has a tag, so an enum with fields is built around a value. */
static const struct type *draw_variants(struct drawing *drawing, const struct type *field)
{
    struct arena *arena = drawing->arena;
    unsigned form = dice_below(drawing->dice, drawing->allowed & HAS(PACKED) ? 3 : 1);
    struct member tag = {.type = type_new(arena, (struct type){.kind = TYPE_ENUM,
                                                               .max = 1,
                                                               .packed = form > 0,
                                                               .marks = MARKED(CLOSED)})};
    const struct type *fields = form < 2 ? struct_around(arena, union_around(arena, field))
                                : field->kind == TYPE_STRUCT && !field->marks
                                    ? field
                                    : struct_around(arena, field);
    const struct type *tagged = record_splice(arena, fields, 0, 0, &tag, 1);

    return with_mark(arena, form < 2 ? tagged : union_around(arena, tagged), MARKED(TAGGED));
}

/* The type with one of the allowed spellings that fit it, if there is any. */
static const struct type *respell(struct drawing *drawing, const struct type *type)
{
    const struct type *chosen = type;
    unsigned count = 0;

    for (mark_set left = traits_marks(drawing->allowed & SPELLING_TRAITS); left; left &= left - 1) {
        const struct type *spelt = with_mark(drawing->arena, type, left & -left);

        if (!spelling_problem(spelt) && dice_below(drawing->dice, ++count) == 0)
            chosen = spelt;
    }
    return chosen;
}

static const struct type *respell_within(struct drawing *drawing, const struct type *type)
{
    if (type->kind == TYPE_ARRAY)
        return type_with_element(drawing->arena, type, respell_within(drawing, type->element));
    for (unsigned i = 0; i < type->n_members; i++)
        if (type->members[i].kind == MEMBER_PLAIN)
            type = record_with_member_type(drawing->arena, type, i,
                                           respell_within(drawing, type->members[i].type));
    return dice_percent(drawing->dice, P_RESPELL) ? respell(drawing, type) : type;
}

const struct signature *draw_spellings(struct drawing *drawing, const struct signature *signature)
{
    trait_set for_variants = HAS(TAGGED) | HAS(CLOSED_ENUM) | HAS(UNION);

    for (unsigned i = 0; i <= signature->n_params; i++) {
        const struct type *type = respell_within(drawing, signature_value(signature, i));

        if (!(for_variants & ~drawing->allowed) && dice_percent(drawing->dice, P_VARIANTS))
            type = draw_variants(drawing, type);

        const struct signature *respelt = signature_with_value(drawing->arena, signature, i, type);

        if (classify_if_valid(drawing->arena, drawing->target, respelt))
            signature = respelt;
    }
    return signature;
}
