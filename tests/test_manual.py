"""The README's commands, run as they stand, and the names that the manual uses."""

import os
import re
import subprocess

import pytest
from conftest import ROOT, require

README = (ROOT / "README.md").read_text()
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
EXAMPLE, SHOWN = re.search(r"^\$ (.*?[^|])\n(.*?)^```", README, re.MULTILINE | re.DOTALL).groups()


def commands_in(text):
    return re.findall(r"^    (\S.*?)(?: +#.*)?$", FENCED.sub("", text), re.MULTILINE)


COMMANDS = commands_in(README)


@pytest.fixture
def shell(abide):
    """Runs a line in a folder that looks like a built checkout."""
    require("clang-19", "riscv64-linux-gnu-gcc", "arm-linux-gnueabihf-gcc")
    (abide.cwd / "build").symlink_to(abide.path.parent)
    for folder in ("scripts", "corpus"):
        (abide.cwd / folder).symlink_to(ROOT / folder)
    options = {"cwd": abide.cwd, "env": abide.env, "capture_output": True, "text": True}
    return lambda line: subprocess.run(line, shell=True, check=False, timeout=900, **options)


def test_the_finding_is_what_abide_prints(shell):
    done = shell(EXAMPLE)
    assert done.returncode == 1, done.stderr
    pattern = ".*".join(re.escape(part) for part in SHOWN.split(" ...\n"))
    assert re.match(pattern, done.stdout, re.DOTALL), done.stdout


# scripts/test is what runs this file.
@pytest.mark.parametrize("line", [line for line in COMMANDS if line != "scripts/test"])
def test_each_command_works(shell, line):
    if "results/first" in line:
        shell(EXAMPLE)
    done = shell(line)
    statuses = [0, 1] if re.search("fuzz|replay|diff", line) else [0]
    # How far a minute goes depends on the machine.
    statuses += [3] if "the time ran out" in done.stdout else []
    assert done.returncode in statuses, done


def test_the_steps_for_reproducing_work(abide, shell):
    shell(EXAMPLE)
    lines = commands_in((ROOT / "docs" / "reproducing.md").read_text())
    statuses = [shell(re.sub("^abide", "build/abide", line)).returncode for line in lines]
    assert statuses == [1, 1, 0, 0, 0]


def test_the_first_screen_has_the_two_commands():
    assert COMMANDS[:2] == ["scripts/fuzz", "scripts/test"]
    assert os.access(ROOT / COMMANDS[1], os.X_OK)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", page.read_text()), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
@pytest.mark.quick
def test_links_and_named_files_exist(page):
    text = FENCED.sub("", page.read_text())
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text):
        linked = page.parent / path if path else page
        assert linked.exists(), path
        assert not anchor or anchor in anchors(linked), f"{path}#{anchor}"
    folders = (
        "base|model|oracle|targets|gen|guest|harness|findings|campaign|cli|scripts|tests|examples"
    )
    for path in re.findall(rf"`((?:{folders})/[a-z0-9_./-]+)`", text):
        assert (ROOT / path).exists(), path


def test_the_readme_leads_to_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(re.findall(r"docs/[\w.-]+", README))


@pytest.mark.quick
def test_the_live_bugs_are_those_of_the_catalog(abide):
    env = {**abide.env, "ABIDE": str(abide.path)}
    page = subprocess.check_output([ROOT / "scripts" / "live-bugs"], env=env, text=True)
    assert page == (ROOT / "docs" / "bugs.md").read_text()
    assert re.search(r"found \d+ bugs", page)[0] in README
