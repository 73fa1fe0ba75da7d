// varargs: float, char, struct wrapped
/* Where the document gives no answer. */
typedef char tiny __attribute__((vector_size(4)));
typedef double single __attribute__((vector_size(8)));
typedef float m256 __attribute__((vector_size(32)));
typedef long raised __attribute__((aligned(16)));
typedef int lowered __attribute__((aligned(1)));
struct wrapped { m256 a; };
struct flexible { float a; int b[]; };
struct zero_length { float a; int b[0]; };
struct unnamed { float a; int : 8; };
struct unnamed_beside_integer { char a; int : 8; };
struct half_aligned { char a; lowered b; };
struct __attribute__((packed)) straddling { char a; int b : 32; };
struct atomic { _Atomic int a; };

void tiny_vector(tiny);
// 1: ? = unspecified.vector

void one_double(single);
// 1: ? = unspecified.vector

void without_avx(m256);
// 1: ? = unspecified.no-wide-register

void wrapped_variadic(int, ...);
// 1-3: rdi; xmm0; rsi
// 4: ? = unspecified.variadic-wrapped-vector

void flexible(struct flexible);
// 1: ? = unspecified.zero-length-array

void zero_length(struct zero_length);
// 1: ? = unspecified.zero-length-array

/* Both readings agree when the eightbyte is INTEGER anyway. */
void unnamed(struct unnamed_beside_integer, struct unnamed);
// 1: rdi = class.integer pass.integer
// 2: ? = unspecified.unnamed-bit-field

void half_aligned(struct half_aligned);
// 1: ? = unspecified.unaligned

void straddling(struct straddling);
// 1: ? = unspecified.unaligned

/* Alignment plays no part in registers. */
void typedef_alignment(long, raised, long, long, long, long, long, raised);
// 1-7: rdi; rsi; rdx; rcx; r8; r9; sp+0
// 8: ? = unspecified.typedef-alignment

void atomic(struct atomic);
// 1: ? = common/atomic
