"""The members of zip and tar archives. A damaged archive is refused whole."""

import os
import re
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import IO

import pyarrow as pa

from pysem.readers.inputs import check_expansion

Opener = Callable[[], IO[bytes]]
_UTF_8_NAME = 0x800  # a flag of a zip member
# A tar is filled with zeros to a whole record. These are the sizes that programs use, in bytes.
_USUAL_RECORD = tarfile.RECORDSIZE
_LARGE_RECORDS = (126 * tarfile.BLOCKSIZE, *(1 << power for power in range(14, 21)))


def is_archive(name: str) -> bool:
    return bool(re.search(r"\.(zip|tgz|tar(\.(gz|bz2|xz|zst))?)$", name.lower()))


def unpack_zstd(stream: IO[bytes]) -> IO[bytes]:
    return pa.CompressedInputStream(pa.PythonFile(stream, "r"), "zstd")


def members(
    path: Path, copy: Callable[[IO[bytes]], Opener], open_zip: Callable[[Path], zipfile.ZipFile]
) -> dict[str, Opener]:
    """Each file by its name; of two with one name, the later. `copy` sets a stream aside."""
    return _zip(path, open_zip) if path.suffix.lower() == ".zip" else _tar(path, copy)


def _zip(path: Path, open_zip: Callable[[Path], zipfile.ZipFile]) -> dict[str, Opener]:
    def open_member(member: zipfile.ZipInfo) -> IO[bytes]:
        return open_zip(path).open(member)

    files = [member for member in open_zip(path).infolist() if not member.is_dir()]
    check_expansion(str(path), sum(member.file_size for member in files), path.stat().st_size)
    return {_zip_name(member): partial(open_member, member) for member in files}


def _zip_name(member: zipfile.ZipInfo) -> str:
    """Many programs write UTF-8 names without setting the flag that says so."""
    if not member.flag_bits & _UTF_8_NAME:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _tar(path: Path, copy: Callable[[IO[bytes]], Opener]) -> dict[str, Opener]:
    found, packed_size = {}, path.stat().st_size
    with ExitStack() as stack:
        file: IO[bytes] = stack.enter_context(path.open("rb"))
        if path.suffix.lower() == ".zst":  # tarfile cannot unpack it, and must be able to seek
            unpacked, size = unpack_zstd(file), 0
            file = stack.enter_context(tempfile.TemporaryFile())
            while block := unpacked.read(1 << 20):
                check_expansion(str(path), size := size + file.write(block), packed_size)
            file.seek(0)
        archive = stack.enter_context(tarfile.open(fileobj=file))
        size = 0
        for member in archive:
            size += member.size
            check_expansion(str(path), size, packed_size)
            if member.isfile() and (stream := archive.extractfile(member)):
                found[os.path.normpath(member.name)] = copy(stream)
            elif member.islnk() and (linked := found.get(os.path.normpath(member.linkname))):
                found[os.path.normpath(member.name)] = linked
        # tarfile takes a cut or a bad header for the end. A whole archive ends in zeros, and
        # reading them also makes gzip check its sum.
        assert archive.fileobj
        archive.fileobj.seek(archive.offset)
        padding = 0
        while block := archive.fileobj.read(1 << 20):
            padding += len(block)
            check_expansion(str(path), size + padding, packed_size)
            if block.strip(b"\0"):
                raise tarfile.ReadError(f"a header at byte {archive.offset:,} is cut or damaged")
        if padding < tarfile.BLOCKSIZE:
            raise tarfile.ReadError("its end is missing")
        records = [r for r in _LARGE_RECORDS if (archive.offset + padding) % r == 0]
        if padding > 2 * tarfile.BLOCKSIZE + max([_USUAL_RECORD, *records]):
            raise tarfile.ReadError(f"it has only zeros from byte {archive.offset:,}")
    return found
