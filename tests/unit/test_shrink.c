/* The shrinker, driven by made-up faults so that no compiler is needed. */
#include "gen/edit/edit.h"
#include "gen/generate.h"
#include "gen/shrink/shrink.h"
#include "model/spell.h"
#include "model/validate.h"
#include "targets/registry.h"

enum { STARTS = 25, MAX_TRIES = 40000 };

struct fault {
    const char *name, *target;
    bool (*in)(const struct arg *arg);
    bool shifts_next;     /* it shows only in the next parameter */
    const char *forms[4]; /* where reduction may end */
};

struct effort {
    unsigned rounds, candidates;
};

static bool is_param(const struct arg *arg)
{
    return arg != arg->call->result;
}

static bool zero_width_in_homogeneous(const struct arg *arg)
{
    return arg->layout->traits & HAS(ZERO_WIDTH) && !(arg->layout->traits & HAS(UNION)) &&
           arg->n_pieces > 1 && arg_uses_float_register(arg);
}

static bool int128_after_odd_slot(const struct arg *arg)
{
    unsigned end = 0;

    for (const struct arg *before = arg->call->args; before < arg; before++)
        for (unsigned i = 0; i < before->n_pieces; i++)
            if (before->pieces[i].at.reg == ON_STACK)
                end = before->pieces[i].at.offset + before->pieces[i].size;
    return arg->layout->type->kind == TYPE_SCALAR && arg->layout->traits & HAS(INT128) &&
           arg_uses_stack(arg) && round_up(end, 8) % 16;
}

static bool split_struct(const struct arg *arg)
{
    return arg->layout->type->kind == TYPE_STRUCT && arg_uses_stack(arg) && arg->n_pieces &&
           arg->pieces[0].at.reg != ON_STACK;
}

static bool half_in_struct(const struct arg *arg)
{
    return arg->layout->type->kind == TYPE_STRUCT && arg_uses_float_register(arg) &&
           arg->layout->traits & (HAS(FLOAT16) | HAS(BF16));
}

static bool hollow_array(const struct arg *arg)
{
    return is_param(arg) && arg->layout->size && arg->layout->size <= 16 &&
           arg->layout->traits & (HAS(ZERO_ARRAY) | HAS(FLEXIBLE_ARRAY));
}

static bool aligned_vararg(const struct arg *arg)
{
    return arg->is_variadic && arg->declared->align >= 32 && !(arg->layout->traits & HAS(VECTOR));
}

static bool small_struct_result(const struct arg *arg)
{
    return !is_param(arg) && type_is_record(arg->layout->type) && arg->n_pieces;
}

static const struct fault faults[] = {
    {"zero-width",
     "aarch64-aapcs64",
     zero_width_in_homogeneous,
     false,
     {"struct S0 { float m0; float m1; int : 0; }; void f(struct S0 p0);"}},
    {"int128",
     "x86_64-sysv",
     int128_after_odd_slot,
     false,
     {"void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, __int128 p7);"}},
    {"split",
     "arm-aapcs",
     split_struct,
     false,
     {"struct S0 { int m0; double m1; int m2; }; void f(struct S0 p0);",
      "struct S0 { int m0; double m1; }; void f(int p0, struct S0 p1);",
      "struct S0 { int m0; int m1; }; void f(int p0, int p1, int p2, struct S0 p3);"}},
    {"half",
     "riscv64-lp64d",
     half_in_struct,
     false,
     {"struct S0 { _Float16 m0; }; void f(struct S0 p0);"}},
    {"hollow-array",
     "x86_64-sysv",
     hollow_array,
     true,
     {"struct S0 { int m0; int m1[0]; }; void f(struct S0 p0, int p1);"}},
    {"vararg",
     "x86_64-sysv",
     aligned_vararg,
     false,
     {"struct __attribute__((aligned(32))) S0 { int m0; }; "
      "void f(int p0, ...); /* ... receives: struct S0 */"}},
    {"result",
     "x86_64-sysv",
     small_struct_result,
     false,
     {"struct S0 { int m0; }; struct S0 f(void);"}},
};

/* The value at which the fault shows, or -1. */
static int find_fault(const struct fault *fault, const struct target *target,
                      const struct signature *signature)
{
    g_autoptr(Arena) arena = arena_new();
    const struct call *call = classify(arena, target, 0, signature, NULL);

    for (unsigned i = 0; i + 2 * fault->shifts_next <= call->n_params; i++)
        if (fault->in(&call->args[i]))
            return (int)(i + fault->shifts_next);
    return -1;
}

/* As a reducer does it: in growing chunks, each of which is one round of compiling. */
static const struct signature *reduce(struct arena *arena, const struct fault *fault,
                                      const struct target *target,
                                      const struct signature *signature, struct effort *effort)
{
    struct candidates all =
        shrink_candidates(arena, target, signature, find_fault(fault, target, signature));

    for (unsigned i = 0, end = 0; i < all.count; i++) {
        if (i == end) {
            end = MIN(2 * end + 16, all.count);
            effort->rounds++;
            effort->candidates += end - i;
        }
        if (find_fault(fault, target, all.items[i]) >= 0)
            return reduce(arena, fault, target, all.items[i], effort);
    }
    return signature;
}

static void test_convergence(const void *data)
{
    const struct fault *fault = data;
    const struct target *target = target_find(fault->target, NULL);
    struct effort effort = {0};
    unsigned starts = 0;

    for (unsigned index = 0; starts < STARTS && index < MAX_TRIES; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature = generate_signature(
            arena, target, features_all() & ~(HAS(CONVENTION) | MECHANISM_TRAITS | C_ONLY_TRAITS),
            3, index);

        if (find_fault(fault, target, signature) < 0)
            continue;
        starts++;

        const char *form =
            signature_spell(arena, reduce(arena, fault, target, signature, &effort), "f");

        if (!g_strv_contains(fault->forms, g_strdelimit((char *)form, "\n", ' '))) {
            g_test_message("unexpected form: %s", form);
            g_test_fail();
        }
    }
    g_assert_cmpuint(starts, ==, STARTS);
    g_test_message("%s: %.1f rounds and %.0f candidates on average", fault->name,
                   (double)effort.rounds / starts, (double)effort.candidates / starts);
    g_assert_cmpuint(effort.rounds, <=, 15 * starts);
}

static void check_usable(struct arena *arena, const struct target *target,
                         const struct signature *signature)
{
    g_assert_nonnull(signature);
    g_assert_nonnull(classify_if_valid(arena, target, signature));
    g_assert_true(signature_for_va_start(arena, target, signature) == signature);
}

static void test_candidates(const void *target)
{
    const trait_set stand_ins = HAS(ZERO_ARRAY) | HAS(INT128) | HAS(FP16) | HAS(FLOAT16) |
                                HAS(ALIGNED_MEMBER) | HAS(ALIGNED_RECORD);

    for (unsigned index = 0; index < 10; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature = generate_signature(arena, target, ~0ULL, 4, index);
        struct candidates all = shrink_candidates(arena, target, signature, (int)index % 5 - 1);
        trait_set allowed = signature_traits(signature) | features_plain() | stand_ins;

        g_assert_true(all.count || (!signature->n_params && signature->result->kind == TYPE_VOID));
        for (unsigned i = 0; i < all.count; i++) {
            check_usable(arena, target, all.items[i]);
            g_assert_false(signature_traits(all.items[i]) & ~allowed);
            g_assert_cmpint(signature_compare(all.items[i], signature), <, 0);
            g_assert_cmpint(signature_compare(signature, all.items[i]), >, 0);
            g_assert_cmpint(signature_compare(all.items[i], signature_clone(arena, all.items[i])),
                            ==, 0);
            for (unsigned j = 0; j < i; j++)
                g_assert_false(signature_equal(all.items[i], all.items[j]));
        }
    }
}

static void test_without(const void *target)
{
    const trait_set of_function = FUNCTION_TRAITS;
    unsigned tried = 0, gave_up = 0;

    for (unsigned index = 0; index < 500; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature = generate_signature(arena, target, ~0ULL, 5, index);
        unsigned value = index % 2 ? signature->n_params : index / 2 % (signature->n_params + 1);
        const struct type *type = signature_value(signature, value);
        trait_set traits = type_traits(type) | (signature_traits(signature) & of_function);

        for (unsigned t = 0; t < TRAIT_COUNT; t++) {
            const struct signature *without = shrink_without(arena, target, signature, value, t);

            if (TRAIT_BIT(t) & MECHANISM_TRAITS & signature_traits(signature)) {
                check_usable(arena, target, without);
                g_assert_false(signature_traits(without) & TRAIT_BIT(t));
                continue;
            }
            /* A mechanism may need the value as it is. */
            if (signature_traits(signature) & MECHANISM_TRAITS)
                continue;
            if (!(traits & TRAIT_BIT(t))) {
                g_assert_null(without);
                continue;
            }
            check_usable(arena, target, without);

            const struct type *left = signature_value(without, value);

            g_assert_false((type_traits(left) | (signature_traits(without) & of_function)) &
                           TRAIT_BIT(t));
            g_assert_cmpuint(without->n_params, ==, signature->n_params);
            for (unsigned i = 0; i <= signature->n_params; i++)
                g_assert_true(i == value ||
                              signature_value(without, i) == signature_value(signature, i));
            if (t != TRAIT_STRUCT && type->n_members > 1) {
                tried++;
                gave_up += !type_is_record(left);
            }
        }
    }
    g_assert_cmpuint(gave_up * 50, <, tried);
}

static void test_huge(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct type *wide = struct_of_copies(arena, type_scalar(SCALAR_SHORT), 8000);
    struct param params[LIMIT_PARAMETERS] = {0};
    struct signature huge = {.result = wide, .params = params};

    for (; huge.n_params < LIMIT_PARAMETERS; huge.n_named++)
        params[huge.n_params++].type = struct_of_copies(arena, type_scalar(SCALAR_UCHAR), 30);

    const struct target *target = all_targets[0];
    struct candidates all = shrink_candidates(arena, target, &huge, 200);

    check_usable(arena, target, &huge);
    g_assert_cmpuint(all.count, <=, 100);
    g_assert_cmpuint(all.items[0]->n_params, ==, 1);
}

int main(int argc, char **argv)
{
    g_autoptr(Arena) arena = arena_new();

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/shrink/huge", test_huge);
    for (unsigned i = 0; i < G_N_ELEMENTS(faults); i++)
        g_test_add_data_func(arena_printf(arena, "/shrink/converges/%s", faults[i].name),
                             &faults[i], test_convergence);
    for (const struct target *const *target = all_targets; *target; target++) {
        g_test_add_data_func(arena_printf(arena, "/shrink/candidates/%s", (*target)->name), *target,
                             test_candidates);
        g_test_add_data_func(arena_printf(arena, "/shrink/without/%s", (*target)->name), *target,
                             test_without);
    }
    return g_test_run();
}
