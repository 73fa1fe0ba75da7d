# Findings that do not fail a run with --known.
format: 2
findings:
- id: aarch64-aapcs64-4dbe3bc2
  target: aarch64-aapcs64
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs64-union-loses-d12-d13-d14-d15
  title: zig 0.15.2 does not preserve d12, d13, d14, d15 in a function that returns a union with an aligned member
  kind: violation
  rule: aapcs64/callee-saved
  declaration: |-
    union U0 { int m0 __attribute__((aligned(64))); };
    union U0 f(void);
  note: ""
  link: ""
  how: loses d12, d13, d14, d15
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: d12'
    - 'caller: d13'
    - 'caller: d14'
    - 'caller: d15'
  signature: '{"convention":"default","result":{"kind":"union","members":[{"type":"int","align":64}]},"parameters":[]}'
  styles:
  - pressure
  keys:
  - violation|caller-return|default|aapcs64/callee-saved|aligned member,union|d12, d13, d14, d15

- id: aarch64-aapcs64-6a26218f
  target: aarch64-aapcs64
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs64-union-call-crashes
  title: zig 0.15.2 emits crashing code for returning a union with an aligned member
  kind: violation
  rule: aapcs64/result.memory
  declaration: |-
    union U0 { int m0 __attribute__((aligned(64))); };
    union U0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"union","members":[{"type":"int","align":64}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/result.memory|aligned member,union|

- id: aarch64-aapcs64-a1ef247f
  target: aarch64-aapcs64
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-empty-crash-d9afddcd
  title: 'zig 0.15.2 crashes on returning a union of only a zero-length array: attempt to use null value'
  kind: compiler-crash
  declaration: |-
    union U0 { int m0[0]; int m1[0]; };
    union U0 f(void);
  note: ""
  link: ""
  how: 'crash: attempt to use null value'
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'compiler: attempt to use null value'
  signature: '{"convention":"default","result":{"kind":"union","members":[{"type":{"kind":"array","of":"int"}},{"type":{"kind":"array","of":"int"}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||zero-length array,union|attempt to use null value

- id: aarch64-aapcs64-b02acc71
  target: aarch64-aapcs64
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs64-realigned-integer-to-float
  title: zig 0.15.2 passes a struct with an aligned member in v0, not in x0
  kind: violation
  rule: aapcs64/C.12
  declaration: |-
    struct S0 { float m0 __attribute__((aligned(8))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from v0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.12|aligned member,struct,floating type|

- id: aarch64-aapcs64-c700e69a
  target: aarch64-aapcs64
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs64-alignment-only-1
  title: zig 0.15.2 aligns a union of only a zero-length array to 1, not 4
  kind: violation
  rule: aapcs64/layout.composite
  declaration: |-
    union U0 { int m0[0]; };
    void f(union U0 p0, ...);
  note: ""
  link: ""
  how: alignment differs
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - alignment of union U0 is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"array","of":"int"}}]}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|layout|default|aapcs64/layout.composite|zero-length array,union,variadic|alignment

- id: aarch64-aapcs64-d782bd5e
  target: aarch64-aapcs64
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs64-struct-corrupts-memory
  title: zig 0.15.2 corrupts memory on receiving a 4-byte struct
  kind: violation
  rule: aapcs64/C.12
  declaration: |-
    struct S0 { int m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.12|struct|

- id: aarch64-apple-d782bd5e
  target: aarch64-apple
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs64-struct-corrupts-memory
  title: zig 0.15.2 corrupts memory on receiving a 4-byte struct
  kind: violation
  rule: aapcs64/C.12
  declaration: |-
    struct S0 { int m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.12|struct|

- id: arm-aapcs-09528e53
  target: arm-aapcs
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-struct-r1-r2-integer-register-shifted
  title: zig 0.15.2 passes an 8-byte struct in r2 and r3, not in r1 and r2
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { int m0[2]; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from r2,r3
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"int","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|struct|

- id: arm-aapcs-2865ad9a
  target: arm-aapcs
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-realigned-integer-to-stack
  title: zig 0.15.2 passes the last float of a struct with an aligned member on the stack, not in r2
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { float m0; float m1 __attribute__((aligned(8))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to stack
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r0,sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|aligned member,struct,floating type|

- id: arm-aapcs-31788b42
  target: arm-aapcs
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-result-alignment
  title: zig 0.15.2 misaligns the memory in which a struct with an aligned member is returned
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct S0 { float m0 __attribute__((aligned(16))); };
    struct S0 f(void);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"float","align":16}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs32/A.4|aligned member,struct,floating type|

- id: arm-aapcs-6d66d82e
  target: arm-aapcs
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-struct-r0-result-address-to-integer
  title: zig 0.15.2 returns an 8-byte struct in r0 and r1, not in memory
  kind: violation
  rule: aapcs32/A.4
  declaration: |-
    struct S0 { double m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: address to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: result.m0 is in r0,r1'
    - reads result from r0,r1
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"double"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/A.4|struct,floating type|

- id: arm-aapcs-8504ea02
  target: arm-aapcs
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-alignment-only-1
  title: zig 0.15.2 aligns a union of only a zero-length array to 1, not 4
  kind: violation
  rule: aapcs32/layout.composite
  declaration: |-
    union U0 { int m0[0]; };
    void f(union U0 p0, ...);
  note: ""
  link: ""
  how: alignment differs
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - alignment of union U0 is 1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"array","of":"int"}}]}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|layout|default|aapcs32/layout.composite|zero-length array,union,variadic|alignment

- id: arm-aapcs-90795586
  target: arm-aapcs
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-vector-integer-register-shifted
  title: zig 0.15.2 passes an 8-byte vector in r0, r1, r2 and r3, not in r0 and r1
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    typedef short V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r0,r1,r2,r3
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"short","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|vector|

- id: arm-aapcs-93f0caff
  target: arm-aapcs
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-vector-alignment
  title: zig 0.15.2 aligns a 16-byte vector to 16, not 8
  kind: violation
  rule: aapcs32/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(16)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - alignment of V0 is 16
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|aapcs32/layout.vector|vector|alignment

- id: arm-aapcs-ff1b7ef7
  target: arm-aapcs
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-realigned-integer-register-shifted
  title: zig 0.15.2 passes a struct with an aligned member in r1, not in r2 and r3
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { int m0 __attribute__((aligned(8))); };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|aligned member,struct|

- id: arm-aapcs-vfp-09528e53
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-struct-r1-r2-integer-register-shifted
  title: zig 0.15.2 passes an 8-byte struct in r2 and r3, not in r1 and r2
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { int m0[2]; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from r2,r3
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"int","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|struct|

- id: arm-aapcs-vfp-1e02274c
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-float16-float-to-integer
  title: zig 0.15.2 passes a _Float16 in r0, not in s0
  kind: violation
  rule: aapcs32/C.1.vfp
  declaration: void f(_Float16 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"_Float16"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.1.vfp|_Float16,floating type|

- id: arm-aapcs-vfp-2865ad9a
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-realigned-integer-to-float
  title: zig 0.15.2 passes a struct with an aligned member in s0, not in r0 and r1
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { float m0 __attribute__((aligned(8))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|aligned member,struct,floating type|

- id: arm-aapcs-vfp-402eba62
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-empty-integer-register-shifted
  title: zig 0.15.2 passes a struct with a zero-length array in r1, not in r2 and r3
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { int m0; double m1[0]; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"double"}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|zero-length array,struct,floating type|

- id: arm-aapcs-vfp-93f0caff
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-vector-alignment
  title: zig 0.15.2 aligns a 16-byte vector to 16, not 8
  kind: violation
  rule: aapcs32/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(16)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - alignment of V0 is 16
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":4}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|aapcs32/layout.vector|vector|alignment

- id: arm-aapcs-vfp-a47edf7f
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-variadic-argument-alignment
  title: zig 0.15.2 misaligns the memory in which the result of a function that takes a 4-byte vector is returned in a variadic call
  kind: violation
  rule: c/object-alignment
  declaration: |-
    struct S0 { double m0; };
    typedef signed char V1 __attribute__((vector_size(4)));
    struct S0 f(V1 p0, ...);
  note: ""
  link: ""
  how: misaligned memory
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"double"}]},"parameters":[{"type":{"kind":"vector","of":"signed char","count":4}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|pointee-alignment|default|aapcs32/A.4|vector under 8 bytes,vector,variadic,struct,floating type|

- id: arm-aapcs-vfp-ab08a11f
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-variadic-struct-wrong-bytes
  title: zig 0.15.2 garbles an 8-byte struct returned in memory in a variadic call
  kind: violation
  rule: aapcs32/A.4
  declaration: |-
    struct S0 { double m0; };
    struct S0 f(int p0, ...);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: result.m0 is in d13'
    - 'caller: result.m0 is in no register or stack slot'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"double"}]},"parameters":[{"type":"int"}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/A.4|variadic,struct,floating type|

- id: arm-aapcs-vfp-c4df07c6
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-struct-higher-on-stack
  title: zig 0.15.2 passes an 8-byte struct at sp+8, not at sp+4
  kind: violation
  rule: aapcs32/C.8
  declaration: |-
    struct S0 { int m0[2]; };
    void f(int p0, int p1, int p2, int p3, int p4, struct S0 p5);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p5 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"int","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.8|struct|

- id: arm-aapcs-vfp-ca1d28bf
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-struct-s0-r0-float-to-integer
  title: zig 0.15.2 passes a 4-byte struct in r0, not in s0
  kind: violation
  rule: aapcs32/C.1.vfp
  declaration: |-
    struct S0 { float m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"float","count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.1.vfp|struct,floating type|

- id: arm-aapcs-vfp-cc9db26e
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-union-loses-r4-r5
  title: zig 0.15.2 does not preserve r4, r5 in a function that returns a union with an aligned member
  kind: violation
  rule: aapcs32/callee-saved
  declaration: |-
    union U0 { int m0 __attribute__((aligned(16))); };
    union U0 f(int p0, int p1, int p2);
  note: ""
  link: ""
  how: loses r4, r5
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: d8'
    - 'caller: r4'
    - 'caller: r5'
  signature: '{"convention":"default","result":{"kind":"union","members":[{"type":"int","align":16}]},"parameters":[{"type":"int"},{"type":"int"},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|caller-return|default|aapcs32/callee-saved|aligned member,union|r4, r5
  - violation|caller-return|default|aapcs32/callee-saved|aligned member,union|d8

- id: arm-aapcs-vfp-e029bd26
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-vector-float-to-integer
  title: zig 0.15.2 passes a struct with a vector in r0 and r1, not in d0
  kind: violation
  rule: aapcs32/C.1.vfp
  declaration: |-
    typedef int V1 __attribute__((vector_size(8)));
    struct S0 { V1 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r0,r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.1.vfp|vector,struct|

- id: arm-aapcs-vfp-ff1b7ef7
  target: arm-aapcs-vfp
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-aapcs32-realigned-integer-register-shifted
  title: zig 0.15.2 passes a struct with an aligned member in r1, not in r2 and r3
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { int m0 __attribute__((aligned(8))); };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from r1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|aligned member,struct|

- id: i386-sysv-368a79fc
  target: i386-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-i386-struct-higher-on-stack
  title: zig 0.15.2 passes the int of an 8-byte struct at sp+12, not at sp+4
  kind: violation
  rule: i386/pass.stack
  declaration: |-
    struct S0 { short m0; int m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from sp+0,sp+12
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/pass.stack|struct|

- id: ppc64le-elfv2-57a48094
  target: ppc64le-elfv2
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-elfv2-struct-r3-r4-integer-register-shifted
  title: zig 0.15.2 passes the last int of an 8-byte struct in r4, not in r3
  kind: violation
  rule: elfv2/gpr
  declaration: |-
    struct S0 { int m0; int m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r3,r4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/gpr|struct|

- id: riscv64-lp64d-0c58a6f7
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-realigned-bytes-missing
  title: zig 0.15.2 drops the double of a packed struct passed in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; double m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|packed,struct,floating type|

- id: riscv64-lp64d-11d88a19
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-bool-fa0-a0-float-to-integer
  title: zig 0.15.2 passes a struct with a _Bool in a0, not in fa0 and a0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { float m0; _Bool m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"_Bool"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|_Bool,struct,floating type|

- id: riscv64-lp64d-2c2c9925
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-long-double-lower-on-stack
  title: zig 0.15.2 passes a struct with a long double at sp+8, not at sp+16
  kind: violation
  rule: riscv/int.stack
  declaration: |-
    struct S0 { long double m0[1]; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"long double","count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.stack|long double,struct,floating type|

- id: riscv64-lp64d-2e2311ba
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-bit-packed-not-extended
  title: zig 0.15.2 does not extend a bit-packed struct passed in a0
  kind: violation
  rule: riscv/int.widening
  declaration: |-
    typedef unsigned short T0 /* as a bit-packed struct */;
    void f(T0 p0);
  note: ""
  link: ""
  how: not extended
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"scalar","of":"unsigned short","marks":["as a bit-packed struct"]}}]}'
  styles:
  - copy
  keys:
  - violation|extension|default|riscv/int.widening|bit-packed struct|

- id: riscv64-lp64d-5f845b89
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-vector-alignment
  title: zig 0.15.2 aligns an 8-byte vector to 8, not 4
  kind: violation
  rule: riscv/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - alignment of V0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|riscv/layout.vector|vector|alignment

- id: riscv64-lp64d-90a32c5f
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-struct-fa0-a0-float-to-integer
  title: zig 0.15.2 passes a 4-byte struct in a0, not in fa0
  kind: violation
  rule: riscv/fp.struct
  declaration: |-
    struct S0 { float m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"float","count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.struct|struct,floating type|

- id: riscv64-lp64d-962aeb53
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-union-callee-owned
  title: zig 0.15.2 counts on memory that the callee may overwrite in a function that takes a union with an aligned member
  kind: violation
  rule: riscv/callee-owned
  declaration: |-
    union U0 { int m0 __attribute__((aligned(32))); };
    void f(union U0 p0);
  note: ""
  link: ""
  how: callee-owned
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: fails'
    - 'caller: fs11'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"int","align":32}]}}]}'
  styles:
  - copy
  keys:
  - violation|callee-owned|default|riscv/callee-owned|aligned member,union|
  - violation|callee-owned|default|riscv/callee-owned|aligned member,union|fs11

- id: riscv64-lp64d-98453ff4
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-long-double-a0-address-to-integer
  title: zig 0.15.2 passes a struct with a long double in a0, a1 and a2, not by address
  kind: violation
  rule: riscv/int.by-reference
  declaration: |-
    struct S0 { int m0; long double m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: address to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0,a1,a2
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.by-reference|long double,struct,floating type|

- id: riscv64-lp64d-9990aac9
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-variadic-struct-wrong-bytes
  title: zig 0.15.2 garbles an 8-byte struct passed in a1 in a variadic call
  kind: violation
  rule: riscv/int.one-register
  declaration: |-
    struct S0 { int m0; float m1; };
    void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: p1.m1 is in a2'
    - 'caller: p1.m1 is in a2 or s6'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.one-register|variadic,struct,floating type|

- id: riscv64-lp64d-a71c2c03
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-variadic-long-double-wrong-bytes
  title: zig 0.15.2 garbles a struct with a long double passed in a2 and a3 in a variadic call
  kind: violation
  rule: riscv/int.register-pair
  declaration: |-
    struct S1 { long double m0; };
    struct S0 { struct S1 m0; };
    void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: p1.m0.m0 is in a1'
    - 'caller: p1.m0.m0 is in a1 or s6'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"long double"}]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.register-pair|variadic,long double,struct,floating type|

- id: riscv64-lp64d-e222b26b
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-struct-a0-fa7-integer-to-float
  title: zig 0.15.2 passes an 8-byte struct in fa7 and a0, not in a0
  kind: violation
  rule: riscv/int.one-register
  declaration: |-
    struct S0 { float m0; float m1; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, struct S0 p7);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p7 from fa7,a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.one-register|struct,floating type|

- id: riscv64-lp64d-e92afba2
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-variadic-not-extended
  title: zig 0.15.2 does not extend an int passed in a1 in a variadic call
  kind: violation
  rule: riscv/int.widening
  declaration: 'void f(int p0, ...); /* ... receives: int */'
  note: ""
  link: ""
  how: not extended
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"int"}]}'
  styles:
  - narrow
  keys:
  - violation|extension|default|riscv/int.widening|variadic|

- id: riscv64-lp64d-e970f9cc
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-struct-fa0-stack-to-float
  title: zig 0.15.2 passes the float of an 8-byte struct in fa0, not on the stack
  kind: violation
  rule: riscv/int.stack
  declaration: |-
    struct S0 { int m0; float m1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, struct S0 p8);
  note: ""
  link: ""
  how: stack to float register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p8 from sp+0,fa0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.stack|struct,floating type|

- id: riscv64-lp64d-f9a47c4f
  target: riscv64-lp64d
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-riscv-realigned-bytes-missing
  title: zig 0.15.2 drops the float of a struct with an aligned member passed in fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct S0 { int m0; float m1 __attribute__((aligned(8))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"float","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|aligned member,struct,floating type|

- id: s390x-elf-a4878097
  target: s390x-elf
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-s390x-struct-r2-result-address-to-integer
  title: zig 0.15.2 returns a 4-byte struct in r2, not in memory
  kind: violation
  rule: s390x/result.memory
  declaration: |-
    struct S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""
  how: address to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: result.m0 is in r2'
    - reads result from r2
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|s390x/result.memory|struct|

- id: x86_64-sysv-05672ef3
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-struct-crash-21f13816
  title: 'zig 0.15.2 crashes on returning a 12-byte struct: reached unreachable code'
  kind: compiler-crash
  declaration: |-
    struct S0 { int m0; int m1[2]; };
    struct S0 f(void);
  note: ""
  link: ""
  how: 'crash: reached unreachable code'
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'compiler: reached unreachable code'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"int","count":2}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||struct|reached unreachable code

- id: x86_64-sysv-0fc868d6
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-zero-sized-float-to-integer
  title: zig 0.15.2 passes a struct with a zero-sized field in rdi, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct /* with a zero-sized field */ S0 { float m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"}],"marks":["with a zero-sized field"]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|zero-sized field,struct,floating type|

- id: x86_64-sysv-103ef38d
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-struct-r8-integer-to-stack
  title: zig 0.15.2 passes a 16-byte struct on the stack, not in r8 and r9
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    struct S0 { int m0; long m1; };
    void f(int p0, int p1, int p2, int p3, float p4, struct S0 p5);
  note: ""
  link: ""
  how: integer register to stack
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p5 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|struct,floating type|

- id: x86_64-sysv-110f6a36
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-realigned-integer-register-shifted
  title: zig 0.15.2 passes the argument after a struct with an aligned member in rdx, not in rsi
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    struct S0 { int m0 __attribute__((aligned(16))); };
    void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from rdx
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","align":16}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|aligned member,struct|

- id: x86_64-sysv-171772a9
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-realigned-crash-08cf6fe9
  title: 'zig 0.15.2 crashes on returning a packed struct: reached unreachable code'
  kind: compiler-crash
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; long m1; };
    struct S0 f(void);
  note: ""
  link: ""
  how: 'crash: reached unreachable code'
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'compiler: reached unreachable code'
  signature: '{"convention":"default","result":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"long"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||packed,struct|reached unreachable code

- id: x86_64-sysv-29800c68
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-one-element-vector-float-to-integer
  title: zig 0.15.2 passes an 8-byte vector in rdi, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    typedef long long V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"long long","count":1}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|one-element vector,vector|

- id: x86_64-sysv-322538e7
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-union-corrupts-memory
  title: zig 0.15.2 corrupts memory on receiving a union
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    union U0 { float m0; float m1; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|union,floating type|

- id: x86_64-sysv-42d26d1a
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-empty-crash-c36eba7a
  title: 'zig 0.15.2 crashes on a struct with an empty member: reached unreachable code'
  kind: compiler-crash
  declaration: |-
    struct S1 { };
    struct S0 { long m0; struct S1 m1[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: reached unreachable code'
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'compiler: reached unreachable code'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long"},{"type":{"kind":"array","of":{"kind":"struct","members":[]},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||empty record,struct|reached unreachable code

- id: x86_64-sysv-458ba533
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-empty-float-to-integer
  title: zig 0.15.2 passes a struct with an empty member in rdi, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S1 { };
    struct S0 { float m0; struct S1 m1[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"array","of":{"kind":"struct","members":[]},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|empty record,struct,floating type|

- id: x86_64-sysv-50c58f10
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-variadic-struct-wrong-bytes
  title: zig 0.15.2 garbles a 16-byte struct passed on the stack in a variadic call
  kind: violation
  rule: x86-64/pass.no-register
  declaration: |-
    struct S0 { int m0; long m1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: fails'
    - 'caller: p6.m0 is in no register or stack slot'
    - 'caller: p6.m0 is in r13'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.no-register|variadic,struct|

- id: x86_64-sysv-54e65428
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-union-corrupts-memory
  title: zig 0.15.2 corrupts memory on receiving a union
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    union U0 { signed char m0[9]; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":{"kind":"array","of":"signed char","count":9}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|union|

- id: x86_64-sysv-604c117d
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-vector-higher-on-stack
  title: zig 0.15.2 passes an 8-byte vector at sp+16, not at sp+8
  kind: violation
  rule: x86-64/pass.no-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, V0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.no-register|vector,floating type|

- id: x86_64-sysv-69201278
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-small-vector-bytes-missing
  title: zig 0.15.2 drops the 2-byte vector of a 2-byte struct when it is passed
  kind: violation
  rule: x86-64/unspecified.vector
  declaration: |-
    typedef signed char V1 __attribute__((vector_size(2)));
    struct S0 { V1 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'pair: fails'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"signed char","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/unspecified.vector|vector under 8 bytes,vector,struct|

- id: x86_64-sysv-6d023ae0
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-struct-higher-on-stack
  title: zig 0.15.2 passes an 8-byte struct at sp+16, not at sp+8
  kind: violation
  rule: x86-64/pass.no-register
  declaration: |-
    struct S0 { float m0; float m1; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.no-register|struct,floating type|

- id: x86_64-sysv-709d3b9e
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-realigned-stack-to-float
  title: zig 0.15.2 passes a struct with an aligned member in xmm0, not on the stack
  kind: violation
  rule: x86-64/pass.memory
  declaration: |-
    struct S0 { double m0 __attribute__((aligned(32))); };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack to float register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from xmm0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"double","align":32}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.memory|aligned member,struct,floating type|

- id: x86_64-sysv-7ef7f201
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-long-double-r9-stack-to-integer
  title: zig 0.15.2 passes a 16-byte struct in r9 and on the stack, not wholly on the stack
  kind: violation
  rule: x86-64/pass.revert
  declaration: |-
    struct S0 { int m0; long double m1; };
    struct S1 { int m0; long m1; };
    struct S0 f(int p0, int p1, int p2, int p3, struct S1 p4);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p4 from r9,sp+0
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int"},{"type":"long double"}]},"parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.revert|long double,struct,floating type|

- id: x86_64-sysv-7f2bf0e3
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-float16-float-to-stack
  title: zig 0.15.2 passes a struct with a _Float16 on the stack, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S0 { _Float16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to stack
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|_Float16,struct,floating type|

- id: x86_64-sysv-83d89214
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-variadic-long-double-wrong-bytes
  title: zig 0.15.2 garbles a struct with a long double passed on the stack in a variadic call
  kind: violation
  rule: x86-64/pass.x87
  declaration: |-
    struct S0 { long double m0; };
    void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: p1.m0 is in no register or stack slot'
    - 'caller: p1.m0 is in r14'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"long double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.x87|variadic,long double,struct,floating type|

- id: x86_64-sysv-926625fc
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-realigned-stack-to-integer
  title: zig 0.15.2 passes a packed struct in rdi and rsi, not on the stack
  kind: violation
  rule: x86-64/aggregate.1.unaligned
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; long m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi,rsi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/aggregate.1.unaligned|packed,struct|

- id: x86_64-sysv-9901e3d6
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-realigned-higher-on-stack
  title: zig 0.15.2 passes a struct with an aligned member at sp+16, not at sp+8
  kind: violation
  rule: x86-64/pass.no-register
  declaration: |-
    struct S0 { int m0 __attribute__((aligned(8))); short m1[3]; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, struct S0 p7);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p7 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int","align":8},{"type":{"kind":"array","of":"short","count":3}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.no-register|aligned member,struct|

- id: x86_64-sysv-9e0e2de2
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-variadic-struct-wrong-bytes
  title: zig 0.15.2 garbles a 24-byte struct passed on the stack in a variadic call
  kind: violation
  rule: x86-64/pass.memory
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: fails'
    - 'caller: p1.m0 is in no register or stack slot'
    - 'caller: p1.m0 is in r14'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.memory|variadic,struct|

- id: x86_64-sysv-a5222e3c
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-struct-xmm0-rdi-float-to-integer
  title: zig 0.15.2 passes a 4-byte struct in rdi, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    struct S0 { float m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"float","count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|struct,floating type|

- id: x86_64-sysv-aefabf98
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-variadic-struct-wrong-bytes
  title: zig 0.15.2 garbles a 16-byte struct passed on the stack in a variadic call
  kind: violation
  rule: x86-64/pass.revert
  declaration: |-
    struct S0 { int m0; long m1; };
    void f(int p0, int p1, int p2, int p3, int p4, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'caller: p5.m0 is in no register or stack slot'
    - 'caller: p5.m0 is in r12'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.revert|variadic,struct|

- id: x86_64-sysv-b1146144
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-win64-ms_abi-float128-address-to-float
  title: zig 0.15.2 passes a __float128 in xmm0, not by address, under ms_abi
  kind: violation
  rule: win64/pass.by-reference
  declaration: "__attribute__((ms_abi)) void f(__float128 p0);"
  note: ""
  link: ""
  how: address to float register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from xmm0
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"__float128"}]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|win64/pass.by-reference|__float128,convention attribute,floating type|

- id: x86_64-sysv-b12c509e
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-realigned-crash-08cf6fe9
  title: 'zig 0.15.2 crashes on returning a struct with an aligned member: reached unreachable code'
  kind: compiler-crash
  declaration: |-
    struct S0 { int m0 __attribute__((aligned(16))); };
    struct S0 f(void);
  note: ""
  link: ""
  how: 'crash: reached unreachable code'
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'compiler: reached unreachable code'
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":"int","align":16}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||aligned member,struct|reached unreachable code

- id: x86_64-sysv-d1526268
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-union-corrupts-memory
  title: zig 0.15.2 corrupts memory on receiving a union with an aligned member
  kind: violation
  rule: x86-64/pass.integer
  declaration: |-
    union U0 { int m0 __attribute__((aligned(8))); };
    void f(union U0 p0);
  note: ""
  link: ""
  how: corrupts memory
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"int","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.integer|aligned member,union|

- id: x86_64-sysv-dd20dd8f
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-union-lower-on-stack
  title: zig 0.15.2 passes a union with a vector partly in xmm0, not wholly on the stack
  kind: violation
  rule: x86-64/pass.revert
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    union U0 { int m0; V1 m1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, union U0 p6);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p6 from sp+0,xmm0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"union","members":[{"type":"int"},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.revert|vector,union|

- id: x86_64-sysv-e5bc296f
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-empty-crash-c36eba7a
  title: 'zig 0.15.2 crashes on a struct with a zero-length array: reached unreachable code'
  kind: compiler-crash
  declaration: |-
    struct S0 { int m0; long m1[0]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: reached unreachable code'
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'compiler: reached unreachable code'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"long"}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||zero-length array,struct|reached unreachable code

- id: x86_64-sysv-fa71d6d1
  target: x86_64-sysv
  toolchains:
  - zig-0.15 -OReleaseFast -fllvm
  cause: zig-x86-64-struct-xmm0-stack-to-float
  title: zig 0.15.2 passes the double of a 16-byte struct in xmm0, not on the stack
  kind: violation
  rule: x86-64/pass.revert
  declaration: |-
    struct S0 { int m0; double m1; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, struct S0 p6);
  note: ""
  link: ""
  how: stack to float register
  observed:
    zig-0.15 -OReleaseFast -fllvm:
    - 'callee: fails'
    - 'caller: fails'
    - reads p6 from sp+0,xmm0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.revert|struct,floating type|
