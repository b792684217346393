"""A weapon's damage, from resistance to armor."""

from fracas.core.abilities.resistance import IMMUNE, USUAL, halves_taken, resist
from fracas.core.abilities.triggers import note_hit
from fracas.core.dice.figure import Figure
from fracas.games.toad.events import Reckoned
from fracas.games.toad.rules.armor import take_blow
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Damage


def subdues(fight: ToadFight, blow: Blow) -> bool:
    return blow.subdues or fight.subdues(blow.attacker, blow.target)


def tell_reckoned(fight: ToadFight, one: Fighter, wear: Figure, full_tear: int, tear: int) -> None:
    if fight.log.kept and (tear != full_tear or any(label for label, _ in wear.parts)):
        fight.log.add(Reckoned(one.name, wear.parts, full_tear, tear))


def land(fight: ToadFight, blow: Blow) -> bool:
    """Returns False if its target is immune."""
    attacker, target, damage = blow.attacker, blow.target, blow.weapon.damage
    if not fight.is_eventful:
        take_blow(fight, target, damage, attacker, subdues(fight, blow))
        return True
    tags = attacker.tags_of(blow.weapon)
    halves = halves_taken(target, tags)
    if halves != USUAL:
        wear, tear = fight.log.figure("", damage.wear), damage.tear * halves // USUAL
        resist(fight, target, wear, tags)
        tell_reckoned(fight, target, wear, damage.tear, tear)
        damage = Damage(wear.total, tear, damage.mental)
    note_hit(fight, attacker, target, tags, damage.wear + damage.tear)
    if halves != IMMUNE:
        take_blow(fight, target, damage, attacker, subdues(fight, blow))
    return halves != IMMUNE
