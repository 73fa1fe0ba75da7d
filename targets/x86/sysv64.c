/* "Passing" and "Returning of Values": from the classes of eightbytes to registers and stack. */
#include "targets/x86/sysv64.h"

#define R(name) (&sysv64_rules[SYSV64_##name])

/* The registers that arguments, or a result, draw on. */
struct bank {
    const int *gprs;
    unsigned n_gprs, n_vectors;
    unsigned next_gpr, next_vector;
    const struct rule *integer_rule, *sse_rule;
};

static unsigned count_class(const struct eightbytes *classes, enum eightbyte_class class)
{
    unsigned count = 0;

    for (unsigned i = 0; i < classes->count; i++)
        count += classes->class[i] == class;
    return count;
}

/*
 * The document leaves the bits above a narrow integer open. GCC and Clang both extend arguments
 * to 32 bits, and keep a _BitInt extended within its own bytes.
 */
static void extend_by_custom(const struct arg *arg, struct piece *piece)
{
    const struct layout *layout = arg->layout;

    if (!type_is_integer(layout->type) || piece->start + piece->size != layout->size)
        return;
    if (layout->size < 4 && arg != arg->call->result)
        extend_by_type(arg, piece, 4, NULL);
    else if (layout->bits < 8 * layout->size)
        extend_by_type(arg, piece, piece->size, NULL);
}

static void place_in_registers(struct bank *bank, struct arg *arg, const struct eightbytes *classes)
{
    for (unsigned i = 0; i < classes->count; i++) {
        if (classes->class[i] == CLASS_INTEGER) {
            struct piece *piece = place(arg, 8 * i, 8, in_reg(bank->gprs[bank->next_gpr++]));

            cite(arg, piece->rule = bank->integer_rule);
            extend_by_custom(arg, piece);
        } else if (classes->class[i] == CLASS_SSE) {
            unsigned size = 8 + 8 * count_class(classes, CLASS_SSEUP);
            int first = size == 64 ? ZMM0 : size == 32 ? YMM0 : XMM0;

            cite(arg, bank->sse_rule);
            place(arg, 8 * i, size, in_reg(first + (int)bank->next_vector++))->rule = arg->rule;
        }
    }
    if (!arg->n_pieces)
        cite(arg, R(CLASS_NONE));
    if (classes->count > 2 && !(arg->call->options & (classes->count > 4 ? X86_AVX512 : X86_AVX)))
        leave_unspecified(arg, R(NO_WIDE_REGISTER));
}

static void place_on_stack(struct call *call, struct arg *arg)
{
    unsigned align = MAX(8, arg->layout->align);
    unsigned offset = round_up(call->stack_size, align);

    if (MAX(8, arg->declared->align) != align)
        leave_unspecified(arg, R(TYPEDEF_ALIGN));
    extend_by_custom(arg, place(arg, 0, arg->layout->size, on_stack(offset)));
    call->stack_size = offset + round_up(arg->layout->size, 8);
    call->stack_align = MAX(call->stack_align, align);
}

/* Cites the reason, if there is one, why the argument takes no register. */
static bool goes_on_stack(const struct bank *bank, struct arg *arg,
                          const struct eightbytes *classes)
{
    unsigned gprs = count_class(classes, CLASS_INTEGER), vectors = count_class(classes, CLASS_SSE);
    unsigned free_gprs = bank->n_gprs - bank->next_gpr;
    unsigned free_vectors = bank->n_vectors - bank->next_vector;

    if (classes->class[0] == CLASS_MEMORY) {
        (arg->rule == R(UNALIGNED) ? mention : cite)(arg, R(PASS_MEMORY));
    } else if (classes->class[0] >= CLASS_X87) {
        cite(arg, R(PASS_X87));
    } else if (arg->is_variadic && classes->count > 2) {
        cite(arg, R(VARIADIC_VECTOR));
        if (arg->layout->type->kind != TYPE_VECTOR)
            leave_unspecified(arg, R(WRAPPED_VECTOR));
    } else if (gprs > free_gprs || vectors > free_vectors) {
        cite(arg,
             (gprs && free_gprs) || (vectors && free_vectors) ? R(PASS_PARTLY) : R(PASS_NO_ROOM));
    } else {
        return false;
    }
    return true;
}

/* Returns how many x87 registers the result takes. */
static unsigned place_result(struct call *call, struct bank *arguments)
{
    static const int gprs[] = {RAX, RDX};
    /* A result has two eightbytes or one vector, so it never runs out of registers. */
    struct bank bank = {.gprs = gprs, .integer_rule = R(RETURN_INTEGER), .sse_rule = R(RETURN_SSE)};
    struct arg *result = call->result;

    if (result->layout->type->kind == TYPE_VOID)
        return 0;

    struct eightbytes classes = sysv64_classes(result);

    switch (classes.class[0]) {
    case CLASS_MEMORY:
        (result->rule == R(UNALIGNED) ? mention : cite)(result, R(RETURN_MEMORY));
        place_indirect(result, in_reg(arguments->gprs[arguments->next_gpr++]),
                       MIN(result->declared->align, result->layout->align));
        call->returns_pointer = R(RETURN_MEMORY);
        call->returned_pointer = in_reg(RAX);
        return 0;
    case CLASS_X87:
        cite(result, R(RETURN_X87));
        place(result, 0, 10, in_reg(ST0));
        return 1;
    case CLASS_COMPLEX_X87:
        cite(result, R(RETURN_COMPLEX_X87));
        place(result, 0, 10, in_reg(ST0));
        place(result, 16, 10, in_reg(ST1));
        return 2;
    default:
        place_in_registers(&bank, result, &classes);
        return 0;
    }
}

void sysv64_classify(struct call *call)
{
    static const int gprs[] = {RDI, RSI, RDX, RCX, R8, R9};
    struct bank bank = {gprs, 6, 8, 0, 0, R(PASS_INTEGER), R(PASS_SSE)};
    unsigned x87_depth = place_result(call, &bank);

    for (struct arg *arg = call->args; arg < call->result; arg++) {
        struct eightbytes classes = sysv64_classes(arg);

        if (goes_on_stack(&bank, arg, &classes))
            place_on_stack(call, arg);
        else
            place_in_registers(&bank, arg, &classes);
    }
    if (call->signature->variadic)
        add_duty(call, (struct duty){false, in_reg(RAX), bank.next_vector, 8, R(AL)});
    if (call->signature->convention == CONVENTION_UNPROTOTYPED)
        add_duty(call, (struct duty){false, in_reg(RAX), bank.next_vector, 8, R(UNPROTOTYPED)});
    add_duty(call, (struct duty){false, in_reg(X87_DEPTH), 0, 0, R(X87_DEPTH)});
    add_duty(call, (struct duty){true, in_reg(X87_DEPTH), x87_depth, x87_depth, R(X87_DEPTH)});
}

static const int saved[] = {RBX, RBP, R12, R13, R14, R15};

static const struct silence silences[] = {COMMON_SILENCES, {0}};

#define SYSV64_CONVENTION                                                                 \
    .classify = sysv64_classify, .silences = silences, .stack_align = 16, .saved = saved, \
    .n_saved = G_N_ELEMENTS(saved), .rules = {.stack = R(STACK), .saved = R(SAVED)}

const struct convention sysv64_convention = {SYSV64_CONVENTION};
/* The document does not say whether an attribute makes the wide registers available. */
const struct convention target_avx_convention = {SYSV64_CONVENTION, .id = CONVENTION_TARGET_AVX};
