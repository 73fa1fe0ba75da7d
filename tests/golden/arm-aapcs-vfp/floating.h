// varargs: float, struct two_floats
/* "VFP and SIMD vector Register Arguments". */
struct two_floats { float a, b; };
struct three_floats { float a[3]; };
struct five_floats { float a[5]; };
struct four_doubles { double a[2]; long double b[2]; };
struct three_words { int a[3]; };

/* s1 is passed over, then filled. A half takes a whole single register. */
float back_filling(float, double, _Float16, float, int);
// 1-2: s0; d1 = C.1.vfp
// 3: s1 = B.2 C.1.vfp
// 4: s4 = C.1.vfp
// 5: r0
// result: s0 = result.vfp

/* An aggregate needs consecutive registers, and a run of singles need not start in an even one. */
double _Complex runs(float, double, struct three_floats, struct two_floats, float, double);
// 1-6: s0; d1; s4 s5 s6; s7 s8; s1; d5 = C.1.vfp
// result: d0 d1 = result.vfp

struct four_doubles exact_fit(struct four_doubles, struct four_doubles, float, double);
// 1-2: d0 d1 d2 d3; d4 d5 d6 d7 = C.1.vfp
// 3-4: sp+0; sp+8 = C.2.vfp
// result: d0 d1 d2 d3 = result.vfp

/* Once a candidate is on the stack, back-filling ends: s1, d5, d6 and d7 stay unused. */
void closed(float, struct four_doubles, struct four_doubles, float);
// 1-2: s0; d1 d2 d3 d4
// 3-4: sp+0; sp+32 = C.2.vfp

/* With the stack in use, C.5 no longer splits. */
void no_split(struct four_doubles, struct four_doubles, float, int, int, struct three_words, int);
// 1-5: d0 d1 d2 d3; d4 d5 d6 d7; sp+0; r0; r1
// 6-7: sp+4; sp+16 = C.6 C.8

/* The list of candidates has aggregates of singles, doubles and vectors, but not of halves. */
struct two_halves { _Float16 a, b; };
struct two_sizes { float a; double b; };

struct five_floats near_misses(struct two_halves, struct two_sizes, struct five_floats);
// 1: r1 = C.4
// 2: r2 r3 sp+0 = C.3 C.5
// 3: sp+8 = C.6 C.8
// result: *r0 = A.4

/* Named arguments and the result also fall back to the base standard. */
double variadic(float, ...);
// 1: r0 = variadic C.4
// 2: r2 r3 = variadic C.3 C.4
// 3: sp+0 = variadic C.6 C.8
// result: r0 r1 = variadic result.fundamental

_Float16 variadic_half(int, ...);
// 1-3: r0; r2 r3; sp+0
// result: r0 = variadic result.half
