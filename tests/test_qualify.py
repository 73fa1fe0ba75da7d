"""abide qualify and abide compare, with real compilers."""

import base64
import hashlib
import json
import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from browser import Browser
from conftest import require, write_script
from test_boards import capture

GCC = "x86_64-linux-gnu-gcc"
PLAIN = ["--target", "x86_64-sysv", "--features", "plain", "--count", "8"]


class Qualified:
    def __init__(self, abide, *args, status, out="evidence"):
        self.done = abide("qualify", *args, "--out", out, status=status)
        self.folder = abide.cwd / out
        self.report = json.loads((self.folder / "report.json").read_text())
        self.evidence = self.report["qualification"]
        self.rules = {rule["id"]: rule for rule in self.evidence["rules"]}

    def timeless(self):
        """Every file but the checksums of those that hold the dates."""
        times = re.compile(rb'\d{4}-\d\d-\d\dT[\d:]+Z|"cost": \{[^}]*\}')
        files = {path for path in self.folder.rglob("*") if path.is_file()}
        return {
            path.relative_to(self.folder): times.sub(b"", path.read_bytes())
            for path in files - {self.folder / "SHA256SUMS"}
        }

    def check(self, manifest):
        command = ["sha256sum", "--strict", "-c", manifest]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=False)


@pytest.fixture(scope="module")
def gcc(make_abide, tmp_path_factory):
    require(GCC)
    return Qualified(make_abide(tmp_path_factory.mktemp("gcc")), "--cc", GCC, *PLAIN, status=0)


@pytest.fixture(scope="module")
def tcc(make_abide, tmp_path_factory):
    require("tcc")
    if os.uname().machine != "x86_64":
        pytest.skip("tcc builds only for its host")
    return Qualified(make_abide(tmp_path_factory.mktemp("tcc")), "--cc", "tcc", *PLAIN, status=1)


@pytest.mark.quick
def test_gcc_conforms_and_the_verdict_claims_only_what_was_tested(gcc):
    assert gcc.report["verdict"] == "conforms"
    assert gcc.report["complete"] and not gcc.report["findings"]
    assert "Verdict: conforms" in gcc.done.stdout
    passed = [rule for rule in gcc.rules.values() if rule["status"] == "passed"]
    results = {case["id"]: case["result"] for case in gcc.evidence["cases"]}
    assert len(passed) >= 22
    for rule in passed:
        assert rule["caller"] and rule["callee"] and rule["section"]
        assert any(case.startswith("S") for case in rule["cases"])
        assert {results[case] for case in rule["cases"]} == {"passed"}
    for name in ("pass.integer", "pass.no-register", "pass.revert", "return.sse", "return.memory"):
        assert gcc.rules[f"x86-64/{name}"]["boundary"]
    left_out = gcc.rules["x86-64/varargs.al"]
    assert (left_out["status"], left_out["reason"]) == ("other features", "not chosen: varargs")
    injections = gcc.evidence["injections"]
    assert len({each["name"] for each in injections if each["result"] == "caught"}) == 13
    assert all(each["reason"] for each in injections if each["result"] != "caught")


def test_the_untested_clauses_are_shown(gcc, abide):
    (target,) = abide.json("targets", "--target", "x86_64-sysv")["targets"]
    listed = abide("targets", "--target", "x86_64-sysv", status=0).stdout
    assert any("regcall" in clause for clause in target["untested"])
    for clause in target["untested"]:
        assert clause in listed and clause in gcc.done.stdout
        assert f"Not tested: {clause}." in gcc.evidence["limits"]


def test_the_evidence_names_the_programs_and_has_checksums(gcc):
    files = {file["path"]: file for file in gcc.evidence["subject"]["files"]}
    roles = {GCC: "driver"}
    for name in ("cc1", "as"):
        found = subprocess.check_output([GCC, f"-print-prog-name={name}"], text=True)
        roles[found.strip()] = "program"
    for name, role in roles.items():
        path = Path(shutil.which(name)).resolve()
        assert files[str(path)]["role"] == role
        assert files[str(path)]["sha256"] == hashlib.sha256(path.read_bytes()).hexdigest()
    assert gcc.check("toolchain.sha256").returncode == 0
    assert gcc.check("SHA256SUMS").returncode == 0


def test_tcc_deviates_with_its_mixed_struct_cited_by_rule(tcc):
    assert tcc.report["verdict"] == "deviates"
    by_rule = {finding["rule"]: finding for finding in tcc.report["findings"]}
    mixed = by_rule["x86-64/pass.sse"]
    assert "{ int m0; double m1; }" in mixed["declaration"]
    assert mixed["reproduces"] and mixed["avoid"].startswith("Do not pass or return")
    assert tcc.rules["x86-64/pass.sse"]["status"] == "deviates"
    # It returns such a struct wrongly too, which the reduced case does not show.
    assert tcc.rules["x86-64/return.sse"]["status"] == "passed in part"
    failed = [case for case in tcc.evidence["cases"] if case["result"] == "failed"]
    assert failed and all(case["deviations"] for case in failed)
    listed = {line.rpartition(":")[0] for line in tcc.check("SHA256SUMS").stdout.splitlines()}
    assert listed == set(map(str, tcc.timeless()))


def test_the_recorded_command_gives_the_same_evidence(tcc, abide):
    words = tcc.evidence["repeat"].split()
    assert words[:2] == ["abide", "qualify"]
    again = Qualified(abide, *words[2:], "--jobs", "1", status=1, out="again")
    assert again.timeless() == tcc.timeless()
    (again.folder / again.report["findings"][0]["folder"] / "run.sh").write_text("exit 0\n")
    assert again.check("SHA256SUMS").returncode == 1


def test_the_bugs_of_a_reference_are_not_the_subjects(tcc, abide):
    run = Qualified(abide, "--cc", GCC, "--cc", "tcc", *PLAIN, status=0)
    assert f"Qualifying '{GCC}' on x86_64-sysv, with 'tcc' as a reference" in run.done.stderr
    assert [each["cc"] for each in run.evidence["references"]] == ["tcc"]
    assert f"--cc {GCC} --reference tcc" in run.evidence["repeat"]
    assert run.report["targets"][0]["toolchains"][GCC]["calls"]["tcc"]["failed"]
    assert not run.report["findings"]
    assert {each["id"] for each in run.evidence["reference_findings"]} == {
        each["id"] for each in tcc.report["findings"]
    }
    assert "not safe between it and a reference" in run.done.stdout


def test_a_rule_that_only_the_reference_reaches_makes_it_incomplete(abide):
    """Clang has _BitInt, and the compiler under test is made to lack it."""
    require(GCC, "clang-14")
    without = write_script(abide.cwd / "cc <b>", f'exec {GCC} -D_BitInt=lacking "$@"')
    label = f"'{without}'"
    options = ["--reference", "clang-14", *PLAIN, "--features", "plain,bitint"]
    run = Qualified(abide, "--cc", label, *options, status=3)
    rule = run.rules["x86-64/class.bitint"]
    assert (rule["status"], rule["cases"]) == ("not exercised", [])
    assert "lacks _BitInt" in rule["reason"]
    assert run.report["verdict"] == "incomplete"
    assert run.done.stderr.endswith("give --features plain,bitint,-bitint\n")
    paths = [file["path"] for file in run.evidence["subject"]["files"]]
    assert paths[0] == str(without) and any(path.endswith("/cc1") for path in paths)
    page = (run.folder / "qualification.html").read_text()
    assert "cc &lt;b&gt;" in page and "cc <b>" not in page


def test_reliance_on_unspecified_bits_is_no_deviation(abide):
    require("clang-19")
    run = Qualified(abide, "--cc", "clang-19 -O1", *PLAIN, status=0)
    # Under -v it speaks of "clang -cc1", which is not the clang in PATH.
    assert "program" not in {file["role"] for file in run.evidence["subject"]["files"]}
    assert {each["fault"] for each in run.evidence["reliance"]} == {"unspecified-bits"}
    assert not run.report["findings"]


def test_a_compiler_that_loses_its_licence_is_neither_blamed_nor_passed(abide):
    require(GCC)
    body = f"""case "$*" in *unit*) touch {abide.cwd}/expired ;; esac
    if [ -e {abide.cwd}/expired ]; then echo 'licence expired' >&2; exit 1; fi
    exec {GCC} "$@" """
    run = Qualified(abide, "--cc", write_script(abide.cwd / "cc", body), *PLAIN, status=(2, 3))
    assert "licence expired" in run.done.stderr
    assert run.report["verdict"] == "incomplete" and not run.report["findings"]
    assert "passed" not in {rule["status"] for rule in run.rules.values()}


def test_the_messages_of_a_crash_do_not_depend_on_where_the_compiler_was_loaded(abide):
    require(GCC)
    body = f"""case "$*" in *unit*)
        echo 'internal compiler error: 0x00007f3a12bc45de 0x4011d6' >&2; exit 4 ;; esac
    exec {GCC} "$@" """
    report = abide.json(
        "check", "-", "--cc", write_script(abide.cwd / "cc", body), input="void f(void);"
    )
    assert "error: 0x... 0x4011d6" in report["findings"][0]["evidence"][0]["messages"]


def test_a_board_is_qualified_from_its_captured_output(abide):
    require("arm-none-eabi-gcc", "qemu-system-arm")
    options = ["--cc", "arm-none-eabi-gcc", "--target", "thumbv7m-eabi", *PLAIN[2:]]
    done = abide("qualify", *options, "--export", "images", "--out", "evidence", status=3)
    assert "nothing is judged yet" in done.stderr
    capture(abide.cwd / "images")
    run = Qualified(abide, *options, "--import", "images", status=0)
    assert "imported" in run.evidence["runner"]
    assert "caught" in {each["result"] for each in run.evidence["injections"]}


@pytest.mark.quick
def test_compare(gcc, tcc, abide):
    ids = {finding["id"] for finding in tcc.report["findings"]}
    worse = abide.json("compare", gcc.folder, tcc.folder, status=1)
    assert {each["id"] for each in worse["new"]} == ids and worse["newly_failing"]
    assert {"name": "cc", "before": GCC, "after": "tcc"} in worse["changes"]
    better = abide.json("compare", tcc.folder, gcc.folder, status=0)
    assert {each["id"] for each in better["fixed"]} == ids
    same = abide.json("compare", tcc.folder, tcc.folder, status=0)
    assert {each["id"] for each in same["still_there"]} == ids and not same["changes"]
    assert "Verdict: deviates -> conforms" in abide("compare", tcc.folder, gcc.folder).stdout


def test_compare_opens_on_a_placement_that_moved(abide):
    require("clang-19", "clang-22")
    words = ("--target", "x86_64-sysv", "--features", "bitfields,int128", "--count", 1)
    for compiler in ("clang-19", "clang-22"):
        abide("qualify", "--cc", compiler, *words, "--out", compiler, status=(0, 1))
    outcome = abide.json("compare", "clang-19", "clang-22", status=1)
    assert not outcome["new"] and not outcome["newly_failing"]
    (move,) = outcome["moved"]
    assert move["places"] == [{"name": "p1", "before": "rsi", "after": "rdx"}]
    text = abide("compare", "clang-19", "clang-22").stdout
    assert text.index("p1: rsi -> rdx") < text.index("version: ")
    assert not re.search("[0-9a-f]{64}", text)
    assert not abide.json("compare", "clang-22", "clang-22", status=0)["moved"]


def test_compare_sees_a_deviation_go_wrong_in_another_way(tcc, abide):
    report = json.loads(json.dumps(tcc.report))
    deviation = report["findings"][0]
    deviation["observed"]["tcc"] = ["reads p0 from r11"]
    (abide.cwd / "other").mkdir()
    (abide.cwd / "other/report.json").write_text(json.dumps(report))
    (move,) = abide.json("compare", tcc.folder, "other", status=1)["moved"]
    assert (move["id"], move["places"][0]["after"]) == (deviation["id"], "reads p0 from r11")


@pytest.mark.quick
def test_compare_tells_apart_two_cases_with_one_declaration(tcc, abide):
    """One of them fails and one passes if a fault needs a neighbour in the file."""
    shutil.copytree(tcc.folder, abide.cwd / "twins")
    path = abide.cwd / "twins" / "report.json"
    report = json.loads(path.read_text())
    cases = report["qualification"]["cases"]
    failed = next(case for case in cases if case["result"] == "failed")
    cases.append({**failed, "id": "R9999", "result": "passed", "deviations": []})
    path.write_text(json.dumps(report))

    assert abide.json("compare", "twins", "twins", status=0)["newly_failing"] == []
    assert report["findings"][0]["title"] in abide("compare", "twins", "twins").stdout


@pytest.mark.quick
def test_compare_takes_nothing_untested_for_fixed(gcc, tcc, abide):
    report = json.loads(json.dumps(gcc.report))
    evidence = report["qualification"]
    evidence["cases"] = evidence["cases"][:1]
    evidence["rules"] = evidence["rules"][:1]
    (abide.cwd / "less").mkdir()
    (abide.cwd / "less/report.json").write_text(json.dumps(report))
    outcome = abide.json("compare", tcc.folder, "less", status=(0, 3))
    assert outcome["unverified"] and not outcome["fixed"]
    abide("compare", gcc.folder, "less", status=3)
    evidence["target"] = "arm-aapcs"
    (abide.cwd / "less/report.json").write_text(json.dumps(report))
    assert "different targets" in abide("compare", gcc.folder, "less", status=2).stderr
    del report["qualification"]
    (abide.cwd / "less/report.json").write_text(json.dumps(report))
    assert "no qualification" in abide("compare", gcc.folder, "less", status=2).stderr


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["qualify", "--cc", "clang-14", *PLAIN, "--target", "arm-aapcs"], "for one target"),
        (["qualify", "--count", "20001"], "at most 20000"),
        (["qualify", "--known", "known.yaml"], "known.yaml: No such file"),
        (["compare", "one"], "two folders"),
    ],
)
def test_bad_usage(abide, args, message):
    require("clang-14")
    assert message in abide(*args, status=2).stderr
    assert not list(abide.cwd.iterdir())


def test_the_page_prints(tcc, abide):
    require("chromium", "pdftotext")
    page = tcc.folder / "qualification.html"
    assert abide("report", tcc.folder, "--format", "html", status=0).stdout == page.read_text()
    browser = Browser(abide.cwd / "profile")
    try:
        browser.open(page, width=673)  # A4, within its margins
        assert browser.value("document.documentElement.scrollWidth") <= 673
        pdf = base64.b64decode(browser.call("Page.printToPDF", preferCSSPageSize=True)["data"])
    finally:
        browser.close()
    pages = subprocess.check_output(["pdftotext", "-", "-"], input=pdf).decode().split("\f")
    assert "Verdict: deviates" in pages[0] and "not a certificate" in " ".join(pages[0].split())
    for finding in tcc.report["findings"]:
        assert f"{finding['folder']}/run.sh" in "".join(pages[1:])
