"""The equipment tables, laid out for `fracas rules`."""

from fracas.core.text.page import Table
from fracas.core.text.words import number
from fracas.games.novus.sheets.equipment import ANIMALS, ARMOR, VEHICLES, WEAPONS, WeaponKind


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
    "weapons": Table(
        ("Weapon", "Size", "DR", "Lb", "Price", "What it is"),
        [
            (w.name, w.size, *blank_if_zero(w.damage_rating, w.weight), w.price, described(w))
            for w in WEAPONS
        ],
        figures=(2, 3, 4),
    ),
    "armor": Table(
        ("Piece", "Place", "DEF", "AR", "Penalty", "Impedance", "Lb", "Price"),
        [
            (
                a.name,
                a.slot,
                *blank_if_zero(a.defense, a.armor_rating, a.penalty, a.impedance, a.weight),
                a.price,
            )
            for a in ARMOR
        ],
        figures=(2, 3, 4, 5, 6, 7),
    ),
    "mounts": Table(
        ("Animal", "Shoulder, ft", "Weighs, lb", "Carries, lb"),
        [(a.name, *blank_if_zero(a.shoulder, a.weight, a.carries)) for a in ANIMALS],
        figures=(1, 2, 3),
    ),
    "travel": Table(
        ("Vehicle", "Holds, lb", "Most animals", "Length, ft", "Weighs, lb"),
        [(v.name, *blank_if_zero(v.holds, v.animals, v.length, v.weight)) for v in VEHICLES],
        figures=(1, 2, 3, 4),
    ),
}
