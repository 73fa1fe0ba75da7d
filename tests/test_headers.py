"""Reading users' headers, as `abide explain` shows it."""

import os
import shutil
import threading

import pytest
from conftest import write_script

X64 = "x86_64-sysv"
TARGETS = [X64, "aarch64-aapcs64", "arm-aapcs-vfp", "arm-aapcs", "riscv64-lp64d"]
POINTER = "void *"


def on(*targets):
    return [word for target in targets for word in ("--target", target)]


def explain(abide, text, *args, target=X64, status=0):
    return abide.json("explain", "-", *on(target), *args, input=text, status=status)


def names(report):
    return [function["name"] for function in report["functions"]]


def types(function, key="parameters"):
    return [parameter["type"] for parameter in function["signature"][key]]


def locations(function):
    return [value["locations"] for value in [*function["parameters"], function["result"]]]


def struct(*members, kind="struct", **attributes):
    members = [member if "type" in member else {"type": member} for member in members]
    return {"kind": kind, "members": members, **attributes}


def aligned(of, align):
    return {"kind": "aligned", "of": of, "align": align}


PRELUDE = """
#include <stdarg.h>
#include <stdint.h>
#define TWO 2
#define ALIGN(n) __attribute__((__aligned__(n)))
#define PACKED_AS(name) _Pragma("pack(push, 4)") struct name { double d; }; _Pragma("pack(pop)")
#define WRAP(declaration) _Pragma("pack(push, 1)") declaration; _Pragma("pack(pop)")
"""

# Each row: what is declared beforehand, a parameter, and the type that it must have.
READINGS = [
    ("", "const volatile uint16_t x", "unsigned short"),
    ("", "int x[static 3]", POINTER),
    ("", "int x(void)", POINTER),
    ("", "va_list x", POINTER),
    ("", "struct Opaque *restrict x", POINTER),
    ("", "void (__attribute__((regparm(2))) *x)(int)", POINTER),
    ("", "unsigned _BitInt(256) x", {"kind": "bitint", "bits": 256, "unsigned": True}),
    ("typedef int Q __attribute__((mode(HI)));", "Q x", "short"),
    ("enum E1 { A1 = -1, B1 = 5 };", "enum E1 x", {"kind": "enum", "min": -1, "max": 5}),
    ("enum E2 { A2 = 0x80000000 };", "enum E2 x", {"kind": "enum", "min": 2**31, "max": 2**31}),
    (
        "enum E3 : short { A3 };",
        "enum E3 x",
        {"kind": "enum", "form": "fixed type", "of": "short", "max": 1},
    ),
    ("enum E4 { A4 = ~0ULL };", "enum E4 x", "unsigned long"),
    (
        "typedef long V __attribute__((vector_size(8 * TWO)));",
        "V x",
        {"kind": "vector", "of": "long long", "count": 2},
    ),
    (
        "typedef int I2 ALIGN(TWO); typedef I2 I8 ALIGN(8); typedef const I8 Chain;",
        "Chain x",
        aligned(aligned("int", 2), 8),
    ),
    ("", "__typeof__(I2) x", aligned("int", 2)),
    (
        "struct S1 { int a ALIGN(TWO / 1); _Alignas(double) char b; };",
        "struct S1 x",
        struct({"type": "int", "align": 2}, {"type": "char", "align": 8, "alignas": True}),
    ),
    ("struct S2 { char a; } __attribute__((aligned));", "struct S2 x", struct("char", align=16)),
    (
        'struct S3 { char a __attribute__((deprecated("__attribute__((aligned(4)))"))); };',
        "struct S3 x",
        struct("char"),
    ),
    (
        "struct S4 { char a ALIGN(4) ALIGN(16) ALIGN(8); };",
        "struct S4 x",
        struct({"type": "char", "align": 16}),
    ),
    (
        "#pragma pack(push, 8)\nstruct S5 { char a; };\n#pragma pack(pop)",
        "struct S5 x",
        struct("char", pack=8),
    ),
    ("PACKED_AS(S6)", "struct S6 x", struct("double", pack=4)),
    ("WRAP(typedef struct { long a; } S7)", "S7 x", struct("long", pack=1)),
    (
        "struct S8 { union { int a; }; long : 0; _Atomic int b; char c[]; };",
        "struct S8 x",
        struct(
            {"type": struct("int", kind="union"), "kind": "anonymous"},
            {"type": "long", "kind": "unnamed"},
            {"kind": "atomic", "of": "int"},
            {"kind": "array", "of": "char", "flexible": True},
        ),
    ),
]


@pytest.mark.quick
def test_types_are_read_as_declared(abide):
    text = PRELUDE + "".join(
        f"{before}\nvoid f{i}({parameter});\n" for i, (before, parameter, _) in enumerate(READINGS)
    )
    report = explain(abide, text)
    assert report["skipped"] == []
    for function, (_, parameter, expected) in zip(report["functions"], READINGS, strict=True):
        assert types(function) == [expected], parameter
        assert function["signature"]["convention"] == "default"


# Each row: one line that declares a function NAME, and words of the reason to skip it.
SKIPS = [
    ("int NAME();", "no prototype"),
    ("struct Open; void NAME(struct Open x);", "'struct Open' is incomplete"),
    ("enum Later; enum Later NAME(void);", "'enum Later' is incomplete"),
    ("enum __attribute__((mode(QI))) Byte { B }; enum Byte NAME(void);", "mode"),
    ("typedef int *_Nullable H __attribute__((aligned(16))); void NAME(H x);", "alignment"),
    ("void NAME(_Atomic int x);", "_Atomic"),
    ("void NAME(__fp16 x);", "the target has no __fp16"),
    ("void NAME(void *const p __attribute__((pass_object_size(0))));", "pass_object_size"),
    ("typedef float E __attribute__((ext_vector_type(5))); E NAME(void);", "vector"),
    (
        '_Pragma("ms_struct on") struct P { int a; }; _Pragma("ms_struct off")struct P NAME(void);',
        "layout pragma",
    ),
    (
        'struct O { int a; } __attribute__((scalar_storage_order("big-endian")));'
        "void NAME(struct O x);",
        "scalar_storage_order",
    ),
    (
        "struct __attribute__((aligned(8))) F; struct F { int a; }; void NAME(struct F x);",
        "must stand on the definition",
    ),
    ("__attribute__((stdcall)) void NAME(int x);", "stdcall"),
    ("void NAME(int x) __attribute__((stdcall)); ", "stdcall"),
    ("typedef void __attribute__((fastcall)) Fast(int); Fast NAME;", "fastcall"),
    ("__attribute__((regparm(2))) void NAME(int x);", "regparm(2)"),
    ("__attribute__((intel_ocl_bicc)) void NAME(int x);", "intel_ocl_bicc"),
    ("__attribute__((sseregparm)) void NAME(int x);", "sseregparm"),
    ('__attribute__((target("sse4.2"))) void NAME(int x);', "target"),
    ("struct Huge { char a[1L << 40]; }; void NAME(struct Huge x);", "limit of 65536 bytes"),
    ("struct Wraps { char a[(1L << 32) + 1]; }; void NAME(struct Wraps x);", "limit of 65536"),
    (f"void NAME({', '.join(['int'] * 256)});", "limit of 255 parameters"),
    (
        "typedef struct {} D0;"
        + "".join(f"typedef struct {{ D{i} a, b; }} D{i + 1};" for i in range(60))
        + "void NAME(D60 x);",
        "limit of 16384 members",
    ),
    (
        "typedef int N0;"
        + "".join(f"typedef struct {{ N{i} a; }} N{i + 1};" for i in range(300))
        + "void NAME(N300 x);",
        "limit of 64",
    ),
]


def test_what_cannot_be_represented_is_skipped_with_its_line(abide):
    text = "".join(
        f"{line.replace('NAME', f'f{i}')} void fine{i}(int);\n" for i, (line, _) in enumerate(SKIPS)
    )
    report = explain(abide, text)
    assert names(report) == [f"fine{i}" for i in range(len(SKIPS))]
    for i, (skipped, (_, reason)) in enumerate(zip(report["skipped"], SKIPS, strict=True)):
        assert (skipped["name"], skipped["file"], skipped["line"]) == (f"f{i}", "<stdin>", i + 1)
        assert reason in skipped["reason"]


def test_a_dropped_convention_is_noticed_though_the_header_hides_warnings(abide):
    (abide.cwd / "quiet.h").write_text(
        '#pragma GCC diagnostic ignored "-Wattributes"\n#pragma pack(2)\nstruct S { int a; };\n'
    )
    text = """
        #include "quiet.h"
        _Pragma("clang diagnostic ignored \\"-Wignored-attributes\\"")
        __attribute__((stdcall)) void f(int);
        __attribute__((sysv_abi, noipa)) void g(struct S);
    """
    report = explain(abide, text, "--", "-w")
    assert (names(report), report["skipped"][0]["name"]) == (["g"], "f")


def test_a_type_that_one_target_lacks_costs_only_its_functions(abide):
    text = "void wide(__int128 x); void narrow(int x);"
    report = abide.json("explain", "-", *on(X64, "arm-aapcs"), input=text, status=0)
    assert [(function["name"], function["target"]) for function in report["functions"]] == [
        ("wide", X64),
        ("narrow", X64),
        ("narrow", "arm-aapcs"),
    ]
    assert report["skipped"][0]["reason"] == "the target has no __int128"


def test_bf16_where_libclang_lacks_it(abide):
    text = "typedef __bf16 V __attribute__((vector_size(8))); void f(__bf16 a, V b, __fp16 c);"
    (function,) = explain(abide, text, target="arm-aapcs")["functions"]
    assert types(function) == ["__bf16", {"kind": "vector", "of": "__bf16", "count": 4}, "__fp16"]
    assert function["parameters"][0]["declaration"] == "__bf16 a"


def test_va_list_is_a_record_where_the_target_says_so(abide):
    text = "#include <stdarg.h>\nvoid f(va_list);"
    report = abide.json("explain", "-", *on("aarch64-aapcs64", "arm-aapcs"), input=text)
    assert [locations(function)[0] for function in report["functions"]] == [["*x0"], ["r0"]]


def test_a_convention_belongs_to_the_function_it_stands_on(abide):
    text = """#define MS __attribute__((ms_abi))
        MS void by_macro(int);
        typedef void MS Callback(int); Callback by_typedef;
        void takes(void (MS *callback)(int));
        Callback *returns(int);
    """
    functions = explain(abide, text)["functions"]
    assert [locations(function)[0] for function in functions] == [["rcx"]] * 2 + [["rdi"]] * 2


def test_each_function_comes_once_with_its_prototype(abide):
    text = """int f();
        static inline int g(float x) { return f(x); }
        int f(double x);
        int old(x) float x; { return x; }
        typedef long Function(long); Function h;
    """
    functions = explain(abide, text)["functions"]
    assert [(function["name"], function["line"], types(function)) for function in functions] == [
        ("f", 1, ["double"]),
        ("g", 2, ["float"]),
        ("old", 4, ["double"]),
        ("h", 5, ["long"]),
    ]


def test_includes_flags_and_selection(abide):
    (abide.cwd / "deps").mkdir()
    (abide.cwd / "deps/dep.h").write_text(
        "#pragma once\n#pragma pack(2)\nstruct D { REAL r; };\n#pragma pack()\nvoid dep(int);\n"
    )
    (abide.cwd / "api.h").write_text("#include <dep.h>\n#include <stdlib.h>\nvoid api(struct D);\n")
    (abide.cwd / "all.h").write_text('#include <string.h>\n#include "api.h"\n')

    def read(header, *args):
        return abide.json("explain", header, *on(X64), *args, "--", "-Ideps", "-DREAL=double")

    dep, api = read("api.h")["functions"]
    assert dep["name"] == "dep"
    assert types(api) == [struct("double", pack=2)]
    assert names(read("api.h", "--function", "dep", "--function", "ldiv")) == ["dep", "ldiv"]
    assert names(read("all.h")) == ["dep", "api"]


def test_varargs_are_read_in_the_scope_of_the_header(abide):
    text = "#define REAL float\ntypedef struct { char c; } T; int f(int, ...); int g(int);"
    f, g = explain(abide, text, "--varargs", "T, void (*)(int, int), REAL, char[4]")["functions"]
    assert types(f, "varargs") == [struct("char"), POINTER, "float", POINTER]
    assert locations(f) == [["rdi"], ["rsi"], ["rdx"], ["xmm0"], ["rcx"], ["rax"]]
    assert locations(g) == [["rdi"], ["rax"]]


@pytest.mark.parametrize(
    ("text", "args", "message"),
    [
        ("foo_t g(void);", [], "unknown type name 'foo_t'"),
        ("void f(const foo_t);", [], "<stdin>:1:14: type specifier missing"),
        ("#include <absent.h>\n", [], "-- -I FOLDER"),
        ("", [], "is empty"),
        ("/* nothing */ struct S;", [], "declares no function"),
        ("int f();", [], "<stdin>:1: skipped f"),
        ("int f(int);", ["--function", "g"], "declares no function 'g'"),
        ("int f(int);", ["--", "--no-such-flag"], "--no-such-flag"),
        ("int f(int);", ["--", "-m32"], "pointer"),
        ("int f(int);", ["--varargs", "int"], "no selected function"),
        ("int f(int, ...);", ["--varargs", "foo_t"], "unknown type name in 'foo_t'"),
        ("int f(int, ...);", ["--varargs", "unsigned lnog"], "'lnog' is no type"),
        ("int f(int, ...);", ["--varargs", "struct S"], "'struct S' is incomplete"),
        ("int f(int, ...);", ["--varargs", "int); void g(int"], "unbalanced"),
        ("int f(int, ...);", ["--varargs", "int, ..."], "not '...'"),
    ],
)
def test_bad_input_names_its_cause(abide, text, args, message):
    assert message in abide("explain", "-", *on(X64), *args, input=text, status=2).stderr


def test_unreadable_files(abide):
    (abide.cwd / "wide.h").write_text("int f(int);", encoding="utf-16")
    for path, message in [("absent.h", "No such file"), (".", "UTF-16"), ("wide.h", "UTF-16")]:
        assert message in abide("explain", path, status=2).stderr


def test_a_header_as_windows_saves_it(abide):
    text = "#pragma pack(2)\nstruct S { int größe; };\n/* é */\nint maß(struct S naïve, ...); // ü"
    (abide.cwd / "plain.h").write_text(text, encoding="utf-8")
    (abide.cwd / 'sävé "d".h').write_text(text, encoding="utf-8-sig", newline="\r\n")
    plain, saved = (
        abide.json("explain", name, "--varargs", "struct S", env={"LC_ALL": "C"})["functions"][0]
        for name in ["plain.h", 'sävé "d".h']
    )
    assert (plain["name"], plain["line"], types(plain)) == ("maß", 4, [struct("int", pack=2)])
    assert {**saved, "file": "plain.h"} == plain


def test_a_pipe_serves_several_targets(abide):
    pipe = abide.cwd / "pipe.h"
    os.mkfifo(pipe)
    threading.Thread(target=pipe.write_text, args=["void f(long);"], daemon=True).start()
    report = abide.json("explain", pipe, *on(X64, "arm-aapcs"), timeout=60)
    assert [locations(function) for function in report["functions"]] == [
        [["rdi"], []],
        [["r0"], []],
    ]


def test_standard_types_need_no_c_library(abide):
    text = "#include <stdbool.h>\n#include <stddef.h>\n#include <stdint.h>\n"
    text += "void f(bool, size_t, int64_t);"
    # As the host's headers look to a target whose own are not installed.
    (abide.cwd / "stdint.h").write_text("#include <bits/of-another-target.h>\n")
    flags = ["--", "-nostdlibinc", "-idirafter", "."]
    report = abide.json("explain", "-", *on(*TARGETS), *flags, input=text)
    sizes = [[value["size"] for value in f["parameters"]] for f in report["functions"]]
    assert sizes == [[1, 8, 8], [1, 8, 8], [1, 4, 8], [1, 4, 8], [1, 8, 8]]

    failed = abide("explain", "-", *on("arm-aapcs"), *flags, input="#include <stdio.h>", status=2)
    assert "libc6-dev-armel-cross" in failed.stderr


@pytest.mark.parametrize(
    ("header", "present", "absent"),
    [("stdlib.h", "lldiv", "select"), ("complex.h", "cpowl", "abs")],
)
def test_system_headers(abide, header, present, absent):
    report = abide.json("explain", f"/usr/include/{header}", status=0)
    assert report["skipped"] == []
    assert present in names(report)
    assert absent not in names(report)


@pytest.mark.quick
def test_text_shows_places_rules_and_duties(abide):
    text = "struct Big { long v[3]; }; struct Big f(signed char c, ...);"
    shown = abide("explain", "-", *on(X64), "--varargs", "float", input=text, status=0).stdout
    function = explain(abide, text, "--varargs", "float")["functions"][0]
    assert locations(function) == [["rsi"], ["xmm0"], ["*rdi"]]
    for expected in [
        "parameter 1: signed char c",
        "-> rsi",
        "sign-extended to 32 bits",
        "float, promoted to double",
        "-> *rdi",
        "low byte of rax to 1",
        "result's address in rax",
        *(f"[{rule}] " for rule in function["result"]["rules"]),
    ]:
        assert expected in shown


def test_an_unspecified_value_takes_later_ones_along(abide):
    text = "struct S { _Atomic int a; }; void f(int a, struct S b, int c);"
    parameters = explain(abide, text)["functions"][0]["parameters"]
    assert [value["unspecified"] for value in parameters] == [None, *["common/atomic"] * 2]
    assert abide("explain", "-", *on(X64), input=text).stdout.count("only a guess") == 2


def test_the_helper_is_found_in_libexec_or_named(abide):
    built = abide.path
    (abide.cwd / "bin").mkdir()
    abide.path = shutil.copy(built, abide.cwd / "bin")
    assert "abide-import" in abide("explain", "-", input="void f(void);", status=3).stderr

    helper = abide.cwd / "libexec/abide/abide-import"
    helper.parent.mkdir(parents=True)
    helper.symlink_to(built.with_name("abide-import"))
    assert names(explain(abide, "void f(void);")) == ["f"]

    helper.unlink()
    write_script(helper, "kill -SEGV $$")
    assert "libclang crashed" in abide("explain", "-", input="void f(void);", status=3).stderr
