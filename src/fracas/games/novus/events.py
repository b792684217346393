"""What can happen in a Novus fight. In `Parts`, the figure from the sheet has no label."""

from dataclasses import dataclass

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.records import AttackName, Event, Label, Parts, Record, Role, Who, saved_as
from fracas.core.map.grid import Square
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.sheet import EVERY_SKILL, PARTS, STATS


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
        if field == "purpose" and self.purpose.lower() in (*STATS, *EVERY_SKILL, "attack", "block"):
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
    move: str = ""
    called: str = ""
    with_both: bool = False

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
            move="" if blow.move is None else blow.move.name,
            called=next((name for name, part in PARTS.items() if part == blow.part), ""),
            with_both=blow.with_both,
        )

    def means(self) -> str:
        return self.weapon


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

    def means(self) -> str:
        """Bleeding or poison, which has no event of its own."""
        return self.cause

    def is_a_wound(self) -> bool:
        return True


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
    tn: int = 0
    sp: int = 0
    options: int = 0
    element: str = ""

    @classmethod
    def of(cls, casting: Casting) -> "SpellCast":
        names = casting.caster.name, casting.target.name, casting.spell.name
        is_item = casting.spell.tn is None
        return cls(*names, is_item, casting.tn, casting.sp, casting.options, casting.element)

    def means(self) -> str:
        return self.spell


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


@saved_as("Declared")
class Declared(Event):
    who: Who
    what: str
    is_ahead: bool  # For the next round.


@saved_as("Held")
class Held(Event):
    who: Who
    initiative: int


@saved_as("Concentrated")
class Concentrated(Event):
    who: Who


@saved_as("Blocked")
class Blocked(Event):
    who: Who


@saved_as("Wounded")
class Wounded(Event):
    """By a called shot."""

    who: Who
    part: str
    total: int
    is_useless: bool
    boon_points: int


@saved_as("Sprinted")
class Sprinted(Event):
    who: Who
    dice: Rolled
    bonus: Parts
    feet: int


@saved_as("WeaponFlew")
class WeaponFlew(Event):
    who: Who
    to: tuple[int, int]


@saved_as("Mounted")
class Mounted(Event):
    who: Who
    is_on: bool


@saved_as("Fell")
class Fell(Event):
    who: Who
    feet: int
    dice: Rolled
    bonus: int
    defense: Parts
    margin: int


@saved_as("Countered")
class Countered(Event):
    who: Who
    target: Who
    sp: int


@saved_as("FellShort")
class FellShort(Event):
    """A spell that was stretched to more range than its Boon Points buy."""

    who: Who
    needed: int
    earned: int


@saved_as("CoinsFound")
class CoinsFound(Event):
    who: Who
    level: int
    coins: tuple[int, ...]


@saved_as("Reward")
class Reward(Record):
    who: Who
    xp: int
    coins: tuple[int, ...]


@saved_as("Rewarded")
class Rewarded(Event):
    rewards: tuple[Reward, ...]
    is_settled: bool
