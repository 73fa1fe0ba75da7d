/* "Parameter passing" and "Return values", without "...". */
struct longs { long a, b, c, d; };
struct floats { float a[3]; };
struct lone { float a; };
struct large { long a[5]; };
struct other_size { char a : 3; int b : 3; };

/* A long has 4 bytes, so four fit in two registers. Stack slots are not packed. */
struct longs general(struct longs, struct longs, struct longs, struct longs, char, char);
// 1-4: x0 x1; x2 x3; x4 x5; x6 x7 = B.5 C.12
// 5-6: sp+0; sp+8 = C.13 C.14 C.16 C.17
// result: x0 x1

struct large floating(struct floats, long double, struct large);
// 1: v0 v1 v2 = B.3 C.2
// 2: v3 = C.1
// 3: *x0 = B.4 C.9
// result: *x8 = B.4 result.memory

void one_member(struct lone);
// 1: ? = win-arm64/unspecified.homogeneity

void sizes(long, long double, void *, struct other_size);
// 1-4: 4/4; 8/8; 8/8; 8/4

/* "Definitions" makes homogeneous aggregates of floats and doubles only. */
struct halves { __fp16 a, b; };
void halves(struct halves);
// 1: ? = unspecified.type

/* The excerpt has no B.6. A result starts in x0 in any case. */
struct __attribute__((aligned(16))) raised { long long a; };
struct natural { _Alignas(16) long long a; };
struct raised raised(struct natural, float, struct raised);
// 1-2: x0 x1; v0
// 3: ? = win-arm64/unspecified.alignment
// result: x0 x1

typedef long long raised_typedef __attribute__((aligned(16)));
typedef struct raised lowered __attribute__((aligned(8)));
void either_one(raised_typedef);
// 1: ? = win-arm64/unspecified.alignment

void other_one(lowered);
// 1: ? = win-arm64/unspecified.alignment
