import textwrap
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysem.corpus.extraction import extract
from pysem.parsing.builtin import parse_texts
from pysem.parsing.cleaning import clean
from pysem.parsing.lemmas import lemma_and_pos
from pysem.parsing.scanner import scan
from pysem.parsing.task import ParseSettings
from pysem.readers.conllu import read_conllu
from tests.helpers import rows, triples_of


def found(passage):
    batch = extract([passage], ParseSettings())
    words, found = batch.entries["word"].to_pylist(), batch.tables["_occurrences"]
    triples = zip(
        found["noun_id"], found["relation"].to_pylist(), found["predicate_id"], strict=True
    )
    return {f"{words[noun]} {relation} {words[head]}" for noun, relation, head in triples}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "The farmer gave the horse an apple.",
            "farmer subj give, horse iobj give, apple obj give",
        ),
        ("The bread was eaten by the children.", "bread obj eat, child subj eat"),
        ("They live in a house.", "house prep_in live"),
        ("The wine is red.", "wine pred_adj red"),
        (
            "She opened the oak barrel's heavy lid.",
            "lid obj open, barrel compound oak, lid poss barrel, lid amod heavy",
        ),
        ("We need a barrel of wine.", "barrel obj need, barrel nmod_of wine"),
        (
            "He bought bread and butter.",
            "bread obj buy, butter obj buy, bread and_or butter, butter and_or bread",
        ),
        ("The dog barked and ran.", "dog subj bark, dog subj run"),
        ("The soldier gave up the fight.", "soldier subj give up, fight obj give up"),
        ("I met the woman who wrote the book.", "woman obj meet, woman subj write, book obj write"),
        ("The letter that he wrote arrived.", "letter obj write, letter subj arrive"),
        ("The car stolen by a thief was found.", "car obj steal, thief subj steal, car obj find"),
        ("She visited New York.", "New York obj visit"),
        ("The Government raised taxes.", "government subj raise, tax obj raise"),
        ("THE GOVERNMENT RAISES TAXES", "government subj raise, tax obj raise"),
        ("He saw something.", ""),
        ("The boy was given a book.", "boy iobj give, book obj give"),
        ("The mother-in-law baked a cake.", "mother-in-law subj bake, cake obj bake"),
        (
            "The X-ray showed a toxic by-product.",
            "x-ray subj show, by-product obj show, by-product amod toxic",
        ),
        ("The T-cell killed the virus.", "t-cell subj kill, virus obj kill"),
        ("We measured the half-life.", "half-life obj measure"),
        ("The dog barked.[1][2] The cat ran.[^3]", "dog subj bark, cat subj run"),
    ],
)
def test_triples(text, expected):
    assert found(text) == set(filter(None, expected.split(", ")))


def tree(words, arcs):
    lines = []
    for number, (word, arc) in enumerate(zip(words.split(), arcs.split(), strict=True), 1):
        form, tag = word.split("/")
        lines.append(
            "\t".join([str(number), form, "_", "_", tag, "_", *arc.split(",", 1), "_", "_"])
        )
    return list(read_conllu(lines, "test"))[1]


@pytest.mark.parametrize(
    ("words", "ud", "spacy", "count"),
    [
        (
            "Bread/NN was/VBD eaten/VBN by/IN men/NNS in/IN New/NNP York/NNP",
            "3,nsubj:pass 3,aux:pass 0,root 5,case 3,obl 8,case 8,compound 3,obl",
            "3,nsubjpass 3,auxpass 0,ROOT 3,agent 4,pobj 3,prep 8,compound 6,pobj",
            3,
        ),
        (
            "Wine/NN of/IN France/NNP is/VBZ red/JJ and/CC sweet/JJ",
            "5,nsubj 3,case 1,nmod 5,cop 0,root 7,cc 5,conj",
            "4,nsubj 1,prep 2,pobj 0,ROOT 4,acomp 5,cc 5,conj",
            3,
        ),
        (
            "Banks/NNS buy/VBP and/CC sell/VBP gold/NN ,/, tin/NN and/CC oil/NN",
            "2,nsubj 0,root 4,cc 2,conj 2,obj 7,punct 5,conj 9,cc 5,conj",
            "2,nsubj 0,ROOT 2,cc 2,conj 4,dobj 5,punct 5,conj 7,cc 7,conj",
            14,
        ),
        (
            "houses/NNS in/IN which/WDT kings/NNS lived/VBD",
            "0,root 3,case 5,nmod 5,nsubj 1,acl:relcl",
            "0,ROOT 5,prep 2,pobj 5,nsubj 1,relcl",
            2,
        ),
        (
            "Men/NNS ran/VBD out/IN of/IN town/NN and/CC into/IN woods/NNS",
            "2,nsubj 0,root 5,case 5,case 2,obl 8,cc 8,case 5,conj",
            "2,nsubj 0,ROOT 2,prep 3,prep 4,pobj 3,cc 3,conj 7,pobj",
            3,
        ),
    ],
)
def test_ud_and_spacy_labels_give_the_same_triples(words, ud, spacy, count):
    assert found(tree(words, ud)) == found(tree(words, spacy))
    assert len(found(tree(words, ud))) == count


@pytest.mark.parametrize(
    "marked",
    [
        "Dr. Smith met J. R. Jones at 3.30 in the U.S. Senate. |They paid $4.50, e.g. in coins.",
        'He said, "Stop!" |Then he left. |"Why?" she asked.',
        "See Fig. 3 and No. 5 by Brown et al. in the list. |It is long, etc. |The end.",
        "Methods and Results\n|We measured the weight of every animal in the first group twice.",
        "It weighs five kg. and Yahoo! bought it. |Nobody came.",
        "the dog ran. |the cat sat.",
        "Limes have vitamin C. |Doctors said J. Smith served in World War I. |Nurses agreed.",
        "After the war J. Edgar Hoover led it. |Nobody came.",
        "Introduction\n\n|the text begins here",
        "You will need:\n|- two eggs\n|- some flour\n|1. Mix them well\n|2. Bake the cake",
        "The committee met on the first day of the month in\nParis and sent its"
        " report to President\nWilson.",
    ],
)
def test_sentences(marked):
    assert parse_texts([marked.replace("|", "")], {}).texts == [
        " ".join(s.split()) for s in marked.split("|")
    ]


def test_typesetting_changes_no_triple():
    plain = "The café's first \"official\" government -- a long-term one -- didn't find the flag."
    fancy = (
        "The cafe\u0301’s ﬁrst “ofﬁcial” govern\u00adment — a long‐term one — didn’t ﬁnd the ﬂag."
    )
    assert found(plain) == found(fancy) == found(textwrap.fill(plain, 30, break_on_hyphens=False))
    assert found(plain) == found(plain.replace("government", "govern-\nment"))
    assert {"flag obj find", "government poss café"} <= found(plain)


@pytest.mark.parametrize(
    "case",
    """doses/NNS/dose us/PRP/us species/NNS/species data/NNS/data saw/VBD/see saw/NN/saw
    left/VBD/leave left/JJ/left better/JJR/good microarrays/NNS/microarray
    phosphorylated/VBN/phosphorylate analyses/NNS/analysis found/VB/found
    upregulating/VBG/upregulate blogged/VBD/blog hoped/VBD/hope transfected/VBN/transfect
    singing/VBG/sing mice/NNS/mouse breastfed/VBN/breastfeed 1990s/NNS/1990s LPS/NNS/lps
    taped/VBD/tape routes/VBZ/route sited/VBN/site lentiviruses/NNS/lentivirus""".split(),
)
def test_lemmas(case):
    form, tag, lemma = case.split("/")
    assert lemma_and_pos(form, tag)[0] == lemma


def test_a_species_keeps_its_initial_after_a_lettered_label():
    assert "E." in scan(["wild type E. coli"]).forms


def test_a_sign_is_never_a_verb():
    assert {lemma_and_pos(sign, "VBZ")[1] for sign in "-=≤"} == {"other"}


def test_users_can_correct_lemmas(corpus, write):
    corpus.add(
        texts=["We collected the data."], lemmas=write("l.csv", "form,lemma,pos\nData,datum,noun\n")
    )
    assert triples_of(corpus) == {("datum", "obj", "collect", 1)}


def test_mentioning_keeps_sentences_with_a_hyponym(corpus):
    text = "She sold the car. He drank the wine. They made orange juice. We wine and dine."
    corpus.add(texts=[text], mentioning="beverage.n.01")
    assert rows(corpus, "select text from sentences") == [
        ("He drank the wine.",),
        ("They made orange juice.",),
    ]


def test_spacy_ends_in_the_same_tables(corpus):
    pytest.importorskip("en_core_web_sm")
    corpus.add(texts=["The bread was eaten\nby the children in New York."], parser="spacy")
    assert {("bread", "obj", "eat", 1), ("child", "subj", "eat", 1)} <= triples_of(corpus)
    assert ("New York",) in rows(corpus, "select word from words")


PIECES = st.sampled_from(
    [*"aZ9 .,'’-\n\r\t\"(&@:/é\u0301\0\u00ad\u2028𝒜", "n't", "www.", "Mr", "\n\n", "non-", "1. "]
)


@settings(max_examples=400)
@given(st.lists(st.text() | st.lists(PIECES, max_size=40).map("".join), min_size=1, max_size=3))
def test_any_text_gives_trees_over_all_its_characters(texts):
    parsed = parse_texts(texts, {})
    forms = [parsed.entries[entry][0] for entry in parsed.entry_ids]
    kept = [""] * len(texts)
    for number, text in enumerate(parsed.texts):
        span = slice(*parsed.bounds[number : number + 2])
        assert list(parsed.heads[span]).count(0) == 1
        assert parsed.heads[span].max() <= len(forms[span])
        assert all(
            text.startswith(f, at)
            for f, at in zip(forms[span], parsed.start_chars[span], strict=True)
        )
        kept[parsed.passages[number]] += "".join(forms[span])
    visible = [
        "".join(c for c in clean(t) if not (c.isspace() or c < " " or "\x7f" <= c <= "\x9f"))
        for t in texts
    ]
    assert kept == visible


def test_the_parser_keeps_its_accuracy():
    lines = Path(__file__).with_name("cases").joinpath("sentences.txt").read_text().splitlines()[1:]
    pairs = [
        (found(text), set(right.split(", ")))
        for text, right in zip(lines[::2], lines[1::2], strict=True)
    ]
    shared = sum(len(ours & right) for ours, right in pairs)
    assert 2 * shared / sum(len(ours) + len(right) for ours, right in pairs) >= 0.93
