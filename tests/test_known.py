"""--known and --write-known, driven by replaying one case."""

import pytest
from conftest import cc, require, write_script
from replay_support import BROKEN, GCC, GOOD, ID, TARGET, write_case
from tampering import tampered

ALSO_BROKEN = f"{GCC} -O0 -fpcc-struct-return"


def listing(*labels, id=ID, target=TARGET, more=""):
    return (
        "format: 1\n"
        "findings:\n"
        f"- id: {id}\n"
        f"  target: {target}\n"
        f"  toolchains: [{', '.join(labels or [BROKEN])}]\n"
        f"{more}"
    )


@pytest.fixture
def file(tmp_path):
    return tmp_path / "known.yaml"


@pytest.fixture
def replay(abide, tmp_path):
    require(GCC)
    write_case(tmp_path / "case.json")
    return lambda *args, status: abide.json("replay", "case.json", *args, status=status)


@pytest.mark.quick
def test_written_findings_are_known(replay, file):
    replay("--write-known", file, status=1)
    assert file.read_text().startswith(
        "# Findings that do not fail a run with --known.\n"
        "format: 2\n"
        "findings:\n"
        f"- id: {ID}\n"
        f"  target: {TARGET}\n"
        "  toolchains:\n"
        f"  - {BROKEN}\n"
        "  cause: "
    )
    assert f"  observed:\n    {BROKEN}:\n" in file.read_text()
    report = replay("--known", file, status=0)
    assert [finding["known"] for finding in report["findings"]] == [True]
    assert report["fixed"] == []


def test_another_compiler_is_news(replay, file):
    file.write_text(listing(more="  note: seen\n  link: https://example.org/1#c2\n"))
    (finding,) = replay("--known", file, *cc(BROKEN, ALSO_BROKEN), status=1)["findings"]
    assert (finding["known"], finding["new_toolchains"]) == (False, [ALSO_BROKEN])
    assert (finding["note"], finding["link"]) == ("seen", "https://example.org/1#c2")


@pytest.mark.parametrize(
    "text",
    [
        "",
        "# none yet\n",
        "format: 1\nfindings:\n",
        listing(id="other"),
        listing(target="arm-aapcs"),
    ],
    ids=["empty", "comment", "no entries", "other cause", "other target"],
)
def test_nothing_else_is_hidden(replay, file, text):
    file.write_text(text)
    (finding,) = replay("--known", file, status=1)["findings"]
    assert not finding["known"]
    assert "new_toolchains" not in finding


SAME = {
    "windows": "\ufeff" + listing().replace("\n", "\r\n"),
    "comments": "---\n" + listing().replace("\n", "  # why\n\n"),
    "spacing": listing(f"' {BROKEN.replace(' ', '   ')}'"),
    "no list": listing().replace("[", "").replace("]", ""),
    "triple": listing(target="X86_64-linux-gnu"),
    "alias": listing(id="other").replace("[", "&all [")
    + f"- {{id: {ID}, target: {TARGET}, toolchains: *all}}",
}


@pytest.mark.parametrize("name", SAME)
def test_files_as_people_save_them(replay, file, name):
    file.write_bytes(SAME[name].encode())
    assert replay("--known", file, status=0)["findings"][0]["known"]


def test_fixed_only_where_it_was_judged(abide, replay, file):
    file.write_text(listing(BROKEN, GOOD, "clang-999"))
    report = replay("--known", file, *cc(BROKEN, GOOD), status=0)
    assert report["fixed"] == [{"id": ID, "target": TARGET, "toolchain": GOOD, "outcome": "passes"}]
    shown = abide("replay", "case.json", "--known", file, *cc(GOOD), status=0).stdout
    assert f"fixed: {ID} no longer reproduces with {GOOD}\n" in shown


def test_a_disagreement_is_not_fixed_by_leaving_a_side_out(replay, file, tmp_path):
    write_case(tmp_path / "case.json", "disagreement.json", id="split")
    file.write_text(listing(GOOD, BROKEN, "clang-999", id="split"))
    assert replay("--known", file, *cc(GOOD, BROKEN), status=0)["fixed"] == []


def test_writing_keeps_what_the_user_wrote(replay, file, tmp_path):
    own = (
        "  note: |  # größer\n"
        "    é: two # lines\n"
        "    of text\n"
        '  link: "# no comment"\n'
        "# gone since spring\n"
        f"- {{id: old, target: {TARGET}, toolchains: [tcc], note: 'null'}} # ask\n"
        "# the end\n"
    )
    file.write_text("# ours\n" + listing(more=own), encoding="utf-8")
    file.chmod(0o600)
    link = tmp_path / "link.yaml"
    link.symlink_to(file)
    replay("--write-known", link, status=1)
    upgraded = file.read_bytes()
    assert b"  observed:\n" in upgraded
    replay("--write-known", link, status=1)
    assert file.read_bytes() == upgraded

    replay("--write-known", link, *cc(ALSO_BROKEN), status=1)
    text = file.read_text(encoding="utf-8")
    assert text.startswith(
        "# ours\nformat: 2\nfindings:\n"
        "# größer\n"
        f"- id: {ID}\n  target: {TARGET}\n  toolchains:\n  - {BROKEN}\n  - {ALSO_BROKEN}\n"
    )
    assert '  note: |\n    é: two # lines\n    of text\n  link: "# no comment"\n' in text
    assert text.endswith(
        "\n# gone since spring\n# ask\n"
        f'- id: old\n  target: {TARGET}\n  toolchains:\n  - tcc\n  note: "null"\n  link: ""\n'
        "# the end\n"
    )
    assert link.is_symlink()
    assert file.stat().st_mode & 0o777 == 0o600


def check_twice(abide, header, build, *faults):
    """The statuses with each fault in turn, once the first is known."""
    words = ("check", "-", "--target", TARGET, "--cc", f"{build(faults[0])} -O2", "--jobs", 1)
    abide(*words, "--write-known", "known.yaml", input=header, status=1)
    statuses = []
    for fault in faults:
        build(fault)
        statuses.append(abide(*words, "--known", "known.yaml", input=header).returncode)
    return statuses


def test_another_register_is_news(abide):
    def build(registers):
        lost = "".join(f"\\tnotq %{register}\\n" for register in registers)
        return tampered(abide.cwd, GCC, assembly=f"s/^\\tret/{lost}&/")

    faults = ["r15"], ["r14"], ["r15", "r14"], ["rbx", "r15"]
    assert check_twice(abide, "int f(int);", build, *faults) == [0, 1, 1, 1]


def test_another_placement_is_news(abide):
    def build(register):
        return tampered(abide.cwd, GCC, assembly=f"s/%xmm0/%{register}/g")

    assert check_twice(abide, "void f(double);", build, "xmm6", "xmm7") == [0, 1]


def test_another_crash_is_news(abide):
    require(GCC)

    def build(place):
        crash = f'echo "$word:1:1: internal compiler error: in {place}, at x.cc:$$" >&2; exit 1'
        body = "for word; do case $word in *unit*.c) if grep -q 'short' \"$word\"; then "
        body += f'{crash}; fi ;; esac; done\nexec {GCC} "$@"'
        return write_script(abide.cwd / "crashing", body)

    assert check_twice(abide, "void f(short);", build, "expand_call", "assign_parms") == [0, 1]


def test_a_cause_accepts_its_further_ids_in_the_same_toolchains(abide, file):
    require("clang-22")
    plain = "union u { float a[4]; struct { long n; float x; } s; }; void f(union u);"
    aligned = "struct s { float x; } __attribute__((aligned(16)));"
    aligned += "union u { float a[2]; struct s s; }; void f(union u);"

    def check(header, compiler, *more, status):
        words = ("check", "-", "--target", TARGET, "--no-catalog", "--cc", compiler, *more)
        (found,) = abide.json(*words, input=header, status=status)["findings"]
        return found

    first = check(plain, "clang-22 -O2", "--write-known", file, status=1)
    further = check(aligned, "clang-22 -O2", "--known", file, status=0)
    assert further["id"] != first["id"]
    check(aligned, "clang-22 -O1", "--known", file, status=1)

    file.write_text(
        f"format: 2\nfindings:\n- {{cause: {first['cause']}, toolchains: clang-22 -O1}}"
    )
    check(aligned, "clang-22 -O1", "--known", file, status=0)


BOMB = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(20))
BAD = {
    "misspelt key": (
        listing(more="  noet: x\n"),
        ":6: unknown key 'noet'; the keys here are id, target,",
    ),
    "misspelt list": ("format: 1\nfinding: []\n", ":2: unknown key 'finding'"),
    "repeated key": (listing(more="  id: x\n"), ":6: the key 'id' is already on line 3"),
    "newer": ("novelty: 1\nformat: 3\n", ":2: format 3 is newer"),
    "no format": ("findings: []\n", ":1: 'format' is missing"),
    "format": ("format: one\n", ":1: format: give a whole number"),
    "list": ("- a\n", ":1: expected the keys format, findings, but found a list"),
    "entry": ("format: 1\nfindings:\n- abc\n", ":3: findings: expected keys with values"),
    "no toolchains": (listing().replace("toolchains", "note"), ":3: 'toolchains' is missing"),
    "toolchain": (listing('"gcc \'"'), ":5: 'gcc '' is not a toolchain"),
    "target": (listing(target="vax"), ":4: unknown target 'vax'; the nearest names"),
    "note": (listing(more="  note: [a]\n"), ":6: note: expected text, but found a list"),
    "observed": (listing(more="  observed: [a]\n"), ":6: observed: give a list for each"),
    "no id": ("format: 2\nfindings:\n- toolchains: [cc]\n", ":3: 'id' is missing"),
    "zero byte": (listing(id='"a\\0b"'), ":3: text may not hold a zero byte"),
    "tab": (listing().replace("  target", "\ttarget"), ":4: not YAML"),
    "truncated": (listing()[:-5], "not YAML"),
    "two documents": (listing() + "---\n" + listing(), ":7: a second document"),
    "deep": ("[" * 100000, "nested deeper than the limit of 16"),
    "bomb": (BOMB, "too many values"),
    "cycle": ("a: &a [*a]\n", ":1: *a refers to no finished value"),
    "large": ("#" * (4 << 20) + "\n", "larger than the limit of 4 MiB"),
    "latin-1": ("format: 1\n# \udce9\n", ":2: not UTF-8"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_before_the_run_and_left_alone(abide, file, name):
    text, message = BAD[name]
    content = text.encode(errors="surrogateescape")
    file.write_bytes(content)
    for option in "--known", "--write-known":
        done = abide("replay", ".", option, file.name, status=2)
        assert " known.yaml:" in done.stderr
        assert message in done.stderr
        assert done.stdout == ""
    assert file.read_bytes() == content


@pytest.mark.parametrize("option", ["--known", "--write-known"])
@pytest.mark.parametrize("path", ["absent/known.yaml", "."])
def test_a_bad_path_is_refused_before_the_run(abide, option, path):
    done = abide("replay", ".", option, path, status=2)
    assert done.stdout == ""
    assert f" {path.split('/')[0]}" in done.stderr
