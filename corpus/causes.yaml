# The corpus's cases, by the bug or the disagreement behind them. docs/corpus.md describes the keys.
# The grouping, the titles and the choice of links are model-labelled. Each `releases` is
# measured, as that page says. Users and their scripts refer to the names, so never change one.
format: 1
causes:

# Several targets

- name: clang-tail-call-freed-copy
  title: clang tail-calls with a pointer to an argument's copy in the frame that it has just freed
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/56435
  see_also:
  - https://github.com/llvm/llvm-project/pull/199351
  - https://github.com/llvm/llvm-project/issues/185089
  cases:
  - aarch64-aapcs64-644362e3
  - x86_64-sysv-15bc0a2b
  - x86_64-sysv-3f5cff9c
  - x86_64-sysv-5843caae
  - x86_64-sysv-cb04ecf0
  - aarch64-aapcs64-357f3e47
  - aarch64-aapcs64-46ea52d6
  - aarch64-aapcs64-669cb5f3
  - aarch64-aapcs64-cb04ecf0
  - aarch64-apple-644362e3
  - aarch64-apple-cb04ecf0
  - aarch64-windows-0b5549e5
  - aarch64_be-aapcs64-644362e3
  - riscv64-lp64d-644362e3
  - riscv64-lp64d-669cb5f3
  - riscv32-ilp32-0b5549e5
  - riscv32-ilp32d-0b5549e5
  - arm-aapcs-vfp-611429ae
  - arm-aapcs-vfp-cb04ecf0
  - loongarch64-lp64d-644362e3
  - loongarch64-lp64d-669cb5f3
  - s390x-elf-3b97ccb5
  - s390x-elf-644362e3
  - x86_64-windows-0b5549e5
  - s390x-elf-a1f7b3a6

- name: clang-swiftcall-store-overrun
  title: clang stores past the end of a swiftcall struct whose last piece is 3 or 6 bytes long
  note: >-
    The overrun loses the argument when optimising. At -O0 it hits a saved register or another
    argument.
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-sysv-5e0665d9
  - x86_64-sysv-8e0cec69
  - x86_64-sysv-9bad9057
  - aarch64-aapcs64-17352ad8
  - aarch64-aapcs64-41fec3ea
  - aarch64-aapcs64-5e0665d9
  - aarch64-aapcs64-8e0cec69
  - aarch64-aapcs64-9bad9057
  - aarch64-aapcs64-eade872f
  - aarch64-apple-5e0665d9
  - aarch64-apple-eade872f
  - arm-aapcs-vfp-5e0665d9
  - arm-aapcs-vfp-9bad9057
  - arm-aapcs-vfp-eade872f
  - arm-aapcs-vfp-48def0c6
  - arm-aapcs-vfp-3311165c
  - arm-aapcs-vfp-2c1b7748
  - arm-aapcs-vfp-c4b4d327

- name: clang-swiftasynccall-pop-size
  title: >-
    clang's caller and callee disagree on how many bytes of stack a swiftasynccall function pops
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-sysv-0758d3c4
  - x86_64-sysv-68ff12cc
  - x86_64-sysv-adf06482
  - x86_64-sysv-ba3e99b5
  - arm-aapcs-vfp-41347dd8
  - arm-aapcs-vfp-6fa8cea7
  - arm-aapcs-vfp-acc7f450
  - arm-aapcs-vfp-bc4dfdac
  - arm-aapcs-vfp-e0107f32
  - arm-aapcs-vfp-e9e3a916
  - arm-aapcs-vfp-f45593f9

- name: clang-underaligned-typedef-result
  title: >-
    clang aligns a result's memory by an under-aligned typedef, but writes it with aligned stores
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-sysv-046bab02
  - x86_64-sysv-496b1248
  - x86_64-sysv-65b0acd6
  - x86_64-sysv-68f2e027
  - x86_64-sysv-d1dfff90
  - arm-aapcs-vfp-72ab664d
  - x86_64-windows-9e74a25e

- name: clang-va-arg-aligned-typedef
  title: clang's va_arg follows a typedef's alignment, which its caller ignores
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - riscv64-lp64d-381de3a7
  - riscv32-ilp32-381de3a7
  - riscv32-ilp32d-381de3a7
  - loongarch64-lp64d-0204abb5
  - ppc64le-elfv2-c4f0f512
  - aarch64-apple-bd983289
  - aarch64-apple-c6282f41

- name: clang-bit-field-beside-float-overrun
  title: >-
    clang stores a bit-field at its type's full width, past the end of a struct passed in a float
    and an integer register
  note: The fix is for RISC-V, and misses a long long bit-field on 32-bit RISC-V.
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: fixed
  link: https://github.com/llvm/llvm-project/pull/110690
  cases:
  - riscv64-lp64d-6c0b8bd1
  - riscv64-lp64d-76329930
  - riscv64-lp64d-a6922bfa
  - riscv64-lp64d-e9b2e9e5
  - riscv32-ilp32d-4dc3bdff
  - loongarch64-lp64d-9474e55e
  - loongarch64-lp64d-99deea5f
  - loongarch64-lp64d-eab24058
  - riscv32-ilp32d-a9ed2746

- name: clang-bit-field-before-float-offset
  title: >-
    clang looks for a float at the wrong offset when it follows a bit-field in a struct passed in
    two registers
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8]
  status: related
  link: https://github.com/llvm/llvm-project/pull/110690
  cases:
  - riscv32-ilp32d-6c0b8bd1
  - riscv32-ilp32d-91af1f58
  - loongarch64-lp64d-4b20c6a2
  - loongarch64-lp64d-966deb35

- name: clang-bitint-before-float
  title: clang loses the float of a struct that starts with a _BitInt(33)
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - riscv64-lp64d-f192e5e3
  - loongarch64-lp64d-a4b491c1

- name: clang-va-arg-unnamed-bit-field-struct
  title: >-
    clang passes a struct of only unnamed bit-fields in a register, which its va_arg does not skip
  compilers: [clang]
  releases: [clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/pull/70320
  cases:
  - riscv64-lp64d-ae7f65d9
  - riscv32-ilp32-ae7f65d9
  - riscv32-ilp32d-ae7f65d9
  - loongarch64-lp64d-56e4d5a9

- name: clang-bitint-bit-field
  title: clang crashes on a _BitInt bit-field, or loses the bit-field after it
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6]
  status: no report found
  cases:
  - x86_64-sysv-f29156c5
  - aarch64-aapcs64-d8bc9bcd
  - arm-aapcs-vfp-726f6437
  - arm-aapcs-vfp-d8bc9bcd
  - arm-aapcs-d8bc9bcd
  - riscv64-lp64d-6b299e74

- name: clang-union-loaded-as-bitint
  title: clang passes a union as its _BitInt member, and loses the upper bits of the others
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6]
  status: related
  link: https://github.com/llvm/llvm-project/pull/91364
  cases:
  - x86_64-sysv-0fdef607
  - aarch64-aapcs64-88632f3d

- name: clang-bitint-not-extended-in-memory
  title: clang does not extend a _BitInt to its full size in memory
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6]
  status: related
  link: https://github.com/llvm/llvm-project/pull/91364
  see_also:
  - https://github.com/llvm/llvm-project/pull/93495
  cases:
  - arm-aapcs-vfp-be277d6c
  - arm-aapcs-be277d6c
  - riscv64-lp64d-cbef4b74

- name: clang-zero-width-bit-field-hfa
  title: clang does not treat floats beside a zero-width bit-field as a homogeneous aggregate
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6]
  status: fixed
  link: https://reviews.llvm.org/D127197
  cases:
  - aarch64-aapcs64-12d6afc6
  - arm-aapcs-vfp-c750a971

- name: gcc-overaligned-result
  title: GCC does not align the memory that it provides for an over-aligned result
  note: >-
    A callee that writes the result with aligned vector stores crashes, whichever compiler built it.
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0, GCC 12.2.1, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-c9a359c5
  - x86_64-sysv-45f186cd
  - x86_64-sysv-c6409456
  - aarch64-aapcs64-7e4664d7
  - aarch64_be-aapcs64-7e4664d7
  - arm-aapcs-vfp-32f42b4c
  - arm-aapcs-vfp-5cd70a37
  - arm-aapcs-vfp-97f68ee9
  - arm-aapcs-vfp-a991f86c
  - arm-aapcs-vfp-ec595769
  - arm-aapcs-32f42b4c
  - armeb-aapcs-vfp-32f42b4c
  - thumbv7em-eabihf-32f42b4c
  - thumbv7m-eabi-32f42b4c
  - riscv64-lp64d-5f2b369a
  - riscv32-ilp32-5f2b369a
  - riscv32-ilp32d-5f2b369a
  - i386-sysv-e512bd93
  - ppc64le-elfv2-5b348ef6

- name: gcc-int128-bit-field
  title: GCC loses the upper bits of an __int128 bit-field that crosses into a second register
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0]
  status: no report found
  cases:
  - x86_64-sysv-7350a8f6
  - aarch64-aapcs64-18a4e12c

- name: atomic-member-passing
  title: GCC passes a struct with an _Atomic member as if the member were plain, and clang does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/222104
  cases:
  - x86_64-sysv-3a3333ab
  - aarch64-aapcs64-3a3333ab
  - aarch64_be-aapcs64-3a3333ab
  - arm-aapcs-vfp-3a3333ab
  - armeb-aapcs-vfp-3a3333ab
  - thumbv7em-eabihf-3a3333ab
  - riscv64-lp64d-3a3333ab
  - riscv32-ilp32d-3a3333ab
  - ppc64le-elfv2-3a3333ab
  - s390x-elf-3a3333ab
  - i386-sysv-84d31629

- name: atomic-size
  title: >-
    clang pads an _Atomic struct to a power of two, and an empty one to a byte; GCC does neither
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/pull/76647
  cases:
  - x86_64-sysv-9f50130c
  - x86_64-sysv-b812f716
  - aarch64-aapcs64-b812f716
  - arm-aapcs-vfp-b812f716
  - arm-aapcs-b812f716
  - riscv64-lp64d-b812f716

- name: atomic-array-alignment
  title: clang raises the alignment of an array of _Atomic structs to their size, and GCC does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0]
  status: related
  link: https://github.com/riscv-non-isa/riscv-elf-psabi-doc/pull/112
  cases:
  - x86_64-sysv-ca7340a6
  - aarch64-aapcs64-9f50130c
  - aarch64-aapcs64-ca7340a6
  - aarch64_be-aapcs64-9f50130c
  - riscv64-lp64d-9f50130c
  - riscv64-lp64d-ca7340a6
  - x86_64-windows-ca7340a6

- name: atomic-16-byte-alignment
  title: GCC and clang align a 16-byte _Atomic differently
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/pull/73134
  see_also:
  - https://github.com/riscv-non-isa/riscv-elf-psabi-doc/pull/112
  cases:
  - arm-aapcs-vfp-ca7340a6
  - arm-aapcs-ca7340a6
  - s390x-elf-a7063f3b
  - s390x-elf-ca7340a6

- name: atomic-aligned-typedef
  title: GCC keeps a typedef's alignment under _Atomic, and clang drops it
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-edb56d21
  - aarch64-aapcs64-edb56d21
  - arm-aapcs-vfp-edb56d21
  - arm-aapcs-edb56d21
  - riscv64-lp64d-edb56d21
  - riscv32-ilp32-edb56d21
  - riscv32-ilp32d-edb56d21

- name: bit-field-of-aligned-typedef
  title: clang aligns a bit-field of an over-aligned typedef where GCC does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-9f0bd848
  - aarch64-aapcs64-9f0bd848
  - arm-aapcs-vfp-9f0bd848
  - arm-aapcs-9f0bd848
  - riscv64-lp64d-9f0bd848
  - riscv32-ilp32d-9f0bd848
  - x86_64-windows-9f0bd848

- name: aligned-bit-field
  title: GCC and clang place a bit-field with an aligned attribute differently
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64-aapcs64-05393039
  - aarch64-aapcs64-acbed8b2
  - riscv64-lp64d-05393039
  - x86_64-windows-05393039

- name: unnamed-bit-field-struct
  title: >-
    GCC gives a struct of only unnamed bit-fields a register or a stack slot, and clang ignores it
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/pull/70320
  cases:
  - aarch64-aapcs64-39867a8d
  - aarch64_be-aapcs64-39867a8d
  - arm-aapcs-vfp-34ec6eb7
  - arm-aapcs-vfp-e8817bd3
  - arm-aapcs-e8817bd3
  - armeb-aapcs-vfp-e8817bd3
  - thumbv7em-eabihf-e8817bd3
  - thumbv7m-eabi-e8817bd3
  - riscv64-lp64d-c07225c4
  - riscv64-lp64d-e2ac9fe9
  - i386-sysv-65fc0a43

- name: aligned-typedef-argument
  title: GCC aligns a struct argument by its typedef, and clang by the struct itself
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - riscv64-lp64d-815e6b45
  - riscv64-lp64d-f44dc738
  - riscv32-ilp32-815e6b45
  - riscv32-ilp32d-815e6b45
  - ppc64le-elfv2-afbcdb31

- name: union-with-unnamed-bit-field-hfa
  title: >-
    clang treats a union of a float and an unnamed bit-field as a homogeneous aggregate, and GCC
    does not
  compilers: [gcc, clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64-aapcs64-56a5ebb4
  - arm-aapcs-vfp-3bdd3f91
  - ppc64le-elfv2-b6751545

- name: zero-length-array-hfa
  title: clang ignores a struct of a zero-length array in a homogeneous aggregate, and GCC does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64-aapcs64-558c1395
  - arm-aapcs-vfp-5204e06a

- name: trivial-abi
  title: clang passes a trivial_abi class in registers, and GCC ignores the attribute
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 16.2.0]
  status: related
  link: https://github.com/abseil/abseil-cpp/pull/1606
  cases:
  - x86_64-sysv-469aab0a
  - aarch64-aapcs64-469aab0a
  - arm-aapcs-vfp-469aab0a
  - arm-aapcs-469aab0a
  - thumbv7m-eabi-469aab0a
  - riscv64-lp64d-469aab0a
  - s390x-elf-469aab0a
  - i386-sysv-469aab0a

- name: gcc-implicitly-deleted-copy
  title: GCC passes a bitwise copy of a class that cannot be copied or moved because of a member
  compilers: [gcc]
  releases: [GCC 12.2.0, GCC 15.2.0, GCC 16.2.0]
  status: related
  link: https://gcc.gnu.org/bugzilla/show_bug.cgi?id=80178
  note: >-
    All of the class's copy and move constructors are deleted, so it must go by address. GCC does
    that for the member's own class, but not for a class that holds it or derives from it.
  cases:
  - aarch64-aapcs64-13aeb157
  - x86_64-sysv-c9cb458c
  - aarch64-aapcs64-bc8eecbc
  - thumbv7em-eabihf-7ae04120

- name: clang-va-arg-empty-class
  title: clang passes an empty C++ class in a register, which its va_arg does not skip
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/issues/97285
  note: >-
    On Arm the same happens to a C++ struct of only unnamed bit-fields.
  cases:
  - riscv32-ilp32d-cc2c220e
  - riscv64-lp64d-a546a926
  - loongarch64-lp64d-9bfe5774
  - loongarch64-lp64d-3ec95ff5
  - arm-aapcs-vfp-0beb5923
  - arm-aapcs-vfp-1757d1ee

- name: clang-va-arg-aligned-enum
  title: clang's va_arg follows an enum's aligned attribute, which its caller ignores
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-aapcs64-feb823be
  - arm-aapcs-vfp-feb823be
  - riscv64-lp64d-feb823be
  - riscv32-ilp32d-feb823be
  - loongarch64-lp64d-feb823be
  - x86_64-sysv-feb823be

- name: clang-va-arg-bool-vector
  title: clang passes a variadic vector of _Bool element by element, but its va_arg reads packed bits
  compilers: [clang]
  releases: [clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    On Windows x64, va_arg takes the first element for a pointer, and crashes.
  cases:
  - x86_64-sysv-ed15a890
  - aarch64-apple-ed15a890
  - arm-aapcs-vfp-9b1057da
  - x86_64-windows-ed15a890

- name: clang-bool-vector-struct
  title: clang passes only 16 of the 128 bits of a vector of _Bool in a struct
  compilers: [clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-aapcs64-00aa3efa
  - ppc64le-elfv2-00aa3efa

- name: clang-unprototyped-call
  title: clang calls a function without a prototype as if it had one
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    On Windows x64 and on Power, a double is not also in its integer register. On Power, the caller
    allocates no parameter save area.
  cases:
  - x86_64-windows-43603a83
  - ppc64le-elfv2-9be08101
  - ppc64le-elfv2-538ee6a6

- name: gcc-typedef-alignment-forgotten
  title: g++ forgets a struct typedef's lowered alignment once a value of that type has been assigned
  compilers: [gcc]
  releases: [GCC 12.2.0, GCC 15.2.0, GCC 16.2.0]
  status: no report found
  note: >-
    A struct with such a member then has another layout than in a file without the assignment.
  cases:
  - x86_64-sysv-11b60333
  - aarch64-aapcs64-caac887a
  - i386-sysv-4e14a586

# x86-64, System V

- name: clang-x86-64-sse-eightbyte-cut-short
  title: clang passes only part of an SSE eightbyte, and drops the last float of a union
  note: >-
    It happens in ISO C, when the union's largest or most aligned member has padding where another
    has a float.
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/76017
  see_also:
  - https://github.com/llvm/llvm-project/issues/83388
  cases:
  - x86_64-sysv-bae1d125
  - x86_64-sysv-02cbe876
  - x86_64-sysv-17313fe4
  - x86_64-sysv-51968c48
  - x86_64-sysv-9cb91298

- name: clang-x86-64-sse-eightbyte-in-integer-register
  title: >-
    clang passes a first eightbyte of class SSE in rdi when it holds half floats and padding, or
    part of a __float128
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-sysv-bf80533a
  - x86_64-sysv-4d1b3c91
  - x86_64-sysv-d39db1e2
  - x86_64-sysv-e47b6200

- name: clang-x86-64-float128-in-memory
  title: clang classes __float128 as MEMORY in a struct and in va_arg
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/74601
  see_also:
  - https://github.com/llvm/llvm-project/issues/47009
  cases:
  - x86_64-sysv-823974db
  - x86_64-sysv-a4b234a3

- name: clang-x86-64-int128-split
  title: clang splits an __int128 between r9 and the stack
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: related
  link: https://github.com/llvm/llvm-project/issues/123935
  cases:
  - x86_64-sysv-28c1308f

- name: clang-x86-64-int128-stack-alignment
  title: clang aligns an __int128 on the stack to 8 bytes, not 16
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/41784
  cases:
  - x86_64-sysv-4674e716

- name: clang-x86-64-musttail-stack-struct
  title: clang overwrites the return address when a musttail call passes a struct on the stack
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/56891
  see_also:
  - https://github.com/llvm/llvm-project/issues/72390
  - https://github.com/llvm/llvm-project/pull/168956
  cases:
  - x86_64-sysv-644362e3
  - x86_64-sysv-0b5549e5
  - x86_64-sysv-5fddffea
  - x86_64-sysv-607c99a1
  - x86_64-sysv-669cb5f3
  - x86_64-sysv-c31957f6
  - x86_64-sysv-ce9937fb

- name: clang-x86-64-swiftasynccall-drops-stack-argument
  title: clang does not store the stack arguments of a swiftasynccall tail call
  compilers: [clang]
  releases: [clang 22.1.8]
  status: related
  link: https://github.com/llvm/llvm-project/pull/199691
  cases:
  - x86_64-sysv-03980eef
  - x86_64-sysv-357f3e47
  - x86_64-sysv-c78a79bc
  - x86_64-sysv-fde664d3

- name: clang-x86-64-large-union-in-vector-register
  title: >-
    clang with AVX passes a 32-byte union of a vector and integers in a vector register, not in
    memory
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/issues/183723
  see_also:
  - https://github.com/llvm/llvm-project/pull/221746
  cases:
  - x86_64-sysv-18d62ae8
  - x86_64-sysv-73880157

- name: clang-x86-64-wide-vector-beside-empty-member
  title: clang passes a struct of a 32-byte vector and an empty member in memory, not in ymm0
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/pull/221746
  cases:
  - x86_64-sysv-03e685dd
  - x86_64-sysv-65497b8a

- name: clang-x86-64-named-wide-vector-of-variadic
  title: clang passes a variadic function's named 32-byte vector on the stack, not in ymm0
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-sysv-0e7ce2d1

- name: clang-x86-64-va-arg-empty-struct
  title: clang's va_arg takes a slot for a struct without members, which its caller does not pass
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/77036
  cases:
  - x86_64-sysv-64cc5989
  - x86_64-sysv-8d7f3cd3

- name: clang-x86-64-unaligned-member-truncated
  title: clang passes only part of a member that an under-aligned typedef puts across two eightbytes
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/85387
  cases:
  - x86_64-sysv-78e2ccbd

- name: clang-x86-64-empty-struct-array-crash
  title: clang divides by zero on an argument that has an array of empty structs after a float
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/pull/224203
  cases:
  - x86_64-sysv-c29cb345

- name: clang-x86-64-bf16-vectors
  title: clang crashes on vectors and pairs of __bf16, or loses their elements
  compilers: [clang]
  releases: [clang 16.0.6]
  status: no report found
  cases:
  - x86_64-sysv-73fdb863
  - x86_64-sysv-2a3cb94d
  - x86_64-sysv-badefe6f
  - x86_64-sysv-ec29acca

- name: clang-x86-64-initialiser-after-wide-bitint
  title: clang's initialiser does not set a bit-field that follows a _BitInt(129)
  compilers: [clang]
  releases: [clang 19.1.7, clang 22.1.8]
  status: no report found
  cases:
  - x86_64-sysv-d33addf7

- name: gcc-x86-64-va-arg-aligned-load
  title: >-
    GCC's va_arg reads a 16-aligned struct from the integer register save area with an aligned load,
    and crashes
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0]
  status: no report found
  cases:
  - x86_64-sysv-eac08393
  - x86_64-sysv-d4beb6fb

- name: gcc-x86-64-va-arg-wide-vector-union
  title: GCC crashes on va_arg of a union that holds a 32-byte vector
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0]
  status: no report found
  cases:
  - x86_64-sysv-241b5444

- name: gcc-x86-64-vzeroupper-clobbers-result
  title: GCC clears the upper half of a union or struct that it returns in ymm0
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0]
  status: no report found
  cases:
  - x86_64-sysv-b1a41162
  - x86_64-sysv-8505e4ed
  - x86_64-sysv-2ed22cef

- name: gcc-x86-64-aligned-typedef-on-stack
  title: >-
    GCC assumes a typedef's alignment for a stack argument that its caller did not align, and
    crashes
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-340f845a
  - x86_64-sysv-9a8702f5

- name: gcc-x86-64-unaligned-array-element
  title: >-
    GCC passes a struct in registers although a later element of its array has an unaligned field
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-926625fc
  - x86_64-sysv-b7162c52

- name: gcc-x86-64-zero-width-bit-field
  title: GCC classes a zero-width bit-field as INTEGER, and passes the float beside it in rdi
  note: This is GCC bug 102024.
  compilers: [gcc]
  releases: [GCC 11.3.0]
  status: fixed
  link: https://www.mail-archive.com/gcc@gcc.gnu.org/msg97797.html
  cases:
  - x86_64-sysv-c000d19c

- name: gcc-x86-64-zero-width-bit-field-in-union
  title: >-
    GCC classes a zero-width bit-field in a union as INTEGER, and passes the union's float in rdi
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: related
  link: https://www.mail-archive.com/gcc@gcc.gnu.org/msg97797.html
  cases:
  - x86_64-sysv-db01ac85

- name: gcc-x86-64-unnamed-bit-fields-result-crash
  title: GCC crashes on a call that returns a struct of only unnamed bit-fields
  compilers: [gcc]
  releases: [GCC 11.3.0]
  status: no report found
  cases:
  - x86_64-sysv-e3813267

- name: libffi-x86-64-long-double-struct-result
  title: libffi returns a struct of one long double in rax and rdx, not in st0
  compilers: [libffi]
  releases: [libffi 3.4.4]
  status: no report found
  cases:
  - x86_64-sysv-5ed878e5

- name: x86-64-unnamed-bit-field
  title: GCC classes an unnamed bit-field as INTEGER, and clang takes it for padding
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: fixed
  link: https://github.com/llvm/llvm-project/pull/216777
  cases:
  - x86_64-sysv-30c82f8f
  - x86_64-sysv-5b1f02c4
  - x86_64-sysv-d0a63882

- name: x86-64-flexible-array
  title: clang passes a struct with a flexible array member in memory, and GCC in registers
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/issues/195572
  see_also:
  - https://github.com/llvm/llvm-project/pull/221746
  cases:
  - x86_64-sysv-607fbe48

- name: x86-64-zero-length-array
  title: GCC and clang class a struct with a zero-length array differently
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-a93baef1
  - x86_64-sysv-e8c89103

- name: x86-64-unaligned-member
  title: >-
    GCC and clang differ on whether an alignment attribute makes a member unaligned, and its struct
    MEMORY
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-408ffdd9
  - x86_64-sysv-6176cd90
  - x86_64-sysv-a38bdcb5

- name: x86-64-small-float-vector
  title: GCC and clang pass vectors of one float, one double or two half floats in different places
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: reported
  link: https://github.com/llvm/llvm-project/pull/221746
  cases:
  - x86_64-sysv-db7b0300
  - x86_64-sysv-8c70624c
  - x86_64-sysv-a6285076

- name: x86-64-wide-vector-result-without-avx
  title: Without AVX, clang returns a 32-byte vector in xmm0 and xmm1, and GCC in memory
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/64706
  see_also:
  - https://github.com/llvm/llvm-project/issues/82151
  cases:
  - x86_64-sysv-272ebd30

- name: gcc-x86-64-unaligned-bitint
  title: GCC passes a packed struct in registers although its _BitInt of 33 to 64 bits is unaligned
  compilers: [gcc]
  releases: [GCC 16.2.0]
  status: no report found
  note: >-
    With a long or a _BitInt(17) in its place, GCC passes the struct in memory.
  cases:
  - x86_64-sysv-0c152d80

- name: gcc-x86-64-bitint-bit-field-alignment
  title: GCC aligns a struct with a full-width _BitInt(128) bit-field to 16 bytes, not 8
  compilers: [gcc]
  releases: [GCC 16.2.0]
  status: no report found
  note: >-
    With a width of 127, or a plain _BitInt(128) member, GCC aligns it to 8.
  cases:
  - x86_64-sysv-92098641

- name: x86-64-preserve-none-narrow-integer
  title: clang passes a preserve_none char or short in rdi, and GCC in r12
  compilers: [gcc, clang]
  releases: [clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 16.2.0]
  status: no report found
  note: >-
    Both pass an int or a long in r12.
  cases:
  - x86_64-sysv-b90c9bc7

- name: x86-64-target-avx-argument
  title: clang passes a 32-byte vector to a target("avx") function on the stack, and GCC in ymm0
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: fixed
  link: https://github.com/llvm/llvm-project/pull/210349
  see_also:
  - https://github.com/llvm/llvm-project/issues/64706
  - https://github.com/llvm/llvm-project/issues/53619
  cases:
  - x86_64-sysv-9cba7d5a

- name: x86-64-large-empty-class
  title: clang gives a class of over 16 bytes without data room on the stack, and GCC does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-54bd9fd2

- name: x86-64-oversized-bit-field-padding
  title: clang gives a register to an eightbyte that holds only the padding of an over-sized bit-field, and GCC does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-b67728ed

- name: x86-64-oversized-bit-field-alignment
  title: GCC aligns an over-sized bit-field of 128 bits to 16 bytes, and clang to 8
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 16.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/pull/126774
  note: >-
    The linked patch made clang consider a 128-bit container on AArch64.
  cases:
  - x86_64-sysv-06048fed

- name: clang-x86-64-no-caller-saved-result
  title: At -O0, clang restores rax over the result of a no_caller_saved_registers function
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/173800
  cases:
  - x86_64-sysv-129fd66a

- name: clang-x86-64-preserve-most-result-pointer
  title: clang preserves rax in a preserve_most function that returns in memory, and does not return the result's address in it
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/issues/48789
  note: >-
    clang's caller and callee agree, and its caller keeps values in rax across the call. Its manual
    says that results are passed as in C.
  cases:
  - x86_64-sysv-c3abe248
  - x86_64-sysv-a8a77c09
  - x86_64-sysv-4e910d62
  - x86_64-sysv-0325132d
  - x86_64-sysv-e835d88f

- name: clang-x86-64-preserve-none-variadic
  title: clang's va_arg in a preserve_none function reads C's argument registers, which its caller does not use
  compilers: [clang]
  releases: [clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/204325
  cases:
  - x86_64-sysv-10642dce

- name: clang-x86-64-regcall-member-offsets
  title: clang copies a regcall struct's members from and to the wrong offsets
  compilers: [clang]
  releases: [clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/pull/187134
  note: >-
    It shows with an aligned member, a packed struct, a bit-field, a _BitInt(128), or an array or a
    _Complex after an int. The link is to a rework of how regcall passes structs.
  cases:
  - x86_64-sysv-88ea9a9e
  - x86_64-sysv-8837237b
  - x86_64-sysv-847edd31
  - x86_64-sysv-3f3431e1
  - x86_64-sysv-585a674d
  - x86_64-sysv-ef15e480
  - x86_64-sysv-47555d0f

- name: clang-x86-64-regcall-nested-array-crash
  title: clang crashes on a regcall function that takes a struct with an array of arrays
  compilers: [clang]
  releases: [clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/issues/62999
  note: The link is to the same crash on an empty struct.
  cases:
  - x86_64-sysv-758d7952

- name: clang-x86-64-swiftcall-misaligned-vector
  title: clang passes a swiftcall struct of an int and a misaligned vector by address, not in three registers
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    Swift's document treats a misaligned member as plain bytes, which go in integer registers.
    clang's caller and callee agree.
  cases:
  - x86_64-sysv-427dd0ca

- name: clang-x86-64-vectorcall-long-double
  title: Outside Windows, clang loses a long double argument of a vectorcall function, or crashes on it
  compilers: [clang]
  releases: [clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-sysv-8820ed33
  - x86_64-sysv-411ace1d

- name: clang-x86-64-vectorcall-struct-crash
  title: Outside Windows, clang crashes on a vectorcall call that passes a struct in memory
  compilers: [clang]
  releases: [clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/issues/56107
  cases:
  - x86_64-sysv-e62dc26a

- name: gcc-x86-64-int128-vector-struct
  title: GCC passes only the low 8 bytes of a struct that holds a vector of one __int128
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0]
  status: no report found
  cases:
  - x86_64-sysv-df14d46b

- name: x86-64-transparent-union-extension
  title: GCC zero-extends a transparent union of a short, and clang counts on its being sign-extended
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0]
  status: no report found
  note: >-
    The psABI asks for no extension of a short.
  cases:
  - x86_64-sysv-58679b2f

- name: gcc-no-unique-address-tail-padding
  title: GCC reuses the padding at the end of a POD that has a [[no_unique_address]] member
  compilers: [gcc]
  releases: [GCC 12.2.0, GCC 16.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/issues/90407
  note: >-
    The linked report takes clang to be the one that is wrong. But step IV of the Itanium C++ ABI's
    section 2.4 keeps the padding of such a POD from being reused.
  cases:
  - x86_64-sysv-31f0ff3c

# x86-64, Windows and ms_abi

- name: clang-win64-float128-argument
  title: clang passes a __float128 in xmm0, not by reference
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7]
  status: fixed
  link: https://github.com/llvm/llvm-project/pull/115052
  cases:
  - x86_64-sysv-b1146144

- name: clang-win64-va-arg-8-byte-vector
  title: clang passes an 8-byte vector by reference, but its va_arg reads it by value
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-sysv-0c12582b
  - x86_64-windows-d4134b85

- name: clang-win64-va-arg-flexible-array
  title: >-
    clang passes a small struct with a flexible array member by reference, but its va_arg reads it
    by value
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-sysv-efda89f8
  - x86_64-windows-5819fe0e

- name: clang-win64-va-arg-aligned-typedef
  title: >-
    clang's va_arg assumes a typedef's alignment for a copy that its caller did not align, and
    crashes
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-windows-3de80926

- name: clang-win64-derived-member-result
  title: clang returns a struct in rax although its member has a base class
  compilers: [clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-windows-b7730df5

- name: gcc-win64-va-arg-by-reference
  title: GCC's va_arg in an ms_abi function reads by value what was passed by reference
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-77f779e9
  - x86_64-sysv-b3eaa7db
  - x86_64-sysv-dc4e3beb

- name: gcc-win64-va-start-after-empty-struct
  title: GCC's va_start points at the wrong slot after a struct of only unnamed bit-fields
  compilers: [gcc]
  releases: [GCC 11.3.0, GCC 12, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-581ac3b9
  - x86_64-windows-a504997b

- name: win64-overaligned-copy
  title: clang expects the copy of an over-aligned argument to be fully aligned, and GCC's is not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: related
  link: https://github.com/msys2/MSYS2-packages/issues/1209
  cases:
  - x86_64-sysv-500dffef
  - x86_64-sysv-e698a58c

- name: win64-8-byte-vector
  title: clang passes an 8-byte vector by reference, and GCC in an integer register
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-7a82c861
  - x86_64-windows-230963b8

- name: win64-wide-vector
  title: clang passes a vector wider than its registers as several references, and GCC as one
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-313bddda

- name: win64-float16
  title: clang passes a _Float16 or a __bf16 in xmm0, and GCC in rcx
  compilers: [gcc, clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - x86_64-sysv-26bd38f1
  - x86_64-windows-bd778f30
  - x86_64-sysv-1f7ec5e0

- name: win64-long-double-result
  title: clang returns a long double from an ms_abi function in st0, and GCC in memory
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-6d3f26c1

- name: win64-struct-without-members
  title: >-
    clang gives a struct without named members a stack slot or a result pointer, and GCC does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - x86_64-sysv-9d55622e
  - x86_64-windows-407950de
  - x86_64-sysv-398325f5

- name: win64-flexible-array
  title: clang passes a small struct with a flexible array member by reference, and GCC by value
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12]
  status: no report found
  cases:
  - x86_64-windows-fb91a67a

- name: win64-empty-struct-size
  title: An empty struct has 4 bytes in clang for MSVC, and none in GCC for MinGW
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12]
  status: no report found
  cases:
  - x86_64-windows-c51185d9
  - x86_64-windows-65a800dd

- name: win64-bit-field-union-alignment
  title: A bit-field aligns its union in GCC for MinGW, but not in clang for MSVC
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12]
  status: no report found
  cases:
  - x86_64-windows-af6a9d25

- name: win64-underaligned-typedef
  title: A typedef can lower a type's alignment in GCC for MinGW, but not in clang for MSVC
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12]
  status: no report found
  cases:
  - x86_64-windows-5a75ea7b

- name: clang-win64-va-arg-move-only-class
  title: clang passes a small class that can only be moved by reference, but its va_arg reads it by value
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    The class is trivially copyable, and clang gives no warning.
  cases:
  - x86_64-windows-c0cf4eb1

- name: clang-win64-vectorcall-wide-vector-crash
  title: Without AVX, clang crashes on a vectorcall function with a 32-byte vector and a struct of two more
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-windows-3a9e4996

- name: clang-win64-vectorcall-late-hva-slot
  title: clang gives no stack slot to a vectorcall aggregate that it passes in vector registers from the seventh position
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    Microsoft's document gives such an aggregate 8 bytes of stack, and allows it in any position.
    MSVC itself was not tried.
  cases:
  - x86_64-windows-d232327e

- name: clang-win64-musttail-vector-on-stack
  title: clang's musttail call puts a vector in the stack slot where its address belongs
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - x86_64-windows-b8e0d77c

# i386

- name: clang-i386-empty-class
  title: clang gives an empty C++ class no stack slot
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/53061
  see_also:
  - https://github.com/llvm/llvm-project/issues/58255
  cases:
  - i386-sysv-87f6c04a
  - i386-sysv-cfc78346

- name: clang-i386-m64
  title: clang passes an 8-byte vector on the stack, not in mm0
  compilers: [clang]
  releases: [clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/62994
  cases:
  - i386-sysv-9ae4e66c

- name: clang-i386-aligned-struct-on-stack
  title: >-
    clang aligns a struct that holds a 16-byte vector or a __float128 to 4 bytes on the stack, not
    16
  compilers: [clang]
  releases: [clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/pull/219015
  see_also:
  - https://reviews.llvm.org/D60748?id=195292
  cases:
  - i386-sysv-cef8ed28
  - i386-sysv-85553fcd

- name: clang-i386-va-arg-float128
  title: clang's va_arg does not align a __float128 to 16 bytes
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/217747
  see_also:
  - https://github.com/llvm/llvm-project/pull/218017
  cases:
  - i386-sysv-69fd72b5

- name: clang-i386-padded-union
  title: clang passes an over-aligned union without its padding, which its va_arg skips
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - i386-sysv-09e01e47
  - i386-sysv-b110cac9

- name: clang-i386-va-arg-wide-bitint
  title: clang's va_arg does not find the _BitInt(65) that its caller passes
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - i386-sysv-1bc72f10

- name: clang-i386-va-arg-vector
  title: clang's va_arg does not find a vector that fits no vector register
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/pull/219015
  cases:
  - i386-sysv-530c56b6
  - i386-sysv-819be0ac

- name: clang-i386-stdcall-wide-vector
  title: >-
    clang cannot call its own stdcall function whose 32-byte vectors spill to the stack without AVX
  compilers: [clang]
  releases: [clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - i386-sysv-7858d722

- name: gcc-i386-mmx-clobbers-float
  title: GCC moves a float through the x87 stack while an MMX argument is live, and loses it
  compilers: [gcc]
  releases: [GCC 12.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/issues/62994
  cases:
  - i386-sysv-8448f592

- name: gcc-i386-vector-union-alignment
  title: GCC aligns a union of an 8-byte vector to 4 bytes
  compilers: [gcc]
  releases: [GCC 12.2.0]
  status: no report found
  cases:
  - i386-sysv-e727a198

- name: i386-fastcall-result-pointer
  title: GCC passes a fastcall function's result pointer in ecx, and clang on the stack
  compilers: [gcc, clang]
  releases: [clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/112519
  cases:
  - i386-sysv-53a5e748
  - i386-sysv-aa187fc3

- name: i386-fastcall-long-long
  title: After a long long, clang passes a fastcall int in ecx, and GCC on the stack
  compilers: [gcc, clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/109987
  cases:
  - i386-sysv-cd8bcedf

- name: i386-regparm-long-double
  title: After a long double, GCC passes a regparm int in eax, and clang on the stack
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - i386-sysv-ca90df8f

- name: i386-thiscall-struct
  title: clang passes a thiscall function's first struct in ecx, and GCC on the stack
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - i386-sysv-fb2bf433

- name: i386-aligned-member-on-stack
  title: GCC aligns a struct on the stack by its member's over-aligned typedef, and clang does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/pull/219015
  cases:
  - i386-sysv-fffaa40c

- name: i386-atomic-double-alignment
  title: GCC and clang align a struct of an _Atomic double differently
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - i386-sysv-c2d67dcd

- name: i386-max-align-t
  title: max_align_t is aligned to 16 bytes in GCC, and to 8 in clang
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - i386-sysv-efc6f86b

- name: i386-ms-struct-alignment
  title: clang aligns an ms_struct of one double to 8 bytes, and GCC to 4
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/pull/219661
  note: >-
    Both align an ms_struct of a char and a double to 8. The link discusses the same struct on AIX.
  cases:
  - i386-sysv-ce6fe3dc

- name: i386-wide-bitint
  title: clang passes a _BitInt(65) by address, and GCC on the stack
  compilers: [gcc, clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 16.2.0]
  status: no report found
  cases:
  - i386-sysv-59f12929

- name: i386-fastcall-complex
  title: After a _Complex float, GCC passes a fastcall int in ecx, and clang on the stack
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  note: >-
    They differ in the same way under regparm.
  cases:
  - i386-sysv-253bae7c

- name: i386-regparm-flexible-array
  title: GCC passes a regparm struct with a flexible array member in eax, and clang on the stack
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - i386-sysv-10de674d

- name: i386-regparm-float16
  title: clang passes a regparm _Float16 in xmm0, and GCC on the stack
  compilers: [gcc, clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - i386-sysv-51fdb1b2

- name: i386-regparm-float-union
  title: GCC passes a regparm union of one float in eax, and clang on the stack
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  note: >-
    Both pass a struct of one float on the stack.
  cases:
  - i386-sysv-e26f633c

- name: i386-regparm-variadic-result-pointer
  title: clang's variadic regparm function pops its result pointer, and GCC's does not
  compilers: [gcc, clang]
  releases: [clang 23.1.3, GCC 11.3.0, GCC 12.2.0, GCC 16.2.0]
  status: no report found
  cases:
  - i386-sysv-4bc5b6bb

- name: clang-i386-fastcall-member-pointer
  title: clang passes a fastcall function's pointer to a data member on the stack, not in ecx
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - i386-sysv-a13f1b81

# AArch64

- name: clang-aarch64-globalisel-packed-hfa
  title: >-
    clang at -O0 aligns a packed homogeneous aggregate on the stack by its elements, unlike its own
    va_arg and -O2
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/186152
  cases:
  - aarch64-aapcs64-2ef1b511
  - aarch64-aapcs64-5ca378b0
  - aarch64-aapcs64-8fd2ce57
  - aarch64-aapcs64-91136239
  - aarch64-apple-8fd2ce57

- name: clang-aarch64-hfa-stack-alignment
  title: >-
    clang aligns a homogeneous aggregate on the stack by its elements' type, whatever their
    attributes
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: fixed
  link: https://reviews.llvm.org/D146242
  cases:
  - aarch64-aapcs64-56d973e2
  - aarch64-aapcs64-c1412c55

- name: clang-aarch64-globalisel-split-tail-argument
  title: >-
    clang at -O0 puts the halves of an __int128 in the wrong registers in a swiftasynccall tail call
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/pull/213811
  cases:
  - aarch64-aapcs64-914902f6

- name: clang-aarch64-bitint-alignment
  title: clang aligns a _BitInt wider than 64 bits to 8 bytes, not 16
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6]
  status: fixed
  link: https://github.com/llvm/llvm-project/pull/90602
  cases:
  - aarch64-aapcs64-5a49dfd4

- name: clang-aarch64-va-arg-empty-struct
  title: clang's va_arg takes room for a struct without members, which its caller does not pass
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6]
  status: related
  link: https://github.com/llvm/llvm-project/pull/72624
  cases:
  - aarch64-aapcs64-32193972
  - aarch64-aapcs64-3d518520

- name: clang-aarch64-swiftcall-vector-union
  title: clang cannot call its own swiftcall function with a union of a vector and an int
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: no report found
  cases:
  - aarch64-aapcs64-3b25c3e3

- name: clang-aarch64-be-va-arg-small-vector
  title: >-
    On big-endian AArch64, clang's va_arg does not find the 2-byte vector that its caller passes
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64_be-aapcs64-66fb468b

- name: clang-apple-variadic-half-float
  title: For Apple's arm64, clang promotes a variadic _Float16 or __bf16 to double
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-apple-5a5f8388
  - aarch64-apple-ccdb25be

- name: clang-apple-va-arg-aligned-hfa
  title: >-
    For Apple's arm64, clang's caller and va_arg align a 16-aligned homogeneous aggregate
    differently
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-apple-8e78dee6
  - aarch64-apple-641a6de4

- name: clang-windows-arm64-va-arg-alignment
  title: >-
    For Windows on arm64, clang's va_arg does not align a 16-aligned argument as its caller does
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/207584
  see_also:
  - https://github.com/llvm/llvm-project/pull/207591
  cases:
  - aarch64-windows-83b44a54
  - aarch64-windows-2f363dae

- name: clang-windows-arm64-variadic-half-float-crash
  title: For Windows on arm64, clang crashes on a variadic function with a named _Float16 or __bf16
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-windows-0f74fefa
  - aarch64-windows-63afb778

- name: clang-windows-arm64-variadic-vector
  title: For Windows on arm64, clang passes a variadic function's named vector in v0, not in x0
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-windows-6948d465

- name: clang-windows-arm64-variadic-split-struct
  title: >-
    For Windows on arm64, clang does not split a variadic function's struct between x7 and the stack
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-windows-58feecb6

- name: clang-windows-arm64-result-pointer
  title: For Windows on arm64, clang at -O0 does not return a member function's result pointer in x0
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8]
  status: no report found
  cases:
  - aarch64-windows-480162ec

- name: gcc-aarch64-bf16-hfa
  title: GCC does not treat a struct of __bf16 as a homogeneous aggregate
  note: This is GCC bug 120007.
  compilers: [gcc]
  releases: [GCC 12.2.0, GCC 15.2.0]
  status: reported
  link: https://go.mail-archive.com/gcc-bugs@gcc.gnu.org/msg861506.html
  see_also:
  - https://github.com/ARM-software/abi-aa/pull/314
  cases:
  - aarch64-aapcs64-2d01e951
  - aarch64_be-aapcs64-2d01e951

- name: gcc-aarch64-va-arg-small-float-vector
  title: GCC's va_arg does not find the 4-byte float vector that its caller puts on the stack
  compilers: [gcc]
  releases: [GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64-aapcs64-c6c6f86d

- name: gcc-aarch64-zero-length-array-crash
  title: GCC crashes on a call that returns a struct of a zero-length array and two vectors
  compilers: [gcc]
  releases: [GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64-aapcs64-ac122b00

- name: aarch64-packed-hfa
  title: >-
    GCC aligns a packed homogeneous aggregate to 8 bytes on the stack, and clang, if old or at -O0,
    to 16
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, GCC 12.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/issues/186152
  cases:
  - aarch64-aapcs64-1735198e
  - aarch64-aapcs64-4c41828a

- name: aarch64-small-float-vector
  title: GCC passes a 4-byte vector of floats on the stack, and clang in x0
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64-aapcs64-3106a599
  - aarch64-aapcs64-bc4d543d
  - aarch64_be-aapcs64-bc4d543d

- name: aarch64-small-vector
  title: GCC returns a vector of under 8 bytes in x0, and clang in v0
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/78662
  cases:
  - aarch64-aapcs64-a04645f6

- name: aarch64-be-small-vector
  title: On big-endian AArch64, GCC and clang put a 2-byte vector in different bytes of x0
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64_be-aapcs64-a04645f6

- name: aarch64-member-beside-zero-length-array
  title: GCC passes a vector or a complex number beside a zero-length array in v0, and clang in x0
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64-aapcs64-aa83bf72
  - aarch64-aapcs64-e514f36f
  - aarch64_be-aapcs64-aa83bf72
  - aarch64_be-aapcs64-e514f36f

- name: packed-oversized-bit-field
  title: GCC packs an over-sized bit-field in a packed struct, and clang keeps it aligned
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: no report found
  cases:
  - aarch64-aapcs64-21b9f260

- name: trivial-class-with-non-trivial-member
  title: clang passes a class that is trivial for calls by value although its member is not, and GCC by address
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: reported
  link: https://github.com/itanium-cxx-abi/cxx-abi/issues/138
  cases:
  - aarch64-aapcs64-7c043071

- name: aarch64-aligned-empty-base
  title: GCC aligns an argument by its over-aligned empty base class, and clang does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/issues/135551
  note: >-
    The linked report is about a base with data, on which the two now agree.
  cases:
  - aarch64-aapcs64-40142395
  - aarch64-aapcs64-e4b1bd18

- name: union-with-empty-class-hfa
  title: clang treats a union of a float and an empty C++ class as a homogeneous aggregate, and GCC does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0, GCC 15.2.0]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/99644
  cases:
  - aarch64-aapcs64-3af611be

- name: clang-bit-field-after-empty-member
  title: clang starts a new byte for a bit-field that follows an empty [[no_unique_address]] member
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-aapcs64-838a90a2

- name: clang-aarch64-preserve-most-x9
  title: clang realigns the stack through x9 in a preserve_most function, without saving it
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - aarch64-aapcs64-ff33c3e0

- name: clang-aarch64-preserve-all-offset-wraps
  title: clang saves registers below the stack pointer in a preserve_all function that uses nearly all of them
  compilers: [clang]
  releases: [clang 19.1.7, clang 22.1.8]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/204564
  see_also:
  - https://github.com/llvm/llvm-project/pull/207026
  note: >-
    The offset in `stp x28, x27, [sp, #512]` does not fit the instruction, and wraps to -512 in the
    object.
  cases:
  - aarch64-aapcs64-f1969cc3

- name: clang-aarch64-swiftcall-packed-int128
  title: clang passes a swiftcall struct's __int128 at offset 8 as two integers, not in an even pair of registers
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    Swift's document keeps an integer whole if it is aligned to the target's maximum voluntary
    integer size, which abide takes to be a pointer's. clang's caller and callee agree.
  cases:
  - aarch64-aapcs64-1914b9c3

- name: clang-aarch64-sve-struct-offset
  title: clang stores the fixed-length SVE vector that follows a predicate in a struct argument at the wrong offset
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    With 256-bit vectors, the member is at offset 16 and the store goes to offset 32, past the end
    of the struct.
  cases:
  - aarch64-aapcs64-436aff54

# 32-bit Arm

- name: clang-arm-empty-class
  title: clang gives an empty C++ class no register
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/98159
  see_also:
  - https://github.com/llvm/llvm-project/pull/124762
  cases:
  - arm-aapcs-vfp-87f6c04a

- name: clang-arm-hfa-with-empty-member
  title: >-
    clang puts part of a homogeneous aggregate with an empty member in leftover registers, when all
    of it belongs on the stack
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 22.1.8]
  status: no report found
  cases:
  - arm-aapcs-vfp-4fac032c

- name: clang-arm-aligned-hfa-on-stack
  title: >-
    clang aligns a homogeneous aggregate of floats to 4 bytes on the stack, although a member asks
    for 8
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - armeb-aapcs-vfp-7aa87c7b
  - armeb-aapcs-vfp-53fe35b8

- name: clang-arm-bitint-not-extended
  title: clang does not extend a _BitInt(33) to fill its two registers
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - arm-aapcs-vfp-f06731c9
  - arm-aapcs-f06731c9
  - armeb-aapcs-vfp-f06731c9
  - thumbv7em-eabihf-f06731c9
  - thumbv7m-eabi-f06731c9

- name: clang-arm-va-arg-vector-without-neon
  title: Without NEON, clang passes a vector element by element, but its va_arg reads it whole
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/issues/63320
  cases:
  - arm-aapcs-vfp-1f4f74bf
  - arm-aapcs-1f4f74bf
  - armeb-aapcs-vfp-1f4f74bf
  - thumbv7em-eabihf-1f4f74bf
  - thumbv7m-eabi-1f4f74bf

- name: clang-arm-mixed-vectors-without-neon
  title: >-
    Without NEON, clang cannot call its own function with a struct of double and integer vectors
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/issues/63320
  cases:
  - arm-aapcs-vfp-2e660cda
  - arm-aapcs-vfp-8c37b2bd
  - armeb-aapcs-vfp-2e660cda
  - thumbv7em-eabihf-2e660cda

- name: clang-arm-mixed-vectors-hang
  title: >-
    Without NEON, clang crashes, or runs out of time or memory, on a struct of an integer vector and a
    double vector
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - arm-aapcs-vfp-a59c1109
  - armeb-aapcs-vfp-a59c1109
  - arm-aapcs-vfp-de725fb0
  - arm-aapcs-vfp-05402438

- name: clang-arm-bf16-vector
  title: clang passes a vector of __bf16 with one element in each of s0 to s3, not in d0
  compilers: [clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - arm-aapcs-vfp-a9db1966

- name: clang-arm-tail-call-overwrites-argument
  title: >-
    clang overwrites a stack argument before reading it, in a tail call that passes a large struct
  compilers: [clang]
  releases: [clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/pull/166492
  cases:
  - arm-aapcs-f82af3f1
  - arm-aapcs-029446c8

- name: clang-armeb-double-halves-swapped
  title: On big-endian Arm, clang at -O0 swaps the halves of a double that it passes in r0 and r1
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/pull/97422
  cases:
  - armeb-aapcs-vfp-151c0f45

- name: gcc-arm-float16-struct
  title: GCC passes a struct of _Float16 in s0, where the document has it in r0
  compilers: [gcc]
  releases: [GCC 12.2.0, GCC 12.2.1]
  status: no report found
  cases:
  - arm-aapcs-vfp-b3b501ac
  - armeb-aapcs-vfp-b3b501ac
  - thumbv7em-eabihf-b3b501ac

- name: gcc-arm-va-arg-aligned-empty-struct
  title: GCC's caller aligns for an empty 8-aligned struct, but its va_arg does not
  compilers: [gcc]
  releases: [GCC 12.2.0]
  status: no report found
  cases:
  - arm-aapcs-vfp-d0185d59
  - arm-aapcs-d0185d59

- name: gcc-armeb-two-byte-argument
  title: On big-endian Arm, GCC takes a _Float16 or a 2-byte vector from the wrong half of its word
  compilers: [gcc]
  releases: [GCC 12.2.0]
  status: no report found
  cases:
  - armeb-aapcs-vfp-c68d429f
  - armeb-aapcs-vfp-771b9e14
  - armeb-aapcs-vfp-e288d8e7

- name: gcc-armeb-aligned-hfa-swapped
  title: On big-endian Arm, GCC swaps the two floats of an 8-aligned homogeneous aggregate
  compilers: [gcc]
  releases: [GCC 12.2.0]
  status: no report found
  cases:
  - armeb-aapcs-vfp-8148e1be

- name: arm-vector-without-neon
  title: Without NEON, clang passes a vector element by element, and GCC passes it whole
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/63320
  cases:
  - arm-aapcs-vfp-da8c170b
  - arm-aapcs-vfp-de79441d
  - arm-aapcs-da8c170b
  - armeb-aapcs-vfp-da8c170b
  - thumbv7em-eabihf-da8c170b
  - thumbv7m-eabi-da8c170b

- name: arm-odd-sized-vector
  title: GCC and clang pass vectors of under 8 or over 16 bytes in different registers
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/issues/78662
  cases:
  - arm-aapcs-vfp-d77705a6
  - arm-aapcs-vfp-9ea3ca9c

- name: arm-aligned-empty-struct
  title: GCC skips to an even register for an empty 8-aligned struct, and clang does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - arm-aapcs-vfp-198d9bcb
  - arm-aapcs-198d9bcb
  - armeb-aapcs-vfp-198d9bcb

- name: arm-packed-hfa
  title: GCC aligns a packed struct of doubles to 4 bytes on the stack, and clang to 8
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - arm-aapcs-vfp-2a4303f7
  - armeb-aapcs-vfp-2a4303f7
  - thumbv7em-eabihf-2a4303f7

- name: arm-packed-long-long-bit-field
  title: >-
    GCC aligns a packed struct with a long long bit-field to 8 bytes as an argument, and clang to 4
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - arm-aapcs-vfp-b0ef9f04
  - arm-aapcs-b0ef9f04
  - armeb-aapcs-vfp-b0ef9f04
  - thumbv7m-eabi-b0ef9f04

# RISC-V and LoongArch

- name: clang-riscv-zero-width-bit-field
  title: >-
    clang passes a float and an int in integer registers when a zero-width bit-field lies between
    them
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: related
  link: https://github.com/riscv-non-isa/riscv-elf-psabi-doc/issues/99
  cases:
  - riscv64-lp64d-33b1a45a
  - riscv32-ilp32d-33b1a45a

- name: clang-riscv-stack-argument-not-extended
  title: clang does not extend a narrow integer that it passes on the stack
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/57261
  cases:
  - riscv64-lp64d-473bf3f2

- name: clang-riscv-base-class
  title: clang overlooks base classes when it flattens a struct for the floating-point registers
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/57084
  cases:
  - riscv64-lp64d-33876e42
  - riscv64-lp64d-d7feb59a

- name: clang-riscv-empty-class
  title: clang gives an empty C++ class no register
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: fixed
  link: https://github.com/llvm/llvm-project/issues/97285
  see_also:
  - https://github.com/llvm/llvm-project/pull/97315
  cases:
  - riscv64-lp64d-87f6c04a

- name: clang-riscv-float16-struct
  title: clang passes a struct of _Float16 in a0, not in fa0
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: no report found
  cases:
  - riscv64-lp64d-2a95e8ee

- name: clang-riscv-bitint-alignment
  title: clang aligns a _BitInt wider than 64 bits to 8 bytes, not 16
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - riscv64-lp64d-00c50fe5

- name: clang-riscv-va-arg-wide-bitint
  title: >-
    clang passes a variadic _BitInt(65) in an aligned pair of registers, but its va_arg reads the
    next two
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - riscv64-lp64d-5771918f

- name: clang-riscv-bitint-not-extended
  title: clang does not extend an unsigned _BitInt to fill its register
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7]
  status: no report found
  cases:
  - riscv64-lp64d-33a148ba

- name: clang-riscv32-ir-aggregate-result
  title: >-
    With soft floats, clang's caller and callee disagree on where an IR function returns { i32,
    double }
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6]
  status: no report found
  cases:
  - riscv32-ilp32-86098d13

- name: gcc-riscv-empty-member-stops-flattening
  title: >-
    GCC passes a struct's float in an integer register if the struct also has a zero-length array,
    an empty union or an array of empty structs
  compilers: [gcc]
  releases: [GCC 12.2.0]
  status: reported
  link: https://mid.mail-archive.com/gcc-patches@gcc.gnu.org/msg386925.html
  see_also:
  - https://github.com/riscv-non-isa/riscv-elf-psabi-doc/pull/464
  cases:
  - riscv64-lp64d-1bf58280
  - riscv64-lp64d-55789296
  - riscv64-lp64d-8161a1d7
  - riscv64-lp64d-b78661a6
  - riscv32-ilp32d-1bf58280
  - riscv32-ilp32d-8161a1d7

- name: riscv-vector-alignment
  title: >-
    GCC and clang both align a vector to its size, where the psABI gives it the alignment of its
    elements
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: related
  link: https://github.com/riscv-non-isa/riscv-elf-psabi-doc/pull/416
  see_also:
  - https://github.com/riscv-non-isa/riscv-elf-psabi-doc/issues/45
  cases:
  - riscv64-lp64d-5f845b89
  - riscv32-ilp32-5f845b89
  - riscv32-ilp32d-5f845b89

- name: riscv-empty-flexible-array
  title: clang gives an empty struct with a flexible array member a register, and GCC does not
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, GCC 12.2.0]
  status: related
  link: https://github.com/llvm/llvm-project/issues/195572
  cases:
  - riscv64-lp64d-3ab2397b

- name: clang-large-empty-class-result
  title: clang returns a large empty class through a result pointer, not as a struct of one char
  compilers: [clang]
  releases: [clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    The Itanium C++ ABI makes no exception for size, but GCC also uses a result pointer on RISC-V,
    POWER and s390x. This may be a case for changing the document.
  cases:
  - loongarch64-lp64d-f4a526d3

- name: clang-member-pointer-beside-float
  title: clang passes a struct of a float and a pointer to a data member in integer registers only
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    The Itanium C++ ABI treats such a pointer as a ptrdiff_t, so the float belongs in fa0. GCC for
    RISC-V does as clang does.
  cases:
  - riscv32-ilp32d-8de22bfc
  - loongarch64-lp64d-9139045d

- name: clang-loongarch-unsigned-bitint-sign-extended
  title: clang sign-extends an unsigned _BitInt(17) in its register, where it should zero-extend it
  compilers: [clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - loongarch64-lp64d-ea4e28e3

- name: clang-bitint-beside-float-not-extended
  title: clang zero-extends a signed _BitInt in memory when it receives it in a struct with a float
  compilers: [clang]
  releases: [clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    Its code for RISC-V does the same.
  cases:
  - loongarch64-lp64d-4794b587

- name: clang-riscv-wide-bitint-bit-field-crash
  title: clang crashes on a struct argument with a _BitInt bit-field of 129 bits
  compilers: [clang]
  releases: [clang 23.1.3]
  status: no report found
  cases:
  - riscv32-ilp32d-b64e89b6

- name: clang-riscv-empty-flexible-array-crash
  title: clang crashes on a struct argument of an empty struct and a flexible array member
  compilers: [clang]
  releases: [clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/issues/111610
  note: >-
    clang gives the argument the IR type i0. The report is of such a struct in va_arg.
  cases:
  - riscv64-lp64d-a625e4a0

- name: clang-riscv-musttail-stack-arguments
  title: clang stores a musttail call's stack arguments in the frame that it is about to free
  compilers: [clang]
  releases: [clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/pull/185094
  note: >-
    It needs a function with a frame. The stores also overwrite the registers saved there. Earlier
    releases stop with an error on this call.
  cases:
  - riscv32-ilp32d-1c3acee3

- name: clang-loongarch-musttail-stack-arguments
  title: clang stores a musttail call's stack arguments too low, by the size of its own frame
  compilers: [clang]
  releases: [clang 23.1.3]
  status: related
  link: https://github.com/llvm/llvm-project/pull/198965
  note: It needs a function with a frame. The stores also overwrite the registers saved there.
  cases:
  - loongarch64-lp64d-267bc32e

- name: clang-riscv-rvv-callee-saved
  title: clang does not preserve v24 to v31 in a function with a vector argument, unless it is marked riscv_vector_cc
  compilers: [clang]
  releases: [clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - riscv64-lp64d-6cc534f0

- name: clang-riscv-rvv-counted-as-integer
  title: clang counts a vector argument against the integer registers, and so does not flatten a later struct of an int and a float
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - riscv64-lp64d-60ea494a

- name: clang-riscv-rvv-tuple-crash
  title: clang crashes on a function that stores a vector tuple argument among other loads and stores
  compilers: [clang]
  releases: [clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    The error is "Cannot implicitly convert a scalable size to a fixed-width size".
  cases:
  - riscv64-lp64d-1dc22eb5

# POWER and s390x

- name: clang-power-non-trivial-hfa
  title: clang passes a non-trivial class of floats in floating-point registers, not by reference
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - ppc64le-elfv2-465867c7
  - ppc64le-elfv2-032f9032
  - ppc64le-elfv2-8cae624d
  - ppc64le-elfv2-fe2f14ef

- name: clang-power-mixed-quad-hfa
  title: clang treats a struct of an IBM long double and a __float128 as a homogeneous aggregate
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - ppc64le-elfv2-271d0449

- name: clang-power-hfa-split-doubleword
  title: >-
    When floats run out of registers in the middle of a doubleword, clang does not pass the whole
    doubleword in memory
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - ppc64le-elfv2-7d5ebb26

- name: clang-power-va-arg-wide-vector
  title: clang's va_arg does not find the 32-byte vector that its caller passes
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - ppc64le-elfv2-9de4e4a9

- name: power-vector-beside-zero-length-array
  title: >-
    GCC and clang return the halves of a vector beside a zero-length array in opposite registers
  compilers: [gcc, clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3, GCC 12.2.0]
  status: no report found
  cases:
  - ppc64le-elfv2-fbc4976e

- name: clang-s390x-flexible-array
  title: clang passes a 4-byte struct with a flexible array member by reference, not in r2
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - s390x-elf-597a5e25

- name: clang-s390x-musttail-ignored
  title: >-
    clang silently makes an ordinary call for a musttail call that has an argument in r6 or on the
    stack
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  cases:
  - s390x-elf-9ec5c292
  - s390x-elf-95d4f04e

- name: gcc-s390x-overaligned-copy
  title: GCC does not align the copy of an over-aligned argument that it passes by reference
  compilers: [gcc]
  releases: [GCC 12.2.0]
  status: no report found
  cases:
  - s390x-elf-bbc5c4df

- name: clang-big-endian-oversized-bit-field
  title: On big-endian targets, clang puts an over-sized bit-field's padding before its value, not after it
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: reported
  link: https://github.com/llvm/llvm-project/issues/225361
  cases:
  - s390x-elf-123ad7df

- name: clang-power-float128-beside-vector
  title: clang passes a struct of a __float128 and a vector in general registers, not as a homogeneous aggregate
  compilers: [clang]
  releases: [clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    GCC does the same, so this may be a case for changing the document.
  cases:
  - ppc64le-elfv2-5db4eefc

- name: clang-power-ieee-long-double-hfa
  title: clang does not treat a struct of five IEEE long doubles as a homogeneous aggregate
  compilers: [clang]
  releases: [clang 13.0.1, clang 14.0.6, clang 16.0.6, clang 19.1.7, clang 22.1.8, clang 23.1.3]
  status: no report found
  note: >-
    It needs -mabi=ieeelongdouble. Four long doubles, or five of __float128, go in vector registers.
  cases:
  - ppc64le-elfv2-5c47c764

# rustc, whose cases are in corpus-rustc/

- name: rustc-vector-aggregate
  title: rustc does not pass a struct of two or more vectors in vector registers
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: fixed
  link: https://github.com/rust-lang/rust/issues/161382
  see_also:
  - https://github.com/rust-lang/rust/pull/161394
  cases:
  - aarch64-aapcs64-548f2c41
  - aarch64-windows-548f2c41
  - aarch64_be-aapcs64-548f2c41
  - ppc64le-elfv2-dc9e0c93
  - ppc64le-elfv2-5db4eefc

- name: rustc-transparent-float-struct
  title: rustc passes a transparent wrapper of a struct of floats in integer registers
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - aarch64-aapcs64-263e8c98
  - arm-aapcs-vfp-b5142282
  - s390x-elf-44aadacd

- name: rustc-vector-alignment
  title: rustc aligns a vector to its size, where the document gives it less
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - riscv64-lp64d-5f845b89
  - riscv32-ilp32d-5f845b89
  - s390x-elf-723896de

- name: rustc-x86-64-int128
  title: rustc aligns a 128-bit integer to 8, and splits it between a register and the stack
  compilers: [rustc]
  releases: [rustc 1.63.0]
  status: fixed
  link: https://github.com/rust-lang/rust/issues/54341
  cases:
  - x86_64-sysv-75d19672
  - x86_64-sysv-28c1308f

- name: rustc-x86-64-aligned-on-stack
  title: rustc ignores the alignment of an aggregate that it passes on the stack
  compilers: [rustc]
  releases: [rustc 1.63.0]
  status: fixed
  link: https://github.com/rust-lang/rust/issues/80127
  cases:
  - x86_64-sysv-fb9938ee
  - x86_64-sysv-5f1c933d
  - x86_64-sysv-09e0440b

- name: rustc-x86-64-variadic-wide-vector
  title: rustc garbles a 32-byte vector that it passes through ...
  compilers: [rustc]
  releases: [rustc 1.63.0]
  status: no report found
  cases:
  - x86_64-sysv-5c5b31a6

- name: rustc-x86-64-one-element-vector
  title: rustc passes a vector of one 64-bit integer in an integer register
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - x86_64-sysv-29800c68

- name: rustc-x86-64-short-vector-slot
  title: rustc gives an 8-byte vector 16 bytes of stack
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - x86_64-sysv-604c117d
  - x86_64-sysv-a7692c41

- name: rustc-i386-aligned-member-on-stack
  title: rustc does not align a struct with a vector or an f128 on the stack
  compilers: [rustc]
  releases: [rustc 1.96.0]
  status: no report found
  cases:
  - i386-sysv-cef8ed28
  - i386-sysv-85553fcd

- name: rustc-i386-zero-sized-result
  title: rustc returns a zero-sized struct without the hidden pointer
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - i386-sysv-7c26edf9

- name: rustc-i386-stdcall-short-vectors
  title: rustc cannot call its own stdcall function with four 8-byte vectors
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - i386-sysv-81f300ec
  - i386-sysv-bc763943

- name: rustc-aarch64-narrow-argument
  title: rustc counts on the caller to have extended a narrow integer
  compilers: [rustc]
  releases: [rustc 1.63.0]
  status: fixed
  link: https://github.com/rust-lang/rust/pull/97800
  cases:
  - aarch64-aapcs64-98cd39ec

- name: rustc-aarch64-bool-argument
  title: rustc counts on the caller to have extended a bool beyond its byte
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: fixed
  link: https://github.com/rust-lang/rust/issues/159244
  cases:
  - aarch64-aapcs64-70af61c8

- name: rustc-aarch64-aligned-aggregate
  title: rustc ignores the 16-byte alignment of an aggregate, in registers and on the stack
  compilers: [rustc]
  releases: [rustc 1.63.0]
  status: no report found
  cases:
  - aarch64-aapcs64-7c328c99
  - aarch64-aapcs64-e10fa49a
  - aarch64-aapcs64-5dcaadd2
  - aarch64-aapcs64-331e8cfa

- name: rustc-aarch64-split-struct
  title: rustc splits a struct between x7 and the stack
  compilers: [rustc]
  releases: [rustc 1.63.0]
  status: no report found
  cases:
  - aarch64-aapcs64-fba543e6

- name: rustc-aarch64-aligned-float-aggregate
  title: rustc does not align a 16-byte-aligned aggregate of floats on the stack
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - aarch64-aapcs64-0e2531f2

- name: rustc-aarch64-be-float-struct-on-stack
  title: rustc puts a struct of one float in the wrong half of its big-endian stack slot
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - aarch64_be-aapcs64-d07f41c6

- name: rustc-aarch64-windows-variadic
  title: rustc keeps float aggregates and vectors out of the integer registers in a variadic call
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - aarch64-windows-58feecb6
  - aarch64-windows-6948d465

- name: rustc-arm-repr-align
  title: rustc lets repr(align) raise an argument's alignment, where only its members count
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - arm-aapcs-vfp-bb7fa7ba
  - arm-aapcs-vfp-d52e04aa
  - arm-aapcs-bb7fa7ba

- name: rustc-arm-float16-aggregate
  title: rustc passes a struct of f16 in floating-point registers
  compilers: [rustc]
  releases: [rustc 1.96.0]
  status: no report found
  cases:
  - arm-aapcs-vfp-b3b501ac

- name: rustc-riscv-pointer-beside-float
  title: >-
    rustc takes a pointer for an integer, and so passes a struct of a float and a pointer in fa0 and
    a0
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - riscv64-lp64d-ba2a4c19
  - riscv32-ilp32d-ba2a4c19

- name: rustc-riscv-stack-argument-not-extended
  title: rustc does not extend a narrow integer that it passes on the stack
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - riscv64-lp64d-473bf3f2
  - riscv32-ilp32d-473bf3f2

- name: rustc-riscv-packed-mixed-struct
  title: rustc reads the float of a packed struct from its unpacked offset
  compilers: [rustc]
  releases: [rustc 1.63.0]
  status: fixed
  link: https://github.com/rust-lang/rust/issues/115609
  cases:
  - riscv64-lp64d-0c58a6f7

- name: rustc-power-aligned-struct
  title: rustc does not start a 16-byte-aligned struct in an odd register
  compilers: [rustc]
  releases: [rustc 1.63.0]
  status: fixed
  link: https://github.com/rust-lang/rust/pull/122781
  cases:
  - ppc64le-elfv2-0cf085ff

- name: rustc-s390x-float-in-array-or-union
  title: rustc passes an array or a union of one float as that float
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - s390x-elf-dd4fefa3
  - s390x-elf-7507ecca

- name: rustc-s390x-float16-struct
  title: rustc passes a struct of one f16 in an integer register
  compilers: [rustc]
  releases: [rustc 1.96.0]
  status: no report found
  cases:
  - s390x-elf-fc4a2906

- name: rustc-s390x-zero-sized-result
  title: rustc returns a zero-sized struct without the hidden pointer
  compilers: [rustc]
  releases: [rustc 1.63.0, rustc 1.96.0]
  status: no report found
  cases:
  - s390x-elf-855429b6
  - s390x-elf-f817f69f

- name: rustc-merges-variadic-caller
  title: rustc merges a function that makes a variadic call with one that does not, and leaves al unset
  compilers: [rustc]
  releases: [rustc 1.96.0]
  status: no report found
  note: It needs both functions in one file, and goes away with -Zmerge-functions=disabled.
  cases:
  - x86_64-sysv-9dae6467

# zig, whose cases are in corpus-zig/

- name: zig-float-array
  title: zig does not look into an array for floats, and passes it as integers
  compilers: [zig]
  releases: [zig 0.15.2]
  status: reported
  link: https://github.com/ziglang/zig/issues/21245
  cases:
  - x86_64-sysv-a5222e3c
  - x86_64-sysv-458ba533
  - arm-aapcs-vfp-ca1d28bf
  - riscv64-lp64d-90a32c5f

- name: zig-small-aggregate-overrun
  title: zig stores whole registers into an aggregate that is smaller than they are
  compilers: [zig]
  releases: [zig 0.15.2]
  status: related
  link: https://github.com/ziglang/zig/issues/16288
  cases:
  - aarch64-aapcs64-d782bd5e
  - aarch64-apple-d782bd5e
  - x86_64-sysv-322538e7
  - x86_64-sysv-54e65428
  - x86_64-sysv-d1526268

- name: zig-padded-float-aggregate
  title: zig passes a struct of floats with padding in floating-point registers
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - aarch64-aapcs64-b02acc71
  - arm-aapcs-vfp-2865ad9a
  - arm-aapcs-2865ad9a

- name: zig-vector-alignment
  title: zig aligns a vector to its size, where the document gives it less
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - arm-aapcs-vfp-93f0caff
  - arm-aapcs-93f0caff
  - riscv64-lp64d-5f845b89

- name: zig-aligned-union-too-small
  title: zig reserves too little memory for a union with an aligned field
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - aarch64-aapcs64-6a26218f
  - aarch64-aapcs64-4dbe3bc2
  - riscv64-lp64d-962aeb53
  - arm-aapcs-vfp-cc9db26e

- name: zig-x86-64-array-crash
  title: zig crashes on some small structs with an array
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - x86_64-sysv-05672ef3
  - x86_64-sysv-42d26d1a
  - x86_64-sysv-e5bc296f

- name: zig-x86-64-register-count
  title: >-
    zig miscounts the free registers, and so splits an aggregate or puts it on the stack too early
  compilers: [zig]
  releases: [zig 0.15.2]
  status: reported
  link: https://github.com/ziglang/zig/issues/22515
  see_also:
  - https://github.com/ziglang/zig/issues/18916
  cases:
  - x86_64-sysv-fa71d6d1
  - x86_64-sysv-103ef38d
  - x86_64-sysv-dd20dd8f
  - x86_64-sysv-7ef7f201
  - x86_64-sysv-6d023ae0

- name: zig-x86-64-variadic-aggregate
  title: zig garbles an aggregate that goes through ... on the stack
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - x86_64-sysv-9e0e2de2
  - x86_64-sysv-50c58f10
  - x86_64-sysv-aefabf98
  - x86_64-sysv-83d89214

- name: zig-x86-64-field-alignment
  title: zig ignores a field's own alignment when it classifies a struct, or crashes on it
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - x86_64-sysv-926625fc
  - x86_64-sysv-110f6a36
  - x86_64-sysv-709d3b9e
  - x86_64-sysv-9901e3d6
  - x86_64-sysv-171772a9
  - x86_64-sysv-b12c509e

- name: zig-x86-64-zero-sized-field
  title: zig takes a zero-sized field for an integer
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - x86_64-sysv-0fc868d6

- name: zig-x86-64-float16-struct
  title: zig passes a struct of one f16 on the stack
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - x86_64-sysv-7f2bf0e3

- name: zig-x86-64-short-vector
  title: zig misplaces vectors of at most 8 bytes
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - x86_64-sysv-29800c68
  - x86_64-sysv-604c117d
  - x86_64-sysv-69201278

- name: zig-win64-float128
  title: zig passes an f128 in a register under the Windows convention
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - x86_64-sysv-b1146144

- name: zig-i386-struct-by-fields
  title: zig gives each of a small struct's fields a stack slot of its own
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - i386-sysv-368a79fc

- name: zig-arm-aggregate-alignment
  title: zig takes an aggregate's alignment from the sizes of its fields
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - arm-aapcs-vfp-09528e53
  - arm-aapcs-vfp-c4df07c6
  - arm-aapcs-vfp-ff1b7ef7
  - arm-aapcs-vfp-402eba62
  - arm-aapcs-09528e53
  - arm-aapcs-ff1b7ef7

- name: zig-arm-soft-float-aggregate-result
  title: zig returns a struct of floats in registers where the base standard applies
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - arm-aapcs-6d66d82e
  - arm-aapcs-vfp-ab08a11f
  - arm-aapcs-vfp-a47edf7f

- name: zig-arm-float16
  title: zig passes an f16 in an integer register
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - arm-aapcs-vfp-1e02274c

- name: zig-arm-vector-aggregate
  title: zig passes a struct of vectors in integer registers
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - arm-aapcs-vfp-e029bd26

- name: zig-arm-soft-float-vector
  title: zig passes each element of a vector in a register of its own
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - arm-aapcs-90795586

- name: zig-arm-result-alignment
  title: zig misaligns the memory for a result that is aligned beyond the stack
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - arm-aapcs-31788b42

- name: zig-zero-sized-union-alignment
  title: zig aligns a union of only a zero-length array to 1
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - arm-aapcs-8504ea02
  - aarch64-aapcs64-c700e69a

- name: zig-riscv-mixed-struct-offsets
  title: zig ignores the packing or alignment of the float in a struct of an integer and a float
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - riscv64-lp64d-0c58a6f7
  - riscv64-lp64d-f9a47c4f

- name: zig-riscv-bool-beside-float
  title: zig does not take a bool for an integer in a struct with a float
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - riscv64-lp64d-11d88a19

- name: zig-riscv-long-double-struct
  title: zig misplaces a struct with a long double
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - riscv64-lp64d-98453ff4
  - riscv64-lp64d-2c2c9925
  - riscv64-lp64d-a71c2c03

- name: zig-riscv-float-struct-without-registers
  title: >-
    zig splits a struct with a float into its fields even when they have no registers, or go through
    ...
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - riscv64-lp64d-e970f9cc
  - riscv64-lp64d-e222b26b
  - riscv64-lp64d-9990aac9

- name: zig-riscv-not-extended
  title: zig does not extend an int that goes through ..., or a packed struct
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - riscv64-lp64d-e92afba2
  - riscv64-lp64d-2e2311ba

- name: zig-power-struct-by-fields
  title: zig gives each of a struct's fields a register of its own
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - ppc64le-elfv2-57a48094

- name: zig-s390x-struct-result
  title: zig returns a small struct in a register
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - s390x-elf-a4878097

- name: zig-aarch64-zero-sized-union-crash
  title: zig crashes on a function that returns a union of two zero-length arrays
  compilers: [zig]
  releases: [zig 0.15.2]
  status: no report found
  cases:
  - aarch64-aapcs64-a1ef247f
