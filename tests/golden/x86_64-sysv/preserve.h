/* Clang's manual: these keep more registers, and place values as C does. */
__attribute__((preserve_all)) long all(int, double);
// 1-2: rdi; xmm0
// result: rax

__attribute__((preserve_most)) double most(double, char);
// 1-2: xmm0; rdi
// result: xmm0
