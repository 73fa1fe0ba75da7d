"""Throughput beside a conventional tester, the cost of all features, scaling, and one check.

CPU time always includes children. The baseline's runs alternate with abide's, so that both meet
the same machine. Wall-clock figures need an idle one. --baseline names another tester: a program
that takes -O LEVEL, --arch and --seed, and prints JSON with leaves and cpu_seconds.
"""

import argparse
import json
import os
import platform
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from abide_ci.program import Json

from abide_bench import BenchError, conventional

# The baseline's name for the architecture, the target, and its GCC.
TARGETS = [
    ("x86_64", "x86_64-sysv", "x86_64-linux-gnu-gcc-12"),
    ("aarch64", "aarch64-aapcs64", "aarch64-linux-gnu-gcc-12"),
]
CLANG = "clang-19"
PARTS = ("throughput", "features", "scale", "check")


@dataclass
class Timed:
    report: Json
    cpu: float
    wall: float


def timed(argv: list[str], text: str = "", statuses: tuple[int, ...] = (0,)) -> Timed:
    before, start = os.times(), time.monotonic()
    done = subprocess.run(argv, input=text, capture_output=True, text=True, check=False)
    after = os.times()
    if done.returncode not in statuses:
        raise BenchError(f"`{' '.join(argv)}` ended with {done.returncode}: {done.stderr.strip()}")
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return Timed(json.loads(done.stdout), cpu, time.monotonic() - start)


def toolchains(target: tuple[str, str, str], level: int) -> list[str]:
    _, name, gcc = target
    return ["--target", name, "--cc", f"{gcc} -O{level}", "--cc", f"{CLANG} -O{level}"]


def fuzz(arguments: argparse.Namespace, *options: object, features: str = "plain") -> Timed:
    engine = ["--engine", arguments.engine] if arguments.engine else []
    with tempfile.TemporaryDirectory() as folder:
        argv = [str(arguments.abide), "fuzz", "--format", "json", "--features", features, *engine]
        return timed(
            [*argv, "--out", f"{folder}/results", *map(str, options)],
            statuses=(0,) if features == "plain" else (0, 1),
        )


def run_baseline(
    arguments: argparse.Namespace, target: tuple[str, str, str], level: int, seed: int
) -> tuple[int, float]:
    """Returns its leaves and its CPU seconds."""
    machine, _, gcc = target
    if arguments.baseline:
        argv = [str(arguments.baseline), f"-O{level}", "--arch", machine, "--seed", str(seed)]
        report = timed(argv).report
        return report["leaves"], report["cpu_seconds"]
    compilers = [[gcc, f"-O{level}"], [CLANG, f"--target={machine}-linux-gnu", f"-O{level}"]]
    runner = [] if machine == platform.machine() else [f"qemu-{machine}"]
    count = min(arguments.count, conventional.SIGNATURES)
    return conventional.test_pairs(compilers, runner, seed, count)


def throughput(arguments: argparse.Namespace) -> None:
    print("| Target | Level | abide | Baseline | Ratio | Parameters | In compilers |")
    print("|---|---|---|---|---|---|---|")
    for target in TARGETS:
        for level in (0, 2):
            options = toolchains(target, level)
            fuzz(arguments, *options, "--count", 1)  # fills the cache
            ours, theirs = [], []
            for seed in range(1, arguments.rounds + 1):
                ours.append(fuzz(arguments, *options, "--seed", seed, "--count", arguments.count))
                theirs.append(run_baseline(arguments, target, level, seed))
            cpu = sum(run.cpu for run in ours)
            rate = sum(run.report["leaves"] for run in ours) / cpu
            base = sum(leaves for leaves, _ in theirs) / sum(seconds for _, seconds in theirs)
            compared = f"{base:.0f} | {rate / base:.2f}"
            parameters = statistics.mean(
                run.report["targets"][0]["parameters"] / run.report["signatures"] for run in ours
            )
            compiling = sum(run.report["cost"]["compile_seconds"] for run in ours) / cpu
            print(
                f"| {target[1]} | -O{level} | {rate:.0f} | {compared} | {parameters:.1f} "
                f"| {compiling:.0%} |",
                flush=True,
            )
    print("\nRates are leaves for each CPU-second.\n")


def features(arguments: argparse.Namespace) -> None:
    """The default run, with nothing left to reduce: a first run has made its findings known."""
    options = ["--target", TARGETS[0][1], "--seed", 1, "--count", 2 * arguments.count]
    with tempfile.TemporaryDirectory() as folder:
        fuzz(arguments, *options, "--write-known", f"{folder}/known.yaml", features="all")
        every = fuzz(arguments, *options, "--known", f"{folder}/known.yaml", features="all")
    plain = fuzz(arguments, *options)
    rates = [run.report["signatures"] / run.cpu for run in (every, plain)]
    print(
        f"Signatures for each CPU-second: {rates[0]:.1f} with all features, and {rates[1]:.1f} "
        f"with plain. The ratio is {rates[0] / rates[1]:.2f}."
    )


def scale(arguments: argparse.Namespace) -> None:
    options = [*toolchains(TARGETS[0], 0), "--seed", 1]
    fuzz(arguments, *options, "--count", 1)
    one, two, many = (
        fuzz(arguments, *options, "--jobs", jobs, "--count", times * arguments.count)
        for jobs, times in ((1, 1), (2, 1), (2, 10))
    )
    memory = [run.report["cost"]["abide_kilobytes"] / 1024 for run in (two, many)]
    print(f"Two jobs: {one.wall / two.wall:.2f} times the throughput of one.")
    print(
        f"Ten times {arguments.count} signatures: {many.wall / two.wall:.1f} times the time, and "
        f"{memory[1] / memory[0]:.2f} times the memory ({memory[0]:.0f} and {memory[1]:.0f} MB)."
    )


def check(arguments: argparse.Namespace) -> None:
    header = "struct S { double x; int n; }; struct S f(struct S, float, long);"
    for target in TARGETS:
        argv = [str(arguments.abide), "check", "-", "--format", "json", *toolchains(target, 2)]
        _, *warm = (timed(argv, header).wall for _ in range(6))
        print(f"`check` of one function on {target[1]}: {statistics.median(warm):.2f} s.")


def measure(arguments: argparse.Namespace) -> None:
    print(f"{platform.machine()}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n")
    for name, part in zip(PARTS, (throughput, features, scale, check), strict=True):
        if name in (arguments.only or PARTS):
            part(arguments)


def add_commands(add_parser: Callable[..., argparse.ArgumentParser]) -> None:
    parser = add_parser(
        "speed",
        help="measure throughput, overhead and scaling",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--baseline", type=Path, help="another tester to compare with")
    parser.add_argument("--only", action="append", choices=PARTS, help="repeatable")
    parser.add_argument("--engine", help="(default: abide's)")
    parser.add_argument("--count", type=int, default=2000, help="for one run (default: 2000)")
    parser.add_argument("--rounds", type=int, default=2, help="runs for each rate (default: 2)")
    parser.set_defaults(run=measure)
