"""A library's whole interface, as each toolchain reads it."""

import pytest
from conftest import cc, require, write_script

X86, GCC = "x86_64-sysv", "x86_64-linux-gnu-gcc"
RISCV, RISCV_GCC = "riscv64-lp64d", "riscv64-linux-gnu-gcc"
# GCC 12 misplaces this struct's float on RISC-V.
FAULTY = "struct reading { int count; float level; int tail[0]; };\n"


def write(abide, files):
    for name, text in files.items():
        (abide.cwd / name).parent.mkdir(parents=True, exist_ok=True)
        (abide.cwd / name).write_bytes(text.encode())


def check(abide, text, *toolchains, target=X86, extra=(), status):
    require(*(each.split()[0] for each in toolchains))
    write(abide, {"api.h": text})
    return abide.json("check", "api.h", "--target", target, *cc(*toolchains), *extra, status=status)


def counts(report):
    return tuple(report["interface"][kind] for kind in ("functions", "callbacks", "types"))


def places(finding):
    return [(each["name"], each["line"], each.get("member")) for each in finding["affects"]]


@pytest.mark.quick
def test_a_finding_is_in_the_users_words(abide):
    text = FAULTY + "void publish(int topic, struct reading latest);\nint other(void);\n"
    text += "void store(int slot, struct reading old);"
    report = check(abide, text, RISCV_GCC, target=RISCV, extra=("--out", "out"), status=1)
    (found,) = report["findings"]
    assert places(found) == [("publish", 2, "latest.level"), ("store", 4, "old.level")]
    assert (found["found_in"], found["hits"]) == (["publish", "store"], 2)
    assert report["signatures"] == 2
    for form in ("text", "markdown", "html", "junit"):
        assert "api.h:2" in abide("report", "out", "--format", form).stdout


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("typedef void (*handler)(struct reading);", "handler"),
        ("typedef void handler(struct reading);", "handler"),
        ("struct ops { void (*on[2])(struct reading); };", "ops.on"),
        ("void install(void (*done)(struct reading));", "install(done)"),
        ("void (*current(void))(struct reading);", "current"),
        ("extern void (*hook)(struct reading);", "hook"),
    ],
)
def test_a_callback_is_tested_wherever_it_stands(abide, text, name):
    report = check(abide, FAULTY + text, RISCV_GCC, target=RISCV, status=1)
    (found,) = report["findings"]
    assert found["affects"][0]["kind"] == "callback"
    assert name in found["affects"][0]["name"]


def test_a_layout_behind_pointers_affects_its_users(abide):
    text = """enum mode { OFF, ON };
        struct inner { enum mode mode; };
        struct outer { struct inner *inner; };
        int start(const struct outer *);
        int stop(void);"""
    (found,) = check(abide, text, f"{GCC} -fshort-enums", status=1)["findings"]
    assert (found["fault"], found["found_in"]) == ("layout", ["start"])
    assert found["affects"][-1]["through"]


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("typedef REAL real; real scale(real);", "real"),
        ("struct point { REAL x; }; void move(struct point *);", "point"),
        ("void scale(REAL);", "scale"),
    ],
)
def test_two_readings_are_a_finding_that_can_be_accepted(abide, text, subject):
    toolchains = (f"{GCC} -DREAL=float", f"{GCC} -DREAL=double")
    report = check(abide, text, *toolchains, extra=("--write-known", "known.yaml"), status=1)
    (found,) = report["findings"]
    assert (found["kind"], found["fault"]) == ("disagreement", "declaration")
    assert subject in found["title"]
    check(abide, text, *toolchains, extra=("--known", "known.yaml"), status=0)
    other = (toolchains[0], f"{GCC} -DREAL=char")
    check(abide, text, *other, extra=("--known", "known.yaml"), status=1)


def test_explain_shows_the_compilers_own_reading(abide):
    require(GCC)
    write(abide, {"api.h": "#ifdef __clang__\nvoid f(int);\n#else\nvoid f(double);\n#endif"})
    text = abide("explain", "api.h", "--target", X86, "--cc", GCC, status=0).stdout
    assert "xmm0" in text and "rdi" not in text


def test_a_layout_that_abide_does_not_model_is_no_pass(abide):
    """This compiler lays the user's own struct out otherwise than abide's copy of it."""
    require(GCC)
    body = f"""\
for word; do case $word in *.i) [ -f "$word" ] &&
    sed -i 's/char user_flag;/char user_flag[9];/' "$word" ;; esac; done
exec {GCC} "$@"
"""
    odd = str(write_script(abide.cwd / "odd", body))
    text = "struct s { char user_flag; int n; }; void f(struct s *); void g(int);"
    report = check(abide, text, odd, status=3)
    assert not report["findings"]
    assert "struct s" in [each["name"] for each in report["skipped"]]


def test_the_librarys_headers_count_and_the_systems_do_not(abide):
    write(abide, {"part.h": "#include <stdlib.h>\nvoid part(div_t *);"})
    report = check(abide, '#include "part.h"\nint whole(void);', GCC, status=0)
    assert set(report["targets"][0]["functions"]) == {"part", "whole"}
    assert counts(report) == (2, 0, 1)


def test_a_folder_with_a_part_that_cannot_stand_alone(abide):
    require(GCC)
    files = {
        "include/lib.h": '#define INSIDE\n#include "lib/part.h"\nint a(void);',
        "include/lib/part.h": "#ifndef INSIDE\n#error use lib.h\n#endif\nint b(int);",
        "include/More.H": "\ufeffint c(long);\r\n",
    }
    write(abide, files)
    assert counts(abide.json("check", "include", "--cc", GCC, status=0)) == (3, 0, 0)
    write(abide, {"include/lib.mm": "class a;"})
    report = abide.json("check", "include", "--cc", GCC, status=3)
    assert [each["name"] for each in report["skipped"]] == ["include/lib.mm"]
    abide("check", "include", "--cc", GCC, "--exclude", "*.mm", status=0)


def test_patterns_choose_and_exclude(abide):
    text = "void motor_on(int); void motor_off(long); void lamp(char);"
    chosen = ("--function", "motor_*", "--exclude", "*off")
    report = check(abide, text, GCC, extra=chosen, status=0)
    assert list(report["targets"][0]["functions"]) == ["motor_on"]
    assert report["interface"]["excluded"] == 1


def test_one_unknown_type_does_not_sink_the_header(abide):
    text = FAULTY + "void lost(mystery_t x);\nvoid kept(struct reading);"
    report = check(abide, text, RISCV_GCC, target=RISCV, status=1)
    assert report["findings"][0]["found_in"] == ["kept"]
    assert [each["name"] for each in report["skipped"]] == ["lost"]
    check(abide, text, GCC, status=3)
    check(abide, text, GCC, extra=("--exclude", "lost"), status=0)


def test_the_last_line_says_what_was_left_out(abide):
    require(GCC)
    text = "struct s { void (*done)(int); }; void f(struct s *); void old();"
    last = abide("check", "-", "--cc", GCC, input=text, status=3).stdout.splitlines()[-1]
    assert last.endswith("Tested 1 function, 1 callback and 1 type; left out: 1 skipped")


def test_a_toolchain_that_rejects_the_header_leaves_the_others_judged(abide):
    text = "#ifdef PICKY\n#error not for me\n#endif\nint f(int);"
    report = check(abide, text, GCC, f"{GCC} -DPICKY", status=3)
    assert any("not for me" in gap["reason"] for gap in report["gaps"])
    assert report["targets"][0]["toolchains"][GCC]["judged"] == 1


def test_a_c_library_that_a_toolchain_cannot_borrow(abide):
    """clang builds for MSVC's dialect, and MinGW's headers are in GCC's."""
    toolchains = ("x86_64-w64-mingw32-gcc", "clang-22")
    require(*toolchains)
    text = "#include <stdlib.h>\nint f(size_t);"
    report = abide.json("check", "-", *cc(*toolchains), input=text, status=0)
    assert any("tested on what" in note["text"] for note in report["notes"])


def test_a_borrowed_c_library_excuses_no_error_in_the_header(abide):
    toolchains = ("arm-linux-gnueabihf-gcc -mbig-endian", "clang-22 --target=armeb-linux-gnueabihf")
    require("arm-linux-gnueabihf-gcc", "clang-22")
    text = """#include <stdlib.h>
        #ifdef __clang__
        _Static_assert(sizeof(div_t) == 1, "not for me");
        #endif
        int f(size_t);"""
    report = abide.json("check", "-", *cc(*toolchains), input=text, status=3)
    assert any("not for me" in gap["reason"] for gap in report["gaps"])


def test_a_target_without_a_c_library_is_passed_over(abide):
    toolchains = (GCC, "clang-22 --target=loongarch64-linux-gnu")
    require(GCC, "clang-22", "qemu-loongarch64")
    text = "#include <stdlib.h>\nint f(size_t);"
    report = abide.json("check", "-", *cc(*toolchains), input=text, status=0)
    assert report["interface"]["passed_over"] == ["loongarch64-lp64d"]
    abide("check", "-", "--target", "loongarch64-lp64d", input=text, status=2)


def test_names_stay_text_in_every_report(abide):
    text = FAULTY + '#line 7 "<img src=x>|`a`.h"\nvoid f(struct reading);'
    check(abide, text, RISCV_GCC, target=RISCV, extra=("--out", "out"), status=1)
    for form in ("html", "junit"):
        page = abide("report", "out", "--format", form).stdout
        assert "&lt;img src=x&gt;" in page and "<img src=x>" not in page


def test_too_many_files_are_refused(abide):
    (abide.cwd / "many").mkdir()
    for number in range(20001):
        (abide.cwd / "many" / f"{number}.h").touch()
    assert "limit of 20000" in abide("check", "many", status=2).stderr


def test_too_many_declarations_are_refused(abide):
    require(GCC)
    write(abide, {"big.h": "".join(f"int f{number}(int);\n" for number in range(200001))})
    assert "limit of 200000" in abide("check", "big.h", "--cc", GCC, status=2).stderr
