/* Step 4 is symmetric, and a field's eightbyte follows from its offset. */
typedef float m128 __attribute__((vector_size(16)));
typedef int one_long __attribute__((vector_size(8)));
typedef long single __attribute__((vector_size(8)));
union sse_x87 { double a[2]; long double b; };
union x87_sse { long double a; double b[2]; };
union memory_first { union x87_sse a; long b[2]; };
union memory_last { long a[2]; union x87_sse b; };
void either_order(union sse_x87, union memory_first, union memory_last);
// 1: sp+0 = class.x87 class.sse aggregate.4e pass.memory
// 2-3: sp+16; sp+32 = class.x87 class.sse class.integer aggregate.4e pass.memory

/* The low eightbyte of the long double meets the double, and the high one nothing. */
union x87_double { long double a; double b; };
union double_x87 { double a; long double b; };
void low_eightbyte(union x87_double, union double_x87);
// 1-2: sp+0; sp+16 = class.x87 class.sse aggregate.4e pass.memory

struct complex_across { int a; float _Complex b; };
struct array_across { int a; float b[3]; };
struct late_record { long a; struct { float b; } c; };
struct last_bit { float a; int : 0; int b : 32; float c; };
struct first_bit { double a; int b : 1; };
void across(struct complex_across, struct array_across, struct late_record, struct last_bit,
            struct first_bit);
// 1-5: rdi xmm0; rsi xmm1; rdx xmm2; rcx xmm3; xmm4 r8

/* A vector of one integer is an __m64. */
void packed_types(one_long, single);
// 1-2: xmm0; xmm1 = class.sse pass.sse

struct with_empty { struct {} a; long b; };
struct empty_elements { struct {} a[2]; long b; };
void no_class(struct with_empty, struct empty_elements);
// 1-2: rdi; rsi = class.no-class class.integer pass.integer

/* A packed bit-field that stays in its unit is aligned under any reading. */
struct __attribute__((packed)) within { char a; int b : 24; };
struct __attribute__((packed)) second_unit { int a; int b : 32; };
struct __attribute__((packed)) one_over { char a; int b : 25; };
void units(struct within, struct second_unit, struct one_over);
// 1-2: rdi; rsi
// 3: ? rdx = unspecified.unaligned

/* It has its natural alignment, but not the one that it was declared with. */
typedef int raised __attribute__((aligned(8)));
struct __attribute__((packed)) half_raised { int a; raised b; };
void half_raised(struct half_raised);
// 1: ? rdi = unspecified.unaligned

struct nameless { char a; struct { char : 3; } b; };
void nameless(struct nameless);
// 1: ? = unspecified.unnamed-bit-field

/* A named bit-field is a field under any reading. */
struct named_beside { float a; int b : 3; int : 3; };
void named_beside(struct named_beside);
// 1: rdi

/* The second eightbyte is padding. An empty record has no other rule to its name. */
struct __attribute__((aligned(16))) padded { long a; };
struct empty {};
void padding(struct padded, struct empty);
// 1: rdi = class.integer class.no-class !pass.integer
// 2: - = !class.no-class

/* A nested aggregate is cleaned up in the eightbytes that it lies in. */
struct three_floats { float a[3]; };
struct nested_late { double a; struct { float b; } c; };
struct nested_across { float a; struct three_floats b; };
void nested(struct nested_late, struct nested_across);
// 1-2: xmm0 xmm1; xmm2 xmm3 = class.sse pass.sse

/* Step 5(c) asks for SSE first, and three eightbytes are already too many. */
typedef float m256 __attribute__((vector_size(32)));
union integer_first { m256 a; long b; };
void not_one_vector(union integer_first);
// 1: sp+0 = class.sseup class.integer aggregate.4d aggregate.5c pass.memory

struct complex_first { _Float16 a; _Float16 _Complex b; _Float16 c; };
struct complex_last { float _Complex a; int b; };
void complex_parts(struct complex_first, struct complex_last);
// 1: xmm0 = class.sse class.complex pass.sse
// 2: xmm1 rdi = class.sse class.complex class.integer pass.sse pass.integer
