/* "Update code that passes arguments to variadic functions". */
// varargs: char, double, struct floats, struct large, int
struct floats { float a[3]; };
struct large { char a[17]; };
struct pair { long a, b; };

void registers_left(int, double, ...);
// 1-2: x0; v0
// 3-4: sp+0; sp+8 = variadic
// 5: sp+16 = B.3 variadic
// 6: *sp+32 = B.4 variadic
// 7: sp+40 = variadic

/* A named argument is still packed, and the slots start after it. */
void after_a_byte(struct pair, struct pair, struct pair, struct pair, char, char, int, ...);
// 1-7: x0 x1; x2 x3; x4 x5; x6 x7; sp+0; sp+1; sp+4
// 8-12: sp+8; sp+16; sp+24; *sp+40; sp+48
