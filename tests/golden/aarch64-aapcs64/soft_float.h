struct three_floats { float a, b, c; };
struct three_doubles { double a, b, c; };

double soft(float, struct three_floats, struct three_doubles, long double, double);
// with: soft float
// 1: x0
// 2: x1 x2
// 3: *x3
// 4: x4 x5
// 5: x6
// result: x0
