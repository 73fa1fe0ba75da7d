/* The suite of `abide qualify` is what its version says, and reaches what it claims to. */
#include "base/embedded.h"
#include "gen/edit/edit.h"
#include "gen/suite.h"
#include "model/features.h"
#include "oracle/checks.h"
#include "targets/registry.h"

#include <string.h>

static void check_pin(const struct suite *suite)
{
    if (strstr(embedded_text(SUITE_DIGESTS), suite_pin(suite)))
        return;
    g_test_message("the suite is new or has changed; see docs/evidence.md");
    g_test_fail();
}

static void check_rules(const struct suite *suite, const char *features)
{
    g_autoptr(GPtrArray) missing = target_rules(suite->target);
    unsigned sets[MOST_OPTION_SETS], n_sets = option_sets(suite->target, sets);
    trait_set allowed;

    g_assert_true(features_parse(features, &allowed, NULL));
    for (unsigned i = 0; i < suite->count * n_sets; i++) {
        const struct signature *signature = suite->cases[i / n_sets].signature;
        const struct call *call =
            classify(suite->arena, suite->target, sets[i % n_sets], signature, NULL);
        struct trail rules = rules_in_reach(call);

        for (unsigned k = 0; !(signature_traits(signature) & ~allowed) && k < rules.count; k++)
            if (rules.rules[k]->unspecified || !call_silence(call) ||
                (call_is_checked_blindly(call) && rules.rules[k] == call->convention->rules.saved))
                g_ptr_array_remove(missing, (void *)rules.rules[k]);
    }
    for (unsigned i = 0; i < missing->len; i++) {
        const struct rule *rule = missing->pdata[i];

        if (rule->needs && !(rule->needs & allowed & ~target_lacks(suite->target)))
            continue;
        g_test_message("with %s, no case has %s on both sides", features, rule->id);
        g_test_fail();
    }
}

static void check_boundaries(const struct suite *suite)
{
    unsigned on_stack = 0;

    for (const struct suite_case *each = suite->cases; each < suite->cases + suite->count; each++) {
        const struct call *call = classify(suite->arena, suite->target, 0, each->signature, NULL);

        if (!g_strcmp0(each->boundary, "last register"))
            g_assert_false(arg_uses_stack(call->result - 3));
        if (!g_strcmp0(each->boundary, "first stack slot")) {
            g_assert_true(arg_uses_stack(call->result - 3));
            on_stack++;
        }
    }
    g_assert_cmpuint(on_stack, >, 10);
}

static void test_suite(const void *target)
{
    g_autoptr(Arena) arena = arena_new();
    struct suite suite = suite_for(arena, target, embedded_text(SUITE_CASES));

    check_pin(&suite);
    /* A table may serve one target's default convention and another's attribute. */
    check_rules(&suite, "plain,conventions");
    check_rules(&suite, "all");
    check_boundaries(&suite);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const struct target *const *target = all_targets; *target; target++) {
        g_autofree char *path = g_strdup_printf("/suite/%s", (*target)->name);

        g_test_add_data_func(path, *target, test_suite);
    }
    return g_test_run();
}
