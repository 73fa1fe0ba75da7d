#define SWIFT __attribute__((swiftcall))
#define CONTEXT void *context __attribute__((swift_context))
#define ERROR void **error __attribute__((swift_error_result))
#define OUT __attribute__((swift_indirect_result))

/* The scalars follow the C convention, with its even register pairs. */
struct wide { int n; long long w; float x; };
struct five { int m[5]; };
SWIFT float expands(struct wide, struct five, CONTEXT);
// 1: r0 r2 r3 s0 = opaque legal-type direct
// 2: *sp+0 = opaque indirect
// 3: ? = open-register
// result: s0

SWIFT struct five in_memory(int);
// 1: r1
// result: *r0 = opaque result.memory

struct three { long long m[3]; };
SWIFT void six_registers(struct three);
// 1: ? = open-size
