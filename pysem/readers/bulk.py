"""What makes an input heavy to read, counted in its bytes as they go by."""

from dataclasses import dataclass

# What makes a node in the tree of a format that is read whole. A line of Markdown makes two.
MARKS = {"html": b"<=", "xml": b"<=", "markdown": b"\n\n|*_[`<", "json": b","}
_BETWEEN_CELLS = b",;\t|\r\n"
_MAYBE_NO_CHARACTER = bytes([0, 13, *range(128, 256)])


@dataclass
class Bulk:
    format: str
    marks: int = 0
    least_characters: int = 0  # in any encoding; only of the formats that have marks
    longest_record: int = 0  # in bytes, to whole blocks
    _record: int = 0
    _is_in_cell: bool = False

    def add(self, block: bytes) -> None:
        if self.format in MARKS:
            self.marks += sum(map(block.count, MARKS[self.format]))
            self.least_characters += len(block.translate(None, _MAYBE_NO_CHARACTER))
        goes_on = b"\n" not in block and b"\r" not in block
        if self.format == "csv":  # a quoted cell runs over lines, up to a quote that is not doubled
            before, quote, after = block.strip(b'"').replace(b'""', b"").rpartition(b'"')
            goes_on |= self._is_in_cell and not quote
            if quote:
                self._is_in_cell = before[-1] in _BETWEEN_CELLS and after[0] not in _BETWEEN_CELLS
        # A record that begins in this block may take up all of it.
        self.longest_record = max(self.longest_record, self._record + len(block))
        self._record = self._record * goes_on + len(block)
