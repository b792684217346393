"""The tables of weapons, armor, spells, animals and vehicles, laid out for `fracas rules` too."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeVar

from fracas.core.game.rulebook import read_data
from fracas.core.text.names import fold
from fracas.core.text.page import TextTable
from fracas.core.text.words import number

PACKAGE = "fracas.games.novus"


@dataclass(frozen=True)
class WeaponKind:
    name: str
    description: str
    size: str
    damage_rating: int
    types: Sequence[str]
    weight: float
    price: str = ""
    increment: int = 0
    throw: int = 0
    reload: int = 0
    hands: int = 1
    stat: str = ""
    traits: Sequence[str] = ()
    also: Sequence[str] = ()

    @property
    def only_thrown(self) -> bool:
        return "only thrown" in self.traits

    @property
    def melee(self) -> bool:
        return not self.increment and not self.only_thrown


@dataclass(frozen=True)
class ArmorPiece:
    name: str
    slot: str
    weight: float
    defense: int = 0
    armor_rating: int = 0
    called: int = 0
    penalty: int = 0
    impedance: int = 0
    price: str = ""
    also: Sequence[str] = ()


@dataclass(frozen=True)
class BookSpell:
    name: str
    description: str
    tn: int
    sp: int
    range: int = 0
    base_damage: int = 0
    damage_stat: str = ""
    types: Sequence[str] = ("magic",)
    save: str = ""
    save_tn: int = 0
    save_bonus: int = 0
    new_save_bonus: int = 0
    condition: str = ""
    modifier: int = 0
    rounds: int = 0
    radius: int = 0
    option: Mapping[str, Any] = field(default_factory=dict)
    option_goes_farther: bool = False
    most_options: int = 10  # By then, the TN is out of anyone's reach.


@dataclass(frozen=True)
class Animal:
    name: str
    shoulder: int
    weight: int
    carries: int
    steady: bool = False
    also: Sequence[str] = ()


@dataclass(frozen=True)
class Vehicle:
    """A boat is one that takes no animals."""

    name: str
    holds: int
    animals: int = 0
    length: int = 0
    weight: int = 0
    also: Sequence[str] = ()


T = TypeVar("T", bound=WeaponKind | ArmorPiece | Animal | Vehicle)


def by_any_name(things: Sequence[T]) -> dict[str, T]:
    return {name: thing for thing in things for name in (thing.name, *thing.also)}


TRAVEL = read_data(PACKAGE, "travel.toml")

WEAPONS = [WeaponKind(name, **row) for name, row in read_data(PACKAGE, "weapons.toml").items()]
ARMOR = [
    ArmorPiece(name, slot, **row)
    for slot, pieces in read_data(PACKAGE, "armor.toml").items()
    for name, row in pieces.items()
]
BOOK_SPELLS = {
    fold(name): BookSpell(name, **row) for name, row in read_data(PACKAGE, "spells.toml").items()
}
ANIMALS = [Animal(name, **row) for name, row in TRAVEL["animals"].items()]
VEHICLES = [Vehicle(name, **row) for name, row in TRAVEL["vehicles"].items()]
FARES: Mapping[str, Mapping[str, Any]] = TRAVEL["fares"]

WEAPON_NAMES = by_any_name(WEAPONS)
KINDS = {fold(name): kind for name, kind in WEAPON_NAMES.items()}
ARMOR_NAMES = by_any_name(ARMOR)
ANIMAL_NAMES = by_any_name(ANIMALS)
VEHICLE_NAMES = by_any_name(VEHICLES)


def blank_if_zero(*figures: float) -> list[str]:
    return [number(figure) if figure else "" for figure in figures]


def described(kind: WeaponKind) -> str:
    throw = "the Str value" if kind.throw == 1 else f"{kind.throw} × the Str value"
    sentences = [
        kind.description,
        f"{'/'.join(kind.types).capitalize()}.",
        f"Increment {kind.increment} ft." * bool(kind.increment),
        f"Increment {throw}." * bool(kind.throw),
        f"Also: {', '.join(kind.also)}." * bool(kind.also),
    ]
    return " ".join(filter(None, sentences))


TABLES = {
    "weapons": TextTable(
        ("Weapon", "Size", "DR", "Lb", "Price", "What it is"),
        [
            (w.name, w.size, *blank_if_zero(w.damage_rating, w.weight), w.price, described(w))
            for w in WEAPONS
        ],
        figures=(2, 3, 4),
    ),
    "armor": TextTable(
        ("Piece", "Place", "DEF", "AR", "Called", "Penalty", "Impedance", "Lb", "Price"),
        [
            (
                a.name,
                a.slot,
                *blank_if_zero(a.defense, a.armor_rating, a.called),
                *blank_if_zero(a.penalty, a.impedance, a.weight),
                a.price,
            )
            for a in ARMOR
        ],
        figures=(2, 3, 4, 5, 6, 7, 8),
    ),
    "spells": TextTable(
        ("Spell", "TN", "SP", "Ft", "Option's TN", "Option's SP", "What it does"),
        [
            (
                s.name,
                *blank_if_zero(s.tn, s.sp, s.range, s.option.get("tn", 0), s.option.get("sp", 0)),
                s.description,
            )
            for s in BOOK_SPELLS.values()
        ],
        figures=(1, 2, 3, 4, 5),
    ),
    "mounts": TextTable(
        ("Animal", "Shoulder, ft", "Weighs, lb", "Carries, lb"),
        [(a.name, *blank_if_zero(a.shoulder, a.weight, a.carries)) for a in ANIMALS],
        figures=(1, 2, 3),
    ),
    "travel": TextTable(
        ("Vehicle", "Holds, lb", "Most animals", "Length, ft", "Weighs, lb"),
        [(v.name, *blank_if_zero(v.holds, v.animals, v.length, v.weight)) for v in VEHICLES],
        figures=(1, 2, 3, 4),
    ),
}
