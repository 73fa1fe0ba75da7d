"""Code that traps, does not assemble or fails in the back end is a finding. A lack is named."""

import pytest
from conftest import require, write_script
from tampering import check_reproducer, run_sh, tampered

GCC = "x86_64-linux-gnu-gcc"
HEADER = "void ok(int); void f(_Bool);"


def with_statement(abide, compiler, statement):
    """A compiler whose callees of a _Bool start with the statement."""
    edit = rf"/callee.*\(.*_Bool p0.*\)$/{{n;s/\{{/{{ {statement}/}}"
    return tampered(abide.cwd, compiler, source=edit)


def with_instruction(abide, compiler, instruction):
    return with_statement(abide, compiler, f'__asm__ volatile("{instruction}");')


def check(abide, compiler, *more, status, header=HEADER):
    flags = ("--cc", compiler, "--out", "out", "--jobs", 1)
    return abide.json("check", "-", *flags, *more, input=header, status=status)


def skips(report):
    (toolchain,) = report["targets"][0]["toolchains"].values()
    return list(toolchain["skipped"])


@pytest.mark.parametrize(
    ("target", "instruction"),
    [
        pytest.param("x86_64-sysv", "ud2", marks=pytest.mark.quick),
        ("x86_64-windows", ".byte 0x06"),
        ("i386-sysv", ".byte 0x66, 0x0f, 0xb9, 0xc0"),
        ("aarch64-aapcs64", "udf 7"),
        ("aarch64_be-aapcs64", "hlt 1"),
        ("aarch64-apple", ".inst 0xffffffff"),
        ("arm-aapcs", "udf 0"),
        ("armeb-aapcs-vfp", "udf 0"),
        ("thumbv7m-eabi", "udf.w 300"),
        ("riscv32-ilp32", "unimp"),
        ("ppc64le-elfv2", ".long 0"),
        ("s390x-elf", "j .+2"),
        ("loongarch64-lp64d", ".word 0"),
    ],
)
def test_trap_is_a_finding(abide, target, instruction):
    compiler = with_instruction(abide, "clang-19", instruction)
    (found,) = check(abide, compiler, "--target", target, status=1)["findings"]
    assert (found["fault"], found["found_in"], found["reproduces"]) == ("trap", ["f"], True)
    assert run_sh(abide, found, "clang-19") == 0


def test_trap_in_thumb_code_is_a_finding(abide):
    compiler = with_instruction(abide, "arm-linux-gnueabihf-gcc", "udf 255")
    (found,) = check(abide, compiler, status=1)["findings"]
    assert found["fault"] == "trap"
    check_reproducer(abide, found, "arm-linux-gnueabihf-gcc")


@pytest.mark.parametrize(
    ("target", "instruction", "start"),
    [
        pytest.param("i386-sysv", "vpaddd %zmm0, %zmm0, %zmm0", "62 f1", marks=pytest.mark.quick),
        ("riscv64-lp64d", ".word 0x0000000b", "0b 00 00 00"),
        ("thumbv7m-eabi", ".inst.w 0xe8d00faf", "d0 e8 af 0f"),
    ],
)
def test_instruction_of_an_extension_is_named_and_not_blamed(abide, target, instruction, start):
    compiler = with_instruction(abide, "clang-19", instruction)
    report = check(abide, compiler, "--target", target, status=3, header="void f(_Bool);")
    (reason,) = skips(report)
    assert not report["findings"]
    assert reason.startswith(
        f"has instructions that the runner lacks (the first began with {start}"
    )


@pytest.mark.quick
@pytest.mark.parametrize("compiler", [GCC, "clang-19"])
def test_invalid_assembly_is_a_finding(abide, compiler):
    broken = with_instruction(abide, compiler, "fldt %rax")
    (found,) = check(abide, broken, status=1)["findings"]
    assert (found["fault"], found["found_in"]) == ("invalid-assembly", ["f"])
    check_reproducer(abide, found, compiler)


def failing_on(abide, word, when):
    require(GCC)
    body = f"""case " $* " in *" -E "*) ;; *"{when}"*) for word; do case $word in *.c)
        grep -q '{word}' "$word" && {{ echo "$word:1:1: error: no registers" >&2; exit 1; }} ;;
    esac; done ;; esac\nexec {GCC} "$@\""""
    return str(write_script(abide.cwd / "cc", body))


@pytest.mark.quick
@pytest.mark.parametrize("word", ["_Bool", "__int128"])
def test_failing_back_end_is_a_finding_and_no_lack(abide, word):
    broken = failing_on(abide, word, " -c ")
    (found,) = check(abide, broken, status=1, header=f"void f({word});")["findings"]
    assert found["fault"] == "back-end-error"
    check_reproducer(abide, found, GCC)


@pytest.mark.quick
def test_refusal_of_standard_c_is_quoted_and_no_lack(abide):
    broken = failing_on(abide, "union", " ")
    report = check(abide, broken, status=3, header="union u { int a; }; void f(union u);")
    assert skips(report) == ["rejects the declaration (no registers)"]


@pytest.mark.parametrize(
    ("named", "passed", "lack"),
    [("int", "__bf16", "variadic __bf16"), ("__bf16", "int", "va_start after __bf16")],
)
def test_bf16_in_a_variadic_function_is_lacked_by_a_sample(abide, named, passed, lack):
    gcc = "aarch64-linux-gnu-gcc-12"
    require(gcc)
    report = check(abide, gcc, "--varargs", passed, status=3, header=f"void f({named}, ...);")
    assert skips(report) == [f"lacks {lack}"]


def test_impossible_tail_call_is_no_fault_of_the_back_end(abide):
    require("clang-19")
    flags = ("--target", "ppc64le-elfv2", "--cc", "clang-19", "--features", "plain,tailcall")
    report = abide.json("fuzz", *flags, "--count", 6, "--seed", 1, "--jobs", 1)
    assert skips(report) == ["lacks musttail"]
    assert all(found["kind"] == "violation" for found in report["findings"])


@pytest.mark.parametrize(
    ("target", "flags", "instruction"),
    [
        pytest.param(
            "riscv64-lp64d",
            "-march=rv64gcv",
            "vsetvli zero, zero, e8, m1, ta, ma",
            marks=pytest.mark.quick,
        ),
        ("ppc64le-elfv2", "-mcpu=power10", "paddi 1, 1, 0, 0"),
        ("x86_64-sysv", "-march=btver1", "extrq %xmm0, %xmm0"),
        ("thumbv7em-eabihf", "-mcpu=cortex-m7", "vabs.f64 d0, d0"),
        ("thumbv7em-eabihf", "-mcpu=cortex-m55", "vabs.s8 q0, q0"),
    ],
)
def test_runner_has_the_processor_that_the_flags_ask_for(abide, target, flags, instruction):
    """A crash after the instruction gives a finding, whose run.sh needs that processor too."""
    compiler = with_instruction(abide, "clang-19", instruction)
    assert not skips(check(abide, f"{compiler} {flags}", "--target", target, status=0))

    crash = f'__asm__ volatile("{instruction}"); *(volatile int *)-64 = 0;'
    broken = f"{with_statement(abide, 'clang-19', crash)} {flags}"
    (abide.cwd / "out").rename(abide.cwd / "sound")
    (found,) = check(abide, broken, "--target", target, status=1)["findings"]
    assert found["reproduces"]
