"""What abide 0.2.0 stored opens whole. test_vendor.py has its qualification."""

import json
import shutil
import subprocess

import pytest
from conftest import ROOT, cc, require
from replay_support import FROZEN

GCC = "x86_64-linux-gnu-gcc"
SHORT_ENUMS = f"{GCC} -O0 -fshort-enums"


@pytest.fixture(autouse=True, scope="module")
def tools():
    require(GCC)


def test_cases_and_known_findings(abide):
    (case,) = (FROZEN / "nightly/state/cases").rglob("*.json")
    stored = json.loads(case.read_text())
    report = abide.json("replay", case, "--cc", SHORT_ENUMS, status=1)
    assert [finding["id"] for finding in report["findings"]] == [stored["id"]]

    campaign = {"format": 1, "targets": ["x86_64-sysv"], "known": str(FROZEN / "known.yaml")}
    (abide.cwd / "c.yaml").write_text(json.dumps(campaign))
    known = abide.json("config", "--config", "c.yaml", status=0)["known_findings"]
    assert len(known) == (FROZEN / "known.yaml").read_text().count("- id:") > 0


def test_a_campaign_file_and_the_state_of_its_nightly_job(abide):
    folder = shutil.copytree(FROZEN / "nightly", abide.cwd / "project")
    inputs = set((folder / "state/engine").rglob("*"))
    argv = [ROOT / "scripts/nightly", "--config=abide.yaml", "--state=state", "--out=night"]
    env = {**abide.env, "ABIDE": str(abide.path)}
    done = subprocess.run(argv, cwd=folder, env=env, capture_output=True, text=True, check=False)

    assert done.returncode == 1, done.stderr
    comparison = json.loads((folder / "night/report.json").read_text())["comparison"]
    assert comparison["still_there"] == ["x86_64-sysv-aa4a452d"]
    assert not comparison["fixed"] and not comparison["unverified"]
    assert inputs <= set((folder / "state/engine").rglob("*"))


def test_an_unfinished_run_goes_on_with_the_same_command(abide):
    """`all` has grown since, but the run keeps to the features that it began with."""
    folder = shutil.copytree(FROZEN / "unfinished", abide.cwd / "run")
    before = json.loads((folder / "report.json").read_text())
    # A run refuses to go on with another build of its compiler, and Debian may have updated it.
    campaign = json.loads((folder / "campaign.json").read_text())
    version = subprocess.check_output([GCC, "--version"], text=True).splitlines()[0]
    campaign["toolchains"]["x86_64-sysv"][0][1] = version
    (folder / "campaign.json").write_text(json.dumps(campaign))
    features = "all,-vectors,-cxx,-ipo,-aligned,-packed,-bitfields"
    words = ("--target", "x86_64-sysv", "--seed", 1, "--count", 200, "--features", features)
    after = abide.json("fuzz", *words, *cc(SHORT_ENUMS), "--out", "run", "--resume", status=1)

    assert after["ended"] == "count" and 0 < before["signatures"] < after["signatures"]
    assert (
        set()
        < {each["id"] for each in before["findings"]}
        <= {each["id"] for each in after["findings"]}
    )
