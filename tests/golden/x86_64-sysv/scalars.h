/* "Classification" of the basic types, "Passing" and "Returning of Values". */
typedef float m64 __attribute__((vector_size(8)));
typedef float m128 __attribute__((vector_size(16)));
enum colour { RED, GREEN };

/* Six integer registers. After them, each argument is rounded up to an eightbyte. */
int integers(_Bool, char, short, int, enum colour, void *, char, long long);
// 1-6: rdi; rsi; rdx; rcx; r8; r9 = class.integer pass.integer
// 7-8: sp+0; sp+8 = class.integer pass.no-register
// result: rax = class.integer return.integer

/* Eight vector registers, counted apart from the integer ones. */
float reals(float, double, _Float16, __bf16, m64, double, double, double, float, int);
// 1-8: xmm0; xmm1; xmm2; xmm3; xmm4; xmm5; xmm6; xmm7 = class.sse pass.sse
// 9: sp+0 = class.sse pass.no-register
// 10: rdi = class.integer pass.integer
// result: xmm0 = class.sse return.sse

m128 whole_registers(__float128, m128);
// 1-2: xmm0; xmm1 = class.sseup pass.sse
// result: xmm0 = class.sseup return.sse

void vector_on_stack(m64, m64, m64, m64, m64, m64, m64, m128, float, m128);
// 1-8: xmm0; xmm1; xmm2; xmm3; xmm4; xmm5; xmm6; xmm7
// 9: sp+0
// 10: sp+16 = class.sseup pass.no-register

long double x87(long double, double, long double);
// 1: sp+0 = class.x87 pass.x87
// 2: xmm0
// 3: sp+16 = class.x87 pass.x87
// result: st0 = class.x87 return.x87

/* A pair need not start in an even register. */
__int128 int128_pairs(int, __int128, int, unsigned __int128);
// 1: rdi
// 2: rsi rdx = class.int128 pass.integer
// 3: rcx
// 4: r8 r9 = class.int128 pass.integer
// result: rax rdx = class.int128 return.integer

/* It is never split, it leaves r9 free, and on the stack it is aligned to 16. */
void int128_reverted(long, long, long, long, long, __int128, long, long, __int128);
// 1-5: rdi; rsi; rdx; rcx; r8
// 6: sp+0 = class.int128 pass.revert
// 7-8: r9; sp+16
// 9: sp+32 = class.int128 pass.no-register

/* Unlike __int128, a _BitInt(128) is aligned to 8. */
_BitInt(65) bitints(_BitInt(7), _BitInt(64), _BitInt(65), _BitInt(128), int, _BitInt(128));
// 1-4: rdi; rsi; rdx rcx; r8 r9 = class.bitint pass.integer
// 5: sp+0
// 6: sp+8 = class.bitint pass.no-register
// result: rax rdx = class.bitint return.integer

void three_chunks(_BitInt(129), int);
// 1: sp+0 = class.bitint aggregate.5c pass.memory
// 2: rdi

double _Complex complexes(_Float16 _Complex, float _Complex, double _Complex);
// 1-3: xmm0; xmm1; xmm2 xmm3 = class.complex class.sse pass.sse
// result: xmm0 xmm1 = class.complex class.sse return.sse

long double _Complex complex_x87(long double _Complex, long double);
// 1: sp+0 = class.complex-x87 pass.x87
// 2: sp+32
// result: st0 st1 = class.complex-x87 return.complex-x87
