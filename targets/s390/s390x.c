/* "Parameter Passing" and "Return Values", in the document's terms. */
#include "targets/s390/s390x.h"

#define R(name) (&s390x_rules[S390X_##name])

enum { SLOT = 8, PARAMETER_AREA = 160, LAST_GR = 6, LAST_FR = 6 };

static const int vector_regs[] = {24, 26, 28, 30, 25, 27, 29, 31};

struct state {
    int gr, fr;
    unsigned vectors, starg;
};

static bool is_double_or_float(const struct layout *layout)
{
    return layout->format && layout->size <= SLOT;
}

static bool is_short_vector(const struct layout *layout)
{
    return layout->type->kind == TYPE_VECTOR && layout->size <= 16;
}

/* The type to which a nest of structs with one member each is equivalent. */
static const struct layout *equivalent(const struct layout *layout)
{
    while (layout->type->kind == TYPE_STRUCT && layout->type->n_members == 1)
        layout = layout_bare(layout->fields[0].layout);
    return layout;
}

static struct location next_slots(struct state *state, unsigned size)
{
    struct location at = on_stack(state->starg);

    state->starg += round_up(size, SLOT);
    return at;
}

static struct location next_gr_or_slot(struct state *state, struct arg *arg)
{
    cite(arg, state->gr > LAST_GR ? R(MORE) : R(SIMPLE));
    return state->gr > LAST_GR ? next_slots(state, SLOT) : in_reg(S390_R(state->gr++));
}

static void place_right_aligned(struct arg *arg, struct location at)
{
    const struct layout *layout = arg->layout;
    struct piece *piece = place(arg, 0, SLOT, low_end(arg->call, at, SLOT, layout->size));

    if (layout->bits && layout->bits < 8 * SLOT) {
        mention(arg, R(EXTEND));
        extend_by_type(arg, piece, SLOT, R(EXTEND));
    }
}

static void place_double_or_float(struct state *state, struct arg *arg)
{
    if (state->fr > LAST_FR) {
        cite(arg, R(MORE));
        place_right_aligned(arg, next_slots(state, SLOT));
        return;
    }
    cite(arg, R(FLOAT));
    place(arg, 0, SLOT, in_reg(S390_F(state->fr)));
    state->fr += 2;
}

static void place_vector_arg(struct state *state, struct arg *arg)
{
    unsigned size = arg->layout->size;

    if (arg->is_variadic || state->vectors == G_N_ELEMENTS(vector_regs)) {
        cite(arg, R(MORE_VEC));
        place(arg, 0, size, next_slots(state, size));
        return;
    }
    cite(arg, R(VECTOR));
    place(arg, 0, size, in_reg(S390_V(vector_regs[state->vectors++])));
}

static void place_simple_arg(struct state *state, struct arg *arg)
{
    const struct layout *layout = arg->layout;
    unsigned size = layout->size;
    struct location at = next_gr_or_slot(state, arg);

    if ((size == 1 || size == 2 || size == 4 || size == 8) && layout->type->kind != TYPE_COMPLEX) {
        place_right_aligned(arg, at);
        return;
    }
    cite(arg, R(BY_REFERENCE));
    place_indirect(arg, at, MIN(arg->declared->align, layout->align));
}

static void place_argument(struct state *state, struct arg *arg)
{
    const struct layout *member = equivalent(arg->layout);
    bool is_float = is_double_or_float(member);

    if (!is_float && !is_short_vector(member)) {
        place_simple_arg(state, arg);
        return;
    }
    if (member != arg->layout)
        mention(arg, R(EQUIVALENT));
    if (arg->layout->size > (is_float ? SLOT : member->size)) {
        leave_unspecified(arg, R(PADDED));
        place_simple_arg(state, arg);
    } else if (is_float) {
        place_double_or_float(state, arg);
    } else {
        place_vector_arg(state, arg);
    }
}

static void place_result(struct state *state, struct arg *result)
{
    const struct layout *layout = result->layout;

    if (is_double_or_float(layout))
        place(result, 0, layout->size, in_reg(S390_F(0)));
    else if (is_short_vector(layout))
        place(result, 0, layout->size, in_reg(S390_V(24)));
    else if (layout->bits && layout->size <= SLOT)
        place_right_aligned(result, in_reg(S390_R(2)));
    else
        place_indirect(result, in_reg(S390_R(state->gr++)),
                       MIN(result->declared->align, layout->align));
    cite(result, result->indirect ? R(RESULT_MEMORY) : R(RESULT));
}

static void classify_call(struct call *call)
{
    struct state state = {.gr = 2, .starg = PARAMETER_AREA};

    if (call->result->layout->type->kind != TYPE_VOID)
        place_result(&state, call->result);
    for (struct arg *arg = call->args; arg < call->result; arg++)
        place_argument(&state, arg);
    for (struct arg *arg = call->args; arg <= call->result; arg++)
        if (arg->layout->traits & HAS(VECTOR) && call->options & S390_NO_VECTORS)
            leave_unspecified(arg, R(NO_VECTOR_FACILITY));
    call->stack_size = state.starg;
}

static const int saved[] = {S390_R(6),  S390_R(7),  S390_R(8),  S390_R(9), S390_R(10), S390_R(11),
                            S390_R(12), S390_R(13), S390_F(8),  S390_F(9), S390_F(10), S390_F(11),
                            S390_F(12), S390_F(13), S390_F(14), S390_F(15)};

const struct convention s390x_convention = {
    .classify = classify_call,
    .silences = (const struct silence[]){COMMON_SILENCES, {0}},
    .stack_align = 8,
    .back_chain = SLOT,
    .saved = saved,
    .n_saved = G_N_ELEMENTS(saved),
    .rules = {.stack = R(STACK), .saved = R(SAVED)},
};
