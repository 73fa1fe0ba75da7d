/* Tail calls, internal functions and LLVM IR all rest on the places of C. */
struct large { long a[3]; };
struct two { int a; signed char b; };
typedef char tiny __attribute__((vector_size(4)));

/* The forwarder is f(1, 2, 4), and calls g(4, 3, 2). */
int forwarder(int, int, double, long);
// marks: ends in a tail call
// marks 1: not passed on
// marks 2: passed on in another place
// marks 3: only in the tail call
// marks 4: passed on in another place
// 1: rdi = class.integer !pass.integer
// 2: rsi = class.integer pass.integer !tail/arguments
// bytes 3-4: absent; 0-7 rdx
// onward bytes 1: absent
// onward 2: rsi = class.integer pass.integer !tail/arguments
// onward 3-4: xmm0; rdi
// result: rax
// onward result: rax
// reuse: sibling

void musttail(int);
// marks: ends in a tail call; musttail
// 1: rdi
// reuse: musttail

void open_onward(tiny);
// marks: ends in a tail call
// marks 1: only in the tail call
// 1: ? = unspecified.vector

__attribute__((swiftcall)) void error_moves_up(int, void *a __attribute__((swift_context)),
                                               void **b __attribute__((swift_error_result)));
// marks: ends in a tail call
// marks 1: not passed on
// 1-3: rdi; r13; r12
// returns: 3 changed in r12 error
// onward returns: 3 changed in r12 error

int internal(int, int);
// marks: internal and noinline; in another file, under full LTO
// marks 2: handed back as the result
// 1-2: ?; ? = !ipo/values
// result: ? = !ipo/values verifier lto

int escapes(struct large, int);
// marks: internal and noinline; its address escapes
// marks 1: by const pointer
// bytes 1-2: *rdi align 8; 0-3 rsi = class.integer pass.integer
// result: rax = class.integer !return.integer escape ipo/values verifier

int only_returned(int);
// marks: internal and noinline; its address escapes
// marks 1: handed back as the result; not stored by the callee
// 1: rdi = class.integer pass.integer return-only-argument
// result: rax

int result_ignored(int);
// marks: internal and noinline; its address escapes
// marks 1: handed back as the result
// marks result: result ignored by the caller
// 1: rdi = class.integer pass.integer returned-argument
// result: rax

int result_used(int);
// marks: internal and noinline; its address escapes
// marks 1: handed back as the result
// 1: rdi = class.integer pass.integer
// result: rax

void escapes_unspecified(tiny);
// marks: internal and noinline; its address escapes
// 1: ? = !ipo/values

void *returned(void *);
// marks: in LLVM IR, returns an argument
// marks 1: returned
// 1: rdi = class.integer pass.integer
// result: rax = class.integer return.integer !llvm/returned

void *returned_last(void *);
// marks: in LLVM IR, returns an argument; called in tail position
// marks 1: returned
// 1: rdi
// result: rax = class.integer return.integer !llvm/returned returned.tail-call

void *returned_twice(void *);
// marks: in LLVM IR, returns an argument; called again with its result
// marks 1: returned
// 1: rdi
// result: rax = class.integer return.integer !llvm/returned returned.no-save

struct two aggregate(int);
// marks: in LLVM IR
// 1: ? rdi
// result: ? - = !aggregate-result

/* Nothing of the C convention is put to the test, and `this` is split only on Windows. */
int method(struct large);
// marks: internal and noinline
// marks 1: the object of an internal method
// marks result: result ignored by the caller
// 1: ? = !ipo/values
// result: ? = !ipo/values verifier
// trail 1: values
// trail result: values verifier
