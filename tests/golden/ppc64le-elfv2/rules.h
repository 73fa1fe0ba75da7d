// varargs: float, vint, struct two_floats, float _Complex, long double
/* What the examples leave out of "Parameter Save Area" and "Return Values". */
typedef int vint __attribute__((vector_size(16)));
typedef int half_vector __attribute__((vector_size(8)));
struct two_floats { float a, b; };
struct eight { double a[8]; };
struct nine { float a[9]; };
struct five_pairs { long double a[5]; };
struct one_pair { long double a; };
struct unlike { long double a; double b, c; };
struct wide { __int128 a; };
struct like { vint a; __float128 b; };
union largest { float a; float b[3]; };
union zero_width { float a; int : 0; };
struct zero_array { float a; float b[0]; };
struct empty {};

/* Of these three, only the plain aggregate is aligned to a quadword. */
struct wide alignment(int, __int128, struct one_pair, struct wide);
// 1-3: r3; r4 r5; f1 f2
// 4: r9 r10 = quadword-alignment gpr
// result: r3 r4

/* A complex float takes two doublewords. */
long double _Complex parts(float _Complex, int, union largest, struct empty, int);
// 1: f1 f2 = complex fpr
// 2-3: r5; f3 f4 f5
// 4: - = empty
// 5: r8
// result: f1 f2 f3 f4

struct nine too_many(struct nine, struct unlike);
// 1: r4 r5 r6 r7 r8
// 2: r9 r10 sp+96 = quadword-alignment gpr save-area
// result: *r3 = result.memory

struct five_pairs last_fpr(struct eight, double, double, double, double, long double);
// 1-5: f1 f2 f3 f4 f5 f6 f7 f8; f9; f10; f11; f12
// 6: f13 sp+144 = ibm-extended no-register save-area
// result: *r3

struct eight likeness(__float128, struct like, int, float);
// 1: v2
// 2: v3 v4 = homogeneous binary128-like-vector quadword-alignment
// 3: r9
// 4: f1
// result: f1 f2 f3 f4 f5 f6 f7 f8

void variadic(double, int, ...);
// 1-2: f1; r4
// 3: r5 = variadic gpr
// 4-7: r7 r8; r9; r10 sp+96; sp+104

void odd_vector(half_vector);
// 1: ? = unspecified.vector

void zero_width(union zero_width);
// 1: ? = unspecified.zero-width-field

void zero_array(struct zero_array);
// 1: ? = unspecified.homogeneity

void bitint(_BitInt(7));
// 1: ? = unspecified.bitint
