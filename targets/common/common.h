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

/* The first two fields of a struct va_area. */
#define EIGHT_REGISTERS(first)                                                      \
    (const int[]){(first), (first) + 1, (first) + 2, (first) + 3, (first) + 4,      \
                  (first) + 5, (first) + 6, (first) + 7}, 8

/* Rows for a data model's silences. */
#define COMMON_LAYOUT_SILENCES                                                      \
    {HAS(ATOMIC), &common_rules[COMMON_ATOMIC]},                                    \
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

/* Rows for a state model. Each reserved register of a target has a number, and bytes of its own. */
#define STAYS_ZERO(reg, rule) {(reg), ALL_BITS, {0}, (rule)}
#define RESERVED_BYTES(number) (0xc8c1c6c3c4c5c2c7 + (number) * 0x2020202020202020ULL)
#define RESERVED(reg, number, rule)                                                 \
    {(reg), ALL_BITS,                                                               \
     {RESERVED_BYTES(number), RESERVED_BYTES(number), RESERVED_BYTES(number)}, (rule)}

/* Rows for a target's untested clauses. */
#define UNTESTED_NO_PROTOTYPE "Calls without a prototype"
#define UNTESTED_FAR_FRAME "Stores to the caller's frame more than 64 bytes above the arguments"
#define UNTESTED_STACK                                                              \
    UNTESTED_FAR_FRAME,                                                             \
    ("Loads from below the stack pointer; and stores there if a call's values "     \
     "take over 128 bytes, or after a function's first 400 stores to the stack")
/* clang-format on */

#endif
