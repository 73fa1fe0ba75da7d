"""A conventional ABI tester, for abide's speed to be compared with.

It works as such tools usually do. Each value is a literal in the source, the receiver compares each
leaf in C, and the program of each caller and callee is linked and run by itself.
"""

import os
import random
import subprocess
import tempfile
from dataclasses import dataclass
from itertools import product
from pathlib import Path

INTEGERS = ["signed char", "unsigned char", "short", "unsigned short", "int", "unsigned", "long"]
REALS = ["float", "double"]
SCALARS = [*INTEGERS, "long long", *REALS, "void *"]
SIGNATURES = 300
SIDES = ("caller", "callee")


@dataclass
class Type:
    spelling: str
    leaves: dict[str, str]  # from a path, such as ".m1[0]", to the type of that scalar


def scalar(spelling: str) -> Type:
    return Type(spelling, {"": spelling})


class Sources:
    def __init__(self, seed: int) -> None:
        self.dice = random.Random(seed)
        self.header = ["extern int wrong;"]
        self.bodies: dict[str, list[str]] = {side: [] for side in SIDES}
        self.leaves = 0

    def draw_type(self, depth: int = 0) -> Type:
        """Nearly half of the values are structs, and a third of those have reals of one type."""
        if depth > 2 or self.dice.random() > (0.2 if depth else 0.45):
            return scalar(self.dice.choice(SCALARS))
        real = scalar(self.dice.choice(REALS)) if self.dice.random() < 1 / 3 else None
        members, leaves = "", {}
        for number in range(self.dice.randint(1, 4)):
            member = real or self.draw_type(depth + 1)
            count = self.dice.randint(1, 3) if self.dice.random() < 0.1 else None
            members += f"{member.spelling} m{number}{f'[{count}]' if count else ''}; "
            elements = [f"[{index}]" for index in range(count)] if count else [""]
            for element, (path, leaf) in product(elements, member.leaves.items()):
                leaves[f".m{number}{element}{path}"] = leaf
        self.header.append(f"struct t{len(self.header)} {{ {members}}};")
        return Type(f"struct t{len(self.header) - 1}", leaves)

    def transfer(self, name: str, type_: Type) -> tuple[str, str]:
        """The sender's statements, and the receiver's."""
        send = receive = ""
        for path, leaf in type_.leaves.items():
            literal = f"({leaf}){self.dice.randint(1, 127)}"
            send += f"{name}{path} = {literal}; "
            receive += f"if ({name}{path} != {literal}) wrong++; "
        self.leaves += len(type_.leaves)
        return send, receive

    def add_function(self, name: str) -> None:
        result = self.draw_type()
        values = {f"p{number}": self.draw_type() for number in range(self.dice.randint(1, 12))}
        declared = [f"{type_.spelling} {value}" for value, type_ in values.items()]
        transfers = [self.transfer(value, type_) for value, type_ in values.items()]
        sends, receives = ("".join(statements) for statements in zip(*transfers, strict=True))
        send_back, receive_back = self.transfer("result", result)
        head = f"{result.spelling} {name}({', '.join(declared)})"
        call = f"{result.spelling} result = {name}({', '.join(values)});"
        self.header.append(f"{head};")
        self.bodies["callee"].append(
            f"{head} {{ {result.spelling} result; {receives}{send_back}return result; }}"
        )
        self.bodies["caller"].append(
            f"void call_{name}(void) {{ {'; '.join(declared)}; {sends}{call} {receive_back}}}"
        )

    def write(self, folder: Path, count: int) -> None:
        for number in range(count):
            self.add_function(f"f{number}")
        calls = "".join(f"call_f{number}(); " for number in range(count))
        self.bodies["caller"].append(f"int wrong; int main(void) {{ {calls}return wrong > 0; }}")
        for side in SIDES:
            (folder / f"{side}.c").write_text("\n".join(self.header + self.bodies[side]))


def test_pairs(
    compilers: list[list[str]], runner: list[str], seed: int, count: int
) -> tuple[int, float]:
    """Returns the leaves that were checked, and the CPU seconds. The first compiler also links."""
    start = sum(os.times()[:4])
    sources = Sources(seed)
    commands = [
        [*compiler, "-w", "-fno-pie", "-c", f"{side}.c", "-o", f"{side}{number}.o"]
        for (number, compiler), side in product(enumerate(compilers), SIDES)
    ]
    for caller, callee in product(range(len(compilers)), repeat=2):
        commands.append([*compilers[0], "-static", f"caller{caller}.o", f"callee{callee}.o"])
        commands.append([*runner, "./a.out"])
    with tempfile.TemporaryDirectory() as folder:
        sources.write(Path(folder), count)
        for command in commands:
            subprocess.run(command, cwd=folder, check=True)
    return sources.leaves, sum(os.times()[:4]) - start
