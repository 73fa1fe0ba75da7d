"""scripts/bench, on runs that are too short to measure anything."""

import json
import subprocess
import sys

from conftest import ROOT, require, write_script

GCC = "x86_64-linux-gnu-gcc-12"
RISCV_GCC = "riscv64-linux-gnu-gcc-12"
DISCOVERY = (
    "discovery",
    "--target=riscv64-lp64d",
    f"--cc={RISCV_GCC} -O0",
    "--features=plain,zero-length-arrays",
)
SOAK = ("soak", "--out=out", "--", "--count=16", "--seed=1", "--features=plain", "--cc")


def bench(abide, *args, program=None, status=0):
    argv = [sys.executable, ROOT / "scripts" / "bench", "--abide", program or abide.path, *args]
    options = {"cwd": abide.cwd, "env": abide.env, "text": True, "timeout": 300}
    done = subprocess.run(argv, capture_output=True, check=False, **options)
    assert done.returncode == status, done.stderr
    return done


def test_discovery_times_the_hits_of_the_catalog_and_counts_the_misses(abide):
    require(RISCV_GCC)
    printed = bench(abide, *DISCOVERY, "--cpu=8", "--out=runs", "--all-rows").stdout
    run = json.loads((abide.cwd / "runs" / "riscv64-lp64d-directed-1.run.json").read_text())
    hit = {name for name, seconds in run["rows"].items() if seconds is not None}
    assert hit and all("zero-length" in name or "empty" in name for name in hit)
    assert not any(name.startswith("clang-") for name in run["rows"]) and set(run["rows"]) - hit
    assert all(f"riscv64-lp64d: {name} | " in printed for name in run["rows"])

    tuning = bench(abide, "discovery-table", "runs").stdout.splitlines()
    assert set(tuning) < set(printed.splitlines()) and tuning[-5:] == printed.splitlines()[-5:]


def test_discovery_keeps_no_run_that_something_else_interrupted(abide):
    require(RISCV_GCC)
    script = f"""[ "$1" = fuzz ] || exec '{abide.path}' "$@"
'{abide.path}' "$@" --count=1
exit 130"""
    program = write_script(abide.cwd / "interrupted", script)
    assert "failed" in bench(abide, *DISCOVERY, "--out=runs", program=program, status=2).stderr
    assert not list(abide.cwd.glob("runs/*.run.json"))


def test_speed_needs_no_other_tester(abide):
    require(GCC, "aarch64-linux-gnu-gcc-12", "clang-19")
    printed = bench(abide, "speed", "--only=throughput", "--count=4", "--rounds=1").stdout
    rows = [line.split(" | ") for line in printed.splitlines() if " | -O" in line]
    assert len(rows) == 4 and all(int(row[3]) > 0 for row in rows)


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
