/* Extension, the format of a float, and the size of the parameter save area. */
typedef int vint __attribute__((vector_size(16)));
struct two_floats { float a, b; };
struct three_floats { float a[3]; };
struct eight_floats { float a[8]; };
struct odd { char a[11]; };
struct large { char a[17]; };
struct __attribute__((aligned(32))) raised { int a; };
typedef struct raised lowered __attribute__((aligned(2)));

/* All is in registers, so the callee has only the header. The list of arguments lacks _Bool. */
_Bool in_registers(char, int, _Bool, float, struct odd, long);
// bytes 1-3: 0-0 r3 zero 8 extension; 0-3 r4 sign 8 extension; 0-0 r5 zero 8 custom
// bytes 4-6: 0-3 f1 single as double; 0-7 r7, 8-10 r8; 0-7 r9
// bytes result: 0-0 r3 zero 8 extension
// stack: 32/16 back chain 8
// caller: (r12 != entry point) 0-0 global-entry

/* The save area holds the whole list, those in registers included. */
void save_area(struct eight_floats, struct eight_floats, short, double);
// 1: f1 f2 f3 f4 f5 f6 f7 f8
// 2: f9 f10 f11 f12 f13 r9 r10 = homogeneous gpr !full-doubleword
// bytes 3-4: 0-1 sp+96 sign 8 extension; 0-7 sp+104
// stack: 112/16 back chain 8

/* The first float of the doubleword is in f13 and in r9. */
void full_doubleword(struct eight_floats, struct two_floats, struct two_floats,
                     struct three_floats);
// 1-3: f1 f2 f3 f4 f5 f6 f7 f8; f9 f10; f11 f12
// bytes 4: 0-3 f13 single as double, 0-3 r9 again, 4-7 r9+4, 8-11 r10
// stack: 32/16 back chain 8

/* With an ellipsis it has eight doublewords at least. */
void variadic(int, ...);
// 1: r3
// stack: 96/16 back chain 8

struct large smallest_in_memory(int);
// 1: r4
// bytes result: *r3 align 1

lowered lowered_result(void);
// bytes result: *r3 align 2

/* Twelve vector registers, and at most eight for one aggregate. */
struct eight_vectors { vint a[8]; };
struct four_vectors { vint a[4]; };
struct nine_vectors { vint a[9]; };
struct nine_vectors vectors(struct eight_vectors, struct four_vectors, vint);
// 1: v2 v3 v4 v5 v6 v7 v8 v9 = quadword-alignment !homogeneous
// 2: v10 v11 v12 v13
// 3: sp+240 = quadword-alignment save-area !no-register
// result: *r3

/* Like members must have one format, or else be vectors or binary128 values. */
struct like { __float128 a; vint b; };
struct pair_and_vector { long double a; vint b; };
struct vector_and_pair { vint a; long double b; };
struct like likeness(struct like, struct pair_and_vector);
// 1: v2 v3 = homogeneous !binary128-like-vector quadword-alignment
// 2: r7 r8 r9 r10
// result: v2 v3 = homogeneous !binary128-like-vector quadword-alignment result.registers

struct vector_and_pair unlike(void);
// result: *r3

/* At an even doubleword no reading skips one, and a scalar's typedef never does. */
struct one { long a; };
typedef struct one raised_one __attribute__((aligned(16)));
typedef long raised_long __attribute__((aligned(16)));
void typedef_alignment(raised_one, raised_long, long, struct one, long, raised_one);
// 1-5: r3; r4; r5; r6; r7
// 6: ? = unspecified.alignment

struct empty {};
struct __attribute__((aligned(16))) raised_empty {};
void empty_alignment(long, struct empty, struct raised_empty);
// 1-2: r3; -
// 3: ? = unspecified.alignment

struct nameless { int : 3; };
void nameless(struct nameless);
// 1: ? = unspecified.no-members

union unnamed { float a; int : 8; };
void unnamed(union unnamed);
// 1: ? = unspecified.homogeneity

struct zero_width { float a; int : 0; float b; };
void zero_width(struct zero_width);
// 1: ? r3 = unspecified.zero-width-field

typedef int wide __attribute__((vector_size(32)));
struct holds_wide { int a; wide b[1]; };
struct holds_wide odd_member(void);
// result: ? = unspecified.vector

typedef int half __attribute__((vector_size(8)));
void half_vector(half);
// 1: ? r3

/* A homogeneous aggregate is aligned as its base type. A small record is not extended. */
struct __attribute__((aligned(16))) raised_doubles { double a, b; };
struct one_short { short a; };
void base_alignment(long, struct raised_doubles, struct one_short);
// 1-2: r3; f1 f2
// bytes 3: 0-1 r6

void even_again(long, long, raised_one);
// 1-3: r3; r4; r5

struct first_is_half { half a; int b; };
void first_member(struct first_is_half);
// 1: ? = unspecified.vector

union zero_width_member { float a; int : 0; };
void zero_width_member(union zero_width_member);
// trail 1: unspecified.zero-width-field gpr
