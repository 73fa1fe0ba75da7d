#include "targets/x86/tools.h"

/* The extensions that QEMU has, and that compilers use for moving values. It has no AVX-512. */
const struct processor x86_processors[] = {
    {"defined __SSE3__", .host_feature = "pni"},
    {"defined __SSSE3__", .host_feature = "ssse3"},
    {"defined __SSE4_1__", .host_feature = "sse4_1"},
    {"defined __SSE4_2__", .host_feature = "sse4_2"},
    {"defined __SSE4A__", .host_feature = "sse4a"},
    {"defined __POPCNT__", .host_feature = "popcnt"},
    {"defined __LZCNT__", .host_feature = "abm"},
    {"defined __MOVBE__", .host_feature = "movbe"},
    {"defined __BMI__", .host_feature = "bmi1"},
    {"defined __BMI2__", .host_feature = "bmi2"},
    {"defined __AVX__", .host_feature = "avx"},
    {"defined __AVX2__", .host_feature = "avx2"},
    {"defined __F16C__", .host_feature = "f16c"},
    {"defined __FMA__", .host_feature = "fma"},
    {"defined __3dNOW__", .host_feature = "3dnow"},
    {0},
};

/* clang-format off */
#define NO_X87(traits) \
    {"the x87 registers", "defined _SOFT_FLOAT", "-mno-(80387|x87)|-mgeneral-regs-only", traits, 0}
#define NO_SSE {"the SSE registers", "!defined __SSE2__", NULL, HAS(FLOATING) | HAS(VECTOR), 0}
/* clang-format on */

const struct abi_variant i386_variants[] = {
    {"Android's ABI, with its 64-bit long double", .condition = "__LDBL_MANT_DIG__ == 53"},
    NO_X87(HAS(FLOATING)),
    {0},
};

const struct abi_variant x86_64_variants[] = {
    {"the x32 ABI (-mx32)", .condition = "defined __x86_64__ && defined __ILP32__"},
    {"Android's ABI, with its binary128 long double", .condition = "__LDBL_MANT_DIG__ == 113"},
    {"Microsoft's convention for every function (-mabi=ms)", .flag = "-mabi=ms"},
    NO_SSE,
    NO_X87(HAS(LONG_DOUBLE)),
    {0},
};

const struct abi_variant win64_variants[] = {
    {"the System V convention for every function (-mabi=sysv)", .flag = "-mabi=sysv"},
    NO_SSE,
    {0},
};
