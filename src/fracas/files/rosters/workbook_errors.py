"""Finds the cells that calamine would give as blank, or as 0, though they are neither.

They are errors, such as #REF!, and formulas that were saved without a result. Each becomes text.
"""

import io
import re
import struct
from collections import defaultdict
from collections.abc import Iterator

XLSX_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']""")
XLSX_NO_RESULT = re.compile(
    rb"""<(?P<prefix>(?:\w+:)?)c(?P<attributes>\s[^<>]*+)?(?<!/)>\s*+
    <(?P=prefix)f\b[^<>]*+(?:(?<=/)>|>(?P<formula>[^<]*+)</(?P=prefix)f>)\s*+
    (?P<empty><(?P=prefix)v\s*+(?:/|></(?P=prefix)v)>\s*+)?
    </(?P=prefix)c>""",
    re.VERBOSE,
)
XLSX_PLACE = re.compile(rb"""\sr=["']\w+["']""")
XLSX_IS_TEXT = re.compile(rb"""\st=["']str["']""")

ODS_ERROR = re.compile(
    rb"""<table:table-cell(?P<attributes>\s[^<>]*+)(?<!/)>
    (?=\s*+(?:<office:annotation\b.*?</office:annotation>\s*+)?+
    <text:p>(?P<text>\#[A-Z/0]++[!?]?|Err:\d++)</text:p>\s*+</table:table-cell>)""",
    re.VERBOSE | re.DOTALL,
)
ODS_NO_RESULT = re.compile(
    rb"""<table:table-cell(?P<attributes>\s[^<>]*?\btable:formula="(?:\w+:)?(?P<text>[^"<>]*+)"
    [^<>]*+)(?:(?<=/)>|></table:table-cell>)""",
    re.VERBOSE,
)
ODS_VALUE = re.compile(rb'\s(?:office|calcext):(?:\w+-)?value(?:-type)?="[^"]*"')

WORKSHEET, END, FORMULA, BOOLEAN_OR_ERROR = 0x85, 0x0A, 0x06, 0x205
XLS_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!"}


def with_errors_as_text(xml: bytes) -> bytes:
    """A part of an XLSX or ODS file."""
    if b"<table:table-cell" in xml:
        return ODS_ERROR.sub(ods_text, ODS_NO_RESULT.sub(ods_formula, xml))
    return XLSX_ERROR.sub(rb'\1"str"', XLSX_NO_RESULT.sub(xlsx_formula, xml))


def xlsx_formula(cell: re.Match[bytes]) -> bytes:
    attributes = cell["attributes"] or b""
    if cell["empty"] and XLSX_IS_TEXT.search(attributes):
        return cell[0]  # Its result is "".
    place = b"".join(XLSX_PLACE.findall(attributes))
    return b'<c%b t="str"><v>=%b</v></c>' % (place, cell["formula"] or b"")


def ods_formula(cell: re.Match[bytes]) -> bytes:
    return cell[0] if ODS_VALUE.search(cell[0]) else ods_text(cell) + b"</table:table-cell>"


def ods_text(cell: re.Match[bytes]) -> bytes:
    others = ODS_VALUE.sub(b"", cell["attributes"]).rstrip(b"/")
    as_text = b'office:value-type="string" office:string-value="%b"' % cell["text"]
    return b"<table:table-cell%b %b>" % (others, as_text)


def errors_in_xls(data: bytes) -> dict[int, list[tuple[int, int, str]]]:
    """The row, column and text of each, by the index of its worksheet."""
    from olefile import OleFileIO

    with OleFileIO(io.BytesIO(data)) as file:
        stream = file.openstream("Workbook" if file.exists("Workbook") else "Book").read()
    starts = [body[:4] for kind, body in records(stream, 0) if kind == WORKSHEET]
    errors = defaultdict(list)
    for index, start in enumerate(starts):
        for kind, body in records(stream, int.from_bytes(start, "little")):
            if (code := error_code(kind, body)) is not None:
                row, column = struct.unpack_from("<HH", body)
                errors[index].append((row, column, XLS_ERRORS.get(code, "#N/A")))
    return errors


def records(stream: bytes, at: int) -> Iterator[tuple[int, bytes]]:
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
