"""A compiled forwarder between the injector and the recorder."""

import pytest
from conftest import require, write_script
from tampering import check_reproducer, tampered

GCC = "x86_64-linux-gnu-gcc"


def fuzz(abide, target, toolchain, status):
    require(toolchain.split()[0])
    return abide.json(
        *("fuzz", "--target", target, "--cc", toolchain, "--features", "plain,tailcall"),
        *("--engine", "random", "--seed", 1, "--count", 32, "--out", "out"),
        status=status,
    )


def test_sibling_calls_pass_and_musttail_is_unsupported(abide):
    report = fuzz(abide, "x86_64-sysv", f"{GCC} -O2", 0)
    [toolchain] = report["targets"][0]["toolchains"].values()
    assert report["rules"]["tail/sibling"]
    assert not report["rules"]["tail/musttail"]
    assert toolchain["skipped"]["lacks musttail"]


@pytest.mark.quick
def test_an_ordinary_call_is_no_coverage_of_sibling_calls(abide):
    rules = fuzz(abide, "x86_64-sysv", f"{GCC} -O0", 0)["rules"]
    assert rules["tail/arguments"]
    assert not rules["tail/sibling"]


@pytest.mark.parametrize(
    ("damage", "fault"), [("xorl %edi, %edi", "value"), ("xorl %r15d, %r15d", "callee-saved")]
)
def test_damage_before_the_jump_is_caught(abide, damage, fault):
    # Only in forwarders: a caller too may end in a jump.
    script = rf"/^callee/,/\.size/ s/^\tjmp\t\*/\t{damage}; jmp *"
    wrong = tampered(abide.cwd, GCC, assembly=script + "/") + " -O2"
    findings = fuzz(abide, "x86_64-sysv", wrong, 1)["findings"]
    assert {finding["fault"] for finding in findings} == {fault}
    assert "tail call" in findings[0]["traits"]
    check_reproducer(abide, findings[0], f"{GCC} -O2")


def test_musttail_that_is_no_tail_call_is_caught(abide):
    wrong = tampered(abide.cwd, "clang-19", source=r"s/__attribute__\(\(musttail\)\)//") + " -O0"
    [finding] = fuzz(abide, "aarch64-aapcs64", wrong, 1)["findings"]
    assert (finding["fault"], finding["rule"]) == ("stack-pointer", "tail/musttail")


def test_pointer_into_the_frame_that_was_given_up_is_caught(abide):
    """clang 19 copies a large argument into its own frame, and frees that before the jump."""
    require("clang-19")
    report = abide.json(
        *("fuzz", "--target", "aarch64-aapcs64", "--cc", "clang-19 -O0"),
        *("--features", "plain,tailcall", "--engine", "random", "--seed", 1, "--count", 96),
        "--no-catalog",
        status=1,
    )
    evidence = [each for finding in report["findings"] for each in finding["evidence"]]
    assert any(each.get("expected", "").startswith("*") for each in evidence)
    assert all(finding["reproduces"] for finding in report["findings"])


def test_a_tail_call_that_clang_cannot_compile_yet_is_lacked(abide):
    require("clang-19")
    body = """for word; do
        case $word in *unit*.c) grep -q musttail "$word" || continue ;; *) continue ;; esac
        echo 'error: cannot compile this tail call skipping over cleanups yet' >&2; exit 1
    done
    exec clang-19 "$@" """
    words = ("--target", "x86_64-sysv", "--features", "plain,tailcall", "--seed", 1, "--count", 12)
    report = abide.json("fuzz", "--cc", write_script(abide.cwd / "cc", body), *words)
    (tally,) = report["targets"][0]["toolchains"].values()
    assert "lacks musttail with such parameters" in tally["skipped"] and not tally["untested"]
