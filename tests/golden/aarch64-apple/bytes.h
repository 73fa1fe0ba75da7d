/* The caller extends arguments of under 32 bits. The article asks nothing of results. */
struct pair { long a, b; };
struct one_byte { char a; };
struct two_floats { float a, b; };
struct one_float { float a; };
struct four_doubles { double a[4]; };
struct large { char a[17]; };
struct empty {};

short extended(char, unsigned short, _Bool, int, struct one_byte, _Float16, long, long, long, char);
// bytes 1-2: 0-0 x0 sign 4 extension; 0-1 x1 zero 4 extension
// bytes 3-6: 0-0 x2 zero 4 extension; 0-3 x3; 0-0 x4; 0-1 v0
// 7-9: x5; x6; x7
// bytes 10: 0-0 sp+0 = C.13 !packed-stack
// bytes result: 0-1 x0 sign 4 custom
// stack: 8/16

void bit_precise(_BitInt(7));
// bytes 1: ? 0-0 x0 sign 4 custom

/* An even register needs no rule of Apple's. */
void pairs(__int128, int, __int128);
// 1: x0 x1 = !C.11
// 2: x2
// 3: x3 x4 = !odd-pair C.11

/* A pointer, a long and an __int128 fill their slots, so they are not packed. */
void whole_slots(struct pair, struct pair, struct pair, struct pair, char, struct large, char, long,
                 char, __int128, struct pair);
// 1-5: x0 x1; x2 x3; x4 x5; x6 x7; sp+0
// 6: *sp+8 = !B.4 C.13 C.14 C.17
// 7: sp+16
// 8: sp+24 = C.13 C.14 !C.17
// 9-11: sp+32; sp+48; sp+64
// stack: 80/16

/* Packed, the second aggregate would lie at sp+4; otherwise at sp+8. */
void aggregates(struct four_doubles, struct four_doubles, struct one_float, struct two_floats);
// 1-2: v0 v1 v2 v3; v4 v5 v6 v7
// 3: sp+0 = B.3 C.3 C.4 !C.6
// 4: ? sp+4 = unspecified.slot

void small_record(struct pair, struct pair, struct pair, struct pair, char, struct one_byte);
// 1-5: x0 x1; x2 x3; x4 x5; x6 x7; sp+0
// 6: ? sp+8 = unspecified.slot

/* An address is no composite, whatever the alignment of what it points to. */
struct __attribute__((aligned(32))) raised { long a; };
typedef long raised_long __attribute__((aligned(16)));
void raised(struct pair, struct pair, struct pair, struct pair, long, struct raised, long,
            raised_long);
// 1-8: x0 x1; x2 x3; x4 x5; x6 x7; sp+0; *sp+8; sp+16; sp+24

typedef struct pair raised_pair __attribute__((aligned(16)));
void raised_typedef(struct pair, struct pair, struct pair, struct pair, long, raised_pair);
// 1-5: x0 x1; x2 x3; x4 x5; x6 x7; sp+0
// 6: ? = unspecified.slot

/* Only a struct without members is plainly empty. */
struct no_elements { int a[0]; };
void no_elements(struct no_elements);
// 1: ? = unspecified.no-members

struct empty empty_result(void);
// result: - = empty result.registers

/* A record is not extended, even in a register of its own. */
struct two_bytes { char a[2]; };
void not_extended(struct two_bytes);
// bytes 1: 0-1 x0
