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

/* Only one result register is beyond doubt. The guesses are the registers of C. */
SWIFT struct wide several_results(void);
// result: ? r0 r1 r2 s0 = open-register

struct four { int m[4]; };
SWIFT struct four four_results(void);
// result: ? r0 r1 r2 r3

SWIFT long long one_value(void *out OUT);
// 1: ? r0 = open-results
// result: r0 r1

struct two { long long m[2]; };
SWIFT void four_registers(struct two);
// 1: r0 r1 r2 r3

struct five_registers { long long m[2]; int n; };
SWIFT void five_registers(struct five_registers);
// 1: ? *r0 = open-size

struct doubles { double m[4]; };
SWIFT void doubles(struct doubles);
// 1: d0 d1 d2 d3

struct two_words { int m[2]; };
SWIFT struct two_words two_results(void);
// result: ? r0 r1 = open-register

/* Two double-words take four registers, and a float or a byte is a fifth. */
struct and_a_float { long long m[2]; float x; };
struct and_a_byte { long long m[2]; char c; };
SWIFT void and_a_float(struct and_a_float);
// 1: ? = open-size

SWIFT void and_a_byte(struct and_a_byte);
// 1: ? = open-size

SWIFT void unlisted(CONTEXT);
// 1: ? = !open-register
