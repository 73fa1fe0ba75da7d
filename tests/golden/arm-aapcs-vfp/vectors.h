/* Containerized vectors, alone and in homogeneous aggregates. */
typedef char bytes8 __attribute__((vector_size(8)));
typedef float floats8 __attribute__((vector_size(8)));
typedef float floats16 __attribute__((vector_size(16)));
struct two_formats { bytes8 a; floats8 b; };
struct two_quads { floats16 a, b; };

/* q1 leaves a gap of one double and one single. On the stack, vectors are aligned to 8. */
struct two_quads gaps(float, floats16, floats8, float, struct two_formats, floats16, float,
                      floats16);
// with: SIMD
// 1-6: s0; q1; d1; s1; d4 d5; q3 = C.1.vfp
// 7-8: sp+0; sp+8 = C.2.vfp
// result: q0 q1 = result.vfp
