/* The AAPCS64 asks for no extension, so signext and zeroext bring only the usual 32 bits. */
unsigned char attributes(short, signed char, _Bool, int, long long, long long, long long, long long,
                         short, short);
// marks: in LLVM IR
// marks 1: extended
// marks 4: extended
// marks 9: extended
// marks 10: extended
// marks result: extended
// bytes 1: 0-1 x0 sign 4 custom = C.9 signext
// bytes 2: 0-0 x1 = C.9
// bytes 3: 0-0 x2 zero 4 custom = C.9 zeroext
// bytes 4: 0-3 x3 = C.9 signext
// 5-8: x4; x5; x6; x7 = C.9
// bytes 9-10: 0-1 sp+0 sign 4 custom; 0-1 sp+8 sign 4 custom
// bytes result: 0-0 x0 zero 4 custom
