/* Scalable vectors share the count of v registers. Predicates have a count of their own. */
__SVInt32_t mixed(float, __SVInt32_t, __SVBool_t, int, __SVFloat64_t, double);
// 1: v0
// 2: z1 = B.1 !C.7
// 3: p0 = B.1 !C.7
// 4: x0
// 5: z2
// 6: v3
// result: z0

/* The fifth predicate is replaced by its address. */
__SVBool_t predicates(__SVBool_t, __SVBool_t, __SVBool_t, __SVBool_t, __SVBool_t, int);
// 1-4: p0; p1; p2; p3
// 5: *x0
// 6: x1
// result: p0

/* A tuple is never split, and leaves the registers that it did not fit to later values. */
void tuples(__clang_svint8x4_t, __clang_svint8x3_t, __clang_svint8x2_t, __SVInt8_t);
// 1: z0 z1 z2 z3
// 2: z4 z5 z6
// 3: *x0
// 4: z7
