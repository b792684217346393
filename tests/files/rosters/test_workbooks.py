import datetime
import struct
import sys

import openpyxl
import pytest
import xlwt

from fracas import InputError
from fracas.files.rosters import workbooks
from fracas.files.rosters.records import Worksheet
from fracas.files.rosters.workbooks import is_workbook, read_workbook
from tests.files.rosters.workbooks_kit import (
    edited,
    ods,
    ods_of,
    patched,
    saved,
    xls,
    xlsb,
    xlsx,
    xlsx_of,
    zipped,
)

pytestmark = pytest.mark.one_build

ONE = b'<table:table-cell office:value-type="float" office:value="1"/>'
MANIFEST_END = b"</manifest:manifest>"
ENCRYPTED = b"""<manifest:file-entry manifest:full-path="content.xml">
<manifest:encryption-data></manifest:encryption-data></manifest:file-entry>"""
ENTITIES = b'<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]><worksheet'
INTERFACE_RECORD, FILEPASS_RECORD = b"\xe1\x00\x02\x00", b"\x2f\x00\x02\x00\x01\x00"


def rows_of(data):
    (worksheet,) = read_workbook(data)
    return worksheet.rows


@pytest.mark.parametrize("kind", [xlsx, xls, ods])
def test_cells_keep_their_types_and_their_places(kind):
    rows = [["Ælfwyn 竜", 0, 2.5], [False, datetime.date(2026, 10, 25), "=1\n#REF!"]]
    data = kind({"Empty": [], "Orcs": [[], [], *(["", *row] for row in rows)], "More": [["x"]]})
    assert is_workbook(data)
    found = read_workbook(data)
    assert found == [Worksheet("Orcs", rows, top=2, left=1), Worksheet("More", [["x"]])]
    assert found[0].rows[1][0] is False


def test_a_cell_that_is_merged_down_counts_for_each_row_in_ods():
    merged = ONE.replace(b"/>", b' table:number-rows-spanned="2"/>')
    gap = b'<table:table-cell table:number-columns-repeated="2"/>'
    data = ods_of(
        b'<table:table-row table:number-rows-repeated="2">%b</table:table-row>' % ONE
        + b"<table:table-row>%b%b</table:table-row>" % (gap, merged)
        + b"<table:table-row>%b<table:covered-table-cell/></table:table-row>" % gap
        + b"<table:table-row>%b</table:table-row>" % ONE
    )
    assert [row[2] for row in rows_of(data)] == ["", "", 1, 1, ""]


FORMATS = {'0" kg"': "40 kg", r"0.0\ \l\b": "40 lb", '0" HP"': 40, "#,##0.00": 40, "[Red]0": 40}


def test_a_number_keeps_the_unit_of_its_format_in_xlsx():
    book = openpyxl.Workbook()
    for column, code in enumerate(FORMATS, 1):
        book.active.cell(1, column, 40).number_format = code
    assert rows_of(saved(book)) == [list(FORMATS.values())]


def test_a_number_keeps_the_unit_of_its_format_in_xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("Orcs")
    for column, code in enumerate(FORMATS):
        sheet.write(1, column + 1, 40, xlwt.easyxf(num_format_str=code))
    assert rows_of(saved(book)) == [list(FORMATS.values())]


def test_a_number_keeps_the_unit_that_it_is_shown_with_in_ods():
    cell = b'<table:table-cell office:value-type="float" office:value="1.125">%b</table:table-cell>'
    cells = b"".join(cell % b"<text:p>%b</text:p>" % shown for shown in (b"1,1 kg", b"1,1"))
    data = ods_of(b"<table:table-row>%b</table:table-row>" % cells)
    assert rows_of(data) == [["1.1250 kg", 1.125]]


def test_a_formula_gives_0_only_if_it_was_worked_out():
    data = xlsx_of(b'<row><c r="A1"><f>2-2</f><v>0</v></c></row>')
    assert rows_of(data) == [["=2-2"]]  # openpyxl asks for a recalculation, as XlsxWriter does.
    assert rows_of(edited(data, "xl/workbook.xml", b' fullCalcOnLoad="1"', b"")) == [[0]]


def test_xlsb_is_read_unless_something_would_be_lost():
    assert rows_of(xlsb([["Orc", 2.5]])) == [["Orc", 2.5]]
    with pytest.raises(InputError, match=r"merged down.* Save it as XLSX"):
        read_workbook(xlsb([["Orc"], ["Rat"]], [(176, struct.pack("<4I", 0, 1, 0, 0))]))


def test_a_limit_on_the_size_of_files_is_no_damage():
    resource = pytest.importorskip("resource")
    data = xlsx([[f"Rat {number}"] for number in range(2_000)])  # Far larger once unpacked.
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (2 * len(data), limits[1]))
    try:
        rows = rows_of(data)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert len(rows) == 2_000


def test_errors_and_formulas_with_no_result_are_text_in_xlsx():
    cells = {
        b'<c r="A1" t="e"><f>1/0</f><v>#DIV/0!</v></c>': "#DIV/0!",
        b'<c r="B1" s="0"><f>2&amp;3</f><v /></c>': "=2&3",
        b'<c r="C1" t="str"><f>""</f><v></v></c>': "",
        b'<c r="D1"><f t="shared" si="0"/></c>': "=",
        b'<c r="E1"><f>2+3</f><v>5</v></c>': 5,
    }
    assert rows_of(xlsx_of(b"<row>%b</row>" % b"".join(cells))) == [list(cells.values())]


def test_errors_and_formulas_with_no_result_are_text_in_ods():
    blank = b'office:value-type="string" office:string-value="" calcext:value-type="error"'
    zero = b'office:value-type="float" office:value="0"'
    note = b"<office:annotation><text:p>Why?</text:p></office:annotation>"
    cell = b'<table:table-cell table:formula="of:=2+3" %b>%b</table:table-cell>'
    cells = {
        cell % (blank, b"<text:p>#REF!</text:p>"): "#REF!",
        cell % (blank, note + b"<text:p>Err:502</text:p>"): "Err:502",
        cell % (zero, b"<text:p>#DIV/0!</text:p>"): "#DIV/0!",
        cell % (b"", b"<text:p/>"): "",
        cell % (zero, b""): 0,
        b'<table:table-cell table:formula="of:=2+3"/>': "=2+3",
    }
    data = ods_of(b"<table:table-row>%b</table:table-row>" % b"".join(cells))
    assert rows_of(data) == [list(cells.values())]


def test_errors_are_text_in_xls():
    book = xlwt.Workbook()
    book.add_sheet("Empty")
    row = book.add_sheet("Orcs").row(3)
    row.set_cell_error(1, "#REF!")
    row.write(2, True)
    row.write(3, xlwt.Formula("1/0"))
    no_result, division = b"\3\0\0\0\0\0\xff\xff", b"\2\0\7\0\0\0\xff\xff"
    assert rows_of(patched(saved(book), no_result, division)) == [["#REF!", True, "#DIV/0!"]]


def test_the_empty_rows_that_libreoffice_ends_with_are_no_trouble():
    blanks = b"""<table:table-row table:number-rows-repeated="1048575">
    <table:table-cell table:number-columns-repeated="16384"/></table:table-row>"""
    assert rows_of(ods_of(b"<table:table-row>%b</table:table-row>%b" % (ONE, blanks))) == [[1]]


def with_a_loop(data):
    """An XLS file whose directory is followed by itself."""
    directory, table = (struct.unpack_from("<I", data, at)[0] for at in (48, 76))
    at = 512 * (table + 1) + 4 * directory
    return data[:at] + struct.pack("<I", directory) + data[at + 4 :]


UNREADABLE = {
    "text": (lambda: b"Name,Hits\n", "isn't a spreadsheet"),
    "another zip": (lambda: zipped({"word/document.xml": b"<a/>"}), "isn't a spreadsheet"),
    "cut xlsx": (lambda: xlsx([[1]])[:900], "damaged"),
    "cut xls": (lambda: xls([[1]])[:900], "damaged"),
    "looped xls": (lambda: with_a_loop(xls([[1]])), "damaged"),
    "entities": (
        lambda: edited(xlsx([[1]]), "xl/worksheets/sheet1.xml", b"<worksheet", ENTITIES),
        "damaged",
    ),
    "locked xlsx": (
        lambda: patched(
            xls([[1]]), *(n.encode("utf-16-le") for n in ("Workbook", "EncryptedPackage"))
        ),
        "password",
    ),
    "locked xls": (lambda: patched(xls([[1]]), INTERFACE_RECORD, FILEPASS_RECORD), "password"),
    "locked ods": (
        lambda: edited(ods([[1]]), "META-INF/manifest.xml", MANIFEST_END, ENCRYPTED + MANIFEST_END),
        "password",
    ),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_what_cannot_be_read_is_refused_with_its_cause(case, capfd):
    make, cause = UNREADABLE[case]
    with pytest.raises(InputError, match=cause):
        read_workbook(make())
    assert capfd.readouterr() == ("", "")


def test_a_reader_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(workbooks, "MOST_SECONDS", 0)
    with pytest.raises(InputError, match="limit of 0 seconds"):
        read_workbook(xlsx_of(b"<row><c><v>1</v></c></row>" * 200_000))


def test_a_reader_that_cannot_start_is_not_blamed_on_the_file(monkeypatch):
    data = xls([[1]])
    monkeypatch.setattr(sys, "executable", "no-such-python")
    with pytest.raises(InputError, match=r"can't be read on this computer .* Save it as CSV"):
        read_workbook(data)


def test_no_module_beside_the_roster_is_run(write):
    write("python_calamine.py", "raise SystemExit(1)")
    assert rows_of(xls([[1]])) == [[1]]
