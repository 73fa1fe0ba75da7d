/*
 * A form turns a vector, an enum or a record into a less usual type of the same kind.
 *
 * A scalable vector is as long as the processor's registers. So that every size stays a number, the
 * type says which length it is tested at, and all such types of a signature have the same one.
 */
#ifndef ABIDE_MODEL_FORMS_H
#define ABIDE_MODEL_FORMS_H

#include "model/traits.h"

#define SIZELESS_TRAITS (HAS(SVE) | HAS(RVV))
#define SCALABLE_TRAITS (SIZELESS_TRAITS | HAS(SVE_FIXED))

/* In bits. Each is a power of two, so their sum stands for a set of them. */
enum { LEAST_VECTOR_LENGTH = 128, MOST_VECTOR_LENGTH = 512, ANY_VECTOR_LENGTH = 128 | 256 | 512 };

/* A register of RISC-V, in the unit of a type's `eighths`. */
enum { WHOLE_REGISTER = 8 };

/* As saved cases have it. NULL for the usual form. */
const char *form_name(enum type_form form);
trait_set form_traits(enum type_form form);

/* Why the type's own form does not fit it, or why it cannot hold one of its parts; or NULL. */
const char *form_problem(const struct type *type);
/* The same for what a function's convention and its values ask of each other. */
const char *forms_problem(const struct signature *signature);

bool type_is_scalable(const struct type *type);
/* Such a type has no sizeof, and can be neither a member nor a global. */
bool type_is_sizeless(const struct type *type);
/* A predicate or a mask, with one bit for each lane. */
bool type_is_mask(const struct type *type);

/* The leading bits of a vector that carry its value. */
unsigned vector_bits(const struct type *vector);

/* The compilers' own name for it, such as "__SVInt32_t"; for a tuple of SVE, "svint32x2_t". */
const char *scalable_name(struct arena *arena, const struct type *type);
/* The sizeless type with that name, at the least length; or NULL. */
const struct type *scalable_named(struct arena *arena, const char *name);

/* The length at which it must run, or 0 if it needs no scalable registers. */
unsigned signature_vector_length(const struct signature *signature);
const struct signature *signature_at_length(struct arena *arena, const struct signature *signature,
                                            unsigned length);

#endif
