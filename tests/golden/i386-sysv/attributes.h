/* GCC's "x86 Function Attributes", and Microsoft's pages on the same conventions. */
struct word { int a; };

__attribute__((stdcall)) struct word stdcall(char, double);
// 1-2: sp+4; sp+8 = pass.stack callee-pops
// result: *sp+0

__attribute__((fastcall)) void fastcall(char, void *, int, long long);
// 1-2: ecx; edx = fastcall
// 3-4: sp+0; sp+4 = pass.stack callee-pops

__attribute__((fastcall)) void fastcall_record(int, struct word, double);
// 1-3: ecx; sp+0; sp+4

__attribute__((thiscall)) void thiscall(void *, int);
// 1: ecx = thiscall
// 2: sp+0

__attribute__((regparm(2))) void regparm2(int, int, int);
// 1-2: eax; edx = regparm
// 3: sp+0 = pass.stack

__attribute__((regparm(3))) void regparm3(int, short, int, int);
// 1-4: eax; edx; ecx; sp+0

__attribute__((regparm(3))) void variadic(int, int, ...);
// 1-2: sp+0; sp+4 = varargs pass.stack

__attribute__((fastcall)) void too_wide(long long);
// 1: ? = unspecified.type

__attribute__((regparm(3))) void late(double, int);
// 1: sp+0
// 2: ? = unspecified.late-integer

__attribute__((thiscall)) struct word hidden(void);
// result: ? = unspecified.hidden-pointer

/* Both manuals keep a floating value out of the registers. GCC's does not speak of records. */
__attribute__((fastcall)) void fastcall_float(float, struct word);
// 1-2: sp+0; sp+4 = fastcall pass.stack callee-pops
// stack: 8/16 pops 8

__attribute__((regparm(1))) void regparm1(char, int);
// bytes 1-2: 0-0 eax sign 4 custom; 0-3 sp+0
// stack: 4/16

__attribute__((regparm(2))) void regparm_record(struct word);
// 1: ? = unspecified.type

__attribute__((thiscall)) void thiscall_float(float);
// 1: ? = unspecified.type

typedef float m128 __attribute__((vector_size(16)));
__attribute__((thiscall)) void thiscall_vector(int, m128);
// 1: ecx
// 2: ? = unspecified.type

__attribute__((regparm(1))) void regparm_vector(int, m128);
// 1-2: eax; xmm0
