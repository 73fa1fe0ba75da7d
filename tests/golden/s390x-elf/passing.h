// varargs: float, v2f, char
/* "Parameter Passing" and "Return Values". */
typedef float v2f __attribute__((vector_size(8)));
typedef char tiny __attribute__((vector_size(2)));
typedef int full __attribute__((vector_size(16)));
typedef int wide __attribute__((vector_size(32)));
struct nested { struct { float a; } a; };
struct in_array { float a[1]; };
union in_union { double a; };
struct two { float a, b; };
struct three { char a[3]; };
struct one_vector { full a; };
struct __attribute__((aligned(16))) padded { float a; };
struct empty {};

/* The document's example. The int lies at the right end of the slot at sp+160. */
int func(int, int, double, int, int, long long, double, double, int, v2f, v2f);
// 1-2: r2; r3 = simple_arg extension
// 3: f0 = double_or_float
// 4-8: r4; r5; r6; f2; f4
// 9: sp+164 = more extension
// 10-11: v24; v26 = vector_arg
// result: r2 = result.registers extension

float equivalence(struct nested, struct in_array, union in_union, struct two, struct one_vector);
// 1: f0 = equivalent-struct double_or_float
// 2-4: r2; r3; r4 = simple_arg
// 5: v24 = equivalent-struct vector_arg
// result: f0

struct nested pointers(struct three, long double, __int128, float _Complex, wide, struct empty);
// 1-4: *r3; *r4; *r5; *r6 = simple_arg by-reference
// 5-6: *sp+160; *sp+168 = more by-reference
// result: *r2 = result.memory

long double last_fpr(double, double, double, double, float, double);
// 1-4: f0; f2; f4; f6
// 5-6: sp+164; sp+168 = more
// result: *r2

tiny last_vector(full, full, full, full, full, full, full, full, tiny, full, v2f);
// 1-8: v24; v26; v28; v30; v25; v27; v29; v31
// 9-11: sp+160; sp+168; sp+184 = more_vec
// result: v24

void variadic(v2f, ...);
// 1-2: v24; f0
// 3: sp+160 = more_vec
// 4: r2

void padded(struct padded);
// 1: ? = unspecified.padded-struct
