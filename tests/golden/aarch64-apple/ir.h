/* Packed on the stack, a value is extended only where it has four bytes to itself. */
void packed(short, int, int, int, int, int, int, int, _Bool, _Bool, int, _Bool, int, _Bool);
// marks: in LLVM IR
// bytes 1: 0-1 x0 sign 4 extension = C.9 signext
// 2-8: x1; x2; x3; x4; x5; x6; x7
// bytes 9-11: 0-0 sp+0; 0-0 sp+1; 0-3 sp+4
// bytes 12-14: 0-0 sp+8 zero 4 custom; 0-3 sp+12; 0-0 sp+16 zero 4 custom

void last_word(int, int, int, int, int, int, int, int, int, _Bool);
// marks: in LLVM IR
// 1-9: x0; x1; x2; x3; x4; x5; x6; x7; sp+0
// bytes 10: 0-0 sp+4 zero 4 custom

/* The next argument takes the rest of those four bytes. */
void crowded(int, int, int, int, int, int, int, int, int, _Bool, _Bool);
// marks: in LLVM IR
// 1-9: x0; x1; x2; x3; x4; x5; x6; x7; sp+0
// bytes 10-11: 0-0 sp+4; 0-0 sp+5
