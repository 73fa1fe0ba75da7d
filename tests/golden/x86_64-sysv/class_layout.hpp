/* The Itanium C++ ABI, 2.2 to 2.4. A base is listed among the offsets, ahead of the members. */

/* The padding of a C++03 POD is its own. Anything that ends that status gives the padding away. */
struct pod { int a; char b; };
struct with_constructor { int a; char b; with_constructor(int); };
struct with_private { int a; private: char b; };
struct with_assignment { int a; char b; with_assignment &operator=(const with_assignment &); };
struct with_reference { int &a; char b; };
struct on_pod : pod { char c; };
struct on_constructor : with_constructor { char c; };
struct on_private : with_private { char c; };
struct on_assignment : with_assignment { char c; };
struct on_reference : with_reference { char c; };
struct on_derived : on_pod { char d; };
void tail_padding(on_pod, on_constructor, on_private, on_assignment, on_reference, on_derived);
// 1-6: 12/4; 8/4; 8/4; 8/4; 16/8; 12/4
// offsets 1-6: 0 8; 0 5; 0 5; 0 5; 0 9; 0 9
// layout 1-3: layout; layout.tail-padding; layout.tail-padding

/* A plain member keeps its padding. Step IV makes room for all of a no_unique_address one. */
struct plain_member { with_constructor a; char b; };
struct overlapping_member { [[no_unique_address]] with_constructor a; char b; };
struct overlapping_pod { [[no_unique_address]] pod a; char b; };
void members(plain_member, overlapping_member, overlapping_pod);
// 1-3: 12/4; 8/4; 12/4
// offsets 1-3: 0 8; 0 5; 0 8

/* "If C is a POD, but not a POD for the purpose of layout", its padding is not reused either. */
struct tag {};
struct pod_with_overlap { [[no_unique_address]] tag t; int a; char b; };
struct on_overlap : pod_with_overlap { char c; };
void almost_pod(on_overlap);
// 1: 12/4
// offsets 1: 0 8

/* C++03 has no defaulted members and no initialisers. */
struct with_default { int a; char b; with_default() = default; };
struct with_initialiser { int a; char b = 1; };
struct full_default { int a; full_default() = default; };
struct on_default : with_default { char c; };
struct on_initialiser : with_initialiser { char c; };
struct on_full : full_default { char c; };
struct holder { on_default a[2]; };
void newer_than_the_text(on_default, on_initialiser, on_full, holder);
// layout 1-4: unspecified.pod; unspecified.pod; layout; unspecified.pod

/* The example of 2.3.1: the second B1 cannot share the address of the first. */
struct alignas(2) B1 {};
struct B2 : B1 {};
struct B3 : B1 {};
struct D : B2, B3 { char a, b; };
struct other {};
struct two_tags : tag, other { char a; };
struct tag_twice : tag { tag t; char a; };
struct tag_in_array : tag { tag t[2]; };
struct after_data { int a; [[no_unique_address]] tag t, u; };
void empty_parts(D, two_tags, tag_twice, tag_in_array, after_data);
// 1-5: 4/2; 1/1; 3/1; 3/1; 8/4
// offsets 1-5: 0 2 0 1; 0 0 0; 0 1 2; 0 1; 0 0 4
// layout 1-3: layout.same-type; layout; layout.same-type

/* The first base with a virtual function is the primary one, and comes first. */
struct dynamic { virtual void f(); char a; };
struct late_primary : pod, dynamic { char c; };
struct own_table : pod { virtual void f(); char c; };
struct two_tables : dynamic, own_table {};
void virtual_tables(dynamic, late_primary, own_table, two_tables);
// 1-4: 16/8; 24/8; 24/8; 40/8
// offsets 1-4: 8; 12 0 20; 8 16; 0 16
// layout 1-2: layout.virtual-table; layout.tail-padding

/* It is aligned as the largest integer of at most its width. */
struct wide { char a; int b : 64; char c; };
struct odd { char a; char b : 20; char c : 2; };
struct huge { int a : 128; };
void over_sized(wide, odd, huge);
// 1-2: 24/8; 6/2
// offsets 1-2: 0 8 16; 0 2 4.4
// layout 1-3: layout.over-sized; layout.over-sized; unspecified.container

struct bits_after : with_constructor { char c : 3; };
struct __attribute__((packed)) packed_class : pod { int c; };
void contradiction_and_silence(bits_after, packed_class);
// layout 1-2: unspecified.bit-field-in-padding; unspecified.packing

/* A class with an overlapping member is no POD for the purpose of layout. */
struct overlapping { [[no_unique_address]] int a; };
struct __attribute__((packed)) around_overlapping { overlapping inner; };
void packed_around(around_overlapping);
// layout 1: unspecified.packing
