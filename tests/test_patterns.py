"""Patterns in CQL, against a plain matcher."""

import random
import re

import duckdb
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import pysem
from pysem import PysemError
from tests.helpers import cli, rows

WORDS = {"a": "DET", "A": "DET", "b": "NOUN", "bb": "NOUN", "c": "VERB"}
LABELS = ["nsubj", "obj", "amod"]
TESTS = {
    '"a"': lambda t: t["form"] == "a",
    '"a"%c': lambda t: t["form"] in "aA",
    '[word="b+"]': lambda t: t["form"] in ("b", "bb"),
    '[pos!="noun"]': lambda t: t["pos"] != "noun",
    '[lemma="c" | deprel="obj"]': lambda t: t["lemma"] == "c" or t["deprel"] == "obj",
    '[!(pos="det" | word="c") & deprel!="amod"]': lambda t: (
        t["pos"] == "noun" and t["deprel"] != "amod"
    ),
    "[]": lambda t: True,
}
QUANTIFIERS = {
    "?": (0, 1),
    "*": (0, 63),
    "+": (1, 63),
    "{2}": (2, 2),
    "{1,3}": (1, 3),
    "{2,7}": (2, 7),
}


@pytest.fixture(scope="module")
def letters(tmp_path_factory):
    """Random sentences of five words, with random trees."""
    rng, lines, folder = random.Random(0), [], tmp_path_factory.mktemp("patterns")
    for _ in range(60):
        for at in range(1, rng.randint(2, 14)):
            word, head = rng.choice(list(WORDS)), rng.randrange(at)
            label = rng.choice(LABELS) if head else "root"
            lines.append(
                f"{at}\t{word}\t{word.lower()}\t{WORDS[word]}\t_\t_\t{head}\t{label}\t_\t_"
            )
        lines.append("")
    (folder / "letters.conllu").write_text("\n".join(lines) + "\n")
    corpus = pysem.open(folder / "letters.duckdb")
    corpus.add(folder / "letters.conllu", any_language=True)
    tokens = corpus.sql("from tokens order by sentence_id, position").groupby("sentence_id")
    return corpus, {number: own.to_dict("records") for number, own in tokens}


def ends(pattern, tokens, start):
    """Where a match from `start` can end."""
    kind, *parts = pattern
    if kind in TESTS:
        return {start + 1} if start < len(tokens) and TESTS[kind](tokens[start]) else set()
    if kind == "|":
        return {end for part in parts for end in ends(part, tokens, start)}
    least, most = QUANTIFIERS.get(kind, (len(parts), len(parts)))
    reached, found = {start}, set() if least else {start}
    for count in range(1, most + 1):
        reached = {e for at in reached for e in ends(parts[(count - 1) % len(parts)], tokens, at)}
        found |= reached if count >= least else set()
    return found


def written(pattern):
    kind, *parts = pattern
    if kind in QUANTIFIERS:
        return f"({written(parts[0])}){kind}"
    return kind if kind in TESTS else f"({kind.join(map(written, parts))})"


def found(corpus, query):
    lines = corpus.lines(query, limit=0)
    lasts = lines["position"] + lines["keyword"].map(lambda match: match.count(" "))
    return list(zip(lines["sentence_id"], lines["position"], lasts, strict=True))


patterns = st.recursive(
    st.tuples(st.sampled_from(list(TESTS))),
    lambda part: (
        st.tuples(st.sampled_from(list(QUANTIFIERS)), part)
        | st.tuples(st.sampled_from("  |"), part, part)
        | st.tuples(st.just(" "), part, part, part)
    ),
    max_leaves=4,
)


@given(pattern=patterns)
@settings(max_examples=120)
def test_the_matches_are_those_of_a_plain_matcher_that_lie_within_no_other(letters, pattern):
    corpus, sentences = letters
    expected = []
    for number, tokens in sentences.items():
        spans = {(s, e) for s in range(len(tokens)) for e in ends(pattern, tokens, s)}
        widest = [
            s for s in spans if not any(o != s and o[0] <= s[0] and s[1] <= o[1] for o in spans)
        ]
        expected += [(number, start + 1, end) for start, end in sorted(widest)]
    try:
        assert found(corpus, written(pattern)) == expected
    except PysemError as error:
        assert re.search("optional|nested|too large", str(error))


@given(tests=st.tuples(*[st.sampled_from(list(TESTS))] * 3), is_chain=st.booleans())
@settings(max_examples=25)
def test_edges_match_as_in_a_plain_matcher(letters, tests, is_chain):
    corpus, sentences = letters
    expected = {
        (number, min(places := [t["position"] for t in (x, y, z)]), max(places))
        for number, tokens in sentences.items()
        for x in tokens
        for y in tokens
        if y["head"] == x["position"] and y["deprel"] in ("obj", "amod")
        for z in tokens
        if z["head"] == (y if is_chain else x)["position"] and z is not y
        if all(TESTS[test](token) for test, token in zip(tests, (x, y, z), strict=True))
    }
    query = f"{tests[0]} -obj|amod-> {tests[1]} {'' if is_chain else ';'} --> {tests[2]}"
    assert found(corpus, query) == sorted(expected)


@pytest.mark.parametrize(
    ("query", "column", "cause"),
    [
        ('[lemma="take" [pos="noun"]', 15, "expected ]"),
        ("[lemma=take]", 8, "a value in quotes"),
        ('[lemma="take]', 8, "not closed"),
        ('[lema="take"]', 2, "the attributes are"),
        ('"a" [word="(b"]', 11, "no regular expression"),
        ('"a"{3,2}', 4, "smaller number"),
        ('"a" "b" -obj-> "c"', 9, "two single tokens"),
        ('[lemma="a"', 11, "expected ]"),
    ],
)
def test_a_mistake_is_pointed_at(letters, query, column, cause):
    with pytest.raises(PysemError, match=f"at character {column} .*{cause}") as raised:
        letters[0].lines(query)
    assert raised.value.__notes__ == [query, "^".rjust(column)]


@pytest.mark.parametrize(
    "query",
    [
        '"a" ' * 25,
        "[" + "!" * 1500 + 'word="a"]',
        '"a"{1,9999}',
        '"a" ' * 5000,
        '((([] "a"){9}){9}){9}',
    ],
    ids=range(5),
)
def test_a_huge_pattern_is_refused(letters, query):
    with pytest.raises(PysemError, match="at most|up to|too large"):
        letters[0].freq(query)


@pytest.mark.parametrize("command", ["lines", "freq", "collocates"])
def test_the_printed_sql_gives_the_same_rows_in_a_plain_client(built, command):
    query = """[lemma="eat|it's $limit_1"] []{0,2} [pos="noun"]"""
    printed = cli(command, query, "--where", "year < 1900", "--sql", "--db", built.path).stdout
    expected = getattr(built, command)(query, where="year < 1900")
    with duckdb.connect(built.path, read_only=True) as db:
        assert [row[:2] for row in db.execute(printed).fetchall()] == [
            tuple(row[:2]) for row in expected.values
        ]
    assert len(expected) > 5


def test_a_value_is_never_sql(built):
    assert built.lines("""[word="'; drop table _tokens; --"]""").empty
    assert rows(built, "select count(*) > 0 from tokens") == [(True,)]
