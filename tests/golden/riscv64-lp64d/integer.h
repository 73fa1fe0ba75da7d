/* "Integer Calling Convention". */
typedef float floats16 __attribute__((vector_size(16)));
struct small { char a[3]; };
struct pair { int a[3]; };
struct large { char a[17]; };
struct empty {};

unsigned scalars(_Bool, char, short, unsigned, long, void *, long, long, int, long);
// 1-4: a0; a1; a2; a3 = int.one-register int.widening
// 5-8: a4; a5; a6; a7 = int.one-register
// 9: sp+0 = int.stack int.widening
// 10: sp+8 = int.stack
// result: a0 = int.one-register int.widening result.registers

/* A named pair need not start in an even register. A quad is too wide for fa0. */
long double pairs(struct small, __int128, long double, long, struct pair, long, __int128);
// 1: a0 = int.one-register
// 2-3: a1 a2; a3 a4 = int.register-pair
// 4: a5
// 5: a6 a7 = int.register-pair
// 6-7: sp+0; sp+16 = int.stack
// result: a0 a1 = int.register-pair result.registers

void split_scalar(struct pair, struct pair, struct pair, long, __int128, long);
// 1-4: a0 a1; a2 a3; a4 a5; a6
// 5: a7 sp+0 = int.split
// 6: sp+8

/* The result's address takes a0. */
struct large split_aggregate(struct pair, struct pair, struct pair, struct pair, struct large,
                             long);
// 1-3: a1 a2; a3 a4; a5 a6
// 4: a7 sp+0 = int.split
// 5: *sp+8 = int.by-reference int.stack
// 6: sp+16
// result: *a0 = int.by-reference int.one-register result.memory

void by_reference(struct large, long double _Complex, _BitInt(129));
// 1-3: *a0; *a1; *a2 = int.by-reference int.one-register

struct empty ignored(struct empty, long);
// 1: - = int.empty
// 2: a0
// result: - = int.empty result.registers

void bitints(_BitInt(7), unsigned _BitInt(32), _BitInt(64), _BitInt(65));
// 1-2: a0; a1 = int.one-register int.bitint-widening
// 3: a2 = int.one-register
// 4: a3 a4 = int.register-pair int.bitint-widening

/* A fixed-length vector is an aggregate with the alignment of its element. */
struct __attribute__((aligned(16))) raised { long a; };

void alignment(floats16, floats16, floats16, floats16, long, floats16, struct raised);
// 1-4: a0 a1; a2 a3; a4 a5; a6 a7 = int.register-pair
// 5-7: sp+0; sp+8; sp+32 = int.stack

/* An unnamed bit-field does not align the struct, which stays at 9 bytes. */
struct unnamed { char a[8]; __int128 : 8; };

void bit_field(struct pair, struct pair, struct pair, struct pair, long, struct unnamed, long);
// 1-7: a0 a1; a2 a3; a4 a5; a6 a7; sp+0; sp+8; sp+24
