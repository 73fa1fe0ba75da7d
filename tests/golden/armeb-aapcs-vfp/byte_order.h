/* A narrow fundamental type fills the low bits of a word, which come last. A composite does not. */
struct one_byte { char a; };
struct two_floats { float a, b; };
struct four_doubles { double a[4]; };

long long narrow(long long, long long, char, short, struct one_byte, int);
// 1-2: r0 r1; r2 r3
// 3-4: sp+3; sp+6 = B.2 C.6 C.8
// 5: sp+8 = B.4 C.6 C.8
// 6: sp+12
// result: r0 r1

/* The byte order does not change which registers are allocated. */
struct two_floats back_filling(float, double, struct two_floats, float);
// 1-4: s0; d1; s4 s5; s1 = C.1.vfp
// result: s0 s1

void half_on_stack(struct four_doubles, struct four_doubles, _Float16, float);
// 1-2: d0 d1 d2 d3; d4 d5 d6 d7
// 3-4: sp+2; sp+4

short in_registers(char, struct one_byte, _Float16, float, double, _BitInt(40));
// bytes 1-5: 0-0 r0+3 zero 4 B.2; 0-0 r1; 0-1 s0+2; 0-3 s1; 0-7 d1
// bytes 6: 0-3 r2 sign 4 bitint-extension, 4-7 r3 sign 4 bitint-extension
// bytes result: 0-1 r0+2 sign 4 result.narrow
