"""What a character carries, and what it costs them."""

from collections.abc import Sequence

from fracas.games.novus.sheets.equipment import ARMOR_NAMES, WEAPON_NAMES, WeaponKind
from fracas.games.novus.sheets.forms import SheetForm, WeaponForm
from fracas.games.novus.sheets.stowing import FREE_POUCHES, Stowage
from fracas.games.novus.state.house import House

# In Tiny weapons, of which one Large is worth eight.
BULK = {"Tiny": 1, "Small": 2, "Medium": 4, "Large": 8, "Huge": 8}
FREE_BULK = 8
BACKPACKS = {"half": -3, "full": -5}
POUNDS_A_STR = 2
PENALTY_A_UNIT = -2
MOST_UNITS_TO_DODGE = 2


class Encumbrance:
    def __init__(
        self, form: SheetForm, weapons: Sequence[WeaponForm], strength: int, house: House
    ) -> None:
        carried = [(WEAPON_NAMES[weapon.name], weapon.count) for weapon in weapons]
        weapon_weight = sum(kind.weight * count for kind, count in carried)
        gear = [(item.name, item.weight) for item in form.gear]
        self.stowage = Stowage(form, house)
        parts = [
            ("weapons", weapon_weight - free_weight(carried)),
            ("pouches", pouch_load(form.pouches, house.pouch_limit)),
            *gear,
            ("carried", self.stowage.loose),
            ("stated", form.load),
        ]
        self.parts = [(label, weight) for label, weight in parts if weight]
        # Rounded, so that tenths of a pound add up to a whole unit.
        load = round(sum(weight for _, weight in self.parts), 6)
        unit = POUNDS_A_STR * strength
        self.action_penalty = PENALTY_A_UNIT * int(load // unit)
        self.bulk_penalty = sum(item.modifier for item in form.gear)
        self.overloaded = load > MOST_UNITS_TO_DODGE * unit

        worn = [*form.armor, *([form.shield] if form.shield else [])]
        packs = {"half": house.half_backpack_weight, "full": house.full_backpack_weight}
        self.gear_weight = (
            weapon_weight
            + sum(ARMOR_NAMES[name].weight for name in worn)
            + sum(form.pouches)
            + (sum(weight for _, weight in gear) if gear else packs.get(form.backpack, 0))
            + self.stowage.weight
            + form.load
        )


def free_weight(carried: Sequence[tuple[WeaponKind, int]]) -> float:
    """The weight of the heaviest set of weapons that the allowance covers."""
    heaviest = [0.0] * (FREE_BULK + 1)  # For each amount of bulk.
    for kind, count in carried:
        bulk = BULK[kind.size]
        for _ in range(min(count, FREE_BULK)):
            for room in range(FREE_BULK, bulk - 1, -1):
                heaviest[room] = max(heaviest[room], heaviest[room - bulk] + kind.weight)
    return heaviest[FREE_BULK]


def pouch_load(pouches: Sequence[float], limit: int) -> float:
    free = sorted(pouches, reverse=True)[:FREE_POUCHES]
    return sum(pouches) - sum(min(weight, limit) for weight in free)


def backpack_penalty(backpack: str, strength_bonus: int) -> int:
    return min(0, BACKPACKS[backpack] + strength_bonus) if backpack in BACKPACKS else 0
