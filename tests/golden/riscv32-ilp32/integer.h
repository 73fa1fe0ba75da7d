// varargs: double, int
/* "Integer Calling Convention", with an XLEN of 32 and no floating-point registers. */
struct mixed { float a; int b; };
struct three { int a, b, c; };

void sizes(long, void *, long long, long double, _BitInt(65));
// 1-5: 4/4; 4/4; 8/8; 16/16; 16/8

/* A named pair needs no even register. */
double pairs(float, double, struct mixed, long double, int, long long, double);
// 1: a0 = int.one-register
// 2-3: a1 a2; a3 a4 = int.register-pair
// 4-5: *a5; a6
// 6: a7 sp+0 = int.split
// 7: sp+8 = int.stack
// result: a0 a1

struct three in_memory(int);
// 1: a1
// result: *a0

void variadic(int, ...);
// 1: a0
// 2: a2 a3 = int.variadic-pair int.register-pair
// 3: a4

/* Without floating-point registers no real is special. The rest of a split value is not aligned. */
struct __attribute__((aligned(8))) padded { float a; };
void padded(struct padded, long long, long long, short, long long, char);
// 1: a0 a1 = int.register-pair
// 2-3: a2 a3; a4 a5
// bytes 4-6: 0-1 a6 sign 4 int.widening; 0-3 a7, 4-7 sp+0; 0-0 sp+4 zero 4 int.widening
// stack: 8/16

union real { float a; };
void no_flattening(union real);
// 1: a0 = int.one-register
