/* "Parameter passing rules" and "Result return", in the document's order and terms. */
#include "targets/aarch64/aapcs64.h"

#include "oracle/homogeneous.h"

#define R AAPCS64_RULE

enum { ARG_REGS = 8 };

/* Stage A. */
struct state {
    unsigned ngrn, nsrn, nprn, nsaa;
    unsigned least_nsaa, most_nsaa; /* under the tightest and the loosest reading of a variant */
};

enum machine_type { INTEGRAL, FLOATING_OR_VECTOR, HOMOGENEOUS, COMPOSITE, IGNORED };

/* What stage B hands to stage C. */
struct prepared {
    enum machine_type kind;
    bool by_reference;
    unsigned size, align;
    struct homogeneous members;
};

static const struct aapcs64_departures *departures(const struct arg *arg)
{
    return arg->call->convention->variant;
}

static bool is_kept_from_v_registers(const struct arg *arg)
{
    return departures(arg)->variadic_in_x && arg->call->signature->variadic &&
           arg != arg->call->result;
}

static bool takes_v_registers(struct arg *arg, struct homogeneous *found)
{
    if (!is_homogeneous(arg->layout, found) || found->count > 4)
        return false;
    if (arg->call->options & AAPCS64_SOFT) {
        mention(arg, R(SOFT_FLOAT));
        return false;
    }
    if (found->base->type->kind == TYPE_VECTOR && found->base->size != 8 && found->base->size != 16)
        return false;
    if (found->base != arg->layout && is_kept_from_v_registers(arg))
        return false;
    if (found->base != arg->layout && found->count == 1)
        leave_unspecified(arg, departures(arg)->open_lone_member);
    if (found->has_zero_array || found->has_unnamed_in_union)
        leave_unspecified(arg, R(HOMOGENEITY));
    return true;
}

static const struct prepared reference = {
    .kind = INTEGRAL, .by_reference = true, .size = 8, .align = 8};

static struct prepared stage_b(struct arg *arg)
{
    const struct layout *layout = arg->layout;
    struct prepared it = {.size = layout->size, .align = layout->natural_align >= 16 ? 16 : 8};

    if (!layout->size && departures(arg)->empty &&
        !(layout->traits & (HAS(ZERO_ARRAY) | HAS(BITFIELD)))) {
        cite(arg, departures(arg)->empty);
        return (struct prepared){.kind = IGNORED};
    }
    if (!layout->size || layout_has_nameless_record(layout))
        leave_unspecified(arg, R(NO_MEMBERS));
    if (takes_v_registers(arg, &it.members)) {
        it.kind = it.members.base == layout ? FLOATING_OR_VECTOR : HOMOGENEOUS;
        if (it.kind == HOMOGENEOUS)
            mention(arg, R(B3));
    } else if (layout->size > 16) {
        cite(arg, R(B4));
        return reference;
    } else if (!layout->bits && !layout->format) {
        mention(arg, R(B5));
        it.kind = COMPOSITE;
    }
    if (arg->declared->align != layout->natural_align)
        mention(arg, R(B6));
    if (arg != arg->call->result && it.align == 8 && MAX(arg->declared->align, layout->align) >= 16)
        leave_unspecified(arg, departures(arg)->open_adjusted);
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
    if (!departures(arg)->extension || it->size >= 4 || at.reg == ON_STACK)
        return;

    /* The rule speaks of arguments, and is older than _BitInt; compilers extend the rest too. */
    bool is_required = arg != arg->call->result && arg->layout->type->kind != TYPE_BITINT;

    extend_by_type(arg, piece, 4, is_required ? departures(arg)->extension : NULL);
}

struct slot {
    unsigned size, align;
};

static unsigned take_slot(unsigned *nsaa, struct slot slot)
{
    *nsaa = round_up(*nsaa, slot.align) + slot.size;
    return *nsaa - slot.size;
}

static bool is_packed_scalar(const struct arg *arg, const struct prepared *it)
{
    return departures(arg)->packed_stack && !arg->is_variadic && it->size < 8 &&
           (it->kind == INTEGRAL || it->kind == FLOATING_OR_VECTOR);
}

/* An aggregate in v registers may be aligned as one member, whatever attributes ask. */
static unsigned least_align(const struct arg *arg, const struct prepared *it)
{
    const struct layout *layout = it->kind == HOMOGENEOUS ? it->members.base : arg->layout;

    return MIN(layout->natural_align, 16);
}

/* A place is specified where the tightest and the loosest reading agree on it. */
static struct location next_stack_slot(struct state *state, struct arg *arg,
                                       const struct prepared *it)
{
    struct slot most = {round_up(it->size, 8), it->align}, least = most;

    if (departures(arg)->variadic_on_stack && arg->is_variadic)
        least.align = 8;
    else if (departures(arg)->packed_stack && !it->by_reference)
        least = (struct slot){it->size, least_align(arg, it)};
    if (departures(arg)->packed_stack && !it->by_reference && type_is_record(arg->layout->type) &&
        MAX(arg->declared->align, arg->layout->align) >= 16)
        most.align = 16;
    if (is_packed_scalar(arg, it))
        most = least;
    if (take_slot(&state->least_nsaa, least) != take_slot(&state->most_nsaa, most))
        leave_unspecified(arg, departures(arg)->open_slot);

    /*
     * Where the two readings differ, the place is only a guess. Stage B, which the variants keep,
     * rounds up the size of every composite but a homogeneous one, so guess by that.
     */
    unsigned guess =
        take_slot(&state->nsaa, it->kind == HOMOGENEOUS && !arg->is_variadic ? least : most);

    /* A packed aggregate is aligned less than its members are. */
    state->most_nsaa = MAX(state->most_nsaa, state->nsaa);
    return on_stack(guess);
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

    struct location at = next_stack_slot(state, arg, it);

    cite(arg, R(C6));
    if (is_packed_scalar(arg, it)) {
        cite(arg, departures(arg)->packed_stack);
    } else if (it->kind != HOMOGENEOUS && it->size < 8) {
        mention(arg, R(C5));
        at = low_end(arg->call, at, 8, it->size);
    }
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

    bool is_odd = it->align == 16 && state->ngrn % 2;

    if (is_odd && departures(arg)->odd_pair) {
        cite(arg, departures(arg)->odd_pair);
    } else if (it->align == 16 && !departures(arg)->odd_pair) {
        cite(arg, R(C10));
        state->ngrn = round_up(state->ngrn, 2);
    }
    if (state->ngrn + round_up(it->size, 8) / 8 <= ARG_REGS) {
        (is_odd ? mention : cite)(arg, it->kind == INTEGRAL ? R(C11) : R(C12));
        for (unsigned start = 0; start < it->size; start += 8)
            place(arg, start, 8, in_reg(X0 + (int)state->ngrn++));
        return;
    }
    mention(arg, R(C13));
    state->ngrn = ARG_REGS;

    struct location at = next_stack_slot(state, arg, it);

    if (is_packed_scalar(arg, it)) {
        cite(arg, departures(arg)->packed_stack);
        put(arg, it, at);
        return;
    }
    mention(arg, R(C14));
    if (it->kind == INTEGRAL && it->size < 8) {
        mention(arg, R(C16));
        at = low_end(arg->call, at, 8, it->size);
    }
    decide(arg, it->kind == COMPOSITE ? R(C15) : R(C17));
    put(arg, it, at);
}

/* One run of slots, whose first eight are x0 to x7. A value may straddle x7 and the stack. */
static void place_in_x_and_beyond(struct state *state, struct arg *arg, const struct prepared *it)
{
    unsigned first = take_slot(&state->nsaa, (struct slot){round_up(it->size, 8), it->align});

    cite(arg, departures(arg)->variadic_in_x);
    for (unsigned start = 0; start < it->size; start += 8) {
        unsigned slot = (first + start) / 8;
        struct location at =
            slot < ARG_REGS ? in_reg(X0 + (int)slot) : on_stack(8 * (slot - ARG_REGS));

        if (it->size <= 8)
            put(arg, it, at);
        else
            place(arg, start, 8, at);
    }
    state->most_nsaa = MAX(state->nsaa, 8 * ARG_REGS) - 8 * ARG_REGS;
}

static void place_variadic_on_stack(struct state *state, struct arg *arg, const struct prepared *it)
{
    struct location at = next_stack_slot(state, arg, it);

    cite(arg, departures(arg)->variadic_on_stack);
    if (it->size)
        put(arg, it, at);
}

static void stage_c(struct state *state, struct arg *arg, const struct prepared *it)
{
    if (it->kind == IGNORED)
        return;
    if (is_kept_from_v_registers(arg))
        place_in_x_and_beyond(state, arg, it);
    else if (arg->is_variadic && departures(arg)->variadic_on_stack)
        place_variadic_on_stack(state, arg, it);
    else if (it->kind == FLOATING_OR_VECTOR || it->kind == HOMOGENEOUS)
        place_floating(state, arg, it);
    else
        place_general(state, arg, it);
}

/* Rules B.1, C.7 and C.8 are about Pure Scalable Types alone, and so can go first. */
static struct prepared prepare(struct state *state, struct arg *arg)
{
    enum sve_outcome outcome = sve_place(arg, &state->nsrn, &state->nprn);

    if (outcome == SVE_OTHER)
        return stage_b(arg);
    return outcome == SVE_PLACED ? (struct prepared){.kind = IGNORED} : reference;
}

static void place_result(struct arg *result)
{
    struct prepared it = prepare(&(struct state){0}, result);

    if (it.by_reference) {
        cite(result, R(RESULT_MEMORY));
        place_indirect(result, in_reg(X0 + 8), MIN(result->declared->align, result->layout->align));
    } else {
        mention(result, R(RESULT_REGS));
        stage_c(&(struct state){0}, result, &it);
    }
}

void aapcs64_classify(struct call *call)
{
    struct state state = {0};

    for (struct arg *arg = call->args; arg < call->result; arg++) {
        struct prepared it = prepare(&state, arg);

        stage_c(&state, arg, &it);
    }
    call->stack_size = round_up(state.most_nsaa, 8);
    if (call->result->layout->type->kind != TYPE_VOID)
        place_result(call->result);
    sve_save_registers(call);
}
