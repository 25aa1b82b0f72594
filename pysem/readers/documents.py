"""The text of PDF, Word, EPUB, XML and subtitle files, each through its own library."""

import posixpath
import zipfile
from collections.abc import Callable
from typing import IO, Any
from urllib.parse import unquote

from pysem.errors import BadRecord
from pysem.readers import markup
from pysem.readers.inputs import Input, check_expansion
from pysem.readers.pdf import pdf_text
from pysem.readers.subtitles import subtitle_text
from pysem.readers.xml import tree, xml_text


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


def _word(stream: IO[bytes], item: Input) -> str:
    import mammoth

    open_package(stream, item)
    no_images = mammoth.images.img_element(lambda _: {})
    html = mammoth.convert_to_html(stream, convert_image=no_images).value
    return markup.html_text(html.replace("↑</a>", "</a>"), item.source)  # a footnote's way back


def _epub(stream: IO[bytes], item: Input) -> str:
    package = open_package(stream, item)
    contents = tree(package.open("META-INF/container.xml")).find(".//{*}rootfile").get("full-path")
    book = tree(package.open(contents))
    parts = {part.get("id"): part for part in book.iterfind(".//{*}manifest/{*}item")}
    keys = "META-INF/encryption.xml"
    locked = package.read(keys).decode() if keys in package.namelist() else ""
    chapters = []
    for part in (parts[entry.get("idref")] for entry in book.iterfind(".//{*}itemref")):
        if part.get("href") in locked:
            raise BadRecord(item.source, None, "is encrypted (DRM), so its text cannot be read")
        if "html" in part.get("media-type", "html") and "nav" not in part.get("properties", ""):
            path = posixpath.join(posixpath.dirname(contents), unquote(part.get("href")))
            chapter = Input.of_bytes(item.source, package.read(posixpath.normpath(path)), "html")
            chapters.append(markup.html_text(chapter.whole_text(None), item.source))
    return "\n\n".join(chapters)


_FORMATS: dict[str, tuple[str, Callable[[Any, Input], str]]] = {
    "pdf": ("a PDF", pdf_text),
    "docx": ("a Word file", _word),
    "epub": ("an EPUB", _epub),
    "xml": ("XML", xml_text),
    "subtitles": ("a subtitle file", subtitle_text),
}
DOCUMENT_FORMATS = tuple(_FORMATS)
