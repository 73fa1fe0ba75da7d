/* "Fundamental types" extends an integer in a register; on the stack that is only a custom. */
struct pair { long a, b; };
struct odd { char a[11]; };
struct mixed { char a; float b; };
struct one { double a; };
struct large { int a[5]; };
struct __attribute__((aligned(64))) raised { int a; };
typedef struct raised lowered __attribute__((aligned(2)));
typedef long raised_long __attribute__((aligned(16)));

unsigned short extended(char, unsigned, void *, struct mixed, struct odd, float, struct pair,
                        unsigned char, struct odd, long);
// bytes 1-3: 0-0 a0 sign 8 extension; 0-3 a1 sign 8 extension; 0-7 a2
// bytes 4-7: 0-0 a3, 4-7 fa0; 0-7 a4, 8-10 a5; 0-3 fa1; 0-7 a6, 8-15 a7
// bytes 8: 0-0 sp+0 zero 8 extension = !on-stack extension
// bytes 9-10: 0-10 sp+8; 0-7 sp+24
// bytes result: 0-1 a0 zero 8 extension
// stack: 32/16

struct raised copies(struct large, struct raised, lowered);
// bytes 1-3: *a1 align 4; *a2 align 16; *a3 align 2
// bytes result: *a0 align 64 = by-reference result.registers !result.memory

lowered lowered_result(void);
// bytes result: *a0 align 2

/* The mixed struct needs a GAR too, and the other does not. */
void no_gar(struct pair, struct pair, struct pair, long, struct mixed, struct mixed, struct one);
// 1-5: a0 a1; a2 a3; a4 a5; a6; a7 fa0
// 6: sp+0 = no-register on-stack
// 7: fa1 = fp-struct

void typedef_alignment(raised_long, long, struct pair, struct pair, struct pair, raised_long);
// 1-5: a0; a1; a2 a3; a4 a5; a6 a7
// 6: ? = unspecified.typedef-alignment

struct nameless { int : 3; };
void nameless(struct nameless);
// 1: ? = unspecified.no-members

struct unnamed { float a; int : 8; };
void unnamed(struct unnamed);
// 1: ? fa0 = unspecified.flattening

struct with_pointer { void *a; double b; };
void pointer_member(struct with_pointer);
// 1: ? a0 a1

void bit_precise(_BitInt(7), unsigned _BitInt(31), unsigned _BitInt(32), _BitInt(40), _BitInt(65),
                 _BitInt(129), long, _BitInt(9));
// bytes 1: 0-0 a0 sign 8 extension
// bytes 2: 0-3 a1 zero 8 extension
// bytes 3: 0-3 a2 sign 8 extension
// bytes 4: 0-7 a3 sign 8 extension
// bytes 5: 0-7 a4, 8-15 a5
// bytes 6: *a6 align 16
// bytes 7: 0-7 a7
// bytes 8: 0-1 sp+0 sign 8 extension

typedef int v64 __attribute__((vector_size(8)));
void too_short(v64);
// 1: ? = unspecified.vector

typedef int v512 __attribute__((vector_size(64)));
void too_long(v512);
// 1: ? = unspecified.vector

struct three { float a, b, c; };
void three_floats(struct three);
// 1: a0 a1 = gar-pair
