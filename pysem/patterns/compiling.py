"""Turn a pattern into one query, with its values bound.

A token's *key* is its sentence × 65,536 + its position, so a neighbour's key differs by 1. The
query begins with the matches of the rarest token, as `first` and `last` keys, and widens them
join by join.
"""

import re
from collections.abc import Callable
from typing import Any

from pysem.errors import PatternError
from pysem.patterns import tree
from pysem.patterns.tree import Choice, Condition, Head, Logic, Node, Repeat, Sequence, Test, Token
from pysem.store.session import Relation, Session

_KEY = "(sentence_id::bigint << 16) + "
_PLACES = "(first >> 16)::int as sentence_id, (first & 65535)::int as position"
# `form` and `spelling` are for words and phrases. The second is the form or the lemma.
_COLUMNS = {
    "word": ["form"],
    "lemma": ["lemma"],
    "pos": ["pos"],
    "tag": ["tag"],
    "deprel": ["deprel"],
    "form": ["replace(form, '’', '''')"],
    "spelling": ["replace(form, '’', '''')", "lemma"],
}
MAX_STEPS = 150
_UNROLLED = 3  # more repeats than this are found by doubling
_RARE = 30_000  # tokens


def matches(db: Session, pattern: Node | Head) -> Relation:
    """`sentence_id`, `position` and `last` of each match that lies within no other."""
    compiler = _Compiler(db)
    found = compiler.tree(pattern) if isinstance(pattern, Head) else compiler.sequence(pattern)
    steps = ",\n".join(compiler.steps)
    sql = f"(with {steps}\nselect {_PLACES}, (last & 65535)::int as last from {found})"
    used = set(re.findall(r"\$(\w+)", sql))
    return Relation(sql, "matches", {k: v for k, v in compiler.values.items() if k in used})


class _Compiler:
    def __init__(self, db: Session) -> None:
        self._db, self.steps, self.values = db, list[str](), dict[str, Any]()
        self._counts: dict[Token, float] = {}
        self._source = "_tokens"

    def sequence(self, pattern: Node) -> str:
        if not isinstance(pattern, Token):
            self._count(tree.tokens(pattern))
            self._narrow(self._first_tokens(pattern))
        found = self._alone(pattern)
        for end, edge in (("first", 0), ("last", -1)):
            if _may_end_in_gap(pattern, edge):
                query = f"select * from {found} where {end} in (select key from ({self._tokens()}))"
                found = self._step(query)
        if len(set(tree.lengths(pattern))) == 1:
            return self._step(f"select distinct * from {found}") if _has_choice(pattern) else found
        return self._step(
            f"select * from (select first, max(last) as last from {found} group by first)\n"
            "    qualify last > coalesce(max(last) over"
            " (order by first rows between unbounded preceding and 1 preceding), 0)"
        )

    def tree(self, pattern: Head) -> str:
        """Each token of the pattern is another token of the sentence."""
        names: list[str] = []
        joins: list[str] = []

        def visit(node: Head, parent: str | None) -> None:
            names.append(own := self._step(self._tokens(node.token)))
            joins.append(f"join {own} on {own}.head = {parent}.key" if parent else f"from {own}")
            joins.extend(f"and {own}.key <> {n}.key" for n in names[:-1] if n != parent)
            for dependent in node.dependents:
                visit(dependent, own)

        self._count(tokens := tree.tokens(pattern))
        self._narrow([min(tokens, key=self._rarest)])
        visit(pattern, None)
        keys = ", ".join(f"{name}.key" for name in names)
        ends = f"least({keys}) as first, greatest({keys}) as last"
        return self._step(f"select distinct {ends} {' '.join(joins)}")

    def _narrow(self, tokens: list[Token]) -> None:
        """If these are rare, later steps read only the sentences that have one of them."""
        if sum(map(self._rarest, tokens)) < _RARE:
            either = Token(Logic("or", tuple(own.condition for own in tokens if own.condition)))
            sentences = f"select (key >> 16)::int from ({self._tokens(either)})"
            self._source = self._step(
                "select sentence_id, position, head, form_id, label_id from _tokens\n"
                f"    where sentence_id in ({sentences})",
                "materialized ",
            )

    def _first_tokens(self, node: Node) -> list[Token]:
        """Those that the search begins from. Every match has one."""
        if isinstance(node, Token | Repeat):
            return [node] if isinstance(node, Token) else self._first_tokens(node.part)
        parts = node.parts if isinstance(node, Choice) else [min(node.parts, key=self._rarest)]
        return [token for part in parts for token in self._first_tokens(part)]

    def _alone(self, node: Node) -> str:
        """The matches of a part that is not optional."""
        if isinstance(node, Token):
            return self._step(f"select key as first, key as last from ({self._tokens(node)})")
        if isinstance(node, Choice):
            return self._union([self._alone(part) for part in node.parts])
        if isinstance(node, Repeat):
            rest = Repeat(node.part, node.least - 1, node.most - 1)
            return self._widened(self._alone(node.part), rest, True)
        at = min(range(len(node.parts)), key=lambda at: self._rarest(node.parts[at]))
        found = self._alone(node.parts[at])
        found = self._widened(found, Sequence(node.parts[:at]), False)
        return self._widened(found, Sequence(node.parts[at + 1 :]), True)

    def _widened(self, found: str, node: Node, rightwards: bool) -> str:
        if isinstance(node, Sequence):
            for part in node.parts[:: 1 if rightwards else -1]:
                found = self._widened(found, part, rightwards)
            return found
        if isinstance(node, Choice):
            return self._union([self._widened(found, part, rightwards) for part in node.parts])
        if isinstance(node, Repeat):
            return self._repeated(found, node, rightwards)
        if node.condition is None:
            return self._repeated(found, Repeat(node, 1, 1), rightwards)
        tokens = f"(select key as first, key as last from ({self._tokens(node)}))"
        return self._joined(found, tokens, rightwards)

    def _repeated(self, found: str, node: Repeat, rightwards: bool) -> str:
        if node.part == Token(None):  # it may overshoot the sentence, and then nothing follows it
            size = f"unnest(range({node.least}, {node.most + 1}))"
            ends = (
                f"first, last + {size} as last" if rightwards else f"first - {size} as first, last"
            )
            return self._step(f"select {ends} from {found}")
        if node.most <= _UNROLLED or _may_end_in_gap(node.part, 0):
            return self._unrolled(found, node, rightwards)
        runs = [self._alone(node.part)]  # of 1, 2, 4 … repeats
        while 2 ** len(runs) <= max(node.least, node.most - node.least):
            runs.append(self._joined(runs[-1], runs[-1], True))
        for power, run in enumerate(runs):
            found = self._joined(found, run, rightwards) if node.least >> power & 1 else found
        spare = node.most - node.least
        # Any number up to `spare` is a sum of some of these powers, and perhaps what is left.
        for power, run in enumerate(runs):
            if spare >= 2**power:
                found = self._union([found, self._joined(found, run, rightwards)])
                spare -= 2**power
        longer = found
        for power, run in enumerate(runs):
            longer = self._joined(longer, run, rightwards) if spare >> power & 1 else longer
        return self._union([found, longer]) if spare else found

    def _unrolled(self, found: str, node: Repeat, rightwards: bool) -> str:
        by_count = [found]
        for _ in range(node.most):
            by_count.append(self._widened(by_count[-1], node.part, rightwards))
        return self._union(by_count[node.least :])

    def _joined(self, found: str, more: str, rightwards: bool) -> str:
        ends = "own.first, more.last" if rightwards else "more.first, own.last"
        meet = "more.first = own.last + 1" if rightwards else "more.last = own.first - 1"
        return self._step(f"select {ends} from {more} as more join {found} as own on {meet}")

    def _union(self, parts: list[str]) -> str:
        return self._step(" union ".join(f"select * from {part}" for part in parts))

    def _step(self, query: str, how: str = "") -> str:
        if len(self.steps) >= MAX_STEPS:
            raise PatternError(f"the pattern is too large: it needs over {MAX_STEPS} joins")
        self.steps.append(f"step_{len(self.steps) + 1} as {how}({query})")
        return f"step_{len(self.steps)}"

    def _tokens(self, token: Token | None = None) -> str:
        where = f" where {self._on_tokens(token.condition)}" if token and token.condition else ""
        return f"select {_KEY}position as key, {_KEY}head as head from {self._source}{where}"

    def _on_tokens(self, condition: Condition) -> str:
        """Each part is settled among the distinct forms or labels, and not token by token."""
        on_labels = {test.attribute == "deprel" for test in tree.tests(condition)}
        if isinstance(condition, Logic) and len(on_labels) > 1:
            return _combined(condition, self._on_tokens)
        key, table = ("label_id", "_labels") if on_labels.pop() else ("form_id", "_forms")
        return f"{key} in (select {key} from {table} where {self._on_values(condition)})"

    def _on_values(self, condition: Condition) -> str:
        if isinstance(condition, Logic):
            return _combined(condition, self._on_values)
        name, text = f"value_{self._db.number()}", literal_text(condition)
        self.values[name] = condition.value if text is None else text
        if text is None:
            template = (
                f"regexp_full_match({{}}, ${name}, '{'i' if condition.ignores_case else 'c'}')"
            )
        else:
            template = (
                f"lower({{}}) = lower(${name})" if condition.ignores_case else f"{{}} = ${name}"
            )
        return f"({' or '.join(map(template.format, _COLUMNS[condition.attribute]))})"

    def _rarest(self, node: Node) -> float:
        """How many tokens a search for this part would begin from."""
        if isinstance(node, Token):
            return self._counts.get(node, 1e11 if node.condition else 1e12)
        if isinstance(node, Repeat):
            return self._rarest(node.part) if node.least else float("inf")
        return (sum if isinstance(node, Choice) else min)([self._rarest(p) for p in node.parts])

    def _count(self, tokens: list[Token]) -> None:
        """How many of each the corpus has, where the forms alone can tell."""
        sums = {
            token: f"coalesce(sum(freq) filter (where {self._on_values(token.condition)}), 0)"
            for token in set(tokens)
            if token.condition and all(own.attribute != "deprel" for own in tree.tests(token))
        }
        if sums:
            query = Relation(f"(select {', '.join(sums.values())} from _forms)", "", self.values)
            self._counts = dict(zip(sums, self._db.fetch(query).rows[0], strict=True))


def literal_text(test: Test) -> str | None:
    """What the value stands for, if it is no more than one text."""
    is_literal = re.fullmatch(r"(?:[^.^$*+?{}\[\]\\|()]|\\[^\w])*", test.value)
    return re.sub(r"\\(.)", r"\1", test.value) if is_literal else None


def _combined(logic: Logic, written: Callable[[Condition], str]) -> str:
    operands = f" {logic.operator} ".join(map(written, logic.operands))
    return f"(not {operands})" if logic.operator == "not" else f"({operands})"


def _may_end_in_gap(node: Node, edge: int) -> bool:
    """Whether `[]` can be a match's first token (0) or its last (-1)."""
    if isinstance(node, Token):
        return node.condition is None
    if isinstance(node, Repeat):
        return _may_end_in_gap(node.part, edge)
    if isinstance(node, Choice):
        return any(_may_end_in_gap(part, edge) for part in node.parts)
    for part in node.parts[:: edge or 1]:
        if _may_end_in_gap(part, edge) or tree.lengths(part)[0]:
            return _may_end_in_gap(part, edge)
    return False


def _has_choice(node: Node) -> bool:
    if isinstance(node, Token | Choice):
        return isinstance(node, Choice)
    return _has_choice(node.part) if isinstance(node, Repeat) else any(map(_has_choice, node.parts))
