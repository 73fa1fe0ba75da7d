// varargs: int, long double, m256, m512, double
/*
 * The example in "Variable Argument Lists". Its figure leaves out the unnamed __m512, and gives al
 * as 3 although it shows four vector registers in use. The text asks for at least 4.
 */
typedef float m256 __attribute__((vector_size(32)));
typedef float m512 __attribute__((vector_size(64)));

void example(int, double, m256, m512, ...);
// with: AVX; AVX-512
// 1-6: rdi; xmm0; ymm1; zmm2; rsi; sp+0
// 7-8: sp+32; sp+64 = class.sseup varargs.wide-vector
// 9: xmm3
// caller: rax 4-8 varargs.al, the x87 stack depth 0-0 x87-stack
