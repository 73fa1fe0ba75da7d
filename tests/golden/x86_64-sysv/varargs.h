// varargs: float, char, struct pair, long double
/* Unnamed arguments are promoted and then passed like named ones. */
struct pair { double a, b; };

/* al bounds the vector registers used, by named arguments too. */
void counted(double, ...);
// 1-5: xmm0; xmm1; rdi; xmm2 xmm3; sp+0
// caller: rax 4-8 varargs.al, the x87 stack depth 0-0 x87-stack

/* The pair gives xmm7 back, so it is not counted. */
void reverted(struct pair, struct pair, struct pair, ...);
// 1-5: xmm0 xmm1; xmm2 xmm3; xmm4 xmm5; xmm6; rdi
// 6: sp+0 = class.sse pass.revert
// 7: sp+16
// caller: rax 7-8 varargs.al, the x87 stack depth 0-0 x87-stack
