#include "oracle/placement.h"

#include "model/forms.h"
#include "model/validate.h"
#include "oracle/c_rules.h"
#include "oracle/target.h"

static bool prepare_arg(struct call *call, unsigned value, const char **problem)
{
    const struct data_model *model = call->target->model;
    struct arg *arg = &call->args[value];

    arg->call = call;
    arg->is_variadic = value >= call->signature->n_named && value < call->n_params;
    arg->declared = layout_of(call->arena, model, signature_value(call->signature, value), problem);
    if (!arg->declared)
        return false;
    if (arg->is_variadic)
        arg->declared = layout_promoted(call->arena, model, arg->declared);
    arg->layout = layout_bare(arg->declared);
    if (value == call->n_params)
        return true;
    if (arg->layout->type->form == FORM_TRANSPARENT_UNION && arg->is_variadic) {
        leave_unspecified(arg, &unnamed_transparent_rule);
    } else if (arg->layout->type->form == FORM_TRANSPARENT_UNION) {
        mention(arg, &transparent_union_rule);
        arg->layout = arg->layout->fields[0].layout;
    }
    *problem = call->signature->convention == CONVENTION_UNPROTOTYPED &&
                       layout_promoted(call->arena, model, arg->declared) != arg->declared
                   ? "without a prototype, an argument has its promoted type"
                   : NULL;
    return !*problem;
}

/* The same target, with the registers that the signature needs. */
static const struct target *target_scaled(struct arena *arena, const struct target *target,
                                          const struct signature *signature)
{
    unsigned length = target->machine->scaled ? signature_vector_length(signature) : 0;

    if (!length)
        return target;

    struct target *scaled = arena_copy(arena, target, sizeof *target);

    scaled->machine = &target->machine->scaled[__builtin_ctz(length / LEAST_VECTOR_LENGTH)];
    return scaled;
}

void call_saves(struct call *call, const int *regs, unsigned count, const struct rule *rule)
{
    struct convention *own = arena_copy(call->arena, call->convention, sizeof *own);

    own->saved = arena_copy(call->arena, regs, count * sizeof *regs);
    own->n_saved = count;
    own->rules.saved = rule;
    call->convention = own;
}

static bool overlaps(const struct call *call, struct location at, int reg)
{
    const struct reg *regs = call->target->machine->regs;

    return at.reg != ON_STACK && regs[at.reg].offset < regs[reg].offset + regs[reg].size &&
           regs[reg].offset < regs[at.reg].offset + regs[at.reg].size;
}

static bool is_freed(const struct call *call, int reg)
{
    bool frees_arguments = call->convention->frees_arguments;
    bool is_used = call->returns_pointer && overlaps(call, call->returned_pointer, reg);

    for (const struct arg *arg = frees_arguments ? call->args : call->result; arg <= call->result;
         arg++) {
        is_used |= frees_arguments && arg->indirect && overlaps(call, arg->pointer, reg);
        for (unsigned i = 0; i < arg->n_pieces; i++)
            is_used |= overlaps(call, arg->pieces[i].at, reg);
    }
    for (unsigned i = 0; frees_arguments && i < call->n_duties; i++)
        is_used |= overlaps(call, call->duties[i].at, reg);
    return is_used;
}

static void free_registers_of_values(struct call *call)
{
    const struct convention *convention = call->convention;
    int *kept = ARENA_NEW(call->arena, int, convention->n_saved);
    unsigned count = 0;

    for (unsigned i = 0; i < convention->n_saved; i++)
        if (!is_freed(call, convention->saved[i]))
            kept[count++] = convention->saved[i];
    call_saves(call, kept, count, convention->rules.saved);
}

static const struct mechanism *mechanism_of(const struct call *call)
{
    const struct mechanism *const *each = call->target->mechanisms;

    while (*each && !((*each)->marks & call->signature->marks))
        each++;
    return *each;
}

/*
 * Unions let a small object have any number of leaves, and each of those is work. This counts all
 * their bytes, and one more for each record and array.
 */
static uint64_t unfolded_size(const struct layout *layout)
{
    uint64_t size = 1;

    layout = layout_bare(layout);
    if (!layout->size)
        return size;
    if (layout->type->kind == TYPE_ARRAY)
        return size + layout->type->count * unfolded_size(layout->element);
    for (unsigned i = 0; i < layout->type->n_members; i++)
        size += unfolded_size(layout->fields[i].layout);
    return type_is_record(layout->type) ? size : layout->size;
}

struct call *classify(struct arena *arena, const struct target *target, unsigned options,
                      const struct signature *signature, const char **problem)
{
    const struct convention *convention = target_convention(target, signature->convention);
    struct call *call = ARENA_NEW(arena, struct call, 1);
    const char *ignored;
    unsigned total = 0;
    uint64_t unfolded = 0;

    problem = problem ? problem : &ignored;
    if (!convention || (signature->variadic && convention->no_varargs)) {
        *problem =
            arena_printf(arena, "the target has no %s%s functions", convention ? "variadic " : "",
                         convention_name(signature->convention));
        return NULL;
    }

    trait_set mechanisms = signature_traits(signature) & MECHANISM_TRAITS;
    trait_set lacking = mechanisms ? mechanisms & target_lacks(target) : 0;

    if (lacking) {
        *problem = arena_printf(arena, "the target has no %s", trait_name(traits_rarest(lacking)));
        return NULL;
    }
    *call = (struct call){
        .arena = arena,
        .target = target_scaled(arena, target, signature),
        .convention = convention,
        .signature = signature,
        .options = options,
        .args = ARENA_NEW(arena, struct arg, signature->n_params + 1),
        .n_params = signature->n_params,
        .stack_align = convention->stack_align,
    };
    call->result = &call->args[call->n_params];
    for (unsigned i = 0; i <= call->n_params; i++) {
        if (!prepare_arg(call, i, problem))
            return NULL;
        /* An empty value is counted too, since aligning it can take as much room as any other. */
        total += round_up(MAX(call->args[i].declared->size, 1), call->args[i].declared->align);
        if (total > LIMIT_CALL_SIZE) {
            *problem = "the values pass the limit of 262144 bytes for a call";
            return NULL;
        }
        unfolded += unfolded_size(call->args[i].declared);
    }
    if (unfolded > LIMIT_UNFOLDED_SIZE) {
        *problem = "with every member of each union, the values pass the limit of 524288 bytes";
        return NULL;
    }
    if (mechanism_of(call)) {
        *problem = mechanism_of(call)->classify(call);
        return *problem ? NULL : call;
    }
    convention->classify(call);
    if (convention->frees_result)
        free_registers_of_values(call);
    for (unsigned i = 0; i <= call->n_params; i++)
        leave_unspecified(&call->args[i],
                          silence_on(convention->silences, call->args[i].declared->traits));
    return call;
}

bool call_specifies(const struct call *call, unsigned value)
{
    if (call->result->unspecified)
        return false;
    for (unsigned i = 0; value < call->n_params && i <= value; i++)
        if (call->args[i].unspecified)
            return false;
    return true;
}

const struct rule *call_silence(const struct call *call)
{
    const struct rule *silence = call->result->unspecified;

    for (unsigned i = 0; !silence && i < call->n_params; i++)
        silence = call->args[i].unspecified;
    return silence;
}

const struct rule *call_former_silence(const struct call *call)
{
    for (unsigned i = 0; i <= call->n_params; i++) {
        const struct arg *arg = i ? &call->args[i - 1] : call->result;
        const struct rule *former =
            silence_on(call->convention->former_silences, arg->declared->traits);

        if (arg->unspecified || former)
            return arg->unspecified ? arg->unspecified : former;
    }
    return NULL;
}

bool call_equal(const struct call *a, const struct call *b)
{
    for (unsigned i = 0; a != b && i <= a->n_params; i++)
        if (a->args[i].unspecified != b->args[i].unspecified ||
            !g_strv_equal(arg_locations(&a->args[i]), arg_locations(&b->args[i])))
            return false;
    return !a->onward || call_equal(a->onward, b->onward);
}

const char *location_name(struct arena *arena, const struct target *target, struct location at)
{
    return at.reg == ON_STACK ? arena_printf(arena, "sp+%u", at.offset)
                              : target->machine->regs[at.reg].name;
}

const char **arg_locations(const struct arg *arg)
{
    struct arena *arena = arg->call->arena;
    const char **names = ARENA_NEW(arena, const char *, arg->n_pieces + 2);
    unsigned count = 0;

    if (arg->indirect)
        names[count++] =
            arena_printf(arena, "*%s", location_name(arena, arg->call->target, arg->pointer));
    for (unsigned i = 0; i < arg->n_pieces; i++) {
        const struct piece *piece = &arg->pieces[i];
        bool continues = i && piece->at.reg == piece[-1].at.reg &&
                         piece->at.offset == piece[-1].at.offset + piece[-1].size;

        if (!continues)
            names[count++] = location_name(arena, arg->call->target, piece->at);
    }
    return names;
}

const struct rule *rule_of_piece(const struct arg *arg, const struct piece *piece)
{
    /* A mechanism that cites a rule of its own afterwards takes over all of the pieces. */
    for (unsigned i = 0; piece && piece->rule && i < arg->n_pieces; i++)
        if (arg->pieces[i].rule == arg->rule)
            return piece->rule;
    return arg->rule;
}

void mention(struct arg *arg, const struct rule *rule)
{
    trail_add(arg->call->arena, &arg->trail, rule);
}

void cite(struct arg *arg, const struct rule *rule)
{
    mention(arg, rule);
    arg->rule = rule;
}

void leave_unspecified(struct arg *arg, const struct rule *rule)
{
    mention(arg, rule);
    if (!arg->unspecified)
        arg->unspecified = rule;
}

struct location low_end(const struct call *call, struct location at, unsigned slot, unsigned size)
{
    if (call->target->model->big_endian && size < slot)
        at.offset += slot - size;
    return at;
}

struct piece *place(struct arg *arg, unsigned start, unsigned size, struct location at)
{
    struct piece *piece = ARENA_PUSH(arg->call->arena, arg->pieces, arg->n_pieces);

    g_assert(start < arg->layout->size);
    *piece = (struct piece){.start = start, .size = MIN(size, arg->layout->size - start), .at = at};
    return piece;
}

void place_indirect(struct arg *arg, struct location pointer, unsigned pointee_align)
{
    arg->indirect = true;
    arg->pointer = pointer;
    arg->pointee_align = pointee_align;
}

void extend_by_type(const struct arg *arg, struct piece *piece, unsigned size,
                    const struct rule *rule)
{
    piece->extension =
        (struct extension){arg->layout->is_signed ? EXTEND_SIGN : EXTEND_ZERO, size, rule};
}

void add_duty(struct call *call, struct duty duty)
{
    *ARENA_PUSH(call->arena, call->duties, call->n_duties) = duty;
}

void add_echo(struct call *call, struct echo echo)
{
    *ARENA_PUSH(call->arena, call->echoes, call->n_echoes) = echo;
}

const struct call *classify_view(struct call *call, const struct signature *view, const int *values,
                                 const char **problem)
{
    const struct call *seen = classify(call->arena, call->target, call->options, view, problem);

    if (!seen)
        return NULL;

    struct call own = *call;

    *call = *seen;
    call->signature = own.signature;
    call->args = own.args;
    call->n_params = own.n_params;
    call->result = own.result;

    call->n_echoes = 0;
    for (unsigned i = 0; i <= call->n_params; i++)
        call->args[i].is_absent = true;
    for (unsigned i = 0; i <= seen->n_params; i++) {
        if (values[i] == HIDDEN_VALUE)
            continue;

        struct arg *arg = &call->args[values[i]], placed = seen->args[i];

        placed.call = call;
        placed.declared = arg->declared;
        placed.layout = arg->layout;
        *arg = placed;
    }
    for (unsigned i = 0; i < seen->n_echoes; i++) {
        struct echo echo = seen->echoes[i];

        echo.value = (unsigned)values[echo.value];
        add_echo(call, echo);
    }
    return seen;
}
