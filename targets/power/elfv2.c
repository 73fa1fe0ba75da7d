/*
 * "Parameter Save Area", "Parameter Passing in Registers" and "Return Values". Every argument maps
 * to doublewords of one list, which is in r3 to r10 and then in memory; one that gets
 * floating-point or vector registers leaves its doublewords unused.
 *
 * The document's pseudocode contradicts its prose and examples: it reaches f14, never aligns an
 * aggregate, and stores a float in memory while its GPR is free. This follows the prose.
 */
#include "targets/power/elfv2.h"

#include "oracle/homogeneous.h"

#define R(name) (&elfv2_rules[ELFV2_##name])

enum { HEADER_SIZE = 32, GPR_BYTES = 64, FPRS = 13, VRS = 12, MAX_MEMBER_REGS = 8 };

struct state {
    unsigned offset; /* in the list of doublewords */
    unsigned fprs, vrs;
    bool needs_save_area;
};

/* An argument, or one part of a complex argument. */
struct parameter {
    const struct layout *layout;
    unsigned start;
    /* What one floating-point or vector register holds of it, or 0 if it qualifies for none. */
    unsigned member_size;
    enum float_format format; /* of those members */
};

static bool is_like(const struct layout *a, const struct layout *b)
{
    bool a_is_vector = !a->format || a->format == FLOAT_QUAD;
    bool b_is_vector = !b->format || b->format == FLOAT_QUAD;

    return a_is_vector && b_is_vector ? a->size == b->size : a->format == b->format;
}

static bool is_like_under_ieee(const struct layout *a, const struct layout *b)
{
    struct layout first = *a, second = *b;

    first.format = a->format == FLOAT_DOUBLE_PAIR ? FLOAT_QUAD : a->format;
    second.format = b->format == FLOAT_DOUBLE_PAIR ? FLOAT_QUAD : b->format;
    return is_like(&first, &second);
}

static unsigned qualified_member_size(struct arg *arg, const struct layout *layout,
                                      enum float_format *format)
{
    bool is_ieee = arg->call->options & ELFV2_IEEE_LONG_DOUBLE;
    struct homogeneous found;

    if (!is_homogeneous_by(layout, is_ieee ? is_like_under_ieee : is_like, &found))
        return 0;
    *format = is_ieee && found.base->format == FLOAT_DOUBLE_PAIR ? FLOAT_QUAD : found.base->format;
    if (*format != found.base->format)
        mention(arg, R(IEEE_LONG));

    unsigned size =
        *format == FLOAT_DOUBLE_PAIR || *format == FLOAT_DECIMAL128 ? 8 : found.base->size;

    if ((!found.base->format && size != 16) || layout->size / size > MAX_MEMBER_REGS)
        return 0;
    if (found.has_zero_array || (found.has_unnamed_in_union && !(layout->traits & HAS(ZERO_WIDTH))))
        leave_unspecified(arg, R(HOMOGENEITY));
    if (layout->traits & HAS(ZERO_WIDTH)) {
        leave_unspecified(arg, R(ZERO_WIDTH));
        return 0;
    }
    if (!is_homogeneous(layout, &found))
        mention(arg, R(LIKE_VECTOR));
    return size;
}

static void align_parameter(struct state *state, struct arg *arg, const struct parameter *parameter)
{
    const struct layout *layout = parameter->layout;
    bool is_plain_record = type_is_record(layout->type) && !parameter->member_size;

    if (state->offset % 16 && is_plain_record &&
        ((arg->declared->align >= 16) != (layout->align >= 16) ||
         (!layout->size && layout->align >= 16)))
        leave_unspecified(arg, R(ALIGNMENT));
    if (state->offset % 16 && parameter->member_size && parameter->format == FLOAT_DECIMAL128)
        leave_unspecified(arg, R(DECIMAL_ALIGNMENT));
    if (parameter->member_size == 16 || (is_plain_record && layout->align >= 16)) {
        mention(arg, R(QUADWORD));
        state->offset = round_up(state->offset, 16);
    }
}

/* Returns how many bytes found a register. */
static unsigned place_members(struct state *state, struct arg *arg,
                              const struct parameter *parameter)
{
    const struct layout *layout = parameter->layout;
    unsigned size = parameter->member_size, done = 0;
    unsigned *used = size == 16 ? &state->vrs : &state->fprs, limit = size == 16 ? VRS : FPRS;
    int first = size == 16 ? POWER_V(2) : POWER_F(1);
    const struct rule *rule = type_is_record(layout->type)          ? R(HOMOGENEOUS)
                              : size == 16                          ? R(VR)
                              : float_is_decimal(parameter->format) ? R(DECIMAL)
                              : layout->format == FLOAT_DOUBLE_PAIR ? R(DOUBLE_PAIR)
                                                                    : R(FPR);

    /* A pair starts at an even register, which holds the more significant half. */
    bool is_pair = parameter->format == FLOAT_DECIMAL128;

    *used |= is_pair;
    for (; done < layout->size && *used < limit; done += size, ++*used) {
        int swap = !is_pair ? 0 : done % 16 ? -1 : 1;
        struct piece *piece =
            place(arg, parameter->start + done, size, in_reg(first + (int)*used + swap));

        cite(arg, piece->rule = rule);
        if (parameter->format == FLOAT_SINGLE) {
            piece->format = FLOAT_SINGLE;
            piece->held_as = FLOAT_DOUBLE;
        }
    }
    return done;
}

/* Places the parameter's bytes from `from` up to `to` where they map in the list. */
static void place_in_list(struct state *state, struct arg *arg, const struct parameter *parameter,
                          unsigned from, unsigned to)
{
    while (from < to) {
        unsigned offset = state->offset + from, size = to - from;
        struct location at = on_stack(HEADER_SIZE + offset);

        if (offset < GPR_BYTES) {
            at = (struct location){POWER_R(3) + (int)offset / 8, offset % 8};
            size = MIN(size, 8 - offset % 8);
        } else {
            state->needs_save_area = true;
        }
        cite(arg, at.reg == ON_STACK ? R(MEMORY) : R(GPR));
        place(arg, parameter->start + from, size, at)->rule = arg->rule;
        from += size;
    }
}

/* The callee may turn out to be variadic, so all of the value is in its doublewords too. */
static void place_again(struct state *state, struct arg *arg, const struct parameter *parameter,
                        unsigned in_registers)
{
    unsigned first = arg->n_pieces;

    place_in_list(state, arg, parameter, 0, in_registers);
    for (unsigned i = first; i < arg->n_pieces; i++)
        arg->pieces[i].duplicate = true;
    place_in_list(state, arg, parameter, in_registers, parameter->layout->size);
    cite(arg, R(UNPROTOTYPED));
    for (unsigned i = first; i < arg->n_pieces; i++)
        arg->pieces[i].rule = arg->rule;
}

static void extend(struct arg *arg, const struct layout *layout)
{
    /* _Bool is in the list of extended results, but not in that of extended arguments. */
    bool is_open = layout->traits & HAS(BOOL) && arg != arg->call->result;

    if (!type_is_integer(layout->type) || layout->size >= 8)
        return;
    mention(arg, R(EXTEND));
    arg->pieces[arg->n_pieces - 1].extension = (struct extension){
        layout->is_signed ? EXTEND_SIGN : EXTEND_ZERO, 8, is_open ? NULL : R(EXTEND)};
}

static void place_parameter(struct state *state, struct arg *arg, const struct layout *layout,
                            unsigned start)
{
    struct parameter parameter = {.layout = layout, .start = start};
    unsigned done = 0;

    parameter.member_size = qualified_member_size(arg, layout, &parameter.format);
    align_parameter(state, arg, &parameter);
    if (parameter.member_size && !arg->is_variadic)
        done = place_members(state, arg, &parameter);
    if (done && arg != arg->call->result &&
        arg->call->signature->convention == CONVENTION_UNPROTOTYPED) {
        place_again(state, arg, &parameter, done);
    } else if (done < layout->size) {
        unsigned first = arg->n_pieces;

        if (done % 8) {
            mention(arg, R(FULL_DOUBLEWORD));
            place_in_list(state, arg, &parameter, done - 4, done);
            arg->pieces[arg->n_pieces - 1].duplicate = true;
        }
        place_in_list(state, arg, &parameter, done, layout->size);
        extend(arg, layout);
        if (parameter.member_size)
            cite(arg, arg->is_variadic ? R(UNNAMED) : done % 8 ? R(FULL_DOUBLEWORD) : R(EXHAUSTED));
        for (unsigned i = first; parameter.member_size && i < arg->n_pieces; i++)
            arg->pieces[i].rule = arg->rule;
    }
    state->offset += round_up(layout->size, 8);
}

static void place_value(struct state *state, struct arg *arg)
{
    const struct layout *layout = arg->layout;

    if (layout->type->kind == TYPE_COMPLEX) {
        mention(arg, R(COMPLEX));
        place_parameter(state, arg, layout->element, 0);
        place_parameter(state, arg, layout->element, layout->element->size);
    } else {
        place_parameter(state, arg, layout, 0);
    }
    if (!layout->size)
        cite(arg, R(EMPTY));
}

static void place_result(struct state *state, struct arg *result)
{
    const struct layout *layout = result->layout;

    if (layout->size > 16 && !qualified_member_size(result, layout, &(enum float_format){0})) {
        cite(result, R(RESULT_MEMORY));
        place_indirect(result, in_reg(POWER_R(3)), MIN(result->declared->align, layout->align));
        state->offset = 8;
    } else {
        mention(result, R(RESULT));
        place_value(&(struct state){0}, result);
    }
}

static void classify_call(struct call *call)
{
    struct state state = {.needs_save_area =
                              call->signature->variadic ||
                              call->signature->convention == CONVENTION_UNPROTOTYPED};

    if (call->result->layout->type->kind != TYPE_VOID)
        place_result(&state, call->result);
    for (struct arg *arg = call->args; arg < call->result; arg++)
        place_value(&state, arg);
    for (struct arg *arg = call->args; arg <= call->result; arg++) {
        if (trail_has(&arg->trail, R(LIKE_VECTOR)))
            cite(arg, R(LIKE_VECTOR));
        if (layout_has_vector_outside(arg->layout, 16, 16))
            leave_unspecified(arg, R(ODD_VECTOR));
        if (layout_has_nameless_record(arg->layout))
            leave_unspecified(arg, R(NAMELESS));
    }
    call->stack_size = HEADER_SIZE + (state.needs_save_area ? MAX(state.offset, GPR_BYTES) : 0);
    add_duty(call, (struct duty){.at = in_reg(POWER_WRONG_ENTRY), .rule = R(ENTRY)});
}

#define FROM_20(reg)                                                                          \
    reg(20), reg(21), reg(22), reg(23), reg(24), reg(25), reg(26), reg(27), reg(28), reg(29), \
        reg(30), reg(31)
#define FROM_14(reg) reg(14), reg(15), reg(16), reg(17), reg(18), reg(19), FROM_20(reg)

/* Not r2: a callee that is entered at its global entry point leaves its own TOC pointer there. */
static const int saved[] = {POWER_R(13), FROM_14(POWER_R), FROM_14(POWER_F), FROM_20(POWER_V),
                            POWER_CR(2), POWER_CR(3),      POWER_CR(4)};

const struct convention elfv2_convention = {
    .classify = classify_call,
    .silences = (const struct silence[]){COMMON_SILENCES, {HAS(BITINT), R(BITINT)}, {0}},
    .stack_align = 16,
    .back_chain = 8,
    .saved = saved,
    .n_saved = G_N_ELEMENTS(saved),
    .rules = {.stack = R(STACK), .saved = R(SAVED)},
};
