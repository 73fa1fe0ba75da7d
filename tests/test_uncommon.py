"""Scalable vectors, conventions by attribute, and the less usual types."""

import pytest
from conftest import cc, require
from tampering import check_reproducer, tampered

ARM64, RISCV, X64 = "aarch64-aapcs64", "riscv64-lp64d", "x86_64-sysv"
SVE, RVV = "-O2 -march=armv8.2-a+sve", "-O2 -march=rv64gcv"
FIXED = f"{SVE} -msve-vector-bits=256"
ARM64_GCC = "aarch64-linux-gnu-gcc"


def check(abide, text, target, *compilers, more=(), status):
    require(*(compiler.split()[0] for compiler in compilers))
    (abide.cwd / "api.h").write_text(text)
    options = ("--target", target, *cc(*compilers), "--out", "out", *more)
    return abide.json("check", "api.h", *options, status=status)


def fuzz(abide, target, features, *compilers, more=(), status):
    require(*(compiler.split()[0] for compiler in compilers))
    options = ("--target", target, "--features", f"plain,{features}", *cc(*compilers), *more)
    return abide.json(
        "fuzz", *options, "--count", 40, "--seed", 1, "--no-catalog", "--out", "out", status=status
    )


def planted(tmp_path, instruction):
    """clang, with one more instruction before each return."""
    return tampered(tmp_path, "clang-19", assembly=rf"s/^\tret$/\t{instruction}\n\tret/")


SVE_FUNCTION = "__SVInt32_t f(__SVBool_t, __SVInt32_t);"
RVV_FUNCTION = "__attribute__((riscv_vector_cc)) int f(int);"
VECTOR_PCS_FUNCTION = "__attribute__((aarch64_vector_pcs)) int f(int);"


@pytest.mark.parametrize(
    ("target", "flags", "text", "instruction", "rule"),
    [
        (ARM64, SVE, SVE_FUNCTION, "mov z23.d, #0", "aapcs64/callee-saved.scalable"),
        # Writing v16 keeps its 128 bits and clears the rest of z16, so it needs a longer length.
        (ARM64, SVE, SVE_FUNCTION, "mov v16.16b, v16.16b", "aapcs64/callee-saved.scalable"),
        (ARM64, SVE, SVE_FUNCTION, "pfalse p15.b", "aapcs64/callee-saved.scalable"),
        (ARM64, "-O2", VECTOR_PCS_FUNCTION, "fmov d8, d8", "vfabia64/callee-saved"),
        (RISCV, RVV, RVV_FUNCTION, "vl1re8.v v31, (sp)", "riscv/callee-saved.vector"),
    ],
)
def test_a_fault_in_a_saved_register(abide, tmp_path, target, flags, text, instruction, rule):
    faulty, sound = f"{planted(tmp_path, instruction)} {flags}", f"clang-19 {flags}"
    report = check(abide, text, target, faulty, sound, status=1)
    (finding,) = report["findings"]
    assert (finding["toolchains"], finding["rule"]) == ([faulty], rule)


@pytest.mark.parametrize(
    ("target", "flags", "text", "instruction"),
    [
        (ARM64, SVE, SVE_FUNCTION, "mov z24.d, #0"),
        (ARM64, SVE, SVE_FUNCTION, "pfalse p3.b"),
        (RISCV, RVV, RVV_FUNCTION, "vl1re8.v v23, (sp)"),
    ],
)
def test_a_scratch_register_may_change(abide, tmp_path, target, flags, text, instruction):
    report = check(abide, text, target, f"{planted(tmp_path, instruction)} {flags}", status=0)
    assert report["complete"]


def test_one_vector_length_hides_what_lies_beyond_it(abide, tmp_path):
    faulty = f"{planted(tmp_path, 'mov v16.16b, v16.16b')} {SVE}"
    report = check(abide, SVE_FUNCTION, ARM64, faulty, more=("--vector-length", 128), status=0)
    assert report["complete"]


def test_fuzz_finds_a_struct_of_fixed_vectors_in_memory(abide):
    old = f"clang-19 {FIXED}"
    report = fuzz(abide, ARM64, "sve-fixed", old, f"{ARM64_GCC} {FIXED}", status=1)
    assert {tuple(finding["toolchains"]) for finding in report["findings"]} == {(old,)}
    assert any("by address" in cause["title"] for cause in report["causes"])
    check_reproducer(abide, report["findings"][0], f"{ARM64_GCC} {FIXED}")


def test_fuzz_finds_a_result_that_preserve_most_restores(abide):
    report = fuzz(abide, X64, "preserve", "clang-16 -O2", status=1)
    titles = [cause["title"] for cause in report["causes"]]
    assert "clang 16 garbles an int returned in rax under preserve_most" in titles


def test_a_compiler_that_ignores_an_attribute_does_not_pass(abide):
    text = "__attribute__((preserve_most)) int f(int);"
    report = check(abide, text, X64, "gcc -O2", "clang-19 -O2", status=3)
    assert report["targets"][0]["toolchains"]["gcc -O2"]["judged"] == 0


def test_mingw_keeps_the_unwind_tables_that_limit_its_frames(abide):
    text = "typedef int v8 __attribute__((vector_size(32))); void f(v8);"
    compilers = ("x86_64-w64-mingw32-gcc -O2 -mavx", "clang-19 -O2 -mavx")
    (finding,) = check(abide, text, "x86_64-windows", *compilers, status=1)["findings"]
    assert sorted(finding["toolchains"]) == sorted(compilers)


@pytest.mark.parametrize(
    ("target", "compiler", "text"),
    [
        (X64, "gcc -O2", "struct S { _Decimal32 a; }; _Decimal64 f(struct S, _Decimal128);"),
        (X64, "gcc -O2", "_Float64x f(_Float32, _Float128, _Complex int);"),
        (X64, "gcc -O2", "typedef union { int *p; } __attribute__((transparent_union)) T; T f(T);"),
        (ARM64, f"{ARM64_GCC} {SVE}", "#include <arm_sve.h>\nsvint8x2_t f(svbool_t, svint8x2_t);"),
        (ARM64, "clang-19 -march=armv8-a+nofp -mabi=aapcs-soft", "float f(double);"),
        ("ppc64le-elfv2", "clang-19 -mabi=ieeelongdouble", "long double f(long double, double);"),
        (
            "armeb-aapcs-vfp",
            "clang-19",
            "typedef int three __attribute__((ext_vector_type(3))); three f(three);",
        ),
    ],
)
def test_sound_code_passes(abide, target, compiler, text):
    report = check(abide, text, target, compiler, status=0)
    assert report["interface"]["functions"] == 1


def test_code_for_one_vector_length_runs_at_that_length_without_any_vector(abide):
    """Both compilers copy this struct through a z register."""
    text = "struct s { long a, b, c, d; }; void f(struct s);"
    assert check(abide, text, ARM64, f"clang-19 {FIXED}", f"{ARM64_GCC} {FIXED}", status=0)[
        "complete"
    ]


def test_an_ms_struct_that_clang_refuses_is_lacked(abide):
    text = "struct __attribute__((ms_struct)) s { long double m; }; void f(struct s);"
    report = check(abide, text, "i386-sysv", "clang-19", "i686-linux-gnu-gcc", status=(0, 1, 3))
    assert not [gap for gap in report["gaps"] if "rejects" in gap["reason"]]
