/* "Return values": an HVA comes back in registers, and a class with a base in memory. */
typedef int int2 __attribute__((vector_size(8)));
struct vectors { int2 a; };
struct derived_vectors : vectors { };
struct four_vectors : vectors { int2 b[3]; };
struct five_vectors : vectors { int2 b[4]; };
struct destroyed_vectors : vectors { ~destroyed_vectors(); };

derived_vectors both();
// result: ? v0 = !win-arm64/unspecified.vector-class

four_vectors most_members();
// result: ? v0 v1 v2 v3

five_vectors too_many_members();
// result: *x0

destroyed_vectors not_trivial();
// result: *x0

/* An HFA is among the types that need to be aggregates. */
struct reals { double a; };
struct derived_reals : reals { };
derived_reals floating();
// result: *x0
