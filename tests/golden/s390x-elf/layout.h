/* "Data Representation". */
typedef int full __attribute__((vector_size(16)));
typedef char tiny __attribute__((vector_size(2)));
enum wide { WIDE = 1LL << 32 };
struct with_int128 { long a; __int128 b; };
struct shared_unit { char c; short s : 8; };
struct unnamed { char c; int : 0; char d; short : 9; char e; };

void scalars(long double, __int128, enum wide, full, tiny, _BitInt(17), _BitInt(65));
// 1-7: 16/8; 16/8; 8/8; 16/8; 2/2; 4/4; 16/8

void records(struct with_int128, struct shared_unit, struct unnamed);
// 1-3: 24/8; 2/2; 9/1
