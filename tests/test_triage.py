"""Which failures are reduced, and how far."""

import json

import pytest
from conftest import ROOT, require, write_script
from shard_support import GCC, outcome
from tampering import run_sh, tampered

BROKEN_MORE = {"MORE": "-fshort-enums"}
COUNTED = ("fuzz", "--features", "plain", "--seed", 5, "--engine", "random", "--jobs", 1)


def counting(folder, flags):
    """A GCC that notes each unit that it compiles. Returns it, and a reader of that count."""
    path, log = folder / "counting", folder / "compiled"
    write_script(path, f'case $* in *unit*.c*) echo >>"{log}" ;; esac\nexec {GCC} {flags} "$@"')

    def take():
        count = len(log.read_text())
        log.unlink()
        return count

    return path, take


def test_a_special_case_is_not_credited_to_an_earlier_cause(abide):
    require("aarch64-linux-gnu-gcc", "clang-14")
    text = """
        typedef signed char pair __attribute__((vector_size(2)));
        pair bytes(void);
        void real(float __attribute__((vector_size(4))));
    """
    compilers = ("--cc", "aarch64-linux-gnu-gcc -O0", "--cc", "clang-14 -O0")
    report = abide.json("check", "-", *compilers, input=text, status=1)
    assert sorted(found["found_in"] for found in report["findings"]) == [["bytes"], ["real"]]


def test_reduce_all_reduces_repeat_hits_and_splits_alike(abide):
    require(GCC)
    compiler, compiles = counting(abide.cwd, "-fshort-enums")
    campaign = (*COUNTED, "--cc", compiler, "--count", 24)
    abide(*campaign, status=1)
    crediting = compiles()
    whole = abide.json(*campaign, "--reduce-all", status=1)
    assert compiles() > crediting
    for shard in 1, 2:
        abide(*campaign, "--reduce-all", "--shard", f"{shard}/2", "--out", shard, status=(0, 1))
    assert outcome(abide.json("merge", 1, 2, status=1)) == outcome(whole)


@pytest.mark.quick
def test_a_known_finding_costs_less_and_hides_nothing(abide):
    require(GCC)
    compiler, compiles = counting(abide.cwd, "-fpcc-struct-return $MORE")
    campaign = (*COUNTED, "--cc", compiler, "--count", 32)
    first = abide.json(*campaign, "--write-known", "known.yaml", status=1)
    unknown = compiles()
    again = abide.json(*campaign, "--known", "known.yaml", status=0)
    assert compiles() < unknown
    for before, after in zip(first["findings"], again["findings"], strict=True):
        assert [before[key] for key in ("id", "declaration", "hits")] == [
            after[key] for key in ("id", "declaration", "hits")
        ]
    assert again["cost"]["search_seconds"] > 0 < again["cost"]["triage_seconds"]

    abide(*campaign, "--known", "known.yaml", "--out", "out", env=BROKEN_MORE, status=1)
    findings = json.loads((abide.cwd / "out" / "report.json").read_text())["findings"]
    saved = {
        (found["known"], found["reproduces"], (abide.cwd / "out" / found["folder"] / name).exists())
        for found in findings
        for name in ("run.sh", "README.md")
    }
    assert saved == {(True, None, False), (False, True, True)}
    assert all((abide.cwd / "out" / found["folder"] / "case.json").exists() for found in findings)


def test_a_key_is_kept_with_the_convention_that_it_was_met_under(abide):
    require(GCC, "clang-22")
    compilers = ("--cc", f"{GCC} -O1", "--cc", "clang-22 -O1")
    options = ("--features", "bitfields,conventions", "--seed", 1, "--count", 150, "--no-catalog")
    findings = abide.json("fuzz", *compilers, *options, status=1)["findings"]
    plain = [found for found in findings if "ms_abi" not in found["declaration"]]
    assert any("|ms_abi|" in key for found in plain for key in found["keys"])


def test_shards_give_the_findings_of_the_whole(abide):
    require("clang-14")
    campaign = ("fuzz", "--target", "riscv64-lp64d", "--cc", "clang-14 -O1", "--no-catalog")
    campaign += ("--features", "bitfields,packed,empty,float16", "--seed", 2, "--count", 120)
    whole = abide.json(*campaign, status=1)
    assert whole["targets"][0]["audit"]["absorbed"] > 2 * len(whole["findings"])
    for shard in 1, 2, 3:
        abide(*campaign, "--shard", f"{shard}/3", "--out", shard, status=(0, 1))
    merged = abide.json("merge", 1, 2, 3, status=1)
    assert [(found["id"], found["cause"]) for found in merged["findings"]] == [
        (found["id"], found["cause"]) for found in whole["findings"]
    ]


def test_the_catalog_spares_the_reduction_but_not_the_failure(abide):
    require("clang-14")
    path, log = abide.cwd / "counting", abide.cwd / "compiled"
    write_script(path, f'case $* in *unit*.c*) echo >>"{log}" ;; esac\nexec clang-14 "$@"')
    campaign = ("fuzz", "--target", "x86_64-sysv", "--cc", f"{path} -O1", "--seed", 1)
    campaign += ("--features", "int128", "--count", 100, "--jobs", 1)
    without = abide.json(*campaign, "--no-catalog", status=1)["findings"]
    assert not any(found["catalog"] for found in without)
    reducing = len(log.read_text())
    log.unlink()

    findings = abide.json(*campaign, status=1)["findings"]
    assert len(log.read_text()) < reducing
    (split,) = [found for found in findings if found["id"] == "x86_64-sysv-28c1308f"]
    assert split["cause"] == split["catalog"]["name"] == "clang-x86-64-int128-split"
    assert not split["known"]


def test_a_search_tries_the_script_of_a_bug_in_the_catalog(abide):
    """The first script that abide writes for this case passes, as its result is aligned by luck."""
    require("clang-22")
    case = ROOT / "tests/data/underaligned-result.json"
    campaign = ("fuzz", "--target", "i386-sysv", "--cc", "clang-22 -O2 -msse2", "--count", 1)
    report = abide.json(*campaign, "--start-from", case, "--out", "out", status=1)
    (found,) = [
        each for each in report["findings"] if each["id"] == json.loads(case.read_text())["id"]
    ]
    assert (bool(found["catalog"]), found["reproduces"]) == (True, True)
    assert "minimal" not in found
    assert run_sh(abide, found) == 1


def test_another_bug_in_a_declaration_of_the_catalog_is_not_recognised(abide):
    header = "union u { float a[4]; struct { long n; float x; } s; }; void f(union u);"
    require("clang-22")
    (real,) = abide.json("check", "-", "--cc", "clang-22 -O2", input=header, status=1)["findings"]
    assert "llvm-project" in real["catalog"]["link"]
    planted = tampered(abide.cwd, GCC, assembly="s/%xmm0/%xmm7/")
    report = abide.json("check", "-", "--cc", f"{planted} -O2", input=header, status=1)
    assert not any(found["catalog"] for found in report["findings"])


def test_a_packed_look_alike_is_credited_only_if_it_fails_unpacked(abide):
    require("clang-14")
    text = """
        struct wide { float x; long y : 1; };
        struct __attribute__((packed)) tight { double x; int y : 7; };
        void first(struct wide);
        struct tight second(struct tight, int);
    """
    compiler = ("--target", "riscv64-lp64d", "--cc", "clang-14 -O2")
    report = abide.json("check", "-", *compiler, input=text, status=1)
    assert [found["found_in"] for found in report["findings"]] == [["first"], ["second"]]
