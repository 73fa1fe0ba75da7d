/* "Parameter passing rules" and "Result return", in the document's order and terms. */
#include "targets/aarch64/aapcs64.h"

#include "oracle/homogeneous.h"

#define R(name) (&aapcs64_rules[AAPCS64_##name])

enum { ARG_REGS = 8 };

/* Stage A. */
struct state {
    unsigned ngrn, nsrn, nsaa;
};

enum machine_type { INTEGRAL, FLOATING_OR_VECTOR, HOMOGENEOUS, COMPOSITE };

/* What stage B hands to stage C. */
struct prepared {
    enum machine_type kind;
    bool by_reference;
    unsigned size, align;
    struct homogeneous members;
};

static bool takes_v_registers(struct arg *arg, struct homogeneous *found)
{
    if (!is_homogeneous(arg->layout, found) || found->count > 4)
        return false;
    if (found->base->type->kind == TYPE_VECTOR && found->base->size != 8 && found->base->size != 16)
        return false;
    if (found->has_zero_array || found->has_zero_width_in_union)
        leave_unspecified(arg, R(HOMOGENEITY));
    return true;
}

static struct prepared stage_b(struct arg *arg)
{
    const struct layout *layout = arg->layout;
    struct prepared it = {.size = layout->size, .align = layout->natural_align >= 16 ? 16 : 8};

    if (!layout->size || layout_has_nameless_record(layout))
        leave_unspecified(arg, R(NO_MEMBERS));
    if (takes_v_registers(arg, &it.members)) {
        it.kind = it.members.base == layout ? FLOATING_OR_VECTOR : HOMOGENEOUS;
        if (it.kind == HOMOGENEOUS)
            mention(arg, R(B3));
    } else if (layout->size > 16) {
        cite(arg, R(B4));
        return (struct prepared){.kind = INTEGRAL, .by_reference = true, .size = 8, .align = 8};
    } else if (!layout->bits) {
        mention(arg, R(B5));
        it.kind = COMPOSITE;
    }
    if (arg->declared->align != layout->natural_align)
        mention(arg, R(B6));
    return it;
}

/* Puts a whole fundamental type, or the pointer that stands for a copy, at `at`. */
static void put(struct arg *arg, const struct prepared *it, struct location at)
{
    if (it->by_reference) {
        place_indirect(arg, at, MIN(MIN(arg->declared->align, arg->layout->natural_align), 16));
        return;
    }

    struct piece *piece = place(arg, 0, it->size, at);

    /* The unused bits of a _BitInt are open, but compilers keep them extended within its bytes. */
    if (arg->layout->type->kind == TYPE_BITINT)
        extend_by_type(arg, piece, it->size, NULL);
}

static struct location next_stack_slot(struct state *state, const struct prepared *it)
{
    unsigned offset = round_up(state->nsaa, it->align);

    state->nsaa = offset + round_up(it->size, 8);
    return on_stack(offset);
}

/* C.1 to C.6. */
static void place_floating(struct state *state, struct arg *arg, const struct prepared *it)
{
    unsigned member_size = it->members.base->size;

    if (state->nsrn + it->members.count <= ARG_REGS) {
        cite(arg, it->kind == HOMOGENEOUS ? R(C2) : R(C1));
        for (unsigned i = 0; i < it->members.count; i++)
            place(arg, i * member_size, member_size,
                  low_end(arg->call, in_reg(V0 + (int)state->nsrn++), 16, member_size));
        return;
    }
    if (it->kind == HOMOGENEOUS) {
        /* Never split: even a later lone float skips the registers left free. */
        mention(arg, R(C3));
        state->nsrn = ARG_REGS;
    }
    if (it->kind == HOMOGENEOUS || it->size == 16 || !it->members.base->format)
        mention(arg, R(C4));

    struct location at = next_stack_slot(state, it);

    if (it->kind != HOMOGENEOUS && it->size < 8) {
        mention(arg, R(C5));
        at = low_end(arg->call, at, 8, it->size);
    }
    cite(arg, R(C6));
    put(arg, it, at);
}

/* C.9 to C.17. A copy passed by reference stays under B.4, the rule that made the difference. */
static void place_general(struct state *state, struct arg *arg, const struct prepared *it)
{
    void (*decide)(struct arg *, const struct rule *) = it->by_reference ? mention : cite;

    if (it->kind == INTEGRAL && it->size <= 8 && state->ngrn < ARG_REGS) {
        decide(arg, R(C9));
        put(arg, it, low_end(arg->call, in_reg(X0 + (int)state->ngrn++), 8, it->size));
        return;
    }

    bool skips_register = it->align == 16 && state->ngrn % 2;

    if (it->align == 16) {
        cite(arg, R(C10));
        state->ngrn = round_up(state->ngrn, 2);
    }
    if (state->ngrn + round_up(it->size, 8) / 8 <= ARG_REGS) {
        (skips_register ? mention : cite)(arg, it->kind == INTEGRAL ? R(C11) : R(C12));
        for (unsigned start = 0; start < it->size; start += 8)
            place(arg, start, 8, in_reg(X0 + (int)state->ngrn++));
        return;
    }
    mention(arg, R(C13));
    state->ngrn = ARG_REGS;
    mention(arg, R(C14));

    struct location at = next_stack_slot(state, it);

    if (it->kind == INTEGRAL && it->size < 8) {
        mention(arg, R(C16));
        at = low_end(arg->call, at, 8, it->size);
    }
    decide(arg, it->kind == COMPOSITE ? R(C15) : R(C17));
    put(arg, it, at);
}

static void stage_c(struct state *state, struct arg *arg, const struct prepared *it)
{
    if (it->kind == FLOATING_OR_VECTOR || it->kind == HOMOGENEOUS)
        place_floating(state, arg, it);
    else
        place_general(state, arg, it);
}

static void place_result(struct arg *result)
{
    struct prepared it = stage_b(result);

    if (it.by_reference) {
        cite(result, R(RESULT_MEMORY));
        place_indirect(result, in_reg(X0 + 8), MIN(result->declared->align, result->layout->align));
    } else {
        mention(result, R(RESULT_REGS));
        stage_c(&(struct state){0}, result, &it);
    }
}

static void classify_call(struct call *call)
{
    struct state state = {0};

    for (struct arg *arg = call->args; arg < call->result; arg++) {
        struct prepared it = stage_b(arg);

        stage_c(&state, arg, &it);
    }
    call->stack_size = state.nsaa;
    if (call->result->layout->type->kind != TYPE_VOID)
        place_result(call->result);
}

static const int saved[] = {X0 + 19, X0 + 20, X0 + 21, X0 + 22, X0 + 23, X0 + 24, X0 + 25,
                            X0 + 26, X0 + 27, X0 + 28, X0 + 29, D8,      D8 + 1,  D8 + 2,
                            D8 + 3,  D8 + 4,  D8 + 5,  D8 + 6,  D8 + 7};

const struct convention aapcs64_convention = {
    .classify = classify_call,
    .silences = (const struct silence[]){{HAS(ATOMIC), &common_rules[COMMON_ATOMIC]},
                                         {HAS(PACKED), R(PACKED)},
                                         {HAS(VECTOR_TINY), R(ODD_VECTOR)},
                                         {HAS(VECTOR_WIDE), R(ODD_VECTOR)},
                                         {0}},
    .stack_align = 16,
    .saved = saved,
    .n_saved = G_N_ELEMENTS(saved),
    .rules = {.stack = R(STACK), .saved = R(SAVED)},
};
