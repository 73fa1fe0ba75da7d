"""abide replay: its table, its exit status, and cases that are damaged or come from strangers."""

import json
import os
import re

import pytest
from conftest import cc, require, write_script
from replay_support import (
    BROKEN,
    FROZEN,
    GCC,
    GOOD,
    ID,
    TARGET,
    make_case,
    outcomes,
    toolchains,
    write_case,
)

ABSENT = "clang-999 -O2"


@pytest.fixture(autouse=True)
def compilers():
    require(GCC)


@pytest.fixture
def case(tmp_path):
    return write_case(tmp_path / "case.json", others=toolchains(GOOD))


def ids(report):
    return [finding["id"] for finding in report["findings"]]


@pytest.mark.quick
def test_frozen_files_open(abide):
    require("clang-14")
    cases = sorted(FROZEN.glob("*.json"))
    report = abide.json(
        "replay", *cases, *cc(BROKEN, "clang-14 -O2"), "--known", FROZEN / "known.yaml"
    )
    assert sorted(ids(report)) == sorted(json.loads(path.read_text())["id"] for path in cases)
    known = {finding["id"] for finding in report["findings"] if finding["known"]}
    assert known == (set(ids(report)) if GCC == "gcc" else {make_case("int128.json")["id"]})


@pytest.mark.quick
def test_recorded_toolchains_and_the_table(abide, case):
    shown = abide("replay", case, status=1).stdout
    names, versions, flags = (line.split() for line in shown.splitlines()[:3])
    assert names == [TARGET, "gcc", "gcc"] and versions[0] == versions[1]
    assert flags == ["-O1", "-O2"]
    assert re.search(rf"^\w.*\n  {ID} +passes +reproduces$", shown, re.M)
    assert re.search(r"expected +rax\n +observed +\*rdi", shown)
    assert os.listdir(abide.cwd) == ["case.json"]


def test_named_toolchains_replace_the_recorded_ones(abide, case):
    report = abide.json("replay", case, *cc(GOOD), status=0)
    assert outcomes(report) == {GOOD: "passes"}
    assert (report["signatures"], report["findings"], report["complete"]) == (1, [], True)


def test_a_results_folder_gives_the_same_findings(abide, tmp_path):
    header = "struct S { int a; }; struct S f(void);"
    first = abide.json("check", "-", *cc(BROKEN), "--out", "first", input=header, status=1)
    second = abide.json("replay", "first", "--out", "second", status=1)
    assert ids(second) == ids(first)
    assert json.loads((tmp_path / "second/report.json").read_text()) == second
    saved = f"findings/{ids(first)[0]}/case.json"
    assert (tmp_path / "second" / saved).read_text() == (tmp_path / "first" / saved).read_text()


def test_stored_id_and_values_are_kept(abide, tmp_path):
    values = [["01020304", "f1f2f3f4", "00000080"]]
    write_case(tmp_path / "case.json", id="from-another-abide", values=values)
    report = abide.json("replay", "case.json", "--out", "out", status=1)
    assert ids(report) == ["from-another-abide"]
    assert report["findings"][0]["evidence"][0]["sent"] == "01 02 03 04"
    saved = json.loads((tmp_path / "out/findings/from-another-abide/case.json").read_text())
    assert (saved["id"], saved["values"]) == ("from-another-abide", values)


def test_another_fault_is_a_finding_of_its_own(abide, case):
    packed = f"{GCC} -fpack-struct"
    report = abide.json("replay", case, *cc(packed), status=1)
    assert outcomes(report) == {packed: "fails differently"}
    assert [finding["fault"] for finding in report["findings"]] == ["layout"]
    assert ID not in ids(report)


def test_another_cause_of_the_same_kind_does_not_take_the_id(abide, tmp_path):
    """One case shows two misplaced values, each with its own compiler."""
    require("clang-14")
    frozen = make_case("int128.json")
    signature = {**frozen["signature"], "result": make_case()["signature"]["result"]}
    values = frozen["values"][:-1] + make_case()["values"]
    write_case(tmp_path / "both.json", id="both", signature=signature, values=values)
    clangs = abide.json("replay", "both.json", *cc(BROKEN, "clang-14"), status=1)
    (own_id,) = set(ids(clangs)) - {"both"}

    write_case(tmp_path / "both.json", id=own_id, signature=signature, values=values)
    report = abide.json("replay", "both.json", *cc(BROKEN), status=1)
    assert outcomes(report) == {BROKEN: "fails differently"}


def test_all_body_styles_are_tried(abide, tmp_path):
    clobbers = f"{GCC} -O2 -fcall-used-rbx"
    write_case(tmp_path / "case.json", id="saved", fault="callee-saved", style="copy")
    report = abide.json("replay", "case.json", *cc(clobbers), status=1)
    assert outcomes(report) == {clobbers: "reproduces"}
    assert report["findings"][0]["style"] == "pressure"


def test_folders_are_searched_and_each_file_counts_once(abide, tmp_path):
    write_case(tmp_path / "corpus" / TARGET / "a.json", id="a")
    write_case(tmp_path / "corpus" / TARGET / "b.json", id="b", strict=True)
    write_case(tmp_path / "corpus/aarch64-aapcs64/c.json", target="aarch64-aapcs64")
    write_case(tmp_path / "run/findings/a/case.json", id="a")
    (tmp_path / "run/campaign.json").write_text("{}")
    (tmp_path / "run/loop").symlink_to(tmp_path)
    paths = ["run", "corpus", "run/findings/a", "--target", TARGET]
    report = abide.json("replay", *paths, status=1)
    assert [case["id"] for case in report["cases"]] == ["a", "b", "a"]
    assert {finding["id"]: finding["hits"] for finding in report["findings"]} == {"a": 2, "b": 1}
    assert report["bad_cases"] == []


def test_a_compiler_only_replays_its_own_target(abide, case, tmp_path):
    other = write_case(tmp_path / "other.json", target="aarch64-aapcs64")
    report = abide.json("replay", case, other, *cc(GOOD), status=0)
    assert {
        row["target"]: (row["judged"], row["toolchains"][GOOD]["outcome"])
        for row in report["cases"]
    } == {
        TARGET: (True, "passes"),
        "aarch64-aapcs64": (False, "unsupported"),
    }
    assert "fits none of the cases" in abide("replay", other, *cc(GOOD), status=2).stderr


def test_a_missing_type_is_unsupported_and_no_pass(abide, tmp_path):
    signature = {"result": {"kind": "bitint", "bits": 32}, "parameters": []}
    old = f"{GCC}-12"
    require(old)
    write_case(tmp_path / "case.json", signature=signature)
    report = abide.json("replay", "case.json", *cc(old), status=3)
    assert outcomes(report) == {old: "unsupported"}
    assert not report["complete"]


def test_a_missing_compiler_is_no_pass(abide, tmp_path):
    write_case(tmp_path / "case.json", toolchains=toolchains(ABSENT), others=toolchains(GOOD))
    report = abide.json("replay", "case.json", status=3)
    assert outcomes(report) == {ABSENT: "not installed", GOOD: "passes"}


def test_one_side_of_a_disagreement_is_no_pass(abide, tmp_path):
    parties = toolchains(GOOD, BROKEN, ABSENT)
    write_case(tmp_path / "case.json", "disagreement.json", toolchains=parties)
    assert outcomes(abide.json("replay", "case.json", status=3))[GOOD] == "unsupported"
    assert outcomes(abide.json("replay", "case.json", *cc(GOOD), status=3))[GOOD] == "unsupported"


def test_no_case_is_no_pass(abide):
    assert "nothing was judged" in abide("replay", ".", status=3).stderr
    assert "absent: No such file" in abide("replay", "absent", status=2).stderr


def test_a_bad_case_does_not_stop_the_others(abide, case, tmp_path):
    (tmp_path / "cut.json").write_text(case.read_text()[:200])
    for compiler, status in (GOOD, 2), (BROKEN, 1):
        report = abide.json("replay", "cut.json", case, *cc(compiler), status=status)
        assert report["signatures"] == 1
        assert [bad["path"] for bad in report["bad_cases"]] == ["cut.json"]


def test_byte_order_mark_and_crlf(abide, case):
    case.write_bytes(b"\xef\xbb\xbf" + case.read_bytes().replace(b"\n", b"\r\n"))
    assert outcomes(abide.json("replay", case, *cc(GOOD), status=0)) == {GOOD: "passes"}


def edited(**changes):
    return json.dumps(make_case(**changes)).encode()


def returning(result):
    return edited(signature={"result": result, "parameters": []})


BAD = {
    "empty": (b"", "cut short"),
    "truncated": (b'{\n"format": 1,\n"id": "a', "case.json:3:8: the file is cut short"),
    "repeated key": (b'{"format": 1, "format": 1}', "duplicate object key"),
    "utf-16": (edited().decode().encode("utf-16"), "save the file as UTF-8"),
    "deep": (b"[" * 100000, "maximum parsing depth"),
    "no case": (b"[]", "not a case"),
    "newer": (edited(format=3, novelty=1), "format 3 is newer"),
    "misspelt key": (edited(stirct=True), "unknown key 'stirct'"),
    "missing key": (edited().replace(b'"strict": false,', b""), "'strict' is missing"),
    "target": (edited(target="vax"), "unknown target 'vax'"),
    "escape": (edited(target="\x1b[2J"), "unknown target '?[2J'"),
    "id above": (edited(id="../up"), "id: give"),
    "id of dots": (edited(id=".."), "id: give"),
    "id of lines": (edited(id="a\n"), "id: give"),
    "fault": (edited(fault="valeu"), "fault: 'valeu' is not one of layout, value"),
    "style": (edited(style="va_list"), "style: va_list needs a variadic argument"),
    "strict": (edited(strict="no"), "strict: expected true or false"),
    "C text": (returning("int; x"), "signature.result: unknown type 'int; x'"),
    "other target's": (
        edited(target="arm-aapcs", signature={"result": "__int128", "parameters": []}),
        "signature: not valid on arm-aapcs",
    ),
    "value count": (edited(values=[]), "values: expected a list of 1"),
    "set count": (edited(values=[["00000000"]]), "values[0]: expected a list of 3"),
    "value size": (returning("short"), "values[0][0]: expected 4 hexadecimal digits"),
    "digits": (edited(values=[["00000000", "0000000g", ""]]), "values[0][1]: expected 8"),
    "no toolchain": (edited(toolchains=[]), "toolchains: expected a list"),
    "toolchain": (edited(others=["gcc"]), "others[0]: "),
    "toolchain count": (edited(others=toolchains("gcc") * 32), "than the limit of 32"),
}


@pytest.mark.parametrize("name", BAD)
def test_bad_case(abide, tmp_path, name):
    content, message = BAD[name]
    (tmp_path / "case.json").write_bytes(content)
    first_line = abide("replay", "case.json", "--out", "out", status=2).stderr.splitlines()[0]
    assert first_line.startswith("abide: case.json:")
    assert message in first_line
    assert os.listdir(tmp_path) == ["case.json"]


def test_what_would_never_end_is_refused(abide, tmp_path):
    assert "larger than the limit of 8 MiB" in abide("replay", "/dev/zero", status=2).stderr
    os.mkfifo(tmp_path / "case.json")
    assert "case.json: not a regular file" in abide("replay", ".", status=2).stderr


def test_a_finding_without_its_case_is_named(abide, tmp_path):
    (tmp_path / "findings/a").mkdir(parents=True)
    (tmp_path / "findings/a/run.sh").touch()
    assert "findings/a: this finding has lost" in abide("replay", ".", status=2).stderr


@pytest.fixture
def spy(tmp_path):
    """An environment in which each compiler only notes that it was run, in the file `ran`."""
    folder = tmp_path / "bin"
    folder.mkdir()
    for name in "gcc", "gcc-ar", "wrapper", "clang-998", "clang++-998", "x86_64-linux-gnu-g++-998":
        write_script(folder / name, f"echo >>'{tmp_path}/ran'\nexit 1")
    return {"PATH": f"{folder}:{os.environ['PATH']}"}


UNSAFE_FLAGS = (
    "-fplugin=p -fpass-plugin=p -Bbin -specs=s -wrapper @flags -Xclang -mllvm -mllvm=x -Wl,x "
    "-ofile -includeh -Dint=long -Idir -fdump-tree-all -fprofile-use -fopt-info-all=f -save-temps "
    "-fno-integrated-as -ftime-trace -fstack-usage -march=../x -module-dependency-dir -MD "
    "--target=wrapper --config=c -fuse-ld=x -xc++ file.c -Wa,-a"
)


@pytest.mark.quick
def test_a_strangers_commands_are_not_run(abide, tmp_path, spy):
    labels = [
        "wrapper",
        "wrapper gcc",
        "bin/gcc",
        "gcc-ar",
        "gcc; wrapper",
        "gcc #\nwrapper",
        "",
        "'",
    ]
    labels += [f"gcc -O2 {flag}" for flag in UNSAFE_FLAGS.split()]
    paths = [
        write_case(tmp_path / f"{n}.json", toolchains=toolchains(label))
        for n, label in enumerate(labels)
    ]
    done = abide("replay", "--format", "json", *paths, env=spy, status=3)
    report = json.loads(done.stdout)
    assert [set(outcomes(report, n).values()) for n in range(len(labels))] == [{"refused"}] * len(
        labels
    )
    assert "name it with --cc" in done.stderr
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "label",
    [
        "clang-998 -Os -mavx2 -mno-sse4.1 -march=x86-64-v3 -fshort-enums -fclang-abi-compat=3.8",
        "clang++-998 -std=c++20",
        "x86_64-linux-gnu-g++-998 -std=gnu++17",
    ],
)
def test_harmless_flags_are_run(abide, tmp_path, spy, label):
    write_case(tmp_path / "case.json", toolchains=toolchains(label))
    assert outcomes(abide.json("replay", "case.json", env=spy, status=3)) == {label: "unsupported"}
    assert (tmp_path / "ran").exists()


def test_a_refused_toolchain_is_no_pass_until_it_is_named(abide, tmp_path):
    wrapped = f"env {BROKEN}"
    write_case(tmp_path / "case.json", toolchains=toolchains(wrapped, GOOD))
    assert outcomes(abide.json("replay", "case.json", status=3)) == {
        wrapped: "refused",
        GOOD: "passes",
    }
    assert outcomes(abide.json("replay", "case.json", *cc(wrapped))) == {wrapped: "reproduces"}


def test_the_declaration_is_never_compiled(abide, tmp_path):
    write_case(tmp_path / "case.json", declaration='#include "absent.h"')
    (finding,) = abide.json("replay", "case.json", status=1)["findings"]
    assert finding["declaration"] == make_case()["declaration"]


def test_another_known_bug_on_a_case_is_no_new_finding(abide, require):
    """clang 14 cannot call itself here, and GCC disagrees with clang 22 for another reason."""
    toolchains = ("aarch64-linux-gnu-gcc", "clang-14", "clang-22")
    require(*toolchains)
    flags = [word for toolchain in toolchains for word in ("--cc", f"{toolchain} -O2")]
    text = "struct s { int : 1; }; void f(int, ...);"
    flags += ["--varargs", "struct s, int", "--out", "out"]
    saved = abide.json("check", "-", *flags, input=text, status=1)
    replayed = abide.json("replay", "out", status=1)
    assert len(saved["findings"]) == 2
    assert {f["id"] for f in replayed["findings"]} == {f["id"] for f in saved["findings"]}
