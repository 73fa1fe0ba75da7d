/* Integers and records lie at the right end; in a register, reals and vectors at the left. */
typedef char tiny __attribute__((vector_size(2)));
struct one { char a; };
struct two { char a[2]; };
struct four { char a[4]; };
struct __attribute__((aligned(8))) padded { float a; };
struct __attribute__((aligned(32))) raised { int a; };
typedef struct raised lowered __attribute__((aligned(2)));

unsigned ends(char, short, struct one, struct two, long, struct four, float, tiny, _BitInt(63),
              _BitInt(64));
// bytes 1-2: 0-0 r2+7 zero 8 extension; 0-1 r3+6 sign 8 extension
// bytes 3-6: 0-0 r4+7; 0-1 r5+6; 0-7 r6; 0-3 sp+164
// bytes 7-10: 0-3 f0; 0-1 v24; 0-7 sp+168 sign 8 extension; 0-7 sp+176
// bytes result: 0-3 r2+4 zero 8 extension
// stack: 184/8 back chain 8

struct raised copies(struct raised, lowered, struct padded);
// bytes 1-2: *r3 align 32; *r4 align 2
// 3: f0
// bytes result: *r2 align 32
// stack: 160/8 back chain 8

lowered lowered_result(void);
// bytes result: *r2 align 2

long whole_register(void);
// bytes result: 0-7 r2

__int128 too_wide(void);
// result: *r2

typedef int full __attribute__((vector_size(16)));
full full_vector(void);
// bytes result: 0-15 v24

struct __attribute__((aligned(4))) padded_vector { tiny a; };
void padded_vector(struct padded_vector);
// 1: ? r2 = unspecified.padded-struct

void no_facility(int, full);
// with: no vector facility
// 1: r2
// 2: ? = unspecified.no-vector-facility

full no_facility_for_result(void);
// with: no vector facility
// result: ? = unspecified.no-vector-facility
