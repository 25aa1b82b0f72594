"""The text of PDF, Word, EPUB, XML and subtitle files, each through its own library."""

import io
import logging
import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator
from typing import IO, Any
from urllib.parse import unquote

from pysem.errors import BadRecord
from pysem.readers import markup, pages
from pysem.readers.inputs import Input, check_expansion

# Of TEI, JATS and DocBook, in lower case.
_XML_LEFT_OUT = frozenset(
    """teiheader listbibl biblstruct fw del sic abbr orig facsimile standoff journal-meta ref-list
    back floats-group table formula math disp-formula inline-formula tex-math label object-id
    bibliography programlisting screen indexterm script style""".split()
)
_XML_INLINE = frozenset(
    """w c pc mw hi emph name rs term foreign seg choice corr reg expan add ref date num lb pb l
    persname placename orgname italic bold sub sup sc underline xref ext-link named-content
    emphasis literal""".split()
)
_XML_ASIDE = frozenset(["note", "fn", "footnote", "fig", "figure", "table-wrap"])
_JATS_FRONT = frozenset(["title-group", "abstract"])  # the parts of <article-meta> that are text
_SOUNDS = re.compile(r"\[[^\]]*\]|\([A-Z ]+\)|[♪♫]|^\s*(?:[-–>]+\s*|[A-Z][A-Z ]+:)", re.MULTILINE)


def read_document(item: Input, encoding: str | None) -> str:
    name, convert = _FORMATS[item.format]
    try:
        if item.format == "subtitles":
            return convert(item.whole_text(encoding), item)
        with item.seekable() as stream:
            return convert(stream, item)
    except (BadRecord, MemoryError):
        raise
    except Exception as error:  # these libraries fail on a damaged file in ways of all kinds
        cause = " ".join(str(error).split())[:150] or type(error).__name__
        raise BadRecord(item.source, None, f"is damaged, or is not {name} ({cause})") from None


def open_package(stream: IO[bytes], item: Input) -> zipfile.ZipFile:
    """Word, Excel, OpenDocument and EPUB files are zip archives, and have an archive's limit."""
    if item.start.startswith(b"\xd0\xcf\x11\xe0"):
        cause = "is encrypted, or in an old Office format: save it again without a password"
        raise BadRecord(item.source, None, cause)
    package = zipfile.ZipFile(stream)
    check_expansion(item.source, sum(part.file_size for part in package.infolist()), item.size)
    return package


def _pdf(stream: IO[bytes], item: Input) -> str:
    from pdfminer.high_level import extract_pages
    from pdfminer.layout import LAParams
    from pdfminer.pdfdocument import PDFEncryptionError, PDFPasswordIncorrect

    logging.getLogger("pdfminer").setLevel(logging.CRITICAL)
    try:
        laid_out = extract_pages(stream, laparams=LAParams(boxes_flow=None, all_texts=True))
        texts = [pages.rejoined(list(_in_reading_order(list(_boxes(page))))) for page in laid_out]
    except (PDFEncryptionError, PDFPasswordIncorrect):
        raise BadRecord(item.source, None, "is encrypted: save a copy without a password") from None
    text = re.sub(r"\(cid:\d+\)", "", pages.joined(texts))
    if not re.search(r"[^\W\d]", text):
        raise BadRecord(item.source, None, "has no text; if it is scanned, run OCR on it first")
    return text


def _boxes(container: Any) -> Iterator[Any]:
    from pdfminer.layout import LTFigure, LTTextBoxHorizontal

    for part in container:
        if isinstance(part, LTTextBoxHorizontal):
            yield part
        elif isinstance(part, LTFigure):
            yield from _boxes(part)


def _in_reading_order(boxes: list[Any]) -> Iterator[str]:
    """Down the page; but where two columns stand side by side, down the left one first."""
    if not boxes:
        return
    middle = (min(box.x0 for box in boxes) + max(box.x1 for box in boxes)) / 2
    boxes.sort(key=lambda box: (-round(box.y1), box.x0))
    columns = [box for box in boxes if not box.x0 < middle < box.x1 and len(box) > 1]
    right = [box for box in columns if box.x0 >= middle]
    top, bottom = max((b.y1 for b in right), default=0), min((b.y0 for b in columns), default=0)
    waiting: list[Any] = []
    for box in boxes:
        # Running heads and page numbers lie above and below the columns, and keep their places.
        if box.x0 >= middle and box.y0 < top and box.y1 > bottom:
            waiting.append(box)
            continue
        if box.x1 > middle or box.y1 <= bottom:
            yield from map(_box_text, waiting)
            waiting = []
        yield _box_text(box)
    yield from map(_box_text, waiting)


def _box_text(box: Any) -> str:
    """Lines are joined unless one ends a sentence short, so a wrap never passes for a heading."""
    parts = []
    for line in box:
        text = " ".join(line.get_text().split())
        is_short = line.x1 < box.x1 - 0.25 * box.width
        parts.append(text + ("\n" if is_short or text.endswith(("-", "‐", "\u00ad")) else " "))
    return "".join(parts)


def _word(stream: IO[bytes], item: Input) -> str:
    import mammoth

    open_package(stream, item)
    no_images = mammoth.images.img_element(lambda _: {})
    html = mammoth.convert_to_html(stream, convert_image=no_images).value
    return markup.html_text(html.replace("↑</a>", "</a>"), item.source)  # a footnote's way back


def _epub(stream: IO[bytes], item: Input) -> str:
    package = open_package(stream, item)
    contents = _tree(package.open("META-INF/container.xml")).find(".//{*}rootfile").get("full-path")
    book = _tree(package.open(contents))
    parts = {part.get("id"): part for part in book.iterfind(".//{*}manifest/{*}item")}
    locked = (
        package.read(name).decode()
        if (name := "META-INF/encryption.xml") in package.namelist()
        else ""
    )
    chapters = []
    for part in (parts[entry.get("idref")] for entry in book.iterfind(".//{*}itemref")):
        if part.get("href") in locked:
            raise BadRecord(item.source, None, "is encrypted (DRM), so its text cannot be read")
        if "html" in part.get("media-type", "html") and "nav" not in part.get("properties", ""):
            path = posixpath.join(posixpath.dirname(contents), unquote(part.get("href")))
            chapter = Input.of_bytes(item.source, package.read(posixpath.normpath(path)), "html")
            chapters.append(markup.html_text(chapter.whole_text(None), item.source))
    return "\n\n".join(chapters)


def _tree(stream: IO[bytes]) -> Any:
    from lxml import etree

    # No external entity is read: a reference to any entity stays a node of its own.
    options = {"resolve_entities": False, "no_network": True, "load_dtd": False}
    parser = etree.XMLParser(**options, remove_comments=True, remove_pis=True)
    return etree.parse(stream, parser).getroot()


def _xml(stream: IO[bytes], item: Input) -> str:
    root = _tree(stream)
    declared = getattr(root.getroottree().docinfo.internalDTD, "entities", list)()
    entities = {entity.name: entity.content or "" for entity in declared}
    text = io.StringIO()

    def write(node: Any, in_text: bool, asides: list[Any]) -> None:
        if not isinstance(node.tag, str):
            text.write(
                entities.get(node.name)
                or markup.without_stray_markup(node.text).strip("&") * (node.name not in entities)
            )
            return
        name = node.tag.rpartition("}")[2].lower()
        if in_text and name in _XML_ASIDE:  # it would split the sentence that it stands in
            asides.append(node)
            return
        if name == "lb" and node.get("break") == "no" or _is_left_out(node, name):
            return
        is_inline = name in _XML_INLINE or in_text and name not in ("p", "list", "item", "div")
        has_text = bool((node.text or "").strip() or any((c.tail or "").strip() for c in node))
        text.write(" " * (name in ("lb", "l", "pb", "w")) if is_inline else "\n\n")
        text.write((node.text or "").replace("\n", " "))
        own_asides = asides if is_inline else []
        for child in node:
            write(child, has_text or is_inline, own_asides)
            text.write((child.tail or "").replace("\n", " "))
        if not is_inline:
            for aside in own_asides:
                write(aside, False, [])
            text.write("\n\n")

    write(root, False, [])
    return re.sub(r" ?[\[(][\s,;–-]*[\])]", "", text.getvalue())  # what held citations


def _is_left_out(node: Any, name: str) -> bool:
    parent = "" if node.getparent() is None else str(node.getparent().tag).rpartition("}")[2]
    if name in ("abbr", "sic", "orig"):
        return parent == "choice"
    if name == "back":  # in JATS it has the references; TEI's has appendices
        return parent == "article"
    is_citation = node.get("ref-type") in ("bibr", "fn") or node.get("type") in (
        "bibr",
        "references",
    )
    is_front = parent == "article-meta" and name not in _JATS_FRONT
    return name in _XML_LEFT_OUT or is_citation or is_front


def _subtitles(text: str, item: Input) -> str:
    import pysubs2

    kind = "vtt" if text.lstrip("\ufeff").startswith("WEBVTT") else "srt"
    text = re.sub(r"(?ms)^(?:NOTE|STYLE)\b.*?(?:\n\n|\Z)", "", text)
    text = re.sub(r"\n\n[^\n]+(?=\n[\d:.,]+ --> )", "\n\n", text)  # the names of cues
    cues = pysubs2.SSAFile.from_string(re.sub(r"<\d[\d:.]*>", "", text), kind)
    if not cues and text.strip() not in ("", "WEBVTT"):
        raise ValueError("it has no cue")
    lines: list[str] = []
    for cue in cues:
        for line in _SOUNDS.sub("", markup.without_stray_markup(cue.plaintext)).split("\n"):
            # Automatic captions show each line again in the next cue.
            if line.strip() and [line.strip()] != lines[-1:]:
                lines.append(line.strip())
    return re.sub(r"(?:\.\.\.|…) (?:\.\.\.|…)", " ", " ".join(lines))


_FORMATS: dict[str, tuple[str, Callable[[Any, Input], str]]] = {
    "pdf": ("a PDF", _pdf),
    "docx": ("a Word file", _word),
    "epub": ("an EPUB", _epub),
    "xml": ("XML", _xml),
    "subtitles": ("a subtitle file", _subtitles),
}
DOCUMENT_FORMATS = tuple(_FORMATS)
