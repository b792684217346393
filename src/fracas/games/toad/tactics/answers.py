"""How `smart` answers the questions that an attack brings."""

from fracas.core.combat.objectives import exits_for
from fracas.games.toad.rules.actions import multiple_actions_left
from fracas.games.toad.rules.armor import HALF, NONE, AbsorbQuestion
from fracas.games.toad.rules.check import can_concentrate, can_exert, faces_that_beat, pace_penalty
from fracas.games.toad.rules.defense import can_parry, parrying_weapon
from fracas.games.toad.rules.exchange import ON_SPEED, ON_THE_ATTACK, EffortQuestion
from fracas.games.toad.rules.movement import pace_of
from fracas.games.toad.rules.responses import (
    BOTH,
    PARRY,
    RETALIATE,
    band_back,
    can_answer_with,
    can_retaliate,
)
from fracas.games.toad.state.blow import Blow
from fracas.games.toad.state.conditions import HOLDING
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.sheet import Weapon
from fracas.games.toad.tactics.estimates import (
    attack_worth,
    fort_price,
    harm,
    main_weapon,
    score_with,
    threat,
    vit_price,
    would_fell,
)


def best_answer(fight: ToadFight, blow: Blow, weapons: list[Weapon]) -> tuple[Weapon, int]:
    """The weapon to retaliate with, and its worth. One that isn't ready will strike last."""
    me, best, most = blow.target, weapons[-1], -1
    for weapon in weapons:
        if can_answer_with(fight, blow, weapon):
            worth = attack_worth(fight, me, blow.attacker, weapon, band_back(fight, blow, weapon))
            worth = worth if me.has_ready(weapon) else 3 * worth // 4
            if worth > most:
                best, most = weapon, worth
    return best, most


def should_retaliate(fight: ToadFight, blow: Blow) -> bool:
    """When it costs no turn, may be the last chance, or is worth most of the turn that it costs."""
    me = blow.target
    if not can_retaliate(fight, blow):
        return False
    _, worth = best_answer(fight, blow, me.sheet.weapons)
    if me.has_retaliated:
        return worth > 0
    if me.casting or me.has(HOLDING) or (fight.is_eventful and exits_for(fight, me)):
        return False
    if would_fell(blow.weapon, me):
        return worth > 0
    return worth > 0 and 4 * worth >= 3 * threat(fight, me, blow.attacker)


def should_parry(fight: ToadFight, blow: Blow, retaliates: bool) -> bool:
    """When the Par saves more than the penalty loses."""
    me, weapon = blow.target, parrying_weapon(blow.target)
    if weapon is None or not can_parry(fight, blow):
        return False
    if retaliates and multiple_actions_left(fight, me) <= int(me.has_retaliated):
        return False
    score = score_with(fight, blow.attacker, me, blow.weapon, 0)
    if blow.charge != 0:
        score += blow.charge - pace_penalty(fight, blow.attacker, pace_of(fight, blow.attacker))
    faces = faces_that_beat(fight.house, score, blow.defense.total)
    wear = harm(blow.weapon, me) * (3 if would_fell(blow.weapon, me) else 1)
    saved = min(faces, weapon.par) * wear
    if me.has_retaliated and not retaliates:
        return saved > 0
    return saved > -fight.house.parry_penalty * main_weapon(me).damage.wear


def response(fight: ToadFight, blow: Blow) -> str:
    retaliates = should_retaliate(fight, blow)
    if should_parry(fight, blow, retaliates):
        return BOTH if retaliates else PARRY
    return RETALIATE if retaliates else NONE


def is_worth_effort(fight: ToadFight, me: Fighter, is_physical: bool, each_face: int) -> bool:
    """`each_face` is what one more point of score brings."""
    if is_physical:
        gain = me.sheet.exertion * each_face
        return can_exert(fight, me) and me.health > 1 and gain > vit_price(fight, me, 1)
    gain = me.sheet.concentration * each_face
    return can_concentrate(fight, me) and me.fort > 1 and gain > fort_price(fight, me, 1)


def should_make_effort(fight: ToadFight, me: Fighter, target: Fighter, weapon: Weapon) -> bool:
    """Whether to exert or concentrate on an attack."""
    wear = harm(weapon, target) * (2 if would_fell(weapon, target) else 1)
    return is_worth_effort(fight, me, weapon.range == 0, wear)


def effort(question: EffortQuestion) -> str:
    """Speed matters only when the first blow could end it, and the race is close."""
    fight, own, other = question.fight, question.own, question.other
    me, enemy = own.attacker, other.attacker
    if ON_SPEED in question.listed and me.health > 1:
        is_close = abs(me.sheet.speed - enemy.sheet.speed) < 10 and me.has_ready(own.weapon)
        if is_close and would_fell(own.weapon, enemy):  # noqa: SIM102
            if would_fell(other.weapon, me):
                return ON_SPEED
    if ON_THE_ATTACK in question.listed and should_make_effort(fight, me, enemy, own.weapon):
        return ON_THE_ATTACK
    return NONE


def absorption(question: AbsorbQuestion) -> str:
    """To stay conscious or alive, or when the wear saved is twice what the lost DEF will cost."""
    me, damage = question.wearer, question.damage
    wear, tear = question.share(HALF)
    left = me.health - damage.wear
    if left <= 0:
        stays_up = left + wear > 0
        return HALF if stays_up or damage.tear - tear < me.wounds <= damage.tear else NONE
    # With about a third of attacks landing, a point of DEF stops a tenth of what is still to come.
    return HALF if 5 * wear > question.cost(wear + tear) * (left + wear) else NONE
