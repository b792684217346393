"""Workbooks as bytes, each from rows or from a dict of worksheets' names and rows."""

import datetime
import io
import re
import struct
import zipfile
import zlib

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P


def xlsx(rows):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, lines in by_name(rows).items():
        sheet = book.create_sheet(name)
        for y, x, value in cells_of(lines):
            cell = sheet.cell(y + 1, x + 1, value)
            if isinstance(value, str):
                cell.data_type = "s"  # Or "=1" would be a formula.
    return saved(book)


def xls(rows):
    book = xlwt.Workbook(encoding="utf-8")
    as_a_date = xlwt.easyxf(num_format_str="D-MMM-YY")
    for name, lines in by_name(rows).items():
        sheet = book.add_sheet(name)
        for y, x, value in cells_of(lines):
            is_date = isinstance(value, datetime.date)
            sheet.write(y, x, value, as_a_date if is_date else xlwt.Style.default_style)
    return saved(book)


def ods(rows):
    book = OpenDocumentSpreadsheet()
    for name, lines in by_name(rows).items():
        table = Table(name=name)
        for line in lines:
            row = TableRow()
            for value in line or [""]:
                row.addElement(ods_cell(value))
            table.addElement(row)
        book.spreadsheet.addElement(table)
    return saved(book)


def ods_cell(value):
    if value is None or value == "":
        return TableCell()
    if isinstance(value, bool):
        cell = TableCell(valuetype="boolean", booleanvalue=str(value).lower())
    elif isinstance(value, int | float):
        cell = TableCell(valuetype="float", value=value)
    elif isinstance(value, datetime.date):
        cell = TableCell(valuetype="date", datevalue=value.isoformat())
    else:
        cell = TableCell(valuetype="string")
    for line in str(value).split("\n"):
        cell.addElement(P(text=line))
    return cell


def by_name(rows):
    return rows if isinstance(rows, dict) else {"Sheet1": rows}


def cells_of(rows):
    for y, row in enumerate(rows):
        yield from ((y, x, value) for x, value in enumerate(row) if value not in (None, ""))


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, part in parts.items():
            archive.writestr(zipfile.ZipInfo(name), part, zipfile.ZIP_DEFLATED, 1)
    return file.getvalue()


def edited(data, name, pattern, replacement):
    """A zip with the first match in one of its parts replaced."""
    parts = unzipped(data)
    parts[name], count = re.subn(pattern, lambda _: replacement, parts[name], count=1, flags=re.S)
    assert count == 1
    return zipped(parts)


def xlsx_of(rows, strings=b""):
    """From the XML of the rows, and of the shared strings."""
    data = edited(xlsx([[1]]), "xl/worksheets/sheet1.xml", b"<row.*</row>", rows)
    return zipped(unzipped(data) | {"xl/sharedStrings.xml": b"<sst>%b</sst>" % strings})


def ods_of(rows):
    """From the XML of the rows."""
    return edited(ods([[1]]), "content.xml", b"<table:table-row.*</table:table-row>", rows)


def with_padding(data, name, megabytes, claimed):
    """A zip with a part of that many spaces, whose headers claim it is `claimed` bytes long."""
    deflater = zlib.compressobj(wbits=-15)
    megabyte = deflater.compress(b" " * 1_000_000) + deflater.flush(zlib.Z_FULL_FLUSH)
    file = io.BytesIO(zipped({n: part for n, part in unzipped(data).items() if n != name}))
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr(name, megabyte * megabytes + deflater.flush())
        entry = archive.getinfo(name)
        entry.compress_type, entry.file_size = zipfile.ZIP_DEFLATED, claimed
    struct.pack_into("<H", file.getbuffer(), entry.header_offset + 8, zipfile.ZIP_DEFLATED)
    struct.pack_into("<I", file.getbuffer(), entry.header_offset + 22, claimed)
    return file.getvalue()


def patched(data, old, new):
    """An XLS file with the first of some bytes written over."""
    at = data.index(old)
    return data[:at] + new + data[at + len(new) :]


def xlsb(rows, after=()):
    """One worksheet of text and numbers. `after` are more records for it, as kinds and bodies."""

    def part(*records):
        def head(number):
            return bytes([number] if number < 128 else [number & 127 | 128, number >> 7])

        return b"".join(head(kind) + head(len(body)) + body for kind, body in records)

    def wide(text):
        return struct.pack("<I", len(text)) + text.encode("utf-16-le")

    cells = []
    for y, row in enumerate(rows):
        cells.append((0, struct.pack("<I", y) + bytes(13)))
        for x, value in enumerate(row):
            at = struct.pack("<II", x, 0)
            is_text = isinstance(value, str)
            cells.append((6, at + wide(value)) if is_text else (5, at + struct.pack("<d", value)))
    size = struct.pack("<4I", 0, len(rows) - 1, 0, len(rows[0]) - 1)
    sheet = struct.pack("<II", 0, 1) + wide("rId1") + wide("Sheet1")
    parts = unzipped(xlsx([[1]]))
    links = parts["xl/_rels/workbook.xml.rels"].replace(b".xml", b".bin").replace(b"/xl/", b"")
    return zipped(
        {
            "_rels/.rels": parts["_rels/.rels"].replace(b"workbook.xml", b"workbook.bin"),
            "xl/_rels/workbook.bin.rels": links,
            "xl/workbook.bin": part((131, b""), (143, b""), (156, sheet), (144, b""), (132, b"")),
            "xl/worksheets/sheet1.bin": part(
                (129, b""), (148, size), (145, b""), *cells, (146, b""), *after, (130, b"")
            ),
        }
    )
