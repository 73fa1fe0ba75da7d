"""A stock compiler refuses some mixes of extensions that it has one by one.

It lacks such a mix. Counted as a rejected test instead, that would leave every long run incomplete.
"""

import pytest
from conftest import require
from replay_support import write_case


def struct(*members, **more):
    return {"kind": "struct", "members": list(members), **more}


def array(element, count=2):
    return {"kind": "array", "count": count, "of": element}


def aligned(base, align):
    return {"kind": "aligned", "align": align, "of": base}


def replay(abide, target, compiler, parameter, size, **more):
    """Returns the outcome's reason, for a function of that one parameter."""
    require(compiler.split()[0])
    signature = {"convention": "default", "result": "void", "parameters": [{"type": parameter}]}
    values = [["00" * size] * 3, [""] * 3]
    write_case(abide.cwd / "case.json", target=target, signature=signature | more, values=values)
    [row] = abide.json("replay", "case.json", "--cc", compiler, status=3)["cases"]
    return row["toolchains"][compiler]["reason"]


RAISED_FIELD = {"type": "int", "kind": "bit-field", "width": 3, "align": 16}
TYPEDEF_FIELD = {"type": aligned("char", 2), "kind": "bit-field", "width": 7}
BITINT = {"type": {"kind": "bitint", "bits": 65}}


@pytest.mark.parametrize(
    ("target", "element", "size", "marks"),
    [
        # In C, these two sizes are rounded up.
        ("x86_64-windows", struct(RAISED_FIELD, pack=4), 4, ["C++"]),
        ("x86_64-windows", struct(TYPEDEF_FIELD, packed=True), 1, ["C++"]),
        ("aarch64-windows", struct({"type": array("double", 0)}), 0, []),
        ("aarch64-windows", aligned(struct(), 8), 0, []),
        # clang gives an atomic type at least one byte.
        ("s390x-elf", {"kind": "atomic", "of": struct({"type": array("short", 0)})}, 0, []),
        # clang aligns the _BitInt to 8, so the struct has 24 bytes.
        ("riscv64-lp64d", aligned(struct({"type": "int"}, BITINT), 16), 32, []),
    ],
)
def test_an_array_of_what_the_compiler_aligns_beyond_its_size(abide, target, element, size, marks):
    parameter = struct({"type": array(element)})
    reason = replay(abide, target, "clang-22", parameter, 2 * size, marks=marks)
    assert reason == "lacks arrays of a record that is aligned beyond its size"


@pytest.mark.parametrize(
    ("compiler", "member"),
    [
        # For Windows, clang does not let a pragma lower the alignment that an attribute gave.
        ("clang-22", struct({"type": "int", "align": 16}, pack=4)),
        ("x86_64-w64-mingw32-gcc", "long double"),
    ],
)
def test_alignas_below_what_the_compiler_gives_the_type(abide, compiler, member):
    parameter = struct({"type": member, "align": 8, "alignas": True})
    reason = replay(abide, "x86_64-windows", compiler, parameter, 8)
    assert reason == "lacks _Alignas below its own alignment of the type"


VECTOR = {"kind": "vector", "count": 4, "of": "int"}


@pytest.mark.parametrize(
    ("target", "compiler", "parameter", "size", "lacked"),
    [
        ("ppc64le-elfv2", "powerpc64le-linux-gnu-gcc", VECTOR, 16, "vectors"),
        ("s390x-elf", "s390x-linux-gnu-gcc -march=z13", VECTOR, 16, "vectors"),
        ("aarch64-aapcs64", "aarch64-linux-gnu-gcc", "__bf16", 2, "__bf16"),
    ],
)
def test_an_argument_that_needs_a_prototype(abide, target, compiler, parameter, size, lacked):
    reason = replay(abide, target, compiler, parameter, size, convention="unprototyped")
    assert reason == f"lacks {lacked} without a prototype"
