#include "campaign/check/work.h"

#include "findings/triage/evidence.h"
#include "gen/generate.h"
#include "harness/vector_lengths.h"
#include "model/cxx.h"
#include "model/forms.h"
#include "model/spell.h"
#include "model/validate.h"

#include <string.h>

/* A variadic function of a header is called this many times, unless --varargs says how. */
enum { VARARGS_DRAWS = 4 };

struct planning {
    struct arena *arena;
    struct work *work;
    GHashTable *numbers; /* of the tests, by their shape */
};

static void share(struct planning *planning, struct sharer sharer,
                  const struct signature *signature, unsigned styles)
{
    struct arena *arena = planning->arena;
    struct work *work = planning->work;
    g_autoptr(Arena) scratch = arena_new();
    bool is_of_layout = sharer.variant->type;
    char *shape = g_strdup_printf("%u %u %d %s", sharer.variant->parties, styles, is_of_layout,
                                  signature_spell(scratch, signature, "f"));
    unsigned number = work->count;
    void *known;

    if (number && g_hash_table_lookup_extended(planning->numbers, shape, NULL, &known)) {
        number = GPOINTER_TO_UINT(known);
    } else {
        struct supplied supplied = {.signature = signature_new(arena, *signature),
                                    .name = arena_printf(arena, "%u", work->count),
                                    .styles = styles,
                                    .absent = ~sharer.variant->parties};

        *ARENA_PUSH(arena, work->tests, work->count) =
            (struct shared_test){supplied, is_of_layout,
                                 .sightings = g_array_new(false, false, sizeof(struct sighting))};
    }
    g_hash_table_insert(planning->numbers, shape, GUINT_TO_POINTER(number));

    struct shared_test *test = &work->tests[number];

    *ARENA_PUSH(arena, test->sharers, test->n_sharers) = sharer;
}

/* A header's sizeless vectors have whatever length the processor has. */
static void share_at_each_length(struct planning *planning, struct sharer sharer,
                                 const struct signature *signature)
{
    const struct bench *bench = planning->work->interface->bench;
    bool is_open = bench &&
                   (signature_traits(signature) & SCALABLE_TRAITS & ~SIZELESS_TRAITS) == 0 &&
                   signature_vector_length(signature);

    if (!is_open)
        share(planning, sharer, signature, styles_applying(signature));
    for (unsigned left = is_open ? bench_vector_lengths(bench) : 0; left; left &= left - 1)
        share(planning, sharer, signature_at_length(planning->arena, signature, left & -left),
              styles_applying(signature));
}

static void plan_signature(struct planning *planning, struct sharer sharer, bool has_varargs)
{
    const struct target *target = planning->work->interface->target;
    const struct signature *signature = sharer.variant->signature;
    bool draws = signature->variadic && !has_varargs && !sharer.variant->is_in_source;

    for (unsigned i = 0; i < (draws ? VARARGS_DRAWS : 1); i++) {
        const struct signature *call =
            draws ? generate_varargs(planning->arena, target, signature, i) : signature;

        share_at_each_length(planning, sharer, call);
    }

    /* A function that takes a va_list depends on what va_start puts in one. */
    const struct signature *sample = signature->uses & STANDARD_BIT(STANDARD_VA_LIST)
                                         ? va_list_sample(planning->arena, target->standard_types)
                                         : NULL;

    if (sample)
        share(planning, sharer, sample, STYLE_BIT(STYLE_VA_LIST));
}

/* An array or an atomic type cannot be passed, but a struct around it can. */
static void plan_layout(struct planning *planning, struct sharer sharer)
{
    struct arena *arena = planning->arena;
    const struct type *type = sharer.variant->type;
    struct type record = {
        .kind = TYPE_STRUCT, .members = &(struct member){.type = type}, .n_members = 1};
    struct param param = {.type = type};
    struct signature signature = {.result = type_void(),
                                  &param,
                                  .n_params = 1,
                                  .n_named = 1,
                                  .marks = type_traits(type) & CXX_TRAITS ? MARKED(CXX) : 0};

    if (signature_problem(&signature))
        param.type = type_new(arena, record);

    const char *problem = signature_problem(&signature);

    if (!problem && classify(arena, planning->work->interface->target, 0, &signature, &problem))
        share(planning, sharer, &signature, STYLE_BIT(STYLE_COPY));
    else if (sharer.variant->is_in_doubt && !sharer.entry->skip_reason)
        sharer.entry->skip_reason = arena_printf(
            arena, "its layout needs a test (%s), but %s",
            sharer.variant->deviation ? sharer.variant->deviation : "it has no name", problem);
}

/* The compilers have answered for the other types. With `wants_any`, one of those gets a test. */
static void plan_entries(struct planning *planning, bool has_varargs, bool wants_any)
{
    const struct interface *interface = planning->work->interface;

    for (unsigned i = 0; i < interface->n_entries; i++)
        for (unsigned k = 0; k < interface->entries[i]->n_variants; k++) {
            struct sharer sharer = {interface->entries[i], &interface->entries[i]->variants[k]};

            if (sharer.variant->signature)
                plan_signature(planning, sharer, has_varargs);
            else if (sharer.variant->is_in_doubt || (wants_any && !planning->work->count))
                plan_layout(planning, sharer);
        }
}

struct work work_plan(struct arena *arena, struct interface *interface, bool has_varargs)
{
    g_autoptr(GHashTable) numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    struct work work = {.interface = interface};
    struct planning planning = {arena, &work, numbers};

    plan_entries(&planning, has_varargs, false);
    /* A run in which no code ran is no pass, even for a header of types alone. */
    if (!work.count)
        plan_entries(&planning, has_varargs, true);
    return work;
}

void work_clear(struct work *work)
{
    for (unsigned i = 0; i < work->count; i++)
        g_array_unref(work->tests[i].sightings);
}

/* The user does not pass this type, so what the calls showed counts neither way. */
static void keep_to_layout(const struct bench *bench, struct test *test)
{
    struct judgement *judgement = &test->judgement;
    struct trail rules = {0};
    unsigned kept = 0;

    for (unsigned i = 0; test->trial && i < test->trial->facts.count; i++)
        if (trail_has(&judgement->rules, test->trial->facts.items[i].rule))
            trail_add(test->trial->arena, &rules, test->trial->facts.items[i].rule);
    judgement->rules = rules;
    for (unsigned i = 0; i < judgement->n_faults; i++)
        if (judgement->faults[i].kind == FAULT_LAYOUT)
            judgement->faults[kept++] = judgement->faults[i];
    judgement->n_faults = kept;
    for (unsigned i = 0; judgement->failed && i < bench->n_toolchains; i++)
        judgement->called[i] = judgement->failed[i] = 0;
}

void work_inspect(const struct work *work, uint64_t position, struct test *test)
{
    const struct shared_test *shared = &work->tests[position];
    const struct bench *bench = work->interface->bench;

    if (shared->is_of_layout)
        keep_to_layout(bench, test);
    for (unsigned i = 0; i < test->judgement.n_faults; i++) {
        const struct fault *fault = &test->judgement.faults[i];
        const struct rule *rule = broken_rule(fault);
        struct sighting sighting = {fault->kind, fault->parties, fault->value,
                                    g_intern_string(rule ? rule->id : NULL),
                                    g_intern_string(fault_path(fault))};

        g_array_append_val(shared->sightings, sighting);
    }
}

const struct shared_test *work_find(const struct work *work, const char *name)
{
    guint64 number;

    return work->count && g_ascii_string_to_unsigned(name, 10, 0, work->count - 1, &number, NULL)
               ? &work->tests[number]
               : NULL;
}
