"""From a column's header to the key that it fills, and from all the headers to the game."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from fracas.core.game.description import games
from fracas.core.game.engine import engine_of
from fracas.core.text.names import Slips, fold
from fracas.files.schema.fields import Field, fields_of
from fracas.files.schema.forms import PART_KEYS, forms_of

# The headers of every game.
SHARED = {
    **dict.fromkeys(("Name", "Monster", "Creature", "Character", "Combatant"), "name"),
    **dict.fromkeys(("Monster name", "Creature name", "Character name", "Title"), "name"),
    **dict.fromkeys(("Side", "Team", "Faction", "Allegiance"), "side"),
    **dict.fromkeys(("Player", "PC", "Player character", "Players", "PCs"), "player"),
    **dict.fromkeys(("PC or NPC", "PC/NPC", "NPC/PC", "Player name", "Played by"), "player"),
    **dict.fromkeys(("Count", "Qty", "Quantity", "How many", "Number appearing"), "count"),
    **dict.fromkeys(("At", "Square"), "at"),
    "Current health": "health",
}
# The headers of every game for its extras, besides their keys.
EXTRA = {
    **dict.fromkeys(("Regenerates", "Regeneration", "Regen"), "regenerates"),
    **dict.fromkeys(("Resists", "Resists to"), "resists"),
    **dict.fromkeys(("Vulnerable", "Vulnerable to"), "vulnerable"),
    **dict.fromkeys(("Immune", "Immune to"), "immune"),
}
SCENARIO_KEYS = ("goals", "distance", "ground")
UNHEADED = "column "  # With its letters, it stands in for a header that is blank.
# A column for the file as a whole begins with this.
FILE_PREFIX = "Encounter"
NOT_A_COLUMN = {"$schema", "game", "include", "combatants", "history"}
LONGEST = 100
UNIT = re.compile(r"(.+?)\W*(?:\b|_)(?:in\s+)?(kgs?|lbs?|pounds|ft|feet|steps|m)\W*", re.I)
NUMBERED = re.compile(r"(\D*)([1-9][0-9]?)(?:st|nd|rd|th)?(\D*)")
WITH_REMARK = re.compile(r"([^()]+)\(([^()]+)\)\W*")
NAMES = {"".join(word.lower().split()) for word, key in SHARED.items() if key == "name"}


@dataclass(frozen=True)
class Column:
    key: str  # As "stats.str", or as "attacks.damage" for one item's.
    field: Field
    top: Field
    item: int = 0  # Its place in a list, from 1, if the header gives one.
    unit: str = ""
    is_file_key: bool = False
    is_extra: bool = False

    @property
    def inner(self) -> str:
        return self.key.partition(".")[2]


def fold_header(header: str) -> str:
    return "".join(c for c in fold(header) if c.isalnum())


def columns_in(form: Field) -> Iterator[Column]:
    for top in form.fields:
        yield Column(top.key, top, top)
        if top.kind == "map":
            yield from (Column(f"{top.key}.{key}", top.each, top) for key in top.choices)
        else:
            parts = (top.item or top).fields
            yield from (Column(f"{top.key}.{part.key}", part, top) for part in parts)


class Headers:
    """Those of the figures, or else of the extras: abilities, and its part in a scenario.

    The extras' keys are everyday words, so they have no say in what is a table, or for which game.
    """

    def __init__(self, game: str, extras: bool = False) -> None:
        forms = forms_of(game)
        self.form = fields_of(forms.combatant)
        shorthand = engine_of(game).shorthand
        self.extra_keys = {*forms.combatant.ability_keys, *PART_KEYS, *shorthand.naming}
        self.extra_keys |= set(shorthand.asides)
        keys = [each.key for each in self.form.fields]
        self.words = (
            SHARED | {w: k for w, k in EXTRA.items() if k in keys} | dict(shorthand.headers)
        )
        if shorthand.full_health:
            self.words |= dict.fromkeys(("Max health", "Full health"), shorthand.full_health)
        self.known = {fold_header(e.key): self.for_key(e.key) for e in columns_in(self.form)}
        for each in columns_in(fields_of(forms.file)):
            if each.key == "game":
                self.known["game"] = replace(each, is_file_key=True)
            elif each.top.key not in NOT_A_COLUMN:
                column = replace(each, is_file_key=True, is_extra=each.top.key in SCENARIO_KEYS)
                self.known[fold_header(FILE_PREFIX + each.key)] = column
        self.known |= {fold_header(word): self.for_key(key) for word, key in self.words.items()}
        self.known = {word: each for word, each in self.known.items() if each.is_extra == extras}
        self.words = {w: key for w, key in self.words.items() if fold_header(w) in self.known}
        self.slips = Slips([*(key for key in keys if fold_header(key) in self.known), *self.words])

    def for_key(self, key: str) -> Column:
        """A map's keys may be anything, such as the name of a skill."""
        name, _, inner = key.partition(".")
        top, is_extra = self.form[name], name in self.extra_keys
        if not inner:
            return Column(key, top, top, is_extra=is_extra)
        parts = {part.key: part for part in (top.item or top).fields}
        # A game may have a column that is no key, to fold into one when it completes the row.
        field = top.each if top.kind == "map" else parts.get(inner, Field(inner, "int"))
        return Column(key, field, top, is_extra=is_extra)

    def find(self, header: str) -> Column | None:
        if len(header) > LONGEST:
            return None
        if found := self.known.get(fold_header(header)):
            return found
        found = self.known.get(fold_header(header).removesuffix("score"))
        if found and found.field.kind == "int":
            return found
        if (unit := UNIT.fullmatch(header)) and (found := self.find(unit[1])):
            return replace(found, unit=unit[2])
        if numbered := NUMBERED.fullmatch(header):
            found = self.known.get(fold_header(numbered[1] + numbered[3]))
            if found and found.top.kind == "list":
                return replace(found, item=int(numbered[2]))
        if remarked := WITH_REMARK.fullmatch(header):
            return self.find_with_remark(remarked[1], remarked[2])
        name, *inner = re.split(r"[.:]", header, maxsplit=1)
        found = self.known.get(fold_header(name))
        if found and found.field.kind == "map" and not found.field.choices and "".join(inner):
            return self.for_key(f"{found.key}.{inner[0].strip()}")
        return None

    def find_with_remark(self, words: str, remark: str) -> Column | None:
        """As "Hits (current)" or "Defense (DEF)". Any other remark may change what it means."""
        found = self.known.get(fold_header(words))
        is_the_same = (
            fold_header(remark) in ("max", "total") or self.known.get(fold_header(remark)) == found
        )
        return self.known.get(fold_header(remark + words)) or (found if is_the_same else None)

    def title(self, key: str) -> str:
        """The header that we write for a key."""
        words = [word for word, each in self.words.items() if each == key]
        spelt_out = key.replace("_", " ").replace(".", " ").capitalize()
        return next((w for w in words if self.known[fold_header(w)].key == key), spelt_out)


@cache
def headers_of(game: str) -> Headers:
    return Headers(game)


@lru_cache(maxsize=4096)
def is_header(header: str) -> bool:
    return any(headers_of(game).find(header) for game in games())


@cache
def extras_of(game: str) -> Headers:
    return Headers(game, extras=True)


@lru_cache(maxsize=4096)
def heads_an_extra(header: str) -> bool:
    return not is_header(header) and any(extras_of(game).find(header) for game in games())


@lru_cache(maxsize=4096)
def heads_a_list(header: str) -> bool:
    columns = (headers_of(game).find(header) for game in games())
    return any(each and each.field.kind == "list" and each.key != "at" for each in columns)


def keys_among(headers: Collection[str], game: str) -> set[tuple[str, int]]:
    return {(column.key, column.item) for column in map(headers_of(game).find, headers) if column}


def likeliest_games(headers: Collection[str]) -> list[str]:
    """The games that know the most headers. A tie goes to one whose required keys are all there."""

    def fit(game: str) -> tuple[int, bool, int]:
        found = keys_among(headers, game)
        needed = [each.key for each in headers_of(game).form.fields if each.required]
        on_its_sheet = engine_of(game).sheet_form.known_keys()
        has_a_sheet = any(key.partition(".")[0] in on_its_sheet for key, _ in found)
        is_whole = has_a_sheet and all((key, 0) in found for key in needed if key != "name")
        # As "Items" is, which another game has for a figure.
        shared = [each for each in headers if is_header(each) and extras_of(game).find(each)]
        return len(found), is_whole, len(shared)

    fits = {game: fit(game) for game in games()}
    return [game for game in fits if fits[game] == max(fits.values())]
