"""The odds of one attack."""

from collections.abc import Mapping
from typing import Any

from fracas.core.abilities.resistance import LABELS, halves_taken
from fracas.core.combat.combatant import UP
from fracas.core.combat.conditions import NEXT_ROLL
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.dice.chance import UNRESOLVED
from fracas.core.dice.figure import Figure
from fracas.core.dice.source import Source
from fracas.core.errors import InputError
from fracas.core.events.log import SILENT
from fracas.core.game.engine import Trial
from fracas.core.live.play import Outcome
from fracas.games.pow.rules.attack import MISSED, first_weapon, strike
from fracas.games.pow.rules.defend import defend
from fracas.games.pow.state.conditions import ROLLS
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter, fighters_of
from fracas.games.pow.state.sheet import HIGHEST, Range, Weapon, shown

ONE_ROLL = 1 / (HIGHEST + 1)


def trial(
    encounter: Encounter,
    attacker: Entrant,
    target: Entrant,
    weapon: str | None,
    situation: Mapping[str, Any],
) -> Trial:
    """As `plain` makes it."""
    defending = situation.get("defending", False)
    for entrant, part in ((attacker, "attacker"), (target, "target")):
        if entrant.state != UP:
            raise InputError(f"{entrant.name} is {entrant.state}. Choose another {part}.")
    pair = encounter.with_only([attacker, target])
    me, foe = fighters_of(pair)
    if not me.sheet.weapons:
        raise InputError("it has no attack. Give it one in `attacks`.")
    used = me.weapon(weapon) if weapon else first_weapon(me)

    def run(source: Source) -> Outcome:
        fight = PowFight(pair, fighters_of(pair), source, SILENT)
        me, foe = fight.combatants
        if defending:
            foe.has_acted = False
            defend(fight, foe)
        return outcome_of(fight, me, foe, used)

    halves = halves_taken(foe, used.tags)
    halved = f", {LABELS[halves]}" if halves in LABELS else ""
    halved += ", halved" * (defending and not used.special)
    arithmetic = f"0 to 99 against HR {shown(foe.hit_range)}, for {used.damage.name}{halved}"
    return Trial(run, used.name, arithmetic, ())


def outcome_of(fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Outcome:
    """The blow alone, in a fight that is then thrown away."""
    before, fight.is_resolving = target.damage_taken, True  # So no trait fires.
    result = strike(fight, attacker, target, weapon, subdues=False)
    return Outcome(result != MISSED, target.damage_taken - before)


def chance_within(fight: PowFight, me: Fighter, against: Range) -> float:
    """That an attempt succeeds, if every Luck Roll goes to the roll."""
    added = Figure(False)
    me.add_conditions(added, ROLLS)
    me.add_conditions(added, NEXT_ROLL)
    if not fight.house.luck_rolls:
        return overlap(against, added.total, added.total + HIGHEST) * ONE_ROLL
    chance, each, bonus = 0.0, ONE_ROLL, added.total
    while each > UNRESOLVED * ONE_ROLL:
        # The lowest roll is a Misfortune, and the highest is rolled again.
        chance += overlap(against, bonus + 1, bonus + HIGHEST - 1) * each
        each, bonus = each * ONE_ROLL, bonus + me.luck
    return chance


def overlap(against: Range, least: int, most: int) -> int:
    return sum(max(0, min(high, most) - max(low, least) + 1) for low, high in against.parts)
