/* "Aggregates and Unions" and "Bit-Fields"; then GCC's manual on its attributes and pragma. */
struct plain { char a; int b; char c; long double d; };
struct bits { char a; int b : 9; int c : 15; int d : 1; long : 0; char e; };
struct boundary { short a : 9; short b : 8; char c; };
union overlaid { int a : 3; char b[5]; int c : 9; };
void standard(struct plain, struct bits, struct boundary, union overlaid);
// offsets 1-4: 0 4 8 16; 0 1 2.1 4 8 8; 0 2 3; 0 0 0
// 1-4: 32/16; 12/4; 4/2; 8/4
// layout 1-4: layout.aggregate; layout.bit-field; layout.bit-field; layout.bit-field

/* packed lowers an alignment to a byte, or to a bit for a bit-field; aligned raises it again. */
struct __attribute__((packed)) packed { char a; int b; short c __attribute__((aligned(4))); };
struct member { char a; int b __attribute__((packed)); short c; };
struct __attribute__((packed)) packed_bits { char a : 7; int b : 31; };
struct member_bits { char a : 7; int b : 31 __attribute__((packed)); };
void packed(struct packed, struct member, struct packed_bits, struct member_bits);
// offsets 1-4: 0 1 8; 0 1 6; 0 0.7; 0 0.7
// 1-4: 12/4; 8/2; 5/1; 5/1

/* A zero-width bit-field closes the unit however tightly the rest is packed. */
struct __attribute__((packed)) closed { char a; int : 0; char b; };
struct raised_bits { char a; int b : 3 __attribute__((aligned(8))); };
struct raised_zero { char a; char : 0 __attribute__((aligned(4))); char b; };
void open_bit_fields(struct closed, struct raised_bits, struct raised_zero);
// offsets 1-3: 0 4 4; 0 8; 0 4 4
// 1-3: 5/1; 16/8; 5/1
// layout 1-2: packed-unnamed-bit-field; aligned-bit-field

/* The pragma caps every alignment, that of an attribute too. */
#pragma pack(push, 2)
struct capped { char a; int b; char c __attribute__((aligned(8))); char d; };
struct capped_bits { char a; int b : 31; int c : 3 __attribute__((aligned(8))); };
struct __attribute__((packed)) both { char a; int b : 3; };
struct __attribute__((packed)) both_narrow { char a; char b : 3; };
#pragma pack(pop)
void pragma(struct capped, struct capped_bits, struct both, struct both_narrow);
// offsets 1-3: 0 2 6 7; 0 1 6; 0 1
// 1-4: 8/2; 8/2; 2/2; 2/1
// layout 3: pragma-pack-bit-field

enum colour { RED };
typedef int m64 __attribute__((vector_size(8)));
typedef int m512 __attribute__((vector_size(64)));
typedef long lowered __attribute__((aligned(2)));
void rules(int, enum colour, m64, m512, _BitInt(9), float _Complex, lowered);
// layout 1-4: layout.scalar; layout.enum; layout.vector; layout.vector
// layout 5-7: layout.bitint; layout.scalar; layout.scalar
// 4: 64/64
// 7: 8/2
