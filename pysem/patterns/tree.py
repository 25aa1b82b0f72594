"""The parts of a pattern."""

from dataclasses import dataclass
from typing import TypeAlias

MOST_REPEATS = 63  # what `*` and `+` stop at


@dataclass(frozen=True)
class Test:
    attribute: str
    value: str  # a regular expression over the whole attribute
    ignores_case: bool = False
    column: int = 0  # where it stands in the query, from 1


@dataclass(frozen=True)
class Logic:
    operator: str  # and, or, or not
    operands: tuple["Condition", ...]


Condition: TypeAlias = Test | Logic


@dataclass(frozen=True)
class Token:
    condition: Condition | None  # None for any token


@dataclass(frozen=True)
class Sequence:
    parts: tuple["Node", ...]


@dataclass(frozen=True)
class Choice:
    parts: tuple["Node", ...]


@dataclass(frozen=True)
class Repeat:
    part: "Node"
    least: int
    most: int


Node: TypeAlias = Token | Sequence | Choice | Repeat


@dataclass(frozen=True)
class Head:
    """A token with its dependents. The label of an edge is a part of the dependent's condition."""

    token: Token
    dependents: tuple["Head", ...] = ()


def lengths(node: Node) -> tuple[int, int]:
    """The fewest and the most tokens of a match."""
    if isinstance(node, Token):
        return 1, 1
    if isinstance(node, Repeat):
        least, most = lengths(node.part)
        return least * node.least, most * node.most
    fewest, most_of_each = zip(*map(lengths, node.parts), strict=True)
    if isinstance(node, Choice):
        return min(fewest), max(most_of_each)
    return sum(fewest), sum(most_of_each)


def tokens(part: Node | Head) -> list[Token]:
    if isinstance(part, Token | Repeat):
        return [part] if isinstance(part, Token) else tokens(part.part)
    if isinstance(part, Head):
        return [part.token, *(token for own in part.dependents for token in tokens(own))]
    return [token for own in part.parts for token in tokens(own)]


def tests(part: Node | Head | Condition | None) -> list[Test]:
    if part is None or isinstance(part, Test):
        return [part] if part else []
    parts = part.operands if isinstance(part, Logic) else [own.condition for own in tokens(part)]
    return [test for own in parts for test in tests(own)]
