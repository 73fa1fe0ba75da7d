/* Here `this` comes before the hidden pointer, which a pass that splits it must respect. */
struct large { int a[5]; };

struct large internal_method(struct large);
// marks: internal and noinline
// marks 1: the object of an internal method
// 1: ? = this-before-sret
// result: ?

void not_a_method(int);
// marks: internal and noinline
// trail 1: values
