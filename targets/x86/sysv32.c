/* "Parameter Passing and Returning Values", with the integer registers that attributes add. */
#include "targets/x86/sysv32.h"

#define R(name) (&sysv32_rules[SYSV32_##name])
#define A(name) (&attributes32_rules[ATTRIBUTES32_##name])

enum { WORD = 4, VECTOR_ARG_REGS = 3 };

struct variant {
    const struct rule *rule; /* of the integer registers, if there are any */
    unsigned n_gprs;
    int gprs[3];
    bool callee_pops;
};

struct state {
    const struct variant *variant;
    unsigned next_gpr, next_mm, next_vector;
    bool call_uses_x87;
};

static bool is_x87(const struct layout *layout)
{
    return layout->format == FLOAT_SINGLE || layout->format == FLOAT_DOUBLE ||
           layout->format == FLOAT_EXTENDED;
}

static bool holds_x87(const struct layout *layout)
{
    for (unsigned i = 0; i < layout->type->n_members; i++)
        if (holds_x87(layout->fields[i].layout))
            return true;
    return layout->element ? layout->type->kind != TYPE_VECTOR && holds_x87(layout->element)
                           : is_x87(layout);
}

static bool has_registers_for(unsigned options, unsigned vector_size)
{
    if (vector_size > 16)
        return options & (vector_size > 32 ? X86_AVX512 : X86_AVX);
    return !(options & (vector_size > 8 ? X86_NO_SSE2 : X86_NO_MMX));
}

/* Whether the value is one of the document's packed types. */
static bool check_packed_type(struct arg *arg)
{
    const struct layout *layout = arg->layout;
    unsigned size = layout->size;

    if (layout->type->kind != TYPE_VECTOR)
        return false;
    if (size < 8 || (size == 8 && layout->element->format == FLOAT_DOUBLE)) {
        leave_unspecified(arg, R(ODD_VECTOR));
        return false;
    }
    if (!has_registers_for(arg->call->options, size))
        leave_unspecified(arg, R(NO_REGISTER));
    return true;
}

static void place_vector(const struct state *state, struct arg *arg, unsigned number)
{
    unsigned size = arg->layout->size;
    int first = size == 64 ? ZMM0 : size == 32 ? YMM0 : size == 16 ? XMM0 : MM0;

    if (first == MM0 && state->call_uses_x87)
        leave_unspecified(arg, R(MMX_AND_X87));
    place(arg, 0, size, in_reg(first + (int)number));
}

static void return_in_memory(const struct state *state, struct call *call)
{
    struct arg *result = call->result;

    cite(result, R(RETURN_MEMORY));
    if (state->variant->n_gprs)
        leave_unspecified(result, A(HIDDEN_POINTER));
    place_indirect(result, on_stack(0), MIN(result->declared->align, result->layout->align));
    call->stack_size = call->callee_pops = WORD;
    call->returns_pointer = R(RETURN_MEMORY);
    call->returned_pointer = in_reg(EAX);
}

static void place_result(const struct state *state, struct call *call)
{
    struct arg *result = call->result;
    const struct layout *layout = result->layout;

    if (is_x87(layout)) {
        struct piece *piece = place(result, 0, float_size(layout->format), in_reg(ST0));

        cite(result, R(RETURN_X87));
        if (layout->format != FLOAT_EXTENDED) {
            piece->format = layout->format;
            piece->held_as = FLOAT_EXTENDED;
        }
    } else if (check_packed_type(result)) {
        cite(result, R(RETURN_VECTOR));
        place_vector(state, result, 0);
    } else if (type_is_record(layout->type) || layout->size > 2 * WORD) {
        return_in_memory(state, call);
    } else if (layout->size) {
        cite(result, layout->type->kind == TYPE_COMPLEX ? R(RETURN_COMPLEX) : R(RETURN_INTEGER));
        place(result, 0, WORD, in_reg(EAX));
        if (layout->size > WORD)
            place(result, WORD, WORD, in_reg(EDX));
    }
}

/* The document leaves the bits above a narrow integer open. GCC and Clang both extend it. */
static void place_whole(struct arg *arg, struct location at)
{
    struct piece *piece = place(arg, 0, arg->layout->size, at);

    if (type_is_integer(arg->layout->type) && arg->layout->size < WORD)
        extend_by_type(arg, piece, WORD, NULL);
}

static void place_on_stack(struct call *call, struct arg *arg)
{
    const trait_set attributes = HAS(ALIGNED_RECORD) | HAS(ALIGNED_MEMBER) | HAS(ALIGNED_TYPEDEF);
    const struct layout *layout = arg->layout;
    bool has_attribute = arg->declared->traits & attributes;
    bool is_aligned =
        layout->align >= 16 && layout->traits & (HAS(VECTOR) | HAS(FLOAT128) | HAS(FLOATN_WIDE));
    unsigned align = is_aligned ? layout->align : WORD;
    unsigned offset = round_up(call->stack_size, align);

    cite(arg, is_aligned ? R(PASS_ALIGNED) : R(PASS_STACK));
    if (has_attribute ? MAX(layout->align, arg->declared->align) > WORD
                      : type_is_record(layout->type) && layout->align > align)
        leave_unspecified(arg, R(OVER_ALIGNED));
    /* An array without elements aligns its record, but holds nothing that must be aligned. */
    if (is_aligned && layout->traits & (HAS(ZERO_ARRAY) | HAS(FLEXIBLE_ARRAY)))
        leave_unspecified(arg, R(OVER_ALIGNED));
    if (is_aligned && layout->traits & HAS(VECTOR) && !has_registers_for(call->options, align))
        leave_unspecified(arg, R(NO_REGISTER));
    if (layout_has_nameless_record(layout))
        leave_unspecified(arg, R(NAMELESS));
    if (!layout->size)
        return;
    place_whole(arg, on_stack(offset));
    call->stack_size = offset + round_up(layout->size, WORD);
    call->stack_align = MAX(call->stack_align, align);
}

/*
 * GCC's manual gives a register to a position, and Microsoft's to the next argument that is small
 * enough. They agree only as long as every argument so far has taken one.
 */
static bool place_in_gpr(struct state *state, struct arg *arg)
{
    const struct variant *variant = state->variant;
    const struct layout *layout = arg->layout;
    bool stays_on_stack = variant->rule == A(FASTCALL)
                              ? is_x87(layout) || type_is_record(layout->type)
                              : variant->rule == A(REGPARM) && is_x87(layout);

    if (state->next_gpr == variant->n_gprs)
        return false;
    if (!layout->bits || layout->size > WORD) {
        if (stays_on_stack)
            mention(arg, variant->rule);
        else
            leave_unspecified(arg, A(OTHER_TYPE));
        return false;
    }
    if (arg != &arg->call->args[state->next_gpr])
        leave_unspecified(arg, A(LATE_INTEGER));
    cite(arg, variant->rule);
    place_whole(arg, in_reg(variant->gprs[state->next_gpr++]));
    return true;
}

static bool place_in_vector_register(struct state *state, struct arg *arg)
{
    bool is_m64 = arg->layout->size == 8;
    unsigned *next = is_m64 ? &state->next_mm : &state->next_vector;

    if (!check_packed_type(arg))
        return false;
    if (arg->call->signature->variadic) {
        mention(arg, R(VARIADIC));
        return false;
    }
    /* GCC's manual puts all "other typed" arguments on the stack, and the psABI does not. */
    if (state->variant->n_gprs && state->variant->callee_pops)
        leave_unspecified(arg, A(OTHER_TYPE));
    if (*next == VECTOR_ARG_REGS)
        return false;
    cite(arg, is_m64 ? R(PASS_MMX) : R(PASS_SSE));
    place_vector(state, arg, (*next)++);
    return true;
}

static void classify_call(struct call *call)
{
    struct state state = {.variant = call->convention->variant};
    bool variadic = call->signature->variadic;

    for (const struct arg *arg = call->args; arg <= call->result; arg++)
        state.call_uses_x87 |= holds_x87(arg->layout);
    place_result(&state, call);
    for (struct arg *arg = call->args; arg < call->result; arg++) {
        if (variadic && call->convention->id != CONVENTION_DEFAULT)
            mention(arg, A(VARIADIC));
        if ((!variadic && place_in_gpr(&state, arg)) || place_in_vector_register(&state, arg))
            continue;
        place_on_stack(call, arg);
        if (state.variant->callee_pops)
            mention(arg, A(POP));
    }
    if (state.variant->callee_pops)
        call->callee_pops = call->stack_size;

    unsigned x87_depth = is_x87(call->result->layout);

    add_duty(call, (struct duty){false, in_reg(X87_DEPTH), 0, 0, R(X87_DEPTH)});
    add_duty(call, (struct duty){true, in_reg(X87_DEPTH), x87_depth, x87_depth, R(X87_DEPTH)});
}

static const int saved[] = {EBX, EBP, ESI, EDI};

static const struct silence silences[] = {
    COMMON_SILENCES,
    {HAS(FLOAT16), R(LATER_TYPE)},
    {HAS(BF16), R(LATER_TYPE)},
    {HAS(BITINT), R(LATER_TYPE)},
    {0},
};

/* A callee cannot pop what it cannot count: with `...`, compilers drop or refuse the attribute. */
/* clang-format off */
#define CONVENTION(name, pops, ...)                                                     \
    &(const struct convention){                                                         \
        .id = CONVENTION_##name, .classify = classify_call, .silences = silences,       \
        .variant = &(const struct variant){.callee_pops = (pops), __VA_ARGS__},         \
        .no_varargs = (pops),                                                           \
        .stack_align = 16, .saved = saved, .n_saved = G_N_ELEMENTS(saved),              \
        .rules = {.stack = (pops) ? A(POP) : R(STACK), .saved = R(SAVED)}}

const struct convention *const sysv32_conventions[] = {
    CONVENTION(DEFAULT, false, .rule = NULL),
    CONVENTION(STDCALL, true, .rule = NULL),
    CONVENTION(FASTCALL, true, .rule = A(FASTCALL), 2, {ECX, EDX}),
    CONVENTION(THISCALL, true, .rule = A(THISCALL), 1, {ECX}),
    CONVENTION(REGPARM1, false, .rule = A(REGPARM), 1, {EAX}),
    CONVENTION(REGPARM2, false, .rule = A(REGPARM), 2, {EAX, EDX}),
    CONVENTION(REGPARM3, false, .rule = A(REGPARM), 3, {EAX, EDX, ECX}),
    NULL,
};
/* clang-format on */
