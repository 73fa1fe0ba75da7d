/* Sizes from the documents' tables, and the limits of C. Records are in tests/golden/. */
#include "model/validate.h"
#include "targets/registry.h"
#include "tests/unit/literals.h"

static struct arena *arena;

static const struct data_model *model_of(const char *target)
{
    return target_find(target, NULL)->model;
}

/* "SIZE/ALIGNMENT", or "-" if the type is refused, with a reason. */
static const char *measure(const char *target, const struct type *type)
{
    const char *problem = "";
    const struct layout *layout = layout_of(arena, model_of(target), type, &problem);

    g_assert_cmpint(!layout, ==, problem != NULL);
    return layout ? arena_printf(arena, "%u/%u", layout->size, layout->align) : "-";
}

#define EXPECT(target, type, expected) g_assert_cmpstr(measure(target, type), ==, expected)

/* Where a document lacks a type, the numbers are those of GNU C. */
static void test_scalars(void)
{
    const struct type *const columns[] = {
        T(LONG), T(POINTER), T(LLONG),    T(DOUBLE),  T(LDOUBLE),  T(INT128),       T(FLOAT16),
        T(FP16), T(BF16),    T(FLOAT128), BITINT(65), BITINT(129), VECTOR(INT, 16),
    };
    static const struct {
        const char *target, *row;
        bool char_is_signed;
    } table[] = {
        {"x86_64", "8/8 8/8 8/8 8/8 16/16 16/16 2/2 - 2/2 16/16 16/8 24/8 64/64", true},
        {"i386", "4/4 4/4 8/4 8/4 12/4 - 2/2 - 2/2 16/16 12/4 20/4 64/64", true},
        {"win64", "4/4 8/8 8/8 8/8 8/8 16/16 2/2 - 2/2 - 16/8 24/8 64/64", true},
        {"aarch64", "8/8 8/8 8/8 8/8 16/16 16/16 2/2 2/2 2/2 - 16/16 32/16 64/16", false},
        {"aarch64-apple", "8/8 8/8 8/8 8/8 8/8 16/16 2/2 2/2 2/2 - 16/16 32/16 64/16", true},
        {"aarch64-windows", "4/4 8/8 8/8 8/8 8/8 16/16 2/2 2/2 2/2 - 16/16 32/16 64/16", true},
        {"armhf", "4/4 4/4 8/8 8/8 8/8 - 2/2 2/2 2/2 - 16/8 24/8 64/8", false},
        {"riscv64", "8/8 8/8 8/8 8/8 16/16 16/16 2/2 - 2/2 - 16/16 32/16 64/4", false},
        {"riscv32", "4/4 4/4 8/8 8/8 16/16 - 2/2 - 2/2 - 16/8 24/8 64/4", false},
        {"loongarch64", "8/8 8/8 8/8 8/8 16/16 16/16 2/2 - 2/2 - 16/16 32/16 64/64", true},
        {"ppc64le", "8/8 8/8 8/8 8/8 16/16 16/16 - - - 16/16 16/8 24/8 64/64", false},
        {"s390x", "8/8 8/8 8/8 8/8 16/8 16/8 2/2 - - - 16/8 24/8 64/8", false},
    };

    for (unsigned i = 0; i < G_N_ELEMENTS(table); i++) {
        const char *target = table[i].target, *row = "";

        for (unsigned k = 0; k < G_N_ELEMENTS(columns); k++)
            row = arena_printf(arena, "%s %s", row, measure(target, columns[k]));
        g_assert_cmpstr(row + 1, ==, table[i].row);
        EXPECT(target, T(UINT128), measure(target, T(INT128)));
        g_assert_cmpint(layout_of(arena, model_of(target), T(CHAR), NULL)->is_signed, ==,
                        table[i].char_is_signed);
    }
    EXPECT("armhf", VOID, "0/1");
}

static void test_signs(void)
{
    const struct type *const pairs[][2] = {
        {T(SCHAR), T(UCHAR)},      {T(SHORT), T(USHORT)},
        {T(INT), T(UINT)},         {T(LONG), T(ULONG)},
        {T(LLONG), T(ULLONG)},     {T(INT128), T(UINT128)},
        {ENUM(-1, 0), ENUM(0, 1)}, {BITINT(9), TYPE(BITINT, .count = 9, .is_unsigned = true)},
    };

    for (unsigned i = 0; i < 2 * G_N_ELEMENTS(pairs); i++)
        g_assert_cmpint(layout_of(arena, model_of("x86_64"), pairs[i / 2][i % 2], NULL)->is_signed,
                        ==, i % 2 == 0);
}

static void test_smallest_integers(void)
{
    static const struct {
        int64_t min, max;
        const char *smallest;
    } enums[] = {
        {0, 255, "1/1"},       {0, 256, "2/2"},       {-128, 127, "1/1"},     {-129, 0, "2/2"},
        {-1, 128, "2/2"},      {0, 65536, "4/4"},     {0, UINT32_MAX, "4/4"}, {0, 1LL << 32, "8/8"},
        {INT64_MIN, 0, "8/8"}, {0, INT64_MAX, "8/8"},
    };

    for (unsigned i = 0; i < G_N_ELEMENTS(enums); i++) {
        EXPECT("cortex-m3", ENUM(enums[i].min, enums[i].max), enums[i].smallest);
        EXPECT("armhf", TYPE(ENUM, .min = enums[i].min, .max = enums[i].max, .packed = true),
               enums[i].smallest);
        EXPECT("armhf", ENUM(enums[i].min, enums[i].max),
               *enums[i].smallest == '8' ? "8/8" : "4/4");
    }
    EXPECT("win64", ENUM(INT32_MIN, INT32_MAX), "4/4");
    EXPECT("win64", ENUM(0, INT32_MAX + 1LL), "-");
    EXPECT("win64", ENUM(INT32_MIN - 1LL, 0), "-");
    EXPECT("win64", TYPE(ENUM, .max = 65536, .packed = true), "-");
    for (unsigned size = 1; size <= 8; size *= 2) {
        EXPECT("aarch64", BITINT(8 * size), arena_printf(arena, "%u/%u", size, size));
        EXPECT("aarch64", BITINT(8 * size + 1), arena_printf(arena, "%u/%u", 2 * size, 2 * size));
    }
    EXPECT("x86_64", BITINT(128), "16/8");
}

/* One that an instruction could access, of up to two pointers, is aligned to its size. */
static void test_atomics(void)
{
    EXPECT("i386", TYPE(ATOMIC, .element = T(LLONG)), "8/8");
    EXPECT("i386", TYPE(ATOMIC, .element = BYTES(16)), "16/1");
    EXPECT("x86_64", TYPE(ATOMIC, .element = BYTES(16)), "16/16");
    EXPECT("x86_64", TYPE(ATOMIC, .element = BYTES(3)), "3/1");
    EXPECT("x86_64", TYPE(ATOMIC, .element = BYTES(6)), "6/1");
    EXPECT("x86_64", TYPE(ATOMIC, .element = BYTES(2)), "2/2");
    EXPECT("x86_64", TYPE(ATOMIC, .element = BYTES(5)), "5/1");
    EXPECT("x86_64", TYPE(ATOMIC, .element = ALIGNED(T(INT), 16)), "4/16");
}

static void test_natural_alignment(void)
{
    const struct type *raised = TYPE(STRUCT, .align = 8, MEMBERS(A(SHORT)));

    g_assert_cmpuint(layout_of(arena, model_of("armhf"), ALIGNED(raised, 16), NULL)->natural_align,
                     ==, 2);
}

static void test_what_c_forbids(void)
{
    EXPECT("x86_64", STRUCT(BITS(LONG, 64), BITS(BOOL, 1)), "16/8");
    EXPECT("x86_64", STRUCT(BITS(LONG, 65)), "-");
    EXPECT("x86_64", STRUCT(BITS(BOOL, 2)), "-");
    EXPECT("x86_64", STRUCT({.kind = MEMBER_BITFIELD, .type = ENUM(0, 7), .width = 3}), "4/4");
    EXPECT("x86_64", STRUCT({.type = T(INT), .align = 4, .by_alignas = true}), "4/4");
    EXPECT("x86_64", STRUCT({.type = T(INT), .align = 2, .by_alignas = true}), "-");
    EXPECT("x86_64", STRUCT({.type = T(INT), .align = 2}), "4/4");
    EXPECT("x86_64", ARRAY(ALIGNED(T(INT), 8), 2), "-");
    EXPECT("i386", STRUCT(A(INT), OF(ARRAY(T(INT128), 1))), "-");
}

static void test_size_limit(void)
{
    EXPECT("x86_64", BYTES(LIMIT_OBJECT_SIZE), "65536/1");
    EXPECT("x86_64", ARRAY(T(CHAR), LIMIT_OBJECT_SIZE + 1), "-");
    EXPECT("x86_64", STRUCT(OF(BYTES(LIMIT_OBJECT_SIZE)), BITS(CHAR, 1)), "-");
}

static void test_promotions(void)
{
    const struct type *const pairs[][2] = {
        {T(BOOL), T(INT)},     {T(USHORT), T(INT)},
        {T(UINT), T(UINT)},    {ALIGNED(T(CHAR), 8), T(INT)},
        {ENUM(0, 1), T(INT)},  {BITINT(7), BITINT(7)},
        {T(FLOAT), T(DOUBLE)}, {T(FP16), T(DOUBLE)},
        {BYTES(1), BYTES(1)},  {T(FLOAT16), T(FLOAT16)},
    };
    const struct data_model *model = model_of("cortex-m3");

    for (unsigned i = 0; i < G_N_ELEMENTS(pairs); i++)
        g_assert_true(type_equal(
            layout_promoted(arena, model, layout_of(arena, model, pairs[i][0], NULL))->type,
            pairs[i][1]));
}

static void test_lacking_types(void)
{
    struct data_model without_bitint = *model_of("armhf");
    const char *problem;

    g_assert_true((data_model_lacks(&without_bitint) & ~C_ONLY_TRAITS) ==
                  (HAS(INT128) | HAS(FLOAT128)));
    g_assert_true(data_model_lacks(&without_bitint) & HAS(DECIMAL));
    without_bitint.bitint_chunk.size = 0;
    g_assert_true(
        (data_model_lacks(&without_bitint) & ~C_ONLY_TRAITS) ==
        (HAS(INT128) | HAS(FLOAT128) | HAS(BITINT) | HAS(BITINT_WIDE) | HAS(BITINT_HUGE)));
    g_assert_null(layout_of(arena, &without_bitint, BITINT(7), &problem));
    g_assert_cmpstr(problem, ==, "the target has no _BitInt");
}

int main(int argc, char **argv)
{
    g_autoptr(Arena) own = arena = arena_new();

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/layout/scalars", test_scalars);
    g_test_add_func("/layout/signs", test_signs);
    g_test_add_func("/layout/smallest-integers", test_smallest_integers);
    g_test_add_func("/layout/atomics", test_atomics);
    g_test_add_func("/layout/natural-alignment", test_natural_alignment);
    g_test_add_func("/layout/forbidden", test_what_c_forbids);
    g_test_add_func("/layout/limit", test_size_limit);
    g_test_add_func("/layout/promotions", test_promotions);
    g_test_add_func("/layout/lacking-types", test_lacking_types);
    return g_test_run();
}
