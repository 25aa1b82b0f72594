"""Files as linguists have them: pages, books, workbooks, subtitles and other programs' corpora."""

import io
import json
import textwrap
import zipfile
from collections import Counter
from pathlib import Path

import docx
import openpyxl
import polars
import pyarrow
import pytest
from reportlab.pdfgen.canvas import Canvas

from pysem import PysemError
from tests.helpers import rows, story, triples_of

CASES = Path(__file__).parent / "cases/files"
BAKE, SELL = "Cooks bake bread.", "Farmers sell milk."
THREE = ["The cook baked bread.", "The farmer sold milk.", "The child drew a horse."]


def sentences(corpus):
    return [text for (text,) in rows(corpus, "select text from sentences order by sentence_id")]


def zipped(parts):
    with zipfile.ZipFile(out := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in parts.items():
            package.writestr(name, content)
    return out.getvalue()


def as_html(paragraphs):
    return "<html><body>" + "".join(f"<p>{text}</p>" for text in paragraphs) + "</body></html>"


def as_word(paragraphs):
    document = docx.Document()
    document.sections[0].header.paragraphs[0].text = "Water Board Annual Report"
    for text in paragraphs:
        document.add_paragraph(text)
    document.save(out := io.BytesIO())
    return out.getvalue()


def as_epub(paragraphs):
    manifest = '<item id="b" href="b.xhtml"/><item id="a" href="a%201.xhtml"/>'
    spine = '<spine><itemref idref="a"/><itemref idref="b"/></spine>'
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="x/book.opf"/></container>',
            "x/book.opf": f"<package><manifest>{manifest}</manifest>{spine}</package>",
            "x/b.xhtml": as_html(paragraphs[1:]),
            "x/a 1.xhtml": as_html(paragraphs[:1]),
        }
    )


def as_pdf(paragraphs, columns=1, **options):
    """With a running head, page numbers, and long words broken at the ends of lines."""
    lines = []
    for text in paragraphs:
        lines += [*textwrap.wrap(text, 90 // columns), ""]
    for at, line in enumerate(lines[:-1]):
        word, _, rest = lines[at + 1].partition(" ")
        if word in ("morning", "interest", "repaired"):
            lines[at : at + 2] = f"{line} {word[:4]}-", f"{word[4:]} {rest}"
    canvas = Canvas(out := io.BytesIO(), **options)
    for page, start in enumerate(range(0, len(lines), 20 * columns), 1):
        canvas.setFont("Times-Roman", 10)
        canvas.drawString(72, 800, "Water Board Annual Report")
        for at, line in enumerate(lines[start : start + 20 * columns]):
            canvas.drawString(72 + 240 * (at // 20), 740 - 12 * (at % 20), line)
        canvas.drawString(290, 40, str(page))
        canvas.showPage()
    canvas.save()
    return out.getvalue()


def as_workbook(*table):
    book = openpyxl.Workbook()
    for row in table:
        book.active.append(row)
    book.save(out := io.BytesIO())
    return out.getvalue()


@pytest.mark.parametrize(
    "name, save",
    [
        ("a.html", as_html),
        ("a.docx", as_word),
        ("a.epub", as_epub),
        ("a.pdf", as_pdf),
        ("two.pdf", lambda paragraphs: as_pdf(paragraphs, columns=2)),
    ],
)
def test_one_document_reads_the_same_in_every_format(new, write, name, save):
    paragraphs = [story(seed, 9).strip() for seed in range(14)]
    plain, other = new(), new()
    plain.add(write("a.txt", "\n\n".join(paragraphs)))
    other.add(write(name, save(paragraphs)))
    assert sentences(other) == sentences(plain)
    assert Counter(triples_of(other)) == Counter(triples_of(plain))


def scanned():
    canvas = Canvas(out := io.BytesIO())
    canvas.rect(10, 10, 99, 99)
    canvas.save()
    return out.getvalue()


@pytest.mark.parametrize(
    "name, make, cause",
    [
        ("a.pdf", scanned, "scanned"),
        ("a.pdf", lambda: as_pdf([BAKE], encrypt="secret"), "encrypted"),
        ("a.pdf", lambda: as_pdf([BAKE])[:300], "damaged"),
        ("a.docx", lambda: as_word([BAKE])[:3000], "damaged"),
        ("a.docx", lambda: b"\xd0\xcf\x11\xe0" + bytes(600), "encrypted"),
        ("a.epub", lambda: zipped({"a": ""}), "damaged"),
        ("a.xlsx", lambda: as_workbook(["text"], [BAKE])[:2000], "damaged"),
        ("a.xml", lambda: "<a><p>Cooks bake", "damaged"),
        ("a.srt", lambda: BAKE, "no cue"),
        ("a.html", lambda: "<div>" * 400_000 + "</div>" * 400_000, "nest|deep"),
    ],
)
def test_an_unreadable_file_is_named_with_its_cause(corpus, write, name, make, cause):
    with pytest.raises(PysemError, match=f"{name}.*({cause})") as error:
        corpus.add(write(name, make()))
    assert "\n" not in str(error.value)


def test_xml_reads_no_external_entity(corpus, write):
    secret = write("secret.txt", "Spies steal plans.")
    entities = f'<!ENTITY own "bread"><!ENTITY far SYSTEM "{secret.as_uri()}">'
    corpus.add(write("a.xml", f"<!DOCTYPE a [{entities}]><a><p>Cooks bake &own;.&far;</p></a>"))
    assert sentences(corpus) == [BAKE]


TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><title>A header</title></teiHeader>
<text><body><p>Cooks <hi>bake</hi><note>Farmers sell milk.</note> bread.</p></body>
<back><listBibl><bibl>Smith 1999</bibl></listBibl></back></text></TEI>"""
JATS = """<article><front><journal-meta>Bread Letters</journal-meta><article-meta><aff>MIT</aff>
<abstract><p>Cooks bake bread [<xref ref-type="bibr">1</xref>].</p></abstract></article-meta>
</front><body><sec><p>Farmers <italic>sell</italic> milk.</p></sec></body>
<back><ref-list><ref>Smith 1999</ref></ref-list></back></article>"""
SRT = """1\n00:00:01,000 --> 00:00:02,000\n<i>Cooks bake</i>\n
2\n00:00:02,000 --> 00:00:03,000\nbread. [music]\n- Farmers sell milk.\n"""
VTT = """WEBVTT\n\nNOTE made by a program\n\nintro\n00:01.000 --> 00:02.000 align:start
<v Ann>Cooks bake\n\n00:02.000 --> 00:03.000\nbread. Farmers sell milk.\n"""
DOCBOOK = f"""<div class="navheader"><a>Prev</a> <a>Up</a></div><p>{BAKE}</p>
<nav><a>Home</a><article><p>{SELL}</p></article>"""
ODS = """<office:document-content xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
xmlns:table="t" xmlns:text="x"><office:body><office:spreadsheet><table:table table:name="a">{}
</table:table></office:spreadsheet></office:body></office:document-content>""".replace("}\n", "}")
ODS_ROW = """<table:table-row><table:table-cell office:value-type="string"><text:p>{}</text:p>
</table:table-cell></table:table-row>""".replace("\n", "")
WRITTEN = {
    "tei.xml": lambda: TEI,
    "jats.xml": lambda: JATS,
    "a.srt": lambda: SRT,
    "a.vtt": lambda: VTT,
    "docbook.html": lambda: DOCBOOK,
    "deep.md": lambda: "".join("  " * n + "-\n" for n in range(10)) + f"\n{BAKE}\n\n{SELL}",
    "a.json": lambda: json.dumps([{"text": BAKE}, {"text": SELL}], indent=2),
    "a.xlsx": lambda: as_workbook([], ["id", "text"], [1, BAKE], [2, SELL]),
    "a.ods": lambda: zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": ODS.format("".join(map(ODS_ROW.format, ["text", BAKE, SELL]))),
        }
    ),
    "low.csv": lambda: "\n" * 31 + f"id,text\n1,{BAKE}\n2,{SELL}\n",
}


@pytest.mark.parametrize("name", WRITTEN)
def test_only_the_text_is_read(corpus, write, name):
    corpus.add(write(name, WRITTEN[name]()))
    assert sentences(corpus) == [BAKE, SELL]


SAVED = {
    "mac.html": ["The cook’s café didn’t sell bread."],
    "sjis.html": ["The cook’s “fresh” bread didn’t sell."],
    "gbk.html": ["The cook’s “fresh” bread didn’t sell."],
    "cp1252_81.html": ["The cook’s bread didn’t sell."],
    "center.html": ["Kitchen news", BAKE, "Dairy", SELL],
    "pre.html": ["KITCHEN NEWS", "Cooks bake fresh bread", "Farmers sell milk"],
    "found.html": ["Bread", BAKE, "The end."],
    "selfclosed.xhtml": [BAKE, SELL],
    "noframes.html": [BAKE],
    "space_after.md": [BAKE, SELL],
    "comment_first.md": [BAKE],
    "blank_first.md": [BAKE],
    "onecol.tsv": ["The cook baked fresh bread.", THREE[1]],
    "twocol.tsv": THREE,
    "binary.parquet": THREE[:1],
    "ids.jsonl.zst": THREE,
    "korp.vrt": ["Kitchen news", "Cooks bake bread ."],
    "coca3.vert": ["The cooks baked fresh bread ."],
    "coca4.vert": ["The cooks baked fresh bread ."] * 2,
    "coca5.vert": ["The cooks baked fresh bread ."],
    "plus_order.conllu": ["Cooks bake bread"],
    "plus11.conllu": ["Cooks bake bread"],
    "mwt.conllu": ["Cooks cannot."],
}


@pytest.mark.parametrize("name", SAVED)
def test_files_as_programs_save_them(corpus, name):
    corpus.add(CASES / name)
    assert sentences(corpus) == SAVED[name]


@pytest.mark.parametrize("name, label", [("sud.conllu", "comp:obj"), ("malt.conll", "NMOD")])
def test_unknown_labels_are_refused_by_name(corpus, name, label):
    with pytest.raises(PysemError, match=label):
        corpus.add(CASES / name)


def test_partition_folders_are_metadata(corpus):
    assert corpus.add(CASES / "hive").documents[0] == 4
    assert rows(corpus, "select count(year) from document_details") == [(4,)]


def test_a_table_of_both_text_and_triples_names_the_doubt(corpus, write):
    with pytest.raises(PysemError, match="--text-column"):
        corpus.add(write("a.csv", f"text,noun,verb,relation\n{BAKE},bread,bake,obj\n"))


def test_utf8_with_a_stray_byte_is_not_garbled(corpus, write):
    text = "The cook’s café 😀 sells 寿司. ".encode() * 3 + b"Cooks bake \xff bread."
    with pytest.raises(PysemError, match="a.txt"):
        corpus.add(write("a.txt", text))


@pytest.mark.parametrize("make", [polars.DataFrame, pyarrow.Table.from_pylist, list])
def test_tables_in_memory(corpus, make):
    corpus.add(make([{"text": BAKE, "year": 1999}, {"text": SELL, "year": 2000}]))
    assert sentences(corpus) == [BAKE, SELL]
    assert rows(corpus, "select year from document_details order by all") == [(1999,), (2000,)]


def test_a_workbook_as_a_side_table(corpus, write):
    described = write("meta.xlsx", as_workbook(["file", "year"], ["a.txt", 1999]))
    corpus.add(write("a.txt", BAKE), metadata=described)
    assert rows(corpus, "select year from document_details") == [(1999,)]


@pytest.mark.parametrize("name", ["glove_nel.txt", "nbsp.vec"])
def test_vectors_split_on_the_ascii_space_only(corpus, name):
    corpus.add(texts=["The nation ended the war and made peace."])
    corpus.import_model(CASES / name, "theirs", min_freq=1)
    assert corpus.similar("war", model="theirs").neighbour[0] == "peace"
