/* Where the document gives no answer. */
typedef long raised __attribute__((aligned(16)));
struct flexible { float a; int b[]; };
struct unnamed { float a; int : 8; };
struct wide_type { float a; __int128 b : 8; };
struct two { double a, b; };
struct __attribute__((aligned(16))) padded { double a; };
struct __attribute__((aligned(32))) padded_quad { long double a; };
struct nameless { int : 3; };
struct atomic { _Atomic int a; };

void flexible(struct flexible);
// 1: ? = unspecified.flattening

void unnamed(struct unnamed);
// 1: ? = unspecified.flattening

void wide_type(struct wide_type);
// 1: ? = unspecified.flattening

/* As a lone real it would take one integer register, and as a struct two. */
void padded(struct padded, double, struct two, struct two, struct two, struct padded);
// 1-5: fa0; fa1; fa2 fa3; fa4 fa5; fa6 fa7
// 6: ? = unspecified.padded-real

/* As a lone real it would take a pair, and as a struct go by reference. */
void padded_quad(struct padded_quad);
// 1: ? = unspecified.padded-real

void nameless(struct nameless);
// 1: ? = unspecified.no-members

/* Alignment plays no part for a named argument in registers. */
void typedef_alignment(long, raised, __int128, __int128, __int128, long, raised);
// 1-6: a0; a1; a2 a3; a4 a5; a6 a7; sp+0
// 7: ? = unspecified.typedef-alignment

void atomic(struct atomic);
// 1: ? = common/atomic
