/* Each argument has one position, and the position alone decides its register or stack slot. */
#include "targets/x86/win64.h"

#define R(name) (&win64_rules[WIN64_##name])

enum { REG_POSITIONS = 4, SLOT = 8 };

enum kind { KIND_INTEGER, KIND_FLOAT, KIND_RECORD, KIND_M64, KIND_M128, KIND_FOREIGN };

static enum kind kind_of(const struct layout *layout)
{
    const struct type *type = layout->type;

    if (type_is_record(type))
        return KIND_RECORD;
    if (layout->format == FLOAT_SINGLE || layout->format == FLOAT_DOUBLE)
        return KIND_FLOAT;
    if (type->kind == TYPE_VECTOR && layout->size == 16)
        return KIND_M128;
    /* Microsoft's __m64 is a union around one 64-bit integer, not a vector of smaller lanes. */
    if (type->kind == TYPE_VECTOR)
        return layout->size == 8 && layout->element->bits == 64 ? KIND_M64 : KIND_FOREIGN;
    return layout->bits && layout->size <= SLOT && type->kind != TYPE_BITINT ? KIND_INTEGER
                                                                             : KIND_FOREIGN;
}

static bool fits_slot(const struct layout *layout)
{
    return layout->size == 1 || layout->size == 2 || layout->size == 4 || layout->size == 8;
}

static struct location integer_slot(unsigned position)
{
    static const int gprs[REG_POSITIONS] = {RCX, RDX, R8, R9};

    return position < REG_POSITIONS ? in_reg(gprs[position]) : on_stack(SLOT * position);
}

/* "Alignment" leaves anything above 16 bytes to the programmer. */
static unsigned memory_align(const struct arg *arg)
{
    return MIN(16, MIN(arg->declared->align, arg->layout->align));
}

static void note_open_size(struct arg *arg)
{
    const struct layout *layout = arg->layout;

    if (!layout->size || layout_has_nameless_record(layout) ||
        (fits_slot(layout) && layout->traits & HAS(FLEXIBLE_ARRAY)))
        leave_unspecified(arg, R(NO_SIZE));
    if (layout->traits & HAS(LONG_DOUBLE) && arg->call->options & WIN64_GNU_LONG_DOUBLE)
        leave_unspecified(arg, R(LONG_DOUBLE));
}

void win64_place_result(struct call *call)
{
    struct arg *result = call->result;
    const struct layout *layout = result->layout;
    enum kind kind = kind_of(layout);

    note_open_size(result);
    if (kind == KIND_FOREIGN)
        leave_unspecified(result,
                          layout->format == FLOAT_EXTENDED ? R(LONG_DOUBLE) : R(FOREIGN_TYPE));
    if (kind == KIND_FLOAT || kind == KIND_M128) {
        cite(result, R(RETURN_FLOAT));
        place(result, 0, layout->size, in_reg(XMM0));
    } else if (fits_slot(layout)) {
        cite(result, R(RETURN_INTEGER));
        place(result, 0, layout->size, in_reg(RAX));
    } else {
        cite(result, R(RETURN_MEMORY));
        place_indirect(result, integer_slot(0), memory_align(result));
        call->returns_pointer = R(RETURN_MEMORY);
        call->returned_pointer = in_reg(RAX);
    }
}

static void place_by_reference(struct arg *arg, unsigned position)
{
    const struct layout *layout = arg->layout;

    /* Without its registers a compiler has no __m256 or __m512, only a GNU vector of that size. */
    if (layout->type->kind == TYPE_VECTOR && layout->size > 16 &&
        !(arg->call->options & (layout->size > 32 ? X86_AVX512 : X86_AVX)))
        leave_unspecified(arg, R(FOREIGN_TYPE));
    cite(arg, R(BY_REFERENCE));
    if (position >= REG_POSITIONS)
        mention(arg, R(ON_STACK));
    place_indirect(arg, integer_slot(position), memory_align(arg));
    arg->strict_align = 16;
}

void win64_place_argument(struct arg *arg, unsigned position)
{
    enum kind kind = kind_of(arg->layout);

    note_open_size(arg);
    if (!fits_slot(arg->layout)) {
        place_by_reference(arg, position);
        return;
    }
    if (kind == KIND_FOREIGN)
        leave_unspecified(arg, R(FOREIGN_TYPE));
    if (kind != KIND_FLOAT || position >= REG_POSITIONS) {
        if (kind == KIND_RECORD || kind == KIND_M64)
            cite(arg, R(SMALL));
        if (position >= REG_POSITIONS)
            cite(arg, R(ON_STACK));
        else if (!arg->rule)
            cite(arg, R(INTEGER));
        place(arg, 0, SLOT, integer_slot(position));
        return;
    }
    cite(arg, R(FLOAT));
    place(arg, 0, SLOT, in_reg(XMM0 + (int)position))->rule = arg->rule;
    /* "Varargs" asks this only for what is passed for the ellipsis; the overview is looser. */
    if (arg->is_variadic || arg->call->signature->convention == CONVENTION_UNPROTOTYPED) {
        struct piece *copy = place(arg, 0, SLOT, integer_slot(position));

        cite(arg, copy->rule = arg->is_variadic ? R(VARIADIC_FLOAT) : R(UNPROTOTYPED));
        copy->duplicate = true;
    }
}

static void classify_call(struct call *call)
{
    if (call->result->layout->type->kind != TYPE_VOID)
        win64_place_result(call);

    unsigned position = call->result->indirect;

    for (struct arg *arg = call->args; arg < call->result; arg++)
        win64_place_argument(arg, position++);
    call->stack_size = SLOT * MAX(position, REG_POSITIONS);
}

static const int saved[] = {RBX,       RBP,       RDI,       RSI,       R12,       R13,
                            R14,       R15,       XMM0 + 6,  XMM0 + 7,  XMM0 + 8,  XMM0 + 9,
                            XMM0 + 10, XMM0 + 11, XMM0 + 12, XMM0 + 13, XMM0 + 14, XMM0 + 15};

static const struct silence silences[] = {COMMON_SILENCES, {0}};

#define WIN64_CONVENTION                                                                     \
    .silences = silences, .stack_align = 16, .saved = saved, .n_saved = G_N_ELEMENTS(saved), \
    .rules = {.stack = R(STACK), .saved = R(SAVED)}

const struct convention win64_convention = {WIN64_CONVENTION, .classify = classify_call};
const struct convention vectorcall_convention = {WIN64_CONVENTION, .id = CONVENTION_VECTORCALL,
                                                 .classify = vectorcall_classify,
                                                 .no_varargs = true};
const struct convention ms_abi_convention = {WIN64_CONVENTION, .id = CONVENTION_MS_ABI,
                                             .classify = classify_call,
                                             .va_prefix = "__builtin_ms_", .state = &win64_state};
