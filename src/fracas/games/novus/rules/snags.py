"""What a bad miss costs."""

from typing import Final

from fracas.core.combat.conditions import Condition
from fracas.core.combat.targets import nearest
from fracas.core.dice.rolls import DiceExpression
from fracas.core.dice.source import Menu
from fracas.games.novus.rules.weapons import break_weapon, in_range
from fracas.games.novus.rules.wounds import wound, wound_directly
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import ACTIONS, FUMBLING, TURN, Fighter

FUMBLE: Final = "fumble"
STRAIN: Final = "strain"
HIT_SELF: Final = "hit self"
HIT_FRIEND: Final = "hit friend"
BREAK: Final = "break"

STRAIN_PENALTY: Final = -1
TEN_MINUTES: Final = 120  # In rounds.
SELF_DAMAGE: Final = DiceExpression("1d10", [(1, 10)], 0)


class SnagQuestion(Menu):
    def __init__(self, fight: NovusFight, blow: Blow, snags: list[str]) -> None:
        super().__init__("snag", blow.attacker.index, snags)
        self.fight = fight
        self.blow = blow


def suffer_snag(fight: NovusFight, blow: Blow, points: int) -> Fighter | None:
    """Suffer the worst snag that the points reach. Returns the friend to attack, if it is that."""
    attacker = blow.attacker
    friend = nearest_friend(fight, blow) if points >= 2 else None
    if points >= 3 and not blow.weapon.natural:
        snag = BREAK
    elif points == 1:
        snag = fight.ask(SnagQuestion(fight, blow, [FUMBLE, STRAIN]))
    elif friend is None:
        snag = HIT_SELF
    else:
        snag = fight.ask(SnagQuestion(fight, blow, [HIT_SELF, HIT_FRIEND]))
    fight.report.snagged(attacker, points, snag)

    if snag == FUMBLE:
        attacker.points = 0
        fight.impose(attacker, Condition(FUMBLING, TURN).until_turn_ends(attacker.index))
    elif snag == STRAIN:
        strained = Condition("strained", ACTIONS, STRAIN_PENALTY)
        fight.stack(attacker, strained.for_rounds(TEN_MINUTES))
    elif snag == HIT_SELF:
        damage = fight.report.figure()
        damage.add("rolled", fight.source.roll(SELF_DAMAGE, attacker.index, "damage").total)
        damage.add("armor", -attacker.sheet.armor_rating.total)
        wound(fight, attacker, max(0, damage.total), damage, "", None)
    elif snag == BREAK:
        break_weapon(fight, attacker, blow.weapon)
        wound_directly(fight, attacker, 2 * blow.weapon.damage, "the pieces", None)
    return friend if snag == HIT_FRIEND else None


def nearest_friend(fight: NovusFight, blow: Blow) -> Fighter | None:
    attacker = blow.attacker
    allies = fight.allies(attacker)
    return nearest(
        attacker, [ally for ally in allies if in_range(fight, attacker, ally, blow.weapon)]
    )
