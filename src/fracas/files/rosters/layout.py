"""What one table's columns mean, taken together, and which game a roster is for."""

from dataclasses import replace

from fracas.core.errors import InputError, Problem, Remedy
from fracas.core.game.description import games
from fracas.core.game.engine import engine_of
from fracas.core.text.names import fold
from fracas.core.text.words import listed
from fracas.files.rosters.cells import text_of
from fracas.files.rosters.headers import Column, fold_header, headers_of, likeliest_games
from fracas.files.rosters.records import Record

# A table with none of these, nor full health, lists weapons or the like.
COMBATANT_KEYS = {"side", "player", "count", "stats", "from", "kind"}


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


class Layout:
    def __init__(self, game: str, records: list[Record]) -> None:
        self.game, self.records = game, records
        self.headers = headers_in(records)
        self.full_health = engine_of(game).shorthand.full_health
        found = {header: headers_of(game).find(header) for header in self.headers}
        notes = self.notes_among(found)
        self.columns = {h: column for h, column in found.items() if column and h not in notes}
        # Beside "Max HP", plain "HP" is what is left.
        if len(full := self.headers_for(self.full_health)) == 2:
            rest = [header for header in full if "max" not in fold_header(header)]
            if len(rest) == 1:
                health = headers_of(game).for_key("health")
                self.columns[rest[0]] = replace(health, unit=self.columns[rest[0]].unit)

    def notes_among(self, found: dict[str, Column | None]) -> set[str]:
        """The columns whose header is one of our keys, but whose cells are only notes."""
        keys = {h: c.key for h, c in found.items() if c and (c.key == "game" or not c.is_file_key)}
        notes = {h for h in keys if keys[h] == "game" and game_named(self.records) is None}
        if "name" in map(fold_header, keys):  # Then "Creature" is what sort it is.
            notes |= {h for h in keys if keys[h] == "name" and fold_header(h) != "name"}
        for header in (h for h in keys if keys[h] in ("tactics", "targets")):
            cells = [c.value for row in self.records for c in row.cells if c.header == header]
            if all(" " in text_of(cell) for cell in cells):
                notes.add(header)
        return notes

    def headers_for(self, key: str) -> list[str]:
        return [header for header, column in self.columns.items() if column.key == key]

    @property
    def ignored(self) -> list[str]:
        return [header for header in self.headers if header not in self.columns]

    @property
    def likelier_game(self) -> str | None:
        likeliest = likeliest_games(self.headers)
        return None if self.game in likeliest else likeliest[0]

    @property
    def lists_combatants(self) -> bool:
        keys = {column.top.key for column in self.columns.values()}
        return self.likelier_game is None and not keys.isdisjoint(
            {self.full_health, *COMBATANT_KEYS}
        )

    @property
    def may_mistake_health(self) -> bool:
        return "health" in map(fold_header, self.headers) and not self.headers_for(self.full_health)
