/* B.2, "Result Return" and the mapping of _BitInt, byte by byte. */
struct three_bytes { char a[3]; };
struct odd { char a[11]; };
struct __attribute__((aligned(16))) raised { int a; };
typedef struct raised lowered __attribute__((aligned(2)));

signed char extended(char, short, _Float16, int, struct three_bytes, unsigned short, _BitInt(17),
                     unsigned _BitInt(9), _BitInt(32), _BitInt(8));
// bytes 1-2: 0-0 r0 zero 4 B.2; 0-1 r1 sign 4 B.2
// bytes 3-6: 0-1 s0; 0-3 r2; 0-2 r3; 0-1 sp+0 zero 4 B.2
// bytes 7-8: 0-3 sp+4 sign 4 bitint-extension; 0-1 sp+8 zero 4 bitint-extension
// bytes 9-10: 0-3 sp+12; 0-0 sp+16 sign 4 B.2
// bytes result: 0-0 r0 sign 4 result.narrow
// stack: 20/8

struct raised split(int, struct odd, long long);
// 1: r1
// bytes 2: 0-3 r2, 4-7 r3, 8-10 sp+0 = B.4 !C.5
// bytes 3: 0-7 sp+8
// bytes result: *r0 align 16
// stack: 16/8
// returns: -

/* Five bytes are two words, and one register is left. */
struct five_bytes { char a[5]; };
lowered rounded(int, int, struct five_bytes);
// 1-2: r1; r2
// 3: r3 sp+0 = B.4 C.5
// bytes result: *r0 align 2
// stack: 4/8

/* A _BitInt of up to 64 bits is fundamental, so it is returned in registers. */
_BitInt(64) fundamental(void);
// bytes result: 0-3 r0, 4-7 r1 = result.fundamental

/* s15 is the last candidate register. */
struct four_floats { float a[4]; };
void last_single(struct four_floats, struct four_floats, struct four_floats, double, float, float,
                 float);
// 1-3: s0 s1 s2 s3; s4 s5 s6 s7; s8 s9 s10 s11
// 4-7: d6; s14; s15; sp+0

/* No stage C applies to a vector that the document lacks, even with Advanced SIMD. */
typedef char tiny __attribute__((vector_size(4)));
void tiny_vector(tiny);
// with: SIMD
// 1: ? r0 = unspecified.vector
