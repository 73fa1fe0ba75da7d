# Findings that do not fail a run with --known.
format: 2
findings:
- id: aarch64-aapcs64-00aa3efa
  target: aarch64-aapcs64
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-aapcs64-ext-vector-wrong-bytes
  title: clang 23 cannot pass a struct with an ext_vector_type to its own function
  kind: violation
  rule: common/ext_vector_type
  declaration: |-
    typedef _Bool V1 __attribute__((ext_vector_type(128)));
    struct S0 { V1 m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O0:
    - 'pair: fails'
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","form":"ext_vector_type","of":"_Bool","count":128}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/ext_vector_type|ext_vector_type,vector,_Bool,struct|

- id: aarch64-aapcs64-13aeb157
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-15 -O2
  cause: gcc-itanium-non-trivial-deleted
  title: GCC 15 moves a non-trivial struct with a deleted constructor away from where it was built
  kind: violation
  rule: itanium/non-trivial-parameter
  declaration: |-
    struct S1 { int m0; S1() = default; S1(const void *, void **); S1(const S1 &) = delete; };
    struct S0 { long double m0; struct S1 m1; S0() = default; S0(const void *, void **); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: object-address
  observed:
    aarch64-linux-gnu-gcc-15 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"long double"},{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["deleted copy constructor"]}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|object-address|default|itanium/non-trivial-parameter|long double,struct,floating type,deleted member,C++|

- id: aarch64-aapcs64-1914b9c3
  target: aarch64-aapcs64
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-aapcs64-swiftcall-realigned-integer-register-shifted
  title: clang 23 passes the __int128 of a packed struct in x1 and x2, not in x2 and x3, under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    struct __attribute__((packed)) S0 { long m0; __int128 m1; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from x0,x1,x2
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from x0,x1,x2
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"long"},{"type":"__int128"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|__int128,packed,struct,swift convention|

- id: aarch64-aapcs64-21b9f260
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-15 -O2
  - clang-23 -O0
  - clang-23 -O2
  cause: differ-itanium-unspecified-packing
  title: clang 23 aligns a packed struct with an over-sized bit-field to 4, GCC 15 to 1
  kind: disagreement
  rule: itanium/unspecified.packing
  declaration: |-
    struct __attribute__((packed)) S0 { int m0 : 33; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    aarch64-linux-gnu-gcc-15 -O2:
    - size of struct S0 is 5
    clang-23 -O0:
    - size of struct S0 is 8
    clang-23 -O2:
    - size of struct S0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int","kind":"bit-field","width":33,"marks":["over-sized"]}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|itanium/unspecified.packing|packed,bit-field,struct,over-sized bit-field,C++|size

- id: aarch64-aapcs64-3af611be
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-15 -O2
  - clang-23 -O0
  - clang-23 -O2
  cause: differ-itanium-unspecified-homogeneous
  title: clang 23 passes a union with an empty member in C++ in v0, GCC 15 in x0
  kind: disagreement
  rule: itanium/unspecified.homogeneous
  declaration: |-
    struct S1 { };
    union U0 { float m0; struct S1 m1; };
    extern "C++" void f(union U0 p0);
  note: ""
  link: ""
  how: float register or integer register
  observed:
    aarch64-linux-gnu-gcc-15 -O2:
    - disagrees
    clang-23 -O0:
    - disagrees
    - reads p0 from v0
    clang-23 -O2:
    - disagrees
    - reads p0 from v0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"},{"type":{"kind":"struct","members":[],"marks":["empty class"]}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|itanium/unspecified.homogeneous|union,empty class,C++|

- id: aarch64-aapcs64-40142395
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-15 -O2
  - clang-23 -O0
  - clang-23 -O2
  cause: differ-itanium-unspecified-base-alignment
  title: clang 23 passes a struct with a base class and an empty member in x1, GCC 15 in x2
  kind: disagreement
  rule: itanium/unspecified.base-alignment
  declaration: |-
    struct __attribute__((aligned(16))) S1 { };
    struct S0 : S1 { int m1; };
    extern "C++" void f(int p0, struct S0 p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    aarch64-linux-gnu-gcc-15 -O2:
    - disagrees
    - reads p1 from x2
    clang-23 -O0:
    - disagrees
    - reads p1 from x1
    clang-23 -O2:
    - disagrees
    - reads p1 from x1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","align":16,"members":[],"marks":["empty class"]},"marks":["base class"]},{"type":"int"}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|itanium/unspecified.base-alignment|aligned record,base class,empty class,C++|

- id: aarch64-aapcs64-7c043071
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-15 -O2
  - clang-23 -O0
  - clang-23 -O2
  cause: differ-itanium-unspecified-non-trivial-part
  title: clang 23 passes a struct with a member that moves and a defaulted member in x0, GCC 15 by address
  kind: disagreement
  rule: itanium/unspecified.non-trivial-part
  declaration: |-
    struct S1 { int m0; S1() = default; S1(const void *, void **); S1(const S1 &) = default; S1(S1 &&); };
    struct S0 { struct S1 m0; S0() = default; S0(const S0 &) = default; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or address
  observed:
    aarch64-linux-gnu-gcc-15 -O2:
    - disagrees
    - reads p0 from *x0
    clang-23 -O0:
    - disagrees
    clang-23 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["defaulted copy constructor","has a move constructor"]}}],"marks":["defaulted copy constructor"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|itanium/unspecified.non-trivial-part|move constructor or assignment,defaulted member,C++|

- id: aarch64-aapcs64-838a90a2
  target: aarch64-aapcs64
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-itanium-record-no_unique_address-empty-bit-field-first-bit
  title: clang 23 starts a bit-field at bit 8, not 1
  kind: violation
  rule: itanium/layout
  declaration: |-
    struct S1 { };
    struct S0 { int m0 : 1; [[no_unique_address]] struct S1 m1; int m2 : 1; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: first bit differs
  observed:
    clang-23 -O0:
    - first bit of m2 in struct S0 is 8
    clang-23 -O2:
    - first bit of m2 in struct S0 is 8
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"bit-field","width":1},{"type":{"kind":"struct","members":[],"marks":["empty class"]},"marks":["no_unique_address"]},{"type":"int","kind":"bit-field","width":1}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|layout|default|itanium/layout|bit-field,struct,no_unique_address,empty class,C++|first bit

- id: aarch64-aapcs64-bc8eecbc
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-15 -O2
  cause: gcc-itanium-unspecified-wide-empty
  title: GCC 15 moves a non-trivial struct with a deleted constructor away from where it was built
  kind: violation
  rule: itanium/unspecified.wide-empty
  declaration: |-
    struct __attribute__((aligned(16))) S0 { };
    struct S2 { int m0; S2() = default; S2(const void *, void **); S2(const S2 &) = delete; };
    struct S1 { struct S2 m0; S1() = default; S1(const void *, void **); };
    extern "C++" void f(struct S0 p0, struct S1 p1);
  note: ""
  link: ""
  how: object-address
  observed:
    aarch64-linux-gnu-gcc-15 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","align":16,"members":[],"marks":["empty class"]}},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["deleted copy constructor"]}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|object-address|default|itanium/unspecified.wide-empty|aligned record,struct,deleted member,empty class,C++|

- id: aarch64-aapcs64-caac887a
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-15 -O2
  cause: gcc-aapcs64-realigned-alignment
  title: GCC 15 aligns an under-aligned struct typedef to 4, not 1
  kind: violation
  rule: aapcs64/layout.composite
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    extern "C++" void f(A0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    aarch64-linux-gnu-gcc-15 -O2:
    - alignment of A0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":1}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|layout|default|aapcs64/layout.composite|aligned typedef,struct,C++|alignment

- id: aarch64-aapcs64-e4b1bd18
  target: aarch64-aapcs64
  toolchains:
  - aarch64-linux-gnu-gcc-15 -O2
  - clang-23 -O0
  - clang-23 -O2
  cause: differ-itanium-unspecified-wide-empty
  title: clang 23 passes a 4-byte-aligned struct at sp+24, GCC 15 at sp+32
  kind: disagreement
  rule: itanium/unspecified.wide-empty
  declaration: |-
    struct __attribute__((aligned(16))) S1 { };
    struct S0 : S1 { };
    struct __attribute__((aligned(1))) S2 { int m0; };
    extern "C++" void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, struct S0 p9, struct S2 p10);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    aarch64-linux-gnu-gcc-15 -O2:
    - disagrees
    - reads p9 from nowhere
    clang-23 -O0:
    - disagrees
    - reads p10 from sp+24
    - reads p9 from nowhere
    clang-23 -O2:
    - disagrees
    - reads p10 from sp+24
    - reads p9 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","align":16,"members":[],"marks":["empty class"]},"marks":["base class"]}]}},{"type":{"kind":"struct","align":1,"members":[{"type":"int"}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|aapcs64/C.15|aligned record,struct,base class,empty class,C++|

- id: aarch64-aapcs64-feb823be
  target: aarch64-aapcs64
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-aapcs64-variadic-aligned-enum-integer-register-shifted
  title: clang 23 cannot pass an aligned enum to its own variadic function
  kind: violation
  rule: common/aligned-enum
  declaration: |-
    enum __attribute__((aligned(16))) E0 { E0_min = 0, E0_max = 1 };
    void f(int p0, ...); /* ... receives: enum E0 */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p1 from x2
    clang-23 -O2:
    - 'pair: fails'
    - reads p1 from x2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"enum","max":1,"align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/aligned-enum|aligned enum,variadic,enum|

- id: aarch64-aapcs64-ff33c3e0
  target: aarch64-aapcs64
  toolchains:
  - clang-23 -O0
  cause: clang-aapcs64-preserve_most-realigned-loses-x9
  title: clang 23 does not preserve x9 in a function that takes a 32-byte-aligned struct with a long double under preserve_most
  kind: violation
  rule: attributes/preserve_most
  declaration: |-
    struct __attribute__((aligned(32))) S0 { long double m0; long double m1; };
    __attribute__((preserve_most)) void f(struct S0 p0);
  note: ""
  link: ""
  how: loses x9
  observed:
    clang-23 -O0:
    - 'callee: x9'
  signature: '{"convention":"preserve_most","result":"void","parameters":[{"type":{"kind":"struct","align":32,"members":[{"type":"long double"},{"type":"long double"}]}}]}'
  styles:
  - copy
  keys:
  - violation|callee-saved|preserve_most|attributes/preserve_most|aligned record,other saved registers,long double,struct,floating type|x9

- id: aarch64-apple-c6282f41
  target: aarch64-apple
  toolchains:
  - clang-23 -O2
  cause: clang-aapcs64-apple-arm64-variadic-realigned-wrong-bytes
  title: clang 23 garbles an over-aligned struct typedef passed on the stack in a variadic call
  kind: violation
  rule: apple-arm64/variadic
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(32)));
    void f(int p0, ...); /* ... receives: A0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O2:
    - 'callee: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":32}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|apple-arm64/variadic|aligned typedef,variadic,struct|

- id: aarch64-apple-ed15a890
  target: aarch64-apple
  toolchains:
  - clang-23 -O2
  cause: clang-aapcs64-apple-arm64-variadic-ext-vector-wrong-bytes
  title: clang 23 cannot pass an ext_vector_type(128) of _Bool to its own variadic function
  kind: violation
  rule: common/ext_vector_type
  declaration: |-
    typedef _Bool V0 __attribute__((ext_vector_type(128)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","form":"ext_vector_type","of":"_Bool","count":128}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/ext_vector_type|ext_vector_type,vector,variadic,_Bool|

- id: arm-aapcs-vfp-05402438
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-one-element-vector-vector-crash-c5d76a29
  title: clang 23 crashes in the Post-RA pseudo instruction expansion pass on a struct with a one-element vector
  kind: compiler-crash
  declaration: |-
    typedef int V1 __attribute__((vector_size(8)));
    typedef double V2 __attribute__((vector_size(8)));
    struct S0 { V1 m0; V2 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: ''Post-RA pseudo instruction expansion pass'''
  observed:
    clang-23 -O0:
    - 'compiler: ''Post-RA pseudo instruction expansion pass'''
    clang-23 -O2:
    - 'compiler: ''Post-RA pseudo instruction expansion pass'''
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":2}},{"type":{"kind":"vector","of":"double","count":1}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||one-element vector,vector,struct,floating type|'Post-RA pseudo instruction expansion pass'

- id: arm-aapcs-vfp-0beb5923
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-itanium-unspecified-wide-empty
  title: clang 23 cannot pass the argument after an 8-byte-aligned empty class to its own variadic function
  kind: violation
  rule: itanium/unspecified.wide-empty
  declaration: |-
    struct __attribute__((aligned(8))) S0 { };
    extern "C++" void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p1 from nowhere
    clang-23 -O2:
    - 'pair: fails'
    - reads p1 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","align":8,"members":[],"marks":["empty class"]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/unspecified.wide-empty|aligned record,variadic,struct,empty class,C++|

- id: arm-aapcs-vfp-1757d1ee
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-aapcs32-cxx-variadic-empty-wrong-bytes
  title: clang 23 cannot pass the argument after an all-padding struct to its own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-members
  declaration: |-
    struct S0 { int : 1; int : 32; };
    extern "C++" void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p1 from nowhere
    clang-23 -O2:
    - 'pair: fails'
    - reads p1 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int","kind":"unnamed","width":1},{"type":"int","kind":"unnamed","width":32}]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-members|unnamed bit-field,bit-field,variadic,struct,C++|

- id: arm-aapcs-vfp-2c1b7748
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-swiftcall-swift-context-struct-bytes-missing
  title: clang 23 drops the first signed char of a 3-byte struct returned in r0 under swiftcall
  kind: violation
  rule: swift/open-register
  declaration: |-
    struct S0 { signed char m0; signed char m1; signed char m2; };
    __attribute__((swiftcall)) struct S0 f(void *p0 __attribute__((swift_context)));
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-23 -O0:
    - 'pair: fails'
    clang-23 -O2:
    - 'pair: fails'
    - reads result from nowhere
  signature: '{"convention":"swiftcall","result":{"kind":"struct","members":[{"type":"signed char"},{"type":"signed char"},{"type":"signed char"}]},"parameters":[{"type":"void *","marks":["swift_context"]}]}'
  styles:
  - copy
  - forward
  keys:
  - violation|value|swiftcall|swift/result|struct,swift context,swift convention|

- id: arm-aapcs-vfp-3311165c
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  cause: clang-aapcs32-swiftcall-bad-return
  title: clang 23 loses a live value across a call to a function that returns a 3-byte struct under swiftcall
  kind: violation
  rule: swift/callee-saved
  declaration: |-
    struct S0 { signed char m0; signed char m1; signed char m2; };
    __attribute__((swiftcall)) struct S0 f(void);
  note: ""
  link: ""
  how: loses a live value
  observed:
    clang-23 -O0:
    - 'caller: fails'
  signature: '{"convention":"swiftcall","result":{"kind":"struct","members":[{"type":"signed char"},{"type":"signed char"},{"type":"signed char"}]},"parameters":[]}'
  styles:
  - pressure
  keys:
  - violation|live-value|swiftcall|swift/callee-saved|struct,swift convention|

- id: arm-aapcs-vfp-48def0c6
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  cause: clang-aapcs32-swiftcall-struct-loses-r11
  title: clang 23 does not preserve r11 in a function that returns a 3-byte struct under swiftcall
  kind: violation
  rule: aapcs32/callee-saved
  declaration: |-
    struct S0 { signed char m0; signed char m1; signed char m2; };
    __attribute__((swiftcall)) struct S0 f(void);
  note: ""
  link: ""
  how: loses r11
  observed:
    clang-23 -O0:
    - 'caller: r11'
  signature: '{"convention":"swiftcall","result":{"kind":"struct","members":[{"type":"signed char"},{"type":"signed char"},{"type":"signed char"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|caller-return|swiftcall|aapcs32/callee-saved|struct,swift convention|r11

- id: arm-aapcs-vfp-9b1057da
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-aapcs32-variadic-ext-vector-wrong-bytes
  title: clang 23 cannot pass an ext_vector_type(128) of _Bool to its own variadic function
  kind: violation
  rule: aapcs32/unspecified.no-simd
  declaration: |-
    typedef _Bool V0 __attribute__((ext_vector_type(128)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O0:
    - 'pair: fails'
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","form":"ext_vector_type","of":"_Bool","count":128}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|aapcs32/unspecified.no-simd|ext_vector_type,vector,variadic,_Bool|

- id: arm-aapcs-vfp-c4b4d327
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  cause: clang-aapcs32-swiftcall-swift-error-struct-returned-argument
  title: clang 23 leaves the wrong value in a register in a function of 2 arguments under swiftcall
  kind: violation
  rule: swift/open-register
  declaration: |-
    struct S0 { signed char m0; signed char m1; signed char m2; };
    __attribute__((swiftcall)) struct S0 f(void *p0 __attribute__((swift_context)), void **p1 __attribute__((swift_error_result)));
  note: ""
  link: ""
  how: returned-argument
  observed:
    clang-23 -O0:
    - 'pair: fails'
  signature: '{"convention":"swiftcall","result":{"kind":"struct","members":[{"type":"signed char"},{"type":"signed char"},{"type":"signed char"}]},"parameters":[{"type":"void *","marks":["swift_context"]},{"type":"void *","marks":["swift_error_result"]}]}'
  styles:
  - copy
  keys:
  - violation|returned-argument|swiftcall|swift/open-register|struct,swift error,swift context,swift convention|

- id: arm-aapcs-vfp-de725fb0
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-vector-crash-7539d27f
  title: clang 23 crashes in the Post-RA pseudo instruction expansion pass on a struct with a vector
  kind: compiler-crash
  declaration: |-
    typedef int V1 __attribute__((vector_size(16)));
    typedef double V2 __attribute__((vector_size(16)));
    struct S0 { V1 m0; V2 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: ''Post-RA pseudo instruction expansion pass'''
  observed:
    clang-23 -O0:
    - 'compiler: ''Post-RA pseudo instruction expansion pass'''
    clang-23 -O2:
    - 'compiler: ''Post-RA pseudo instruction expansion pass'''
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":4}},{"type":{"kind":"vector","of":"double","count":2}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||vector,struct,floating type|'Post-RA pseudo instruction expansion pass'

- id: arm-aapcs-vfp-feb823be
  target: arm-aapcs-vfp
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-aapcs32-variadic-aligned-enum-integer-register-shifted
  title: clang 23 cannot pass an aligned enum to its own variadic function
  kind: violation
  rule: common/aligned-enum
  declaration: |-
    enum __attribute__((aligned(8))) E0 { E0_min = 0, E0_max = 1 };
    void f(int p0, ...); /* ... receives: enum E0 */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p1 from r2
    clang-23 -O2:
    - 'pair: fails'
    - reads p1 from r2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"enum","max":1,"align":8}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/aligned-enum|aligned enum,variadic,enum|

- id: i386-sysv-a13f1b81
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  cause: clang-i386-attributes-fastcall-cxx-member-pointer-integer-to-stack
  title: clang 23 passes a pointer to a member on the stack, not in ecx, under fastcall
  kind: violation
  rule: i386-attributes/fastcall
  declaration: |-
    struct OfM0; typedef int OfM0::*M0;
    extern "C++" __attribute__((fastcall)) void f(M0 p0);
  note: ""
  link: ""
  how: integer register to stack
  observed:
    clang-23 -O2 -msse2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from sp+0
  signature: '{"convention":"fastcall","result":"void","parameters":[{"type":{"kind":"member pointer","of":"long"}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|fastcall|i386-attributes/fastcall|convention attribute,pointer to member,C++|

- id: i386-sysv-cfc78346
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  cause: clang-i386-cxx-empty-callee-owned
  title: clang 23 counts on memory that the callee may overwrite in a function that takes an empty class
  kind: violation
  rule: i386/callee-owned
  declaration: |-
    struct S0 { };
    extern "C++" void f(int p0, double p1, struct S0 p2);
  note: ""
  link: ""
  how: callee-owned
  observed:
    clang-23 -O2 -msse2:
    - 'caller: esi'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"double"},{"type":{"kind":"struct","members":[],"marks":["empty class"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|callee-owned|default|i386/callee-owned|struct,floating type,empty class,C++|
  - violation|callee-owned|default|i386/callee-owned|struct,floating type,empty class,C++|esi

- id: loongarch64-lp64d-3ec95ff5
  target: loongarch64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-lapcs-cxx-variadic-empty-stack-to-integer
  title: clang 23 expects a struct with an empty member in a7, not on the stack, in a variadic call
  kind: violation
  rule: lapcs/on-stack
  declaration: |-
    struct S0 { };
    struct S1 { int m0; struct S0 m1; };
    extern "C++" void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, ...); /* ... receives: struct S0, struct S1 */
  note: ""
  link: ""
  how: stack to integer register
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - reads p7 from nowhere
    - reads p8 from a7
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}},{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"struct","members":[],"marks":["empty class"]}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/on-stack|variadic,struct,empty class,C++|

- id: loongarch64-lp64d-4794b587
  target: loongarch64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-lapcs-bitint-not-extended-in-memory
  title: clang 23 does not extend a struct with a _BitInt in memory
  kind: violation
  rule: lapcs/bitint-extension
  declaration: |-
    struct S0 { float m0; _BitInt(2) m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: not extended in memory
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"bitint","bits":2}}]}}]}'
  styles:
  - copy
  keys:
  - violation|memory-extension|default|lapcs/bitint-extension|_BitInt,struct,floating type|

- id: loongarch64-lp64d-9139045d
  target: loongarch64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-lapcs-cxx-member-pointer-float-to-integer
  title: clang 23 passes a struct with a pointer to a member in a0 and a1, not in fa0 and a0
  kind: violation
  rule: lapcs/mixed-struct
  declaration: |-
    struct OfM1; typedef int OfM1::*M1;
    struct S0 { float m0; M1 m1; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0,a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"member pointer","of":"long"}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/mixed-struct|struct,floating type,pointer to member,C++|

- id: loongarch64-lp64d-9bfe5774
  target: loongarch64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-lapcs-cxx-variadic-empty-integer-register-shifted
  title: clang 23 expects the argument after a 1-byte class of empty members in a2, not in a3, in a variadic call
  kind: violation
  rule: lapcs/gar
  declaration: |-
    struct S0 { };
    struct S1 { struct S0 m0; };
    extern "C++" void f(int p0, ...); /* ... receives: struct S0, struct S1, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - reads p1 from nowhere
    - reads p2 from nowhere
    - reads p3 from a2
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}}]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|lapcs/gar|variadic,struct,empty class,C++|

- id: loongarch64-lp64d-ea4e28e3
  target: loongarch64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-lapcs-bitint-not-extended
  title: clang 23 does not extend an unsigned _BitInt(17) passed in a0
  kind: violation
  rule: lapcs/extension
  declaration: void f(unsigned _BitInt(17) p0);
  note: ""
  link: ""
  how: not extended
  observed:
    clang-23 -O2:
    - 'caller: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":17,"unsigned":true}}]}'
  styles:
  - copy
  keys:
  - violation|extension|default|lapcs/extension|_BitInt|

- id: loongarch64-lp64d-f4a526d3
  target: loongarch64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-itanium-empty-result
  title: clang 23 passes the argument of a call that returns a 32-byte-aligned empty class in a1, not in a0
  kind: violation
  rule: itanium/empty-result
  declaration: |-
    struct __attribute__((aligned(32))) S0 { };
    extern "C++" struct S0 f(int p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a1
    - reads result from nowhere
  signature: '{"convention":"default","result":{"kind":"struct","align":32,"members":[],"marks":["empty class"]},"parameters":[{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/empty-result|aligned record,struct,empty class,C++|

- id: loongarch64-lp64d-feb823be
  target: loongarch64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-lapcs-variadic-aligned-enum-wrong-bytes
  title: clang 23 cannot pass an aligned enum to its own variadic function
  kind: violation
  rule: common/aligned-enum
  declaration: |-
    enum __attribute__((aligned(16))) E0 { E0_min = 0, E0_max = 1 };
    void f(int p0, ...); /* ... receives: enum E0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"enum","max":1,"align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/aligned-enum|aligned enum,variadic,enum|

- id: ppc64le-elfv2-00aa3efa
  target: ppc64le-elfv2
  toolchains:
  - clang-23 -O2
  cause: clang-elfv2-ext-vector-float-register-shifted
  title: clang 23 cannot pass a struct with an ext_vector_type to its own function
  kind: violation
  rule: common/ext_vector_type
  declaration: |-
    typedef _Bool V1 __attribute__((ext_vector_type(128)));
    struct S0 { V1 m0; V1 m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: float register shifted
  observed:
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"vector","form":"ext_vector_type","of":"_Bool","count":128}},{"type":{"kind":"vector","form":"ext_vector_type","of":"_Bool","count":128}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/ext_vector_type|ext_vector_type,vector,_Bool,struct|

- id: ppc64le-elfv2-538ee6a6
  target: ppc64le-elfv2
  toolchains:
  - clang-23 -O2
  cause: clang-elfv2-unprototyped-callee-owned
  title: clang 23 counts on memory that the callee may overwrite without a prototype
  kind: violation
  rule: elfv2/callee-owned
  declaration: void f(void) /* called without a prototype */;
  note: ""
  link: ""
  how: callee-owned
  observed:
    clang-23 -O2:
    - 'caller: fails'
  signature: '{"convention":"unprototyped","result":"void","parameters":[]}'
  styles:
  - copy
  keys:
  - violation|callee-owned|unprototyped|elfv2/callee-owned|call without a prototype|

- id: ppc64le-elfv2-5db4eefc
  target: ppc64le-elfv2
  toolchains:
  - clang-23 -O2
  cause: clang-elfv2-float128-vector-float-to-integer
  title: clang 23 passes a struct with a __float128 and a vector in r3, r4, r5 and r6, not in v2 and v3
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
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from r3,r4,r5,r6
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"__float128"},{"type":{"kind":"vector","of":"int","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|elfv2/binary128-like-vector|__float128,vector,struct,floating type|

- id: ppc64le-elfv2-8cae624d
  target: ppc64le-elfv2
  toolchains:
  - clang-23 -O2
  cause: clang-itanium-non-trivial-deleted
  title: clang 23 passes a non-trivial struct with a deleted constructor in f1, not by address
  kind: violation
  rule: itanium/non-trivial-parameter
  declaration: |-
    struct S0 { float m0; S0() = default; S0(const void *, void **); S0(const S0 &) = delete; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: address to float register
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from f1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"}],"marks":["deleted copy constructor"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/non-trivial-parameter|struct,floating type,deleted member,C++|

- id: ppc64le-elfv2-9be08101
  target: ppc64le-elfv2
  toolchains:
  - clang-23 -O2
  cause: clang-elfv2-unprototyped-bytes-missing
  title: clang 23 drops part of a double passed in f1 and r3 without a prototype
  kind: violation
  rule: elfv2/unprototyped
  declaration: void f(double p0) /* called without a prototype */;
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-23 -O2:
    - 'caller: fails'
    - reads p0 from f1
  signature: '{"convention":"unprototyped","result":"void","parameters":[{"type":"double"}]}'
  styles:
  - copy
  keys:
  - violation|value|unprototyped|elfv2/unprototyped|call without a prototype,floating type|

- id: ppc64le-elfv2-fe2f14ef
  target: ppc64le-elfv2
  toolchains:
  - clang-23 -O2
  cause: clang-elfv2-cxx-non-trivial-empty-object-address
  title: clang 23 moves a non-trivial struct away from where it was built
  kind: violation
  rule: itanium/unspecified.class-parts
  declaration: |-
    struct S1 { };
    struct S0 { float m0; struct S1 m1; };
    struct S2 { float m0; S2() = default; S2(const void *, void **); S2(const S2 &); };
    extern "C++" void f(struct S0 p0, struct S2 p1);
  note: ""
  link: ""
  how: object-address
  observed:
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"struct","members":[],"marks":["empty class"]}}]}},{"type":{"kind":"struct","members":[{"type":"float"}],"marks":["has a copy constructor"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|object-address|default|itanium/unspecified.class-parts|struct,floating type,empty class,copy constructor or destructor,C++|

- id: riscv32-ilp32d-1c3acee3
  target: riscv32-ilp32d
  toolchains:
  - clang-23 -O2
  cause: clang-riscv-tail-call-stack-argument
  title: clang 23 miscompiles passing an int on the stack in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, int p7, int p8, int p9, int p10, int p11, int p12, int p13, int p14) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-23 -O2:
    - 'callee: p8 is in t0'
    - reads p10 from sp+24
    - reads p8 from sp+16
    - reads p9 from sp+20
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|musttail,tail call|

- id: riscv32-ilp32d-8de22bfc
  target: riscv32-ilp32d
  toolchains:
  - clang-23 -O2
  cause: clang-riscv-cxx-member-pointer-float-to-integer
  title: clang 23 passes a struct with a pointer to a member in a0 and a1, not in fa0 and a0
  kind: violation
  rule: riscv/fp.mixed-struct
  declaration: |-
    struct OfM1; typedef int OfM1::*M1;
    struct S0 { float m0; M1 m1; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: float register to integer register
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from a0,a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"float"},{"type":{"kind":"member pointer","of":"long"}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/fp.mixed-struct|struct,floating type,pointer to member,C++|

- id: riscv32-ilp32d-a9ed2746
  target: riscv32-ilp32d
  toolchains:
  - clang-23 -O2
  cause: clang-bit-field-bytes-missing
  title: clang 23 drops the bit-field of a packed struct when it is passed
  kind: violation
  rule: riscv/unspecified.flattening
  declaration: |-
    struct __attribute__((packed)) S0 { float m0; long long m1 : 1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from fa0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"float"},{"type":"long long","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/unspecified.flattening|packed,bit-field,struct,floating type|

- id: riscv32-ilp32d-b64e89b6
  target: riscv32-ilp32d
  toolchains:
  - clang-23 -O2
  cause: clang-bitint-bit-field-crash-00bcee31
  title: clang 23 crashes in arrangeLLVMFunctionInfo on a struct with a _BitInt(129) bit-field
  kind: compiler-crash
  declaration: |-
    struct S0 { _BitInt(129) m0 : 129; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: clang::CodeGen::CodeGenTypes::arrangeLLVMFunctionInfo'
  observed:
    clang-23 -O2:
    - 'compiler: clang::CodeGen::CodeGenTypes::arrangeLLVMFunctionInfo'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":129},"kind":"bit-field","width":129}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||_BitInt over 128 bits,_BitInt over 64 bits,_BitInt,bit-field,struct|clang::CodeGen::CodeGenTypes::arrangeLLVMFunctionInfo

- id: riscv32-ilp32d-cc2c220e
  target: riscv32-ilp32d
  toolchains:
  - clang-23 -O2
  cause: clang-riscv-cxx-variadic-empty-integer-register-shifted
  title: clang 23 expects the argument after an empty class in a1, not in a2, in a variadic call
  kind: violation
  rule: itanium/empty
  declaration: |-
    struct S0 { };
    extern "C++" void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - reads p1 from nowhere
    - reads p2 from a1
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|itanium/empty|variadic,struct,empty class,C++|

- id: riscv32-ilp32d-feb823be
  target: riscv32-ilp32d
  toolchains:
  - clang-23 -O2
  cause: clang-riscv-variadic-aligned-enum-integer-to-stack
  title: clang 23 cannot pass an aligned enum to its own variadic function
  kind: violation
  rule: common/aligned-enum
  declaration: |-
    enum __attribute__((aligned(32))) E0 { E0_min = 0, E0_max = 1 };
    void f(int p0, ...); /* ... receives: enum E0 */
  note: ""
  link: ""
  how: integer register to stack
  observed:
    clang-23 -O2:
    - 'pair: fails'
    - reads p1 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"enum","max":1,"align":32}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/aligned-enum|aligned enum,variadic,enum|

- id: riscv64-lp64d-a546a926
  target: riscv64-lp64d
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-riscv-cxx-variadic-empty-stack-to-integer
  title: clang 23 expects a struct with an empty member in a7, not on the stack, in a variadic call
  kind: violation
  rule: riscv/int.stack
  declaration: |-
    struct S0 { };
    struct S1 { int m0; struct S0 m1; };
    extern "C++" void f(int p0, int p1, int p2, int p3, int p4, int p5, int p6, ...); /* ... receives: struct S0, struct S1 */
  note: ""
  link: ""
  how: stack to integer register
  observed:
    clang-23 -O0:
    - 'callee: fails'
    - reads p7 from nowhere
    - reads p8 from a7
    clang-23 -O2:
    - 'callee: fails'
    - reads p7 from nowhere
    - reads p8 from a7
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}},{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"struct","members":[],"marks":["empty class"]}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|riscv/int.stack|variadic,struct,empty class,C++|

- id: riscv64-lp64d-a625e4a0
  target: riscv64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-flexible-array-empty-crash-fbbbd88c
  title: clang 23 crashes in run on a struct with a flexible array and an empty member
  kind: compiler-crash
  declaration: |-
    struct S1 { };
    struct S0 { struct S1 m0; int m1[]; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: llvm::ADCEPass::run'
  observed:
    clang-23 -O2:
    - 'compiler: llvm::ADCEPass::run'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[]}},{"type":{"kind":"array","of":"int","flexible":true}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|default||flexible array,empty record,struct|llvm::ADCEPass::run

- id: riscv64-lp64d-feb823be
  target: riscv64-lp64d
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-riscv-variadic-aligned-enum-wrong-bytes
  title: clang 23 cannot pass an aligned enum to its own variadic function
  kind: violation
  rule: common/aligned-enum
  declaration: |-
    enum __attribute__((aligned(16))) E0 { E0_min = 0, E0_max = 1 };
    void f(int p0, ...); /* ... receives: enum E0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O0:
    - 'pair: fails'
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"enum","max":1,"align":16}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/aligned-enum|aligned enum,variadic,enum|

- id: s390x-elf-123ad7df
  target: s390x-elf
  toolchains:
  - clang-23 -O2
  cause: clang-cxx-over-sized-wrong-bytes
  title: clang 23 garbles a struct with an over-sized bit-field passed in r2
  kind: violation
  rule: s390x/simple_arg
  declaration: |-
    struct S0 { short m0 : 17; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: p0.m0 is in no register or stack slot'
    - 'caller: p0.m0 is in r0'
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short","kind":"bit-field","width":17,"marks":["over-sized"]}]}}],"marks":["C++"]}'
  styles:
  - leaves
  keys:
  - violation|value|default|s390x/simple_arg|bit-field,struct,over-sized bit-field,C++|

- id: s390x-elf-a1f7b3a6
  target: s390x-elf
  toolchains:
  - clang-23 -O2
  cause: clang-s390x-musttail-vector-bytes-missing
  title: clang 23 drops an 8-byte vector when it is passed in a musttail call
  kind: violation
  rule: s390x/unspecified.no-vector-facility
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(V0 p0) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from nowhere
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":2}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|s390x/unspecified.no-vector-facility|vector,musttail,tail call|

- id: x86_64-sysv-0325132d
  target: x86_64-sysv
  toolchains:
  - clang-23 -O2
  cause: clang-x86-64-preserve_most-bad-return
  title: clang 23 loses a live value across a call to a function that returns a packed struct under preserve_most
  kind: violation
  rule: attributes/preserve_most
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; long m1; };
    __attribute__((preserve_most)) struct S0 f(void);
  note: ""
  link: ""
  how: loses a live value
  observed:
    clang-23 -O2:
    - 'caller: fails'
  signature: '{"convention":"preserve_most","result":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"long"}]},"parameters":[]}'
  styles:
  - pressure
  keys:
  - violation|live-value|preserve_most|attributes/preserve_most|packed,other saved registers,struct|

- id: x86_64-sysv-06048fed
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: differ-itanium-unspecified-container
  title: clang 23 aligns a struct with an over-sized bit-field to 8, GCC 16 to 16
  kind: disagreement
  rule: itanium/unspecified.container
  declaration: |-
    struct S0 { int m0 : 128; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-23 -O0:
    - alignment of struct S0 is 8
    clang-23 -O2:
    - alignment of struct S0 is 8
    x86_64-linux-gnu-gcc-16 -O0:
    - alignment of struct S0 is 16
    x86_64-linux-gnu-gcc-16 -O2:
    - alignment of struct S0 is 16
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"bit-field","width":128,"marks":["over-sized"]}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|itanium/unspecified.container|bit-field,struct,over-sized bit-field,C++|alignment

- id: x86_64-sysv-0c152d80
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: gcc-x86-64-bitint-stack-to-integer
  title: GCC 16 passes a packed struct with a _BitInt in rdi and rsi, not on the stack
  kind: violation
  rule: x86-64/aggregate.1.unaligned
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; _BitInt(33) m1; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    x86_64-linux-gnu-gcc-16 -O0:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi,rsi
    x86_64-linux-gnu-gcc-16 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from rdi,rsi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":{"kind":"bitint","bits":33}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|x86-64/aggregate.1.unaligned|_BitInt,packed,struct|

- id: x86_64-sysv-10642dce
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-preserve_none-variadic-integer-register-shifted
  title: clang 23 cannot pass an int to its own variadic function under preserve_none
  kind: violation
  rule: attributes/unspecified.preserve_none
  declaration: "__attribute__((preserve_none)) void f(int p0, ...); /* ... receives: int */"
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p0 from r12
    - reads p1 from rdi
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from r12
    - reads p1 from rdi
  signature: '{"convention":"preserve_none","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|preserve_none|attributes/unspecified.preserve_none|variadic,other saved registers|

- id: x86_64-sysv-11b60333
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: gcc-x86-64-realigned-alignment
  title: GCC 16 aligns an under-aligned struct typedef to 4, not 1
  kind: violation
  rule: x86-64/layout.aggregate
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    extern "C++" void f(A0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    x86_64-linux-gnu-gcc-16 -O0:
    - alignment of A0 is 4
    x86_64-linux-gnu-gcc-16 -O2:
    - alignment of A0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":1}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|layout|default|x86-64/layout.aggregate|aligned typedef,struct,C++|alignment

- id: x86_64-sysv-129fd66a
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  cause: clang-no_caller_saved_registers-wrong-bytes
  title: clang 23 garbles an int returned in rax under no_caller_saved_registers
  kind: violation
  rule: x86-64/return.integer
  declaration: "__attribute__((no_caller_saved_registers)) int f(void);"
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O0:
    - 'callee: result is in no register or stack slot'
  signature: '{"convention":"no_caller_saved_registers","result":"int","parameters":[]}'
  styles:
  - copy
  keys:
  - violation|value|no_caller_saved_registers|x86-64/return.integer|other saved registers|

- id: x86_64-sysv-1f7ec5e0
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: differ-win64-ms_abi-type-bf16-float-or-integer
  title: clang 23 passes a __bf16 under ms_abi in xmm0, GCC 16 in rcx
  kind: disagreement
  rule: win64/unspecified.type
  declaration: "__attribute__((ms_abi)) void f(__bf16 p0);"
  note: ""
  link: ""
  how: float register or integer register
  observed:
    clang-23 -O0:
    - disagrees
    - reads p0 from xmm0
    clang-23 -O2:
    - disagrees
    - reads p0 from xmm0
    x86_64-linux-gnu-gcc-16 -O0:
    - disagrees
    x86_64-linux-gnu-gcc-16 -O2:
    - disagrees
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"__bf16"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|win64/unspecified.type|__bf16,convention attribute|

- id: x86_64-sysv-31f0ff3c
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: gcc-itanium-record-no_unique_address-offset
  title: GCC 16 puts a member of a struct with a no_unique_address member at offset 12, not 16
  kind: violation
  rule: itanium/layout
  declaration: |-
    struct S1 { [[no_unique_address]] long m0; int m1; };
    struct S0 { [[no_unique_address]] struct S1 m0; int m1; };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: offset differs
  observed:
    x86_64-linux-gnu-gcc-16 -O0:
    - offset of m1 in struct S0 is 12
    x86_64-linux-gnu-gcc-16 -O2:
    - offset of m1 in struct S0 is 12
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"long","marks":["no_unique_address"]},{"type":"int"}]},"marks":["no_unique_address"]},{"type":"int"}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|layout|default|itanium/layout|struct,no_unique_address,C++|offset

- id: x86_64-sysv-398325f5
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: differ-itanium-unspecified-convention
  title: clang 23 passes the argument after a 1-byte class of empty members under ms_abi at sp+40, GCC 16 at sp+32
  kind: disagreement
  rule: itanium/unspecified.convention
  declaration: |-
    struct S1 { };
    struct S0 { struct S1 m0; };
    extern "C++" __attribute__((ms_abi)) void f(int p0, int p1, int p2, int p3, struct S0 p4, int p5);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-23 -O0:
    - disagrees
    - reads p4 from nowhere
    clang-23 -O2:
    - disagrees
    - reads p4 from nowhere
    x86_64-linux-gnu-gcc-16 -O0:
    - disagrees
    - reads p4 from nowhere
    - reads p5 from sp+32
    x86_64-linux-gnu-gcc-16 -O2:
    - disagrees
    - reads p4 from nowhere
    - reads p5 from sp+32
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[],"marks":["empty class"]}}]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|ms_abi|itanium/unspecified.convention|convention attribute,empty class,C++|

- id: x86_64-sysv-3f3431e1
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-regcall-bitint-stack-to-integer
  title: clang 23 cannot pass a struct with a _BitInt to its own function under regcall
  kind: violation
  rule: attributes/unspecified.regcall
  declaration: |-
    struct S0 { int m0; _BitInt(128) m1; };
    __attribute__((regcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p0 from rax,rcx
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from rax,rcx
  signature: '{"convention":"regcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"bitint","bits":128}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|regcall|attributes/unspecified.regcall|_BitInt over 64 bits,_BitInt,regcall,struct|

- id: x86_64-sysv-411ace1d
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  cause: clang-vectorcall-long-double-crash-b2077860
  title: 'clang 23 crashes on a long double under vectorcall: Access past stack top!'
  kind: compiler-crash
  declaration: "__attribute__((vectorcall)) void f(long double p0);"
  note: ""
  link: ""
  how: 'crash: Access past stack top!'
  observed:
    clang-23 -O0:
    - 'compiler: Access past stack top!'
  signature: '{"convention":"vectorcall","result":"void","parameters":[{"type":"long double"}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|vectorcall||vectorcall,long double,floating type|Access past stack top!

- id: x86_64-sysv-4e910d62
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-preserve_most-long-double-result-returned-pointer
  title: clang 23 does not hand back the result's address in a function that returns a struct with a long double under preserve_most
  kind: violation
  rule: x86-64/return.memory
  declaration: |-
    struct S0 { int m0; long double m1; };
    __attribute__((preserve_most)) struct S0 f(void);
  note: ""
  link: ""
  how: returned-pointer
  observed:
    clang-23 -O0:
    - 'callee: rax'
    clang-23 -O2:
    - 'callee: rax'
  signature: '{"convention":"preserve_most","result":{"kind":"struct","members":[{"type":"int"},{"type":"long double"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|returned-pointer|preserve_most|x86-64/return.memory|other saved registers,long double,struct,floating type|rax

- id: x86_64-sysv-54bd9fd2
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: differ-itanium-unspecified-no-data
  title: clang 23 passes the argument after a 32-byte-aligned empty class at sp+32, GCC 16 at sp+0
  kind: disagreement
  rule: itanium/unspecified.no-data
  declaration: |-
    struct __attribute__((aligned(32))) S0 { };
    struct S1 { int m0; long m1; int m2; };
    extern "C++" void f(struct S0 p0, struct S1 p1);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-23 -O0:
    - disagrees
    - reads p0 from nowhere
    clang-23 -O2:
    - disagrees
    - reads p0 from nowhere
    x86_64-linux-gnu-gcc-16 -O0:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from sp+0
    x86_64-linux-gnu-gcc-16 -O2:
    - disagrees
    - reads p0 from nowhere
    - reads p1 from sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","align":32,"members":[],"marks":["empty class"]}},{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|itanium/unspecified.no-data|aligned record,empty class,C++|

- id: x86_64-sysv-585a674d
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-regcall-aligned-enum-stack-to-integer
  title: clang 23 cannot pass a struct with an aligned enum to its own function under regcall
  kind: violation
  rule: attributes/unspecified.regcall
  declaration: |-
    enum __attribute__((aligned(16))) E1 { E1_min = 0, E1_max = 1 };
    struct S0 { int m0; enum E1 m1; };
    __attribute__((regcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p0 from rax
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from rax
  signature: '{"convention":"regcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"enum","max":1,"align":16}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|regcall|attributes/unspecified.regcall|aligned enum,regcall,enum,struct|

- id: x86_64-sysv-847edd31
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-regcall-realigned-stack-to-integer
  title: clang 23 cannot pass a packed struct to its own function under regcall
  kind: violation
  rule: attributes/unspecified.regcall
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; long m1; };
    __attribute__((regcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: stack to integer register
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p0 from rax,rcx
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from rax,rcx
  signature: '{"convention":"regcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"long"}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|regcall|attributes/unspecified.regcall|packed,regcall,struct|

- id: x86_64-sysv-8820ed33
  target: x86_64-sysv
  toolchains:
  - clang-23 -O2
  cause: clang-x86-64-vectorcall-long-double-bytes-missing
  title: clang 23 drops a long double when it is passed under vectorcall
  kind: violation
  rule: attributes/unspecified.vectorcall
  declaration: "__attribute__((vectorcall)) void f(long double p0);"
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from nowhere
  signature: '{"convention":"vectorcall","result":"void","parameters":[{"type":"long double"}]}'
  styles:
  - copy
  keys:
  - violation|value|vectorcall|attributes/unspecified.vectorcall|vectorcall,long double,floating type|

- id: x86_64-sysv-8837237b
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-regcall-struct-integer-register-shifted
  title: clang 23 cannot pass a 12-byte struct to its own function under regcall
  kind: violation
  rule: attributes/unspecified.regcall
  declaration: |-
    struct S0 { int m0; int m1[1][2]; };
    __attribute__((regcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p0 from rax,rcx
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from rax,rcx
  signature: '{"convention":"regcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":{"kind":"array","of":"int","count":2},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|regcall|attributes/unspecified.regcall|regcall,struct|

- id: x86_64-sysv-88ea9a9e
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-regcall-realigned-integer-register-shifted
  title: clang 23 cannot pass a struct with an aligned member to its own function under regcall
  kind: violation
  rule: attributes/unspecified.regcall
  declaration: |-
    struct S0 { int m0; int m1 __attribute__((aligned(8))); };
    __attribute__((regcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O0:
    - 'pair: fails'
    - reads p0 from rax
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from rax
  signature: '{"convention":"regcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"int","align":8}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|regcall|attributes/unspecified.regcall|aligned member,regcall,struct|

- id: x86_64-sysv-92098641
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: gcc-x86-64-record-bitint-bit-field-alignment
  title: GCC 16 aligns a struct with a _BitInt(128) bit-field to 16, not 8
  kind: violation
  rule: x86-64/layout.bit-field
  declaration: |-
    struct S0 { _BitInt(128) m0 : 128; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    x86_64-linux-gnu-gcc-16 -O0:
    - alignment of struct S0 is 16
    x86_64-linux-gnu-gcc-16 -O2:
    - alignment of struct S0 is 16
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"bitint","bits":128},"kind":"bit-field","width":128}]}}]}'
  styles:
  - copy
  keys:
  - violation|layout|default|x86-64/layout.bit-field|_BitInt over 64 bits,_BitInt,bit-field,struct|alignment

- id: x86_64-sysv-9cba7d5a
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: differ-x86-64-target-avx-no-wide-register-wide-vector-stack-or-float
  title: clang 23 passes a 32-byte vector under target("avx") on the stack, GCC 16 in ymm0
  kind: disagreement
  rule: x86-64/unspecified.no-wide-register
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    __attribute__((target("avx"))) void f(V0 p0);
  note: ""
  link: ""
  how: stack or float register
  observed:
    clang-23 -O0:
    - disagrees
    - reads p0 from sp+0
    clang-23 -O2:
    - disagrees
    - reads p0 from sp+0
    x86_64-linux-gnu-gcc-16 -O0:
    - disagrees
    x86_64-linux-gnu-gcc-16 -O2:
    - disagrees
  signature: '{"convention":"target(\"avx\")","result":"void","parameters":[{"type":{"kind":"vector","of":"int","count":8}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|target("avx")|x86-64/unspecified.no-wide-register|vector over 16 bytes,vector,target attribute|

- id: x86_64-sysv-a8a77c09
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-preserve_most-realigned-result-returned-pointer
  title: clang 23 does not hand back the result's address in a function that returns a packed struct under preserve_most
  kind: violation
  rule: x86-64/return.memory
  declaration: |-
    struct __attribute__((packed)) S0 { int m0; long m1; };
    __attribute__((preserve_most)) struct S0 f(void);
  note: ""
  link: ""
  how: returned-pointer
  observed:
    clang-23 -O0:
    - 'callee: rax'
    clang-23 -O2:
    - 'callee: rax'
  signature: '{"convention":"preserve_most","result":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":"long"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|returned-pointer|preserve_most|x86-64/return.memory|packed,other saved registers,struct|rax

- id: x86_64-sysv-b67728ed
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: differ-itanium-unspecified-bit-field-padding
  title: clang 23 passes the argument after a struct with an over-sized bit-field in rdx, GCC 16 in rsi
  kind: disagreement
  rule: itanium/unspecified.bit-field-padding
  declaration: |-
    struct S0 { int m0 : 65; };
    extern "C++" void f(struct S0 p0, int p1);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O0:
    - disagrees
    - reads p0 from rdi
    clang-23 -O2:
    - disagrees
    - reads p0 from rdi
    x86_64-linux-gnu-gcc-16 -O0:
    - disagrees
    - reads p0 from rdi
    - reads p1 from rsi
    x86_64-linux-gnu-gcc-16 -O2:
    - disagrees
    - reads p0 from rdi
    - reads p1 from rsi
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int","kind":"bit-field","width":65,"marks":["over-sized"]}]}},{"type":"int"}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|itanium/unspecified.bit-field-padding|bit-field,over-sized bit-field,C++|

- id: x86_64-sysv-b90c9bc7
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: differ-attributes-preserve_none
  title: clang 23 passes a short under preserve_none in rdi, GCC 16 in r12
  kind: disagreement
  rule: attributes/unspecified.preserve_none
  declaration: "__attribute__((preserve_none)) void f(short p0);"
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O0:
    - disagrees
    clang-23 -O2:
    - disagrees
    x86_64-linux-gnu-gcc-16 -O0:
    - disagrees
    - reads p0 from r12
    x86_64-linux-gnu-gcc-16 -O2:
    - disagrees
    - reads p0 from r12
  signature: '{"convention":"preserve_none","result":"void","parameters":[{"type":"short"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|preserve_none|attributes/unspecified.preserve_none|other saved registers|

- id: x86_64-sysv-c3abe248
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-preserve_most-struct-result-returned-pointer
  title: clang 23 does not hand back the result's address in a function that returns a 24-byte struct under preserve_most
  kind: violation
  rule: x86-64/return.memory
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    __attribute__((preserve_most)) struct S0 f(void);
  note: ""
  link: ""
  how: returned-pointer
  observed:
    clang-23 -O0:
    - 'callee: rax'
    clang-23 -O2:
    - 'callee: rax'
  signature: '{"convention":"preserve_most","result":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|returned-pointer|preserve_most|x86-64/return.memory|other saved registers,struct|rax

- id: x86_64-sysv-c9cb458c
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: gcc-itanium-unspecified-convention
  title: GCC 16 moves a non-trivial struct with a deleted constructor away from where it was built under ms_abi
  kind: violation
  rule: itanium/unspecified.convention
  declaration: |-
    struct S1 { int m0; S1() = default; S1(const void *, void **); S1(const S1 &) = delete; };
    struct S0 { struct S1 m0; S0() = default; S0(const void *, void **); };
    extern "C++" __attribute__((ms_abi)) void f(struct S0 p0);
  note: ""
  link: ""
  how: object-address
  observed:
    x86_64-linux-gnu-gcc-16 -O0:
    - 'pair: fails'
    x86_64-linux-gnu-gcc-16 -O2:
    - 'pair: fails'
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["deleted copy constructor"]}}]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|object-address|ms_abi|itanium/unspecified.convention|convention attribute,struct,deleted member,C++|

- id: x86_64-sysv-dc4e3beb
  target: x86_64-sysv
  toolchains:
  - x86_64-linux-gnu-gcc-16 -O0
  - x86_64-linux-gnu-gcc-16 -O2
  cause: gcc-win64-ms_abi-variadic-empty-integer-register-shifted
  title: GCC 16 cannot pass the argument after an empty struct to its own variadic function under ms_abi
  kind: violation
  rule: win64/unspecified.no-size
  declaration: |-
    struct S0 { };
    __attribute__((ms_abi)) void f(int p0, ...); /* ... receives: struct S0, int */
  note: ""
  link: ""
  how: integer register shifted
  observed:
    x86_64-linux-gnu-gcc-16 -O0:
    - 'pair: fails'
    - reads p1 from nowhere
    - reads p2 from rdx
    x86_64-linux-gnu-gcc-16 -O2:
    - 'pair: fails'
    - reads p1 from nowhere
    - reads p2 from rdx
  signature: '{"convention":"ms_abi","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|ms_abi|win64/unspecified.no-size|empty record,variadic,convention attribute,struct|

- id: x86_64-sysv-e62dc26a
  target: x86_64-sysv
  toolchains:
  - clang-23 -O2
  cause: clang-vectorcall-struct-crash-14b69d70
  title: clang 23 crashes in the X86 DAG->DAG Instruction Selection pass on a 24-byte struct under vectorcall
  kind: compiler-crash
  declaration: |-
    struct S0 { int m0; long m1; int m2; };
    __attribute__((vectorcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: ''X86 DAG->DAG Instruction Selection'''
  observed:
    clang-23 -O2:
    - 'compiler: ''X86 DAG->DAG Instruction Selection'''
  signature: '{"convention":"vectorcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":"long"},{"type":"int"}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|vectorcall||vectorcall,struct|'X86 DAG->DAG Instruction Selection'

- id: x86_64-sysv-ed15a890
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-variadic-ext-vector-wrong-bytes
  title: clang 23 cannot pass an ext_vector_type(128) of _Bool to its own variadic function
  kind: violation
  rule: common/ext_vector_type
  declaration: |-
    typedef _Bool V0 __attribute__((ext_vector_type(128)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O0:
    - 'pair: fails'
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","form":"ext_vector_type","of":"_Bool","count":128}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/ext_vector_type|ext_vector_type,vector,variadic,_Bool|

- id: x86_64-sysv-feb823be
  target: x86_64-sysv
  toolchains:
  - clang-23 -O0
  - clang-23 -O2
  cause: clang-x86-64-variadic-aligned-enum-wrong-bytes
  title: clang 23 cannot pass an aligned enum to its own variadic function
  kind: violation
  rule: common/aligned-enum
  declaration: |-
    enum __attribute__((aligned(32))) E0 { E0_min = 0, E0_max = 1 };
    void f(int p0, int p1, int p2, int p3, int p4, int p5, ...); /* ... receives: enum E0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O0:
    - 'pair: fails'
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"varargs":[{"type":{"kind":"enum","max":1,"align":32}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/aligned-enum|aligned enum,variadic,enum|

- id: x86_64-windows-3a9e4996
  target: x86_64-windows
  toolchains:
  - clang-23 -O2
  cause: clang-vectorcall-wide-vector-crash-d05d2de4
  title: clang 23 crashes in the X86 DAG->DAG Instruction Selection pass on a struct with a wide vector under vectorcall
  kind: compiler-crash
  declaration: |-
    typedef int V0 __attribute__((vector_size(32)));
    struct S1 { V0 m0; V0 m1; };
    __attribute__((vectorcall)) void f(float p0, V0 p1, struct S1 p2);
  note: ""
  link: ""
  how: 'crash: ''X86 DAG->DAG Instruction Selection'''
  observed:
    clang-23 -O2:
    - 'compiler: ''X86 DAG->DAG Instruction Selection'''
  signature: '{"convention":"vectorcall","result":"void","parameters":[{"type":"float"},{"type":{"kind":"vector","of":"int","count":8}},{"type":{"kind":"struct","members":[{"type":{"kind":"vector","of":"int","count":8}},{"type":{"kind":"vector","of":"int","count":8}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|vectorcall||vector over 16 bytes,vector,vectorcall,struct,floating type|'X86 DAG->DAG Instruction Selection'

- id: x86_64-windows-43603a83
  target: x86_64-windows
  toolchains:
  - clang-23 -O2
  cause: clang-win64-unprototyped-bytes-missing
  title: clang 23 drops part of a double passed in xmm0 and rcx without a prototype
  kind: violation
  rule: win64/unprototyped.float
  declaration: void f(double p0) /* called without a prototype */;
  note: ""
  link: ""
  how: bytes missing
  observed:
    clang-23 -O2:
    - 'caller: fails'
    - reads p0 from xmm0
  signature: '{"convention":"unprototyped","result":"void","parameters":[{"type":"double"}]}'
  styles:
  - copy
  keys:
  - violation|value|unprototyped|win64/unprototyped.float|call without a prototype,floating type|

- id: x86_64-windows-b8e0d77c
  target: x86_64-windows
  toolchains:
  - clang-23 -O2
  cause: clang-win64-tail-call-stack-argument
  title: clang 23 loses an 8-byte vector passed on the stack in a musttail call
  kind: violation
  rule: win64/unspecified.type
  declaration: |-
    typedef int V0 __attribute__((vector_size(8)));
    void f(int p0, int p1, int p2, int p3, V0 p4) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"vector","of":"int","count":2}}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|win64/unspecified.type|vector,musttail,tail call|

- id: x86_64-windows-c0cf4eb1
  target: x86_64-windows
  toolchains:
  - clang-23 -O2
  cause: clang-win64-cxx-variadic-defaulted-wrong-bytes
  title: clang 23 cannot pass a struct with a defaulted member to its own variadic function
  kind: violation
  rule: msvc/unspecified.class
  declaration: |-
    struct S0 { int m0; S0() = default; S0(S0 &&) = default; };
    extern "C++" void f(int p0, ...); /* ... receives: struct S0 */
  note: ""
  link: ""
  how: wrong bytes
  observed:
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["defaulted move constructor"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|value|default|msvc/unspecified.class|variadic,struct,defaulted member,C++|

- id: x86_64-windows-d232327e
  target: x86_64-windows
  toolchains:
  - clang-23 -O2
  cause: clang-win64-vectorcall-struct-lower-on-stack
  title: clang 23 passes the argument after a 16-byte struct at sp+48, not at sp+56, under vectorcall
  kind: violation
  rule: win64/pass.stack
  declaration: |-
    struct S0 { double m0; double m1; };
    __attribute__((vectorcall)) void f(int p0, int p1, int p2, int p3, int p4, int p5, struct S0 p6, int p7);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p7 from sp+48
  signature: '{"convention":"vectorcall","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"struct","members":[{"type":"double"},{"type":"double"}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - violation|value|vectorcall|win64/pass.stack|vectorcall,struct,floating type|

- id: x86_64-windows-ed15a890
  target: x86_64-windows
  toolchains:
  - clang-23 -O2
  cause: clang-win64-variadic-ext-vector-call-crashes
  title: clang 23 emits crashing code for an ext_vector_type(128) of _Bool in a variadic call
  kind: violation
  rule: common/ext_vector_type
  declaration: |-
    typedef _Bool V0 __attribute__((ext_vector_type(128)));
    void f(int p0, ...); /* ... receives: V0 */
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-23 -O2:
    - 'pair: fails'
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"}],"varargs":[{"type":{"kind":"vector","form":"ext_vector_type","of":"_Bool","count":128}}]}'
  styles:
  - copy
  keys:
  - violation|value|default|common/ext_vector_type|ext_vector_type,vector,variadic,_Bool|

- id: i386-sysv-10de674d
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-i386-attributes-regparm-1-flexible-array
  title: clang 23 passes a struct with a flexible array under regparm(1) on the stack, GCC 16 in eax
  kind: disagreement
  rule: i386-attributes/unspecified.type
  declaration: |-
    struct S0 { int m0; int m1[]; };
    __attribute__((regparm(1))) void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    gcc-16 -m32 -msse2 -O2:
    - disagrees
    - reads p0 from eax
  signature: '{"convention":"regparm(1)","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"array","of":"int","flexible":true}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|regparm(1)|i386-attributes/unspecified.type|flexible array,convention attribute|

- id: i386-sysv-253bae7c
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-i386-attributes-fastcall-type-complex-stack-or-integer
  title: clang 23 passes the argument after a _Complex float under fastcall on the stack, GCC 16 in ecx
  kind: disagreement
  rule: i386-attributes/unspecified.type
  declaration: "__attribute__((fastcall)) void f(float _Complex p0, int p1);"
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    - reads p1 from sp+8
    gcc-16 -m32 -msse2 -O2:
    - disagrees
  signature: '{"convention":"fastcall","result":"void","parameters":[{"type":{"kind":"complex","of":"float"}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|fastcall|i386-attributes/unspecified.type|_Complex,convention attribute|

- id: i386-sysv-469aab0a
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-clang-trivial_abi
  title: clang 23 passes a trivial_abi struct on the stack, GCC 16 by address
  kind: disagreement
  rule: clang/trivial_abi
  declaration: |-
    struct [[clang::trivial_abi]] S0 { int m0; S0() = default; S0(const void *, void **); S0(const S0 &); };
    extern "C++" void f(struct S0 p0);
  note: ""
  link: ""
  how: stack or address
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    gcc-16 -m32 -msse2 -O2:
    - disagrees
    - reads p0 from *sp+0
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"}],"marks":["has a copy constructor","trivial_abi"]}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|clang/trivial_abi|struct,trivial_abi,copy constructor or destructor,C++|

- id: i386-sysv-4bc5b6bb
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-i386-attributes-regparm-1-variadic-struct
  title: a call from clang 23 to GCC 16 crashes on returning a 4-byte struct in a variadic call under regparm(1)
  kind: disagreement
  rule: i386-attributes/unspecified.hidden-pointer
  declaration: |-
    struct S0 { int m0; };
    __attribute__((regparm(1))) struct S0 f(int p0, ...);
  note: ""
  link: ""
  how: call crashes
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    gcc-16 -m32 -msse2 -O2:
    - disagrees
  signature: '{"convention":"regparm(1)","result":{"kind":"struct","members":[{"type":"int"}]},"parameters":[{"type":"int"}],"varargs":[]}'
  styles:
  - copy
  keys:
  - disagreement|value|regparm(1)|i386-attributes/unspecified.hidden-pointer|variadic,convention attribute|

- id: i386-sysv-4e14a586
  target: i386-sysv
  toolchains:
  - gcc-16 -m32 -msse2 -O2
  cause: gcc-i386-realigned-alignment
  title: GCC 16 aligns an under-aligned struct typedef to 4, not 1
  kind: violation
  rule: i386/layout.aggregate
  declaration: |-
    struct S1 { int m0; };
    typedef struct S1 A0 __attribute__((aligned(1)));
    extern "C++" void f(A0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    gcc-16 -m32 -msse2 -O2:
    - alignment of A0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"aligned","of":{"kind":"struct","members":[{"type":"int"}]},"align":1}}],"marks":["C++"]}'
  styles:
  - copy
  keys:
  - violation|layout|default|i386/layout.aggregate|aligned typedef,struct,C++|alignment

- id: i386-sysv-51fdb1b2
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-i386-attributes-regparm-1-float16
  title: clang 23 passes a _Float16 under regparm(1) in xmm0, GCC 16 on the stack
  kind: disagreement
  rule: i386-attributes/unspecified.type
  declaration: "__attribute__((regparm(1))) void f(_Float16 p0);"
  note: ""
  link: ""
  how: float register or stack
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    - reads p0 from xmm0
    gcc-16 -m32 -msse2 -O2:
    - disagrees
  signature: '{"convention":"regparm(1)","result":"void","parameters":[{"type":"_Float16"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|regparm(1)|i386-attributes/unspecified.type|_Float16,convention attribute|

- id: i386-sysv-59f12929
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-i386-type-bitint-address-or-stack
  title: clang 23 passes a _BitInt(65) by address, GCC 16 on the stack
  kind: disagreement
  rule: i386/unspecified.type
  declaration: void f(_BitInt(65) p0);
  note: ""
  link: ""
  how: address or stack
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    - reads p0 from *sp+0
    gcc-16 -m32 -msse2 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"bitint","bits":65}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|i386/unspecified.type|_BitInt over 64 bits,_BitInt|

- id: i386-sysv-84d31629
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-i386-attributes-regparm-1-atomic
  title: clang 23 passes a struct with an _Atomic member under regparm(1) in eax, GCC 16 on the stack
  kind: disagreement
  rule: i386-attributes/unspecified.type
  declaration: |-
    struct S0 { _Atomic(float) m0; };
    __attribute__((regparm(1))) void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register or stack
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    - reads p0 from eax
    gcc-16 -m32 -msse2 -O2:
    - disagrees
  signature: '{"convention":"regparm(1)","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"atomic","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|regparm(1)|i386-attributes/unspecified.type|_Atomic,convention attribute|

- id: i386-sysv-b110cac9
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-i386-stack-alignment-union
  title: clang 23 passes the argument after an 8-byte-aligned union at sp+4, GCC 16 at sp+8
  kind: disagreement
  rule: i386/unspecified.stack-alignment
  declaration: |-
    union __attribute__((aligned(8))) U0 { int m0; int m1; };
    void f(union U0 p0, int p1);
  note: ""
  link: ""
  how: stack slot shifted
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    - reads p1 from sp+4
    gcc-16 -m32 -msse2 -O2:
    - disagrees
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"union","align":8,"members":[{"type":"int"},{"type":"int"}]}},{"type":"int"}]}'
  styles:
  - copy
  keys:
  - disagreement|value|default|i386/unspecified.stack-alignment|aligned record,union|

- id: i386-sysv-ce6fe3dc
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-common-record-ms_struct-alignment
  title: clang 23 aligns an 8-byte ms_struct to 8, GCC 16 to 4
  kind: disagreement
  rule: common/ms_struct
  declaration: |-
    struct __attribute__((ms_struct)) S0 { double m0; };
    void f(struct S0 p0);
  note: ""
  link: ""
  how: alignment differs
  observed:
    clang-23 -O2 -msse2:
    - alignment of struct S0 is 8
    gcc-16 -m32 -msse2 -O2:
    - alignment of struct S0 is 4
  signature: '{"convention":"default","result":"void","parameters":[{"type":{"kind":"struct","form":"ms_struct","members":[{"type":"double"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|layout|default|common/ms_struct|ms_struct,struct,floating type|alignment

- id: i386-sysv-e26f633c
  target: i386-sysv
  toolchains:
  - clang-23 -O2 -msse2
  - gcc-16 -m32 -msse2 -O2
  cause: differ-i386-attributes-regparm-1-union
  title: clang 23 passes a union under regparm(1) on the stack, GCC 16 in eax
  kind: disagreement
  rule: i386-attributes/unspecified.type
  declaration: |-
    union U0 { float m0; };
    __attribute__((regparm(1))) void f(union U0 p0);
  note: ""
  link: ""
  how: stack or integer register
  observed:
    clang-23 -O2 -msse2:
    - disagrees
    gcc-16 -m32 -msse2 -O2:
    - disagrees
    - reads p0 from eax
  signature: '{"convention":"regparm(1)","result":"void","parameters":[{"type":{"kind":"union","members":[{"type":"float"}]}}]}'
  styles:
  - copy
  keys:
  - disagreement|value|regparm(1)|i386-attributes/unspecified.type|union,convention attribute|

- id: loongarch64-lp64d-267bc32e
  target: loongarch64-lp64d
  toolchains:
  - clang-23 -O2
  cause: clang-lapcs-tail-call-stack-argument
  title: clang 23 miscompiles passing an int on the stack in a musttail call
  kind: violation
  rule: tail/arguments
  declaration: |-
    typedef unsigned long long V0 __attribute__((vector_size(16)));
    void f(int p0, int p1, int p2, int p3, V0 p4 /* passed on in another place */, V0 p5 /* passed on in another place */, int p6, int p7, int p8, int p9, int p10, int p11, int p12) /* ends in a tail call */ /* musttail */;
  note: ""
  link: ""
  how: lost in a tail call
  observed:
    clang-23 -O2:
    - 'callee: p0 is in fa4'
    - 'callee: p6 is in no register or stack slot'
    - reads p10 from sp+48
    - reads p6 from sp+16
    - reads p7 from sp+24
    - reads p8 from sp+32
    - reads p9 from sp+40
  signature: '{"convention":"default","result":"void","parameters":[{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":{"kind":"vector","of":"unsigned long long","count":2},"marks":["passed on in another place"]},{"type":{"kind":"vector","of":"unsigned long long","count":2},"marks":["passed on in another place"]},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"},{"type":"int"}],"marks":["ends in a tail call","musttail"]}'
  styles:
  - copy
  keys:
  - violation|value|default|tail/arguments|vector,musttail,tail call|

- id: x86_64-sysv-427dd0ca
  target: x86_64-sysv
  toolchains:
  - clang-23 -O2
  cause: clang-x86-64-swiftcall-realigned-integer-to-address
  title: clang 23 passes a packed struct with a vector by address, not in rdi, rsi and rdx, under swiftcall
  kind: violation
  rule: swift/direct
  declaration: |-
    typedef float V1 __attribute__((vector_size(16)));
    struct __attribute__((packed)) S0 { int m0; V1 m1; };
    __attribute__((swiftcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register to address
  observed:
    clang-23 -O2:
    - 'callee: fails'
    - 'caller: fails'
    - reads p0 from *rdi
  signature: '{"convention":"swiftcall","result":"void","parameters":[{"type":{"kind":"struct","packed":true,"members":[{"type":"int"},{"type":{"kind":"vector","of":"float","count":4}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|swiftcall|swift/direct|vector,packed,struct,floating type,swift convention|

- id: x86_64-sysv-47555d0f
  target: x86_64-sysv
  toolchains:
  - clang-23 -O2
  cause: clang-x86-64-regcall-complex-integer-register-shifted
  title: clang 23 cannot pass a struct with a _Complex to its own function under regcall
  kind: violation
  rule: attributes/unspecified.regcall
  declaration: |-
    struct S0 { int m0; float _Complex m1; };
    __attribute__((regcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from rax,xmm0
  signature: '{"convention":"regcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"int"},{"type":{"kind":"complex","of":"float"}}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|regcall|attributes/unspecified.regcall|_Complex,regcall,struct,floating type|

- id: x86_64-sysv-758d7952
  target: x86_64-sysv
  toolchains:
  - clang-23 -O2
  cause: clang-regcall-struct-crash-3dd179e6
  title: clang 23 crashes in setNameImpl on a 24-byte struct under regcall
  kind: compiler-crash
  declaration: |-
    struct S0 { long m0[1][3]; };
    __attribute__((regcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: 'crash: llvm::Value::setNameImpl'
  observed:
    clang-23 -O2:
    - 'compiler: llvm::Value::setNameImpl'
  signature: '{"convention":"regcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":{"kind":"array","of":{"kind":"array","of":"long","count":3},"count":1}}]}}]}'
  styles:
  - copy
  keys:
  - compiler-crash|crash|regcall||regcall,struct|llvm::Value::setNameImpl

- id: x86_64-sysv-e835d88f
  target: x86_64-sysv
  toolchains:
  - clang-23 -O2
  cause: clang-x86-64-preserve_most-bitint-result-returned-pointer
  title: clang 23 does not hand back the result's address in a function that returns a _BitInt(129) under preserve_most
  kind: violation
  rule: x86-64/return.memory
  declaration: "__attribute__((preserve_most)) _BitInt(129) f(void);"
  note: ""
  link: ""
  how: returned-pointer
  observed:
    clang-23 -O2:
    - 'callee: rax'
  signature: '{"convention":"preserve_most","result":{"kind":"bitint","bits":129},"parameters":[]}'
  styles:
  - copy
  keys:
  - violation|returned-pointer|preserve_most|x86-64/return.memory|_BitInt over 128 bits,_BitInt over 64 bits,_BitInt,other saved registers|rax

- id: x86_64-sysv-ef15e480
  target: x86_64-sysv
  toolchains:
  - clang-23 -O2
  cause: clang-x86-64-regcall-bit-field-integer-register-shifted
  title: clang 23 cannot pass a struct with a bit-field to its own function under regcall
  kind: violation
  rule: attributes/unspecified.regcall
  declaration: |-
    struct S0 { short m0; int m1 : 1; };
    __attribute__((regcall)) void f(struct S0 p0);
  note: ""
  link: ""
  how: integer register shifted
  observed:
    clang-23 -O2:
    - 'pair: fails'
    - reads p0 from rax
  signature: '{"convention":"regcall","result":"void","parameters":[{"type":{"kind":"struct","members":[{"type":"short"},{"type":"int","kind":"bit-field","width":1}]}}]}'
  styles:
  - copy
  keys:
  - violation|value|regcall|attributes/unspecified.regcall|bit-field,regcall,struct|
