"""The files under sql/, with their inputs and the formulas that they call filled in.

A step or a formula names the relations that it reads in its header, as `-- inputs: a, b`, and
then reads them like tables. Any file may call a formula, as `from accumulation(counts := a)`.
The call is replaced by the formula's text, since table macros fail in an attached file.
"""

import re
from collections.abc import Mapping
from functools import cache

from pysem.resources import SQL

_REFERENCE = re.compile(
    r"""\$(?P<parameter>[a-z_]+)\b
    | \b(?P<keyword>from|join)\s+(?P<name>[a-z_]+)\b(?!\.)
      (?:\((?P<arguments>(?:\s*\w+\ :=\ \w+,?)+)\s*\))? (?P<alias>\s+as\b)?""",
    re.VERBOSE,
)


@cache
def text(file: str) -> str:
    return (SQL / f"{file}.sql").read_text(encoding="utf-8")


@cache
def body(file: str) -> str:
    """Without comments, and without the last semicolon."""
    return re.sub(r"(?m)(^|\s)-- .*|^--$", "", text(file)).strip().removesuffix(";")


@cache
def inputs(file: str) -> frozenset[str]:
    listed = re.search(r"(?m)^-- inputs: (.*)", text(file))
    return frozenset(listed[1].split(", ") if listed else [])


def expand(file: str, relations: Mapping[str, str], suffix: str = "") -> str:
    """The file's SQL. `relations` has the SQL for each input; `suffix` goes on each parameter."""
    if relations.keys() != inputs(file):
        raise TypeError(f"{file} takes {sorted(inputs(file))}, not {sorted(relations)}")
    if captured := set(re.findall(r"(\w+) as \(", body(file))) & set(relations.values()):
        raise TypeError(f"{file} has its own {captured.pop()}: give the input another name")

    def fill(match: re.Match[str]) -> str:
        name = match["name"]
        if match["parameter"]:
            return match[0] + suffix
        if match["arguments"]:
            pairs = re.findall(r"(\w+) := (\w+)", match["arguments"])
            given = {formal: relations.get(actual, actual) for formal, actual in pairs}
            source = f"({expand(f'formulas/{name}', given, suffix)})"
        elif name in relations:
            source = relations[name]
        else:
            return match[0]
        return f"{match['keyword']} {source} as" + ("" if match["alias"] else f" {name}")

    return _REFERENCE.sub(fill, body(file))


def quoted(identifier: str) -> str:
    return '"' + identifier.replace('"', '""') + '"'


def literal(value: str) -> str:
    """For the few statements (`comment on`, `attach`, `create view`) that take no parameters."""
    return "'" + value.replace("'", "''") + "'"
