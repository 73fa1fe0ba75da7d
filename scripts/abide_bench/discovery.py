"""How much CPU time each engine takes to rediscover the catalog's divergences from nothing.

A run has `--no-catalog`. It has hit a divergence when it reports a finding with the id or the cause
of one of the entry's cases. The time is that at which the finding was reduced and saved, with the
CPU time of all children. The table has one half of the catalog for tuning, and one held out.
"""

import argparse
import os
import signal
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import product
from pathlib import Path

from abide_ci.program import Json, read_json, write_json

from abide_bench import BenchError
from abide_bench.divergences import HELD_OUT, TUNING, half_of, make_lineup, usual_toolchains

ENGINES = ("random", "directed", "libfuzzer", "afl")
TARGETS = ("x86_64-sysv", "aarch64-aapcs64", "arm-aapcs-vfp", "arm-aapcs", "riscv64-lp64d")
NEVER = float("inf")


def cpu_seconds(pid: int) -> float:
    """Of a running process, and of those of its children that have ended."""
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return sum(map(int, fields[11:15])) / os.sysconf("SC_CLK_TCK")


def has_every_id(lineup: Json, results: Path) -> bool:
    return all(
        any((results / "findings" / id_).exists() for id_ in row["id"])
        for row in lineup["rows"].values()
    )


def fuzz(argv: list[str], lineup: Json, results: Path, budget: float) -> Json:
    """Interrupts the run once it has hit every row or used up its CPU time."""
    with (
        tempfile.TemporaryFile("w+") as messages,
        subprocess.Popen(argv, stdout=subprocess.DEVNULL, stderr=messages) as running,
    ):
        try:
            while (
                running.poll() is None
                and cpu_seconds(running.pid) < budget
                and not has_every_id(lineup, results)
            ):
                time.sleep(0.5)
            ended_early = running.poll() is not None
        finally:
            running.send_signal(signal.SIGINT)
        if running.wait() != 128 + signal.SIGINT or ended_early:
            messages.seek(0)
            raise BenchError(f"`{' '.join(argv)}` failed: {messages.read()[-2000:].strip()}")
    return read_json(results / "report.json")


def first_hit(report: Json, row: Json, budget: float) -> float | None:
    times = [
        case["first_hit"]["cpu_seconds"]
        for finding in report["findings"]
        for case in [finding, *finding.get("variants", [])]
        if case["id"] in row["id"] or case["cause"] in row["cause"]
    ]
    return min((seconds for seconds in times if seconds <= budget), default=None)


def measure(arguments: argparse.Namespace, lineup: Json, engine: str, seed: int) -> Json:
    name = f"{lineup['target']}-{engine}-{seed}"
    results = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=arguments.out))
    argv = [str(arguments.abide), "fuzz", f"--target={lineup['target']}", f"--engine={engine}"]
    argv += [f"--seed={seed}", f"--features={arguments.features}", f"--jobs={arguments.jobs}"]
    argv += ["--no-catalog", "--time=8000h", "--timeout=10", f"--out={results}"]
    argv += [f"--cc={cc}" for cc in lineup["toolchains"]]
    report = fuzz(argv, lineup, results, arguments.cpu)
    return {
        "target": lineup["target"],
        "engine": engine,
        "seed": seed,
        "features": arguments.features,
        "budget": arguments.cpu,
        "toolchains": lineup["toolchains"],
        "results": results.name,
        "signatures": report["signatures"],
        "cost": report["cost"],
        "rows": {
            name: first_hit(report, row, arguments.cpu) for name, row in lineup["rows"].items()
        },
    }


def times_of(runs: list[Json], half: str) -> list[float]:
    return [
        NEVER if seconds is None else seconds
        for run in runs
        for name, seconds in run["rows"].items()
        if half_of(name) == half
    ]


def share(times: list[float]) -> str:
    hits = sum(seconds < NEVER for seconds in times)
    return f"{hits} of {len(times)} ({hits / len(times):.0%})" if times else "-"


def cell(seconds: float | None) -> str:
    return "-" if seconds in (None, NEVER) else f"{seconds:.0f}"


def totals(runs: list[Json]) -> dict[str, str]:
    rows = {}
    for half in (TUNING, HELD_OUT):
        times = times_of(runs, half)
        rows[f"Hit, {half}"] = share(times)
        rows[f"Median, {half}"] = cell(statistics.median(times or [NEVER]))
    return {**rows, "Signatures": str(sum(run["signatures"] for run in runs))}


def summarise(arguments: argparse.Namespace) -> None:
    runs = [read_json(path) for folder in arguments.folders for path in folder.glob("*.run.json")]
    if not runs:
        raise BenchError("there is no run in that folder; name one that was given to --out")
    runs.sort(key=lambda run: (run["target"], run["seed"]))
    columns = {
        engine: own
        for engine in ENGINES
        if (own := [run for run in runs if run["engine"] == engine])
    }
    lines = [["CPU seconds to the first hit, by seed", *columns], ["---"] * (1 + len(columns))]
    # Whoever reads the misses of the other half has begun to tune on it.
    shown = (TUNING, HELD_OUT) if arguments.all_rows else (TUNING,)
    for target, name in dict.fromkeys((run["target"], row) for run in runs for row in run["rows"]):
        cells = [
            ", ".join(cell(run["rows"].get(name)) for run in own if run["target"] == target)
            for own in columns.values()
        ]
        lines += [[f"{target}: {name}", *cells]] if half_of(name) in shown else []
    sums = [totals(own) for own in columns.values()]
    lines += [[name, *(each[name] for each in sums)] for name in sums[0]]
    for line in lines:
        print(f"| {' | '.join(line)} |")


def discover(arguments: argparse.Namespace) -> None:
    arguments.out.mkdir(parents=True, exist_ok=True)
    for target in arguments.target or TARGETS:
        toolchains = arguments.cc or usual_toolchains(arguments.abide, target)
        path = arguments.out / f"{target}.lineup.json"
        if not path.exists():
            write_json(path, make_lineup(arguments.abide, target, toolchains))
        lineup = read_json(path)
        if lineup["toolchains"] != toolchains:
            raise BenchError(f"{path} is for other toolchains; name another folder with --out")
        if not lineup["rows"]:
            raise BenchError(f"these toolchains show no divergence of the catalog on {target}")
        for seed, engine in product(arguments.seed or [1], arguments.engine or ["directed"]):
            path = arguments.out / f"{target}-{engine}-{seed}.run.json"
            if not path.exists():
                write_json(path, measure(arguments, lineup, engine, seed))
            times = [
                each for half in (TUNING, HELD_OUT) for each in times_of([read_json(path)], half)
            ]
            print(f"{target}: {engine}, seed {seed}: {share(times)}", file=sys.stderr)
    summarise(argparse.Namespace(folders=[arguments.out], all_rows=arguments.all_rows))


def add_commands(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "discovery",
        help="time the search to the first hit of each divergence in the catalog",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--target", action="append", help="repeatable (default: the five main ones)"
    )
    parser.add_argument("--cc", action="append", help="repeatable (default: GCC, clang 14 and 22)")
    parser.add_argument("--engine", action="append", choices=ENGINES, help="(default: directed)")
    parser.add_argument("--seed", action="append", type=int, help="repeatable (default: 1)")
    parser.add_argument("--cpu", type=float, default=600, help="seconds for one run (default: 600)")
    parser.add_argument("--features", default="all", help="as for `abide fuzz`")
    parser.add_argument("--jobs", type=int, default=1, help="as for `abide fuzz` (default: 1)")
    parser.add_argument(
        "--out",
        type=Path,
        default="results/discovery",
        help="keeps each run; one that is there is not made again (default: %(default)s)",
    )
    parser.set_defaults(run=discover)

    table = add_parser("discovery-table", help="add up the runs that `discovery` has saved")
    table.add_argument("folders", type=Path, nargs="+", metavar="FOLDER")
    table.set_defaults(run=summarise)
    for each in (parser, table):
        each.add_argument("--all-rows", action="store_true", help="list the held-out rows too")
