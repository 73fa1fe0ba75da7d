# Findings that do not fail a run with --known.
format: 2
findings:
- id: aarch64-aapcs64-0e2531f2
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-aapcs64-realigned-lower-on-stack
  title: rustc 1.96.0 passes a struct with an aligned member at sp+8, not at sp+16
  kind: violation
  rule: aapcs64/C.6
  declaration: |-
    struct __attribute__((aligned(16))) S1 { double m0; double m1; };
    struct S0 { struct S1 m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","align":16,"members":[{"type":"double"},{"type":"double"}]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.6|aligned record,struct,floating type|

- id: aarch64-aapcs64-263e8c98
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-aapcs64-transparent-float-to-integer
  title: rustc 1.63.0 expects a transparent wrapper of a struct in x0, not in v0
  kind: violation
  rule: aapcs64/C.2
  declaration: |-
    struct /* in a transparent wrapper */ S0 { float m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - reads p0 from x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"}],"marks":["in a transparent wrapper"]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.2|transparent wrapper,struct,floating type|

- id: aarch64-aapcs64-331e8cfa
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-aapcs64-int128-lower-on-stack
  title: rustc 1.63.0 passes a struct with an __int128 at sp+8, not at sp+16
  kind: violation
  rule: aapcs64/C.15
  declaration: |-
    struct S0 { __int128 m0; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, struct S0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"__int128"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.15|__int128,struct|

- id: aarch64-aapcs64-548f2c41
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-aapcs64-vector-float-to-address
  title: rustc 1.96.0 expects a struct with a vector by address, not in v0 and v1
  kind: violation
  rule: aapcs64/C.2
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to address
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - reads p0 from *x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.2|vector,struct|

- id: aarch64-aapcs64-5dcaadd2
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-aapcs64-union-integer-register-shifted
  title: rustc 1.63.0 passes a union with a vector in x1 and x2, not in x2 and x3
  kind: violation
  rule: aapcs64/C.10
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    union U0 { int m0; V1 m1; };
    void f(int p0, union U0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from x1,x2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"union","members":[{"type":"int"},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.10|vector,union|

- id: aarch64-aapcs64-70af61c8
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-aapcs64-bool-not-extended
  title: rustc 1.96.0 counts on the unspecified bits above a _Bool passed in x0
  kind: violation
  rule: aapcs64/C.9
  declaration: void f(_Bool p0);
  note: ""
  link: ""
  how: not extended
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"_Bool"}]}'
  styles:
  - widen
  keys:
  - violation|extension|default|aapcs64/C.9|_Bool|

- id: aarch64-aapcs64-7c328c99
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-aapcs64-int128-integer-register-shifted
  title: rustc 1.63.0 passes a struct with an __int128 in x1 and x2, not in x2 and x3
  kind: violation
  rule: aapcs64/C.10
  declaration: |-
    struct S0 { __int128 m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from x1,x2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":"__int128"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.10|__int128,struct|

- id: aarch64-aapcs64-98cd39ec
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-aapcs64-not-extended
  title: rustc 1.63.0 counts on the unspecified bits above a short passed in x0
  kind: violation
  rule: aapcs64/C.9
  declaration: void f(short p0);
  note: ""
  link: ""
  how: not extended
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"short"}]}'
  styles:
  - widen
  keys:
  - violation|extension|default|aapcs64/C.9||

- id: aarch64-aapcs64-e10fa49a
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-aapcs64-realigned-integer-register-shifted
  title: rustc 1.63.0 passes a struct with an aligned member in x1, not in x2 and x3
  kind: violation
  rule: aapcs64/C.10
  declaration: |-
    struct __attribute__((aligned(16))) S1 { int m0; };
    struct S0 { struct S1 m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from x1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","align":16,"members":[{"type":"int"}]}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.10|aligned record,struct|

- id: aarch64-aapcs64-fba543e6
  target: aarch64-aapcs64
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-aapcs64-struct-x7-stack-to-integer
  title: rustc 1.63.0 passes a 12-byte struct in x7 and on the stack, not wholly on the stack
  kind: violation
  rule: aapcs64/C.15
  declaration: |-
    struct S0 { int m0; int m1; int m2; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, struct S0 p7);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p7 from x7,sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"int"},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.15|struct|

- id: aarch64-windows-548f2c41
  target: aarch64-windows
  toolchains:
  - rustc-1.96
  cause: rustc-aapcs64-vector-float-to-address
  title: rustc 1.96.0 passes a struct with a vector by address, not in v0 and v1
  kind: violation
  rule: aapcs64/C.2
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to address
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from *x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.2|vector,struct|

- id: aarch64-windows-58feecb6
  target: aarch64-windows
  toolchains:
  - rustc-1.96
  cause: rustc-aapcs64-win-arm64-variadic-struct-wrong-bytes
  title: rustc 1.96.0 garbles an 8-byte struct passed in x0 in a variadic call
  kind: violation
  rule: win-arm64/variadic
  declaration: |-
    struct S0 { float m0; float m1; };
    void f(struct S0 p0, ...);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    rustc-1.96:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"float"}]}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|win-arm64/variadic|variadic,struct,floating type|

- id: aarch64-windows-6948d465
  target: aarch64-windows
  toolchains:
  - rustc-1.96
  cause: rustc-aapcs64-win-arm64-variadic-vector-wrong-bytes
  title: rustc 1.96.0 garbles an 8-byte vector passed in x0 in a variadic call
  kind: violation
  rule: win-arm64/variadic
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0, ...);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    rustc-1.96:
    - 'caller: fails'
    - 'caller: p0 is in v0'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}],"varargs":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|win-arm64/variadic|vector,variadic|

- id: aarch64_be-aapcs64-548f2c41
  target: aarch64_be-aapcs64
  toolchains:
  - rustc-1.96
  cause: rustc-aapcs64-vector-float-to-address
  title: rustc 1.96.0 expects a struct with a vector by address, not in v0 and v1
  kind: violation
  rule: aapcs64/C.2
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to address
  observed:
    rustc-1.96:
    - 'callee: fails'
    - reads p0 from *x0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.2|vector,struct|

- id: aarch64_be-aapcs64-d07f41c6
  target: aarch64_be-aapcs64
  toolchains:
  - rustc-1.96
  cause: rustc-aapcs64-struct-higher-on-stack
  title: rustc 1.96.0 passes a 4-byte struct at sp+4, not at sp+0
  kind: violation
  rule: aapcs64/C.6
  declaration: |-
    struct S0 { float m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, struct S0 p8);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p8 from sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"struct","members":[{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs64/C.6|struct,floating type|

- id: arm-aapcs-bb7fa7ba
  target: arm-aapcs
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-aapcs32-realigned-integer-register-shifted
  title: rustc 1.96.0 passes an 8-byte-aligned struct in r2, not in r1 and r2
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct __attribute__((aligned(8))) S0 { int m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from r2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","align":8,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|aligned record,struct|

- id: arm-aapcs-vfp-b3b501ac
  target: arm-aapcs-vfp
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-aapcs32-float16-integer-to-float
  title: rustc 1.96.0 passes a struct with a _Float16 in s0, not in r0
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct S0 { _Float16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from s0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|_Float16,struct,floating type|

- id: arm-aapcs-vfp-b5142282
  target: arm-aapcs-vfp
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-aapcs32-transparent-float-to-integer
  title: rustc 1.63.0 passes a transparent wrapper of a struct in r0, not in s0
  kind: violation
  rule: aapcs32/C.1.vfp
  declaration: |-
    struct /* in a transparent wrapper */ S0 { float m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"}],"marks":["in a transparent wrapper"]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.1.vfp|transparent wrapper,struct,floating type|

- id: arm-aapcs-vfp-bb7fa7ba
  target: arm-aapcs-vfp
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-aapcs32-realigned-integer-register-shifted
  title: rustc 1.96.0 passes an 8-byte-aligned struct in r2, not in r1 and r2
  kind: violation
  rule: aapcs32/C.4
  declaration: |-
    struct __attribute__((aligned(8))) S0 { int m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from r2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","align":8,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.4|aligned record,struct|

- id: arm-aapcs-vfp-d52e04aa
  target: arm-aapcs-vfp
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-aapcs32-realigned-higher-on-stack
  title: rustc 1.96.0 passes an 8-byte-aligned struct at sp+8, not at sp+4
  kind: violation
  rule: aapcs32/C.8
  declaration: |-
    struct __attribute__((aligned(8))) S0 { int m0; };
    void f(int p0, int p1, int p2, int p3, int p4, struct S0 p5);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p5 from sp+8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","align":8,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/C.8|aligned record,struct|

- id: i386-sysv-7c26edf9
  target: i386-sysv
  toolchains:
  - rustc-1.96
  cause: rustc-i386-empty-call-crashes
  title: rustc 1.96.0 emits crashing code for returning a struct of only a zero-length array
  kind: violation
  rule: i386/return.memory
  declaration: |-
    struct S0 { int m0[0]; };
    struct S0 f(void);
  note: ""
  link: ""
  how: call crashes
  observed:
    rustc-1.96:
    - 'caller: fails'
    - reads result from nowhere
  signature: '{"convention":"default","result":{"kind":"struct","members":[{"type":{"kind":"array","of":"int"}}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/return.memory|zero-length array,struct|

- id: i386-sysv-81f300ec
  target: i386-sysv
  toolchains:
  - rustc-1.96
  cause: rustc-i386-attributes-i386-stdcall-vector-float-register-shifted
  title: rustc 1.96.0 cannot pass an 8-byte vector to its own function under stdcall
  kind: violation
  rule: i386/unspecified.no-vector-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    __attribute__((stdcall)) void f(V0 p0, V0 p1, V0 p2, V0 p3, int p4);
  note: ""
  link: ""
  how: float register shifted
  observed:
    rustc-1.96:
    - 'pair: fails'
    - reads p0 from xmm0
    - reads p1 from xmm1
    - reads p2 from xmm2
    - reads p4 from sp+16
  signature: '{"convention":"stdcall","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|stdcall|i386/unspecified.no-vector-register|vector,convention attribute|

- id: i386-sysv-81f300ec
  target: i386-sysv
  toolchains:
  - rustc-1.96
  cause: rustc-i386-attributes-i386-stdcall-vector-bytes-missing
  title: rustc 1.96.0 drops an 8-byte vector when it is returned under stdcall
  kind: violation
  rule: i386/unspecified.no-vector-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    __attribute__((stdcall)) V0 f(V0 p0, V0 p1, V0 p2, V0 p3, int p4);
  note: ""
  link: ""
  how: bytes missing
  observed:
    rustc-1.96:
    - 'pair: fails'
    - reads p0 from xmm0
    - reads p1 from xmm1
    - reads p2 from xmm2
    - reads p4 from sp+16
    - reads result from nowhere
  signature: '{"convention":"stdcall","result":{"kind":"vector","of":"int","count":2},"parameters":[{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|stdcall|i386/unspecified.no-vector-register|vector,convention attribute|

- id: i386-sysv-85553fcd
  target: i386-sysv
  toolchains:
  - rustc-1.96
  cause: rustc-i386-float128-lower-on-stack
  title: rustc 1.96.0 passes a struct with a __float128 at sp+4, not at sp+16
  kind: violation
  rule: i386/pass.aligned
  declaration: |-
    struct S0 { __float128 m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":"__float128"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/pass.aligned|__float128,struct,floating type|

- id: i386-sysv-bc763943
  target: i386-sysv
  toolchains:
  - rustc-1.96
  cause: rustc-i386-attributes-stdcall-bad-return
  title: rustc 1.96.0 emits crashing code for an 8-byte vector under stdcall
  kind: violation
  rule: i386/unspecified.no-vector-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    __attribute__((stdcall)) void f(V0 p0, V0 p1, V0 p2, V0 p3, int p4);
  note: ""
  link: ""
  how: call crashes
  observed:
    rustc-1.96:
    - 'pair: fails'
  signature: '{"convention":"stdcall","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"int","count":2}},{"type":"int"}]}'
  styles:
  - pressure
  keys:
  - violation|live-value|stdcall|i386/unspecified.no-vector-register|vector,convention attribute|

- id: i386-sysv-cef8ed28
  target: i386-sysv
  toolchains:
  - rustc-1.96
  cause: rustc-i386-vector-lower-on-stack
  title: rustc 1.96.0 passes a struct with a vector at sp+4, not at sp+16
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
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from sp+4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|i386/pass.aligned|vector,struct|

- id: ppc64le-elfv2-0cf085ff
  target: ppc64le-elfv2
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-elfv2-realigned-integer-register-shifted
  title: rustc 1.63.0 passes a 16-byte-aligned struct in r4, not in r5 and r6
  kind: violation
  rule: elfv2/gpr
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p1 from r4
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","align":16,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/gpr|aligned record,struct|

- id: ppc64le-elfv2-5db4eefc
  target: ppc64le-elfv2
  toolchains:
  - rustc-1.96
  cause: rustc-elfv2-float128-vector-float-to-integer
  title: rustc 1.96.0 passes a struct with a __float128 and a vector in r3, r4, r5 and r6, not in v2 and v3
  kind: violation
  rule: elfv2/binary128-like-vector
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct S0 { __float128 m0; V1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r3,r4,r5,r6
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__float128"},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/binary128-like-vector|__float128,vector,struct,floating type|

- id: ppc64le-elfv2-dc9e0c93
  target: ppc64le-elfv2
  toolchains:
  - rustc-1.96
  cause: rustc-elfv2-vector-float-to-integer
  title: rustc 1.96.0 passes a struct with a vector in r3, r4, r5 and r6, not in v2 and v3
  kind: violation
  rule: elfv2/homogeneous
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r3,r4,r5,r6
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/homogeneous|vector,struct|

- id: riscv32-ilp32d-473bf3f2
  target: riscv32-ilp32d
  toolchains:
  - rustc-1.96
  cause: rustc-riscv-stack-not-extended
  title: rustc 1.96.0 does not extend a signed char passed on the stack
  kind: violation
  rule: riscv/int.widening
  declaration: void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, signed char p8);
  note: ""
  link: ""
  how: not extended
  observed:
    rustc-1.96:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"signed char"}]}'
  styles:
  - copy
  keys:
  - violation|extension|default|riscv/int.widening||

- id: riscv32-ilp32d-5f845b89
  target: riscv32-ilp32d
  toolchains:
  - rustc-1.96
  cause: rustc-riscv-vector-alignment
  title: rustc 1.96.0 aligns an 8-byte vector to 8, not 4
  kind: violation
  rule: riscv/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    rustc-1.96:
    - alignment of V0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|riscv/layout.vector|vector|alignment

- id: riscv32-ilp32d-ba2a4c19
  target: riscv32-ilp32d
  toolchains:
  - rustc-1.96
  cause: rustc-riscv-struct-a0-fa0-integer-to-float
  title: rustc 1.96.0 passes an 8-byte struct in fa0 and a0, not in a0 and a1
  kind: violation
  rule: riscv/int.register-pair
  declaration: |-
    struct S0 { float m0; void *m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from fa0,a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"void *"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.register-pair|struct,floating type|

- id: riscv64-lp64d-0c58a6f7
  target: riscv64-lp64d
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-realigned-wrong-bytes
  title: rustc 1.63.0 garbles a packed struct passed in a0 and fa0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; double m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: p0.m1 is in no register or stack slot'
    - 'caller: p0.m1 is in s5'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|packed,struct,floating type|

- id: riscv64-lp64d-473bf3f2
  target: riscv64-lp64d
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-riscv-stack-not-extended
  title: rustc 1.96.0 does not extend an int passed on the stack
  kind: violation
  rule: riscv/int.widening
  declaration: void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8);
  note: ""
  link: ""
  how: not extended
  observed:
    rustc-1.96 -Copt-level=2:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}]}'
  styles:
  - narrow
  keys:
  - violation|extension|default|riscv/int.widening||

- id: riscv64-lp64d-5f845b89
  target: riscv64-lp64d
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-riscv-vector-alignment
  title: rustc 1.96.0 aligns an 8-byte vector to 8, not 4
  kind: violation
  rule: riscv/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    rustc-1.96 -Copt-level=2:
    - alignment of V0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|riscv/layout.vector|vector|alignment

- id: riscv64-lp64d-ba2a4c19
  target: riscv64-lp64d
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-riscv-struct-a0-fa0-integer-to-float
  title: rustc 1.96.0 passes a 16-byte struct in fa0 and a0, not in a0 and a1
  kind: violation
  rule: riscv/int.register-pair
  declaration: |-
    struct S0 { float m0; void *m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from fa0,a0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":"void *"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.register-pair|struct,floating type|

- id: s390x-elf-44aadacd
  target: s390x-elf
  toolchains:
  - rustc-1.96
  cause: rustc-s390x-transparent-float-to-integer
  title: rustc 1.96.0 passes a transparent wrapper of a struct in r2, not in f0
  kind: violation
  rule: s390x/double_or_float
  declaration: |-
    struct /* in a transparent wrapper */ S0 { float m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r2
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"}],"marks":["in a transparent wrapper"]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|s390x/double_or_float|transparent wrapper,struct,floating type|

- id: s390x-elf-723896de
  target: s390x-elf
  toolchains:
  - rustc-1.96
  cause: rustc-s390x-vector-alignment
  title: rustc 1.96.0 aligns a 32-byte vector to 32, not 8
  kind: violation
  rule: s390x/layout.vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    void f(V0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    rustc-1.96:
    - alignment of V0 is 32
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":8}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|s390x/layout.vector|vector over 16 bytes,vector|alignment

- id: s390x-elf-7507ecca
  target: s390x-elf
  toolchains:
  - rustc-1.96
  cause: rustc-s390x-union-integer-to-float
  title: rustc 1.96.0 passes a union in f0, not in r2
  kind: violation
  rule: s390x/simple_arg
  declaration: |-
    union U0 { float m0; };
    void f(union U0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from f0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|s390x/simple_arg|union,floating type|

- id: s390x-elf-855429b6
  target: s390x-elf
  toolchains:
  - rustc-1.96
  cause: rustc-s390x-empty-wrong-bytes
  title: rustc 1.96.0 garbles an empty struct returned in memory
  kind: violation
  rule: s390x/result.memory
  declaration: |-
    struct S0 { };
    struct S0 f(void);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    rustc-1.96:
    - 'caller: fails'
    - reads result from nowhere
  signature: '{"convention":"default","result":{"kind":"struct","members":[]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|default|s390x/result.memory|empty record,struct|

- id: s390x-elf-dd4fefa3
  target: s390x-elf
  toolchains:
  - rustc-1.96
  cause: rustc-s390x-struct-r2-f0-integer-to-float
  title: rustc 1.96.0 passes a 4-byte struct in f0, not in r2
  kind: violation
  rule: s390x/simple_arg
  declaration: |-
    struct S0 { float m0[1]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to float register
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from f0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":"float","count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|s390x/simple_arg|struct,floating type|

- id: s390x-elf-f817f69f
  target: s390x-elf
  toolchains:
  - rustc-1.96
  cause: rustc-s390x-empty-result-alias
  title: rustc 1.96.0 shares memory that must be the callee's own in a function that returns an empty struct
  kind: violation
  rule: s390x/result.memory
  declaration: |-
    struct S0 { };
    struct S0 f(void);
  note: ""
  link: ""
  how: alias
  observed:
    rustc-1.96:
    - 'caller: fails'
  signature: '{"convention":"default","result":{"kind":"struct","members":[]},"parameters":[]}'
  styles:
  - pressure
  keys:
  - violation|alias|default|s390x/result.memory|empty record,struct|

- id: s390x-elf-fc4a2906
  target: s390x-elf
  toolchains:
  - rustc-1.96
  cause: rustc-s390x-float16-float-to-integer
  title: rustc 1.96.0 passes a struct with a _Float16 in r2, not in f0
  kind: violation
  rule: s390x/double_or_float
  declaration: |-
    struct S0 { _Float16 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    rustc-1.96:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r2
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"_Float16"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|s390x/double_or_float|_Float16,struct,floating type|

- id: x86_64-sysv-09e0440b
  target: x86_64-sysv
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-x86-64-union-wrong-bytes
  title: rustc 1.63.0 garbles a union with a vector passed on the stack
  kind: violation
  rule: x86-64/pass.no-register
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    union U0 { V1 m0; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, union U0 p9);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"union","members":[{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.no-register|vector,union,floating type|

- id: x86_64-sysv-28c1308f
  target: x86_64-sysv
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-x86-64-int128-stack-to-integer
  title: rustc 1.63.0 passes an __int128 in r9 and on the stack, not wholly on the stack
  kind: violation
  rule: x86-64/pass.revert
  declaration: void f(int p0, int p1, int p2, int p3, int p4, __int128 p5);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p5 from r9,sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"__int128"}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.revert|__int128|

- id: x86_64-sysv-29800c68
  target: x86_64-sysv
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-x86-64-one-element-vector-float-to-integer
  title: rustc 1.96.0 passes an 8-byte vector in rdi, not in xmm0
  kind: violation
  rule: x86-64/pass.sse
  declaration: |-
    typedef long long V0 __attribute__((vector_size(8)));
    void f(V0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"long long","count":1}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.sse|one-element vector,vector|

- id: x86_64-sysv-5c5b31a6
  target: x86_64-sysv
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-x86-64-variadic-wide-vector-wrong-bytes
  title: rustc 1.63.0 garbles a 32-byte vector passed on the stack in a variadic call
  kind: violation
  rule: x86-64/varargs.wide-vector
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    rustc-1.63 -Copt-level=2:
    - 'caller: p1 is in xmm0'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","of":"int","count":8}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/varargs.wide-vector|vector over 16 bytes,vector,variadic|

- id: x86_64-sysv-5f1c933d
  target: x86_64-sysv
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-x86-64-realigned-wrong-bytes
  title: rustc 1.63.0 garbles a 32-byte-aligned struct passed on the stack
  kind: violation
  rule: x86-64/pass.memory
  declaration: |-
    struct __attribute__((aligned(32))) S0 { int m0; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, struct S0 p7);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","align":32,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.memory|aligned record,struct|

- id: x86_64-sysv-604c117d
  target: x86_64-sysv
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-x86-64-vector-higher-on-stack
  title: rustc 1.96.0 passes an 8-byte vector at sp+16, not at sp+8
  kind: violation
  rule: x86-64/pass.no-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, float p8, V0 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"vector","of":"int","count":2}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.no-register|vector,floating type|

- id: x86_64-sysv-75d19672
  target: x86_64-sysv
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-x86-64-int128-alignment
  title: rustc 1.63.0 aligns an __int128 to 8, not 16
  kind: violation
  rule: x86-64/layout.scalar
  declaration: void f(__int128 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    rustc-1.63 -Copt-level=2:
    - alignment of __int128 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":"__int128"}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|x86-64/layout.scalar|__int128|alignment

- id: x86_64-sysv-9dae6467
  target: x86_64-sysv
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-variadic-hidden-value-beside-another-function-cc7ae181
  title: rustc 1.96.0 miscompiles a function in a variadic call only if another is in the same file
  kind: violation
  declaration: |-
    struct S0 { __float128 m0[14]; };
    struct S0 f(struct S0 p0, ...);
    /* It passes alone, and fails beside: */
    typedef unsigned short V1_0 __attribute__((vector_size(8)));
    struct __attribute__((aligned(16))) S0_0 { __int128 m0; V1_0 m1; };
    typedef double V3_0 __attribute__((vector_size(16)));
    struct __attribute__((aligned(16))) S2_0 { V3_0 m0; V1_0 m1; };
    struct S0_0 g0(struct S0_0 p0, struct S2_0 p1, int p2, int p3, int p4, struct S0_0 p5, int p6, struct S0_0 p7, int p8, int p9, struct S0_0 p10, int p11);
    struct S1_1 { };
    struct __attribute__((aligned(32))) S0_1 { unsigned long long m0; struct S1_1 m1; float m2; };
    struct __attribute__((aligned(8))) S2_1 { struct S1_1 m0; unsigned long m1; };
    struct S0_1 g1(struct S2_1 p0, struct S2_1 p1, short p2);
    struct S0_2 { float m0; float m1; };
    struct S1_2 { void *m0; unsigned long long m1[6]; };
    struct S2_2 { unsigned char m0[8]; };
    struct S3_2 { double m0; double m1; };
    struct S4_2 { float m0; float m1; float m2; };
    struct S6_2 { float m0; };
    struct S5_2 { struct S6_2 m0; signed char m1; };
    struct S0_2 g2(int p0, double p1, struct S1_2 p2, ...); /* ... receives: struct S2_2, struct S3_2, struct S4_2, struct S5_2, float */
    typedef int T0_3 /* in a transparent wrapper */;
    typedef __int128 T1_3 /* in a transparent wrapper */;
    __int128 g3(__int128 p0, T0_3 p1, int p2, int p3, T1_3 p4, int p5, T0_3 p6, T1_3 p7, int p8);
    union U0_4 { float m0[4]; _Bool m1; };
    union U1_4 { float m0[4]; };
    union U0_4 g4(union U0_4 p0, double p1, double p2, double p3, double p4, double p5, double p6, ...); /* ... receives: union U1_4, float, union U0_4, float */
    union U1_5 { double m0; };
    struct S0_5 { union U1_5 m0; };
    union U3_5 { double m0; double m1[1]; };
    struct S2_5 { union U3_5 m0[2]; };
    struct S0_5 g5(struct S0_5 p0, struct S2_5 p1, ...); /* ... receives: struct S0_5 */
    typedef long long V1_6 __attribute__((vector_size(16)));
    struct S0_6 { V1_6 m0; double m1; };
    typedef unsigned V2_6 __attribute__((vector_size(16)));
    struct S0_6 g6(struct S0_6 p0, int p1, int p2, int p3, int p4, V2_6 p5, struct S0_6 p6, int p7, int p8, ...); /* ... receives: struct S0_6, struct S0_6, int */
    struct S0_7 { float m0; };
    struct S1_7 { long long m0; double m1; };
    struct S0_7 g7(struct S1_7 p0, double p1, double p2, double p3, double p4, double p5, double p6, struct S1_7 p7, struct S1_7 p8, double p9, ...); /* ... receives: struct S1_7, double */
    struct S0_8 { int m0[2]; int m1; signed char m2; };
    typedef int T1_8 /* in a transparent wrapper */;
    typedef short T2_8 /* in a transparent wrapper */;
    typedef void *T3_8 /* as an optional reference */;
    typedef long long V5_8 __attribute__((vector_size(8)));
    union /* in a transparent wrapper */ U6_8 { int m0; };
    struct /* in a transparent wrapper */ S4_8 { V5_8 m0; union U6_8 m1; };
    typedef float V8_8 __attribute__((vector_size(16)));
    struct S7_8 { V8_8 m0; double m1; };
    struct S0_8 g8(void *p0, short p1, T1_8 p2, void *p3, unsigned p4, unsigned p5, T2_8 p6, T3_8 p7, short p8, struct S4_8 p9, struct S7_8 p10, unsigned char p11);
    struct S0_9 { __float128 m0[14]; };
    struct S0_9 g9(struct S0_9 p0);
  note: ""
  link: ""
  how: 'hidden-value: rax'
  observed:
    rustc-1.96 -Copt-level=2:
    - 'caller: rax'

- id: x86_64-sysv-a7692c41
  target: x86_64-sysv
  toolchains:
  - rustc-1.96 -Copt-level=2
  cause: rustc-x86-64-vector-higher-on-stack
  title: rustc 1.96.0 passes a struct with a vector at sp+16, not at sp+8
  kind: violation
  rule: x86-64/pass.revert
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    struct S1 { int m0; V0 m1; };
    void f(float p0, float p1, float p2, float p3, float p4, float p5, float p6, float p7, V0 p8, struct S1 p9);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    rustc-1.96 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p9 from sp+16
  signature: '{"convention":"default","result":"void","parameters":[{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":"float"},{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"vector","of":"int","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.revert|vector,struct,floating type|

- id: x86_64-sysv-fb9938ee
  target: x86_64-sysv
  toolchains:
  - rustc-1.63 -Copt-level=2
  cause: rustc-x86-64-realigned-wrong-bytes
  title: rustc 1.63.0 garbles a 16-byte-aligned struct passed on the stack
  kind: violation
  rule: x86-64/pass.no-register
  declaration: |-
    struct __attribute__((aligned(16))) S0 { int m0; };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, struct S0 p7);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    rustc-1.63 -Copt-level=2:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","align":16,"members":[{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/pass.no-register|aligned record,struct|
