"""One input's bytes: their digest, and their text."""

import dataclasses
import hashlib
import io
import lzma
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import IO, NamedTuple

from pysem.errors import BadRecord, PysemError
from pysem.readers import encodings
from pysem.readers.bulk import Bulk
from pysem.readers.records import MAX_RECORD

STDIN = "stdin"
MAX_EXPANSION = 200  # times the packed size
FREE_EXPANSION = 256 << 20  # bytes that anything may unpack to
_SIGNATURES = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a PNG image",
    b"\xff\xd8\xff": "a JPEG image",
    b"GIF87a": "a GIF image",
    b"GIF89a": "a GIF image",
    b"PK\x03\x04": "a zip archive or an Office document",
    b"\x1f\x8b": "gzip data",
    b"{\\rtf": "an RTF document",
}
DAMAGE = (OSError, EOFError, zlib.error, lzma.LZMAError, zipfile.BadZipFile, tarfile.TarError)
_BLOCK = 1 << 20
_BINARY = ("parquet", "pdf", "docx", "epub", "spreadsheet", "xml")  # their libraries decode them


class _Survey(NamedTuple):
    digest: str = ""  # of the unpacked bytes
    size: int = 0
    start: bytes = b""
    encoding: str = "utf-8"
    garbling: str | None = None  # why that encoding cannot be right
    bulk: Bulk = Bulk("text")
    fault: BadRecord | None = None


@dataclass
class Input:
    """One file's worth of bytes, which can be read more than once."""

    source: str
    format: str
    opener: Callable[[ExitStack], IO[bytes]]
    packed_size: int = 0
    metadata: dict[str, str] = field(default_factory=dict)
    archive: str | None = None  # the source of the archive that it lies in
    real_file: str = ""  # the file on disk that has the bytes, with no link in its path
    # What the folders above a part of a table say of its rows, as in year=1999/part-0.parquet.
    partition: dict[str, str] = field(default_factory=dict)
    is_optional: bool = False  # to be passed over if it proves to be no corpus

    @classmethod
    def of_bytes(cls, source: str, data: bytes, format: str = "text", **metadata: str) -> "Input":
        return cls(source, format, lambda _: io.BytesIO(data), len(data), metadata, None, source)

    @classmethod
    def of_fault(cls, fault: BadRecord, real_file: str) -> "Input":
        def fail(_: ExitStack) -> IO[bytes]:
            raise fault

        return cls(fault.source, "text", fail, real_file=real_file)

    def under(self, source: str) -> "Input":
        return dataclasses.replace(self, source=source, archive=None)

    @property
    def real_path(self) -> str:
        return self.real_file + self.source[len(self.archive or self.source) :]

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with ExitStack() as stack:
                yield self.opener(stack)
        except (*DAMAGE, RuntimeError) as error:  # zipfile: encrypted, or an unknown method
            cause = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
            raise BadRecord(self.source, None, f"cannot be read: {cause}") from None

    @contextmanager
    def seekable(self) -> Iterator[IO[bytes]]:
        """For a library that jumps about in the file, which a compressed stream is slow at."""
        with self.open() as stream:
            data = stream if isinstance(stream, io.BufferedReader) else io.BytesIO(stream.read())
            try:
                yield data
            except Exception as error:  # the library's own, and no failure to read
                failure = error
            else:
                return
        raise failure

    def whole_text(self, encoding: str | None) -> str:
        with self.text(encoding) as stream:
            text = stream.read(MAX_RECORD + 1)
        if len(text) > MAX_RECORD:
            raise BadRecord(self.source, None, f"is longer than {MAX_RECORD:,} characters")
        if self.format == "html":  # a browser shows the rest of a page with a stray byte
            text = encodings.STRAY_BYTE.sub("", text)
        if cause := encodings.fault(text):
            raise BadRecord(self.source, None, cause)
        return text.replace("\ufeff", "")

    @contextmanager
    def text(self, encoding: str | None) -> Iterator[IO[str]]:
        """The bytes as text, with every kind of line end as a newline.

        A stray byte is kept for `encodings.fault` to find, so that it spoils only its own record.
        """
        if self.fault:
            raise self.fault
        if not encoding and self._survey.garbling:
            raise BadRecord(self.source, None, self._survey.garbling)
        name = encoding or self._survey.encoding
        try:
            with self.open() as stream:
                yield io.TextIOWrapper(stream, name, "surrogateescape")
        except UnicodeError:
            cause = f"is not {name}: mend it, or name its encoding with --encoding"
            raise BadRecord(self.source, None, cause) from None
        except LookupError as error:
            if type(error) is not LookupError:
                raise
            raise PysemError(f"--encoding {name!r} is not a text encoding") from None

    @property
    def digest(self) -> str:
        return self._survey.digest

    @property
    def size(self) -> int:
        return self._survey.size

    @property
    def start(self) -> bytes:
        """The first bytes, without the NULs of UTF-16."""
        return self._survey.start

    @property
    def bulk(self) -> Bulk:
        return self._survey.bulk

    @property
    def fault(self) -> BadRecord | None:
        """Why the bytes cannot be read at all, if they cannot."""
        return self._survey.fault

    @cached_property
    def _survey(self) -> _Survey:
        digest = hashlib.sha256(repr(self.partition).encode() if self.partition else b"")
        start, sample, size, is_text = b"", b"", 0, self.format not in _BINARY
        bulk = Bulk(self.format)
        try:
            with self.open() as stream:
                while block := stream.read(_BLOCK):
                    digest.update(block)
                    bulk.add(block)
                    for signature, kind in _SIGNATURES.items():
                        if is_text and not size and block.startswith(signature):
                            raise BadRecord(self.source, None, f"is {kind}, not text")
                    size += len(block)
                    check_expansion(self.source, size, self.packed_size)
                    start = start or block[: 4096 if self.format == "html" else 200].replace(
                        b"\0", b""
                    )
                    if is_text and len(sample) < _BLOCK and not block.isascii():
                        sample += block
        except BadRecord as error:
            return _Survey(fault=error)
        encoding = encodings.detect(sample)
        garbling = encodings.garbling(sample, encoding)
        if self.format == "html" and not encoding.lower().startswith("utf"):
            from pysem.readers.markup import declared_encoding

            if declared := declared_encoding(start):
                encoding, garbling = declared, None
        return _Survey(digest.hexdigest(), size, start, encoding, garbling, bulk)


def check_expansion(source: str, size: int, packed_size: int) -> None:
    if size > max(FREE_EXPANSION, MAX_EXPANSION * packed_size):
        cause = f"unpacks to more than {MAX_EXPANSION} times its size; unpack it yourself"
        raise BadRecord(source, None, cause)
