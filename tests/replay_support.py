"""What the tests of replay and of known findings share."""

import json
import platform

from conftest import ROOT

FROZEN = ROOT / "tests" / "data" / "format1"
ID = "x86_64-sysv-a822040f"  # of the frozen case: a small struct returned in memory
TARGET = "x86_64-sysv"
GCC = "gcc" if platform.machine() == "x86_64" else "x86_64-linux-gnu-gcc"
GOOD = f"{GCC} -O1"
BROKEN = f"{GCC} -O2 -fpcc-struct-return"


def toolchains(*labels):
    return [{"cc": label, "version": "some version"} for label in labels]


def make_case(frozen="case.json", **changes):
    """A frozen case with one toolchain, which breaks the ABI."""
    case = json.loads((FROZEN / frozen).read_text())
    return {**case, "toolchains": toolchains(BROKEN), "others": [], **changes}


def write_case(path, frozen="case.json", **changes):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(make_case(frozen, **changes), indent=2))
    return path


def outcomes(report, index=0):
    return {label: cell["outcome"] for label, cell in report["cases"][index]["toolchains"].items()}
