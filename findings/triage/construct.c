#include "findings/triage/construct.h"

#include "model/classes.h"
#include "model/forms.h"
#include "model/spellings.h"

#include <string.h>

/* The words are stored with known findings, as parts of causes. The phrases are free to change. */
static const struct {
    enum trait trait;
    enum construct_rank rank;
    const char *word, *phrase;
} constructs[] = {
    {TRAIT_TAGGED, RANK_SHAPE, "enum-with-fields", "an enum with fields"},
    {TRAIT_ZERO_SIZED, RANK_SHAPE, "zero-sized", "a zero-sized field"},
    {TRAIT_TRANSPARENT, RANK_SHAPE, "transparent", "a transparent wrapper"},
    {TRAIT_BIT_PACKED, RANK_SHAPE, "bit-packed", "a bit-packed struct"},
    {TRAIT_OPTIONAL, RANK_SHAPE, "optional", "an optional reference"},
    {TRAIT_CLOSED_ENUM, RANK_SHAPE, "closed-enum", "a closed enum"},
    {TRAIT_SVE_FIXED, RANK_SHAPE, "fixed-sve", "a fixed-length SVE type"},
    {TRAIT_SVE, RANK_SHAPE, "sve", "an SVE type"},
    {TRAIT_RVV, RANK_SHAPE, "rvv", "an RVV type"},
    {TRAIT_MS_STRUCT, RANK_SHAPE, "ms_struct", "an ms_struct"},
    {TRAIT_TRANSPARENT_UNION, RANK_SHAPE, "transparent_union", "a transparent union"},
    {TRAIT_ALIGNED_ENUM, RANK_SHAPE, "aligned-enum", "an aligned enum"},
    {TRAIT_FIXED_ENUM, RANK_SHAPE, "fixed-enum", "an enum with a fixed type"},
    {TRAIT_EXT_VECTOR, RANK_SHAPE, "ext-vector", "an ext_vector_type"},
    {TRAIT_VECTOR_INT128, RANK_SHAPE, "int128-vector", "a vector of __int128"},
    {TRAIT_COMPLEX_INTEGER, RANK_SHAPE, "complex-integer", "a _Complex integer"},
    {TRAIT_TRIVIAL_ABI, RANK_SHAPE, "trivial_abi", "a trivial_abi member"},
    {TRAIT_OVERSIZED, RANK_SHAPE, "over-sized", "an over-sized bit-field"},
    {TRAIT_MEMBER_POINTER, RANK_SHAPE, "member-pointer", "a pointer to a member"},
    {TRAIT_REFERENCE, RANK_SHAPE, "reference", "a reference"},
    {TRAIT_VIRTUAL, RANK_SHAPE, "virtual", "a virtual function"},
    {TRAIT_NON_CONST_COPY, RANK_SHAPE, "non-const-copy", "a non-const copy constructor"},
    {TRAIT_DELETED, RANK_SHAPE, "deleted", "a deleted constructor"},
    {TRAIT_MOVE, RANK_SHAPE, "move", "a member that moves"},
    {TRAIT_INITIALISER, RANK_SHAPE, "initialiser", "a member initialiser"},
    {TRAIT_DEFAULTED, RANK_SHAPE, "defaulted", "a defaulted member"},
    {TRAIT_NON_POD, RANK_SHAPE, "non-pod", "a part that is no POD"},
    {TRAIT_NO_UNIQUE_ADDRESS, RANK_SHAPE, "no_unique_address", "a no_unique_address member"},
    {TRAIT_BASE_CLASS, RANK_SHAPE, "base-class", "a base class"},
    {TRAIT_NON_TRIVIAL, RANK_SHAPE, "non-trivial", "a non-trivial member"},
    {TRAIT_EXTENDED_MEMBER, RANK_SHAPE, "extended-member", "an extended member"},
    {TRAIT_ATOMIC, RANK_SHAPE, "atomic", "an _Atomic member"},
    {TRAIT_FLEXIBLE_ARRAY, RANK_SHAPE, "flexible-array", "a flexible array"},
    {TRAIT_ZERO_ARRAY, RANK_SHAPE, "empty", "a zero-length array"},
    {TRAIT_EMPTY, RANK_SHAPE, "empty", "an empty member"},
    {TRAIT_ZERO_WIDTH, RANK_SHAPE, "zero-width", "a zero-width bit-field"},
    {TRAIT_UNNAMED_BITFIELD, RANK_SHAPE, "unnamed-bit-field", "an unnamed bit-field"},
    {TRAIT_BITINT, RANK_SHAPE, "bitint", "a _BitInt"},
    {TRAIT_BITFIELD, RANK_SHAPE, "bit-field", "a bit-field"},
    {TRAIT_UNION, RANK_SHAPE, "union", "a union"},

    {TRAIT_DECIMAL, RANK_MEMBER_TYPE, "decimal", "a decimal floating type"},
    {TRAIT_FLOATN_WIDE, RANK_MEMBER_TYPE, "floatn", "a _FloatN type"},
    {TRAIT_FLOATN, RANK_MEMBER_TYPE, "floatn", "a _FloatN type"},
    {TRAIT_BF16, RANK_MEMBER_TYPE, "bf16", "a __bf16"},
    {TRAIT_FP16, RANK_MEMBER_TYPE, "fp16", "an __fp16"},
    {TRAIT_FLOAT16, RANK_MEMBER_TYPE, "float16", "a _Float16"},
    {TRAIT_FLOAT128, RANK_MEMBER_TYPE, "float128", "a __float128"},
    {TRAIT_INT128, RANK_MEMBER_TYPE, "int128", "an __int128"},

    {TRAIT_ALIGNED_TYPEDEF, RANK_ATTRIBUTE, "realigned", "an aligned typedef"},
    {TRAIT_ALIGNED_MEMBER, RANK_ATTRIBUTE, "realigned", "an aligned member"},
    {TRAIT_ALIGNED_RECORD, RANK_ATTRIBUTE, "realigned", "an aligned member"},
    {TRAIT_PACKED, RANK_ATTRIBUTE, "realigned", "a packed member"},

    {TRAIT_VECTOR_TINY, RANK_MEMBER_TYPE, "small-vector", "a small vector"},
    {TRAIT_VECTOR_WIDE, RANK_MEMBER_TYPE, "wide-vector", "a wide vector"},
    {TRAIT_VECTOR_SINGLE, RANK_MEMBER_TYPE, "one-element-vector", "a one-element vector"},
    {TRAIT_VECTOR, RANK_MEMBER_TYPE, "vector", "a vector"},
    {TRAIT_COMPLEX, RANK_MEMBER_TYPE, "complex", "a _Complex"},
    {TRAIT_LONG_DOUBLE, RANK_MEMBER_TYPE, "long-double", "a long double"},
    {TRAIT_ENUM, RANK_MEMBER_TYPE, "enum", "an enum"},
    {TRAIT_BOOL, RANK_MEMBER_TYPE, "bool", "a _Bool"},

    {TRAIT_ANONYMOUS, RANK_PLAIN, "anonymous", "an anonymous member"},
    {TRAIT_STRUCT, RANK_PLAIN, "struct", NULL},
};

static bool has_data(const struct layout *layout)
{
    if (!type_is_record(layout->type))
        return layout->size && (!layout->element || has_data(layout->element));
    for (unsigned i = 0; i < layout->type->n_members; i++)
        if (layout->fields[i].member->kind != MEMBER_UNNAMED && has_data(layout->fields[i].layout))
            return true;
    return false;
}

static trait_set field_traits(const struct field *field)
{
    const struct member *member = field->member;
    trait_set traits = marks_traits(member->marks) | (member->align ? HAS(ALIGNED_MEMBER) : 0) |
                       (member->packed ? HAS(PACKED) : 0) | construct_traits(field->whole);

    if (member->kind == MEMBER_UNNAMED)
        return traits | (member->width ? HAS(UNNAMED_BITFIELD) : HAS(ZERO_WIDTH));
    if (member->kind == MEMBER_BITFIELD)
        return traits | (traits & HAS(OVERSIZED) ? 0 : HAS(BITFIELD));
    return traits | (member->kind == MEMBER_ANONYMOUS ? HAS(ANONYMOUS) : 0);
}

/* Those of what is inside a record. */
static trait_set inner_traits(const struct layout *record)
{
    trait_set traits = 0;

    for (unsigned i = 0; i < record->type->n_members; i++)
        traits |= field_traits(&record->fields[i]);
    return traits;
}

static trait_set record_traits(const struct layout *layout)
{
    const struct type *type = layout->type;
    trait_set marks = marks_traits(type->marks) | form_traits(type->form);

    /* Its tag and its union are parts of the spelling. */
    if (marks & HAS(TAGGED))
        return marks;
    if (!has_data(layout))
        return HAS(EMPTY) | marks | (inner_traits(layout) & HAS(FLEXIBLE_ARRAY));
    return (type->kind == TYPE_UNION ? HAS(UNION) : HAS(STRUCT)) | marks | inner_traits(layout) |
           (type->packed || type->pack ? HAS(PACKED) : 0) | (type->align ? HAS(ALIGNED_RECORD) : 0);
}

trait_set construct_traits(const struct layout *layout)
{
    trait_set own = type_own_traits(layout->type);

    if (type_is_record(layout->type))
        return record_traits(layout);
    if (own & (HAS(ZERO_ARRAY) | HAS(FLEXIBLE_ARRAY)))
        return own;
    if (own & C_ONLY_TRAITS & ~HAS(COMPLEX_QUAD))
        return own & C_ONLY_TRAITS;
    /* A vector travels by its size more than by its elements. */
    if (own & (HAS(VECTOR_TINY) | HAS(VECTOR_WIDE)))
        return own & (HAS(VECTOR_TINY) | HAS(VECTOR_WIDE));
    if (own & (HAS(VECTOR_SINGLE) | HAS(MEMBER_POINTER)))
        return own & (HAS(VECTOR_SINGLE) | HAS(MEMBER_POINTER));
    return own | (layout->element ? construct_traits(layout->element) : 0);
}

trait_set call_construct_traits(const struct call *call)
{
    trait_set traits = 0;

    for (unsigned i = 0; i <= call->n_params; i++)
        traits |= construct_traits(
            layout_of(call->arena, call->target->model, signature_value(call->signature, i), NULL));
    return traits;
}

struct texts construct_words(struct arena *arena, trait_set traits, enum construct_rank rank)
{
    struct texts words = {0};

    for (unsigned i = 0; i < G_N_ELEMENTS(constructs); i++)
        if (constructs[i].rank == rank && traits & TRAIT_BIT(constructs[i].trait) &&
            !texts_have(words, constructs[i].word))
            texts_add(arena, &words, constructs[i].word);
    return words;
}

struct texts leading_words(struct arena *arena, trait_set traits)
{
    struct texts words = {0};

    for (unsigned rank = 0; !words.count && rank <= RANK_PLAIN; rank++)
        words = construct_words(arena, traits, rank);
    /* A bit-field this wide takes code of its own. */
    if (traits & HAS(BITFIELD) && traits & HAS(INT128))
        texts_add(arena, &words, "int128");
    return words;
}

static const char *with_article(struct arena *arena, const char *noun)
{
    bool takes_an = g_regex_match_simple("^_*([aeio]|un(?!ion)|fp|sv|rvv|ms_|8|1[18]-)", noun,
                                         G_REGEX_CASELESS, 0);

    return arena_printf(arena, "%s %s", takes_an ? "an" : "a", noun);
}

const char *construct_noun(struct arena *arena, const struct layout *layout)
{
    const struct type *type = layout->type;
    struct layout plain = *layout;
    bool has_rare_lanes =
        type->element && type_own_traits(type->element) & (HAS(FLOATING) | HAS(INT128));

    if (type->marks & MARKED(TRANSPARENT)) {
        plain.type = type_plainly_spelt(arena, type);
        return arena_printf(arena, "transparent wrapper of %s",
                            with_article(arena, construct_noun(arena, &plain)));
    }
    if (type->marks & SPELLING_MARKS & ~MARKED(ZERO_SIZED))
        return trait_name(traits_rarest(marks_traits(type->marks)));
    if (type_is_scalable(type))
        return arena_printf(arena, "%s%s", type->form == FORM_SVE_FIXED ? "fixed-length " : "",
                            scalable_name(arena, type));
    if (type->element && type->form == FORM_EXT_VECTOR)
        return arena_printf(arena, "ext_vector_type(%u) of %s", type->count,
                            scalar_name(type->element->scalar));
    if (type->form)
        return type->form == FORM_FIXED_ENUM
                   ? arena_printf(arena, "enum of %s", scalar_name(type->scalar))
                   : form_name(type->form);
    switch (type->kind) {
    case TYPE_SCALAR:
        return type->scalar == SCALAR_POINTER ? "pointer" : scalar_name(type->scalar);
    case TYPE_BITINT:
        return arena_printf(arena, "%s_BitInt(%u)", type->is_unsigned ? "unsigned " : "",
                            type->count);
    case TYPE_ENUM:
        return type->packed ? "packed enum" : type->align ? "aligned enum" : "enum";
    case TYPE_COMPLEX:
        return arena_printf(arena, "_Complex %s", construct_noun(arena, layout->element));
    case TYPE_VECTOR:
        return arena_printf(arena, "%u-byte %s%svector", vector_size(type),
                            has_rare_lanes ? scalar_name(type->element->scalar) : "",
                            has_rare_lanes ? " " : "");
    case TYPE_ARRAY:
        return "array";
    case TYPE_STRUCT:
        return "struct";
    case TYPE_UNION:
        return "union";
    case TYPE_ALIGNED:
        return arena_printf(arena, "%saligned %s typedef",
                            layout->align < layout->element->align   ? "under-"
                            : layout->align > layout->element->align ? "over-"
                                                                     : "",
                            construct_noun(arena, layout_bare(layout)));
    case TYPE_REFERENCE:
        return "reference";
    case TYPE_MEMBER_POINTER:
        return type_is_record(type->element) ? "pointer to a method" : "pointer to a member";
    case TYPE_ATOMIC:
        if (type_is_record(type->element) && !layout->element->size)
            return arena_printf(arena, "_Atomic empty %s", construct_noun(arena, layout->element));
        if (type_is_record(type->element))
            return arena_printf(arena, "_Atomic %u-byte %s", layout->element->size,
                                construct_noun(arena, layout->element));
        return arena_printf(arena, "_Atomic %s", construct_noun(arena, layout->element));
    default:
        return "void";
    }
}

/* A bit-field and its rare type are one thing to a reader. */
static const char *typed_bit_field(struct arena *arena, const struct layout *record,
                                   trait_set *traits)
{
    for (unsigned i = 0; i < record->type->n_members; i++) {
        const struct layout *layout = record->fields[i].layout;

        if (record->fields[i].member->kind != MEMBER_BITFIELD ||
            !(layout->traits & ~features_plain()))
            continue;
        *traits &= ~(HAS(BITFIELD) | construct_traits(layout));
        if (layout->type->kind == TYPE_ALIGNED)
            return arena_printf(arena, "a bit-field of %s",
                                with_article(arena, construct_noun(arena, layout)));
        return with_article(arena,
                            arena_printf(arena, "%s bit-field", construct_noun(arena, layout)));
    }
    return NULL;
}

static struct texts contents_of(struct arena *arena, const struct layout *record, unsigned most,
                                trait_set omitted)
{
    trait_set traits =
        (inner_traits(record) | (marks_traits(record->type->marks) &
                                 (CLASS_BEHAVIOUR | HAS(ZERO_SIZED)) & ~HAS(NON_TRIVIAL))) &
        ~omitted;
    const char *bit_field = typed_bit_field(arena, record, &traits);
    struct texts phrases = {0};

    if (bit_field)
        texts_add(arena, &phrases, bit_field);
    for (unsigned i = 0; i < G_N_ELEMENTS(constructs) && phrases.count < most; i++)
        if (traits & TRAIT_BIT(constructs[i].trait) && constructs[i].phrase &&
            !texts_have(phrases, constructs[i].phrase))
            texts_add(arena, &phrases, constructs[i].phrase);
    return phrases;
}

static const char *record_adjective(struct arena *arena, const struct layout *record, bool is_plain)
{
    const struct type *type = record->type;

    if (type->marks & MARKED(TRIVIAL_ABI))
        return "trivial_abi ";
    if (class_is_non_trivial(type))
        return "non-trivial ";
    if (type->packed || type->pack)
        return "packed ";
    if (type->align)
        return arena_printf(arena, "%u-byte-aligned ", record->align);
    if (!type->n_members)
        return "empty ";
    return is_plain && type->kind == TYPE_STRUCT ? arena_printf(arena, "%u-byte ", record->size)
                                                 : "";
}

const char *construct_phrase(struct arena *arena, const struct layout *layout, bool is_brief,
                             trait_set omitted)
{
    const char *noun = construct_noun(arena, layout);

    if (!type_is_record(layout->type) ||
        layout->type->marks & (MARKED(TAGGED) | MARKED(TRANSPARENT)))
        return with_article(arena, noun);

    bool is_hollow = !has_data(layout) && !(layout->traits & HAS(FLEXIBLE_ARRAY));
    struct texts contents = contents_of(arena, layout, is_brief ? 1 : 2, omitted);

    if (class_is_empty(layout->type) && !class_is_non_trivial(layout->type))
        return layout->align > 1
                   ? with_article(arena,
                                  arena_printf(arena, "%u-byte-aligned empty class", layout->align))
                   : "an empty class";
    if (is_hollow && layout->traits & HAS(EMPTY_CLASS) && !class_is_non_trivial(layout->type))
        return with_article(arena,
                            arena_printf(arena, "%u-byte class of empty members", layout->size));
    if (is_hollow && is_brief && !(layout->traits & HAS(EMPTY_CLASS)))
        return arena_printf(arena, "an %s %s", layout->size ? "all-padding" : "empty", noun);
    return with_article(arena, arena_printf(arena, "%s%s%s%s",
                                            record_adjective(arena, layout, !contents.count), noun,
                                            !contents.count ? ""
                                            : is_hollow     ? " of only "
                                                            : " with ",
                                            texts_join(arena, contents, " and ")));
}

const char *bit_field_phrase(struct arena *arena, const struct layout *record)
{
    trait_set traits = construct_traits(record);
    const char *bit_field = typed_bit_field(arena, record, &traits);

    if (!bit_field)
        bit_field = traits & HAS(ALIGNED_MEMBER) ? "an aligned bit-field" : "a bit-field";
    if (traits & HAS(PACKED))
        return arena_printf(arena, "%s of a packed %s", bit_field, construct_noun(arena, record));
    if (traits & (HAS(ZERO_WIDTH) | HAS(UNNAMED_BITFIELD)))
        return arena_printf(arena, "%s beside an unnamed one", bit_field);
    return bit_field;
}
