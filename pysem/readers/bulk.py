"""What makes an input heavy to read, counted in its bytes as they go by."""

from dataclasses import dataclass

# What makes a node in the tree of a format that is read whole. A line of Markdown makes two.
MARKS = {"html": b"<=", "xml": b"<=", "markdown": b"\n\n|*_[`<", "json": b","}


@dataclass
class Bulk:
    format: str
    marks: int = 0
    longest_record: int = 0  # in bytes, to whole blocks
    _record: int = 0
    _quotes: int = 0

    def add(self, block: bytes) -> None:
        self.marks += sum(map(block.count, MARKS.get(self.format, b"")))
        goes_on = b"\n" not in block and b"\r" not in block
        if self.format == "csv":  # a quoted cell runs over lines, up to a quote that is not doubled
            is_open = (self._quotes + len(block) - len(block.lstrip(b'"'))) % 2 == 1
            goes_on |= is_open and b'"' not in block.strip(b'"').replace(b'""', b"")
            self._quotes += block.count(b'"')
        # A record that begins in this block may take up all of it.
        self.longest_record = max(self.longest_record, self._record + len(block))
        self._record = self._record * goes_on + len(block)
