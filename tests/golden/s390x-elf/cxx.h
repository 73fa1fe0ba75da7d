/* Whether a base counts towards "exactly one member" is not said. */
struct empty {};
struct floats { struct empty base; float a; };

void parts(struct floats);
// marks: C++
// marks 1.1: empty class; base class
// 1: ? = unspecified.class-parts
