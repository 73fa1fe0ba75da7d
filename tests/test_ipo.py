"""Internal callees: what counts as rewritten, and that a wrong rewrite is caught."""

import json
import subprocess

import pytest
from conftest import cc
from replay_support import make_case
from tampering import run_sh, tampered, without_cxx

INTERNAL = "internal and noinline"


def editing_ir(abide, compiler, edit):
    return tampered(abide.cwd, compiler, optimised_ir=edit, when=".after.ll") + " -O2"


def fuzz(abide, target, count, *compilers, status=0):
    options = cc(*compilers)
    return abide.json(
        "fuzz",
        *("--target", target, "--features", "plain,ipo", "--seed", 1, "--count", count),
        *("--jobs", 1, "--out", "out", *options),
        status=status,
    )


def ipo_rules(report):
    return {rule: hits for rule, hits in report["rules"].items() if rule.startswith("ipo/")}


def test_most_signatures_are_rewritten_and_right_compilers_pass(abide, require):
    require("x86_64-linux-gnu-gcc", "x86_64-linux-gnu-g++", "clang-22", "ld.lld-22")
    gcc, clang = "x86_64-linux-gnu-gcc -O2", "clang-22 -O2"
    report = fuzz(abide, "x86_64-sysv", 60, gcc, clang)
    toolchains = report["targets"][0]["toolchains"]

    assert report["ipo"]["signatures"] / 2 <= report["ipo"]["rewritten"]
    assert report["ipo"]["rewritten"] < report["ipo"]["signatures"]
    assert all(ipo_rules(report).values())
    for label, passes in [
        (gcc, {"ipa-sra", "ipa-cp"}),
        (clang, {"deadargelim", "argpromotion", "fastcc"}),
    ]:
        counts = toolchains[label]["ipo"]
        assert not toolchains[label]["skipped"]
        assert {name for name, times in counts["passes"].items() if times} == passes
        assert 0 < counts["rewritten_under_lto"] < counts["rewritten"]
    counts = toolchains[clang]["ipo"]
    assert counts["rewritten"] <= counts["signatures"] - counts["escaping"]


def test_nothing_is_coverage_without_optimisation(abide, require):
    require("clang-22", "ld.lld-22", "qemu-x86_64")
    done = abide(
        "fuzz",
        *("--target", "x86_64-windows", "--features", "plain,ipo", "--seed", 1, "--count", 12),
        *("--cc", "clang-22 -O0", "--out", "out"),
        status=0,
    )
    report = json.loads((abide.cwd / "out" / "report.json").read_text())

    assert f"ipo: 0 of {report['ipo']['signatures']} rewritten; no pass fired" in done.stdout
    assert ipo_rules(report)
    assert not any(ipo_rules(report).values())


def test_this_is_split_ahead_of_sret(abide, require):
    require("clang-22", "ld.lld-22", "qemu-x86_64")
    report = fuzz(abide, "x86_64-windows", 90, "clang-22 -O3")

    assert report["rules"]["ipo/this-before-sret"] > 0


def test_another_versions_lld_is_not_used(abide, require):
    require("clang-22", "ld.lld-19")
    linker = subprocess.getoutput("command -v ld.lld-19")
    report = fuzz(abide, "x86_64-sysv", 20, f"clang-22 -O2 --ld-path={linker}")
    (toolchain,) = report["targets"][0]["toolchains"].values()

    assert toolchain["skipped"]["lacks an lld of its own version"] > 0
    assert toolchain["ipo"]["rewritten"] > 0
    assert toolchain["ipo"]["rewritten_under_lto"] == 0


def replay(abide, target, signature, compiler):
    """The findings that one signature gives."""
    values = [[f"{n}1{n}2{n}3{n}4"] * 3 for n in range(len(signature["parameters"]))]
    case = make_case(target=target, signature=signature, style="copy", values=[*values, [""] * 3])
    (abide.cwd / "case.json").write_text(json.dumps(case))
    return abide.json("replay", "case.json", "--cc", compiler, "--out", "out", status=1)["findings"]


def two_ints(*marks):
    return {"result": "void", "parameters": [{"type": "int"}] * 2, "marks": [INTERNAL, *marks]}


def test_a_call_that_is_not_rewritten_with_its_callee(abide, require):
    require("clang-22", "ld.lld-22", "qemu-i386")
    wrong = editing_ir(abide, "clang-22", "s/call fastcc/call/")
    (finding,) = fuzz(abide, "i386-sysv", 2, wrong, status=1)["findings"]

    assert (finding["kind"], finding["rule"]) == ("violation", "ipo/values")
    assert INTERNAL in finding["declaration"]
    assert finding["declaration"].count(" p") == 1
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, "clang-22 -O2") == 0
    abide("replay", "out/findings", "--cc", wrong, status=1)


@pytest.mark.quick
def test_an_escaping_function_that_is_rewritten(abide, require):
    require("clang-22", "qemu-i386")
    edit = "s/(internal|call) (void @callee)/\\1 fastcc \\2/"
    wrong = editing_ir(abide, "clang-22", edit)
    (finding,) = replay(abide, "i386-sysv", two_ints("its address escapes"), wrong)

    assert [entry["side"] for entry in finding["evidence"]] == ["callee"]
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, "clang-22 -O2") == 0


@pytest.mark.parametrize(
    ("compiler", "right"),
    [("aarch64-linux-gnu-gcc", "clang-22 -O2"), ("clang-22", "aarch64-linux-gnu-gcc -O2")],
)
def test_a_wrong_callee_under_lto(abide, require, compiler, right):
    require("aarch64-linux-gnu-gcc", "clang-22", "ld.lld-22", "qemu-aarch64")
    exchange = r"s/\(int p0, int p1\)/(int p1, int p0)/"
    wrong = tampered(abide.cwd, compiler, source=exchange, files="*/callee*.c", when=" -flto")
    wrong += " -O2"
    signature = two_ints("in another file, under full LTO")
    (finding,) = replay(abide, "aarch64-aapcs64", signature, wrong)

    assert finding["rule"] == "ipo/values"
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, right) == 0
    # A plain `-c` would build something other than what failed.
    assert " -c caller.c\n" not in (abide.cwd / "out" / finding["folder"] / "README.md").read_text()


@pytest.mark.parametrize("compiler", ["clang-13", "clang-22"])
def test_invalid_ir_is_a_finding(abide, require, compiler):
    require(compiler)
    # It parses, and would compile: only the verifier objects.
    edit = "s/^(define internal fastcc void @callee.*\\(i32) /\\1 signext zeroext /"
    wrong = editing_ir(abide, compiler, edit)
    signature = {"result": "void", "parameters": [{"type": "int"}], "marks": [INTERNAL]}
    (finding,) = replay(abide, "x86_64-sysv", signature, wrong)

    assert (finding["fault"], finding["rule"]) == ("invalid-ir", "ipo/verifier")
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, f"{compiler} -O2") == 0


def test_a_gcc_without_its_cxx_compiler_skips_methods(abide):
    lacking = without_cxx(abide.cwd, "x86_64-linux-gnu-gcc") + " -O2"
    (toolchain,) = fuzz(abide, "x86_64-sysv", 20, lacking)["targets"][0]["toolchains"].values()

    assert list(toolchain["skipped"]) == ["lacks C++"]
    assert toolchain["ipo"]["rewritten"] > 0
