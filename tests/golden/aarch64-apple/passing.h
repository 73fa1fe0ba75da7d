/* "Pass arguments to functions correctly". Its two examples come first. */
struct pair { long a, b; };
struct three_bytes { char a[3]; };
struct four_doubles { double a[4]; };
struct empty {};

void two_bytes(char, char, char, char, char, char, char, char, char, char);
// 1-8: x0; x1; x2; x3; x4; x5; x6; x7
// 9-10: sp+0; sp+1 = C.13 packed-stack

void odd_pair(int, __int128);
// 1: x0 = C.9
// 2: x1 x2 = odd-pair C.11

/* Each scalar keeps its natural alignment. */
void aligned(struct pair, struct pair, struct pair, struct pair, char, short, char, int, long);
// 1-4: x0 x1; x2 x3; x4 x5; x6 x7
// 5-9: sp+0; sp+2; sp+4; sp+8; sp+16

void floats(struct four_doubles, struct four_doubles, float, float, long double);
// 1-2: v0 v1 v2 v3; v4 v5 v6 v7
// 3-4: sp+0; sp+4 = C.6 packed-stack
// 5: sp+8 = C.6

void ignored(int, struct empty, int);
// 1: x0
// 2: - = empty
// 3: x1

/* The first composite lies at sp+0 whether or not it is packed. What follows it does not. */
void open(struct pair, struct pair, struct pair, struct pair, struct three_bytes, char);
// 1-5: x0 x1; x2 x3; x4 x5; x6 x7; sp+0
// 6: ? = unspecified.slot

void sizes(long, long double, _Bool, void *);
// 1-4: 8/8; 8/8; 1/1; 8/8
