# Findings that do not fail a run with --known.
format: 1
findings:
- id: x86_64-sysv-28c1308f
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  kind: violation
  rule: x86-64/pass.revert
  declaration: void f(int p0, int p1, int p2, int p3, int p4, __int128 p5);
  note: ""
  link: ""

- id: x86_64-sysv-a822040f
  target: x86_64-sysv
  toolchains:
  - gcc -O2 -fpcc-struct-return
  kind: violation
  rule: x86-64/return.integer
  declaration: |-
    struct S0 { int m0; };
    struct S0 f(void);
  note: ""
  link: ""

- id: x86_64-sysv-e0c04f0a
  target: x86_64-sysv
  toolchains:
  - clang-14 -O2
  - gcc -O1
  - gcc -O2 -fpcc-struct-return
  kind: disagreement
  rule: win64/unspecified.long-double
  declaration: "__attribute__((ms_abi)) long double f(void);"
  note: ""
  link: ""
