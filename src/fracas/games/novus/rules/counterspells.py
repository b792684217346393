"""Countering a spell as it is cast."""

from typing import Final

from fracas.core.abilities.actions import ANYWHERE, is_seen
from fracas.core.dice.figure import Figure
from fracas.core.dice.source import Menu
from fracas.games.novus.events import Countered
from fracas.games.novus.rules.action_points import FAST_SPELL_COST, give_points, spend
from fracas.games.novus.rules.rolls import margin_of, use_skill
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter

COUNTER: Final = "counter"
COUNTER_OPTIONS: Final = ["no", COUNTER]
MAGECRAFT_TN: Final = 18
COUNTER_TN: Final = 18  # With the spell's SP.


class CounterQuestion(Menu):
    def __init__(self, fight: NovusFight, rival: Fighter, casting: Casting) -> None:
        super().__init__(COUNTER, rival.index, COUNTER_OPTIONS)
        self.fight = fight
        self.rival = rival
        self.casting = casting


def offer_counterspell(fight: NovusFight, casting: Casting, bonus: Figure) -> bool:
    """To each enemy who could, until one does. Its margin comes off the caster's `bonus`."""
    if casting.sp == 0 or not is_seen(fight, casting.caster):
        return False
    for rival in fight.enemies(casting.caster):
        if can_counter(fight, rival, casting) and use_skill(
            fight, rival, "magecraft", MAGECRAFT_TN
        ):
            can_pay = rival.spell_points >= casting.sp
            if can_pay and fight.ask(CounterQuestion(fight, rival, casting)) == COUNTER:
                bonus.add("countered", -counter(fight, rival, casting))
                return True
    return False


def can_counter(fight: NovusFight, rival: Fighter, casting: Casting) -> bool:
    """Out of this round's points, whether its turn has been or not."""
    if rival.spell_points == 0 or rival.lost_turn() or not is_seen(fight, rival):
        return False
    give_points(fight, rival)
    return rival.points >= FAST_SPELL_COST and fight.reaches(rival, casting.caster, ANYWHERE)


def counter(fight: NovusFight, rival: Fighter, casting: Casting) -> int:
    spend(rival, FAST_SPELL_COST)
    rival.spell_points -= casting.sp
    if fight.log.kept:
        fight.log.add(Countered(rival.name, casting.caster.name, casting.sp))
    return max(0, margin_of(fight, rival, rival.sheet.school, COUNTER_TN + casting.sp))
