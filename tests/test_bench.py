"""scripts/bench, on runs that are too short to measure anything."""

import json
import subprocess
import sys

import pytest
from conftest import ROOT, require, write_script

GCC = "x86_64-linux-gnu-gcc-12"
TARGET = "x86_64-sysv"
DISCOVERY = ("discovery", "cases.tsv", "--engine=directed", "--seed=1", "--features=plain")
SOAK = ("soak", "--out=out", "--", "--count=16", "--seed=1", "--features=plain", "--cc")


def bench(abide, *args, program=None, status=0):
    argv = [sys.executable, ROOT / "scripts" / "bench", "--abide", program or abide.path, *args]
    options = {"cwd": abide.cwd, "env": abide.env, "text": True, "timeout": 300}
    done = subprocess.run(argv, capture_output=True, check=False, **options)
    assert done.returncode == status, done.stderr
    return done


@pytest.fixture
def table(abide):
    require(GCC)
    columns = "name group target flags varargs expect conforming deviating"
    rows = [
        f"short-enum core {TARGET} -O0,-fshort-enums - violation - gcc-12",
        f"no-such-bug core {TARGET} -O0,-fshort-enums - violation - gcc-12",
    ]
    text = "\r\n".join([columns, *rows]).replace(" ", "\t").replace(",", " ")
    (abide.cwd / "cases.tsv").write_text(text, encoding="utf-8-sig")
    (abide.cwd / "short-enum.h").write_text("enum E { A }; void f(enum E);")
    (abide.cwd / "no-such-bug.h").write_text("void f(int);")


@pytest.mark.usefixtures("table")
def test_discovery_times_a_hit_and_counts_a_miss(abide):
    printed = bench(abide, *DISCOVERY, "--cpu=60", "--out=runs").stdout
    run = json.loads((abide.cwd / "runs" / f"{TARGET}-directed-1.run.json").read_text())
    assert (
        run["rows"]["short-enum"]["same"]["cpu_seconds"] < run["cost"]["compile_seconds"] + 5 < 60
    )
    assert "| no-such-bug | - |" in printed and "1 of 2 (50%)" in printed
    assert bench(abide, "discovery-table", "runs").stdout == printed


@pytest.mark.usefixtures("table")
def test_discovery_keeps_no_run_that_something_else_interrupted(abide):
    script = f"""[ "$1" = fuzz ] || exec '{abide.path}' "$@"
'{abide.path}' "$@" --count=1
exit 130"""
    program = write_script(abide.cwd / "interrupted", script)
    assert "failed" in bench(abide, *DISCOVERY, "--out=runs", program=program, status=2).stderr
    assert not list(abide.cwd.glob("runs/*.run.json"))


def test_the_soak_names_what_is_left_behind_and_what_does_not_reproduce(abide):
    require(GCC)
    script = f"""'{abide.path}' "$@"
mkdir "$TMPDIR/forgotten"
for script in out/findings/*/run.sh; do echo 'exit 0' >"$script"; done
(while [ -d "$TMPDIR" ]; do sleep 0.1; done) >/dev/null 2>&1 &
exit 1"""
    program = write_script(abide.cwd / "untidy", script)
    messages = bench(abide, *SOAK, f"{GCC} -fshort-enums", program=program, status=2).stderr
    for problem in "still running", "left in TMPDIR: forgotten", "does not reproduce":
        assert problem in messages


def test_the_soak_passes_a_tidy_run(abide):
    require(GCC)
    # Under a shell, whose memory is flat even at the start.
    program = write_script(abide.cwd / "tidy", f"sleep 1; '{abide.path}' \"$@\"; exit")
    printed = bench(abide, *SOAK, f"{GCC} -fshort-enums", program=program).stdout
    assert "0 processes and 0 temporary files" in printed and " 0 of " not in printed
