/* A signature that is spelt as C and read back through libclang is the same signature. */
#include "harness/import.h"
#include "model/forms.h"

#include "base/scratch.h"
#include "gen/generate.h"
#include "model/features.h"
#include "model/spell.h"
#include "model/spellings.h"
#include "targets/registry.h"

enum { SEED = 1, N_SIGNATURES = 400, N_WITH_VARARGS = 2 };

static const struct signature *draw(struct arena *arena, const struct target *target,
                                    unsigned index)
{
    trait_set all;

    g_assert_true(features_parse("all", &all, NULL));
    /* No prototype shows the first, only parameters have the second, and the third needs flags. */
    all &= ~(HAS(UNPROTOTYPED) | HAS(TRANSPARENT_UNION) | HAS(SVE_FIXED));
    all &= ~(MECHANISM_TRAITS | SPELLING_TRAITS);

    const struct signature *signature = generate_signature(arena, target, all, SEED, index);

    /* A declaration says nothing of the length. */
    if (!signature_vector_length(signature))
        return signature;
    return signature_at_length(arena, signature, LEAST_VECTOR_LENGTH);
}

/* Its functions come first. */
static struct imported_unit import_text(struct arena *arena, const struct target *target,
                                        const char *text, const char *varargs)
{
    struct import_request request = {
        .target = target,
        .path = "generated.h",
        .text = arena_printf(arena, "%s%s", text, import_varargs_text(arena, varargs))};
    struct imported_unit header;
    g_autoptr(GError) error = NULL;

    import_unit(arena, &request, &header, &error);
    g_assert_no_error(error);
    return header;
}

static void assert_survived(struct arena *arena, const struct signature *signature,
                            const struct imported *function)
{
    if (!function->signature)
        g_error("skipped: %s\n%s", function->skip_reason, signature_spell(arena, signature, "f"));
    g_assert_cmpstr(signature_spell(arena, function->signature, "f"), ==,
                    signature_spell(arena, signature, "f"));
    g_assert_true(signature_equal(function->signature, signature));
}

static void test_prototypes(const void *target)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GString) text = g_string_new(NULL);
    unsigned count = g_test_thorough() ? 10 * N_SIGNATURES : N_SIGNATURES;
    struct signature *signatures = ARENA_NEW(arena, struct signature, count);

    for (unsigned i = 0; i < count; i++) {
        struct speller speller = {arena, text, .suffix = arena_printf(arena, "_%u", i)};

        signatures[i] = *draw(arena, target, i);
        signatures[i].n_params = signatures[i].n_named;
        g_string_append_printf(
            text, "%s;\n",
            spell_prototype(&speller, &signatures[i], arena_printf(arena, "f%u", i)));
    }

    struct imported_unit header = import_text(arena, target, text->str, NULL);

    g_assert_cmpuint(header.count, >=, count);
    for (unsigned i = 0; i < count; i++)
        assert_survived(arena, &signatures[i], &header.items[i]);
}

/* A run has one list of variadic arguments, so each of these needs its own. */
static void test_varargs(const void *target)
{
    g_autoptr(Arena) arena = arena_new();

    for (unsigned i = 0, found = 0; found < N_WITH_VARARGS; i++) {
        const struct signature *signature = draw(arena, target, i);
        g_autoptr(GString) text = g_string_new(NULL);
        struct speller speller = {.arena = arena, .definitions = text};

        g_assert_cmpuint(i, <, N_SIGNATURES);
        if (signature->n_params < signature->n_named + 3)
            continue;

        const char *varargs = spell_varargs(&speller, signature);

        g_string_append_printf(text, "%s;\n", spell_prototype(&speller, signature, "f"));
        assert_survived(arena, signature, import_text(arena, target, text->str, varargs).items);
        found++;
    }
}

int main(int argc, char **argv)
{
    g_autoptr(Arena) arena = arena_new();

    g_test_init(&argc, &argv, NULL);
    for (const struct target *const *target = all_targets; *target; target++) {
        g_test_add_data_func(arena_printf(arena, "/import/%s/prototypes", (*target)->name), *target,
                             test_prototypes);
        g_test_add_data_func(arena_printf(arena, "/import/%s/varargs", (*target)->name), *target,
                             test_varargs);
    }

    int status = g_test_run();

    scratch_finish();
    return status;
}
