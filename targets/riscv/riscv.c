/* The integer and the hardware floating-point calling conventions. */
#include "targets/riscv/riscv.h"

#include "oracle/flatten.h"

#define R(name) (&riscv_rules[RISCV_##name])

enum { ARG_REGS = 8, EMBEDDED_ARG_REGS = 6, FIRST_ARG_REG = 10 };

struct variant {
    unsigned abi_flen; /* in bytes */
    unsigned int_regs;
};

struct state {
    unsigned xlen, abi_flen, stack_align; /* in bytes */
    unsigned int_regs;
    unsigned next_int, next_float, stack;
    uint32_t vectors; /* a bit for each register that is taken */
};

static struct location next_int_reg(struct state *state)
{
    return in_reg(RISCV_X(FIRST_ARG_REG + (int)state->next_int++));
}

static void place_flat_field(struct state *state, struct arg *arg, const struct flat_field *field)
{
    if (!field->is_real) {
        place(arg, field->start, field->size, next_int_reg(state));
        return;
    }

    struct piece *piece = place(arg, field->start, field->size,
                                in_reg(RISCV_F(FIRST_ARG_REG + (int)state->next_float++)));

    if (field->size < state->abi_flen) {
        const struct rule *rule = state->abi_flen == 4 ? R(FP_BOXED_HALF) : R(FP_BOXED);

        mention(arg, rule);
        piece->extension = (struct extension){EXTEND_ONES, state->abi_flen, rule};
    }
}

/* Returns true once the argument is placed; otherwise the integer convention applies. */
static bool place_by_float_convention(struct state *state, struct arg *arg)
{
    struct flat flat;

    if (!flatten(arg->layout, state->xlen, state->abi_flen, &flat) || flat.has_pointer ||
        !flat.reals) {
        if (flat.met_union && arg->layout->traits & HAS(FLOATING))
            mention(arg, R(FP_UNION));
        if (flat.met_empty_array && arg->layout->traits & HAS(FLOATING))
            mention(arg, R(FP_EMPTY_ARRAY));
        return false;
    }
    if (arg->is_variadic) {
        mention(arg, R(FP_VARIADIC));
        return false;
    }
    if (flat.met_empty_class)
        mention(arg, R(FP_EMPTY_CLASS));
    if (flat.is_open)
        leave_unspecified(arg, R(FLATTENING));
    if (state->next_float + flat.reals > ARG_REGS ||
        state->next_int + flat.count - flat.reals > state->int_regs) {
        mention(arg, R(FP_EXHAUSTED));
        return false;
    }
    cite(arg, arg->layout->format        ? R(FP_REAL)
              : flat.count == flat.reals ? R(FP_STRUCT)
                                         : R(FP_MIXED));
    for (unsigned i = 0; i < flat.count; i++)
        place_flat_field(state, arg, &flat.fields[i]);
    return true;
}

static void widen(const struct state *state, struct arg *arg, struct piece *piece)
{
    const struct layout *layout = arg->layout;
    const struct rule *rule = layout->type->kind == TYPE_BITINT ? R(WIDEN_BITINT) : R(WIDEN);

    /* Only an integer has bits that do not fill whole registers. */
    if (layout->bits % (8 * state->xlen) == 0)
        return;
    mention(arg, rule);
    extend_by_type(arg, piece, round_up(piece->size, state->xlen), rule);
    if (layout->bits == 32)
        piece->extension.kind = EXTEND_SIGN;
}

static unsigned slot_align(const struct state *state, const struct layout *layout)
{
    return CLAMP(layout->align, state->xlen, state->stack_align);
}

static struct location next_stack_slot(struct state *state, unsigned size, unsigned align)
{
    unsigned offset = round_up(state->stack, align);

    state->stack = offset + round_up(size, state->xlen);
    return on_stack(offset);
}

static void place_by_reference(struct state *state, struct arg *arg)
{
    unsigned align = MIN(arg->declared->align, arg->layout->align);
    bool in_register = state->next_int < state->int_regs;

    cite(arg, R(BY_REFERENCE));
    mention(arg, in_register ? R(ONE_REG) : R(ON_STACK));
    place_indirect(
        arg, in_register ? next_int_reg(state) : next_stack_slot(state, state->xlen, state->xlen),
        MIN(align, state->stack_align));
}

static void place_by_integer_convention(struct state *state, struct arg *arg)
{
    const struct layout *layout = arg->layout;
    unsigned align = slot_align(state, layout), start = 0;

    if (layout->size > 2 * state->xlen) {
        place_by_reference(state, arg);
        return;
    }
    if (slot_align(state, arg->declared) != align &&
        (arg->is_variadic || state->next_int == state->int_regs))
        leave_unspecified(arg, R(TYPEDEF_ALIGN));
    if (arg->is_variadic && layout->align == 2 * state->xlen && align < layout->align) {
        if (state->next_int % 2)
            leave_unspecified(arg, R(E_PAIR));
    } else if (arg->is_variadic && layout->align == 2 * state->xlen) {
        mention(arg, R(ALIGNED_PAIR));
        state->next_int = round_up(state->next_int, 2);
    }
    for (; start < layout->size && state->next_int < state->int_regs; start += state->xlen)
        widen(state, arg, place(arg, start, state->xlen, next_int_reg(state)));
    if (start >= layout->size) {
        cite(arg, start == state->xlen ? R(ONE_REG) : R(PAIR));
        return;
    }
    if (state->int_regs == EMBEDDED_ARG_REGS)
        mention(arg, R(E_REGISTERS));
    cite(arg, start ? R(SPLIT) : R(ON_STACK));

    unsigned rest = layout->size - start;

    widen(state, arg,
          place(arg, start, rest, next_stack_slot(state, rest, start ? state->xlen : align)));
}

/* A struct of one real is passed "as though" it were that real, which matters if it is larger. */
static bool is_padded_real(const struct state *state, const struct layout *layout)
{
    struct flat flat;

    return flatten(layout, state->xlen, layout->size, &flat) && flat.count == 1 && flat.reals &&
           layout->size > MAX(flat.fields[0].size, state->xlen);
}

static void place_value(struct state *state, struct arg *arg)
{
    if (layout_has_nameless_record(arg->layout))
        leave_unspecified(arg, R(NAMELESS));
    if (arg->layout->type->form == FORM_RVV) {
        if (rvv_place(arg, &state->vectors))
            return;
        place_by_reference(state, arg);
        cite(arg, R(V_BY_REFERENCE));
    } else if (!arg->layout->size) {
        cite(arg, R(EMPTY));
    } else if (!state->abi_flen || !place_by_float_convention(state, arg)) {
        if (state->abi_flen && !arg->is_variadic && is_padded_real(state, arg->layout))
            leave_unspecified(arg, R(PADDED_REAL));
        place_by_integer_convention(state, arg);
    }
}

/* ILP32E is only for processors on which no load or store needs more alignment than its stack has.
 */
static unsigned result_align(const struct state *state, const struct arg *result)
{
    unsigned align = MIN(result->declared->align, result->layout->align);

    return state->int_regs == EMBEDDED_ARG_REGS ? MIN(align, state->stack_align) : align;
}

static void classify_call(struct call *call)
{
    const struct variant *variant = call->convention->variant;
    struct state state = {.xlen = target_pointer_size(call->target),
                          .abi_flen = variant->abi_flen,
                          .stack_align = call->stack_align,
                          .int_regs = variant->int_regs};
    struct arg *result = call->result;

    if (result->layout->type->kind != TYPE_VOID) {
        struct state alone = state;

        place_value(&alone, result);
        if (result->indirect) {
            cite(result, R(RESULT_MEMORY));
            place_indirect(result, next_int_reg(&state), result_align(&state, result));
        } else {
            mention(result, R(RESULT));
        }
    }
    for (struct arg *arg = call->args; arg < result; arg++)
        place_value(&state, arg);
    call->stack_size = state.stack;
    rvv_save_registers(call, state.vectors || result->layout->type->form == FORM_RVV);
}

#define SAVED(reg)                                                                          \
    reg(8), reg(9), reg(18), reg(19), reg(20), reg(21), reg(22), reg(23), reg(24), reg(25), \
        reg(26), reg(27)

static const int saved[] = {SAVED(RISCV_X), SAVED(RISCV_F)};

static const struct silence silences[] = {COMMON_SILENCES, {0}};

/* With an ABI_FLEN of 0, no floating-point register is preserved. */
#define CONVENTION(which, flen)                                                               \
    {                                                                                         \
        .id = (which), .classify = classify_call,                                             \
        .variant = &(const struct variant){(flen), ARG_REGS}, .silences = silences,           \
        .stack_align = 16, .saved = saved, .n_saved = G_N_ELEMENTS(saved) / ((flen) ? 1 : 2), \
        .rules = {                                                                            \
            .stack = R(STACK),                                                                \
            .saved = R(SAVED)                                                                 \
        }                                                                                     \
    }

const struct convention riscv_double_convention = CONVENTION(CONVENTION_DEFAULT, 8);
const struct convention riscv_vector_convention = CONVENTION(CONVENTION_RVV, 8);
const struct convention riscv_soft_convention = CONVENTION(CONVENTION_DEFAULT, 0);
const struct convention riscv_single_convention = CONVENTION(CONVENTION_DEFAULT, 4);

const struct convention riscv_embedded_convention = {
    .classify = classify_call,
    .variant = &(const struct variant){0, EMBEDDED_ARG_REGS},
    .silences = silences,
    .stack_align = 4,
    .saved = saved,
    .n_saved = 2,
    .rules = {.stack = R(E_STACK), .saved = R(E_SAVED)},
};
