#include "oracle/trace.h"

#include "oracle/checks.h"

/* A tracer byte is ZERO_BYTE plus one bit of its position. Both make ordinary floating values. */
enum { POSITION_BITS = 13, ZERO_BYTE = 0x40, MOST_POINTERS = 120, MOST_POINTEE_BYTES = 1 << 20 };

struct tracer {
    const struct trial *trial;
    struct run *runs; /* of the current pass */
    unsigned n_runs;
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
    *ARENA_PUSH(tracer->trial->arena, tracer->runs, tracer->n_runs) =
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
    const struct trial *trial = tracer->trial;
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
    const struct trial *trial = tracer->trial;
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
    const struct trial *trial = tracer->trial;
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
    const struct trial *trial = tracer->trial;
    const struct machine *machine = trial->target->machine;
    struct script *script = script_new(trial, &tracer->call, CHECK_CALLER, 0);

    script_begin(script, trial->target->conventions[0]->stack_align, 0);

    struct frame poison = frame_new(script), frame = tracer_frame(script, bit);

    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        if (reg->class == REG_CONTROL)
            memcpy(
                frame.block + reg->offset,
                record_at(model->script, &model->record, model->script->block_note + reg->offset),
                reg->size);
    script_step(script, STEP_RECORDER, SLOT_CALLEE, 0, 0);
    enter_caller(script, &poison, PROBE_RECORDED);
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
    const struct trial *trial = tracer->trial;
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

struct tracer *tracer_new(const struct trial *trial, const struct call *expected,
                          const struct call *const *calls, unsigned n_parties)
{
    struct tracer *tracer = ARENA_NEW(trial->arena, struct tracer, 1);

    *tracer = (struct tracer){.trial = trial,
                              .call = *expected,
                              .traces = ARENA_NEW(trial->arena, struct trace, n_parties)};
    tracer->call.stack_size = MIN(round_up(expected->stack_size + trial->total_size + 64, 64),
                                  (1U << POSITION_BITS) - STACK_POSITION);
    list_pointers(tracer);

    const struct script *first = pointer_script(tracer, 0), *second = pointer_script(tracer, 1);

    for (unsigned party = 0; party < n_parties; party++) {
        tracer->traces[party].trial = trial;
        if (calls[party]) {
            add_run(tracer, first, party);
            add_run(tracer, second, party);
        }
    }
    return tracer;
}

struct run *tracer_first_pass(struct tracer *tracer, unsigned *n_runs)
{
    *n_runs = tracer->n_runs;
    return tracer->runs;
}

struct run *tracer_second_pass(struct tracer *tracer, unsigned *n_runs)
{
    const struct run *first_pass = tracer->runs;
    unsigned count = tracer->n_runs;

    tracer->runs = NULL;
    tracer->n_runs = 0;
    for (unsigned i = 0; i < count; i += 2)
        plan_second_pass(tracer, &first_pass[i]);
    *n_runs = tracer->n_runs;
    return tracer->runs;
}

struct trace *tracer_finish(struct tracer *tracer)
{
    for (unsigned i = 0; i < tracer->n_runs; i += 2 * (POSITION_BITS + 1))
        for (unsigned value = 0; value <= tracer->call.n_params; value++)
            decode(&tracer->traces[tracer->runs[i].callee],
                   &tracer->runs[value < tracer->call.n_params ? i : i + POSITION_BITS + 1], value);
    return tracer->traces;
}

/* From traced positions to the names of registers and stack slots. */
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
