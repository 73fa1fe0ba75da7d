#include "harness/trace.h"

#include "model/ir.h"
#include "oracle/checks.h"

/* A tracer byte is ZERO_BYTE plus one bit of its position. Both make ordinary floating values. */
enum { POSITION_BITS = 12, ZERO_BYTE = 0x40, MOST_POINTERS = 120, MOST_POINTEE_BYTES = 1 << 20 };

struct tracer {
    struct test *test;
    struct call call; /* the oracle's, with a stack large enough for any compiler's idea of it */
    unsigned pointers[MOST_POINTERS], n_pointers; /* positions where a pointer could be */
    unsigned stride;                              /* between the objects that they point to */
    unsigned pointees, sp_note;
    struct trace *traces;
};

static unsigned position_address(const struct script *script, unsigned position)
{
    return position < STACK_POSITION ? IN_BLOCK | position : script->sp + position - STACK_POSITION;
}

static void add_run(struct tracer *tracer, const struct script *script, unsigned party)
{
    struct test *test = tracer->test;

    *ARENA_PUSH(test->trial->arena, test->runs, test->n_runs) =
        (struct run){script, party, party, {STOPPED_NOT_RUN, NULL}};
}

/* In the copy style, value i has cell i. */
static const uint8_t *seen(const struct run *run, unsigned value)
{
    const struct trial *trial = run->script->trial;

    return record_at(run->script, &run->record, trial->seen + trial->cells[value].offset);
}

static void list_pointers(struct tracer *tracer)
{
    const struct trial *trial = tracer->test->trial;
    const struct machine *machine = trial->target->machine;

    tracer->stride = trial->sent;
    for (unsigned i = 0; i <= tracer->call.n_params; i++)
        tracer->stride = MAX(tracer->stride, round_up(trial->values[i].passed->size, trial->sent));

    unsigned most = MIN(MOST_POINTERS, MOST_POINTEE_BYTES / tracer->stride);

    for (unsigned i = 0; i < machine->n_regs && tracer->n_pointers < most; i++)
        if (machine->regs[i].class == REG_INTEGER)
            tracer->pointers[tracer->n_pointers++] = machine->regs[i].offset;
    for (unsigned at = 0; at < tracer->call.stack_size && tracer->n_pointers < most;
         at += target_pointer_size(trial->target))
        tracer->pointers[tracer->n_pointers++] = STACK_POSITION + at;
}

/* Every byte of pointee k is this. The second round tells it from a pointer's own bytes. */
static uint8_t tag(unsigned pointee, unsigned round)
{
    return (uint8_t)(round ? 0xfe - pointee : 1 + pointee);
}

/* With a valid pointer in every place, the callee shows which ones it follows. */
static struct script *pointer_script(struct tracer *tracer, unsigned round)
{
    const struct trial *trial = tracer->test->trial;
    struct script *script = script_new(trial, &tracer->call, CHECK_CALLEE, 0);
    unsigned size = tracer->n_pointers * tracer->stride;
    uint8_t *tags = arena_alloc(trial->arena, size);

    script->block_note = script_note(script, trial->target->machine->block_size, 0);
    tracer->sp_note = script_note(script, 4, 0);
    tracer->pointees = script_note(script, size, trial->sent);
    script_begin(script, tracer->call.stack_align, 0);

    struct frame frame = frame_new(script);

    load_frame(script, &frame);
    for (unsigned k = 0; k < tracer->n_pointers; k++) {
        memset(tags + (size_t)k * tracer->stride, tag(k, round), tracer->stride);
        script_step(script, STEP_POINT, position_address(script, tracer->pointers[k]),
                    tracer->pointees + k * tracer->stride, 0);
    }
    script_put(script, tracer->pointees, tags, size);
    enter_callee(script);
    script_step(script, STEP_COPY, script->block_note, IN_BLOCK,
                trial->target->machine->block_size);
    script_step(script, STEP_LOCATE, tracer->sp_note, IN_BLOCK | PROBE_SP, 0);
    return script;
}

/* `rounds` are one party's two runs of pointer_script. */
static unsigned find_pointer(const struct tracer *tracer, const struct run *rounds, unsigned value)
{
    const struct trial *trial = tracer->test->trial;
    unsigned first = 0, size = trial->values[value].passed->size;

    while (first < size && !trial->masks[value][first])
        first++;
    for (unsigned k = 0; first < size && k < tracer->n_pointers; k++) {
        bool is_it = true;

        if (value == tracer->call.n_params) {
            unsigned address = tracer->pointees + k * tracer->stride + first;

            is_it = *record_at(rounds[0].script, &rounds[0].record, address) != tag(k, 0) ||
                    *record_at(rounds[1].script, &rounds[1].record, address) != tag(k, 1);
        } else {
            for (unsigned round = 0; round < 2; round++)
                is_it &= seen(&rounds[round], value)[first] == tag(k, round);
        }
        if (is_it)
            return tracer->pointers[k];
    }
    return NO_POSITION;
}

/* `bit` is a bit of the position, or POSITION_BITS for the run that the others are compared to. */
static struct frame tracer_frame(const struct script *script, unsigned bit)
{
    const struct machine *machine = script->trial->target->machine;
    struct frame frame = frame_new(script);

    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        for (unsigned at = reg->offset; reg->class != REG_CONTROL && at < reg->offset + reg->size;
             at++)
            frame.block[at] = ZERO_BYTE | (at >> bit & 1);
    for (unsigned at = 0; at < script->call->stack_size; at++)
        frame.stack[at] = ZERO_BYTE | ((STACK_POSITION + at) >> bit & 1);
    return frame;
}

static struct script *argument_script(struct tracer *tracer, const struct trace *trace,
                                      unsigned bit)
{
    struct script *script = script_new(trace->trial, &tracer->call, CHECK_CALLEE, 0);
    unsigned pointee = script_begin(script, tracer->call.stack_align, tracer->stride);
    struct frame frame = tracer_frame(script, bit);

    load_frame(script, &frame);
    for (unsigned i = 0; i <= tracer->call.n_params; i++)
        if (trace->values[i].pointer)
            script_step(script, STEP_POINT, position_address(script, trace->values[i].pointer),
                        pointee, 0);
    enter_callee(script);
    return script;
}

/* The recorder leaves the stack and the probe's own state as the party's callee did in `model`. */
static struct script *result_script(struct tracer *tracer, const struct run *model, unsigned bit)
{
    const struct trial *trial = tracer->test->trial;
    const struct machine *machine = trial->target->machine;
    struct script *script = script_new(trial, &tracer->call, CHECK_CALLER, 0);

    script_begin(script, trial->target->conventions[0]->stack_align, 0);

    struct frame frame = tracer_frame(script, bit);

    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        if (reg->class == REG_CONTROL)
            memcpy(
                frame.block + reg->offset,
                record_at(model->script, &model->record, model->script->block_note + reg->offset),
                reg->size);
    script_step(script, STEP_RECORDER, SLOT_CALLEE, 0, 0);
    enter_caller(script, PROBE_RECORDED);
    load_scratch_registers(script, &frame);
    script_step(script, STEP_ADVANCE, IN_BLOCK | PROBE_SP, 0,
                record_word(model->script, &model->record, tracer->sp_note) - model->script->sp);
    script_step(script, STEP_RESUME, 0, PROBE_RETURNED, 0);
    return script;
}

/* `runs` has one run for each bit of a position, and then the one to compare them to. */
static void decode(struct trace *trace, const struct run *runs, unsigned value)
{
    unsigned size = trace->trial->values[value].passed->size;
    unsigned *positions = ARENA_NEW(trace->trial->arena, unsigned, size);

    trace->values[value].positions = positions;
    for (unsigned bit = 0; bit <= POSITION_BITS; bit++)
        if (runs[bit].record.stopped)
            return;
    for (unsigned bit = 0; size && bit < POSITION_BITS; bit++) {
        const uint8_t *with = seen(&runs[bit], value), *without = seen(&runs[POSITION_BITS], value);

        for (unsigned byte = 0; byte < size; byte++)
            positions[byte] |= (unsigned)(with[byte] != without[byte]) << bit;
    }
}

static void plan_second_pass(struct tracer *tracer, const struct run *rounds)
{
    const struct trial *trial = tracer->test->trial;
    struct trace *trace = &tracer->traces[rounds->callee];
    unsigned n_params = tracer->call.n_params;

    if (rounds[0].record.stopped || rounds[1].record.stopped)
        return;
    trace->values = ARENA_NEW(trial->arena, struct traced_value, n_params + 1);
    for (unsigned i = 0; i <= n_params; i++)
        trace->values[i].pointer = find_pointer(tracer, rounds, i);
    for (unsigned bit = 0; bit <= POSITION_BITS; bit++)
        add_run(tracer, argument_script(tracer, trace, bit), rounds->callee);
    for (unsigned bit = 0; bit <= POSITION_BITS; bit++)
        add_run(tracer, result_script(tracer, rounds, bit), rounds->callee);
}

static bool trace_built(struct tracer *tracer, struct batch *batch, const struct scratch *folder,
                        GError **error)
{
    struct test *test = tracer->test;
    const struct script *first = pointer_script(tracer, 0), *second = pointer_script(tracer, 1);

    for (unsigned party = 0; party < batch->bench->n_toolchains; party++)
        if (test->calls[party]) {
            add_run(tracer, first, party);
            add_run(tracer, second, party);
        }
    if (!batch_execute(batch, folder, error))
        return false;

    struct test first_pass = *test;

    test->n_runs = 0;
    for (unsigned i = 0; i < first_pass.n_runs; i += 2)
        plan_second_pass(tracer, &first_pass.runs[i]);
    if (!batch_execute(batch, folder, error))
        return false;
    for (unsigned i = 0; i < test->n_runs; i += 2 * (POSITION_BITS + 1))
        for (unsigned value = 0; value <= tracer->call.n_params; value++)
            decode(&tracer->traces[test->runs[i].callee],
                   &test->runs[value < tracer->call.n_params ? i : i + POSITION_BITS + 1], value);
    return true;
}

struct trace *trace_signature(struct bench *bench, struct arena *arena,
                              const struct signature *signature, party_set wanted, GError **error)
{
    struct test test = {
        .signature = ir_without_returned(arena, signature), .style = STYLE_COPY, .wanted = wanted};
    struct batch batch = {
        .bench = bench, .arena = arena, .tests = &test, .n_tests = 1, .is_diagnosis = true};
    g_autoptr(Scratch) folder = scratch_new(error);

    if (!folder || !batch_build(&batch, folder, error))
        return NULL;

    struct tracer tracer = {
        .test = &test,
        .call = *classify(arena, bench->target, 0, signature, NULL),
        .traces = ARENA_NEW(arena, struct trace, bench->n_toolchains),
    };

    tracer.call.stack_size = MIN(round_up(tracer.call.stack_size + test.trial->total_size + 64, 64),
                                 (1U << POSITION_BITS) - STACK_POSITION);
    for (unsigned party = 0; party < bench->n_toolchains; party++)
        tracer.traces[party].trial = test.trial;
    list_pointers(&tracer);
    return trace_built(&tracer, &batch, folder, error) ? tracer.traces : NULL;
}
