/* "__vectorcall convention on x64". Whatever it does not move goes as in the x64 convention. */
#include "oracle/homogeneous.h"
#include "targets/x86/win64.h"

static const struct document document = {
    "Microsoft __vectorcall",
    "cpp-docs commit 1fe24b0",
    "https://learn.microsoft.com/cpp/cpp/vectorcall",
};

const struct rule vectorcall_rules[VECTORCALL_RULE_COUNT] = {
#define ROW RULE_ROW
#include "targets/x86/vectorcall_rules.def"
};

#define R(name) (&vectorcall_rules[VECTORCALL_##name])

enum { VECTOR_REGS = 6, MOST_MEMBERS = 4, SLOT = 8 };

static bool is_vector_type(const struct call *call, const struct layout *layout)
{
    if (layout->type->kind == TYPE_VECTOR)
        return layout->size == 16 || (layout->size == 32 && call->options & X86_AVX);
    return layout->format == FLOAT_SINGLE || layout->format == FLOAT_DOUBLE;
}

/* The document's examples have members and arrays of one vector type, and nothing else. */
static bool is_plainly_homogeneous(const struct layout *record, const struct layout *base)
{
    const struct type *type = record->type;

    for (unsigned i = 0; i < type->n_members; i++) {
        const struct type *member = type->members[i].type;

        if (!type_equal(member->kind == TYPE_ARRAY && member->count ? member->element : member,
                        base->type))
            return false;
    }
    return type->kind == TYPE_STRUCT && record->align == base->align && record->size > SLOT;
}

/* The members of a vector type, which has one, or of an HVA. Any other value has none. */
static struct homogeneous vectors_in(struct arg *arg)
{
    const struct layout *layout = arg->layout;
    struct homogeneous found;

    if (is_vector_type(arg->call, layout))
        return (struct homogeneous){.base = layout, .count = 1};
    if (layout->type->kind == TYPE_VECTOR)
        leave_unspecified(arg, &win64_rules[WIN64_FOREIGN_TYPE]);
    if (layout->size < SLOT && layout->size & (layout->size - 1))
        leave_unspecified(arg, R(AGGREGATE));
    if (!is_homogeneous(layout, &found) || found.count > MOST_MEMBERS || found.base == layout)
        return (struct homogeneous){0};
    if (!is_vector_type(arg->call, found.base) || !is_plainly_homogeneous(layout, found.base))
        leave_unspecified(arg, R(AGGREGATE));
    return is_vector_type(arg->call, found.base) ? found : (struct homogeneous){0};
}

/* In the lowest registers of the set `free`, which loses them. */
static void place_members(struct arg *arg, struct homogeneous members, unsigned *free)
{
    unsigned size = members.base->size;

    for (unsigned i = 0; i < members.count; i++, *free &= *free - 1)
        place(arg, i * size, size, in_reg((size > 16 ? YMM0 : XMM0) + __builtin_ctz(*free)));
}

static void place_result(struct call *call)
{
    struct homogeneous members = vectors_in(call->result);
    unsigned free = (1 << MOST_MEMBERS) - 1;

    if (!members.count) {
        win64_place_result(call);
        return;
    }
    cite(call->result, R(RESULT));
    place_members(call->result, members, &free);
}

static void place_vector(struct arg *arg, unsigned position, unsigned *free)
{
    unsigned own = 1U << MIN(position, VECTOR_REGS);

    if (position < VECTOR_REGS) {
        cite(arg, R(VECTOR));
        *free &= ~own;
        place_members(arg, (struct homogeneous){.base = arg->layout, .count = 1}, &own);
        return;
    }
    win64_place_argument(arg, position);
    (arg->layout->format ? leave_unspecified : cite)(arg, arg->layout->format ? R(LATE_FLOAT)
                                                                              : R(LATE_VECTOR));
}

void vectorcall_classify(struct call *call)
{
    unsigned free = (1 << VECTOR_REGS) - 1;

    if (call->result->layout->type->kind != TYPE_VOID)
        place_result(call);

    unsigned first = call->result->indirect;
    const struct rule *open = NULL;

    for (unsigned i = 0; i < call->n_params; i++) {
        struct arg *arg = &call->args[i];

        if (is_vector_type(call, arg->layout))
            place_vector(arg, first + i, &free);
        else if (!vectors_in(arg).count)
            win64_place_argument(arg, first + i);
        if (!open && first + i < VECTOR_REGS)
            open = arg->unspecified ? arg->unspecified
                                    : silence_on(call->convention->silences, arg->declared->traits);
    }
    for (unsigned i = 0; i < call->n_params; i++) {
        struct arg *arg = &call->args[i];
        struct homogeneous members = vectors_in(arg);

        if (!members.count || members.base == arg->layout)
            continue;
        /* A later value whose place is open may yet take one of its registers. */
        leave_unspecified(arg, open);
        if (members.count <= (unsigned)__builtin_popcount(free)) {
            cite(arg, R(HVA));
            place_members(arg, members, &free);
        } else {
            win64_place_argument(arg, first + i);
            cite(arg, R(HVA_BY_REFERENCE));
        }
    }
    call->stack_size = SLOT * MAX(first + call->n_params, 4);
}
