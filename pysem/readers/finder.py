"""Find the inputs behind paths: files, folders, archives and standard input."""

import bz2
import gzip
import io
import lzma
import os
import shutil
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path, PurePath
from typing import IO, Any

from pysem.errors import BadRecord, PysemError
from pysem.readers.inputs import DAMAGE, STDIN, Input, check_expansion

FORMATS = {
    "text": ".txt .text",
    "markdown": ".md .markdown",
    "html": ".html .htm .xhtml",
    "jsonl": ".jsonl .ndjson",
    "csv": ".csv",
    "tsv": ".tsv .tab",
    "parquet": ".parquet",
    "conllu": ".conllu .conll",
    "vertical": ".vert .vrt .vertical",
}
_FORMAT_OF = {suffix: name for name, suffixes in FORMATS.items() for suffix in suffixes.split()}
_UNPACKERS: dict[str, Any] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}


class Finder:
    """Walks paths, and counts the files that it passes over."""

    def __init__(self, stack: ExitStack, format: str | None, aside: list[Path]) -> None:
        if format and format not in FORMATS:
            raise PysemError(f"--input-format is one of {', '.join(FORMATS)}, not {format!r}")
        self._stack, self._format = stack, format
        self._aside = {path.resolve() for path in aside}
        self.hidden = self.other = 0

    def find(self, paths: list[Path], default: str = "text") -> Iterator[Input]:
        """`default` is the format of standard input, and of a named file with no extension."""
        for path in paths:
            if str(path) == "-":
                yield self._spooled(STDIN, sys.stdin.buffer, default)
            elif path.is_dir():
                yield from self._folder(path.resolve())
            elif not path.exists():
                raise PysemError(f"no such file or folder: {path}")
            elif not path.is_file():  # a pipe
                with path.open("rb") as pipe:
                    yield self._spooled(STDIN, pipe, default)
            else:
                found = list(self._file(path, default))
                if not found and not _is_archive(path.name):
                    raise PysemError(
                        f"{path}: pysem does not read {path.suffix} files; if it is one of"
                        f" {', '.join(FORMATS)}, say which with --input-format"
                    )
                yield from found

    def _folder(self, folder: Path) -> Iterator[Input]:
        def fail(error: OSError) -> None:
            raise error

        for root, folders, names in os.walk(folder, onerror=fail):
            self.hidden += sum(map(_is_hidden, folders + names))
            folders[:] = sorted(name for name in folders if not _is_hidden(name))
            for name in sorted(name for name in names if not _is_hidden(name)):
                path = Path(root, name)
                if path.is_file() and path not in self._aside:
                    yield from self._file(path, None)
                else:
                    self.other += 1

    def _file(self, path: Path, default: str | None) -> Iterator[Input]:
        source, size = _printable(os.path.realpath(path)), path.stat().st_size
        if not _is_archive(path.name):
            yield from self._member(source, path.name, partial(path.open, "rb"), size, default)
            return
        try:
            members = list(self._zip(path) if path.suffix.lower() == ".zip" else self._tar(path))
        except DAMAGE as error:
            raise BadRecord(source, None, f"is not a whole archive ({error})") from None
        for name, opener in sorted(members, key=lambda member: member[0]):
            if any(map(_is_hidden, PurePath(name).parts)):
                self.hidden += 1
                continue
            for item in self._member(f"{source}/{_printable(name)}", name, opener, size, None):
                item.archives = (source,)
                yield item

    def _zip(self, path: Path) -> Iterator[tuple[str, Callable[[], IO[bytes]]]]:
        with zipfile.ZipFile(path) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            check_expansion(str(path), sum(m.file_size for m in members), path.stat().st_size)
        # Read through a map, the archive holds no file open however many there are.
        archive = zipfile.ZipFile(_mapped(path))
        for member in members:
            yield member.filename, partial(archive.open, member)

    def _tar(self, path: Path) -> Iterator[tuple[str, Callable[[], IO[bytes]]]]:
        size = 0
        with tarfile.open(path) as archive:
            for member in archive:
                size += member.size
                check_expansion(str(path), size, path.stat().st_size)
                if member.isfile() and (stream := archive.extractfile(member)):
                    yield os.path.normpath(member.name), partial(io.FileIO, self._copy(stream))

    def _member(
        self, source: str, name: str, opener: Callable[[], Any], size: int, default: str | None
    ) -> Iterator[Input]:
        stem, suffix = os.path.splitext(name.lower())
        unpack = _UNPACKERS.get(suffix)
        suffix = os.path.splitext(stem)[1] if unpack else suffix
        format = self._format or (_FORMAT_OF.get(suffix) if suffix else default)
        if not format:
            self.other += 1
            return

        def open_stream(stack: ExitStack) -> IO[bytes]:
            stream = stack.enter_context(opener())
            return stack.enter_context(unpack(stream)) if unpack else stream

        yield Input(source, format, open_stream, size)

    def _spooled(self, source: str, stream: IO[bytes], default: str) -> Input:
        copy = self._copy(stream)
        with copy.open("rb") as file:
            start = file.read(6)
        packing = {b"\x1f\x8b": ".gz", b"BZh": ".bz2", b"\xfd7zXZ": ".xz"}
        name = "input" + "".join(end for magic, end in packing.items() if start.startswith(magic))
        opener = partial(copy.open, "rb")
        return next(self._member(source, name, opener, copy.stat().st_size, default))

    def _copy(self, stream: IO[bytes]) -> Path:
        with tempfile.NamedTemporaryFile(dir=self._spool, delete=False) as file:
            shutil.copyfileobj(stream, file)
        return Path(file.name)

    @cached_property
    def _spool(self) -> str:
        return self._stack.enter_context(tempfile.TemporaryDirectory(prefix="pysem-"))


def _mapped(path: Path) -> Any:
    import pyarrow as pa

    with pa.memory_map(str(path)) as file:
        return pa.BufferReader(file.read_buffer())


def _is_archive(name: str) -> bool:
    return name.lower().endswith((".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz"))


def _is_hidden(name: str) -> bool:
    return name.startswith((".", "~$")) and name != ".." or name == "__MACOSX"


def _printable(name: str) -> str:
    """A file name that is not UTF-8, with the odd bytes escaped."""
    return os.fsencode(name).decode("utf-8", "backslashreplace")
