"""Stats and skills, with armor and encumbrance counted in."""

from fracas.core.dice.figure import Figure, figure_of
from fracas.core.text.names import fold
from fracas.games.novus.sheets.encumbrance import Encumbrance, backpack_penalty
from fracas.games.novus.sheets.equipment import ARMOR_NAMES, KINDS
from fracas.games.novus.sheets.forms import (
    USED_BY_THE_RULES,
    AttackForm,
    SheetForm,
    SkillForm,
    WeaponForm,
)
from fracas.games.novus.sheets.talents import TALENTS, Talent
from fracas.games.novus.state.house import House
from fracas.games.novus.state.sheet import SCHOOLS, STATS

Part = tuple[str, int]

NIMBLE = ("dex", "spd")


def talent_called(name: str) -> Talent | None:
    """With its number as a numeral or not."""
    spelling = fold(name).replace("1", "i").replace("2", "ii")
    return next((each for each in TALENTS.values() if fold(each.name) == spelling), None)


def is_a_guard(weapon: str) -> bool:
    return fold(weapon) in KINDS and "guards" in KINDS[fold(weapon)].traits


class Abilities:
    """The pieces that every figure on a sheet is put together from."""

    def __init__(self, form: SheetForm, house: House) -> None:
        self.form = form
        self.house = house
        self.stats = {stat: form.stats.get(stat, house.stat_default) for stat in STATS}
        self.talents = list(dict.fromkeys(filter(None, map(talent_called, form.talents))))
        # By our spelling, for those that the rules use.
        self.skills = {USED_BY_THE_RULES.get(fold(n), n): e for n, e in form.skills.items()}
        self.school = max(SCHOOLS, key=lambda n: (self.skill(n).ranks, n in self.skills))
        self.armor = [ARMOR_NAMES[name] for name in form.armor]
        self.arms: list[WeaponForm | AttackForm] = [*form.weapons, *form.attacks]  # By slot.
        if form.off_hand and self.off_hand_slot() is None:
            self.arms.append(WeaponForm(name=form.off_hand))
        weapons = [each for each in self.arms if isinstance(each, WeaponForm)]
        self.encumbrance = Encumbrance(form, weapons, self.stats["str"], house)

    def off_hand_slot(self) -> int | None:
        """Of two alike it is the later, which leaves the first for the main hand.

        With none named, it is a Main Gauche that the main hand doesn't start with.
        """
        arms = enumerate(self.arms)
        if self.form.off_hand:
            slots = [slot for slot, each in arms if fold(each.name) == fold(self.form.off_hand)]
        else:
            slots = [slot for slot, each in arms if slot > 0 and is_a_guard(each.name)]
        return slots[-1] if slots else None

    def bonus(self, stat: str) -> list[Part]:
        """A stat's bonus, less any penalty from armor."""
        parts = [
            (stat.title(), (self.stats[stat] - self.house.stat_average) // self.house.stat_step)
        ]
        if stat == "dex" or (stat == "spd" and not self.form.armor_trained):
            parts.append(("armor", sum(piece.penalty for piece in self.armor)))
        return parts

    def total(self, stat: str) -> int:
        return sum(amount for _, amount in self.bonus(stat))

    def for_a_roll(self, stat: str) -> list[Part]:
        """A backpack hinders rolls, and so not DEF or damage."""
        if stat not in NIMBLE:
            return self.bonus(stat)
        backpack = backpack_penalty(self.encumbrance.stowage.backpack, self.total("str"))
        return [*self.bonus(stat), ("backpack", backpack)]

    def for_an_action(self, stat: str) -> list[Part]:
        return [
            *self.for_a_roll(stat),
            ("load", self.encumbrance.action_penalty),
            ("bulk", self.encumbrance.bulk_penalty),
        ]

    def skill(self, name: str) -> SkillForm:
        return self.form.skills.get(name) or self.skills.get(name) or SkillForm()

    def skill_for(self, weapon: str, usual: str) -> str:
        """One that is named after the weapon, or else its group's."""
        groups = (name for name, skill in self.form.skills.items() if weapon in skill.weapons)
        return weapon if weapon in self.form.skills else next(groups, usual)

    def skill_total(self, name: str, stat: str) -> Figure:
        skill = self.skill(name)
        if skill.total is not None:
            return figure_of(("stated", skill.total))
        total = figure_of(("ranks", skill.ranks), *self.for_an_action(stat), ("bonus", skill.bonus))
        if fold(name) in SCHOOLS:
            total.add("impedance", -sum(piece.impedance for piece in self.armor))
        if skill.favored:
            is_first = skill is next(each for each in self.form.skills.values() if each.favored)
            for talent in self.talents:
                total.add(talent.name, talent.favored * (2 if is_first else 1))
        return total
