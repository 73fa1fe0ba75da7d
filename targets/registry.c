#include "targets/registry.h"

#include "base/texts.h"
#include "targets/portable/portable.h"
#include "targets/portable/triple.h"

#include <string.h>

#define TARGET(record) extern const struct target record;
#include "targets/registry.def"
#undef TARGET

const struct target *const all_targets[] = {
#define TARGET(record) &(record),
#include "targets/registry.def"
#undef TARGET
    NULL,
};

enum { LONGEST_COMPARED = 64, MOST_NEAREST = 3 };

/* How many letters must be added, removed, changed or exchanged with their neighbour. */
static unsigned distance(const char *a, const char *b)
{
    size_t n = strnlen(a, LONGEST_COMPARED), m = strnlen(b, LONGEST_COMPARED);
    unsigned cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1] = {{0}};

    for (size_t i = 0; i <= n; i++)
        for (size_t k = 0; k <= m; k++) {
            cost[i][k] = !i || !k ? (unsigned)(i + k)
                                  : MIN(MIN(cost[i - 1][k], cost[i][k - 1]) + 1,
                                        cost[i - 1][k - 1] + (a[i - 1] != b[k - 1]));
            if (i > 1 && k > 1 && a[i - 1] == b[k - 2] && a[i - 2] == b[k - 1])
                cost[i][k] = MIN(cost[i][k], cost[i - 2][k - 2] + 1);
        }
    return cost[n][m];
}

/* Its name, and then its aliases. The caller frees the list. */
static char **names_of(const struct target *target)
{
    g_autofree char *all = g_strjoin(" ", target->name, target->aliases, NULL);

    return g_strsplit(g_strchomp(all), " ", -1);
}

static unsigned distance_to(const char *name, const struct target *target)
{
    g_auto(GStrv) names = names_of(target);
    unsigned least = UINT_MAX;

    for (char **each = names; *each; each++)
        least = MIN(least, distance(name, *each));
    return least;
}

char *targets_nearest(const char *name)
{
    g_autoptr(Arena) arena = arena_new();
    struct texts nearest = {0};
    unsigned distances[G_N_ELEMENTS(all_targets)] = {0};

    for (unsigned i = 0; all_targets[i]; i++)
        distances[i] = distance_to(name, all_targets[i]);
    for (unsigned wanted = 0; nearest.count < MOST_NEAREST; wanted++)
        for (unsigned i = 0; all_targets[i] && nearest.count < MOST_NEAREST; i++)
            if (distances[i] == wanted)
                texts_add(arena, &nearest, all_targets[i]->name);
    return g_strdup(texts_join(arena, nearest, ", "));
}

/*
 * Such a triple is most likely a slip for one of the target's names. Taken as it is, it would be
 * tested without the document, and the user would not expect that.
 */
static bool resembles(const char *triple, const struct target *target)
{
    g_autoptr(Arena) arena = arena_new();
    g_auto(GStrv) names = names_of(target);
    const char *architecture = triple_architecture(arena, triple);

    for (char **each = names; *each; each++) {
        const char *known = triple_architecture(arena, *each);

        if (g_str_has_prefix(architecture, known) || distance(architecture, known) <= 1 ||
            distance(triple, *each) <= 1)
            return true;
    }
    return false;
}

const struct target *target_find(const char *name, GError **error)
{
    g_autofree char *wanted = g_ascii_strdown(name, -1);

    for (const struct target *const *target = all_targets; *target; target++) {
        g_auto(GStrv) names = names_of(*target);

        if (g_strv_contains((const char *const *)names, wanted))
            return *target;
    }

    bool is_other = triple_is_well_formed(wanted);

    for (const struct target *const *target = all_targets; is_other && *target; target++)
        is_other = !resembles(wanted, *target);
    if (is_other)
        return portable_target(wanted);

    g_autofree char *nearest = error ? targets_nearest(wanted) : NULL;

    return fail_null(
        error, ERROR_INPUT,
        "unknown target '%s'; the nearest names are %s. `abide targets` lists all, and "
        "the GNU triple of another architecture will do too",
        name, nearest);
}

const struct target **targets_so_far(void)
{
    GPtrArray *targets = g_ptr_array_new();

    for (const struct target *const *target = all_targets; *target; target++)
        g_ptr_array_add(targets, (void *)*target);
    portable_list(targets);
    g_ptr_array_add(targets, NULL);
    return (const struct target **)g_ptr_array_free(targets, false);
}

const char *target_to_text(struct arena *arena, const struct target *target)
{
    json_auto_t *model = target->is_pairs_only ? portable_model(target) : NULL;
    g_autofree char *numbers = model ? json_dumps(model, JSON_COMPACT) : NULL;

    return arena_printf(arena, "%s%s", target->name, numbers ? numbers : "");
}

const struct target *target_from_text(const char *text, GError **error)
{
    g_autofree char *name = g_strndup(text, strcspn(text, "{"));
    const struct target *target = target_find(name, error);
    json_auto_t *model = json_loads(text + strlen(name), 0, NULL);

    return target && (!target->is_pairs_only || portable_learn(target, model, error)) ? target
                                                                                      : NULL;
}
