"""An attack, and the retaliation that may come before or after it."""

from fracas.games.toad.rules.conditions import break_cover
from fracas.games.toad.rules.initiative import attackers_lead
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.responses import respond
from fracas.games.toad.rules.spells import go_off
from fracas.games.toad.rules.strikes import strike
from fracas.games.toad.rules.wounds import settle
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.fight import ToadFight


def exchange(fight: ToadFight, blow: Blow) -> None:
    """A blast and a friendly spell are answered by no one."""
    attacker, counter = blow.attacker, None
    if blow.spell is None or blow.spell.hostile:
        if blow.target.side != attacker.side:
            attacker.last_attacked = blow.target.index
        if blow.area is None:
            counter = respond(fight, blow)
        break_cover(fight, attacker)
    if counter is None:
        deliver(fight, blow)
    else:
        respond(fight, counter)
        break_cover(fight, counter.attacker)
        lead = attackers_lead(fight, blow, counter)
        if lead >= 0:
            in_order(fight, blow, counter, lead)
        else:
            in_order(fight, counter, blow, -lead)
        settle(fight, counter.attacker)
    if attacker.health <= 0 or attacker.fort <= 0:
        settle(fight, attacker)


def in_order(fight: ToadFight, first: Blow, second: Blow, lead: int) -> None:
    slower = second.attacker
    tell(fight, first.attacker, "strikes first")
    deliver(fight, first)
    is_too_late = not slower.up and lead > fight.house.parting_shot_within
    lost_its_spell = second.spell is not None and second.spell.seconds > 0 and not slower.casting
    if is_too_late or lost_its_spell or slower.hindrance():
        tell(fight, slower, "loses attack")
    elif second.target.up:
        if not slower.up:
            tell(fight, slower, "parting shot")
        deliver(fight, second)


def deliver(fight: ToadFight, blow: Blow) -> None:
    if blow.spell is None:
        strike(fight, blow)
    else:
        go_off(fight, blow, blow.spell)
