/* CPPABI64 2.2, and the AAPCS64 applied to the Itanium layout. */
struct tag {};
struct real { float a; };
struct second { float b; };
struct from_bases : tag, real, second { [[no_unique_address]] struct other {} o; float c; };
struct with_tag { tag t; float a; };
from_bases homogeneous(tag, from_bases, with_tag);
// 1: x0 = B.5 C.12 cppabi64/empty !itanium/empty
// 2: v0 v1 v2
// 3: x1
// result: v0 v1 v2

/* The alignment comes from a member, whether or not the base counts as one. */
struct aligned_member { alignas(16) long a; };
struct alignas(16) aligned_class { long a; };
struct on_member : aligned_member {};
struct on_class : aligned_class {};
void alignment(int, on_member, int, on_class);
// 1-3: x0; x2 x3; x4
// 4: ? = unspecified.base-alignment

struct alignas(16) wide_tag {};
void wide(wide_tag);
// 1: ? = unspecified.wide-empty

union either { float a; tag t; };
void in_union(either);
// 1: ? = unspecified.homogeneous

/* The pointer for a result goes in x8, as for a large struct. */
struct owner { float a; ~owner(); };
owner non_trivial(owner, float);
// 1-2: *x0; v0
// result: *x8
