"""Picks one creature's records out of a bestiary that is too long to be a fight."""

from collections.abc import Iterator
from itertools import islice

from fracas.core.text.names import fold, nearest_name
from fracas.files.rosters.cells import read_player, text_of
from fracas.files.rosters.headers import NAMES, SHARED, fold_header
from fracas.files.rosters.lineup import name_and_count
from fracas.files.rosters.records import Record

PLAYERS = {fold_header(word) for word, key in SHARED.items() if key == "player"}


def contents(records: list[Record]) -> dict[str, bool]:
    """Whether each is a player character, by its name."""
    names, players = headers_among(NAMES, records), headers_among(PLAYERS, records)
    return {
        name: any(read_player(text) is True for text in texts_under(players, record))
        for record in records
        for name in islice(texts_under(names, record), 1)
        if len(record.cells) > 1
    }


def excerpt(records: list[Record], kind: str) -> list[Record]:
    """Its own, and those whose sheets it starts from. For a name that none has, the nearest."""
    names, kinds = headers_among(NAMES, records), headers_among({"kind"}, records)
    places: dict[str, list[int]] = {}
    for place, record in enumerate(records):
        for name in texts_under(names, record):
            places.setdefault(fold(name), []).append(place)
    picked, wanted = set[int](), [kind]
    while wanted:
        name = fold(wanted.pop())
        found = places.get(name) or places.get(nearest_name(name, places) or "", [])
        wanted += [each for n in set(found) - picked for each in texts_under(kinds, records[n])]
        picked.update(found)
    return [records[place] for place in sorted(picked or {0})]


def headers_among(words: set[str], records: list[Record]) -> set[str]:
    headers = {cell.header for record in records for cell in record.cells}
    return {each for each in headers if fold_header(each) in words}


def texts_under(headers: set[str], record: Record) -> Iterator[str]:
    """Without any count, as in "Orc x3"."""
    return (name_and_count(text_of(c.value))[0] for c in record.cells if c.header in headers)
