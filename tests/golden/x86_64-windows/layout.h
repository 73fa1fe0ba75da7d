/* "x64 type and storage layout", and the C language reference on bit-fields. */
enum small { SMALL = 1 };
struct example2 { int a; double b; short c; };
union example4 { char *p; short s; long l; };
struct shared { unsigned short a : 4, b : 5, c : 7; };
struct tricky { unsigned first : 9, second : 7, may_straddle : 30, last : 18; };
struct same_size { int a : 3; unsigned long b : 3; };
struct other_size { char a : 3; int b : 3; };
struct whole_unit { char a; int b : 8; char c; };
struct unnamed { char a; int : 8; };

void scalars(long, long long, void *, long double, enum small);
// 1-5: 4/4; 8/8; 8/8; 8/8; 4/4

void records(struct example2, union example4);
// 1-2: 24/8; 8/8

void bit_fields(struct shared, struct tricky, struct same_size, struct other_size);
// 1-4: 2/2; 12/4; 4/4; 8/4

void units(struct whole_unit, struct unnamed);
// 1-2: 12/4; 8/4

#pragma pack(push, 2)
struct pack2 { char a; long long b; };
#pragma pack(8)
struct pack8 { char a; long long b; };
#pragma pack(pop)

void packing(struct pack2, struct pack8);
// 1-2: 10/2; 16/8
