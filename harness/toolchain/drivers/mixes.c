#include "harness/toolchain/drivers/mixes.h"

#include "harness/toolchain/drivers/samples.h"
#include "model/cxx.h"

/* Compilers gained these one by one, so each is tried as it is. A longer vector adds nothing. */
static void check_exact_type(struct inquiry *inquiry, const struct type *type, const char *name,
                             const char *use)
{
    if (!inquiry->skip.reason && !sample_accepts_exactly(inquiry, type, use))
        inquiry->skip = skip_lacking(name, traits_rarest(type_own_traits(type)));
}

/*
 * The traits by which a compiler may align this record beyond its size. Under a typedef or
 * _Atomic it may keep one and change the other, and compilers differ on the size of rare records.
 * Microsoft's layout does not always round a size up: not for a record of nothing but zero-length
 * arrays, nor for the raised alignment of a packed bit-field.
 */
static trait_set traits_misaligning(const struct data_model *model, const struct type *type)
{
    trait_set traits = type_is_record(type_bare(type)) ? type_traits(type_bare(type)) : 0;
    trait_set raising = traits & HAS(BITFIELD) ? HAS(ALIGNED_MEMBER) | HAS(ALIGNED_TYPEDEF) : 0;

    if (type_is_wrapper(type) && traits & ~features_plain())
        return type_own_traits(type);
    return model->microsoft_bitfields ? traits & (HAS(ZERO_ARRAY) | raising) : 0;
}

/* Whether it takes the type, but not this use of it. A class has to wait for the samples in C++. */
static bool refuses_only(struct inquiry *inquiry, const struct type *type, const char *use)
{
    return !inquiry->skip.reason && (inquiry->is_in_cxx || !(type_traits(type) & CXX_TRAITS)) &&
           !sample_accepts_exactly(inquiry, type, use) && sample_accepts_exactly(inquiry, type, "");
}

/* C has no array of a type that is aligned beyond its size. */
static void check_element(struct inquiry *inquiry, const struct type *element)
{
    trait_set suspects = traits_misaligning(inquiry->toolchain->target->model, element);

    if (suspects && refuses_only(inquiry, element, "typedef struct { T m[2]; } U;"))
        inquiry->skip = skip_lacking("arrays of a record that is aligned beyond its size",
                                     traits_rarest(suspects));
}

/*
 * _Alignas cannot lower an alignment. On Windows, compilers may give a type more than the document
 * does: a rare type, or MinGW's long double.
 */
static void check_alignas(struct inquiry *inquiry, const struct member *member)
{
    if (!member->by_alignas || !inquiry->toolchain->target->model->microsoft_bitfields ||
        !(type_traits(member->type) & (~features_plain() | HAS(LONG_DOUBLE))))
        return;

    g_autofree char *use =
        g_strdup_printf("typedef struct { %s(%u) T m; } U;",
                        inquiry->is_in_cxx ? "alignas" : "_Alignas", member->align);

    if (refuses_only(inquiry, member->type, use))
        inquiry->skip =
            skip_lacking("_Alignas below its own alignment of the type", TRAIT_ALIGNED_MEMBER);
}

static void check_form(struct inquiry *inquiry, const struct type *type)
{
    struct type sample = *type;

    /* clang refuses a member whose size is no power of two. */
    if (type->form == FORM_MS_STRUCT && type_traits(type) & HAS(LONG_DOUBLE) &&
        !inquiry->skip.reason &&
        !sample_accepts_type(inquiry,
                             "typedef struct __attribute__((ms_struct)) { long double m; } T;"
                             "typedef char U[sizeof(T)];",
                             false))
        inquiry->skip = skip_lacking("ms_struct with a long double", TRAIT_MS_STRUCT);
    if (type->kind != TYPE_VECTOR || !(type_is_scalable(type) || type_is_mask(type)))
        return;
    /* Only the elements of 16 bits came later than the others. */
    if (!(type_own_traits(type->element) & (OFTEN_LACKED | HAS(BOOL))))
        sample.element = type_scalar(SCALAR_SCHAR);
    sample.count = type->form == FORM_EXT_VECTOR ? 8 : MIN(type->count, 2);
    sample.eighths = type->eighths ? WHOLE_REGISTER : 0;
    check_exact_type(inquiry, &sample,
                     type->form == FORM_EXT_VECTOR ? "vectors of _Bool"
                     : type->count > 1             ? "tuples of vectors"
                                                   : "such scalable vectors",
                     "T next(T); void copy(T *to, T *from) { *to = next(*from); }");
}

/* Having a construct and a scalar does not mean having the one made of the other. */
static void check_combinations(struct inquiry *inquiry, const struct type *type, bool alone)
{
    bool is_complex = type->kind == TYPE_COMPLEX;
    bool has_scalars =
        (is_complex || type->kind == TYPE_VECTOR) && type->element->kind == TYPE_SCALAR;
    trait_set uncommon = has_scalars ? type_own_traits(type->element) & OFTEN_LACKED : 0;

    check_form(inquiry, type);
    if (type_own_traits(type) & HAS(COMPLEX_QUAD))
        check_exact_type(inquiry, type, "_Complex __float128", "T same(T p) { return p; }");
    if (inquiry->skip.reason || type_is_scalable(type) || type_own_traits(type) & HAS(COMPLEX_QUAD))
        return;
    if (uncommon) {
        const char *element = scalar_name(type->element->scalar);
        g_autofree char *name = g_strconcat(is_complex ? "_Complex " : "vector of ", element, NULL);
        g_autofree char *sample =
            is_complex ? g_strdup_printf("typedef %s _Complex T;", element)
                       : g_strdup_printf("typedef %s T __attribute__((vector_size(16)));", element);

        if (!sample_accepts_type(inquiry, sample, alone))
            inquiry->skip = skip_lacking(g_intern_string(name), traits_rarest(uncommon));
    } else if (type->element) {
        check_combinations(inquiry, type->element, alone && type->kind == TYPE_ALIGNED);
    }
    for (unsigned i = 0; i < type->n_members; i++) {
        check_combinations(inquiry, type->members[i].type, false);
        check_alignas(inquiry, &type->members[i]);
    }
    if (type->kind == TYPE_ARRAY)
        check_element(inquiry, type->element);
}

/* A compiler that has a rare scalar may still refuse it in `...`, or just before that. */
static void check_variadic(struct inquiry *inquiry, const struct signature *signature)
{
    for (unsigned i = 0; signature->variadic && i < signature->n_params; i++) {
        const struct type *type = type_bare(signature_value(signature, i));
        bool is_named = i < signature->n_named;

        if (inquiry->skip.reason || i + 1 < signature->n_named || type->kind != TYPE_SCALAR ||
            !(type_own_traits(type) & OFTEN_LACKED) ||
            (is_named && inquiry->toolchain->may_lack_extensions))
            continue;

        const char *scalar = scalar_name(type->scalar);
        g_autofree char *name =
            g_strconcat(is_named ? "va_start after " : "variadic ", scalar, NULL);
        g_autofree char *source = g_strdup_printf(
            is_named
                ? "void take(%s p, ...) { __builtin_va_list list; __builtin_va_start(list, p); }\n"
                : "void take(int, ...);\nvoid give(%s *p) { take(0, *p); }\n",
            scalar);

        if (sample_try(inquiry, source) == BUILD_REJECTED)
            inquiry->skip = skip_lacking(g_intern_string(name), TRAIT_COUNT);
    }
}

/* It may likewise refuse a rare scalar or a vector in a call without a prototype. */
static void check_unprototyped(struct inquiry *inquiry, const struct signature *signature)
{
    if (signature->convention != CONVENTION_UNPROTOTYPED)
        return;
    for (unsigned i = 0; i < signature->n_params && !inquiry->skip.reason; i++) {
        const struct type *type = type_bare(signature_value(signature, i));
        bool is_rare = type->kind == TYPE_SCALAR && type_own_traits(type) & OFTEN_LACKED;

        if ((!is_rare && type->kind != TYPE_VECTOR) ||
            sample_accepts_exactly(inquiry, type, "void give(void (*take)(), T *p) { take(*p); }"))
            continue;

        g_autofree char *name = g_strconcat(is_rare ? scalar_name(type->scalar) : "vectors",
                                            " without a prototype", NULL);

        inquiry->skip = skip_lacking(g_intern_string(name), TRAIT_COUNT);
    }
}

void inquire_mixes(struct inquiry *inquiry, const struct signature *signature)
{
    for (unsigned i = 0; i <= signature->n_params; i++)
        check_combinations(inquiry, signature_value(signature, i), true);
    check_variadic(inquiry, signature);
    check_unprototyped(inquiry, signature);
}
