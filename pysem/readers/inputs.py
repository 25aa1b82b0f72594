"""One input's bytes: their digest, and their text."""

import hashlib
import io
import lzma
import re
import tarfile
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import IO, NamedTuple

from charset_normalizer import from_bytes

from pysem.errors import BadRecord, PysemError

STDIN = "stdin"
MAX_EXPANSION = 200  # times the packed size
FREE_EXPANSION = 256 << 20  # bytes that anything may unpack to
ENCODINGS = ["utf_8", "utf_16", "cp1252", "latin_1"]  # in order of preference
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
_USUAL_LETTERS = re.compile("[\x80-\u017f\u0370-\u03ff\u2000-\u22ff]")  # and punctuation
_BLOCK = 1 << 20


class _Survey(NamedTuple):
    digest: str  # of the unpacked bytes
    encoding: str
    fault: BadRecord | None


@dataclass
class Input:
    """One file's worth of bytes, which can be read more than once."""

    source: str
    format: str
    opener: Callable[[ExitStack], IO[bytes]]
    packed_size: int = 0
    archives: tuple[str, ...] = ()
    metadata: dict[str, str] = field(default_factory=dict)

    @classmethod
    def of_bytes(cls, source: str, data: bytes, format: str = "text", **metadata: str) -> "Input":
        return cls(source, format, lambda _: io.BytesIO(data), len(data), (), metadata)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        try:
            with ExitStack() as stack:
                yield self.opener(stack)
        except (*DAMAGE, RuntimeError) as error:  # zipfile: encrypted, or an unknown method
            cause = getattr(error, "strerror", None) or f"damaged or cut short ({error})"
            raise BadRecord(self.source, None, f"cannot be read: {cause}") from None

    @contextmanager
    def text(self, encoding: str | None) -> Iterator[IO[str]]:
        """The bytes as text, with every kind of line end as a newline."""
        name = encoding or self._survey.encoding
        try:
            with self.open() as stream:
                yield io.TextIOWrapper(stream, name)
        except UnicodeError as error:
            at = error.start if isinstance(error, UnicodeDecodeError) else 0
            near = getattr(error, "object", b"")[max(0, at - 30) : at + 10].decode(
                "utf_8", "replace"
            )
            cause = f"is not {name} near {near!r}: mend it, or name its encoding with --encoding"
            raise BadRecord(self.source, None, cause) from None
        except LookupError as error:
            if type(error) is not LookupError:
                raise
            raise PysemError(f"--encoding {name!r} is not a text encoding") from None

    @property
    def digest(self) -> str:
        return self._survey.digest

    @property
    def fault(self) -> BadRecord | None:
        """Why the bytes cannot be read at all, if they cannot."""
        return self._survey.fault

    @cached_property
    def _survey(self) -> _Survey:
        digest, sample, size = hashlib.sha256(), b"", 0
        try:
            with self.open() as stream:
                while block := stream.read(_BLOCK):
                    digest.update(block)
                    for signature, kind in _SIGNATURES.items():
                        if not size and block.startswith(signature):
                            raise BadRecord(self.source, None, f"is {kind}, not text")
                    size += len(block)
                    check_expansion(self.source, size, self.packed_size)
                    if not sample or (sample.isascii() and not block.isascii()):
                        sample = block
        except BadRecord as error:
            return _Survey(unreadable(self.source), "", error)
        if len(sample) == _BLOCK:  # it may end inside a character; two bytes are one of UTF-16
            ends = range(_BLOCK, _BLOCK - 4096, -2)
            sample = sample[: next((end for end in ends if sample[end - 1] < 0x80), _BLOCK)]
        # With so high a threshold, the matches are the encodings in which the bytes are valid.
        matches = from_bytes(sample, 1, 32, 1000, ENCODINGS, preemptive_behaviour=False)
        valid = [name for match in matches for name in match.could_be_from_charset]
        read = "" if "utf_8" in valid else sample.decode("utf_8", "replace")
        if len(_USUAL_LETTERS.findall(read)) > read.count("\ufffd"):
            valid = ["utf_8"]  # a stray byte gets a refusal, and does not garble all the rest
        return _Survey(digest.hexdigest(), min(valid or ENCODINGS, key=ENCODINGS.index), None)


def unreadable(source: str) -> str:
    """What stands for the digest of a file that cannot be read."""
    return f"unreadable {source}"


def check_expansion(source: str, size: int, packed_size: int) -> None:
    if size > max(FREE_EXPANSION, MAX_EXPANSION * packed_size):
        cause = f"unpacks to more than {MAX_EXPANSION} times its size; unpack it yourself"
        raise BadRecord(source, None, cause)
