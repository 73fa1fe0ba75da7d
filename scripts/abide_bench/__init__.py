"""What the subcommands of scripts/bench share."""

import json
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]


class BenchError(Exception):
    """A measurement cannot be made. The message gives the cause."""


def abide_json(abide: Path, command: str, *arguments: str) -> Json:
    """The report of a command that ran to its end, with or without findings."""
    argv = [str(abide), command, "--format", "json", *arguments]
    done = subprocess.run(argv, capture_output=True, text=True, check=False)
    if done.returncode not in (0, 1, 3) or not done.stdout:
        raise BenchError(f"`{' '.join(argv)}` failed: {done.stderr.strip()}")
    report: Json = json.loads(done.stdout)
    return report


def read_json(path: Path) -> Json:
    try:
        content: Json = json.loads(path.read_text(encoding="utf-8-sig"))
    except ValueError as problem:
        raise BenchError(f"{path} is damaged: {problem}") from problem
    return content


def write_json(path: Path, content: Json) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(content, indent=1) + "\n", encoding="utf-8")
    draft.replace(path)
