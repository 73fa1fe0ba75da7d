"""Finds the mutants of a C file.

The parser knows brackets, statements and precedence, but no types. It relies on clang-format, which
puts spaces on both sides of an operator only if it is binary.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

TOKEN = re.compile(
    r"""(?P<skip>/\*.*?\*/|^\#(?!define)[^\n]*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
    r"|(?P<define>^\#define(?:\\\n|[^\n])*)"
    r"|\w+|->|\+\+|--|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S",
    re.DOTALL | re.MULTILINE,
)
ASSIGNMENTS = {"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "<<=", ">>="}
# The loosest first.
PRECEDENCE = [
    *({each} for each in ("||", "&&", "|", "^", "&")),
    {"==", "!="},
    {"<", "<=", ">", ">="},
    {"<<", ">>"},
    {"+", "-"},
    {"*", "/", "%"},
]
SWAPS = {
    "&&": ("&& for ||", "||"),
    "||": ("&& for ||", "&&"),
    "<": ("moved relation", "<="),
    "<=": ("moved relation", "<"),
    ">": ("moved relation", ">="),
    ">=": ("moved relation", ">"),
    "==": ("negated condition", "!="),
    "!=": ("negated condition", "=="),
    "+": ("other arithmetic", "-"),
    "-": ("other arithmetic", "+"),
    "MIN": ("other arithmetic", "MAX"),
    "MAX": ("other arithmetic", "MIN"),
}
DECLARATION = re.compile(r"\w+ \**[\w(]|g_auto")


@dataclass
class Node:
    """A token, or a bracket with all that it holds."""

    text: str
    start: int
    end: int
    inside: list["Node"] = field(default_factory=list)


@dataclass(frozen=True)
class Mutant:
    operator: str
    start: int
    end: int
    replacement: str
    # "expression", "statement", "jump", or "table" where C wants a constant.
    form: str = "expression"

    def applied_to(self, source: str) -> str:
        return source[: self.start] + self.replacement + source[self.end :]


def parse(source: str, start: int, end: int) -> list[Node]:
    open_brackets = [Node("", start, end)]
    for match in TOKEN.finditer(source, start, end):
        node = Node(match[0], *match.span())
        if match["define"]:
            node = Node("#", *match.span(), parse(source, node.start + 1, node.end))
        if node.text in (")", "]", "}"):
            open_brackets.pop().end = node.end
        elif not match["skip"] or node.text[0] in "\"'":
            open_brackets[-1].inside.append(node)
        if node.text in ("(", "[", "{"):
            open_brackets.append(node)
    return open_brackets[0].inside


def split(nodes: Sequence[Node], at: Sequence[int]) -> list[Sequence[Node]]:
    return [nodes[a + 1 : b] for a, b in zip([-1, *at], [*at, len(nodes)], strict=True)]


def find(nodes: Sequence[Node], *texts: str) -> list[int]:
    return [i for i, node in enumerate(nodes) if node.text in texts]


class Finder:
    def __init__(self, source: str) -> None:
        self.source = source

    def text(self, nodes: Sequence[Node]) -> str:
        return self.source[nodes[0].start : nodes[-1].end]

    def swap(self, nodes: Sequence[Node], node: Node) -> Mutant:
        operator, other = SWAPS[node.text]
        start, end = nodes[0].start, nodes[-1].end
        text = self.source[start : node.start] + other + self.source[node.end : end]
        return Mutant(operator, start, end, text)

    def number(self, node: Node, form: str) -> Iterator[Mutant]:
        if match := re.fullmatch(r"(0x[\da-f]+|\d+)(U?)", node.text):
            value = int(match[1], 0)
            for other in (value - 1, value + 1)[value == 0 :]:
                yield Mutant("off by one", node.start, node.end, f"{other}{match[2]}", form)

    def table(self, nodes: Sequence[Node]) -> Iterator[Mutant]:
        for node in nodes:
            if node.text != "0":
                yield from self.number(node, "table")
            yield from self.table(node.inside)

    def operand(self, nodes: Sequence[Node]) -> Iterator[Mutant]:
        for i, node in enumerate(nodes):
            call = nodes[i : i + 2]
            yield from self.number(node, "expression")
            if node.text in ("MIN", "MAX"):
                yield self.swap(call, node)
            if node.text == "round_up" and call[1:]:
                value = self.text(call[1].inside[: find(call[1].inside, ",")[0]])
                yield Mutant("dropped rounding", node.start, call[1].end, f"({value})")
            for item in split(node.inside, find(node.inside, ",")):
                # As a whole argument or initializer, 0 mostly stands for "none".
                if item and (self.text(item) != "0" or node.text == "["):
                    yield from self.expression(item)

    def chain(self, nodes: Sequence[Node], at: list[int]) -> Iterator[Mutant]:
        operands = split(nodes, at)
        yield from (self.swap(nodes, nodes[i]) for i in at if nodes[i].text in SWAPS)
        for operand in operands:
            if nodes[at[0]].text in ("&&", "||"):
                neutral = "true" if nodes[at[0]].text == "&&" else "false"
                yield Mutant("skipped comparison", operand[0].start, operand[-1].end, neutral)
            yield from self.expression(operand)

    def condition(self, nodes: Sequence[Node]) -> Iterator[Mutant]:
        found = list(self.expression(nodes))
        negated = Mutant(
            "negated condition", nodes[0].start, nodes[-1].end, f"!({self.text(nodes)})"
        )
        spans = [(each.operator, each.start, each.end) for each in found]
        if (negated.operator, negated.start, negated.end) not in spans:
            yield negated
        yield from found

    def expression(self, nodes: Sequence[Node]) -> Iterator[Mutant]:
        if at := find(nodes, ",") or find(nodes, *ASSIGNMENTS):
            for part in split(nodes, at):
                yield from self.expression(part)
            return
        if at := find(nodes, "?"):
            colon = find(nodes, ":")[0]
            yield from self.condition(nodes[: at[0]])
            yield from self.expression(nodes[at[0] + 1 : colon])
            yield from self.expression(nodes[colon + 1 :])
            return
        for level in PRECEDENCE:
            if at := [i for i in find(nodes, *level) if self.source[nodes[i].end].isspace()]:
                yield from self.chain(nodes, at)
                return
        yield from self.operand(nodes)

    def simple_statement(self, nodes: Sequence[Node]) -> Iterator[Mutant]:
        first, start, end = nodes[0].text, nodes[0].start, nodes[-1].end
        if first == "static":
            yield from self.table(nodes)
        elif first in ("return", "break", "continue") and len(nodes) == 1:
            yield Mutant("dropped statement", start, end, "", "jump")
        elif first != "g_assert":
            if first != "return" and not DECLARATION.match(self.text(nodes)):
                yield Mutant("dropped statement", start, end, "", "statement")
            yield from self.expression(nodes[first == "return" :])

    def heading(self, keyword: str, nodes: Sequence[Node]) -> Iterator[Mutant]:
        if keyword == "if":
            yield Mutant("skipped comparison", nodes[0].start, nodes[-1].end, "false")
            yield from self.condition(nodes)
            return
        for part in split(nodes, find(nodes, ";")):
            yield from self.expression(part)

    def block(self, nodes: Sequence[Node]) -> Iterator[Mutant]:
        while nodes:
            first, length = nodes[0].text, 1
            if first == "{":
                yield from self.block(nodes[0].inside)
            elif first in ("if", "for", "while", "switch"):
                yield from self.heading(first, nodes[1].inside)
                length = 2
            elif first in ("case", "default"):
                length = find(nodes, ":")[0] + 1
            elif first not in ("else", "do", ";"):
                length = find(nodes, ";")[0]
                yield from self.simple_statement(nodes[:length])
            nodes = nodes[length:]

    def file(self) -> Iterator[Mutant]:
        nodes = parse(self.source, 0, len(self.source))
        for node in nodes:
            # clang-format starts a line with a brace only for the body of a function.
            if node.text == "{" and self.source[node.start - 1] == "\n":
                yield from self.block(node.inside)
            else:
                yield from self.table([node])


def mutants_of(source: str) -> list[Mutant]:
    return list(Finder(source).file())


def with_switches(source: str, mutants: dict[int, Mutant]) -> str:
    """The source with all of the mutants, each of which is in force while MUTANT(its number) is."""
    edits: list[tuple[int, int, int, str]] = []
    ordered = sorted(mutants.items(), key=lambda item: (item[1].start, -item[1].end))
    for depth, (number, mutant) in enumerate(ordered):
        before, after = {
            "expression": (f"(MUTANT({number}) ? ({mutant.replacement}) : (", "))"),
            "statement": (f"(MUTANT({number}) ? (void)0 : (void)(", "))"),
            "jump": (f"if (MUTANT({number})) {{}} else ", ""),
        }[mutant.form]
        edits += [(mutant.start, 1, depth, before), (mutant.end, 0, -depth, after)]
    text, done = [], 0
    for position, _, _, insertion in sorted(edits):
        text += [source[done:position], insertion]
        done = position
    return "".join([*text, source[done:]])
