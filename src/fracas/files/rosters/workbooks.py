"""From the bytes of an XLSX, XLS or ODS file to the cells of its worksheets."""

import io

from fracas.core.errors import InputError
from fracas.files.rosters.records import Worksheet

ZIP = b"PK\x03\x04"
COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, COMPOUND_FILE))


def read_workbook(data: bytes) -> list[Worksheet]:
    """The worksheets that are visible and have something in them."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [each for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
        sheets = [book.get_sheet_by_name(each.name) for each in shown]
    except CalamineError:
        raise InputError("it is damaged. Save it again as XLSX or CSV.") from None
    return [Worksheet(each.name, each.to_python(), *each.start) for each in sheets if each.start]
