/* "Padding and Alignment of Structure Members": packing makes no exception for a member that is no POD. */
struct with_constructor { int a; with_constructor(int); };
struct __attribute__((packed)) around_reference { char a; char &b; };
struct __attribute__((packed)) around_class { char a; with_constructor b; };
void packed(around_reference, around_class);
// offsets 1-2: 0 1; 0 1
// 1-2: 9/1; 5/1
// layout 1-2: layout.aggregate; layout.aggregate
