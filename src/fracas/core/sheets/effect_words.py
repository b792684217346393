"""What an effect does, in a line for a sheet."""

from collections.abc import Mapping
from typing import Any

from fracas.core.combat.abilities import ALL_FIGHT, ALLIES, ENEMIES, SELF, TARGET, Effect
from fracas.core.combat.conditions import TURN, Affliction
from fracas.core.sheets.effect_forms import SQUARES
from fracas.core.sheets.forms import Form
from fracas.core.text.words import counted, listed, number, signed

WHOM = {SELF: "on itself", ENEMIES: "on its enemies", ALLIES: "on its allies", TARGET: ""}
ONE_OF = {"feet": "foot"}


def unit_of(sheet_form: type[Form]) -> str:
    return getattr(sheet_form.effect_form, "unit", SQUARES).name


def length(amount: int, unit: str) -> str:
    return f"{number(amount)} {ONE_OF.get(unit, unit.removesuffix('s')) if amount == 1 else unit}"


def described(effect: Effect, unit: str, written: Mapping[str, Any]) -> str:
    """Its keys as `written` give damage and healing in the game's own notation."""
    parts = [", ".join(outcomes(effect, written)), whom(effect, unit), saving(effect)]
    return "; ".join(filter(None, parts))


def outcomes(effect: Effect, written: Mapping[str, Any]) -> list[str]:
    damage, healing = (
        written.get(key, dice.name) if dice else None
        for key, dice in (("damage", effect.damage), ("healing", effect.healing))
    )
    parts = [
        " ".join([str(damage), *effect.tags, "damage"]) * (damage is not None),
        f"heals {'its user ' * effect.drains}{healing}" * (healing is not None),
        afflicting(effect.condition) if effect.condition else "",
        f"cures {listed(effect.cures)}" * bool(effect.cures),
        "holds" * effect.holds,
        f"attacks with {effect.attack}" * bool(effect.attack),
        f"summons {effect.summons}{f' × {effect.count}' * (effect.count > 1)}"
        * bool(effect.summons),
    ]
    return list(filter(None, parts))


def afflicting(condition: Affliction) -> str:
    what = f" ({signed(condition.amount)} {condition.affects})".replace(" )", ")")
    what = " (loses its turn)" if condition.affects == TURN else what * bool(condition.amount)
    span = "the fight" if condition.rounds == ALL_FIGHT else counted(condition.rounds, "round")
    return f"{condition.name}{what} for {span}"


def whom(effect: Effect, unit: str) -> str:
    parts = [
        WHOM[effect.on],
        f"within {length(effect.within, unit)}" * (effect.within > 0),
        f"in a {effect.shape} of {length(effect.size, unit)}" * bool(effect.shape),
        f"catches {effect.catches}" * (effect.catches > 0 and not effect.shape),
    ]
    return " ".join(filter(None, parts))


def saving(effect: Effect) -> str:
    if not effect.save:
        return ""
    name = effect.save.title() if effect.save.islower() else effect.save
    check = f"a save of {name}" + f" at {effect.save_tn}" * (effect.save_tn > 0)
    return f"{check} {'halves the damage' if effect.half else 'avoids it'}"
