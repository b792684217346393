"""What a day uses up of powers, traits and items, and what a night gives back."""

from collections.abc import Sequence
from typing import Any

from fracas.core.abilities.actions import refresh, uses_left
from fracas.core.combat.abilities import ENDLESS, Power, Trait
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.fight import Fight
from fracas.core.live.play import LivePlay
from fracas.core.live.saving import Data, editable
from fracas.core.text.names import fold

ABILITY_KEYS = ("powers", "items", "traits")
OUTCOMES = ("damage", "healing", "condition", "cures", "holds", "summons")


def limited(one: Combatant) -> list[Power | Trait]:
    abilities = one.entrant.abilities
    every: list[Power | Trait] = [*abilities.powers, *abilities.traits]
    return [each for each in every if each.uses != ENDLESS]


def take_a_rest(
    live: LivePlay[Any, Any], party: Sequence[tuple[Fight[Any], Combatant]], night: bool
) -> None:
    """Each comes with its last fight."""
    live.rulings.rest_together(party, night)
    for _, one in party if night else ():
        for each in limited(one):
            if isinstance(each, Trait) or not each.is_item:
                refresh(one, each.name)
        one.resting = ()


def sheet_after(live: LivePlay[Any, Any], fight: Fight[Any], one: Combatant) -> Data:
    """What its game carries over, and the uses that it has spent."""
    written = live.saving.carried_over(fight, one)
    if not one.entrant.abilities.are_any:
        return written
    written = editable(written)
    used = {e.name: e.uses - max(0, uses_left(one, e.name, e.uses, e.used)) for e in limited(one)}
    for key in ABILITY_KEYS:
        for keys in written.get(key, ()):
            if used.get(keys["name"]):
                keys["used"] = used[keys["name"]]
            elif keys["name"] in used:
                keys.pop("used", None)
    lost = attack_names(one.entrant.written) - attack_names(written)
    return without_attacks(written, lost) if lost else written


def attack_names(written: Data) -> set[str]:
    return {bare(each["name"]) for key in ("weapons", "attacks") for each in written.get(key, ())}


def bare(attack: str) -> str:
    """A use such as "Spear (thrown)" goes with its weapon."""
    return fold(attack).partition("(")[0]


def without_attacks(written: Data, lost: set[str]) -> Data:
    """A sheet whose abilities named an attack that is broken or gone wouldn't load."""
    written["routine"] = [name for name in written.get("routine", ()) if bare(name) not in lost]
    for key in ABILITY_KEYS:
        for keys in list(written.get(key, ())):
            if bare(keys.get("attack", "")) in lost:
                del keys["attack"]
                if not any(map(keys.get, OUTCOMES)):
                    written[key].remove(keys)
    return {key: value for key, value in written.items() if value or key != "routine"}
