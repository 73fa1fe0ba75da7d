/*
 * Functions that are written in LLVM IR, to test what C cannot say. They are described by C types
 * that have one IR type on every target, and a struct result stands for a list of values.
 */
#ifndef ABIDE_MODEL_IR_H
#define ABIDE_MODEL_IR_H

#include "model/traits.h"

#define IR_FUNCTION_MARKS (MARKED(IR_RETURNS_ARGUMENT) | MARKED(IR))
#define RETURNED_TRAITS (HAS(RETURNED) | HAS(RETURNED_TAIL) | HAS(RETURNED_TWICE))
#define MULTIVALUE_TRAITS (HAS(MULTIVALUE) | HAS(EXTENDED) | HAS(EXTENDED_MEMBER))

enum { IR_MOST_MEMBERS = 24 };

static inline bool signature_is_ir(const struct signature *signature)
{
    return signature->marks & IR_FUNCTION_MARKS;
}

/* For marks_problem(). */
const char *ir_problem(const struct signature *signature);

/* Whether a parameter or a member can have the type. */
bool ir_has_scalar(const struct type *type);
/* Whether signext or zeroext can stand on the type. */
bool ir_is_narrow(const struct type *type);
bool ir_is_signed(const struct type *type);

enum ir_form {
    IR_VALUE,
    IR_MEMORY, /* a _Bool is i8 there, and not i1 */
    IR_RESULT, /* with the attributes of members */
};

/* "i8*", "{ i1, double }" */
const char *ir_type(struct arena *arena, const struct type *type, enum ir_form form);
/* "declare i8* @f(i32, i8* returned)", with a remark if some targets need more attributes. */
const char *ir_declaration(struct arena *arena, const struct signature *signature,
                           const char *name);

/* The same IR function without `returned`, so that its caller has to read the result. */
const struct signature *ir_without_returned(struct arena *arena, const struct signature *signature);

#endif
