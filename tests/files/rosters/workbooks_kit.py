"""Workbooks as bytes, each from rows or from a dict of worksheets' names and rows."""

import datetime
import io
import zipfile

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
