/* "Data Types and Alignment" and the C language mapping. */
enum negative { NEGATIVE = -1 };
enum wide { WIDE = 1LL << 32 };
struct padded { char a; double b; short c; };
union rounded { char a[5]; short b; };
struct one_unit { int x : 10; int y : 12; };
struct two_units { short x : 10; short y : 12; };
struct shared_unit { char a; int b : 8; char c; };
struct unnamed { char a; int : 8; };
struct zero_width { char a; int : 0; char b; };
typedef short vector16 __attribute__((vector_size(16)));

void scalars(long, void *, long long, long double, enum negative, enum wide, float _Complex);
// 1-7: 4/4; 4/4; 8/8; 8/8; 4/4; 8/8; 8/4

void composites(struct padded, union rounded, vector16);
// 1-3: 24/8; 6/2; 16/8

void bitints(_BitInt(8), _BitInt(9), _BitInt(33), _BitInt(65), _BitInt(129));
// 1-5: 1/1; 2/2; 8/8; 16/8; 24/8

void bit_fields(struct one_unit, struct two_units, struct shared_unit);
// 1-3: 4/4; 4/2; 4/4

/* Every container aligns the record, even without a name or a width. */
void unnamed(struct unnamed, struct zero_width);
// 1-2: 4/4; 8/4
