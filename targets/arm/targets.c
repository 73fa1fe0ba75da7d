#include "targets/arm/aapcs32.h"
#include "targets/swift/swift.h"

#define R(name) (&aapcs32_rules[AAPCS32_##name])

static const struct silence layout_silences[] = {
    COMMON_LAYOUT_SILENCES,
    {HAS(VECTOR_TINY), R(ODD_VECTOR)},
    {HAS(VECTOR_WIDE), R(ODD_VECTOR)},
    {0},
};

/* clang-format off */
#define ILP32(is_big_endian, enum_sizing) {                                                     \
    .big_endian = (is_big_endian),                                                              \
    .scalars = {STANDARD_SCALARS(4, 4, 8), [SCALAR_FLOAT16] = {2, 2}, [SCALAR_FP16] = {2, 2},   \
                [SCALAR_BF16] = {2, 2}, [SCALAR_LDOUBLE] = {8, 8}},                             \
    .enums = (enum_sizing),                                                                     \
    .long_double = FLOAT_DOUBLE,                                                                \
    .unnamed_bitfields_align = true,                                                            \
    .bitint_chunk = {8, 8},                                                                     \
    .bitint_extension = {.rule = R(BITINT_EXTENDED)},                                           \
    .max_vector_align = 8,                                                                      \
    .classes = &itanium_classes,                                                                \
    .rules = {R(SCALARS), R(ENUM), R(RECORD), R(BITFIELD), R(VECTOR), R(BITINT)},               \
    .silences = layout_silences,                                                                \
}
/* clang-format on */

const struct data_model arm_int_enums = ILP32(false, ENUM_AT_LEAST_INT);
const struct data_model arm_short_enums = ILP32(false, ENUM_SMALLEST);
const struct data_model armeb_short_enums = ILP32(true, ENUM_SMALLEST);
static const struct data_model ilp32_big_endian = ILP32(true, ENUM_AT_LEAST_INT);

/* clang-format off */
#define STANDARD_TYPES(open_wchar_size) {                                                       \
    .definitions = {[STANDARD_WCHAR] = {.rule = R(WCHAR_T), .size = 4, .align = 4,              \
                                        .open_size = (open_wchar_size)},                        \
                    [STANDARD_SIZE] = {.rule = R(SIZE_T), .size = 4, .align = 4},               \
                    [STANDARD_VA_LIST] = {.rule = R(VA_LIST), .size = 4, .align = 4}},          \
    .va_list_contents = {.rule = R(VA_START), .is_pointer = true,                               \
                         .areas = {{.regs = (const int[]){R0, R0 + 1, R0 + 2, R0 + 3}, 4}}},    \
}
/* clang-format on */

static const struct standard_types linux_types = STANDARD_TYPES(NULL);
const struct standard_types arm_bare_metal_types = STANDARD_TYPES(R(WCHAR_SIZE));

const struct abi_option arm_options[] = {
    {"SIMD", .condition = "defined __ARM_NEON || defined __ARM_FEATURE_MVE", .feature = "neon"},
    {0},
};

const struct abi_variant arm_variants[] = {
    {"an ABI from before the AAPCS (-mabi=apcs-gnu or atpcs)", .flag = "-mabi=(apcs-gnu|atpcs)"},
    {"Apple's ABI for watchOS (-mabi=aapcs16)", .flag = "-mabi=aapcs16"},
    {"IEEE half precision", .condition = "defined __ARM_FP16_FORMAT_ALTERNATIVE",
     .lacks = HAS(FP16)},
    {"the floating-point registers", .flag = "-mgeneral-regs-only",
     .lacks = HAS(FLOATING) | HAS(VECTOR)},
    {0},
};

static const char *const untested[] = {AAPCS32_UNTESTED, UNTESTED_STACK, NULL};

const struct target arm_aapcs_vfp = {
    .name = "arm-aapcs-vfp",
    .aliases = "arm-linux-gnueabihf arm-unknown-linux-gnueabihf armv7a-linux-gnueabihf armhf",
    .summary = "32-bit Arm, AAPCS with VFP registers",
    .model = &arm_int_enums,
    .standard_types = &linux_types,
    .machine = &arm_machine,
    .mechanisms = all_mechanisms,
    .state = &arm_state,
    .untested = untested,
    .conventions = CONVENTIONS(&aapcs32_vfp_convention, &arm_swift_conventions[0],
                               &arm_swift_conventions[1], &aapcs32_pcs_convention),
    .rule_sets = RULE_SETS({aapcs32_rules, AAPCS32_RULE_COUNT, AAPCS32_VFP | AAPCS32_NOT_M},
                           {swift_rules, SWIFT_RULE_COUNT, SWIFT_UNLISTED}),
    .options = arm_options,
    .tools.triple = "arm-linux-gnueabihf",
    .tools.clang_flags = "-march=armv7-a -mfpu=vfpv3-d16",
    .tools.gcc = "arm-linux-gnueabihf-gcc",
    .tools.explorer_gcc = {"{c}armg{release}0", NULL, 11},
    .tools.gcc_type_flags = "-mfp16-format=ieee",
    .tools.gcc_package = "gcc-arm-linux-gnueabihf",
    .tools.essential = true,
    .tools.libc_package = "libc6-dev-armhf-cross",
    .tools.qemu = "qemu-arm",
    .tools.variants = arm_variants,
    .tools.condition = "defined __ARMEL__ && defined __ARM_PCS_VFP && __ARM_ARCH_PROFILE != 'M'",
};

const struct target arm_aapcs = {
    .name = "arm-aapcs",
    .aliases = "arm-linux-gnueabi arm-unknown-linux-gnueabi armel",
    .summary = "32-bit Arm, base AAPCS",
    .model = &arm_int_enums,
    .standard_types = &linux_types,
    .machine = &arm_machine,
    .mechanisms = all_mechanisms,
    .state = &arm_state,
    .untested = untested,
    .conventions = CONVENTIONS(&aapcs32_base_convention),
    .rule_sets = RULE_SETS({aapcs32_rules, AAPCS32_RULE_COUNT, AAPCS32_BASE | AAPCS32_NOT_M}),
    .options = arm_options,
    .tools.triple = "arm-linux-gnueabi",
    .tools.clang_flags = "-march=armv5te",
    .tools.gcc = "arm-linux-gnueabi-gcc",
    .tools.explorer_gcc = {"{c}armg{release}0", "-marm -march=armv5te -mfloat-abi=soft", 11},
    .tools.gcc_type_flags = "-mfp16-format=ieee",
    .tools.gcc_package = "gcc-arm-linux-gnueabi",
    .tools.essential = true,
    .tools.libc_package = "libc6-dev-armel-cross",
    .tools.qemu = "qemu-arm",
    .tools.variants = arm_variants,
    .tools.condition = "defined __ARMEL__ && !defined __ARM_PCS_VFP && __ARM_ARCH_PROFILE != 'M'"
                       " && !(" ARM_ANY_BARE_CORE ")",
};

const struct target armeb_aapcs_vfp = {
    .name = "armeb-aapcs-vfp",
    .aliases = "armeb-linux-gnueabihf armeb-unknown-linux-gnueabihf armebv7a-linux-gnueabihf",
    .summary = "32-bit big-endian Arm, AAPCS with VFP registers",
    .model = &ilp32_big_endian,
    .standard_types = &linux_types,
    .machine = &armeb_machine,
    .mechanisms = all_mechanisms,
    .state = &arm_state,
    .untested = untested,
    .conventions = CONVENTIONS(&aapcs32_vfp_convention, &aapcs32_pcs_convention),
    .rule_sets = RULE_SETS({aapcs32_rules, AAPCS32_RULE_COUNT, AAPCS32_VFP | AAPCS32_NOT_M}),
    .options = arm_options,
    .tools.triple = "armeb-linux-gnueabihf",
    .tools.clang_flags = "-march=armv7-a -mfpu=vfpv3-d16",
    .tools.gcc = "arm-linux-gnueabihf-gcc",
    .tools.explorer_gcc = {"{c}armg{release}0", NULL, 11},
    .tools.gcc_flags = "-mbig-endian",
    .tools.gcc_type_flags = "-mfp16-format=ieee",
    .tools.gcc_package = "gcc-arm-linux-gnueabihf",
    .tools.qemu = "qemu-armeb",
    .tools.variants = arm_variants,
    .tools.condition = "defined __ARMEB__ && defined __ARM_PCS_VFP && __ARM_ARCH_PROFILE != 'M'",
};
