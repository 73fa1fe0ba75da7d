/* Which bytes go where, and how much stack the callee owns. Nothing is extended by rule. */
struct odd { char a[11]; };
struct floats { float a[3]; };
struct pair { long a, b; };
struct large { int a[5]; };
struct natural { _Alignas(64) long a; };
struct __attribute__((aligned(32))) adjusted { int a; };
typedef struct natural lowered __attribute__((aligned(2)));

short in_registers(char, struct odd, struct floats, _BitInt(7), unsigned _BitInt(33), long);
// bytes 1: 0-0 x0 = !C.9
// bytes 2: 0-7 x1, 8-10 x2 = B.5 !C.12
// bytes 3: 0-3 v0, 4-7 v1, 8-11 v2
// bytes 4-6: 0-0 x3 sign 1 custom; 0-7 x4 zero 8 custom; 0-7 x5
// bytes result: 0-1 x0
// stack: 0/16
// returns: -

/* B.6 gives a copy its natural alignment, and no more than 16. A result has that of its type. */
struct natural copies(struct large, struct natural, struct adjusted, lowered);
// bytes 1-2: *x0 align 4; *x1 align 16 = !B.4 C.9
// bytes 3-4: *x2 align 4; *x3 align 2
// bytes result: *x8 align 64 = B.4 !result.memory

lowered lowered_result(void);
// bytes result: *x8 align 2

/* The last slot is whole too. */
void slots(struct pair, struct pair, struct pair, struct pair, struct large, struct odd, char);
// 1-4: x0 x1; x2 x3; x4 x5; x6 x7
// bytes 5: *sp+0 align 4 = !B.4 C.13 C.14 C.17
// bytes 6-7: 0-10 sp+8; 0-0 sp+24
// stack: 32/16

/* C.10 leaves an even register as it is, and C.12 counts whole double-words. */
struct nine { char a[9]; };
struct seven { char a[7]; };
void counting(__int128, struct seven, struct pair, struct pair, struct nine, struct seven);
// 1: x0 x1 = C.10 !C.11
// 2-6: x2; x3 x4; x5 x6; sp+0; sp+16
// stack: 24/16

/* Five members are one too many, even small ones. */
struct five_halves { _Float16 a[5]; };
struct bit_field { float a; int b : 32; };
struct unnamed { float a; int : 32; };
union named_bits { float a; int b : 3; };
struct only_empty { struct {} a; float b; };
void not_homogeneous(struct five_halves, struct bit_field, struct unnamed, union named_bits,
                     struct only_empty);
// 1-5: x0 x1; x2; x3; x4; v0
