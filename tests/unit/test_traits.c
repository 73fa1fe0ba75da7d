/*
 * Sets of traits. CMake builds this twice: with the real list, and with one that has new rows ahead
 * of the real ones, up to the limit of 126. What is stored and hashed must be the same in both.
 */
#include "model/features.h"
#include "model/traits.h"

/* The names of the bits of format 1's numbers, from bit 0. This list never changes. */
static const char *const format_1[] = {
    "_Atomic",
    "flexible array",
    "zero-length array",
    "empty record",
    "zero-width bit-field",
    "unnamed bit-field",
    "_BitInt over 128 bits",
    "_BitInt over 64 bits",
    "_BitInt",
    "__bf16",
    "__fp16",
    "_Float16",
    "__float128",
    "__int128",
    "one-element vector",
    "vector under 8 bytes",
    "vector over 16 bytes",
    "vector",
    "aligned typedef",
    "aligned member",
    "aligned record",
    "#pragma pack",
    "packed",
    "bit-field",
    "anonymous member",
    "_Complex",
    "union",
    "variadic",
    "convention attribute",
    "long double",
    "enum",
    "_Bool",
    "array",
    "struct",
    "floating type",
    "swift error",
    "swift indirect result",
    "swift context",
    "swiftasynccall",
    "swift convention",
    "musttail",
    "tail call",
    "internal method",
    "escaping address",
    "full LTO",
    "dead or handed-back value",
    "promotable pointer",
    "internal callee",
    "returned in tail position",
    "returned across a further call",
    "returned argument",
    "attribute on a member",
    "signext or zeroext",
    "LLVM IR result",
    "trivial_abi",
    "no_unique_address",
    "base class",
    "empty class",
    "copy constructor or destructor",
    "member function",
    "C++",
};

static void test_format_1(void)
{
    for (unsigned bit = 0; bit < G_N_ELEMENTS(format_1); bit++) {
        json_auto_t *number = json_integer((json_int_t)1 << bit);
        trait_set traits;

        g_assert_true(traits_from_json(number, &traits));
        g_assert_cmpuint(traits_count(traits), ==, 1);
        g_assert_cmpstr(trait_name(traits_rarest(traits)), ==, format_1[bit]);
        g_assert_cmphex(traits_hash(traits), ==, UINT64_C(1) << bit);
    }
    g_assert_cmphex(traits_hash(HAS(ATOMIC) | HAS(ENUM) | HAS(CXX)), ==, 0x1000000040000001);
}

static void test_names_are_stored(void)
{
    json_auto_t *two = traits_to_json(HAS(CXX) | HAS(UNION));
    json_auto_t *expected = json_pack("[ss]", "union", "C++");
    json_auto_t *all = traits_to_json(features_all()), *none = traits_to_json(0);
    trait_set traits;

    g_assert_true(json_equal(two, expected));
    g_assert_true(traits_from_json(two, &traits) && traits == (HAS(CXX) | HAS(UNION)));
    g_assert_true(traits_from_json(all, &traits) && traits == features_all());
    g_assert_true(traits_from_json(none, &traits) && !traits);
}

static void test_bad_json_is_refused(void)
{
    json_auto_t *bad = json_pack("[[ss] [i] s n I i]", "union", "unheard of", 1, "union",
                                 (json_int_t)1 << G_N_ELEMENTS(format_1), -1);
    trait_set traits;

    g_assert_cmpuint(json_array_size(bad), ==, 6);
    for (size_t i = 0; i < json_array_size(bad); i++)
        g_assert_false(traits_from_json(json_array_get(bad, i), &traits));
    g_assert_false(traits_from_json(NULL, &traits));
}

static void test_every_row(void)
{
    g_assert_cmpuint(traits_count(features_all()), ==, TRAIT_COUNT);
    for (unsigned t = 0; t < TRAIT_COUNT; t++) {
        g_assert_cmpuint(traits_rarest(features_all() >> t << t), ==, t);
        g_assert_true(feature_of(t) & TRAIT_BIT(t));
        g_assert_true(traits_hash(TRAIT_BIT(t)));
        for (unsigned other = 0; other < t; other++)
            g_assert_cmphex(traits_hash(TRAIT_BIT(t)), !=, traits_hash(TRAIT_BIT(other)));
    }
}

static void test_classes_and_features(void)
{
    struct signature signature = {.result = type_scalar(SCALAR_INT128), .marks = MARKED(CXX)};
    trait_set allowed;

    g_assert_true(features_plain() == feature_of(TRAIT_STRUCT));
    g_assert_true(signature_traits(&signature) == (HAS(INT128) | HAS(CXX)));
    g_assert_true((signature_traits(&signature) & MECHANISM_TRAITS) == HAS(CXX));
    g_assert_true(features_parse("tailcall", &allowed, NULL));
    g_assert_true(allowed == (features_plain() | HAS(MUSTTAIL) | HAS(TAIL_CALL)));
    g_assert_true(traits_marks(HAS(MUSTTAIL)) == MARKED(MUSTTAIL));
}

#ifdef MANY_TRAITS
G_STATIC_ASSERT(TRAIT_COUNT == 126 && TRAIT_CXX > 64);
#endif

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/traits/format-1", test_format_1);
    g_test_add_func("/traits/names-are-stored", test_names_are_stored);
    g_test_add_func("/traits/bad-json-is-refused", test_bad_json_is_refused);
    g_test_add_func("/traits/every-row", test_every_row);
    g_test_add_func("/traits/classes-and-features", test_classes_and_features);
    return g_test_run();
}
