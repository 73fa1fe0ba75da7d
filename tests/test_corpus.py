"""The corpus and its catalog: each case still shows its fault, and belongs to a cause."""

import json
import os
import re
import runpy
import shlex
import shutil
import subprocess

import pytest
from conftest import ROOT, program, require

CORPUS = ROOT / "corpus"
UNION_CASE = "x86_64-sysv-bae1d125"
UNION_CAUSE = "clang-x86-64-sse-eightbyte-cut-short"


@pytest.mark.parametrize(
    "folder", sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("corpus*/*/"))
)
def test_corpus_replays_as_known(abide, folder, monkeypatch):
    folder = ROOT / folder
    cases = [json.loads(path.read_text()) for path in folder.glob("*.json")]
    programs = {entry["cc"].split()[0] for case in cases for entry in case["toolchains"]}
    if folder.parent.name == "corpus-newest":
        # Not for other tests, which would take this clang for their default.
        monkeypatch.setenv("PATH", f"{ROOT / 'build/newest/bin'}", prepend=os.pathsep)
        abide.env["PATH"] = os.environ["PATH"]
    if folder.parent == CORPUS:
        require(*programs - {"libffi"})  # a library, whose absence abide reports itself
    else:
        for name in programs:
            program(name)
    report = abide.json("replay", folder, "--known", folder.parent / "known.yaml", status=0)

    assert {found["id"] for found in report["findings"]} >= {case["id"] for case in cases}
    assert report["fixed"] == []


def causes(abide, *words):
    return abide.json("causes", *words, status=0)["causes"]


@pytest.mark.quick
def test_the_catalog_has_exactly_the_cases_of_the_corpus(abide):
    stored = {json.loads(path.read_text())["id"] for path in ROOT.glob("corpus*/*/*.json")}
    written = re.findall(r"^  - (\S+-[0-9a-f]{8})$", (CORPUS / "causes.yaml").read_text(), re.M)

    assert set(written) == stored
    assert [case["id"] for entry in causes(abide) for case in entry["cases"]] == written


@pytest.mark.quick
def test_each_entry_was_seen_in_the_compilers_that_it_names(abide):
    for entry in causes(abide):
        seen = {release.split()[0].lower() for release in entry["releases"]}
        assert seen == set(entry["compilers"]), entry["name"]
        assert re.fullmatch(r"[a-z0-9]+(-[a-z0-9]+)+", entry["name"])
        assert all(
            link.startswith("https://") for link in [entry["link"], *entry["see_also"]] if link
        )


@pytest.mark.quick
def test_the_list_gives_each_cause_its_title_and_report(abide):
    entries, text = causes(abide), abide("causes", status=0).stdout

    for entry in entries:
        report = f"{entry['status']}: {entry['link']}".removesuffix(": ")
        assert f"{entry['name']}  [{report}]\n    {entry['title']}\n" in text
    assert f"\n{len(entries)} causes." in text


@pytest.mark.quick
def test_a_target_leaves_out_the_cases_of_others(abide):
    entries = causes(abide, "--target", "s390x-linux-gnu")

    listed = {case["id"] for entry in entries for case in entry["cases"]}
    assert listed == {path.stem for path in ROOT.glob("corpus*/s390x-elf/*")}
    assert all(entry["cases"] for entry in entries)


@pytest.mark.quick
@pytest.mark.parametrize("name", [UNION_CAUSE, UNION_CASE, UNION_CASE.upper()])
def test_a_name_or_an_id_shows_the_whole_entry(abide, name):
    (entry,) = causes(abide, name)
    text = abide("causes", name, status=0).stdout

    assert entry["name"] == UNION_CAUSE
    assert "llvm-project" in entry["link"]
    assert "union U0 { float m0[4]; struct S1 m1; };" in text
    for part in [entry["link"], *entry["see_also"], *entry["releases"]]:
        assert part in text


def test_the_command_of_a_case_replays_it(abide):
    require("clang-14", "clang-22", "x86_64-linux-gnu-gcc-12")
    text = abide("causes", UNION_CASE, status=0).stdout
    command = re.search(rf"^  replay +abide (.*{UNION_CASE}.*)", text, re.M)[1]

    assert UNION_CASE in abide(*shlex.split(command), status=1).stdout


@pytest.mark.quick
@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["nothing-like-it"], "no cause or case named 'nothing-like-it'; `abide causes` lists"),
        ([""], "no cause or case named ''"),
        (["bae1d125"], f"try {UNION_CAUSE}"),
        (["eightbyte-cut"], f"try {UNION_CAUSE}"),
        ([UNION_CAUSE, "--target=s390x-elf"], "has no case for that target"),
        ([UNION_CAUSE, "more"], "'more' is a second"),
        (["--target=vax"], "vax"),
    ],
)
def test_what_names_nothing_is_refused(abide, words, message):
    done = abide("causes", *words, status=2)
    assert message in done.stderr
    assert not done.stdout


@pytest.mark.quick
def test_the_script_adds_a_case_and_asks_for_its_entry(abide, tmp_path):
    for folder in ("scripts", "corpus", "corpus-newest"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    case = json.loads((CORPUS / "x86_64-sysv" / f"{UNION_CASE}.json").read_text())
    finding = tmp_path / "run" / "findings" / "x86_64-sysv-00000000"
    finding.mkdir(parents=True)
    (finding / "case.json").write_text(json.dumps({**case, "id": finding.name}))
    (tmp_path / "run" / "report.json").write_text("{}")
    (tmp_path / "corpus" / "x86_64-sysv" / f"{UNION_CASE}.json").unlink()

    done = subprocess.run(
        [tmp_path / "scripts" / "corpus", tmp_path / "run"],
        env={**os.environ, "ABIDE": str(abide.path)},
        capture_output=True,
        text=True,
        check=False,
    )

    assert done.returncode == 2
    assert f"{finding.name} has no entry" in done.stderr
    assert f"{UNION_CASE} has an entry but no case" in done.stderr
    assert (tmp_path / "corpus" / "x86_64-sysv" / f"{finding.name}.json").is_file()


def test_the_script_measures_which_releases_are_affected(abide, monkeypatch):
    """The bug is in GCC 11, and GCC 12 has its fix."""
    require("x86_64-linux-gnu-gcc-11", "x86_64-linux-gnu-gcc-12")
    monkeypatch.syspath_prepend(ROOT / "scripts")
    monkeypatch.setenv("ABIDE", str(abide.path))
    monkeypatch.setenv("XDG_CACHE_HOME", abide.env["XDG_CACHE_HOME"])
    script = runpy.run_path(str(ROOT / "scripts" / "corpus"))
    name = "gcc-x86-64-zero-width-bit-field"

    measured = script["measure_releases"](causes(abide, name), {"targets": [], "findings": []})

    (release,) = measured[name]
    assert release.startswith("GCC 11.")
    other = "- name: other\n  releases: [clang 1]\n"
    written = script["with_releases"](f"# Kept.\n- name: {name}\n  releases: []\n{other}", measured)
    assert written == f"# Kept.\n- name: {name}\n  releases: [{release}]\n{other}"
