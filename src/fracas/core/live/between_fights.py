"""Between fights: tending, rest, and what has been used up of powers, traits and items."""

from collections.abc import Sequence
from typing import Any

from fracas.core.abilities.actions import refresh, uses_left
from fracas.core.abilities.triggers import recharge, regenerate
from fracas.core.combat.abilities import ENDLESS, Power, Trait
from fracas.core.combat.combatant import Combatant
from fracas.core.combat.fight import NOTHING_NOTED, Fight
from fracas.core.dice.rolls import MiddlingDice
from fracas.core.dice.source import Chooser, Source
from fracas.core.live.play import LivePlay
from fracas.core.live.saving import Data, editable
from fracas.core.live.tending import Tending, Treatment
from fracas.core.live.triage import Needs, Triage, less, needs_of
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


def tend(
    live: LivePlay[Any, Any],
    party: Sequence[tuple[Fight[Any], Combatant]],
    rest: str | None = None,
    rounds: int | None = None,
) -> None:
    """They heal one another, in one unstarted fight that has no one else in it.

    What a `rest` to follow would heal is left to it. The `rounds` are by default the house's.
    """
    tending = live.rulings.tending
    if tending is None or not party:
        return
    fight, members = party[0][0], [one for _, one in party]
    triage = Triage(tending, fight, members, healed_by(rest, live, tending, fight, members))
    before = fight.round, fight.forced, fight.is_resolving
    fight.forced = fight.is_resolving = True  # Everyone is at hand and ready, and no trait fires.
    try:
        play_rounds(triage, fight.encounter.house.tend_rounds if rounds is None else rounds)
    finally:
        fight.round, fight.forced, fight.is_resolving = before
        fight.noted = NOTHING_NOTED


def play_rounds(triage: Triage, rounds: int) -> None:
    fight = triage.fight
    under_way: dict[
        Combatant, tuple[int, Treatment, Combatant]
    ] = {}  # With the round it is due in.
    for fight.round in range(1, rounds + 1):
        is_stirring = False
        for me in triage.party:
            if regeneration := me.entrant.abilities.regeneration:
                regenerate(fight, me, regeneration)
                is_stirring = True
            if not me.up or me.lost_turn():
                continue
            if me.resting:
                recharge(fight, me)
                is_stirring = True
            awaited = [(treatment, patient) for _, treatment, patient in under_way.values()]
            if me not in under_way and (
                choice := triage.choose(me, rounds - fight.round + 1, awaited)
            ):
                under_way[me] = (fight.round + choice[0].turns - 1, *choice)
            if me in under_way:
                is_stirring = True
                if under_way[me][0] <= fight.round:
                    _, treatment, patient = under_way.pop(me)
                    treatment.give(patient)
        if not is_stirring:
            return


def healed_by(
    rest: str | None,
    live: LivePlay[Any, Any],
    tending: Tending[Any, Any],
    fight: Fight[Any],
    party: Sequence[Combatant],
) -> Needs:
    """What that rest would give each, as tried on a copy that shows no one the real dice."""
    if rest is None:
        return {}
    twin = fight.copy(Source(MiddlingDice(), [Chooser()] * len(fight.combatants)))
    take_a_rest(live, [(twin, twin.combatants[one.index]) for one in party], rest == "night")
    after = {one.index: lacks for one, lacks in needs_of(tending, twin.combatants).items()}
    return {e: less(lacks, after.get(e.index, {})) for e, lacks in needs_of(tending, party).items()}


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
