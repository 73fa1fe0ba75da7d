/* "Integer Calling Convention", with an XLEN of 64 and no floating-point registers. */
struct floats { float a, b; };

double reals(float, double, struct floats, long double);
// 1-4: a0; a1; a2; a3 a4
// result: a0
