/* Which types and constructs a toolchain accepts, found by compiling a sample of each. */
#include "harness/toolchain/drivers/extensions.h"
#include "harness/toolchain/drivers/mixes.h"
#include "harness/toolchain/drivers/samples.h"
#include "model/forms.h"
#include "model/ir.h"

#include <string.h>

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

static void try_common_traits(struct inquiry *inquiry)
{
    g_autoptr(GString) source = g_string_new(NULL);

    for (unsigned t = 0; t < TRAIT_COUNT; t++)
        if (samples[t] && !(OFTEN_LACKED & TRAIT_BIT(t)))
            sample_append_uses(source, samples[t], true, t);
    if (sample_try(inquiry, source->str) == BUILT)
        inquiry->toolchain->capabilities.known |= ~OFTEN_LACKED;
}

static void check_traits(struct inquiry *inquiry, trait_set traits, trait_set alone)
{
    const trait_set *known = &inquiry->toolchain->capabilities.known;
    /* In C++ that word is an extension of clang's. */
    trait_set asked = OFTEN_LACKED | (inquiry->is_in_cxx ? HAS(ATOMIC) : 0);

    /* The most general first, so that the answer is "_BitInt" if there is none at all. */
    for (unsigned t = TRAIT_COUNT; t-- && !inquiry->skip.reason;) {
        trait_set trait = TRAIT_BIT(t) & traits;

        if (!samples[t] || (trait & ~asked && !inquiry->toolchain->may_lack_extensions))
            continue;
        if (trait & ~asked & ~*known && !inquiry->is_in_cxx)
            try_common_traits(inquiry);
        if (trait & (inquiry->is_in_cxx ? traits : ~*known) &&
            !sample_accepts_type(inquiry, samples[t], alone & trait))
            inquiry->skip = skip_lacking_trait(t);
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

    if (sample_try(inquiry, source) == BUILD_REJECTED)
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
            sample_try(inquiry, each->sample) == BUILD_REJECTED)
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

    if (!inquiry->skip.reason && sample_try(inquiry, source) == BUILD_REJECTED)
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
    return sample_try_file(inquiry, "probe.ll", flag, source) != BUILD_REJECTED;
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

    if (!inquiry->skip.reason &&
        sample_try_file(inquiry, CXX_SAMPLE, NULL, source) == BUILD_REJECTED)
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
    inquire_mixes(inquiry, signature);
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
