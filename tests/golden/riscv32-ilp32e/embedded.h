// varargs: double, int
/* "ILP32E Calling Convention": six argument registers, and a stack that is aligned to 4. */
struct wide { int a; double b; };

void sizes(long long, double, long double);
// 1-3: 8/8; 8/8; 16/16

void seventh(int, int, int, int, int, int, int, double);
// 1-6: a0; a1; a2; a3; a4; a5
// 7: sp+0 = ilp32e.six-registers !int.stack
// 8: sp+4
// stack: 12/4

void split(int, int, int, int, int, long long);
// 1-5: a0; a1; a2; a3; a4
// 6: a5 sp+0

/* No load or store of such a processor needs more than 4. */
struct wide in_memory(struct wide);
// bytes 1: *a1 align 4
// bytes result: *a0 align 4

void even(int, int, ...);
// 1-4: a0; a1; a2 a3; a4

void odd(int, ...);
// 1: a0
// 2: ? = unspecified.ilp32e-pair
// 3: ?
