/* "Return values": a class or a method's record goes through x0, or x1 after `this`, and not x8. */
struct word { int a; };
struct derived { struct word base; };
struct holder { struct derived a; };

struct word method(void *, int);
// marks: C++
// marks 1: this
// 1-2: x0; x2
// result: *x1 = C.9 !win-arm64/return.class
// returns: address in x0 return.class

struct derived with_base(int);
// marks: C++
// marks result.1: base class
// 1: x1
// result: *x0

/* The page names only the class's own bases. Such a layout is open on Windows. */
struct holder member_with_base(void);
// marks: C++
// marks result.1.1: base class
// result: ? x0
