/* "Data Representation". */
typedef int vint __attribute__((vector_size(16)));
struct padded { char c; double d; short s; };
struct with_vector { char c; vint v; };
struct shared_unit { char c; short s : 8; };
struct unnamed { char c; int : 0; char d; short : 9; char e; };

void scalars(long, long double, __int128, __float128, long double _Complex);
// 1-5: 8/8; 16/16; 16/16; 16/16; 32/16

void records(struct padded, struct with_vector, struct shared_unit, struct unnamed);
// 1-4: 24/8; 32/16; 2/2; 9/1
