/* "Addendum: Variadic functions". */
// varargs: double, struct floats, struct doubles, int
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

/* The imaginary stack is aligned as the real one is. */
struct natural { _Alignas(16) long long a; };
struct lone { float a; };
void aligned(struct lone, struct natural, float, ...);
// bytes 1-3: 0-3 x0; 0-7 x2, 8-15 x3; 0-3 x4
// bytes 4-7: 0-7 x5; 0-7 x6, 8-11 x7; *sp+0 align 8; 0-3 sp+8
// stack: 16/16

struct nine { char a[9]; };
void all_in_registers(struct nine, ...);
// bytes 1: 0-7 x0, 8-8 x1
// 2-5: x2; x3 x4; *x5; x6
// stack: 0/16
