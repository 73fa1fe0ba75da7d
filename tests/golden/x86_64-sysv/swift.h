#define SWIFT __attribute__((swiftcall))
#define CONTEXT void *context __attribute__((swift_context))
#define ERROR void **error __attribute__((swift_error_result))
#define OUT __attribute__((swift_indirect_result))

/* Integers in one word go together, and floating values stay apart. */
struct mixed { char c; short s; float x; float y; };
SWIFT struct mixed expands(struct mixed);
// 1: rdi xmm0 xmm1 = opaque legal-type direct
// result: rax xmm0 xmm1 = opaque legal-type result

/* Four values may be split between registers and the stack; five go by address. */
struct four { long m[4]; };
struct five { float m[5]; };
SWIFT struct four splits(long, long, long, long, struct four, struct five);
// 1-4: rdi; rsi; rdx; rcx
// 5: r8 r9 sp+0 = opaque direct
// 6: *sp+16 = legal-type indirect
// result: rax rdx rcx r8

/* Members in conflict, and a misaligned double, are opaque. */
union either { float x; int n; };
struct __attribute__((packed)) odd { char c; double x; };
SWIFT void opaque(union either, struct odd);
// 1: rdi = opaque direct
// 2: rsi rdx = opaque direct

SWIFT void roles(void *first OUT, void *second OUT, int, CONTEXT, ERROR);
// 1-2: rax; rdi = indirect-result
// 3: rsi
// 4: r13 = context
// 5: r12 = error

/* A direct result in memory takes priority. */
SWIFT struct five both(void *out OUT);
// 1: rdi
// result: *rax = legal-type result.memory

SWIFT int beside(void *out OUT);
// 1: ? = open-results
// result: rax

__attribute__((swiftasynccall)) void resume(void *a __attribute__((swift_async_context)), int);
// 1: r14 = async-context
// 2: rdi

SWIFT void extended(long double);
// 1: ? = open-type

/* The error comes back in the register that it went in by. */
SWIFT void throws(CONTEXT, ERROR);
// bytes 1-2: 0-7 r13; 0-7 r12
// returns: 2 changed in r12 error

/* The callee may pop, and so own, up to one unit of padding. */
__attribute__((swiftasynccall)) void pops(struct four, struct four);
// 1-2: rdi rsi rdx rcx; r8 r9 sp+0
// stack: 32/16 pops ?
