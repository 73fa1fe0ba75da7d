#include "model/traits.h"

#include "model/forms.h"

enum { NO_OLD_BIT = -1 };

static const struct {
    const char *name, *feature;
    int old_bit;
} rows[TRAIT_COUNT] = {
#define TRAIT(symbol, name, feature, class, old_bit) {name, feature, old_bit},
#include "model/traits.def"
#undef TRAIT
};

static trait_set when(bool condition, trait_set traits)
{
    return condition ? traits : 0;
}

G_STATIC_ASSERT(TRAIT_COUNT <= 8 * sizeof(trait_set));

enum trait traits_rarest(trait_set traits)
{
    return (uint64_t)traits ? __builtin_ctzll(traits) : 64 + __builtin_ctzll(traits >> 64);
}

unsigned traits_count(trait_set traits)
{
    return __builtin_popcountll((uint64_t)traits) + __builtin_popcountll((uint64_t)(traits >> 64));
}

/* State files hold coverage numbers made from this, so old traits hash to format 1's number. */
uint64_t traits_hash(trait_set traits)
{
    uint64_t hash = 0;

    for (; traits; traits &= traits - 1) {
        enum trait t = traits_rarest(traits);

        hash += rows[t].old_bit == NO_OLD_BIT
                    ? g_str_hash(rows[t].name) * UINT64_C(0x9e3779b97f4a7c15)
                    : UINT64_C(1) << rows[t].old_bit;
    }
    return hash;
}

trait_set convention_traits(enum convention_id convention)
{
    static const trait_set own[CONVENTION_COUNT] = {
        [CONVENTION_SWIFT] = HAS(SWIFT),
        [CONVENTION_SWIFT_ASYNC] = HAS(SWIFT) | HAS(SWIFT_ASYNC),
        [CONVENTION_VECTORCALL] = HAS(VECTORCALL),
        [CONVENTION_REGCALL] = HAS(REGCALL),
        [CONVENTION_PRESERVE_MOST] = HAS(PRESERVE),
        [CONVENTION_PRESERVE_ALL] = HAS(PRESERVE),
        [CONVENTION_PRESERVE_NONE] = HAS(PRESERVE),
        [CONVENTION_NO_CALLER_SAVED] = HAS(PRESERVE),
        [CONVENTION_BASE_PCS] = HAS(PCS),
        [CONVENTION_VECTOR_PCS] = HAS(PCS),
        [CONVENTION_RVV] = HAS(RVV_CC),
        [CONVENTION_TARGET_AVX] = HAS(TARGET_ATTRIBUTE),
        [CONVENTION_UNPROTOTYPED] = HAS(UNPROTOTYPED),
    };

    return own[convention] ? own[convention]
                           : when(convention != CONVENTION_DEFAULT, HAS(CONVENTION));
}

static trait_set scalar_traits(const struct type *type)
{
    static const trait_set special[SCALAR_COUNT] = {
        [SCALAR_BOOL] = HAS(BOOL),
        [SCALAR_INT128] = HAS(INT128),
        [SCALAR_UINT128] = HAS(INT128),
        [SCALAR_FLOAT16] = HAS(FLOAT16),
        [SCALAR_FP16] = HAS(FP16),
        [SCALAR_BF16] = HAS(BF16),
        [SCALAR_LDOUBLE] = HAS(LONG_DOUBLE),
        [SCALAR_FLOAT128] = HAS(FLOAT128),
        [SCALAR_DECIMAL32] = HAS(DECIMAL),
        [SCALAR_DECIMAL64] = HAS(DECIMAL),
        [SCALAR_DECIMAL128] = HAS(DECIMAL),
        [SCALAR_FLOAT32] = HAS(FLOATN),
        [SCALAR_FLOAT64] = HAS(FLOATN),
        [SCALAR_FLOAT32X] = HAS(FLOATN),
        [SCALAR_FLOAT64X] = HAS(FLOATN_WIDE),
        [SCALAR_BINARY128] = HAS(FLOATN_WIDE),
    };

    return special[type->scalar] | when(type_is_floating(type), HAS(FLOATING));
}

trait_set member_traits(const struct member *member)
{
    return when(member_is_bitfield(member), HAS(BITFIELD)) | marks_traits(member->marks) |
           when(member->kind == MEMBER_UNNAMED, HAS(UNNAMED_BITFIELD)) |
           when(member->kind == MEMBER_UNNAMED && !member->width, HAS(ZERO_WIDTH)) |
           when(member->kind == MEMBER_ANONYMOUS, HAS(ANONYMOUS)) |
           when(member->align, HAS(ALIGNED_MEMBER)) | when(member->packed, HAS(PACKED));
}

static trait_set record_traits(const struct type *type)
{
    trait_set traits = type->kind == TYPE_UNION ? HAS(UNION) : HAS(STRUCT);

    traits |= when(type->twin, HAS(CXX));
    traits |= when(!type->n_members && !(type->marks & MARKED(EMPTY_CLASS)), HAS(EMPTY)) |
              when(type->align, HAS(ALIGNED_RECORD));
    traits |= when(type->packed, HAS(PACKED)) | when(type->pack, HAS(PRAGMA_PACK) | HAS(PACKED));
    for (unsigned i = 0; i < type->n_members; i++)
        traits |= member_traits(&type->members[i]);
    return traits;
}

static trait_set kind_traits(const struct type *type)
{
    switch (type->kind) {
    case TYPE_SCALAR:
        return scalar_traits(type);
    case TYPE_BITINT:
        return HAS(BITINT) | when(type->count > 64, HAS(BITINT_WIDE)) |
               when(type->count > 128, HAS(BITINT_HUGE));
    case TYPE_ENUM:
        return HAS(ENUM) | when(type->packed, HAS(PACKED)) | when(type->align, HAS(ALIGNED_ENUM));
    case TYPE_COMPLEX:
        return HAS(COMPLEX) | when(type_is_integer(type->element), HAS(COMPLEX_INTEGER)) |
               when(type->element->scalar == SCALAR_FLOAT128, HAS(COMPLEX_QUAD));
    case TYPE_VECTOR:
        if (type_is_scalable(type))
            return 0;
        return HAS(VECTOR) |
               when(scalar_lane_size(type->element->scalar) == 16, HAS(VECTOR_INT128)) |
               when(type->count == 1, HAS(VECTOR_SINGLE)) |
               when(vector_size(type) < 8, HAS(VECTOR_TINY)) |
               when(vector_size(type) > 16, HAS(VECTOR_WIDE));
    case TYPE_ARRAY:
        if (type->flexible)
            return HAS(FLEXIBLE_ARRAY);
        return type->count ? HAS(ARRAY) : HAS(ZERO_ARRAY);
    case TYPE_STRUCT:
    case TYPE_UNION:
        return record_traits(type);
    case TYPE_ALIGNED:
        return HAS(ALIGNED_TYPEDEF);
    case TYPE_ATOMIC:
        return HAS(ATOMIC);
    case TYPE_REFERENCE:
        return HAS(REFERENCE);
    case TYPE_MEMBER_POINTER:
        return HAS(MEMBER_POINTER);
    default:
        return 0;
    }
}

trait_set type_own_traits(const struct type *type)
{
    return kind_traits(type) | form_traits(type->form) | marks_traits(type->marks);
}

trait_set type_traits(const struct type *type)
{
    trait_set traits = type_own_traits(type) | (type->element ? type_traits(type->element) : 0);

    for (unsigned i = 0; i < type->n_members; i++)
        traits |= type_traits(type->members[i].type);
    return traits;
}

trait_set signature_traits(const struct signature *signature)
{
    trait_set traits = when(signature->variadic, HAS(VARIADIC)) |
                       convention_traits(signature->convention) | marks_traits(signature->marks);

    for (unsigned i = 0; i <= signature->n_params; i++)
        traits |= type_traits(signature_value(signature, i)) |
                  marks_traits(signature_marks(signature, i));
    return traits;
}

const char *trait_name(enum trait trait)
{
    return rows[trait].name;
}

char *traits_describe(trait_set traits)
{
    GString *text = g_string_new(NULL);

    for (unsigned t = 0; t < TRAIT_COUNT; t++)
        if (traits & TRAIT_BIT(t))
            g_string_append_printf(text, "%s%s", text->len ? ", " : "", rows[t].name);
    return g_string_free(text, false);
}

json_t *traits_to_json(trait_set traits)
{
    json_t *names = json_array();

    for (; traits; traits &= traits - 1)
        json_array_append_new(names, json_string(rows[traits_rarest(traits)].name));
    return names;
}

bool traits_from_json(json_t *json, trait_set *traits)
{
    uint64_t number = (uint64_t)json_integer_value(json);

    *traits = 0;
    for (unsigned t = 0; t < TRAIT_COUNT; t++)
        if (list_has(json, rows[t].name) ||
            (rows[t].old_bit != NO_OLD_BIT && number >> rows[t].old_bit & 1))
            *traits |= TRAIT_BIT(t);
    if (json_is_integer(json))
        return traits_hash(*traits) == number;
    return json_is_array(json) && traits_count(*traits) == json_array_size(json);
}

static trait_set feature_traits(const char *feature)
{
    trait_set traits = 0;

    for (unsigned t = 0; t < TRAIT_COUNT; t++)
        if (g_str_equal(feature, rows[t].feature))
            traits |= TRAIT_BIT(t);
    return traits;
}

trait_set features_plain(void)
{
    return
#define TRAIT(symbol, name, feature, class, ...) \
    (trait_set)(TRAITS_##class == TRAITS_PLAIN) << TRAIT_##symbol |
#include "model/traits.def"
#undef TRAIT
        0;
}

trait_set features_all(void)
{
    return ~(trait_set)0 >> (8 * sizeof(trait_set) - TRAIT_COUNT);
}

trait_set feature_of(enum trait trait)
{
    static trait_set features[TRAIT_COUNT];
    static gsize is_filled;

    if (g_once_init_enter(&is_filled)) {
        for (unsigned t = 0; t < TRAIT_COUNT; t++)
            features[t] = feature_traits(rows[t].feature);
        g_once_init_leave(&is_filled, true);
    }
    return features[trait];
}

const char *feature_name(enum trait trait)
{
    return rows[trait].feature;
}
