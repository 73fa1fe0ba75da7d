/*
 * abide-suite, for abide's developers. Run in the source tree, it appends to the stored suite a
 * smallest signature for each rule that the suite does not reach yet, and the digests that this
 * version lacks. With targets as arguments it searches only on those.
 */
#include "gen/generate.h"
#include "gen/shrink/shrink.h"
#include "gen/suite.h"
#include "model/features.h"
#include "model/json.h"
#include "model/spellings.h"
#include "targets/registry.h"

#include <stdio.h>
#include <string.h>

enum { SEED = 1, FEW_DRAWS = 200, SOME_DRAWS = 2000, MORE_DRAWS = 4000, MOST_DRAWS = 60000 };

struct search {
    struct suite suite;
    trait_set allowed;
    GHashTable *met;   /* goals */
    GHashTable *rules; /* that those are about */
    GString *stored;
};

/* A rule in one position under one set of options. It is `whole` if both sides can be judged. */
static void add_goals(GPtrArray *goals, const struct call *call, const struct rule *rule)
{
    bool is_whole = rule->unspecified || !call_silence(call);

    g_ptr_array_add(goals, g_strdup_printf("%s %u", rule->id, call->options));
    if (is_whole)
        g_ptr_array_add(goals, g_strdup_printf("%s %u whole", rule->id, call->options));
    for (const struct arg *arg = call->args; !call_silence(call) && arg <= call->result; arg++)
        if (trail_has(&arg->trail, rule))
            g_ptr_array_add(goals, g_strdup_printf("%s %u %s", rule->id, call->options,
                                                   arg == call->result ? "result"
                                                   : arg->is_variadic  ? "variadic"
                                                                       : "argument"));
}

/* `rules` gains those that are reached; it may be NULL. */
static GPtrArray *goals_of(const struct target *target, const struct signature *signature,
                           GHashTable *rules)
{
    g_autoptr(Arena) arena = arena_new();
    GPtrArray *goals = g_ptr_array_new_with_free_func(g_free);
    unsigned sets[MOST_OPTION_SETS], n_sets = option_sets(target, sets);

    /* A feature that no rule is about must have a case too, or a run could not be said to have it.
     */
    for (trait_set left = signature_traits(signature); left; left &= left - 1)
        g_ptr_array_add(goals, g_strdup(feature_name(traits_rarest(left))));
    for (unsigned i = 0; i < n_sets; i++) {
        const struct call *call = classify(arena, target, sets[i], signature, NULL);
        struct trail trail = call ? rules_in_reach(call) : (struct trail){0};

        for (unsigned k = 0; k < trail.count; k++) {
            add_goals(goals, call, trail.rules[k]);
            if (rules)
                g_hash_table_add(rules, (void *)trail.rules[k]);
        }
    }
    return goals;
}

static void note(struct search *search, const struct signature *signature)
{
    g_autoptr(GPtrArray) goals = goals_of(search->suite.target, signature, search->rules);

    for (unsigned i = 0; i < goals->len; i++)
        g_hash_table_add(search->met, g_strdup(goals->pdata[i]));
}

static const struct signature *smallest(const struct search *search, struct arena *arena,
                                        const struct signature *signature, const char *goal)
{
    struct candidates simpler = shrink_candidates(arena, search->suite.target, signature, -1);

    for (unsigned i = 0; i < simpler.count; i++) {
        if (!features_allow(search->allowed, simpler.items[i]))
            continue;

        g_autoptr(GPtrArray) goals = goals_of(search->suite.target, simpler.items[i], NULL);

        if (g_ptr_array_find_with_equal_func(goals, goal, g_str_equal, NULL))
            return smallest(search, arena, simpler.items[i], goal);
    }
    return signature;
}

static void try_draw(struct search *search, uint64_t index)
{
    g_autoptr(Arena) arena = arena_new();
    const struct target *target = search->suite.target;
    const struct signature *drawn = generate_signature(arena, target, search->allowed, SEED, index);
    g_autoptr(GPtrArray) goals = goals_of(target, drawn, NULL);

    for (unsigned i = goals->len; i--;) {
        if (g_hash_table_contains(search->met, goals->pdata[i]))
            continue;

        const struct signature *found =
            signature_clone(search->suite.arena, smallest(search, arena, drawn, goals->pdata[i]));
        json_auto_t *json = signature_to_json(found);
        g_autofree char *line = json_dumps(json, JSON_COMPACT);

        g_string_append_printf(search->stored, "%s\n", line);
        suite_add(&search->suite, (struct suite_case){.signature = found});
        note(search, found);
    }
}

/* Goes on past `draws`, up to `most`, while a rule that needs one of the features has no case. */
static void search_with(struct search *search, trait_set features, unsigned draws, unsigned most)
{
    const struct target *target = search->suite.target;
    g_autoptr(GPtrArray) rules = target_rules(target);
    unsigned index = 0;

    search->allowed = features | features_plain();
    g_hash_table_remove_all(search->met);
    g_hash_table_remove_all(search->rules);
    for (unsigned i = 0; i < search->suite.count; i++)
        if (features_allow(search->allowed, search->suite.cases[i].signature))
            note(search, search->suite.cases[i].signature);
    while (index < draws)
        try_draw(search, index++);
    for (unsigned i = 0; i < rules->len; i++) {
        const struct rule *rule = rules->pdata[i];
        trait_set needs = rule->needs ? rule->needs : features_plain();

        while (needs & features & ~target_lacks(target) && index < most &&
               !g_hash_table_contains(search->rules, rule))
            try_draw(search, index++);
    }
}

/* Search with each feature alone first, so that a rule's case needs as few features as possible. */
static void extend(const struct target *target, GString *stored)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GHashTable) met = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) reached = g_hash_table_new(NULL, NULL);
    struct search search = {suite_for(arena, target, stored->str), 0, met, reached, stored};
    trait_set done = features_plain();

    search_with(&search, done, SOME_DRAWS, MORE_DRAWS);
    for (enum edition edition = ISO_C99; edition <= ISO_C23; edition++)
        search_with(&search, features_of_edition(edition), SOME_DRAWS, MORE_DRAWS);
    for (unsigned trait = 0; trait < TRAIT_COUNT; trait++)
        if (TRAIT_BIT(trait) & ~target_lacks(target) & ~done & ~SPELLING_TRAITS) {
            done |= feature_of(trait);
            search_with(&search, feature_of(trait), FEW_DRAWS, MORE_DRAWS);
        }
    search_with(&search, done, SOME_DRAWS, MOST_DRAWS);
}

static GString *read_whole(const char *path, GError **error)
{
    g_autofree char *text = NULL;

    return g_file_get_contents(path, &text, NULL, error) ? g_string_new(text) : NULL;
}

static bool pin(const struct target *target, const char *stored, GString *pins, GError **error)
{
    g_autoptr(Arena) arena = arena_new();
    struct suite suite = suite_for(arena, target, stored);
    const char *line = suite_pin(&suite);

    if (!strstr(pins->str, arena_printf(arena, "%d %s ", SUITE_VERSION, target->name)))
        g_string_append(pins, line);
    return strstr(pins->str, line) ||
           fail(error, ERROR_INPUT, "the suite of %s has changed; raise SUITE_VERSION",
                target->name);
}

static bool update(const char *const *names, GError **error)
{
    g_autoptr(GString) stored = read_whole(SUITE_CASES, error);
    g_autoptr(GString) pins = stored ? read_whole(SUITE_DIGESTS, error) : NULL;

    for (const struct target *const *target = all_targets; pins && *target; target++)
        if (!*names || g_strv_contains(names, (*target)->name))
            extend(*target, stored);
    if (!pins || !g_file_set_contents(SUITE_CASES, stored->str, -1, error))
        return false;
    for (const struct target *const *target = all_targets; *target; target++)
        if (!pin(*target, stored->str, pins, error))
            return false;
    return g_file_set_contents(SUITE_DIGESTS, pins->str, -1, error);
}

int main(int argc, char **argv)
{
    g_autoptr(GError) error = NULL;

    if (update((const char *const *)argv + (argc > 0), &error))
        return 0;
    fprintf(stderr, "abide-suite: %s\n", error->message);
    return 1;
}
