/*
 * C++ signatures. A member function has `this` as its first parameter; unless it is marked as a
 * constructor or a destructor it is a method. model/classes.h describes the classes.
 */
#ifndef ABIDE_MODEL_CXX_H
#define ABIDE_MODEL_CXX_H

#include "model/classes.h"

#define CONSTRUCTOR_OR_DESTRUCTOR (MARKED(CONSTRUCTOR) | MARKED(DESTRUCTOR))
#define CXX_TRAITS                                                                             \
    (CLASS_PARTS | CLASS_BEHAVIOUR | HAS(TRIVIAL_ABI) | HAS(OVERSIZED) | HAS(MEMBER_POINTER) | \
     HAS(MEMBER_FUNCTION) | HAS(CXX))

bool signature_has_this(const struct signature *signature);

const struct type *type_empty_class(void);
/* Each has as its element the C type that it is passed as. */
const struct type *type_reference(void);
const struct type *type_member_pointer(bool to_function);

/*
 * A struct without members has no bytes in C and one in C++, so there it carries a mark. Returns
 * the record with or without that mark, as its members ask.
 */
const struct type *record_in_cxx(struct arena *arena, const struct type *record);

/* A constructor is called by its mangled name, and platforms mangle other types in their own ways.
 */
bool is_mangled_alike(const struct type *type);

/* Whether C++ promotes it for `...` where C does not, or leaves that to the compiler. */
bool has_open_promotion(const struct type *type);

/* Why the type is no valid C++, or is one that abide cannot spell; or NULL. */
const char *cxx_type_problem(const struct type *type);
const char *cxx_problem(const struct signature *signature);

#endif
