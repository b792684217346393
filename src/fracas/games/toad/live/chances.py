"""The chance that an attack or a spell lands, as it has been declared."""

from typing import Any

from fracas.core.dice.figure import Figure
from fracas.core.live.play import TO_HIT, Chances
from fracas.games.toad.live.actions import Options, charge_planned, planned
from fracas.games.toad.rules import casting
from fracas.games.toad.rules.actions import take_action
from fracas.games.toad.rules.aim import add_circumstances, hit_score
from fracas.games.toad.rules.attack import aimed, declare
from fracas.games.toad.rules.charge import way_in
from fracas.games.toad.rules.check import faces_that_beat
from fracas.games.toad.rules.defense import can_parry, parry, state_defense
from fracas.games.toad.rules.movement import walk
from fracas.games.toad.rules.spells import casting_score, distraction_score
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.conditions import NEXT_CHECK
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter


def attacking(fight: ToadFight, me: Fighter, **slots: Any) -> Blow:
    blow, further = planned(fight, me, **slots)
    declare(fight, blow, further)
    return blow


def charging(fight: ToadFight, me: Fighter, **slots: Any) -> Blow:
    blow = charge_planned(fight, me, **slots)
    walk(fight, me, way_in(fight, blow))  # It may come round behind its target.
    declare(fight, blow, [])
    return blow


def wrestling(fight: ToadFight, me: Fighter, target: Fighter, **options: Any) -> Blow:
    blow = Options(**options).apply(fight, aimed(fight, me, target, me.sheet.wrestling))
    declare(fight, blow, [])
    return blow


def beginning(
    fight: ToadFight, me: Fighter, spell: str, target: Fighter, focus: str = "", **options: Any
) -> Blow:
    blow = casting.spell_aimed(fight, me, target, me.spell(spell), None)
    blow.focus = focus
    take_action(fight, me)
    return Options(**options).apply(fight, blow)


def releasing(fight: ToadFight, me: Fighter, target: Fighter, **options: Any) -> Blow:
    blow = casting.aimed_anew(fight, me, target)
    blow.focus = me.cast_with
    return Options(**options).apply(fight, blow)


DECLARING: dict[str, Any] = {
    "attack": attacking,
    "charge": charging,
    "wrestle": wrestling,
    "cast": beginning,
    "release": releasing,
}


def chances(fight: ToadFight, me: Fighter, action: str, slots: Any) -> Chances:
    """With no retaliation, and for a slow spell that is only being begun, no distraction."""
    if action not in DECLARING or "square" in slots:
        return {}
    blow = DECLARING[action](fight, me, **slots)
    state_defense(fight, blow)
    spell, blast = blow.spell, blow.weapon.blast
    if spell is None:
        score = hit_score(fight, blow)
    else:
        score = casting_score(fight, me, spell, blow.focus)
        add_circumstances(fight, blow, score, spell.hostile)
    is_distracted = action == "release" and me.is_distracted
    first = distraction_score(fight, me) if is_distracted else score
    me.add_conditions(first, NEXT_CHECK)

    def beats(score: Figure, defense: int) -> float:
        return faces_that_beat(fight.house, score.total, defense) / fight.house.check_die

    goes_off = beats(first, 0) if is_distracted else 1
    if spell is not None and not spell.hostile:
        return {"to cast": goes_off * beats(score, 0)}
    if blast is not None:  # The check has only to pass.
        return {TO_HIT: goes_off * beats(score, 0) * (blast.strength > blow.defense.total)}
    found = {TO_HIT: goes_off * beats(score, blow.defense.total)}
    if blow.area is None and can_parry(fight, blow):
        parry(fight, blow)
        found["if parried"] = goes_off * beats(score, blow.defense.total)
    return found
