# Findings that do not fail a run with --known.
format: 2
findings:
- id: aarch64-aapcs64-05393039
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-record-bit-field-aligned-first-bit
  title: clang 14 and 22 start an aligned bit-field at bit 16, GCC 12 at bit 64
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    struct S0 { signed char m0; long m1 : 51 __attribute__((aligned(2))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - first bit of m1 in struct S0 is 64
    clang-14 -O2:
    - first bit of m1 in struct S0 is 16
    clang-22 -O2:
    - first bit of m1 in struct S0 is 16
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"signed char"},{"type":"long","kind":"bit-field","width":51,"align":2}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned member,bit-field,struct|first bit

- id: aarch64-aapcs64-12d6afc6
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs64-zero-width-float-to-integer
  title: clang 14 passes a struct with a zero-width bit-field in x0, not in v0
  kind: violation
  rule: aapcs64/C.2
  declaration: |-
    struct S0 { float m0; int : 0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"int","kind":"unnamed"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.2|zero-width bit-field,unnamed bit-field,bit-field,struct,floating type|

- id: aarch64-aapcs64-1735198e
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs64-packed-realigned
  title: clang 14 passes a packed struct with a long double at sp+16, clang 22 and GCC 12 at sp+8
  kind: disagreement
  rule: aapcs64/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { long double m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p9 from sp+16
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","packed":true,"members":[{"type":"long double"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.packed|packed,long double|

- id: aarch64-aapcs64-17352ad8
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O0
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving a packed struct under swiftcall
  kind: violation
  rule: swift/callee-saved
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; short m1; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: x29'
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"short"}]}}]}'
  styles:
  - pressure
  keys:
  - violation|callee-saved|swiftcall|swift/callee-saved|packed,struct,swift convention|x29

- id: aarch64-aapcs64-18a4e12c
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  cause: gcc-bit-field-int128-wrong-bytes
  title: GCC 12 garbles a struct with an __int128 bit-field passed in x0 and x1
  kind: violation
  rule: aapcs64/C.12
  declaration: |-
    struct S0 { int m0 : 1; int m1 : 1; __int128 m2 : 64; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - 'caller: p0.m2 is in x0'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"bit-field","width":1},{"type":"int","kind":"bit-field","width":1},{"type":"__int128","kind":"bit-field","width":64}]}}]}'
  styles:
  - leaves
  keys:
  - violation|value|default|aapcs64/C.12|__int128,bit-field,struct|

- id: aarch64-aapcs64-2d01e951
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  cause: gcc-aapcs64-bf16-float-to-integer
  title: GCC 12 passes a struct with a __bf16 in x0, not in v0
  kind: violation
  rule: aapcs64/C.2
  declaration: |-
    struct S0 { __bf16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__bf16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.2|__bf16,struct,floating type|

- id: aarch64-aapcs64-2ef1b511
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-realigned-higher-on-stack
  title: clang 22 passes a struct with an aligned typedef and a vector at sp+16, not at sp+8
  kind: violation
  rule: aapcs64/C.6
  declaration: |-
    typedef int V2 __attribute__((vector_size(16)));
    typedef V2 A1 __attribute__((aligned(1)));
    struct S0 { A1 m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":{"kind":"aligned","of":{"kind":"vector","of":"int","count":4},"align":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.6|vector,aligned typedef,struct,floating type|

- id: aarch64-aapcs64-3106a599
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O0
  - aarch64-linux-gnu-gcc-12 -O2
  - aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2
  - clang-14 -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-vector-small-vector-integer-or-stack
  title: clang 14 and 22 pass a 4-byte float vector in x0, GCC 12 on the stack
  kind: disagreement
  rule: aapcs64/unspecified.vector
  declaration: |-
    typedef float V0 __attribute__((vector_size(4)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register or stack
  observed:
    aarch64-linux-gnu-gcc-12 -O0:
    - disagrees
    - reads p0 from sp+0
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from sp+0
    aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2:
    - disagrees
    - reads p0 from sp+0
    clang-14 -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"float","count":1}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.vector|one-element vector,vector under 8 bytes,vector|

- id: aarch64-aapcs64-32193972
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs64-variadic-empty-wrong-bytes
  title: clang 14 cannot pass the argument after an empty struct to its own variadic function
  kind: violation
  rule: aapcs64/unspecified.no-members
  declaration: |-
    struct S0 { int m0[0] __attribute__((aligned(16))); };
    void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"int"},"align":16}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/unspecified.no-members|zero-length array,aligned member,variadic,struct|

- id: aarch64-aapcs64-357f3e47
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 20-byte struct passed by address in a tail call under swiftasynccall
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; float m1; int m2; float m3; int m4; };
    __attribute__((swiftasynccall)) void f(struct S0 p0) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O0:
    - 'callee: p0.m0 is in v0'
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - 'callee: p0.m0 is in x9 or v3'
    - reads p0 from nowhere
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"},{"type":"int"},{"type":"float"},{"type":"int"}]}}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|tail/arguments|struct,floating type,swiftasynccall,swift convention,tail call|

- id: aarch64-aapcs64-39867a8d
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs64-no-members-empty
  title: clang 14 and 22 pass the argument after a struct of only an unnamed bit-field in x0, GCC 12 in x1
  kind: disagreement
  rule: aapcs64/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from nowhere
    clang-14 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from x0
    clang-22 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.no-members|unnamed bit-field,bit-field|

- id: aarch64-aapcs64-3a3333ab
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-atomic
  title: clang 14 and 22 pass a struct with an _Atomic member in x0, GCC 12 in v0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p0 from x0
    clang-22 -O2:
    - disagrees
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: aarch64-aapcs64-3b25c3e3
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-swiftcall-union-wrong-bytes
  title: clang 14 cannot pass a union with a vector to its own function under swiftcall
  kind: violation
  rule: swift/open-type
  declaration: |-
    typedef int V1 __attribute__((vector_size(8)));
    union U0 { V1 m0; int m1; };
    __attribute__((swiftcall)) void f(union U0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"vector","of":"int","count":2}},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/open-type|vector,union,swift convention|

- id: aarch64-aapcs64-3d518520
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs64-variadic-empty-wrong-bytes
  title: clang 14 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: aapcs64/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
    - reads p1 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/unspecified.no-members|unnamed bit-field,bit-field,variadic,struct|

- id: aarch64-aapcs64-41fec3ea
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O0
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving a 6-byte struct under swiftcall
  kind: violation
  rule: swift/error
  declaration: |-
    struct S0 { short m0; short m1; short m2; };
    __attribute__((swiftcall)) void f(struct S0 p0, void *p1 __attribute__((swift_context)), void **p2 __attribute__((swift_error_result)));
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":"short"},{"type":"short"}]}},{"type":"void *","marks":["swift_context"]},{"type":"void *","marks":["swift_error_result"]}]}'
  styles:
  - copy
  keys:
  - violation|returned-argument|swiftcall|swift/error|struct,swift error,swift context,swift convention|

- id: aarch64-aapcs64-436aff54
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O2 -march=armv8.2-a+sve -msve-vector-bits=256
  cause: clang-aapcs64-fixed-sve-bytes-missing
  title: clang 22 drops the fixed-length __SVInt32_t of a 48-byte struct passed in z0
  kind: violation
  rule: aapcs64/C.7
  declaration: |-
    typedef __SVBool_t V1 __attribute__((arm_sve_vector_bits(256)));
    typedef __SVInt32_t V2 __attribute__((arm_sve_vector_bits(256)));
    struct S0 { V1 m0; V2 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-22 -O2 -march=armv8.2-a+sve -msve-vector-bits=256:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from p0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","form":"fixed-length SVE","of":"_Bool","count":1,"length":256}},{"type":{"kind":"vector","form":"fixed-length SVE","of":"int","count":1,"length":256}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.7|fixed-length SVE type,_Bool,struct|

- id: aarch64-aapcs64-469aab0a
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O0
  - aarch64-linux-gnu-gcc-12 -O2
  - aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2
  - clang-14 -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-clang-trivial_abi
  title: clang 14 and 22 pass a trivial_abi struct in x0, GCC 12 by address
  kind: disagreement
  rule: clang/trivial_abi
  declaration: |-
    struct [[clang::trivial_abi]] S0 { int m0; S0() = default; S0(const void *, void **); S0(const S0 &); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or address
  observed:
    aarch64-linux-gnu-gcc-12 -O0:
    - disagrees
    - reads p0 from *x0
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from *x0
    aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2:
    - disagrees
    - reads p0 from *x0
    clang-14 -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["has a copy constructor","trivial_abi"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|clang/trivial_abi|struct,trivial_abi,copy constructor or destructor,C++|

- id: aarch64-aapcs64-46ea52d6
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 14 and 22 lose a 32-byte vector passed by address in a musttail call
  kind: violation
  rule: aapcs64/unspecified.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    void f(V0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-14 -O2:
    - 'pair: fails'
    - reads p0 from nowhere
    clang-22 -O2:
    - 'pair: fails'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":8}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/unspecified.vector|vector over 16 bytes,vector,musttail,tail call|

- id: aarch64-aapcs64-4c41828a
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O0
  - aarch64-linux-gnu-gcc-12 -O2
  - aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2
  - clang-14 -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-packed-realigned
  title: clang 14 and 22 pass a packed struct with a vector at sp+16, GCC 12 at sp+8
  kind: disagreement
  rule: aapcs64/unspecified.packed
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct __attribute__((packed)) S0 { V1 m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    aarch64-linux-gnu-gcc-12 -O0:
    - disagrees
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p9 from sp+16
    clang-22 -O0:
    - disagrees
    - reads p9 from sp+16
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","packed":true,"members":[{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.packed|vector,packed|

- id: aarch64-aapcs64-558c1395
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2
  - clang-14 -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-homogeneity-empty-float-or-integer
  title: clang 14 and 22 pass a struct with an empty member in v0, GCC 12 in x0
  kind: disagreement
  rule: aapcs64/unspecified.homogeneity
  declaration: |-
    struct S1 { int m0[0]; };
    struct S0 { float m0; struct S1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from x0
    aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2:
    - disagrees
    - reads p0 from x0
    clang-14 -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"int"}}]}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.homogeneity|zero-length array|

- id: aarch64-aapcs64-56a5ebb4
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs64-homogeneity-zero-width-union-float-or-integer
  title: clang 22 passes a union with a zero-width bit-field in v0, GCC 12 in x0
  kind: disagreement
  rule: aapcs64/unspecified.homogeneity
  declaration: |-
    union U0 { float m0; int : 0; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from x0
    clang-14 -O2:
    - disagrees
    - reads p0 from x0
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"},{"type":"int","kind":"unnamed"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.homogeneity|zero-width bit-field,unnamed bit-field,bit-field,union|

- id: aarch64-aapcs64-56d973e2
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs64-realigned-lower-on-stack
  title: clang 14 passes a struct with an aligned typedef at sp+8, not at sp+16
  kind: violation
  rule: aapcs64/C.6
  declaration: |-
    typedef double A1 __attribute__((aligned(16)));
    struct S0 { A1 m0; double m1; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":{"kind":"aligned","of":"double","align":16}},{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.6|aligned typedef,struct,floating type|

- id: aarch64-aapcs64-5a49dfd4
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs64-bitint-alignment
  title: clang 14 aligns a _BitInt(65) to 8, not 16
  kind: violation
  rule: aapcs64/layout.bitint
  declaration: void f(_BitInt(65) p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-14 -O2:
    - alignment of _BitInt(65) is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":65}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|aapcs64/layout.bitint|_BitInt over 64 bits,_BitInt|alignment

- id: aarch64-aapcs64-5ca378b0
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  - clang-22 -O0
  cause: clang-aapcs64-realigned-higher-on-stack
  title: clang 14 and 22 pass a struct with an aligned typedef and a long double at sp+16, not at sp+8
  kind: violation
  rule: aapcs64/C.6
  declaration: |-
    typedef long double A1 __attribute__((aligned(1)));
    struct S0 { A1 m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+16
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":{"kind":"aligned","of":"long double","align":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.6|aligned typedef,long double,struct,floating type|

- id: aarch64-aapcs64-5e0665d9
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O1
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving a 6-byte struct under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct S0 { short m0; short m1; short m2; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O1:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":"short"},{"type":"short"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|struct,swift convention|

- id: aarch64-aapcs64-644362e3
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 24-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - 'callee: p0.m0 is in x9 or v3'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,musttail,tail call|

- id: aarch64-aapcs64-669cb5f3
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a struct with a long double passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long double m1; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - 'callee: p0.m0 is in x9 or v3'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long double"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|long double,struct,floating type,musttail,tail call|

- id: aarch64-aapcs64-7e4664d7
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 32-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs64/result.memory|aligned record,struct|

- id: aarch64-aapcs64-88632f3d
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-bitint-union-wrong-bytes
  title: clang 14 garbles a union with a _BitInt passed in x0
  kind: violation
  rule: aapcs64/C.12
  declaration: |-
    union U0 { _BitInt(31) m0; int m1; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: p0.m1 is in x9'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"bitint","bits":31}},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.12|_BitInt,union|

- id: aarch64-aapcs64-8e0cec69
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-swiftcall-corrupts-memory
  title: clang 14 and 22 corrupt memory on receiving a packed struct with a bit-field under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct __attribute__((packed)) S0 { int m0 : 17; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - reads p0 from nowhere
    clang-22 -O2:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int","kind":"bit-field","width":17}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|packed,bit-field,struct,swift convention|

- id: aarch64-aapcs64-8fd2ce57
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  - clang-22 -O0
  cause: clang-aapcs64-variadic-realigned-wrong-bytes
  title: clang 14 and 22 cannot pass a packed struct with a vector to their own variadic function
  kind: violation
  rule: aapcs64/unspecified.packed
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct __attribute__((packed)) S0 { V1 m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, double p8, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"double"}],"varargs":[{"type":{"kind":"struct","packed":true,"members":[{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/unspecified.packed|vector,packed,variadic,struct,floating type|

- id: aarch64-aapcs64-91136239
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-realigned-higher-on-stack
  title: clang 22 cannot pass a packed struct with a vector to its own function
  kind: violation
  rule: aapcs64/unspecified.packed
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct __attribute__((packed)) S0 { V1 m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, __bf16 p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p9 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"__bf16"},{"type":{"kind":"struct","packed":true,"members":[{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/unspecified.packed|__bf16,vector,packed,struct,floating type|

- id: aarch64-aapcs64-914902f6
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O0
  cause: clang-swiftasynccall-tail-call-int128-bytes-missing
  title: clang 22 drops part of an __int128 passed in x0 and x1 in a tail call under swiftasynccall
  kind: violation
  rule: tail/arguments
  declaration: "__attribute__((swiftasynccall)) void f(__int128 p0) /* ends in a tail call */;"
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-22 -O0:
    - 'callee: p0 is in x0 or v1'
    - reads p0 from x0
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"__int128"}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|tail/arguments|__int128,swiftasynccall,swift convention,tail call|

- id: aarch64-aapcs64-9bad9057
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O1
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving a packed struct under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; short m1; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O1:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"short"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|packed,struct,swift convention|

- id: aarch64-aapcs64-9f0bd848
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-record-bit-field-typedef-first-bit
  title: clang 14 and 22 start a bit-field of an over-aligned int typedef at bit 64, GCC 12 at bit 32
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { int m0; A1 m1 : 8; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - first bit of m1 in struct S0 is 32
    clang-14 -O2:
    - first bit of m1 in struct S0 is 64
    clang-22 -O2:
    - first bit of m1 in struct S0 is 64
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"aligned","of":"int","align":8},"kind":"bit-field","width":8}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned typedef,bit-field,struct|first bit

- id: aarch64-aapcs64-9f50130c
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O0
  - aarch64-linux-gnu-gcc-12 -O2
  - aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2
  - clang-14 -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-common-record-atomic-alignment
  title: clang 14 and 22 align a struct with an _Atomic member and a packed member to 4, GCC 12 to 1
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct __attribute__((packed)) S1 { int m0; };
    struct S0 { _Atomic(struct S1) m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    aarch64-linux-gnu-gcc-12 -O0:
    - alignment of struct S0 is 1
    aarch64-linux-gnu-gcc-12 -O2:
    - alignment of struct S0 is 1
    aarch64-linux-gnu-gcc-12 -march=armv8.6-a+bf16 -O2:
    - alignment of struct S0 is 1
    clang-14 -O2:
    - alignment of struct S0 is 4
    clang-22 -O0:
    - alignment of struct S0 is 4
    clang-22 -O2:
    - alignment of struct S0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"atomic","of":{"kind":"struct","packed":true,"members":[{"type":"int"}]}},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,packed,struct|alignment

- id: aarch64-aapcs64-a04645f6
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs64-vector-small-vector-result-float-or-integer
  title: clang 14 and 22 return a 2-byte vector in v0, GCC 12 in x0
  kind: disagreement
  rule: aapcs64/unspecified.vector
  declaration: |-
    typedef signed char V0 __attribute__((vector_size(2)));
    V0 f(void);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads result from v0
    clang-22 -O2:
    - disagrees
    - reads result from v0
  signature: '{"convention":"default","result":{"kind":"vector","of":"signed char","count":2},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.vector|vector under 8 bytes,vector|

- id: aarch64-aapcs64-aa83bf72
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs64-homogeneity-empty-integer-or-float
  title: clang 14 and 22 pass a struct with a zero-length array and a vector in x0, GCC 12 in v0
  kind: disagreement
  rule: aapcs64/unspecified.homogeneity
  declaration: |-
    typedef int V1 __attribute__((vector_size(8)));
    struct S0 { V1 m0; int m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p0 from x0
    clang-22 -O2:
    - disagrees
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"array","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.homogeneity|zero-length array,vector|

- id: aarch64-aapcs64-ac122b00
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  cause: gcc-empty-crash-b6a3cac5
  title: GCC 12 crashes in the reload pass on returning a struct with a zero-length array and a vector
  kind: compiler-crash
  declaration: |-
    typedef int V1 __attribute__((vector_size(8)));
    struct S0 { int m0[0]; V1 m1[2]; };
    struct S0 f(void);
  note: ""
  link: ""
  how: 'crash: maximum number of generated reload insns per insn achieved (N), during RTL pass: reload'
  observed:
    aarch64-linux-gnu-gcc -O0:
    - 'compiler: maximum number of generated reload insns per insn achieved (N), during RTL pass: reload'
    aarch64-linux-gnu-gcc -O2:
    - 'compiler: maximum number of generated reload insns per insn achieved (N), during RTL pass: reload'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":{"kind":"array","of":"int"}},{"type":{"kind":"array","of":{"kind":"vector","of":"int","count":2},"count":2}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - 'compiler-crash|crash|default||zero-length array,vector,struct|maximum number of generated reload insns per insn achieved (N), during RTL pass: reload'

- id: aarch64-aapcs64-acbed8b2
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-record-bit-field-aligned-first-bit
  title: clang 14 and 22 start an aligned bit-field of a packed struct at bit 4, GCC 12 at bit 64
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    #pragma pack(push, 8)
    struct S0 { signed char m0 : 4; int m1 : 1 __attribute__((aligned(16))); };
    #pragma pack(pop)
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - first bit of m1 in struct S0 is 64
    clang-14 -O2:
    - first bit of m1 in struct S0 is 4
    clang-22 -O2:
    - first bit of m1 in struct S0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","pack":8,"members":[{"type":"signed char","kind":"bit-field","width":4},{"type":"int","kind":"bit-field","width":1,"align":16}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned member,#pragma pack,packed,bit-field,struct|first bit

- id: aarch64-aapcs64-b812f716
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-atomic-size
  title: clang 14 and 22 give an _Atomic empty struct a size of 1, GCC 12 a size of 0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: size differs
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - size of _Atomic(struct S1) is 0
    clang-14 -O2:
    - size of _Atomic(struct S1) is 1
    clang-22 -O2:
    - size of _Atomic(struct S1) is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","members":[]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,empty record,struct|size

- id: aarch64-aapcs64-bc4d543d
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-vector-small-vector-integer-or-stack
  title: clang 22 passes a 4-byte _Float16 vector in x0, GCC 12 on the stack
  kind: disagreement
  rule: aapcs64/unspecified.vector
  declaration: |-
    typedef _Float16 V0 __attribute__((vector_size(4)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register or stack
  observed:
    aarch64-linux-gnu-gcc -O0:
    - disagrees
    - reads p0 from sp+0
    aarch64-linux-gnu-gcc -O2:
    - disagrees
    - reads p0 from sp+0
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"_Float16","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.vector|_Float16,vector under 8 bytes,vector|

- id: aarch64-aapcs64-c1412c55
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs64-variadic-realigned-wrong-bytes
  title: clang 14 cannot pass a packed struct with a long double to its own variadic function
  kind: violation
  rule: aapcs64/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { long double m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, double p8, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"double"}],"varargs":[{"type":{"kind":"struct","packed":true,"members":[{"type":"long double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/unspecified.packed|packed,variadic,long double,struct,floating type|

- id: aarch64-aapcs64-c6c6f86d
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  cause: gcc-aapcs64-variadic-small-vector-wrong-bytes
  title: GCC 12 cannot pass a 4-byte float vector to its own variadic function
  kind: violation
  rule: aapcs64/unspecified.vector
  declaration: |-
    typedef float V0 __attribute__((vector_size(4)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"float","count":1}}]}'
  styles:
  - pressure
  keys:
  - violation|value|default|aapcs64/unspecified.vector|one-element vector,vector under 8 bytes,vector,variadic,floating type|

- id: aarch64-aapcs64-ca7340a6
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-record-atomic-alignment
  title: clang 14 and 22 align a struct with an _Atomic member to 8, GCC 12 to 4
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { int m0; int m1; };
    struct S0 { _Atomic(struct S1) m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - alignment of struct S0 is 4
    clang-14 -O2:
    - alignment of struct S0 is 8
    clang-22 -O2:
    - alignment of struct S0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"atomic","of":{"kind":"struct","members":[{"type":"int"},{"type":"int"}]}},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,struct|alignment

- id: aarch64-aapcs64-cb04ecf0
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 40-byte struct passed by address in a tail call under swiftasynccall
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; long m3; int m4; };
    __attribute__((swiftasynccall)) void f(struct S0 p0) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O0:
    - 'callee: p0.m0 is in v0'
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - 'callee: p0.m0 is in x9 or v3'
    - reads p0 from nowhere
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|tail/arguments|struct,swiftasynccall,swift convention,tail call|

- id: aarch64-aapcs64-d8bc9bcd
  target: aarch64-aapcs64
  toolchains:
  - clang-14 -O2
  cause: clang-bitint-bit-field-crash-551467a4
  title: clang 14 crashes in ComputeRecordLayout on a struct with a _BitInt(2) bit-field
  kind: compiler-crash
  declaration: |-
    struct S0 { _BitInt(2) m0 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: clang::CodeGen::CodeGenTypes::ComputeRecordLayout'
  observed:
    clang-14 -O2:
    - 'compiler: clang::CodeGen::CodeGenTypes::ComputeRecordLayout'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":2},"kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||_BitInt,bit-field,struct|clang::CodeGen::CodeGenTypes::ComputeRecordLayout

- id: aarch64-aapcs64-e514f36f
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs64-homogeneity-empty-integer-or-float
  title: clang 14 and 22 pass a struct with a zero-length array and a _Complex in x0, GCC 12 in v0 and v1
  kind: disagreement
  rule: aapcs64/unspecified.homogeneity
  declaration: |-
    struct S0 { float _Complex m0; int m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    aarch64-linux-gnu-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p0 from x0
    clang-22 -O2:
    - disagrees
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"complex","of":"float"}},{"type":{"kind":"array","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.homogeneity|zero-length array,_Complex|

- id: aarch64-aapcs64-eade872f
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O0
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving a 6-byte struct under swiftcall
  kind: violation
  rule: swift/callee-saved
  declaration: |-
    struct S0 { short m0; short m1; short m2; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: x29'
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":"short"},{"type":"short"}]}}]}'
  styles:
  - pressure
  keys:
  - violation|callee-saved|swiftcall|swift/callee-saved|struct,swift convention|x29

- id: aarch64-aapcs64-edb56d21
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-common-atomic-alignment
  title: clang 22 aligns an _Atomic over-aligned signed char typedef to 1, GCC 12 to 2
  kind: disagreement
  rule: common/atomic
  declaration: |-
    typedef signed char A1 __attribute__((aligned(2)));
    struct S0 { _Atomic(A1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    aarch64-linux-gnu-gcc -O0:
    - alignment of _Atomic(A1) is 2
    aarch64-linux-gnu-gcc -O2:
    - alignment of _Atomic(A1) is 2
    clang-22 -O0:
    - alignment of _Atomic(A1) is 1
    clang-22 -O2:
    - alignment of _Atomic(A1) is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"aligned","of":"signed char","align":2}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,aligned typedef,struct|alignment

- id: aarch64-aapcs64-f1969cc3
  target: aarch64-aapcs64
  toolchains:
  - clang-22 -O2
  cause: clang-aapcs64-preserve_all-below-stack
  title: clang 22 stores too far below the stack pointer under preserve_all
  kind: violation
  rule: aapcs64/below-stack
  declaration: "__attribute__((preserve_all)) void f(void);"
  note: ""
  link: ""
  how: below-stack
  observed:
    clang-22 -O2:
    - 'callee: stores below sp'
  signature: '{"convention":"preserve_all","result":"void","parameters":[]}'
  styles:
  - pressure
  keys:
  - violation|below-stack|preserve_all|aapcs64/below-stack|other saved registers|stores below sp

- id: aarch64-apple-5a5f8388
  target: aarch64-apple
  toolchains:
  - clang-22 -O2
  cause: clang-aapcs64-apple-arm64-variadic-float16-higher-on-stack
  title: clang 22 passes a _Float16 at sp+7, not at sp+0, in a variadic call
  kind: violation
  rule: apple-arm64/variadic
  declaration: 'void f(int p0, ...); /* ... receives: _Float16 */'
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from sp+7,sp+7
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"_Float16"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|apple-arm64/variadic|_Float16,variadic,floating type|

- id: aarch64-apple-5e0665d9
  target: aarch64-apple
  toolchains:
  - clang-22 -O1
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving a 6-byte struct under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct S0 { short m0; short m1; short m2; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O1:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":"short"},{"type":"short"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|struct,swift convention|

- id: aarch64-apple-641a6de4
  target: aarch64-apple
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-apple-arm64-variadic-vector-wrong-bytes
  title: clang 22 cannot pass a struct with a vector to its own variadic function
  kind: violation
  rule: apple-arm64/unspecified.slot
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V1 m1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|apple-arm64/unspecified.slot|vector,variadic,struct|

- id: aarch64-apple-644362e3
  target: aarch64-apple
  toolchains:
  - clang-22 -O1
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 24-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9, int p10, int p11, int p12, int p13, int p14, int p15, int p16, struct S0 p17) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O1:
    - 'callee: p17.m0 is in v0'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,musttail,tail call|

- id: aarch64-apple-8e78dee6
  target: aarch64-apple
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-aapcs64-apple-arm64-variadic-realigned-wrong-bytes
  title: clang 22 cannot pass a 16-byte-aligned struct to its own variadic function
  kind: violation
  rule: apple-arm64/unspecified.slot
  declaration: |-
    struct __attribute__((aligned(16))) S0 { double m0; double m1; };
    void f(int p0, ...); /* ... receives: int, struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"int"},{"type":{"kind":"struct","align":16,"members":[{"type":"double"},{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|apple-arm64/unspecified.slot|aligned record,variadic,struct,floating type|

- id: aarch64-apple-8fd2ce57
  target: aarch64-apple
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-apple-arm64-variadic-realigned-wrong-bytes
  title: clang 22 cannot pass a packed struct with a vector to its own variadic function
  kind: violation
  rule: aapcs64/unspecified.packed
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct __attribute__((packed)) S0 { V1 m0; };
    void f(int p0, ...); /* ... receives: int, struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"int"},{"type":{"kind":"struct","packed":true,"members":[{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/unspecified.packed|vector,packed,variadic,struct|

- id: aarch64-apple-bd983289
  target: aarch64-apple
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-apple-arm64-variadic-realigned-wrong-bytes
  title: clang 22 cannot pass an over-aligned struct typedef to its own variadic function
  kind: violation
  rule: apple-arm64/unspecified.slot
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(16)));
    void f(int p0, ...); /* ... receives: int, A0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"int"},{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|apple-arm64/unspecified.slot|aligned typedef,variadic,struct|

- id: aarch64-apple-cb04ecf0
  target: aarch64-apple
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 40-byte struct passed by address in a tail call under swiftasynccall
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; long m3; int m4; };
    __attribute__((swiftasynccall)) void f(struct S0 p0) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O0:
    - 'callee: p0.m0 is in no register or stack slot'
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - 'callee: p0.m0 is in x9 or v3'
    - reads p0 from nowhere
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|tail/arguments|struct,swiftasynccall,swift convention,tail call|

- id: aarch64-apple-ccdb25be
  target: aarch64-apple
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-apple-arm64-variadic-bf16-wrong-bytes
  title: clang 22 garbles a __bf16 passed on the stack in a variadic call
  kind: violation
  rule: apple-arm64/variadic
  declaration: 'void f(int p0, ...); /* ... receives: __bf16 */'
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'caller: p1 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"__bf16"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|apple-arm64/variadic|__bf16,variadic,floating type|

- id: aarch64-apple-eade872f
  target: aarch64-apple
  toolchains:
  - clang-22 -O0
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving a 6-byte struct under swiftcall
  kind: violation
  rule: swift/callee-saved
  declaration: |-
    struct S0 { short m0; short m1; short m2; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: x28'
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":"short"},{"type":"short"}]}}]}'
  styles:
  - pressure
  keys:
  - violation|callee-saved|swiftcall|swift/callee-saved|struct,swift convention|x28

- id: aarch64-windows-0b5549e5
  target: aarch64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 24-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; double m1; int m2; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O0:
    - 'callee: p0.m0 is in v0'
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - 'callee: p0.m0 is in x9 or v3'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"double"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,floating type,musttail,tail call|

- id: aarch64-windows-0f74fefa
  target: aarch64-windows
  toolchains:
  - clang-22 -O2
  cause: clang-variadic-float16-crash-6ce75879
  title: 'clang 22 crashes on a _Float16 in a variadic call: Cannot select'
  kind: compiler-crash
  declaration: void f(_Float16 p0, ...);
  note: ""
  link: ""
  how: 'crash: Cannot select'
  observed:
    clang-22 -O2:
    - 'compiler: Cannot select'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"_Float16"}],"varargs":[]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||_Float16,variadic,floating type|Cannot select

- id: aarch64-windows-2f363dae
  target: aarch64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-win-arm64-variadic-realigned-wrong-bytes
  title: clang 22 cannot pass a 16-byte-aligned struct to its own variadic function
  kind: violation
  rule: win-arm64/unspecified.alignment
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from x1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","align":16,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|win-arm64/unspecified.alignment|aligned record,variadic,struct|

- id: aarch64-windows-480162ec
  target: aarch64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-member-function-struct-result-returned-pointer
  title: clang 22 does not hand back the result's address in a function that returns a 4-byte struct in a member function
  kind: violation
  rule: win-arm64/return.class
  declaration: |-
    struct S0 { int m0; };
    struct C { struct S0 f(); };
  note: ""
  link: ""
  how: returned-pointer
  observed:
    clang-22 -O0:
    - 'callee: x0'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int"}]},"parameters":[{"type":"void *","marks":["this"]}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|returned-pointer|default|win-arm64/return.class|struct,member function,C++|x0

- id: aarch64-windows-58feecb6
  target: aarch64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-win-arm64-variadic-struct-integer-to-stack
  title: clang 22 passes a 16-byte struct on the stack, not in x7 and on the stack, in a variadic call
  kind: violation
  rule: win-arm64/variadic
  declaration: |-
    struct S0 { int m0; double m1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, struct S0 p7, ...);
  note: ""
  link: ""
  how: integer register to stack
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p7 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"double"}]}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|win-arm64/variadic|variadic,struct,floating type|

- id: aarch64-windows-63afb778
  target: aarch64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-variadic-bf16-crash-4ebcd4d2
  title: 'clang 22 crashes on a __bf16 in a variadic call: Cannot select'
  kind: compiler-crash
  declaration: void f(__bf16 p0, ...);
  note: ""
  link: ""
  how: 'crash: Cannot select'
  observed:
    clang-22 -O0:
    - 'compiler: Cannot select'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"__bf16"}],"varargs":[]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||__bf16,variadic,floating type|Cannot select

- id: aarch64-windows-6948d465
  target: aarch64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-win-arm64-variadic-vector-integer-to-float
  title: clang 22 passes an 8-byte vector in v0, not in x0, in a variadic call
  kind: violation
  rule: win-arm64/variadic
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0, ...);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from v0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|win-arm64/variadic|vector,variadic|

- id: aarch64-windows-83b44a54
  target: aarch64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-win-arm64-variadic-int128-integer-register-shifted
  title: clang 22 cannot pass an __int128 to its own variadic function
  kind: violation
  rule: microsoft/unspecified.type
  declaration: 'void f(int p0, ...); /* ... receives: __int128 */'
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from x1,x2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"__int128"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|microsoft/unspecified.type|__int128,variadic|

- id: aarch64_be-aapcs64-2d01e951
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  cause: gcc-aapcs64-bf16-float-to-integer
  title: GCC 12 passes a struct with a __bf16 in x0, not in v0
  kind: violation
  rule: aapcs64/C.2
  declaration: |-
    struct S0 { __bf16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    aarch64-linux-gnu-gcc -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from x0
    aarch64-linux-gnu-gcc -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__bf16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.2|__bf16,struct,floating type|

- id: aarch64_be-aapcs64-39867a8d
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-no-members-empty
  title: clang 22 passes the argument after a struct of only an unnamed bit-field in x0, GCC 12 in x1
  kind: disagreement
  rule: aapcs64/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    aarch64-linux-gnu-gcc -O0:
    - disagrees
    - reads p0 from nowhere
    aarch64-linux-gnu-gcc -O2:
    - disagrees
    - reads p0 from nowhere
    clang-22 -O0:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from x0
    clang-22 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.no-members|unnamed bit-field,bit-field|

- id: aarch64_be-aapcs64-3a3333ab
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-common-atomic
  title: clang 22 passes a struct with an _Atomic member in x0, GCC 12 in v0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    aarch64-linux-gnu-gcc -O0:
    - disagrees
    aarch64-linux-gnu-gcc -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    - reads p0 from x0
    clang-22 -O2:
    - disagrees
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: aarch64_be-aapcs64-644362e3
  target: aarch64_be-aapcs64
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 24-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O0:
    - 'callee: p0.m0 is in v0'
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - 'callee: p0.m0 is in x9 or v3'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,musttail,tail call|

- id: aarch64_be-aapcs64-66fb468b
  target: aarch64_be-aapcs64
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs64-variadic-small-vector-wrong-bytes
  title: clang 22 cannot pass a 2-byte vector to its own variadic function
  kind: violation
  rule: aapcs64/unspecified.vector
  declaration: |-
    typedef signed char V0 __attribute__((vector_size(2)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"signed char","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/unspecified.vector|vector under 8 bytes,vector,variadic|

- id: aarch64_be-aapcs64-7e4664d7
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 32-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    aarch64-linux-gnu-gcc -O0:
    - 'caller: fails'
    aarch64-linux-gnu-gcc -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs64/result.memory|aligned record,struct|

- id: aarch64_be-aapcs64-9f50130c
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-common-record-atomic-alignment
  title: clang 22 aligns a struct with an _Atomic member and a packed member to 4, GCC 12 to 1
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct __attribute__((packed)) S1 { int m0; };
    struct S0 { _Atomic(struct S1) m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    aarch64-linux-gnu-gcc -O0:
    - alignment of struct S0 is 1
    aarch64-linux-gnu-gcc -O2:
    - alignment of struct S0 is 1
    clang-22 -O0:
    - alignment of struct S0 is 4
    clang-22 -O2:
    - alignment of struct S0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"atomic","of":{"kind":"struct","packed":true,"members":[{"type":"int"}]}},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,packed,struct|alignment

- id: aarch64_be-aapcs64-a04645f6
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-vector-small-vector
  title: a call from GCC 12 to clang 22 fails on a 2-byte vector
  kind: disagreement
  rule: aapcs64/unspecified.vector
  declaration: |-
    typedef signed char V0 __attribute__((vector_size(2)));
    void f(V0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    aarch64-linux-gnu-gcc -O0:
    - disagrees
    aarch64-linux-gnu-gcc -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"signed char","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.vector|vector under 8 bytes,vector|

- id: aarch64_be-aapcs64-aa83bf72
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-homogeneity-empty-integer-or-float
  title: clang 22 passes a struct with a zero-length array and a vector in x0, GCC 12 in v0
  kind: disagreement
  rule: aapcs64/unspecified.homogeneity
  declaration: |-
    typedef int V1 __attribute__((vector_size(8)));
    struct S0 { V1 m0; int m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    aarch64-linux-gnu-gcc -O0:
    - disagrees
    aarch64-linux-gnu-gcc -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    - reads p0 from x0
    clang-22 -O2:
    - disagrees
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"array","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.homogeneity|zero-length array,vector|

- id: aarch64_be-aapcs64-bc4d543d
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-vector-small-vector-integer-or-stack
  title: clang 22 passes a 4-byte _Float16 vector in x0, GCC 12 on the stack
  kind: disagreement
  rule: aapcs64/unspecified.vector
  declaration: |-
    typedef _Float16 V0 __attribute__((vector_size(4)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register or stack
  observed:
    aarch64-linux-gnu-gcc -O0:
    - disagrees
    - reads p0 from sp+0
    aarch64-linux-gnu-gcc -O2:
    - disagrees
    - reads p0 from sp+0
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"_Float16","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.vector|_Float16,vector under 8 bytes,vector|

- id: aarch64_be-aapcs64-e514f36f
  target: aarch64_be-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc -O0
  - aarch64-linux-gnu-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs64-homogeneity-empty-integer-or-float
  title: clang 22 passes a struct with a zero-length array and a _Complex in x0, GCC 12 in v0 and v1
  kind: disagreement
  rule: aapcs64/unspecified.homogeneity
  declaration: |-
    struct S0 { float _Complex m0; int m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    aarch64-linux-gnu-gcc -O0:
    - disagrees
    aarch64-linux-gnu-gcc -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    - reads p0 from x0
    clang-22 -O2:
    - disagrees
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"complex","of":"float"}},{"type":{"kind":"array","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/unspecified.homogeneity|zero-length array,_Complex|

- id: arm-aapcs-029446c8
  target: arm-aapcs
  toolchains:
  - clang-22 -O1
  cause: clang-aapcs32-tail-call-stack-argument
  title: clang 22 miscompiles passing a double on the stack in a tail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; int m1; int m2; int m3; int m4; int m5; int m6; int m7; int m8; int m9; int m10; int m11; int m12; int m13; int m14; int m15; int m16; };
    void f(struct S0 p0, int p1 /* passed on in another place */, double p2 /* passed on in another place */, short p3, double p4) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O1:
    - 'callee: p3 is in no register or stack slot'
    - reads p3 from sp+52
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}]}},{"type":"int","marks":["passed on in another place"]},{"type":"double","marks":["passed on in another place"]},{"type":"short"},{"type":"double"}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,floating type,tail call|

- id: arm-aapcs-198d9bcb
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-no-members-empty
  title: clang 14 and 22 pass the argument after a struct of only a zero-width bit-field in r1, GCC 12 in r2
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { long long : 0; };
    void f(int p0, struct S0 p1, int p2);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p2 from r1
    clang-22 -O2:
    - disagrees
    - reads p2 from r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":"long long","kind":"unnamed"}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|zero-width bit-field,unnamed bit-field,bit-field|

- id: arm-aapcs-1f4f74bf
  target: arm-aapcs
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-aapcs32-variadic-vector-wrong-bytes
  title: clang 14 and 22 cannot pass an 8-byte vector to their own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef short V0 __attribute__((vector_size(8)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"short","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|vector,variadic|

- id: arm-aapcs-32f42b4c
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 16-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":16,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs32/A.4|aligned record,struct|

- id: arm-aapcs-469aab0a
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc -O0
  - arm-linux-gnueabi-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-clang-trivial_abi
  title: clang 22 passes a trivial_abi struct in r0, GCC 12 by address
  kind: disagreement
  rule: clang/trivial_abi
  declaration: |-
    struct [[clang::trivial_abi]] S0 { int m0; S0() = default; S0(const void *, void **); ~S0(); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or address
  observed:
    arm-linux-gnueabi-gcc -O0:
    - disagrees
    - reads p0 from *r0
    arm-linux-gnueabi-gcc -O2:
    - disagrees
    - reads p0 from *r0
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["has a destructor","trivial_abi"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|clang/trivial_abi|struct,trivial_abi,copy constructor or destructor,C++|

- id: arm-aapcs-9f0bd848
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-record-bit-field-typedef-first-bit
  title: clang 14 and 22 start a bit-field of an over-aligned int typedef at bit 64, GCC 12 at bit 32
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { int m0; A1 m1 : 8; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - first bit of m1 in struct S0 is 32
    clang-14 -O2:
    - first bit of m1 in struct S0 is 64
    clang-22 -O2:
    - first bit of m1 in struct S0 is 64
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"aligned","of":"int","align":8},"kind":"bit-field","width":8}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned typedef,bit-field,struct|first bit

- id: arm-aapcs-b0ef9f04
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-packed-bit-field
  title: clang 14 and 22 pass a packed struct with a bit-field in r1, GCC 12 in r2
  kind: disagreement
  rule: aapcs32/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { long long m0 : 1; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - disagrees
    - reads p1 from r2
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","packed":true,"members":[{"type":"long long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.packed|packed,bit-field|

- id: arm-aapcs-b812f716
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-atomic-size
  title: clang 14 and 22 give an _Atomic empty struct a size of 1, GCC 12 a size of 0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: size differs
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - size of _Atomic(struct S1) is 0
    clang-14 -O2:
    - size of _Atomic(struct S1) is 1
    clang-22 -O2:
    - size of _Atomic(struct S1) is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","members":[]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,empty record,struct|size

- id: arm-aapcs-be277d6c
  target: arm-aapcs
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs32-bitint-not-extended-in-memory
  title: clang 14 does not extend a _BitInt(2) in memory
  kind: violation
  rule: aapcs32/bitint-extension
  declaration: void f(_BitInt(2) p0);
  note: ""
  link: ""
  how: not extended in memory
  observed:
    clang-14 -O2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":2}}]}'
  styles:
  - copy
  keys:
  - violation|memory-extension|default|aapcs32/bitint-extension|_BitInt|

- id: arm-aapcs-ca7340a6
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-atomic-alignment
  title: clang 14 and 22 align an _Atomic 16-byte struct to 4, GCC 12 to 8
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { int m0; int m1; int m2; int m3; };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - alignment of _Atomic(struct S1) is 8
    clang-14 -O2:
    - alignment of _Atomic(struct S1) is 4
    clang-22 -O2:
    - alignment of _Atomic(struct S1) is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","members":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,struct|alignment

- id: arm-aapcs-d0185d59
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  cause: gcc-aapcs32-variadic-empty-integer-register-shifted
  title: GCC 12 cannot pass the argument after an empty struct to its own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { long long : 0; };
    void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - 'pair: fails'
    - reads p2 from r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"long long","kind":"unnamed"}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-members|zero-width bit-field,unnamed bit-field,bit-field,variadic,struct|

- id: arm-aapcs-d8bc9bcd
  target: arm-aapcs
  toolchains:
  - clang-14 -O2
  cause: clang-bitint-bit-field-crash-551467a4
  title: clang 14 crashes in ComputeRecordLayout on a struct with a _BitInt(2) bit-field
  kind: compiler-crash
  declaration: |-
    struct S0 { _BitInt(2) m0 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: clang::CodeGen::CodeGenTypes::ComputeRecordLayout'
  observed:
    clang-14 -O2:
    - 'compiler: clang::CodeGen::CodeGenTypes::ComputeRecordLayout'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":2},"kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||_BitInt,bit-field,struct|clang::CodeGen::CodeGenTypes::ComputeRecordLayout

- id: arm-aapcs-da8c170b
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-no-simd-vector
  title: clang 14 and 22 pass an 8-byte vector in r0, r1, r2 and r3, GCC 12 in r0 and r1
  kind: disagreement
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef short V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p0 from r0,r1,r2,r3
    clang-22 -O2:
    - disagrees
    - reads p0 from r0,r1,r2,r3
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"short","count":4}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-simd|vector|

- id: arm-aapcs-e8817bd3
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-no-members-empty
  title: clang 14 and 22 pass the argument after an all-padding struct at sp+0, GCC 12 at sp+4
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, int p1, int p2, int p3, struct S0 p4, int p5);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - disagrees
    - reads p4 from nowhere
    clang-14 -O2:
    - disagrees
    - reads p4 from nowhere
    - reads p5 from sp+0
    clang-22 -O2:
    - disagrees
    - reads p4 from nowhere
    - reads p5 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|unnamed bit-field,bit-field|

- id: arm-aapcs-edb56d21
  target: arm-aapcs
  toolchains:
  - arm-linux-gnueabi-gcc-12 -O2
  - clang-22 -O2
  cause: differ-common-atomic-alignment
  title: clang 22 aligns an _Atomic over-aligned signed char typedef to 1, GCC 12 to 2
  kind: disagreement
  rule: common/atomic
  declaration: |-
    typedef signed char A1 __attribute__((aligned(2)));
    struct S0 { _Atomic(A1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    arm-linux-gnueabi-gcc-12 -O2:
    - alignment of _Atomic(A1) is 2
    clang-22 -O2:
    - alignment of _Atomic(A1) is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"aligned","of":"signed char","align":2}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,aligned typedef,struct|alignment

- id: arm-aapcs-f06731c9
  target: arm-aapcs
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-aapcs32-bitint-not-extended
  title: clang 14 and 22 do not extend a _BitInt(33) passed in r0 and r1
  kind: violation
  rule: aapcs32/bitint-extension
  declaration: void f(_BitInt(33) p0);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-14 -O2:
    - 'caller: fails'
    clang-22 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":33}}]}'
  styles:
  - copy
  - narrow
  keys:
  - violation|extension|default|aapcs32/bitint-extension|_BitInt|

- id: arm-aapcs-f82af3f1
  target: arm-aapcs
  toolchains:
  - clang-22 -O2
  cause: clang-aapcs32-tail-call-stack-argument
  title: clang 22 loses a short passed on the stack in a tail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0[17]; };
    void f(int p0 /* passed on in another place */, struct S0 p1, short p2 /* passed on in another place */) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p2 is in no register or stack slot'
    - reads p2 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int","marks":["passed on in another place"]},{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"int","count":17}}]}},{"type":"short","marks":["passed on in another place"]}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,tail call|

- id: arm-aapcs-vfp-198d9bcb
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-no-members-empty
  title: clang 14 and 22 pass the argument after a struct of only a zero-width bit-field in r1, GCC 12 in r2
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { long long : 0; };
    void f(int p0, struct S0 p1, int p2);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p2 from r1
    clang-22 -O2:
    - disagrees
    - reads p2 from r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":"long long","kind":"unnamed"}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|zero-width bit-field,unnamed bit-field,bit-field|

- id: arm-aapcs-vfp-1f4f74bf
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-aapcs32-variadic-vector-wrong-bytes
  title: clang 14 and 22 cannot pass an 8-byte vector to their own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef short V0 __attribute__((vector_size(8)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"short","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|vector,variadic|

- id: arm-aapcs-vfp-2a4303f7
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-packed-realigned
  title: clang 14 and 22 pass a packed struct at sp+8, GCC 12 at sp+4
  kind: disagreement
  rule: aapcs32/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { double m0; };
    void f(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p9 from sp+8
    clang-22 -O2:
    - disagrees
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"float"},{"type":{"kind":"struct","packed":true,"members":[{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.packed|packed|

- id: arm-aapcs-vfp-2e660cda
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-aapcs32-vector-lower-on-stack
  title: clang 14 and 22 cannot pass a struct with a vector to their own function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef double V1 __attribute__((vector_size(16)));
    typedef int V2 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V2 m1; };
    void f(int p0, int p1, int p2, float p3, double p4, double p5, double p6, double p7, struct S0 p8);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-14 -O2:
    - 'pair: fails'
    - reads p8 from sp+0,sp+4,sp+8
    clang-22 -O2:
    - 'pair: fails'
    - reads p8 from sp+0,sp+4,sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"float"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"double","count":2}},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|vector,struct,floating type|

- id: arm-aapcs-vfp-32f42b4c
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 16-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":16,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs32/A.4|aligned record,struct|

- id: arm-aapcs-vfp-34ec6eb7
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2
  - clang-14 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: differ-aapcs32-no-members-empty
  title: clang 14 and 22 pass the argument of a call that returns an all-padding struct in r0, GCC 12 in r1
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; int : 0; int : 1; };
    struct S0 f(int p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    - reads result from nowhere
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    - reads result from nowhere
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    - reads result from nowhere
    clang-14 -O2:
    - disagrees
    - reads p0 from r0
    - reads result from nowhere
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    - reads p0 from r0
    - reads result from nowhere
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    - reads p0 from r0
    - reads result from nowhere
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1},{"type":"int","kind":"unnamed"},{"type":"int","kind":"unnamed","width":1}]},"parameters":[{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|zero-width bit-field,unnamed bit-field,bit-field|

- id: arm-aapcs-vfp-3a3333ab
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-atomic
  title: clang 14 and 22 pass a struct with an _Atomic member in r0, GCC 12 in s0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p0 from r0
    clang-22 -O2:
    - disagrees
    - reads p0 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: arm-aapcs-vfp-3bdd3f91
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-homogeneity-zero-width-union-float-or-integer
  title: clang 22 passes a union with a zero-width bit-field in s0, GCC 12 in r0
  kind: disagreement
  rule: aapcs32/unspecified.homogeneity
  declaration: |-
    union U0 { float m0; int : 0; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    - reads p0 from r0
    clang-14 -O2:
    - disagrees
    - reads p0 from r0
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"},{"type":"int","kind":"unnamed"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.homogeneity|zero-width bit-field,unnamed bit-field,bit-field,union|

- id: arm-aapcs-vfp-41347dd8
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O2
  cause: clang-aapcs32-swiftasynccall-bad-return
  title: clang 22 emits crashing code for a function of 9 arguments under swiftasynccall
  kind: violation
  declaration: "__attribute__((swiftasynccall)) void f(float p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, double p8);"
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"float"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|swift/direct|floating type,swiftasynccall,swift convention|

- id: arm-aapcs-vfp-469aab0a
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2
  - clang-14 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: differ-clang-trivial_abi
  title: clang 14 and 22 pass a trivial_abi struct in r0, GCC 12 by address
  kind: disagreement
  rule: clang/trivial_abi
  declaration: |-
    struct [[clang::trivial_abi]] S0 { int m0; S0() = default; S0(const void *, void **); ~S0(); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or address
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    - reads p0 from *r0
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    - reads p0 from *r0
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    - reads p0 from *r0
    clang-14 -O2:
    - disagrees
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["has a destructor","trivial_abi"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|clang/trivial_abi|struct,trivial_abi,copy constructor or destructor,C++|

- id: arm-aapcs-vfp-4fac032c
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-aapcs32-empty-stack-to-float
  title: clang 14 and 22 pass a struct with an empty member in s1, s14 and s15, not on the stack
  kind: violation
  rule: aapcs32/C.2.vfp
  declaration: |-
    struct S1 { };
    struct S0 { float m0; float m1; float m2; struct S1 m3[1]; };
    void f(float p0, double p1, double p2, double p3, double p4, double p5, double p6, struct S0 p7);
  note: ""
  link: ""
  how: stack to float register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p7 from s1,s14,s15
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p7 from s1,s14,s15
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"array","of":{"kind":"struct","members":[]},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.2.vfp|empty record,struct,floating type|

- id: arm-aapcs-vfp-5204e06a
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-homogeneity-empty-float-or-integer
  title: clang 14 and 22 pass a struct with an empty member in s0, GCC 12 in r0
  kind: disagreement
  rule: aapcs32/unspecified.homogeneity
  declaration: |-
    struct S1 { int m0[0]; };
    struct S0 { float m0; struct S1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    - reads p0 from r0
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"int"}}]}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.homogeneity|zero-length array|

- id: arm-aapcs-vfp-5cd70a37
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  cause: gcc-result-alignment
  title: a call from GCC 12 to clang 22 crashes on returning a 16-byte-aligned struct with a wide vector
  kind: disagreement
  rule: aapcs32/unspecified.vector
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    struct __attribute__((aligned(16))) S0 { V1 m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - disagrees
  signature: '{"convention":"default","result":{"kind":"struct","align":16,"members":[{"type":{"kind":"vector","of":"int","count":8}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.vector|vector over 16 bytes,vector,aligned record|

- id: arm-aapcs-vfp-5e0665d9
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O2
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving an 11-byte struct under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct S0 { signed char m0; signed char m1; signed char m2; signed char m3; signed char m4; signed char m5; signed char m6; signed char m7; signed char m8; signed char m9; signed char m10; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O2:
    - 'callee: fails'
    - reads p0 from r0,r1
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|struct,swift convention|

- id: arm-aapcs-vfp-611429ae
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 24-byte struct passed by address in a musttail call under swiftcall
  kind: violation
  rule: swift/open-size
  declaration: |-
    struct S0 { int m0; long long m1; long long m2; };
    __attribute__((swiftcall)) void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - 'pair: fails'
    - reads p0 from nowhere
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - 'pair: fails'
    - reads p0 from r4,r5,r11
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long long"},{"type":"long long"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/open-size|struct,swift convention,musttail,tail call|

- id: arm-aapcs-vfp-6fa8cea7
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-aapcs32-swiftasynccall-bad-return
  title: clang 22 loses a live value across a call to a function of 9 arguments under swiftasynccall
  kind: violation
  rule: swift/callee-saved
  declaration: "__attribute__((swiftasynccall)) void f(float p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, double p8);"
  note: ""
  link: ""
  how: loses a live value
  observed:
    clang-22 -O0:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"float"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"}]}'
  styles:
  - pressure
  keys:
  - violation|live-value|swiftasynccall|swift/callee-saved|floating type,swiftasynccall,swift convention|

- id: arm-aapcs-vfp-726f6437
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  cause: clang-bitint-bit-field-wrong-bytes
  title: clang 14 garbles a struct with a _BitInt(33) bit-field passed in r0 and r1
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { _BitInt(33) m0 : 33; int m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'caller: p0.m1 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":33},"kind":"bit-field","width":33},{"type":"int","kind":"bit-field","width":1}]}}]}'
  styles:
  - leaves
  keys:
  - violation|value|default|aapcs32/C.4|_BitInt,bit-field,struct|

- id: arm-aapcs-vfp-72ab664d
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -march=armv7-a -mfpu=neon -O2
  cause: clang-typedef-result-alignment
  title: clang 22 emits crashing code for returning an under-aligned struct typedef
  kind: violation
  rule: aapcs32/A.4
  declaration: |-
    typedef int A2 __attribute__((aligned(16)));
    struct S1 { A2 m0; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    A0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":{"kind":"aligned","of":{"kind":"struct","members":[{"type":{"kind":"aligned","of":"int","align":16}}]},"align":1},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/A.4|aligned typedef,struct|

- id: arm-aapcs-vfp-87f6c04a
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs32-cxx-empty-integer-register-shifted
  title: clang 14 passes the argument after an empty class in r0, not in r1
  kind: violation
  rule: itanium/empty
  declaration: |-
    struct S0 { };
    extern "C++" void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from nowhere
    - reads p1 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/empty|struct,empty class,C++|

- id: arm-aapcs-vfp-8c37b2bd
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs32-one-element-vector-vector-float-to-stack
  title: clang 22 cannot pass a struct with a one-element vector and a vector to its own function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef double V1 __attribute__((vector_size(8)));
    typedef int V2 __attribute__((vector_size(8)));
    struct S0 { V1 m0; V2 m1; };
    void f(int p0, int p1, int p2, struct S0 p3);
  note: ""
  link: ""
  how: float register to stack
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p3 from sp+0,sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"double","count":1}},{"type":{"kind":"vector","of":"int","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|one-element vector,vector,struct,floating type|

- id: arm-aapcs-vfp-97f68ee9
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2
  cause: gcc-result-alignment
  title: GCC 12 emits crashing code for returning a 16-byte-aligned struct with a wide vector
  kind: violation
  rule: aapcs32/unspecified.vector
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    struct __attribute__((aligned(16))) S0 { V1 m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":16,"members":[{"type":{"kind":"vector","of":"int","count":8}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.vector|vector over 16 bytes,vector,aligned record,struct|

- id: arm-aapcs-vfp-9bad9057
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: clang-swiftcall-corrupts-memory
  title: clang 14 and 22 corrupt memory on receiving a packed struct under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct __attribute__((packed)) S0 { short m0; signed char m1; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - reads p0 from nowhere
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - 'callee: fails'
    - reads p0 from nowhere
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"short"},{"type":"signed char"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|packed,struct,swift convention|

- id: arm-aapcs-vfp-9ea3ca9c
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2
  - clang-14 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: differ-aapcs32-vector-wide-vector-float-or-integer
  title: clang 14 and 22 pass a 32-byte float vector in q0 and q1, GCC 12 in r0, r1, r2 and r3 and on the stack
  kind: disagreement
  rule: aapcs32/unspecified.vector
  declaration: |-
    typedef float V0 __attribute__((vector_size(32)));
    void f(V0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p0 from q0,q1
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    - reads p0 from q0,q1
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    - reads p0 from q0,q1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"float","count":8}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.vector|vector over 16 bytes,vector|

- id: arm-aapcs-vfp-9f0bd848
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-record-bit-field-typedef-first-bit
  title: clang 14 and 22 start a bit-field of an over-aligned int typedef at bit 64, GCC 12 at bit 32
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { int m0; A1 m1 : 8; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - first bit of m1 in struct S0 is 32
    clang-14 -O2:
    - first bit of m1 in struct S0 is 64
    clang-22 -O2:
    - first bit of m1 in struct S0 is 64
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"aligned","of":"int","align":8},"kind":"bit-field","width":8}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned typedef,bit-field,struct|first bit

- id: arm-aapcs-vfp-a59c1109
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-vector-timeout
  title: clang 14 and 22 hang on a struct with a vector
  kind: compiler-timeout
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    typedef double V2 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V2 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: timeout
  observed:
    clang-14 -O2:
    - 'compiler: fails'
    clang-22 -O2:
    - 'compiler: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"vector","of":"double","count":2}}]}}]}'
  styles:
  - leaves
  keys:
  - compiler-timeout|timeout|default||vector,struct,floating type|

- id: arm-aapcs-vfp-a991f86c
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2
  cause: gcc-result-alignment
  title: GCC 12 emits crashing code for returning a 16-byte-aligned struct
  kind: violation
  rule: aapcs32/A.4
  declaration: |-
    struct __attribute__((aligned(16))) S0 { long long m0[2]; };
    struct S0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":16,"members":[{"type":{"kind":"array","of":"long long","count":2}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/A.4|aligned record,struct|

- id: arm-aapcs-vfp-a9db1966
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -march=armv7-a -mfpu=neon -O2
  cause: clang-aapcs32-bf16-vector-float-register-shifted
  title: clang 22 passes an 8-byte __bf16 vector in s0, s1, s2 and s3, not in d0
  kind: violation
  rule: aapcs32/C.1.vfp
  declaration: |-
    typedef __bf16 V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: float register shifted
  observed:
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s0,s1,s2,s3
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"__bf16","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.1.vfp|__bf16,vector,floating type|

- id: arm-aapcs-vfp-acc7f450
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O1
  cause: clang-aapcs32-swiftasynccall-bad-return
  title: clang 22 emits crashing code for a function of 5 arguments under swiftasynccall
  kind: violation
  declaration: "__attribute__((swiftasynccall)) void f(int p0, int p1, int p2, int p3, int p4);"
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -O1:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|swift/direct|swiftasynccall,swift convention|

- id: arm-aapcs-vfp-b0ef9f04
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-packed-bit-field
  title: clang 14 and 22 pass a packed struct with a bit-field at sp+4, GCC 12 at sp+8
  kind: disagreement
  rule: aapcs32/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { long long m0 : 1; };
    void f(int p0, int p1, int p2, int p3, int p4, struct S0 p5);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    - reads p5 from sp+8
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","packed":true,"members":[{"type":"long long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.packed|packed,bit-field|

- id: arm-aapcs-vfp-b3b501ac
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  cause: gcc-aapcs32-float16-integer-to-float
  title: GCC 12 passes a struct with a _Float16 in s0, not in r0
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { _Float16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|_Float16,struct,floating type|

- id: arm-aapcs-vfp-b812f716
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-atomic-size
  title: clang 14 and 22 give an _Atomic empty struct a size of 1, GCC 12 a size of 0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: size differs
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - size of _Atomic(struct S1) is 0
    clang-14 -O2:
    - size of _Atomic(struct S1) is 1
    clang-22 -O2:
    - size of _Atomic(struct S1) is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","members":[]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,empty record,struct|size

- id: arm-aapcs-vfp-bc4dfdac
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-aapcs32-swiftasynccall-bad-return
  title: clang 22 loses a live value across a call to a function of 5 arguments under swiftasynccall
  kind: violation
  rule: swift/open-register
  declaration: "__attribute__((swiftasynccall)) void f(int p0, int p1, int p2, int p3, void *p4 __attribute__((swift_async_context)));"
  note: ""
  link: ""
  how: loses a live value
  observed:
    clang-22 -O0:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"void *","marks":["swift_async_context"]}]}'
  styles:
  - pressure
  keys:
  - violation|live-value|swiftasynccall|swift/open-register|swiftasynccall,swift convention|

- id: arm-aapcs-vfp-be277d6c
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs32-bitint-not-extended-in-memory
  title: clang 14 does not extend a _BitInt(2) in memory
  kind: violation
  rule: aapcs32/bitint-extension
  declaration: void f(_BitInt(2) p0);
  note: ""
  link: ""
  how: not extended in memory
  observed:
    clang-14 -O2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":2}}]}'
  styles:
  - copy
  keys:
  - violation|memory-extension|default|aapcs32/bitint-extension|_BitInt|

- id: arm-aapcs-vfp-c750a971
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  cause: clang-aapcs32-zero-width-float-to-integer
  title: clang 14 passes a struct with a zero-width bit-field in r0, not in s0
  kind: violation
  rule: aapcs32/C.1.vfp
  declaration: |-
    struct S0 { float m0; int : 0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"int","kind":"unnamed"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.1.vfp|zero-width bit-field,unnamed bit-field,bit-field,struct,floating type|

- id: arm-aapcs-vfp-ca7340a6
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-common-atomic-alignment
  title: clang 14 and 22 align an _Atomic 16-byte struct to 4, GCC 12 to 8
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { int m0; int m1; int m2; int m3; };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - alignment of _Atomic(struct S1) is 8
    clang-14 -O2:
    - alignment of _Atomic(struct S1) is 4
    clang-22 -O2:
    - alignment of _Atomic(struct S1) is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","members":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,struct|alignment

- id: arm-aapcs-vfp-cb04ecf0
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 20-byte struct passed by address in a tail call under swiftasynccall
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; int m1; int m2; int m3; int m4; };
    __attribute__((swiftasynccall)) void f(struct S0 p0) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O0:
    - 'callee: p0.m0 is in no register or stack slot'
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from r11
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}]}}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|tail/arguments|struct,swiftasynccall,swift convention,tail call|

- id: arm-aapcs-vfp-d0185d59
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  cause: gcc-aapcs32-variadic-empty-integer-register-shifted
  title: GCC 12 cannot pass the argument after an empty struct to its own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { long long : 0; };
    void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - 'pair: fails'
    - reads p2 from r1
    arm-linux-gnueabihf-gcc -O2:
    - 'pair: fails'
    - reads p2 from r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"long long","kind":"unnamed"}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-members|zero-width bit-field,unnamed bit-field,bit-field,variadic,struct|

- id: arm-aapcs-vfp-d77705a6
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2
  - clang-14 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: differ-aapcs32-vector-small-vector-result-float-or-integer
  title: clang 22 returns a 4-byte vector in s0 and s1, GCC 12 in r0
  kind: disagreement
  rule: aapcs32/unspecified.vector
  declaration: |-
    typedef short V0 __attribute__((vector_size(4)));
    V0 f(void);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads result from r0,r1
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    - reads result from s0,s1
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    - reads result from r0,r1
  signature: '{"convention":"default","result":{"kind":"vector","of":"short","count":2},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.vector|vector under 8 bytes,vector|

- id: arm-aapcs-vfp-d8bc9bcd
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  cause: clang-bitint-bit-field-crash-551467a4
  title: clang 14 crashes in ComputeRecordLayout on a struct with a _BitInt(2) bit-field
  kind: compiler-crash
  declaration: |-
    struct S0 { _BitInt(2) m0 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: clang::CodeGen::CodeGenTypes::ComputeRecordLayout'
  observed:
    clang-14 -O2:
    - 'compiler: clang::CodeGen::CodeGenTypes::ComputeRecordLayout'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":2},"kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||_BitInt,bit-field,struct|clang::CodeGen::CodeGenTypes::ComputeRecordLayout

- id: arm-aapcs-vfp-da8c170b
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-no-simd-vector-integer-or-float
  title: clang 14 and 22 pass an 8-byte vector in r0 and r1, GCC 12 in d0
  kind: disagreement
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    clang-14 -O2:
    - disagrees
    - reads p0 from r0,r1
    clang-22 -O2:
    - disagrees
    - reads p0 from r0,r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-simd|vector|

- id: arm-aapcs-vfp-de79441d
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: differ-aapcs32-swiftcall-open-type-vector-integer-or-float
  title: clang 22 passes an 8-byte vector under swiftcall in d0, with other flags in r0 and r1
  kind: disagreement
  rule: swift/open-type
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    __attribute__((swiftcall)) void f(V0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    clang-14 -O2:
    - disagrees
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    - reads p0 from d0
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|swiftcall|swift/open-type|vector,swift convention|

- id: arm-aapcs-vfp-e0107f32
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O2
  cause: clang-aapcs32-swiftasynccall-bad-return
  title: clang 22 emits crashing code for a function of 5 arguments under swiftasynccall
  kind: violation
  rule: swift/open-register
  declaration: "__attribute__((swiftasynccall)) void f(int p0, int p1, int p2, int p3, void *p4 __attribute__((swift_async_context)));"
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"void *","marks":["swift_async_context"]}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|swift/open-register|swiftasynccall,swift convention|

- id: arm-aapcs-vfp-e8817bd3
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - clang-14 -O2
  - clang-22 -O2
  cause: differ-aapcs32-no-members-empty
  title: clang 14 and 22 pass the argument after an all-padding struct at sp+0, GCC 12 at sp+4
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, int p1, int p2, int p3, struct S0 p4, int p5);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    - reads p4 from nowhere
    clang-14 -O2:
    - disagrees
    - reads p4 from nowhere
    - reads p5 from sp+0
    clang-22 -O2:
    - disagrees
    - reads p4 from nowhere
    - reads p5 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|unnamed bit-field,bit-field|

- id: arm-aapcs-vfp-e9e3a916
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O1
  cause: clang-aapcs32-swiftasynccall-bad-return
  title: clang 22 emits crashing code for a function of 5 arguments under swiftasynccall
  kind: violation
  rule: swift/callee-saved
  declaration: "__attribute__((swiftasynccall)) void f(int p0, int p1, int p2, int p3, int p4);"
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -O1:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}]}'
  styles:
  - pressure
  keys:
  - violation|live-value|swiftasynccall|swift/callee-saved|swiftasynccall,swift convention|

- id: arm-aapcs-vfp-eade872f
  target: arm-aapcs-vfp
  toolchains:
  - clang-22 -O0
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving an 11-byte struct under swiftcall
  kind: violation
  rule: swift/callee-saved
  declaration: |-
    struct S0 { signed char m0; signed char m1; signed char m2; signed char m3; signed char m4; signed char m5; signed char m6; signed char m7; signed char m8; signed char m9; signed char m10; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: r11'
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"},{"type":"signed char"}]}}]}'
  styles:
  - copy
  keys:
  - violation|callee-saved|swiftcall|swift/callee-saved|struct,swift convention|r11

- id: arm-aapcs-vfp-ec595769
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  cause: gcc-result-alignment
  title: a call from GCC 12 to clang 22 crashes on returning a packed struct
  kind: disagreement
  rule: aapcs32/unspecified.packed
  declaration: |-
    struct __attribute__((packed, aligned(16))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - disagrees
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2:
    - disagrees
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - disagrees
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - disagrees
  signature: '{"convention":"default","result":{"kind":"struct","packed":true,"align":16,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.packed|aligned record,packed|

- id: arm-aapcs-vfp-edb56d21
  target: arm-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc-12 -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2
  - arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2
  - clang-14 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: differ-common-atomic-alignment
  title: clang 14 and 22 align an _Atomic over-aligned signed char typedef to 1, GCC 12 to 2
  kind: disagreement
  rule: common/atomic
  declaration: |-
    typedef signed char A1 __attribute__((aligned(2)));
    struct S0 { _Atomic(A1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    arm-linux-gnueabihf-gcc-12 -O2:
    - alignment of _Atomic(A1) is 2
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=neon -O2:
    - alignment of _Atomic(A1) is 2
    arm-linux-gnueabihf-gcc-12 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - alignment of _Atomic(A1) is 2
    clang-14 -O2:
    - alignment of _Atomic(A1) is 1
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - alignment of _Atomic(A1) is 1
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - alignment of _Atomic(A1) is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"aligned","of":"signed char","align":2}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,aligned typedef,struct|alignment

- id: arm-aapcs-vfp-f06731c9
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-aapcs32-bitint-not-extended
  title: clang 14 and 22 do not extend a _BitInt(33) passed in r0 and r1
  kind: violation
  rule: aapcs32/bitint-extension
  declaration: void f(_BitInt(33) p0);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-14 -O2:
    - 'caller: fails'
    clang-22 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":33}}]}'
  styles:
  - copy
  - narrow
  keys:
  - violation|extension|default|aapcs32/bitint-extension|_BitInt|

- id: arm-aapcs-vfp-f45593f9
  target: arm-aapcs-vfp
  toolchains:
  - clang-14 -O2
  - clang-22 -march=armv7-a -mfpu=neon -O2
  - clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2
  cause: clang-aapcs32-swiftasynccall-bad-return
  title: clang 14 and 22 emit crashing code for a 24-byte struct under swiftasynccall
  kind: violation
  rule: swift/open-size
  declaration: |-
    struct S0 { int m0; long long m1; long long m2; };
    __attribute__((swiftasynccall)) void f(int p0, int p1, int p2, int p3, struct S0 p4);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-14 -O2:
    - 'pair: fails'
    clang-22 -march=armv7-a -mfpu=neon -O2:
    - 'pair: fails'
    clang-22 -march=armv7-a -mfpu=vfpv3-d16 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long long"},{"type":"long long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|swift/open-size|struct,swiftasynccall,swift convention|

- id: armeb-aapcs-vfp-151c0f45
  target: armeb-aapcs-vfp
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs32-variadic-wrong-bytes
  title: clang 22 garbles a double passed in r0 and r1 in a variadic call
  kind: violation
  rule: aapcs32/C.4
  declaration: void f(double p0, ...);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'caller: p0 is in r1 or s1'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"double"}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|variadic,floating type|

- id: armeb-aapcs-vfp-198d9bcb
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs32-no-members-empty
  title: clang 22 passes the argument after a struct of only a zero-length array in r1, GCC 12 in r2
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { double m0[0]; };
    void f(int p0, struct S0 p1, int p2);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - disagrees
    arm-linux-gnueabihf-gcc -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    - reads p2 from r1
    clang-22 -O2:
    - disagrees
    - reads p2 from r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"double"}}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|zero-length array|

- id: armeb-aapcs-vfp-1f4f74bf
  target: armeb-aapcs-vfp
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-aapcs32-variadic-vector-wrong-bytes
  title: clang 22 cannot pass an 8-byte vector to its own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef short V0 __attribute__((vector_size(8)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"short","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|vector,variadic|

- id: armeb-aapcs-vfp-2a4303f7
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs32-packed-realigned
  title: clang 22 passes a packed struct at sp+8, GCC 12 at sp+4
  kind: disagreement
  rule: aapcs32/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { double m0; };
    void f(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - disagrees
    arm-linux-gnueabihf-gcc -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    - reads p9 from sp+8
    clang-22 -O2:
    - disagrees
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"float"},{"type":{"kind":"struct","packed":true,"members":[{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.packed|packed|

- id: armeb-aapcs-vfp-2e660cda
  target: armeb-aapcs-vfp
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs32-vector-float-to-stack
  title: clang 22 cannot pass a struct with a vector to its own function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef double V1 __attribute__((vector_size(16)));
    typedef int V2 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V2 m1; };
    void f(int p0, int p1, int p2, struct S0 p3);
  note: ""
  link: ""
  how: float register to stack
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p3 from sp+0,sp+4,sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"double","count":2}},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|vector,struct,floating type|

- id: armeb-aapcs-vfp-32f42b4c
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 16-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - 'caller: fails'
    arm-linux-gnueabihf-gcc -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":16,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs32/A.4|aligned record,struct|

- id: armeb-aapcs-vfp-3a3333ab
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-common-atomic
  title: clang 22 passes a struct with an _Atomic member in r0, GCC 12 in s0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - disagrees
    arm-linux-gnueabihf-gcc -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    - reads p0 from r0
    clang-22 -O2:
    - disagrees
    - reads p0 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: armeb-aapcs-vfp-53fe35b8
  target: armeb-aapcs-vfp
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs32-zero-width-lower-on-stack
  title: clang 22 passes a struct with a zero-width bit-field at sp+4, not at sp+8
  kind: violation
  rule: aapcs32/C.2.vfp
  declaration: |-
    struct S0 { float m0; float m1; long long : 0; };
    void f(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float"},{"type":"long long","kind":"unnamed"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.2.vfp|zero-width bit-field,unnamed bit-field,bit-field,struct,floating type|

- id: armeb-aapcs-vfp-771b9e14
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  cause: gcc-aapcs32-variadic-float16-wrong-bytes
  title: GCC 12 garbles a _Float16 passed in r0 in a variadic call
  kind: violation
  rule: aapcs32/C.4
  declaration: void f(_Float16 p0, ...);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - 'callee: fails'
    arm-linux-gnueabihf-gcc -O2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"_Float16"}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|_Float16,variadic,floating type|

- id: armeb-aapcs-vfp-7aa87c7b
  target: armeb-aapcs-vfp
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs32-realigned-lower-on-stack
  title: clang 22 passes a struct with an aligned member at sp+4, not at sp+8
  kind: violation
  rule: aapcs32/C.2.vfp
  declaration: |-
    struct S1 { float m0; float m1; };
    struct S0 { struct S1 m0 __attribute__((aligned(8))); };
    void f(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float"}]},"align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.2.vfp|aligned member,struct,floating type|

- id: armeb-aapcs-vfp-8148e1be
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  cause: gcc-aapcs32-realigned-float-register-shifted
  title: GCC 12 passes an 8-byte-aligned struct in s1 and s0, not in s0 and s1
  kind: violation
  rule: aapcs32/C.1.vfp
  declaration: |-
    struct __attribute__((aligned(8))) S0 { float m0; float m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register shifted
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s1,s0
    arm-linux-gnueabihf-gcc -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s1,s0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","align":8,"members":[{"type":"float"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.1.vfp|aligned record,struct,floating type|

- id: armeb-aapcs-vfp-a59c1109
  target: armeb-aapcs-vfp
  toolchains:
  - clang-22 -O0
  cause: clang-vector-timeout
  title: clang 22 hangs on a struct with a vector
  kind: compiler-timeout
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    typedef double V2 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V2 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: timeout
  observed:
    clang-22 -O0:
    - 'compiler: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"vector","of":"double","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-timeout|timeout|default||vector,struct,floating type|

- id: armeb-aapcs-vfp-b0ef9f04
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs32-packed-bit-field
  title: clang 22 passes a packed struct with a bit-field at sp+4, GCC 12 at sp+8
  kind: disagreement
  rule: aapcs32/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { long long m0 : 1; };
    void f(int p0, int p1, int p2, int p3, int p4, struct S0 p5);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - disagrees
    - reads p5 from sp+8
    arm-linux-gnueabihf-gcc -O2:
    - disagrees
    - reads p5 from sp+8
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","packed":true,"members":[{"type":"long long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.packed|packed,bit-field|

- id: armeb-aapcs-vfp-b3b501ac
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  cause: gcc-aapcs32-float16-integer-to-float
  title: GCC 12 passes a struct with a _Float16 in s0, not in r0
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { _Float16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s0
    arm-linux-gnueabihf-gcc -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|_Float16,struct,floating type|

- id: armeb-aapcs-vfp-c68d429f
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  cause: gcc-aapcs32-float16-lower-on-stack
  title: GCC 12 passes a _Float16 at sp+0, not at sp+2
  kind: violation
  rule: aapcs32/C.2.vfp
  declaration: void f(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, _Float16 p8);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p8 from sp+0
    arm-linux-gnueabihf-gcc -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p8 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"_Float16"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.2.vfp|_Float16,floating type|

- id: armeb-aapcs-vfp-da8c170b
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs32-no-simd-vector-integer-or-float
  title: clang 22 passes an 8-byte vector in r0 and r1, GCC 12 in d0
  kind: disagreement
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - disagrees
    arm-linux-gnueabihf-gcc -O2:
    - disagrees
    clang-22 -O0:
    - disagrees
    - reads p0 from r0,r1
    clang-22 -O2:
    - disagrees
    - reads p0 from r0,r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-simd|vector|

- id: armeb-aapcs-vfp-e288d8e7
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  cause: gcc-aapcs32-variadic-small-vector-wrong-bytes
  title: GCC 12 cannot pass a 2-byte vector to its own variadic function
  kind: violation
  rule: aapcs32/unspecified.vector
  declaration: |-
    typedef signed char V0 __attribute__((vector_size(2)));
    void f(V0 p0, ...);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - 'pair: fails'
    arm-linux-gnueabihf-gcc -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"signed char","count":2}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.vector|vector under 8 bytes,vector,variadic|

- id: armeb-aapcs-vfp-e8817bd3
  target: armeb-aapcs-vfp
  toolchains:
  - arm-linux-gnueabihf-gcc -O0
  - arm-linux-gnueabihf-gcc -O2
  - clang-22 -O0
  - clang-22 -O2
  cause: differ-aapcs32-no-members-empty
  title: clang 22 passes the argument after a struct of only an unnamed bit-field in r0, GCC 12 in r1
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-linux-gnueabihf-gcc -O0:
    - disagrees
    - reads p0 from nowhere
    arm-linux-gnueabihf-gcc -O2:
    - disagrees
    - reads p0 from nowhere
    clang-22 -O0:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from r0
    clang-22 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|unnamed bit-field,bit-field|

- id: armeb-aapcs-vfp-f06731c9
  target: armeb-aapcs-vfp
  toolchains:
  - clang-22 -O0
  cause: clang-aapcs32-bitint-not-extended
  title: clang 22 does not extend a _BitInt(33) passed in r0 and r1
  kind: violation
  rule: aapcs32/bitint-extension
  declaration: void f(_BitInt(33) p0);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-22 -O0:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":33}}]}'
  styles:
  - narrow
  keys:
  - violation|extension|default|aapcs32/bitint-extension|_BitInt|

- id: i386-sysv-09e01e47
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-i386-variadic-union-wrong-bytes
  title: clang 22 cannot pass the argument after a 16-byte-aligned union to its own variadic function
  kind: violation
  rule: i386/unspecified.stack-alignment
  declaration: |-
    union __attribute__((aligned(16))) U0 { double m0; double m1; };
    void f(int p0, ...); /* ... receives: union U0, int */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"union","align":16,"members":[{"type":"double"},{"type":"double"}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/unspecified.stack-alignment|aligned record,union,variadic,floating type|

- id: i386-sysv-1bc72f10
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-i386-variadic-bitint-wrong-bytes
  title: clang 22 cannot pass a _BitInt(65) to its own variadic function
  kind: violation
  rule: i386/unspecified.type
  declaration: 'void f(int p0, ...); /* ... receives: _BitInt(65) */'
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"bitint","bits":65}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/unspecified.type|_BitInt over 64 bits,_BitInt,variadic|

- id: i386-sysv-530c56b6
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-i386-variadic-wide-vector-wrong-bytes
  title: clang 22 cannot pass a 32-byte vector to its own variadic function
  kind: violation
  rule: i386/unspecified.no-vector-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"int","count":8}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/unspecified.no-vector-register|vector over 16 bytes,vector,variadic|

- id: i386-sysv-53a5e748
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: differ-i386-attributes-fastcall-hidden-pointer-struct
  title: clang 22 returns a 4-byte struct under fastcall through sp+0, GCC 12 through ecx
  kind: disagreement
  rule: i386-attributes/unspecified.hidden-pointer
  declaration: |-
    struct S0 { int m0; };
    __attribute__((fastcall)) struct S0 f(void);
  note: ""
  link: ""
  how: address shifted
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    i686-linux-gnu-gcc -O0:
    - disagrees
    - reads result from *ecx
    i686-linux-gnu-gcc -O2:
    - disagrees
    - reads result from *ecx
  signature: '{"convention":"fastcall","result":{"kind":"struct","members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|fastcall|i386-attributes/unspecified.hidden-pointer|convention attribute|

- id: i386-sysv-65fc0a43
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: differ-i386-no-members-empty
  title: clang 22 passes the argument after a struct of only an unnamed bit-field at sp+0, GCC 12 at sp+4
  kind: disagreement
  rule: i386/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from sp+0
    clang-22 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from sp+0
    i686-linux-gnu-gcc -O0:
    - disagrees
    - reads p0 from nowhere
    i686-linux-gnu-gcc -O2:
    - disagrees
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|i386/unspecified.no-members|unnamed bit-field,bit-field|

- id: i386-sysv-69fd72b5
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-i386-variadic-float128-lower-on-stack
  title: clang 22 expects a __float128 at sp+4, not at sp+16, in a variadic call
  kind: violation
  rule: i386/pass.aligned
  declaration: 'void f(int p0, ...); /* ... receives: __float128 */'
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - reads p1 from sp+4
    clang-22 -O2:
    - 'callee: fails'
    - reads p1 from sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"__float128"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/pass.aligned|__float128,variadic,floating type|

- id: i386-sysv-7858d722
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-i386-attributes-i386-stdcall-wide-vector-float-register-shifted
  title: clang 22 cannot pass a 32-byte vector to its own function under stdcall
  kind: violation
  rule: i386/unspecified.no-vector-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    __attribute__((stdcall)) void f(V0 p0, V0 p1, int p2);
  note: ""
  link: ""
  how: float register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p0 from xmm0,xmm1
    - reads p1 from xmm2,sp+0
    - reads p2 from sp+16
  signature: '{"convention":"stdcall","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":8}},{"type":{"kind":"vector","of":"int","count":8}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|stdcall|i386/unspecified.no-vector-register|vector over 16 bytes,vector,convention attribute|

- id: i386-sysv-819be0ac
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-i386-variadic-small-vector-wrong-bytes
  title: clang 22 cannot pass a 2-byte vector to its own variadic function
  kind: violation
  rule: i386/unspecified.vector
  declaration: |-
    typedef signed char V0 __attribute__((vector_size(2)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"signed char","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/unspecified.vector|vector under 8 bytes,vector,variadic|

- id: i386-sysv-8448f592
  target: i386-sysv
  toolchains:
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: gcc-i386-vector-bytes-missing
  title: GCC 12 cannot pass the argument after an 8-byte vector to its own function
  kind: violation
  rule: i386/unspecified.mmx-and-x87
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0, float p1);
  note: ""
  link: ""
  how: bytes missing
  observed:
    i686-linux-gnu-gcc -O0:
    - 'pair: fails'
    i686-linux-gnu-gcc -O2:
    - 'pair: fails'
    - reads p1 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}},{"type":"float"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/unspecified.mmx-and-x87|vector,floating type|

- id: i386-sysv-85553fcd
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-i386-float128-lower-on-stack
  title: clang 22 passes a struct with a __float128 at sp+4, not at sp+16
  kind: violation
  rule: i386/pass.aligned
  declaration: |-
    struct S0 { __float128 m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":"__float128"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/pass.aligned|__float128,struct,floating type|

- id: i386-sysv-87f6c04a
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-i386-cxx-empty-lower-on-stack
  title: clang 22 passes the argument after an empty class at sp+0, not at sp+4
  kind: violation
  rule: itanium/empty
  declaration: |-
    struct S0 { };
    extern "C++" void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from nowhere
    - reads p1 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/empty|struct,empty class,C++|

- id: i386-sysv-9ae4e66c
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-i386-vector-float-to-stack
  title: clang 22 passes an 8-byte vector on the stack, not in mm0
  kind: violation
  rule: i386/pass.m64
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: float register to stack
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/pass.m64|vector|

- id: i386-sysv-aa187fc3
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: differ-i386-attributes-fastcall-hidden-pointer-float128
  title: clang 22 returns a __float128 under fastcall through sp+0, GCC 12 through ecx
  kind: disagreement
  rule: i386-attributes/unspecified.hidden-pointer
  declaration: "__attribute__((fastcall)) __float128 f(void);"
  note: ""
  link: ""
  how: address shifted
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    i686-linux-gnu-gcc -O0:
    - disagrees
    - reads result from *ecx
    i686-linux-gnu-gcc -O2:
    - disagrees
    - reads result from *ecx
  signature: '{"convention":"fastcall","result":"__float128","parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|fastcall|i386-attributes/unspecified.hidden-pointer|__float128,convention attribute|

- id: i386-sysv-c2d67dcd
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: differ-common-record-atomic-alignment
  title: clang 22 aligns a struct with an _Atomic member to 8, GCC 12 to 4
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(double) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of struct S0 is 8
    clang-22 -O2:
    - alignment of struct S0 is 8
    i686-linux-gnu-gcc -O0:
    - alignment of struct S0 is 4
    i686-linux-gnu-gcc -O2:
    - alignment of struct S0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"double"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,struct,floating type|alignment

- id: i386-sysv-ca90df8f
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: differ-i386-attributes-regparm-1-long-double
  title: clang 22 passes the argument after a long double under regparm(1) on the stack, GCC 12 in eax
  kind: disagreement
  rule: i386-attributes/unspecified.late-integer
  declaration: "__attribute__((regparm(1))) void f(long double p0, int p1);"
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-22 -O0:
    - disagrees
    - reads p1 from sp+12
    clang-22 -O2:
    - disagrees
    - reads p1 from sp+12
    i686-linux-gnu-gcc -O0:
    - disagrees
    i686-linux-gnu-gcc -O2:
    - disagrees
  signature: '{"convention":"regparm(1)","result":"void","parameters":[{"type":"long double"},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|regparm(1)|i386-attributes/unspecified.late-integer|convention attribute,long double|

- id: i386-sysv-cd8bcedf
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: differ-i386-attributes-fastcall-type-integer-or-stack
  title: clang 22 passes the argument after a long long under fastcall in ecx, GCC 12 on the stack
  kind: disagreement
  rule: i386-attributes/unspecified.type
  declaration: "__attribute__((fastcall)) void f(long long p0, int p1);"
  note: ""
  link: ""
  how: integer register or stack
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    i686-linux-gnu-gcc -O0:
    - disagrees
    - reads p1 from sp+8
    i686-linux-gnu-gcc -O2:
    - disagrees
    - reads p1 from sp+8
  signature: '{"convention":"fastcall","result":"void","parameters":[{"type":"long long"},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|fastcall|i386-attributes/unspecified.late-integer|convention attribute|

- id: i386-sysv-cef8ed28
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-i386-vector-lower-on-stack
  title: clang 22 passes a struct with a vector at sp+4, not at sp+16
  kind: violation
  rule: i386/pass.aligned
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct S0 { V1 m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/pass.aligned|vector,struct|

- id: i386-sysv-e512bd93
  target: i386-sysv
  toolchains:
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 32-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    i686-linux-gnu-gcc -O0:
    - 'caller: fails'
    i686-linux-gnu-gcc -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|i386/return.memory|aligned record,struct|

- id: i386-sysv-e727a198
  target: i386-sysv
  toolchains:
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: gcc-i386-alignment-only-4
  title: GCC 12 aligns a union with a vector to 4, not 8
  kind: violation
  rule: i386/layout.aggregate
  declaration: |-
    typedef int V1 __attribute__((vector_size(8)));
    union U0 { V1 m0; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    i686-linux-gnu-gcc -O0:
    - alignment of union U0 is 4
    i686-linux-gnu-gcc -O2:
    - alignment of union U0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"vector","of":"int","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|i386/layout.aggregate|vector,union|alignment

- id: i386-sysv-efc6f86b
  target: i386-sysv
  toolchains:
  - clang-22 -O2
  - i686-linux-gnu-gcc -O2
  cause: differ-c-max_align_t-alignment
  title: clang 22 aligns max_align_t to 8, GCC 12 to 16
  kind: disagreement
  rule: c/unspecified.max_align_t
  declaration: void f(void); /* uses max_align_t */
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O2:
    - alignment of max_align_t is 8
    i686-linux-gnu-gcc -O2:
    - alignment of max_align_t is 16
  signature: '{"convention":"default","result":"void","parameters":[],"uses":["max_align_t"]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|c/unspecified.max_align_t||alignment

- id: i386-sysv-fb2bf433
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: differ-i386-attributes-thiscall-type-struct-integer-or-stack
  title: clang 22 passes a 4-byte struct under thiscall in ecx, GCC 12 on the stack
  kind: disagreement
  rule: i386-attributes/unspecified.type
  declaration: |-
    struct S0 { int m0; };
    __attribute__((thiscall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or stack
  observed:
    clang-22 -O0:
    - disagrees
    - reads p0 from ecx
    clang-22 -O2:
    - disagrees
    - reads p0 from ecx
    i686-linux-gnu-gcc -O0:
    - disagrees
    i686-linux-gnu-gcc -O2:
    - disagrees
  signature: '{"convention":"thiscall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|thiscall|i386-attributes/unspecified.type|convention attribute|

- id: i386-sysv-fffaa40c
  target: i386-sysv
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - i686-linux-gnu-gcc -O0
  - i686-linux-gnu-gcc -O2
  cause: differ-i386-stack-alignment-realigned
  title: clang 22 passes a struct with an aligned typedef at sp+4, GCC 12 at sp+16
  kind: disagreement
  rule: i386/unspecified.stack-alignment
  declaration: |-
    typedef int A1 __attribute__((aligned(16)));
    struct S0 { A1 m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    i686-linux-gnu-gcc -O0:
    - disagrees
    - reads p1 from sp+16
    i686-linux-gnu-gcc -O2:
    - disagrees
    - reads p1 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"aligned","of":"int","align":16}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|i386/unspecified.stack-alignment|aligned typedef|

- id: loongarch64-lp64d-0204abb5
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-lapcs-variadic-realigned-integer-register-shifted
  title: clang 22 cannot pass an over-aligned int typedef to its own variadic function
  kind: violation
  rule: lapcs/unspecified.typedef-alignment
  declaration: |-
    typedef int A0 __attribute__((aligned(16)));
    void f(int p0, ...); /* ... receives: A0 */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from a2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"aligned","of":"int","align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/unspecified.typedef-alignment|aligned typedef,variadic|

- id: loongarch64-lp64d-4b20c6a2
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-lapcs-bit-field-float-to-integer
  title: clang 22 passes the float of a struct with a bit-field in a0, not in fa0
  kind: violation
  rule: lapcs/mixed-struct
  declaration: |-
    struct S0 { long m0 : 1; float m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long","kind":"bit-field","width":1},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/mixed-struct|bit-field,struct,floating type|

- id: loongarch64-lp64d-56e4d5a9
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-lapcs-variadic-empty-integer-register-shifted
  title: clang 22 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: lapcs/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from nowhere
    - reads p2 from a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/unspecified.no-members|unnamed bit-field,bit-field,variadic,struct|

- id: loongarch64-lp64d-644362e3
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 24-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in fa4'
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,musttail,tail call|

- id: loongarch64-lp64d-669cb5f3
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a struct with a long double passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long double m1; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in fa4'
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long double"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|long double,struct,floating type,musttail,tail call|

- id: loongarch64-lp64d-9474e55e
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-lapcs-bit-field-corrupts-memory
  title: clang 22 corrupts memory on receiving a struct with a bit-field
  kind: violation
  rule: lapcs/callee-saved
  declaration: |-
    struct S0 { float m0; long m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: fp'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|callee-saved|default|lapcs/callee-saved|bit-field,struct,floating type|fp

- id: loongarch64-lp64d-966deb35
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  cause: clang-lapcs-bit-field-float-to-integer
  title: clang 22 passes the float of a packed struct with a bit-field in a0 and fa0, not in fa0
  kind: violation
  rule: lapcs/mixed-struct
  declaration: |-
    struct __attribute__((packed)) S0 { int m0 : 1; float m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int","kind":"bit-field","width":1},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/mixed-struct|packed,bit-field,struct,floating type|

- id: loongarch64-lp64d-99deea5f
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-lapcs-bit-field-corrupts-memory
  title: clang 22 corrupts memory on receiving a struct with a bit-field
  kind: violation
  rule: lapcs/gar
  declaration: |-
    struct S0 { long m0; };
    struct S1 { float m0; long m1 : 1; };
    void f(struct S0 p0, struct S1 p1);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - reads p0 from a1,a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long"}]}},{"type":{"kind":"struct","members":[{"type":"float"},{"type":"long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/gar|bit-field,struct,floating type|

- id: loongarch64-lp64d-a4b491c1
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-lapcs-bitint-bytes-missing
  title: clang 22 drops the float of a struct with a _BitInt passed in fa0
  kind: violation
  rule: lapcs/mixed-struct
  declaration: |-
    struct S0 { _BitInt(33) m0; float m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":33}},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/mixed-struct|_BitInt,struct,floating type|

- id: loongarch64-lp64d-eab24058
  target: loongarch64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-lapcs-bit-field-corrupts-memory
  title: clang 22 corrupts memory on receiving a struct with a bit-field and a _Float16
  kind: violation
  rule: lapcs/callee-saved
  declaration: |-
    struct S0 { _Float16 m0; int m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: fp'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"_Float16"},{"type":"int","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|callee-saved|default|lapcs/callee-saved|_Float16,bit-field,struct,floating type|fp

- id: ppc64le-elfv2-032f9032
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  cause: clang-elfv2-cxx-base-class-non-trivial-object-address
  title: clang 22 moves a non-trivial struct away from where it was built
  kind: violation
  rule: itanium/unspecified.class-parts
  declaration: |-
    struct S1 { float m0; };
    struct S0 : S1 { };
    struct S2 { float m0; S2() = default; S2(const void *, void **); ~S2(); };
    extern "C++" void f(struct S0 p0, struct S2 p1);
  note: ""
  link: ""
  how: object-address
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"float"}]},"marks":["base class"]}]}},{"type":{"kind":"struct","members":[{"type":"float"}],"marks":["has a destructor"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|object-address|default|itanium/unspecified.class-parts|struct,floating type,base class,copy constructor or destructor,C++|

- id: ppc64le-elfv2-271d0449
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  cause: clang-elfv2-float128-long-double-integer-to-float
  title: clang 22 passes a struct with a __float128 in f1, f2, f3 and f4, not in r3, r4, r5 and r6
  kind: violation
  rule: elfv2/gpr
  declaration: |-
    struct S0 { long double m0; __float128 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from f1,f2,f3,f4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long double"},{"type":"__float128"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/gpr|__float128,long double,struct,floating type|

- id: ppc64le-elfv2-3a3333ab
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - powerpc64le-linux-gnu-gcc -O0
  - powerpc64le-linux-gnu-gcc -O2
  cause: differ-common-atomic
  title: clang 22 passes a struct with an _Atomic member in r3, GCC 12 in f1
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    clang-22 -O0:
    - disagrees
    - reads p0 from r3
    clang-22 -O2:
    - disagrees
    - reads p0 from r3
    powerpc64le-linux-gnu-gcc -O0:
    - disagrees
    powerpc64le-linux-gnu-gcc -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: ppc64le-elfv2-465867c7
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  cause: clang-elfv2-cxx-non-trivial-address-to-float
  title: clang 22 passes a non-trivial struct in f1, not by address
  kind: violation
  rule: itanium/non-trivial-parameter
  declaration: |-
    struct S0 { float m0; S0() = default; S0(const void *, void **); ~S0(); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: address to float register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from f1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"}],"marks":["has a destructor"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/non-trivial-parameter|struct,floating type,copy constructor or destructor,C++|

- id: ppc64le-elfv2-5b348ef6
  target: ppc64le-elfv2
  toolchains:
  - powerpc64le-linux-gnu-gcc -O0
  - powerpc64le-linux-gnu-gcc -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 32-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    powerpc64le-linux-gnu-gcc -O0:
    - 'caller: fails'
    powerpc64le-linux-gnu-gcc -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|elfv2/result.memory|aligned record,struct|

- id: ppc64le-elfv2-5c47c764
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O2 -mabi=ieeelongdouble
  cause: clang-elfv2-long-double-v2-r3-float-to-integer
  title: clang 22 passes a struct with a long double in r3 to r10 and on the stack, not in v2 to v6
  kind: violation
  rule: elfv2/homogeneous
  declaration: |-
    struct S0 { long double m0; long double m1; long double m2; long double m3; long double m4; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O2 -mabi=ieeelongdouble:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r3,r4,r5,r6,r7,r8,r9,r10,sp+96
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long double"},{"type":"long double"},{"type":"long double"},{"type":"long double"},{"type":"long double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/homogeneous|long double,struct,floating type|

- id: ppc64le-elfv2-7d5ebb26
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  cause: clang-elfv2-struct-f13-bytes-missing
  title: clang 22 drops part of one float of a 16-byte struct passed in f13 and on the stack
  kind: violation
  rule: elfv2/full-doubleword
  declaration: |-
    struct S0 { float m0; float m1; float m2; float m3; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, float p9, struct S0 p10);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-22 -O0:
    - 'caller: fails'
    - reads p10 from f11,f12,f13,sp+124
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/full-doubleword|struct,floating type|

- id: ppc64le-elfv2-9de4e4a9
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  cause: clang-elfv2-variadic-wide-vector-wrong-bytes
  title: clang 22 cannot pass a 32-byte vector to its own variadic function
  kind: violation
  rule: elfv2/unspecified.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"int","count":8}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/unspecified.vector|vector over 16 bytes,vector,variadic|

- id: ppc64le-elfv2-afbcdb31
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - powerpc64le-linux-gnu-gcc -O0
  - powerpc64le-linux-gnu-gcc -O2
  cause: differ-elfv2-alignment-realigned
  title: clang 22 passes an over-aligned struct typedef in r4, GCC 12 in r5
  kind: disagreement
  rule: elfv2/unspecified.alignment
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(16)));
    void f(int p0, A0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    powerpc64le-linux-gnu-gcc -O0:
    - disagrees
    - reads p1 from r5
    powerpc64le-linux-gnu-gcc -O2:
    - disagrees
    - reads p1 from r5
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":16}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|elfv2/unspecified.alignment|aligned typedef|

- id: ppc64le-elfv2-b6751545
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - powerpc64le-linux-gnu-gcc -O0
  - powerpc64le-linux-gnu-gcc -O2
  cause: differ-elfv2-homogeneity-unnamed-bit-field-union-float-or-integer
  title: clang 22 passes a union with an unnamed bit-field in f1, GCC 12 in r3
  kind: disagreement
  rule: elfv2/unspecified.homogeneity
  declaration: |-
    union U0 { float m0; int : 1; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    powerpc64le-linux-gnu-gcc -O0:
    - disagrees
    - reads p0 from r3
    powerpc64le-linux-gnu-gcc -O2:
    - disagrees
    - reads p0 from r3
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"},{"type":"int","kind":"unnamed","width":1}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|elfv2/unspecified.homogeneity|unnamed bit-field,bit-field,union|

- id: ppc64le-elfv2-c4f0f512
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  cause: clang-elfv2-variadic-realigned-integer-register-shifted
  title: clang 22 cannot pass an over-aligned struct typedef to its own variadic function
  kind: violation
  rule: elfv2/unspecified.alignment
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(16)));
    void f(int p0, ...); /* ... receives: A0 */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from r5
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/unspecified.alignment|aligned typedef,variadic,struct|

- id: ppc64le-elfv2-fbc4976e
  target: ppc64le-elfv2
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - powerpc64le-linux-gnu-gcc -O0
  - powerpc64le-linux-gnu-gcc -O2
  cause: differ-elfv2-homogeneity-empty
  title: clang 22 returns a struct with a zero-length array and a vector in r3 and r4, GCC 12 in r4 and r3
  kind: disagreement
  rule: elfv2/unspecified.homogeneity
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct S0 { V1 m0; int m1[0]; };
    struct S0 f(void);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - disagrees
    - reads result from r3,r4
    clang-22 -O2:
    - disagrees
    - reads result from r3,r4
    powerpc64le-linux-gnu-gcc -O0:
    - disagrees
    - reads result from r3,r4
    powerpc64le-linux-gnu-gcc -O2:
    - disagrees
    - reads result from r4,r3
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"array","of":"int"}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|elfv2/unspecified.homogeneity|zero-length array,vector|

- id: riscv32-ilp32-0b5549e5
  target: riscv32-ilp32
  toolchains:
  - clang-22 -O1
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 16-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; double m1; };
    void f(double p0, struct S0 p1) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O1:
    - 'callee: p1.m0 is in a4'
    - 'callee: p1.m0 is in a6 or ft10'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"double"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"double"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,floating type,musttail,tail call|

- id: riscv32-ilp32-381de3a7
  target: riscv32-ilp32
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-variadic-realigned-integer-register-shifted
  title: clang 22 cannot pass an over-aligned int typedef to its own variadic function
  kind: violation
  rule: riscv/unspecified.typedef-alignment
  declaration: |-
    typedef int A0 __attribute__((aligned(8)));
    void f(int p0, ...); /* ... receives: A0 */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from a2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"aligned","of":"int","align":8}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/unspecified.typedef-alignment|aligned typedef,variadic|

- id: riscv32-ilp32-5f2b369a
  target: riscv32-ilp32
  toolchains:
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 32-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    riscv64-linux-gnu-gcc -O0:
    - 'caller: fails'
    riscv64-linux-gnu-gcc -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|riscv/result.memory|aligned record,struct|

- id: riscv32-ilp32-5f845b89
  target: riscv32-ilp32
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-vector-alignment
  title: clang 22 aligns an 8-byte vector to 8, not 4
  kind: violation
  rule: riscv/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of V0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|riscv/layout.vector|vector|alignment

- id: riscv32-ilp32-815e6b45
  target: riscv32-ilp32
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: differ-riscv-typedef-alignment-realigned
  title: clang 22 passes an over-aligned struct typedef at sp+4, GCC 12 at sp+8
  kind: disagreement
  rule: riscv/unspecified.typedef-alignment
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(8)));
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, A0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    riscv64-linux-gnu-gcc -O0:
    - disagrees
    - reads p9 from sp+8
    riscv64-linux-gnu-gcc -O2:
    - disagrees
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":8}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|riscv/unspecified.typedef-alignment|aligned typedef|

- id: riscv32-ilp32-86098d13
  target: riscv32-ilp32
  toolchains:
  - clang-16 -O0
  cause: clang-riscv-llvm-ir-result-struct-bytes-missing
  title: clang 16 drops part of the int of a 16-byte struct when it is returned in LLVM IR
  kind: violation
  rule: llvm/aggregate-result
  declaration: |-
    struct S0 { int m0; double m1; };
    struct S0 f(void) /* in LLVM IR */;
    /* declare { i32, double } @f() */
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-16 -O0:
    - 'pair: fails'
    - reads result from a0,a1
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int"},{"type":"double"}]},"parameters":[],"marks":["in LLVM IR"]}'
  styles:
  - copy
  keys:
  - violation|value|default|llvm/aggregate-result|struct,floating type,LLVM IR result|

- id: riscv32-ilp32-ae7f65d9
  target: riscv32-ilp32
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-variadic-empty-integer-register-shifted
  title: clang 22 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: riscv/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from nowhere
    - reads p2 from a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/unspecified.no-members|unnamed bit-field,bit-field,variadic,struct|

- id: riscv32-ilp32-edb56d21
  target: riscv32-ilp32
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: differ-common-atomic-alignment
  title: clang 22 aligns an _Atomic over-aligned int typedef to 4, GCC 12 to 8
  kind: disagreement
  rule: common/atomic
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { _Atomic(A1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of _Atomic(A1) is 4
    clang-22 -O2:
    - alignment of _Atomic(A1) is 4
    riscv64-linux-gnu-gcc -O0:
    - alignment of _Atomic(A1) is 8
    riscv64-linux-gnu-gcc -O2:
    - alignment of _Atomic(A1) is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"aligned","of":"int","align":8}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,aligned typedef,struct|alignment

- id: riscv32-ilp32d-0b5549e5
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O1
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 40-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; double m1; int m2; double m3; double m4; };
    void f(struct S0 p0, int p1) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O1:
    - 'callee: p0.m0 is in ft9'
    - 'callee: p0.m0 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"double"},{"type":"int"},{"type":"double"},{"type":"double"}]}},{"type":"int"}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,floating type,musttail,tail call|

- id: riscv32-ilp32d-1bf58280
  target: riscv32-ilp32d
  toolchains:
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: gcc-riscv-empty-float-to-integer
  title: GCC 12 passes the float of a struct with a zero-length array in a1, not in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { int m0; float m1; int m2[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    riscv64-linux-gnu-gcc -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0,a1
    riscv64-linux-gnu-gcc -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0,a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"},{"type":{"kind":"array","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|zero-length array,struct,floating type|

- id: riscv32-ilp32d-33b1a45a
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-zero-width-float-to-integer
  title: clang 22 passes a struct with a zero-width bit-field in a0 and a1, not in fa0 and a0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { float m0; int : 0; int m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0,a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"int","kind":"unnamed"},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|zero-width bit-field,unnamed bit-field,bit-field,struct,floating type|

- id: riscv32-ilp32d-381de3a7
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-variadic-realigned-integer-register-shifted
  title: clang 22 cannot pass an over-aligned int typedef to its own variadic function
  kind: violation
  rule: riscv/unspecified.typedef-alignment
  declaration: |-
    typedef int A0 __attribute__((aligned(8)));
    void f(int p0, ...); /* ... receives: A0 */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from a2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"aligned","of":"int","align":8}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/unspecified.typedef-alignment|aligned typedef,variadic|

- id: riscv32-ilp32d-3a3333ab
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: differ-common-atomic
  title: clang 22 passes a struct with an _Atomic member in a0, GCC 12 in fa0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    clang-22 -O0:
    - disagrees
    - reads p0 from a0
    clang-22 -O2:
    - disagrees
    - reads p0 from a0
    riscv64-linux-gnu-gcc -O0:
    - disagrees
    riscv64-linux-gnu-gcc -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: riscv32-ilp32d-4dc3bdff
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-bit-field-loses-s0
  title: clang 22 does not preserve s0 in a function that takes a packed struct with a bit-field
  kind: violation
  rule: riscv/callee-saved
  declaration: |-
    struct __attribute__((packed)) S0 { float m0; int m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: loses s0
  observed:
    clang-22 -O0:
    - 'callee: s0'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"float"},{"type":"int","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|callee-saved|default|riscv/callee-saved|packed,bit-field,struct,floating type|s0

- id: riscv32-ilp32d-5f2b369a
  target: riscv32-ilp32d
  toolchains:
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 32-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    riscv64-linux-gnu-gcc -O0:
    - 'caller: fails'
    riscv64-linux-gnu-gcc -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|riscv/result.memory|aligned record,struct|

- id: riscv32-ilp32d-5f845b89
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-vector-alignment
  title: clang 22 aligns an 8-byte vector to 8, not 4
  kind: violation
  rule: riscv/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of V0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|riscv/layout.vector|vector|alignment

- id: riscv32-ilp32d-6c0b8bd1
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-bit-field-float-to-integer
  title: clang 22 passes the float of a packed struct with a bit-field in a0 and fa0, not in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct __attribute__((packed)) S0 { int m0 : 1; float m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int","kind":"bit-field","width":1},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|packed,bit-field,struct,floating type|

- id: riscv32-ilp32d-815e6b45
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: differ-riscv-typedef-alignment-realigned
  title: clang 22 passes an over-aligned struct typedef at sp+4, GCC 12 at sp+8
  kind: disagreement
  rule: riscv/unspecified.typedef-alignment
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(8)));
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, A0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    riscv64-linux-gnu-gcc -O0:
    - disagrees
    - reads p9 from sp+8
    riscv64-linux-gnu-gcc -O2:
    - disagrees
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":8}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|riscv/unspecified.typedef-alignment|aligned typedef|

- id: riscv32-ilp32d-8161a1d7
  target: riscv32-ilp32d
  toolchains:
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: gcc-riscv-empty-float-to-integer
  title: GCC 12 passes the float of a struct with an empty member in a1, not in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S1 { };
    struct S0 { int m0; float m1; struct S1 m2[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    riscv64-linux-gnu-gcc -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0,a1
    riscv64-linux-gnu-gcc -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0,a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"},{"type":{"kind":"array","of":{"kind":"struct","members":[]},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|empty record,struct,floating type|

- id: riscv32-ilp32d-91af1f58
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-bit-field-float-to-integer
  title: clang 22 passes the _Float16 of a struct with a bit-field in a0, not in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { int m0 : 1; _Float16 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"bit-field","width":1},{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|_Float16,bit-field,struct,floating type|

- id: riscv32-ilp32d-9f0bd848
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: differ-common-record-bit-field-typedef-first-bit
  title: clang 22 starts a bit-field of an over-aligned int typedef at bit 64, GCC 12 at bit 32
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { int m0; A1 m1 : 8; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    clang-22 -O0:
    - first bit of m1 in struct S0 is 64
    clang-22 -O2:
    - first bit of m1 in struct S0 is 64
    riscv64-linux-gnu-gcc -O0:
    - first bit of m1 in struct S0 is 32
    riscv64-linux-gnu-gcc -O2:
    - first bit of m1 in struct S0 is 32
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"aligned","of":"int","align":8},"kind":"bit-field","width":8}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned typedef,bit-field,struct|first bit

- id: riscv32-ilp32d-ae7f65d9
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-variadic-empty-integer-register-shifted
  title: clang 22 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: riscv/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p1 from nowhere
    - reads p2 from a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/unspecified.no-members|unnamed bit-field,bit-field,variadic,struct|

- id: riscv32-ilp32d-edb56d21
  target: riscv32-ilp32d
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - riscv64-linux-gnu-gcc -O0
  - riscv64-linux-gnu-gcc -O2
  cause: differ-common-atomic-alignment
  title: clang 22 aligns an _Atomic over-aligned int typedef to 4, GCC 12 to 8
  kind: disagreement
  rule: common/atomic
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { _Atomic(A1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of _Atomic(A1) is 4
    clang-22 -O2:
    - alignment of _Atomic(A1) is 4
    riscv64-linux-gnu-gcc -O0:
    - alignment of _Atomic(A1) is 8
    riscv64-linux-gnu-gcc -O2:
    - alignment of _Atomic(A1) is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"aligned","of":"int","align":8}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,aligned typedef,struct|alignment

- id: riscv64-lp64d-00c50fe5
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-riscv-bitint-alignment
  title: clang 14 and 22 align a _BitInt(65) to 8, not 16
  kind: violation
  rule: riscv/layout.bitint
  declaration: void f(_BitInt(65) p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-14 -O2:
    - alignment of _BitInt(65) is 8
    clang-22 -O2:
    - alignment of _BitInt(65) is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":65}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|riscv/layout.bitint|_BitInt over 64 bits,_BitInt|alignment

- id: riscv64-lp64d-05393039
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-common-record-bit-field-aligned-first-bit
  title: clang 14 and 22 start an aligned bit-field at bit 16, GCC 12 at bit 64
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    struct S0 { signed char m0; long m1 : 51 __attribute__((aligned(2))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    clang-14 -O2:
    - first bit of m1 in struct S0 is 16
    clang-22 -O2:
    - first bit of m1 in struct S0 is 16
    riscv64-linux-gnu-gcc-12 -O2:
    - first bit of m1 in struct S0 is 64
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"signed char"},{"type":"long","kind":"bit-field","width":51,"align":2}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned member,bit-field,struct|first bit

- id: riscv64-lp64d-1bf58280
  target: riscv64-lp64d
  toolchains:
  - riscv64-linux-gnu-gcc-12 -O2
  cause: gcc-riscv-empty-float-to-integer
  title: GCC 12 passes the float of a struct with a zero-length array in a0, not in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { int m0; float m1; int m2[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    riscv64-linux-gnu-gcc-12 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"},{"type":{"kind":"array","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|zero-length array,struct,floating type|

- id: riscv64-lp64d-1dc22eb5
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O2 -march=rv64gcv
  cause: clang-rvv-crash-f5e3573d
  title: 'clang 22 crashes on an __rvv_int32m1x2_t: Cannot implicitly convert a scalable size to ...'
  kind: compiler-crash
  declaration: |-
    typedef __rvv_int32m1x2_t V0 /* at a vector length of 128 */;
    void f(V0 p0);
  note: ""
  link: ""
  how: 'crash: Cannot implicitly convert a scalable size to a fixed-width size in `TypeSize'
  observed:
    clang-22 -O2 -march=rv64gcv:
    - 'compiler: Cannot implicitly convert a scalable size to a fixed-width size in `TypeSize'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","form":"RVV","of":"int","count":2,"length":128,"eighths":8}}]}'
  styles:
  - pressure
  keys:
  - compiler-crash|crash|default||RVV type|Cannot implicitly convert a scalable size to a fixed-width size in `TypeSize

- id: riscv64-lp64d-2a95e8ee
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  cause: clang-riscv-float16-float-to-integer
  title: clang 14 passes a struct with a _Float16 in a0, not in fa0
  kind: violation
  rule: riscv/fp.struct
  declaration: |-
    struct S0 { _Float16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.struct|_Float16,struct,floating type|

- id: riscv64-lp64d-33876e42
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  cause: clang-cxx-base-class-bytes-missing
  title: clang 14 drops the int of a struct with a base class passed in a0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S2 { int m0; };
    struct S1 : S2 { };
    struct S0 { float m0; struct S1 m1; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from fa0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"int"}]},"marks":["base class"]}]}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|struct,floating type,base class,C++|

- id: riscv64-lp64d-33a148ba
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  cause: clang-riscv-bitint-not-extended
  title: clang 14 does not extend an unsigned _BitInt(17) passed in a0
  kind: violation
  rule: riscv/int.bitint-widening
  declaration: void f(unsigned _BitInt(17) p0);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-14 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":17,"unsigned":true}}]}'
  styles:
  - copy
  keys:
  - violation|extension|default|riscv/int.bitint-widening|_BitInt|

- id: riscv64-lp64d-33b1a45a
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-riscv-zero-width-float-to-integer
  title: clang 14 and 22 pass the float of a struct with a zero-width bit-field in a0, not in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { int m0; int : 0; float m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"int","kind":"unnamed"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|zero-width bit-field,unnamed bit-field,bit-field,struct,floating type|

- id: riscv64-lp64d-381de3a7
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-riscv-variadic-realigned-integer-register-shifted
  title: clang 14 and 22 cannot pass an over-aligned int typedef to their own variadic function
  kind: violation
  rule: riscv/unspecified.typedef-alignment
  declaration: |-
    typedef int A0 __attribute__((aligned(16)));
    void f(int p0, ...); /* ... receives: A0 */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-14 -O2:
    - 'pair: fails'
    - reads p1 from a2
    clang-22 -O2:
    - 'pair: fails'
    - reads p1 from a2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"aligned","of":"int","align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/unspecified.typedef-alignment|aligned typedef,variadic|

- id: riscv64-lp64d-3a3333ab
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-common-atomic
  title: clang 14 and 22 pass a struct with an _Atomic member in a0, GCC 12 in fa0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from a0
    clang-22 -O2:
    - disagrees
    - reads p0 from a0
    riscv64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: riscv64-lp64d-3ab2397b
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-riscv-no-members-flexible-array-empty
  title: clang 14 and 22 pass the argument after a struct with a flexible array in a1, GCC 12 in a0
  kind: disagreement
  rule: riscv/unspecified.no-members
  declaration: |-
    struct S1 { };
    struct S0 { struct S1 m0; int m1[]; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-14 -O2:
    - disagrees
    - reads p1 from a1
    clang-22 -O2:
    - disagrees
    - reads p1 from a1
    riscv64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[]}},{"type":{"kind":"array","of":"int","flexible":true}}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|riscv/unspecified.no-members|flexible array,empty record|

- id: riscv64-lp64d-469aab0a
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-clang-trivial_abi
  title: clang 14 passes a trivial_abi struct in a0, GCC 12 by address
  kind: disagreement
  rule: clang/trivial_abi
  declaration: |-
    struct [[clang::trivial_abi]] S0 { int m0; S0() = default; S0(const void *, void **); ~S0(); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or address
  observed:
    clang-14 -O2:
    - disagrees
    riscv64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from *a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["has a destructor","trivial_abi"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|clang/trivial_abi|struct,trivial_abi,copy constructor or destructor,C++|

- id: riscv64-lp64d-473bf3f2
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  cause: clang-riscv-stack-not-extended
  title: clang 14 does not extend an int passed on the stack
  kind: violation
  rule: riscv/int.widening
  declaration: void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-14 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}]}'
  styles:
  - narrow
  keys:
  - violation|extension|default|riscv/int.widening||

- id: riscv64-lp64d-55789296
  target: riscv64-lp64d
  toolchains:
  - riscv64-linux-gnu-gcc-12 -O2
  cause: gcc-riscv-empty-float-to-integer
  title: GCC 12 passes the float of a struct with an empty member in a0, not in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    union U1 { };
    struct S0 { int m0; float m1; union U1 m2; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    riscv64-linux-gnu-gcc-12 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"},{"type":{"kind":"union","members":[]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|empty record,union,struct,floating type|

- id: riscv64-lp64d-5771918f
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O2
  cause: clang-riscv-variadic-bitint-wrong-bytes
  title: clang 22 garbles a _BitInt(65) passed in a1 and a2 in a variadic call
  kind: violation
  rule: riscv/int.register-pair
  declaration: 'void f(int p0, ...); /* ... receives: _BitInt(65) */'
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O2:
    - 'caller: p1 is in a2'
    - 'caller: p1 is in a2 or s2'
    - 'pair: fails'
    - reads p1 from a1,a2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"bitint","bits":65}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.register-pair|_BitInt over 64 bits,_BitInt,variadic|

- id: riscv64-lp64d-5f2b369a
  target: riscv64-lp64d
  toolchains:
  - riscv64-linux-gnu-gcc-12 -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 32-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    riscv64-linux-gnu-gcc-12 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|riscv/result.memory|aligned record,struct|

- id: riscv64-lp64d-5f845b89
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: clang-gcc-riscv-vector-alignment
  title: clang 14, clang 22 and GCC 12 align an 8-byte vector to 8, not 4
  kind: violation
  rule: riscv/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-14 -O2:
    - alignment of V0 is 8
    clang-22 -O2:
    - alignment of V0 is 8
    riscv64-linux-gnu-gcc-12 -O2:
    - alignment of V0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|riscv/layout.vector|vector|alignment

- id: riscv64-lp64d-60ea494a
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O2 -march=rv64gcv
  cause: clang-riscv-rvv-float-to-integer
  title: clang 22 passes the argument after an __rvv_int32m1_t in a7, not in fa0
  kind: violation
  rule: riscv/vector.group
  declaration: |-
    typedef __rvv_int32m1_t V0 /* at a vector length of 128 */;
    struct S1 { int m0; float m1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, V0 p7, struct S1 p8);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O2 -march=rv64gcv:
    - 'callee: fails'
    - 'caller: fails'
    - reads p8 from a7
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"vector","form":"RVV","of":"int","count":1,"length":128,"eighths":8}},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/vector.group|RVV type,struct,floating type|

- id: riscv64-lp64d-644362e3
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 24-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in a1 or fa1'
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,musttail,tail call|

- id: riscv64-lp64d-669cb5f3
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a struct with a long double passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long double m1; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in a1 or fa1'
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long double"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|long double,struct,floating type,musttail,tail call|

- id: riscv64-lp64d-6b299e74
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  cause: clang-bitint-bit-field-wrong-bytes
  title: clang 14 garbles a struct with a _BitInt(2) bit-field passed in a0
  kind: violation
  rule: riscv/int.one-register
  declaration: |-
    struct S0 { _BitInt(2) m0 : 2; int m1 : 2; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'caller: p0.m1 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":2},"kind":"bit-field","width":2},{"type":"int","kind":"bit-field","width":2}]}}]}'
  styles:
  - leaves
  keys:
  - violation|value|default|riscv/int.one-register|_BitInt,bit-field,struct|

- id: riscv64-lp64d-6c0b8bd1
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-riscv-bit-field-corrupts-memory
  title: clang 14 and 22 corrupt memory on receiving a packed struct with a bit-field
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct __attribute__((packed)) S0 { float m0; int m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - reads p0 from fa0
    clang-22 -O2:
    - 'callee: fails'
    - reads p0 from fa0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"float"},{"type":"int","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|packed,bit-field,struct,floating type|

- id: riscv64-lp64d-6cc534f0
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O2 -march=rv64gcv
  cause: clang-riscv-rvv-loses-v24-v25-v26-v27-v28-v29-v30-v31
  title: clang 22 does not preserve v24, v25, v26, v27, v28, v29, v30, v31 in a function that takes an __rvv_int32m8_t
  kind: violation
  rule: riscv/callee-saved.vector
  declaration: |-
    typedef __rvv_int32m1_t V0 /* at a vector length of 256 */;
    typedef __rvv_int32m4x2_t V1 /* at a vector length of 256 */;
    typedef __rvv_int32m8_t V2 /* at a vector length of 256 */;
    void f(V0 p0, V1 p1, V2 p2);
  note: ""
  link: ""
  how: loses v24, v25, v26, v27, v28, v29, v30, v31
  observed:
    clang-22 -O2 -march=rv64gcv:
    - 'callee: v1'
    - 'callee: v2'
    - 'callee: v24'
    - 'callee: v25'
    - 'callee: v26'
    - 'callee: v27'
    - 'callee: v28'
    - 'callee: v29'
    - 'callee: v3'
    - 'callee: v30'
    - 'callee: v31'
    - 'callee: v4'
    - 'callee: v5'
    - 'callee: v6'
    - 'callee: v7'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","form":"RVV","of":"int","count":1,"length":256,"eighths":8}},{"type":{"kind":"vector","form":"RVV","of":"int","count":2,"length":256,"eighths":32}},{"type":{"kind":"vector","form":"RVV","of":"int","count":1,"length":256,"eighths":64}}]}'
  styles:
  - copy
  keys:
  - violation|callee-saved|default|riscv/callee-saved.vector|RVV type|v24, v25, v26, v27, v28, v29, v30, v31
  - violation|callee-saved|default|riscv/callee-saved.vector|RVV type|v1, v2, v3, v4, v5, v6, v7, v24, v25, v26, v27, v28, v29, v30, v31

- id: riscv64-lp64d-76329930
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-riscv-bit-field-corrupts-memory
  title: clang 14 and 22 corrupt memory on receiving a struct with a bit-field
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { float m0; long m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - reads p0 from fa0
    clang-22 -O2:
    - 'callee: fails'
    - reads p0 from fa0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|bit-field,struct,floating type|

- id: riscv64-lp64d-815e6b45
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-riscv-typedef-alignment-realigned
  title: clang 14 and 22 pass an over-aligned struct typedef at sp+8, GCC 12 at sp+16
  kind: disagreement
  rule: riscv/unspecified.typedef-alignment
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(16)));
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, A0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
    riscv64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p9 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":16}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|riscv/unspecified.typedef-alignment|aligned typedef|

- id: riscv64-lp64d-8161a1d7
  target: riscv64-lp64d
  toolchains:
  - riscv64-linux-gnu-gcc-12 -O2
  cause: gcc-riscv-empty-float-to-integer
  title: GCC 12 passes the float of a struct with an empty member in a0, not in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S1 { };
    struct S0 { int m0; float m1; struct S1 m2[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    riscv64-linux-gnu-gcc-12 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"},{"type":{"kind":"array","of":{"kind":"struct","members":[]},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|empty record,struct,floating type|

- id: riscv64-lp64d-87f6c04a
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  cause: clang-riscv-cxx-empty-integer-register-shifted
  title: clang 14 passes the argument after an empty class in a0, not in a1
  kind: violation
  rule: itanium/empty
  declaration: |-
    struct S0 { };
    extern "C++" void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from nowhere
    - reads p1 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/empty|struct,empty class,C++|

- id: riscv64-lp64d-9f0bd848
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-common-record-bit-field-typedef-first-bit
  title: clang 14 and 22 start a bit-field of an over-aligned int typedef at bit 64, GCC 12 at bit 32
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { int m0; A1 m1 : 8; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    clang-14 -O2:
    - first bit of m1 in struct S0 is 64
    clang-22 -O2:
    - first bit of m1 in struct S0 is 64
    riscv64-linux-gnu-gcc-12 -O2:
    - first bit of m1 in struct S0 is 32
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"aligned","of":"int","align":8},"kind":"bit-field","width":8}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned typedef,bit-field,struct|first bit

- id: riscv64-lp64d-9f50130c
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-common-record-atomic-alignment
  title: clang 14 aligns a struct with an _Atomic member and a packed member to 4, GCC 12 to 1
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct __attribute__((packed)) S1 { int m0; };
    struct S0 { _Atomic(struct S1) m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-14 -O2:
    - alignment of struct S0 is 4
    riscv64-linux-gnu-gcc-12 -O2:
    - alignment of struct S0 is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"atomic","of":{"kind":"struct","packed":true,"members":[{"type":"int"}]}},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,packed,struct|alignment

- id: riscv64-lp64d-a6922bfa
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-bit-field-corrupts-memory
  title: clang 22 corrupts memory on receiving a struct with a bit-field
  kind: violation
  rule: riscv/int.one-register
  declaration: |-
    struct S0 { long m0; };
    struct S1 { float m0; long m1 : 1; };
    void f(struct S0 p0, struct S1 p1);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - reads p0 from a1,a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long"}]}},{"type":{"kind":"struct","members":[{"type":"float"},{"type":"long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.one-register|bit-field,struct,floating type|

- id: riscv64-lp64d-ae7f65d9
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O2
  cause: clang-riscv-variadic-empty-integer-register-shifted
  title: clang 22 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: riscv/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-22 -O2:
    - 'pair: fails'
    - reads p1 from nowhere
    - reads p2 from a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/unspecified.no-members|unnamed bit-field,bit-field,variadic,struct|

- id: riscv64-lp64d-b78661a6
  target: riscv64-lp64d
  toolchains:
  - riscv64-linux-gnu-gcc-12 -O2
  cause: gcc-riscv-empty-float-to-integer
  title: GCC 12 passes a struct with a zero-length array in a0, not in fa0
  kind: violation
  rule: riscv/fp.struct
  declaration: |-
    struct S0 { float m0; long m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    riscv64-linux-gnu-gcc-12 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"array","of":"long"}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.struct|zero-length array,struct,floating type|

- id: riscv64-lp64d-b812f716
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-common-atomic-size
  title: clang 14 and 22 give an _Atomic empty struct a size of 1, GCC 12 a size of 0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: size differs
  observed:
    clang-14 -O2:
    - size of _Atomic(struct S1) is 1
    clang-22 -O2:
    - size of _Atomic(struct S1) is 1
    riscv64-linux-gnu-gcc-12 -O2:
    - size of _Atomic(struct S1) is 0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","members":[]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,empty record,struct|size

- id: riscv64-lp64d-c07225c4
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-riscv-no-members-empty-float-or-stack
  title: clang 14 and 22 pass a struct with an empty member in fa0, GCC 12 on the stack
  kind: disagreement
  rule: riscv/unspecified.no-members
  declaration: |-
    struct S1 { int : 1; };
    struct S0 { float m0; struct S1 m1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, struct S0 p8);
  note: ""
  link: ""
  how: float register or stack
  observed:
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
    riscv64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p8 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|riscv/unspecified.no-members|unnamed bit-field,bit-field|

- id: riscv64-lp64d-c07225c4
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-riscv-no-members-empty
  title: clang 14 passes the argument after an all-padding struct in a0, clang 22 and GCC 12 in a1
  kind: disagreement
  rule: riscv/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from a0
    clang-22 -O2:
    - disagrees
    - reads p0 from nowhere
    riscv64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|riscv/unspecified.no-members|unnamed bit-field,bit-field|

- id: riscv64-lp64d-ca7340a6
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-common-record-atomic-alignment
  title: clang 14 and 22 align a struct with an _Atomic member to 8, GCC 12 to 4
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { int m0; int m1; };
    struct S0 { _Atomic(struct S1) m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-14 -O2:
    - alignment of struct S0 is 8
    clang-22 -O2:
    - alignment of struct S0 is 8
    riscv64-linux-gnu-gcc-12 -O2:
    - alignment of struct S0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"atomic","of":{"kind":"struct","members":[{"type":"int"},{"type":"int"}]}},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,struct|alignment

- id: riscv64-lp64d-cbef4b74
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  cause: clang-riscv-bitint-not-extended-in-memory
  title: clang 14 does not extend a _BitInt(2) in memory
  kind: violation
  rule: riscv/bitint-extension
  declaration: void f(_BitInt(2) p0);
  note: ""
  link: ""
  how: not extended in memory
  observed:
    clang-14 -O2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":2}}]}'
  styles:
  - copy
  keys:
  - violation|memory-extension|default|riscv/bitint-extension|_BitInt|

- id: riscv64-lp64d-d7feb59a
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  cause: clang-riscv-cxx-base-class-float-to-integer
  title: clang 14 passes a struct with a base class in a0, not in fa0
  kind: violation
  rule: riscv/fp.struct
  declaration: |-
    struct S1 { float m0; };
    struct S0 : S1 { };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"float"}]},"marks":["base class"]}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.struct|struct,floating type,base class,C++|

- id: riscv64-lp64d-e2ac9fe9
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-riscv-tail-call-no-members-empty
  title: a call from clang 14 to GCC 12 fails on a struct of only an unnamed bit-field in a tail call
  kind: disagreement
  rule: riscv/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0 /* passed on in another place */, struct S0 p1 /* passed on in another place */) /* ends in a tail call */;
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - disagrees
    - reads p1 from nowhere
    riscv64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p1 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int","marks":["passed on in another place"]},{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]},"marks":["passed on in another place"]}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|tail/arguments|unnamed bit-field,bit-field,struct,tail call|

- id: riscv64-lp64d-e9b2e9e5
  target: riscv64-lp64d
  toolchains:
  - clang-22 -O0
  cause: clang-riscv-bit-field-corrupts-memory
  title: clang 22 corrupts memory on receiving a struct with a bit-field
  kind: violation
  rule: riscv/callee-saved
  declaration: |-
    struct S0 { float m0; long m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O0:
    - 'callee: s0'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|callee-saved|default|riscv/callee-saved|bit-field,struct,floating type|s0

- id: riscv64-lp64d-edb56d21
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-common-atomic-alignment
  title: clang 14 aligns an _Atomic over-aligned int typedef to 4, GCC 12 to 8
  kind: disagreement
  rule: common/atomic
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { _Atomic(A1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-14 -O2:
    - alignment of _Atomic(A1) is 4
    riscv64-linux-gnu-gcc-12 -O2:
    - alignment of _Atomic(A1) is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"aligned","of":"int","align":8}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,aligned typedef,struct|alignment

- id: riscv64-lp64d-f192e5e3
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-riscv-bitint-bytes-missing
  title: clang 14 and 22 drop the float of a struct with a _BitInt passed in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { _BitInt(33) m0; float m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":33}},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|_BitInt,struct,floating type|

- id: riscv64-lp64d-f44dc738
  target: riscv64-lp64d
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - riscv64-linux-gnu-gcc-12 -O2
  cause: differ-riscv-typedef-alignment-realigned
  title: clang 14 and 22 pass an under-aligned struct typedef at sp+16, GCC 12 at sp+8
  kind: disagreement
  rule: riscv/unspecified.typedef-alignment
  declaration: |-
    struct __attribute__((aligned(16))) S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, A0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
    riscv64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"aligned","of":{"kind":"struct","align":16,"members":[{"type":"int"}]},"align":1}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|riscv/unspecified.typedef-alignment|aligned typedef,aligned record|

- id: s390x-elf-3a3333ab
  target: s390x-elf
  toolchains:
  - clang-22 -O0
  - s390x-linux-gnu-gcc -O0
  cause: differ-common-atomic
  title: clang 22 passes a struct with an _Atomic member in r2, GCC 12 in f0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    clang-22 -O0:
    - disagrees
    - reads p0 from r2
    s390x-linux-gnu-gcc -O0:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: s390x-elf-3b97ccb5
  target: s390x-elf
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a long double passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: void f(long double p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0 is in no register or stack slot'
    - 'callee: p0 is in v24'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":"long double"}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|long double,floating type,musttail,tail call|

- id: s390x-elf-469aab0a
  target: s390x-elf
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - s390x-linux-gnu-gcc -O0
  - s390x-linux-gnu-gcc -O2
  cause: differ-clang-trivial_abi
  title: clang 22 passes a trivial_abi struct in r2, GCC 12 by address
  kind: disagreement
  rule: clang/trivial_abi
  declaration: |-
    struct [[clang::trivial_abi]] S0 { int m0; S0() = default; S0(const void *, void **); S0(const S0 &); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or address
  observed:
    clang-22 -O0:
    - disagrees
    clang-22 -O2:
    - disagrees
    s390x-linux-gnu-gcc -O0:
    - disagrees
    - reads p0 from *r2
    s390x-linux-gnu-gcc -O2:
    - disagrees
    - reads p0 from *r2
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["has a copy constructor","trivial_abi"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|clang/trivial_abi|struct,trivial_abi,copy constructor or destructor,C++|

- id: s390x-elf-597a5e25
  target: s390x-elf
  toolchains:
  - clang-22 -O0
  cause: clang-s390x-flexible-array-integer-to-address
  title: clang 22 passes a struct with a flexible array by address, not in r2
  kind: violation
  rule: s390x/simple_arg
  declaration: |-
    struct S0 { int m0; int m1[]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to address
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from *r2
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"int","flexible":true}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|s390x/simple_arg|flexible array,struct|

- id: s390x-elf-644362e3
  target: s390x-elf
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 16-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - 'callee: p0.m0 is in v24 or v24'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,musttail,tail call|

- id: s390x-elf-95d4f04e
  target: s390x-elf
  toolchains:
  - clang-22 -O2
  cause: clang-s390x-musttail-stack-pointer
  title: clang 22 returns with the wrong stack pointer in a function of 5 arguments in a musttail call
  kind: violation
  rule: tail/musttail
  declaration: void f(float p0, float p1, float p2, float p3, float p4) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: stack-pointer
  observed:
    clang-22 -O2:
    - 'callee: returns with sp-168'
    - 'callee: returns with sp-256'
    - 'callee: sp'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|stack-pointer|default|tail/musttail|floating type,musttail,tail call|sp

- id: s390x-elf-9ec5c292
  target: s390x-elf
  toolchains:
  - clang-22 -O2
  cause: clang-s390x-musttail-stack-pointer
  title: clang 22 returns with the wrong stack pointer in a function of 5 arguments in a musttail call
  kind: violation
  rule: tail/musttail
  declaration: void f(int p0, int p1, int p2, int p3, int p4) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: stack-pointer
  observed:
    clang-22 -O2:
    - 'callee: returns with sp-160'
    - 'callee: returns with sp-272'
    - 'callee: sp'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|stack-pointer|default|tail/musttail|musttail,tail call|sp

- id: s390x-elf-a7063f3b
  target: s390x-elf
  toolchains:
  - clang-22 -O0
  - s390x-linux-gnu-gcc -O0
  cause: differ-common-atomic-alignment
  title: clang 22 aligns an _Atomic long double to 16, GCC 12 to 8
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(long double) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of _Atomic(long double) is 16
    s390x-linux-gnu-gcc -O0:
    - alignment of _Atomic(long double) is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"long double"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,long double,struct,floating type|alignment

- id: s390x-elf-bbc5c4df
  target: s390x-elf
  toolchains:
  - s390x-linux-gnu-gcc -O0
  cause: gcc-s390x-argument-alignment
  title: GCC 12 misaligns the memory in which a 16-byte-aligned struct is passed
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    s390x-linux-gnu-gcc -O0:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","align":16,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|s390x/by-reference|aligned record,struct|

- id: s390x-elf-ca7340a6
  target: s390x-elf
  toolchains:
  - clang-22 -O0
  - s390x-linux-gnu-gcc -O0
  cause: differ-common-atomic-alignment
  title: clang 22 aligns an _Atomic 16-byte struct to 16, GCC 12 to 8
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { int m0; long m1; };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of _Atomic(struct S1) is 16
    s390x-linux-gnu-gcc -O0:
    - alignment of _Atomic(struct S1) is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,struct|alignment

- id: thumbv7em-eabihf-1f4f74bf
  target: thumbv7em-eabihf
  toolchains:
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: clang-aapcs32-variadic-vector-wrong-bytes
  title: clang 22 cannot pass an 8-byte vector to its own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef short V0 __attribute__((vector_size(8)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0 -fshort-enums:
    - 'pair: fails'
    clang-22 -O2 -fshort-enums:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"short","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|vector,variadic|

- id: thumbv7em-eabihf-2a4303f7
  target: thumbv7em-eabihf
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: differ-aapcs32-packed-realigned
  title: clang 22 passes a packed struct at sp+8, GCC 12 at sp+4
  kind: disagreement
  rule: aapcs32/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { double m0; };
    void f(double p0, double p1, double p2, double p3, double p4, double p5, double p6, double p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - disagrees
    arm-none-eabi-gcc -O2 -fshort-enums:
    - disagrees
    clang-22 -O0 -fshort-enums:
    - disagrees
    - reads p9 from sp+8
    clang-22 -O2 -fshort-enums:
    - disagrees
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"double"},{"type":"float"},{"type":{"kind":"struct","packed":true,"members":[{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.packed|packed|

- id: thumbv7em-eabihf-2e660cda
  target: thumbv7em-eabihf
  toolchains:
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: clang-aapcs32-vector-float-to-stack
  title: clang 22 cannot pass a struct with a vector to its own function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef double V1 __attribute__((vector_size(16)));
    typedef int V2 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V2 m1; };
    void f(int p0, int p1, int p2, struct S0 p3);
  note: ""
  link: ""
  how: float register to stack
  observed:
    clang-22 -O0 -fshort-enums:
    - 'pair: fails'
    - reads p3 from sp+0,sp+4,sp+8
    clang-22 -O2 -fshort-enums:
    - 'pair: fails'
    - reads p3 from sp+0,sp+4,sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"double","count":2}},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|vector,struct,floating type|

- id: thumbv7em-eabihf-32f42b4c
  target: thumbv7em-eabihf
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 16-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - 'caller: fails'
    arm-none-eabi-gcc -O2 -fshort-enums:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":16,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs32/A.4|aligned record,struct|

- id: thumbv7em-eabihf-3a3333ab
  target: thumbv7em-eabihf
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: differ-common-atomic
  title: clang 22 passes a struct with an _Atomic member in r0, GCC 12 in s0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - disagrees
    arm-none-eabi-gcc -O2 -fshort-enums:
    - disagrees
    clang-22 -O0 -fshort-enums:
    - disagrees
    - reads p0 from r0
    clang-22 -O2 -fshort-enums:
    - disagrees
    - reads p0 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: thumbv7em-eabihf-b3b501ac
  target: thumbv7em-eabihf
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  cause: gcc-aapcs32-float16-integer-to-float
  title: GCC 12 passes a struct with a _Float16 in s0, not in r0
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { _Float16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s0
    arm-none-eabi-gcc -O2 -fshort-enums:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|_Float16,struct,floating type|

- id: thumbv7em-eabihf-da8c170b
  target: thumbv7em-eabihf
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: differ-aapcs32-no-simd-vector-integer-or-float
  title: clang 22 passes an 8-byte vector in r0 and r1, GCC 12 in d0
  kind: disagreement
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - disagrees
    arm-none-eabi-gcc -O2 -fshort-enums:
    - disagrees
    clang-22 -O0 -fshort-enums:
    - disagrees
    - reads p0 from r0,r1
    clang-22 -O2 -fshort-enums:
    - disagrees
    - reads p0 from r0,r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-simd|vector|

- id: thumbv7em-eabihf-e8817bd3
  target: thumbv7em-eabihf
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: differ-aapcs32-no-members-empty
  title: clang 22 passes the argument after a struct of only an unnamed bit-field in r0, GCC 12 in r1
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - disagrees
    - reads p0 from nowhere
    arm-none-eabi-gcc -O2 -fshort-enums:
    - disagrees
    - reads p0 from nowhere
    clang-22 -O0 -fshort-enums:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from r0
    clang-22 -O2 -fshort-enums:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|unnamed bit-field,bit-field|

- id: thumbv7em-eabihf-f06731c9
  target: thumbv7em-eabihf
  toolchains:
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: clang-aapcs32-bitint-not-extended
  title: clang 22 does not extend a _BitInt(33) passed in r0 and r1
  kind: violation
  rule: aapcs32/bitint-extension
  declaration: void f(_BitInt(33) p0);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-22 -O0 -fshort-enums:
    - 'caller: fails'
    clang-22 -O2 -fshort-enums:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":33}}]}'
  styles:
  - narrow
  keys:
  - violation|extension|default|aapcs32/bitint-extension|_BitInt|

- id: thumbv7m-eabi-1f4f74bf
  target: thumbv7m-eabi
  toolchains:
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: clang-aapcs32-variadic-vector-wrong-bytes
  title: clang 22 cannot pass an 8-byte vector to its own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef short V0 __attribute__((vector_size(8)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0 -fshort-enums:
    - 'pair: fails'
    clang-22 -O2 -fshort-enums:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"short","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|vector,variadic|

- id: thumbv7m-eabi-32f42b4c
  target: thumbv7m-eabi
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 16-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - 'caller: fails'
    arm-none-eabi-gcc -O2 -fshort-enums:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":16,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs32/A.4|aligned record,struct|

- id: thumbv7m-eabi-469aab0a
  target: thumbv7m-eabi
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: differ-clang-trivial_abi
  title: clang 22 passes a trivial_abi struct in r0, GCC 12 by address
  kind: disagreement
  rule: clang/trivial_abi
  declaration: |-
    struct [[clang::trivial_abi]] S0 { int m0; S0() = default; S0(const void *, void **); ~S0(); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or address
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - disagrees
    - reads p0 from *r0
    arm-none-eabi-gcc -O2 -fshort-enums:
    - disagrees
    - reads p0 from *r0
    clang-22 -O0 -fshort-enums:
    - disagrees
    clang-22 -O2 -fshort-enums:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["has a destructor","trivial_abi"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|clang/trivial_abi|struct,trivial_abi,copy constructor or destructor,C++|

- id: thumbv7m-eabi-b0ef9f04
  target: thumbv7m-eabi
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: differ-aapcs32-packed-bit-field
  title: clang 22 passes a packed struct with a bit-field in r1, GCC 12 in r2
  kind: disagreement
  rule: aapcs32/unspecified.packed
  declaration: |-
    struct __attribute__((packed)) S0 { long long m0 : 1; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - disagrees
    - reads p1 from r2
    arm-none-eabi-gcc -O2 -fshort-enums:
    - disagrees
    - reads p1 from r2
    clang-22 -O0 -fshort-enums:
    - disagrees
    clang-22 -O2 -fshort-enums:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","packed":true,"members":[{"type":"long long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.packed|packed,bit-field|

- id: thumbv7m-eabi-da8c170b
  target: thumbv7m-eabi
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: differ-aapcs32-no-simd-vector
  title: clang 22 passes an 8-byte vector in r0, r1, r2 and r3, GCC 12 in r0 and r1
  kind: disagreement
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef short V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - disagrees
    arm-none-eabi-gcc -O2 -fshort-enums:
    - disagrees
    clang-22 -O0 -fshort-enums:
    - disagrees
    - reads p0 from r0,r1,r2,r3
    clang-22 -O2 -fshort-enums:
    - disagrees
    - reads p0 from r0,r1,r2,r3
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"short","count":4}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-simd|vector|

- id: thumbv7m-eabi-e8817bd3
  target: thumbv7m-eabi
  toolchains:
  - arm-none-eabi-gcc -O0 -fshort-enums
  - arm-none-eabi-gcc -O2 -fshort-enums
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: differ-aapcs32-no-members-empty
  title: clang 22 passes the argument after a struct of only an unnamed bit-field in r0, GCC 12 in r1
  kind: disagreement
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    arm-none-eabi-gcc -O0 -fshort-enums:
    - disagrees
    - reads p0 from nowhere
    arm-none-eabi-gcc -O2 -fshort-enums:
    - disagrees
    - reads p0 from nowhere
    clang-22 -O0 -fshort-enums:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from r0
    clang-22 -O2 -fshort-enums:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs32/unspecified.no-members|unnamed bit-field,bit-field|

- id: thumbv7m-eabi-f06731c9
  target: thumbv7m-eabi
  toolchains:
  - clang-22 -O0 -fshort-enums
  - clang-22 -O2 -fshort-enums
  cause: clang-aapcs32-bitint-not-extended
  title: clang 22 does not extend a _BitInt(33) passed in r0 and r1
  kind: violation
  rule: aapcs32/bitint-extension
  declaration: void f(_BitInt(33) p0);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-22 -O0 -fshort-enums:
    - 'caller: fails'
    clang-22 -O2 -fshort-enums:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":33}}]}'
  styles:
  - narrow
  keys:
  - violation|extension|default|aapcs32/bitint-extension|_BitInt|

- id: x86_64-sysv-02cbe876
  target: x86_64-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-x86-64-union-bytes-missing
  title: clang 22 drops the last float of a union with an aligned member passed in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct __attribute__((aligned(16))) S1 { float m0; };
    union U0 { float m0[2]; struct S1 m1; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"array","of":"float","count":2}},{"type":{"kind":"struct","align":16,"members":[{"type":"float"}]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|aligned record,union,struct,floating type|

- id: x86_64-sysv-03980eef
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-x86-64-swiftasynccall-tail-call-stack-argument
  title: clang 22 miscompiles passing an int on the stack in a tail call under swiftasynccall
  kind: violation
  rule: tail/arguments
  declaration: "__attribute__((swiftasynccall)) void f(int p0, int p1, int p2, int p3, int p4, int p5 /* passed on in another place */, int p6 /* passed on in another place */) /* ends in a tail call */;"
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p5 is in no register or stack slot'
    - 'callee: p5 is in r11'
    - reads p5 from sp+0
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int","marks":["passed on in another place"]},{"type":"int","marks":["passed on in another place"]}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|tail/arguments|swiftasynccall,swift convention,tail call|

- id: x86_64-sysv-03e685dd
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  cause: clang-x86-64-empty-float-to-stack
  title: clang 22 passes a struct with an empty member and a wide vector on the stack, not in ymm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    struct S2 { };
    struct S0 { V1 m0; struct S2 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to stack
  observed:
    clang-22 -mavx -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":8}},{"type":{"kind":"struct","members":[]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|empty record,vector over 16 bytes,vector,struct|

- id: x86_64-sysv-046bab02
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-typedef-result-alignment
  title: clang 16 and 22 emit crashing code for returning an under-aligned struct typedef
  kind: violation
  rule: x86-64/return.memory
  declaration: |-
    struct __attribute__((aligned(32))) S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    A0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-16 -O2:
    - 'pair: fails'
    clang-22 -mavx -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":{"kind":"aligned","of":{"kind":"struct","align":32,"members":[{"type":"int"}]},"align":1},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/return.memory|aligned typedef,aligned record,struct|

- id: x86_64-sysv-0758d3c4
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-x86-64-swiftasynccall-bad-return
  title: clang 16 and 22 emit crashing code for a 16-byte vector under swiftasynccall
  kind: violation
  declaration: |-
    typedef int V0 __attribute__((vector_size(16)));
    __attribute__((swiftasynccall)) void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, V0 p8, float p9);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-16 -O2:
    - 'pair: fails'
    clang-22 -mavx -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"vector","of":"int","count":4}},{"type":"float"}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|swift/direct|vector,floating type,swiftasynccall,swift convention|

- id: x86_64-sysv-0b5549e5
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-x86-64-tail-call-stack-argument
  title: clang 16 miscompiles passing a 4-byte struct on the stack in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { float m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, struct S0 p8) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-16 -O2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"float"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,floating type,musttail,tail call|

- id: x86_64-sysv-0c12582b
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-win64-ms_abi-variadic-vector-wrong-bytes
  title: clang 14 and 22 cannot pass an 8-byte vector to their own variadic function under ms_abi
  kind: violation
  rule: win64/unspecified.type
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    __attribute__((ms_abi)) void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|win64/unspecified.type|vector,variadic,convention attribute|

- id: x86_64-sysv-0e7ce2d1
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  cause: clang-x86-64-variadic-wide-vector-float-to-stack
  title: clang 22 passes a 32-byte vector on the stack, not in ymm0, in a variadic call
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    void f(V0 p0, ...);
  note: ""
  link: ""
  how: float register to stack
  observed:
    clang-22 -mavx -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":8}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|vector over 16 bytes,vector,variadic|

- id: x86_64-sysv-0fdef607
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-bitint-union-wrong-bytes
  title: clang 16 garbles a union with a _BitInt passed in rdi
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    union U0 { _BitInt(61) m0; long m1; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-16 -O2:
    - 'callee: fails'
    - 'caller: p0.m1 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"bitint","bits":61}},{"type":"long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|_BitInt,union|

- id: x86_64-sysv-15bc0a2b
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-tail-call-argument-by-address
  title: clang 16 and 22 lose a 40-byte struct passed by address in a musttail call under swiftcall
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; long m3; int m4; };
    __attribute__((swiftcall)) void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-16 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
    clang-22 -mavx -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|tail/arguments|struct,swift convention,musttail,tail call|

- id: x86_64-sysv-17313fe4
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-x86-64-union-bytes-missing
  title: clang 22 drops the last _Float16 of a union passed in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S1 { _Float16 m0; _Float16 m1; _Float16 m2; };
    union U0 { float m0; struct S1 m1; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"},{"type":{"kind":"struct","members":[{"type":"_Float16"},{"type":"_Float16"},{"type":"_Float16"}]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|_Float16,union,struct,floating type|

- id: x86_64-sysv-18d62ae8
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  cause: clang-x86-64-union-stack-to-float
  title: clang 22 passes a union with a vector in ymm0, not on the stack
  kind: violation
  rule: x86-64/pass.memory
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    union U0 { V1 m0; long m1[3]; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: stack to float register
  observed:
    clang-22 -mavx -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from xmm0,ymm0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"array","of":"long","count":3}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.memory|vector,union|

- id: x86_64-sysv-241b5444
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: gcc-variadic-union-crash-d93a90cd
  title: GCC 12 crashes in the stdarg pass on a union with a wide vector in a variadic call
  kind: compiler-crash
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    union U0 { V1 m0; };
    void f(int p0, ...); /* ... receives: union U0 */
  note: ""
  link: ""
  how: 'crash: Segmentation fault, during GIMPLE pass: stdarg'
  observed:
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - 'compiler: Segmentation fault, during GIMPLE pass: stdarg'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"union","members":[{"type":{"kind":"vector","of":"int","count":8}}]}}]}'
  styles:
  - copy
  keys:
  - 'compiler-crash|crash|default||vector over 16 bytes,vector,union,variadic|Segmentation fault, during GIMPLE pass: stdarg'

- id: x86_64-sysv-26bd38f1
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: differ-win64-ms_abi-type-float16-float-or-integer
  title: clang 16 and 22 pass a _Float16 under ms_abi in xmm0, GCC 12 in rcx
  kind: disagreement
  rule: win64/unspecified.type
  declaration: "__attribute__((ms_abi)) void f(_Float16 p0);"
  note: ""
  link: ""
  how: float register or integer register
  observed:
    clang-16 -O2:
    - disagrees
    - reads p0 from xmm0
    clang-22 -mavx -O2:
    - disagrees
    - reads p0 from xmm0
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - disagrees
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"_Float16"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|win64/unspecified.type|_Float16,convention attribute|

- id: x86_64-sysv-272ebd30
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-no-wide-register-wide-vector-result-float-or-address
  title: clang 14 and 22 return a 32-byte vector in xmm0 and xmm1, GCC 12 in memory
  kind: disagreement
  rule: x86-64/unspecified.no-wide-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    V0 f(void);
  note: ""
  link: ""
  how: float register or address
  observed:
    clang-14 -O2:
    - disagrees
    - reads result from xmm0,xmm1
    clang-22 -O2:
    - disagrees
    - reads result from xmm0,xmm1
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads result from *rdi
  signature: '{"convention":"default","result":{"kind":"vector","of":"int","count":8},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.no-wide-register|vector over 16 bytes,vector|

- id: x86_64-sysv-28c1308f
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  cause: clang-x86-64-int128-stack-to-integer
  title: clang 14 passes an __int128 in r9 and on the stack, not wholly on the stack
  kind: violation
  rule: x86-64/pass.revert
  declaration: void f(int p0, int p1, int p2, int p3, int p4, __int128 p5);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p5 from r9,sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"__int128"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.revert|__int128|

- id: x86_64-sysv-2a3cb94d
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-ms_abi-bf16-vector-crash-0ac31444
  title: 'clang 16 crashes on an 8-byte __bf16 vector under ms_abi: Cannot select'
  kind: compiler-crash
  declaration: |-
    typedef __bf16 V0 __attribute__((vector_size(8)));
    __attribute__((ms_abi)) void f(V0 p0);
  note: ""
  link: ""
  how: 'crash: Cannot select'
  observed:
    clang-16 -O2:
    - 'compiler: Cannot select'
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":{"kind":"vector","of":"__bf16","count":4}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|ms_abi||__bf16,vector,convention attribute,floating type|Cannot select

- id: x86_64-sysv-2ed22cef
  target: x86_64-sysv
  toolchains:
  - 'gcc-12 -O2 '
  cause: gcc-x86-64-target-avx-wide-vector-wrong-bytes
  title: GCC 12 garbles a struct with a wide vector when it is returned under target("avx")
  kind: violation
  rule: x86-64/unspecified.no-wide-register
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    struct S0 { V1 m0; };
    __attribute__((target("avx"))) struct S0 f(void);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    'gcc-12 -O2 ':
    - 'pair: fails'
  signature: '{"convention":"target(\"avx\")","result":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":8}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|target("avx")|x86-64/unspecified.no-wide-register|vector over 16 bytes,vector,target attribute,struct|

- id: x86_64-sysv-30c82f8f
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-unnamed-bit-field-empty
  title: clang 14 and 22 pass the argument after a struct of only an unnamed bit-field in rdi, GCC 12 in rsi
  kind: disagreement
  rule: x86-64/unspecified.unnamed-bit-field
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from rdi
    clang-22 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from rdi
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.unnamed-bit-field|unnamed bit-field,bit-field|

- id: x86_64-sysv-313bddda
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: differ-win64-ms_abi-type-wide-vector
  title: a call from GCC 12 to clang 22 crashes on a 64-byte vector under ms_abi
  kind: disagreement
  rule: win64/unspecified.type
  declaration: |-
    typedef int V0 __attribute__((vector_size(64)));
    __attribute__((ms_abi)) void f(V0 p0);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-16 -O2:
    - disagrees
    clang-22 -mavx -O2:
    - disagrees
    x86_64-linux-gnu-gcc-11 -O2:
    - disagrees
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - disagrees
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":16}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|win64/unspecified.type|vector over 16 bytes,vector,convention attribute|

- id: x86_64-sysv-340f845a
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: gcc-x86-64-variadic-realigned-call-crashes
  title: GCC 11 and 12 emit crashing code for an over-aligned struct typedef in a variadic call
  kind: violation
  rule: x86-64/unspecified.typedef-alignment
  declaration: |-
    struct S1 { int m0; long m1; };
    typedef struct S1 A0 __attribute__((aligned(16)));
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, ...); /* ... receives: A0 */
  note: ""
  link: ""
  how: call crashes
  observed:
    x86_64-linux-gnu-gcc-11 -O2:
    - 'pair: fails'
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"varargs":[{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]},"align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|aligned typedef,variadic,struct|
  - violation|value|default|x86-64/unspecified.typedef-alignment|aligned typedef,variadic,struct|

- id: x86_64-sysv-357f3e47
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  cause: clang-x86-64-swiftasynccall-tail-call-stack-argument
  title: clang 22 miscompiles passing an 8-byte struct on the stack in a tail call under swiftasynccall
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { float m0; float m1; };
    __attribute__((swiftasynccall)) void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6 /* passed on in another place */, struct S0 p7 /* passed on in another place */) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -mavx -O2:
    - 'callee: p6 is in no register or stack slot'
    - 'callee: p6 is in rsi'
    - reads p6 from sp+0
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float","marks":["passed on in another place"]},{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float"}]},"marks":["passed on in another place"]}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|tail/arguments|struct,floating type,swiftasynccall,swift convention,tail call|

- id: x86_64-sysv-3a3333ab
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-common-atomic
  title: clang 14 and 22 pass a struct with an _Atomic member on the stack, GCC 12 in rdi
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S0 { _Atomic(int) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from sp+0
    clang-22 -O2:
    - disagrees
    - reads p0 from sp+0
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|common/atomic|_Atomic|

- id: x86_64-sysv-3f5cff9c
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-tail-call-argument-by-address
  title: clang 16 and 22 lose a 16-byte struct passed by address in a musttail call under ms_abi
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; };
    __attribute__((ms_abi)) void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-16 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
    clang-22 -mavx -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|tail/arguments|convention attribute,struct,musttail,tail call|

- id: x86_64-sysv-408ffdd9
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-unaligned-realigned-stack-or-integer
  title: clang 14 and 22 pass a packed struct with an aligned member on the stack, GCC 12 in rdi
  kind: disagreement
  rule: x86-64/unspecified.unaligned
  declaration: |-
    struct __attribute__((aligned(8))) S1 { int m0; };
    struct __attribute__((packed)) S0 { int m0; struct S1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from sp+0
    clang-22 -O2:
    - disagrees
    - reads p0 from sp+0
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":{"kind":"struct","align":8,"members":[{"type":"int"}]}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.unaligned|aligned record,packed|

- id: x86_64-sysv-45f186cd
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  cause: gcc-result-alignment
  title: a call from GCC 11 to clang 22 crashes on returning a 32-byte-aligned struct with a zero-length array
  kind: disagreement
  rule: x86-64/unspecified.zero-length-array
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; int m1[0]; };
    struct S0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -mavx -O2:
    - disagrees
    x86_64-linux-gnu-gcc-11 -O2:
    - disagrees
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"},{"type":{"kind":"array","of":"int"}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.zero-length-array|zero-length array,aligned record|

- id: x86_64-sysv-4674e716
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  cause: clang-x86-64-int128-lower-on-stack
  title: clang 14 passes an __int128 at sp+8, not at sp+16
  kind: violation
  rule: x86-64/pass.no-register
  declaration: void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, __int128 p7);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p7 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"__int128"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.no-register|__int128|

- id: x86_64-sysv-469aab0a
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: differ-clang-trivial_abi
  title: clang 16 and 22 pass a trivial_abi struct in rdi, GCC 12 by address
  kind: disagreement
  rule: clang/trivial_abi
  declaration: |-
    struct [[clang::trivial_abi]] S0 { int m0; S0() = default; S0(const void *, void **); S0(const S0 &); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or address
  observed:
    clang-16 -O2:
    - disagrees
    clang-22 -mavx -O2:
    - disagrees
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - disagrees
    - reads p0 from *rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["has a copy constructor","trivial_abi"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|clang/trivial_abi|struct,trivial_abi,copy constructor or destructor,C++|

- id: x86_64-sysv-496b1248
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  cause: clang-typedef-result-alignment
  title: clang 22 emits crashing code for returning an under-aligned struct typedef
  kind: violation
  rule: x86-64/return.memory
  declaration: |-
    typedef int V2 __attribute__((vector_size(16)));
    struct S1 { int m0; V2 m1; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    A0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -mavx -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"vector","of":"int","count":4}}]},"align":1},"parameters":[]}'
  styles:
  - leaves
  keys:
  - violation|value|default|x86-64/return.memory|vector,aligned typedef,struct|

- id: x86_64-sysv-4d1b3c91
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-x86-64-union-float-to-integer
  title: clang 22 passes a union with a __float128 in rdi and xmm0, not in xmm0 and xmm1
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    union U0 { __float128 m0; float m1[3]; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from sp+0
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi,xmm0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"__float128"},{"type":{"kind":"array","of":"float","count":3}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|__float128,union,floating type|

- id: x86_64-sysv-500dffef
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  cause: gcc-win64-ms_abi-argument-alignment
  title: a call from GCC 11 to clang 22 crashes on a 32-byte-aligned struct under ms_abi
  kind: disagreement
  rule: win64/pass.by-reference
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    __attribute__((ms_abi)) void f(struct S0 p0);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -mavx -O2:
    - disagrees
    x86_64-linux-gnu-gcc-11 -O2:
    - disagrees
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":{"kind":"struct","align":32,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|win64/pass.by-reference|aligned record,convention attribute,struct|

- id: x86_64-sysv-51968c48
  target: x86_64-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-x86-64-unnamed-bit-field-integer-to-float
  title: clang 22 cannot pass a struct with an unnamed bit-field and a _Float16 to its own function
  kind: violation
  rule: x86-64/unspecified.unnamed-bit-field
  declaration: |-
    struct __attribute__((packed)) S1 { _Float16 m0; int : 17; };
    struct S0 { struct S1 m0; _Float16 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    clang-22 -O0:
    - 'pair: fails'
    - reads p0 from xmm0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","packed":true,"members":[{"type":"_Float16"},{"type":"int","kind":"unnamed","width":17}]}},{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/unspecified.unnamed-bit-field|unnamed bit-field,_Float16,packed,bit-field,struct,floating type|

- id: x86_64-sysv-581ac3b9
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -O2
  cause: gcc-win64-ms_abi-variadic-empty-integer-to-stack
  title: GCC 12 cannot pass the argument after an all-padding struct to its own variadic function under ms_abi
  kind: violation
  rule: win64/unspecified.no-size
  declaration: |-
    struct S0 { int : 1; };
    __attribute__((ms_abi)) void f(struct S0 p0, ...); /* ... receives: int */
  note: ""
  link: ""
  how: integer register to stack
  observed:
    x86_64-linux-gnu-gcc-12 -O2:
    - 'pair: fails'
    - reads p0 from nowhere
    - reads p1 from sp+0
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}}],"varargs":[{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|win64/unspecified.no-size|unnamed bit-field,bit-field,variadic,convention attribute,struct|

- id: x86_64-sysv-5843caae
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 20-byte struct passed by address in a musttail call under swiftcall
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; float m1; int m2; float m3; int m4; };
    __attribute__((swiftcall)) void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"},{"type":"int"},{"type":"float"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|tail/arguments|struct,floating type,swift convention,musttail,tail call|

- id: x86_64-sysv-58679b2f
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  - 'gcc-12 -O2 '
  cause: differ-x86-64-transparent_union-union
  title: a call from GCC 12 to clang 22 fails on a transparent_union
  kind: disagreement
  rule: x86-64/pass.integer
  declaration: |-
    union __attribute__((transparent_union)) U0 { short m0; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-22 -O2:
    - disagrees
    'gcc-12 -O2 ':
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","form":"transparent_union","members":[{"type":"short"}]}}]}'
  styles:
  - widen
  keys:
  - disagreement|extension|default|x86-64/pass.integer|transparent_union,union|

- id: x86_64-sysv-5b1f02c4
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-unnamed-bit-field-bit-field-int128
  title: clang 14 passes the argument after a struct with an unnamed bit-field in rsi, clang 22 and GCC 12 in rdx
  kind: disagreement
  rule: x86-64/unspecified.unnamed-bit-field
  declaration: |-
    struct S0 { long m0 : 1; __int128 : 64; };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from rdi
    - reads p1 from rsi
    clang-22 -O2:
    - disagrees
    - reads p0 from rdi
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long","kind":"bit-field","width":1},{"type":"__int128","kind":"unnamed","width":64}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.unnamed-bit-field|unnamed bit-field,__int128,bit-field|

- id: x86_64-sysv-5e0665d9
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-swiftcall-corrupts-memory
  title: clang 22 corrupts memory on receiving a 6-byte struct under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct S0 { short m0; short m1; short m2; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-22 -O2:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":"short"},{"type":"short"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|struct,swift convention|

- id: x86_64-sysv-5ed878e5
  target: x86_64-sysv
  toolchains:
  - libffi
  cause: libffi-x86-64-long-double-st0-rax-result-float-to-integer
  title: libffi 3.4.4 returns a struct with a long double in rax and rdx, not in st0
  kind: violation
  rule: x86-64/return.x87
  declaration: |-
    struct S0 { long double m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    libffi:
    - 'callee: fails'
    - 'caller: fails'
    - reads result from rax,rdx
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"long double"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/return.x87|long double,struct,floating type|

- id: x86_64-sysv-5fddffea
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-x86-64-tail-call-stack-argument
  title: clang 16 loses a packed struct passed on the stack in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; long m1; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-16 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"long"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|packed,struct,musttail,tail call|

- id: x86_64-sysv-607c99a1
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-x86-64-tail-call-stack-argument
  title: clang 16 miscompiles passing a 4-byte struct on the stack in a musttail call
  kind: violation
  rule: x86-64/return.sse
  declaration: |-
    struct S0 { float m0; };
    float f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, struct S0 p8) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-16 -O2:
    - 'callee: result is in no register or stack slot'
  signature: '{"convention":"default","result":"float","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"float"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/return.sse|struct,floating type,musttail,tail call|

- id: x86_64-sysv-607fbe48
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-zero-length-array-flexible-array-stack-or-integer
  title: clang 14 and 22 pass a struct with a flexible array on the stack, GCC 12 in rdi
  kind: disagreement
  rule: x86-64/unspecified.zero-length-array
  declaration: |-
    struct S0 { int m0; int m1[]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from sp+0
    clang-22 -O2:
    - disagrees
    - reads p0 from sp+0
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"int","flexible":true}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.zero-length-array|flexible array|

- id: x86_64-sysv-6176cd90
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-unaligned-realigned-integer-or-stack
  title: clang 14 passes a struct with an aligned typedef in rdi, clang 22 and GCC 12 on the stack
  kind: disagreement
  rule: x86-64/unspecified.unaligned
  declaration: |-
    typedef int A1 __attribute__((aligned(1)));
    struct S0 { short m0; A1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or stack
  observed:
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
    - reads p0 from sp+0
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":{"kind":"aligned","of":"int","align":1}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.unaligned|aligned typedef|

- id: x86_64-sysv-644362e3
  target: x86_64-sysv
  toolchains:
  - clang-19 -O2
  cause: clang-x86-64-tail-call-stack-argument
  title: clang 19 loses a 24-byte struct passed on the stack in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-19 -O2:
    - 'callee: p0.m1 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,musttail,tail call|

- id: x86_64-sysv-64cc5989
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  cause: clang-x86-64-variadic-empty-wrong-bytes
  title: clang 14 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: x86-64/unspecified.unnamed-bit-field
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
    - reads p6 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/unspecified.unnamed-bit-field|unnamed bit-field,bit-field,variadic,struct|

- id: x86_64-sysv-65497b8a
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: differ-x86-64-zero-length-array-empty-stack-or-float
  title: clang 16, clang 22 and GCC 11 pass a struct with a zero-length array on the stack, GCC 12 in ymm0
  kind: disagreement
  rule: x86-64/unspecified.zero-length-array
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    struct S0 { V1 m0; int m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or float register
  observed:
    clang-16 -O2:
    - disagrees
    - reads p0 from sp+0
    clang-22 -mavx -O2:
    - disagrees
    - reads p0 from sp+0
    x86_64-linux-gnu-gcc-11 -O2:
    - disagrees
    - reads p0 from sp+0
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":8}},{"type":{"kind":"array","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.zero-length-array|zero-length array,vector over 16 bytes,vector|

- id: x86_64-sysv-65b0acd6
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-typedef-result-alignment
  title: clang 16 and 22 emit crashing code for returning an under-aligned struct typedef
  kind: violation
  rule: x86-64/return.memory
  declaration: |-
    typedef int A2 __attribute__((aligned(32)));
    struct S1 { A2 m0; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    A0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-16 -O2:
    - 'pair: fails'
    clang-22 -mavx -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":{"kind":"aligned","of":{"kind":"struct","members":[{"type":{"kind":"aligned","of":"int","align":32}}]},"align":1},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/return.memory|aligned typedef,struct|

- id: x86_64-sysv-669cb5f3
  target: x86_64-sysv
  toolchains:
  - clang-19 -O2
  cause: clang-x86-64-tail-call-stack-argument
  title: clang 19 loses a struct with a long double passed on the stack in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { long double m0; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-19 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long double"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|long double,struct,floating type,musttail,tail call|

- id: x86_64-sysv-68f2e027
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-typedef-result-alignment
  title: a call from clang 22 to clang 16 crashes on returning an under-aligned struct typedef
  kind: disagreement
  rule: x86-64/return.memory
  declaration: |-
    typedef int V2 __attribute__((vector_size(16)));
    struct S1 { int m0; V2 m1; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    A0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-16 -O2:
    - disagrees
    clang-22 -mavx -O2:
    - disagrees
  signature: '{"convention":"default","result":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"vector","of":"int","count":4}}]},"align":1},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/return.memory|vector,aligned typedef,struct|

- id: x86_64-sysv-68ff12cc
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-x86-64-swiftasynccall-bad-return
  title: clang 16 and 22 emit crashing code for a 16-byte vector under swiftasynccall
  kind: violation
  rule: swift/callee-saved
  declaration: |-
    typedef int V0 __attribute__((vector_size(16)));
    __attribute__((swiftasynccall)) void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, V0 p8, float p9);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-16 -O2:
    - 'pair: fails'
    clang-22 -mavx -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"vector","of":"int","count":4}},{"type":"float"}]}'
  styles:
  - pressure
  keys:
  - violation|live-value|swiftasynccall|swift/callee-saved|vector,floating type,swiftasynccall,swift convention|

- id: x86_64-sysv-6d3f26c1
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-win64-ms_abi-long-double-result-float-or-address
  title: clang 14 and 22 return a long double under ms_abi in st0, GCC 12 in memory
  kind: disagreement
  rule: win64/unspecified.long-double
  declaration: "__attribute__((ms_abi)) long double f(void);"
  note: ""
  link: ""
  how: float register or address
  observed:
    clang-14 -O2:
    - disagrees
    - reads result from st0
    clang-22 -O2:
    - disagrees
    - reads result from st0
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"ms_abi","result":"long double","parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|win64/unspecified.long-double|convention attribute,long double|

- id: x86_64-sysv-7350a8f6
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -O2
  cause: gcc-bit-field-int128-wrong-bytes
  title: GCC 12 garbles a struct with an __int128 bit-field passed in rdi and rsi
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    struct S0 { int m0 : 1; int m1 : 1; __int128 m2 : 64; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    x86_64-linux-gnu-gcc-12 -O2:
    - 'caller: p0.m2 is in rdi'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"bit-field","width":1},{"type":"int","kind":"bit-field","width":1},{"type":"__int128","kind":"bit-field","width":64}]}}]}'
  styles:
  - leaves
  keys:
  - violation|value|default|x86-64/pass.integer|__int128,bit-field,struct|

- id: x86_64-sysv-73880157
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  cause: clang-x86-64-union-stack-to-float
  title: clang 22 passes a union with a __float128 in ymm0, not on the stack
  kind: violation
  rule: x86-64/pass.memory
  declaration: |-
    union U0 { __float128 m0; long m1[3]; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: stack to float register
  observed:
    clang-22 -mavx -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from xmm0,ymm0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"__float128"},{"type":{"kind":"array","of":"long","count":3}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.memory|__float128,union,floating type|

- id: x86_64-sysv-73fdb863
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-bf16-crash-3c75494d
  title: 'clang 16 crashes on a struct with a __bf16: Cannot select'
  kind: compiler-crash
  declaration: |-
    struct S0 { __bf16 m0; __bf16 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: Cannot select'
  observed:
    clang-16 -O2:
    - 'compiler: Cannot select'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__bf16"},{"type":"__bf16"}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||__bf16,struct,floating type|Cannot select

- id: x86_64-sysv-77f779e9
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -O2
  cause: gcc-win64-ms_abi-variadic-struct-address-to-integer
  title: GCC 12 expects a 16-byte struct in rdx and r8, not by address, in a variadic call under ms_abi
  kind: violation
  rule: win64/pass.by-reference
  declaration: |-
    struct S0 { int m0; long m1; };
    __attribute__((ms_abi)) void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: address to integer register
  observed:
    x86_64-linux-gnu-gcc-12 -O2:
    - 'callee: fails'
    - reads p1 from rdx,r8
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|win64/pass.by-reference|variadic,convention attribute,struct|

- id: x86_64-sysv-78e2ccbd
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  cause: clang-realigned-bytes-missing
  title: clang 14 drops part of the long of a struct with an aligned typedef when it is passed
  kind: violation
  rule: x86-64/unspecified.unaligned
  declaration: |-
    typedef long A1 __attribute__((aligned(1)));
    struct S0 { int m0; A1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-14 -O2:
    - 'pair: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"aligned","of":"long","align":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/unspecified.unaligned|aligned typedef,struct|

- id: x86_64-sysv-7a82c861
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-win64-ms_abi-type-vector-address-or-integer
  title: clang 14 and 22 pass an 8-byte vector under ms_abi by address, GCC 12 in rcx
  kind: disagreement
  rule: win64/unspecified.type
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    __attribute__((ms_abi)) void f(V0 p0);
  note: ""
  link: ""
  how: address or integer register
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from *rcx
    clang-22 -O2:
    - disagrees
    - reads p0 from *rcx
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|win64/unspecified.type|vector,convention attribute|

- id: x86_64-sysv-823974db
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  cause: clang-x86-64-float128-float-to-stack
  title: clang 14 expects a struct with a __float128 on the stack, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S0 { __float128 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to stack
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - reads p0 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__float128"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|__float128,struct,floating type|

- id: x86_64-sysv-8505e4ed
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: gcc-x86-64-flexible-array-wrong-bytes
  title: GCC 12 garbles a struct with a flexible array and a wide vector when it is returned
  kind: violation
  rule: x86-64/unspecified.zero-length-array
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    struct S0 { V1 m0; int m1[]; };
    struct S0 f(void);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":8}},{"type":{"kind":"array","of":"int","flexible":true}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/unspecified.zero-length-array|flexible array,vector over 16 bytes,vector,struct|

- id: x86_64-sysv-8c70624c
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-vector-small-vector-integer-or-float
  title: clang 22 passes a 4-byte _Float16 vector in rdi, GCC 12 in xmm0
  kind: disagreement
  rule: x86-64/unspecified.vector
  declaration: |-
    typedef _Float16 V0 __attribute__((vector_size(4)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register or float register
  observed:
    clang-22 -O2:
    - disagrees
    - reads p0 from rdi
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"_Float16","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.vector|_Float16,vector under 8 bytes,vector|

- id: x86_64-sysv-8d7f3cd3
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-x86-64-variadic-empty-higher-on-stack
  title: clang 16 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: x86-64/unspecified.unnamed-bit-field
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, ...); /* ... receives: struct S0, long double */
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-16 -O2:
    - 'pair: fails'
    - reads p1 from nowhere
    - reads p2 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"long double"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/unspecified.unnamed-bit-field|unnamed bit-field,bit-field,variadic,long double,struct,floating type|

- id: x86_64-sysv-8e0cec69
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-swiftcall-corrupts-memory
  title: clang 16 and 22 corrupt memory on receiving a packed struct with a bit-field under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct __attribute__((packed)) S0 { int m0 : 17; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-16 -O2:
    - 'callee: fails'
    - reads p0 from nowhere
    clang-22 -mavx -O2:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int","kind":"bit-field","width":17}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|packed,bit-field,struct,swift convention|

- id: x86_64-sysv-926625fc
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -O2
  cause: gcc-x86-64-realigned-stack-to-integer
  title: GCC 12 passes a struct with a packed member in rdi and rsi, not on the stack
  kind: violation
  rule: x86-64/aggregate.1.unaligned
  declaration: |-
    struct __attribute__((packed)) S1 { int m0; short m1; };
    struct S0 { struct S1 m0[2]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    x86_64-linux-gnu-gcc-12 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi,rsi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"short"}]},"count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/aggregate.1.unaligned|packed,struct|

- id: x86_64-sysv-9a8702f5
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: gcc-x86-64-tail-call-stack-argument
  title: GCC 11 and 12 miscompile passing an over-aligned struct typedef on the stack in a tail call
  kind: violation
  rule: x86-64/unspecified.typedef-alignment
  declaration: |-
    struct S0 { int m0; long m1; int m2; long m3; };
    struct S2 { int m0; long m1; };
    typedef struct S2 A1 __attribute__((aligned(16)));
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6 /* passed on in another place */, struct S0 p7 /* passed on in another place */, A1 p8) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    x86_64-linux-gnu-gcc-11 -O2:
    - 'pair: fails'
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int","marks":["passed on in another place"]},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"},{"type":"long"}]},"marks":["passed on in another place"]},{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]},"align":16}}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|aligned typedef,struct,tail call|

- id: x86_64-sysv-9bad9057
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-swiftcall-corrupts-memory
  title: clang 16 and 22 corrupt memory on receiving a packed struct under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; short m1; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    clang-16 -O2:
    - 'callee: fails'
    - reads p0 from nowhere
    clang-22 -mavx -O2:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"short"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|packed,struct,swift convention|

- id: x86_64-sysv-9cb91298
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-x86-64-unnamed-bit-field-integer-to-float
  title: clang 22 cannot pass a struct with an unnamed bit-field and a _Float16 to its own function
  kind: violation
  rule: x86-64/unspecified.unnamed-bit-field
  declaration: |-
    struct S0 { float m0; int : 1; _Float16 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    clang-22 -O2:
    - 'pair: fails'
    - reads p0 from xmm0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"int","kind":"unnamed","width":1},{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/unspecified.unnamed-bit-field|unnamed bit-field,_Float16,bit-field,struct,floating type|

- id: x86_64-sysv-9d55622e
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-win64-ms_abi-no-size-empty
  title: clang 14 and 22 pass the argument of a call that returns an empty struct under ms_abi in rdx, GCC 12 in rcx
  kind: disagreement
  rule: win64/unspecified.no-size
  declaration: |-
    struct S0 { int : 0; };
    __attribute__((ms_abi)) struct S0 f(int p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-14 -O2:
    - disagrees
    - reads result from nowhere
    clang-22 -O2:
    - disagrees
    - reads result from nowhere
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from rcx
    - reads result from nowhere
  signature: '{"convention":"ms_abi","result":{"kind":"struct","members":[{"type":"int","kind":"unnamed"}]},"parameters":[{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|win64/unspecified.no-size|zero-width bit-field,unnamed bit-field,bit-field,convention attribute|

- id: x86_64-sysv-9f0bd848
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-common-record-bit-field-typedef-first-bit
  title: clang 14 and 22 start a bit-field of an over-aligned int typedef at bit 64, GCC 12 at bit 32
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { int m0; A1 m1 : 8; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    clang-14 -O2:
    - first bit of m1 in struct S0 is 64
    clang-22 -O2:
    - first bit of m1 in struct S0 is 64
    x86_64-linux-gnu-gcc-12 -O2:
    - first bit of m1 in struct S0 is 32
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"aligned","of":"int","align":8},"kind":"bit-field","width":8}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned typedef,bit-field,struct|first bit

- id: x86_64-sysv-9f50130c
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-common-atomic-size
  title: clang 14 and 22 give an _Atomic 12-byte struct a size of 16, GCC 12 a size of 12
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct __attribute__((packed)) S1 { int m0; long m1; };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: size differs
  observed:
    clang-14 -O2:
    - size of _Atomic(struct S1) is 16
    clang-22 -O2:
    - size of _Atomic(struct S1) is 16
    x86_64-linux-gnu-gcc-12 -O2:
    - size of _Atomic(struct S1) is 12
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"long"}]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,packed,struct|size

- id: x86_64-sysv-a38bdcb5
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-unaligned-realigned-stack-or-integer
  title: clang 14 passes a packed struct with an aligned typedef on the stack, clang 22 and GCC 12 in rdi
  kind: disagreement
  rule: x86-64/unspecified.unaligned
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct __attribute__((packed)) S0 { int m0; A1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from sp+0
    clang-22 -O2:
    - disagrees
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":{"kind":"aligned","of":"int","align":8}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.unaligned|aligned typedef,packed|

- id: x86_64-sysv-a4b234a3
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  cause: clang-x86-64-variadic-float128-float-to-stack
  title: clang 14 expects a __float128 on the stack, not in xmm0, in a variadic call
  kind: violation
  rule: x86-64/pass.sse
  declaration: 'void f(int p0, ...); /* ... receives: __float128 */'
  note: ""
  link: ""
  how: float register to stack
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - reads p1 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"__float128"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|__float128,variadic,floating type|

- id: x86_64-sysv-a6285076
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-vector-one-element-vector-result-float-or-address
  title: clang 14 and 22 return an 8-byte double vector in xmm0, GCC 12 in memory
  kind: disagreement
  rule: x86-64/unspecified.vector
  declaration: |-
    typedef double V0 __attribute__((vector_size(8)));
    V0 f(void);
  note: ""
  link: ""
  how: float register or address
  observed:
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads result from *rdi
  signature: '{"convention":"default","result":{"kind":"vector","of":"double","count":1},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.vector|one-element vector,vector|

- id: x86_64-sysv-a93baef1
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-zero-length-array-empty-float-or-integer
  title: clang 14 and 22 pass a struct with a zero-length array in xmm0, GCC 12 in rdi
  kind: disagreement
  rule: x86-64/unspecified.zero-length-array
  declaration: |-
    struct S0 { float m0; int m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    clang-14 -O2:
    - disagrees
    clang-22 -O2:
    - disagrees
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"array","of":"int"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.zero-length-array|zero-length array|

- id: x86_64-sysv-adf06482
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-x86-64-swiftasynccall-bad-return
  title: clang 22 emits crashing code for a function of 8 arguments under swiftasynccall
  kind: violation
  rule: swift/open-type
  declaration: "__attribute__((swiftasynccall)) void f(int p0, int p1, int p2, int p3, int p4, int p5, long double p6, int p7);"
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"long double"},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|swift/direct|long double,floating type,swiftasynccall,swift convention|

- id: x86_64-sysv-b1146144
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  cause: clang-win64-ms_abi-float128-address-to-float
  title: clang 14 passes a __float128 in xmm0, not by address, under ms_abi
  kind: violation
  rule: win64/pass.by-reference
  declaration: "__attribute__((ms_abi)) void f(__float128 p0);"
  note: ""
  link: ""
  how: address to float register
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from xmm0
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"__float128"}]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|win64/pass.by-reference|__float128,convention attribute,floating type|

- id: x86_64-sysv-b1a41162
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: gcc-x86-64-union-wrong-bytes
  title: GCC 12 garbles a union with a wide vector returned in ymm0
  kind: violation
  rule: x86-64/return.sse
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    union U0 { V1 m0; };
    union U0 f(void);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - 'callee: result.m0 is in xmm0'
    - 'callee: result.m0 is in xmm0 or xmm1'
  signature: '{"convention":"default","result":{"kind":"union","members":[{"type":{"kind":"vector","of":"int","count":8}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/return.sse|vector over 16 bytes,vector,union|

- id: x86_64-sysv-b3eaa7db
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: gcc-win64-ms_abi-variadic-long-double-address-to-integer
  title: GCC 11 and 12 expect a long double in r8 and r9, not by address, in a variadic call under ms_abi
  kind: violation
  rule: win64/pass.by-reference
  declaration: "__attribute__((ms_abi)) void f(int p0, ...); /* ... receives: long double */"
  note: ""
  link: ""
  how: address to integer register
  observed:
    x86_64-linux-gnu-gcc-11 -O2:
    - 'callee: fails'
    - reads p1 from r8,r9
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - 'callee: fails'
    - reads p1 from r8,r9
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"long double"}]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|win64/pass.by-reference|variadic,convention attribute,long double,floating type|

- id: x86_64-sysv-b7162c52
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: differ-x86-64-vector-realigned-stack-or-integer
  title: clang 16 and 22 pass a struct with a packed member on the stack, GCC 11 and 12 in rdi
  kind: disagreement
  rule: x86-64/unspecified.vector
  declaration: |-
    typedef signed char V2 __attribute__((vector_size(2)));
    struct __attribute__((packed)) S1 { V2 m0; signed char m1; };
    struct S0 { struct S1 m0[2]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-16 -O2:
    - disagrees
    clang-22 -mavx -O2:
    - disagrees
    x86_64-linux-gnu-gcc-11 -O2:
    - disagrees
    - reads p0 from rdi
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - disagrees
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"struct","packed":true,"members":[{"type":{"kind":"vector","of":"signed char","count":2}},{"type":"signed char"}]},"count":2}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.vector|vector under 8 bytes,vector,packed|

- id: x86_64-sysv-b812f716
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: differ-common-atomic-size
  title: clang 16 and 22 give an _Atomic empty struct a size of 1, GCC 11 and 12 a size of 0
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { };
    struct S0 { _Atomic(struct S1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: size differs
  observed:
    clang-16 -O2:
    - size of _Atomic(struct S1) is 1
    clang-22 -mavx -O2:
    - size of _Atomic(struct S1) is 1
    x86_64-linux-gnu-gcc-11 -O2:
    - size of _Atomic(struct S1) is 0
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - size of _Atomic(struct S1) is 0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"struct","members":[]}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,empty record,struct|size

- id: x86_64-sysv-ba3e99b5
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-x86-64-swiftasynccall-bad-return
  title: clang 22 emits crashing code for a function of 8 arguments under swiftasynccall
  kind: violation
  rule: swift/open-type
  declaration: "__attribute__((swiftasynccall)) void f(int p0, int p1, int p2, int p3, int p4, int p5, long double p6, int p7);"
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"long double"},{"type":"int"}]}'
  styles:
  - pressure
  keys:
  - violation|live-value|swiftasynccall|swift/open-type|long double,floating type,swiftasynccall,swift convention|

- id: x86_64-sysv-badefe6f
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-x86-64-bf16-wrong-bytes
  title: clang 16 garbles a struct with a __bf16 passed in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S0 { __bf16 m0; __bf16 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-16 -O2:
    - 'caller: p0.m1 is in rcx'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__bf16"},{"type":"__bf16"}]}}]}'
  styles:
  - leaves
  keys:
  - violation|value|default|x86-64/pass.sse|__bf16,struct,floating type|

- id: x86_64-sysv-bae1d125
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-x86-64-union-bytes-missing
  title: clang 14 and 22 drop the last float of a union passed in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S1 { long m0; float m1; };
    union U0 { float m0[4]; struct S1 m1; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-14 -O2:
    - 'callee: fails'
    - 'caller: fails'
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"array","of":"float","count":4}},{"type":{"kind":"struct","members":[{"type":"long"},{"type":"float"}]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|union,struct,floating type|

- id: x86_64-sysv-bf80533a
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-x86-64-realigned-float-to-integer
  title: clang 22 passes a struct with a __bf16 and an aligned member in rdi and rsi, not in xmm0 and rdi
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S0 { __bf16 m0; int m1 __attribute__((aligned(8))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi,rsi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__bf16"},{"type":"int","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|__bf16,aligned member,struct,floating type|

- id: x86_64-sysv-c000d19c
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-11 -O2
  cause: gcc-x86-64-zero-width-float-to-integer
  title: GCC 11 passes a struct with a zero-width bit-field in rdi, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S0 { float m0; int : 0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    x86_64-linux-gnu-gcc-11 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"int","kind":"unnamed"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|zero-width bit-field,unnamed bit-field,bit-field,struct,floating type|

- id: x86_64-sysv-c29cb345
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-empty-crash-72c69540
  title: clang 14 and 22 crash in arrangeLLVMFunctionInfo on a struct with an empty member
  kind: compiler-crash
  declaration: |-
    struct S1 { };
    struct S0 { long m0; float m1; struct S1 m2[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: clang::CodeGen::CodeGenTypes::arrangeLLVMFunctionInfo'
  observed:
    clang-14 -O2:
    - 'compiler: clang::CodeGen::CodeGenTypes::arrangeLLVMFunctionInfo'
    clang-22 -O2:
    - 'compiler: clang::CodeGen::CodeGenTypes::arrangeLLVMFunctionInfo'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long"},{"type":"float"},{"type":{"kind":"array","of":{"kind":"struct","members":[]},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||empty record,struct,floating type|clang::CodeGen::CodeGenTypes::arrangeLLVMFunctionInfo

- id: x86_64-sysv-c31957f6
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-x86-64-tail-call-stack-argument
  title: clang 16 miscompiles passing a 4-byte struct on the stack in a musttail call
  kind: violation
  rule: x86-64/callee-saved
  declaration: |-
    struct S0 { float m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, struct S0 p8) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-16 -O2:
    - 'callee: rbx'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"float"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - pressure
  keys:
  - violation|callee-saved|default|x86-64/callee-saved|struct,floating type,musttail,tail call|rbx

- id: x86_64-sysv-c6409456
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  cause: gcc-result-alignment
  title: a call from GCC 11 to clang 22 crashes on returning a 32-byte-aligned struct with a small vector
  kind: disagreement
  rule: x86-64/unspecified.vector
  declaration: |-
    typedef signed char V1 __attribute__((vector_size(2)));
    struct __attribute__((aligned(32))) S0 { V1 m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -mavx -O2:
    - disagrees
    x86_64-linux-gnu-gcc-11 -O2:
    - disagrees
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":{"kind":"vector","of":"signed char","count":2}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.vector|vector under 8 bytes,vector,aligned record|

- id: x86_64-sysv-c78a79bc
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-x86-64-swiftasynccall-tail-call-stack-argument
  title: clang 22 miscompiles passing a long double on the stack in a tail call under swiftasynccall
  kind: violation
  rule: swift/open-type
  declaration: "__attribute__((swiftasynccall)) void f(long double p0 /* not passed on */) /* ends in a tail call */;"
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"long double","marks":["not passed on"]}],"marks":["ends in a tail call"]}'
  styles:
  - pressure
  keys:
  - violation|live-value|swiftasynccall|swift/open-type|long double,floating type,swiftasynccall,swift convention,tail call|

- id: x86_64-sysv-c9a359c5
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -O2
  cause: gcc-result-alignment
  title: GCC 12 misaligns the memory in which a 32-byte-aligned struct is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    x86_64-linux-gnu-gcc-12 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|x86-64/return.memory|aligned record,struct|

- id: x86_64-sysv-ca7340a6
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-common-record-atomic-alignment
  title: clang 14 and 22 align a struct with an _Atomic member to 8, GCC 12 to 4
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { int m0; int m1; };
    struct S0 { _Atomic(struct S1) m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-14 -O2:
    - alignment of struct S0 is 8
    clang-22 -O2:
    - alignment of struct S0 is 8
    x86_64-linux-gnu-gcc-12 -O2:
    - alignment of struct S0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"atomic","of":{"kind":"struct","members":[{"type":"int"},{"type":"int"}]}},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,struct|alignment

- id: x86_64-sysv-cb04ecf0
  target: x86_64-sysv
  toolchains:
  - clang-19 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 19 loses a 40-byte struct passed by address in a tail call under swiftasynccall
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; long m1; int m2; long m3; int m4; };
    __attribute__((swiftasynccall)) void f(struct S0 p0) /* ends in a tail call */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-19 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|tail/arguments|struct,swiftasynccall,swift convention,tail call|

- id: x86_64-sysv-ce9937fb
  target: x86_64-sysv
  toolchains:
  - clang-19 -O2
  cause: clang-x86-64-tail-call-stack-argument
  title: clang 19 miscompiles passing a 24-byte struct on the stack in a musttail call
  kind: violation
  rule: x86-64/callee-saved
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-19 -O2:
    - 'callee: r12'
    - 'callee: r13'
    - 'callee: rbx'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - pressure
  keys:
  - violation|callee-saved|default|x86-64/callee-saved|struct,musttail,tail call|rbx, r12, r13

- id: x86_64-sysv-d0a63882
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: differ-x86-64-unnamed-bit-field-empty
  title: a call from GCC 12 to clang 22 crashes on returning a struct of only an unnamed bit-field
  kind: disagreement
  rule: x86-64/unspecified.unnamed-bit-field
  declaration: |-
    struct S0 { int : 17; long : 48; int : 17; };
    struct S0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-16 -O2:
    - disagrees
    clang-22 -mavx -O2:
    - disagrees
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - disagrees
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":17},{"type":"long","kind":"unnamed","width":48},{"type":"int","kind":"unnamed","width":17}]},"parameters":[]}'
  styles:
  - pressure
  keys:
  - disagreement|live-value|default|x86-64/unspecified.unnamed-bit-field|unnamed bit-field,bit-field,struct|

- id: x86_64-sysv-d1dfff90
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  cause: clang-typedef-result-alignment
  title: a call from clang 22 to clang 16 crashes on returning an under-aligned struct typedef
  kind: disagreement
  rule: x86-64/return.memory
  declaration: |-
    struct S1 { int m0; long double m1; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    A0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-16 -O2:
    - disagrees
    clang-22 -mavx -O2:
    - disagrees
  signature: '{"convention":"default","result":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"},{"type":"long double"}]},"align":1},"parameters":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/return.memory|aligned typedef,long double,struct,floating type|

- id: x86_64-sysv-d33addf7
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-bitint-bit-field-c-initialiser
  title: clang 22 miscompiles the initialiser of a struct with a _BitInt and a bit-field
  kind: violation
  rule: c/initialiser
  declaration: |-
    struct S0 { _BitInt(129) m0; long m1 : 64; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: miscompiled
  observed:
    clang-22 -O2:
    - first bit of m1 in struct S0 is not set by the initialiser {.member = -1}
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":129}},{"type":"long","kind":"bit-field","width":64}]}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|x86-64/layout.bit-field|_BitInt over 128 bits,_BitInt over 64 bits,_BitInt,bit-field,struct|first bit

- id: x86_64-sysv-d39db1e2
  target: x86_64-sysv
  toolchains:
  - clang-22 -O0
  cause: clang-x86-64-realigned-float-to-integer
  title: clang 22 passes a struct with a _Float16 and an aligned member in rdi and rsi, not in xmm0 and rdi
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct __attribute__((aligned(8))) S1 { _Float16 m0; _Float16 m1; };
    struct S0 { struct S1 m0; int m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi,rsi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","align":8,"members":[{"type":"_Float16"},{"type":"_Float16"}]}},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|_Float16,aligned record,struct,floating type|

- id: x86_64-sysv-d4beb6fb
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc -O2
  cause: gcc-x86-64-variadic-argument-alignment
  title: GCC 12 emits crashing code for a union with a vector in a variadic call
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    union U0 { V1 m0; int m1[3]; };
    void f(int p0, ...); /* ... receives: union U0 */
  note: ""
  link: ""
  how: call crashes
  observed:
    x86_64-linux-gnu-gcc -O2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"union","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"array","of":"int","count":3}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|vector,union,variadic|

- id: x86_64-sysv-db01ac85
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-12 -O2
  cause: gcc-x86-64-zero-width-union-float-to-integer
  title: GCC 12 passes a union with a zero-width bit-field in rdi, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    union U0 { float m0; int : 0; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    x86_64-linux-gnu-gcc-12 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"},{"type":"int","kind":"unnamed"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|zero-width bit-field,unnamed bit-field,bit-field,union,floating type|

- id: x86_64-sysv-db7b0300
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-x86-64-vector-small-vector-integer-or-stack
  title: clang 14 and 22 pass a 4-byte float vector in rdi, GCC 12 on the stack
  kind: disagreement
  rule: x86-64/unspecified.vector
  declaration: |-
    typedef float V0 __attribute__((vector_size(4)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register or stack
  observed:
    clang-14 -O2:
    - disagrees
    - reads p0 from rdi
    clang-22 -O2:
    - disagrees
    - reads p0 from rdi
    x86_64-linux-gnu-gcc-12 -O2:
    - disagrees
    - reads p0 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"float","count":1}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.vector|one-element vector,vector under 8 bytes,vector|

- id: x86_64-sysv-df14d46b
  target: x86_64-sysv
  toolchains:
  - 'gcc-12 -O2 '
  cause: gcc-x86-64-int128-vector-wrong-bytes
  title: GCC 12 cannot pass a struct with a vector of __int128 to its own function
  kind: violation
  rule: common/int128-vector
  declaration: |-
    typedef __int128 V1 __attribute__((vector_size(16)));
    struct S0 { V1 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    'gcc-12 -O2 ':
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"__int128","count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/int128-vector|vector of __int128,__int128,one-element vector,vector,struct|

- id: x86_64-sysv-e3813267
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-11 -O2
  cause: gcc-empty-crash-1ffa4f75
  title: GCC 11 crashes in int_mode_for_mode on returning a struct of only an unnamed bit-field
  kind: compiler-crash
  declaration: |-
    struct S0 { int : 17; long : 48; int : 17; };
    struct S0 f(void);
  note: ""
  link: ""
  how: 'crash: in int_mode_for_mode, during RTL pass: expand'
  observed:
    x86_64-linux-gnu-gcc-11 -O2:
    - 'compiler: in int_mode_for_mode, during RTL pass: expand'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":17},{"type":"long","kind":"unnamed","width":48},{"type":"int","kind":"unnamed","width":17}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - 'compiler-crash|crash|default||unnamed bit-field,bit-field,struct|in int_mode_for_mode, during RTL pass: expand'

- id: x86_64-sysv-e47b6200
  target: x86_64-sysv
  toolchains:
  - clang-22 -O2
  cause: clang-x86-64-realigned-float-to-integer
  title: clang 22 passes a struct with a __bf16 and an aligned member in rdi and rsi, not in xmm0 and rdi
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct __attribute__((aligned(8))) S1 { int m0; };
    struct S0 { __bf16 m0; struct S1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-22 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi,rsi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__bf16"},{"type":{"kind":"struct","align":8,"members":[{"type":"int"}]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|__bf16,aligned record,struct,floating type|

- id: x86_64-sysv-e698a58c
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: gcc-win64-ms_abi-argument-alignment
  title: a call from GCC 11 to clang 22 crashes on a struct with a wide vector under ms_abi
  kind: disagreement
  rule: win64/pass.by-reference
  declaration: |-
    typedef int V1 __attribute__((vector_size(32)));
    struct S0 { V1 m0; };
    __attribute__((ms_abi)) void f(struct S0 p0);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -mavx -O2:
    - disagrees
    x86_64-linux-gnu-gcc-11 -O2:
    - disagrees
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - disagrees
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":8}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|win64/pass.by-reference|vector over 16 bytes,vector,convention attribute,struct|

- id: x86_64-sysv-e8c89103
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  - clang-22 -mavx -O2
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: differ-x86-64-zero-length-array-empty-stack-or-integer
  title: clang 16 and 22 pass a packed struct with a zero-length array on the stack, GCC 11 and 12 in rdi
  kind: disagreement
  rule: x86-64/unspecified.zero-length-array
  declaration: |-
    struct __attribute__((packed)) S0 { long m0; long double m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-16 -O2:
    - disagrees
    - reads p0 from sp+0
    clang-22 -mavx -O2:
    - disagrees
    - reads p0 from sp+0
    x86_64-linux-gnu-gcc-11 -O2:
    - disagrees
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"long"},{"type":{"kind":"array","of":"long double"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|x86-64/unspecified.zero-length-array|zero-length array,packed,long double|

- id: x86_64-sysv-eac08393
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-11 -O2
  - x86_64-linux-gnu-gcc-12 -mavx -O2
  cause: gcc-x86-64-variadic-argument-alignment
  title: GCC 11 and 12 emit crashing code for a 16-byte-aligned struct in a variadic call
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0[3]; };
    void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: call crashes
  observed:
    x86_64-linux-gnu-gcc-11 -O2:
    - 'callee: fails'
    x86_64-linux-gnu-gcc-12 -mavx -O2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","align":16,"members":[{"type":{"kind":"array","of":"int","count":3}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|aligned record,variadic,struct|

- id: x86_64-sysv-ec29acca
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-wide-vector-crash-66a74df1
  title: clang 16 crashes in the X86 DAG->DAG Instruction Selection pass on returning a 32-byte __bf16 vector
  kind: compiler-crash
  declaration: |-
    typedef __bf16 V0 __attribute__((vector_size(32)));
    V0 f(void);
  note: ""
  link: ""
  how: 'crash: ''X86 DAG->DAG Instruction Selection'''
  observed:
    clang-16 -O2:
    - 'compiler: ''X86 DAG->DAG Instruction Selection'''
  signature: '{"convention":"default","result":{"kind":"vector","of":"__bf16","count":16},"parameters":[]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||__bf16,vector over 16 bytes,vector,floating type|'X86 DAG->DAG Instruction Selection'

- id: x86_64-sysv-edb56d21
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  - x86_64-linux-gnu-gcc-12 -O2
  cause: differ-common-atomic-alignment
  title: clang 14 and 22 align an _Atomic over-aligned int typedef to 4, GCC 12 to 8
  kind: disagreement
  rule: common/atomic
  declaration: |-
    typedef int A1 __attribute__((aligned(8)));
    struct S0 { _Atomic(A1) m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-14 -O2:
    - alignment of _Atomic(A1) is 4
    clang-22 -O2:
    - alignment of _Atomic(A1) is 4
    x86_64-linux-gnu-gcc-12 -O2:
    - alignment of _Atomic(A1) is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":{"kind":"aligned","of":"int","align":8}}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,aligned typedef,struct|alignment

- id: x86_64-sysv-efda89f8
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - clang-22 -O2
  cause: clang-win64-ms_abi-variadic-flexible-array-wrong-bytes
  title: clang 14 and 22 cannot pass a struct with a flexible array to their own variadic function under ms_abi
  kind: violation
  rule: win64/unspecified.no-size
  declaration: |-
    struct S0 { int m0; int m1[]; };
    __attribute__((ms_abi)) void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-14 -O2:
    - 'pair: fails'
    clang-22 -O2:
    - 'pair: fails'
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"int","flexible":true}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|win64/unspecified.no-size|flexible array,variadic,convention attribute,struct|

- id: x86_64-sysv-f29156c5
  target: x86_64-sysv
  toolchains:
  - clang-16 -O2
  cause: clang-bitint-bit-field-wrong-bytes
  title: clang 16 garbles a struct with a _BitInt(2) bit-field passed in rdi
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    struct S0 { _BitInt(2) m0 : 2; int m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-16 -O2:
    - 'caller: p0.m1 is in no register or stack slot'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":2},"kind":"bit-field","width":2},{"type":"int","kind":"bit-field","width":1}]}}]}'
  styles:
  - leaves
  keys:
  - violation|value|default|x86-64/pass.integer|_BitInt,bit-field,struct|

- id: x86_64-sysv-fde664d3
  target: x86_64-sysv
  toolchains:
  - clang-22 -mavx -O2
  cause: clang-x86-64-swiftasynccall-tail-call-stack-argument
  title: clang 22 loses a long double passed on the stack in a tail call under swiftasynccall
  kind: violation
  rule: swift/open-type
  declaration: "__attribute__((swiftasynccall)) void f(long double p0 /* only in the tail call */) /* ends in a tail call */;"
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -mavx -O2:
    - 'pair: fails'
    - reads p0 from sp+0
  signature: '{"convention":"swiftasynccall","result":"void","parameters":[{"type":"long double","marks":["only in the tail call"]}],"marks":["ends in a tail call"]}'
  styles:
  - copy
  keys:
  - violation|value|swiftasynccall|swift/open-type|long double,floating type,swiftasynccall,swift convention,tail call|

- id: x86_64-windows-05393039
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-common-record-bit-field-aligned-alignment
  title: clang 22 aligns a struct with a bit-field and an aligned member to 4, GCC 12 to 8
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    struct S0 { int m0 : 1; int m1 : 1 __attribute__((aligned(8))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - size of struct S0 is 4
    clang-22 -O2:
    - size of struct S0 is 4
    x86_64-w64-mingw32-gcc -O0:
    - size of struct S0 is 8
    x86_64-w64-mingw32-gcc -O2:
    - size of struct S0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"bit-field","width":1},{"type":"int","kind":"bit-field","width":1,"align":8}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned member,bit-field,struct|size

- id: x86_64-windows-0b5549e5
  target: x86_64-windows
  toolchains:
  - clang-22 -O2
  cause: clang-tail-call-argument-by-address
  title: clang 22 loses a 16-byte struct passed by address in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    struct S0 { int m0; double m1; };
    void f(struct S0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-22 -O2:
    - 'callee: p0.m0 is in no register or stack slot'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"double"}]}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|struct,floating type,musttail,tail call|

- id: x86_64-windows-230963b8
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-win64-type-vector-address-or-integer
  title: clang 22 passes an 8-byte vector by address, GCC 12 in rcx
  kind: disagreement
  rule: win64/unspecified.type
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: address or integer register
  observed:
    clang-22 -O0:
    - disagrees
    - reads p0 from *rcx
    clang-22 -O2:
    - disagrees
    - reads p0 from *rcx
    x86_64-w64-mingw32-gcc -O0:
    - disagrees
    x86_64-w64-mingw32-gcc -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|win64/unspecified.type|vector|

- id: x86_64-windows-3de80926
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-win64-variadic-realigned-call-crashes
  title: clang 22 emits crashing code for an over-aligned struct typedef in a variadic call
  kind: violation
  rule: win64/pass.by-reference
  declaration: |-
    struct S1 { int m0; double m1; };
    typedef struct S1 A0 __attribute__((aligned(16)));
    void f(int p0, ...); /* ... receives: A0 */
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"},{"type":"double"}]},"align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|win64/pass.by-reference|aligned typedef,variadic,struct,floating type|

- id: x86_64-windows-407950de
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-win64-no-size-empty
  title: clang 22 passes the argument after a struct of only an unnamed bit-field at sp+40, GCC 12 at sp+32
  kind: disagreement
  rule: win64/unspecified.no-size
  declaration: |-
    struct S0 { int : 1; };
    void f(int p0, int p1, int p2, int p3, struct S0 p4, int p5);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-22 -O0:
    - disagrees
    - reads p4 from nowhere
    clang-22 -O2:
    - disagrees
    - reads p4 from nowhere
    x86_64-w64-mingw32-gcc -O0:
    - disagrees
    - reads p4 from nowhere
    - reads p5 from sp+32
    x86_64-w64-mingw32-gcc -O2:
    - disagrees
    - reads p4 from nowhere
    - reads p5 from sp+32
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|win64/unspecified.no-size|unnamed bit-field,bit-field|

- id: x86_64-windows-5819fe0e
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-win64-variadic-flexible-array-wrong-bytes
  title: clang 22 cannot pass a struct with a flexible array to its own variadic function
  kind: violation
  rule: win64/unspecified.no-size
  declaration: |-
    struct S0 { int m0; int m1[]; };
    void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"int","flexible":true}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|win64/unspecified.no-size|flexible array,variadic,struct|

- id: x86_64-windows-5a75ea7b
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-microsoft-realigned-alignment
  title: clang 22 aligns an under-aligned int typedef to 4, GCC 12 to 1
  kind: disagreement
  rule: microsoft/unspecified.aligned
  declaration: |-
    typedef int A0 __attribute__((aligned(1)));
    void f(A0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of A0 is 4
    clang-22 -O2:
    - alignment of A0 is 4
    x86_64-w64-mingw32-gcc -O0:
    - alignment of A0 is 1
    x86_64-w64-mingw32-gcc -O2:
    - alignment of A0 is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"aligned","of":"int","align":1}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|microsoft/unspecified.aligned|aligned typedef|alignment

- id: x86_64-windows-65a800dd
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-microsoft-record-empty-size
  title: clang 22 gives a struct of only a zero-width bit-field a size of 4, GCC 12 a size of 0
  kind: disagreement
  rule: microsoft/unspecified.bit-field
  declaration: |-
    struct S0 { int : 0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: size differs
  observed:
    clang-22 -O0:
    - size of struct S0 is 4
    clang-22 -O2:
    - size of struct S0 is 4
    x86_64-w64-mingw32-gcc -O0:
    - size of struct S0 is 0
    x86_64-w64-mingw32-gcc -O2:
    - size of struct S0 is 0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|microsoft/unspecified.bit-field|zero-width bit-field,unnamed bit-field,bit-field,struct|size

- id: x86_64-windows-9e74a25e
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-typedef-result-alignment
  title: clang 22 emits crashing code for returning an aligned struct typedef
  kind: violation
  rule: win64/return.memory
  declaration: |-
    typedef int V2 __attribute__((vector_size(16)));
    struct S1 { V2 m0; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    A0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":{"kind":"aligned","of":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}}]},"align":1},"parameters":[]}'
  styles:
  - leaves
  keys:
  - violation|value|default|win64/return.memory|vector,aligned typedef,struct|

- id: x86_64-windows-9f0bd848
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-common-record-bit-field-typedef-first-bit
  title: clang 22 starts a bit-field of an over-aligned signed char typedef at bit 16, GCC 12 at bit 8
  kind: disagreement
  rule: common/aligned-bit-field
  declaration: |-
    typedef signed char A1 __attribute__((aligned(2)));
    struct S0 { signed char m0 : 7; A1 m1 : 7; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    clang-22 -O0:
    - first bit of m1 in struct S0 is 16
    clang-22 -O2:
    - first bit of m1 in struct S0 is 16
    x86_64-w64-mingw32-gcc -O0:
    - first bit of m1 in struct S0 is 8
    x86_64-w64-mingw32-gcc -O2:
    - first bit of m1 in struct S0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"signed char","kind":"bit-field","width":7},{"type":{"kind":"aligned","of":"signed char","align":2},"kind":"bit-field","width":7}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/aligned-bit-field|aligned typedef,bit-field,struct|first bit

- id: x86_64-windows-a504997b
  target: x86_64-windows
  toolchains:
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: gcc-win64-variadic-empty-integer-to-stack
  title: GCC 12 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: win64/unspecified.no-size
  declaration: |-
    struct S0 { int : 1; };
    void f(struct S0 p0, ...); /* ... receives: int */
  note: ""
  link: ""
  how: integer register to stack
  observed:
    x86_64-w64-mingw32-gcc -O0:
    - 'pair: fails'
    - reads p0 from nowhere
    - reads p1 from sp+0
    x86_64-w64-mingw32-gcc -O2:
    - 'pair: fails'
    - reads p0 from nowhere
    - reads p1 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1}]}}],"varargs":[{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|win64/unspecified.no-size|unnamed bit-field,bit-field,variadic,struct|

- id: x86_64-windows-af6a9d25
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-microsoft-record-bit-field-alignment
  title: clang 22 aligns a union with a bit-field to 1, GCC 12 to 4
  kind: disagreement
  rule: microsoft/unspecified.bit-field
  declaration: |-
    union U0 { int m0 : 1; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of union U0 is 1
    clang-22 -O2:
    - alignment of union U0 is 1
    x86_64-w64-mingw32-gcc -O0:
    - alignment of union U0 is 4
    x86_64-w64-mingw32-gcc -O2:
    - alignment of union U0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"int","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|microsoft/unspecified.bit-field|bit-field,union|alignment

- id: x86_64-windows-b7730df5
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-win64-cxx-base-class-result-address-to-integer
  title: clang 22 returns a struct with a base class in rax, not in memory
  kind: violation
  rule: win64/return.class
  declaration: |-
    struct S2 { int m0; };
    struct S1 : S2 { };
    struct S0 { struct S1 m0; };
    extern "C++" struct S0 f();
  note: ""
  link: ""
  how: address to integer register
  observed:
    clang-22 -O0:
    - 'callee: fails'
    - 'caller: result.m0.m0.m0 is in rax'
    - reads result from rax
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"int"}]},"marks":["base class"]}]}}]},"parameters":[],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|win64/return.class|struct,base class,C++|

- id: x86_64-windows-bd778f30
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-win64-type-float16-float-or-integer
  title: clang 22 passes a _Float16 in xmm0, GCC 12 in rcx
  kind: disagreement
  rule: win64/unspecified.type
  declaration: void f(_Float16 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    clang-22 -O0:
    - disagrees
    - reads p0 from xmm0
    clang-22 -O2:
    - disagrees
    - reads p0 from xmm0
    x86_64-w64-mingw32-gcc -O0:
    - disagrees
    x86_64-w64-mingw32-gcc -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":"_Float16"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|win64/unspecified.type|_Float16|

- id: x86_64-windows-c51185d9
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-microsoft-record-empty-size
  title: clang 22 gives an empty struct a size of 4, GCC 12 a size of 0
  kind: disagreement
  rule: microsoft/unspecified.empty
  declaration: |-
    struct S0 { };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: size differs
  observed:
    clang-22 -O0:
    - size of struct S0 is 4
    clang-22 -O2:
    - size of struct S0 is 4
    x86_64-w64-mingw32-gcc -O0:
    - size of struct S0 is 0
    x86_64-w64-mingw32-gcc -O2:
    - size of struct S0 is 0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|microsoft/unspecified.empty|empty record,struct|size

- id: x86_64-windows-ca7340a6
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-common-record-atomic-alignment
  title: clang 22 aligns a struct with an _Atomic member to 8, GCC 12 to 4
  kind: disagreement
  rule: common/atomic
  declaration: |-
    struct S1 { int m0; int m1; };
    struct S0 { _Atomic(struct S1) m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-22 -O0:
    - alignment of struct S0 is 8
    clang-22 -O2:
    - alignment of struct S0 is 8
    x86_64-w64-mingw32-gcc -O0:
    - alignment of struct S0 is 4
    x86_64-w64-mingw32-gcc -O2:
    - alignment of struct S0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"atomic","of":{"kind":"struct","members":[{"type":"int"},{"type":"int"}]}},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/atomic|_Atomic,struct|alignment

- id: x86_64-windows-d4134b85
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  cause: clang-win64-variadic-vector-wrong-bytes
  title: clang 22 cannot pass an 8-byte vector to its own variadic function
  kind: violation
  rule: win64/unspecified.type
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-22 -O0:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|win64/unspecified.type|vector,variadic|

- id: x86_64-windows-fb91a67a
  target: x86_64-windows
  toolchains:
  - clang-22 -O0
  - clang-22 -O2
  - x86_64-w64-mingw32-gcc -O0
  - x86_64-w64-mingw32-gcc -O2
  cause: differ-win64-no-size-flexible-array-address-or-integer
  title: clang 22 passes a struct with a flexible array by address, GCC 12 in rcx
  kind: disagreement
  rule: win64/unspecified.no-size
  declaration: |-
    struct S0 { int m0; int m1[]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: address or integer register
  observed:
    clang-22 -O0:
    - disagrees
    - reads p0 from *rcx
    clang-22 -O2:
    - disagrees
    - reads p0 from *rcx
    x86_64-w64-mingw32-gcc -O0:
    - disagrees
    x86_64-w64-mingw32-gcc -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"int","flexible":true}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|win64/unspecified.no-size|flexible array|

- id: thumbv7em-eabihf-7ae04120
  target: thumbv7em-eabihf
  toolchains:
  - arm-none-eabi-gcc -Os -flto -mcpu=cortex-m4 -mfloat-abi=hard
  cause: gcc-itanium-non-trivial-deleted
  title: GCC 12 passes a non-trivial struct with a deleted constructor in r0, not by address
  kind: violation
  rule: itanium/non-trivial-parameter
  declaration: |-
    struct S1 { int m0; S1() = default; S1(const void *, void **); S1(const S1 &) = delete; };
    struct S0 { struct S1 m0; S0() = default; S0(const void *, void **); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: address to integer register
  observed:
    arm-none-eabi-gcc -Os -flto -mcpu=cortex-m4 -mfloat-abi=hard:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["deleted copy constructor"]}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/non-trivial-parameter|struct,deleted member,C++|
