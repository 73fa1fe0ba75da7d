/* Coverage, the mutator, the decoder of a fuzzer's inputs, and the directed search. */
#include "gen/directed.h"
#include "gen/draw/draw.h"
#include "gen/edit/edit.h"
#include "gen/generate.h"
#include "gen/guide.h"
#include "gen/input.h"
#include "model/features.h"
#include "targets/registry.h"

#include <string.h>

static struct domain domain_of(const struct target *target, const char *features)
{
    struct domain domain = {.target = target};

    g_assert_true(features_parse(features, &domain.allowed, NULL));
    return domain;
}

static struct domain usual_domain(void)
{
    return domain_of(target_find("x86_64-sysv", NULL), "all");
}

static void assert_within(struct arena *arena, struct domain domain,
                          const struct signature *signature)
{
    g_assert_nonnull(classify_if_valid(arena, domain.target, signature));
    g_assert_false(signature_traits(signature) & (~domain.allowed | target_lacks(domain.target)));
    g_assert_true(signature_for_va_start(arena, domain.target, signature) == signature);
    g_assert_cmpuint(signature->n_params, <=, 24);
}

static void test_mutants_are_valid_and_differ(const void *features)
{
    for (const struct target *const *target = all_targets; *target; target++) {
        struct domain domain = domain_of(*target, features);
        unsigned edits = 0, changed = 0;

        for (unsigned seed = 0; seed < 25; seed++) {
            g_autoptr(Arena) arena = arena_new();
            struct dice dice = dice_from_seed(seed, 0);
            const struct signature *donor =
                generate_from_dice(arena, *target, domain_of(*target, "all").allowed, &dice);
            const struct signature *signature =
                generate_from_dice(arena, *target, domain.allowed, &dice);

            for (unsigned i = 0; i < 30; i++, edits++) {
                const struct signature *mutant = mutate(arena, domain, &dice, signature, donor);

                assert_within(arena, domain, mutant);
                changed += !signature_equal(mutant, signature);
                signature = mutant;
            }
        }
        g_assert_cmpuint(changed, >, edits * 9 / 10);
    }
}

static void test_any_bytes_are_a_signature(void)
{
    struct domain all = usual_domain(), plain = domain_of(all.target, "plain");

    for (unsigned seed = 0; seed < 300; seed++) {
        g_autoptr(Arena) arena = arena_new();
        const struct signature *signature =
            generate_signature(arena, all.target, all.allowed, 1, seed);
        const char *text = input_encode(arena, signature);
        size_t size = strlen(text), most = seed % 3 ? MOST_INPUT_BYTES : seed;
        g_autoptr(GBytes) input = g_bytes_new(text, size);
        g_autoptr(GBytes) mutant = input_mutate(plain, seed, input, input, most);
        uint8_t *bytes = arena_copy(arena, text, size);

        g_assert_true(signature_equal(input_decode(arena, all, bytes, size), signature));
        assert_within(arena, plain, input_decode(arena, plain, bytes, size));
        assert_within(arena, all, input_decode(arena, all, bytes, seed % size));
        bytes[(size_t)seed * 7 % size] = (uint8_t)seed;
        assert_within(arena, plain, input_decode(arena, plain, bytes, size));
        g_assert_cmpuint(g_bytes_get_size(mutant), <=, most);
    }
}

/* The feature of `type` as the last argument, after so many ints. */
static struct feature feature_after(unsigned ints, const struct type *type, bool is_variadic)
{
    g_autoptr(Arena) arena = arena_new();
    struct surveyor surveyor = surveyor_for(usual_domain().target);
    struct param *params = ARENA_NEW(arena, struct param, ints + 1);

    for (unsigned i = 0; i <= ints; i++)
        params[i].type = i < ints ? type_scalar(SCALAR_INT) : type;
    return survey_of(arena, &surveyor,
                     &(struct signature){.result = type_void(),
                                         .params = params,
                                         .n_params = ints + 1,
                                         .n_named = ints + !is_variadic,
                                         .variadic = is_variadic})
        .features[ints];
}

static void test_features_tell_places_and_shapes_apart(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct type *wide = type_scalar(SCALAR_INT128), *real = type_scalar(SCALAR_DOUBLE);
    struct feature one = feature_after(0, struct_of_copies(arena, real, 1), false);
    struct feature two = feature_after(0, struct_of_copies(arena, real, 2), false);

    /* Six registers: it fits after four, one is left over after five, the stack is odd after seven.
     */
    g_assert_cmpuint(feature_after(4, wide, false).route, !=, feature_after(5, wide, false).route);
    g_assert_cmpuint(feature_after(5, wide, false).state, !=, feature_after(6, wide, false).state);
    g_assert_cmpuint(feature_after(6, wide, false).state, !=, feature_after(7, wide, false).state);
    g_assert_cmpuint(feature_after(7, wide, false).state, ==, feature_after(9, wide, false).state);
    g_assert_cmpuint(feature_after(0, real, false).state, ==, feature_after(5, real, false).state);
    g_assert_cmpuint(feature_after(1, wide, true).position, ==, POSITION_VARIADIC);
    g_assert_cmpuint(one.shape, !=, two.shape);
}

static uint64_t nesting_of_members(struct arena *arena, const struct type *first,
                                   const struct type *second)
{
    struct member members[] = {{.type = first}, {.type = second}};
    struct type record = {.kind = TYPE_STRUCT, .members = members, .n_members = 2};

    return feature_after(0, type_new(arena, record), false).nesting;
}

static void test_features_tell_how_rare_constructs_nest(void)
{
    g_autoptr(Arena) arena = arena_new();
    const struct type *word = type_scalar(SCALAR_INT);
    const struct type *aligned =
        type_new(arena, (struct type){.kind = TYPE_ALIGNED, .element = word, .align = 2});
    const struct type *atomic =
        type_new(arena, (struct type){.kind = TYPE_ATOMIC, .element = word});
    const struct type *both = type_with_element(arena, atomic, aligned);
    uint64_t nested = nesting_of_members(arena, both, word);

    g_assert_cmpuint(nesting_of_members(arena, atomic, aligned), ==, 0);
    g_assert_cmpuint(nested, !=, 0);
    g_assert_cmpuint(nesting_of_members(arena, both, both), ==, nested);
    g_assert_cmpuint(nesting_of_members(arena, array_of(arena, both, 2), word), !=, nested);
}

static void test_coverage_survives_being_stored(void)
{
    g_autofree struct coverage *coverage = coverage_new();
    g_autofree struct coverage *copy = coverage_new();
    static const uint32_t numbers[] = {0, 1, 128, 129, 20000, 1 << 21, (3 << 21) - 1};

    for (unsigned i = 0; i < G_N_ELEMENTS(numbers); i++)
        g_assert_true(coverage_add(coverage, numbers[i]));

    g_autofree char *text = coverage_to_text(coverage);

    g_assert_true(coverage_add_text(copy, text));
    for (unsigned i = 0; i < G_N_ELEMENTS(numbers); i++)
        g_assert_false(coverage_add(copy, numbers[i]));
    g_assert_cmpuint(coverage_count(copy, POSITION_COUNT), ==, G_N_ELEMENTS(numbers));
    g_assert_cmpuint(coverage_count(copy, POSITION_ARGUMENT), ==, 5);
    g_assert_false(coverage_add_text(copy, "////////////"));
}

static void test_directed_depends_on_the_index_alone(void)
{
    static const uint64_t indices[] = {90, 3, DIRECTED_EPOCH + 70, 90, 91, 5ULL * DIRECTED_EPOCH};
    g_autoptr(Arena) arena = arena_new();
    g_autoptr(Directed) used = directed_new(usual_domain(), 1, (struct starts){0});

    for (unsigned i = 0; i < G_N_ELEMENTS(indices); i++) {
        g_autoptr(Directed) fresh = directed_new(usual_domain(), 1, (struct starts){0});

        g_assert_true(signature_equal(directed_signature(used, arena, indices[i]),
                                      directed_signature(fresh, arena, indices[i])));
    }
}

static void test_directed_reaches_more_for_each_value(void)
{
    struct domain domain = domain_of(usual_domain().target, "plain,bitfields,unions,vectors");
    struct surveyor surveyor = surveyor_for(domain.target);
    g_autoptr(Directed) directed = directed_new(domain, 1, (struct starts){0});
    unsigned reached[2];

    for (unsigned is_directed = 0; is_directed < 2; is_directed++) {
        g_autofree struct coverage *coverage = coverage_new();

        for (unsigned index = 0, values = 0; values < 5000; index++) {
            g_autoptr(Arena) arena = arena_new();
            struct survey survey = survey_of(
                arena, &surveyor,
                is_directed ? directed_signature(directed, arena, index)
                            : generate_signature(arena, domain.target, domain.allowed, 1, index));

            assert_within(arena, domain, survey.call->signature);
            coverage_add_survey(coverage, &survey);
            values += survey.count;
        }
        reached[is_directed] = coverage_count(coverage, POSITION_COUNT);
    }
    g_assert_cmpuint(reached[1], >, reached[0] * 5 / 4);
}

/* The index of the signature after which each rare type has been at each spot, at most `limit`. */
static unsigned signatures_until_all_spots(struct domain domain, unsigned limit)
{
    struct directed *directed = directed_new(domain, 1, (struct starts){0});
    struct surveyor surveyor = surveyor_for(domain.target);
    trait_set wanted = RARE_TYPE_TRAITS & ~C_ONLY_TRAITS & ~target_lacks(domain.target);
    trait_set seen[SPOT_ELSEWHERE + 1] = {0}, everywhere = 0;
    unsigned index = 0;

    for (; index < limit && wanted & ~everywhere; index++) {
        g_autoptr(Arena) arena = arena_new();
        struct survey survey =
            survey_of(arena, &surveyor, directed_signature(directed, arena, index));

        for (unsigned i = 0; i < survey.count; i++)
            seen[survey.features[i].spot] |= survey.features[i].traits;
        everywhere = wanted;
        for (enum spot spot = 0; spot < SPOT_ELSEWHERE; spot++)
            everywhere &= seen[spot];
    }
    directed_free(directed);

    g_autofree char *missed = traits_describe(wanted & ~everywhere);

    g_test_message("%s: %u signatures; %s", domain.target->name, index, missed);
    return index;
}

static void test_each_rare_type_soon_meets_each_spot(void)
{
    static const char *const names[] = {"aarch64-aapcs64", "arm-aapcs-vfp", "riscv64-lp64d"};

    for (unsigned i = 0; i < G_N_ELEMENTS(names); i++)
        g_assert_cmpuint(
            signatures_until_all_spots(domain_of(target_find(names[i], NULL), "all"), 500), <, 500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_data_func("/mutate/all", "all", test_mutants_are_valid_and_differ);
    g_test_add_data_func("/mutate/some", "plain,bitfields", test_mutants_are_valid_and_differ);
    g_test_add_func("/input/any-bytes", test_any_bytes_are_a_signature);
    g_test_add_func("/coverage/features", test_features_tell_places_and_shapes_apart);
    g_test_add_func("/coverage/nesting", test_features_tell_how_rare_constructs_nest);
    g_test_add_func("/coverage/stored", test_coverage_survives_being_stored);
    g_test_add_func("/directed/index-alone", test_directed_depends_on_the_index_alone);
    g_test_add_func("/directed/spots", test_each_rare_type_soon_meets_each_spot);
    g_test_add_func("/directed/reaches-more", test_directed_reaches_more_for_each_value);
    return g_test_run();
}
