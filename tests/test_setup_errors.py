"""`abide targets` and `abide doctor`, on machines that are complete and that are not."""

import os
import re
import shutil
from pathlib import Path

import pytest
from conftest import write_script

TARGET = ("--target", "riscv64-lp64d")
TOOLS = r"(clang|ld\.lld)(-\d+)?|qemu-riscv64|riscv64-linux-gnu-gcc"


@pytest.fixture
def path_without(tmp_path, require):
    """Makes an environment whose PATH has the tools of TARGET, but for those that match."""
    require("qemu-riscv64", "riscv64-linux-gnu-gcc")

    def make(pattern):
        folder = tmp_path / "bin"
        folder.mkdir()
        names = {tool.name for place in os.get_exec_path() for tool in Path(place).glob("*")}
        for name in names:
            if re.fullmatch(TOOLS, name) and not re.match(pattern, name):
                (folder / name).symlink_to(shutil.which(name))
        return {"PATH": folder}

    return make


@pytest.mark.quick
def test_targets_lists_documents_and_toolchains(abide):
    targets = {target["name"]: target for target in abide.json("targets")["targets"]}
    target = targets["aarch64-aapcs64"]
    assert "aarch64-linux-gnu" in target["aliases"]
    assert all(document["revision"] for document in target["documents"])
    assert target["toolchains"][:2] == ["aarch64-linux-gnu-gcc -O0", "aarch64-linux-gnu-gcc -O2"]
    assert (target["ready"], target["missing"]) == (True, [])
    assert "rules" not in target


def test_a_named_target_shows_its_rules(abide):
    text = abide("targets", "--target", "aarch64-linux-gnu", status=0).stdout
    assert text.startswith("aarch64-aapcs64: ")
    assert "aapcs64/C.3" in text
    assert "riscv" not in text


@pytest.mark.parametrize("command", ["targets", "doctor"])
def test_an_unknown_target_lists_the_nearest_names(abide, command):
    assert "x86_64-sysv" in abide(command, "--target", "x86-64", status=2).stderr


@pytest.mark.parametrize(
    ("program", "package"),
    [
        ("qemu-riscv64", "qemu-user"),
        ("ld.lld", "lld"),
        ("clang", "clang"),
        ("riscv64-linux-gnu-gcc", "gcc-riscv64-linux-gnu"),
    ],
)
def test_a_missing_tool_names_its_package(abide, path_without, program, package):
    env = path_without(program)
    assert f"apt-get install {package}\n" in abide("doctor", *TARGET, env=env, status=3).stdout
    (target,) = abide.json("targets", *TARGET, env=env, status=0)["targets"]
    assert target["missing"] == [{"program": program, "package": package}]
    assert not target["ready"]


@pytest.mark.quick
def test_doctor_quotes_a_broken_emulator(abide, path_without):
    env = path_without("qemu")
    emulator = env["PATH"] / "qemu-riscv64"
    write_script(emulator, "echo 'cannot map the guest' >&2; exit 1")
    report = abide.json("doctor", *TARGET, env=env, status=3)
    assert "| cannot map the guest" in report["checks"]["riscv64-lp64d"]["detail"]


def test_doctor_misses_the_header_reader(abide, tmp_path):
    abide.path = Path(shutil.copy(abide.path, tmp_path))
    checks = abide.json("doctor", *TARGET, status=3)["checks"]
    assert [name for name, check in checks.items() if not check["ok"]] == ["abide-import"]


def test_runs_share_a_cache_and_survive_its_damage(abide, tmp_path):
    env = {"XDG_CACHE_HOME": tmp_path / "cache", "TMPDIR": tmp_path / "tmp"}
    env["TMPDIR"].mkdir()
    for run in [abide.start("doctor", *TARGET, env=env) for _ in range(2)]:
        assert run.communicate()[0].endswith("Ready.\n")
    entries = list((tmp_path / "cache" / "abide").iterdir())
    assert entries
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9])
    abide("doctor", *TARGET, env=env, status=0)
    assert not list(env["TMPDIR"].iterdir())


def test_an_unwritable_cache_does_not_stop_a_run(abide):
    abide("doctor", *TARGET, env={"XDG_CACHE_HOME": "/dev/null"}, status=0)


def test_an_unwritable_temporary_folder_is_named(abide, tmp_path):
    done = abide("doctor", *TARGET, env={"TMPDIR": tmp_path / "absent"}, status=3)
    assert "set TMPDIR" in done.stdout


def test_a_no_break_space_in_a_command_is_named(abide):
    done = abide("check", "-", "--cc", "gcc\u00a0-O2", input="void f(void);", status=2)
    assert "no-break space" in done.stderr
