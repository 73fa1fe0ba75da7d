typedef float m128 __attribute__((vector_size(16)));
struct two { m128 array[2]; };
struct four { m128 array[4]; };

/* A vector takes the register of its position, up to the sixth. */
__attribute__((vectorcall)) m128 by_position(int, m128, int, m128, m128, float, m128);
// 1: rcx
// 2: xmm1 = pass.vector
// 3: r8
// 4-6: xmm3; xmm4; xmm5
// 7: *sp+48
// result: xmm0 = return

/* An aggregate takes what the vectors leave, even where a later vector lies between. */
__attribute__((vectorcall)) float between(int, float, struct four, m128, int);
// 1-2: rcx; xmm1
// 3: xmm0 xmm2 xmm4 xmm5 = pass.hva
// 4-5: xmm3; sp+32
// result: xmm0

/* One that does not fit goes by reference, and a later one may still fit. */
__attribute__((vectorcall)) struct four too_many(struct two, struct four, m128, struct two);
// 1: xmm0 xmm1
// 2: *rdx
// 3: xmm2
// 4: xmm3 xmm4
// result: xmm0 xmm1 xmm2 xmm3

/* Any other result is returned as without the attribute. */
__attribute__((vectorcall)) int integer(m128);
// 1: xmm0
// result: rax
