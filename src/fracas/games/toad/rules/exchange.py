"""An attack, any retaliation, and the initiative that says which of them comes first."""

from typing import Final

from fracas.core.dice.rolls import DiceExpression
from fracas.core.dice.source import Menu
from fracas.games.toad.events import SpeedRolled
from fracas.games.toad.rules.armor import NONE
from fracas.games.toad.rules.check import can_concentrate, can_exert, make_effort
from fracas.games.toad.rules.condition_changes import break_cover
from fracas.games.toad.rules.log import tell
from fracas.games.toad.rules.responses import respond
from fracas.games.toad.rules.spells import go_off
from fracas.games.toad.rules.strikes import strike
from fracas.games.toad.rules.wounds import settle
from fracas.games.toad.state.blow import SNEAK, Blow
from fracas.games.toad.state.conditions import SPEED, SURPRISED
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.sheet import CONCENTRATION, EXERTION

D10: Final = DiceExpression("1d10", [(1, 10)], 0)
SURPRISED_SPEED: Final = -10
SHEATHED_SPEED: Final = -20

ON_SPEED: Final = "speed"
ON_THE_ATTACK: Final = "attack"


def exchange(fight: ToadFight, blow: Blow) -> None:
    """A blast and a friendly spell are answered by no one."""
    attacker, counter = blow.attacker, None
    if blow.spell is None or blow.spell.hostile:
        if blow.target.side != attacker.side:
            attacker.last_attacked = blow.target.index
        if blow.area is None:
            if fight.is_eventful:
                swoop(blow)
            counter = respond(fight, blow)
        break_cover(fight, attacker)
    if counter is None:
        deliver(fight, blow)
    else:
        swoop(counter)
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
    if fight.is_eventful:
        fight.resolve()


def swoop(blow: Blow) -> None:
    """A flier who comes down to strike can be struck back."""
    if blow.weapon.range == 0 and blow.attacker.sheet.abilities.flight > 0:
        blow.attacker.has_swooped = True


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


class EffortQuestion(Menu):
    """What one side of an exchange exerts or concentrates on."""

    def __init__(
        self, key: str, fight: ToadFight, own: Blow, other: Blow, listed: list[str]
    ) -> None:
        super().__init__(key, own.attacker.index, listed)
        self.fight = fight
        self.own = own
        self.other = other


def choose_efforts(fight: ToadFight, own: Blow, other: Blow) -> bool:
    """Returns whether it exerts for Speed. An attacker has said already what its attack gets."""
    fighter, answer = own.attacker, NONE
    if can_exert(fight, fighter) and not (own.effort and own.is_melee):
        options = [NONE, ON_SPEED]
        if own.is_retaliation and own.is_melee:
            options.append(ON_THE_ATTACK)
        answer = fight.ask(EffortQuestion(EXERTION, fight, own, other, options))
        own.effort = own.effort or answer == ON_THE_ATTACK
    if own.is_retaliation and not own.is_melee and can_concentrate(fight, fighter):
        question = EffortQuestion(CONCENTRATION, fight, own, other, [NONE, ON_THE_ATTACK])
        own.effort = fight.ask(question) == ON_THE_ATTACK
    return answer == ON_SPEED


def roll_speed(fight: ToadFight, own: Blow, other: Blow, exerts: bool) -> int:
    fighter = own.attacker
    speed = fight.log.figure("Speed", fighter.sheet.speed)
    if other.unseen == SNEAK or fighter.has(SURPRISED):
        speed.add("surprised", SURPRISED_SPEED)
    if not fighter.has_ready(own.weapon):
        speed.add("sheathed", SHEATHED_SPEED)
    if exerts:
        speed.add(EXERTION, make_effort(fight, fighter, is_physical=True))
    fighter.add_conditions(speed, SPEED)
    rolled = fight.source.roll(D10, fighter.index, "initiative").total
    if fight.log.kept:
        fight.log.add(SpeedRolled(fighter.name, rolled, speed.parts, rolled + speed.total))
    return rolled + speed.total


def attackers_lead(fight: ToadFight, blow: Blow, counter: Blow) -> int:
    """Both choose before either rolls."""
    attacker_exerts = choose_efforts(fight, blow, counter)
    defender_exerts = choose_efforts(fight, counter, blow)
    attackers = roll_speed(fight, blow, counter, attacker_exerts)
    return attackers - roll_speed(fight, counter, blow, defender_exerts)
