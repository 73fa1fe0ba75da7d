// varargs: double
/* "Hardware Floating-Point Calling Convention", with an ABI_FLEN of twice XLEN. */
struct doubles { double a, b; };
struct mixed { double a; int b; };
struct wide { double a; long long b; };

/* Flattening comes before the limit of twice XLEN, but an integer must fit XLEN. */
struct doubles flattened(double, struct doubles, struct mixed, struct wide, long double);
// 1: fa0 = fp.real
// 2: fa1 fa2 = fp.struct
// 3: fa3 a0 = fp.mixed-struct
// 4-5: *a1; *a2
// result: fa0 fa1

void exhausted(struct doubles, struct doubles, struct doubles, struct doubles, double, struct mixed);
// 1-4: fa0 fa1; fa2 fa3; fa4 fa5; fa6 fa7
// 5: a0 a1 = fp.no-register int.register-pair
// 6: *a2

void variadic(int, ...);
// 1: a0
// 2: a2 a3 = fp.variadic int.variadic-pair int.register-pair
