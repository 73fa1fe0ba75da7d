/* A callee may write its result before it reads anything, so the buffer must overlap nothing. */
#include "oracle/checks.h"

unsigned alias_note(struct script *script)
{
    const struct arg *result = script->call->result;

    if (script->trial->sharer == NO_SHARER || !result->indirect)
        return 0;
    /* It takes either the variable or the stack. */
    return script_note(script, MAX(result->layout->size, script->stack_note_size), 0);
}

void expect_no_alias(struct script *script, unsigned note)
{
    const struct trial *trial = script->trial;
    const struct call *call = script->call;
    /* The argument that is, or that points to, the variable that takes the result. */
    const struct arg *arg = &call->args[trial->sharer];
    unsigned size = call->result->layout->size;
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
    script_step(script, STEP_FETCH, note, IN_BLOCK | PROBE_SP, script->stack_note_size);
    for (const struct piece *piece = arg->pieces; piece < arg->pieces + arg->n_pieces; piece++) {
        unchanged.address = note + piece->at.offset;
        unchanged.size = piece->size;
        unchanged.bytes = bytes + piece->start;
        unchanged.mask = trial->masks[call->n_params] + piece->start;
        if (piece->at.reg == ON_STACK)
            script_expect(script, unchanged);
    }
}
