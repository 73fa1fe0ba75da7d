"""Fixtures for the end-to-end tests, which drive the program as a user does."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
os.environ["PATH"] += f"{os.pathsep}{ROOT / 'build/toolchains/bin'}"


def require(*programs):
    """Skips the test if a program is missing. In CI that is a failure instead."""
    missing = ", ".join(program for program in programs if not shutil.which(program))
    if missing:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"not installed: {missing}; run scripts/setup --tests")


def program(*names):
    """The first installed of these compilers from conda-forge. With micromamba, CI has all."""
    for name in names:
        if shutil.which(name):
            return name
    stop = pytest.fail if os.environ.get("CI") and shutil.which("micromamba") else pytest.skip
    return stop(f"not installed: {' or '.join(names)}; run scripts/setup --languages --newest")


def write_script(path, body):
    """Makes `path` a shell script that can be run, and returns it."""
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)
    return path


def wait_for(condition):
    """Returns its first true result. The limit only ends a test that would hang."""
    limit = time.monotonic() + 180
    while not (result := condition()):
        assert time.monotonic() < limit
        time.sleep(0.02)
    return result


def cc(*labels):
    return [word for label in labels for word in ("--cc", label)]


class Abide:
    """Runs the program in the test's own folder, `cwd`."""

    def __init__(self, path, cwd, env):
        self.path = path
        self.cwd = cwd
        self.env = env

    def __call__(self, *args, status=None, env=None, **options):
        """Returns the finished process, with its output as text.

        `status` is the exit status to assert, or a tuple of them. `env` adds to the environment.
        Other options, such as `input`, go to subprocess.run.
        """
        options = {"timeout": 300, **self._options(env), **options}
        if "input" in options:
            del options["stdin"]
        done = subprocess.run(self._argv(args), check=False, **options)
        if status is not None:
            allowed = status if isinstance(status, tuple) else (status,)
            assert done.returncode in allowed, f"{done.stderr}\n{done.stdout}"
        return done

    def json(self, command, *args, status=(0, 1), **options):
        """Returns the command's report."""
        return json.loads(self(command, "--format", "json", *args, status=status, **options).stdout)

    def start(self, *args, env=None, **options):
        """Returns the running process, for a test that signals it."""
        return subprocess.Popen(self._argv(args), **{**self._options(env), **options})

    def _argv(self, args):
        return [str(self.path), *map(str, args)]

    def _options(self, env):
        return {
            "cwd": self.cwd,
            "env": {**self.env, **{name: str(value) for name, value in (env or {}).items()}},
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
            "encoding": "utf-8",
            "errors": "surrogateescape",
        }


@pytest.fixture(scope="session")
def make_abide(tmp_path_factory):
    """Makes an `Abide` for a folder. For fixtures that outlive one test."""
    path = Path(os.environ.get("ABIDE") or ROOT / "build" / "abide").resolve()
    if not path.is_file():
        pytest.fail(f"{path} is missing; run scripts/setup")

    # Each xdist worker has a folder inside the session's. They share one cache.
    session = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        session = session.parent
    cache = session / "cache"
    cache.mkdir(exist_ok=True)
    return lambda cwd: Abide(path, cwd, {**os.environ, "XDG_CACHE_HOME": str(cache)})


@pytest.fixture
def abide(make_abide, tmp_path):
    return make_abide(tmp_path)


@pytest.fixture(name="require", scope="session")
def require_fixture():
    """The same as `from conftest import require`."""
    return require
