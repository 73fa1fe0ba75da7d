/* CPPABI32 2.2, and "Over-sized bit-fields" in the AAPCS32. */
struct tag {};
struct wide { int a : 64; };
struct alignas(8) wide_tag {};
wide_tag empty(tag, wide);
// 1: r0 = B.4 C.4 cppabi32/empty !itanium/empty
// 2: r2 r3
// 2: 8/8
// result: r0

void member_pointers(int tag::*, void (tag::*)());
// 1-2: r0; r1 r2
