#include "targets/common/microsoft.h"
#include "targets/x86/tools.h"
#include "targets/x86/win64.h"

/*
 * MinGW's long double has 80 bits. Where abide chooses the compilers, it gives that GCC
 * -mlong-double-64, so that it can be paired with Microsoft's C. One that the user names stays as
 * it is: it then disagrees with clang, and nobody is blamed.
 */
static const struct data_model llp64 = {
    .char_is_signed = true,
    .scalars = {STANDARD_SCALARS(4, 8, 8), [SCALAR_INT128] = {16, 16}, [SCALAR_UINT128] = {16, 16},
                [SCALAR_FLOAT16] = {2, 2}, [SCALAR_BF16] = {2, 2}, [SCALAR_LDOUBLE] = {8, 8}},
    .long_double = FLOAT_DOUBLE,
    .bitint_chunk = {8, 8},
    .max_vector_align = 64,
    MICROSOFT_LAYOUT,
    .silences = (const struct silence[]){MICROSOFT_LAYOUT_SILENCES,
                                         {HAS(LONG_DOUBLE), &win64_rules[WIN64_LONG_DOUBLE]},
                                         {0}},
};

static const char *const untested[] = {"Stack probes",
                                       "The forms of prologs and epilogs, and unwind data",
                                       "__preserve_none", UNTESTED_STACK, NULL};

const struct target x86_64_windows = {
    .name = "x86_64-windows",
    .aliases = "x86_64-pc-windows-msvc x86_64-w64-mingw32 x86_64-w64-windows-gnu win64",
    .summary = "x86-64, Windows",
    .caveat = WINDOWS_CAVEAT,
    .model = &llp64,
    .standard_types = &microsoft_standard_types,
    .machine = &x86_64_machine,
    .mechanisms = all_mechanisms,
    .state = &win64_state,
    .untested = untested,
    .conventions = CONVENTIONS(&win64_convention, &vectorcall_convention),
    .rule_sets = RULE_SETS({win64_rules, WIN64_RULE_COUNT, WIN64_ON_WINDOWS},
                           {vectorcall_rules, VECTORCALL_RULE_COUNT, 0}, MICROSOFT_RULE_SET),
    .options =
        (const struct abi_option[]){
            X86_WIDE_OPTIONS, {"80-bit long double", .condition = "__LDBL_MANT_DIG__ == 64"}, {0}},
    .tools.triple = "x86_64-pc-windows-msvc",
    .tools.clang_flags = "-mno-stack-arg-probe",
    .tools.gcc = "x86_64-w64-mingw32-gcc",
    .tools.gcc_flags = "-mno-stack-arg-probe -mlong-double-64",
    .tools.default_only = "-mlong-double-64",
    .tools.gcc_package = "gcc-mingw-w64-x86-64",
    .tools.image = {IMAGE_PE, NULL, "x86_64-linux-gnu"},
    .tools.qemu = "qemu-x86_64",
    .tools.qemu_cpu = "max",
    .tools.processors = x86_processors,
    .tools.variants = win64_variants,
    .tools.native_host = "x86_64",
    .tools.condition = "defined __x86_64__ && defined _WIN64",
};
