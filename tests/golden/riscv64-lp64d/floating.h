/* "Hardware Floating-Point Calling Convention". */
struct one { double a; };
struct two { double a, b; };
struct mixed { double a; int b; };
struct reversed { char a; float b; };
struct longs { long a, b; };

float reals(float, _Float16, __bf16, double, double, double, double, double, double, float);
// 1-3: fa0; fa1; fa2 = fp.real fp.nan-boxing
// 4-8: fa3; fa4; fa5; fa6; fa7 = fp.real
// 9-10: a0; a1 = fp.no-register int.one-register
// result: fa0 = fp.real fp.nan-boxing result.registers

/* A struct that needs two registers leaves the last for a later real. */
struct two one_short(struct one, struct two, double _Complex, struct two, struct two, double,
                     struct mixed);
// 1-4: fa0; fa1 fa2; fa3 fa4; fa5 fa6 = fp.struct
// 5: a0 a1 = fp.no-register int.register-pair
// 6: fa7
// 7: a2 a3 = fp.no-register int.register-pair
// result: fa0 fa1 = fp.struct result.registers

/* Reals still take registers when the integer ones are gone. */
struct reversed mixed(struct mixed, struct longs, struct longs, struct longs, struct reversed,
                      struct mixed, double);
// 1: fa0 a0 = fp.mixed-struct
// 2-4: a1 a2; a3 a4; a5 a6
// 5: a7 fa1 = fp.mixed-struct fp.nan-boxing
// 6: sp+0 = fp.no-register int.stack
// 7: fa2
// result: a0 fa0 = fp.mixed-struct fp.nan-boxing result.registers

/* The document's examples of flattening. */
struct nested { struct { float f[1]; } a[2]; };
struct __attribute__((packed)) packed { int i; double d; };
struct spread { float f; float g __attribute__((aligned(8))); };
struct empty_elements { struct {} e[1]; float f; };
struct no_elements { struct {} e[0]; float f; };

void examples(struct nested, struct spread, struct empty_elements, struct no_elements,
              struct packed);
// 1-4: fa0 fa1; fa2 fa3; fa4; fa5 = fp.struct fp.nan-boxing
// 5: a0 fa6 = fp.mixed-struct

/* Eligibility does not depend on size: the first has 32 bytes. */
struct far_apart { double a; _Alignas(16) double b; };
struct zero_width { double a; int : 0; union {} b; double c; };
struct bit_field { double a; int b : 3; };

void flattened(struct far_apart, struct zero_width, struct bit_field);
// 1-2: fa0 fa1; fa2 fa3 = fp.struct
// 3: fa4 a0 = fp.mixed-struct

struct three { float a, b, c; };
struct with_pointer { double a; void *b; };
struct with_wide_integer { double a; __int128 b; };
union only_real { double a; };
struct with_union { union only_real a; double b; };

void near_misses(struct three, struct with_pointer, struct with_wide_integer, union only_real,
                 struct with_union);
// 1-2: a0 a1; a2 a3 = int.register-pair
// 3: *a4 = int.by-reference int.one-register
// 4: a5 = fp.union int.one-register
// 5: a6 a7 = fp.union int.register-pair

/* "Attributes such as aligned or packed do not interfere", on a typedef either. */
typedef float raised_float __attribute__((aligned(8)));
struct through_typedef { raised_float a; raised_float b; };
struct whole_bytes { float a; long b : 56; };
void typedefs(struct through_typedef, struct whole_bytes);
// 1: fa0 fa1
// bytes 2: 0-3 fa2 ones 8 fp.nan-boxing, 8-14 a0

struct some_unnamed { struct { char a; int : 3; } b[2]; };
void some_unnamed(struct some_unnamed);
// 1: a0

/* Only a record can lack members. */
struct with_flexible { int a; struct { int : 0; } b; int c[]; };
void with_flexible(struct with_flexible);
// 1: a0
