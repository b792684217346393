"""Who a roster's rows are, taken together: which are combatants, how many, and of what kind."""

import re
from collections import Counter
from collections.abc import Collection, Iterator

from fracas.core.sheets.values import read_truth
from fracas.core.text.names import Slips, fold
from fracas.core.text.words import quoted
from fracas.files.rosters.cells import FORMULA_ERROR, is_ditto, is_struck_out, text_of
from fracas.files.rosters.headers import fold_header
from fracas.files.rosters.layout import Layout
from fracas.files.rosters.rows import Row

TOTALS = {"total", "totals", "subtotal", "grandtotal", "average"}
TOTALS |= {"summe", "gesamt", "totale", "totaal", "итого"}
MAY_BE_TOTALS = {*TOTALS, "sum", "suma", "soma", "somme", "summa"}  # Or people.
NAME, COUNT = r"(?P<name>\S.{0,100}?)", r"(?P<count>[0-9]{1,6})"
COUNTED = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{NAME},?(?: \(?x| ?\(?×) ?{COUNT}\)?",
        rf"{COUNT} ?[x×] {NAME}",
        rf"{COUNT} {NAME}(?<=s)",
        rf"{NAME}(?<=s) \({COUNT}\)",
    )
]
IN_BRACKETS = re.compile(rf"{NAME} ?\({COUNT}\)")
# As "3 Lizardmen", "1d4 Orcs", "Three Orcs", "Orc x3 (archers)", "Orc*3" and "Orcs: 3".
MAY_BE_COUNTED = re.compile(
    r"(?:[2-9]|[1-9][0-9]|[0-9]?d[0-9]+(?:\+[0-9]+)?|[0-9]+[-–][0-9]+) [^\W\d].*"
    r"|(?:two|three|four|five|six|seven|eight|nine|ten|twelve) .*(?:s|men)"
    r"|.*(?: \(?x|×) ?[0-9]+\b.+|.*(?:\*|s:) ?[0-9]+",
    re.IGNORECASE,
)


def name_and_count(text: str) -> tuple[str, int | None]:
    """Of "Orc x3", "3x Orc", "3 Orcs" or "Orcs (3)". Quotes keep such a name as it is."""
    if text[:1] == text[-1:] == '"' and needs_quotes(text[1:-1]):
        return text[1:-1], None
    found = next(filter(None, (each.fullmatch(text) for each in COUNTED)), None)
    return (found["name"], int(found["count"])) if found else (text, None)


def needs_quotes(name: str) -> bool:
    is_counted = any(each.fullmatch(name) for each in (*COUNTED, IN_BRACKETS, MAY_BE_COUNTED))
    return is_counted or is_ditto(name) or is_struck_out(name)


def is_a_total(row: Row, above: list[Row], full_health: str) -> bool:
    name = row.values["name"]
    if row.items or "side" in row.values or row.values.get("player") is True:
        return False
    if fold_header(name) in TOTALS:
        return True
    if MAY_BE_TOTALS.isdisjoint(map(fold_header, name.split())) or len(above) < 2:
        return False
    figures = [each.values.get(full_health) for each in above]
    return bool(row.values.get(full_health) == sum(n for n in figures if isinstance(n, int)))


def is_filled_down(row: Row, layout: Layout, number: int) -> bool:
    """Whether a row with no name has only what was dragged down its columns, or ticked off."""
    record = layout.records[number]
    if not any(row.values.values()) and not row.faults:
        return True
    beside = [
        each for each in layout.records[max(0, number - 1) : number + 2] if each is not record
    ]
    repeats = {(cell.header, cell.value) for each in beside for cell in each.cells}
    own = [text_of(c.value) for c in record.cells if (c.header, c.value) not in repeats]
    has_words = any(
        re.search(r"[^\W\d]", FORMULA_ERROR.sub("", text))
        and not isinstance(read_truth(text), bool)
        for text in own
    )
    if not record.letters or row.items or has_words:
        return False
    return not own or bool(row.gaps) or layout.shorthand.full_health not in row.values


def doubtful_counts(rows: Collection[Row]) -> Iterator[tuple[Row, str]]:
    """With no other Orc beside it, "Orc (3)" may be three of them."""
    stems = Counter(fold(row.values["name"].partition("(")[0]) for row in rows)
    for row in rows:
        if "name" not in row.written or "count" in row.values:
            continue
        text = row.written["name"].text
        found = IN_BRACKETS.fullmatch(text)
        if found and stems[fold(found["name"])] == 1 and int(found["count"]) > 1:
            many = quoted(f"{found['name']} x{found['count']}")
            yield row, f"is {quoted(found[0])} one or several? Write {many}, or give a Count."
        elif text[0] != '"' and not row.values.get("player") and MAY_BE_COUNTED.fullmatch(text):
            yield row, f"is {quoted(text)} one or several? Give a Count."


def misspelt_kinds(rows: dict[str, Row]) -> Iterator[tuple[Row, str]]:
    """A Kind that is no row's name is only a label, unless it is nearly one."""
    labelled = [row for row in rows.values() if is_only_labelled(row, rows)]
    slips = Slips(row.values["name"] for row in rows.values() if labelled)
    for row in labelled:
        kind = row.values["kind"]
        if (near := slips.meant_by(kind)) and not Slips([row.values["name"]]).meant_by(kind):
            yield row, f'no row is called {quoted(kind)}. Did you mean "{near}"?'


def is_only_labelled(row: Row, rows: dict[str, Row]) -> bool:
    values = row.values
    return "kind" in values and "from" not in values and fold(values["kind"]) not in rows


def takes_a_sheet(row: Row, rows: dict[str, Row]) -> bool:
    if "from" in row.values:
        return bool(row.values["from"])
    return rows.get(fold(row.values.get("kind", "")), row) is not row
