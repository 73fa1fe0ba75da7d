/* The C rules do not say whether a base counts as a member, which matters only beside floats. */
struct empty {};
struct floats { struct empty base; float a; };
struct ints { struct empty base; int a; };
struct plain { float a; };

void parts(struct ints, struct plain, struct floats, struct floats);
// marks: C++
// marks 1.1: empty class; base class
// marks 3.1: empty class; base class
// marks 3: has a destructor
// marks 4.1: empty class; base class
// 1-3: r3; f1; *r5
// 4: ? = unspecified.class-parts
