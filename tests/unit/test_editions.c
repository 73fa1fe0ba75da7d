/* --features c99, c11 and c23 draw all that the edition has, and nothing else. */
#include "gen/generate.h"
#include "model/features.h"
#include "model/spell.h"
#include "targets/registry.h"

#include <string.h>

static trait_set parsed(const char *list)
{
    trait_set allowed;

    g_assert_true(features_parse(list, &allowed, NULL));
    return allowed;
}

static void test_drawing(const void *name)
{
    const struct target *target = target_find("x86_64-sysv", NULL);
    trait_set allowed = parsed(name), seen = 0;

    for (unsigned index = 0; index < 4000; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature = generate_signature(arena, target, allowed, 1, index);

        g_assert_true(signature_is_iso(signature, features_edition(allowed)));
        g_assert_null(strstr(signature_spell(arena, signature, "f"), "__"));
        seen |= signature_traits(signature);
    }

    g_autofree char *missed =
        traits_describe(edition_traits(features_edition(allowed)) & ~seen & ~target_lacks(target));

    g_assert_cmpstr(missed, ==, "");
}

static void test_lists(void)
{
    g_autofree char *described = features_describe(parsed("C11,-atomic"));

    g_assert_cmpstr(described, ==, "c11,-atomic");
    g_assert_cmpint(features_edition(parsed("c99,c23,-unprototyped")), ==, ISO_C23);
    g_assert_cmpint(features_edition(parsed("c11,vectors")), ==, NO_EDITION);
    g_assert_false(parsed("c99") & HAS(ATOMIC));
    /* _Atomic is optional, so a compiler without it has no gap. */
    g_assert_true(parsed("c11") & HAS(ATOMIC) & ~features_asked("c11", 0));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/editions/c99", "c99", test_drawing);
    g_test_add_data_func("/editions/c11", "c11", test_drawing);
    g_test_add_data_func("/editions/c23", "c23", test_drawing);
    g_test_add_func("/editions/lists", test_lists);
    return g_test_run();
}
