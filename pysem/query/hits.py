"""Where a query is found. A hit is a `sentence_id`, with its first `position` and its `last`."""

import re
from typing import NamedTuple

import duckdb

from pysem.errors import PatternError, PysemError
from pysem.patterns import compiling, phrases, tree
from pysem.progress import log
from pysem.query import senses, words
from pysem.relations import require_role, require_sketch_relation
from pysem.store.database import Database, one_line
from pysem.store.session import Relation


class Search(NamedTuple):
    """A word, a phrase, a wildcard or a pattern. All but the query narrow the uses of a word."""

    query: str
    pos: str | None = None
    sense: str | None = None
    model: str | None = None
    relation: str | None = None
    role: str | None = None
    collocate: str | None = None


class Headword(NamedTuple):
    """`pairs` are its relations to other words, as the rows of steps/search/word_pairs.sql."""

    word: words.Word
    hits: Relation
    pairs: Relation
    has_imported: bool = False  # an imported triple is of a word, and not of a sense or a term


def hits(db: Database, search: Search) -> Relation:
    """In every stored sentence, hidden or not."""
    query, is_linked = words.spelling(search.query), search.relation or search.collocate
    if not query:
        raise PysemError("the query is empty: give a word, a phrase or a pattern")
    if search.role and not is_linked:
        raise PysemError("--role goes with --relation or --with")
    if search.pos or search.sense or search.model or is_linked:
        if _is_pattern(query):
            raise PysemError("--pos, --sense, --relation and --with are for a word, not a pattern")
        own = headword(db, search)
        return _linked(db, own, search) if is_linked else own.hits
    quoted = re.fullmatch(r'["“]([^"“”]+ [^"“”]+|[\w\'/]+)["”]', query)
    if quoted and len(tokens(db, quoted[1])) > 1:  # one token in quotes is CQL
        return _phrase(db, quoted[1], is_exact=True)
    if _is_pattern(query):
        return _pattern(db, query)
    if is_word(query):
        try:
            word = words.find(
                db,
                words.in_corpus(db, " " in query),
                query,
                shows_forms=True,
                explains=" " not in query,
            )
        except PysemError:
            # What is no word of the corpus may still be in its text: a phrase, or a part of a name.
            found = _phrase(db, query)
            if " " not in query and not db.count(found):
                raise
            return found
        if " " not in query:
            return db.query("search/form_hits", **word._asdict(), typed=query)
        if word.pos == "term":
            log.info(f"""Showing the term; '"{query}"' finds these words wherever they stand""")
            return _of_word(db, word).hits
        if word.pos == "verb":  # which may stand apart from its particle
            both = {"phrase": _phrase(db, word.word), "word": _of_word(db, word).hits}
            return db.query("search/either_hits", **both)
    return _phrase(db, query)


def is_word(query: str) -> bool:
    """Whether it may be a word or a term, and is no pattern or wildcard."""
    return not (_is_pattern(query) or phrases.has_wildcard(query))


def headword(db: Database, search: Search) -> Headword:
    """The one word that is meant, in its sense if one is given."""
    if search.sense:
        noun, places = senses.in_sense(db, search.query, search.pos, search.sense, search.model)
        found = db.query("search/single_hits", places=places)
        return Headword(noun, found, db.query("search/pairs_at", hits=found))
    if search.model:
        raise PysemError(
            "this comes from the corpus and not from a model; --model goes with --sense"
        )
    among = words.in_corpus(db, with_terms=" " in words.spelling(search.query))
    return _of_word(db, words.find(db, among, search.query, search.pos))


def _of_word(db: Database, word: words.Word) -> Headword:
    if word.pos == "term":
        found = db.query("search/term_hits", term=word.word)
        return Headword(word, found, db.query("search/pairs_at", hits=found))
    found = db.query("search/word_hits", **word._asdict())
    word_id = db.value("select word_id from _words where word = ? and pos = ?", *word)
    return Headword(word, found, db.query("search/word_pairs", word_id=word_id), has_imported=True)


def _linked(db: Database, own: Headword, search: Search) -> Relation:
    """Once for each relation that a use has. Without a part of speech, the first that has any."""
    collocate = search.collocate and words.spelling(search.collocate)
    if collocate and not db.value("select count(*) from words where word = ?", collocate):
        collocate = words.find(db, words.in_corpus(db), collocate).word
    link = {
        "relation": search.relation and require_sketch_relation(search.relation),
        "role": search.role and require_role(search.role),
        "collocate": collocate,
    }
    found = db.query("search/linked_hits", pairs=own.pairs, **link)
    if search.pos or search.sense or db.count(found):
        return found
    query = "select pos from words where word = ? and pos <> ? order by freq desc"
    for (pos,) in db.select(query, *own.word).rows:
        pairs = _of_word(db, words.Word(own.word.word, pos)).pairs
        if db.count(other := db.query("search/linked_hits", pairs=pairs, **link)):
            log.info(f"Only the {pos} has that")
            return other
    if collocate and not search.relation:  # two words that depend on each other in some other way
        return db.query("search/dependent_hits", hits=own.hits, other=collocate)
    return found


def _is_pattern(query: str) -> bool:
    return len(query) > 1 and bool(re.match(r"""[\["]|\(\s*[\["'(]|_[\s-]|'.*'""", query))


def _phrase(db: Database, query: str, is_exact: bool = False) -> Relation:
    return compiling.matches(db, phrases.phrase(tokens(db, query), is_exact))


def tokens(db: Database, query: str) -> list[str]:
    """Its words, cut as the text was: `cannot` is two, unless the corpus has it as one."""
    whole = {
        form for (form,) in db.rows("search/whole_forms", forms=query.lower().split() or [""]).rows
    }
    found = []
    for word in query.split():
        if word.lower() in whole or word == "*" or phrases.has_wildcard(word):
            found.append(word)
        else:
            from pysem.parsing.scanner import scan  # which takes a moment to load

            cut = scan([word.replace("\0", " ")])
            found += [cut.forms[number] for number in cut.form_ids] or [word]
    return found


def _pattern(db: Database, query: str) -> Relation:
    from pysem.patterns import syntax  # its parser takes a moment to load

    pattern = syntax.parse(query)
    for test in tree.tests(pattern):
        text = compiling.literal_text(test)
        try:
            if text is None:
                db.value("select regexp_full_match('', ?)", test.value)
        except duckdb.InvalidInputException as error:
            cause = f"this is no regular expression ({one_line(error).partition(': ')[2]})"
            raise PatternError(cause, query, test.column) from None
        if text is not None and not test.ignores_case:
            _note_unknown(db, test.attribute, text)
    return compiling.matches(db, pattern)


def _note_unknown(db: Database, attribute: str, value: str) -> None:
    """Tagsets differ between tools, so a value that this corpus never has is worth a word."""
    known: list[str] = []
    if attribute == "deprel":
        known = sorted(label for (label,) in db.select("select deprel from _labels").rows)
    elif attribute == "pos":
        known = list(words.EVERY_POS)
    if known and value not in known:
        log.warning(f"No token has the {attribute} {value!r}; they are {', '.join(known)}")
