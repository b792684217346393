"""What can happen in a Novus fight. In `Parts`, the figure from the sheet has no label."""

from dataclasses import dataclass

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.records import AttackName, Event, Label, Parts, Record, Role, Who, saved_as
from fracas.core.map.grid import Square
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.sheet import SKILL_STATS, STATS


@saved_as("Rolled")
class Rolled(Record):
    faces: tuple[int, ...]
    total: int
    nova: bool

    @classmethod
    def of(cls, dice: Result) -> "Rolled":
        return cls(dice.faces, dice.total, nova=dice.flag != "")


@saved_as("InitiativeRolled")
class InitiativeRolled(Event):
    who: Who
    dice: Rolled
    bonus: int
    total: int


@dataclass(frozen=True)
class RollMade(Event):
    """`purpose` is a stat, "attack" or a skill, which may be one that the GM made up."""

    who: Who
    purpose: AttackName
    dice: Rolled

    def role_of(self, field: str) -> Role | None:
        if field == "purpose" and self.purpose.lower() in (*STATS, *SKILL_STATS, "attack"):
            return None
        return super().role_of(field)


@saved_as("Checked")
class Checked(RollMade):
    """A skill roll or a save."""

    bonus: Parts
    total: int
    tn: int
    success: bool

    @classmethod
    def of(cls, who: str, purpose: str, dice: Result, bonus: Figure, tn: int) -> "Checked":
        total = dice.total + bonus.total
        return cls(who, purpose, Rolled.of(dice), bonus.parts, total, tn, success=total >= tn)


@saved_as("FateSpent")
class FateSpent(RollMade):
    """On a roll that fell short."""


@saved_as("TurnLost")
class TurnLost(Event):
    who: Who
    cause: Label


@saved_as("Attacked")
class Attacked(Event):
    who: Who
    target: Who
    weapon: AttackName
    lightning: bool
    dice: Rolled
    bonus: Parts
    total: int
    defense: Parts
    margin: int
    hit: bool
    boon_points: int

    @classmethod
    def of(cls, blow: Blow, dice: Result, bonus: Figure, defense: Figure) -> "Attacked":
        return cls(
            who=blow.attacker.name,
            target=blow.target.name,
            weapon=blow.weapon.name,
            lightning=blow.lightning > 0,
            dice=Rolled.of(dice),
            bonus=bonus.parts,
            total=dice.total + bonus.total,
            defense=defense.parts,
            margin=blow.margin,
            hit=blow.margin >= 0,
            boon_points=blow.boon_points,
        )


@saved_as("BoonsBought")
class BoonsBought(Event):
    who: Who
    boons: tuple[str, ...]


@saved_as("Snagged")
class Snagged(Event):
    who: Who
    points: int
    snag: str


@saved_as("Damaged")
class Damaged(Event):
    who: Who
    amount: int
    parts: Parts
    cause: str
    health: int


@saved_as("Healed")
class Healed(Event):
    who: Who
    amount: int
    rolled: int
    health: int


@saved_as("WeaponHandled")
class WeaponHandled(Event):
    who: Who
    weapon: AttackName
    how: str


@saved_as("StoodUp")
class StoodUp(Event):
    who: Who


@saved_as("SpellCast")
class SpellCast(Event):
    who: Who
    target: Who
    spell: AttackName
    item: bool


@saved_as("SpellAimed")
class SpellAimed(Event):
    """For one that isn't on its target alone."""

    who: Who
    targets: tuple[Who, ...]
    at: tuple[Square, ...]  # The square that it is aimed at, if it is.


@saved_as("FirstAidBegun")
class FirstAidBegun(Event):
    who: Who
    target: Who
