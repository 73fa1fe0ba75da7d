/* The classification of aggregates and unions, steps 1 to 5. */
typedef float m128 __attribute__((vector_size(16)));
typedef float m256 __attribute__((vector_size(32)));

struct long_double { long a; double b; };
struct double_long { double a; long b; };
struct longs { long a, b; };
struct floats { float a[3]; };

struct double_long each_eightbyte(struct long_double, struct double_long, struct floats);
// 1-2: rdi xmm0; xmm1 rsi = class.integer class.sse pass.integer pass.sse
// 3: xmm2 xmm3 = class.sse pass.sse
// result: xmm0 rax = class.integer class.sse return.integer return.sse

struct longs last_pair(long, long, long, long, struct longs, struct longs);
// 1-4: rdi; rsi; rdx; rcx
// 5: r8 r9 = class.integer pass.integer
// 6: sp+0 = class.integer pass.no-register
// result: rax rdx = class.integer return.integer

/* The vector register that the first eightbyte would have taken stays free. */
void reverted(struct longs, struct longs, struct longs, struct double_long, double);
// 1-3: rdi rsi; rdx rcx; r8 r9
// 4: sp+0 = class.sse class.integer pass.revert
// 5: xmm0

struct eight { long a[8]; };
struct nine { char a[65]; };
struct three { double a, b, c; };

/* The hidden pointer takes rdi. */
struct three memory(struct eight, struct nine, struct three, int);
// 1: sp+0 = class.integer aggregate.5c pass.memory
// 2: sp+64 = aggregate.1.size pass.memory
// 3: sp+136 = class.sse aggregate.5c pass.memory
// 4: rsi
// result: *rdi = class.sse aggregate.5c return.memory

struct __attribute__((packed)) unaligned { char a; int b; };
struct __attribute__((packed)) still_aligned { int a; char b; };

struct unaligned packed(struct unaligned, struct still_aligned);
// 1: sp+0 = class.integer aggregate.1.unaligned pass.memory
// 2: rsi = class.integer pass.integer
// result: *rdi = class.integer aggregate.1.unaligned return.memory

struct __attribute__((aligned(32))) strict { long a[4]; };

void own_alignment(struct three, struct strict, struct three);
// 1-3: sp+0; sp+32; sp+64

struct float_int { float a; int b; };
struct float_bits { float a; int b : 3; };

void integer_wins(struct float_int, struct float_bits);
// 1-2: rdi; rsi = class.sse class.integer aggregate.4d pass.integer

struct empty {};
struct __attribute__((aligned(16))) padded { double a; };
struct zero_width { float a; int : 0; float b; };

struct empty no_class(struct empty, struct padded, struct zero_width, double, int);
// 1: - = class.no-class
// 2-3: xmm0; xmm1 = class.sse class.no-class pass.sse
// 4-5: xmm2; rdi
// result: - = class.no-class

struct wrapped_x87 { long double a; };
union x87_sse { long double a; double b[2]; };
union x87_long { long double a; long b; };
union x87_longs { long double a; long b[2]; };

struct wrapped_x87 x87_merges(struct wrapped_x87, union x87_sse, union x87_long, union x87_longs);
// 1: sp+0 = class.x87 pass.x87
// 2: sp+16 = class.x87 class.sse aggregate.4e pass.memory
// 3: sp+32 = class.x87 class.integer aggregate.4d aggregate.5b pass.memory
// 4: rdi rsi = class.x87 class.integer aggregate.4d pass.integer
// result: st0 = class.x87 return.x87

struct wrapped_vector { m128 a; };
union vector_doubles { m128 a; double b[2]; };
union vector_long { m128 a; long b; };

void vector_merges(struct wrapped_vector, union vector_doubles, union vector_long);
// 1: xmm0 = class.sseup pass.sse
// 2: xmm1 xmm2 = class.sseup class.sse aggregate.4f pass.sse
// 3: rdi xmm3 = class.sseup class.integer aggregate.4d aggregate.5d pass.integer pass.sse

/* A field that is MEMORY by itself stays so, although its neighbour would fill the gap. */
union around_x87 { union x87_long a; long b[2]; };
struct __attribute__((aligned(32))) padded_wide { double a; };
union around_padding { struct padded_wide a; m256 b; };

void nested(union around_x87, union around_padding);
// 1: sp+0 = class.x87 class.integer aggregate.4d aggregate.5b pass.memory
// 2: sp+32 = class.sse class.sseup aggregate.5c pass.memory

/* Members take the lowest aligned offset, which decides the eightbyte that they fall in. */
struct spills { int a : 20; int b : 20; float c; };
struct shares { int a : 20; int b : 12; float c; };
struct inner { float a; struct { float b; int c; } d; };
enum wide { WIDE = 1L << 32 };
struct wide_enum { enum wide a; float b; };

void offsets(struct spills, struct shares, struct inner, struct wide_enum);
// 1-4: rdi xmm0; rsi; xmm1 rdx; rcx xmm2
