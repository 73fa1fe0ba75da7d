/* "Data Representation". */
struct padded { char a; double b; short c; };
struct two_units { short x : 10; short y : 12; };
struct unnamed { char a; int : 8; };
typedef int m64 __attribute__((vector_size(8)));

void scalars(long, void *, long long, double, long double, __float128, long double _Complex, m64);
// 1-8: 4/4; 4/4; 8/4; 8/4; 12/4; 16/16; 24/4; 8/8

void records(struct padded, struct two_units, struct unnamed);
// 1-3: 16/4; 4/2; 2/1
