"""Architectures without a classifier, on which compilers are only compared in pairs."""

import json
import subprocess

import pytest
from conftest import cc, require, write_script

TRIPLES = ["mips64el-linux-gnuabi64", "powerpc64-linux-gnu", "sparc64-linux-gnu", "m68k-linux-gnu"]
MIPS, M68K = f"{TRIPLES[0]}-gcc", f"{TRIPLES[3]}-gcc"
FEW = ("--features", "plain", "--seed", 1, "--count", 12)
SMALL_STRUCT = "struct s { int a; }; struct s f(int);"


@pytest.fixture(autouse=True, scope="module")
def tools():
    require(*(f"{triple}-gcc" for triple in TRIPLES), "clang")


@pytest.mark.parametrize("triple", TRIPLES)
def test_a_gcc_can_call_itself_and_no_document_is_claimed(abide, triple):
    source = "struct s { char a; long double b; }; struct s f(short, struct s, float, long long);"
    done = abide(
        "check", "-", *cc(f"{triple}-gcc -O0", f"{triple}-gcc -O2"), input=source, status=0
    )
    assert f"{triple}: no ABI document was consulted" in done.stdout
    assert done.stdout.count(" judged, 0 failing") == 2


def test_neither_clang_nor_lld_is_needed(abide):
    for name in ("clang", "ld.lld"):
        for version in ("", *(f"-{number}" for number in range(11, 30))):
            write_script(abide.cwd / "bin" / f"{name}{version}", f"touch {abide.cwd}/used; exit 1")
    env = {"PATH": f"{abide.cwd}/bin:{abide.env['PATH']}", "XDG_CACHE_HOME": abide.cwd / "cache"}
    abide("fuzz", "--cc", M68K, *FEW, status=0, env=env)
    assert not (abide.cwd / "used").exists()


def test_a_disagreement_is_reduced_reproduced_and_replayed(abide):
    compilers = cc(M68K, f"{M68K} -fpcc-struct-return")
    report = abide.json("check", "-", *compilers, "--out", "r", input=SMALL_STRUCT, status=1)
    (finding,) = report["findings"]
    assert finding["kind"] == "disagreement" and finding["reproduces"]
    assert finding["declaration"].endswith("f(void);")
    folder = abide.cwd / "r" / "findings" / finding["id"]
    assert "cannot say which compiler is wrong" in " ".join(
        (folder / "report.txt").read_text().split()
    )
    assert subprocess.run([folder / "run.sh"], capture_output=True, check=False).returncode == 1
    assert abide.json("replay", "r", status=1)["findings"][0]["id"] == finding["id"]


def test_layouts_are_compared(abide):
    source = "struct s { char a; int b; }; void f(struct s);"
    report = abide.json("check", "-", *cc(M68K, f"{M68K} -malign-int"), input=source, status=1)
    assert "layout" in {finding["fault"] for finding in report["findings"]}


def test_a_compiler_that_cannot_call_its_own_code_is_a_violation(abide):
    """The callees of this compiler read each int from the place of the next."""
    body = f"""for word; do case $word in *.c) source=$word ;; esac; done
    sed -i 's/ \\(callee_[a-z0-9]*\\)(int / \\1(int spare, int /' "$source" 2>/dev/null
    exec {MIPS} "$@" """
    compiler = write_script(abide.cwd / "cc", body)
    report = abide.json("check", "-", "--cc", compiler, input="void f(int);", status=1)
    assert {finding["kind"] for finding in report["findings"]} == {"violation"}


def test_diff_lists_what_a_flag_moves(abide):
    words = ("--old", M68K, "--new", f"{M68K} -fpcc-struct-return")
    report = abide.json("diff", *words, "-", input=SMALL_STRUCT, status=1)
    assert {finding["change"] for finding in report["findings"]} == {"moved"}


def test_qualify_claims_no_conformance(abide):
    done = abide(
        "qualify", "--cc", M68K, "--features", "plain", "--count", 1, "--out", "r", status=3
    )
    assert "no conformance is claimed" in " ".join(done.stdout.split())
    assert json.loads((abide.cwd / "r/report.json").read_text())["verdict"] == "incomplete"


def test_code_that_cannot_be_linked_is_refused_by_name(abide):
    require("clang-22")
    done = abide("fuzz", *cc(M68K, "clang-22"), *FEW, status=2)
    assert "'clang-22'" in done.stderr and "does not link" in done.stderr


@pytest.mark.parametrize(
    ("target", "status", "message"),
    [
        ("aarch46", 2, "the nearest names are aarch64-aapcs64"),
        ("aarch64-linx-gnu", 2, "the nearest names are aarch64-aapcs64"),
        ("hppa-linux-gnu", 3, "install the Debian package gcc-hppa-linux-gnu"),
    ],
)
def test_bad_targets(abide, target, status, message):
    assert message in abide("fuzz", "--target", target, status=status).stderr


def test_there_is_nothing_to_explain(abide):
    done = abide("explain", "-", "--target", TRIPLES[3], input="void f(int);", status=2)
    assert "classifier" in done.stderr
