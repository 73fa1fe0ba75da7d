// varargs: double, int
/* The callee may be variadic, so a floating value is in its doubleword too. */
void old();
// 1: f1 r3
// 2: r4
