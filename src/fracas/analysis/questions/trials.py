"""Trials that are the same in every game."""

from dataclasses import replace
from typing import Any

from fracas.core.combat.abilities import Power
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.dice.source import Source
from fracas.core.errors import InputError
from fracas.core.events.log import SILENT
from fracas.core.game.engine import Engine, Trial, check_can_fight
from fracas.core.game.sheet_page import written_for
from fracas.core.live.play import Outcome
from fracas.core.sheets.effect_words import described, unit_of
from fracas.core.text.names import fold


class NoTriggers:
    def resolve(self, *noted: Any) -> None:
        """No trait or hazard has any effect."""


def quiet(encounter: Encounter) -> Encounter:
    """One in which nothing happens by itself."""
    return replace(encounter, triggers=NoTriggers())


def arms_of(entrant: Entrant) -> dict[str, dict[str, Any]]:
    """Its attacks as they are written, by their folded names."""
    return {fold(e["name"]): e for k in ("weapons", "attacks") for e in entrant.written.get(k, ())}


def power_called(entrant: Entrant, name: str) -> Power | None:
    """An attack of that name comes first."""
    powers = {fold(each.name): each for each in entrant.abilities.powers}
    return None if fold(name) in arms_of(entrant) else powers.get(fold(name))


def power_trial(
    engine: Engine, encounter: Encounter, user: Entrant, target: Entrant, power: Power
) -> Trial:
    """The power is ready, and catches the target. It hits if it does anything to it."""
    check_can_fight(user, target)
    if not power.effect.is_harmful:
        raise InputError(f"{power.name} does no harm, so it has no odds. Name another.")
    pair = encounter.with_only([user, target])
    effect = replace(power.effect, healing=None, summons="")

    def run(source: Source) -> Outcome:
        fight = engine.referee.set_up(pair, source, SILENT)
        me, foe = fight.combatants
        for affliction in target.afflictions:
            engine.effects.afflict(fight, foe, affliction)
        conditions, was_up = len(foe.conditions), foe.up
        engine.effects.apply(fight, me, effect, [foe])
        fells = was_up and not foe.up
        hit = fells or foe.damage_taken > 0 or len(foe.conditions) > conditions
        return Outcome(hit, foe.damage_taken, fells=fells)

    does = described(power.effect, unit_of(engine.sheet_form), written_for(user, power.name))
    return Trial(run, power.name, does[:1].upper() + does[1:], ())
