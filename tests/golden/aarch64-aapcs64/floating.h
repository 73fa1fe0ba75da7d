// varargs: float, struct three, char, long double
/* "Homogeneous Aggregates", and C.1 to C.6: the SIMD and floating-point registers. */
typedef char bytes8 __attribute__((vector_size(8)));
typedef float floats8 __attribute__((vector_size(8)));
typedef float floats16 __attribute__((vector_size(16)));
struct one { double a; };
struct three { float a, b, c; };
struct four { struct { long double a[2]; } b[2]; };
struct five { float a[5]; };

long double scalars(_Float16, __fp16, __bf16, float, double, long double, bytes8, floats16,
                    _Float16, float, double, long double, bytes8, floats16, int);
// 1-8: v0; v1; v2; v3; v4; v5; v6; v7 = C.1
// 9-10: sp+0; sp+8 = C.5 C.6
// 11: sp+16 = C.6
// 12-14: sp+32; sp+48; sp+64 = C.4 C.6
// 15: x0
// result: v0 = result.registers C.1

/* Size is no bar: the third has 64 bytes. */
struct four exact_fit(struct one, struct three, struct four, struct one);
// 1-3: v0; v1 v2 v3; v4 v5 v6 v7 = B.3 C.2
// 4: sp+0 = B.3 C.3 C.4 C.6
// result: v0 v1 v2 v3 = B.3 result.registers C.2

/* v6 and v7 are lost, and 12 bytes are rounded up to 16. */
void one_short(struct three, struct three, struct three, float, struct four, int);
// 1-2: v0 v1 v2; v3 v4 v5
// 3: sp+0 = B.3 C.3 C.4 C.6
// 4: sp+16 = C.5 C.6
// 5: sp+32 = B.3 C.3 C.4 C.6
// 6: x0

/* Formats of half precision, and the elements of vectors, play no part in the test. */
struct halves { _Float16 a; __bf16 b; __fp16 c; };
struct vectors { bytes8 a; floats8 b; };
union overlaid { float a; float b[2]; };
struct zero_width { float a; int : 0; float b; };

void homogeneous(struct halves, struct vectors, union overlaid);
// 1-3: v0 v1 v2; v3 v4; v5 v6 = B.3 C.2

double _Complex after_layout(struct zero_width, float _Complex);
// 1-2: v0 v1; v2 v3 = B.3 C.2
// result: v0 v1 = B.3 result.registers C.2

struct two_sizes { float a; double b; };
struct with_integer { float a; int b; };
struct with_vector { double a; floats8 b; };
struct padded { float a; _Alignas(8) float b; };

struct five near_misses(struct two_sizes, struct with_integer, struct with_vector, struct padded,
                        struct five);
// 1-4: x0 x1; x2; x3 x4; x5 x6 = B.5 C.12
// 5: *x7 = B.4 C.9
// result: *x8 = B.4 result.memory

/* On the stack, natural alignment counts, up to 16. */
struct __attribute__((aligned(16))) adjusted { double a, b; };
struct natural { _Alignas(32) double a; double b, c, d; };

void alignment(struct four, struct four, float, struct adjusted, float, float, struct natural);
// 1-3: v0 v1 v2 v3; v4 v5 v6 v7; sp+0
// 4: sp+8 = B.3 B.6 C.3 C.4 C.6
// 5-6: sp+24; sp+32
// 7: sp+48 = B.3 C.3 C.4 C.6

/* Anonymous arguments follow the same rules. */
void variadic(int, ...);
// 1-5: x0; v0; v1 v2 v3; x1; v4

/* Vectors of two sizes are two types. A typedef's alignment is no other type. */
struct two_vector_sizes { bytes8 a, b; floats16 c; };
typedef float same __attribute__((aligned(4)));
struct through_typedef { same a; float b; };
struct overlapping { union { bytes8 a; double b; } c; };
void base_types(struct two_vector_sizes, struct through_typedef, struct overlapping);
// 1-3: *x0; v0 v1; x1

struct padding_field { float a; int : 3; };
void unnamed_field(struct padding_field);
// 1: x0
