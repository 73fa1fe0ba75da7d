/* Random signatures. */
#ifndef ABIDE_GEN_GENERATE_H
#define ABIDE_GEN_GENERATE_H

#include "oracle/target.h"

/* Signature `index` of a campaign. It depends on nothing but these arguments. */
const struct signature *generate_signature(struct arena *arena, const struct target *target,
                                           trait_set allowed, uint64_t seed, uint64_t index);

/* A variadic signature with arguments of plain types drawn for its `...`. */
const struct signature *generate_varargs(struct arena *arena, const struct target *target,
                                         const struct signature *signature, uint64_t seed);

#endif
