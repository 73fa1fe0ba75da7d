/* The document's "Parameter Passing Example" and its "Register Allocation Example". */
typedef float m256 __attribute__((vector_size(32)));
typedef float m512 __attribute__((vector_size(64)));
struct parameter { int a, b; double d; };

void example(int, int, struct parameter, int, int, long double, double, m256, m512, double, int,
             int, int);
// with: AVX; AVX-512
// 1-2: rdi; rsi
// 3: rdx xmm0 = class.integer class.sse pass.integer pass.sse
// 4-7: rcx; r8; sp+0; xmm1
// 8-9: ymm2; zmm3 = class.sseup pass.sse
// 10-13: xmm4; r9; sp+16; sp+24

/* Step 5(c) lets a record through that is one vector. */
struct wrapped { m256 a; };

m512 wide(struct wrapped);
// with: AVX; AVX-512
// 1: ymm0 = class.sseup pass.sse
// result: zmm0 = class.sseup return.sse
