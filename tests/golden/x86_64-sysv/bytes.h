/* No rule extends an integer. Compilers do it for arguments, and within a _BitInt's own bytes. */
typedef float m128 __attribute__((vector_size(16)));
typedef float m256 __attribute__((vector_size(32)));
typedef float m512 __attribute__((vector_size(64)));
struct odd { char a[3]; };
struct mixed { float a, b; short c; };
struct __attribute__((aligned(32))) raised { int a; };
typedef struct raised lowered __attribute__((aligned(2)));

short customs(char, struct odd, int, unsigned _BitInt(65), _BitInt(32), unsigned short,
              _BitInt(17));
// bytes 1-3: 0-0 rdi sign 4 custom; 0-2 rsi; 0-3 rdx
// bytes 4-5: 0-7 rcx, 8-15 r8 zero 8 custom; 0-3 r9
// bytes 6-7: 0-1 sp+0 zero 4 custom; 0-3 sp+8 sign 4 custom
// bytes result: 0-1 rax
// stack: 16/16
// caller: the x87 stack depth 0-0 x87-stack
// callee: the x87 stack depth 0-0 x87-stack
// returns: -

long double x87(struct mixed, m128, _Float16);
// bytes 1-3: 0-7 xmm0, 8-11 rdi; 0-15 xmm1; 0-1 xmm2
// bytes result: 0-9 st0
// callee: the x87 stack depth 1-1 x87-stack

long double _Complex complex_x87(void);
// bytes result: 0-9 st0, 16-25 st1
// callee: the x87 stack depth 2-2 x87-stack

/* The end of the argument area is aligned as its strictest argument. */
struct raised in_memory(struct raised);
// 1: sp+0 = class.integer aggregate.5c !pass.memory
// bytes result: *rdi align 32 = class.integer aggregate.5c !return.memory
// stack: 32/32
// returns: address in rax return.memory
// callee: the x87 stack depth 0-0 x87-stack

lowered lowered_result(void);
// bytes result: *rdi align 2

void nothing(void);
// stack: 0/16
// callee: the x87 stack depth 0-0 x87-stack

/* What decides is the unaligned field, not that MEMORY goes on the stack. */
struct __attribute__((packed)) unaligned { char a; short b; };
struct unaligned unaligned(struct unaligned);
// 1: sp+0 = class.integer !aggregate.1.unaligned pass.memory
// result: *rdi = class.integer !aggregate.1.unaligned return.memory
// stack: 8/16

void only_avx(m256, m512);
// with: AVX
// bytes 1: 0-31 ymm0
// 2: ? zmm1 = unspecified.no-wide-register

/* Only the integer eightbyte finds a register. */
struct doubles { double a, b; };
struct double_long { double a; long b; };
void partly(struct doubles, struct doubles, struct doubles, struct doubles, struct double_long);
// 1-4: xmm0 xmm1; xmm2 xmm3; xmm4 xmm5; xmm6 xmm7
// 5: sp+0 = class.sse class.integer pass.revert
