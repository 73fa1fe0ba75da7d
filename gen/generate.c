/*
 * Each signature draws on a theme of a few rare traits (swarm testing: Groce et al., 2012). So
 * most are specified by the document, are accepted by most compilers, and hold one bug at most.
 */
#include "gen/generate.h"

#include "gen/draw/draw.h"

enum { MAX_PARAMS = 24 };

struct draft {
    struct drawing drawing;
    trait_set theme;
    struct signature signature;
    struct param params[MAX_PARAMS];
};

/* Whether most of the usual rare types are on, so that the uncommon ones are only part of "all". */
static bool is_broad(const struct drawing *drawing)
{
    trait_set usual = RARE_TYPE_TRAITS & ~C_ONLY_TRAITS & ~target_lacks(drawing->target);

    return 2 * traits_count(drawing->allowed & usual) > traits_count(usual);
}

static trait_set draw_theme(struct drawing *drawing)
{
    trait_set left = drawing->allowed & RARE_TYPE_TRAITS & ~C_ONLY_TRAITS, theme = 0;
    trait_set uncommon = drawing->allowed & UNCOMMON_TYPES,
              scalable = drawing->allowed & SCALABLE_TRAITS;

    if (scalable && (!left || dice_percent(drawing->dice, P_SCALABLE))) {
        theme = TRAIT_BIT(draw_trait(drawing, scalable));
        drawing->vector_length = LEAST_VECTOR_LENGTH << DICE_WEIGH(drawing->dice, W_VECTOR_LENGTH);
    } else if (uncommon &&
               dice_percent(drawing->dice, is_broad(drawing) ? P_UNCOMMON_TYPE : P_ASKED_TYPE)) {
        theme = TRAIT_BIT(draw_trait(drawing, uncommon));
    }
    unsigned size = DICE_WEIGH(drawing->dice, W_THEME_SIZE);

    for (unsigned n = size - (theme && size); n && left; n--) {
        theme |= TRAIT_BIT(draw_trait(drawing, left));
        left &= ~theme;
    }
    return theme;
}

static enum convention_id draw_uncommon_convention(struct drawing *drawing)
{
    unsigned weights[CONVENTION_COUNT] = {0};

    if (!(drawing->allowed & UNCOMMON_CONVENTIONS) ||
        !dice_percent(drawing->dice,
                      is_broad(drawing) ? P_UNCOMMON_CONVENTION : P_ASKED_CONVENTION))
        return CONVENTION_DEFAULT;
    for (unsigned id = 0; id < CONVENTION_COUNT; id++)
        weights[id] = convention_traits(id) & drawing->allowed & UNCOMMON_CONVENTIONS &&
                      target_convention(drawing->target, id);
    return dice_weighted(drawing->dice, weights, CONVENTION_COUNT);
}

static const struct convention *draw_convention(struct drawing *drawing)
{
    const struct convention *const *conventions = drawing->target->conventions;
    unsigned others = 0;

    while (conventions[others + 1] &&
           convention_traits(conventions[others + 1]->id) == HAS(CONVENTION))
        others++;
    if (!others || !(drawing->allowed & HAS(CONVENTION)) ||
        !dice_percent(drawing->dice, P_CONVENTION))
        return conventions[0];
    return conventions[dice_between(drawing->dice, 1, others)];
}

/* A value with the whole theme, or now and then with one trait of it. */
static const struct type *draw_subject(struct draft *draft)
{
    struct drawing *drawing = &draft->drawing;

    if (draft->theme && dice_percent(drawing->dice, P_ONE_TRAIT))
        return draw_value(drawing, TRAIT_BIT(draw_trait(drawing, draft->theme)));
    return draw_value(drawing, draft->theme);
}

static void append(struct draft *draft, const struct type *type)
{
    if (draft->signature.n_params < MAX_PARAMS)
        draft->params[draft->signature.n_params++] = (struct param){.type = type};
}

static void append_leaf(struct draft *draft, const struct type *leaf)
{
    append(draft, allowed_or_int(&draft->drawing, leaf));
}

static bool wants_float_register(struct draft *draft, const struct type *type)
{
    struct signature alone = draft->signature;

    alone.params = &(struct param){.type = type};
    alone.n_params = alone.n_named = 1;
    return arg_uses_float_register(
        &classify(draft->drawing.arena, draft->drawing.target, 0, &alone, NULL)->args[0]);
}

static struct room room_for(struct draft *draft, enum scalar filler)
{
    return room_after(draft->drawing.arena, draft->drawing.target, &draft->signature, filler);
}

/* Takes all but a few registers of one kind, or all, or all and a few stack slots. */
static void fill_registers(struct draft *draft, bool floating)
{
    static const int overshoots[] = {EDGE_OVERSHOOTS};
    static const enum scalar words[] = {SCALAR_LONG,  SCALAR_INT,    SCALAR_UINT,  SCALAR_POINTER,
                                        SCALAR_SHORT, SCALAR_USHORT, SCALAR_SCHAR, SCALAR_UCHAR};
    struct dice *dice = draft->drawing.dice;
    enum scalar filler = !floating                             ? SCALAR_INT
                         : dice_percent(dice, P_FLOAT_FILLERS) ? SCALAR_FLOAT
                                                               : SCALAR_DOUBLE;
    int room = (int)room_for(draft, filler).in_registers;
    int count = room + DICE_PICK(dice, overshoots);

    for (int i = 0; i < count && draft->signature.n_params < MAX_PARAMS - 3; i++) {
        /* A float may take half of a double's room, and so leave an odd register or slot. */
        if (floating && i + 1 == count &&
            dice_percent(dice, i < room ? P_LAST_FLOAT_IN_REGISTER : P_LAST_FLOAT_ON_STACK))
            filler = SCALAR_FLOAT;
        append_leaf(draft, type_scalar(floating ? filler : DICE_PICK(dice, words)));
    }
}

/* If the value before these two takes the wrong registers, they are displaced, which shows it. */
static void append_trailing_scalars(struct draft *draft)
{
    static const enum scalar narrow[] = {SCALAR_INT, SCALAR_SHORT, SCALAR_UCHAR, SCALAR_SCHAR};
    struct dice *dice = draft->drawing.dice;
    const struct type *pair[] = {type_scalar(DICE_PICK(dice, narrow)), type_scalar(SCALAR_FLOAT)};
    unsigned first = dice_below(dice, 2);

    append_leaf(draft, pair[first]);
    append_leaf(draft, pair[!first]);
}

static void draw_at_edge(struct draft *draft)
{
    struct dice *dice = draft->drawing.dice;
    const struct type *subject = draw_subject(draft);
    bool floating = wants_float_register(draft, subject);

    /* One value ahead of the fillers can leave a gap to back-fill, or use up the other kind. */
    if (dice_percent(dice, P_LEAF_FIRST))
        append_leaf(draft, draw_plain_leaf(&draft->drawing));
    else if (dice_percent(dice, P_SUBJECT_FIRST))
        append(draft, draw_subject(draft));
    if (dice_percent(dice, P_FILL_OTHER_KIND))
        floating = !floating;
    if (dice_percent(dice, P_FILL_BOTH))
        fill_registers(draft, !floating);
    fill_registers(draft, floating);
    draft->drawing.subject = draft->signature.n_params;
    append(draft, subject);
    if (dice_percent(dice, P_SECOND_SUBJECT)) {
        if (dice_percent(dice, P_SCALAR_BETWEEN))
            append_leaf(draft, type_scalar(floating ? SCALAR_FLOAT : SCALAR_INT));
        append(draft, dice_percent(dice, P_SECOND_DIFFERS) ? draw_subject(draft) : subject);
    }
    append_trailing_scalars(draft);
}

static void leave_registers(struct draft *draft, enum scalar filler, unsigned left)
{
    for (unsigned room = room_for(draft, filler).in_registers; room > left; room--)
        append_leaf(draft, type_scalar(filler));
}

/*
 * Most bugs need a rare type at one spot, and the fillers that lead there cost more than the type
 * does. So one subject visits several: the first register, the last one, an odd stack slot with
 * an argument after it, and the result. Under `...` it visits a register and the stack.
 */
static void draw_tour(struct draft *draft)
{
    const struct type *subject = draw_subject(draft);
    bool floating = wants_float_register(draft, subject);
    enum scalar filler = floating ? SCALAR_DOUBLE : SCALAR_INT;
    enum scalar one_word = floating ? SCALAR_FLOAT : SCALAR_INT;

    draft->signature.result = subject;
    if (draft->signature.variadic)
        append_leaf(draft, type_scalar(SCALAR_INT));
    append(draft, subject);
    if (!draft->signature.variadic) {
        leave_registers(draft, filler, 1);
        append(draft, subject);
    }
    leave_registers(draft, filler, 0);
    if (room_for(draft, one_word).stack_offset / target_pointer_size(draft->drawing.target) % 2 ==
        0)
        append_leaf(draft, type_scalar(one_word));
    draft->drawing.subject = MIN(draft->signature.n_params, MAX_PARAMS - 1);
    append(draft, subject);
    append_leaf(draft, type_scalar(one_word));
}

/*
 * An edge is the point where the argument registers run out. With more registers it takes more
 * parameters to get there, which cost more to compile, so such targets try it less often.
 */
static unsigned edge_percent(struct draft *draft)
{
    struct arena *arena = draft->drawing.arena;
    const struct target *target = draft->drawing.target;
    struct signature bare = {.convention = draft->signature.convention, .result = type_void()};
    unsigned registers = room_after(arena, target, &bare, SCALAR_INT).in_registers +
                         room_after(arena, target, &bare, SCALAR_DOUBLE).in_registers;

    return registers ? EDGE_BUDGET / MAX(registers, 12) : 0;
}

static void draw_freely(struct draft *draft)
{
    struct dice *dice = draft->drawing.dice;
    unsigned count = DICE_WEIGH(dice, W_PARAM_COUNT);

    if (count == 9)
        count = dice_between(dice, count, MAX_PARAMS);

    unsigned sure = dice_below(dice, MAX(count, 1));

    draft->drawing.subject = sure;
    for (unsigned i = 0; i < count; i++)
        append(draft,
               i == sure || dice_percent(dice, draft->theme & SCALABLE_TRAITS ? P_FURTHER_SCALABLE
                                                                              : P_FURTHER_SUBJECT)
                   ? draw_subject(draft)
                   : draw_value(&draft->drawing, 0));
    if (count && dice_percent(dice, P_TRAILING_SCALARS))
        append_trailing_scalars(draft);
}

static const struct type *draw_result(struct draft *draft)
{
    switch (DICE_WEIGH(draft->drawing.dice, W_RESULT)) {
    case 0:
        return type_void();
    case 1:
        return draw_subject(draft);
    default:
        return draw_value(&draft->drawing, 0);
    }
}

static unsigned draw_named_count(struct draft *draft)
{
    struct dice *dice = draft->drawing.dice;

    if (!draft->signature.n_params)
        append(draft, type_scalar(SCALAR_INT));
    switch (DICE_WEIGH(dice, W_ELLIPSIS)) {
    case 0:
        return 1;
    case 1:
        return MAX(draft->drawing.subject, 1);
    default:
        return dice_between(dice, 1, draft->signature.n_params);
    }
}

static void draw_values(struct draft *draft)
{
    struct dice *dice = draft->drawing.dice;
    struct signature *signature = &draft->signature;

    signature->result = draw_result(draft);
    if (draft->theme & ~SCALABLE_TRAITS && dice_percent(dice, P_TOUR)) {
        draw_tour(draft);
        signature->n_named = signature->variadic ? 1 : signature->n_params;
        return;
    }
    if (dice_percent(dice, edge_percent(draft)))
        draw_at_edge(draft);
    else
        draw_freely(draft);
    /* For x = f(x). */
    if (signature->n_params && type_is_record(type_bare(signature->result)) &&
        dice_percent(dice, P_PARAM_AS_RESULT))
        draft->params[dice_below(dice, signature->n_params)].type = signature->result;
    signature->n_named = signature->variadic ? draw_named_count(draft) : signature->n_params;
}

const struct signature *generate_from_dice(struct arena *arena, const struct target *target,
                                           trait_set allowed, struct dice *dice)
{
    struct draft draft = {.drawing = {.arena = arena,
                                      .target = target,
                                      .dice = dice,
                                      .allowed = allowed & ~target_lacks(target)}};
    struct signature *signature = &draft.signature;
    const struct mechanism_drawer *mechanism = draw_mechanism(&draft.drawing);

    if (mechanism)
        draft.drawing.allowed &=
            (mechanism->types & ~C_ONLY_TRAITS) | features_plain() | MECHANISM_TRAITS;

    enum convention_id uncommon = draw_uncommon_convention(&draft.drawing);
    const struct convention *convention =
        uncommon ? target_convention(target, uncommon) : draw_convention(&draft.drawing);

    if (uncommon != CONVENTION_RVV && (uncommon || convention->id))
        draft.drawing.allowed &= ~SCALABLE_TRAITS;

    if (uncommon == CONVENTION_PRESERVE_NONE && dice_percent(dice, P_ONLY_WORDS))
        draft.drawing.allowed &= HAS(FLOATING) | HAS(BOOL) | HAS(PRESERVE);
    draft.theme = draw_theme(&draft.drawing);
    if (uncommon == CONVENTION_VECTORCALL && dice_percent(dice, P_VECTORCALL_VECTORS))
        draft.theme = draft.drawing.allowed & HAS(VECTOR);
    signature->params = draft.params;
    signature->convention = convention->id;
    signature->variadic = draft.drawing.allowed & HAS(VARIADIC) && !convention->no_varargs &&
                          dice_percent(dice, P_VARIADIC);
    draw_values(&draft);

    const struct signature *plain =
        signature_for_va_start(arena, target, signature_new(arena, *signature));

    if (uncommon == CONVENTION_UNPROTOTYPED)
        return signature_unprototyped(arena, target, plain);

    const struct signature *dressed = mechanism ? mechanism->dress(&draft.drawing, plain) : NULL;

    if (!mechanism && draft.drawing.allowed & SPELLING_TRAITS && dice_percent(dice, P_SPELLINGS))
        return signature_for_va_start(arena, target, draw_spellings(&draft.drawing, plain));
    return dressed && dressed->n_params <= MAX_PARAMS && classify_if_valid(arena, target, dressed)
               ? dressed
               : plain;
}

const struct signature *generate_signature(struct arena *arena, const struct target *target,
                                           trait_set allowed, uint64_t seed, uint64_t index)
{
    /* What was drawn and thrown away would otherwise live as long as the caller's batch. */
    g_autoptr(Arena) scratch = arena_new();
    struct dice dice = dice_from_seed(seed, index);

    return signature_clone(arena, generate_from_dice(scratch, target, allowed, &dice));
}

const struct signature *generate_varargs(struct arena *arena, const struct target *target,
                                         const struct signature *signature, uint64_t seed)
{
    struct dice dice = dice_from_seed(seed, 0);
    struct drawing drawing = {
        .arena = arena, .target = target, .dice = &dice, .allowed = features_plain()};

    signature = signature_splice(arena, signature, signature->n_named,
                                 signature->n_params - signature->n_named, NULL, 0);
    for (unsigned left = dice_between(&dice, 3, 12); left; left--) {
        struct param param = {.type = draw_value(&drawing, 0)};
        const struct signature *longer =
            signature_splice(arena, signature, signature->n_params, 0, &param, 1);

        if (signature->variadic && classify_if_valid(arena, target, longer))
            signature = longer;
    }
    return signature;
}
