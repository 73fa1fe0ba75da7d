/* What a target says beyond single placements: its saved registers, its rules, what it refuses. */
#include "model/validate.h"
#include "oracle/frame.h"
#include "targets/registry.h"
#include "tests/unit/literals.h"

static struct arena *arena;

static const struct target *named(const char *name)
{
    return target_find(name, NULL);
}

static void remove_register(GPtrArray *names, const char *name)
{
    unsigned index;

    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index))
        g_error("%s is not saved", name);
    g_ptr_array_remove_index(names, index);
}

/* `list` has names, and ranges such as "x19-29". */
static void check_saved(const char *name, enum convention_id id, unsigned stack_align,
                        const char *list)
{
    const struct convention *convention = target_convention(named(name), id);
    g_autoptr(GPtrArray) saved = g_ptr_array_new();
    g_auto(GStrv) words = g_strsplit(list, " ", -1);

    for (unsigned i = 0; i < convention->n_saved; i++)
        g_ptr_array_add(saved, (void *)named(name)->machine->regs[convention->saved[i]].name);
    for (char **word = words; *word; word++) {
        int letters = (int)strcspn(*word, "0123456789");
        const char *dash = strchr(*word, '-');

        if (!dash)
            remove_register(saved, *word);
        for (int n = (int)g_ascii_strtoll(*word + letters, NULL, 10);
             dash && n <= g_ascii_strtoll(dash + 1, NULL, 10); n++)
            remove_register(saved, arena_printf(arena, "%.*s%d", letters, *word, n));
    }
    g_assert_cmpuint(saved->len, ==, 0);
    g_assert_cmpuint(convention->stack_align, ==, stack_align);
}

/* From each document's table of registers, and its section on the stack. */
static void test_saved_registers(void)
{
    check_saved("x86_64", CONVENTION_DEFAULT, 16, "rbx rbp r12-15");
    check_saved("x86_64", CONVENTION_SWIFT, 16, "rbx rbp r12-15");
    check_saved("x86_64", CONVENTION_SWIFT_ASYNC, 16, "rbx rbp r12 r15");
    check_saved("win64", CONVENTION_DEFAULT, 16, "rbx rbp rdi rsi r12-15 xmm6-15");
    check_saved("i386", CONVENTION_DEFAULT, 16, "ebx ebp esi edi");
    check_saved("aarch64", CONVENTION_DEFAULT, 16, "x19-29 d8-15");
    check_saved("aarch64", CONVENTION_SWIFT, 16, "x19-29 d8-15");
    check_saved("aarch64", CONVENTION_SWIFT_ASYNC, 16, "x19 x21 x23-29 d8-15");
    check_saved("aarch64-apple", CONVENTION_DEFAULT, 16, "x18-29 d8-15");
    check_saved("aarch64-apple", CONVENTION_SWIFT, 16, "x19-29 d8-15");
    check_saved("aarch64-apple", CONVENTION_SWIFT_ASYNC, 16, "x19 x21 x23-29 d8-15");
    check_saved("aarch64-windows", CONVENTION_DEFAULT, 16, "x18-29 d8-15");
    check_saved("armhf", CONVENTION_DEFAULT, 8, "r4-11 d8-15");
    check_saved("armhf", CONVENTION_SWIFT, 8, "r4-11 d8-15");
    check_saved("armhf", CONVENTION_SWIFT_ASYNC, 8, "r4-9 r11 d8-15");
    check_saved("riscv64", CONVENTION_DEFAULT, 16, "s0-11 fs0-11");
    check_saved("riscv32-ilp32", CONVENTION_DEFAULT, 16, "s0-11");
    check_saved("loongarch64", CONVENTION_DEFAULT, 16, "fp s0-8 fs0-7");
    check_saved("ppc64le", CONVENTION_DEFAULT, 16, "r13-31 f14-31 v20-31 cr2-4");
    check_saved("s390x", CONVENTION_DEFAULT, 8, "r6-13 f8-15");
}

static void test_names(void)
{
    g_autoptr(GError) error = NULL;

    g_assert_cmpstr(named("ARM-aapcs")->name, ==, "arm-aapcs");
    g_assert_cmpstr(named("armel")->name, ==, "arm-aapcs");
    g_assert_null(target_find("vax", &error));
    g_assert_true(g_str_has_prefix(error->message, "unknown target 'vax'; "));
}

static bool lists(const char *target, const char *id)
{
    g_autoptr(GPtrArray) rules = target_rules(named(target));
    const struct rule *rule = target_find_rule(named(target), id);

    g_assert_cmpstr(rule->id, ==, id);
    return g_ptr_array_find(rules, rule, NULL);
}

static void test_rule_lists(void)
{
    g_assert_true(lists("armhf", "aapcs32/C.1.vfp"));
    g_assert_false(lists("armel", "aapcs32/C.1.vfp"));
    g_assert_true(lists("armel", "aapcs32/C.4"));
    g_assert_true(lists("armel", "tail/musttail"));
    g_assert_true(lists("armel", "cppabi32/returns-this"));
    g_assert_false(lists("i386", "cppabi32/returns-this"));
    g_assert_true(lists("win64", "ipo/this-before-sret"));
    g_assert_false(lists("i386", "ipo/this-before-sret"));
    g_assert_true(lists("i386", named("i386")->model->rules.bitfield->id));
    g_assert_null(target_find_rule(named("i386"), "aapcs32/C.4"));
    for (const struct target *const *target = all_targets; *target; target++) {
        g_autoptr(GPtrArray) rules = target_rules(*target);

        for (unsigned i = 0; i < rules->len; i++)
            g_assert_true(target_find_rule(*target, ((const struct rule *)rules->pdata[i])->id) ==
                          rules->pdata[i]);
    }
}

static const char *refusal(const char *target, const struct signature *signature)
{
    const char *problem = NULL;
    const struct call *call = classify(arena, named(target), 0, signature, &problem);

    g_assert_cmpint(!call, ==, problem != NULL);
    g_assert_cmpint(!classify(arena, named(target), 0, signature, NULL), ==, !call);
    return problem;
}

#define REFUSES(target, why, ...) g_assert_cmpstr(refusal(target, SIGNATURE(__VA_ARGS__)), ==, why)

static void test_refusals(void)
{
    REFUSES("armhf", "the target has no ms_abi functions", .result = VOID,
            .convention = CONVENTION_MS_ABI);
    REFUSES("i386", "the target has no variadic stdcall functions", VARIADIC(VOID, A(INT)),
            .convention = CONVENTION_STDCALL);
    REFUSES("i386", "the target has no __int128", .result = T(INT128));
    REFUSES("win64", "the target has no no_unique_address", .marks = MARKED(CXX),
            .result = STRUCT(A(INT), WITH(EMPTY_CLASS, MARKED(NO_UNIQUE_ADDRESS))));
    REFUSES("win64", "Microsoft's deleting destructors are not supported",
            CALL(VOID, WITH(EMPTY_CLASS, MARKED(THIS))),
            .marks = MARKED(CXX) | MARKED(DESTRUCTOR) | MARKED(DELETING));
    g_assert_true(target_lacks(named("x86_64")) ==
                  (HAS(FP16) | HAS(SVE) | HAS(SVE_FIXED) | feature_of(TRAIT_RVV) | HAS(PCS)));
    g_assert_true((target_lacks(named("armel")) & ~C_ONLY_TRAITS) ==
                  (HAS(INT128) | HAS(FLOAT128) | HAS(CONVENTION) | feature_of(TRAIT_SWIFT)));
}

#define TOO_LARGE "the values pass the limit of 262144 bytes for a call"
#define LARGEST OF(BYTES(LIMIT_OBJECT_SIZE))

static void test_call_limit(void)
{
    const struct type *empty = TYPE(STRUCT, .align = 2), *rest = BYTES(LIMIT_OBJECT_SIZE - 2);

    REFUSES("x86_64", NULL, CALL(BYTES(LIMIT_OBJECT_SIZE), LARGEST, LARGEST, LARGEST));
    REFUSES("x86_64", TOO_LARGE, CALL(VOID, LARGEST, LARGEST, LARGEST, LARGEST));
    REFUSES("x86_64", NULL, CALL(VOID, A(CHAR), OF(rest), LARGEST, LARGEST, LARGEST));
    REFUSES("x86_64", NULL, CALL(empty, OF(rest), LARGEST, LARGEST, LARGEST));
    REFUSES("x86_64", TOO_LARGE, CALL(VOID, OF(empty), OF(rest), LARGEST, LARGEST, LARGEST));
    /* The C call behind a mechanism's can be the larger one. */
    REFUSES("x86_64", TOO_LARGE,
            CALL(CLASS(MARKED(USER_DESTRUCTOR), A(CHAR)), OF(rest), LARGEST, LARGEST, LARGEST),
            .marks = MARKED(CXX));
    REFUSES("x86_64", TOO_LARGE, .marks = MARKED(IPO_INTERNAL),
            CALL(VOID, WITH(T(CHAR), MARKED(IPO_POINTER)), OF(rest), LARGEST, LARGEST, LARGEST));
}

/* Every byte of every member counts, and one more for each record, array and thing of no size. */
static void test_limit_on_unions(void)
{
    const struct member most = OF(ARRAY(T(SHORT), LIMIT_OBJECT_SIZE / 2));
    unsigned left = LIMIT_UNFOLDED_SIZE - 7 * (LIMIT_OBJECT_SIZE + 1) - 4;

    for (unsigned over = 0; over < 2; over++) {
        const struct type *type =
            UNION(most, most, most, most, most, most, most, OF(ARRAY(T(CHAR), left + over)),
                  OF(STRUCT(OF(ARRAY(T(INT), 0)))));

        g_assert_cmpint(refusal("armhf", SIGNATURE(CALL(VOID, OF(ALIGNED(type, 4))))) != NULL, ==,
                        over);
    }
}

/* A finding names the first silence, and the result's comes before all. */
static void test_first_silence(void)
{
    const struct type *atomic = STRUCT(OF(TYPE(ATOMIC, .element = VECTOR(CHAR, 2))));
    const struct type *open = STRUCT(A(INT), OF(ARRAY(T(INT), 0)));

    g_assert_null(call_silence(call_on(arena, "x86_64", SIGNATURE(CALL(VOID, A(INT))))));
    g_assert_cmpstr(
        call_silence(call_on(arena, "x86_64", SIGNATURE(CALL(VOID, OF(atomic), OF(open)))))->id, ==,
        "x86-64/unspecified.vector");
    g_assert_cmpstr(call_silence(call_on(arena, "x86_64", SIGNATURE(CALL(open, OF(atomic)))))->id,
                    ==, "x86-64/unspecified.zero-length-array");
}

static void test_equal_calls(void)
{
    const struct signature *signature = SIGNATURE(CALL(T(INT), A(INT)), .marks = MARKED(TAIL_CALL));
    const struct call *usual = call_on(arena, "x86_64", signature);

    g_assert_true(call_equal(usual, usual));
    g_assert_true(call_equal(usual, call_on(arena, "x86_64", signature)));
    for (unsigned change = 0; change < 8; change++) {
        const struct call *other = call_on(arena, "x86_64", signature);
        struct arg *arg = &(change & 1 ? other : other->onward)->args[change >> 1 & 1];

        if (change & 4)
            arg->pieces->at.reg++;
        else
            arg->unspecified = arg->rule;
        g_assert_false(call_equal(usual, other));
    }
}

static void test_customs(void)
{
    g_assert_true(call_has_customs(call_on(arena, "x86_64", SIGNATURE(CALL(VOID, A(CHAR))))));
    g_assert_true(call_has_customs(call_on(arena, "x86_64", SIGNATURE(.result = BITINT(7)))));
    g_assert_true(call_has_customs(call_on(arena, "win64", SIGNATURE(CALL(VOID, OF(BYTES(3)))))));
    g_assert_false(call_has_customs(call_on(arena, "x86_64", SIGNATURE(CALL(VOID, A(INT))))));
    g_assert_false(call_has_customs(call_on(arena, "armhf", SIGNATURE(CALL(VOID, A(CHAR))))));
}

static const char *rules_of_pieces(const char *target, const struct signature *signature)
{
    const struct arg *arg = call_on(arena, target, signature)->result - 1;
    const char *text = "";

    for (unsigned i = 0; i < arg->n_pieces; i++)
        text = arena_printf(arena, "%s %s", text,
                            strchr(rule_of_piece(arg, &arg->pieces[i])->id, '/') + 1);
    return text + 1;
}

#define EXPECT_PIECES(expected, target, ...) \
    g_assert_cmpstr(rules_of_pieces(target, SIGNATURE(__VA_ARGS__)), ==, expected)

static void test_rule_of_each_piece(void)
{
    const struct type *mixed = STRUCT(A(DOUBLE), A(LONG));
    const struct type *six = STRUCT(OF(ARRAY(T(DOUBLE), 6))), *two = STRUCT(A(DOUBLE), A(DOUBLE));

    EXPECT_PIECES("pass.sse pass.integer", "x86_64", CALL(VOID, OF(mixed)));
    EXPECT_PIECES("arguments arguments", "x86_64", CALL(VOID, OF(mixed)),
                  .marks = MARKED(TAIL_CALL));
    EXPECT_PIECES("pass.float varargs.float", "win64", VARIADIC(VOID, A(INT), A(DOUBLE)));
    EXPECT_PIECES("gpr save-area", "ppc64le", CALL(VOID, OF(BYTES(56)), OF(BYTES(16))));
    EXPECT_PIECES("homogeneous no-register", "ppc64le", CALL(VOID, OF(six), OF(six), OF(two)));
}

int main(int argc, char **argv)
{
    g_autoptr(Arena) own = arena = arena_new();

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/targets/saved-registers", test_saved_registers);
    g_test_add_func("/targets/names", test_names);
    g_test_add_func("/targets/rules", test_rule_lists);
    g_test_add_func("/classify/refusals", test_refusals);
    g_test_add_func("/classify/limit", test_call_limit);
    g_test_add_func("/classify/limit-on-unions", test_limit_on_unions);
    g_test_add_func("/classify/first-silence", test_first_silence);
    g_test_add_func("/classify/equal", test_equal_calls);
    g_test_add_func("/classify/customs", test_customs);
    g_test_add_func("/classify/rule-of-each-piece", test_rule_of_each_piece);
    return g_test_run();
}
