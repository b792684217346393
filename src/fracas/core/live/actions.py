"""What a person can do: how an action describes itself, a command to take one, and what is open."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum
from itertools import product
from typing import Any

from fracas.core.combat.combatant import GONE, Combatant
from fracas.core.combat.fight import Fight
from fracas.core.map.grid import Square

# A slot's value: in a command, with combatants by name, and as an action is given it.
Named = str | int | Square | list[str]
Value = str | int | Square | Combatant | list[Combatant]
Slots = Mapping[str, Value]


class Kind(Enum):
    COMBATANT = "NAME"
    COMBATANTS = "NAMES"
    CHOICE = "CHOICE"
    NUMBER = "N"
    SQUARE = "X Y"
    WORD = "WORD"
    PHRASE = "WORDS"  # As far as the next keyword.
    TEXT = "TEXT"  # All the rest of the line.
    FLAG = ""


@dataclass(frozen=True)
class Slot:
    """One argument. Those with no `keyword` come first, in order."""

    name: str
    kind: Kind
    keyword: str = ""
    optional: bool = False
    label: str = ""
    choices: Callable[[Any], Sequence[str]] = lambda actor: ()  # All that can be typed.
    gm_only: bool = False  # A ruling, which a player on their own phone can't give.
    map_tells: bool = False  # So on a grid, giving it is a ruling.
    # The list of what is open tries every combatant or choice for a required slot, or for one
    # that is `listed`, and else only `values(fight, actor)`, in which None leaves it out.
    listed: bool = False
    values: Callable[[Any, Any], Iterable[Value | None]] | None = None
    is_extra: bool = False  # It is left out, but for when its own values are being tried.
    # What a choice costs and does, as `explain(fight, actor, choice)`, if its sheet doesn't say.
    explain: Callable[[Any, Any, str], str] | None = None

    @property
    def is_required(self) -> bool:
        return not self.optional and not self.keyword

    @property
    def usage(self) -> str:
        shown = self.kind not in (Kind.CHOICE, Kind.WORD, Kind.PHRASE, Kind.TEXT)
        label = self.label or self.name.upper()
        words = f"{self.keyword} {self.kind.value if shown else label}".strip()
        return words if self.is_required else f"[{words}]"

    def to_try(self, fight: Fight[Any], actor: Combatant) -> list[Value | None]:
        if self.values is not None:
            return list(self.values(fight, actor))
        if self.kind is Kind.COMBATANT and (self.listed or self.is_required):
            here = [each for each in fight.combatants if each.state != GONE]
            return sorted(here, key=lambda each: (not each.up, each.side == actor.side))
        if self.kind is Kind.CHOICE and (self.listed or self.is_required):
            return list(dict.fromkeys(self.choices(actor)))
        return [None]


def one_of(name: str, *choices: str, optional: bool = False) -> Slot:
    return Slot(
        name, Kind.CHOICE, label="|".join(choices), optional=optional, choices=lambda actor: choices
    )


def names(things: Iterable[Any]) -> list[str]:
    return [each.name for each in things]


def flag(name: str, gm_only: bool = False) -> Slot:
    return Slot(name, Kind.FLAG, name, gm_only=gm_only)


# What most games ask for. `WITH` and `SPELL` offer the `weapons` and `spells` of the actor's sheet.
TARGET = Slot("target", Kind.COMBATANT)
ON = Slot("target", Kind.COMBATANT, "on", listed=True)
WHOM = Slot("target", Kind.COMBATANT, optional=True, listed=True)
WITH = Slot("weapon", Kind.CHOICE, "with", choices=lambda me: names(me.sheet.weapons), listed=True)
SPELL = Slot("spell", Kind.CHOICE, choices=lambda me: names(me.sheet.spells))


def always(actor: Any, slots: Slots) -> bool:
    return True


def casts_to_help(actor: Any, slots: Slots) -> bool:
    return not actor.spell(slots["spell"]).hostile


@dataclass(frozen=True)
class Action:
    """A game's is run as `run(fight, actor, **slots)`. A slot that is left out isn't passed.

    `why_not` is given the same, but only the slots that are tried. It changes nothing, and returns
    the rule that `run` would refuse it by, or "".
    """

    name: str
    help: str
    run: Callable[..., object]
    slots: tuple[Slot, ...] = ()
    why_not: Callable[..., str] = lambda fight, actor, **slots: ""
    off_turn: bool = False  # Anyone may take it, whoever's turn it is.
    waits: bool = True  # For an open question to be answered.
    is_tried: bool = True  # By `expert`, as a way to open a turn. It leaves moving to `smart`.
    is_friendly: Callable[[Any, Slots], bool] = lambda actor, slots: False  # To its `target`.

    @property
    def stands_alone(self) -> bool:
        return not any(slot.is_required for slot in self.slots)

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(slot.usage for slot in self.slots)])


@dataclass(frozen=True)
class Command:
    """An action and its slots, as plain data. A typed line, a form and a program all make one."""

    action: str
    slots: Mapping[str, Named] = field(default_factory=dict)
    actor: str = ""  # If not the one whose turn it is.
    forced: bool = False

    @classmethod
    def of(cls, action: Action, slots: Slots, actor: str = "", forced: bool = False) -> "Command":
        named: dict[str, Named] = {}
        for name, value in slots.items():
            if isinstance(value, list):
                named[name] = [each.name for each in value]
            else:
                named[name] = value.name if isinstance(value, Combatant) else value
        return cls(action.name, named, actor, forced)


def counterparts(fight: Fight[Any], slots: Slots) -> Slots:
    """The same slots, with that copy's combatants in them."""

    def twin(value: Any) -> Any:
        if isinstance(value, list):
            return [fight.combatants[each.index] for each in value]
        return fight.combatants[value.index] if isinstance(value, Combatant) else value

    return {name: twin(value) for name, value in slots.items()}


class Ways:
    """The ways in which the rules let someone take one action now. True if there are any."""

    def __init__(self, action: Action, fight: Fight[Any], actor: Combatant) -> None:
        self.action, self.fight, self.actor = action, fight, actor
        self.tried = {slot.name: slot.to_try(fight, actor) for slot in action.slots}

    def __bool__(self) -> bool:
        return self.first() is not None

    def all(self, **given: Value | None) -> Iterator[Slots]:
        tried = self.tried | {slot.name: [None] for slot in self.action.slots if slot.is_extra}
        tried |= {name: [value] for name, value in given.items()}
        for values in product(*tried.values()):
            slots = {k: v for k, v in zip(tried, values, strict=True) if v is not None}
            if not self.action.why_not(self.fight, self.actor, **slots):
                yield slots

    def first(self, **given: Value | None) -> Slots | None:
        return next(self.all(**given), None)

    def values(self, slot: str) -> list[Value]:
        """Those that a slot can take, with the others filled in some way."""
        tried = (each for each in self.tried[slot] if each is not None)
        return [each for each in tried if self.first(**{slot: each}) is not None]

    def examples(self) -> list[Slots]:
        """One for each value that a slot can take, which is far fewer than all of them."""
        given = [{name: value} for name, values in self.tried.items() for value in values]
        ways = (self.first(**each) for each in given or [{}])
        return list({tuple(way.items()): way for way in ways if way is not None}.values())


def open_actions(actions: Iterable[Action], fight: Fight[Any], actor: Combatant) -> dict[str, Ways]:
    """What someone could do if it were their turn."""
    every = (Ways(action, fight, actor) for action in actions if actor.up)
    return {ways.action.name: ways for ways in every if ways}
