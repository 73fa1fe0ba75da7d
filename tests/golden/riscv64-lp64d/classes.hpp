/* What the psABI says of C++, in both of its conventions. */
struct tag {};
union tag_union {};
struct with_tag { tag t; float a; };
struct with_union { tag_union t; float a; };
struct with_array { tag t[1]; float a; };
struct with_no_array { tag t[0]; float a; };
void empty(tag, with_tag, with_union, with_array, with_no_array);
// 1: a0
// 2-3: fa0; fa1
// trail 2: fp.empty-class fp.struct fp.nan-boxing trivial-class
// 4: a1
// 5: fa2

/* A base is flattened as a member is. A pointer to a data member is a ptrdiff_t. */
struct whole { int a; };
struct derived : whole { float b; };
struct with_offset { float a; int whole::*b; };
struct with_reference { float a; int &b; };
void flattened(derived, with_offset, with_reference);
// 1-3: a0 fa0; fa1 a1; a2 a3
