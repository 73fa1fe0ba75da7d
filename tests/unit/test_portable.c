/* Targets without a classifier: their names, the data model that they learn, and their calls. */
#include "gen/generate.h"
#include "oracle/checks.h"
#include "targets/portable/model.h"
#include "targets/portable/portable.h"
#include "targets/portable/triple.h"
#include "targets/registry.h"

#include <string.h>

/* The answers of a compiler that aligns nothing beyond 2 bytes, in the order of the questions. */
static const unsigned char object[] = {
    'E', 'L', 'F', 'a', 'b', 'i', 'd', 'e', '-', 'm',
    /* From _Bool to long double, each with its alignment. */
    1, 1, 2, 2, 4, 2, 4, 2, 8, 2, 4, 2, 4, 2, 8, 2, 12, 2,
    /* It has none of the six further types. */
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    /* char is signed, an enum has 4 bytes, and long double has 64 digits. */
    1, 4, 64, 0, 0, 0};

static json_t *answers(void)
{
    return model_answers(object, sizeof object, true);
}

static void test_names(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct target *target = target_find("SH4-linux-gnu", NULL);
    g_autofree const struct target **all = targets_so_far();
    unsigned last = 0;

    while (all[last + 1])
        last++;
    g_assert_true(target->is_pairs_only && all[last] == target);
    g_assert_true(target_find("sh4-unknown-linux-gnu", NULL) == target);
    g_assert_cmpstr(target->tools.gcc_package, ==, "gcc-sh4-linux-gnu");
    g_assert_cmpstr(triple_emulator(arena, "sh4-linux-gnu"), ==, "qemu-sh4");
    g_assert_cmpstr(triple_emulator(arena, "powerpc64-linux-gnu"), ==, "qemu-ppc64");
    g_assert_true(triples_share_architecture("sh4-elf", "sh4-linux-gnu"));
    g_assert_false(triples_share_architecture("sh4-linux-gnu", "sh4eb-linux-gnu"));
}

static void test_misspelt_names(void)
{
    static const char *const rows[][2] = {{"aarch64-linx-gnu", "aarch64-aapcs64"},
                                          {"aarhc64-linux-gnu", "aarch64-aapcs64"},
                                          {"riscv64-lp46d", "riscv64-lp64d"},
                                          {"s390x/../elf", "s390x-elf"}};

    for (unsigned i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        g_autofree char *nearest = g_strconcat("the nearest names are ", rows[i][1], NULL);

        g_assert_null(target_find(rows[i][0], &error));
        g_assert_nonnull(strstr(error->message, nearest));
    }
}

static void test_questions(void)
{
    g_autofree char *strict = model_questions(false), *extended = model_questions(true);

    g_assert_null(strstr(strict, "__"));
    g_assert_nonnull(strstr(extended, "#if __SIZEOF_INT128__"));
    g_assert_null(model_answers(object, sizeof object - 1, true));
}

static void test_learning(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct target *target = target_find("toy-linux-gnu", NULL);
    json_auto_t *first = answers(), *second = answers();

    g_assert_true(portable_learn(target, first, NULL));
    g_assert_true(target->model->big_endian && target->model->char_is_signed);
    g_assert_cmpuint(target->model->scalars[SCALAR_ULLONG].align, ==, 2);
    g_assert_cmpint(target->model->long_double, ==, FLOAT_EXTENDED_SPACED);

    /* A second compiler adds the types that the first lacks, and changes no other. */
    json_object_update_new(second, json_pack("{si si si}", "int alignment", 4, "__int128", 16,
                                             "__int128 alignment", 8));
    g_assert_true(portable_learn(target, second, NULL));
    g_assert_cmpuint(target->model->scalars[SCALAR_INT].align, ==, 2);
    g_assert_cmpuint(target->model->scalars[SCALAR_UINT128].size, ==, 16);
    g_assert_true(portable_follows(target, first));
    g_assert_false(portable_follows(target, second));
    g_assert_true(target_from_text(target_to_text(arena, target), NULL) == target);
}

static void test_unusable_models(void)
{
    static const struct {
        const char *key;
        int number;
    } rows[] = {{"int", 2}, {"long alignment", 3}, {"long double", 8}, {"long double digits", 7}};

    for (unsigned i = 0; i < G_N_ELEMENTS(rows); i++) {
        g_autoptr(GError) error = NULL;
        json_auto_t *model = answers();

        json_object_set_new(model, rows[i].key, json_integer(rows[i].number));
        g_assert_false(portable_learn(target_find("odd-linux-gnu", NULL), model, &error));
        g_assert_nonnull(strstr(error->message, "abide cannot test"));
    }
}

static void test_nothing_is_specified(void)
{
    const struct target *target = target_find("pairs-linux-gnu", NULL);
    json_auto_t *model = answers();

    g_assert_true(portable_learn(target, model, NULL));
    for (unsigned index = 0; index < 100; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature =
            generate_signature(arena, target, features_plain(), 1, index);
        const struct call *call = classify(arena, target, 0, signature, NULL);

        g_assert_cmpstr(call_silence(call)->id, ==, "pairs/call");
        for (unsigned value = 0; value <= call->n_params; value++)
            g_assert_false(call_specifies(call, value));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/portable/names", test_names);
    g_test_add_func("/portable/misspelt-names", test_misspelt_names);
    g_test_add_func("/portable/questions", test_questions);
    g_test_add_func("/portable/learning", test_learning);
    g_test_add_func("/portable/unusable-models", test_unusable_models);
    g_test_add_func("/portable/nothing-is-specified", test_nothing_is_specified);
    return g_test_run();
}
