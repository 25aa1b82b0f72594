"""Read a pattern, or say where it goes wrong."""

from functools import cache
from typing import Any

import lark

from pysem.errors import PatternError
from pysem.patterns import tree
from pysem.patterns.tree import Choice, Head, Logic, Node, Repeat, Sequence, Test, Token

MAX_LENGTH = 2000
MAX_TOKENS = 24
MAX_DEPTH = 12
ATTRIBUTES = ("word", "lemma", "pos", "tag", "deprel")
_GRAMMAR = r"""
    ?start: choice | head
    head: token edge (";" edge)*
    edge: ARROW (token | head | "(" head ")")
    ?choice: sequence ("|" sequence)*
    ?sequence: repeat+
    ?repeat: (token | "(" choice ")") QUANTIFIER?
    token: "[" either? "]" | "_" | word
    word: STRING CASE?
    ?either: both ("|" both)*
    ?both: unit ("&" unit)*
    ?unit: test | "(" either ")" | "!" unit -> negation
    test: NAME EQUALS STRING CASE?
    ARROW: /-[^\s>"\[\]]*->/
    QUANTIFIER: /[?*+]|\{\s*(\d+|\d+\s*,\s*\d*|,\s*\d+)\s*\}/
    STRING: /"(\\.|[^"\\])*"|'(\\.|[^'\\])*'/
    EQUALS: /!=|==?/
    CASE: "%c"
    NAME: /[A-Za-z]\w*/
    %ignore /\s+/
"""
_EXPECTED = {
    "STRING": "a value in quotes",
    "NAME": "an attribute",
    "EQUALS": "= or !=",
    "RSQB": "]",
    "RPAR": ")",
    "LSQB": 'a token such as [lemma="take"]',
}


def parse(query: str) -> Node | Head:
    if len(query) > MAX_LENGTH:
        raise PatternError(f"a pattern has at most {MAX_LENGTH:,} characters")
    try:
        parsed = _parser().parse(query)
    except lark.UnexpectedInput as error:
        raise _explained(query, error) from None
    if sum(part.data == "token" for part in parsed.iter_subtrees()) > MAX_TOKENS:
        raise PatternError(f"a pattern has at most {MAX_TOKENS} tokens")
    try:
        pattern = _Builder(query).transform(parsed)
    except lark.exceptions.VisitError as error:
        raise error.orig_exc from None
    if _depth(parsed) > MAX_DEPTH:
        raise PatternError(f"a pattern is nested at most {MAX_DEPTH} deep")
    if not isinstance(pattern, Head) and not tree.lengths(pattern)[0]:
        raise PatternError("every part of the pattern is optional; one token must not be")
    return pattern


def _depth(parsed: Any) -> int:
    depths: dict[int, int] = {}
    for part in parsed.iter_subtrees():  # from the leaves up
        depths[id(part)] = 1 + max((depths.get(id(child), 0) for child in part.children), default=0)
    return depths[id(parsed)]


@cache
def _parser() -> lark.Lark:
    return lark.Lark(_GRAMMAR, parser="lalr")


def _explained(query: str, error: Any) -> PatternError:
    found = getattr(error, "token", None)
    at_end = found is not None and found.type == "$END"
    place = len(query) if at_end else error.pos_in_stream
    expected = error.accepts if found is not None else error.allowed
    if query[place : place + 1] in ("'", '"') and found is None:
        cause = "this quote is not closed"
    elif found is not None and found.type == "ARROW":
        cause = 'an edge joins two single tokens, as in [lemma="wage"] -dobj-> []'
    else:
        cause = "expected " + (
            " or ".join(v for k, v in _EXPECTED.items() if k in expected) or "an end"
        )
    return PatternError(cause, query, place + 1)


@lark.v_args(inline=True)
class _Builder(lark.Transformer_NonRecursive):  # type: ignore[type-arg]
    def __init__(self, query: str) -> None:
        super().__init__()
        self._query = query

    def head(self, token: Token, *dependents: Head) -> Head:
        return Head(token, dependents)

    def edge(self, arrow: Any, target: Token | Head) -> Head:
        target = target if isinstance(target, Head) else Head(target)
        label = [Test("deprel", arrow[1:-2], column=arrow.start_pos + 2)] if arrow[1:-2] else []
        both = (*label, *filter(None, [target.token.condition]))
        return Head(Token(Logic("and", both) if both else None), target.dependents)

    def choice(self, *parts: Node) -> Choice:
        return Choice(parts)

    def sequence(self, *parts: Node) -> Sequence:
        return Sequence(parts)

    def repeat(self, part: Node, quantifier: Any) -> Repeat:
        written = {"?": "0,1", "*": "0,", "+": "1,"}.get(quantifier, quantifier[1:-1]).split(",")
        least, most = int(written[0].strip() or 0), int(written[-1].strip() or tree.MOST_REPEATS)
        if not least <= most <= tree.MOST_REPEATS or not most:
            cause = f"repeats go from a smaller number to a larger, up to {tree.MOST_REPEATS}"
        elif most > 1 and not tree.lengths(part)[0]:
            cause = "what is repeated must have a token that is not optional"
        else:
            return Repeat(part, least, most)
        raise PatternError(cause, self._query, quantifier.start_pos + 1)

    def token(self, condition: tree.Condition | None = None) -> Token:
        return Token(condition)

    def word(self, value: Any, case: Any = None) -> Test:
        return Test("word", value[1:-1], bool(case), value.start_pos + 1)

    def either(self, *operands: tree.Condition) -> Logic:
        return Logic("or", operands)

    def both(self, *operands: tree.Condition) -> Logic:
        return Logic("and", operands)

    def negation(self, operand: tree.Condition) -> Logic:
        return Logic("not", (operand,))

    def test(self, name: Any, equals: str, value: Any, case: Any = None) -> tree.Condition:
        if name not in ATTRIBUTES:
            cause = f"the attributes are {', '.join(ATTRIBUTES)}"
            raise PatternError(cause, self._query, name.start_pos + 1)
        own = Test(str(name), value[1:-1], bool(case), value.start_pos + 1)
        return self.negation(own) if equals == "!=" else own
