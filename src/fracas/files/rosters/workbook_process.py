"""The process that reads a workbook. It finds one in a folder, and leaves its answer there."""

import faulthandler
import pickle
import sys
import zipfile
from pathlib import Path

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from fracas.core.errors import InputError, past_limit
from fracas.files.rosters.records import MOST_CELLS, Cell, Worksheet
from fracas.files.rosters.workbook_errors import errors_in_xls, with_errors_as_text
from fracas.files.rosters.workbooks import ANSWER, DAMAGED, INPUT, TRIM, ZIP, too_much_memory

LARGEST_UNPACKED = 50_000_000
MOST_WORKSHEETS = 250
ORPHANED_AFTER = 300  # Seconds. By then, the process that watches this one must be gone.

ENCRYPTED_XLSX = "EncryptedPackage".encode("utf-16-le")
LOCKED = "it is protected by a password. Save a copy without one."
TOO_LARGE = (
    f"it is past the limit of {LARGEST_UNPACKED // 1_000_000} MB for a workbook, once unpacked. "
    "Copy the roster into a new one, or save it as CSV."
)
TOO_MANY_CELLS = (
    f"it is past the limit of {MOST_CELLS:,} cells, counting blanks between the others. {TRIM}"
)


def main(folder: Path) -> None:
    faulthandler.dump_traceback_later(ORPHANED_AFTER, exit=True)
    answer: list[Worksheet] | InputError
    try:
        answer = worksheets_in(folder / INPUT)
    except InputError as error:
        answer = error
    except PasswordError:
        answer = InputError(LOCKED)
    except MemoryError:
        answer = too_much_memory()
    except BaseException as error:  # A panic in Rust is no Exception.
        answer = InputError(TOO_MANY_CELLS if "Cell limit" in str(error) else DAMAGED)
    (folder / ANSWER).write_bytes(pickle.dumps(answer))


def worksheets_in(path: Path) -> list[Worksheet]:
    data = path.read_bytes()
    is_zip = data.startswith(ZIP)
    if not is_zip and ENCRYPTED_XLSX in data:
        raise InputError(LOCKED)
    # Without a suffix to go by, calamine wouldn't say what was wrong with a file.
    book = CalamineWorkbook.from_path(repacked(path) if is_zip else path)
    if len(book.sheet_names) > MOST_WORKSHEETS:
        raise past_limit(f"{MOST_WORKSHEETS} worksheets", "Split it.")
    errors = {} if is_zip else errors_in_xls(data)
    worksheets = []
    cells = letters = 0
    for index, about in enumerate(book.sheets_metadata):
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_index(index)
        if (cells := cells + sheet.height * sheet.width) > MOST_CELLS:
            raise InputError(TOO_MANY_CELLS)
        rows: list[list[Cell]] = sheet.to_python()
        top, left = sheet.start or (0, 0)
        for row, column, error in errors.get(index, ()):
            rows[row - top][column - left] = error
        for (first, column), (last, _) in sheet.merged_cell_ranges or ():
            fill_down(rows, first - top, last - top, column - left)
        # A workbook stores a text once, however many cells hold it.
        letters += sum(len(cell) for row in rows for cell in row if isinstance(cell, str))
        if letters > LARGEST_UNPACKED:
            raise InputError(TOO_LARGE)
        if any(cell != "" for row in rows for cell in row):
            worksheets.append(Worksheet(about.name, rows, top, left))
    return worksheets


def fill_down(rows: list[list[Cell]], first: int, last: int, column: int) -> None:
    """Copies a merged cell into each row that it spans."""
    if 0 <= first < len(rows) and 0 <= column < len(rows[first]):
        for row in rows[first + 1 : last + 1]:
            row[column] = rows[first][column]


def repacked(path: Path) -> Path:
    """A new zip, so that calamine unpacks only what we have counted."""
    room = LARGEST_UNPACKED
    with zipfile.ZipFile(path) as old:
        copy = path.with_suffix(".ods" if "META-INF/manifest.xml" in old.namelist() else ".xlsx")
        with zipfile.ZipFile(copy, "w") as new:
            for entry in old.infolist():
                part = unpacked(old, entry, room)
                room -= len(part)
                new.writestr(entry.filename, prepared(entry.filename, part))
    return copy


def prepared(name: str, part: bytes) -> bytes:
    if not name.endswith(".xml"):
        return part
    if b"<!ENTITY" in part:  # No spreadsheet writes these.
        raise InputError(DAMAGED)
    return with_errors_as_text(part)


def unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, room: int) -> bytes:
    if entry.flag_bits & 1:
        raise InputError(LOCKED)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError(DAMAGED)  # zipfile can't unpack the others a little at a time.
    entry.file_size = sys.maxsize  # The size that it claims may be false.
    with archive.open(entry) as file:
        part = file.read(room + 1)
    if len(part) > room:
        raise InputError(TOO_LARGE)
    return part


if __name__ == "__main__":
    main(Path(sys.argv[1]))
