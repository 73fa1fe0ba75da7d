"""A flag that makes a real compiler break the ABI is blamed, with no other compiler to compare."""

import pytest
from conftest import require

# target, toolchain, the start of a fitting rule's id
SEEDED = [
    ("x86_64-sysv", "gcc -O2 -fpcc-struct-return", "x86-64/return."),
    ("x86_64-sysv", "gcc -O2 -fshort-enums", "x86-64/layout.enum"),
    ("x86_64-sysv", "gcc -O2 -fpack-struct", "x86-64/layout.aggregate"),
    ("x86_64-sysv", "gcc -O2 -fcall-used-rbx", "x86-64/callee-saved"),
    ("aarch64-aapcs64", "aarch64-linux-gnu-gcc -O2 -fcall-used-x19", "aapcs64/callee-saved"),
    ("arm-aapcs-vfp", "clang -O2 -mfloat-abi=softfp", "aapcs32/C.1.vfp"),
    ("arm-aapcs", "arm-linux-gnueabi-gcc -O2 -fsigned-char", "aapcs32/B.2"),
    ("riscv64-lp64d", "riscv64-linux-gnu-gcc -O2 -fcall-used-s2", "riscv/callee-saved"),
    ("armeb-aapcs-vfp", "arm-linux-gnueabihf-gcc -O2 -mfloat-abi=softfp", "aapcs32/C.1.vfp"),
    ("ppc64le-elfv2", "powerpc64le-linux-gnu-gcc -O2 -fpcc-struct-return", "elfv2/gpr"),
    ("s390x-elf", "s390x-linux-gnu-gcc -O2 -fsigned-char", "s390x/"),
    ("loongarch64-lp64d", "clang-19 -O2 -fpack-struct", "lapcs/layout."),
    ("aarch64_be-aapcs64", "aarch64-linux-gnu-gcc -O2 -fcall-used-d8", "aapcs64/callee-saved"),
    ("x86_64-windows", "x86_64-w64-mingw32-gcc -O2 -fcall-used-rsi", "win64/callee-saved"),
    ("aarch64-windows", "clang -O2 -fpack-struct", "microsoft/layout."),
    ("aarch64-apple", "clang -O2 -funsigned-char", "apple-arm64/extension"),
]


@pytest.mark.parametrize(("target", "toolchain", "rule"), SEEDED)
def test_breaking_flag_is_blamed(abide, target, toolchain, rule):
    if toolchain.startswith("gcc"):
        toolchain = f"x86_64-linux-gnu-{toolchain}"
    require(toolchain.split()[0])
    # A lost register fails a call of any types, so more signatures would only repeat it.
    count = 24 if "-fcall-used" in toolchain else 96
    report = abide.json(
        *("fuzz", "--target", target, "--cc", toolchain),
        *("--engine", "random", "--features", "plain", "--seed", 1, "--count", count),
        status=1,
    )
    fitting = [found for found in report["findings"] if (found["rule"] or "").startswith(rule)]
    assert fitting, [found["rule"] for found in report["findings"]]
    for found in report["findings"]:
        assert (found["kind"], found["toolchains"]) == ("violation", [toolchain])
