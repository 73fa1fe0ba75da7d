#include "model/signature.h"

const struct signature *signature_new(struct arena *arena, struct signature signature)
{
    signature_own_params(arena, &signature);
    return arena_copy(arena, &signature, sizeof signature);
}

struct param *signature_own_params(struct arena *arena, struct signature *copy)
{
    struct param *params = arena_copy(arena, copy->params, copy->n_params * sizeof *params);

    copy->params = params;
    return params;
}

const struct signature *signature_clone(struct arena *arena, const struct signature *signature)
{
    struct signature *copy = arena_copy(arena, signature, sizeof *signature);
    struct param *params = signature_own_params(arena, copy);

    for (unsigned i = 0; i < copy->n_params; i++)
        params[i].type = type_clone(arena, params[i].type);
    copy->result = type_clone(arena, copy->result);
    return copy;
}

bool signature_equal(const struct signature *a, const struct signature *b)
{
    if (a->convention != b->convention || a->n_params != b->n_params || a->n_named != b->n_named ||
        a->variadic != b->variadic || a->marks != b->marks || a->uses != b->uses)
        return false;
    for (unsigned i = 0; i <= a->n_params; i++)
        if (!type_equal(signature_value(a, i), signature_value(b, i)) ||
            signature_marks(a, i) != signature_marks(b, i))
            return false;
    return true;
}

const struct type *signature_value(const struct signature *signature, unsigned value)
{
    return value < signature->n_params ? signature->params[value].type : signature->result;
}

mark_set signature_marks(const struct signature *signature, unsigned value)
{
    return value < signature->n_params ? signature->params[value].marks : signature->result_marks;
}

unsigned signature_find(const struct signature *signature, mark_set marks)
{
    unsigned i = 0;

    while (i < signature->n_params && !(signature->params[i].marks & marks))
        i++;
    return i;
}

const struct signature *signature_with_value(struct arena *arena, const struct signature *signature,
                                             unsigned value, const struct type *type)
{
    struct signature *copy = arena_copy(arena, signature, sizeof *signature);
    struct param *params = signature_own_params(arena, copy);

    if (value < copy->n_params)
        params[value].type = type;
    else
        copy->result = type;
    if (copy->result->kind == TYPE_VOID)
        copy->result_marks = 0;
    return copy;
}

struct signature signature_of_caller(const struct signature *signature)
{
    bool has_attribute = signature->convention == CONVENTION_TARGET_AVX;

    return (struct signature){.result = type_void(),
                              .convention =
                                  has_attribute ? CONVENTION_TARGET_AVX : CONVENTION_DEFAULT};
}

const char *convention_name(enum convention_id convention)
{
    static const char *const names[CONVENTION_COUNT] = {
        [CONVENTION_DEFAULT] = "default",
        [CONVENTION_MS_ABI] = "ms_abi",
        [CONVENTION_STDCALL] = "stdcall",
        [CONVENTION_FASTCALL] = "fastcall",
        [CONVENTION_THISCALL] = "thiscall",
        [CONVENTION_REGPARM1] = "regparm(1)",
        [CONVENTION_REGPARM2] = "regparm(2)",
        [CONVENTION_REGPARM3] = "regparm(3)",
        [CONVENTION_SWIFT] = "swiftcall",
        [CONVENTION_SWIFT_ASYNC] = "swiftasynccall",
        [CONVENTION_VECTORCALL] = "vectorcall",
        [CONVENTION_REGCALL] = "regcall",
        [CONVENTION_PRESERVE_MOST] = "preserve_most",
        [CONVENTION_PRESERVE_ALL] = "preserve_all",
        [CONVENTION_PRESERVE_NONE] = "preserve_none",
        [CONVENTION_NO_CALLER_SAVED] = "no_caller_saved_registers",
        [CONVENTION_BASE_PCS] = "pcs(\"aapcs\")",
        [CONVENTION_VECTOR_PCS] = "aarch64_vector_pcs",
        [CONVENTION_RVV] = "riscv_vector_cc",
        [CONVENTION_TARGET_AVX] = "target(\"avx\")",
        [CONVENTION_UNPROTOTYPED] = "unprototyped",
    };

    return names[convention];
}

enum convention_id convention_simpler(enum convention_id convention)
{
    return convention == CONVENTION_SWIFT_ASYNC ? CONVENTION_SWIFT : CONVENTION_DEFAULT;
}

const char *standard_type_name(enum standard_type type)
{
    static const char *const names[STANDARD_TYPE_COUNT] = {"wchar_t", "wint_t", "size_t",
                                                           "max_align_t", "va_list"};

    return names[type];
}
