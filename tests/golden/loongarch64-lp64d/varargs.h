// varargs: v256, struct wide, long double, raised
/* "Variadic arguments" goes by size alone, so a wide vector always goes by reference. */
typedef int v256 __attribute__((vector_size(32)));
typedef long raised __attribute__((aligned(16)));
struct wide { v256 a; };
struct pair { long a, b; };

void no_gar(struct pair, struct pair, struct pair, struct pair, long, ...);
// 1-5: a0 a1; a2 a3; a4 a5; a6 a7; sp+0
// 6-7: *sp+8; *sp+16 = by-reference
// 8: sp+32 = variadic-pair on-stack
// 9: ? = unspecified.typedef-alignment

void in_registers(long, ...);
// 1-4: a0; *a1; *a2; a4 a5
// 5: ? = unspecified.typedef-alignment
