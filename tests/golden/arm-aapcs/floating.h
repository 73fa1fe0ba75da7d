/* The base standard has no co-processor register candidates. */
struct one_float { float a; };
struct two_floats { float a, b; };

double scalars(float, double, _Float16, long double);
// 1: r0 = C.4
// 2: r2 r3 = C.3 C.4
// 3: sp+0 = B.2 C.6 C.8
// 4: sp+8 = C.3 C.6 C.7 C.8
// result: r0 r1 = result.fundamental

_Float16 half(__fp16, struct two_floats, float _Complex);
// 1: r0 = B.2 C.4
// 2: r1 r2 = C.4
// 3: r3 sp+0 = C.5
// result: r0 = result.half

struct one_float small(void);
// result: r0 = result.small-composite

float _Complex complex_is_composite(float);
// 1: r1
// result: *r0 = A.4

/* A half fills the low bits of its word, and the rest are unspecified. */
_Float16 not_extended(_Float16);
// bytes 1: 0-1 r0
// bytes result: 0-1 r0
