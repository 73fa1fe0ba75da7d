/* Results byte by byte, who pops what, and the alignment at the call. */
typedef int m64 __attribute__((vector_size(8)));
typedef float floats64 __attribute__((vector_size(8)));
typedef float m128 __attribute__((vector_size(16)));
typedef float m256 __attribute__((vector_size(32)));
typedef float m512 __attribute__((vector_size(64)));
struct odd { char a[3]; };
struct __attribute__((aligned(32))) raised { int a; };
typedef struct raised lowered __attribute__((aligned(2)));

long long customs(char, unsigned short, struct odd, int);
// bytes 1-4: 0-0 sp+0 sign 4 custom; 0-1 sp+4 zero 4 custom; 0-2 sp+8; 0-3 sp+12
// bytes result: 0-3 eax, 4-7 edx
// stack: 16/16
// caller: the x87 stack depth 0-0 x87-stack
// callee: the x87 stack depth 0-0 x87-stack

double converted(void);
// bytes result: 0-7 st0 double as extended
// callee: the x87 stack depth 1-1 x87-stack

long double as_it_is(void);
// bytes result: 0-9 st0

int one_word(void);
// bytes result: 0-3 eax

struct raised popped(int);
// 1: sp+4
// bytes result: *sp+0 align 32
// stack: 8/16 pops 4
// returns: address in eax return.memory

lowered lowered_result(void);
// bytes result: *sp+0 align 2

__attribute__((stdcall)) void pops_all(m64, char, long long);
// 1-3: mm0; sp+0; sp+4
// stack: 12/16 pops 12

/* The document's example aligns the stack to 32 for an __m256. */
m512 wide(m256, m512, m128, int, m256);
// with: AVX; AVX-512
// 1-3: ymm0; zmm1; xmm2 = pass.m128
// 4-5: sp+0; sp+32
// result: zmm0
// stack: 64/32

void only_avx(m256, m512);
// with: AVX
// 1: ymm0
// 2: ? = unspecified.no-vector-register

void without_sse(m64, m128);
// with: no SSE2
// 1: mm0 = pass.m64
// 2: ? = unspecified.no-vector-register

void without_mmx(m128, m64);
// with: no MMX
// 1: xmm0
// 2: ? = unspecified.no-vector-register

/* Neither needs a vector register to be laid out. */
struct packed_vector { m64 a; } __attribute__((packed));
void no_vectors(__float128, struct packed_vector);
// with: no MMX; no SSE2
// 1-2: sp+0; sp+16

/* The floats of a vector need no x87, and an xmm register is no MMX register. */
void no_x87(floats64);
// 1: mm0

typedef double doubles128 __attribute__((vector_size(16)));
float no_mmx(doubles128);
// 1: xmm0
// result: st0

struct holds_float { int a; float b[1]; };
struct holds_float x87_in_result(m64);
// 1: ? = unspecified.mmx-and-x87
// result: *sp+0

typedef double one_double __attribute__((vector_size(8)));
void one_double_vector(one_double);
// 1: ? sp+0 = unspecified.vector

struct around_m64 { m64 a; };
struct __attribute__((aligned(4))) harmless { short a; };
struct flexible { int a; int b[]; };
void around_m64(struct harmless, struct flexible, struct around_m64);
// 1-2: sp+0; sp+4
// 3: ? = unspecified.stack-alignment

typedef int raised_int __attribute__((aligned(8)));
void raised_typedef(raised_int);
// 1: ? = unspecified.stack-alignment

struct empty {};
void empty(struct empty, int);
// 1-2: -; sp+0

/* The first member counts too, and an array of integers does not. */
struct first_float { float a; int b; };
struct integers { int a[2]; };
void member_in_x87(m64, struct first_float);
// 1: ? = unspecified.mmx-and-x87
// 2: ?

void no_member_in_x87(m64, struct integers);
// 1-2: mm0; sp+0

/* An attribute alone is not known to align a stack slot. */
void attribute_alone(int, struct raised);
// 1: sp+0
// 2: ? sp+4 = pass.stack unspecified.stack-alignment
