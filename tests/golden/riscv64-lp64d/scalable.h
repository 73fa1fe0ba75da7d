/* A group starts at a multiple of its size, and a later vector fills the gap. */
__rvv_int32m2_t groups(__rvv_int32m1_t, __rvv_int32m2_t, __rvv_int32m1_t, int);
// 1: v8 = vector.group
// 2: v10 v11
// 3: v9
// 4: a0
// result: v8 v9

/* Only the first mask takes v0. */
__rvv_bool8_t masks(__rvv_int8m1_t, __rvv_bool8_t, __rvv_bool8_t);
// 1: v8
// 2: v0 = vector.mask
// 3: v9
// result: v0

/* A tuple's run starts at a multiple of one field's group, not of the whole. */
void tuples(__rvv_int32m1_t, __rvv_int32m1x2_t, __rvv_int32m2x2_t);
// 1: v8
// 2: v9 v10 = vector.tuple
// 3: v12 v13 v14 v15

void full(__rvv_int32m1_t, __rvv_int32m8_t, __rvv_int32m8_t, __rvv_int32m1_t);
// 1: v8
// 2: v16 v17 v18 v19 v20 v21 v22 v23
// 3: *a0
// 4: v9
