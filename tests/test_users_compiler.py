"""The compiler that is tested is the user's, with their flags and their ABI."""

import json

import pytest
from conftest import cc, require, write_script

GCC = "x86_64-linux-gnu-gcc"
MINGW = "x86_64-w64-mingw32-gcc"
BUFFER = "struct s { char a[32]; }; void f(struct s);"


def check(abide, header, *flags, status):
    return abide.json("check", "-", "--jobs", 1, *flags, input=header, status=status)


def only_toolchain(report):
    (toolchain,) = report["targets"][0]["toolchains"].values()
    return toolchain


def logging(abide, compiler):
    require(compiler)
    return write_script(abide.cwd / "cc", f'echo "$*" >>{abide.cwd}/log; exec {compiler} "$@"')


def commands(abide, part):
    lines = [line for line in (abide.cwd / "log").read_text().splitlines() if part in line]
    assert lines
    return [line.split() for line in lines]


@pytest.mark.parametrize(
    ("target", "compiler"),
    [
        pytest.param("x86_64-sysv", GCC, marks=pytest.mark.quick),
        ("i386-sysv", "i686-linux-gnu-gcc"),
        ("x86_64-windows", MINGW),
        ("x86_64-windows", "clang-19"),
        ("aarch64-aapcs64", "aarch64-linux-gnu-gcc"),
        ("aarch64-windows", "clang-19"),
        ("aarch64-apple", "clang-19"),
        ("arm-aapcs-vfp", "arm-linux-gnueabihf-gcc"),
        ("thumbv7m-eabi", "arm-none-eabi-gcc"),
        ("riscv64-lp64d", "riscv64-linux-gnu-gcc"),
        ("ppc64le-elfv2", "powerpc64le-linux-gnu-gcc"),
        ("s390x-elf", "s390x-linux-gnu-gcc"),
        ("loongarch64-lp64d", "clang-19"),
    ],
)
def test_stack_protector_stays_on_and_passes(abide, target, compiler):
    label = f"{logging(abide, compiler)} -O2 -fstack-protector-all"
    report = check(abide, BUFFER, "--target", target, "--cc", label, status=0)
    assert not only_toolchain(report)["skipped"]
    for words in commands(abide, "/unit"):
        assert [word for word in words if "protector" in word][-1] == "-fstack-protector-all"


def test_cxx_flags_prevail(abide):
    label = f"{logging(abide, 'clang-19')} -std=c++20 -std=gnu11 -fexceptions"
    flags = ("--features", "plain,cxx", "--count", 12, "--seed", 1, "--jobs", 1)
    report = abide.json("fuzz", "--cc", label, *flags)
    assert not only_toolchain(report)["skipped"]
    for words in commands(abide, ".cpp -o"):
        assert [word for word in words if word.startswith("-std=")][-1] == "-std=c++20"
        assert "-fno-exceptions" not in words


@pytest.mark.quick
def test_a_named_processor_keeps_its_own_extensions(abide):
    require("clang-22", "qemu-arm")
    named, default = "clang-22 -mcpu=cortex-a15", "clang-22"
    report = check(
        abide, "void f(int);", "--target", "arm-aapcs-vfp", *cc(named, default), status=0
    )
    toolchains = report["targets"][0]["toolchains"]
    assert "-mfpu=vfpv3-d16" not in toolchains[named]["added_flags"]
    assert "-mfpu=vfpv3-d16" in toolchains[default]["added_flags"]


@pytest.mark.parametrize(
    ("target", "gcc", "flag"),
    [
        ("i386-sysv", "i686-linux-gnu-gcc", "-msse2"),
        ("s390x-elf", "s390x-linux-gnu-gcc", "-march=z13"),
        ("x86_64-windows", "x86_64-w64-mingw32-gcc", "-mlong-double-64"),
    ],
)
def test_only_a_default_compiler_gets_a_flag_that_moves_values(abide, target, gcc, flag):
    require(gcc)
    label = f"{gcc} -O2"
    for named in ([], cc(label)):
        report = check(abide, "void f(int);", "--target", target, *named, status=0)
        assert (flag in report["targets"][0]["toolchains"][label]["added_flags"]) == (not named)


def test_a_case_is_replayed_with_the_flags_that_it_was_found_with(abide, tmp_path):
    """Without SSE, GCC and clang pass this vector differently. With it, they agree."""
    require("i686-linux-gnu-gcc", "clang-22")
    header = "typedef float v __attribute__((vector_size(16))); v f(int, v);"
    named = cc("i686-linux-gnu-gcc -O2", "clang-22 -O2")
    found = check(abide, header, "--target", "i386-sysv", *named, "--out", "out", status=1)
    folder = tmp_path / "out/findings" / found["findings"][0]["id"]
    assert found["findings"][0]["reproduces"]

    case = json.loads((folder / "case.json").read_text())
    assert case["format"] == 2
    for toolchain in case["toolchains"] + case["others"]:
        del toolchain["as_given"]
    (tmp_path / "old.json").write_text(json.dumps({**case, "format": 1, "id": "old"}))
    done = abide("replay", folder, "old.json", "--format", "json", status=1)
    outcomes = {
        each["id"]: {cell["outcome"] for cell in each["toolchains"].values()}
        for each in json.loads(done.stdout)["cases"]
    }
    assert outcomes == {case["id"]: {"reproduces"}, "old": {"passes"}}


@pytest.mark.quick
def test_added_flags_are_shown_with_the_verdict(abide):
    require(GCC)
    done = abide("check", "-", "--cc", GCC, "--out", "out", input="void f(int);", status=0)
    assert "abide added: -ffreestanding -fno-pic" in done.stdout
    assert "-ffreestanding -fno-pic" in abide("report", "out", "--format", "html").stdout


def test_mingws_long_double_is_not_hidden(abide):
    require(MINGW, "clang-19")
    flags = ("--target", "x86_64-windows", *cc(MINGW, "clang-19"))
    report = check(abide, "long double f(long double);", *flags, status=1)
    assert {found["kind"] for found in report["findings"]} == {"disagreement"}


def test_a_soft_float_compiler_is_not_made_hard_float(abide):
    require("arm-none-eabi-gcc")
    flags = ("--target", "thumbv7em-eabihf", "--cc", "arm-none-eabi-gcc -mcpu=cortex-m4")
    report = check(abide, "void f(float);", *flags, status=1)
    assert report["findings"][0]["evidence"][0]["observed"] == "r0"


@pytest.mark.quick
@pytest.mark.parametrize(
    ("target", "compiler", "name"),
    [
        ("ppc64le-elfv2", "powerpc64le-linux-gnu-gcc -msoft-float", "soft-float"),
        ("s390x-elf", "s390x-linux-gnu-gcc -msoft-float", "soft-float"),
        ("s390x-elf", "s390x-linux-gnu-gcc -mlong-double-64", "64-bit long double"),
        ("aarch64_be-aapcs64", "clang-19 -march=armv8-a+nofp -mabi=aapcs-soft", "soft-float"),
        (None, "aarch64-linux-gnu-gcc -mabi=ilp32", "ILP32"),
        ("arm-aapcs", "arm-linux-gnueabi-gcc -mabi=apcs-gnu", "before the AAPCS"),
        (None, f"{GCC} -mx32", "x32"),
        (None, f"{GCC} -mabi=ms", "Microsoft's"),
        ("riscv64-lp64d", "clang-19 -march=rv64e -mabi=lp64e", "lp64e"),
        ("loongarch64-lp64d", "clang-19 -mabi=lp64s", "lp64s"),
    ],
)
def test_another_abi_is_refused_by_name(abide, target, compiler, name):
    require(compiler.split()[0])
    flags = ("--cc", compiler, *(("--target", target) if target else ()))
    message = abide("check", "-", *flags, input="void f(int);", status=2).stderr
    assert name in message.split("it builds for")[1]


@pytest.mark.parametrize("compiler", [GCC, "clang-19", "aarch64-linux-gnu-gcc"])
def test_types_without_their_registers_are_lacked(abide, compiler):
    require(compiler)
    flags = ("--cc", f"{compiler} -O2 -mgeneral-regs-only")
    toolchain = only_toolchain(check(abide, "int f(int); float g(float);", *flags, status=3))
    (reason,) = toolchain["skipped"]
    assert toolchain["judged"] == 1
    assert reason.startswith("lacks the") and reason.endswith("registers")
