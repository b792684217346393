"""What can happen in a ToAd fight. In a sum, the figure from the sheet has no label."""

from typing import Literal, Self, get_args

from fracas.core.dice.figure import Figure
from fracas.core.dice.rolls import Result
from fracas.core.events.records import AttackName, Event, Parts, Record, Role, Who, saved_as
from fracas.core.map.grid import Square
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import ABILITIES, CONCENTRATION, EXERTION, Damage

# What a `Told` event can tell, by what its `thing` is.
OfAWeapon = Literal["destroyed", "drained", "draws", "parries", "retaliates"]  # Or an item.
OfASpell = Literal["abandons", "goes on casting", "learns", "loses spell"]
OfACondition = Literal["loses turn"]
OfAFigure = Literal["beats", "falls short", "lasts"]
# These have a word of the rules, or nothing.
OfAHold = Literal["breaks free", "keeps hold", "lets go", "stays held", "struggles"]
OfAnExchange = Literal["loses attack", "parting shot", "retaliated", "spared", "strikes first"]
OfMoving = Literal["rises", "sets pace", "shakes", "stands", "tries to stand", "wakes"]
What = Literal[OfAWeapon, OfASpell, OfACondition, OfAFigure, OfAHold, OfAnExchange, OfMoving]

# Any other check is named for a skill, a weapon or a spell.
BOOK_CHECKS = {*ABILITIES, "Vit", "Fort", "Current Vit", "Current Fort", "General Attack", "Hit"}


@saved_as("Rolled")
class Rolled(Record):
    """A check. One made with book dice has no `face`."""

    face: int | None
    score: Parts
    strength: int

    @classmethod
    def of(cls, dice: Result, score: Figure) -> Self:
        return cls(dice.faces[0] if dice.faces else None, score.parts, dice.total)


@saved_as("Stated")
class Stated(Record):
    """A defense. Against a mental spell none applies, and it has no `name`."""

    name: str
    reason: str
    parts: Parts

    @classmethod
    def of(cls, blow: Blow) -> Self:
        return cls(blow.against, blow.reason, blow.defense.parts)


@saved_as("Told")
class Told(Event):
    """Something with no sum behind it."""

    who: Who
    what: What
    thing: str
    target: Who

    def role_of(self, field: str) -> Role | None:
        if field != "thing":
            return super().role_of(field)
        if self.what in get_args(OfACondition):
            return Role.LABEL
        return Role.ATTACK if self.what in get_args(Literal[OfAWeapon, OfASpell]) else None


@saved_as("Checked")
class Checked(Event):
    who: Who
    purpose: AttackName
    check: Rolled
    success: bool

    def role_of(self, field: str) -> Role | None:
        return (
            None if field == "purpose" and self.purpose in BOOK_CHECKS else super().role_of(field)
        )


@saved_as("Contested")
class Contested(Event):
    """A try at breaking a hold."""

    who: Who
    strength: int
    defense: int
    hold: int


@saved_as("Declared")
class Declared(Event):
    """An attack or a spell, before anything is rolled."""

    who: Who
    target: Who
    action: str  # attack, strike (at no cost), charge, wrestle, cast, begin or release.
    weapon: AttackName
    further: tuple[Who, ...]
    effort: str
    focus: AttackName
    at: Square | None
    turns: int  # Until a spell that is begun goes off.

    @classmethod
    def of(cls, blow: Blow, further: list[Fighter], turns: int) -> Self:
        if blow.spell is not None:
            action = "begin" if turns else "release" if blow.spell.seconds else "cast"
        elif blow.is_free:
            action = "strike"
        else:
            action = "charge" if blow.charge else "wrestle" if blow.is_hold else "attack"
        who, target, others = blow.attacker, blow.target, tuple(each.name for each in further)
        effort = (EXERTION if blow.is_melee else CONCENTRATION) * blow.effort
        at = blow.area.center if blow.area and blow.area.center != target.at else None
        weapon = blow.weapon.name
        return cls(who.name, target.name, action, weapon, others, effort, blow.focus, at, turns)

    def means(self) -> str:
        return self.weapon


@saved_as("SpeedRolled")
class SpeedRolled(Event):
    who: Who
    face: int
    speed: Parts
    total: int


@saved_as("Attacked")
class Attacked(Event):
    who: Who
    target: Who
    weapon: AttackName
    check: Rolled
    defense: Stated
    strength: int
    hit: bool

    @classmethod
    def of(cls, blow: Blow, dice: Result, score: Figure) -> Self:
        names = blow.attacker.name, blow.target.name, blow.weapon.name
        check = Rolled.of(dice, score)
        return cls(*names, check, Stated.of(blow), blow.strength, blow.strength > 0)

    def means(self) -> str:
        return self.weapon


@saved_as("Met")
class Met(Event):
    """The strength of a spell, a blast or a fumbled blow, set against one defense."""

    who: Who
    action_strength: int
    defense: Stated
    strength: int
    hit: bool


@saved_as("Mishap")
class Mishap(Event):
    who: Who
    kind: str
    number: int


@saved_as("Reckoned")
class Reckoned(Event):
    """What dice, a save and resistance have made of some wear and tear."""

    who: Who
    wear: Parts
    full_tear: int
    tear: int


@saved_as("Absorbed")
class Absorbed(Event):
    who: Who
    wear: int
    tear: int
    lost: int
    armor: int
    magic: int  # Of the armor that is left.


@saved_as("Damaged")
class Damaged(Event):
    who: Who
    wear: int
    tear: int
    mental: bool
    cause: str
    left: int
    wounds_before: int
    wounds: int

    @classmethod
    def of(cls, who: Fighter, damage: Damage, cause: str, before: int) -> Self:
        left, wounds = who.left_of(damage.mental)
        return cls(who.name, damage.wear, damage.tear, damage.mental, cause, left, before, wounds)

    def is_a_wound(self) -> bool:
        return True


@saved_as("Healed")
class Healed(Event):
    who: Who
    wear: int
    tear: int
    mental: bool
    left: int
    wounds: int
