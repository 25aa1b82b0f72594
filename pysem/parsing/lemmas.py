"""Lemmas from a form and its Penn tag, by WordNet's lists with the tag and usage as guides."""

from collections import Counter
from functools import cache, lru_cache

from pysem.parsing import wordlists
from pysem.parsing.markers import is_marker
from pysem.parsing.morphology import shipped
from pysem.parsing.tagger import POS_OF_TAG

_PLAIN = str.maketrans("’‘ʼ´‐‑–", "''''---")
_VERB_CLITICS = {"'s": "be", "'re": "be", "'m": "be", "'ve": "have", "'d": "have"}
_VERB_CLITICS |= {"ai": "be", "gon": "go", "wan": "want", "gim": "give", "lem": "let"}
_VERB_CLITICS |= {clitic.lstrip("'"): verb for clitic, verb in _VERB_CLITICS.items()}
_FUNCTION_WORDS = {"n't": "not", "'ll": "will", "wo": "will", "ca": "can", "'d": "would", "an": "a"}
_FUNCTION_WORDS |= {"nt": "not", "ll": "will", "na": "to", "ta": "to", "u": "you", "ur": "your"}
_DEGREES = {"better": "good", "best": "good", "worse": "bad", "worst": "bad"}
_ENDINGS = {"VBZ": "s", "VBG": "ing", "VBD": "ed", "VBN": "ed"}


def lemma_and_pos(form: str, tag: str) -> tuple[str, str]:
    pos = POS_OF_TAG.get(tag, "other")
    if is_marker(form):
        return form.lower() if form[0] in "#@" else form, "other"
    if not form.isalpha():
        if form[0] == "." and form[1:2].isupper():  # .NET
            return form, "name"
        form = form if form.isascii() else form.translate(_PLAIN)
        if pos in ("noun", "name", "verb", "adj") and form.upper() == form.lower():
            return form, "num" if form[0].isdigit() else "other"
        if pos == "verb" and "_" in form:  # an identifier
            return form.lower(), "noun"
        if pos in ("noun", "name") and form[0] == "'":  # the end of 1950's
            return form.lower(), "other"
    word = form.lower()
    if pos in ("noun", "name"):
        if word in wordlists.PRONOUNS and not (form.isupper() and len(form) > 1 and pos == "name"):
            return word, "pron"
        return (_name(form, tag) if pos == "name" else _noun(form, tag)), pos
    if word in wordlists.PARTICIPIAL_PREPOSITIONS:
        return word, "adp"
    if pos == "verb":
        lemma = _VERB_CLITICS.get(word) or _verb(word, tag)
        return lemma, "aux" if lemma == "be" else pos
    if tag in ("JJR", "JJS"):
        return _DEGREES.get(word) or _likeliest(word, "adj") or word, pos
    if tag == "RBR" and word in ("better", "best"):
        return "well", pos
    return (word if pos == "part" and tag == "POS" else _FUNCTION_WORDS.get(word, word)), pos


def is_doubtful(form: str, lemma: str) -> bool:
    """Whether a noun's lemma is a mere guess, as postgre is for postgres.

    That of a regular word is none: one that ends in another noun, or in a noun's suffix.
    """
    nouns = shipped().counts["noun"]
    if lemma == form.lower() or lemma in nouns:
        return False
    endings = (lemma[at:] for at in range(2, len(lemma) - 3))
    is_compound = any(nouns.get(end) for end in endings) or lemma.rpartition("-")[2] in nouns
    has_suffix = len(lemma) > 5 and lemma.endswith(wordlists.NOUN_SUFFIXES)
    return not (is_compound or has_suffix) or not form[1:].islower()


@lru_cache(1 << 16)
def common_noun_tag(form: str) -> str | None:
    """NN or NNS if a capitalised form is, in WordNet, more often a common noun than a name."""
    word, wordnet = form.lower(), shipped()
    if form[1:2] == "-" and form[2:].islower():  # the capital of X-ray marks no name
        return "NNS" if word.endswith("s") else "NN"
    nouns = wordnet.counts["noun"]
    base = _likeliest(word, "noun")
    tag = "NNS" if base and nouns[base] >= nouns.get(word, 0) else "NN"
    lemma = base if base and tag == "NNS" else word
    if lemma not in nouns or len(lemma) < 3:
        return None
    as_name = wordnet.counts["name"].get(_name_spellings().get(lemma, ""), -1)
    return tag if nouns[lemma] > as_name else None


def is_known_name(form: str) -> bool:
    return form.lower() in _name_spellings()


def _likeliest(word: str, pos: str) -> str | None:
    """The commonest lemma of which `word` is an inflection; of equals, the longest."""
    wordnet = shipped()
    bases = wordnet.bases(word, pos)
    if len(bases) < 2:
        return bases[0] if bases else None
    # The verbs tap and rout would have given tapped and routs, so taped and routes are not theirs.
    short, long = min(bases, key=len), max(bases, key=len)
    if pos == "verb" and long == short + "e" and word not in wordnet.irregular[pos]:
        doubles = short in wordnet.irregular[pos].get(f"{short}{short[-1]}ing", [])
        takes_es = short.endswith(("s", "x", "z", "ch", "sh", "o"))
        if not takes_es if word.endswith("es") else doubles:
            return long
        if word.endswith("ed") and short in _strong_verbs():  # sing has sang, so singed is singe's
            return long
    if pos == "noun" and word.endswith("ses") and word[:-1] in bases:  # bases, before basis
        return word[:-1]

    def usage(base: str) -> tuple[int, int, int]:
        """A verb that is seldom counted goes by its noun: route before rout."""
        count = wordnet.counts[pos][base]
        return count * (count > 5), count + wordnet.counts["noun"].get(base, 0), len(base)

    return max(bases, key=usage)


@cache
def _strong_verbs() -> set[str]:
    irregular = shipped().irregular["verb"].items()
    return {v for form, verbs in irregular for v in verbs if not form.startswith(v[:-1])}


def _noun(form: str, tag: str) -> str:
    word, nouns = form.lower(), shipped().counts["noun"]
    if word in wordlists.OWN_LEMMA or len(word) < 3 or "_" in word or "." in word:
        return word
    if word[:-1].isdigit():  # 1990s, 16S
        return word
    if word in nouns and (tag == "NN" or not _likeliest(word, "noun")):
        return word
    head, hyphen, last = word.rpartition("-")
    if head and last in wordlists.OWN_LEMMA:
        return word
    if form.isupper() and tag == "NN":
        return word
    if base := _likeliest(word, "noun"):
        return base
    if head and tag == "NNS" and (base := _likeliest(last, "noun")):
        return head + hyphen + base
    if tag == "NN" or not word.endswith("s") or word.endswith(("ss", "us", "sis")):
        return word
    if form.isupper() and len(form) < 5:  # PBS
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "xes", "ches", "shes", "viruses")) else word[:-1]


@cache
def _name_spellings() -> dict[str, str]:
    names = shipped().counts["name"]
    return {name.lower(): name for name in sorted(names, key=lambda n: (names[n], n))}


def _name(form: str, tag: str) -> str:
    spellings, word = _name_spellings(), form.lower()
    if tag == "NNPS" and word not in spellings and word[:-1] in spellings and word[-1] == "s":
        return spellings[word[:-1]]
    if form.islower():
        return spellings.get(word, form)
    # Short words in capitals are taken for acronyms, whatever else they spell.
    return spellings.get(word, form) if form.isupper() and len(form) > 4 else form


def _verb(word: str, tag: str) -> str:
    wordnet = shipped()
    if tag in ("VB", "VBP") and word in wordnet.counts["verb"]:
        return word
    ending = _ENDINGS.get(tag, "")
    if tag == "VBN" and word in ("lay", "saw", "fell", "bore"):  # no participles of another verb
        return word
    if word in wordnet.counts["verb"] and word.endswith("eed"):
        return word
    if base := _likeliest(word, "verb"):
        return base
    if word in wordnet.counts["verb"]:
        return word
    prefix, hyphen, rest = word.rpartition("-")
    if prefix and rest:
        return prefix + hyphen + _verb(rest, tag)
    for past in ("fed", "bred"):  # as in breastfed, these only look regular
        if word.endswith(past) and word.removesuffix(past) in wordnet.counts["noun"]:
            return word[:-1] + "ed"
    if not ending or not word.endswith(ending) or len(word) < len(ending) + 3:
        return word
    return _guess_verb(word.removesuffix(ending), ending)


def _guess_verb(stem: str, ending: str) -> str:
    """Of the stems that could take the ending, the one that ends most like WordNet's verbs."""
    if ending == "s":
        options = [stem, stem.removesuffix("e"), stem.removesuffix("ie") + "y"]
    else:
        options = [stem, stem + "e", stem.removesuffix("i") + "y"]
        if stem[-1] == stem[-2]:
            options.append(stem[:-1])
    if not stem.endswith(("i", "ie")):
        del options[2]
    endings = _verb_endings()
    # Every option is compared on the same last letters of the stem.
    return max(options, key=lambda o: [endings[o[max(0, len(stem) - n) :]] for n in (5, 4, 3, 2)])


@cache
def _verb_endings() -> Counter[str]:
    return Counter(v[-n:] for v in shipped().counts["verb"] for n in range(1, min(7, len(v) + 1)))
