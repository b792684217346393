"""What calamine loses from an XLSX or ODS file.

It gives an error such as #REF!, or a formula with no result, as a blank or as 0, and a number
without the unit that it is shown with. Each of those is made text before it is read.
"""

import html
import re
from collections.abc import Iterator, Mapping
from functools import partial

from fracas.files.rosters.workbook_marks import NO_RESULT, Merge, measured, unit_in, unit_of_format

XLSX_ERROR = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\bt=)["']e["']""")
XLSX_NO_RESULT = re.compile(
    rb"""<(?P<prefix>(?:\w+:)?)c(?P<attributes>\s[^<>]*+)?(?<!/)>\s*+
    <(?P=prefix)f\b[^<>]*+(?:(?<=/)>|>(?P<formula>[^<]*+)</(?P=prefix)f>)\s*+
    (?:(?P<empty><(?P=prefix)v\s*+(?:/|></(?P=prefix)v)>)|(?P<zero><(?P=prefix)v>0</(?P=prefix)v>))?
    \s*+
    </(?P=prefix)c>""",
    re.VERBOSE,
)
XLSX_NUMBER = re.compile(
    rb"""<(?P<prefix>(?:\w+:)?)c(?P<attributes>\s[^<>]*+)(?<!/)>\s*+
    (?:<(?P=prefix)f\b[^<>]*+(?:(?<=/)>|>[^<]*+</(?P=prefix)f>)\s*+)?
    <(?P=prefix)v>(?P<number>-?[0-9][0-9.eE+-]{0,30})</(?P=prefix)v>\s*+</(?P=prefix)c>""",
    re.VERBOSE,
)
# A program that works out no formulas asks the spreadsheet to, and stores 0 for each.
XLSX_NOT_WORKED_OUT = re.compile(rb"""\sfullCalcOnLoad=["'](?:1|true)""")
XLSX_STYLE_TAG = re.compile(rb"<(?:\w+:)?(numFmt|cellXfs|xf)\b([^<>]*+)>")
ATTRIBUTE = re.compile(rb"""\s(?:\w++:)?([\w-]++)=(?:"([^"]*+)"|'([^']*+)')""")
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
ODS_NUMBER = re.compile(
    rb"""<table:table-cell(?P<attributes>\s[^<>]*?\boffice:value="(?P<number>-?[0-9.eE+-]{1,30})"
    [^<>]*+)(?<!/)>(?=\s*+(?:<office:annotation\b.*?</office:annotation>\s*+)?+
    <text:p>(?P<shown>[^<]*+(?:<text:s/>[^<]*+)?)</text:p>)""",
    re.VERBOSE | re.DOTALL,
)
ODS_TAG = re.compile(rb"<table:(table|table-row|(?:covered-)?table-cell)(\s[^<>]*+)?/?>")


def attributes_in(tag: bytes | None) -> dict[bytes, bytes]:
    return {name: one or other for name, one, other in ATTRIBUTE.findall(tag or b"")}


def mend_xlsx(parts: dict[str, bytes]) -> None:
    is_worked_out = not XLSX_NOT_WORKED_OUT.search(parts.get("xl/workbook.xml", b""))
    units = xlsx_units(parts.get("xl/styles.xml", b""))
    for name in (each for each in parts if each.endswith(".xml")):
        xml = XLSX_NO_RESULT.sub(partial(xlsx_formula, is_worked_out), parts[name])
        xml = XLSX_NUMBER.sub(partial(xlsx_number, units), xml) if units else xml
        parts[name] = XLSX_ERROR.sub(rb'\1"str"', xml)


def xlsx_units(styles: bytes) -> dict[bytes, str]:
    """By the index of each cell style that shows one."""
    formats: dict[bytes | None, str] = {}
    units: list[str] | None = None
    for tag in XLSX_STYLE_TAG.finditer(styles):
        given = attributes_in(tag[2])
        if tag[1] == b"cellXfs":
            units = []
        elif units is None and tag[1] == b"numFmt":
            code = html.unescape(given.get(b"formatCode", b"").decode(errors="replace"))
            formats[given.get(b"numFmtId")] = unit_of_format(code)
        elif units is not None and tag[1] == b"xf":
            units.append(formats.get(given.get(b"numFmtId"), ""))
    return {b"%d" % index: unit for index, unit in enumerate(units or ()) if unit}


def xlsx_formula(is_worked_out: bool, cell: re.Match[bytes]) -> bytes:
    is_text = XLSX_IS_TEXT.search(cell["attributes"] or b"")
    if (cell["empty"] and is_text) or (cell["zero"] and is_worked_out):
        return cell[0]  # That is its result.
    return xlsx_text(cell, b"%b=%b" % (NO_RESULT.encode(), cell["formula"] or b""))


def xlsx_number(units: Mapping[bytes, str], cell: re.Match[bytes]) -> bytes:
    given = attributes_in(cell["attributes"])
    if given.get(b"t", b"n") != b"n" or (unit := units.get(given.get(b"s", b"0"))) is None:
        return cell[0]
    return xlsx_text(cell, measured(float(cell["number"]), unit).encode())


def xlsx_text(cell: re.Match[bytes], text: bytes) -> bytes:
    place = b"".join(XLSX_PLACE.findall(cell["attributes"] or b""))
    return b'<c%b t="str"><v>%b</v></c>' % (place, text)


def mended_ods(xml: bytes) -> bytes:
    xml = ODS_NO_RESULT.sub(ods_formula, xml)
    xml = ODS_ERROR.sub(lambda cell: ods_text(cell, cell["text"]), xml)
    return ODS_NUMBER.sub(ods_number, xml)


def ods_formula(cell: re.Match[bytes]) -> bytes:
    if ODS_VALUE.search(cell[0]):
        return cell[0]
    return ods_text(cell, NO_RESULT.encode() + cell["text"]) + b"</table:table-cell>"


def ods_number(cell: re.Match[bytes]) -> bytes:
    unit = unit_in(cell["shown"].replace(b"<text:s/>", b" ").decode(errors="replace"))
    return ods_text(cell, measured(float(cell["number"]), unit).encode()) if unit else cell[0]


def ods_text(cell: re.Match[bytes], text: bytes) -> bytes:
    others = ODS_VALUE.sub(b"", cell["attributes"]).rstrip(b"/")
    as_text = b'office:value-type="string" office:string-value="%b"' % text
    return b"<table:table-cell%b %b>" % (others, as_text)


def ods_merges(xml: bytes) -> Iterator[tuple[int, Merge]]:
    """Each with the index of its worksheet."""
    sheet, row, next_row, column = -1, 0, 0, 0
    for tag in ODS_TAG.finditer(xml) if b"number-rows-spanned" in xml else ():
        given = attributes_in(tag[2])
        if tag[1] == b"table":
            sheet, next_row = sheet + 1, 0
        elif tag[1] == b"table-row":
            row, column = next_row, 0
            next_row += int(given.get(b"number-rows-repeated", 1))
        else:
            if (rows := int(given.get(b"number-rows-spanned", 1))) > 1:
                yield sheet, Merge(row, row + rows - 1, column)
            column += int(given.get(b"number-columns-repeated", 1))
