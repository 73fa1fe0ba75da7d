/* Types and signatures as constant expressions. */
#ifndef ABIDE_TESTS_UNIT_LITERALS_H
#define ABIDE_TESTS_UNIT_LITERALS_H

#include "oracle/placement.h"

/* clang-format off */
#define TYPE(its_kind, ...) (&(const struct type){.kind = TYPE_##its_kind, __VA_ARGS__})
#define VOID TYPE(VOID, .count = 0)
#define T(name) TYPE(SCALAR, .scalar = SCALAR_##name)
#define BITINT(bits) TYPE(BITINT, .count = (bits))
#define ENUM(least, most) TYPE(ENUM, .min = (least), .max = (most))
#define ARRAY(type, length) TYPE(ARRAY, .element = (type), .count = (length))
#define VECTOR(name, length) TYPE(VECTOR, .element = T(name), .count = (length))
#define ALIGNED(type, bytes) TYPE(ALIGNED, .element = (type), .align = (bytes))

#define LIST(tag, ...) ((const struct tag[]){__VA_ARGS__})
#define LENGTH(tag, ...) (sizeof LIST(tag, __VA_ARGS__) / sizeof(struct tag))
#define MEMBERS(...) .members = LIST(member, __VA_ARGS__), .n_members = LENGTH(member, __VA_ARGS__)
#define STRUCT(...) TYPE(STRUCT, MEMBERS(__VA_ARGS__))
#define UNION(...) TYPE(UNION, MEMBERS(__VA_ARGS__))
#define BYTES(count) STRUCT(OF(ARRAY(T(CHAR), count)))
#define CLASS(its_marks, ...) TYPE(STRUCT, .marks = (its_marks), MEMBERS(__VA_ARGS__))
#define EMPTY_CLASS TYPE(STRUCT, .marks = MARKED(EMPTY_CLASS))

/* A member or a parameter. */
#define OF(its_type) {.type = (its_type)}
#define A(name) OF(T(name))
#define WITH(its_type, its_marks) {.type = (its_type), .marks = (its_marks)}
#define BITS(name, bits) {.kind = MEMBER_BITFIELD, .type = T(name), .width = (bits)}
#define UNNAMED(name, bits) {.kind = MEMBER_UNNAMED, .type = T(name), .width = (bits)}
#define ANONYMOUS(record) {.kind = MEMBER_ANONYMOUS, .type = (record)}

/* Fields of a signature. */
#define PARAMS(...) .params = LIST(param, __VA_ARGS__), .n_params = LENGTH(param, __VA_ARGS__)
#define CALL(its_result, ...) \
    .result = (its_result), PARAMS(__VA_ARGS__), .n_named = LENGTH(param, __VA_ARGS__)
#define VARIADIC(its_result, ...) \
    .result = (its_result), PARAMS(__VA_ARGS__), .n_named = 1, .variadic = true
#define SIGNATURE(...) (&(const struct signature){__VA_ARGS__})
/* clang-format on */

/* The signature must be valid on the target. */
struct call *call_on(struct arena *arena, const char *target, const struct signature *signature);

#endif
