/* What the data models of the Windows targets share. */
#ifndef ABIDE_TARGETS_COMMON_MICROSOFT_H
#define ABIDE_TARGETS_COMMON_MICROSOFT_H

#include "targets/common/common.h"

enum {
#define ROW ENUM_ROW
#include "targets/common/microsoft_rules.def"
#undef ROW
    MS_RULE_COUNT
};

extern const struct rule microsoft_rules[MS_RULE_COUNT];
extern const struct standard_types microsoft_standard_types;

#define WINDOWS_CAVEAT "the code ran on Linux through a PE loader, not on Windows"

/* clang-format off */
#define MS_RULE(name) (&microsoft_rules[MS_##name])
#define MICROSOFT_RULE_SET {microsoft_rules, MS_RULE_COUNT, 0}

/* Fields of a data model. */
#define MICROSOFT_LAYOUT                                                            \
    .enums = ENUM_ALWAYS_INT, .microsoft_bitfields = true,                          \
    .rules = {MS_RULE(SCALARS), MS_RULE(ENUM), MS_RULE(RECORD), MS_RULE(BITFIELD),  \
              MS_RULE(VECTOR), MS_RULE(FOREIGN_TYPE)}

/* Rows for a data model's silences. */
#define MICROSOFT_LAYOUT_SILENCES                                                   \
    {HAS(BASE_CLASS), &cxx_rules[CXX_MSVC_LAYOUT]},                                 \
    {HAS(EMPTY_CLASS), &cxx_rules[CXX_MSVC_LAYOUT]},                                \
    {HAS(VIRTUAL), &cxx_rules[CXX_MSVC_LAYOUT]}, COMMON_LAYOUT_SILENCES,            \
    {HAS(INT128), MS_RULE(FOREIGN_TYPE)}, {HAS(BITINT), MS_RULE(FOREIGN_TYPE)},     \
    {HAS(FLOAT16), MS_RULE(FOREIGN_TYPE)}, {HAS(BF16), MS_RULE(FOREIGN_TYPE)},      \
    {HAS(FP16), MS_RULE(FOREIGN_TYPE)}, {HAS(FLOAT128), MS_RULE(FOREIGN_TYPE)},     \
    {HAS(VECTOR_TINY), MS_RULE(FOREIGN_TYPE)},                                      \
    {HAS(VECTOR_WIDE), MS_RULE(FOREIGN_TYPE)},                                      \
    {HAS(EMPTY), MS_RULE(EMPTY)}, {HAS(ZERO_ARRAY), MS_RULE(EMPTY)},                \
    {HAS(ZERO_WIDTH), MS_RULE(ODD_BITFIELD)},                                       \
    {HAS(BITFIELD) | HAS(UNION), MS_RULE(ODD_BITFIELD)},                            \
    {HAS(BITFIELD) | HAS(PACKED), MS_RULE(ODD_BITFIELD)},                           \
    {HAS(ALIGNED_TYPEDEF), MS_RULE(GNU_ALIGNED)},                                   \
    {HAS(PACKED) | HAS(ALIGNED_MEMBER), MS_RULE(GNU_ALIGNED)},                      \
    {HAS(PACKED) | HAS(ALIGNED_RECORD), MS_RULE(GNU_ALIGNED)}
/* clang-format on */

#endif
