"""Find the inputs behind paths: files, folders, archives and standard input."""

import bz2
import gzip
import io
import lzma
import os
import re
import shutil
import sys
import tempfile
import zipfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from functools import cached_property, lru_cache, partial
from pathlib import Path, PurePath
from typing import IO, Any
from urllib.parse import unquote

from pysem import disk, ledger
from pysem.errors import BadRecord, PysemError
from pysem.readers import archives
from pysem.readers.inputs import DAMAGE, STDIN, Input

FORMATS = {
    "text": ".txt .text",
    "markdown": ".md .markdown",
    "html": ".html .htm .xhtml",
    "jsonl": ".jsonl .ndjson",
    "csv": ".csv",
    "tsv": ".tsv .tab",
    "parquet": ".parquet",
    "json": ".json",
    "spreadsheet": ".xlsx .xlsm .xls .ods",
    "pdf": ".pdf",
    "docx": ".docx",
    "epub": ".epub",
    "xml": ".xml .nxml .tei",
    "subtitles": ".srt .vtt",
    "conllu": ".conllu .conll",
    "vertical": ".vert .vrt .vertical",
}
FORMAT_OF = {suffix: name for name, suffixes in FORMATS.items() for suffix in suffixes.split()}
_UNPACKERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_UNPACKERS[".zst"] = archives.unpack_zstd
_PARTITION = re.compile(r"([^/\\=]+)=([^/\\]*)(?=[/\\])")
# A review sheet is pysem's output however much it has been edited.
_REVIEW_SHEET = re.compile(rb"\W*word\W+other\W+decision\W+both_ways\W", re.IGNORECASE)


class Finder:
    """Walks paths, and counts the files that it passes over."""

    def __init__(
        self,
        stack: ExitStack,
        format: str | None,
        is_aside: Callable[[str], bool] = lambda _: False,
        stored_formats: Mapping[str, str] | None = None,
    ) -> None:
        """`is_aside` says of a real path in a folder whether that file is no part of the corpus.

        `stored_formats` has the format that each path was read in before, whatever its extension.
        """
        if format and format not in FORMATS:
            raise PysemError(f"--input-format is one of {', '.join(FORMATS)}, not {format!r}")
        self._stack, self._format, self._is_aside = stack, format, is_aside
        self._stored_formats = stored_formats or {}
        # Only the last stays open, however many there are. It closes when it is let go.
        self._open_zip = lru_cache(1)(zipfile.ZipFile)
        stack.callback(self._open_zip.cache_clear)
        self.hidden = self.other = 0
        self.outputs: list[str] = []

    def find(self, paths: list[Path], default: str = "text") -> Iterator[Input]:
        """`default` is the format of standard input, and of a named file with no extension."""
        for path in paths:
            if str(path) == "-":
                yield self._spooled(sys.stdin.buffer, default)
            elif path.is_dir():
                yield from self._folder(path)
            elif not path.exists():
                raise PysemError(f"no such file or folder: {path}")
            elif disk.is_open_database(path):
                raise PysemError(f"{path} is the database itself, and no file to read")
            elif not path.is_file():  # a pipe
                with path.open("rb") as pipe:
                    yield self._spooled(pipe, default)
            else:
                found = list(self._file(path, disk.absolute(path), disk.real(path), default))
                if not found and not archives.is_archive(path.name):
                    raise PysemError(
                        f"{path}: pysem does not read {path.suffix} files; if it is one of"
                        f" {', '.join(FORMATS)}, say which with --input-format"
                    )
                yield from found

    def _folder(self, top: Path) -> Iterator[Input]:
        """Each real folder is read once. Linked ones come last, so that a real name wins."""
        folders, linked, visited = [top], list[Path](), set[str]()
        while folders or linked:
            folder = folders.pop() if folders else linked.pop(0)
            if (real := disk.real(folder)) in visited:
                continue
            visited.add(real)
            entries = sorted(os.scandir(folder), key=lambda entry: entry.name)
            shown = [entry for entry in entries if not _is_hidden(entry.name)]
            self.hidden += sum(_is_hidden(e.name) and e.name != ledger.NAME for e in entries)
            folders += [Path(e) for e in reversed(shown) if e.is_dir(follow_symlinks=False)]
            linked += [Path(e) for e in shown if e.is_symlink() and os.path.isdir(e)]
            whole, outputs = disk.absolute(folder), set(ledger.listed(folder).values())
            for entry in (entry for entry in shown if not os.path.isdir(entry)):
                path, name = Path(entry), disk.printable(entry.name)
                own = disk.real(path) if entry.is_symlink() else os.path.join(real, name)
                if not path.is_file() or self._is_aside(own) or disk.is_open_database(path):
                    self.other += 1
                    continue
                for item in self._file(path, os.path.join(whole, name), own, None):
                    item.is_optional = item.format in ("json", "spreadsheet")
                    if item.digest in outputs or _REVIEW_SHEET.match(item.start):
                        self.outputs.append(item.source)
                    else:
                        yield item

    def _file(self, path: Path, source: str, real: str, default: str | None) -> Iterator[Input]:
        size = path.stat().st_size
        if not archives.is_archive(path.name):
            for item in self._member(source, path.name, partial(path.open, "rb"), size, default):
                item.real_file = real
                yield item
            return
        try:
            members = archives.members(path, self._copy, self._open_zip)
        except (*DAMAGE, BadRecord) as error:
            cause = getattr(error, "cause", None) or f"is not a whole archive ({error})"
            yield Input.of_fault(BadRecord(source, None, cause), real)
            return
        for name, opener in sorted(members.items()):
            if any(map(_is_hidden, PurePath(name).parts)):
                self.hidden += 1
                continue
            for item in self._member(f"{source}/{disk.printable(name)}", name, opener, size, None):
                item.archive, item.real_file = source, real
                item.is_optional = item.format in ("json", "spreadsheet")
                yield item

    def _member(
        self, source: str, name: str, opener: Callable[[], Any], size: int, default: str | None
    ) -> Iterator[Input]:
        stem, suffix = os.path.splitext(name.lower())
        unpack = _UNPACKERS.get(suffix)
        suffix = os.path.splitext(stem)[1] if unpack else suffix
        usual = FORMAT_OF.get(suffix) if suffix else default
        format = self._format or self._stored_formats.get(source, usual)
        if not format:
            self.other += 1
            return

        def open_stream(stack: ExitStack) -> IO[bytes]:
            stream = stack.enter_context(opener())
            if not unpack:
                return stream
            if not stream.read(1):  # gzip would take it for an empty text
                raise EOFError("it has no bytes")
            stream.seek(0)
            return stack.enter_context(unpack(stream))

        found = _PARTITION.findall(source) if format == "parquet" else []
        partition = {
            key: unquote(value) for key, value in found if "DEFAULT_PARTITION" not in value
        }
        yield Input(source, format, open_stream, size, partition=partition)

    def _spooled(self, stream: IO[bytes], default: str) -> Input:
        opener = self._copy(stream)
        with opener() as file:
            start, size = file.read(6), file.seek(0, os.SEEK_END)
        packing = {b"\x1f\x8b": ".gz", b"BZh": ".bz2", b"\xfd7zXZ": ".xz", b"(\xb5/\xfd": ".zst"}
        name = "input" + "".join(end for magic, end in packing.items() if start.startswith(magic))
        return next(self._member(STDIN, name, opener, size, default))

    def _copy(self, stream: IO[bytes]) -> Callable[[], IO[bytes]]:
        try:
            with tempfile.NamedTemporaryFile(dir=self._spool, delete=False) as file:
                shutil.copyfileobj(stream, file)
        except OSError as error:
            if not disk.is_full(error):
                raise
            cause = f"{error.strerror}; make room there, or set TMPDIR to another folder"
            raise PysemError(f"{tempfile.gettempdir()}: {cause}") from None
        return partial(io.FileIO, file.name)

    @cached_property
    def _spool(self) -> str:
        return self._stack.enter_context(tempfile.TemporaryDirectory(prefix="pysem-"))


def holder(path: str) -> str | None:
    """The file, or the archive that it was in, if that is still there."""
    return next(filter(os.path.isfile, (path, *disk.ancestors(path))), None)


def exists(path: str) -> bool:
    return os.path.isabs(path) and holder(path) is not None


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) and name != ".." or name == "__MACOSX"
