/* The convention is ms_abi's; only the sizes of types differ. */
struct longs { long a, b; };

struct longs llp64(struct longs, long double, long);
// 1: rcx = pass.small-aggregate
// 2: xmm1 = pass.float
// 3: r8 = pass.integer
// result: rax = return.integer

void mingw(double, long double);
// with: 80-bit long double
// 1: xmm0
// 2: ? = unspecified.long-double
