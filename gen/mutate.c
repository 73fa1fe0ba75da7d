#include "gen/mutate.h"

#include "gen/draw/draw.h"

enum {
    TRIES = 12,
    /* An edit may not take a signature past these, or repeated edits would have no end. */
    MOST_PARAMS = 24,
    MOST_BYTES = 1024, /* in one value */
    MOST_NODES = 32,   /* in one value */
};

struct edit {
    struct drawing drawing;
    const struct signature *signature, *donor;
    unsigned subject; /* the value that the edit is about */
};

static const struct call *call_in(struct arena *arena, struct domain domain,
                                  const struct signature *signature)
{
    const struct call *call = classify_if_valid(arena, domain.target, signature);
    trait_set allowed = domain.allowed & ~target_lacks(domain.target);

    return call && features_allow(allowed, signature) ? call : NULL;
}

bool domain_has(struct arena *arena, struct domain domain, const struct signature *signature)
{
    return call_in(arena, domain, signature) &&
           signature_for_va_start(arena, domain.target, signature) == signature;
}

/* Mostly a value with a rare trait, else a record: the rest are there to take up registers. */
static unsigned draw_subject(struct dice *dice, const struct signature *signature)
{
    trait_set rare = ~features_plain();
    unsigned total = 0, subject = signature->n_params;

    for (unsigned i = 0; i <= signature->n_params; i++) {
        trait_set traits = type_traits(signature_value(signature, i));
        unsigned weight = traits & rare ? W_EDIT_RARE : traits & HAS(STRUCT) ? W_EDIT_STRUCT : 1;

        total += weight;
        subject = dice_below(dice, total) < weight ? i : subject;
    }
    return subject;
}

static const struct type *edit_members(struct drawing *drawing, const struct type *record,
                                       unsigned at)
{
    struct arena *arena = drawing->arena;
    struct member member = record->members[at];
    unsigned other = dice_below(drawing->dice, record->n_members);

    switch (DICE_WEIGH(drawing->dice, W_MEMBER_EDITS)) {
    case 0:
        return record->n_members > 1 ? record_splice(arena, record, at, 1, NULL, 0) : member.type;
    case 1:
        return record_splice(arena, record, other, 0, &member, 1);
    case 2:
        member = (struct member){.type = draw_leaf(drawing)};
        return record_splice(arena, record, other + dice_below(drawing->dice, 2), 0, &member, 1);
    case 3:
        record = record_with_member(arena, record, at, record->members[other]);
        return record_with_member(arena, record, other, member);
    default:
        other = dice_between(drawing->dice, 1, 3);
        return record_with_member_type(arena, record, at, array_of(arena, member.type, other));
    }
}

/* One change at some depth. */
static const struct type *edit_type(struct drawing *drawing, const struct type *type)
{
    struct arena *arena = drawing->arena;
    struct dice *dice = drawing->dice;

    if (type->kind == TYPE_ARRAY && type->count && dice_percent(dice, P_RESIZE))
        return array_of(arena, type->element, dice_between(dice, 1, 4));
    if (type->kind == TYPE_ARRAY || type->kind == TYPE_ALIGNED)
        return type_with_element(arena, type, edit_type(drawing, type->element));
    if (!type->n_members) {
        const struct type *alike = dice_percent(dice, P_STAY_RARE) ? draw_rare_leaf(drawing) : NULL;

        return alike ? alike : draw_plain_leaf(drawing);
    }

    unsigned at = dice_below(dice, type->n_members);
    struct member member = type->members[at];

    /* Whether _Alignas is valid depends on how each compiler aligns the type. */
    if (member.by_alignas || dice_percent(dice, P_EDIT_MEMBERS))
        return edit_members(drawing, type, at);
    return record_with_member(
        arena, type, at,
        member_with_type(arena, drawing->target, member, edit_type(drawing, member.type)));
}

static const struct type *other_type(struct edit *edit, const struct type *type)
{
    struct drawing *drawing = &edit->drawing;
    struct dice *dice = drawing->dice;
    trait_set rare = drawing->allowed & RARE_TYPE_TRAITS;
    trait_set twists = rare & ~LEAF_TRAITS;

    drawing->wanted = type_traits(type) & rare;
    switch (type->kind == TYPE_VOID ? 0 : DICE_WEIGH(dice, W_NEW_TYPE(twists))) {
    case 0:
        /* The values of a signature keep to its theme. */
        return draw_value(drawing, drawing->wanted ? drawing->wanted
                                                   : signature_traits(edit->signature) & rare);
    case 1:
        return edit_type(drawing, type);
    case 2:
        return draw_twist(drawing, type, draw_trait(drawing, twists));
    case 3:
        if (dice_percent(dice, P_WRAP_ARRAY))
            type = array_of(drawing->arena, type, dice_between(dice, 1, 3));
        return struct_around(drawing->arena, type);
    default:
        return edit->donor ? signature_value(edit->donor, draw_subject(dice, edit->donor))
                           : draw_value(drawing, 0);
    }
}

static const struct signature *with_param(struct edit *edit, const struct signature *signature,
                                          unsigned at, const struct type *type)
{
    return signature_splice(edit->drawing.arena, signature, at, 0, &(struct param){.type = type},
                            1);
}

static const struct signature *change_type(struct edit *edit)
{
    const struct type *type = other_type(edit, signature_value(edit->signature, edit->subject));

    return signature_with_value(edit->drawing.arena, edit->signature, edit->subject, type);
}

/* One scalar more or less before the subject moves it by a register or a stack slot. */
static const struct signature *shift(struct edit *edit)
{
    static const enum scalar fillers[] = {SCALAR_INT, SCALAR_FLOAT, SCALAR_DOUBLE, SCALAR_LONG,
                                          SCALAR_SHORT};
    struct dice *dice = edit->drawing.dice;

    if (edit->subject && dice_percent(dice, P_SHIFT_BACK))
        return signature_splice(edit->drawing.arena, edit->signature,
                                dice_below(dice, edit->subject), 1, NULL, 0);
    return with_param(edit, edit->signature, edit->subject, type_scalar(DICE_PICK(dice, fillers)));
}

/* Leaves the subject the last registers of one kind, or none and perhaps an odd stack slot. */
static const struct signature *push_to_edge(struct edit *edit)
{
    struct drawing *drawing = &edit->drawing;
    const struct signature *signature = edit->signature;
    bool may_float =
        type_traits(signature_value(signature, edit->subject)) & (HAS(FLOATING) | HAS(VECTOR));
    enum scalar filler =
        dice_percent(drawing->dice, may_float ? P_PUSH_DOUBLES : 0) ? SCALAR_DOUBLE : SCALAR_INT;
    const struct signature *before = signature_splice(drawing->arena, signature, edit->subject,
                                                      signature->n_params - edit->subject, NULL, 0);
    int room = (int)room_after(drawing->arena, drawing->target, before, filler).in_registers;
    int count = room + 1 - (int)DICE_WEIGH(drawing->dice, W_PUSH);

    for (int i = 0; i < count; i++)
        signature =
            with_param(edit, signature, edit->subject + (unsigned)i,
                       type_scalar(i == room && filler == SCALAR_DOUBLE ? SCALAR_FLOAT : filler));
    return signature;
}

/* The subject's type or a variant of it once more, as the result or as another argument. */
static const struct signature *repeat(struct edit *edit)
{
    const struct signature *signature = edit->signature;
    const struct type *type = signature_value(signature, edit->subject);

    if (dice_percent(edit->drawing.dice, P_REPEAT_CHANGED))
        type = other_type(edit, type);
    if (edit->subject < signature->n_params && dice_percent(edit->drawing.dice, P_REPEAT_AS_RESULT))
        return signature_with_value(edit->drawing.arena, signature, signature->n_params, type);
    return with_param(edit, signature, dice_below(edit->drawing.dice, signature->n_params + 1),
                      type);
}

static const struct signature *drop(struct edit *edit)
{
    struct arena *arena = edit->drawing.arena;
    unsigned value = dice_below(edit->drawing.dice, edit->signature->n_params + 1);

    return value < edit->signature->n_params
               ? signature_splice(arena, edit->signature, value, 1, NULL, 0)
               : signature_with_value(arena, edit->signature, value, type_void());
}

static const struct signature *move_ellipsis(struct edit *edit)
{
    struct signature copy = *edit->signature;
    struct dice *dice = edit->drawing.dice;

    copy.variadic = !copy.variadic || dice_percent(dice, P_STAY_VARIADIC);
    copy.n_named = !copy.variadic ? copy.n_params
                   : dice_percent(dice, P_ELLIPSIS_AT_SUBJECT)
                       ? MAX(edit->subject, 1)
                       : 1 + dice_below(dice, MAX(copy.n_params, 1));
    return signature_new(edit->drawing.arena, copy);
}

static const struct signature *change_convention(struct edit *edit)
{
    const struct convention *const *conventions = edit->drawing.target->conventions;
    struct signature copy = *edit->signature;
    unsigned count = 1;

    if (signature_traits(&copy) & MECHANISM_TRAITS)
        return edit->signature;
    while (conventions[count])
        count++;
    copy.convention = conventions[dice_below(edit->drawing.dice, count)]->id;
    return signature_new(edit->drawing.arena, copy);
}

static bool is_modest(const struct call *call)
{
    for (unsigned i = 0; i <= call->n_params; i++)
        if (call->args[i].declared->size > MOST_BYTES ||
            type_node_count(call->args[i].declared->type) > MOST_NODES)
            return false;
    return call->n_params <= MOST_PARAMS;
}

const struct signature *mutate(struct arena *arena, struct domain domain, struct dice *dice,
                               const struct signature *signature, const struct signature *donor)
{
    static const struct signature *(*const edits[])(struct edit *) = {
        change_type, shift, push_to_edge, repeat, drop, move_ellipsis, change_convention};
    static const unsigned weights[G_N_ELEMENTS(edits)] = {W_EDITS};
    const struct target *target = domain.target;
    trait_set traits = signature_traits(signature);

    /* Only the generator knows which mechanisms there are, and which types they go with. */
    domain.allowed &= traits & MECHANISM_TRAITS ? traits | features_plain() : ~MECHANISM_TRAITS;

    struct edit edit = {
        .drawing = {.arena = arena,
                    .target = target,
                    .dice = dice,
                    .allowed = domain.allowed & ~target_lacks(target),
                    .vector_length = signature_vector_length(signature)},
        .signature = signature,
        .donor = donor,
    };

    for (unsigned tries = 0; tries < TRIES; tries++) {
        edit.subject = draw_subject(dice, signature);

        const struct signature *mutant =
            edits[dice_weighted(dice, weights, G_N_ELEMENTS(edits))](&edit);
        const struct call *call = call_in(arena, domain, mutant);

        if (!call || !is_modest(call))
            continue;

        const struct signature *promoted = signature_for_va_start(arena, target, mutant);

        if ((promoted == mutant || call_in(arena, domain, promoted)) &&
            !signature_equal(promoted, signature))
            return promoted;
    }
    return signature;
}
