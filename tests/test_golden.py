"""Placements that were worked out from the ABI documents. golden/README.md has the notation."""

import re
import shlex
from pathlib import Path

import pytest

GOLDEN = Path(__file__).parent / "golden"
LINE = re.compile(r"// (?:result|(\d+)(?:-(\d+))?): ([^=]+)(?:= (.+))?")

DUTY = re.compile(r"// (caller|callee) (\S+): (\d+)-(\d+) = (\S+)")
LAYOUT = re.compile(r"\d+/\d+")


def read_options(text):
    return shlex.split(" ".join(re.findall(r"^// options: (.*)", text, re.MULTILINE)))


def read_block(block):
    """Maps each parameter's number, and "result", to its locations and its rules or None."""
    expected = {}
    for line in block.splitlines():
        if DUTY.fullmatch(line):
            continue
        match = LINE.fullmatch(line)
        assert match, f"not an expectation: {line}"
        first, last, places, rules = match.groups()
        values = range(int(first), int(last or first) + 1) if first else ["result"]
        for value, place in zip(values, places.split(";"), strict=True):
            assert value not in expected, f"stated twice: {line}"
            locations = [] if place.strip() == "-" else place.split()
            expected[value] = (locations, rules and rules.split())
    expected.setdefault("result", ([], []))
    return expected


def read_blocks(text):
    return re.findall(r"(?:^//(?! options:).*\n)+", text, re.MULTILINE)


def is_met(value, locations, rules):
    if len(locations) == 1 and LAYOUT.fullmatch(locations[0]):
        return locations[0] == f"{value['size']}/{value['align']}"
    # An id is cited in full or from after its slash.
    cited = {rule if rule in (rules or []) else rule.split("/", 1)[1] for rule in value["rules"]}
    if locations == ["?"]:
        return bool(value.get("unspecified")) and cited >= set(rules or [])
    return (
        not value.get("unspecified")
        and value["locations"] == locations
        and (rules is None or cited == set(rules))
    )


def missing_duties(function, block):
    duties = [
        tuple(str(duty[key]) for key in ("side", "location", "min", "max", "rule"))
        for duty in function["duties"]
    ]
    return [
        f"{function['name']}: expected {duty}, got {duties}"
        for duty in DUTY.findall(block)
        if duty not in duties
    ]


def differences(function, block):
    expected = read_block(block)
    values = dict(enumerate(function["parameters"], 1), result=function["result"])
    assert values.keys() == expected.keys(), f"{function['name']}: each value needs one line"
    return [
        f"{function['name']} {name}: expected {expected[name]}, got {value}"
        for name, value in values.items()
        if not is_met(value, *expected[name])
    ]


@pytest.mark.parametrize(
    "header", sorted(GOLDEN.glob("*/*.h")), ids=lambda path: str(path.relative_to(GOLDEN))
)
def test_placements(abide, require, header):
    text = header.read_text(encoding="utf-8")
    arguments = [header, "--target", header.parent.name, *read_options(text)]
    require(*re.findall(r"--cc '?([^ ']+)", text))
    functions = abide.json("explain", *arguments, status=0)["functions"]
    blocks = read_blocks(text)

    assert len(functions) == len(blocks) > 0, "each function needs one block of // lines"
    wrong = [
        difference
        for function, block in zip(functions, blocks, strict=True)
        for difference in differences(function, block) + missing_duties(function, block)
    ]
    assert not wrong, "\n".join(wrong)
