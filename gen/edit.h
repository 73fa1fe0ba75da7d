/* Edited copies of types and signatures. They need not be valid: the caller checks. */
#ifndef ABIDE_GEN_EDIT_H
#define ABIDE_GEN_EDIT_H

#include "oracle/target.h"

const struct type *struct_around(struct arena *arena, const struct type *member);
const struct type *array_of(struct arena *arena, const struct type *element, unsigned count);
const struct type *type_with_element(struct arena *arena, const struct type *type,
                                     const struct type *element);

/* The record with `n_removed` members from `at` replaced by `added`. */
const struct type *record_splice(struct arena *arena, const struct type *record, unsigned at,
                                 unsigned n_removed, const struct member *added, unsigned n_added);
const struct type *record_with_member(struct arena *arena, const struct type *record, unsigned at,
                                      struct member member);
const struct type *record_with_member_type(struct arena *arena, const struct type *record,
                                           unsigned at, const struct type *type);
/* Under #pragma pack(N), or 0 for none, which its anonymous members must share. */
const struct type *record_with_pack(struct arena *arena, const struct type *record, unsigned pack);

/* As record_splice(). The new parameters are named if the one at `at` was, or there is no `...`. */
const struct signature *signature_splice(struct arena *arena, const struct signature *signature,
                                         unsigned at, unsigned n_removed, const struct param *added,
                                         unsigned n_added);

/*
 * va_start is undefined after a parameter whose type promotes (C17 7.16.1.4). Returns the
 * signature with that type promoted, or the same pointer if there is no need.
 */
const struct signature *signature_for_va_start(struct arena *arena, const struct target *target,
                                               const struct signature *signature);

/* The call if the signature is valid C and the target can have it, or NULL. */
const struct call *classify_if_valid(struct arena *arena, const struct target *target,
                                     const struct signature *signature);

/* Whether any of the value, or the pointer to it, is on the stack. */
bool arg_uses_stack(const struct arg *arg);
/* Whether any of it is in a register other than the integer ones. */
bool arg_uses_float_register(const struct arg *arg);

#endif
