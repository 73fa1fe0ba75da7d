"""rustc and zig as toolchains: judged like a C compiler, and reported in their own language."""

import json
import re
import shlex
import shutil
import subprocess

import pytest
from conftest import ROOT, cc, program, require, write_script
from replay_support import write_case
from tampering import run_sh

RUSTC_FLAGS, ZIG_FLAGS = "-Copt-level=2", "-OReleaseFast -fllvm"
FLOAT_AND_POINTER = "struct s { double d; void *p; }; void f(struct s v);"
SCALARS = "long f(int a, double b, void *c, unsigned char d, float e, long long g);"


@pytest.fixture(params=["rustc", "zig"])
def compiler(request):
    if request.param == "rustc":
        return f"{program('rustc-1.96', 'rustc')} {RUSTC_FLAGS}"
    return f"{program('zig-0.15', 'zig')} {ZIG_FLAGS}"


def check(abide, header, target, *compilers, status, extra=()):
    words = ("--target", target, *cc(*compilers), "--out", "out", *extra)
    return abide.json("check", "-", *words, input=header, status=status)


def fuzz(abide, target, *compilers, features="all", count, status):
    words = ("--features", features, "--count", count, "--seed", 1, "--engine", "random")
    return abide.json(
        "fuzz", "--target", target, *cc(*compilers), *words, "--out", "out", status=status
    )


def tallies(report):
    return report["targets"][0]["toolchains"]


def folder_of(abide, finding):
    return abide.cwd / "out" / finding["folder"]


def editing(folder, name, real, script):
    """A compiler under this name that first runs a sed script over each source, in place."""
    body = f"""for word; do
    case $word in *.rs | *.zig) sed -E {shlex.quote(script)} "$word" >"{folder}/$$.${{word##*.}}"
        shift; set -- "$@" "{folder}/$$.${{word##*.}}"
        cp "${{word%/*}}/core.rs" {folder} 2>/dev/null ;;
    *) shift; set -- "$@" "$word" ;; esac
done
exec {real} "$@" """
    return str(write_script(folder / name, body))


def test_it_calls_c_and_is_called_in_every_style(abide, compiler):
    require("clang-19")
    features = "plain,varargs,anonymous,packed,spellings"
    report = fuzz(
        abide, "x86_64-windows", compiler, "clang-19 -O1", features=features, count=350, status=0
    )
    tally = tallies(report)[compiler]

    assert set(report["targets"][0]["styles"]) >= {"widen", "narrow", "pressure", "x=f(&x)"}
    assert tally["calls"]["clang-19 -O1"]["tested"] > 100
    assert tallies(report)["clang-19 -O1"]["calls"][compiler]["tested"] > 100
    assert report["rules"]["win64/varargs.float"]


def test_it_builds_for_every_target(abide, compiler):
    program("rustc-1.96" if "rustc" in compiler else "zig-0.15")
    names = [target["name"] for target in abide.json("targets")["targets"]]
    if "rustc" in compiler:
        names.remove("riscv64-lp64f")  # it has no triple for that ABI
    words = [word for name in names for word in ("--target", name)]
    report = abide.json("check", "-", *words, "--cc", compiler, input="double f(void *, double);")

    assert [target["signatures"] for target in report["targets"]] == [1] * len(names)
    assert report["findings"] == report["gaps"] == []


def test_alone_it_gets_only_what_it_can_express(abide, compiler):
    report = fuzz(abide, "x86_64-windows", compiler, count=150, status=(0, 1))

    assert set(tallies(report)[compiler]["skipped"]) <= {"lacks variadic definitions"}
    assert report["signatures"] > 140


def test_what_it_cannot_express_is_counted_as_lacking(abide, compiler):
    header = "struct s { int a : 3; }; void f(struct s v); void g(float _Complex z); int h(int);"
    report = check(abide, header, "x86_64-sysv", compiler, status=3)

    assert set(tallies(report)[compiler]["skipped"]) == {"lacks bit-field", "lacks _Complex"}
    assert {each["name"] for each in report["skipped"]} >= {"f", "g"}


def test_a_type_that_no_function_passes_is_still_compared(abide):
    """Before 1.77, rustc aligned its 128-bit integers to 8."""
    require("clang-19")
    header = "struct s { char c; __int128 wide; }; void f(struct s *p);"
    report = check(abide, header, "x86_64-sysv", program("rustc-1.63"), "clang-19", status=1)

    assert {(each["fault"], *each["toolchains"]) for each in report["findings"]} == {
        ("layout", "rustc-1.63")
    }


@pytest.mark.quick
def test_a_lone_rustc_is_judged_by_the_document(abide):
    rustc = f"{program('rustc-1.96')} {RUSTC_FLAGS}"
    [finding] = check(abide, FLOAT_AND_POINTER, "riscv64-lp64d", rustc, status=1)["findings"]
    folder = folder_of(abide, finding)

    assert (finding["kind"], finding["rule"]) == ("violation", "riscv/int.register-pair")
    assert finding["catalog"]["name"] == "rustc-riscv-pointer-beside-float"
    assert "#[repr(C)]" in (folder / "minimal.rs").read_text()
    assert "--emit=asm minimal.rs" in (folder / "report.txt").read_text()
    assert run_sh(abide, finding) == 1
    assert [each["id"] for each in abide.json("replay", folder)["findings"]] == [finding["id"]]


def test_the_script_shows_a_fault_of_the_caller(abide):
    header = "void f(int a, int b, int c, int d, int e, int f, int g, int h, int on_the_stack);"
    rustc = f"{program('rustc-1.96')} {RUSTC_FLAGS}"
    [finding] = check(abide, header, "riscv64-lp64d", rustc, status=1)["findings"]

    assert finding["title"].endswith("does not extend an int passed on the stack")
    assert run_sh(abide, finding) == 1


def test_a_title_tells_apart_two_places_that_start_alike(abide):
    header = """typedef int V __attribute__((vector_size(16))); union u { int i; V v; };
        void f(int a, int b, int c, int d, int e, int f, union u v);"""
    zig = f"{program('zig-0.15')} {ZIG_FLAGS}"
    [finding] = check(abide, header, "x86_64-sysv", zig, status=1)["findings"]

    assert finding["title"].endswith("partly in xmm0, not wholly on the stack")


def test_a_crash_without_a_raised_alignment_is_not_put_down_to_alignment(abide):
    header = """struct a { int i; long double d; }; struct b { int i; long l; };
        struct a f(struct a, int, int, int, struct b, void *, struct b);"""
    zig = f"{program('zig-0.15')} {ZIG_FLAGS}"
    report = check(abide, header, "x86_64-sysv", zig, status=1, extra=["--no-catalog"])

    assert not [each for each in report["findings"] if "alignment" in each["cause"]]


def test_the_script_takes_another_release(abide):
    old, new = program("rustc-1.63"), program("rustc-1.96")
    header = "void f(signed char c);"
    report = check(abide, header, "aarch64-aapcs64", f"{old} {RUSTC_FLAGS}", status=1)
    [finding] = report["findings"]

    assert finding["fault"] == "extension"
    assert "counts on the unspecified bits above a short passed in x0" in finding["title"]
    assert "the receiver ignores the bits" in (folder_of(abide, finding) / "report.txt").read_text()
    assert run_sh(abide, finding, f"{old} -C opt-level=2") == 1
    assert run_sh(abide, finding, f"{new} -C opt-level=2") == 0
    assert run_sh(abide, finding, "false") == 125


@pytest.mark.parametrize(
    ("name", "header"),
    [
        ("rustc-1.96", "typedef long V __attribute__((vector_size(8))); void f(V v);"),
        ("zig-0.15", "struct s { float m[2]; }; void f(struct s v);"),
    ],
)
def test_the_minimal_file_compiles_by_the_command_in_the_report(abide, name, header):
    label = f"{program(name)} {RUSTC_FLAGS if 'rustc' in name else ZIG_FLAGS}"
    [finding] = check(abide, header, "x86_64-sysv", label, status=1)["findings"]
    folder = folder_of(abide, finding)
    command = re.search(r"^ +(.*minimal\.s)$", (folder / "report.txt").read_text(), re.M)[1]
    command = re.sub(r"\b(rustc|zig) ", f"{name} ", command, count=1)

    subprocess.run(command, shell=True, cwd=folder, env=abide.env, check=True)
    assert re.search(r"\b[re]di\b", (folder / "minimal.s").read_text())


def test_a_spelling_that_is_passed_wrongly_is_found_and_kept(abide):
    """Without the attribute, the wrapper of a float is a struct, which Windows passes otherwise."""
    real = program("rustc-1.96", "rustc")
    wrong = editing(abide.cwd, "rustc-edited", real, r"s/repr\(transparent\)/repr(C)/")
    report = fuzz(abide, "x86_64-windows", wrong, features="plain,spellings", count=150, status=1)
    finding = report["findings"][0]

    assert all("transparent wrapper" in each["traits"] for each in report["findings"])
    assert "repr(transparent)" in (folder_of(abide, finding) / "minimal.rs").read_text()
    abide("replay", folder_of(abide, finding), "--cc", wrong, status=1)
    abide("replay", folder_of(abide, finding), "--cc", real, status=0)


def test_only_a_run_with_such_a_language_draws_spellings(abide):
    words = ("--target", "x86_64-sysv", "--seed", 1, "--count", 200)
    plain = abide.json("gen", *words, "--features", "plain")
    assert (
        abide.json("gen", *words, "--features", "plain,spellings")["functions"]
        == (plain["functions"])
    )


def test_a_panic_of_zig_is_a_crash(abide):
    zig = f"{program('zig-0.15')} {ZIG_FLAGS}"
    header = "struct s { unsigned char c; float m[2]; }; struct s f(void);"
    report = check(abide, header, "x86_64-sysv", zig, status=1)
    [finding] = [each for each in report["findings"] if each["kind"] == "compiler-crash"]

    assert finding["title"].endswith("reached unreachable code")
    assert (folder_of(abide, finding) / "minimal.zig").is_file()
    assert run_sh(abide, finding) == 1


def test_a_panic_of_rustc_is_a_crash(abide):
    real = program("rustc-1.96", "rustc")
    body = f"""for word; do
    case $word in *.rs) grep -q 'p0: f64' "$word" || continue
        printf '%s\\n' "thread 'rustc' panicked at compiler/abi.rs:12:5:" 'no class' >&2
        exit 101 ;; esac
done
exec {real} "$@" """
    wrong = str(write_script(abide.cwd / "rustc-panics", body))
    [finding] = check(abide, "void f(double d);", "x86_64-sysv", wrong, status=1)["findings"]

    assert finding["kind"] == "compiler-crash"
    assert finding["title"].endswith("no class")
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, real) == 0


@pytest.mark.parametrize("failure", ["exit 1", "kill -ABRT $$"])
def test_a_version_that_cannot_build_the_unit_is_neither_blamed_nor_passed(
    abide, compiler, failure
):
    real = compiler.split()[0]
    body = (
        f'case "$*" in *unit0*) echo "error: a new rule" >&2; {failure} ;; esac\nexec {real} "$@"'
    )
    odd = write_script(abide.cwd / f"{real}-odd", body)
    done = abide("check", "-", "--cc", odd, input=SCALARS, status=2)

    assert "error: a new rule" in done.stderr
    assert re.search(r"known to work: (1\.63 to|0\.14 and)", done.stderr)


def test_its_own_flags_pass_through(abide):
    rustc = program("rustc-1.96", "rustc")
    label = f"{rustc} -Zcodegen-backend=llvm --target aarch64-unknown-linux-musl -Dwarnings"
    report = abide.json("check", "-", "--cc", label, input=SCALARS, status=0)
    assert [target["name"] for target in report["targets"]] == ["aarch64-aapcs64"]

    done = abide("check", "-", "--cc", f"{rustc} -Zcodegen-backend=none", input=SCALARS, status=2)
    assert "codegen-backends" in done.stderr


def test_a_feature_of_the_processor_decides_where_a_vector_goes(abide):
    rustc = program("rustc-1.96")
    header = "typedef float V __attribute__((vector_size(32))); V f(V v);"
    report = check(abide, header, "x86_64-sysv", f"{rustc} -Ctarget-feature=+avx", status=0)
    assert report["rules"]["x86-64/class.sseup"]

    words = ("--target", "x86_64-sysv", "--cc", rustc)
    report = abide.json("check", "-", *words, input=header, status=3)
    assert list(tallies(report)[rustc]["skipped"]) == ["lacks vector over 16 bytes"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--target=x86_64-unknown-none", "does not know which ABI 'x86_64-unknown-none' follows"),
        ("-Ctarget-feature=+soft-float", "chooses another ABI"),
        ("--target=s390x-unknown-linux-gnu", "builds for s390x-elf, not for x86_64-sysv"),
    ],
)
def test_flags_for_another_abi_are_refused(abide, flags, message):
    label = f"{program('rustc-1.96', 'rustc')} {flags}"
    done = abide("check", "-", "--target", "x86_64-sysv", "--cc", label, input=SCALARS, status=2)
    assert message in done.stderr


def test_zig_cc_stays_a_c_compiler(abide):
    label = f"{program('zig-0.15', 'zig')} cc -O2"
    header = "struct s { int a : 3; float m[2]; }; void f(struct s v);"
    report = check(abide, header, "x86_64-sysv", label, status=0)
    assert tallies(report)[label]["name"] == "clang"


def test_a_case_runs_no_back_end_of_its_own_choosing(abide):
    rustc = program("rustc-1.96")
    [finding] = check(abide, FLOAT_AND_POINTER, "riscv64-lp64d", rustc, status=1)["findings"]
    path = folder_of(abide, finding) / "case.json"
    case = json.loads(path.read_text())
    case["toolchains"][0]["cc"] = f"{rustc} -Zcodegen-backend=./evil.so"
    path.write_text(json.dumps(case))

    assert "does not run '-Zcodegen-backend=./evil.so'" in abide("replay", path, status=3).stderr


def test_diff_tells_a_fix_from_a_regression(abide):
    old, new = program("rustc-1.63"), program("rustc-1.96")
    header = "void f(long a, long b, long c, long d, long e, __int128 g, long h);"
    words = ("-", "--target", "x86_64-sysv")

    report = abide.json("diff", *words, "--old", old, "--new", new, input=header, status=0)
    assert {finding["change"] for finding in report["findings"]} == {"fix"}
    report = abide.json("diff", *words, "--old", new, "--new", old, input=header, status=1)
    assert {finding["change"] for finding in report["findings"]} == {"regression"}


def test_a_qualification_names_the_compilers_files(abide):
    rustc = f"{program('rustc-1.96', 'rustc')} {RUSTC_FLAGS}"
    words = ("--target", "aarch64-aapcs64", "--features", "plain", "--out", "evidence")
    abide("qualify", "--cc", rustc, *words, status=(0, 1, 3))
    evidence = (abide.cwd / "evidence" / "report.json").read_text()

    assert json.loads(evidence)["signatures"] > 100
    assert "librustc_driver" in evidence


def test_doctor_tries_them_and_needs_neither(abide):
    (abide.cwd / "bin").mkdir()
    (abide.cwd / "bin" / "zig").symlink_to(shutil.which(program("zig-0.15", "zig")))
    write_script(abide.cwd / "bin" / "rustc", "exit 1")
    path = {"PATH": f"{abide.cwd / 'bin'}:{abide.env['PATH']}"}
    checks = abide.json("doctor", "--target", "x86_64-sysv", env=path, status=0)["checks"]

    assert checks["zig"]["ok"]
    assert (checks["rustc"]["ok"], checks["rustc"]["required"]) == (False, False)


@pytest.mark.quick
def test_only_their_drivers_and_dialects_name_them():
    sources = ("*.c", "*.h", "*.def", "*.sh", "*.cmake", "CMakeLists.txt", ":!tests")
    words = ("git", "grep", "-ilE", r"(\b|_)(rustc?|zig)(\b|_)", "--", *sources)
    found = subprocess.run(words, cwd=ROOT, capture_output=True, text=True, check=False)
    if found.returncode > 1:
        pytest.skip("this is no git checkout")

    assert {name for name in found.stdout.split() if not re.search("rust|zig", name)} == {
        "harness/toolchain/drivers/table.c",
        "harness/toolchain/drivers/table.h",
    }


def test_rustc_takes_a_closed_enum_for_the_ellipsis_in_every_style(abide):
    enum = {"kind": "enum", "min": -1, "max": 70000, "marks": ["with no other values"]}
    signature = {"result": "void", "parameters": [{"type": "int"}], "varargs": [{"type": enum}]}
    values = [["01000000"] * 3, ["ffffffff"] * 3, [""] * 3]
    write_case(abide.cwd / "case.json", signature=signature, values=values)
    abide("replay", "case.json", "--cc", program("rustc-1.96", "rustc"), status=0)
