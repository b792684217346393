"""The abilities that sheets name and no rule plays, which every verdict has to mention."""

from collections.abc import Iterable

from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.text.words import listed

Unplayed = dict[str, list[str]]  # By whose they are.


def who_may_fight(encounter: Encounter) -> list[Entrant]:
    """With those whom a sheet or the game's setting can summon."""
    names = [name for each in encounter.combatants for name in each.abilities.summons]
    names += getattr(encounter.setting, "summons", ())
    return [*encounter.combatants, *filter(None, map(encounter.called, names))]


def unplayed_of(entrants: Iterable[Entrant]) -> Unplayed:
    found: Unplayed = {}
    for each in entrants:
        if names := each.abilities.unplayed:
            found[each.stem] = list(dict.fromkeys([*found.get(each.stem, ()), *names]))
    return found


def unplayed_in(*encounters: Encounter) -> Unplayed:
    return unplayed_of(one for each in encounters for one in who_may_fight(each))


def not_played(unplayed: Unplayed) -> str:
    """A sentence to add to a verdict, if there are any."""
    each = "; ".join(f"{listed(names)} ({whose})" for whose, names in unplayed.items())
    return f" Not played: {each}." if unplayed else ""
