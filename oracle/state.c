#include "oracle/state.h"

#include "oracle/target.h"

/*
 * Under Linux a watched store costs two signals, and watching every call would make a run a quarter
 * slower. So these limit the bytes of a call's values. The second is for a style that few calls
 * get. It stays far below a page, where a compiler may rightly probe the stack before it moves sp.
 */
enum { MOST_WATCHED = 128, MOST_WATCHED_RARELY = 512 };

const struct state_model *call_state(const struct call *call)
{
    return call->convention->state ? call->convention->state : call->target->state;
}

bool call_keeps(const struct call *call, const struct kept_register *kept)
{
    return !call_state(call)->exempts || !call_state(call)->exempts(call, kept->reg);
}

bool call_is_watched(const struct call *call, bool is_rare_style)
{
    unsigned size = 0;

    for (const struct arg *arg = call->args; arg <= call->result; arg++)
        size += round_up(arg->declared->size, MAX(arg->declared->align, 8));
    return call->target->state->rules.below &&
           (call->target->tools.board ||
            size <= (is_rare_style ? MOST_WATCHED_RARELY : MOST_WATCHED));
}

void add_rules_of_state(struct arena *arena, struct trail *rules, const struct call *call)
{
    for (const struct kept_register *kept = call_state(call)->kept; kept->rule; kept++)
        if (call_keeps(call, kept))
            trail_add(arena, rules, kept->rule);
    if (call_is_watched(call, false))
        trail_add(arena, rules, call->target->state->rules.below);
    if (!call->pops_unspecified)
        trail_add(arena, rules, call_state(call)->rules.owned);
}

const uint8_t *kept_bytes(const struct call *call, const struct kept_register *kept,
                          uint64_t number)
{
    unsigned size = call->target->machine->regs[kept->reg].size;
    uint8_t *bytes = arena_alloc(call->arena, size);

    for (unsigned i = 0; i < size; i++)
        bytes[call->target->model->big_endian ? size - 1 - i : i] = (uint8_t)(number >> 8 * i);
    return bytes;
}
