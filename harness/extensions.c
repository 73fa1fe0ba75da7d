#include "harness/extensions.h"

#include "gen/c99.h"
#include "harness/compile.h"
#include "harness/words.h"

/* All that the emitter writes whatever the signature. */
static const char sample[] =
    "extern unsigned char abide_memory[] __attribute__((aligned(4096)));\n"
    "struct S { char m0; int m1; };\n"
    "static int callee(int p0, ...)\n{\n"
    "    __builtin_va_list list;\n    __builtin_va_start(list, p0);\n"
    "    p0 = __builtin_va_arg(list, int);\n    __builtin_va_end(list);\n"
    "    return p0 + abide_memory[0];\n}\n"
    "static const unsigned facts[] = {\n"
    "    _Alignof(int),\n    __builtin_offsetof(struct S, m1),\n};\n"
    "const void *const abide_unit_0[] = {(void *)callee, facts, 0};\n";

bool toolchain_may_lack_extensions(const struct toolchain *toolchain)
{
    return !*toolchain->after || g_strv_contains(WORDS(toolchain->flags), "-pedantic-errors");
}

bool toolchain_choose_spelling(struct toolchain *toolchain, GError **error)
{
    g_auto(Compilation) gnu = {0}, iso = {0};

    if (!toolchain_may_lack_extensions(toolchain))
        return true;
    if (!compile_text(toolchain->argv, toolchain->timeout, sample, &gnu, error))
        return false;
    /* Of two spellings that work, the standard's is the one that a vendor has tested. */
    g_autofree char *respelled = c99_respell(sample);

    if (!compile_text(toolchain->argv, toolchain->timeout, respelled, &iso, error))
        return false;
    toolchain->is_c99 = iso.object != NULL;
    return iso.object || gnu.object ||
           fail(error, ERROR_INPUT,
                "it takes neither GNU C nor C99 with <stdarg.h> and <stddef.h>; add its flags for "
                "C99 and for its headers\n  %s",
                iso.description);
}

static bool is_wide_enum(const struct type *type)
{
    return type->kind == TYPE_ENUM &&
           (type->min < INT32_MIN || type->max > (type->min < 0 ? INT32_MAX : UINT32_MAX));
}

static bool is_enum_beyond_int(const struct type *type)
{
    return type->kind == TYPE_ENUM && (type->min < INT32_MIN || type->max > INT32_MAX);
}

static bool is_packed_enum(const struct type *type)
{
    return type->kind == TYPE_ENUM && type->packed;
}

static bool is_packed_record(const struct type *type)
{
    return type_is_record(type) && type->packed;
}

static bool has_pragma_pack(const struct type *type)
{
    return type->pack;
}

static bool is_aligned_record(const struct type *type)
{
    return type_is_record(type) && type->align;
}

static bool is_aligned_typedef(const struct type *type)
{
    return type->kind == TYPE_ALIGNED;
}

static bool is_float128(const struct type *type)
{
    return type_own_traits(type) & HAS(FLOAT128);
}

#define MEMBER_TEST(name, condition)                                                  \
    static bool name(const struct type *type)                                         \
    {                                                                                 \
        for (const struct member *member = type->members;                             \
             member && member < type->members + type->n_members; member++)            \
            if (condition)                                                            \
                return true;                                                          \
        return false;                                                                 \
    }

MEMBER_TEST(has_packed_member, member->packed)
MEMBER_TEST(has_aligned_member, member->align && !member->by_alignas)
MEMBER_TEST(has_alignas, member->by_alignas)

#define HOLDS(declarations, condition) declarations "\nchar holds[" condition " ? 1 : -1];\n"

const struct gnu_extension extensions[] = {
    {"enum beyond int", HOLDS("enum E { a = 4294967295 };", "a > 0"), is_enum_beyond_int},
    {"enum over 32 bits", HOLDS("enum E { a = 4294967296 };", "sizeof(enum E) > 4"), is_wide_enum},
    {"packed enum", HOLDS("enum __attribute__((packed)) E { a };", "sizeof(enum E) < 4"),
     is_packed_enum},
    {"packed",
     HOLDS("struct __attribute__((packed)) S { char m; int n; };", "sizeof(struct S) < 8"),
     is_packed_record},
    {"packed member",
     HOLDS("struct S { char m; int n __attribute__((packed)); };", "sizeof(struct S) < 8"),
     has_packed_member},
    {"#pragma pack",
     HOLDS("#pragma pack(push, 2)\nstruct S { char m; int n; };\n#pragma pack(pop)",
           "sizeof(struct S) < 8"),
     has_pragma_pack},
    {"aligned record",
     HOLDS("struct __attribute__((aligned(8))) S { char m; };", "sizeof(struct S) > 4"),
     is_aligned_record},
    {"aligned member",
     HOLDS("struct S { char m, n __attribute__((aligned(8))); };", "sizeof(struct S) > 8"),
     has_aligned_member},
    {"_Alignas", HOLDS("struct S { char m; _Alignas(8) char n; };", "sizeof(struct S) > 8"),
     has_alignas},
    {"aligned typedef",
     HOLDS("typedef int A __attribute__((aligned(8)));\nstruct S { char m; A n; };",
           "sizeof(struct S) > 8"),
     is_aligned_typedef},
    {"__float128", HOLDS("", "!__builtin_types_compatible_p(__float128, long double)"),
     is_float128},
    {0},
};

static bool type_has(const struct type *type, const struct gnu_extension *extension)
{
    for (unsigned i = 0; i < type->n_members; i++)
        if (type_has(type->members[i].type, extension))
            return true;
    return extension->is_in(type) || (type->element && type_has(type->element, extension));
}

bool signature_has_extension(const struct signature *signature, const struct gnu_extension *extension)
{
    for (unsigned i = 0; i <= signature->n_params; i++)
        if (type_has(signature_value(signature, i), extension))
            return true;
    return false;
}
