"""The process that reads a workbook: its bytes come on stdin, and a pickle goes to stdout."""

import faulthandler
import io
import pickle
import sys
import zipfile

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from fracas.core.errors import InputError
from fracas.files.rosters import workbooks
from fracas.files.rosters.formulas import errors_in_xls, with_errors_as_text
from fracas.files.rosters.records import Cell, Worksheet

LARGEST_UNPACKED = 50_000_000
MOST_WORKSHEETS = 250
MOST_CELLS = 1_000_000
ORPHANED_AFTER = 300  # Seconds. Whoever was watching us must have been killed.

ENCRYPTED_XLSX = "EncryptedPackage".encode("utf-16-le")


def main() -> None:
    faulthandler.dump_traceback_later(ORPHANED_AFTER, exit=True)
    answer: list[Worksheet] | InputError
    try:
        answer = worksheets_in(sys.stdin.buffer.read())
    except InputError as error:
        answer = error
    except PasswordError:
        answer = locked()
    except MemoryError:
        answer = workbooks.too_much_memory()
    except BaseException:  # A panic in Rust is no Exception.
        answer = workbooks.damaged()
    pickle.dump(answer, sys.stdout.buffer)


def worksheets_in(data: bytes) -> list[Worksheet]:
    is_zip = data.startswith(workbooks.ZIP)
    if not is_zip and ENCRYPTED_XLSX in data:
        raise locked()
    book = CalamineWorkbook.from_filelike(io.BytesIO(repacked(data) if is_zip else data))
    if len(book.sheet_names) > MOST_WORKSHEETS:
        raise InputError(f"it is past the limit of {MOST_WORKSHEETS} worksheets. Split it.")
    errors = {} if is_zip else errors_in_xls(data)
    worksheets = []
    cells = letters = 0
    for index, about in enumerate(book.sheets_metadata):
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = book.get_sheet_by_index(index)
        if (cells := cells + sheet.height * sheet.width) > MOST_CELLS:
            raise too_many_cells()
        rows: list[list[Cell]] = sheet.to_python()
        top, left = sheet.start or (0, 0)
        for row, column, error in errors.get(index, ()):
            rows[row - top][column - left] = error
        # A workbook stores a text once, however many cells hold it.
        letters += sum(len(cell) for row in rows for cell in row if isinstance(cell, str))
        if letters > LARGEST_UNPACKED:
            raise too_large()
        if any(cell != "" for row in rows for cell in row):
            worksheets.append(Worksheet(about.name, rows, top, left))
    return worksheets


def repacked(data: bytes) -> bytes:
    """A new zip, so that calamine unpacks only what we have counted."""
    packed = io.BytesIO()
    room = LARGEST_UNPACKED
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(packed, "w") as new:
        for entry in old.infolist():
            part = unpacked(old, entry, room)
            room -= len(part)
            if entry.filename.endswith(".xml"):
                if b"<!ENTITY" in part:  # No spreadsheet writes these.
                    raise workbooks.damaged()
                part = with_errors_as_text(part)
            new.writestr(entry.filename, part, zipfile.ZIP_DEFLATED, compresslevel=1)
    return packed.getvalue()


def unpacked(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, room: int) -> bytes:
    if entry.flag_bits & 1:
        raise locked()
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise workbooks.damaged()  # zipfile can't unpack the others a little at a time.
    entry.file_size = sys.maxsize  # The size that it claims may be false.
    part = io.BytesIO()
    with archive.open(entry) as file:
        while piece := file.read(1 << 20):
            part.write(piece)
            if part.tell() > room:
                raise too_large()
    return part.getvalue()


def locked() -> InputError:
    return InputError("it is protected by a password. Save a copy without one.")


def too_large() -> InputError:
    return InputError(
        f"it is past the limit of {LARGEST_UNPACKED // 1_000_000} MB for a workbook, once "
        "unpacked. Copy the roster into a new one, or save it as CSV."
    )


def too_many_cells() -> InputError:
    return InputError(
        f"it is past the limit of {MOST_CELLS:,} cells, counting blanks between the others. "
        f"{workbooks.TRIM}"
    )


if __name__ == "__main__":
    main()
