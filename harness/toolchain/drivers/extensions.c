#include "harness/toolchain/drivers/extensions.h"

#include <string.h>

/* All that each dialect writes whatever the signature. */
#define SAMPLE_CODE(built_in, alignment)                                       \
    "struct S { char m0; int m1; };\n"                                         \
    "static int callee(int p0, ...)\n{\n"                                      \
    "    " built_in "va_list list;\n    " built_in "va_start(list, p0);\n"     \
    "    p0 = " built_in "va_arg(list, int);\n    " built_in "va_end(list);\n" \
    "    return p0 + abide_memory[0];\n}\n"                                    \
    "static const unsigned facts[] = {\n"                                      \
    "    " alignment ",\n    " built_in "offsetof(struct S, m1),\n};\n"

static bool compile_sample(const struct toolchain *toolchain, const struct dialect *dialect,
                           const char *code, struct compilation *run, GError **error)
{
    struct table_item items[] = {{.name = "callee"},
                                 {.name = "facts", .kind = ITEM_ARRAY, .ends_trial = true}};
    const struct trial_source *source =
        &(struct trial_source){.text = code, .items = items, .n_items = G_N_ELEMENTS(items)};
    g_autofree char *unit = emit_unit(dialect, &source, 1, 0);

    return compile_text(toolchain->argv, toolchain->timeout, C_SAMPLE, unit, run, error);
}

/* The layout check reads a bit-field's place from an initialiser, so a bug in that would pass for
 * a layout. The same value, with and without a name on the way to it, must give the same bytes. */
static bool check_initialisers(struct toolchain *toolchain, GError **error)
{
    enum { TAG_SIZE = 8, VALUE_SIZE = 8 };
    static const char source[] =
        "struct { char tag[8]; struct { struct { int m; int b : 1; }; } s; }\n"
        "    first = {\"abide-1\", {.b = -1}};\n"
        "struct { char tag[8]; struct { struct { int m; int b : 1; } n; } s; }\n"
        "    second = {\"abide-2\", {{.b = -1}}};\n";
    g_auto(Compilation) run = {0};
    size_t size;

    if (!compile_text(toolchain->argv, toolchain->timeout, C_SAMPLE, source, &run, error))
        return false;
    if (!run.object)
        return true;

    const char *data = g_bytes_get_data(run.object, &size);
    size_t searched = size - MIN(size, VALUE_SIZE);
    const char *first = memmem(data, searched, "abide-1", TAG_SIZE);
    const char *second = memmem(data, searched, "abide-2", TAG_SIZE);

    toolchain->misplaces_initialisers =
        !first || !second || memcmp(first + TAG_SIZE, second + TAG_SIZE, VALUE_SIZE) != 0;
    return true;
}

bool choose_c_dialect(struct toolchain *toolchain, GError **error)
{
    g_auto(Compilation) gnu = {0}, iso = {0};

    toolchain->dialect = &c_dialect;
    if (!toolchain->may_lack_extensions)
        return true;

    /* Of two dialects that work, the standard's is the one that a vendor has tested. */
    if (!check_initialisers(toolchain, error) ||
        !compile_sample(toolchain, &c99_dialect,
                        SAMPLE_CODE("", "sizeof(struct { char before; int it; }) - sizeof(int)"),
                        &iso, error))
        return false;
    if (iso.object) {
        toolchain->dialect = &c99_dialect;
        return true;
    }
    if (!compile_sample(toolchain, &c_dialect, SAMPLE_CODE("__builtin_", "_Alignof(int)"), &gnu,
                        error))
        return false;
    return gnu.object ||
           fail(error, ERROR_INPUT,
                "it takes neither GNU C nor C99 with <stdarg.h> and <stddef.h>; add its flags for "
                "C99 and for its headers\n  %s",
                iso.description);
}

#define TYPE_TEST(name, condition)                \
    static bool name(const struct layout *layout) \
    {                                             \
        const struct type *type = layout->type;   \
                                                  \
        return condition;                         \
    }

TYPE_TEST(is_enum_beyond_int,
          type->kind == TYPE_ENUM && (type->min < INT32_MIN || type->max > INT32_MAX))
TYPE_TEST(is_wide_enum, type->kind == TYPE_ENUM && layout->size > 4)
TYPE_TEST(is_packed_enum, type->kind == TYPE_ENUM && type->packed)
TYPE_TEST(is_packed_record, type_is_record(type) && type->packed)
TYPE_TEST(has_pragma_pack, type->pack != 0)
TYPE_TEST(is_aligned_record, type_is_record(type) && type->align)
TYPE_TEST(is_lowered_record,
          type_is_record(type) && type->align && type->align < layout->natural_align)
TYPE_TEST(is_aligned_typedef, type->kind == TYPE_ALIGNED)
TYPE_TEST(is_lowered_typedef, type->kind == TYPE_ALIGNED && type->align < layout->element->align)
TYPE_TEST(is_aligned_pointer, type->kind == TYPE_ALIGNED && type->element->kind == TYPE_SCALAR &&
                                  type->element->scalar == SCALAR_POINTER)
TYPE_TEST(is_aligned_record_typedef, type->kind == TYPE_ALIGNED && type_is_record(type->element))
TYPE_TEST(is_float128, type->kind == TYPE_SCALAR && type->scalar == SCALAR_FLOAT128)

static bool is_nameless_record(const struct layout *layout)
{
    for (unsigned i = 0; i < layout->type->n_members; i++)
        if (layout->type->members[i].kind != MEMBER_UNNAMED)
            return false;
    return layout->type->n_members > 0;
}

#define MEMBER_TEST(name, condition)                             \
    static bool name(const struct layout *layout)                \
    {                                                            \
        for (unsigned i = 0; i < layout->type->n_members; i++) { \
            const struct field *field = &layout->fields[i];      \
            const struct member *member = field->member;         \
                                                                 \
            if (condition)                                       \
                return true;                                     \
        }                                                        \
        return false;                                            \
    }

MEMBER_TEST(has_packed_member, member->packed)
MEMBER_TEST(has_aligned_member, member->align && !member->by_alignas)
MEMBER_TEST(has_lowered_member, member->align && member->align < field->layout->align)
MEMBER_TEST(packs_aligned_member, layout->type->packed && member->align)
MEMBER_TEST(packs_aligned_type, (layout->type->packed || member->packed) &&
                                    field->layout->traits & HAS(ALIGNED_TYPEDEF))
MEMBER_TEST(nests_flexible, layout->type->kind == TYPE_STRUCT && !member->type->flexible &&
                                field->layout->traits & HAS(FLEXIBLE_ARRAY))
MEMBER_TEST(has_alignas, member->by_alignas)
MEMBER_TEST(has_anonymous_bitfield,
            member->kind == MEMBER_ANONYMOUS && field->layout->traits & HAS(BITFIELD))

const struct gnu_extension anonymous_bitfield = {
    "working initialisers for bit-fields in anonymous members", NULL, has_anonymous_bitfield,
    TRAIT_COUNT};

#define HOLDS(declarations, condition) declarations "\nchar holds[" condition " ? 1 : -1];\n"

const struct gnu_extension gnu_extensions[] = {
    {"enum beyond int", HOLDS("enum E { a = 4294967295 };", "a > 0"), is_enum_beyond_int,
     TRAIT_COUNT},
    {"enum over 32 bits", HOLDS("enum E { a = 4294967296 };", "sizeof(enum E) > 4"), is_wide_enum,
     TRAIT_COUNT},
    {"a struct of open size inside another",
     "struct R { int n; int m[]; };\nstruct S { int n; struct R last; };\n", nests_flexible,
     TRAIT_COUNT},
    {"records without a named member", "struct S { int : 1; };\n", is_nameless_record, TRAIT_COUNT},
    {"packed enum", HOLDS("enum __attribute__((packed)) E { a };", "sizeof(enum E) < 4"),
     is_packed_enum, TRAIT_ENUM},
    {"packed",
     HOLDS("struct __attribute__((packed)) S { char m; int n; };", "sizeof(struct S) < 8"),
     is_packed_record, TRAIT_PACKED},
    {"packed member",
     HOLDS("struct S { char m; int n __attribute__((packed)); };", "sizeof(struct S) < 8"),
     has_packed_member, TRAIT_COUNT},
    {"#pragma pack",
     HOLDS("#pragma pack(push, 2)\nstruct S { char m; int n; };\n#pragma pack(pop)",
           "sizeof(struct S) < 8"),
     has_pragma_pack, TRAIT_PRAGMA_PACK},
    {"aligned record",
     HOLDS("struct __attribute__((aligned(8))) S { char m; };", "sizeof(struct S) > 4"),
     is_aligned_record, TRAIT_ALIGNED_RECORD},
    {"aligned member",
     HOLDS("struct S { char m, n __attribute__((aligned(8))); };", "sizeof(struct S) > 8"),
     has_aligned_member, TRAIT_ALIGNED_MEMBER},
    {"_Alignas", HOLDS("struct S { char m; _Alignas(8) char n; };", "sizeof(struct S) > 8"),
     has_alignas, TRAIT_COUNT},
    {"aligned typedef",
     HOLDS("typedef int A __attribute__((aligned(8)));\nstruct S { char m; A n; };",
           "sizeof(struct S) > 8"),
     is_aligned_typedef, TRAIT_ALIGNED_TYPEDEF},
    /* In GNU C, aligned(N) lowers the alignment of a typedef and of nothing else. */
    {"GNU's meaning of a low aligned(N)",
     HOLDS("struct S { char m; int n __attribute__((aligned(1))); };", "sizeof(struct S) > 5"),
     has_lowered_member, TRAIT_COUNT},
    {"GNU's meaning of a low aligned(N)",
     HOLDS("struct __attribute__((aligned(1))) R { int n; };\nstruct S { char m; struct R n; };",
           "sizeof(struct S) > 5"),
     is_lowered_record, TRAIT_COUNT},
    {"GNU's meaning of a low aligned(N)",
     HOLDS("typedef int A __attribute__((aligned(1)));\nstruct S { char m; A n; };",
           "sizeof(struct S) < 8"),
     is_lowered_typedef, TRAIT_COUNT},
    {"aligned typedef of a pointer",
     HOLDS("typedef void *A __attribute__((aligned(1)));\nstruct S { char m; A n; };",
           "sizeof(struct S) == 1 + sizeof(A)"),
     is_aligned_pointer, TRAIT_COUNT},
    {"aligned typedef of a record",
     HOLDS("struct __attribute__((packed)) R { int n; };\n"
           "typedef struct R A __attribute__((aligned(2)));\nstruct S { char m; A n; };",
           "sizeof(struct S) == 6"),
     is_aligned_record_typedef, TRAIT_COUNT},
    /* And packed gives way to a member's own aligned(N), but not to that of its type. */
    {"GNU's meaning of packed with aligned(N)",
     HOLDS("struct __attribute__((packed)) R { short n __attribute__((aligned(2))); };\n"
           "struct S { char m; struct R n; };",
           "sizeof(struct S) == 4"),
     packs_aligned_member, TRAIT_COUNT},
    {"GNU's meaning of packed with aligned(N)",
     HOLDS("typedef int A __attribute__((aligned(2)));\n"
           "struct __attribute__((packed)) R { A n; };\nstruct S { char m; struct R n; };",
           "sizeof(struct S) == 5"),
     packs_aligned_type, TRAIT_COUNT},
    {"__float128", HOLDS("", "!__builtin_types_compatible_p(__float128, long double)"), is_float128,
     TRAIT_FLOAT128},
    {0},
};

static bool layout_has(const struct layout *layout, const struct gnu_extension *extension)
{
    for (unsigned i = 0; i < layout->type->n_members; i++)
        if (layout_has(layout->fields[i].layout, extension))
            return true;
    return extension->is_in(layout) || (layout->element && layout_has(layout->element, extension));
}

bool signature_has_extension(const struct signature *signature, const struct target *target,
                             const struct gnu_extension *extension)
{
    g_autoptr(Arena) arena = arena_new();

    for (unsigned i = 0; i <= signature->n_params; i++) {
        const struct layout *layout =
            layout_of(arena, target->model, signature_value(signature, i), NULL);

        if (layout && layout_has(layout, extension))
            return true;
    }
    return false;
}
