struct two { float a, b; };

/* The base standard, although the target has VFP registers. */
__attribute__((pcs("aapcs"))) float base(float, struct two, double);
// 1: r0
// 2: r1 r2
// 3: sp+0
// result: r0
