/* "Parameter Passing Examples". The document's offsets are 32 less than these. */
typedef struct { int a; double dd; } sparm;
typedef struct { double a, b; } dpfp2;
typedef struct { float a, b; } spfp2;
struct three_floats { float a, b, c; };
typedef float vfloat __attribute__((vector_size(16)));
typedef int vint __attribute__((vector_size(16)));
typedef char vchar __attribute__((vector_size(16)));

void func(int, double, int, long double, sparm, double, sparm, int, double);
// 1: r3 = gpr extension
// 2: f1 = fpr
// 3: r5
// 4: f2 f3 = ibm-extended
// 5: r8 r9 = gpr
// 6: f4
// 7: sp+96 = save-area
// 8: sp+112 = save-area extension
// 9: f5

double func3(double, dpfp2, dpfp2, double, int, spfp2, spfp2);
// 1: f1
// 2-3: f2 f3; f4 f5 = homogeneous
// 4-7: f6; r9; f7 f8; f9 f10
// result: f1 = fpr result.registers

void oddity(float, float, float, float, float, float, float, float, float, float, float, float,
            struct three_floats);
// 1-12: f1; f2; f3; f4; f5; f6; f7; f8; f9; f10; f11; f12 = fpr
// 13: f13 sp+128 = homogeneous full-doubleword save-area

void oddity3(spfp2, spfp2, spfp2, spfp2, spfp2, spfp2, spfp2, spfp2, spfp2);
// 1-6: f1 f2; f3 f4; f5 f6; f7 f8; f9 f10; f11 f12
// 7: f13 r9 = homogeneous full-doubleword gpr
// 8: r10 = no-register gpr
// 9: sp+96 = no-register save-area

void func4(int, vfloat, float, vint, vchar);
// 1-5: r3; v2; f1; v3; v4

void func5(int, vfloat, float, vint, int, char);
// 1: r3
// 2: v2 = vr quadword-alignment
// 3-6: f1; v3; sp+96; sp+104
