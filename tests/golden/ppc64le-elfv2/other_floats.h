/* A _Decimal128 skips an odd register, and has its more significant half in the even one. */
_Decimal128 decimals(_Decimal128, _Decimal32, _Decimal64);
// 1: f3 f2
// 2-3: f4; f5
// result: f3 f2

long double ieee(long double, double);
// with: IEEE long double
// 1: v2
// 2: f1
// result: v2
