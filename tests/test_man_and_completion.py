"""The man page and the bash completion, against what the program says and accepts."""

import os
import pty
import re
import select
import shlex
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT, require

BASH_COMPLETION = Path("/usr/share/bash-completion/bash_completion")


@pytest.fixture(scope="module")
def program(make_abide):
    abide = make_abide(ROOT)
    if not abide.path.with_name("abide.1").exists():
        pytest.skip("$ABIDE is not in a build folder")
    return abide


@pytest.fixture(scope="module")
def helps(program):
    """By command."""
    commands = re.findall(r"^  ([a-z]+) ", program("--help").stdout, re.M)
    assert "fuzz" in commands
    return {command: program("help", command, status=0).stdout for command in commands}


def squeeze(text):
    return " ".join(text.split())


def options_in(text):
    return re.findall(r"^  (--[a-z-]+)", text, re.M)


@pytest.mark.quick
def test_the_man_page_says_all_that_help_does(program, helps):
    require("groff")
    command = ["groff", "-man", "-ww", "-Tutf8", "-P-cbou", program.path.with_name("abide.1")]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", check=True)
    page = squeeze(done.stdout)

    assert not done.stderr
    assert not re.search("@[A-Z_]+@", page)
    assert program("--version").stdout.strip() in page
    for text in helps.values():
        about, options = text.removeprefix("Usage: ").split("\nOptions:\n")
        usage, description = about.split("\n\n", 1)
        assert usage in page
        assert f"{squeeze(description)} Options: {', '.join(options_in(options))}." in page
        for line in options.splitlines():
            assert squeeze(line) in page


class Shell:
    """An interactive bash on a terminal, because Readline does part of the work."""

    END = b"\x01end\x01"

    def __init__(self, folder, scripts):
        self.terminal, other = pty.openpty()
        env = {"PATH": os.environ["PATH"], "TERM": "dumb", "HOME": str(folder), "LANG": "C.UTF-8"}
        self.process = subprocess.Popen(
            ["bash", "--norc", "-i"],
            stdin=other,
            stdout=other,
            stderr=other,
            cwd=folder,
            env={**env, "HISTFILE": "", "INPUTRC": "/dev/null"},
            start_new_session=True,
        )
        os.close(other)
        setup = [f". {shlex.quote(str(script))}" for script in scripts]
        setup.append(
            r"abide() { printf '\1start\1'; printf '%s\0' " '"$@"' r"; printf '\1end\1'; }"
        )
        self.type("; ".join([*setup, "abide"]))

    def type(self, keys):
        """Returns the arguments that abide gets once the keys and Enter are pressed."""
        os.write(self.terminal, f"{keys}\n".encode())
        seen = b""
        while self.END not in seen:
            assert select.select([self.terminal], [], [], 60)[0], seen
            seen += os.read(self.terminal, 65536)
        printed = seen.split(b"\x01start\x01")[1].split(self.END)[0]
        return printed.decode().replace("\r\n", "\n").split("\0")[:-1]

    def offers(self, line):
        """Escape and * insert every completion."""
        return set(self.type(f"abide {line}\x1b*")[len(line.split(" ")) - 1 :]) - {""}

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.terminal)


@pytest.fixture(params=["alone", "with bash-completion"])
def shell(request, program, tmp_path):
    scripts = [program.path.with_name("abide.bash")]
    if request.param != "alone":
        if not BASH_COMPLETION.exists():
            require("bash-completion")
        scripts.insert(0, BASH_COMPLETION)
    shell = Shell(tmp_path, scripts)
    yield shell
    shell.close()


def test_commands_and_options_are_those_of_help(shell, helps):
    assert shell.offers("") == {*helps, "help", "--help", "--version"}
    assert shell.offers("help ") == set(helps)
    for command, text in helps.items():
        assert shell.offers(f"{command} --") == {*options_in(text), "--help"}


def test_values_are_those_that_abide_takes(shell, program):
    def choices(*args):
        message = program(*args, "wrong", status=2).stderr
        listed = re.search(r"choose (?:from )?(.*) \(see", message)[1]
        return set(re.split(", ?| or ", listed))

    targets = program.json("targets", env={"PATH": ""}, status=0)["targets"]
    assert shell.offers("fuzz --target ") == {target["name"] for target in targets}
    for command, option in [
        ("fuzz", "--features"),
        ("fuzz", "--engine"),
        ("fuzz", "--format"),
        ("report", "--format"),
    ]:
        assert shell.offers(f"{command} {option} ") == choices(command, option)


def test_what_a_tab_makes_of_a_line(shell, tmp_path):
    (tmp_path / "api.h").touch()
    (tmp_path / "archive").mkdir()
    for keys, result in [
        ("fuzz --target s39\t", "fuzz --target s390x-elf"),
        ("fuzz --target=s39\t", "fuzz --target=s390x-elf"),
        ("fuzz --seed=1 --strict --eng\tl\t", "fuzz --seed=1 --strict --engine libfuzzer"),
        ("fuzz --features=all,-var\t,-uni\t", "fuzz --features=all,-varargs,-unions"),
        ("fuzz --cc libf\t", "fuzz --cc libffi"),
        ("fuzz --cc 'riscv64-linux-gnu-gc\t -O2'", "fuzz --cc 'riscv64-linux-gnu-gcc -O2'"),
        ("fuzz --cc ./ap\t", "fuzz --cc ./api.h"),
        ("fuzz --out a\t", "fuzz --out archive/"),
        ("fuzz --out=\t", "fuzz --out=archive/"),
        ("fuzz --known=ap\t", "fuzz --known=api.h"),
        ("fuzz --count ap\t", "fuzz --count ap"),
        ("fuzz ap\t", "fuzz ap"),
        ("check --strict ap\t", "check --strict api.h"),
        ("check x -- --targ\t", "check x -- --targ"),
        ("replay -- ar\t", "replay -- archive/"),
        ("wrong --targ\t", "wrong --targ"),
    ]:
        assert shell.type(f"abide {keys}") == shlex.split(result), keys


ODD_NAMES = ["a b", "b'c\"d", "c$(touch run)", "d`touch run`", "e;touch run", "f*", "g\nh", "i=j:é"]


def test_odd_file_names_arrive_whole_and_nothing_typed_is_run(shell, tmp_path):
    for name in ODD_NAMES:
        (tmp_path / name).mkdir()
    for name in ODD_NAMES:
        for before in ("replay", "fuzz --known", "fuzz --out"):
            assert shell.type(f"abide {before} {name[0]}\t")[-1] == f"{name}/"
    for before in ("", "fuzz", "fuzz --target", "fuzz --features", "fuzz --cc", "replay"):
        # Control-U then clears the line, so that only the completion could have run it.
        shell.type(f"abide {before} x$(touch run)\t `touch run` '--$(touch run)' \t\x15abide")
    assert not (tmp_path / "run").exists()
