/* "Hardware Floating-Point Calling Convention", with an XLEN and an ABI_FLEN of 32. */
struct mixed { float a; int b; };
struct wide { double a; };

float reals(float, double, struct mixed, struct wide, _Float16);
// 1-4: fa0; a0 a1; fa1 a2; a3 a4
// bytes 5: 0-1 fa2 ones 4 fp.nan-boxing.half
// result: fa0

double too_wide(void);
// result: a0 a1
