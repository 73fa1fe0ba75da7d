#define SWIFT __attribute__((swiftcall))
#define CONTEXT void *context __attribute__((swift_context))
#define ERROR void **error __attribute__((swift_error_result))
#define OUT __attribute__((swift_indirect_result))

/* Unlike a homogeneous aggregate in C, it may be split. */
struct quad { double m[4]; };
struct text { char m[17]; };
SWIFT struct text splits(struct quad, double, double, struct quad, CONTEXT, ERROR);
// 1: v0 v1 v2 v3 = legal-type direct
// 2-3: v4; v5
// 4: v6 v7 sp+0
// 5-6: x20; x21
// result: x0 x1 x2 = opaque result

SWIFT void outs(void *first OUT, void *second OUT);
// 1-2: x8; x0 = indirect-result

__attribute__((swiftasynccall)) void resume(void *a __attribute__((swift_async_context)));
// 1: x22 = async-context

struct four { long m[4]; };
SWIFT struct four integer_results(void);
// result: x0 x1 x2 x3

SWIFT struct quad float_results(void);
// result: v0 v1 v2 v3

typedef float floats __attribute__((vector_size(16)));
SWIFT void vector(floats);
// 1: v0 = legal-type direct
