/* Physical lowering. */
#include "targets/swift/swift.h"

#define R(name) (&swift_rules[SWIFT_##name])

enum { MOST_DIRECT_BYTES = 32 };

/* The C function that the Swift one becomes, and where each of its parameters comes from. */
struct lowering {
    struct call *call;
    const struct swift_registers *registers;
    struct param *params;
    struct origin {
        struct arg *arg;
        unsigned start;
    } *origins;
    unsigned n_params, n_origins;
};

static void pass_scalar(struct lowering *lowering, struct arg *arg, unsigned start,
                        const struct type *type)
{
    struct arena *arena = lowering->call->arena;

    ARENA_PUSH(arena, lowering->params, lowering->n_params)->type = type;
    *ARENA_PUSH(arena, lowering->origins, lowering->n_origins) = (struct origin){arg, start};
}

/* A pointer-sized value, or the address of an indirect one. */
static void pass_pointer(struct lowering *lowering, struct arg *arg, int reg)
{
    if (reg == AS_ARGUMENT)
        pass_scalar(lowering, arg, 0, type_scalar(SCALAR_POINTER));
    else if (arg->indirect)
        arg->pointer = in_reg(reg);
    else
        place(arg, 0, arg->layout->size, in_reg(reg));
}

static void place_scalars(struct lowering *lowering)
{
    struct call *call = lowering->call;
    struct signature lowered = {.result = type_void(),
                                .params = lowering->params,
                                .n_params = lowering->n_params,
                                .n_named = lowering->n_params};
    const struct call *in_c = classify(call->arena, call->target, call->options,
                                       signature_new(call->arena, lowered), NULL);

    for (unsigned i = 0; i < lowering->n_params; i++) {
        const struct arg *scalar = &in_c->args[i];
        struct origin origin = lowering->origins[i];

        leave_unspecified(origin.arg, scalar->unspecified);
        if (origin.arg->indirect || scalar->indirect) {
            origin.arg->pointer = scalar->indirect ? scalar->pointer : scalar->pieces->at;
            continue;
        }
        for (const struct piece *piece = scalar->pieces; piece < scalar->pieces + scalar->n_pieces;
             piece++)
            if (origin.start + piece->start < origin.arg->layout->size)
                place(origin.arg, origin.start + piece->start, piece->size, piece->at);
    }
    call->stack_size = in_c->stack_size;
}

static unsigned registers_for(const struct arg *arg, const struct legal_value *value)
{
    return type_is_integer(value->type)
               ? MAX(value->size / target_pointer_size(arg->call->target), 1)
               : 1;
}

/* Decides between direct and indirect, and leaves the placing to the caller. */
static struct expansion expand(struct arg *arg)
{
    struct expansion expansion = swift_expand(arg);
    unsigned registers = 0, bytes = 0;

    if (expansion.has_legal)
        mention(arg, R(LEGAL));
    if (expansion.has_opaque)
        mention(arg, R(OPAQUE));
    if (expansion.is_open)
        leave_unspecified(arg, R(OPEN_TYPE));
    for (unsigned i = 0; i < MIN(expansion.count, SWIFT_MOST_VALUES); i++) {
        registers += registers_for(arg, &expansion.values[i]);
        bytes += expansion.values[i].size;
    }
    if (expansion.count <= SWIFT_MOST_VALUES &&
        (registers > SWIFT_MOST_VALUES || bytes > MOST_DIRECT_BYTES))
        leave_unspecified(arg, R(OPEN_SIZE));
    if (expansion.count > SWIFT_MOST_VALUES || registers > SWIFT_MOST_VALUES)
        place_indirect(arg, on_stack(0), MIN(arg->declared->align, arg->layout->align));
    return expansion;
}

static void lower_result(struct lowering *lowering, struct arg *result)
{
    const struct swift_registers *registers = lowering->registers;
    struct lowering floats = {.call = lowering->call};
    struct expansion expansion = expand(result);
    unsigned word = target_pointer_size(result->call->target), n_integers = 0, n_floats = 0;

    cite(result, result->indirect ? R(RESULT_MEMORY) : R(RESULT));
    if (result->indirect) {
        pass_pointer(lowering, result, registers->struct_return);
        return;
    }
    if (expansion.count > 1 && !registers->are_listed)
        leave_unspecified(result, R(OPEN_REGISTER));
    for (const struct legal_value *value = expansion.values;
         value < expansion.values + expansion.count; value++) {
        if (type_is_integer(value->type)) {
            for (unsigned at = 0; at < value->size; at += word)
                place(result, value->start + at, MIN(word, value->size),
                      in_reg(registers->integer_results[n_integers++]));
        } else if (registers->floats_are_arguments) {
            pass_scalar(&floats, result, value->start, value->type);
        } else {
            place(result, value->start, value->size, in_reg(registers->float_results[n_floats++]));
        }
    }
    if (floats.n_params)
        place_scalars(&floats);
}

static void lower_indirect_result(struct lowering *lowering, struct arg *arg)
{
    const struct call *call = lowering->call;
    bool is_first = arg == call->args && !call->result->indirect;
    bool is_alone = call->result->layout->type->kind == TYPE_VOID;

    cite(arg, R(RESULT_PARAMETER));
    if (is_first && !is_alone)
        leave_unspecified(arg, R(OPEN_RESULTS));
    pass_pointer(lowering, arg,
                 is_first && is_alone ? lowering->registers->struct_return : AS_ARGUMENT);
}

static void lower_special(struct lowering *lowering, struct arg *arg, int reg,
                          const struct rule *rule)
{
    if (lowering->registers->are_listed) {
        cite(arg, rule);
    } else {
        cite(arg, R(OPEN_REGISTER));
        leave_unspecified(arg, R(OPEN_REGISTER));
    }
    pass_pointer(lowering, arg, reg);
}

static void lower_parameter(struct lowering *lowering, unsigned value)
{
    struct call *call = lowering->call;
    struct arg *arg = &call->args[value];
    mark_set marks = call->signature->params[value].marks;

    if (marks & MARKED(SWIFT_INDIRECT)) {
        lower_indirect_result(lowering, arg);
    } else if (marks & MARKED(SWIFT_CONTEXT)) {
        lower_special(lowering, arg, lowering->registers->context, R(CONTEXT));
    } else if (marks & MARKED(SWIFT_ASYNC_CONTEXT)) {
        lower_special(lowering, arg, lowering->registers->async_context, R(ASYNC_CONTEXT));
    } else if (marks & MARKED(SWIFT_ERROR)) {
        lower_special(lowering, arg, lowering->registers->error, R(ERROR));
        add_echo(call, (struct echo){value, in_reg(lowering->registers->error),
                                     marks & MARKED(ERROR_SET), arg->rule});
    } else {
        struct expansion expansion = expand(arg);

        cite(arg, arg->indirect ? R(INDIRECT) : R(DIRECT));
        if (arg->indirect)
            pass_pointer(lowering, arg, AS_ARGUMENT);
        for (unsigned i = 0; !arg->indirect && i < expansion.count; i++)
            pass_scalar(lowering, arg, expansion.values[i].start, expansion.values[i].type);
    }
}

void swift_classify(struct call *call)
{
    struct lowering lowering = {.call = call, .registers = call->convention->variant};

    if (call->result->layout->type->kind != TYPE_VOID)
        lower_result(&lowering, call->result);
    for (unsigned i = 0; i < call->n_params; i++)
        lower_parameter(&lowering, i);
    place_scalars(&lowering);
    if (call->convention->id == CONVENTION_SWIFT_ASYNC) {
        call->pops_unspecified = R(POPS);
        call->stack_size += call->stack_align;
    }
}
