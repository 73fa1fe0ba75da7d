/*
 * Traits say what a signature contains. They select what the generator draws, what toolchains
 * are probed for, where a document is silent, and what tells one cause from another.
 */
#ifndef ABIDE_MODEL_TRAITS_H
#define ABIDE_MODEL_TRAITS_H

#include "base/error.h"
#include "base/json_values.h"
#include "model/signature.h"

enum trait {
#define TRAIT(symbol, ...) TRAIT_##symbol,
#include "model/traits.def"
#undef TRAIT
    TRAIT_COUNT
};

/*
 * A row's bit moves when a row is inserted, so a set is never stored or hashed as a number: see
 * traits_to_json() and traits_hash(). It is also too wide for __builtin_ctzll() and its kin.
 */
__extension__ typedef unsigned __int128 trait_set;
#define TRAIT_BIT(trait) ((trait_set)1 << (trait))
#define HAS(symbol) TRAIT_BIT(TRAIT_##symbol)

enum trait_class { TRAITS_PLAIN, TRAITS_RARE, TRAITS_MECHANISM };

static const trait_set MECHANISM_TRAITS =
#define TRAIT(symbol, name, feature, class, ...) \
    (trait_set)(TRAITS_##class == TRAITS_MECHANISM) << TRAIT_##symbol |
#include "model/traits.def"
#undef TRAIT
    0;

/* The conventions and the types that few programs use. */
#define UNCOMMON_CONVENTIONS                                                   \
    (HAS(VECTORCALL) | HAS(REGCALL) | HAS(PRESERVE) | HAS(PCS) | HAS(RVV_CC) | \
     HAS(TARGET_ATTRIBUTE) | HAS(UNPROTOTYPED))
#define UNCOMMON_TYPES                                                                 \
    (HAS(MS_STRUCT) | HAS(TRANSPARENT_UNION) | HAS(ALIGNED_ENUM) | HAS(FIXED_ENUM) |   \
     HAS(EXT_VECTOR) | HAS(VECTOR_INT128) | HAS(COMPLEX_INTEGER) | HAS(COMPLEX_QUAD) | \
     HAS(DECIMAL) | HAS(FLOATN_WIDE) | HAS(FLOATN))
/* No mechanism goes with these. */
#define C_ONLY_TRAITS (UNCOMMON_CONVENTIONS | UNCOMMON_TYPES | HAS(SVE_FIXED) | HAS(SVE) | HAS(RVV))

/* Those of a C function as a whole. */
#define CONVENTION_TRAITS (HAS(CONVENTION) | UNCOMMON_CONVENTIONS)
#define FUNCTION_TRAITS (HAS(VARIADIC) | CONVENTION_TRAITS)

/* The first in the order of traits.def. The set must not be empty. */
enum trait traits_rarest(trait_set traits);
unsigned traits_count(trait_set traits);
/* The same on every host, and whatever rows traits.def gains. */
uint64_t traits_hash(trait_set traits);

trait_set marks_traits(mark_set marks);
/* Every mark that brings one of the traits. */
mark_set traits_marks(trait_set traits);
trait_set convention_traits(enum convention_id convention);

/* Of this type alone, with its members' own attributes but not their types. */
trait_set type_own_traits(const struct type *type);
trait_set type_traits(const struct type *type);
/* Without those of its type. */
trait_set member_traits(const struct member *member);
trait_set signature_traits(const struct signature *signature);

const char *trait_name(enum trait trait);
/* The names, separated by commas. The caller frees the text. */
char *traits_describe(trait_set traits);
/* An array of the names. */
json_t *traits_to_json(trait_set traits);
/* Reads such an array, or the number that format 1 stored. False for any other value or name. */
bool traits_from_json(json_t *json, trait_set *traits);

/* A feature is a group of traits with a name in --features: see model/features.h. */
trait_set features_plain(void);
trait_set features_all(void);
/* All the traits of the feature that this one belongs to. */
trait_set feature_of(enum trait trait);
const char *feature_name(enum trait trait);

#endif
