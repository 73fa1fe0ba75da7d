/* "General expansion algorithm" and "Forming a legal type sequence". */
#define SWIFT __attribute__((swiftcall))
typedef float floats __attribute__((vector_size(16)));
typedef int ints __attribute__((vector_size(16)));

/* The smallest aligned unit that covers a word's opaque bytes. */
struct one_byte { char a; };
struct high_half { float a; short b; };
struct around { char a; int b; char c[3]; };
struct bits { float a; int b : 9; };
struct low_half { char a; float b; };
SWIFT struct around units(struct one_byte, struct high_half, struct around, struct bits,
                          struct low_half);
// bytes 1-2: 0-0 rdi; 0-3 xmm0, 4-5 rsi
// bytes 3-5: 0-7 rdx, 8-11 rcx; 0-3 xmm1, 4-5 r8; 0-0 r9, 4-7 xmm2
// bytes result: 0-7 rax, 8-11 rdx
// stack: 0/16

struct late_bits { int a : 8; int b : 9; };
struct __attribute__((aligned(16))) padded { char a; };
struct __attribute__((packed)) past_the_end { char a[3]; };
SWIFT struct padded covers(struct late_bits, struct padded, struct past_the_end);
// bytes 1-3: 0-3 rdi; 0-0 rsi; 0-2 rdx
// bytes result: 0-0 rax

/* The same type in the same place is no conflict. Any other makes both ranges opaque. */
union same { double a; double b; };
union sizes { double a; float b; };
union later { struct { float a, b; } c; double d; };
union partly { double a; char b; };
union same_vector { floats a; floats b; };
SWIFT void conflicts(union same, union sizes, union later, union partly, union same_vector);
// 1: xmm0 = legal-type direct
// bytes 2-4: 0-7 rdi; 0-7 rsi; 0-7 rdx = opaque direct
// 5: xmm1

/* An integer wider than a pointer is legal at a pointer's alignment. A word is opaque. */
struct __attribute__((packed)) wide { long a; __int128 b; };
SWIFT __int128 integers(struct wide, long);
// 1: rdi rsi rdx = opaque legal-type direct
// 2: rcx = opaque direct
// bytes result: 0-7 rax, 8-15 rdx = legal-type result

struct four_doubles { double a[4]; };
SWIFT struct four_doubles float_results(double _Complex, floats);
// 1-2: xmm0 xmm1; xmm2
// result: xmm0 xmm1 xmm2 xmm3

struct __attribute__((aligned(64))) raised { long a[5]; };
typedef struct raised lowered __attribute__((aligned(2)));
SWIFT struct raised by_address(lowered);
// bytes 1: *rdi align 2
// bytes result: *rax align 64
// returns: -

union two_vectors { floats a; ints b; };
SWIFT void two_vectors(union two_vectors);
// 1: ? = open-type

union vector_first { floats a; char b; };
SWIFT void vector_first(union vector_first);
// 1: ? = open-type

union vector_last { char a; floats b; };
SWIFT void vector_last(union vector_last);
// 1: ? = open-type

typedef float short_vector __attribute__((vector_size(8)));
SWIFT void other_size(short_vector);
// 1: ? rdi = open-type

SWIFT void unmentioned(_Float16);
// 1: ? = open-type

struct over_32 { floats a[2]; char b; };
SWIFT void over_32(struct over_32);
// 1: ? xmm0 xmm1 rdi = open-size

struct four_vectors { floats a[4]; };
SWIFT void four_vectors(struct four_vectors);
// 1: ? = open-size

struct five_vectors { floats a[5]; };
SWIFT void five_vectors(struct five_vectors);
// 1: *rdi

/* Values of one argument take a stack slot each, and need not follow on from its registers. */
struct two_floats { float a, b; };
struct long_and_double { long a; double b; };
SWIFT void on_the_stack(struct four_doubles, struct four_doubles, double, struct long_and_double,
                        struct two_floats);
// 1-3: xmm0 xmm1 xmm2 xmm3; xmm4 xmm5 xmm6 xmm7; sp+0
// 4-5: rdi sp+8; sp+16 sp+24

/* A nested record is mapped at its own offset, and a word's last byte counts like any other. */
struct nested { double a; struct { float b; int c : 32; } d; };
struct two_words { char a[9]; };
SWIFT void offsets(struct nested, struct two_words);
// bytes 1-2: 0-7 xmm0, 8-11 xmm1, 12-15 rdi; 0-7 rsi, 8-8 rdx

/* Types conflict unless size, format and start are all the same. */
union vector_and_integer { floats a; __int128 b; };
union integer_and_vector { __int128 a; floats b; };
SWIFT void vector_and_integer(union vector_and_integer);
// 1: ? rdi rsi = open-type

SWIFT void integer_and_vector(union integer_and_vector);
// 1: ? rdi rsi = open-type

union two_formats { __float128 a; __int128 b; };
SWIFT void two_formats(union two_formats);
// 1: ? rdi rsi

union high_byte { double a; struct { float b; char c; } d; };
SWIFT void whole_range(union high_byte);
// bytes 1: 0-7 rdi

struct three_slots { float a; double b, c; };
SWIFT void three_slots(struct four_doubles, struct four_doubles, struct three_slots);
// 1-3: xmm0 xmm1 xmm2 xmm3; xmm4 xmm5 xmm6 xmm7; sp+0 sp+8

/* A conflict ends with the range that it touches, and a bit-field maps only its own bytes. */
union first_only { struct { float a, b; } c; char d; };
struct between { double a; int b : 32; float c; };
struct one_late_byte { double a; int b : 8; };
SWIFT void ranges(union first_only, struct between, struct one_late_byte);
// bytes 1-3: 0-3 rdi, 4-7 xmm0; 0-7 xmm1, 8-11 rsi, 12-15 xmm2; 0-7 xmm3, 8-8 rdx
