// options: --varargs 'float, int, double'
/* The examples of Microsoft's "x64 calling convention", and its rules on size. */
#define MS __attribute__((ms_abi))
typedef long long m64 __attribute__((vector_size(8)));
typedef float m128 __attribute__((vector_size(16)));
struct three { int j, k, l; };
struct two { int j, k; };
struct floats { float x, y; };
struct odd { char a[3]; };

MS void integers(int, int, int, int, int, int);
// 1-4: rcx; rdx; r8; r9 = pass.integer
// 5-6: sp+32; sp+40 = pass.stack

MS void floating(float, double, float, double, float, float);
// 1-4: xmm0; xmm1; xmm2; xmm3 = pass.float
// 5-6: sp+32; sp+40 = pass.stack

MS long long mixed(int, double, int, float, int);
// 1-5: rcx; xmm1; r8; xmm3; sp+32
// result: rax = return.integer

MS m128 vectors(m64, m128, struct three, float, m128, m128);
// 1: rcx = pass.small-aggregate
// 2-3: *rdx; *r8 = pass.by-reference
// 4-6: xmm3; *sp+32; *sp+40
// result: xmm0 = return.float

MS struct three shifted(int, double, int, float);
// 1-4: rdx; xmm2; r9; sp+32
// result: *rcx = return.memory

MS struct two by_size(struct floats, struct odd, long double, __int128);
// 1: rcx = pass.small-aggregate
// 2-4: *rdx; *r8; *r9 = pass.by-reference
// result: rax = return.integer

MS void variadic(int, ...);
// 1: rcx
// 2: xmm1 rdx = pass.float varargs.float
// 3-4: r8; xmm3 r9

MS long double extended(void);
// result: ? = unspecified.long-double

MS void complex(float _Complex);
// 1: ? = unspecified.type

struct nameless { int : 1; };
MS void nameless(struct nameless);
// 1: ? = unspecified.no-size
