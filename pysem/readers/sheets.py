"""The rows of Excel and OpenDocument workbooks, as text."""

import datetime
from collections.abc import Iterator
from typing import Any

from pysem.errors import BadRecord
from pysem.readers.documents import open_package
from pysem.readers.inputs import DAMAGE, Input


def sheets(item: Input) -> Iterator[list[list[Any]]]:
    """Each visible sheet's rows, from its first."""
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

    try:
        with item.seekable() as stream:
            if item.start.startswith(b"PK"):
                open_package(stream, item)
            stream.seek(0)
            book = CalamineWorkbook.from_filelike(stream)
            for sheet in book.sheets_metadata:
                if sheet.visible == SheetVisibleEnum.Visible:
                    cells = book.get_sheet_by_name(sheet.name, load_merged_cells=False)
                    rows = cells.to_python(skip_empty_area=False)
                    yield [list(map(_plain, row)) for row in rows]
    except PasswordError:
        raise BadRecord(item.source, None, "is encrypted: save a copy without a password") from None
    except (CalamineError, *DAMAGE) as error:
        cause = f"is damaged or encrypted, or is no workbook ({error})"
        raise BadRecord(item.source, None, cause) from None


def _plain(cell: Any) -> Any:
    """A workbook stores every number as a float."""
    if isinstance(cell, float) and cell.is_integer() and abs(cell) < 2**53:
        return int(cell)
    return str(cell) if isinstance(cell, datetime.date | datetime.time) else cell
