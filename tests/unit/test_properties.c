/* What must hold for every generated signature on every target. */
#include "gen/edit/edit.h"
#include "gen/generate.h"
#include "model/features.h"
#include "model/json.h"
#include "model/spell.h"
#include "oracle/c_rules.h"
#include "oracle/checks.h"
#include "targets/registry.h"
#include "tests/unit/simulation.h"
#include "tests/unit/soundness.h"

enum { SAMPLE = 1500, RULE_SAMPLE = 20000, SEED = 1 };

static trait_set features(const char *list)
{
    trait_set allowed;

    g_assert_true(features_parse(list, &allowed, NULL));
    return allowed;
}

static const struct call *check_valid(struct arena *arena, const struct target *target,
                                      trait_set allowed, const struct signature *signature)
{
    const struct call *call = classify_if_valid(arena, target, signature);

    if (!call)
        g_error("%s cannot have\n%s", target->name, signature_spell(arena, signature, "f"));
    require(!(signature_traits(signature) & (~allowed | target_lacks(target))), call,
            "a trait is not allowed");
    require(signature->n_params <= 24, call, "too many parameters");
    if (signature->variadic) {
        const struct layout *last = call->args[signature->n_named - 1].declared;

        require(layout_promoted(arena, target->model, last) == last, call, "va_start is undefined");
    }
    return call;
}

static void test_placements(const void *data)
{
    const struct target *target = data;
    trait_set all = features("all");
    unsigned n_options = 0;

    while (target->options && target->options[n_options].name)
        n_options++;
    for (unsigned index = 0; index < 4 * SAMPLE; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature = generate_signature(arena, target, all, SEED, index);
        unsigned options = (1U << index % (n_options + 1)) - 1;

        check_valid(arena, target, all, signature);

        check_soundness(classify(arena, target, options, signature, NULL));
    }
}

/* No false finding: code that follows the placement passes every check, in any style. */
static void test_sound_code_passes(const void *target)
{
    for (unsigned index = 0; index < SAMPLE / 5; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature = generate_signature(arena, target, ~0ULL, SEED, index);
        struct simulation simulation = {.calls = {classify(arena, target, 0, signature, NULL)},
                                        .n_parties = 1,
                                        .style = style_draw(signature, index),
                                        .strict = true};

        simulate_trial(&simulation);

        struct judgement judgement = verdict(&simulation);

        require(!judgement.n_faults && judgement.judged, simulation.calls[0], "sound code fails");
    }
}

static void test_json(const void *target)
{
    for (unsigned index = 0; index < SAMPLE / 3; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature = generate_signature(arena, target, ~0ULL, SEED, index);
        json_t *json = signature_to_json(signature);
        g_autoptr(GError) error = NULL;
        const struct signature *back = signature_from_json(arena, json, &error);

        g_assert_no_error(error);
        g_assert_true(signature_equal(signature, back));
        json_decref(json);
    }
}

static void test_features(const void *target)
{
    static const char *const lists[] = {"plain", "plain,varargs", "all,-vectors,-unions,-spellings",
                                        "all"};

    for (unsigned l = 0; l < G_N_ELEMENTS(lists); l++) {
        trait_set allowed = features(lists[l]), seen = 0;
        unsigned n_params = 0, n_same = 0;

        for (unsigned index = 0; index < SAMPLE; index++) {
            g_autoptr(Arena) arena = arena_new();
            const struct signature *signature =
                generate_signature(arena, target, allowed, 7, index);

            check_valid(arena, target, allowed, signature);
            seen |= signature_traits(signature);
            n_params += signature->n_params;
            if (index % 8)
                continue;
            g_assert_true(
                signature_equal(signature, generate_signature(arena, target, allowed, 7, index)));
            n_same +=
                signature_equal(signature, generate_signature(arena, target, allowed, 8, index));
        }
        g_test_message("%s: %.2f parameters on average", lists[l], (double)n_params / SAMPLE);
        /* The rarest trait of a mechanism comes once in thousands. */
        for (unsigned index = SAMPLE;
             allowed & ~target_lacks(target) & ~seen & MECHANISM_TRAITS && index < 3 * RULE_SAMPLE;
             index++) {
            g_autoptr(Arena) arena = arena_new();

            seen |= signature_traits(generate_signature(arena, target, allowed, 7, index));
        }
        g_assert_true(seen == (allowed & ~target_lacks(target)));
        g_assert_cmpuint(n_params, <=, 9 * SAMPLE);
        g_assert_cmpuint(n_params, >=, 11 * SAMPLE / 2);
        g_assert_cmpuint(n_same, <=, 1);
    }
}

static void test_any_bytes(const void *target)
{
    trait_set all = features("all");

    for (unsigned index = 0; index < SAMPLE; index++) {
        g_autoptr(Arena) arena = arena_new();
        struct dice source = dice_from_seed(SEED, index);
        uint8_t bytes[2048];
        unsigned size = index < 256 ? sizeof bytes : dice_below(&source, 256);

        /* Runs of one byte make every choice the same way, which finds unbounded loops. */
        for (unsigned i = 0; i < size; i++)
            bytes[i] = (uint8_t)(index < 256 ? index : dice_below(&source, 256));

        struct dice dice = dice_from_bytes(bytes, size);
        const struct signature *signature = generate_from_dice(arena, target, all, &dice);

        check_valid(arena, target, all, signature);
        if (!size || !index)
            g_assert_cmpstr(signature_spell(arena, signature, "f"), ==, "void f(void);");
    }
}

static void test_varargs(const void *target)
{
    g_autoptr(Arena) arena = arena_new();
    struct param format = {.type = type_scalar(SCALAR_POINTER)};
    struct signature declared = {
        .result = type_void(), .params = &format, .n_params = 1, .n_named = 1, .variadic = true};

    for (unsigned seed = 0; seed < 50; seed++) {
        const struct signature *signature = generate_varargs(arena, target, &declared, seed);

        check_valid(arena, target, features("varargs"), signature);
        g_assert_cmpuint(signature->n_named, ==, 1);
        g_assert_cmpuint(signature->n_params, >, 1);
        g_assert_true(signature->params[0].type == format.type);
    }
}

static void note_layout(GHashTable *cited, const struct layout *layout)
{
    g_hash_table_add(cited, (void *)layout->rule);
    if (layout->element)
        note_layout(cited, layout->element);
    for (unsigned i = 0; i < layout->type->n_members; i++)
        note_layout(cited, layout->fields[i].layout);
}

static void note_call(GHashTable *cited, const struct call *call)
{
    struct trail of_state = {0};

    add_rules_of_state(call->arena, &of_state, call);
    for (unsigned i = 0; i < of_state.count; i++)
        g_hash_table_add(cited, (void *)of_state.rules[i]);
    g_hash_table_add(cited, (void *)call->convention->rules.stack);
    g_hash_table_add(cited, (void *)call->convention->rules.saved);
    g_hash_table_add(cited, (void *)call->returns_pointer);
    g_hash_table_add(cited, (void *)call->pops_unspecified);
    g_hash_table_add(cited, (void *)call->frame_reuse);
    for (unsigned i = 0; i < call->n_duties; i++)
        g_hash_table_add(cited, (void *)call->duties[i].rule);
    for (unsigned i = 0; i < call->n_echoes; i++)
        g_hash_table_add(cited, (void *)call->echoes[i].rule);
    for (const struct arg *arg = call->args; arg <= call->result; arg++) {
        note_layout(cited, arg->declared);
        if (arg->indirect)
            g_hash_table_add(cited, (void *)&c_rules[C_OBJECT_ALIGNMENT]);
        if (layout_has_extension_bits(arg->layout))
            g_hash_table_add(cited, (void *)call->target->model->bitint_extension.rule);
        /* A rule that is only cited in a guess is never put to the test. */
        for (unsigned i = 0; i < arg->trail.count; i++)
            if (arg->trail.rules[i]->unspecified ||
                call_specifies(call, (unsigned)(arg - call->args)))
                g_hash_table_add(cited, (void *)arg->trail.rules[i]);
        for (unsigned i = 0; i < arg->n_pieces; i++)
            g_hash_table_add(cited, (void *)arg->pieces[i].extension.rule);
    }
}

/* These are not drawn: a campaign adds them to its first batch. */
static void note_samples(GHashTable *cited, const struct target *target, trait_set allowed)
{
    g_autoptr(Arena) arena = arena_new();
    const struct signature *all = standard_types_sample(arena, target->standard_types, allowed);
    const struct signature *variadic = va_list_sample(arena, target->standard_types);
    struct facts facts = layout_facts(arena, classify(arena, target, 0, all, NULL));

    for (unsigned i = 0; i < facts.count; i++)
        g_hash_table_add(cited, (void *)facts.items[i].rule);
    if (variadic)
        g_hash_table_add(cited, (void *)va_list_rule(classify(arena, target, 0, variadic, NULL)));
}

static void check_rules_cited(const struct target *target, const char *list)
{
    g_autoptr(GHashTable) cited = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) missing = target_rules(target);
    trait_set allowed = features(list);
    unsigned index = 0;

    note_samples(cited, target, allowed);
    for (; missing->len && index < RULE_SAMPLE; index++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature = generate_signature(arena, target, allowed, SEED, index);

        note_call(cited, classify(arena, target, 0, signature, NULL));
        if (target->options) /* some rules hold only under an option */
            note_call(cited, classify(arena, target, ~0U, signature, NULL));
        for (unsigned i = missing->len; i--;) {
            const struct rule *rule = missing->pdata[i];
            bool is_barred = rule->needs && !(rule->needs & allowed & ~target_lacks(target));

            if (is_barred || g_hash_table_contains(cited, rule))
                g_ptr_array_remove_index(missing, i);
        }
    }
    g_test_message("%s: %u signatures", list, index);
    for (unsigned i = 0; i < missing->len; i++) {
        g_test_message("never cited: %s", ((const struct rule *)missing->pdata[i])->id);
        g_test_fail();
    }
}

static void test_rules(const void *target)
{
    /* A table may serve one target's default convention and another's attribute. */
    check_rules_cited(target, "plain,conventions");
    check_rules_cited(target, "all");
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        GTestDataFunc run;
    } tests[] = {
        {"placements", test_placements},
        {"json", test_json},
        {"features", test_features},
        {"any-bytes", test_any_bytes},
        {"varargs", test_varargs},
        {"rules", test_rules},
        {"sound-code", test_sound_code_passes},
    };

    g_test_init(&argc, &argv, NULL);
    for (const struct target *const *target = all_targets; *target; target++)
        for (unsigned i = 0; i < G_N_ELEMENTS(tests); i++) {
            g_autofree char *path =
                g_strdup_printf("/properties/%s/%s", (*target)->name, tests[i].name);

            g_test_add_data_func(path, *target, tests[i].run);
        }
    return g_test_run();
}
