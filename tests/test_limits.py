"""What is at a limit loads, and what is past it is refused by name, all under a cap on memory."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.files.rosters.workbooks_kit import (
    edited,
    ods,
    ods_of,
    unzipped,
    with_padding,
    xls,
    xlsx,
    xlsx_of,
    zipped,
)

pytestmark = [
    pytest.mark.one_build,
    pytest.mark.skipif(sys.platform != "linux", reason="Needs a cap on memory."),
]

HUNG = 300
SHEET = "xl/worksheets/sheet1.xml"
RAT = {"name": "Rat", "side": "rats", "hp": 3, "hit_range": "1 to 9"}
ROWS = [["Name", "HP", "Hit Range"], ["Rat", 3, "1 to 9"]]
CELLS, MEMORY, UNPACKED = "1,000,000 cells", "250 MB of memory", "50 MB for a workbook"
NO_KEY = "there is no key"


def fight(*combatants, **keys):
    return {"game": "pow", **keys, "combatants": list(combatants or [RAT])}


def toml(document):
    keys = {key: value for key, value in document.items() if key != "combatants"}
    lines = [f"{key} = {value_in_toml(value)}" for key, value in keys.items()]
    for each in document["combatants"]:
        lines += ["[[combatants]]", *(f"{key} = {value_in_toml(each[key])}" for key in each)]
    return "\n".join(lines) + "\n"


def value_in_toml(value):
    """JSON's way, but for the sign between a key and its value."""
    return json.dumps(value, separators=(", ", " = "))


def delimited(rows, delimiter=","):
    return "".join(delimiter.join(map(str, row)) + "\n" for row in rows)


def rats(count):
    return [RAT | {"name": f"Rat {number}"} for number in range(count)]


def rows_of(*combatants):
    return [list(combatants[0]), *(list(each.values()) for each in combatants)]


def blocks(count):
    return "".join(f"Rat {number}\nHP: 3  HR: 1-9\n\n" for number in range(count))


def everywhere(combatants, roster=None, **keys):
    """The same fight as TOML, JSON and CSV."""
    document = fight(*combatants, **keys)
    rows = rows_of(*(roster or combatants))
    return {"toml": toml(document), "json": json.dumps(document), "csv": delimited(rows)}


def with_dice(dice):
    return everywhere(
        [RAT | {"attacks": [{"name": "Bite", "damage": dice}]}], [RAT | {"damage": dice}]
    )


def on_a_grid(size):
    in_a_row = RAT | {"at": '"[3, 4]"', "Encounter grid size": f"{size};{size}"}
    return everywhere([RAT | {"at": [0, 0]}], [in_a_row], grid={"size": [size, size]})


def of_size(size):
    texts = everywhere([RAT]) | {"txt": blocks(1)}
    blank = " " * 999 + "\n"
    return {suffix: (text + blank * (size // len(blank)))[:size] for suffix, text in texts.items()}


def crowd(count):
    return everywhere(rats(count)) | {"txt": blocks(count), "xls": xls(rows_of(*rats(count)))}


def unpacking_to(size):
    parts = unzipped(xlsx(ROWS))
    return {"xlsx": zipped(parts | {"padding": b" " * (size - sum(map(len, parts.values())))})}


def two_far_cells(place):
    return xlsx_of(b'<row><c r="A1"><v>1</v></c></row><row><c r="%b"><v>1</v></c></row>' % place)


def one_text_in(cells):
    row = b"<row>%b</row>" % (b'<c t="s"><v>0</v></c>' * cells)
    return xlsx_of(row, b"<si><t>%b</t></si>" % (b"x" * 1_000_000))


def repeated(rows, columns):
    return ods_of(
        b"""<table:table-row table:number-rows-repeated="%d"><table:table-cell office:value="1"
        office:value-type="float" table:number-columns-repeated="%d"/></table:table-row>"""
        % (rows, columns)
    )


def cases():
    """Each one's name, its files by their suffixes, and how many load or what refuses them."""
    yield "5 MB", of_size(5_000_000), 1
    yield "past 5 MB", of_size(5_000_001) | {"xlsx": xlsx(ROWS).ljust(5_000_001)}, "5 MB"
    yield "2,000 rows", crowd(2_000), 2_000
    yield "2,001 rows", crowd(2_001), "2,000 combatants"
    yield "2,000 by count", everywhere([RAT | {"count": 2_000}]), 2_000
    yield "a billion by count", everywhere([RAT | {"count": 10**9}]), "2,000"
    counts = [each | {"count": 2_000} for each in rats(500)]
    yield "a million by counts", everywhere(counts), "2,000 combatants"
    yield "1,999", {"csv": delimited(rows_of(RAT | {"name": "Bat", "count": 1_999}))}, 1_999
    for total, expected in (2_000, 2_000), (2_001, "2,000 combatants"):
        document = fight(RAT | {"count": total - 1_999}, include=["1,999.csv"])
        yield f"{total} by include", {"toml": toml(document)}, expected
    for depth in range(12):
        document = fight(RAT, include=[f"{depth - 1} deep.toml"] * (depth > 0))
        yield f"{depth} deep", {"toml": toml(document)}, 1 if depth <= 10 else "10 deep"
    yield "the most dice", with_dice("1000d10000"), 1
    yield "too many dice", with_dice("1001d6"), "1,000 dice"
    yield "too many faces", with_dice("1d10001"), "10,000 faces"
    yield "the largest grid", on_a_grid(500), 1
    yield "a larger grid", on_a_grid(501), "500"
    yield "a vast grid", on_a_grid(1_000_000), "500"
    yield from slow_to_parse()
    yield from workbooks()


def slow_to_parse():
    key = "a." * 100_000 + "a"
    in_a_cell = delimited(rows_of(RAT | {"treasure": f"{{{key} = 1}}"}))
    yield "a key of many parts", {"toml": f"{key} = 1", "csv": in_a_cell}, "20 deep"
    yield "a long list", {"json": json.dumps(fight(*[1] * 1_000_000))}, "2,000 combatants"
    many = dict.fromkeys(map(str, range(50_000)), 1)
    yield "many keys", {"json": json.dumps(fight(RAT | many))}, NO_KEY
    wide = [ROWS[0] + ["Note"] * 997, *[ROWS[1] + [1] * 997] * 1_000]
    yield "many cells", {"csv": delimited(wide)}, CELLS


def workbooks():
    yield "50 MB unpacked", unpacking_to(50_000_000), 1
    yield "past 50 MB unpacked", unpacking_to(50_000_001), UNPACKED
    yield "4 GB", {"xlsx": with_padding(xlsx(ROWS), SHEET, 4_000, 4 * 10**9)}, UNPACKED
    yield "4 GB in hiding", {"ods": with_padding(ods(ROWS), "content.xml", 4_000, 9)}, UNPACKED
    yield "51 MB of one text", {"xlsx": one_text_in(51)}, UNPACKED
    yield "gigabytes of one text", {"xlsx": one_text_in(10_000)}, MEMORY
    yield "corners", {"xlsx": two_far_cells(b"XFD1048576"), "ods": repeated(2**20, 2**14)}, CELLS
    yield "a stray cell", {"xlsx": two_far_cells(b"A1000001")}, CELLS
    far = [[1], *[[]] * 65_534, [""] * 255 + [1]]
    yield "gigabytes of cells", {"xls": xls(far), "ods": repeated(2**20, 90)}, MEMORY
    yield "a false size", {"xlsx": edited(xlsx(ROWS), SHEET, b"A1:C2", b"A1:XFD1048576")}, 1
    spaces = b'Rat<text:s text:c="2000000000"/>'
    yield "spaces", {"ods": edited(ods(ROWS), "content.xml", b"Rat", spaces)}, 1
    for count, expected in (250, 1), (251, "250 worksheets"):
        sheets = {str(number): [] if number else ROWS for number in range(count)}
        yield f"{count} worksheets", {"xls": xls(sheets)}, expected


def test_every_limit(write):
    expected = {
        write(f"{name}.{suffix}", content): outcome
        for name, files, outcome in cases()
        for suffix, content in files.items()
    }
    command = [sys.executable, "-P", Path(__file__).with_name("loading_under_a_cap.py"), *expected]
    found = json.loads(subprocess.check_output(command, timeout=HUNG))
    assert {file: found[file] for file in expected if not agrees(found[file], expected[file])} == {}


def agrees(found, expected):
    if isinstance(expected, int):
        return found == expected
    return (expected if expected == NO_KEY else f"limit of {expected}") in str(found)
