/* "Addendum: Variadic functions". */
// options: --varargs 'double, struct floats, struct doubles, int'
struct floats { float a[3]; };
struct doubles { double a[3]; };
struct pair { long long a, b; };

/* Named arguments keep out of the v registers too, but the result does not. */
struct floats no_v_registers(float, int, ...);
// 1-3: x0; x1; x2 = variadic
// 4: x3 x4 = B.5 variadic
// 5: *x5 = B.4 variadic
// 6: x6 = variadic
// result: v0 v1 v2

void straddles(struct pair, struct pair, struct pair, ...);
// 1-4: x0 x1; x2 x3; x4 x5; x6
// 5-7: x7 sp+0; *sp+8; sp+16
