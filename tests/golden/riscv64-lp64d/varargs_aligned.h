// varargs: struct padded, raised
/* A variadic struct is never a lone real, but a typedef may or may not ask for an even register. */
struct __attribute__((aligned(16))) padded { double a; };
typedef long raised __attribute__((aligned(16)));

void variadic(int, ...);
// 1-2: a0; a2 a3
// 3: ? = unspecified.typedef-alignment
