"""`check` and `explain` on C++: the real classes, as each toolchain reads and compiles them."""

import json
from pathlib import Path

import pytest
from conftest import ROOT, cc, require, write_script
from tampering import run_sh, tampered, without_cxx

GXX, CLANG = "x86_64-linux-gnu-g++", "clang++-19"
X86 = ("--target", "x86_64-sysv")

SHAPES = """
namespace geometry {
struct point { float x, y; };
class shape {
  public:
    explicit shape(point origin);
    shape(const shape &) = delete;
    virtual ~shape();
    virtual double area() const = 0;
    static shape *make(point);
    point operator+(const shape &) const;
    template <class T> T as() const;
  private:
    unsigned sides : 5;
};
struct square : shape { char fill; };
int scale(int);
double scale(double);
void visit(double (shape::*)() const);
}
extern "C" int plain(geometry::point);
"""

STANDARD = """
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
int sum(std::span<const int> values, int first);
std::optional<int> find(std::string_view text, std::optional<double> weight);
std::pair<int, float> both(std::pair<double, double>);
std::unique_ptr<int> own(std::unique_ptr<int>, int);
"""


def write(abide, name, text):
    (abide.cwd / name).write_text(text)
    return name


def placements(abide, *words, **options):
    """Each function's name, with the places of its parameters and then of its result."""
    return [
        (
            each["name"],
            [",".join(value["locations"]) for value in [*each["parameters"], each["result"]]],
        )
        for each in abide.json("explain", *words, status=0, **options)["functions"]
    ]


def require_instances(abide):
    done = abide(
        "explain", "-", "-x", "c++", input="template <class T> struct s { T m; }; s<int> f();"
    )
    if "libclang 21" in done.stdout + done.stderr:
        require("libclang-21-or-later")


@pytest.mark.quick
def test_namespaces_overloads_and_members_are_explained(abide):
    assert placements(abide, write(abide, "api.hpp", SHAPES), *X86) == [
        ("geometry::shape::shape", ["rdi", "xmm0", ""]),
        ("geometry::shape::~shape", ["rdi", ""]),
        ("geometry::shape::area", ["rdi", "xmm0"]),
        ("geometry::shape::make", ["xmm0", "rax"]),
        ("geometry::shape::operator+", ["rdi", "rsi", "xmm0"]),
        ("geometry::scale", ["rdi", "rax"]),
        ("geometry::scale", ["xmm0", "xmm0"]),
        ("geometry::visit", ["rdi,rsi", ""]),
        ("plain", ["xmm0", "rax"]),
    ]


@pytest.mark.parametrize("pattern", ["area", "shape::area", "geometry::shape::ar*"])
def test_a_name_needs_no_scope(abide, pattern):
    found = placements(abide, write(abide, "api.hpp", SHAPES), *X86, "--function", pattern)
    assert [name for name, _ in found] == ["geometry::shape::area"]


@pytest.mark.parametrize(
    ("words", "place"),
    [
        (["api.h"], "a0"),
        (["api.HPP"], "a1"),
        (["api.h", "-x", "c++"], "a1"),
        (["api.h", "--", "-x", "c++"], "a1"),
        (["api.h", "--", "-std=c++17"], "a1"),
        (["api.hpp", "-x", "c"], "a0"),
    ],
)
def test_the_language_decides_whether_an_empty_struct_is_passed(abide, words, place):
    write(abide, words[0], "\ufeffstruct e {};\r\nvoid f(struct e a, int b);\r\n")
    [(_, places)] = placements(abide, "--target", "riscv64-lp64d", *words)
    assert places[1] == place


def test_a_language_that_is_not_read_is_named(abide):
    assert "Objective-C++" in abide("explain", write(abide, "a.mm", "int f();"), status=2).stderr
    assert "c or c++" in abide("explain", "a.h", "-x", "rust", status=2).stderr


def test_a_cxx_header_that_is_read_as_c_gets_a_hint(abide):
    require(GXX)
    done = abide("check", write(abide, "api.h", SHAPES), *X86, "--cc", GXX, status=2)
    assert "-x c++" in done.stderr


def test_all_of_a_header_is_tested(abide):
    require(GXX, CLANG)
    report = abide.json("check", write(abide, "api.hpp", SHAPES), *X86, *cc(GXX, CLANG), status=0)
    counts = report["interface"]
    assert (counts["functions"], counts["callbacks"], counts["types"]) == (9, 1, 3)
    assert "template" in report["notes"][0]["text"]


def test_standard_types_by_value(abide):
    require(GXX, CLANG)
    require_instances(abide)
    header = write(abide, "api.hpp", STANDARD)
    assert dict(placements(abide, header, *X86)) == {
        "sum": ["rdi,rsi", "rdx", "rax"],
        "find": ["rdi,rsi", "xmm0,rdx", "rax"],
        "both": ["xmm0,xmm1", "rax"],
        "own": ["*rsi", "rdx", "*rdi"],
    }
    compilers = cc(f"{GXX} -std=c++20", f"{CLANG} -std=c++20 -O2")
    report = abide.json("check", header, *X86, *compilers, status=0)
    assert report["interface"]["functions"] == 4


def test_a_constrained_destructor_counts_only_where_it_is_chosen(abide):
    require_instances(abide)
    text = """template <class T> struct box { T m;
              ~box() requires(sizeof(T) > 4) {} ~box() = default; };
              void f(box<int>, box<long>);"""
    assert placements(abide, "-", "-x", "c++", *X86, input=text) == [("f", ["rdi", "*rsi", ""])]


def test_a_finding_names_the_users_function_and_reproduces(abide):
    """GCC 12 does not notice that the implicit constructors of `holder` are deleted."""
    require("x86_64-linux-gnu-g++-12", CLANG)
    text = """struct lock { int n; lock(const lock &) = delete; };
              struct holder { lock held; };
              namespace api { void take(holder h); }"""
    compilers = cc("x86_64-linux-gnu-g++-12", CLANG)
    report = abide.json(
        "check", write(abide, "a.hpp", text), *X86, *compilers, "--out", "out", status=1
    )
    [finding] = report["findings"]
    assert (finding["kind"], finding["toolchains"]) == ("violation", ["x86_64-linux-gnu-g++-12"])
    assert [each["name"] for each in finding["affects"]] == ["api::take"]
    assert run_sh(abide, finding) == 1
    assert run_sh(abide, finding, CLANG) == 0


def test_a_base_at_another_offset_has_a_minimal_file(abide):
    require(GXX)
    text = """struct b { int n; char c; b() = default; };
              struct d : b { char e; unsigned f : 3; }; void f(d);"""
    compilers = cc(f"{GXX} -std=c++17", f"{GXX} -std=c++20")
    report = abide.json(
        "check", write(abide, "a.hpp", text), *X86, *compilers, "--out", "out", status=1
    )
    [finding] = report["findings"]
    assert (finding["kind"], finding["rule"]) == ("disagreement", "itanium/unspecified.pod")
    assert (abide.cwd / "out" / finding["folder"] / "minimal.cpp").exists()
    assert run_sh(abide, finding) == 1


def test_a_bit_field_of_a_class_is_placed_and_checked(abide):
    require(GXX)
    text = "class c { char a; int b : 4; public: c(); }; void f(c);"
    words = ("check", write(abide, "a.hpp", text), *X86, "--out", "out")
    [finding] = abide.json(*words, "--cc", f"{GXX} -mms-bitfields", status=1)["findings"]
    assert finding["fault"] == "layout"


def treating_real_class_otherwise(abide, edit):
    """A g++ that edits the user's preprocessed text before it compiles it, and no other."""
    return write_script(
        abide.cwd / "bin" / "g++",
        f"""for word; do case $word in *declarations.ii) sed -i '{edit}' "$word";; esac; done
        exec {GXX} "$@" """,
    )


def test_a_real_class_that_is_passed_unlike_its_model_never_passes(abide):
    require(GXX)
    odd = treating_real_class_otherwise(abide, "s/long n;/long n; ~s();/")
    words = ("check", write(abide, "a.hpp", "struct s { long n; }; void f(s);"), *X86)
    report = abide.json(*words, "--cc", odd, status=3)
    assert "passes the class with other code" in report["skipped"][0]["reason"]
    [finding] = abide.json(*words, *cc(odd, GXX), status=1)["findings"]
    assert finding["fault"] == "declaration"
    assert "by address" in json.dumps(finding)


def test_a_real_bit_field_that_lies_unlike_its_model_never_passes(abide):
    require(GXX)
    odd = treating_real_class_otherwise(abide, "s/int a : 3/int a : 4/")
    header = write(abide, "a.hpp", "struct s { int a : 3; int b : 2; }; void f(s *);")
    report = abide.json("check", header, *X86, "--cc", odd, status=3)
    assert "reads a with other code" in report["skipped"][0]["reason"]


def test_what_cannot_be_modelled_is_listed(abide):
    require(GXX)
    text = "struct a { int n; }; struct b : virtual a {}; void f(b); int g(a);"
    words = ("check", write(abide, "a.hpp", text), *X86, "--cc", GXX)
    skipped = abide.json(*words, status=3)["skipped"]
    assert {each["name"] for each in skipped} == {"f", "b"}
    assert all("virtual base" in each["reason"] for each in skipped)
    abide(*words, "--exclude", "f", "--exclude", "b", status=0)


def test_a_toolchain_without_cxx_never_passes(abide):
    require(GXX, CLANG)
    words = ("check", write(abide, "a.hpp", "int f(int);"), *X86)
    lacking = without_cxx(abide.cwd, "x86_64-linux-gnu-gcc")
    assert "lacks C++" in abide(*words, "--cc", lacking, status=2).stderr
    abide(*words, *cc(lacking, CLANG), status=3)


def test_a_source_gives_what_it_defines_and_calls(abide):
    require(GXX)
    text = """struct pair { float a, b; pair(float); pair operator-() const;
                            void log(const char *, ...); };
              void unused(pair);
              float run(pair *p, float (pair::*m)(double)) {
                  p->log("", 1.5f); return (-pair(2)).a + (p->*m)(1); }"""
    source = write(abide, "a.cpp", text)
    names = {name for name, _ in placements(abide, source, *X86)}
    assert {"run", "pair::pair", "pair::operator-", "pair::log"} <= names
    assert "unused" not in names
    report = abide.json("check", source, *X86, "--cc", GXX, status=0)
    assert report["interface"]["calls"] == 2


def test_classes_that_are_hard_to_name(abide):
    require(GXX)
    text = """typedef struct { int x; } untagged;
              struct stat { int n; }; int stat(struct stat);
              namespace { struct hidden { double d; }; }
              #pragma pack(2)
              class outer { struct inner { char c; long n; union { int i; float f; }; };
                            inner f(untagged, hidden); };"""
    report = abide.json("check", write(abide, "a.hpp", text), *X86, "--cc", GXX, status=0)
    assert (report["interface"]["functions"], report["interface"]["types"]) == (2, 5)


def test_generated_classes_read_back_as_they_were_drawn(abide):
    """The speller and the reader were written apart, so each checks the other."""
    features = ("--features", "plain,cxx,unions,bitfields,aligned,packed,anonymous")
    drawn = abide.json("gen", *X86, *features, "--count", 300, status=0)["functions"]
    free = {each["name"]: each for each in drawn if 'extern "C++"' in each["declaration"]}
    header = write(abide, "all.hpp", "\n".join(each["declaration"] for each in free.values()))
    report = abide.json("explain", header, *X86, "--function", "f*", status=0)
    assert not report["skipped"]
    assert len(report["functions"]) == len(free) > 100
    for each in report["functions"]:
        assert shape(each["signature"]) == shape(free[each["name"]]["signature"])


def shape(json_value):
    """Without what the speller adds to a class so that it can be built, and twins' numbers."""
    added = ("has a constructor", "defaulted constructor")
    if isinstance(json_value, list):
        return [shape(each) for each in json_value if each not in added]
    if not isinstance(json_value, dict):
        return json_value
    parts = {key: shape(each) for key, each in json_value.items() if key != "twin"}
    return {key: each for key, each in parts.items() if each != []}


def test_box2d(abide):
    require(GXX, CLANG)
    header = Path("/usr/include/box2d/box2d.h")
    if not header.exists():
        require("libbox2d-dev")
    report = abide.json(
        "check", header, "-x", "c++", *X86, "--cc", GXX, "--function", "b2Body::*", status=0
    )
    assert report["interface"]["functions"] > 60


def test_a_layout_that_changes_once_the_type_is_used_has_a_reproducer(abide):
    """g++ forgets the typedef's alignment when it declares the struct's assignment."""
    require(GXX)
    case = ROOT / "corpus-newest/x86_64-sysv/x86_64-sysv-11b60333.json"
    (finding,) = abide.json("replay", case, "--cc", GXX, "--out", "out", status=1)["findings"]
    assert finding["fault"] == "layout" and finding["reproduces"]


@pytest.mark.parametrize(
    "declaration",
    [
        "void f(int);",
        "struct S { long n; void f(int); };",
        "struct S { long n; S(int); };",
        "struct S { long n; ~S(); S(const S &); }; void f(S, int);",
    ],
)
def test_a_fault_that_only_the_batchs_own_text_shows_reproduces(abide, declaration):
    script = r"s/(\*\(int \*\)\(abide_memory \+ [0-9]+\) = )/\1 1 + /"
    wrong = tampered(abide.cwd, CLANG, source=script, files="*.cpp")
    (abide.cwd / "api.hpp").write_text(declaration)
    report = abide.json("check", "api.hpp", *X86, *cc(wrong), "--out", "out", status=1)
    for finding in report["findings"]:
        assert finding["reproduces"]
        assert run_sh(abide, finding, CLANG) == 0
