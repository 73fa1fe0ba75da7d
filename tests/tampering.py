"""Toolchains that are wrong on purpose, and what is asked of a finding against one."""

import shlex
import subprocess

from conftest import cc, require, write_script

WRAPPER = """\
source= object= previous=
for word; do
    shift
    case $previous:$word in
    -o:*) object=$word ;;
    *:-o) ;;
    *.{extension}) source=$word ;;
    *) set -- "$@" "$word" ;;
    esac
    previous=$word
done
case "$source:$object: $* " in
?*:?*:*" -c "*) ;;
*) exec {compiler} "$@" $source ${{object:+-o "$object"}} ;;
esac
work=$(mktemp -d -p {folder})
sed -E {source} "$source" >"$work/edited.{extension}"
[ -n {assembly} ] || exec {compiler} "$@" "$work/edited.{extension}" -o "$object"
{compiler} "$@" -S "$work/edited.{extension}" -o "$work/edited.s" || exit
sed -E -i {assembly} "$work/edited.s"
exec {compiler} "$@" "$work/edited.s" -o "$object"
"""


def tampered(folder, compiler, *, source="", assembly="", extension="c"):
    """A compiler that runs a sed script over sources with the extension, or over their assembly."""
    require(compiler)
    quoted = {"folder": str(folder), "source": source, "assembly": assembly}
    quoted = {name: shlex.quote(text) for name, text in quoted.items()}
    body = WRAPPER.format(compiler=compiler, extension=extension, **quoted)
    return str(write_script(folder / f"tampered-{compiler}", body))


def without_cxx(folder, gcc):
    """A GCC as it is when its C++ compiler is not installed."""
    require(gcc)
    message = "gcc: fatal error: cannot execute 'cc1plus': execvp: No such file or directory"
    body = f'case "$*" in *.cpp*) echo "{message}" >&2; exit 1 ;; esac\nexec {gcc} "$@"'
    return str(write_script(folder / "c-only", body))


def run_sh(abide, finding, compiler=""):
    """The status of a finding's run.sh in out/, with `compiler` in place of the accused."""
    script = abide.cwd / "out" / finding["folder"] / "run.sh"
    return subprocess.run(
        [script], env={**abide.env, "CC_UNDER_TEST": compiler}, check=False
    ).returncode


def check_reproducer(abide, finding, sound):
    """run.sh and replay show the fault in out/, and run.sh does not with a sound toolchain."""
    assert finding["reproduces"]
    assert run_sh(abide, finding, sound) == 0
    folder = abide.cwd / "out" / finding["folder"]
    replayed = abide.json("replay", folder, *cc(*finding["toolchains"]), status=1)
    assert finding["id"] in [again["id"] for again in replayed["findings"]]
