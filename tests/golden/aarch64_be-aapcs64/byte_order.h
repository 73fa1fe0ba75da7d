/* A narrow fundamental type fills the low bits of 8 bytes, which come last. A composite does not. */
struct one_byte { char a; };
struct pair { long a, b; };
struct two_floats { float a, b; };
struct four_doubles { double a[4]; };

void narrow(struct pair, struct pair, struct pair, struct pair, char, short, int, struct one_byte);
// 1-4: x0 x1; x2 x3; x4 x5; x6 x7
// 5-7: sp+7; sp+14; sp+20 = C.13 C.14 C.16 C.17
// 8: sp+24 = B.5 C.13 C.14 C.15

void floating(struct four_doubles, struct four_doubles, float, _Float16, struct two_floats);
// 1-2: v0 v1 v2 v3; v4 v5 v6 v7
// 3-4: sp+4; sp+14 = C.5 C.6
// 5: sp+16 = B.3 C.3 C.4 C.6

/* The lower-numbered register holds the lower address, here the more significant half. */
__int128 quad_word(int, __int128);
// 1-2: x0; x2 x3
// result: x0 x1

/* A register's bytes are those that a store leaves, so its low bits come last. */
struct three_bytes { char a[3]; };
struct large { char a[17]; };
float in_registers(char, int, struct three_bytes, double, struct two_floats, long double, long,
                   struct large);
// bytes 1-3: 0-0 x0+7; 0-3 x1+4; 0-2 x2
// bytes 4-6: 0-7 v0+8; 0-3 v1+12, 4-7 v2+12; 0-15 v3
// bytes 7-8: 0-7 x3; *x4 align 1
// bytes result: 0-3 v0+12

struct one_float { float a; };
void lone_member(struct four_doubles, struct four_doubles, struct one_float, double);
// 1-2: v0 v1 v2 v3; v4 v5 v6 v7
// 3: sp+0 = B.3 C.3 C.4 !C.6
// 4: sp+8 = !C.6
