"""On i386, ms_abi and RV32, a flag that breaks the ABI is blamed and the plain compiler is not."""

import pytest

MS_ABI = "__attribute__((ms_abi))"
I386 = ("i386-sysv", "i686-linux-gnu-gcc", "qemu-i386")
X86_64 = ("x86_64-sysv", "x86_64-linux-gnu-gcc", "qemu-x86_64")
ILP32 = ("riscv32-ilp32", "riscv64-linux-gnu-gcc", "qemu-riscv32")
ILP32D = ("riscv32-ilp32d", "riscv64-linux-gnu-gcc", "qemu-riscv32")


def blame(report):
    return {(f["kind"], *f["toolchains"], f["rule"]) for f in report["findings"]}


@pytest.mark.parametrize(
    ("tools", "flag", "header", "rule"),
    [
        (I386, "-freg-struct-return", "struct s { int a; } f(void);", "i386/return.memory"),
        (I386, "-mno-fp-ret-in-387", "float f(void);", "i386/return.x87"),
        (X86_64, "-O2 -fcall-used-xmm6", f"{MS_ABI} void f(int);", "win64/callee-saved"),
        (ILP32, "-march=rv32gc -mabi=ilp32d", "void f(float);", "riscv/int.one-register"),
        (ILP32D, "-march=rv32gc -mabi=ilp32", "void f(double);", "riscv/fp.real"),
    ],
)
def test_flag_is_blamed(abide, require, tools, flag, header, rule):
    target, gcc, qemu = tools
    require(gcc, qemu)
    broken = f"{gcc} {flag}"
    report = abide.json("check", "-", "--target", target, "--cc", gcc, "--cc", broken, input=header)

    assert ("violation", broken, rule) in blame(report)
    assert all(finding["toolchains"] == [broken] for finding in report["findings"])


def test_strict_demands_aligned_copies(abide, require):
    """Windows x64 aligns a by-reference copy to 16. Clang packs two small ones closer."""
    require("clang-19", "x86_64-linux-gnu-gcc")
    header = f"struct s {{ char a[3]; }}; {MS_ABI} void f(struct s, struct s);"
    arguments = ["-", "--target", "x86_64-sysv", "--cc", "clang-19", "--cc", "x86_64-linux-gnu-gcc"]

    assert not blame(abide.json("check", *arguments, input=header))
    assert blame(abide.json("check", *arguments, "--strict", input=header)) == {
        ("violation", "clang-19", "win64/pass.by-reference")
    }
