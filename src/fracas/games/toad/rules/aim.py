"""Range bands, and the score that an attack is checked against."""

from typing import Final

from fracas.core.combat.conditions import HIDDEN
from fracas.core.combat.reach import is_out_of_reach_above, why_not_melee
from fracas.core.dice.figure import Figure
from fracas.core.map.grid import Square, closest, distance, nearest_in
from fracas.games.toad.rules.check import action_score, make_effort
from fracas.games.toad.state.blow import OUT_OF_RANGE, Blow
from fracas.games.toad.state.conditions import BLIND
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.fighter import Fighter
from fracas.games.toad.state.house import House
from fracas.games.toad.state.sheet import CONCENTRATION, EXERTION, Weapon

BLIND_PENALTY: Final = -8
RANGE_LABELS: Final = ("", "medium range", "long range", "extreme range")


def band_at(house: House, weapon: Weapon, steps: int) -> int:
    """Melee has only the one band."""
    if weapon.range == 0:
        return 0 if steps <= weapon.reach else OUT_OF_RANGE
    if steps <= weapon.range:
        return 0
    if steps <= weapon.range * house.medium_range:
        return 1
    if steps <= weapon.range * house.long_range:
        return 2
    return 3 if steps <= weapon.range * house.extreme_range else OUT_OF_RANGE


def band_between(fight: ToadFight, here: Square, there: Square, weapon: Weapon) -> int:
    """A wall puts anything out of range."""
    band = band_at(fight.house, weapon, distance(here, there))
    if band == OUT_OF_RANGE or fight.board is None or fight.board.in_sight(here, there):
        return band
    return OUT_OF_RANGE


def band_to(fight: ToadFight, attacker: Fighter, square: Square, weapon: Weapon) -> int:
    """Always close, if no one has a place."""
    if not fight.has_places:
        return 0
    if attacker.size == 1 or fight.board is None:
        return band_between(fight, attacker.at, square, weapon)
    return band_between(fight, nearest_in(attacker.at, attacker.size, square), square, weapon)


def band_of(fight: ToadFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> int:
    """Between the nearest squares that they fill."""
    if fight.board is None or target.size == 1:
        return band_to(fight, attacker, target.at, weapon)
    here, there = closest(attacker.at, attacker.size, target.at, target.size)
    return band_between(fight, here, there, weapon)


def why_barred(fight: ToadFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    """By a rank, or by flight, whatever the distance."""
    if not fight.is_eventful or weapon.range > 0:
        return ""
    return why_not_melee(fight, attacker, target, weapon.reach > 1)


def why_no_touch(attacker: Fighter, target: Fighter, weapon: Weapon) -> str:
    """For a spell, which no rank holds back."""
    is_above = is_out_of_reach_above(target) and not attacker.is_flying
    if is_above and weapon.range == 0 and target.side != attacker.side:
        return f"{target.name} is in the air, and {weapon.name} takes a touch."
    return ""


def farthest(house: House, weapon: Weapon) -> int:
    return weapon.range * house.extreme_range if weapon.range else weapon.reach


def range_penalty(house: House, band: int) -> int:
    if band <= 1:
        return house.medium_penalty if band == 1 else 0
    return house.long_penalty if band == 2 else house.extreme_penalty


def blind_penalty(fight: ToadFight, attacker: Fighter, target: Fighter) -> int:
    """To attack one who is hidden is to fight blind."""
    is_unseen = fight.anyone_hidden and target is not attacker and target.has(HIDDEN)
    is_blind = is_unseen or attacker.has(BLIND)
    return BLIND_PENALTY if is_blind and not attacker.sheet.blind_fighting else 0


def add_circumstances(fight: ToadFight, blow: Blow, score: Figure, is_hostile: bool) -> None:
    """Any effort is paid for here, so this is for the moment of rolling."""
    if blow.band > 0 and blow.weapon.range > 0:
        score.add(RANGE_LABELS[min(blow.band, 3)], range_penalty(fight.house, blow.band))
    if is_hostile and (blow.attacker.conditions or fight.anyone_hidden):
        score.add("fighting blind", blind_penalty(fight, blow.attacker, blow.target))
    if blow.effort:
        bonus = make_effort(fight, blow.attacker, blow.is_melee)
        score.add(EXERTION if blow.is_melee else CONCENTRATION, bonus)


def hit_score(fight: ToadFight, blow: Blow) -> Figure:
    score = action_score(fight, blow.attacker, blow.weapon.hit, blow.charge != 0)
    if blow.weapon.magic != 0:
        score.add("magic", blow.attacker.magic_of(blow.weapon))
    if blow.charge != 0:
        score.add("charge", blow.charge)
    add_circumstances(fight, blow, score, is_hostile=True)
    return score
