"""Results in memory: the pointer, the buffer that it leads to, and passing it on."""

import pytest
from conftest import require
from tampering import check_reproducer, tampered

CLANG = "clang-19"
BIG = "struct big { long m[5]; };"

# Hands the callee the variable itself as the result's buffer.
IN_PLACE = (
    r"s/x = \((\*\(|\()function[_t0-9]* (\*+\).*\))\(&?x\);"
    r"/(\1__typeof__(void (void *, void *)) \2(\&x, \&x);/"
)


def check(abide, header, target, toolchain, status):
    return abide.json(
        *("check", "-", "--target", target, "--cc", toolchain, "--out", "out"),
        input=BIG + header,
        status=status,
    )


def test_every_style_passes_with_a_sound_compiler(abide):
    require(CLANG)
    header = "struct big f(struct big, struct big *);"
    styles = check(abide, header, "x86_64-sysv", f"{CLANG} -O2", 0)["targets"][0]["styles"]
    assert {"x=f(x)", "x=f(&x)", "forward"} <= set(styles)


@pytest.mark.parametrize(
    ("parameter", "style"), [("struct big", "x=f(x)"), ("struct big *", "x=f(&x)")]
)
def test_buffer_that_the_callee_can_see_is_caught(abide, parameter, style):
    wrong = tampered(abide.cwd, CLANG, source=IN_PLACE) + " -O1"
    [finding] = check(abide, f"struct big f({parameter});", "riscv64-lp64d", wrong, 1)["findings"]
    assert (finding["fault"], finding["style"]) == ("alias", style)
    check_reproducer(abide, finding, f"{CLANG} -O1")


def test_pointer_lost_after_forwarding_is_caught(abide):
    after_call = r"/callq\t\*/,/retq/ s/^\tretq/\txorl %eax, %eax; retq/"
    wrong = tampered(abide.cwd, CLANG, assembly=after_call) + " -O1"
    [finding] = check(abide, "struct big f(void);", "x86_64-sysv", wrong, 1)["findings"]
    assert (finding["fault"], finding["style"]) == ("returned-pointer", "forward")
