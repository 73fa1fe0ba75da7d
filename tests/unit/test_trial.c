/* Body styles, the cells that they need, and the questions of the layout check. */
#include "oracle/objects.h"
#include "tests/unit/literals.h"

#define PAIR STRUCT(A(CHAR), A(FLOAT))

static struct arena *arena;

static const struct trial *trial_of(enum style style, const struct signature *signature)
{
    return trial_new(arena, call_on(arena, "x86_64", signature), style, NULL);
}

/* Each as "NAME:SIZE", or "NAME:SENT>SEEN". */
static const char *cells_of(enum style style, const struct signature *signature)
{
    const struct trial *trial = trial_of(style, signature);
    const char *text = "";
    unsigned end = 0;

    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++) {
        g_assert_cmpuint(cell->offset, >=, end);
        g_assert_false(cell->sent->type->marks & MARKED(USER_DESTRUCTOR));
        end = cell->offset + MAX(cell->sent->size, cell->seen->size);
        text = arena_printf(
            arena, cell->sent->size == cell->seen->size ? "%s%s%s%s:%u " : "%s%s%s%s:%u>%u ", text,
            value_name(arena, signature, cell->value), cell->leaf ? cell->leaf->path : "",
            cell_role_suffix(cell->role), cell->sent->size, cell->seen->size);
    }
    g_assert_cmpuint(trial->buffer_size, >=, end);
    g_assert_cmpuint(trial->seen, >=, trial->sent + trial->buffer_size);
    return text;
}

#define EXPECT_CELLS(style, expected, ...) \
    g_assert_cmpstr(cells_of(STYLE_##style, SIGNATURE(__VA_ARGS__)), ==, expected)

static void test_cells_by_style(void)
{
    EXPECT_CELLS(COPY, "p0:8 result:2 ", CALL(T(SHORT), OF(PAIR)));
    EXPECT_CELLS(LEAVES, "p0.m0:1 p0.m1:4 result:2 ", CALL(T(SHORT), OF(PAIR)));
    EXPECT_CELLS(WIDEN, "p0.m0:1>8 p0.m1:4 result:2>8 ", CALL(T(SHORT), OF(PAIR)));
    EXPECT_CELLS(NARROW, "p0.m0:8>1 p0.m1:4 result:8>2 ", CALL(T(SHORT), OF(PAIR)));
    EXPECT_CELLS(VA_COPY, "p0:8 p1:4>8 ", VARIADIC(VOID, OF(PAIR), A(FLOAT)));
    EXPECT_CELLS(LEAVES, "p0.m1:4 ", CALL(VOID, OF(UNION(A(CHAR), A(INT)))));
    EXPECT_CELLS(WIDEN, "p0.m0:16>8 p0.m1:16 ",
                 CALL(VOID, OF(STRUCT(BITS(INT128, 63), BITS(INT128, 64)))));
    EXPECT_CELLS(NARROW, "p0.m0:8>16 result:8>1 ", CALL(T(CHAR), OF(STRUCT(BITS(INT128, 1)))));
    EXPECT_CELLS(COPY, "p0.m0:1 p0.m1:4 ", CALL(VOID, WITH(PAIR, MARKED(IPO_POINTER))),
                 .marks = MARKED(IPO_INTERNAL));
}

static void test_what_goes_whole(void)
{
    const struct type *base = STRUCT(WITH(PAIR, MARKED(BASE)));

    EXPECT_CELLS(WIDEN, "p0:4>8 p1:1>4 ", VARIADIC(VOID, A(INT), A(CHAR)));
    EXPECT_CELLS(
        WIDEN, "p0:4 p1:0 ",
        CALL(VOID, OF(STRUCT(OF(TYPE(ATOMIC, .element = T(INT))))), OF(TYPE(STRUCT, .count = 0))));
    EXPECT_CELLS(WIDEN, "p0:8 p1.m0:1>8 p1.m1:4 ", CALL(VOID, OF(base), OF(PAIR)),
                 .marks = MARKED(CXX));
    EXPECT_CELLS(WIDEN, "p0:8 p1:8 p2:1>8 p0_after_call:8 ",
                 CALL(VOID, WITH(T(POINTER), MARKED(THIS)), OF(PAIR), A(CHAR)),
                 .marks = MARKED(CXX) | MARKED(CONSTRUCTOR) | MARKED(BASE_OBJECT));
    for (unsigned over = 0; over < 2; over++) {
        const struct type *bits = STRUCT(BITS(INT, 1), OF(ARRAY(T(CHAR), 63 + over)));

        g_assert_cmpuint(trial_of(STYLE_LEAVES, SIGNATURE(.result = BYTES(8 + over)))->n_cells, ==,
                         over ? 1 : 8);
        g_assert_cmpuint(trial_of(STYLE_LEAVES, SIGNATURE(.result = bits))->n_cells, ==,
                         over ? 1 : 64);
    }
}

static void test_cells_of_mechanisms(void)
{
    const struct type *owner = CLASS(MARKED(USER_DESTRUCTOR), A(INT));
    const struct trial *swift =
        trial_of(STYLE_LEAVES, SIGNATURE(CALL(VOID, WITH(T(POINTER), MARKED(SWIFT_CONTEXT)),
                                              WITH(T(POINTER), MARKED(SWIFT_ERROR))),
                                         .convention = CONVENTION_SWIFT));

    g_assert_cmpuint(swift->n_cells, ==, 3);
    g_assert_true(swift->cells[0].leaf && !swift->cells[1].leaf && swift->cells[2].is_echo);
    EXPECT_CELLS(COPY, "p0:1 p0_built_at:8 p0_found_at:8 p0_after_call:8 ",
                 CALL(VOID, WITH(EMPTY_CLASS, MARKED(THIS))),
                 .marks = MARKED(CXX) | MARKED(DESTRUCTOR) | MARKED(DELETING));
    EXPECT_CELLS(COPY, "p0:4 p1:1 result:4 result:4 ",
                 CALL(T(INT), WITH(T(INT), MARKED(RETURNED)), A(SCHAR)),
                 .marks = MARKED(IR_RETURNS_ARGUMENT));
    EXPECT_CELLS(LEAVES,
                 "p0:8 p1:4 result:4 p1_built_at:8 p1_found_at:8 p1_destroyed_by_caller:1 "
                 "p1_destroyed_by_callee:1 result_built_at:8 result_found_at:8 ",
                 CALL(owner, WITH(T(POINTER), MARKED(THIS)), OF(owner)), .marks = MARKED(CXX));
}

static void test_live_values(void)
{
    const struct trial *trial = trial_of(STYLE_PRESSURE, SIGNATURE(.result = VOID));
    const struct machine *machine = trial->target->machine;
    unsigned counts[2][2] = {0};

    for (const struct cell *cell = trial->cells; cell < trial->cells + trial->n_cells; cell++) {
        const uint8_t *bytes = trial->sent_bytes[0] + cell->offset;

        g_assert_cmpstr(value_name(arena, trial->signature, cell->value), ==, "live");
        g_assert_true(!cell->offset || memcmp(bytes, bytes - 8, 8) != 0);
        counts[cell->receiver][cell->sent->format != FLOAT_NONE]++;
    }
    /* A callee needs every register, and a caller two thirds and half of them. */
    g_assert_cmpuint(counts[SIDE_CALLEE][0], ==, machine->integer_pressure);
    g_assert_cmpuint(counts[SIDE_CALLEE][1], ==, machine->float_pressure);
    g_assert_cmpuint(counts[SIDE_CALLER][0], ==, 10);
    g_assert_cmpuint(counts[SIDE_CALLER][1], ==, 8);
}

/* A compiler may ask more of a type than the document: 16 of anything, and 64 of a vector. */
static void test_cells_are_aligned(void)
{
    const struct type *const types[] = {T(CHAR), BYTES(9), BYTES(65), STRUCT(OF(VECTOR(INT, 8))),
                                        STRUCT(OF(ARRAY(VECTOR(INT, 16), 2)))};
    static const unsigned offsets[] = {8, 16, 16, 32, 64};

    for (unsigned i = 0; i < G_N_ELEMENTS(types); i++) {
        const struct call *call = call_on(arena, "riscv64", SIGNATURE(CALL(types[i], A(CHAR))));

        g_assert_cmpuint(trial_new(arena, call, STYLE_COPY, NULL)->cells[1].offset, ==, offsets[i]);
    }
}

/* A sender that narrows must have something to throw away. */
static void test_narrowed_values(void)
{
    static const uint8_t one[] = {1}, minus_two[] = {0xfe};
    const uint8_t *const stored[3 * VALUE_SETS] = {one, one, one, minus_two, minus_two, minus_two};
    const struct call *call = call_on(arena, "x86_64", SIGNATURE(CALL(T(SCHAR), A(BOOL))));
    const uint8_t *sent = trial_new(arena, call, STYLE_NARROW, stored)->sent_bytes[1];

    g_assert_cmpmem(sent, 8, ((const uint8_t[8]){0, 1}), 8);
    g_assert_cmphex(sent[8], ==, 0xfe);
    g_assert_cmphex(sent[9], ==, 0x24); /* 00 1 00 1 00: two in three are flipped */
    for (unsigned i = 9; i < 16; i++)
        g_assert_true(sent[i] != 0 && sent[i] != 0xff);
}

static void test_summary(void)
{
    const struct signature *records = SIGNATURE(CALL(PAIR, OF(UNION(A(CHAR), A(INT)))));
    const struct signature *unread =
        SIGNATURE(CALL(PAIR, WITH(PAIR, MARKED(IPO_UNUSED))), .marks = MARKED(IPO_INTERNAL));
    const struct signature *shared = SIGNATURE(CALL(PAIR, A(POINTER), A(POINTER)));

    g_assert_cmpuint(trial_of(STYLE_COPY, records)->total_size, >=, 4 + 4 + 8 + 4);
    g_assert_cmpuint(trial_of(STYLE_COPY, records)->n_leaves, ==, 4);
    g_assert_cmpuint(trial_of(STYLE_LEAVES, records)->n_leaves, ==, 3);
    g_assert_cmpuint(trial_of(STYLE_COPY, unread)->n_leaves, ==, 2);
    g_assert_cmpuint(trial_of(STYLE_ADDRESS, shared)->n_leaves, ==, 3);
    g_assert_cmpint(trial_of(STYLE_COPY, shared)->sharer, ==, NO_SHARER);
    for (enum style style = 0; style < STYLE_COUNT; style++)
        g_assert_cmpint(trial_of(style, shared)->has_reader, ==,
                        style == STYLE_VA_LIST || style == STYLE_FORWARD);
}

static const char *styles_of(const struct signature *signature)
{
    const char *text = "";

    for (enum style style = 0; style < STYLE_COUNT; style++)
        if (style_applies(style, signature))
            text = arena_printf(arena, "%s %s", text, style_name(style));
    return text + 1;
}

#define EXPECT_STYLES(expected, ...) \
    g_assert_cmpstr(styles_of(SIGNATURE(__VA_ARGS__)), ==, expected)

static void test_styles_that_apply(void)
{
    EXPECT_STYLES("copy widen narrow pressure", CALL(T(POINTER), A(POINTER)));
    EXPECT_STYLES("copy widen narrow pressure", VARIADIC(VOID, A(INT)));
    EXPECT_STYLES("copy leaves widen narrow pressure x=f(x) forward", CALL(PAIR, OF(PAIR)));
    EXPECT_STYLES("copy leaves widen narrow pressure va_copy va_list x=f(&x) forward",
                  VARIADIC(PAIR, A(POINTER), OF(PAIR)));
    EXPECT_STYLES("copy leaves widen narrow pressure", CALL(PAIR, OF(PAIR)), .marks = MARKED(CXX));
    EXPECT_STYLES("copy leaves widen narrow pressure forward",
                  CALL(PAIR, WITH(T(POINTER), MARKED(SWIFT_CONTEXT))));
}

enum { DRAWS = 173 };

/* How often each style is drawn for one shard of so many. */
static const unsigned *shares(const struct signature *signature, unsigned shards)
{
    unsigned *counts = ARENA_NEW(arena, unsigned, STYLE_COUNT);

    for (unsigned i = 0; i < DRAWS; i++)
        counts[style_draw(signature, i * shards)]++;
    return counts;
}

static void check_one_in(unsigned period, const struct signature *signature)
{
    const unsigned *counts = shares(signature, 1);

    g_assert_cmpfloat_with_epsilon(counts[STYLE_LEAVES] + counts[STYLE_WIDEN] +
                                       counts[STYLE_NARROW],
                                   (double)DRAWS / period, 1);
}

static void test_drawn_styles(void)
{
    const struct signature *any = SIGNATURE(.result = PAIR, PARAMS(OF(PAIR), A(POINTER), A(INT)),
                                            .n_named = 2, .variadic = true);
    const struct signature *returned = SIGNATURE(CALL(T(INT), WITH(T(INT), MARKED(RETURNED))),
                                                 .marks = MARKED(IR_RETURNS_ARGUMENT));
    const struct signature *in_ir = SIGNATURE(.result = PAIR, .marks = MARKED(IR));
    const struct signature *by_address = SIGNATURE(CALL(PAIR, A(POINTER)));
    const struct signature *bare = SIGNATURE(.result = PAIR);
    const unsigned *counts = shares(any, 1);

    /* A shard gets the styles in the same shares as the whole run. */
    g_assert_cmpmem(counts, sizeof *counts * STYLE_COUNT, shares(any, 12),
                    sizeof *counts * STYLE_COUNT);
    for (enum style style = 0; style < STYLE_COUNT; style++)
        g_assert_cmpint(counts[style] > 0, ==, style != STYLE_ADDRESS && style != STYLE_FORWARD);
    g_assert_cmpuint(counts[STYLE_PRESSURE], ==, 1);
    g_assert_cmpfloat_with_epsilon(shares(returned, 1)[STYLE_PRESSURE], DRAWS / 6.0, 0.5);
    g_assert_cmpfloat(shares(in_ir, 1)[STYLE_NARROW], >, DRAWS / 4.0);
    g_assert_cmpfloat(shares(in_ir, 1)[STYLE_NARROW], <, DRAWS / 3.0);
    g_assert_cmpfloat_with_epsilon(shares(by_address, 1)[STYLE_ADDRESS], DRAWS * 9.0 / 14, 1);
    g_assert_cmpfloat_with_epsilon(shares(bare, 1)[STYLE_FORWARD], DRAWS / 7.0, 1);
    g_assert_cmpfloat_with_epsilon(shares(SIGNATURE(.result = T(INT)), 1)[STYLE_COPY], DRAWS / 2.0,
                                   1);
    check_one_in(2, SIGNATURE(.result = T(INT)));
    check_one_in(2, SIGNATURE(.result = STRUCT(BITS(INT, 1))));
    check_one_in(6, SIGNATURE(.result = UNION(A(INT))));
    check_one_in(14, SIGNATURE(.result = PAIR, .marks = MARKED(CXX)));
}

static const char *facts_of(const struct signature *signature)
{
    struct facts facts = trial_of(STYLE_COPY, signature)->facts;
    const char *text = "";

    for (unsigned i = 0; i < facts.count; i++) {
        const struct fact *fact = &facts.items[i];

        text = fact->kind == FACT_BITS ? arena_printf(arena, "%sm%u@%u:%u ", text, fact->member,
                                                      fact->answer, fact->width)
               : fact->kind == FACT_OFFSET
                   ? arena_printf(arena, "%sm%u@%u ", text, fact->member, fact->answer)
               : fact->kind == FACT_SIZE
                   ? arena_printf(arena, "%s%u/", text, fact->answer)
                   : arena_printf(arena, "%s%u in %u; ", text, fact->answer, fact->value);
    }
    return text;
}

static void test_facts(void)
{
    const struct type *outer =
        STRUCT(OF(ARRAY(PAIR, 2)), UNNAMED(INT, 2), BITS(INT, 3),
               ANONYMOUS(STRUCT(A(SHORT), OF(ENUM(0, 1)))), OF(ARRAY(T(CHAR), 1)));
    const struct type *derived = STRUCT(WITH(EMPTY_CLASS, MARKED(BASE)), A(INT));

    g_assert_cmpstr(facts_of(SIGNATURE(CALL(VOID, A(SHORT), OF(outer), OF(PAIR), A(SHORT)))), ==,
                    "2/2 in 0; m0@0 m1@4 8/4 in 1; 4/4 in 1; "
                    "m0@0 m1@130:3 m2@20 m3@24 m4@28 32/4 in 1; ");
    g_assert_cmpstr(facts_of(SIGNATURE(.result = derived, .marks = MARKED(CXX))), ==,
                    "1/1 in 0; m0@0 m1@0 4/4 in 0; ");
}

int main(int argc, char **argv)
{
    g_autoptr(Arena) own = arena = arena_new();

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/cells/by-style", test_cells_by_style);
    g_test_add_func("/cells/whole", test_what_goes_whole);
    g_test_add_func("/cells/mechanisms", test_cells_of_mechanisms);
    g_test_add_func("/cells/live", test_live_values);
    g_test_add_func("/cells/aligned", test_cells_are_aligned);
    g_test_add_func("/cells/narrowed", test_narrowed_values);
    g_test_add_func("/trial/summary", test_summary);
    g_test_add_func("/trial/facts", test_facts);
    g_test_add_func("/styles/apply", test_styles_that_apply);
    g_test_add_func("/styles/drawn", test_drawn_styles);
    return g_test_run();
}
