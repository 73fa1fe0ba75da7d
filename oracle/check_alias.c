/* A callee may write its result before it reads anything, so the buffer must overlap nothing. */
#include "oracle/checks.h"

/* The argument that is, or that points to, the variable that takes the result. */
static const struct arg *sharer(const struct script *script)
{
    const struct call *call = script->call;
    int value = script->trial->sharer;

    if (value == NO_SHARER || !call->result->indirect || call_silence(call))
        return NULL;
    return &call->args[value];
}

unsigned alias_note(struct script *script)
{
    return sharer(script)
               ? script_note(script,
                             script->call->result->layout->size + 8 + script->stack_note_size, 0)
               : 0;
}

void expect_no_alias(struct script *script, unsigned note)
{
    const struct trial *trial = script->trial;
    const struct call *call = script->call;
    const struct arg *arg = sharer(script);

    if (!arg)
        return;

    unsigned size = call->result->layout->size, stack = note + round_up(size, 8);
    const uint8_t *bytes = trial->values[trial->sharer].bytes[script->set];
    struct expectation unchanged = {.address = note,
                                    .size = size,
                                    .bytes = bytes,
                                    .mask = trial->masks[call->n_params],
                                    .fault = FAULT_ALIAS,
                                    .rule = call->result->rule,
                                    .value = (int)call->n_params,
                                    .subject = "the variable, once the result has been written"};

    if (trial->style == STYLE_ADDRESS)
        unchanged.bytes = memset(arena_alloc(trial->arena, size), POISON, size);
    if (trial->style == STYLE_ADDRESS || arg->indirect) {
        script_step(script, STEP_FETCH, note,
                    location_address(call, arg->indirect ? arg->pointer : arg->pieces->at,
                                     script->block_note, script->stack_note),
                    size);
        script_expect(script, unchanged);
        return;
    }
    script_step(script, STEP_FETCH, stack, IN_BLOCK | PROBE_SP, script->stack_note_size);
    for (const struct piece *piece = arg->pieces; piece < arg->pieces + arg->n_pieces; piece++) {
        unchanged.address = stack + piece->at.offset;
        unchanged.size = piece->size;
        unchanged.bytes = bytes + piece->start;
        unchanged.mask = trial->masks[call->n_params] + piece->start;
        if (piece->at.reg == ON_STACK && !piece->held_as)
            script_expect(script, unchanged);
    }
}
