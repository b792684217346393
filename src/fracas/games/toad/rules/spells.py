"""A spell as it goes off: distraction, the check, the effect and the toll."""

from typing import Final

from fracas.core.combat.abilities import ENDLESS
from fracas.core.dice.figure import Figure
from fracas.games.toad.rules.aim import add_circumstances
from fracas.games.toad.rules.blasts import explode, meet, spread, take_effect
from fracas.games.toad.rules.check import (
    PASS_OR_FAIL,
    STRENGTH,
    action_score,
    check,
    reaction_score,
)
from fracas.games.toad.rules.condition_changes import stop_casting
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.wounds import lose, settle
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Spell

DISTRACTION_A_WOUND: Final = -3
TOLL: Final = "toll"


def relies_on_caster(spell: Spell) -> bool:
    return spell.item == "" or spell.score is None


def borrowed_score(user: Fighter) -> int:
    """For an item with no score of its own."""
    sheet = user.sheet
    return max(user.fort, sheet.intuition, sheet.knowledge, sheet.charisma, *sheet.schools.values())


def casting_score(fight: ToadFight, caster: Fighter, spell: Spell, focus: str) -> Figure:
    sheet = caster.sheet
    base = borrowed_score(caster) if spell.score is None else spell.score
    score = action_score(fight, caster, base)
    if relies_on_caster(spell):
        score.add("Magic Resistance", -sheet.magic_resistance)
        score.add("armor", -sheet.casting_penalty)
    if focus:
        score.add(focus, sheet.foci.get(focus, 0))
    return score


def distraction_score(fight: ToadFight, caster: Fighter) -> Figure:
    score = reaction_score(fight, caster.fort)
    score.add("wounds", DISTRACTION_A_WOUND * caster.distraction)
    return score


def go_off(fight: ToadFight, blow: Blow, spell: Spell) -> None:
    caster = blow.attacker
    is_distracted = spell.seconds > 0 and caster.is_distracted
    stop_casting(fight, caster)
    if (
        is_distracted
        and check(fight, caster, "Current Fort", distraction_score(fight, caster)) == 0
    ):
        tell(fight, caster, "loses spell", spell.name)
    else:
        roll_spell(fight, blow, spell)
    if spell.uses != ENDLESS:
        caster.thrown = (*caster.thrown, spell.draws_on)
    if spell.destroys_item:
        caster.destroyed = (*caster.destroyed, spell.item)
        tell(fight, caster, "destroyed", spell.item)
    if spell.toll.wear + spell.toll.tear > 0:
        lose(fight, caster, spell.toll, TOLL, None)
        settle(fight, caster)


def roll_spell(fight: ToadFight, blow: Blow, spell: Spell) -> None:
    blast = spell.weapon.blast
    score = casting_score(fight, blow.attacker, spell, blow.focus)
    add_circumstances(fight, blow, score, spell.hostile)
    needs = STRENGTH if spell.hostile and blast is None else PASS_OR_FAIL
    strength = check(fight, blow.attacker, spell.name, score, needs)
    if strength == 0:
        return
    if blast is not None and blow.area is not None:
        explode(fight, blow, blast, blow.area)
    elif blow.area is not None:
        spread(fight, blow, spell, blow.area, strength)
    elif spell.hostile:
        meet(fight, blow, strength)
    else:
        take_effect(fight, blow)
