/* Containerized vectors are fundamental types that are aligned to 8. */
typedef float floats8 __attribute__((vector_size(8)));
typedef float floats16 __attribute__((vector_size(16)));

floats16 vectors(int, floats16, int, floats8);
// with: SIMD
// 1: r0
// 2: r2 r3 sp+0 = C.3 C.5
// 3: sp+8
// 4: sp+16 = C.3 C.6 C.7 C.8
// result: r0 r1 r2 r3 = result.fundamental
