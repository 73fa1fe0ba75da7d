/* Where the document gives no answer. */
typedef char tiny __attribute__((vector_size(4)));
typedef float wide __attribute__((vector_size(32)));
struct __attribute__((packed)) packed { char a; int b; };
struct empty {};
struct nameless { int : 3; };
struct atomic { _Atomic int a; };

void packed(int, struct packed);
// 1: r0
// 2: ? = unspecified.packed

void tiny_vector(tiny);
// 1: ? = unspecified.vector

wide wide_vector(void);
// result: ? = unspecified.vector

void empty(struct empty);
// 1: ? = unspecified.no-members

void nameless(struct nameless);
// 1: ? = unspecified.no-members

void atomic(struct atomic);
// 1: ? = common/atomic

struct zero_length { float a; float b[0]; };
struct flexible { float a; float b[]; };
union zero_width { float a; int : 0; };

void zero_length(struct zero_length);
// 1: ? = unspecified.homogeneity

void flexible(struct flexible);
// 1: ? = unspecified.homogeneity

void zero_width(union zero_width);
// 1: ? = unspecified.homogeneity

typedef float floats8 __attribute__((vector_size(8)));

void without_simd(floats8);
// 1: ? = unspecified.no-simd
