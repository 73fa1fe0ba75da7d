/* case.json, through all that replay and --start-from do with it before a compiler runs. */
#include "findings/store/case.h"
#include "findings/store/recorded.h"
#include "gen/coverage.h"
#include "gen/emit/libffi.h"
#include "gen/mutate.h"
#include "gen/suite.h"
#include "model/json.h"
#include "targets/registry.h"
#include "tests/fuzz/support.h"

#include <string.h>

/* An input without "values" gets some that fit, or few edits of a type would get past them. */
static const char *with_values(struct arena *arena, const char *text)
{
    json_auto_t *json = strstr(text, "\"values\"") ? NULL : json_loads(text, 0, NULL);
    const struct target *target = json ? target_find(text_in(json, "target"), NULL) : NULL;
    const struct signature *signature =
        target ? signature_from_json(arena, json_object_get(json, "signature"), NULL) : NULL;

    if (!json_is_object(json))
        return text;
    json_object_set_new(json, "values", json_array());
    for (unsigned i = 0; signature && i <= signature->n_params; i++) {
        const struct layout *layout =
            layout_of(arena, target->model, signature_value(signature, i), NULL);
        g_autofree char *hex = g_strnfill(layout ? 2 * layout->size : 0, "f07"[i % 3]);

        json_array_append_new(json_object_get(json, "values"), json_pack("[sss]", hex, hex, hex));
    }

    g_autofree char *completed = json_dumps(json, JSON_COMPACT);

    return arena_strdup(arena, completed);
}

static void check_toolchain(struct arena *arena, const struct target *target, const char *label)
{
    g_auto(GStrv) words = NULL;

    if (recorded_objection(arena, target, label))
        return;
    g_assert_true(g_shell_parse_argv(label, NULL, &words, NULL));
    for (char **word = words; *word; word++) {
        g_assert_null(strpbrk(*word, "/@% \t\n"));
        g_assert_cmpint(**word == '-', ==, word != words);
    }
}

static void emit(const struct dialect *dialect, const struct trial *trial)
{
    const struct trial_source *source = emit_trial(dialect, trial, 0);

    g_free(emit_unit(dialect, &source, 1, 0));
    if (dialect == &c_dialect)
        emit(&c99_dialect, trial);
}

static void prepare(struct arena *arena, const struct saved_case *saved, size_t choice)
{
    const struct signature *signature = saved->signature;
    unsigned options[MOST_OPTION_SETS], n_runs;
    unsigned n_options = option_sets(saved->target, options);
    const struct call *calls[] = {
        classify(arena, saved->target, 0, signature, NULL),
        classify(arena, saved->target, options[choice % n_options], signature, NULL)};
    /* A replay tries them all in the end. */
    enum style other = choice / 2 % STYLE_COUNT;
    enum style style = choice % 2 && style_applies(other, signature) ? other : saved->style;
    const struct trial *trial = trial_new(arena, calls[0], style, saved->values);

    emit(dialect_of(signature), trial);
    if (libffi_lacks(signature) == TRAIT_COUNT)
        emit(&libffi_dialect, trial);
    plan_runs(trial, calls, G_N_ELEMENTS(calls), saved->strict, &n_runs);
    g_assert_cmpuint(n_runs, >, 0);
}

static void start_from(struct arena *arena, const struct saved_case *saved, size_t choice)
{
    struct domain domain = {saved->target, features_all()};
    struct surveyor surveyor = surveyor_for(saved->target);
    struct dice dice = dice_from_seed(choice, 0);

    if (domain_has(arena, domain, saved->signature))
        survey_of(arena, &surveyor, mutate(arena, domain, &dice, saved->signature, NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(GError) error = NULL;
    g_autofree char *text = g_strndup(size ? (const char *)bytes : "", size);
    const struct saved_case *saved = case_parse(arena, "case", with_values(arena, text), &error);

    if (error)
        assert_is_text(error->message);
    if (!outcome_is(saved, &error))
        return 0;

    json_auto_t *json = signature_to_json(saved->signature);

    g_assert_true(signature_equal(signature_from_json(arena, json, NULL), saved->signature));
    g_assert_null(strchr(saved->id, '/'));
    assert_is_text(signature_spell(arena, saved->signature, "f"));
    for (unsigned i = 0; i < saved->n_toolchains; i++)
        check_toolchain(arena, saved->target, saved->toolchains[i].label);
    prepare(arena, saved, size);
    start_from(arena, saved, size);
    return 0;
}
