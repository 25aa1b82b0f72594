"""WordNet's word lists and inflection rules.

NLTK's `morphy` needs its own copy of WordNet, which users would have to download, and takes 3 s to
load it at every start. The shipped lists load in 0.04 s.
"""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache

from pysem.resources import DATA

# The endings that WordNet's morphy detaches, and what replaces each.
_ENDINGS = {
    "noun": "s: ses:s xes:x zes:z ches:ch shes:sh men:man ies:y",
    "verb": "s: ies:y es:e es: ed:e ed: ing:e ing:",
    "adj": "er: est: er:e est:e",
    "adv": "",
}
RULES = {
    pos: [(rule.split(":")[0], rule.split(":")[1]) for rule in rules.split()]
    for pos, rules in _ENDINGS.items()
}
_ANY_ENDING = {pos: tuple(ending for ending, _ in rules) for pos, rules in RULES.items()}


@dataclass
class Morphology:
    """For each part of speech: its lemmas with their tag counts, and its irregular forms."""

    counts: dict[str, dict[str, int]] = field(default_factory=lambda: {pos: {} for pos in RULES})
    irregular: dict[str, dict[str, list[str]]] = field(
        default_factory=lambda: {pos: {} for pos in RULES}
    )

    @classmethod
    def of(
        cls, lemmas: Iterable[tuple[str, str, int]], exceptions: Iterable[tuple[str, str, str]]
    ) -> "Morphology":
        """From rows of `pos, lemma, tag count` and of `pos, form, lemma`."""
        morphology = cls()
        for pos, lemma, count in lemmas:
            morphology.counts.setdefault(pos, {})[lemma] = count
        for pos, form, lemma in exceptions:
            morphology.irregular[pos].setdefault(form, []).append(lemma)
        return morphology

    def bases(self, form: str, pos: str) -> list[str]:
        """The lemmas of which `form` may be an inflection."""
        lemmas = self.counts[pos]
        found = self.irregular[pos].get(form)
        if not found:
            if not form.endswith(_ANY_ENDING[pos]):
                return []
            found = [form[: -len(end)] + base for end, base in RULES[pos] if form.endswith(end)]
        return [lemma for lemma in found if lemma in lemmas]

    def possible_forms(self, lemmas: Collection[str]) -> list[str]:
        """All the forms that could be read as one of the lemmas, and many that do not exist."""
        rules = {("", ""), *(rule for own in RULES.values() for rule in own)}
        regular = [
            w.removesuffix(base) + end for end, base in rules for w in lemmas if w.endswith(base)
        ]
        wanted, listed = set(lemmas), self.irregular.values()
        return regular + [f for own in listed for f, of in own.items() if not wanted.isdisjoint(of)]

    def content_word(self, form: str) -> tuple[str, str] | None:
        """A lower-case form's lemma and part of speech, with no tagger: a noun if it can be one."""
        if form.upper() == form:  # WordNet lists some numbers as nouns
            return None
        for pos in ("noun", "verb", "adj"):
            if form in self.counts[pos]:
                return form, pos
            if bases := self.bases(form, pos):
                return bases[0], pos
        is_unknown = form not in self.counts["adv"] and not self.bases(form, "adv")
        return (form, "noun") if is_unknown and form.isalpha() else None


@cache
def shipped() -> Morphology:
    """WordNet 3.0's. Its capitalised nouns are listed, as spelled, under `name`."""
    import pyarrow.parquet as pq

    def rows(name: str) -> Iterable[tuple[str, ...]]:
        table = pq.ParquetFile(DATA / f"wordnet/{name}.parquet").read(use_threads=False)
        return zip(*(column.to_pylist() for column in table.columns), strict=True)

    return Morphology.of(rows("lemmas"), rows("exceptions"))  # type: ignore[arg-type]
