/*
 * C++ signatures. A member function has `this` as its first parameter; unless it is marked as a
 * constructor or a destructor it is a method. A base class is a marked first member.
 */
#ifndef ABIDE_MODEL_CXX_H
#define ABIDE_MODEL_CXX_H

#include "model/traits.h"

/* The special members that make a class non-trivial. */
#define SPECIAL_MEMBERS (MARKED(COPY_CONSTRUCTOR) | MARKED(USER_DESTRUCTOR))
#define CONSTRUCTOR_OR_DESTRUCTOR (MARKED(CONSTRUCTOR) | MARKED(DESTRUCTOR))
/* What a class can hold that a C struct cannot. */
#define CLASS_PARTS (HAS(BASE_CLASS) | HAS(NO_UNIQUE_ADDRESS) | HAS(EMPTY_CLASS))
#define CXX_TRAITS \
    (CLASS_PARTS | HAS(TRIVIAL_ABI) | HAS(NON_TRIVIAL) | HAS(MEMBER_FUNCTION) | HAS(CXX))

bool signature_has_this(const struct signature *signature);
/* The first value that has the type of this one. */
unsigned signature_first_of_type(const struct signature *signature, unsigned value);

const struct type *type_empty_class(void);
/* NULL if the type has none. */
const struct type *type_base(const struct type *type);
/* The same members, without special member functions or trivial_abi. */
const struct type *type_made_trivial(struct arena *arena, const struct type *type);
/* Whether it is an empty base or an empty [[no_unique_address]] member, which take no room. */
bool member_overlaps(const struct member *member);

const char *cxx_problem(const struct signature *signature);

#endif
