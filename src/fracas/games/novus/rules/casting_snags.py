"""Every snag of a casting roll."""

from typing import Final

from fracas.core.abilities.actions import is_seen
from fracas.core.combat.combatant import gap
from fracas.core.dice.source import Menu
from fracas.games.novus.events import Snagged
from fracas.games.novus.rules.aim import roll_to_hit
from fracas.games.novus.rules.damage import land
from fracas.games.novus.rules.snags import SNAP
from fracas.games.novus.rules.weapons import break_weapon
from fracas.games.novus.rules.wounds import wound_directly
from fracas.games.novus.state.blow import Blow
from fracas.games.novus.state.casting import Casting
from fracas.games.novus.state.fight import NovusFight
from fracas.games.novus.state.fighter import Fighter
from fracas.games.novus.state.sheet import Weapon


class CastingSnag:
    """This one, with no more to it, is a spell that does nothing that matters."""

    def __init__(self, name: str, points: int) -> None:
        self.name: Final = name
        self.points: Final = points

    def suits(self, fight: NovusFight, casting: Casting) -> bool:
        return True

    def apply(self, fight: NovusFight, casting: Casting) -> bool:
        """Whether the spell is still to take effect."""
        return False


class WrongTarget(CastingSnag):
    def suits(self, fight: NovusFight, casting: Casting) -> bool:
        return wrong_one(fight, casting) is not None

    def apply(self, fight: NovusFight, casting: Casting) -> bool:
        victim, bolt = wrong_one(fight, casting), casting.spell.bolt
        assert victim is not None
        casting.target, casting.at, casting.caught = victim, None, [victim]
        if bolt is not None:
            stray = bolt_at(casting, victim, bolt)
            if roll_to_hit(fight, stray, earns_boons=False):
                land(fight, stray)
        return bolt is None


def wrong_one(fight: NovusFight, casting: Casting) -> Fighter | None:
    """The nearest to its target: a friend for a harmful spell, and a foe for a helpful one."""
    caster, target, found = casting.caster, casting.target, None
    for each in fight.allies(caster) if casting.spell.hostile else fight.enemies(caster):
        is_another = each is not caster and each is not target and is_seen(fight, each)
        if is_another and (found is None or gap(target, each) < gap(target, found)):
            found = each
    return found


def bolt_at(casting: Casting, target: Fighter, bolt: Weapon) -> Blow:
    blow = Blow(casting.caster, target, bolt)
    blow.damage_type = casting.element or blow.damage_type
    return blow


class SnapHeld(CastingSnag):
    def suits(self, fight: NovusFight, casting: Casting) -> bool:
        held = casting.caster.in_hand
        return held is not None and not held.natural and not held.thrown

    def apply(self, fight: NovusFight, casting: Casting) -> bool:
        assert casting.caster.in_hand is not None
        break_weapon(fight, casting.caster, casting.caster.in_hand)
        return False


class Backlash(CastingSnag):
    def suits(self, fight: NovusFight, casting: Casting) -> bool:
        return casting.sp > 0

    def apply(self, fight: NovusFight, casting: Casting) -> bool:
        damage = casting.sp * max(1, casting.caster.sheet.will_bonus)
        wound_directly(fight, casting.caster, damage, "the backlash", None)
        return False


FIZZLE: Final = CastingSnag("fizzle", 1)
WRONG_TARGET: Final = WrongTarget("wrong target", 2)
BACKLASH: Final = Backlash("backlash", 3)
CASTING_SNAGS: Final = [FIZZLE, WRONG_TARGET, SnapHeld(SNAP.name, 2), BACKLASH]


class CastingSnagQuestion(Menu):
    def __init__(self, casting: Casting, snags: list[str]) -> None:
        super().__init__("snag", casting.caster.index, snags)
        self.casting = casting


def suffer_casting_snag(fight: NovusFight, casting: Casting, shortfall: int) -> bool:
    """The worst that its points reach, as for an attack. True if the spell still takes effect."""
    points: int = shortfall // fight.house.snag_step
    if points == 0 or not fight.house.snags:
        return False
    snags = [each for each in CASTING_SNAGS if each.points <= points and each.suits(fight, casting)]
    worst = {each.name: each for each in snags if each.points == snags[-1].points}
    name = snags[-1].name if len(worst) == 1 else fight.ask(CastingSnagQuestion(casting, [*worst]))
    if fight.log.kept:
        fight.log.add(Snagged(casting.caster.name, points, name))
    return worst[name].apply(fight, casting)
