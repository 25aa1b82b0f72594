import bz2
import gzip
import io
import json
import lzma
import os
import tarfile
import zipfile

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pysem import PysemError
from pysem.corpus.extraction import extract
from pysem.errors import BadRecord
from pysem.parsing.task import ParseSettings
from pysem.readers import inputs
from pysem.readers.finder import FORMATS
from pysem.readers.formats import read
from pysem.readers.inputs import Input
from pysem.readers.records import Document, Triple
from tests.helpers import cli, rows, triples_of

TEXT = "The café’s owner baked\nbread.\n\nThe dog chased the cat.\n"
TRIPLES = {
    ("owner", "poss", "café", 1),
    ("owner", "subj", "bake", 1),
    ("bread", "obj", "bake", 1),
    ("dog", "subj", "chase", 1),
    ("cat", "obj", "chase", 1),
}


def zipped(**members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name.replace("_", "."), content)
    return buffer.getvalue()


def tarred(name, content):
    buffer, member = io.BytesIO(), tarfile.TarInfo(name)
    member.size = len(content)
    with tarfile.open(fileobj=buffer, mode="w:gz") as archive:
        archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def records(content, format, **options):
    data = content if isinstance(content, bytes) else content.encode()
    found = []
    try:
        found.extend(read(Input.of_bytes("f", data, format), options))
    except BadRecord as error:
        found.append(error)
    return found


FILES = {
    "bom.txt": TEXT.replace("The dog", "\ufeffThe dog").encode("utf-8-sig"),
    "crlf.txt": TEXT.replace("\n", "\r\n").rstrip(),
    "wide.txt": TEXT.encode("utf-16"),
    "windows.TXT": TEXT.encode("cp1252"),
    "a.txt.gz": gzip.compress(TEXT.encode()),
    "a.txt.bz2": bz2.compress(TEXT.encode()),
    "a.txt.xz": lzma.compress(TEXT.encode()),
    "a.zip": zipped(a_txt=TEXT, b_png="x", _hidden_txt="Birds eat seeds."),
    "a.tar.gz": tarred("folder/a.txt", TEXT.encode()),
    "a.md": "---\ntitle: Men eat fish\n---\nThe café’s *owner* baked\n[bread](http://a.org).\n"
    "```\nmen eat fish\n```\n* The dog chased the cat.",
    "a.html": "<title>Men eat fish</title><nav>Men eat fish</nav><script>men eat fish</script>"
    "<p>The caf&eacute;’s <b>own</b>er baked\n\nbread<p>The dog chased the"
    " cat.<footer>Men eat fish",
    "a.jsonl": json.dumps({"Text": TEXT}),
    "a.csv": f'id;text\n1;"{TEXT}"\n',
    "a.tsv": f'id\ttext\n1\t"{TEXT}"\n',
    "a.parquet": pd.DataFrame({"text": [TEXT, None]}).to_parquet(),
}


@pytest.mark.parametrize("name", FILES)
def test_every_form_of_a_text_gives_the_same_triples(corpus, write, name):
    corpus.add(write(name, FILES[name]))
    assert triples_of(corpus) == TRIPLES


def test_encoding_is_found_when_the_first_accent_comes_late():
    text = "plain text " * 200_000 + "café"
    for encoding in ("cp1252", "utf-8"):
        assert records(text.encode(encoding), "text")[-1].endswith(" café")


def test_format_and_encoding_can_be_named(corpus, write):
    path = write("a.dat", TEXT.encode("mac_roman"))
    with pytest.raises(PysemError, match="--input-format"):
        corpus.add(path)
    corpus.add(path, input_format="text", encoding="mac_roman")
    assert triples_of(corpus) == TRIPLES


def test_a_folder_passes_over_hidden_and_other_files(corpus, write):
    for name in ("a.txt", ".b.txt", "c.png", "d/e.mp3"):
        folder = write(f"f/{name}", TEXT).parents[name.count("/")]
    counts = corpus.add(folder).iloc[0]
    assert (counts["files"], counts["hidden_files"], counts["other_files"]) == (1, 1, 2)


@pytest.mark.parametrize("title", ["Speeches, 1999, text\n", "Text\n", "Speeches; text\n,\n"])
def test_a_title_that_reads_like_a_header_is_a_title(corpus, write, title):
    corpus.add(write("a.csv", f"{title}year,text\n1999,Dogs bark.\n"))
    assert rows(corpus, "select key, value from document_metadata") == [("year", "1999")]
    assert rows(corpus, "select text from sentences") == [("Dogs bark.",)]


def test_a_row_is_never_silently_taken_for_the_header():
    assert "Dogs bark." in records("text, type\nDogs bark.,text\n", "csv")
    assert "title or the header" in records("text, type\nDogs bark,text\n", "csv")[0].cause


def test_the_rows_after_an_open_quote_are_read():
    found = records('id,text\n1,"Open.\n2,Two.\n3,"Three,\nfour."\n4,"Open.\n5,Five.\n', "csv")
    assert [r for r in found if isinstance(r, str)] == ["Two.", "Three,\nfour.", "Five."]
    assert [r.line for r in found if isinstance(r, BadRecord)] == [2, 6]


@pytest.mark.parametrize("text", ["“NESCAFÉ” and CAFÉ’s", "Maß« Fuß« ü"])
def test_windows_text_that_is_utf_8_in_places_is_read(text):
    assert records(text.encode("cp1252"), "text")[1] == text


@pytest.mark.parametrize(
    ("text", "forms"),
    [
        ("1\tCD\n2\tCD\ndogs\tNNS\n", "1|2|dogs"),
        ("New York\nSan Jose\nran\n", "New York|San Jose|ran"),
    ],
)
def test_numbers_and_phrases_in_a_vertical_file_are_tokens(text, forms):
    [sentence] = records(text, "vertical")[1]
    assert "|".join(token.form for token in sentence.tokens) == forms


def test_a_stray_byte_in_utf_8_is_refused_with_its_place():
    [fault] = records("The café’s owner. The na".encode() + b"\xefve cook.", "text")
    assert "has a stray byte near 'The café’s owner. The na�ve cook" in fault.cause


@pytest.mark.parametrize(
    ("format", "content"),
    [
        ("html", '<head><title/><script src="x.js"/></head><p>Dogs bark.</p>'),
        ("html", "<nav><main><p>Dogs bark.</p></main><div id=footer>Home</div>"),
        ("html", '<p>Dogs<sup>1,2</sup> bark.<sup><a href="#n">[3]</a></sup></p>'),
        ("html", '<script>$("<script/>"); code()</script><main hidden>Old</main><p>Dogs bark.'),
        ("markdown", '+++\ntitle = "Cats"\n+++\nDogs bark.'),
    ],
)
def test_markup_gives_its_prose_and_no_more(format, content):
    assert records(content, format)[1].strip() == "Dogs bark."


@pytest.mark.parametrize(
    "line",
    ["1\t{}\t{}\t{}", "{0}\t{3}\t{2}\t{1}", "{} {} {}", "{0}\t{2}\t{1}\t{0}_{2}"],
    ids=["number", "lower", "spaces", "more"],
)
def test_vertical_columns_are_told_apart(line):
    tokens = [("Cats", "cat", "NNS"), ("ate", "eat", "VBD"), ("mice", "mouse", "NNS")]
    text = "".join(line.format(*token, token[0].lower()) + "\n" for token in tokens)
    [sentence] = records(text, "vertical")[1]
    assert [(t.form, t.lemma, t.tag) for t in sentence.tokens] == tokens


def test_metadata_is_stored_as_people_would_type_it(corpus):
    corpus.add(texts=pd.DataFrame({"text": ["One.", "Two."], "a": [1999, None], "b": "Ann\xa0Lee"}))
    assert set(rows(corpus, "select value from document_metadata")) == {("1999",), ("Ann Lee",)}


def test_other_columns_become_metadata(corpus, write):
    path = write("a.csv", "Year,Body,note\n1999,Dogs bark.,\n2001,Cats sleep.,NA\n")
    with pytest.raises(PysemError, match="--text-column"):
        corpus.add(path)
    corpus.add(path, text_column="body")
    query = (
        "select source, key, value from documents join document_metadata using"
        " (document_id) order by all"
    )
    assert rows(corpus, query) == [
        (f"{path}:1", "Year", "1999"),
        (f"{path}:2", "Year", "2001"),
        (f"{path}:2", "note", "NA"),
    ]


@pytest.mark.parametrize(
    "table",
    [
        "noun,relation,predicate,freq\nbread,obj,eat,1.5\nwine,obj,drink,2\n",
        "\ufeffMy triples\r\n\r\n Verb ;NOUN;Freq;Relation\r\nEat; Bread"
        " ;1,5;Object\r\n;;;\r\ndrink;wine;2.0;dobj",
        'sep=,\n"noun","relation","predicate","count",\n"bread","obj","eat","1,5",\nwine,obj,drink,2,\n',
        "bread\tobj\teat\t1.5\nwine\tobj\tdrink\t2\nnone\tobj\tdrink\t0\n",
        "noun,relation,predicate,freq\nbread,obj,eat,1.5\n\ufeffnoun,relation,predicate,freq\nwine,obj,drink,2\n",
    ],
)
def test_tables_as_people_save_them(table):
    assert records(table, "csv")[1:] == [
        Triple("bread", "noun", "obj", "eat", "verb", 1.5),
        Triple("wine", "noun", "obj", "drink", "verb", 2),
    ]


def test_odd_words_stay_words(corpus, write):
    nouns = ['"', "#", "<", "null", "NA", "nan", '"', "a\u2028b", "c\x85d", "e\x0cf"]
    corpus.add(
        write("t.tsv", "noun\trelation\tpredicate\n" + "".join(f"{n}\tobj\tsee\n" for n in nouns))
    )
    expected = dict.fromkeys(["#", "<", "null", "na", "nan", "a b", "c d", "e f"], 1) | {'"': 2}
    assert dict(rows(corpus, "select noun, freq from triples")) == expected


def conllu(*lines):
    return "\n".join(
        "\t".join([*line.split(" "), *"_" * 10][:10]) if line[:1].isdigit() else line
        for line in lines
    )


def test_conllu_keeps_its_trees_and_skips_ranges_and_empty_nodes(corpus, write):
    text = conllu(
        *(
            "# newdoc id = first",
            "# a comment",
            "1 Dogs dog NOUN _ _ 4 obj",
            "2-3 don't",
            "2 do do AUX _ _ 4 aux",
        ),
        *("3 n't not PART _ _ 4 advmod", "4 bite bite VERB _ _ 0 root", "4.1 bite", ""),
        *("1 # # SYM _ _ 0 root", '2 " " PUNCT _ _ 1 punct', "3 a\u2028b a\u2028b X _ _ 1 dep"),
    )
    corpus.add(write("a.conllu", text))
    assert triples_of(corpus) == {("dog", "obj", "bite", 1)}
    assert rows(corpus, "select text from sentences") == [("Dogs don't bite",), ('# " a\u2028b',)]
    assert rows(corpus, "select key, value from document_metadata") == [("id", "first")]


@pytest.mark.parametrize(
    "lines",
    [
        ("1 Dogs _ NOUN _ _ 2 nsubj", "2 chased _ VERB _ _ 0 root", "3 mice _ NOUN _ _ 2 dobj"),
        ("1 Dogs dog NOUN", "2 chased chase VERB", "3 mice mouse NOUN"),
        ("1 Dogs", "2 chased", "3 mice"),
    ],
)
def test_what_conllu_lacks_is_supplied(corpus, write, lines):
    corpus.add(write("a.conllu", conllu(*lines)))
    assert triples_of(corpus) == {("dog", "subj", "chase", 1), ("mouse", "obj", "chase", 1)}


@pytest.mark.parametrize(
    "text",
    [
        "The\tDT\tthe\nzorps\tNNS\t<unknown>\nchased\tVVD\tchase\n"
        "the\tDT\tthe\nblicks\tNNS\t<unknown>\n.\tSENT\t.\n<\tSYM\t<",
        '<doc year="1999">\n<s>\n'
        "The\tthe-x\tDT\nzorps\tzorp-n\tNNS\nchased\tchase-v\tVVD\nthe\tthe-x\tDT\n"
        "blicks\tblick-n\tNNS\n<g/>\n.\t.-x\tSENT\n</s>\n<s>\n&lt;\t&lt;-x\tSYM\n</s>\n</doc>\n",
        "The\nzorps\nchased\nthe\nblicks\n.\n<\n",
    ],
)
def test_vertical_files(corpus, write, text):
    corpus.add(write("a.vert", text))
    assert triples_of(corpus) == {("zorp", "subj", "chase", 1), ("blick", "obj", "chase", 1)}
    assert rows(corpus, "select text from sentences where sentence_id = 2") == [("<",)]


def test_an_installed_nltk_corpus(corpus, write, tmp_path):
    write("nltk_data/corpora/inaugural/1789-Washington.txt", "The dog chased the cat.")
    done = cli(
        "add",
        "--nltk",
        "inaugural",
        "--db",
        corpus.path,
        env={**os.environ, "NLTK_DATA": str(tmp_path / "nltk_data")},
    )
    assert done.returncode == 0, done.stderr
    assert ("cat", "obj", "chase", 1) in triples_of(corpus)
    with pytest.raises(PysemError, match="no corpus named"):
        corpus.add(nltk="nothing")


def test_a_treebanks_brackets_are_brackets(corpus, write, tmp_path):
    tree = "( (S (NP (NNS Dogs) (-LRB- -LRB-) (NNS pets) (-RRB- -RRB-)) (VP (VBP bark))))"
    write("nltk_data/corpora/treebank/combined/wsj_0001.mrg", tree)
    env = {**os.environ, "NLTK_DATA": str(tmp_path / "nltk_data")}
    done = cli("add", "--nltk", "treebank", "--db", corpus.path, env=env)
    assert done.returncode == 0, done.stderr
    assert rows(corpus, "select text from sentences") == [("Dogs ( pets ) bark",)]


def test_one_huge_line_without_punctuation_comes_in_bounded_pieces(corpus, write):
    text = "the dog chased the cat " * 100_000
    assert max(len(piece) for piece in records(text, "text")[1:]) <= 1_000_000
    corpus.add(write("a.txt", text))
    assert dict(rows(corpus, "select form, count(*) from tokens group by all"))["dog"] == 100_000
    assert rows(corpus, "select count(*), max(position) from tokens") == [(500_000, 250)]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", b"%PDF-1.7 ...", r"a\.txt: is a PDF"),
        ("a.txt", b"\x89PNG\r\n", r"a\.txt: is a PNG"),
        ("a.txt", b"BM\0\0\0", r"a\.txt: holds NUL"),
        ("a.txt", "Fine.\n" + "x" * 20_000, "line 2: has over 10,000 characters"),
        ("a.txt.gz", gzip.compress(b"Some text.")[:-6], "cut short"),
        ("a.zip", b"PK", "not a whole archive"),
        ("a.parquet", b"PAR1", "Parquet"),
        (
            "a.csv",
            'noun,relation,predicate,freq\na,obj,b,"1,500"',
            "line 2: the freq 1,500 is ambiguous",
        ),
        ("a.csv", "noun,relation,predicate,freq\na,obj,b,-1", "line 2: the freq -1"),
        ("a.csv", "noun,relation,predicate\na,obj,b\na,obj,b,c", "line 3: has 4 fields"),
        ("a.csv", "noun,relation,predicate\na,under,b", "line 2: the relation 'under'"),
        ("a.csv", 'text\nfine\n"open\nmore', "line 3: has a quote that is never closed"),
        ("a.jsonl", '{"text": "Fine."}\n{"text"', "line 2: is not JSON"),
        (
            "a.conllu",
            conllu("1 a a X _ _ 2 dep", "2 b b X _ _ 1 dep"),
            "line 1: its heads form a cycle",
        ),
        ("a.conllu", conllu("1 a a X _ _ 7 dep"), "line 1: has the head 7"),
    ],
    ids=lambda value: str(value)[:12].encode("ascii", "replace").decode().replace("\0", ""),
)
def test_bad_input_is_named_and_nothing_is_made(corpus, write, name, content, message):
    with pytest.raises(PysemError, match=message):
        corpus.add([write("good.txt", TEXT), write(name, content)])
    assert not corpus.path.exists()


def test_an_archive_that_expands_too_far_is_refused(corpus, write, monkeypatch):
    monkeypatch.setattr(inputs, "FREE_EXPANSION", 1000)
    for name, content in (
        ("a.txt.gz", gzip.compress(b"a " * 10**6)),
        ("a.zip", zipped(a_txt="a " * 10**6)),
    ):
        with pytest.raises(PysemError, match="unpacks to more than"):
            corpus.add(write(name, content))


def test_skip_bad_goes_on_and_records_what_it_skipped(corpus, write):
    path = write(
        "a.jsonl", '{"text": "Dogs chase cats."}\nnonsense\n{"text": "Dogs chase cats."}\n'
    )
    corpus.add([path, write("b.txt", b"%PDF-")], skip_bad=True)
    assert ("cat", "obj", "chase", 2) in triples_of(corpus)
    assert rows(corpus, "select parse_filename(source), line from skipped_records") == [
        ("a.jsonl", 2),
        ("b.txt", None),
    ]


FRAGMENTS = st.sampled_from(
    [
        *(bytes([byte]) for byte in b'\t\n\r",;#<>_0123 a\xff\x00'),
        *(
            b"noun,relation,predicate,freq\n",
            b"text\n",
            b"a,obj,b,",
            b'{"text":',
            b'"x"}',
            b"[",
            b"\xef\xbb\xbf",
        ),
        *(
            b"1\ta\t_\t_\t_\t_\t0\troot\t_\t_\n",
            b"2\tb\tb\tNOUN\t_\t_\t1\tconj\t_\t_\n",
            b"<s>\n",
            b"<doc>\n",
            b"<p>",
        ),
        *(b"a\tNN\ta\n", b"\xff\xfe", b"\xc2\xad", b"PAR1", b"text\tid\n"),
    ]
)


@pytest.mark.parametrize("format", FORMATS)
@settings(max_examples=80)
@given(st.binary(max_size=60) | st.lists(FRAGMENTS, max_size=14).map(b"".join))
def test_any_bytes_give_records_or_a_named_fault(format, data):
    found = records(data, format)
    content = [record for record in found if not isinstance(record, BadRecord)]
    assert not content or isinstance(content[0], Document)
    assert all(str(record).startswith("f") for record in found if isinstance(record, BadRecord))
    if passages := [record for record in content if type(record) in (str, list)]:
        tables = extract(passages, ParseSettings()).tables
        assert len(tables["_tokens"]["form_id"]) == tables["_sentences"]["size"].sum()


def test_a_tag_mentioned_in_markdown_swallows_nothing():
    assert "The cat slept." in records("Use <script> tags.\n\nThe cat slept.", "markdown")[1]


def test_a_text_within_a_doc_is_one_document():
    found = records('<doc year="1990">\n<text id="a">\nDogs\n</text>\n</doc>\n', "vertical")
    assert [r.metadata for r in found if isinstance(r, Document)] == [{"year": "1990", "id": "a"}]
