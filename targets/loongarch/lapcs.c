/* "Passing arguments" and "Returning", for the lp64d variant. */
#include "targets/loongarch/lapcs.h"

#include "oracle/flatten.h"

#define R(name) (&lapcs_rules[LAPCS_##name])

enum { ARG_REGS = 8, GRLEN = 8, FRLEN = 8, STACK_ALIGN = 16 }; /* lengths in bytes */

struct state {
    unsigned gars, fars, stack; /* how many are used */
};

static struct location next_gar(struct state *state)
{
    return in_reg(LA_A0 + (int)state->gars++);
}

static unsigned stack_align(const struct layout *layout)
{
    return CLAMP(layout->align, GRLEN, STACK_ALIGN);
}

static struct location next_on_stack(struct state *state, unsigned size, unsigned align)
{
    state->stack = round_up(state->stack, align) + round_up(size, GRLEN);
    return on_stack(state->stack - round_up(size, GRLEN));
}

/* For a value that is about to skip a register or stack slot because of its alignment. */
static void note_open_alignment(struct arg *arg)
{
    if (arg->layout->traits & HAS(VECTOR))
        leave_unspecified(arg, R(VECTOR_LAYOUT));
}

static void place_on_stack(struct state *state, struct arg *arg)
{
    const struct layout *layout = arg->layout;

    if (state->stack % stack_align(layout))
        note_open_alignment(arg);
    place(arg, 0, layout->size, next_on_stack(state, layout->size, stack_align(layout)));
}

static bool has_complex_half(const struct layout *layout)
{
    if (!layout->size)
        return false;
    if (layout->type->kind == TYPE_COMPLEX)
        return layout->element->format == FLOAT_HALF;
    for (unsigned i = 0; i < layout->type->n_members; i++)
        if (has_complex_half(layout->fields[i].layout))
            return true;
    return layout->element && has_complex_half(layout->element);
}

/* Returns true once the argument is placed; otherwise its size alone decides. */
static bool place_in_fars(struct state *state, struct arg *arg)
{
    struct flat flat;
    bool is_flat = flatten(arg->layout, GRLEN, FRLEN, &flat);

    if (flat.met_union)
        mention(arg, R(UNION));
    if (!is_flat || !flat.reals)
        return false;
    if (arg->is_variadic) {
        mention(arg, R(VARIADIC));
        return false;
    }
    if (state->fars + flat.reals > ARG_REGS || state->gars + flat.count - flat.reals > ARG_REGS) {
        mention(arg, R(EXHAUSTED));
        return false;
    }
    /* The document calls pointers "integral", but its rule for structures says "integer". */
    if (flat.is_open || flat.has_pointer)
        leave_unspecified(arg, R(FLATTENING));
    if (flat.has_pointer)
        return false;
    if (has_complex_half(arg->layout))
        leave_unspecified(arg, R(COMPLEX_HALF));
    cite(arg, arg->layout->format        ? R(FAR)
              : flat.count == flat.reals ? R(FP_STRUCT)
                                         : R(MIXED_STRUCT));
    for (const struct flat_field *field = flat.fields; field < flat.fields + flat.count; field++)
        place(arg, field->start, field->size,
              field->is_real ? in_reg(LA_FA0 + (int)state->fars++) : next_gar(state));
    return true;
}

/* "Passing arguments" applies the rules of integral extension to a value on the stack too. */
static void extend(struct arg *arg, struct piece *piece)
{
    if (!arg->layout->bits || arg->layout->bits >= 8 * GRLEN)
        return;
    mention(arg, R(EXTEND));
    extend_by_type(arg, piece, GRLEN, R(EXTEND));
    if (arg->layout->bits == 32)
        piece->extension.kind = EXTEND_SIGN;
}

static void place_small(struct state *state, struct arg *arg)
{
    const struct layout *layout = arg->layout;
    unsigned start = 0;

    if (stack_align(arg->declared) != stack_align(layout) &&
        (arg->is_variadic || state->gars == ARG_REGS))
        leave_unspecified(arg, R(TYPEDEF_ALIGN));
    if (arg->is_variadic && layout->align == 2 * GRLEN) {
        mention(arg, R(ALIGNED_PAIR));
        if (state->gars % 2)
            note_open_alignment(arg);
        state->gars = round_up(state->gars, 2);
    }
    for (; start < layout->size && state->gars < ARG_REGS; start += GRLEN)
        place(arg, start, GRLEN, next_gar(state));
    if (start >= layout->size) {
        cite(arg, start == GRLEN ? R(GAR) : R(PAIR));
    } else if (start) {
        cite(arg, R(SPLIT));
        place(arg, start, GRLEN, next_on_stack(state, GRLEN, GRLEN));
    } else {
        cite(arg, R(ON_STACK));
        place_on_stack(state, arg);
    }
    extend(arg, &arg->pieces[0]);
}

static void place_large(struct state *state, struct arg *arg)
{
    const struct layout *layout = arg->layout;
    bool has_gar = state->gars < ARG_REGS;

    cite(arg, R(BY_REFERENCE));
    place_indirect(arg, has_gar ? next_gar(state) : next_on_stack(state, GRLEN, GRLEN),
                   MIN(MIN(arg->declared->align, layout->align), STACK_ALIGN));
}

static void place_value(struct state *state, struct arg *arg)
{
    if (layout_has_nameless_record(arg->layout))
        leave_unspecified(arg, R(NAMELESS));
    if (layout_has_vector_outside(arg->layout, 16, 32))
        leave_unspecified(arg, R(ODD_VECTOR));
    if (place_in_fars(state, arg))
        return;
    if (!arg->layout->size)
        cite(arg, R(EMPTY));
    else if (arg->layout->size <= 2 * GRLEN)
        place_small(state, arg);
    else
        place_large(state, arg);
}

static void classify_call(struct call *call)
{
    struct state state = {0};
    struct arg *result = call->result;

    if (result->layout->type->kind != TYPE_VOID) {
        mention(result, R(RESULT));
        place_value(&(struct state){0}, result);
    }
    if (result->indirect) {
        cite(result, R(RESULT_MEMORY));
        place_indirect(result, next_gar(&state),
                       MIN(result->declared->align, result->layout->align));
    }
    for (struct arg *arg = call->args; arg < result; arg++)
        place_value(&state, arg);
    call->stack_size = state.stack;
}

static const int saved[] = {LA_FP, EIGHT_FROM(LA_S0), LA_S0 + 8, EIGHT_FROM(LA_FS0)};

const struct convention lapcs_lp64d_convention = {
    .classify = classify_call,
    .silences = (const struct silence[]){COMMON_SILENCES, {HAS(INT128), R(OTHER_TYPE)}, {0}},
    .former_silences = (const struct silence[]){{HAS(BITINT), R(OTHER_TYPE)},
                                                {HAS(FLOAT16), R(OTHER_TYPE)},
                                                {HAS(BF16), R(OTHER_TYPE)},
                                                {0}},
    .stack_align = STACK_ALIGN,
    .saved = saved,
    .n_saved = G_N_ELEMENTS(saved),
    .rules = {.stack = R(STACK), .saved = R(SAVED)},
};
