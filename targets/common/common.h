/* What the targets share. */
#ifndef ABIDE_TARGETS_COMMON_COMMON_H
#define ABIDE_TARGETS_COMMON_COMMON_H

#include "guest/probe.h"
#include "oracle/rule_table.h"
#include "oracle/target.h"
#include "targets/cxx/cxx.h"

enum {
#define ROW ENUM_ROW
#include "targets/common/rules.def"
#undef ROW
    COMMON_RULE_COUNT
};

extern const struct rule common_rules[COMMON_RULE_COUNT];
extern const struct mechanism *const all_mechanisms[];

/* clang-format off */
/* The lists of a target's record. Every target has the common rules, after its own. */
#define CONVENTIONS(...) (const struct convention *const[]){__VA_ARGS__, NULL}
#define RULE_SETS(...) \
    (const struct rule_set[]){__VA_ARGS__, {common_rules, COMMON_RULE_COUNT, 0}, {0}}

#define EIGHT_FROM(first)                                                           \
    (first), (first) + 1, (first) + 2, (first) + 3, (first) + 4, (first) + 5, (first) + 6, (first) + 7

/* For a machine's table of registers: row(n, ...) for each number. */
#define ROWS_0_TO_7(row, ...) \
    row(0, __VA_ARGS__), row(1, __VA_ARGS__), row(2, __VA_ARGS__), row(3, __VA_ARGS__), \
    row(4, __VA_ARGS__), row(5, __VA_ARGS__), row(6, __VA_ARGS__), row(7, __VA_ARGS__)
#define ROWS_8_TO_15(row, ...) \
    row(8, __VA_ARGS__), row(9, __VA_ARGS__), row(10, __VA_ARGS__), row(11, __VA_ARGS__), \
    row(12, __VA_ARGS__), row(13, __VA_ARGS__), row(14, __VA_ARGS__), row(15, __VA_ARGS__)
#define ROWS_0_TO_31(row, ...) \
    ROWS_0_TO_7(row, __VA_ARGS__), ROWS_8_TO_15(row, __VA_ARGS__), \
    row(16, __VA_ARGS__), row(17, __VA_ARGS__), row(18, __VA_ARGS__), row(19, __VA_ARGS__), \
    row(20, __VA_ARGS__), row(21, __VA_ARGS__), row(22, __VA_ARGS__), row(23, __VA_ARGS__), \
    row(24, __VA_ARGS__), row(25, __VA_ARGS__), row(26, __VA_ARGS__), row(27, __VA_ARGS__), \
    row(28, __VA_ARGS__), row(29, __VA_ARGS__), row(30, __VA_ARGS__), row(31, __VA_ARGS__)

/* The first two fields of a struct va_area. */
#define EIGHT_REGISTERS(first) (const int[]){EIGHT_FROM(first)}, 8

/* Rows for the silences of a convention, and of a data model. */
#define COMMON_SILENCES                                                             \
    {HAS(ATOMIC), &common_rules[COMMON_ATOMIC]},                                    \
    {HAS(MS_STRUCT), &common_rules[COMMON_MS_STRUCT]},                              \
    {HAS(ALIGNED_ENUM), &common_rules[COMMON_ALIGNED_ENUM]},                        \
    {HAS(EXT_VECTOR), &common_rules[COMMON_EXT_VECTOR]},                            \
    {HAS(VECTOR_INT128), &common_rules[COMMON_VECTOR_INT128]},                      \
    {HAS(COMPLEX_INTEGER), &common_rules[COMMON_COMPLEX_INTEGER]}

/* Rows for a data model's silences. */
#define COMMON_LAYOUT_SILENCES                                                      \
    COMMON_SILENCES,                                    \
    {HAS(BITFIELD) | HAS(ALIGNED_TYPEDEF), &common_rules[COMMON_BITFIELD_ALIGNED]}, \
    {HAS(BITFIELD) | HAS(ALIGNED_MEMBER), &common_rules[COMMON_BITFIELD_ALIGNED]},  \
    {HAS(UNNAMED_BITFIELD) | HAS(PACKED), &common_rules[COMMON_BITFIELD_PACKED]},   \
    {HAS(BITFIELD) | HAS(PRAGMA_PACK), &common_rules[COMMON_BITFIELD_PRAGMA]}

/* Rows for a data model's scalars: those that vary only in these three numbers. */
#define STANDARD_SCALARS(long_size, pointer_size, align_of_8)                       \
    [SCALAR_BOOL] = {1, 1}, [SCALAR_CHAR] = {1, 1},                                 \
    [SCALAR_SCHAR] = {1, 1}, [SCALAR_UCHAR] = {1, 1},                               \
    [SCALAR_SHORT] = {2, 2}, [SCALAR_USHORT] = {2, 2},                              \
    [SCALAR_INT] = {4, 4}, [SCALAR_UINT] = {4, 4},                                  \
    [SCALAR_LONG] = {long_size, long_size}, [SCALAR_ULONG] = {long_size, long_size},\
    [SCALAR_LLONG] = {8, align_of_8}, [SCALAR_ULLONG] = {8, align_of_8},            \
    [SCALAR_FLOAT] = {4, 4}, [SCALAR_DOUBLE] = {8, align_of_8},                     \
    [SCALAR_POINTER] = {pointer_size, pointer_size}

#define DECIMAL_SCALARS(align_of_16)                                                \
    [SCALAR_DECIMAL32] = {4, 4}, [SCALAR_DECIMAL64] = {8, 8}, [SCALAR_DECIMAL128] = {16, align_of_16}

/* Rows for a state model. Each reserved register of a target has a number, and bytes of its own. */
#define STAYS_ZERO(reg, rule) {(reg), ALL_BITS, {0}, (rule)}
#define RESERVED_BYTES(number) (0xc8c1c6c3c4c5c2c7 + (number) * 0x2020202020202020ULL)
#define RESERVED(reg, number, rule)                                                 \
    {(reg), ALL_BITS,                                                               \
     {RESERVED_BYTES(number), RESERVED_BYTES(number), RESERVED_BYTES(number)}, (rule)}

/* Rows for a target's untested clauses. */
#define UNTESTED_FAR_FRAME "Stores to the caller's frame more than 64 bytes above the arguments"
#define UNTESTED_STACK                                                              \
    UNTESTED_FAR_FRAME,                                                             \
    ("Loads from below the stack pointer; and stores there if a call's values "     \
     "take over 128 bytes, or after a function's first 400 stores to the stack")
/* clang-format on */

#endif
