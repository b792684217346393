"""A combatant in a PoW fight, and what the players have found out about its Hit Range."""

from typing import Final

from mypy_extensions import mypyc_attr

from fracas.core.combat.combatant import NO_ONE, NO_OTHERS, Combatant
from fracas.core.combat.encounter import Encounter, Entrant, stem_of
from fracas.core.text.names import look_up
from fracas.games.pow.state.sheet import HIGHEST, Sheet, Weapon

NOT_ROLLED: Final = -1
NO_MARKS: Final[list[int]] = []

# What is known of one roll. Where two that share a strip disagree, the greater is shown.
UNTRIED: Final = 0
OUT_OF_DATE: Final = 1  # It missed, but the range has been widened since.
MISSED: Final = 2
HIT: Final = 3


@mypyc_attr(acyclic=True)
class Lore:
    """The rolls known to hit and to miss, counted over all who go by one name."""

    def __init__(self) -> None:
        self.hits = 0
        self.misses = 0

    def copy(self) -> "Lore":
        twin = Lore()
        twin.hits, twin.misses = self.hits, self.misses
        return twin

    def count(self, mark: int, change: int) -> None:
        if mark == HIT:
            self.hits += change
        elif mark == MISSED:
            self.misses += change


@mypyc_attr(acyclic=True)
class Fighter(Combatant):
    def __init__(self, entrant: Entrant, index: int, side: int, lore: Lore) -> None:
        super().__init__(entrant, index, side)
        sheet: Sheet = entrant.sheet
        self.sheet = sheet
        self.health = max(0, entrant.health)
        self.initiative = NOT_ROLLED
        self.tie_break = 0
        self.luck = sheet.luck
        self.hit_range = sheet.hit_range
        self.range_is_secret = False  # From players, who are trying to find it out.
        self.lore = lore
        self.marks = NO_MARKS  # What is known of each roll from 0 to 99. Empty until one is.
        self.ward = NO_ONE  # Whom it last defended.
        self.defenders = NO_OTHERS  # The latest is last.
        self.has_acted = True
        self.aided_in = -1  # The round in which it last gave aid.
        self.is_looted = False
        self.is_subdued = False  # Its latest fall was a knockout.

    def copy(self) -> "Fighter":
        """Its lore is shared with its namesakes, so the fight copies that."""
        twin = Fighter(self.entrant, self.index, self.side, self.lore)
        self.copy_to(twin)
        twin.tie_break = self.tie_break
        twin.luck = self.luck
        twin.hit_range = self.hit_range
        twin.range_is_secret = self.range_is_secret
        twin.marks = self.marks.copy()
        twin.ward = self.ward
        twin.defenders = self.defenders
        twin.has_acted = self.has_acted
        twin.aided_in = self.aided_in
        twin.is_looted = self.is_looted
        twin.is_subdued = self.is_subdued
        return twin

    def has_turn_to_use(self) -> bool:
        return not self.has_acted

    def is_caster(self) -> bool:
        """PoW has no spells, but its magic is special damage."""
        return any(each.special for each in self.sheet.weapons) or super().is_caster()

    def weapon(self, name: str) -> Weapon:
        return look_up(name, {weapon.name: weapon for weapon in self.sheet.weapons}, "attack")

    def mark(self, roll: int, mark: int) -> None:
        if not self.marks:
            self.marks = [UNTRIED] * (HIGHEST + 1)
        self.lore.count(self.marks[roll], -1)
        self.lore.count(mark, 1)
        self.marks[roll] = mark


def fighters_of(encounter: Encounter) -> list[Fighter]:
    """Those on one side who go by one name share their lore."""
    fighters: list[Fighter] = []
    lores: list[dict[str, Lore]] = [{} for _ in encounter.sides]
    has_players = False
    for entrant in encounter.combatants:
        side = encounter.side_numbers[entrant.side]
        name = known_as(entrant)
        lore = lores[side].get(name)
        if lore is None:
            lore = lores[side][name] = Lore()
        fighters.append(Fighter(entrant, len(fighters), side, lore))
        has_players = has_players or entrant.player
    for fighter in fighters:
        fighter.range_is_secret = has_players and not fighter.entrant.player
    return fighters


def known_as(entrant: Entrant) -> str:
    return stem_of(entrant.alias) if entrant.alias else entrant.stem


def joining(fighters: list[Fighter], entrant: Entrant, side: int) -> Fighter:
    """One more, of whom as much is known as of its namesakes."""
    newcomer = Fighter(entrant, len(fighters), side, Lore())
    for other in fighters:
        if other.side == side and known_as(other.entrant) == known_as(entrant):
            newcomer.lore = other.lore
        if other.entrant.player and not entrant.player:
            newcomer.range_is_secret = True
    return newcomer
