/* "Hardware Floating-Point Calling Convention", with an XLEN of 64 and an ABI_FLEN of 32. */
struct mixed { float a; long b; };
struct unequal { float a; double b; };

struct mixed reals(float, double, struct mixed, struct unequal);
// 1-4: fa0; a0; fa1 a1; a2 a3
// result: fa0 a0
