#include "targets/common/attributes.h"
#include "targets/swift/swift.h"
#include "targets/x86/sysv64.h"
#include "targets/x86/tools.h"
#include "targets/x86/win64.h"

#define R(name) (&sysv64_rules[SYSV64_##name])

static const struct data_model lp64 = {
    .char_is_signed = true,
    .scalars = {STANDARD_SCALARS(8, 8, 8), [SCALAR_INT128] = {16, 16}, [SCALAR_UINT128] = {16, 16},
                [SCALAR_FLOAT16] = {2, 2}, [SCALAR_BF16] = {2, 2}, [SCALAR_LDOUBLE] = {16, 16},
                [SCALAR_FLOAT128] = {16, 16}, DECIMAL_SCALARS(16)},
    .long_double = FLOAT_EXTENDED,
    .bitint_chunk = {8, 8},
    .max_vector_align = 64,
    .classes = &itanium_classes,
    .rules = {R(SCALARS), R(ENUM), R(RECORD), R(BITFIELD), R(PACKED_TYPES), R(BITINT)},
    .silences =
        (const struct silence[]){COMMON_LAYOUT_SILENCES, {HAS(VECTOR_TINY), R(ODD_VECTOR)}, {0}},
};

static const char *const untested[] = {
    "Which registers regcall keeps, and the upper parts of ymm8 to ymm15 under preserve_all",
    UNTESTED_STACK, NULL};
/* clang-format off */
static const struct standard_types standard_types = {
    .definitions = {[STANDARD_SIZE] = {.rule = R(SIZE_T), .size = 8, .align = 8},
                    [STANDARD_MAX_ALIGN] = {R(MAX_ALIGN_T), .align = 16},
                    [STANDARD_VA_LIST] = {.rule = R(VA_LIST), .size = 24, .align = 8}},
    .va_list_contents = {
        .rule = R(VA_START),
        .stack = {"overflow_arg_area", 8, 8},
        .areas = {{(const int[]){RDI, RSI, RDX, RCX, R8, R9}, 6, SCALAR_LONG,
                   {"reg_save_area", 16, 8}, 0, {"gp_offset", 0, 4}, 0, 8},
                  {EIGHT_REGISTERS(XMM0), SCALAR_DOUBLE,
                   {"reg_save_area", 16, 8}, 48, {"fp_offset", 4, 4}, 48, 16}}},
};
/* clang-format on */

const struct target x86_64_sysv = {
    .name = "x86_64-sysv",
    .aliases = "x86_64-linux-gnu x86_64-pc-linux-gnu x86_64-unknown-linux-gnu x86_64",
    .summary = "x86-64, System V",
    .model = &lp64,
    .standard_types = &standard_types,
    .machine = &x86_64_machine,
    .mechanisms = all_mechanisms,
    .state = &sysv64_state,
    .untested = untested,
    .conventions = CONVENTIONS(&sysv64_convention, &ms_abi_convention, &x86_64_swift_conventions[0],
                               &x86_64_swift_conventions[1], &target_avx_convention,
                               &x86_64_attribute_conventions[0], &x86_64_attribute_conventions[1],
                               &x86_64_attribute_conventions[2], &x86_64_attribute_conventions[3],
                               &x86_64_attribute_conventions[4], &x86_64_attribute_conventions[5]),
    .rule_sets = RULE_SETS({sysv64_rules, SYSV64_RULE_COUNT, 0}, {win64_rules, WIN64_RULE_COUNT, 0},
                           {swift_rules, SWIFT_RULE_COUNT, SWIFT_LISTED},
                           {attribute_rules, ATTRIBUTE_RULE_COUNT, ATTRIBUTES_ON_X86}),
    .options = (const struct abi_option[]){X86_WIDE_OPTIONS, {0}},
    .tools.triple = "x86_64-linux-gnu",
    .tools.gcc = "x86_64-linux-gnu-gcc",
    .tools.explorer_gcc = {"{c}g{release}", NULL, 11},
    .tools.gcc_package = "gcc-x86-64-linux-gnu",
    .tools.essential = true,
    .tools.libc_package = "libc6-dev-amd64-cross",
    .tools.qemu = "qemu-x86_64",
    .tools.qemu_cpu = "max",
    .tools.processors = x86_processors,
    .tools.variants = x86_64_variants,
    .tools.native_host = "x86_64",
    .tools.condition = "defined __x86_64__ && !defined _WIN32",
};
