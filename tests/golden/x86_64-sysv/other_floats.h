struct small { _Decimal32 a; float b; };

_Decimal128 decimals(_Decimal32, _Decimal64, _Decimal128, struct small);
// 1-4: xmm0; xmm1; xmm2; xmm3
// result: xmm0

/* _Float64x has the format of long double. */
_Float64x interchange(_Float32, _Float64x, _Float128);
// 1-3: xmm0; sp+0; xmm1
// result: st0
