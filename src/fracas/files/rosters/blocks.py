"""Stat blocks, pasted from a book or a forum."""

from collections.abc import Callable

from fracas.files.rosters.labels import figures_in
from fracas.files.rosters.records import Given, Record


def records_in(text: str, is_label: Callable[[str], bool]) -> list[Record]:
    records: list[Record] = []
    name = ""
    for number, line in enumerate(text.splitlines(), 1):
        place = f"line {number}"
        lead, figures = figures_in(line, is_label)
        name = lead or name
        for figure in figures:
            if name or not records or figure.label.words in [g.header for g in records[-1].given]:
                records.append(Record(place, [Given("Name", name, place)] if name else []))
                name = ""
            records[-1].given.append(Given(figure.label.words, figure.value.rstrip(",;"), place))
        if len(records) > 2_000:
            break
    return records
