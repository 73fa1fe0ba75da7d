"""Toolchains that are wrong on purpose, and what is asked of a finding against one."""

import shlex
import subprocess

from conftest import require

WRAPPER = """#!/bin/sh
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
    path = folder / f"tampered-{compiler}"
    quoted = {"folder": str(folder), "source": source, "assembly": assembly}
    quoted = {name: shlex.quote(text) for name, text in quoted.items()}
    path.write_text(WRAPPER.format(compiler=compiler, extension=extension, **quoted))
    path.chmod(0o755)
    return str(path)


def check_reproducer(abide, finding, sound):
    """run.sh and replay show the fault in out/, and run.sh does not with a sound toolchain."""
    folder = abide.cwd / "out" / finding["folder"]
    assert finding["reproduces"]
    environment = {**abide.env, "CC_UNDER_TEST": sound}
    fixed = subprocess.run([folder / "run.sh"], env=environment, capture_output=True, check=False)
    assert fixed.returncode == 0, fixed
    toolchains = [word for label in finding["toolchains"] for word in ("--cc", label)]
    replayed = abide.json("replay", folder, *toolchains, status=1)
    assert finding["id"] in [again["id"] for again in replayed["findings"]]
