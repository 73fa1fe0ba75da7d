// varargs: float, int, double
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

/* "Alignment" promises no more than 16, which "Parameter passing" asks of every copy. */
struct __attribute__((aligned(32))) raised { int a; };
typedef struct raised lowered __attribute__((aligned(2)));
struct one_byte { char a; };
struct two_bytes { char a[2]; };
MS struct raised copies(struct odd, struct raised, lowered, struct three, struct one_byte,
                        struct two_bytes);
// bytes 1-2: *rdx align 1 strictly 16; *r8 align 16 strictly 16 = pass.by-reference
// bytes 3: *r9 align 2 strictly 16 = pass.by-reference
// bytes 4: *sp+32 align 4 strictly 16 = !pass.by-reference pass.stack
// bytes 5-6: 0-0 sp+40; 0-1 sp+48 = pass.small-aggregate !pass.stack
// bytes result: *rcx align 16
// stack: 56/16
// returns: address in rax return.memory

/* The home space is there even without arguments. */
MS double home_space(void);
// bytes result: 0-7 xmm0 = return.float
// stack: 32/16

MS m64 named_float(double, ...);
// bytes 1-2: 0-7 xmm0; 0-7 xmm1, 0-7 rdx again
// 3-4: r8; xmm3 r9
// bytes result: 0-7 rax

typedef int lanes __attribute__((vector_size(8)));
MS void lanes_of_int(lanes);
// 1: ? = unspecified.type

MS void bit_precise(_BitInt(32));
// 1: ? = unspecified.type

MS __int128 wide_result(void);
// result: ? = unspecified.type

typedef long long m256 __attribute__((vector_size(32)));
typedef long long m512 __attribute__((vector_size(64)));
MS m256 wide_vector_result(void);
// result: ? = unspecified.type

MS void without_avx(struct raised, m256);
// 1: *rcx
// 2: ? = unspecified.type

MS void only_avx(m256, m512);
// with: AVX
// 1: *rcx
// 2: ? = unspecified.type

/* With a flexible array, a record of a register's size may count as of another. */
struct flexible { int a; int b[]; };
struct flexible_three { int a[3]; int b[]; };
struct empty {};
MS void flexible(struct flexible_three, struct flexible);
// 1: *rcx
// 2: ? = unspecified.no-size

MS struct empty empty(void);
// result: ? = unspecified.no-size
