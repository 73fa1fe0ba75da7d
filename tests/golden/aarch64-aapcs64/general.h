/* Stage B, and C.9 to C.17: the general-purpose registers and the stack. */
enum colour { RED, GREEN };
struct small { char a[3]; };
struct pair { long a, b; };
struct large { char a[17]; };

/* Each narrow argument on the stack has 8 bytes. */
char integers(_Bool, char, short, int, long, enum colour, void *, int, char, short, long);
// 1-8: x0; x1; x2; x3; x4; x5; x6; x7 = C.9
// 9-10: sp+0; sp+8 = C.13 C.14 C.16 C.17
// 11: sp+16 = C.13 C.14 C.17
// result: x0 = result.registers C.9

/* x1 and x5 are passed over, and stay unused. */
__int128 even_pairs(int, __int128, int, _BitInt(65), int, __int128);
// 1: x0
// 2: x2 x3 = C.10 C.11
// 3: x4
// 4: x6 x7 = C.10 C.11
// 5: sp+0
// 6: sp+16 = C.10 C.13 C.14 C.17
// result: x0 x1 = result.registers C.10 C.11

struct pair last_pair(struct small, struct pair, struct pair, int, struct pair, struct small);
// 1-3: x0; x1 x2; x3 x4 = B.5 C.12
// 4: x5
// 5: x6 x7 = B.5 C.12
// 6: sp+0 = B.5 C.13 C.14 C.15
// result: x0 x1 = B.5 result.registers C.12

/* A composite is never split, and x7 is lost with it. */
void one_short(struct pair, struct pair, struct pair, int, struct pair, int);
// 1-4: x0 x1; x2 x3; x4 x5; x6
// 5: sp+0 = B.5 C.13 C.14 C.15
// 6: sp+16 = C.13 C.14 C.16 C.17

/* The result's address has a register of its own. */
struct large copies(struct large, _BitInt(129), struct pair, struct pair, struct pair, struct large,
                    int);
// 1-2: *x0; *x1 = B.4 C.9
// 3-5: x2 x3; x4 x5; x6 x7
// 6: *sp+0 = B.4 C.13 C.14 C.17
// 7: sp+8
// result: *x8 = B.4 result.memory

/* Natural alignment counts a member's attribute, but not that of the whole type. */
struct __attribute__((aligned(16))) adjusted { long a, b; };
struct natural { _Alignas(16) long a; long b; };
typedef long raised __attribute__((aligned(16)));

void alignment(int, struct adjusted, struct natural, int, raised, int, struct adjusted,
               struct natural);
// 1: x0
// 2: x1 x2 = B.5 B.6 C.12
// 3: x4 x5 = B.5 C.10 C.12
// 4: x6
// 5: x7 = B.6 C.9
// 6: sp+0
// 7: sp+8 = B.5 B.6 C.13 C.14 C.15
// 8: sp+32 = B.5 C.10 C.13 C.14 C.15

/* A bit-field's container aligns the composite, even without a name or a width. */
struct wide_container { __int128 a : 1; };
struct zero_width { char a; __int128 : 0; };
struct two_containers { long a : 40; long b : 40; };

void containers(int, struct wide_container, int, struct zero_width, struct two_containers, int);
// 1-6: x0; x2 x3; x4; x6 x7; sp+0; sp+16
