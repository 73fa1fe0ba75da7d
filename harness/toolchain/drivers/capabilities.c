/* Which types and constructs a toolchain accepts, found by compiling a sample of each. */
#include "base/cache.h"
#include "base/words.h"
#include "harness/toolchain/drivers/c_compiler.h"
#include "harness/toolchain/drivers/extensions.h"
#include "model/cxx.h"
#include "model/forms.h"
#include "model/ir.h"
#include "model/spell.h"

#include <string.h>

#define CXX_SAMPLE "probe.cpp"

/* Each defines the type T. The other traits have a check of their own, or are part of every C. */
static const char *const samples[TRAIT_COUNT] = {
    [TRAIT_MS_STRUCT] = ("typedef struct __attribute__((ms_struct)) { char m : 1; int n : 1; } T;"
                         "typedef char U[sizeof(T) == 8 ? 1 : -1];"),
    [TRAIT_TRANSPARENT_UNION] = ("typedef union __attribute__((transparent_union)) { int m; } T;"
                                 "void take(T); void U(void) { take(1); }"),
    [TRAIT_ALIGNED_ENUM] = ("typedef enum __attribute__((aligned(16))) { a } T;"
                            "typedef char U[_Alignof(T) == 16 ? 1 : -1];"),
    [TRAIT_FIXED_ENUM] = "typedef enum : short { a } T;",
    [TRAIT_EXT_VECTOR] = ("typedef int T __attribute__((ext_vector_type(3)));"
                          "typedef char U[sizeof(T) == 16 ? 1 : -1];"),
    [TRAIT_COMPLEX_INTEGER] = "typedef int _Complex T;",
    [TRAIT_DECIMAL] = "typedef _Decimal128 T;",
    [TRAIT_FLOATN_WIDE] = "typedef _Float128 T; typedef _Float64x U;",
    [TRAIT_FLOATN] = "typedef _Float32 T; typedef _Float32x U;",
    [TRAIT_ATOMIC] = "typedef struct { _Atomic(int) m; } T;",
    [TRAIT_FLEXIBLE_ARRAY] = "typedef struct { int n; int m[]; } U; typedef U *T; void fam(U);",
    [TRAIT_ZERO_ARRAY] = "typedef struct { int m[0]; int n; } T;",
    [TRAIT_EMPTY] = "typedef struct { } T;",
    [TRAIT_BITINT_HUGE] = "typedef _BitInt(129) T;",
    [TRAIT_BITINT_WIDE] = "typedef _BitInt(128) T;",
    [TRAIT_BITINT] = "typedef _BitInt(17) T;",
    [TRAIT_BF16] = "typedef __bf16 T;",
    [TRAIT_FP16] = "typedef __fp16 T;",
    [TRAIT_FLOAT16] = "typedef _Float16 T;",
    [TRAIT_FLOAT128] = "typedef __float128 T;",
    [TRAIT_INT128] = "typedef __int128 T;",
#define VECTOR_SAMPLE(element, size)                                  \
    "typedef " #element " T __attribute__((vector_size(" #size ")));" \
    "typedef char U[sizeof(T) == " #size " ? 1 : -1];"
    [TRAIT_VECTOR_SINGLE] = VECTOR_SAMPLE(double, 8),
    [TRAIT_VECTOR_TINY] = VECTOR_SAMPLE(char, 2),
    [TRAIT_VECTOR_WIDE] = VECTOR_SAMPLE(int, 32),
    [TRAIT_VECTOR] = VECTOR_SAMPLE(int, 16),
    [TRAIT_ALIGNED_TYPEDEF] = "typedef int T __attribute__((aligned(8)));",
    [TRAIT_ALIGNED_MEMBER] = "typedef struct { int m __attribute__((aligned(8))); } T;",
    [TRAIT_ALIGNED_RECORD] = "typedef struct __attribute__((aligned(8))) { int m; } T;",
    [TRAIT_PRAGMA_PACK] = ("#pragma pack(push, 2)\ntypedef struct { char m; int n; } T;\n"
                           "#pragma pack(pop)"),
    [TRAIT_PACKED] = "typedef struct __attribute__((packed)) { char m; int n; } T;",
    [TRAIT_ANONYMOUS] = "typedef struct { struct { int m; }; } T;",
    [TRAIT_COMPLEX] = "typedef double _Complex T;",
};

/* Types that many compilers lack. Every GCC and Clang has the other traits, so one that refuses
 * such a type is broken, and does not lack it. */
static const trait_set rare = HAS(BITINT_HUGE) | HAS(BITINT_WIDE) | HAS(BITINT) | HAS(BF16) |
                              HAS(FP16) | HAS(FLOAT16) | HAS(FLOAT128) | HAS(INT128) |
                              UNCOMMON_TYPES;

/* The optimisation level does not change the language, so all levels share their answers. */
static char *key_for(const struct toolchain *toolchain, const char *source)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (char **word = toolchain->argv; *word; word++)
        if (!g_str_has_prefix(*word, "-O"))
            g_strv_builder_add(builder, *word);

    g_auto(GStrv) argv = g_strv_builder_end(builder);

    return cache_key(toolchain_cache_stamp(toolchain), argv, source);
}

/* Any other failure is a finding, which the real test will make. So only a refusal is a lack. */
static enum build_outcome compile_sample(struct inquiry *inquiry, const char *file,
                                         const char *flags, const char *source,
                                         const char *question)
{
    const struct toolchain *toolchain = inquiry->toolchain;
    g_autofree char *key = key_for(toolchain, question);
    g_autoptr(GBytes) cached = cache_get(key);
    g_auto(Compilation) run = {0};

    if (cached)
        return g_bytes_get_size(cached) ? BUILD_REJECTED : BUILT;

    g_auto(GStrv) words = WORDS_OF(flags);
    g_auto(GStrv) argv = words_join(toolchain->argv, words);
    bool ran = compile_text(argv, toolchain->timeout, file, source, &run, &inquiry->error);

    /* This GCC has no C++ compiler. One may yet be installed, so the answer is not kept. */
    if (g_str_has_suffix(file, ".cpp") &&
        (ran ? run.outcome == BUILT && !run.object
             : run.messages && lacks_cxx_compiler(run.messages))) {
        g_clear_error(&inquiry->error);
        return BUILD_REJECTED;
    }
    if (!ran || !toolchain_vouch(toolchain, &run, &inquiry->error))
        return BUILD_REJECTED;
    if (!g_str_has_suffix(file, ".ll") &&
        !blame_back_end(argv, toolchain->driver->front_end_flag, toolchain->timeout, file, source,
                        &run, &inquiry->error))
        return BUILD_REJECTED;
    if (run.outcome == BUILD_NO_TAIL_CALL)
        run.outcome = BUILD_REJECTED;
    if (run.outcome == BUILT || run.outcome == BUILD_REJECTED)
        cache_put(key, "refused", run.outcome == BUILT ? 0 : strlen("refused"));
    return run.outcome;
}

/* Compiles it once for each toolchain. `file` tells the language, and `flags` may be NULL. */
static enum build_outcome try_file(struct inquiry *inquiry, const char *file, const char *flags,
                                   const char *source)
{
    g_autofree char *question = g_strjoin("\n", file, flags ? flags : "", source, NULL);
    GHashTable *answers = inquiry->toolchain->capabilities.outcomes;
    void *answer;

    if (inquiry->error)
        return BUILD_REJECTED;
    if (g_hash_table_lookup_extended(answers, question, NULL, &answer))
        return (enum build_outcome)GPOINTER_TO_INT(answer);

    enum build_outcome outcome = compile_sample(inquiry, file, flags, source, question);

    if (!inquiry->error)
        g_hash_table_insert(answers, g_steal_pointer(&question), GINT_TO_POINTER(outcome));
    return outcome;
}

static enum build_outcome try_sample(struct inquiry *inquiry, const char *source)
{
    return try_file(inquiry, inquiry->is_in_cxx ? CXX_SAMPLE : C_SAMPLE, NULL, source);
}

/* Passes and returns a struct that holds T, and T itself if `alone`. */
static void append_uses(GString *source, const char *sample, bool alone, unsigned n)
{
    g_string_append_printf(source,
                           "#define T T%u\n#define U U%u\n%s\n"
                           "typedef struct { T m; } R%u;\n"
                           "R%u relay%u(R%u);\nR%u member%u(R%u p) { return relay%u(p); }\n",
                           n, n, sample, n, n, n, n, n, n, n, n);
    if (alone)
        g_string_append_printf(source, "T pass%u(T);\nT alone%u(T p) { return pass%u(p); }\n", n, n,
                               n);
    g_string_append(source, "#undef T\n#undef U\n");
}

static bool accepts(struct inquiry *inquiry, const char *sample, bool alone)
{
    g_autoptr(GString) source = g_string_new(NULL);

    append_uses(source, sample, alone, 0);
    return try_sample(inquiry, source->str) != BUILD_REJECTED;
}

/* Some types are for storage only: they may be members, but neither parameters nor results. */
static bool accepts_type(struct inquiry *inquiry, const char *sample, bool alone)
{
    return accepts(inquiry, sample, true) || (!alone && accepts(inquiry, sample, false));
}

static void try_common_traits(struct inquiry *inquiry)
{
    g_autoptr(GString) source = g_string_new(NULL);

    for (unsigned t = 0; t < TRAIT_COUNT; t++)
        if (samples[t] && !(rare & TRAIT_BIT(t)))
            append_uses(source, samples[t], true, t);
    if (try_sample(inquiry, source->str) == BUILT)
        inquiry->toolchain->capabilities.known |= ~rare;
}

static void check_traits(struct inquiry *inquiry, trait_set traits, trait_set alone)
{
    const trait_set *known = &inquiry->toolchain->capabilities.known;
    /* In C++ that word is an extension of clang's. */
    trait_set asked = rare | (inquiry->is_in_cxx ? HAS(ATOMIC) : 0);

    /* The most general first, so that the answer is "_BitInt" if there is none at all. */
    for (unsigned t = TRAIT_COUNT; t-- && !inquiry->skip.reason;) {
        trait_set trait = TRAIT_BIT(t) & traits;

        if (!samples[t] || (trait & ~asked && !inquiry->toolchain->may_lack_extensions))
            continue;
        if (trait & ~asked & ~*known && !inquiry->is_in_cxx)
            try_common_traits(inquiry);
        if (trait & (inquiry->is_in_cxx ? traits : ~*known) &&
            !accepts_type(inquiry, samples[t], alone & trait))
            inquiry->skip = skip_lacking_trait(t);
    }
}

/* Tries a sample that defines T as this very type, and goes on with `use`. */
static bool accepts_exactly(struct inquiry *inquiry, const struct type *type, const char *use)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) source = g_string_new(NULL);
    struct speller speller = {.arena = arena, .definitions = source, .is_cxx = inquiry->is_in_cxx};
    const char *declared = spell_declaration(&speller, type, "T");

    g_string_append_printf(source, "typedef %s;\n%s\n", declared, use);
    return try_sample(inquiry, source->str) != BUILD_REJECTED;
}

/* Compilers gained these one by one, so each is tried as it is. A longer vector adds nothing. */
static void check_exact_type(struct inquiry *inquiry, const struct type *type, const char *name,
                             const char *use)
{
    if (!inquiry->skip.reason && !accepts_exactly(inquiry, type, use))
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
           !accepts_exactly(inquiry, type, use) && accepts_exactly(inquiry, type, "");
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
        !accepts_type(inquiry,
                      "typedef struct __attribute__((ms_struct)) { long double m; } T;"
                      "typedef char U[sizeof(T)];",
                      false))
        inquiry->skip = skip_lacking("ms_struct with a long double", TRAIT_MS_STRUCT);
    if (type->kind != TYPE_VECTOR || !(type_is_scalable(type) || type_is_mask(type)))
        return;
    /* Only the elements of 16 bits came later than the others. */
    if (!(type_own_traits(type->element) & (rare | HAS(BOOL))))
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
    trait_set uncommon = has_scalars ? type_own_traits(type->element) & rare : 0;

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

        if (!accepts_type(inquiry, sample, alone))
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
            !(type_own_traits(type) & rare) ||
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

        if (try_sample(inquiry, source) == BUILD_REJECTED)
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
        bool is_rare = type->kind == TYPE_SCALAR && type_own_traits(type) & rare;

        if ((!is_rare && type->kind != TYPE_VECTOR) ||
            accepts_exactly(inquiry, type, "void give(void (*take)(), T *p) { take(*p); }"))
            continue;

        g_autofree char *name = g_strconcat(is_rare ? scalar_name(type->scalar) : "vectors",
                                            " without a prototype", NULL);

        inquiry->skip = skip_lacking(g_intern_string(name), TRAIT_COUNT);
    }
}

/* A compiler may ignore an attribute with only a warning. Most that it heeds make a new type. */
static char *convention_sample(enum convention_id convention)
{
    const char *name = convention_name(convention);

    if (convention == CONVENTION_UNPROTOTYPED)
        return g_strdup("void call(void (*f)()) { f(1); }\n");
    if (convention == CONVENTION_NO_CALLER_SAVED || convention == CONVENTION_BASE_PCS ||
        convention == CONVENTION_TARGET_AVX)
        return g_strdup_printf(
            "#if !__has_attribute(%.*s)\n#error\n#endif\n__attribute__((%s)) void f(void) {}\n",
            (int)strcspn(name, "("), name, name);
    return g_strdup_printf(
        "typedef __attribute__((%s)) void With(int);\ntypedef void Without(int);\n"
        "char heeded[__builtin_types_compatible_p(With *, Without *) ? -1 : 1];\n",
        name);
}

static void check_convention(struct inquiry *inquiry, enum convention_id convention)
{
    g_autofree char *source = convention_sample(convention);

    if (try_sample(inquiry, source) == BUILD_REJECTED)
        inquiry->skip =
            skip_lacking(convention == CONVENTION_UNPROTOTYPED ? "calls without a prototype"
                                                               : convention_name(convention),
                         convention == CONVENTION_SWIFT_ASYNC ? TRAIT_SWIFT_ASYNC : TRAIT_COUNT);
}

static void check_extensions(struct inquiry *inquiry, const struct signature *signature)
{
    if (!inquiry->toolchain->may_lack_extensions)
        return;
    if (!inquiry->skip.reason && inquiry->toolchain->misplaces_initialisers &&
        signature_has_extension(signature, inquiry->toolchain->target, &anonymous_bitfield))
        inquiry->skip = skip_lacking(anonymous_bitfield.name, TRAIT_COUNT);
    for (const struct gnu_extension *each = gnu_extensions; each->name && !inquiry->skip.reason;
         each++)
        if (signature_has_extension(signature, inquiry->toolchain->target, each) &&
            try_sample(inquiry, each->sample) == BUILD_REJECTED)
            inquiry->skip = skip_lacking(each->name, each->trait);
}

static void require_tail_call(struct inquiry *inquiry, const char *what, enum trait trait,
                              const char *result, const char *params, const char *arguments)
{
    g_autofree char *source =
        g_strdup_printf("#if !__has_attribute(musttail)\n#error\n#endif\n"
                        "struct big { int m[30]; };\nextern %s (*next)(%s);\n"
                        "%s hop(%s) { __attribute__((musttail)) return next(%s); }\n",
                        result, params, result, params, arguments);

    if (!inquiry->skip.reason && try_sample(inquiry, source) == BUILD_REJECTED)
        inquiry->skip = skip_lacking(what, trait);
}

/* A compiler may refuse musttail where its target cannot keep the promise. */
static void check_tail_call(struct inquiry *inquiry, const struct signature *signature)
{
    if (!(signature->marks & MARKED(MUSTTAIL)))
        return;

    g_autoptr(Arena) arena = arena_new();
    const struct call *call =
        classify(arena, inquiry->toolchain->target, inquiry->toolchain->options, signature, NULL);

    require_tail_call(inquiry, "musttail", TRAIT_MUSTTAIL, "int", "int a, int b", "b, a");
    if (call->result->indirect)
        require_tail_call(inquiry, "musttail with a result in memory", TRAIT_COUNT, "struct big",
                          "int a", "a");
    for (const struct arg *arg = call->args; arg < call->result; arg++) {
        bool on_stack = arg->n_pieces && arg->pieces[arg->n_pieces - 1].at.reg == ON_STACK;

        if (arg->indirect || (on_stack && type_is_record(arg->layout->type)))
            require_tail_call(inquiry, "musttail with a record in memory", TRAIT_COUNT, "int",
                              "struct big a", "a");
        if (on_stack)
            require_tail_call(
                inquiry, "musttail with stack arguments", TRAIT_COUNT, "int",
                "int a, int b, int c, int d, int e, int f, int g, int h, int i, int j",
                "j, a, b, c, d, e, f, g, h, i");
    }
}

static const char typed_pointers[] = "define i8* @f(i32 %a, i8* returned %b) {\n"
                                     "  ret i8* %b\n"
                                     "}\n";

static const char member_attributes[] = "define { i8 signext, i16 zeroext } @f() {\n"
                                        "  ret { i8, i16 } zeroinitializer\n"
                                        "}\n";

static bool accepts_ir(struct inquiry *inquiry, const char *flag, const char *source)
{
    return try_file(inquiry, "probe.ll", flag, source) != BUILD_REJECTED;
}

static void check_ir(struct inquiry *inquiry, const struct signature *signature, bool may_read_ir)
{
    if (!signature_is_ir(signature))
        return;
    if (!may_read_ir || !accepts_ir(inquiry, NULL, typed_pointers))
        inquiry->skip = skip_lacking("LLVM IR", TRAIT_COUNT);
    else if (signature_traits(signature) & HAS(EXTENDED_MEMBER) &&
             !accepts_ir(inquiry, NULL, member_attributes))
        inquiry->skip = skip_lacking("attributes on the members of a result", TRAIT_COUNT);
    else
        inquiry->toolchain->capabilities.verifies_ir =
            accepts_ir(inquiry, VERIFY_IR_FLAG, typed_pointers);
}

static void require_cxx(struct inquiry *inquiry, struct skip lack, const char *condition)
{
    g_autofree char *source =
        g_strdup_printf("#if !(%s)\n#error\n#endif\nstruct S { S(); };\nS::S() {}\n", condition);

    if (!inquiry->skip.reason && try_file(inquiry, CXX_SAMPLE, NULL, source) == BUILD_REJECTED)
        inquiry->skip = lack;
}

/* Whether it has C++, the target's C++ ABI, and [[no_unique_address]]. */
static void check_cxx(struct inquiry *inquiry, const struct signature *signature)
{
    if (!(signature->marks & MARKED(CXX)))
        return;

    trait_set traits = signature_traits(signature);

    require_cxx(inquiry, skip_lacking_trait(TRAIT_CXX), "__cplusplus >= 201703");
    /* MinGW shares the C ABI of Windows, but takes the Itanium one for C++. */
    if (inquiry->toolchain->target->tools.image.format == IMAGE_PE)
        require_cxx(inquiry, skip_lacking("Microsoft's C++ ABI", TRAIT_COUNT),
                    "!defined __GXX_ABI_VERSION");
    if (traits & HAS(NO_UNIQUE_ADDRESS))
        require_cxx(inquiry, skip_lacking_trait(TRAIT_NO_UNIQUE_ADDRESS),
                    "__has_cpp_attribute(no_unique_address)");
}

static void check_types(struct inquiry *inquiry, const struct signature *signature)
{
    trait_set alone = 0;

    for (unsigned i = 0; i <= signature->n_params; i++)
        alone |= type_own_traits(type_bare(signature_value(signature, i)));
    check_traits(inquiry, signature_traits(signature), alone);
    check_extensions(inquiry, signature);
    for (unsigned i = 0; i <= signature->n_params; i++)
        check_combinations(inquiry, signature_value(signature, i), true);
    check_variadic(inquiry, signature);
    check_unprototyped(inquiry, signature);
}

void inquire_types(struct inquiry *inquiry, const struct signature *signature, bool may_read_ir)
{
    trait_set traits = signature_traits(signature);

    g_mutex_lock(&inquiry->toolchain->capabilities.mutex);
    if (signature->convention != CONVENTION_DEFAULT)
        check_convention(inquiry, signature->convention);
    check_tail_call(inquiry, signature);
    check_ir(inquiry, signature, may_read_ir);
    check_types(inquiry, signature);
    check_cxx(inquiry, signature);
    /* A compiler may have a type in C alone. One that it lacks in C may crash it in C++. */
    inquiry->is_in_cxx = signature->marks & MARKED(CXX);
    if (inquiry->is_in_cxx)
        check_types(inquiry, signature);
    /* Last, since a compiler that lacks only this can still be paired with one that has it. */
    if (traits & HAS(TRIVIAL_ABI))
        require_cxx(inquiry, skip_lacking_trait(TRAIT_TRIVIAL_ABI),
                    "__has_cpp_attribute(clang::trivial_abi)");
    g_mutex_unlock(&inquiry->toolchain->capabilities.mutex);
}
