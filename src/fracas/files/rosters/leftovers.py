"""Decides on each cell that fills no key: it is beside the point, or it is refused."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise, takewhile

from fracas.core.errors import InputError
from fracas.core.game.description import find_game
from fracas.core.sheets.values import looks_like_a_date, read_truth
from fracas.core.text.names import fold, plain
from fracas.core.text.words import quoted
from fracas.files.rosters.cells import is_blank, read_player, text_of
from fracas.files.rosters.extra_cells import FIGURE, UNHARMED, means_nothing
from fracas.files.rosters.headers import UNHEADED, Column, extras_of, heads_an_extra
from fracas.files.rosters.layout import Layout
from fracas.files.rosters.records import LabelledCell, Record
from fracas.files.schema.fields import Field, label_of
from fracas.files.schema.forms import forms_of

# A header with any of these words holds remarks.
REMARKS = "note remark comment description desc memo lore background flavor flavour todo"
# One that is made only of these holds nothing that any of the rules use.
ASIDES = """
    xp exp experience level lvl cr challenge tier rank hd dice threat difficulty
    source book page pg p ref reference chapter id index row order unnamed url link image token
    mini miniature painted color colour version date created updated added author tag code
    session campaign adventure encounter room area floor location habitat terrain environment
    frequency rarity organization diet activity lair origin home
    size type race species class profession culture role alignment age height weight sex gender
    appearance personality language sense vision darkvision perception passive stealth morale
    swim fly climb burrow
    treasure loot gold silver copper gp sp cp coin money wealth reward bounty price cost worth
"""
# These may go with those, as in "Swim Speed" and "Page No".
TOO_BROAD = "hit move speed rating value total each no number point gm of per and"
FRIENDS = {"party", "pc", "ally", "allies", "friend", "friends", "friendly"}
# Other words for an ability's key.
LIKE_AN_ABILITY = {
    "routine": re.compile(r"multi-? ?attack|attack routine", re.I),
    "resists": re.compile(r"resist", re.I),
    "vulnerable": re.compile(r"vulnerab|weakness", re.I),
    "immune": re.compile(r"immun", re.I),
    "powers": re.compile(r"^special|breath|^abilities$", re.I),
}
NO_SLIPS = ("note", "light", "fight", "ranks", "tank", "square")  # Words of their own.

WORD = re.compile(r"[^\W\d_]+")
BARE_FIGURE = re.compile(r"[-+]?[0-9]{1,4}")
SPAN = re.compile(r"[0-9]{1,2} ?(?:-|to) ?[0-9]{1,2}")
ATTACK_FIGURES = re.compile(r"[^\W\d] \+[0-9]+ ?\([0-9]|[^\W\d] [0-9]+ ?\([0-9]+[/^][0-9]")
NAME_AND_NUMBER = re.compile(r"([^0-9]+?) ?\(?([-+]?[0-9]+)\)?")
BONUS_OF = re.compile(r"(.+?)\W*(?:bonus|mod|modifier)\W*", re.I)
LONGEST = 300  # Any more is prose.


def words_of(header: str) -> set[str]:
    """Without their plurals."""
    return {word.removesuffix("s") for word in WORD.findall(header.lower())}


REMARK_WORDS, ASIDE_WORDS, BROAD_WORDS = map(words_of, (REMARKS, ASIDES, TOO_BROAD))


@lru_cache(maxsize=4096)
def is_an_aside(header: str) -> bool:
    words = words_of(header)
    is_known = words <= ASIDE_WORDS | BROAD_WORDS and bool(words & ASIDE_WORDS)
    return is_known or bool(words & REMARK_WORDS)


def extra_meant_by(header: str, game: str) -> str | None:
    """Our header for the ability or the like that another seems to be for."""
    extras = extras_of(game)
    if fold(header) in NO_SLIPS or words_of(header) & REMARK_WORDS:
        return None
    alike = (key for key, words in LIKE_AN_ABILITY.items() if words.search(header))
    found = extras.find(extras.slips.meant_by(header) or next(alike, ""))
    return label_of(found.key) if found else None


def choices_in(field: Field) -> set[str]:
    """The names that a list may hold, such as the game's weapons."""
    item = field.item or field
    return set(map(fold, (item[item.shorthand] if item.shorthand else item).choices))


class Leftovers:
    def __init__(self, layout: Layout) -> None:
        self.layout, self.known, self.shorthand = layout, layout.known, layout.shorthand
        self.title = find_game(layout.game).title
        arms = [each for each in self.known.form.fields if each.key in self.shorthand.arms]
        self.weapons = {name for field in arms for name in choices_in(field)}

    def refusals(self) -> Iterator[tuple[LabelledCell, str]]:
        """The first cell under each header that could change the fight, and what to do."""
        refused: set[str] = set()
        for record in self.layout.records:
            columns = self.layout.columns_of(record)
            for cell in record.cells:
                column = columns.get(cell.header)
                if cell.header in refused or (column and column.field.kind != "text"):
                    continue
                text = plain(text_of(cell.value)[:LONGEST])
                why = self.why_misplaced(record, cell.header, text)
                if not (why or column or is_blank(cell.value)):
                    why = self.why_it_matters(record, cell, text)
                if why:
                    refused.add(cell.header)
                    yield cell, why
        yield from self.short_rows()

    def short_rows(self) -> Iterator[tuple[LabelledCell, str]]:
        """A row may stop early. But if the delimiter of a blank is missing, the rest slip left."""
        often_blank = {header for header, c in self.layout.found.items() if c.key == "count"}
        for record in self.layout.records:
            filled = {cell.header for cell in record.cells}
            often_blank |= set(takewhile(record.cells[-1].header.__ne__, record.letters)) - filled
        for record in (each for each in self.layout.records if each.is_short):
            last, columns = record.cells[-1], self.layout.columns_of(record)
            following = columns.get(dict(pairwise(record.letters)).get(last.header, ""))
            could_slip = following and self.could_hold(following, text_of(last.value))
            is_named = any(
                columns[c.header].key == "name" for c in record.cells if c.header in columns
            )
            if is_named and could_slip and any(cell.header in often_blank for cell in record.cells):
                fix = f"Give it a {record.delimiter!r} for each blank, those at its end too."
                yield last, f"its row has fewer cells than the header, so they may be astray. {fix}"

    def could_hold(self, column: Column, text: str) -> bool:
        if column.field.kind in ("int", "number"):
            return bool(BARE_FIGURE.fullmatch(text))
        return column.key == "attacks" and self.is_an_attack(text)

    def why_misplaced(self, record: Record, header: str, text: str) -> str:
        """A comma with no quotes around it pushes the rest of a row along."""
        headers = list(record.letters)
        if header not in headers[1:]:
            return ""
        before = headers[headers.index(header) - 1]
        if (column := self.layout.columns_of(record).get(before)) is None:
            return ""
        if self.continues(column, text):
            return (
                f"{quoted(text)} looks like more of {quoted(before)}. Move it there, in double "
                "quotes if that cell has a comma, or reword it if it is only a note."
            )
        is_a_note = words_of(header) & REMARK_WORDS and BARE_FIGURE.fullmatch(text)
        if is_a_note and column.field.kind == "int":
            return f"{text} may have slipped a column. Move it back, or say what it is."
        return ""

    def continues(self, column: Column, text: str) -> bool:
        if column.field.kind == "notation":
            return bool(SPAN.fullmatch(text))
        is_listed = column.field.kind == "list" and fold(text) in choices_in(column.field)
        return is_listed or (column.key in self.shorthand.arms and self.is_an_attack(text))

    def is_an_attack(self, text: str) -> bool:
        """A name and one number is more often a page of a book."""
        if not re.search("[0-9]", text) or NAME_AND_NUMBER.fullmatch(text):
            return False
        with suppress(InputError):
            attacks = self.shorthand.read("attacks", text) or ()
            return any({"name", "damage"} <= set(each) for each in attacks)
        return bool(ATTACK_FIGURES.search(text))

    def why_it_matters(self, record: Record, cell: LabelledCell, text: str) -> str:
        header = cell.header
        if header in self.layout.unsure_numbers:
            return 'is it how many there are, or the number of the row? Call it "Count" or "Row".'
        if header == cell.value and (parts := NAME_AND_NUMBER.fullmatch(text)):
            header, text = parts.groups()  # In a stat block, words that had no colon.
        keys = {column.key for column in self.layout.columns_of(record).values()}
        if fold(text) in FRIENDS and "side" not in keys and not self.is_a_player(record):
            return f'{quoted(text)} looks like its side. Give that under "Side".'
        if header in self.layout.notes or is_an_aside(header) or self.is_worked_out(header, keys):
            return ""
        if header in self.layout.extras or (heads_an_extra(header) and means_nothing(text)):
            return ""
        if not (fix := self.likely_meaning(header, text, keys)):
            return ""
        if header.startswith(UNHEADED):
            return f'{quoted(text)} has no header. Give it one, or "Notes" if it is only a note.'
        return (
            f"{quoted(header)} is no part of a {self.title} sheet, but it could change the fight. "
            f'{fix} To have it left out, put "Note" in its name.'
        )

    def likely_meaning(self, header: str, text: str, keys: set[str]) -> str:
        """A fix, unless it is only words under a header that is like none of ours."""
        if (flag := self.known.find(text)) and flag.top.kind == "bool" and flag.key not in keys:
            return f'Head a column {quoted(text)}, and write "yes" in it.'
        if fold(header) in ("condition", "conditions", "status"):
            return (
                "" if text.lower() in UNHARMED else 'If it starts so, give it under "Conditions".'
            )
        near = self.known.slips.meant_by(header)
        if near and (meant := self.known.find(near)) and meant.key not in keys:
            return f'Did you mean "{near}"?'
        if self.is_an_attack(text):
            return 'If it is an attack, give it under "Attacks".'
        if keys.isdisjoint(self.shorthand.arms) and fold(text.partition(",")[0]) in self.weapons:
            return 'If it fights with that, give it under "Weapons".'
        is_a_figure = FIGURE.fullmatch(text) and not looks_like_a_date(text)
        if is_a_figure or isinstance(read_truth(text), bool):
            if heads_an_extra(header):  # Of another game.
                return forms_of(self.layout.game).combatant.advise(header)
            extra = extra_meant_by(header, self.layout.game)
            return f'Did you mean "{extra}"?' if extra else "Use the sheet's word for it."
        return ""

    def is_a_player(self, record: Record) -> bool:
        columns = self.layout.columns_of(record)
        return any(
            columns[cell.header].key == "player" and read_player(text_of(cell.value)) is True
            for cell in record.cells
            if cell.header in columns
        )

    def is_worked_out(self, header: str, keys: set[str]) -> bool:
        """As "Str Bonus" is, beside "Str"."""
        found = BONUS_OF.fullmatch(header[:LONGEST])
        column = self.known.find(found[1]) if found else None
        return column is not None and column.top.kind == "map" and column.key in keys
