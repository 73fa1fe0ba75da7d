#include "targets/x86/sysv32.h"
#include "targets/x86/tools.h"

#define R(name) (&sysv32_rules[SYSV32_##name])

static const struct data_model ilp32 = {
    .char_is_signed = true,
    .scalars = {STANDARD_SCALARS(4, 4, 4), [SCALAR_FLOAT16] = {2, 2}, [SCALAR_BF16] = {2, 2},
                [SCALAR_LDOUBLE] = {12, 4}, [SCALAR_FLOAT128] = {16, 16}},
    .long_double = FLOAT_EXTENDED,
    .bitint_chunk = {4, 4},
    .max_vector_align = 64,
    .classes = &itanium_classes,
    .rules = {R(SCALARS), R(SCALARS), R(RECORD), &sysv32_bitfield_rule, R(PACKED_TYPES),
              R(LATER_TYPE)},
    .silences = (const struct silence[]){COMMON_LAYOUT_SILENCES,
                                         {HAS(VECTOR_TINY), R(ODD_VECTOR)},
                                         {HAS(FLOAT16), R(LATER_TYPE)},
                                         {HAS(BF16), R(LATER_TYPE)},
                                         {HAS(BITINT), R(LATER_TYPE)},
                                         {0}},
};

static const char *const untested[] = {"Decimal floating types",
                                       "The MMX state, in a call with a value in an mm register",
                                       UNTESTED_STACK, NULL};
static const struct standard_types standard_types = {
    .definitions = {[STANDARD_SIZE] = {.rule = R(SIZE_T), .size = 4, .align = 4}},
};

/* -msse2 moves nothing but vectors, which the document covers only where they have registers. */
const struct target i386_sysv = {
    .name = "i386-sysv",
    .aliases = "i686-linux-gnu i386-linux-gnu i686-pc-linux-gnu i686-unknown-linux-gnu i386 i686",
    .summary = "32-bit x86, System V",
    .model = &ilp32,
    .standard_types = &standard_types,
    .machine = &i386_machine,
    .mechanisms = all_mechanisms,
    .state = &sysv32_state,
    .untested = untested,
    .conventions = sysv32_conventions,
    .rule_sets = RULE_SETS({sysv32_rules, SYSV32_RULE_COUNT, 0}, {&sysv32_bitfield_rule, 1, 0},
                           {attributes32_rules, ATTRIBUTES32_RULE_COUNT, 0}),
    .options =
        (const struct abi_option[]){
            X86_WIDE_OPTIONS,
            {"no MMX", .condition = "!defined __MMX__", .feature = "-mmx"},
            {"no SSE2", .condition = "!defined __SSE2__", .feature = "-sse2"},
            {0}},
    .tools.triple = "i686-linux-gnu",
    .tools.clang_flags = "-msse2",
    .tools.gcc = "i686-linux-gnu-gcc",
    .tools.explorer_gcc = {"{c}g{release}", "-m32", 11},
    .tools.gcc_flags = "-msse2",
    .tools.default_only = "-msse2",
    .tools.gcc_package = "gcc-i686-linux-gnu",
    .tools.libc_package = "libc6-dev-i386-cross",
    .tools.qemu = "qemu-i386",
    .tools.qemu_cpu = "max",
    .tools.processors = x86_processors,
    .tools.variants = i386_variants,
    .tools.condition = "defined __i386__ && !defined _WIN32",
};
