#include "findings/triage/deviation.h"

#include "findings/triage/evidence.h"
#include "findings/triage/names.h"
#include "findings/triage/observation.h"

#include <stdlib.h>
#include <string.h>

static unsigned first_party(party_set parties)
{
    return (unsigned)g_bit_nth_lsf(parties, -1);
}

/* NULL for a stack slot or an address. */
static const struct reg *register_named(const struct machine *machine, const char *name)
{
    for (const struct reg *reg = machine->regs; reg < machine->regs + machine->n_regs; reg++)
        if (g_str_equal(reg->name, name))
            return reg;
    return NULL;
}

static bool begins_in(const struct reg *part, const struct reg *whole)
{
    return part && whole && part->offset >= whole->offset &&
           part->offset < whole->offset + whole->size;
}

/* A view of a register has no class, so it goes by the register that it begins in. */
static enum place_kind kind_of_location(const struct machine *machine, const char *name)
{
    const struct reg *reg = register_named(machine, name);

    if (!reg)
        return *name == '*' ? PLACE_ADDRESS : PLACE_STACK;
    for (const struct reg *base = machine->regs; base < machine->regs + machine->n_regs; base++)
        if (base->class == REG_INTEGER && begins_in(reg, base))
            return PLACE_INTEGER;
    return PLACE_FLOAT;
}

static struct place place_of(const struct call *call, const char **names)
{
    const struct machine *machine = call->target->machine;
    struct place place = {.kind = *names ? kind_of_location(machine, *names) : PLACE_NONE};

    for (; *names; names++) {
        /* The low half of a register that is used as a whole needs no name of its own. */
        if (names[1] &&
            begins_in(register_named(machine, names[0]), register_named(machine, names[1])))
            continue;
        texts_add(call->arena, &place.names, *names);
        place.is_split =
            place.kind < PLACE_STACK && kind_of_location(machine, *names) == PLACE_STACK;
    }
    return place;
}

static const struct trace *trace_of(const struct examination *examination, unsigned party)
{
    return examination->traces && examination->traces[party].values ? &examination->traces[party]
                                                                    : NULL;
}

/*
 * Finds the first leaf that `trace` has elsewhere than `reference` does, or without that elsewhere
 * than the classifier does. A result comes first, as its hidden pointer shifts the arguments.
 */
static bool find_stray_leaf(struct deviation *deviation, const struct trace *trace,
                            const struct trace *reference)
{
    const struct call *call = deviation->call;

    for (unsigned i = 0; trace && i <= call->n_params; i++) {
        unsigned number = i ? i - 1 : call->n_params;
        const struct value *value = &trace->trial->values[number];

        for (const struct leaf *leaf = value->leaves; leaf < value->leaves + value->n_leaves;
             leaf++) {
            struct place observed = place_of(call, trace_locations(trace, number, leaf));
            struct place expected =
                place_of(call, reference ? trace_locations(reference, number, leaf)
                                         : leaf_locations(&call->args[number], leaf));

            if (!leaf->is_active || texts_equal(observed.names, expected.names))
                continue;
            deviation->value = number;
            deviation->leaf = leaf;
            deviation->observed = observed;
            deviation->expected = expected;
            return true;
        }
    }
    return false;
}

/* Whether the leaf is where it belongs, but for a part that is nowhere. */
static bool is_cut_short(const struct deviation *deviation)
{
    struct texts observed = deviation->observed.names, expected = deviation->expected.names;

    for (unsigned i = 0; i < observed.count; i++)
        if (i >= expected.count || !g_str_equal(observed.items[i], expected.items[i]))
            return false;
    return true;
}

static enum deviation_kind kind_of_stray(const struct deviation *deviation)
{
    if (is_cut_short(deviation) || deviation->expected.kind == PLACE_NONE)
        return DEVIATION_BYTES_MISSING;
    return deviation->observed.kind == deviation->expected.kind ? DEVIATION_SHIFTED
                                                                : DEVIATION_MOVED;
}

/* The last parameter that is a record with any bytes, or else n_params. */
static unsigned last_record(const struct call *call)
{
    for (unsigned i = call->n_params; i--;)
        if (type_is_record(call->args[i].layout->type) && call->args[i].layout->size)
            return i;
    return call->n_params;
}

static bool is_partly_right(const struct fault *fault)
{
    const struct expectation *expectation = fault->expectation;
    const uint8_t *bytes = record_at(fault->run->script, &fault->run->record, expectation->address);
    unsigned right = 0;

    /* An instruction may well write only a part of a scalable register. */
    if (fault->run->script->trial->target->machine->vector_length)
        return false;
    for (unsigned i = 0; expectation->bytes && i < expectation->size; i++)
        right += bytes[i] == expectation->bytes[i];
    return right > 1;
}

bool overwrites_saved_register(const struct fault *fault)
{
    const struct call *call = fault->kind == FAULT_SAVED ? fault->run->script->call : NULL;

    return call && fault->expectation && last_record(call) < call->n_params &&
           is_partly_right(fault);
}

bool fails_only_in(const struct deviation *deviation, enum check check)
{
    const struct test *test = test_showing(deviation->test, deviation->fault);
    struct fault here = *deviation->fault, there = *deviation->fault;

    return fault_on_side(&here, test->runs, test->n_runs, check) &&
           !fault_on_side(&there, test->runs, test->n_runs,
                          check == CHECK_CALLER ? CHECK_CALLEE : CHECK_CALLER);
}

/* The trace of a leaf that was overwritten leads nowhere, or only in part to where it came in. */
static bool looks_overwritten(const struct deviation *deviation)
{
    struct place observed = deviation->observed, expected = deviation->expected;

    if (!deviation->leaf || observed.kind == PLACE_NONE)
        return deviation->leaf != NULL;
    for (unsigned i = 0; i < expected.names.count; i++)
        if (texts_have(observed.names, expected.names.items[i]))
            return observed.names.count > expected.names.count;
    return false;
}

/*
 * A callee that stores a record from registers into too small a slot damages whatever lies next to
 * it: another value, or a register that it has saved there. A register that is merely not saved
 * needs no record to show, and is wrong as a whole.
 */
static bool corrupts_memory(const struct deviation *deviation)
{
    const struct fault *fault = deviation->fault;

    if (fault->verdict != VIOLATION || !fault->expectation ||
        last_record(deviation->call) == deviation->call->n_params)
        return false;
    switch (fault->kind) {
    case FAULT_VALUE:
        return !deviation->call->signature->variadic &&
               deviation->value < deviation->call->n_params &&
               fails_only_in(deviation, CHECK_CALLEE) && looks_overwritten(deviation);
    case FAULT_SAVED:
        return is_partly_right(fault);
    case FAULT_RETURNED_ARGUMENT:
        return fault->run->script->check == CHECK_PAIR;
    default:
        return fault->kind == FAULT_FRAME || fault->kind == FAULT_LIVE;
    }
}

static const struct arg *placed_arg(const struct call *call, unsigned value)
{
    return call->onward && call->args[value].is_absent ? &call->onward->args[value]
                                                       : &call->args[value];
}

const struct arg *deviation_arg(const struct deviation *deviation)
{
    return placed_arg(deviation->call, deviation->culprit);
}

static bool ends_on_stack(const struct arg *arg)
{
    return arg->n_pieces && arg->pieces[arg->n_pieces - 1].at.reg == ON_STACK;
}

/*
 * A tail call gives up its frame, and writes over its own arguments. If it goes wrong and has an
 * argument in memory, that one is the culprit, whatever the damage.
 */
static bool find_tail_call_culprit(struct deviation *deviation)
{
    const struct call *call = deviation->call;
    enum fault_kind fault = deviation->fault->kind;
    bool found = false;

    if (!call->onward || deviation->others ||
        !(fault == FAULT_VALUE || fault == FAULT_LIVE || fault == FAULT_SAVED))
        return false;
    for (unsigned i = 0; i < call->n_params; i++) {
        const struct arg *arg = placed_arg(call, i);

        /* A lost register is a bug of its own, unless a record can have been copied over it. */
        if (fault == FAULT_SAVED && !type_is_record(arg->layout->type))
            continue;
        if (!arg->indirect && !ends_on_stack(arg) && !ends_on_stack(&call->onward->args[i]))
            continue;
        deviation->culprit = i;
        found = true;
        if (arg->indirect)
            break;
    }
    return found;
}

static bool is_rare(const struct signature *signature, unsigned value)
{
    return (type_traits(signature_value(signature, value)) & ~features_plain()) != 0;
}

/* The value with a rare type, and if there are several, the nearest before the one that fails. */
static unsigned find_culprit(const struct deviation *deviation, int value)
{
    const struct signature *signature = deviation->call->signature;
    struct symptom from_value = {.kind = deviation->fault->kind, .value = value};
    struct symptom from_end = {.kind = deviation->fault->kind, .value = NO_VALUE};
    unsigned before = symptom_culprit(signature, &from_value);
    unsigned any = symptom_culprit(signature, &from_end);

    if (is_rare(signature, before) || is_rare(signature, any))
        return is_rare(signature, before) ? before : any;
    /* Reduction makes an int of whatever is only a bystander. */
    for (unsigned i = before + 1; before < signature->n_params && i--;)
        if (!type_equal(signature_value(signature, i), type_scalar(SCALAR_INT)))
            return i;
    return before;
}

static void read_stray(struct deviation *deviation, const struct trace *trace,
                       const struct trace *reference)
{
    const struct call *call = deviation->call;
    unsigned value = deviation->value;

    deviation->kind = kind_of_stray(deviation);
    if (deviation->kind == DEVIATION_BYTES_MISSING || deviation->leaf->span.offset)
        return;

    struct place observed = place_of(call, trace_locations(trace, value, NULL));
    struct place expected = place_of(call, reference ? trace_locations(reference, value, NULL)
                                                     : arg_locations(&call->args[value]));

    if (observed.kind == deviation->observed.kind && expected.kind == deviation->expected.kind) {
        deviation->observed = observed;
        deviation->expected = expected;
    }
}

/* What the others name is either always the same, or depends on the signature more than the bug. */
static bool names_registers(enum fault_kind kind)
{
    return kind == FAULT_SAVED || kind == FAULT_CALLER_SAVED || kind == FAULT_STATE ||
           kind == FAULT_DUTY || kind == FAULT_RETURNED_ARGUMENT || kind == FAULT_VA_LIST;
}

static void read_call(struct deviation *deviation, const struct trace *trace,
                      const struct trace *reference)
{
    const struct fault *fault = deviation->fault;
    const struct call *call = deviation->call;
    bool strays = find_stray_leaf(deviation, trace, reference);

    deviation->culprit = find_culprit(deviation, (int)deviation->value);
    if (find_tail_call_culprit(deviation)) {
        deviation->kind = DEVIATION_TAIL_CALL;
    } else if (corrupts_memory(deviation)) {
        deviation->kind = DEVIATION_CORRUPTS_MEMORY;
        deviation->culprit = last_record(call);
    } else if (strays) {
        read_stray(deviation, trace, reference);
    } else if ((fault->kind == FAULT_VALUE || fault->kind == FAULT_LIVE) &&
               fault->run->record.stopped) {
        /* Nothing arrives after a crash, so the first value that is missing says nothing. */
        deviation->kind = DEVIATION_CALL_CRASHES;
        deviation->value = deviation->culprit = find_culprit(deviation, NO_VALUE);
    } else if (fault->kind == FAULT_VALUE) {
        deviation->kind = DEVIATION_WRONG_BYTES;
    } else {
        deviation->kind = DEVIATION_OTHER;
        deviation->detail = names_registers(fault->kind) ? fault_detail(fault) : "";
    }
    if (!strays && !call->target->is_pairs_only)
        deviation->expected = place_of(call, arg_locations(&call->args[deviation->value]));
}

/* `other` is NULL to compare with the document. */
static void read_fact(struct deviation *deviation, const struct expectation *expectation,
                      const struct run *run, const struct run *other)
{
    deviation->fact = expectation->fact;
    deviation->observed_answer = layout_answer(run->script, &run->record, expectation);
    deviation->expected_answer = other ? layout_answer(other->script, &other->record, expectation)
                                       : expectation->fact->answer;
}

/* A record's size and offsets follow from its alignment, so that is the fact to name if it can. */
static void read_layout(struct deviation *deviation, const struct run *run, const struct run *other)
{
    const struct layout *owner = deviation->fault->expectation->fact->owner;
    const struct script *script = run->script;

    deviation->kind = DEVIATION_LAYOUT;
    for (unsigned i = 0; owner && type_is_record(owner->type) && i < script->n_expectations; i++) {
        const struct fact *fact = script->expectations[i].fact;

        if (fact->owner != owner || fact->kind != FACT_ALIGN)
            continue;
        read_fact(deviation, &script->expectations[i], run, other);
        if (deviation->observed_answer != deviation->expected_answer)
            return;
    }
    read_fact(deviation, deviation->fault->expectation, run, other);
}

/* The two parties of a disagreement in the order of their names, or one party twice. */
static void order_parties(const struct bench *bench, party_set parties, unsigned order[2])
{
    unsigned a = first_party(parties), b = (unsigned)g_bit_nth_msf(parties, -1);
    bool swap = compiler_order(&bench->toolchains[a], &bench->toolchains[b]) > 0;

    order[0] = swap ? b : a;
    order[1] = swap ? a : b;
}

static struct deviation read_fault(struct arena *arena, const struct examination *examination,
                                   const struct test *test, const struct fault *fault)
{
    const struct bench *bench = examination->batch->bench;
    struct symptom symptom = symptom_of(fault);
    unsigned order[2];

    order_parties(bench, fault->parties, order);

    struct deviation deviation = {
        .test = test,
        .fault = fault,
        /* A toolchain with a layout of its own is judged by that. */
        .call = fault->run ? test_showing(test, fault)->calls[order[0]]
                           : symptom_call(arena, bench, test->signature, &symptom),
        .parties = PARTY(order[0]),
        .others = fault->parties & ~PARTY(order[0]),
        .value =
            fault->value >= 0 ? (unsigned)fault->value : symptom_culprit(test->signature, &symptom),
        .culprit = symptom_culprit(test->signature, &symptom),
        .detail = "",
    };
    const struct trace *trace = trace_of(examination, order[0]);
    const struct trace *reference = deviation.others ? trace_of(examination, order[1]) : NULL;

    if (!fault->run) {
        deviation.kind = DEVIATION_COMPILER_FAILS;
        deviation.detail = fault_detail(fault);
    } else if (examination->miscompiled.rule && examination->miscompiled.parties & fault->parties) {
        deviation.kind = DEVIATION_MISCOMPILED;
        deviation.parties = examination->miscompiled.parties & examination->affected;
        deviation.others = 0;
        deviation.detail = examination->miscompiled.rule->id;
    } else if (fault->kind == FAULT_LAYOUT && fault->run->callee == order[0]) {
        read_layout(&deviation, fault->run, fault->other_run);
    } else if (fault->kind == FAULT_LAYOUT) {
        read_layout(&deviation, fault->other_run, fault->run);
    } else {
        read_call(&deviation, deviation.others && !reference ? NULL : trace, reference);
    }
    return deviation;
}

/* Positive if `a` is of an earlier family than `b`, or else newer. */
static int precedence(struct arena *arena, const struct bench *bench, party_set a, party_set b)
{
    int order =
        compiler_order(&bench->toolchains[first_party(a)], &bench->toolchains[first_party(b)]);

    return compiler_families(arena, bench, a | b).count > 1 ? -order : order;
}

/* Old releases and further flags come and go on a bench, and should not decide the outcome. */
static bool speaks_before(struct arena *arena, const struct bench *bench, const struct deviation *a,
                          const struct deviation *b)
{
    int order = (int)compiler_families(arena, bench, a->fault->parties).count -
                (int)compiler_families(arena, bench, b->fault->parties).count;

    if (!order)
        order = precedence(arena, bench, a->parties, b->parties);
    if (!order && a->others && b->others)
        order = precedence(arena, bench, a->others, b->others);
    return order ? order > 0 : a->kind < b->kind;
}

static bool are_alike(const struct deviation *a, const struct deviation *b)
{
    if (a->kind != b->kind || !g_str_equal(a->detail, b->detail))
        return false;
    if (a->kind == DEVIATION_TAIL_CALL)
        return a->culprit == b->culprit;
    if (a->kind == DEVIATION_LAYOUT)
        return a->fact->kind == b->fact->kind && a->observed_answer == b->observed_answer &&
               a->expected_answer == b->expected_answer;
    return (a->kind != DEVIATION_MOVED && a->kind != DEVIATION_SHIFTED) ||
           (texts_equal(a->observed.names, b->observed.names) &&
            texts_equal(a->expected.names, b->expected.names));
}

struct deviation deviation_of(struct arena *arena, const struct examination *examination)
{
    const struct batch *batch = examination->batch;
    struct deviation *all = NULL;
    unsigned count = 0;

    for (const struct test *test = batch->tests; test < batch->tests + batch->n_tests; test++)
        for (const struct fault *fault = test->judgement.faults;
             fault < test->judgement.faults + test->judgement.n_faults; fault++)
            if (!(fault->parties & ~examination->affected) &&
                g_str_equal(fault_id(batch, test, fault), examination->id)) {
                struct deviation deviation = read_fault(arena, examination, test, fault);

                *ARENA_PUSH(arena, all, count) = deviation;
            }

    struct deviation chosen = read_fault(arena, examination, examination->test, examination->fault);

    for (unsigned i = 0; i < count; i++)
        if (speaks_before(arena, batch->bench, &all[i], &chosen))
            chosen = all[i];
    for (unsigned i = 0; i < count; i++)
        if (are_alike(&all[i], &chosen)) {
            chosen.parties |= all[i].parties & ~chosen.others;
            chosen.others |= all[i].others & ~chosen.parties;
        }
    return chosen;
}

bool deviation_is_upward(const struct deviation *deviation)
{
    const char *observed = strchr(deviation->observed.names.items[0], '+');
    const char *expected = strchr(deviation->expected.names.items[0], '+');

    return observed && expected && strtoul(observed, NULL, 10) > strtoul(expected, NULL, 10);
}

const char *place_kind_name(enum place_kind kind)
{
    static const char *const names[] = {"nowhere", "integer register", "float register", "stack",
                                        "address"};

    return names[kind];
}

static const char *other_name(struct arena *arena, const struct deviation *deviation)
{
    enum fault_kind kind = deviation->fault->kind;
    const char *detail = deviation->detail;

    if (kind == FAULT_SAVED || kind == FAULT_CALLER_SAVED)
        return arena_printf(arena, "loses %s", *detail ? detail : "a register");
    if (kind == FAULT_EXTENSION || kind == FAULT_UNUSED_BITS)
        return kind == FAULT_EXTENSION ? "not extended" : "not extended in memory";
    if (kind == FAULT_LIVE)
        return "loses a live value";
    if (kind == FAULT_POINTEE_ALIGN)
        return "misaligned memory";
    return arena_printf(arena, "%s%s%s", fault_kind_name(kind), *detail ? ": " : "", detail);
}

const char *deviation_name(struct arena *arena, const struct deviation *deviation)
{
    const char *expected = place_kind_name(deviation->expected.kind);

    switch (deviation->kind) {
    case DEVIATION_COMPILER_FAILS:
    case DEVIATION_OTHER:
        return other_name(arena, deviation);
    case DEVIATION_MISCOMPILED:
        return "miscompiled";
    case DEVIATION_LAYOUT:
        return arena_printf(arena, "%s differs", fact_kind_name(deviation->fact->kind));
    case DEVIATION_TAIL_CALL:
        return "lost in a tail call";
    case DEVIATION_MOVED:
        return deviation->others ? arena_printf(arena, "%s or %s",
                                                place_kind_name(deviation->observed.kind), expected)
                                 : arena_printf(arena, "%s to %s", expected,
                                                place_kind_name(deviation->observed.kind));
    case DEVIATION_SHIFTED:
        return deviation->expected.kind == PLACE_STACK
                   ? "stack slot shifted"
                   : arena_printf(arena, "%s shifted", expected);
    case DEVIATION_CORRUPTS_MEMORY:
        return "corrupts memory";
    case DEVIATION_BYTES_MISSING:
        return "bytes missing";
    case DEVIATION_CALL_CRASHES:
        return "call crashes";
    default:
        return "wrong bytes";
    }
}
