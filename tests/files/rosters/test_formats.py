"""A roster, however it was saved, is the same fight as its twin."""

import csv
import io
import re

import openpyxl
import pytest

import fracas
from tests.files.kit import error_in, names
from tests.files.rosters.twins import ROWS, twin
from tests.files.rosters.workbooks_kit import ods, saved, xls, xlsx

pytestmark = pytest.mark.one_build


def text(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **{"lineterminator": "\n"} | dialect).writerows(rows)
    return file.getvalue()


def each_cell(change, kind=object):
    """The names stay as they are."""

    def changed(rows):
        body = [
            [r[0], *(change(c) if type(c) is kind or kind is object else c for c in r[1:])]
            for r in rows[1:]
        ]
        return [rows[0], *body]

    return changed


def with_weights(unit, factor=1.0, in_header=False):
    def changed(rows):
        rows = [list(row) for row in rows]
        for at in [at for at, header in enumerate(rows[0]) if header in ("Load", "Max Lift")]:
            rows[0][at] += f" ({unit})" * in_header
            for row in rows[1:]:
                row[at] = f"{row[at] * factor:.6f}" + f" {unit}" * (not in_header)
        return rows

    return changed


MESS = {
    "clean": lambda rows: rows,
    "a title": lambda rows: [["The bestiary, by name"], ["Kept since June", "", "v2"], [], *rows],
    "blank rows": lambda rows: [[], rows[0], [], rows[1], ["", " ", ""], rows[2], [], []],
    "blank columns": lambda rows: [["", row[0], "", *row[1:], "", ""] for row in rows],
    "a header again": lambda rows: [*rows[:2], rows[0], rows[2]],
    "a second table": lambda rows: [*rows[:2], [], [*rows[0][::-1], "AT"], rows[2][::-1]],
    "unticked boxes below": lambda rows: [*rows, ["", "", "FALSE"], ["", "", "FALSE", 0]],
    "no header over the names": lambda rows: [["", *rows[0][1:]], *rows[1:]],
    "columns backwards": lambda rows: [row[::-1] for row in rows],
    "capitals": lambda rows: [[each.upper() for each in rows[0]], *rows[1:]],
    "small letters": lambda rows: [[each.lower() for each in rows[0]], *rows[1:]],
    "stray spaces": lambda rows: [[f" {cell}\xa0 " for cell in row] for row in rows],
    "non-breaking spaces": lambda rows: [[str(c).replace(" ", "\xa0") for c in r] for r in rows],
    "minus signs": each_cell(lambda cell: str(cell).replace("-", "−")),
    "dashes": each_cell(lambda cell: str(cell).replace("-", "–") or "—"),
    "plus signs": each_cell(lambda number: f"{number:+}", int),
    "3.0": each_cell(lambda number: f"{number:.1f}", int),
    "3,0": each_cell(lambda number: f"{number},0", int),
    "decimal commas": each_cell(lambda number: str(number).replace(".", ","), float),
    "numbers in quotes": each_cell(lambda number: f'"{number}"', int),
    "in curly quotes": each_cell(lambda number: f"“{number}”", int),
    "yes": each_cell(lambda truth: "Yes" if truth else "no", bool),
    "x": each_cell(lambda truth: "x" * truth, bool),
    "TRUE": each_cell(lambda truth: str(truth).upper(), bool),
    "lb": with_weights("lb"),
    "kg": with_weights("kg", 0.45359237),
    "kg in the header": with_weights("kg", 0.45359237, in_header=True),
}
WAYS = {
    "bom.csv": lambda rows: text(rows).encode("utf-8-sig"),
    "utf-16.csv": lambda rows: text(rows).encode("utf-16"),
    "utf-16.txt": lambda rows: text(rows, delimiter="\t", lineterminator="\r\n").encode("utf-16"),
    "crlf.csv": lambda rows: text(rows, lineterminator="\r\n"),
    "cr.csv": lambda rows: text(rows, lineterminator="\r"),
    "semicolons.csv": lambda rows: text(MESS["decimal commas"](rows), delimiter=";"),
    "sep.csv": lambda rows: "sep=;\n" + text(rows, delimiter=";"),
    "tabs.tsv": lambda rows: text(rows, delimiter="\t"),
    "all quoted.CSV": lambda rows: text(rows, quoting=csv.QUOTE_ALL),
    "curled.csv": lambda rows: re.sub(r'"(.*?)"', r"“\1”", text(rows)),
    "table.md": lambda rows: text(
        [["", *r, ""] for r in (rows[0], ["---"] * 8, *rows[1:])], delimiter="|"
    ),
    "all curled.csv": lambda rows: "\n".join(",".join(f"“{c}”" for c in row) for row in rows),
    "lined up.txt": lambda rows: "\n".join("   ".join(str(c) or "-" for c in r) for r in rows),
    "book.xlsx": xlsx,
    "book.xlsm": xlsx,
    "book.xls": xls,
    "book.ods": ods,
    "titled.xlsx": lambda rows: xlsx(MESS["a title"](MESS["blank columns"](rows))),
    "misnamed.csv": xlsx,
    "misnamed.xls": lambda rows: text(rows, delimiter="\t"),
}


def is_the_twin(file, game, foe="Орк"):
    ours, theirs = fracas.load(file), fracas.load(twin(game, foe))
    assert not any("left out" in warning for warning in ours.warnings)
    for one, other in zip(ours.combatants, theirs.combatants, strict=True):
        assert one.written == other.written | {
            key: pytest.approx(value, abs=0.01)
            for key, value in other.written.items()
            if key in ("load", "max_lift")
        }
    return fracas.simulate(ours, 20, seed=1) == fracas.simulate(theirs, 20, seed=1)


@pytest.mark.parametrize("game", ROWS)
@pytest.mark.parametrize("mess", MESS)
def test_mess_in_the_cells(write, game, mess):
    assert is_the_twin(write("roster.csv", text(MESS[mess](ROWS[game]))), game)


@pytest.mark.parametrize("game", ROWS)
@pytest.mark.parametrize("way", WAYS)
def test_ways_of_saving(write, game, way):
    assert is_the_twin(write(f"roster.{way.rpartition('.')[2]}", WAYS[way](ROWS[game])), game)


@pytest.mark.parametrize("game", ROWS)
def test_windows_1252(write, game):
    saved = text(MESS["dashes"](ROWS[game])).replace("Орк", "Œil").encode("cp1252")
    assert is_the_twin(write("roster.csv", saved), game, foe="Œil")


def test_each_worksheet_with_headers_is_read_and_any_other_is_named(write):
    header, hero, orc = ROWS["pow"]
    book = xlsx({"Party": [header, hero], "Notes": [["Buy snacks"]], "Foes": [header, orc]})
    encounter = fracas.load(write("book.xlsx", book))
    assert names(encounter) == ["Éowyn d'Arc", "Орк 1", "Орк 2"]
    assert encounter.warnings == [
        'book.xlsx: left out, for having no headers that we know: sheet "Notes".'
    ]


def test_a_worksheet_of_other_things_or_for_another_game_is_left_out(write):
    weapons = [["Name", "Damage", "Range"], ["Bow", 9, 100]]
    monsters = [["Monster", "HP", "HR"], ["Rat", 3, "1 to 50"]]
    book = xlsx({"Arms": weapons, "A": ROWS["pow"][:2], "B": monsters, "C": ROWS["toad"]})
    encounter = fracas.load(write("book.xlsx", book), game="pow")
    assert names(encounter) == ["Éowyn d'Arc", "Rat"]
    assert re.search('no table of PoW combatants: sheet "Arms".* sheet "C"', encounter.warnings[0])


def test_a_cell_that_is_merged_over_some_rows_is_each_ones():
    book = openpyxl.Workbook()
    for row in ["Name", "Side", "Str"], ["Ada", "us", 9], ["Bo", None, 9], ["Orc", "them", 9]:
        book.active.append(row)
    book.active.merge_cells("B2:B3")
    book.save("book.xlsx")
    assert [each.side for each in fracas.load("book.xlsx").combatants] == ["us", "us", "them"]


def book_of(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    return book


def test_a_hidden_worksheet_of_combatants_serves_only_for_from(write):
    header, hero, orc = ROWS["pow"]
    book = book_of(header, hero)
    for name, rows in {"Lists": [["yes"], ["no"]], "Boss": [header, orc]}.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden"
        for row in rows:
            sheet.append(row)
    write("book.xlsx", saved(book))
    assert 'the hidden sheet "Boss" lists "Орк"' in error_in("book.xlsx")
    assert 'the hidden sheet "Boss"' in error_in({"game": "pow", "include": ["book.xlsx"]})
    taken = fracas.load({"game": "pow", "combatants": [{"name": "Орк", "from": "book.xlsx"}]})
    assert taken.combatants[0].full_health == 14
    del book["Boss"]
    assert fracas.load(write("book.xlsx", saved(book))).warnings == []


def test_a_weight_that_is_shown_in_kilograms_is_in_kilograms(write):
    book = book_of(["Name", "Hits", "DEF", "Load"], ["Orc", 9, 9, 40])
    book.active["D2"].number_format = '0" kg"'
    [orc] = fracas.load(write("book.xlsx", saved(book))).combatants
    assert orc.written["load"] == pytest.approx(88.2, abs=0.05)


def test_a_formula_that_was_never_worked_out_is_refused_in_any_column(write):
    book = book_of(["Name", "Hits", "DEF", "Side"], ["Orc", 9, 9, "=A2"])
    assert re.search("cell D2.* formula with no result", error_in(write("a.xlsx", saved(book))))


def test_a_dot_in_text_is_refused_beside_a_decimal_comma(write):
    rows = [["Name", "Hits", "DEF", "Load"], ["Rat", 9, 9, "10,5"]]
    message = error_in(write("a.xlsx", xlsx([*rows, ["Orc", 9, 9, "1.200"]])))
    assert re.search("cell D3.* could mark thousands", message)
    _, orc = fracas.load(write("b.xlsx", xlsx([*rows, ["Orc", 9, 9, 1.125]]))).combatants
    assert orc.written["load"] == 1.125


def test_the_limit_on_combatants_is_not_on_a_bestiary(write):
    rows = "".join(f"Rat {n},,{n},9\n" for n in range(1, 20_000))
    write("rats.csv", f"Name,Kind,Hits,DEF\n{rows}King,Rat 77,,12\n")
    rats = [{"name": name, "from": "rats.csv"} for name in ("Rat 19999", "King")]
    encounter = fracas.load({"game": "novus", "combatants": rats})
    assert [each.full_health for each in encounter.combatants] == [19_999, 77]


def test_a_stray_quote_on_one_line_does_no_harm(write):
    write("a.csv", 'Name,Hits,DEF,Notes\nOrc,5,5,"Grr" he says\nRat,3,5,"two\nlines"')
    assert names(fracas.load("a.csv")) == ["Orc", "Rat"]


def test_a_stat_block_with_no_name_is_named_for_its_file(write):
    write("Orc.txt", "Hits: 65  DEF: 19  AR: 8  Attacks: Falchion +16 (10)")
    [orc] = fracas.load("Orc.txt").combatants
    attacks = [{"name": "Falchion", "bonus": 16, "damage": 10}]
    assert orc.name == "Orc"
    assert orc.written == {"hits": 65, "defense": 19, "armor_rating": 8, "attacks": attacks}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.csv", "", "no row of headers"),
        ("a.csv", "Orc,65,19\nOgre,84,18", "no row of headers"),
        ("a.csv", "Name,Hits,DEF\n", "no combatants"),
        ("a.csv", "Name,Hits,DEF\nUndead,,\n", "no combatants"),
        ("a.xlsx", xlsx([["Name", "Hits", "DEF"]]), "no combatants"),
        ("a.txt", "Name  Hits  AR  DEF\nOrc  5  19", "line 2 doesn't have one figure"),
        ("a.txt", "It was a dark and stormy night.", "no stat block"),
        ("a.csv", 'Name,Hits,Notes\nOrc,5,"big\nOgre,6,small', "line 2 opens a quote"),
        ("a.csv", "Name,Hits,Attacks\nOrc,5,Axe +1 (2), Bow +1 (2)", "row 2 runs past the last"),
    ],
)
def test_a_file_that_cant_be_read_whole_is_an_error(write, name, content, message):
    assert re.match(f"{name}: .*{message}", error_in(write(name, content)))
