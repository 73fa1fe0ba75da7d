/* "Parameter Passing" and "Result Return" for integers and composites: the same in both variants. */
enum colour { RED, GREEN };
struct three_bytes { char a[3]; };
struct five_bytes { char a[5]; };
struct three_words { int a[3]; };
struct double_words { long long a, b; };

char words(_Bool, short, enum colour, void *, char, int);
// 1-2: r0; r1 = B.2 C.4
// 3-4: r2; r3 = C.4
// 5: sp+0 = B.2 C.6 C.8
// 6: sp+4 = C.6 C.8
// result: r0 = result.narrow

/* r1 is passed over and stays unused. */
long long even_pair(int, long long, int, long long);
// 1: r0
// 2: r2 r3 = C.3 C.4
// 3: sp+0
// 4: sp+8 = C.3 C.6 C.7 C.8
// result: r0 r1 = result.fundamental

/* After C.3 no register is left to split into. */
int no_split(int, int, int, long long, int);
// 1-3: r0; r1; r2
// 4: sp+0 = C.3 C.6 C.7 C.8
// 5: sp+8
// result: r0 = result.fundamental

struct three_bytes exact_fit(struct three_bytes, struct three_words, struct five_bytes, int);
// 1: r0 = B.4 C.4
// 2: r1 r2 r3 = C.4
// 3: sp+0 = B.4 C.6 C.8
// 4: sp+8
// result: r0 = result.small-composite

void split(int, int, struct three_words, int);
// 1-2: r0; r1
// 3: r2 r3 sp+0 = C.5
// 4: sp+4

/* The result's address takes r0, so the composite starts in r2. */
struct five_bytes split_aligned(struct double_words, int);
// 1: r2 r3 sp+0 = C.3 C.5
// 2: sp+8
// result: *r0 = A.4

/* Natural alignment counts a member's attribute, but not that of the whole type, and stops at 8. */
struct __attribute__((aligned(8))) adjusted { int a, b; };
struct natural { _Alignas(16) int a; };
typedef int raised __attribute__((aligned(8)));

void alignment(int, struct adjusted, raised, int, struct natural, int);
// 1: r0
// 2-3: r1 r2; r3 = B.5 C.4
// 4: sp+0
// 5: sp+8 = C.3 C.6 C.7 C.8
// 6: sp+24

/* A bit-field's container aligns the composite, even without a name or a width. */
struct zero_width { char a; long long : 0; };

void container(int, struct zero_width);
// 1: r0
// 2: r2 r3 = C.3 C.4

/* Past 64 bits a _BitInt is an array of double-words, and so a composite. */
_BitInt(65) bitints(_BitInt(7), _BitInt(33), _BitInt(65), int);
// 1: r1 = B.2 C.4 bitint-extension
// 2: r2 r3 = C.3 C.4 bitint-extension
// 3: sp+0 = C.3 C.6 C.7 C.8 bitint-extension
// 4: sp+16
// result: *r0 = A.4
