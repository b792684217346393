"""What a GM says of an attack that no grid measures, and the odds of one so described."""

import re
from dataclasses import replace

from fracas.core.errors import InputError
from fracas.core.live.outcome import Outcome
from fracas.core.text.names import abbreviated
from fracas.core.text.words import quoted
from fracas.games.toad.rules.aim import band_at
from fracas.games.toad.rules.spells import work
from fracas.games.toad.rules.strikes import strike
from fracas.games.toad.state.blow import BANDS, OUT_OF_RANGE, Blow
from fracas.games.toad.state.fight import ToadFight
from fracas.games.toad.state.sheet import Weapon

EXTRAS = ("tear", "mental_wear", "mental_tear")


def band_given(fight: ToadFight, weapon: Weapon, distance: str) -> int:
    """From a number of steps, or a band's name."""
    if re.fullmatch(r"\+?[0-9]{1,9}", distance.strip()):
        return band_at(fight.house, weapon, int(distance))
    if not distance.strip().isalpha():
        raise InputError(f"{quoted(distance)} is no distance. Give whole steps, or a band.")
    band = BANDS.index(abbreviated(distance, BANDS, "range band"))
    return OUT_OF_RANGE if band > 0 and weapon.range == 0 else band


def outcome_of(fight: ToadFight, blow: Blow) -> Outcome:
    """Of a blow whose defense is stated. What a critical or a fumble adds is left out."""
    fight.house = replace(fight.house, criticals=False, fumbles=False)
    if blow.spell is None:
        strike(fight, blow)
    else:
        work(fight, blow, blow.spell)
    damage, hit = blow.weapon.damage, blow.strength > 0
    wear, tear = damage.wear * hit, damage.tear * hit
    if damage.mental:
        return Outcome(hit, 0, (0, wear, tear), fells=blow.target.fort <= 0)
    return Outcome(hit, wear, (tear, 0, 0))
