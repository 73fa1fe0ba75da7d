"""Builds oracle/ and targets/ apart from the checkout, with the tests that need no compiler."""

import os
import shlex
import subprocess
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build"
UNIT = ROOT / "tests" / "unit"
# Not test_suite: it compares with a digest of abide's own output, which any change upsets.
PROGRAMS = ["test_golden", "test_layout", "test_classify", "test_values", "test_trial"]
PROGRAMS += ["test_judge", "test_checks", "test_observations", "test_damage", "test_trace"]
PROGRAMS += ["test_own_layout", "test_portable"]


class BuildError(Exception):
    pass


def host_files() -> list[Path]:
    """Relative to the checkout. Files named support* run in the guest."""
    found = [*ROOT.glob("oracle/*.[ch]"), *ROOT.glob("targets/**/*.[ch]")]
    return sorted(path.relative_to(ROOT) for path in found if not path.name.startswith("support"))


@cache
def source_of(path: Path) -> str:
    return (ROOT / path).read_text(encoding="utf-8")


def run(*command: str | Path, **environment: str) -> str:
    done = subprocess.run(
        command, env=os.environ | environment, capture_output=True, text=True, check=False
    )
    if done.returncode:
        raise BuildError(f"{shlex.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


@cache
def library_flags(kind: str) -> list[str]:
    return shlex.split(run("pkg-config", kind, "glib-2.0", "jansson", "yaml-0.1"))


class Builder:
    """Its objects come first on the linker's line, so they replace those of the ordinary build."""

    def __init__(self, folder: Path, jobs: int) -> None:
        if not (BUILD / "abide-import").exists():
            raise BuildError("abide is not built; run scripts/setup")
        self.folder = folder
        self.pool = ThreadPoolExecutor(jobs)
        # The golden headers are read once, by the ordinary build.
        self.environment = {"ABIDE_GOLDEN_CACHE": str(folder), "G_TEST_SRCDIR": str(UNIT)}
        (folder / "abide-import").symlink_to(BUILD / "abide-import")
        helpers = [path for path in UNIT.glob("*.c") if not path.name.startswith("test_")]
        self.helpers = self.compile_all(helpers, "-O1")
        self.mains = self.compile_all([UNIT / f"{name}.c" for name in PROGRAMS], "-O0")

    def compile(self, source: Path, output: Path, *flags: str | Path) -> Path:
        output.parent.mkdir(parents=True, exist_ok=True)
        common = ["-std=c17", "-D_GNU_SOURCE", f"-I{ROOT}", *library_flags("--cflags")]
        run("gcc", "-pipe", "-w", *flags, *common, "-c", source, "-o", output)
        return output

    def compile_all(self, sources: Sequence[Path], *flags: str | Path) -> list[Path]:
        def one(source: Path) -> Path:
            inside = source.relative_to(ROOT if source.is_relative_to(ROOT) else self.folder)
            return self.compile(source, self.folder / inside.with_suffix(".o"), *flags)

        return list(self.pool.map(one, sources))

    def link(self, name: str, objects: Iterable[Path], folder: Path, *flags: str) -> Path:
        inputs = [self.mains[PROGRAMS.index(name)], *self.helpers, *objects]
        inputs.append(BUILD / "libabide_core.a")
        run("gcc", *flags, *inputs, *library_flags("--libs"), "-o", folder / name)
        return folder / name
