"""What calamine loses from an XLS or XLSB file: errors, units, and in XLSB merged cells too."""

import io
import struct
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from fracas.files.rosters.workbook_marks import unit_of_format

WORKSHEET, END, FORMULA, BOOLEAN_OR_ERROR = 0x85, 0x0A, 0x06, 0x205
FORMAT, STYLE, NUMBER, SHORT_NUMBER, SHORT_NUMBERS = 0x41E, 0xE0, 0x203, 0x27E, 0xBD
XLS_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}
XLSB_ERRORS, XLSB_FORMAT, XLSB_MERGE = (3, 11), 44, 176


class Mark(NamedTuple):
    row: int
    column: int
    error: str = ""
    unit: str = ""


def marks_in_xls(data: bytes) -> dict[int, list[Mark]]:
    """By the index of their worksheet."""
    from olefile import OleFileIO

    with OleFileIO(io.BytesIO(data)) as file:
        stream = file.openstream("Workbook" if file.exists("Workbook") else "Book").read()
    starts, formats, units = [], {}, []
    for kind, body in xls_records(stream, 0):
        if kind == WORKSHEET:
            starts.append(int.from_bytes(body[:4], "little"))
        elif kind == FORMAT:
            encoding = "utf-16-le" if body[4:5] == b"\1" else "latin-1"
            formats[body[:2]] = unit_of_format(body[5:].decode(encoding, "replace"))
        elif kind == STYLE:
            units.append(formats.get(body[2:4], ""))
    marks: dict[int, list[Mark]] = defaultdict(list)
    for index, start in enumerate(starts):
        for kind, body in xls_records(stream, start):
            marks[index] += marks_in_record(kind, body, units)
    return marks


def marks_in_record(kind: int, body: bytes, units: list[str]) -> Iterator[Mark]:
    if kind not in (FORMULA, BOOLEAN_OR_ERROR, NUMBER, SHORT_NUMBER, SHORT_NUMBERS):
        return
    row, column = struct.unpack_from("<HH", body)
    if (code := error_code(kind, body)) is not None:
        yield Mark(row, column, error=XLS_ERRORS.get(code, "#N/A"))
        return
    for offset, at in enumerate(range(4, len(body) - 2, 6) if kind == SHORT_NUMBERS else [4]):
        style = int.from_bytes(body[at : at + 2], "little")
        if style < len(units) and units[style]:
            yield Mark(row, column + offset, unit=units[style])


def xls_records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
    while at + 4 <= len(stream):
        kind, size = struct.unpack_from("<HH", stream, at)
        if kind == END:
            return
        yield kind, stream[at + 4 : at + 4 + size]
        at += 4 + size


def error_code(kind: int, body: bytes) -> int | None:
    if kind == BOOLEAN_OR_ERROR and body[7] == 1:
        return body[6]
    if kind == FORMULA and body[6] == 2 and body[12:14] == b"\xff\xff":
        return body[8]
    return None


def lost_from_xlsb(parts: Mapping[str, bytes]) -> str:
    """The first thing in it that would be lost, if any would."""
    for name in parts:
        is_read = name.startswith(("xl/worksheets/", "xl/styles")) and name.endswith(".bin")
        for kind, body in xlsb_records(parts[name]) if is_read else ():
            if kind in XLSB_ERRORS:
                return "a formula that has failed"
            if kind == XLSB_MERGE and body[:4] != body[4:8]:
                return "a cell that is merged down"
            if kind == XLSB_FORMAT and unit_of_format(body[6:].decode("utf-16-le", "replace")):
                return "a number format with a unit"
    return ""


def xlsb_records(part: bytes) -> Iterator[tuple[int, bytes]]:
    stream = io.BytesIO(part)
    while stream.tell() < len(part):
        kind = read_number(stream)
        yield kind, stream.read(read_number(stream))


def read_number(stream: io.BytesIO) -> int:
    """Seven bits to a byte, whose top bit says that another follows."""
    number = 0
    for shift in range(0, 28, 7):
        byte = int.from_bytes(stream.read(1))
        number |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return number
