"""C++ calls: right compilers pass, and each promise is caught when a wrapper breaks it."""

import re
import subprocess

import pytest
from conftest import cc
from tampering import run_sh, tampered, without_cxx

CXX = ("--features", "plain,cxx", "--engine", "random", "--seed", 1, "--jobs", 1)
CLANG = "clang-19 -O0"
ARM_GCC = "arm-linux-gnueabihf-gcc"
OBJECTS = """struct owner { int n; owner(); owner(const owner &); ~owner(); };
             owner pass(owner o);"""


def fuzz(abide, target, *compilers, count=40, status):
    flags = cc(*compilers)
    return abide.json(
        "fuzz", "--target", target, *CXX, *flags, "--count", count, "--out", "out", status=status
    )


def toolchains(report):
    return list(report["targets"][0]["toolchains"].values())


def check(abide, target, header, *compilers, status):
    words = ("-x", "c++", "--target", target, *cc(*compilers), "--out", "out")
    return abide.json("check", "-", *words, input=header, status=status)


@pytest.mark.parametrize(
    ("target", "rules"),
    [
        ("aarch64-apple", ["apple-arm64/returns-this", "itanium/non-trivial-result"]),
        ("aarch64-windows", ["msvc/returns-this", "win-arm64/return.class"]),
    ],
)
def test_a_right_compiler_passes(abide, require, target, rules):
    require("clang-19")
    report = check(abide, target, OBJECTS, CLANG, status=0)
    assert all(report["rules"][rule] for rule in rules)


def test_ignoring_trivial_abi_is_one_disagreement(abide, require):
    require("x86_64-linux-gnu-g++", "clang++-19")
    compilers = ["x86_64-linux-gnu-g++ -O0", "clang++-19 -O0"]
    report = fuzz(abide, "x86_64-sysv", *compilers, count=200, status=1)
    [finding] = [each for each in report["findings"] if each["rule"] == "clang/trivial_abi"]
    assert finding["kind"] == "disagreement"
    assert finding["toolchains"] == compilers
    assert "[[clang::trivial_abi]]" in finding["declaration"]
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, "clang++-19") == 0


def test_alone_it_is_unsupported(abide, require):
    require("x86_64-linux-gnu-g++")
    report = fuzz(abide, "x86_64-sysv", "x86_64-linux-gnu-g++ -O0", count=200, status=(0, 1))
    [gcc] = toolchains(report)
    assert list(gcc["skipped"]) == ["lacks trivial_abi"]
    assert gcc["judged"] + gcc["skipped"]["lacks trivial_abi"] == 200
    assert report["rules"]["clang/trivial_abi"] == 0


@pytest.mark.quick
def test_a_constructor_that_does_not_return_this(abide, require):
    """No caller that GCC builds would notice."""
    require("arm-linux-gnueabihf-g++")
    lose_this = r"/^_ZN.*Callee.*C2E.*:$/,/\.size/ s/^\t(bx\tlr|pop\t.*pc\})/\tmovs\tr0, #0\n&/"
    wrong = tampered(abide.cwd, ARM_GCC, assembly=lose_this, files="*.cpp")
    report = check(abide, "arm-aapcs-vfp", "struct C { C(int); };", wrong, status=1)
    [finding] = report["findings"]
    assert finding["rule"] == "cppabi32/returns-this"
    assert finding["declaration"] == "struct C { C(); };"
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, ARM_GCC) == 0
    abide("replay", f"out/findings/{finding['id']}", "--cc", wrong, status=1)
    abide("replay", f"out/findings/{finding['id']}", "--cc", ARM_GCC, status=0)


@pytest.mark.parametrize(
    ("fault", "edit"),
    [
        # The callee destroys its parameter, as well as the caller.
        (
            "destruction",
            r"s/^    .* = &(p[0-9]+);$/& { typedef decltype(\1) T; \1.~T(); }/",
        ),
        # The callee works on a copy.
        (
            "object-address",
            r"s/^(    .*) = &(p[0-9]+);$/\1 = __builtin_alloca(sizeof \2);/",
        ),
        # The caller takes `this` from the constructor's result, as it may on Arm.
        (
            "live-value",
            r's/^    new \(object\) Called.*;$/& __asm__ volatile("" : "=a"(object));/',
        ),
    ],
    ids=lambda value: value if "/" not in value else "",
)
def test_a_mishandled_object(abide, require, fault, edit):
    require("x86_64-linux-gnu-g++")
    gcc = "x86_64-linux-gnu-gcc"
    wrong = tampered(abide.cwd, gcc, source=edit, files="*.cpp")
    report = check(abide, "x86_64-sysv", OBJECTS, wrong, status=1)
    finding = next(each for each in report["findings"] if each["fault"] == fault)
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, gcc) == 0


def test_a_gcc_without_its_cxx_compiler_lacks_cxx(abide):
    wrapper = without_cxx(abide.cwd, "x86_64-linux-gnu-gcc")
    [gcc] = toolchains(fuzz(abide, "x86_64-sysv", wrapper, status=0))
    assert list(gcc["skipped"]) == ["lacks C++"]


@pytest.mark.parametrize("driver", ["x86_64-linux-gnu-g++", "clang++-19"])
def test_a_cxx_driver_compiles_c_signatures_as_c(abide, require, driver):
    """In C++ this struct would have a byte, and the other would not compile."""
    require(driver)
    header = "struct E {}; struct A { _Atomic int m; }; void f(struct E e, int i, struct A a);"
    report = abide.json(
        "check", "-", "--target", "x86_64-sysv", "--cc", driver, input=header, status=0
    )
    assert report["signatures"] == 1


@pytest.mark.parametrize("driver", ["x86_64-linux-gnu-g++", "clang++-19"])
def test_a_cxx_standard_serves_c_and_cxx_signatures(abide, require, driver):
    require(driver)
    words = ("--features", "plain,cxx,ipo", "--engine", "random", "--seed", 1, "--count", 40)
    report = abide.json(
        "fuzz", "--target", "x86_64-sysv", *words, "--cc", f"{driver} -std=c++20 -O2"
    )
    assert not report["gaps"]
    assert set(toolchains(report)[0]["skipped"]) <= {"lacks trivial_abi"}


@pytest.mark.parametrize("driver", ["riscv64-linux-gnu-g++", "clang++-19"])
def test_trivial_abi_with_an_alignment_compiles(abide, require, driver):
    """GCC 12 refuses a class that has both [[...]] and __attribute__."""
    require(driver)
    words = ("--features", "plain,cxx,aligned,packed", "--engine", "random", "--seed", 1)
    lines = abide("gen", "--target", "riscv64-lp64d", *words, "--count", 6000).stdout.splitlines()
    heads = {re.match(r".*?\]\] (?=S)", line)[0] for line in lines if "trivial_abi]] [[" in line}
    assert len(heads) > 1
    source = "".join(f"{head} S{n} {{ int m; }};\n" for n, head in enumerate(heads))
    subprocess.run([driver, "-xc++", "-fsyntax-only", "-"], input=source, text=True, check=True)


def test_an_open_layout_that_no_fact_shows_blames_nobody(abide, require):
    """GCC puts the bit-field at byte 16 and clang at byte 8, in classes of the same size."""
    require("riscv64-linux-gnu-g++", "clang++-19")
    header = "struct alignas(16) S { int m0; int m1 : 128; }; void f(S s);"
    compilers = cc("riscv64-linux-gnu-g++ -O2", "clang++-19 -O2")
    words = ("-x", "c++", "--target", "riscv64-lp64d", *compilers)
    report = abide.json("check", "-", *words, input=header, status=1)
    assert {finding["kind"] for finding in report["findings"]} == {"disagreement"}


def test_apple_chooses_its_own_pod(abide, require):
    """By C++03 the base is no POD, and lends its padding. Apple's compilers go by C++11."""
    require("clang++-19")
    header = "struct B { int a; short b; B() = default; B(int); }; struct D : B { short c; };"
    words = ("-x", "c++", "--target", "aarch64-apple", "--cc", "clang++-19")
    report = abide.json("check", "-", *words, input=header + "void f(D d);", status=0)
    assert "itanium/layout.tail-padding" not in report["rules"]
