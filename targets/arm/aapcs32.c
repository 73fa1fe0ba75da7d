/* "Result Return", "Parameter Passing" and the VFP variant, in the document's order and terms. */
#include "targets/arm/aapcs32.h"

#include "oracle/homogeneous.h"

#define R(name) (&aapcs32_rules[AAPCS32_##name])

enum { CORE_REGS = 4, VFP_SINGLES = 16 };

/* Stage A. */
struct state {
    bool uses_vfp;
    unsigned ncrn, nsaa;
    unsigned allocated; /* bit n: sn is taken or unavailable */
};

/* A _BitInt of more than 64 bits is an array. */
static bool is_fundamental(const struct layout *layout)
{
    if (layout->type->kind == TYPE_VECTOR)
        return layout->size == 8 || layout->size == 16;
    return layout->format || (layout->bits && layout->size <= 8);
}

static bool is_vfp_candidate(const struct state *state, struct arg *arg, struct homogeneous *found)
{
    if (!is_homogeneous(arg->layout, found) || found->count > 4 || !is_fundamental(found->base))
        return false;
    /* The list of candidates has lone halves, but no aggregates of them. */
    if (found->base->size == 2 && found->base != arg->layout)
        return false;
    if (!state->uses_vfp) {
        if (arg->call->convention == &aapcs32_vfp_convention)
            mention(arg, R(VARIADIC));
        return false;
    }
    if (found->has_zero_array || found->has_unnamed_in_union)
        leave_unspecified(arg, R(HOMOGENEITY));
    return true;
}

/* C.1.vfp. Returns false if no run of registers is free. */
static bool allocate_vfp(struct state *state, struct arg *arg, const struct homogeneous *members)
{
    unsigned size = members->base->size, step = round_up(size, 4) / 4;
    unsigned singles = step * members->count, run = (1U << singles) - 1;
    int first_reg = step == 1 ? S0 : step == 2 ? D0 : Q0;

    for (unsigned first = 0; first + singles <= VFP_SINGLES; first += step) {
        if (state->allocated & run << first)
            continue;
        state->allocated |= run << first;
        for (unsigned i = 0; i < members->count; i++)
            place(arg, i * size, size,
                  low_end(arg->call, in_reg(first_reg + (int)(first / step + i)), 4, size));
        return true;
    }
    return false;
}

/* Puts bytes of a value at `at`: a fundamental type under a word in the low bits of one. */
static void put(struct arg *arg, unsigned start, unsigned size, struct location at,
                const struct rule *narrow_rule)
{
    const struct layout *layout = arg->layout;
    bool is_narrow = is_fundamental(layout) && layout->size < 4;
    struct piece *piece =
        place(arg, start, size, is_narrow ? low_end(arg->call, at, 4, layout->size) : at);

    if (layout->bits && layout->bits < 8 * layout->size) {
        mention(arg, R(BITINT_EXTENDED));
        extend_by_type(arg, piece, MAX(piece->size, 4), R(BITINT_EXTENDED));
    } else if (layout->bits && is_narrow) {
        extend_by_type(arg, piece, 4, narrow_rule);
    }
}

static void put_on_stack(struct state *state, struct arg *arg, unsigned start, unsigned align)
{
    unsigned offset = round_up(state->nsaa, align), size = arg->layout->size - start;

    put(arg, start, size, on_stack(offset), R(B2));
    state->nsaa = offset + round_up(size, 4);
}

static void note_silences(struct arg *arg)
{
    if (!arg->layout->size || layout_has_nameless_record(arg->layout))
        leave_unspecified(arg, R(NO_MEMBERS));
    if (arg->layout->traits & (HAS(VECTOR_TINY) | HAS(VECTOR_WIDE)))
        leave_unspecified(arg, R(ODD_VECTOR));
    else if (arg->layout->traits & HAS(VECTOR) && !(arg->call->options & ARM_SIMD))
        leave_unspecified(arg, R(NO_SIMD));
}

/* Returns the alignment that stage C goes by. */
static unsigned stage_b(struct arg *arg)
{
    const struct layout *layout = arg->layout;

    if (layout->size % 4)
        mention(arg, is_fundamental(layout) ? R(B2) : R(B4));
    if (arg->declared->align != layout->natural_align)
        mention(arg, R(B5));
    return layout->natural_align >= 8 ? 8 : 4;
}

/* C.3 to C.8. */
static void place_in_core(struct state *state, struct arg *arg, unsigned align)
{
    unsigned size = arg->layout->size, start = 0;

    if (align == 8) {
        mention(arg, R(C3));
        state->ncrn = round_up(state->ncrn, 2);
    }

    bool fits = round_up(size, 4) / 4 <= CORE_REGS - state->ncrn;

    if (fits || (state->ncrn < CORE_REGS && !state->nsaa)) {
        cite(arg, fits ? R(C4) : R(C5));
        for (; start < size && state->ncrn < CORE_REGS; start += 4)
            put(arg, start, 4, in_reg(R0 + (int)state->ncrn++), R(B2));
        if (!fits)
            put_on_stack(state, arg, start, 4);
        return;
    }
    mention(arg, R(C6));
    state->ncrn = CORE_REGS;
    if (align == 8)
        mention(arg, R(C7));
    cite(arg, R(C8));
    put_on_stack(state, arg, 0, align);
}

static void place_argument(struct state *state, struct arg *arg)
{
    unsigned align = stage_b(arg);
    struct homogeneous members;

    note_silences(arg);
    if (!is_vfp_candidate(state, arg, &members)) {
        place_in_core(state, arg, align);
    } else if (allocate_vfp(state, arg, &members)) {
        cite(arg, R(C1_VFP));
    } else {
        cite(arg, R(C2_VFP));
        state->allocated = ~0U;
        put_on_stack(state, arg, 0, align);
    }
}

static void place_result(struct state *state, struct arg *result)
{
    const struct layout *layout = result->layout;
    struct homogeneous members;

    note_silences(result);
    if (is_vfp_candidate(state, result, &members)) {
        cite(result, R(RESULT_VFP));
        allocate_vfp(&(struct state){0}, result, &members);
        return;
    }
    if (!is_fundamental(layout) && layout->size > 4) {
        cite(result, R(A4));
        place_indirect(result, in_reg(R0 + (int)state->ncrn++),
                       MIN(result->declared->align, layout->align));
        return;
    }
    cite(result, !is_fundamental(layout) ? R(RESULT_SMALL)
                 : layout->size >= 4     ? R(RESULT_WORDS)
                 : layout->format        ? R(RESULT_HALF)
                                         : R(RESULT_NARROW));
    for (unsigned start = 0; start < layout->size; start += 4)
        put(result, start, 4, in_reg(R0 + (int)start / 4), R(RESULT_NARROW));
}

static void classify_call(struct call *call)
{
    struct state state = {
        .uses_vfp = call->convention == &aapcs32_vfp_convention && !call->signature->variadic,
    };

    if (call->result->layout->type->kind != TYPE_VOID)
        place_result(&state, call->result);
    for (struct arg *arg = call->args; arg < call->result; arg++)
        place_argument(&state, arg);
    call->stack_size = state.nsaa;
}

/* Linux gives r9 no role of its own, so it is callee-saved. */
static const int saved[] = {R0 + 4, R0 + 5, R0 + 6,  R0 + 7,  R0 + 8,  R0 + 9,  R0 + 10, R0 + 11,
                            D0 + 8, D0 + 9, D0 + 10, D0 + 11, D0 + 12, D0 + 13, D0 + 14, D0 + 15};

static const struct silence silences[] = {
    COMMON_SILENCES,
    {HAS(PACKED), R(PACKED)},
    {0},
};

#define CONVENTION(which)                                \
    {                                                    \
        .id = (which),                                   \
        .classify = classify_call,                       \
        .silences = silences,                            \
        .stack_align = 8,                                \
        .saved = saved,                                  \
        .n_saved = G_N_ELEMENTS(saved),                  \
        .rules = {.stack = R(STACK), .saved = R(SAVED)}, \
    }

const struct convention aapcs32_base_convention = CONVENTION(CONVENTION_DEFAULT);
const struct convention aapcs32_vfp_convention = CONVENTION(CONVENTION_DEFAULT);
/* The base standard, for one function of a program that has the VFP variant. */
const struct convention aapcs32_pcs_convention = CONVENTION(CONVENTION_BASE_PCS);
