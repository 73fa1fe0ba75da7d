"""What sources define and call, by themselves or from a compilation database."""

import json

import pytest
from conftest import require, write_script

GCC, RISCV_GCC = "x86_64-linux-gnu-gcc", "riscv64-linux-gnu-gcc"
# GCC 12 misplaces this struct's float on RISC-V.
FAULTY = "struct reading { int count; float level; int tail[0]; };\n"


def project(abide, sources, command="cc -c", encoding="utf-8"):
    for name, text in sources.items():
        (abide.cwd / name).parent.mkdir(exist_ok=True)
        (abide.cwd / name).write_text(text)
    entries = [
        {"directory": str(abide.cwd), "file": name, "command": f"{command} {name}"}
        for name in sources
        if not name.endswith(".h")
    ]
    (abide.cwd / "build").mkdir(exist_ok=True)
    database = abide.cwd / "build" / "compile_commands.json"
    database.write_text(json.dumps(entries, indent=1), encoding=encoding, newline="\r\n")


@pytest.mark.parametrize(
    ("text", "status"),
    [
        ("void mine(struct reading r) {}", 1),
        ("void theirs(struct reading); void f(struct reading *r) { theirs(*r); }", 1),
        ("void f(void *p, struct reading *r) { ((void (*)(struct reading))p)(*r); }", 1),
        ("void unused(struct reading); void f(void) {}", 0),
    ],
    ids=["defined", "called", "through a pointer", "only declared"],
)
def test_a_source_counts_for_what_it_defines_and_calls(abide, text, status):
    require(RISCV_GCC)
    project(abide, {"main.c": FAULTY + text})
    abide("check", "main.c", "--cc", RISCV_GCC, status=status)


def test_a_variadic_call_has_its_real_arguments(abide):
    require(GCC)
    text = """enum mode { OFF }; struct s { enum mode mode; };
        void note(int, ...);
        void f(struct s *s, float x) { note(1, x);
            note(2, *s); }"""
    project(abide, {"main.c": text})
    report = abide.json("check", "main.c", "--cc", f"{GCC} -fshort-enums", status=1)
    assert report["interface"]["calls"] == 2
    calls = [each for each in report["findings"][0]["affects"] if each["kind"] == "call"]
    assert [(each["name"], each["line"]) for each in calls] == [("note", 4)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_project_is_read_with_its_flags_and_for_its_target(abide, encoding):
    require(RISCV_GCC)
    sources = {
        "include/log.h": FAULTY + "#ifdef WITH_LOG\nvoid note(struct reading);\n#endif",
        "main.c": '#include "log.h"\nvoid run(struct reading *r) { note(*r); }',
    }
    project(abide, sources, f"{RISCV_GCC} -Iinclude -D WITH_LOG -fshort-enums -c", encoding)
    report = abide.json("check", "-p", "build", status=1)
    assert [target["name"] for target in report["targets"]] == ["riscv64-lp64d"]
    assert report["findings"][0]["found_in"] == ["note"]
    assert any("-fshort-enums" in note["text"] for note in report["notes"])


def test_a_database_runs_nothing_and_loads_nothing(abide):
    require(GCC, "clang-19")
    tool = write_script(abide.cwd / "tool", f"touch {abide.cwd}/ran")
    (abide.cwd / "more").write_text(f"-wrapper {tool}")
    flags = f"-wrapper {tool} -fplugin={tool} -Xclang -load -Xclang {tool} -B. @more -D@more"
    project(abide, {"main.c": "int f(int x) { return x; }"}, f"{tool} {flags} -c")
    report = abide.json("check", "-p", "build", "--cc", GCC, "--cc", "clang-19", status=0)
    assert report["interface"]["functions"] == 1
    assert not (abide.cwd / "ran").exists()


def test_an_unread_source_keeps_a_project_from_passing(abide):
    require(GCC)
    project(
        abide,
        {"a.c": "void f(void) {}", "lib/b.cpp": "struct b { b(); }; b::b() {}", "c.mm": "int c();"},
    )
    words = ("check", "-p", "build", "--cc", GCC)
    assert "Objective-C++" in abide.json(*words, status=3)["skipped"][0]["reason"]
    assert abide.json(*words, "--exclude", "*.mm", status=0)["interface"]["functions"] == 2
    abide(*words, "a.c", status=0)
    assert "no source at" in abide(*words, "elsewhere", status=2).stderr


@pytest.mark.parametrize("text", [None, "", "{}", "[1]", '[{"file": "a.c"}]', "[]"])
def test_a_bad_database_is_refused(abide, text):
    (abide.cwd / "build").mkdir()
    if text is not None:
        (abide.cwd / "build" / "compile_commands.json").write_text(text)
    message = abide("check", "-p", "build", status=2).stderr
    assert "compile_commands.json" in message or "no file is left" in message


def test_too_large_a_database_is_refused(abide):
    with (abide.cwd / "compile_commands.json").open("wb") as database:
        database.truncate(257 << 20)
    assert "limit of 256 MiB" in abide("check", "-p", ".", status=2).stderr
