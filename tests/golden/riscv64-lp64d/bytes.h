/* Widening and NaN-boxing, byte by byte. */
struct mixed { char a; float b; };
struct bit_field { float a; long b : 9; };
struct odd { char a[11]; };
struct large { int a[5]; };
struct __attribute__((aligned(64))) raised { int a; };
typedef struct raised lowered __attribute__((aligned(2)));

/* Whatever its sign, a value of 32 bits is sign-extended. */
unsigned widened(char, short, unsigned, unsigned _BitInt(32), unsigned _BitInt(31), void *,
                 unsigned _BitInt(65), unsigned short, long, _BitInt(70));
// bytes 1-2: 0-0 a0 zero 8 int.widening; 0-1 a1 sign 8 int.widening
// bytes 3-4: 0-3 a2 sign 8 int.widening; 0-3 a3 sign 8 int.bitint-widening
// bytes 5-6: 0-3 a4 zero 8 int.bitint-widening; 0-7 a5
// bytes 7: 0-7 a6 zero 8 int.bitint-widening, 8-15 a7 zero 8 int.bitint-widening
// bytes 8-9: 0-1 sp+0 zero 8 int.widening; 0-7 sp+8
// bytes 10: 0-15 sp+16 sign 16 int.bitint-widening
// bytes result: 0-3 a0 sign 8 int.widening
// stack: 32/16

/* The integer of a flattened struct is not widened. */
float boxed(_Float16, double, struct mixed, struct bit_field, struct odd);
// bytes 1-2: 0-1 fa0 ones 8 fp.nan-boxing; 0-7 fa1
// bytes 3: 0-0 a0, 4-7 fa2 ones 8 fp.nan-boxing
// bytes 4: 0-3 fa3 ones 8 fp.nan-boxing, 4-5 a1
// bytes 5: 0-7 a2, 8-10 a3
// bytes result: 0-3 fa0 ones 8 fp.nan-boxing
// stack: 0/16

/* Nothing can be asked of a copy beyond the alignment of the stack. */
struct raised copies(struct large, struct raised, lowered);
// bytes 1-3: *a1 align 4; *a2 align 16; *a3 align 2
// bytes result: *a0 align 64
// returns: -

lowered lowered_result(void);
// bytes result: *a0 align 2

/* Neither has a real, so no rule of the floating-point convention is at work. */
union integers { int a; };
struct flexible { int a; int b[]; };
struct __attribute__((aligned(16))) padded_integer { int a; };
void no_reals(union integers, struct flexible, struct padded_integer);
// 1-2: a0; a1 = int.one-register
// 3: a2 a3 = int.register-pair

/* In one integer register the struct and the real lie alike. Two reals are not "just one". */
struct two { double a, b; };
struct __attribute__((aligned(8))) padded_float { float a; };
struct quad { long double a; };
struct whole_bits { float a; long b : 8; };
struct vector_member { float a; int b __attribute__((vector_size(4))); };
void plain(struct vector_member, struct two, struct two, struct two, struct whole_bits, float,
           struct padded_float, struct quad);
// 1-8: a0; fa0 fa1; fa2 fa3; fa4 fa5; fa6 a1; fa7; a2; a3 a4

/* An unnamed bit-field is no field, so the second has a value. */
struct nested_nameless { int a; struct { int : 3; } b[2]; };
struct with_value { int : 3; char a; };
struct no_bytes { int : 3; struct {} a; };
struct only_flexible { struct {} a; int b[]; };
void nested_nameless(struct with_value, struct nested_nameless);
// 1: a0
// 2: ? = unspecified.no-members

void no_bytes(struct no_bytes);
// 1: ? = unspecified.no-members

void only_flexible(struct only_flexible);
// 1: ? = unspecified.no-members
