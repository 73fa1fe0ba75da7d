/* "Parameter Passing and Returning Values". */
typedef int m64 __attribute__((vector_size(8)));
typedef float m128 __attribute__((vector_size(16)));
struct parm { int a, b; double d; };
struct byte { char a; };
struct wrapped { m128 v; };

/* The document's example, with an __m128 for each __m256. */
struct parm example(int i, m128 v, struct parm s, m128 w, m128 x, m128 y, m128 z);
// 1-5: sp+4; xmm0; sp+8; xmm1; xmm2
// 6-7: sp+32; sp+48 = pass.aligned
// result: *sp+0 = return.memory

/* Nothing under 16 bytes of alignment is padded to more than a fourbyte. */
char fourbytes(char, double, long long, long double, struct byte, short);
// 1-6: sp+0; sp+4; sp+12; sp+20; sp+32; sp+36 = pass.stack
// result: eax = return.integer

__float128 quad(int, __float128, struct wrapped, int);
// 1: sp+4
// 2-3: sp+16; sp+32 = pass.aligned
// 4: sp+48
// result: *sp+0 = return.memory

/* The mm registers are counted apart, and the fourth __m64 is aligned to 4. */
m64 mmx(int, m64, m128, m64, m64, m64);
// 1: sp+0
// 2-5: mm0; xmm0; mm1; mm2
// 6: sp+4 = pass.stack
// result: mm0 = return.vector

m128 variadic(m64, m128, ...);
// 1: sp+0 = varargs.stack pass.stack
// 2: sp+16 = varargs.stack pass.aligned
// result: xmm0 = return.vector

long long wide(void);
// result: eax edx = return.integer

float single(void);
// result: st0 = return.x87

long double extended(void);
// result: st0 = return.x87

float _Complex complex_float(void);
// result: eax edx = return.complex-float

double _Complex complex_double(void);
// result: *sp+0 = return.memory

/* However small it is. */
struct byte record(void);
// result: *sp+0 = return.memory
