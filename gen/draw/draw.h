/*
 * Random types, for generate.c. A value starts as a small shape of leaves (leaves.c and
 * shapes.c), and then gets one twist for each other trait that it should have (twists.c).
 */
#ifndef ABIDE_GEN_DRAW_DRAW_H
#define ABIDE_GEN_DRAW_DRAW_H

#include "gen/draw/dice.h"
#include "gen/edit/edit.h"
#include "model/features.h"
#include "model/forms.h"
#include "model/spellings.h"

struct drawing {
    struct arena *arena;
    const struct target *target;
    struct dice *dice;
    trait_set allowed;
    trait_set wanted;       /* the rare traits of the value being drawn */
    unsigned subject;       /* the parameter that the signature is built around */
    unsigned vector_length; /* for its scalable types; 0 for the least */
};

/* The traits that a leaf brings. All other rare ones of a type are twists. */
#define LEAF_TRAITS                                                                             \
    (HAS(BITINT_HUGE) | HAS(BITINT_WIDE) | HAS(BITINT) | HAS(BF16) | HAS(FP16) | HAS(FLOAT16) | \
     HAS(FLOAT128) | HAS(INT128) | HAS(VECTOR_SINGLE) | HAS(VECTOR_TINY) | HAS(VECTOR_WIDE) |   \
     HAS(VECTOR) | HAS(COMPLEX) | SCALABLE_TRAITS | (UNCOMMON_TYPES & ~HAS(MS_STRUCT)))
/* The traits from which a theme is drawn. */
#define RARE_TYPE_TRAITS \
    (features_all() & ~features_plain() & ~FUNCTION_TRAITS & ~MECHANISM_TRAITS & ~SPELLING_TRAITS)
/* These have many forms, and change how the other traits are passed. */
#define VERSATILE_TRAITS (HAS(VECTOR) | HAS(PACKED) | HAS(BITFIELD) | HAS(UNION))

/* One of a set that is not empty. */
enum trait draw_trait(struct drawing *drawing, trait_set traits);

const struct type *draw_enum(struct drawing *drawing, bool packed);
/* Of a plain type, as is draw_floating(). Neither gives a pointer. */
const struct type *draw_integer(struct drawing *drawing);
const struct type *draw_floating(struct drawing *drawing);
const struct type *draw_plain_leaf(struct drawing *drawing);
/* One with a wanted trait, or NULL if no leaf is wanted. */
const struct type *draw_rare_leaf(struct drawing *drawing);
/* One with a trait of C_ONLY_TRAITS. */
const struct type *draw_uncommon_leaf(struct drawing *drawing, enum trait trait);
/* Rare or plain. */
const struct type *draw_leaf(struct drawing *drawing);

/* The type with the trait added somewhere in it. The outcome need not be valid. */
const struct type *draw_twist(struct drawing *drawing, const struct type *type, enum trait trait);

/* A valid argument or result that has only allowed traits, and as a rule all of `wanted`. */
const struct type *draw_value(struct drawing *drawing, trait_set wanted);
/* The type if it is a valid value that has only allowed traits, and otherwise int. */
const struct type *allowed_or_int(struct drawing *drawing, const struct type *type);

/* A C++ type that may be made from this one, or else this one. */
const struct type *draw_class(struct drawing *drawing, const struct type *type, bool is_variadic);
/* Whether a C++ function can return it, and it has only allowed traits. */
bool is_cxx_value(struct drawing *drawing, const struct type *type);

/* The valid signature with other spellings for some of its types. */
const struct signature *draw_spellings(struct drawing *drawing, const struct signature *signature);

/* The same call without a prototype, or the signature itself if it needs one. */
const struct signature *signature_unprototyped(struct arena *arena, const struct target *target,
                                               const struct signature *signature);

/* How a signature comes to test a mechanism. */
struct mechanism_drawer {
    trait_set trait; /* that must be allowed */
    unsigned weight;
    trait_set types; /* the rare traits, VARIADIC and CONVENTION among them, that it can go with */
    /* Turns a valid C signature into one with the mechanism. An invalid outcome is dropped. */
    const struct signature *(*dress)(struct drawing *drawing, const struct signature *signature);
};

/* NULL for a plain C call. */
const struct mechanism_drawer *draw_mechanism(struct drawing *drawing);

/* The `dress` of each mechanism. */
const struct signature *draw_cxx(struct drawing *drawing, const struct signature *plain);
const struct signature *draw_ipo(struct drawing *drawing, const struct signature *signature);
const struct signature *draw_multivalue(struct drawing *drawing, const struct signature *signature);
const struct signature *draw_returned(struct drawing *drawing, const struct signature *signature);
const struct signature *draw_swift(struct drawing *drawing, const struct signature *signature);
const struct signature *draw_tail_call(struct drawing *drawing, const struct signature *signature);
/* As draw_swift(), for a tail call too. */
const struct signature *draw_swift_roles(struct drawing *drawing, const struct signature *signature,
                                         bool is_forwarder);

#endif
