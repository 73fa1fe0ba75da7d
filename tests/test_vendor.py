"""A qualification of a compiler as a team ships it: exact options, LTO, ISO C and acceptances."""

import json
import re
import shutil

import pytest
from conftest import require
from replay_support import FROZEN
from test_qualify import GCC, PLAIN, Qualified

ARM = "arm-none-eabi-gcc"
M4 = f"{ARM} -Os -mcpu=cortex-m4 -mfloat-abi=hard"
FEW = ("--count", 4)
REASON = "Our coding rules forbid it."


@pytest.fixture(autouse=True, scope="module")
def tools():
    require(GCC, ARM, "clang", "qemu-system-arm")


def verdicts(run):
    return {language["name"]: language["verdict"] for language in run.evidence["languages"]}


@pytest.fixture(scope="module")
def c11(make_abide, tmp_path_factory):
    """GCC 12 misaligns the result of a function if _Alignas asks for more than the stack has."""
    abide = make_abide(tmp_path_factory.mktemp("c11"))
    words = ("--cc", f"{M4} -flto", "--features", "c11", *FEW)
    run = Qualified(abide, *words, "--write-known", "known.yaml", status=1)
    run.words, run.known = words, (abide.cwd / "known.yaml").read_text()
    return run


def test_abide_adds_no_flag_to_a_named_processor(c11):
    subject = c11.evidence["subject"]
    assert c11.evidence["target"] == "thumbv7em-eabihf"
    assert subject["added_flags"] == []
    assert not [word for word in subject["command"] if re.match("-[fm]", word)][4:]
    assert "AN386 with a Cortex-M4" in c11.evidence["runner"]


def test_the_link_step_of_lto_is_among_the_hashed_files(c11):
    names = {file["path"].rpartition("/")[2] for file in c11.evidence["subject"]["files"]}
    assert {"lto1", "lto-wrapper", "libgcc.a"} <= names


def test_a_fat_objects_own_code_is_not_what_runs(abide):
    """This compiler's link step breaks the ABI, and its compile step does not."""
    wrapper = abide.cwd / "cc"
    wrapper.write_text(
        f'#!/bin/sh\ncase " $* " in *" -r "*) set -- "$@" -fpcc-struct-return ;; esac\n'
        f'exec {GCC} "$@"\n'
    )
    wrapper.chmod(0o755)
    source = "struct s { int a; }; struct s f(void);"
    abide("check", "-", "--cc", f"{wrapper} -O2", input=source, status=0)
    abide("check", "-", "--cc", f"{wrapper} -O2 -flto -ffat-lto-objects", input=source, status=1)


def test_only_iso_c_runs_under_an_edition(c11):
    assert verdicts(c11) == {"ISO C": "deviates", "Extensions": "not tested", "C++": "not tested"}
    cases = "\n".join(case["declaration"] for case in c11.evidence["cases"])
    assert "_Alignas" in cases and "_Atomic" in cases and "[];" in cases
    assert "__" not in cases and "[0]" not in cases and "{ }" not in cases


def test_one_deviation_leaves_the_other_rules_alone(c11):
    (finding,) = c11.report["findings"]
    assert "with an aligned member by value, such as the result" in finding["avoid"]
    amber = [rule for rule in c11.rules.values() if rule["status"] in {"passed in part", "hidden"}]
    assert not amber


def test_a_deviation_is_accepted_only_with_a_reason(c11, abide):
    (abide.cwd / "known.yaml").write_text(c11.known.replace('note: ""', f"note: {REASON}"))
    document = {"project": "Brake <2>", "number": 'TQ "7"', "author": "A", "reviewer": "B"}
    (abide.cwd / "c.yaml").write_text(json.dumps({"format": 1, "document": document}))
    run = Qualified(abide, *c11.words, "--config", "c.yaml", "--known", "known.yaml", status=0)
    assert run.report["verdict"] == verdicts(run)["ISO C"] == "conforms with accepted deviations"
    assert run.rules["c/object-alignment"]["status"] == "accepted deviation"
    assert run.evidence["document"] == document
    page = (run.folder / "qualification.html").read_text()
    assert REASON in page and "Brake &lt;2&gt;" in page and "Brake <2>" not in page

    printed = set(re.findall(r'<td class="word">([SCR]\d+)</td>', page))
    lists = " ".join(re.findall(r"Cases(?::|</dt><dd>)([^<]*)", page))
    assert set() < set(re.findall(r"[SCR]\d+", lists)) <= printed

    (abide.cwd / "known.yaml").write_text(c11.known)
    Qualified(abide, *c11.words, "--known", "known.yaml", status=1, out="unexplained")


def test_check_shows_whether_a_code_base_has_the_construct(abide):
    (abide.cwd / "a.c").write_text(
        "struct block { _Alignas(16) int words[4]; };\n"
        "struct block next(void);\n"
        "int first(void) { return next().words[0]; }\n"
    )
    entry = {"directory": str(abide.cwd), "file": "a.c", "command": f"{M4} -c a.c"}
    (abide.cwd / "compile_commands.json").write_text(json.dumps([entry]))
    (finding,) = abide.json("check", "-p", ".", "--cc", f"{M4} -flto", status=1)["findings"]
    assert [each["name"] for each in finding["affects"]] == ["next"]


def test_what_the_compiler_lacks_is_a_gap_only_if_it_was_asked_for(abide):
    words = ("--cc", GCC, *PLAIN, "--features", "plain,bitint", *FEW)
    run = Qualified(abide, *words, status=3)
    assert "_BitInt" in run.evidence["lacks"]
    assert "no case was run of what --features asks for: bitint" in run.evidence["gaps"][0]


@pytest.mark.parametrize(
    ("flags", "target"),
    [
        ("-mcpu=cortex-m4", "thumbv7em-eabihf"),
        ("-mcpu=cortex-m4 -mfloat-abi=hard -fno-short-enums", "thumbv7em-eabihf"),
    ],
)
def test_options_that_contradict_the_target_are_bad_usage(abide, flags, target):
    done = abide("qualify", "--cc", f"{ARM} {flags}", "--target", target, status=2)
    assert f"not for {target}" in done.stderr


@pytest.mark.parametrize(
    ("compiler", "target"),
    [
        (f"{ARM} -mcpu=cortex-m0", "thumbv6m-eabi"),
        (f"{ARM} -mcpu=cortex-m33 -mfloat-abi=hard", "thumbv7em-eabihf"),
        (f"{ARM} -mcpu=cortex-m55 -mfloat-abi=hard", "thumbv7em-eabihf"),
        (f"{ARM} -mcpu=cortex-r5", "arm-eabi"),
        (f"{ARM} -mcpu=cortex-r5 -mfloat-abi=hard -mbig-endian", "armeb-eabihf"),
        ("clang --target=thumbv7m-none-eabi", "thumbv7m-eabi-int-enums"),
        ("riscv64-linux-gnu-gcc -march=rv32ec -mabi=ilp32e", "riscv32-ilp32e"),
        ("riscv64-linux-gnu-gcc -march=rv32imafc -mabi=ilp32f", "riscv32-ilp32f"),
        ("riscv64-linux-gnu-gcc -march=rv64imac -mabi=lp64", "riscv64-lp64"),
        ("riscv64-linux-gnu-gcc -march=rv64imafc -mabi=lp64f", "riscv64-lp64f"),
        ("riscv64-linux-gnu-gcc -msave-restore", "riscv64-lp64d"),  # it calls its own helpers
    ],
)
def test_the_target_follows_from_what_the_compiler_does(abide, compiler, target):
    require(compiler.split()[0])
    words = ("--features", "plain", "--seed", 1, "--count", 12)
    (run,) = abide.json("fuzz", "--cc", f"{compiler} -Os", *words, status=0)["targets"]
    assert (run["name"], run["signatures"]) == (target, 12)


@pytest.mark.parametrize("target", ["thumbv6m-eabi", "riscv32-ilp32e-bare", "riscv32-ilp32f-bare"])
def test_a_fault_is_caught_and_reproduced_on_each_new_kind_of_board(abide, target):
    require("qemu-system-riscv32", "riscv64-linux-gnu-gcc")
    gcc = ARM if "thumb" in target else "riscv64-linux-gnu-gcc"
    words = ("check", "-", "--target", target, "--out", "r", "--cc", f"{gcc} -fpack-struct")
    report = abide.json(*words, input="struct s { char a; int b; }; void f(struct s);", status=1)
    assert report["findings"][0]["reproduces"]


def test_a_qualification_of_the_last_release_opens_and_compares(abide):
    require("tcc")
    shutil.copytree(FROZEN / "qualification", abide.cwd / "old")
    old = json.loads((abide.cwd / "old/report.json").read_text())
    ids = {finding["id"] for finding in old["findings"]}
    assert ids

    page = abide("report", "old", "--format", "html", status=0).stdout
    assert "Verdict: deviates" in page and all(each in page for each in ids)

    Qualified(abide, "--cc", GCC, *PLAIN, "--count", 1, status=0, out="new")
    outcome = abide.json("compare", "old", "new", status=0)
    assert {each["id"] for each in outcome["fixed"]} == ids
    assert {each["id"] for each in abide.json("compare", "new", "old", status=1)["new"]} == ids


def test_a_bug_of_the_catalog_does_not_depend_on_the_random_cases(abide):
    """GCC 12 copies a class that cannot be copied, which few random signatures show."""
    run = Qualified(abide, "--cc", M4, "--features", "plain,cxx", "--count", 1, status=1)
    assert verdicts(run)["C++"] == "deviates"
    assert "itanium/non-trivial-parameter" in {each["rule"] for each in run.report["findings"]}
