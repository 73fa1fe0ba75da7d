/* Floating formats, the leaves of a value, and the bytes that a call carries. */
#include "guest/protocol.h"
#include "oracle/values.h"
#include "targets/registry.h"
#include "tests/unit/literals.h"

static struct arena *arena;

static void test_floats_widen_exactly(void)
{
    /* -1.5 * 2^1, big-endian, from the definitions of the formats. */
    static const uint8_t half[] = {0xc2, 0x00}, single[] = {0xc0, 0x40, 0, 0};
    static const uint8_t wide[] = {0xc0, 0x08, 0, 0, 0, 0, 0, 0};
    static const uint8_t extended_little[] = {0, 0, 0, 0, 0, 0, 0, 0xc0, 0x00, 0xc0};
    static const uint8_t single_little[] = {0, 0, 0x40, 0xc0};
    uint8_t out[16];

    float_widen(FLOAT_HALF, FLOAT_DOUBLE, true, half, out);
    g_assert_cmpmem(out, 8, wide, 8);
    float_widen(FLOAT_SINGLE, FLOAT_DOUBLE, true, single, out);
    g_assert_cmpmem(out, 8, wide, 8);
    float_widen(FLOAT_SINGLE, FLOAT_EXTENDED, false, single_little, out);
    g_assert_cmpmem(out, 10, extended_little, 10);
}

static void test_floats_become_normal(void)
{
    uint8_t nan[] = {0xff, 0xff, 0xff, 0xff}, zero[10] = {0};

    float_make_normal(FLOAT_SINGLE, true, nan);
    g_assert_cmphex(nan[0], ==, 0xdf);
    float_make_normal(FLOAT_EXTENDED, false, zero);
    g_assert_cmphex(zero[9], ==, 0x20);
    g_assert_cmphex(zero[7], ==, 0x80);
}

static void test_other_formats(void)
{
    /* 1.5 + 2^-7, which sets the first and the last bit of a brain float's fraction. */
    static const uint8_t brain[] = {0x3f, 0xc1}, single[] = {0x3f, 0xc1, 0, 0};
    static const uint8_t quad[16] = {0x3f, 0xff, 0x82}, pair[16] = {0x20, [8] = 0x20};
    static const unsigned sizes[] = {0, 2, 2, 4, 8, 10, 12, 16, 16};
    uint8_t out[17];

    for (enum float_format format = FLOAT_HALF; format <= FLOAT_DOUBLE_PAIR; format++)
        g_assert_cmpuint(float_size(format), ==, sizes[format]);
    float_widen(FLOAT_BRAIN, FLOAT_SINGLE, true, brain, memset(out, 0xff, sizeof out));
    g_assert_cmpmem(out, 4, single, 4);
    float_widen(FLOAT_SINGLE, FLOAT_QUAD, true, single, memset(out, 0xff, sizeof out));
    g_assert_cmpmem(out, 16, quad, 16);
    float_make_normal(FLOAT_DOUBLE_PAIR, true, memset(out, 0, sizeof out));
    g_assert_cmpmem(out, 16, pair, 16);

    /* 1.0 */
    float_widen(FLOAT_HALF, FLOAT_SINGLE, true, (const uint8_t[]){0x3c, 0}, out);
    g_assert_cmpmem(out, 4, ((const uint8_t[4]){0x3f, 0x80}), 4);

    /* 1.0, whose integer bit is stored in only one of the two. */
    float_widen(FLOAT_EXTENDED, FLOAT_QUAD, true, (const uint8_t[10]){0x3f, 0xff, 0x80}, out);
    g_assert_cmpmem(out, 16, ((const uint8_t[16]){0x3f, 0xff}), 16);
}

/* `fill` is every stored byte, or negative for drawn ones. */
static struct value value_of(const char *target, const struct type *type, int fill)
{
    const struct data_model *model = target_find(target, NULL)->model;
    const struct layout *layout = layout_of(arena, model, type, NULL);
    const uint8_t *stored = memset(arena_alloc(arena, layout->size), fill, layout->size);

    return value_new(arena, model, layout, layout_promoted(arena, model, layout),
                     fill < 0 ? NULL : (const uint8_t *const[]){stored, stored, stored},
                     &(unsigned){0});
}

static const char *in_hex(const uint8_t *bytes, unsigned size)
{
    const char *text = "";

    for (unsigned i = 0; i < size; i++)
        text = arena_printf(arena, "%s%02x", text, bytes[i]);
    return text;
}

/* Each as "PATH FIRST_BIT+BITS", in brackets if it is not active. */
static const char *leaves_of(const char *target, const struct type *type)
{
    struct value value = value_of(target, type, 0);
    const char *text = "";

    for (unsigned i = 0; i < value.n_leaves; i++) {
        const struct leaf *leaf = &value.leaves[i];

        text = arena_printf(arena, leaf->is_active ? "%s%s %u+%u " : "%s(%s %u+%u) ", text,
                            leaf->path, leaf->span.offset, leaf->span.width);
    }
    return text;
}

static void test_leaves(void)
{
    const struct type *nested =
        STRUCT(UNNAMED(INT, 2), BITS(INT, 3), ANONYMOUS(STRUCT(A(CHAR), OF(ARRAY(T(SHORT), 2)))),
               OF(ARRAY(T(INT), 0)), OF(STRUCT(OF(ALIGNED(BITINT(9), 4)))), OF(VECTOR(CHAR, 2)));

    g_assert_cmpstr(leaves_of("x86_64", nested), ==,
                    ".m0 2+3 .m1 16+8 .m2[0] 32+16 .m2[1] 48+16 .m4.m0 64+9 .m5 96+16 ");
    g_assert_cmpstr(leaves_of("s390x", STRUCT(OF(BITINT(9)), BITS(CHAR, 3))), ==,
                    ".m0 7+9 .m1 16+3 ");
}

/* The member with the most value bits, and the first of several. */
static void test_active_member(void)
{
    const struct type *sparse = STRUCT(A(CHAR), UNNAMED(INT, 24), OF(ARRAY(T(INT), 0)), A(SHORT));

    g_assert_cmpstr(leaves_of("x86_64", UNION(A(SHORT), A(INT), A(FLOAT))), ==,
                    "(.m0 0+16) .m1 0+32 (.m2 0+32) ");
    g_assert_cmpstr(leaves_of("x86_64", UNION(OF(sparse), BITS(INT, 25))), ==,
                    "(.m0.m0 0+8) (.m0.m2 32+16) .m1 0+25 ");
    g_assert_cmpstr(leaves_of("x86_64", UNION(OF(sparse), BITS(INT, 24))), ==,
                    ".m0.m0 0+8 .m0.m2 32+16 (.m1 0+24) ");
    g_assert_cmpstr(leaves_of("x86_64", UNION(A(LDOUBLE), OF(BITINT(81)))), ==,
                    "(.m0 0+128) .m1 0+81 ");
    g_assert_cmpstr(leaves_of("x86_64", UNION(A(LDOUBLE), OF(BITINT(80)))), ==,
                    ".m0 0+128 (.m1 0+80) ");
    g_assert_cmpstr(
        leaves_of("x86_64", UNION(A(CHAR), OF(ARRAY(ALIGNED(STRUCT(BITS(INT, 5)), 4), 2)))), ==,
        "(.m0 0+8) .m1[0].m0 0+5 .m1[1].m0 32+5 ");
}

static const char *mask_of(const char *target, const struct type *type)
{
    struct value value = value_of(target, type, 0);
    uint8_t *mask = arena_alloc(arena, value.passed->size + 16);

    for (unsigned i = 0; i < value.n_leaves; i++)
        leaf_mark(&value.leaves[i], mask);
    return in_hex(mask, value.passed->size + 1);
}

static void test_masks_cover_value_bits_only(void)
{
    const struct type *bits = STRUCT(BITS(INT, 3), UNNAMED(INT, 2), A(SHORT));

    g_assert_cmpstr(mask_of("s390x", bits), ==, "e000ffff00");
    g_assert_cmpstr(mask_of("armhf", bits), ==, "0700ffff00");
    g_assert_cmpstr(mask_of("armhf", STRUCT(A(CHAR), A(DOUBLE))), ==,
                    "ff00000000000000ffffffffffffffff00");
    g_assert_cmpstr(mask_of("i386", STRUCT(A(CHAR), OF(TYPE(COMPLEX, .element = T(LDOUBLE))))), ==,
                    "ff000000"
                    "ffffffffffffffffffff0000"
                    "ffffffffffffffffffff0000"
                    "00");
}

static const char *corrected(const char *target, const struct type *type, int fill)
{
    struct value value = value_of(target, type, fill);

    return in_hex(value.bytes[VALUE_SETS - 1], value.passed->size);
}

static void test_stored_bytes_become_valid(void)
{
    g_assert_cmpstr(corrected("x86_64", STRUCT(A(BOOL), A(CHAR)), 0xff), ==, "01ff");
    g_assert_cmpstr(corrected("s390x", STRUCT(A(CHAR), OF(VECTOR(FLOAT16, 2)), A(INT)), 0), ==,
                    "000000002000200000000000");
    g_assert_cmpstr(corrected("s390x", STRUCT(A(LONG), A(FLOAT)), 0), ==,
                    "00000000000000002000000000000000");
    g_assert_cmpstr(corrected("x86_64", ENUM(0, 1), 0xff), ==, "ffffff7f");
    g_assert_cmpstr(corrected("x86_64", ENUM(-1, 1), 0xff), ==, "ffffffff");
    g_assert_cmpstr(corrected("x86_64", T(UINT), 0xff), ==, "ffffffff");
    g_assert_cmpstr(corrected("x86_64", BITINT(9), 0x55), ==, "55ff");
    g_assert_cmpstr(corrected("x86_64", STRUCT(OF(BITINT(10)), A(SHORT)), 0x55), ==, "55015555");
    g_assert_cmpstr(corrected("s390x", STRUCT(A(SHORT), OF(BITINT(9))), 0x55), ==, "5555ff55");
    g_assert_cmpstr(
        corrected("x86_64", STRUCT({.kind = MEMBER_BITFIELD, .type = BITINT(9), .width = 3}), 0x55),
        ==, "5555");
    /* Where the members of a union want different bits, the active one wins. */
    g_assert_cmpstr(corrected("s390x", UNION(A(FLOAT), A(BOOL)), 0), ==, "20000000");
    g_assert_cmpstr(corrected("x86_64", UNION(A(INT), A(BOOL)), 0xff), ==, "01ffffff");
}

static void test_promoted_values(void)
{
    g_assert_cmpstr(corrected("s390x", T(SCHAR), 0x85), ==, "ffffff85");
    g_assert_cmpstr(corrected("s390x", T(SHORT), 0x45), ==, "00004545");
    g_assert_cmpstr(corrected("x86_64", T(UCHAR), 0x85), ==, "85000000");
    /* 0x40404040 is 1.50196075439453125 * 2. */
    g_assert_cmpstr(corrected("s390x", T(FLOAT), 0x40), ==, "4008080800000000");
}

/* No byte passes by luck: none repeats or is poison, and each bit takes both values. */
static void test_drawn_bytes(void)
{
    struct value value = value_of("x86_64", STRUCT(OF(ARRAY(T(POINTER), 32))), -1);
    bool seen[256] = {[0] = true, [POISON] = true, [0xff] = true}, seen_last[256] = {0};

    for (unsigned i = 0; i < 251; i++) {
        g_assert_false(seen[value.bytes[0][i]]);
        g_assert_false(seen_last[value.bytes[2][i]]);
        g_assert_cmphex(value.bytes[0][i] ^ value.bytes[1][i], ==, 0xff);
        g_assert_cmphex(value.bytes[0][i], !=, value.bytes[2][i]);
        seen[value.bytes[0][i]] = seen_last[value.bytes[2][i]] = true;
    }
}

static void test_last_set_has_boundaries(void)
{
    static const char *const boundaries[] = {"0000", "ffff", "8000", "7fff"};
    struct value value = value_of("s390x", STRUCT(OF(ARRAY(T(SHORT), 40))), -1);
    unsigned counts[G_N_ELEMENTS(boundaries)] = {0};

    for (unsigned i = 0; i < 40; i++)
        for (unsigned k = 0; k < G_N_ELEMENTS(boundaries); k++)
            counts[k] += g_str_equal(in_hex(value.bytes[2] + 2 * i, 2), boundaries[k]);
    g_assert_cmpuint(counts[0] + counts[1] + counts[2] + counts[3], ==, 40);
    g_assert_true(counts[0] && counts[1] && counts[2] && counts[3]);
}

int main(int argc, char **argv)
{
    g_autoptr(Arena) own = arena = arena_new();

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/floats/widen", test_floats_widen_exactly);
    g_test_add_func("/floats/normal", test_floats_become_normal);
    g_test_add_func("/floats/other-formats", test_other_formats);
    g_test_add_func("/values/leaves", test_leaves);
    g_test_add_func("/values/active-member", test_active_member);
    g_test_add_func("/values/masks", test_masks_cover_value_bits_only);
    g_test_add_func("/values/stored", test_stored_bytes_become_valid);
    g_test_add_func("/values/promoted", test_promoted_values);
    g_test_add_func("/values/drawn", test_drawn_bytes);
    g_test_add_func("/values/boundaries", test_last_set_has_boundaries);
    return g_test_run();
}
