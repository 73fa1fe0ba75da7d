"""The campaign file."""

import pytest
from conftest import ROOT, require, write_script
from replay_support import GCC, ID, TARGET, outcomes, write_case

ARM = "arm-linux-gnueabi-gcc"
CAMPAIGN = f"""\
format: 1
targets: [{TARGET}]
toolchains:
  ours:
    cc: ./cc.sh -g
    optimisation: [-O0, -O1 -fpcc-struct-return]
features: [plain, varargs]
count: 7
time: 2m
seed: 5
strict: true
cases: [corpus]
known: known.yaml
"""


@pytest.fixture
def campaign(tmp_path):
    """In a folder that is not the current one, and whose name needs quoting."""
    require(GCC)
    folder = tmp_path / "it's a $folder"
    write_case(folder / "corpus" / TARGET / "one.json")
    (folder / "known.yaml").touch()
    write_script(folder / "cc.sh", f'exec {GCC} "$@"')
    (folder / "abide.yaml").write_text(CAMPAIGN)
    return folder / "abide.yaml"


def labels(resolved):
    return {target["name"]: list(target["toolchains"]) for target in resolved["targets"]}


@pytest.mark.quick
def test_the_file_gives_the_options_however_it_was_saved(abide, campaign):
    resolved = abide.json("config", "--config", campaign.relative_to(abide.cwd))
    assert labels(resolved) == {TARGET: ["ours -O0", "ours -O1 -fpcc-struct-return"]}
    assert resolved["known"] == str(campaign.parent / "known.yaml")
    assert [case["id"] for case in resolved["cases"]] == [ID]
    assert [resolved[key] for key in ("count", "seconds", "seed", "strict")] == [7, 120, "5", True]
    assert resolved["features"] == "plain,varargs"

    campaign.write_bytes(("\ufeff" + CAMPAIGN.replace("\n", " \r\n\r\n")).encode())
    assert abide.json("config", "--config", campaign) == resolved


def test_options_override_it_wherever_they_stand(abide, campaign):
    resolved = abide.json("config", "--count", 9, "--config", campaign, "--cc", "ours -Os")
    assert (resolved["count"], resolved["seconds"]) == (9, 120)
    assert labels(resolved) == {TARGET: ["ours -Os"]}
    assert len(abide.json("gen", "--config", campaign)["functions"]) == 7


def test_replay_runs_its_cases_on_its_toolchains(abide, campaign):
    assert outcomes(abide.json("replay", "--config", campaign, status=1)) == {
        "ours -O0": "passes",
        "ours -O1 -fpcc-struct-return": "reproduces",
    }


def test_a_part_of_the_campaign_has_only_its_own_toolchains(abide, tmp_path):
    require(GCC, ARM, "clang")
    (tmp_path / "c.yaml").write_text(
        f"format: 1\ntargets: [{TARGET}, arm-aapcs, arm-aapcs-vfp]\ntoolchains:\n  {ARM}:\n"
        f"  clang:\n  absent: {{targets: {TARGET}}}\n"
    )
    part = ["config", "--config", "c.yaml", "--target"]
    assert labels(abide.json(*part, "arm-aapcs-vfp")) == {"arm-aapcs-vfp": ["clang"]}
    assert labels(abide.json(*part, "arm-aapcs")) == {"arm-aapcs": [ARM, "clang"]}
    assert "c.yaml:6: cannot use the compiler 'absent'" in abide(*part, TARGET, status=2).stderr


def test_the_version_is_checked(abide, campaign):
    (campaign.parent / "cc.sh").write_text(
        f'#!/bin/sh\n[ "$1" = --version ] && echo "cc (7.20.1-14) 7.20.1" || exec {GCC} "$@"\n'
    )
    for version, status in {"7": 0, "7.20": 0, "7.2": 2, "14": 2, "20": 2}.items():
        campaign.write_text(CAMPAIGN.replace("    cc:", f"    version: {version}\n    cc:"))
        done = abide("config", "--config", campaign, status=status)
        assert (f":4: ours should be version {version}, but" in done.stderr) == bool(status)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("target: arm-aapcs", "unknown key 'target'; the keys here are format, targets,"),
        ("targets: [vax]", "the nearest names"),
        ("targets: []", "the list is empty"),
        ("features: [plain, varags]", "unknown feature 'varags'; choose from all,"),
        ("time: soon", "such as 90, 90s, 10m or 2h"),
        ("count: [1]", "count: expected text, but found a list"),
        ("count: -1", "count: give a decimal number from 1"),
        ("strict: maybe", "choose true or false"),
        ("known: absent.yaml", "'absent.yaml' does not exist"),
        ("cases: [absent]", "'absent' does not exist"),
        ("toolchains: [gcc]", "expected names with their keys"),
        ("toolchains: {gcc: -O2}", "expected the keys cc, baseline, version, optimisation"),
        ("toolchains: {gcc: {optimisation: [2]}}", "such as [-O0, -O2, -Os]"),
        ("toolchains: {gcc -O2: }", "put the command under cc"),
        ("toolchains: {gcc: {cc: clang}}", "choose another name"),
        ('toolchains: {a: {cc: "gcc \'"}}', "matching quotes"),
        ("\ttime: 1m", "indent with spaces, not tabs"),
        ("time:\u00a01m\ncount: 1", "no-break space"),
        ("format: 1", "already on line 1"),
    ],
)
@pytest.mark.quick
def test_a_mistake_is_refused_with_its_line_before_any_work(abide, tmp_path, text, message):
    (tmp_path / "c.yaml").write_text(f"format: 1\n\n{text}\n")
    for command in ("fuzz", "targets"):
        done = abide(command, "--config", "c.yaml", status=2)
        assert done.stderr.startswith("abide: c.yaml:3: ") and message in done.stderr
    assert not (tmp_path / "results").exists()


@pytest.mark.parametrize(
    ("text", "message"),
    [("time: 1m", "start with 'format: 1'"), ("format: 2\nnovel: 1", "upgrade abide")],
)
def test_the_format_is_required(abide, tmp_path, text, message):
    (tmp_path / "c.yaml").write_text(text)
    assert message in abide("config", "--config", "c.yaml", status=2).stderr


def test_the_example_is_valid(abide):
    done = abide.json("gen", "--config", ROOT / "examples" / "debian.yaml", "--count", 1)
    assert len({function["target"] for function in done["functions"]}) == 5


@pytest.mark.quick
def test_a_baseline_is_a_command_like_cc_with_any_version(abide, campaign):
    def with_baseline(value):
        campaign.write_text(CAMPAIGN.replace("    optim", f"    baseline: {value}\n    optim"))
        return "config", "--config", campaign

    write_script(campaign.parent / "old.sh", f'exec {GCC} "$@"')
    toolchains = abide.json(*with_baseline("./old.sh -g"))["targets"][0]["toolchains"]
    assert len(toolchains) == 2
    for toolchain in toolchains.values():
        assert toolchain["baseline"]["cc"].endswith("folder/old.sh' -g")
        assert toolchain["baseline"]["version"] == toolchain["version"]

    for value in ("", "[gcc]", "gcc 'open"):
        assert "abide.yaml:6: baseline" in abide(*with_baseline(value), status=2).stderr
    assert "abide.yaml:6: " in abide(*with_baseline("./absent"), status=3).stderr
    abide(*with_baseline("./absent"), "--no-baseline", status=0)
