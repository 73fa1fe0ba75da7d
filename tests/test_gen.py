"""`abide gen`, and whether what it prints is the C that it means."""

import subprocess

import pytest


@pytest.mark.quick
def test_default_is_ten_functions_and_needs_no_compiler(abide):
    bare = abide("gen", status=0, env={"PATH": ""}).stdout
    assert bare == abide("gen", "--seed", 0, "--count", 10, status=0).stdout
    assert bare != abide("gen", "--seed", 1, status=0).stdout
    assert "f9(" in bare
    assert "f10(" not in bare


@pytest.mark.quick
def test_json_holds_the_header_and_a_longer_run_starts_alike(abide):
    header = abide("gen", "--count", 30, status=0).stdout
    functions = abide.json("gen", "--count", 20, status=0)["functions"]
    assert [function["index"] for function in functions] == list(range(20))
    assert all(function["declaration"] in header for function in functions)


ONLY_CLANG = "-ext-vectors,-enum-types"


@pytest.mark.parametrize(
    ("target", "compiler", "features"),
    [
        (
            "aarch64-aapcs64",
            "aarch64-linux-gnu-gcc",
            f"all,-bitint,-bf16,-decimal,{ONLY_CLANG},-sve,-sve-fixed",
        ),
        ("arm-aapcs", "arm-linux-gnueabi-gcc", "plain"),
        ("x86_64-sysv", "clang-19 --target=x86_64-linux-gnu", "all,-decimal,-floatn"),
    ],
)
def test_compilers_accept_the_header(abide, require, target, compiler, features):
    require(compiler.split()[0])
    header = abide("gen", "--target", target, "--features", features, "--count", 1000, status=0)
    command = [*compiler.split(), "-w", "-fsyntax-only", "-x", "c", "-"]
    done = subprocess.run(command, input=header.stdout, text=True, capture_output=True, check=False)
    assert done.returncode == 0, done.stderr[:2000]


def test_too_much_json_is_refused(abide):
    done = abide("gen", "--format", "json", "--count", 10**9, status=2)
    assert "at most 20000" in done.stderr
