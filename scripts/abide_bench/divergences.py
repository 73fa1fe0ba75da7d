"""The divergences that the search is measured on: entries of abide's own catalog.

A fixed set of toolchains is tested on each target. An entry is a row of that target if one of its
cases still fails in those toolchains. The hash of its name puts it in one of two halves. Weights
may be tuned on the first half, so only the second says how the search does on bugs that nobody
tuned it for.
"""

import hashlib
import sys
from pathlib import Path

from abide_ci.program import Json

from abide_bench import abide_json

TUNING, HELD_OUT = "tuning", "held out"


def half_of(name: str) -> str:
    return HELD_OUT if hashlib.sha256(name.encode()).digest()[0] % 2 else TUNING


def usual_toolchains(abide: Path, target: str) -> list[str]:
    """The target's GCC, and the oldest and the newest clang of the catalog's cases."""
    (listed,) = abide_json(abide, "targets", f"--target={target}")["targets"]
    gcc = [label for label in listed["toolchains"] if "gcc" in label and label.endswith("-O2")]
    return [*gcc, "clang-14 -O2", "clang-22 -O2"]


def make_lineup(abide: Path, target: str, toolchains: list[str]) -> Json:
    """The toolchains, and for each row the ids and the causes by which a run can report it."""
    entries = [
        entry
        for entry in abide_json(abide, "causes", f"--target={target}")["causes"]
        if set(entry["compilers"]) <= {"gcc", "clang"}
    ]
    # A case that hangs a compiler would cost a whole time limit in each body style.
    options = ["--no-catalog", "--timeout=5", *(f"--cc={label}" for label in toolchains)]
    paths = sorted({case["path"] for entry in entries for case in entry["cases"]})
    print(f"{target}: replaying {len(paths)} cases of the catalog", file=sys.stderr)
    findings = {
        each["id"]: each for each in abide_json(abide, "replay", *paths, *options)["findings"]
    }
    rows = {}
    for entry in entries:
        shown = [
            findings[case["id"]]
            for case in entry["cases"]
            if case["id"] in findings and is_of(findings[case["id"]], entry)
        ]
        if shown:
            rows[entry["name"]] = {
                key: sorted({each[key] for each in shown}) for key in ("id", "cause")
            }
    return {"target": target, "toolchains": toolchains, "rows": without_shared_causes(rows)}


def is_of(finding: Json, entry: Json) -> bool:
    """Two entries can have one id, for different compilers."""
    return any(name.split()[0].lower() in entry["compilers"] for name in finding["compilers"])


def without_shared_causes(rows: dict[str, Json]) -> dict[str, Json]:
    """A cause that two rows have does not tell which of them a run has found."""
    causes = [cause for row in rows.values() for cause in row["cause"]]
    return {
        name: {**row, "cause": [cause for cause in row["cause"] if causes.count(cause) == 1]}
        for name, row in rows.items()
    }
