"""How `smart` answers the questions that a spell brings."""

from typing import Final

from fracas.games.novus.rules.action_points import FAST_SPELL_COST
from fracas.games.novus.rules.boon_points import NO_BOON
from fracas.games.novus.rules.casting_boons import DURATION, HARDER_SAVE, CastingQuestion
from fracas.games.novus.rules.casting_snags import WRONG_TARGET, CastingSnagQuestion
from fracas.games.novus.rules.counterspells import COUNTER, COUNTER_TN, CounterQuestion
from fracas.games.novus.rules.snags import SNAP
from fracas.games.novus.tactics.estimates import SURE, chance_of, mean_above, threat, usual_weapon

A_SPELL_POINT: Final = 8  # About the hits that each one in a spell is worth.


def best_casting_boon(question: CastingQuestion) -> str:
    """Never a radius, which might take in a friend."""
    if question.allows(HARDER_SAVE):
        return HARDER_SAVE
    return DURATION if question.allows(DURATION) else NO_BOON


def lesser_casting_snag(question: CastingSnagQuestion) -> str:
    return SNAP.name if question.casting.spell.hostile else WRONG_TARGET.name


def whether_to_counter(question: CounterQuestion) -> str:
    """If it is likely enough to stop the spell to make up for any turn of its own that it loses."""
    fight, me, casting = question.fight, question.rival, question.casting
    needed = COUNTER_TN + casting.sp - me.sheet.skill_totals[me.sheet.school]
    theirs = casting.tn - casting.caster.sheet.skill_totals[casting.spell.school]
    stops = chance_of(theirs) - chance_of(theirs + mean_above(-needed, needed) // SURE)
    is_to_act = fight.order.index(me) > fight.turn
    loses_turn = is_to_act and me.points - FAST_SPELL_COST < usual_weapon(me).cost
    price = threat(fight, me, casting.caster) if loses_turn else 0
    if me.sheet.spells:
        price += casting.sp * SURE
    return COUNTER if stops * A_SPELL_POINT * casting.sp > price else question.listed[0]
