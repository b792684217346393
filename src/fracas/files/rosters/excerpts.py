"""Picks one creature's records out of a bestiary that is too long to be a fight."""

from collections.abc import Iterator

from fracas.core.text.names import fold, nearest_name
from fracas.files.rosters.cells import text_of
from fracas.files.rosters.headers import NAMES, fold_header
from fracas.files.rosters.records import Record


def excerpt(records: list[Record], kind: str) -> list[Record]:
    """Its own, and those whose sheets it starts from. For a name that none has, the nearest."""
    headers = {cell.header for record in records for cell in record.cells}
    names = {each for each in headers if fold_header(each) in NAMES}
    kinds = {each for each in headers if fold_header(each) == "kind"}
    places: dict[str, list[int]] = {}
    for place, record in enumerate(records):
        for name in texts_under(names, record):
            places.setdefault(name, []).append(place)
    picked, wanted = set[int](), [kind]
    while wanted:
        name = fold(wanted.pop())
        found = places.get(name) or places.get(nearest_name(name, places) or "", [])
        wanted += [each for n in set(found) - picked for each in texts_under(kinds, records[n])]
        picked.update(found)
    return [records[place] for place in sorted(picked or {0})]


def texts_under(headers: set[str], record: Record) -> Iterator[str]:
    return (fold(text_of(cell.value)) for cell in record.cells if cell.header in headers)
