"""The process that reads a workbook. It finds one in a folder, and prints its answer."""

import faulthandler
import io
import pickle
import sys
import zipfile
from collections import defaultdict
from pathlib import Path

from python_calamine import (
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from fracas.core.errors import InputError, os_errors_as, past_limit
from fracas.files.rosters.records import MOST_CELLS, Cell, NoResult, Worksheet
from fracas.files.rosters.workbook_binary import Mark, lost_from_xlsb, marks_in_xls
from fracas.files.rosters.workbook_marks import NO_RESULT, Merge, measured
from fracas.files.rosters.workbook_xml import mend_xlsx, mended_ods, ods_merges
from fracas.files.rosters.workbooks import (
    DAMAGED,
    INPUT,
    NO_READER,
    TRIM,
    USE_CSV,
    ZIP,
    too_much_memory,
)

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
    sys.stdout.buffer.write(pickle.dumps(answer))


def worksheets_in(path: Path) -> list[Worksheet]:
    data = path.read_bytes()
    is_zip = data.startswith(ZIP)
    if not is_zip and ENCRYPTED_XLSX in data:
        raise InputError(LOCKED)
    marks: dict[int, list[Mark]] = {}
    merges: dict[int, list[Merge]] = {}
    if is_zip:
        path, merges = repacked(path)
    # Without a suffix to go by, calamine wouldn't say what was wrong with a file.
    book = CalamineWorkbook.from_path(path)
    is_ods = path.suffix == ".ods"
    if len(book.sheet_names) > MOST_WORKSHEETS:
        raise past_limit(f"{MOST_WORKSHEETS} worksheets", "Split it.")
    if not is_zip:
        marks = marks_in_xls(data)
    worksheets = []
    cells = letters = 0
    for index, about in enumerate(book.sheets_metadata):
        if about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_index(index, load_merged_cells=not is_ods)
        if (cells := cells + sheet.height * sheet.width) > MOST_CELLS:
            raise InputError(TOO_MANY_CELLS)
        merged = merges.get(index, []) if is_ods else merges_in(sheet)
        rows = rows_of(sheet, marks.get(index, []), merged)
        # A workbook stores a text once, however many cells hold it.
        letters += sum(len(cell) for row in rows for cell in row if isinstance(cell, str))
        if letters > LARGEST_UNPACKED:
            raise InputError(TOO_LARGE)
        if any(cell != "" for row in rows for cell in row):
            top, left = sheet.start or (0, 0)
            is_hidden = about.visible != SheetVisibleEnum.Visible
            worksheets.append(Worksheet(about.name, rows, top, left, is_hidden=is_hidden))
    return worksheets


def merges_in(sheet: CalamineSheet) -> list[Merge]:
    return [Merge(first, last, column) for (first, column), (last, _) in sheet.merged_cell_ranges]


def rows_of(sheet: CalamineSheet, marks: list[Mark], merges: list[Merge]) -> list[list[Cell]]:
    rows: list[list[Cell]] = sheet.to_python()
    top, left = sheet.start or (0, 0)
    for cells in rows:
        for column, cell in enumerate(cells):
            if isinstance(cell, str) and cell.startswith(NO_RESULT):
                cells[column] = NoResult(cell[1:])
    for row, column, error, unit in marks:
        cell = rows[row - top][column - left]
        if error or type(cell) in (int, float):
            rows[row - top][column - left] = error or measured(float(str(cell)), unit)
    for first, last, column in merges:
        fill_down(rows, first - top, last - top, column - left)
    return rows


def fill_down(rows: list[list[Cell]], first: int, last: int, column: int) -> None:
    """Copies a merged cell into each row that it spans."""
    if 0 <= first < len(rows) and 0 <= column < len(rows[first]):
        for row in rows[first + 1 : last + 1]:
            row[column] = rows[first][column]


def repacked(path: Path) -> tuple[Path, dict[int, list[Merge]]]:
    """A new zip, so that calamine unpacks only what we have counted, and the merges it misses."""
    parts, merges = parts_of(path), defaultdict(list)
    if "META-INF/manifest.xml" in parts:
        suffix, parts["content.xml"] = ".ods", mended_ods(parts["content.xml"])
        for index, merge in ods_merges(parts["content.xml"]):
            merges[index].append(merge)
    elif "xl/workbook.bin" in parts:
        suffix = ".xlsb"
        if lost := lost_from_xlsb(parts):
            raise InputError(f"it has {lost}, which we can't read in XLSB. Save it as XLSX.")
    else:
        suffix = ".xlsx"
        mend_xlsx(parts)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    with os_errors_as(NO_READER, USE_CSV):
        path.with_suffix(suffix).write_bytes(packed.getvalue())
    return path.with_suffix(suffix), merges


def parts_of(path: Path) -> dict[str, bytes]:
    parts, room = {}, LARGEST_UNPACKED
    with zipfile.ZipFile(path) as archive:
        for entry in archive.infolist():
            part = parts[entry.filename] = unpacked(archive, entry, room)
            room -= len(part)
            if entry.filename.endswith(".xml") and b"<!ENTITY" in part:  # No spreadsheet's.
                raise InputError(DAMAGED)
    return parts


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
