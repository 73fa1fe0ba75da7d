/* What the document leaves open. */
typedef char tiny __attribute__((vector_size(4)));
typedef int m64 __attribute__((vector_size(8)));
typedef float m256 __attribute__((vector_size(32)));
struct __attribute__((aligned(16))) raised { int a; };
struct nameless { int : 3; };

void half(_Float16);
// 1: ? = unspecified.type

void odd(tiny);
// 1: ? = unspecified.vector

void without_avx(m256);
// 1: ? = unspecified.no-vector-register

void both_modes(double, m64);
// 1: sp+0
// 2: ? = unspecified.mmx-and-x87

void raised(struct raised);
// 1: ? = unspecified.stack-alignment

void nameless(struct nameless);
// 1: ? = unspecified.no-members

struct wrapped { m256 v; };
void wrapped_without_avx(int, struct wrapped);
// 1: sp+0
// 2: ? = unspecified.no-vector-register

struct no_quad { int a; __float128 b[0]; };
void no_elements(int, struct no_quad);
// 1: sp+0
// 2: ? = unspecified.stack-alignment
