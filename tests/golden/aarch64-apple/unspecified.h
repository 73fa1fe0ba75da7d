/* Corners of the AAPCS64 on which the article has no word of its own. */
struct pair { long a, b; };
struct four_doubles { double a[4]; };
struct unnamed { char a; int : 8; };
struct zero_width { float a; int : 0; float b; };
struct __attribute__((aligned(16))) raised { long a; };
struct raised_member { _Alignas(16) double a; double b; };

void unnamed(struct unnamed);
// 1: ? = unspecified.unnamed-bit-field

void zero_width(struct zero_width);
// 1: ? = unspecified.unnamed-bit-field

void bit_precise(_BitInt(100));
// 1: ? = unspecified.bitint

void raised(struct raised, struct pair, struct pair, struct pair, long, struct raised);
// 1-5: x0 x1; x2 x3; x4 x5; x6 x7; sp+0
// 6: ? = unspecified.slot

void raised_member(struct four_doubles, struct four_doubles, double, struct raised_member);
// 1-3: v0 v1 v2 v3; v4 v5 v6 v7; sp+0
// 4: ? = unspecified.slot

/* At a multiple of 16 every reading agrees. */
void raised_in_step(struct raised, struct pair, struct pair, struct pair, struct pair,
                    struct raised);
// 1-6: x0 x1; x2 x3; x4 x5; x6 x7; sp+0; sp+16
