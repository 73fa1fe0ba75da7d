/* From traced positions to the names of registers and stack slots. */
#include "harness/trace.h"

struct names {
    const struct trial *trial;
    const char **items;
    unsigned count;
    struct location last; /* for the stack, where the value's first byte would be */
};

struct location position_location(const struct target *target, unsigned position, unsigned size)
{
    const struct reg *regs = target->machine->regs;
    struct location best = on_stack(position - STACK_POSITION);
    unsigned best_cover = 0;

    for (unsigned i = 0; i < target->machine->n_regs; i++) {
        if (position < regs[i].offset || position >= regs[i].offset + regs[i].size)
            continue;

        unsigned cover = MIN(size, regs[i].offset + regs[i].size - position);

        if (cover > best_cover || (cover == best_cover && regs[i].size < regs[best.reg].size)) {
            best = (struct location){(int)i, position - regs[i].offset};
            best_cover = cover;
        }
    }
    return best;
}

static void add_name(struct names *names, const char *name)
{
    *ARENA_PUSH(names->trial->arena, names->items, names->count) = name;
}

static void add_leaf(struct names *names, const unsigned *positions, const struct leaf *leaf)
{
    const struct target *target = names->trial->target;
    unsigned end = round_up(leaf->span.offset + leaf->span.width, 8) / 8;

    for (unsigned byte = leaf->span.offset / 8, length; byte < end; byte += length) {
        for (length = 1;
             byte + length < end && positions[byte + length] == positions[byte] + length;)
            length++;

        struct location at = position_location(target, positions[byte], length);

        if (at.reg == ON_STACK && positions[byte] < STACK_POSITION)
            continue;
        if (at.reg != ON_STACK)
            length = MIN(length, target->machine->regs[at.reg].size - at.offset);

        struct location key = {at.reg, at.reg == ON_STACK ? at.offset - byte : 0};

        if (!names->count || key.reg != names->last.reg || key.offset != names->last.offset)
            add_name(names, location_name(names->trial->arena, target, at));
        names->last = key;
    }
}

const char **trace_locations(const struct trace *trace, unsigned value, const struct leaf *leaf)
{
    const struct trial *trial = trace->trial;
    const struct traced_value *traced = &trace->values[value];
    struct names names = {.trial = trial};

    if (traced->pointer) {
        struct location at =
            position_location(trial->target, traced->pointer, target_pointer_size(trial->target));

        add_name(&names,
                 arena_printf(trial->arena, "*%s", location_name(trial->arena, trial->target, at)));
    } else if (leaf) {
        add_leaf(&names, traced->positions, leaf);
    } else {
        for (unsigned i = 0; i < trial->values[value].n_leaves; i++)
            if (trial->values[value].leaves[i].is_active)
                add_leaf(&names, traced->positions, &trial->values[value].leaves[i]);
    }
    add_name(&names, NULL);
    return names.items;
}
