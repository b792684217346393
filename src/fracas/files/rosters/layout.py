"""What one table's columns mean, taken together, and which game a roster is for."""

from dataclasses import replace

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.game.description import games
from fracas.core.game.engine import engine_of
from fracas.core.text.names import fold
from fracas.core.text.words import listed
from fracas.files.rosters.cells import is_blank, text_of
from fracas.files.rosters.headers import (
    UNHEADED,
    Column,
    extras_of,
    fold_header,
    headers_of,
    likeliest_games,
)
from fracas.files.rosters.records import Record

# A table with none of these, nor full health, lists weapons or the like.
COMBATANT_KEYS = {"side", "player", "count", "stats", "from", "kind"}
# These may head a count, or only number the rows.
NUMBERS = {"number", "no", "num", "nr", "n", "#", "№", "amount"}
LONGEST_CHANCE_RUN = 3  # Counts may happen to go 1, 2, 3.


def headers_in(records: list[Record]) -> list[str]:
    return list({cell.header: 0 for record in records for cell in record.cells})


def game_named(records: list[Record]) -> str | None:
    """A "Game" that names none of ours is the name of a campaign."""
    known = {fold(name): name for name in games()}
    cells = (cell for row in records for cell in row.cells if fold_header(cell.header) == "game")
    return next(filter(None, (known.get(fold(text_of(each.value))) for each in cells)), None)


def guess_game(tables: list[list[Record]]) -> str:
    """The table with the most headers decides."""
    likeliest = likeliest_games(max(map(headers_in, tables), key=len))
    if len(likeliest) > 1:
        cause = f"its columns could be for {listed(likeliest, 'or')}."
        raise InputError(Problem(cause, Remedy.NAME_GAME))
    return likeliest[0]


def numbers_the_rows(figures: list[str], rows: int, comes_first: bool) -> bool | None:
    """None if it can't be told from a count."""
    numbers = {int(each) for each in figures if each.isdecimal() and len(each) < 10}
    if len(numbers) < max(2, len(figures)):
        return False
    is_a_run = max(numbers) - min(numbers) < len(numbers)
    is_from_one = is_a_run and min(numbers) <= 1
    if (is_from_one and comes_first) or (is_a_run and len(numbers) > LONGEST_CHANCE_RUN):
        return True
    is_like_a_run = is_from_one or (is_a_run and comes_first) or len(numbers) > 4
    return None if is_like_a_run and len(numbers) == rows else False


class Layout:
    def __init__(self, game: str, records: list[Record]) -> None:
        self.game, self.records = game, records
        self.known, self.shorthand = headers_of(game), engine_of(game).shorthand
        self.headers = headers_in(records)
        self.texts: dict[str, list[str]] = {header: [] for header in self.headers}
        for cell in (cell for record in records for cell in record.cells):
            self.texts[cell.header] += [] if is_blank(cell.value) else [text_of(cell.value)]
        every = dict.fromkeys([*self.headers, *(h for each in records for h in each.headers)])
        self.found = {header: column for header in every if (column := self.known.find(header))}
        self.notes = self.notes_among_keys()
        self.unsure_numbers: set[str] = set()
        self.sort_out_numbers()
        self.found = {h: column for h, column in self.found.items() if h not in self.notes}
        others = (each for each in self.headers if not self.known.find(each))
        self.extras = {h: column for h in others if (column := extras_of(game).find(h))}
        self.columns_by_headers: dict[tuple[str, ...], dict[str, Column]] = {}

    def notes_among_keys(self) -> set[str]:
        """The columns whose header is one of our keys, but whose cells are only notes."""
        found = ((h, self.found[h]) for h in self.headers if h in self.found)
        keys = {h: c.key for h, c in found if c.key == "game" or not c.is_file_key}
        notes = {h for h in keys if keys[h] == "game" and game_named(self.records) is None}
        names = {h: fold_header(h) for h in keys if keys[h] == "name"}
        if "name" in names.values():  # Then "Creature" is what sort it is.
            notes |= {h for h in names if names[h] != "name"}
        elif len(names) > 1:
            notes |= {h for h in names if names[h] == "title"}
        prose = (h for h in keys if keys[h] in ("tactics", "targets"))
        return notes | {h for h in prose if all(map(is_prose, self.texts[h]))}

    def sort_out_numbers(self) -> None:
        has_a_count = any(c.key == "count" and self.texts.get(h) for h, c in self.found.items())
        rows = sum(len(record.cells) > 1 for record in self.records)
        for header in self.headers:
            is_a_number = fold(header).rstrip(".") in NUMBERS
            if header in self.found or not (is_a_number or header.startswith(UNHEADED)):
                continue
            comes_first = any(record.cells[0].header == header for record in self.records)
            numbering = numbers_the_rows(self.texts[header], rows, comes_first)
            if numbering or (is_a_number and has_a_count and self.records[0].letters):
                self.notes.add(header)
            elif is_a_number and numbering is None:
                self.unsure_numbers.add(header)
            elif is_a_number:
                self.found[header] = self.known.for_key("count")

    def columns_of(self, record: Record) -> dict[str, Column]:
        """What a word for health means depends on the others beside it."""
        headers = record.headers
        if headers not in self.columns_by_headers:
            columns = {header: self.found[header] for header in headers if header in self.found}
            full_key = self.shorthand.full_health
            full = [h for h in columns if columns[h].key == full_key and self.texts.get(h)]
            plain = [header for header in full if "max" not in fold_header(header)]
            if len(full) == 2 and len(plain) == 1:  # Beside "Max HP", "HP" is what is left.
                columns[plain[0]] = self.known.for_key("health")
            elif full_key and not full:
                alone = [header for header in columns if fold_header(header) == "health"]
                columns |= dict.fromkeys(alone, self.known.for_key(full_key))
            self.columns_by_headers[headers] = columns
        return self.columns_by_headers[headers]

    def meant_by(self, column: Column, text: str) -> Column:
        """The column that one cell is really for."""
        key = self.shorthand.key_for(column.key, f"{text} {column.unit}")
        return column if key == column.key else replace(self.known.for_key(key), unit=column.unit)

    def keys_of(self, record: Record) -> dict[str, str]:
        """The key of each of its headers, going by the first cell under that."""
        return {
            header: self.meant_by(column, "".join(self.texts.get(header, ())[:1])).key
            for header, column in self.columns_of(record).items()
        }

    @property
    def keys(self) -> dict[str, str]:
        """The key that each header filled."""
        samples = {record.headers: record for record in self.records}.values()
        return {
            h: key for each in samples for h, key in self.keys_of(each).items() if h in self.texts
        }

    @property
    def ignored(self) -> list[str]:
        unknown = (each for each in self.headers if each not in self.found)
        return [each for each in unknown if each not in self.extras and self.texts[each]]

    @property
    def likelier_game(self) -> str | None:
        likeliest = likeliest_games(self.headers)
        return None if self.game in likeliest else likeliest[0]

    @property
    def lists_combatants(self) -> bool:
        """A misspelt header counts, so that its table is refused and not passed over."""
        misspelt = (self.known.slips.meant_by(header) for header in self.ignored)
        keys = {key.partition(".")[0] for key in self.keys.values()}
        keys |= {self.known.words.get(word or "", "") for word in misspelt} - COMBATANT_KEYS
        wanted = {self.shorthand.full_health, *COMBATANT_KEYS} - {""}
        return self.likelier_game is None and not keys.isdisjoint(wanted)


def is_prose(text: str) -> bool:
    """Unlike a list of names in brackets."""
    return " " in text and not text.startswith("[")
