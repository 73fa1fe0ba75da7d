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

/* A bit-field that fits exactly shares the unit, and a plain member ends it. */
struct exact { char a; short b : 9, c : 7, d : 1; };
struct ended { int a : 3; char b; int c : 3; };
void offsets(struct exact, struct ended);
// offsets 1-2: 0 2 3.1 4; 0 4 8
// 1-2: 6/2; 12/4

/* As GCC's manual has it for -mms-bitfields: a zero width counts only after a bit-field. */
struct ignored { char a; int : 0; char b; };
struct closes { char a : 3; int : 0; char b : 3; };
struct same_type { char a : 3; char : 0; char b : 3; };
union in_union { int a : 3; int b : 3; };
void open_cases(struct ignored, struct closes, struct same_type, union in_union);
// offsets 1-4: 0 1 1; 0 4 4; 0 1 1; 0 0
// 1-4: 2/1; 8/4; 2/1; 4/4
// layout 1: unspecified.bit-field
