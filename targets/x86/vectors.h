/* The compiler options that provide the wide vector registers, on every x86 target. */
#ifndef ABIDE_TARGETS_X86_VECTORS_H
#define ABIDE_TARGETS_X86_VECTORS_H

/* The first rows of a target's options, and their bits in call->options. */
/* clang-format off */
#define X86_WIDE_OPTIONS {"AVX", .condition = "defined __AVX__", .feature = "avx"}, {"AVX-512", .condition = "defined __AVX512F__", .feature = "avx512f"}
/* clang-format on */
enum { X86_AVX = 1 << 0, X86_AVX512 = 1 << 1 };

#endif
