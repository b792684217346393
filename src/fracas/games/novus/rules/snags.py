"""Every snag: the points that bring it, when it can happen and what it does."""

from typing import Final

from fracas.core.combat.tactics import nearest
from fracas.core.dice.rolls import DiceExpression
from fracas.core.dice.source import Menu
from fracas.games.novus.events import Snagged
from fracas.games.novus.rules.action_points import lose_the_rest
from fracas.games.novus.rules.aim import roll_to_hit
from fracas.games.novus.rules.damage import land
from fracas.games.novus.rules.weapons import break_weapon, in_range
from fracas.games.novus.rules.wounds import wound_by_dice, wound_directly
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.conditions import FUMBLING, STRAINED
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter

TEN_MINUTES: Final = 120  # In rounds.
SELF_DAMAGE: Final = DiceExpression("1d10", [(1, 10)], 0)


class Snag:
    def __init__(self, name: str, points: int) -> None:
        self.name: Final = name
        self.points: Final = points

    def suits(self, fight: NovusFight, blow: Blow) -> bool:
        return True

    def apply(self, fight: NovusFight, blow: Blow) -> None:
        raise NotImplementedError


class Fumble(Snag):
    def apply(self, fight: NovusFight, blow: Blow) -> None:
        lose_the_rest(blow.attacker)
        fight.impose(blow.attacker, FUMBLING.usual().until_turn_ends(blow.attacker.index))


class Strain(Snag):
    def apply(self, fight: NovusFight, blow: Blow) -> None:
        fight.stack(blow.attacker, STRAINED.usual().for_rounds(TEN_MINUTES))


class HitSelf(Snag):
    def apply(self, fight: NovusFight, blow: Blow) -> None:
        me = blow.attacker
        wound_by_dice(fight, me, SELF_DAMAGE, me.sheet.armor_rating.total, me)


class HitFriend(Snag):
    def suits(self, fight: NovusFight, blow: Blow) -> bool:
        return nearest_friend(fight, blow) is not None

    def apply(self, fight: NovusFight, blow: Blow) -> None:
        friend = nearest_friend(fight, blow)
        assert friend is not None
        stray = blow.aimed_at(friend)
        if roll_to_hit(fight, stray, earns_boons=False):
            land(fight, stray)


def nearest_friend(fight: NovusFight, blow: Blow) -> Fighter | None:
    me = blow.attacker
    return nearest(
        me, [ally for ally in fight.allies(me) if in_range(fight, me, ally, blow.weapon)]
    )


class Snap(Snag):
    def suits(self, fight: NovusFight, blow: Blow) -> bool:
        return not blow.weapon.natural and (blow.weapon.thrown or blow.attacker.owns(blow.weapon))

    def apply(self, fight: NovusFight, blow: Blow) -> None:
        break_weapon(fight, blow.attacker, blow.weapon)


class Break(Snap):
    def apply(self, fight: NovusFight, blow: Blow) -> None:
        super().apply(fight, blow)
        wound_directly(fight, blow.attacker, 2 * blow.weapon.damage, "the pieces", None)


SNAGS: Final[dict[str, Snag]] = {}  # By name, in the order of the menu.


def add(snag: Snag) -> Snag:
    SNAGS[snag.name] = snag
    return snag


FUMBLE: Final = add(Fumble("fumble", 1))
STRAIN: Final = add(Strain("strain", 1))
HIT_SELF: Final = add(HitSelf("hit self", 2))
HIT_FRIEND: Final = add(HitFriend("hit friend", 2))
SNAP: Final = add(Snap("snap", 2))
BREAK: Final = add(Break("break", 3))

WORST_FIRST: Final = sorted(SNAGS.values(), key=lambda snag: -snag.points)
POINTS: Final = [snag.points for snag in SNAGS.values()]
SNAG_CHOICES: Final = [snag.name for snag in SNAGS.values() if POINTS.count(snag.points) > 1]


class SnagQuestion(Menu):
    def __init__(self, fight: NovusFight, blow: Blow, snags: list[str]) -> None:
        super().__init__("snag", blow.attacker.index, snags)
        self.fight = fight
        self.blow = blow


def suffer_snag(fight: NovusFight, blow: Blow, points: int) -> None:
    """The worst that the points reach. Of two as bad, the attacker chooses."""
    names: list[str] = []
    worst = 0
    for snag in WORST_FIRST:
        if worst <= snag.points <= points and snag.suits(fight, blow):
            worst = snag.points
            names.append(snag.name)
    name = names[0] if len(names) == 1 else fight.ask(SnagQuestion(fight, blow, names))
    if fight.log.kept:
        fight.log.add(Snagged(blow.attacker.name, points, name))
    SNAGS[name].apply(fight, blow)
