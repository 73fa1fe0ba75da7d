"""A table of known divergences, and the fewest toolchains that show all of a target's."""

import csv
import re
import shutil
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from pathlib import Path

from abide_ci.program import Json

from abide_bench import BenchError, abide_json

COLUMNS = ("name", "group", "target", "flags", "varargs", "expect", "conforming", "deviating")

Toolchains = frozenset[str]


@dataclass(frozen=True)
class Row:
    name: str
    group: str
    target: str
    header: Path
    flags: tuple[str, ...]
    varargs: str
    is_violation: bool
    conforming: tuple[str, ...]
    deviating: tuple[str, ...]


def header_of(folder: Path, name: str) -> Path:
    in_cxx = folder / f"{name}.hpp"
    return in_cxx if in_cxx.exists() else folder / f"{name}.h"


def read_table(path: Path) -> list[Row]:
    """The rows that expect a finding. Each has a header NAME.h or NAME.hpp beside the table."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        reader = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
        if missing := [column for column in COLUMNS if column not in (reader.fieldnames or ())]:
            raise BenchError(f"{path} has no column {', '.join(missing)}")
        lines = [{key: re.sub(r"^-$", "", line[key].strip()) for key in COLUMNS} for line in reader]
    return [
        Row(
            name=line["name"],
            group=line["group"],
            target=line["target"],
            header=header_of(path.parent, line["name"]),
            flags=tuple(line["flags"].split()),
            varargs=line["varargs"],
            is_violation=line["expect"] == "violation",
            conforming=tuple(filter(None, line["conforming"].split(","))),
            deviating=tuple(filter(None, line["deviating"].split(","))),
        )
        for line in lines
        if line["expect"] in ("violation", "finding")
    ]


def label(row: Row, compiler: str, gcc: str) -> str:
    """What --cc is for a compiler of the table, where `gcc` is the target's own."""
    is_gcc = compiler.startswith("gcc")
    flags = [
        flag.removeprefix("gcc-only:")
        for flag in row.flags
        if is_gcc or not flag.startswith("gcc-only:")
    ]
    if not any(flag.startswith("-O") for flag in flags):
        flags.append("-O2")
    return " ".join([gcc + compiler.removeprefix("gcc") if is_gcc else compiler, *flags])


def ways_to_show(row: Row, everyone: list[str], gcc: str) -> list[Toolchains]:
    """One compiler is enough for a violation, or if it cannot call itself. Others take two."""
    ways = [frozenset([label(row, deviating, gcc)]) for deviating in row.deviating]
    ways += [
        frozenset(label(row, compiler, gcc) for compiler in compilers)
        for deviating in row.deviating or everyone
        for other in ([deviating] if row.is_violation else row.conforming or everyone)
        for compilers in [{deviating, other}]
        if row.is_violation or (other != deviating and other not in row.deviating)
    ]
    return [
        way for way in dict.fromkeys(ways) if all(shutil.which(each.split()[0]) for each in way)
    ]


def age(toolchain: str) -> int:
    return -int(re.findall(r"\d+$|$", toolchain.split()[0])[0] or 0)


def fewest(ways: list[list[Toolchains]]) -> Toolchains:
    """The smallest set that holds a way for each row; of those, the one with the newest."""
    pool = sorted({toolchain for each in ways for way in each for toolchain in way})
    for size in range(len(pool) + 1):
        enough = [
            frozenset(chosen)
            for chosen in combinations(pool, size)
            if all(any(way.issubset(chosen) for way in each) for each in ways)
        ]
        if enough:
            return min(enough, key=lambda chosen: sum(map(age, chosen)))
    raise AssertionError("the whole pool holds every way")


def check(abide: Path, row: Row, toolchains: Toolchains) -> Json:
    arguments = [str(row.header), f"--target={row.target}"]
    arguments += [f"--cc={cc}" for cc in sorted(toolchains)]
    if row.varargs:
        arguments.append(f"--varargs={row.varargs}")
    return abide_json(abide, "check", *arguments)


def ways_that_differ(abide: Path, row: Row, ways: list[Toolchains]) -> list[Toolchains]:
    """For a row that does not say which compilers disagree."""
    tallies = check(abide, row, frozenset().union(*ways))["targets"][0]["toolchains"]
    return [way for way in ways if any(tallies[a]["calls"][b]["failed"] for a in way for b in way)]


def make_lineup(abide: Path, rows: list[Row], table: list[Row]) -> Json:
    """The toolchains for one target's rows, and each row's findings: none if it does not show."""
    (target,) = abide_json(abide, "targets", f"--target={rows[0].target}")["targets"]
    gcc = next((cc.split()[0] for cc in target["toolchains"] if "gcc" in cc), "gcc")
    named = {compiler for row in table for compiler in row.conforming + row.deviating}
    everyone = sorted(compiler for compiler in named if re.match("gcc|clang", compiler))
    ways = {row: ways_to_show(row, everyone, gcc) for row in rows}
    for row in rows:
        if ways[row] and not row.deviating:
            ways[row] = ways_that_differ(abide, row, ways[row])

    @cache
    def findings(row: Row, way: Toolchains) -> list[Json]:
        return [
            {key: finding[key] for key in ("id", "fault", "rule", "traits", "toolchains")}
            for finding in check(abide, row, way)["findings"]
        ]

    # The table is taken at its word, until a check shows that a way does not work.
    while True:
        chosen = fewest([each for each in ways.values() if each])
        taken = {row: next(way for way in ways[row] if way <= chosen) for row in rows if ways[row]}
        if not (futile := next((row for row in taken if not findings(row, taken[row])), None)):
            break
        ways[futile].remove(taken[futile])
    # In some compilers one row reduces to another. It would then count as hit without being seen.
    for row in taken:
        others = {
            each["id"] for other in taken if other != row for each in findings(other, taken[other])
        }
        for way in (way for way in ways[row] if way <= chosen):
            if (own := {each["id"] for each in findings(row, way)}) and not own & others:
                taken[row] = way
                break
    return {
        "target": target["name"],
        "toolchains": sorted(chosen),
        "rows": {row.name: findings(row, taken[row]) if row in taken else [] for row in rows},
    }
