/*
 * What the C++ language derives from a class's declaration: whether it is empty, a POD or trivial,
 * and which special members it ends up with. A class is a record with marks. Its bases are its
 * first members, each marked as a base.
 */
#ifndef ABIDE_MODEL_CLASSES_H
#define ABIDE_MODEL_CLASSES_H

#include "model/traits.h"

/* A class has at most one mark of each of these sets. Without one, the member is implicit. */
#define COPY_MARKS (MARKED(COPY_CONSTRUCTOR) | MARKED(DEFAULTED_COPY) | MARKED(DELETED_COPY))
#define MOVE_MARKS (MARKED(MOVE_CONSTRUCTOR) | MARKED(DEFAULTED_MOVE) | MARKED(DELETED_MOVE))
#define DESTRUCTOR_MARKS (MARKED(USER_DESTRUCTOR) | MARKED(DEFAULTED_DESTRUCTOR))
#define ASSIGNMENT_MARKS (MARKED(COPY_ASSIGNMENT) | MARKED(DEFAULTED_ASSIGNMENT))
#define CONSTRUCTOR_MARKS (MARKED(USER_CONSTRUCTOR) | MARKED(DEFAULTED_CONSTRUCTOR))

/* What a class can hold that a C struct cannot, and that has no bytes of its own. */
#define CLASS_PARTS (HAS(BASE_CLASS) | HAS(NO_UNIQUE_ADDRESS) | HAS(EMPTY_CLASS))
/* With one of these, an object may not be declared and assigned as a C struct is. */
#define CLASS_BEHAVIOUR                                                                   \
    (HAS(NON_TRIVIAL) | HAS(MOVE) | HAS(DELETED) | HAS(DEFAULTED) | HAS(NON_CONST_COPY) | \
     HAS(INITIALISER) | HAS(NON_POD) | HAS(VIRTUAL) | HAS(REFERENCE))

bool member_is_base(const struct member *member);
/* A base or a [[no_unique_address]] member of a class type: others may lie in its padding. */
bool member_may_overlap(const struct member *member);
/* Whether it may overlap and is empty, so that it takes no room. */
bool member_overlaps(const struct member *member);
/* Whether another base of the record also derives from this one, so that no cast can reach it. */
bool base_is_ambiguous(const struct type *record, const struct member *base);

/* Each of these takes any type. */

/* It has only empty bases, members that take no room, and zero-width bit-fields. */
bool class_is_empty(const struct type *type);
/* Whether any byte of it carries a value. A class of empty members has none, but is not empty. */
bool type_has_data(const struct type *type);
/* It needs a pointer to a virtual table. */
bool class_is_dynamic(const struct type *type);

/* C++03 has no defaulted, deleted or moving members and no initialisers, so it leaves those open.
 */
enum podness { IS_POD, POD_IS_OPEN, POD_IS_UNLIKELY, IS_NOT_POD };

enum podness class_podness(const struct type *type);

/* An absent move constructor leaves the copy constructor to move the object. */
enum special { SPECIAL_TRIVIAL, SPECIAL_NON_TRIVIAL, SPECIAL_DELETED, SPECIAL_ABSENT };

struct specials {
    enum special construct, copy, move, destroy;
    bool copies_non_const; /* the copy constructor takes a reference that is not const */
};

/* Declared or implicit. For an array they are those of its elements. */
struct specials class_specials(const struct type *type);
/* "Non-trivial for the purposes of calls" in the Itanium C++ ABI. trivial_abi does not count. */
bool class_is_non_trivial(const struct type *type);
/* Whether a base or a member is, at any depth. */
bool class_has_non_trivial_part(const struct type *type);

#endif
