/*
 * A language that calls C often has several types for one C type, and promises that all of them are
 * passed alike: an optional reference is a pointer, a wrapper is what it wraps. A mark on a type
 * chooses one such spelling. It changes nothing for a classifier, and a toolchain whose language
 * has no such spelling gets the plain type.
 */
#ifndef ABIDE_MODEL_SPELLINGS_H
#define ABIDE_MODEL_SPELLINGS_H

#include "model/traits.h"

#define SPELLING_MARKS                                                              \
    (MARKED(TRANSPARENT) | MARKED(OPTIONAL) | MARKED(CLOSED) | MARKED(BIT_PACKED) | \
     MARKED(ZERO_SIZED) | MARKED(TAGGED))
#define SPELLING_TRAITS                                                                        \
    (HAS(TRANSPARENT) | HAS(OPTIONAL) | HAS(CLOSED_ENUM) | HAS(BIT_PACKED) | HAS(ZERO_SIZED) | \
     HAS(TAGGED))

/* The same type without its own spelling. Its parts keep theirs. */
const struct type *type_plainly_spelt(struct arena *arena, const struct type *type);

/*
 * An enum with fields has two variants, which hold the same. So all its bytes mean the same under
 * either tag, and it stands for one of these C types:
 *
 *     struct { enum tag; union { FIELD; }; }
 *     union { struct { enum tag; FIELD; ... }; }
 */
struct variants {
    const struct type *tag;
    const struct member *fields;
    unsigned n_fields;
};

/* Without a `tag` if the record has neither shape. */
struct variants variants_of(const struct type *record);

/* Why the type's own spelling, or that of a direct member, does not fit it; or NULL. */
const char *spelling_problem(const struct type *type);

#endif
