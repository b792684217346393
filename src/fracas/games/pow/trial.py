"""One attack as `plain` makes it, set up for exact odds."""

from fracas.core.combat.combatant import UP
from fracas.core.combat.encounter import Encounter, Entrant
from fracas.core.dice.rolls import Dice
from fracas.core.dice.source import Source
from fracas.core.errors import InputError
from fracas.core.game.engine import Trial
from fracas.core.live.outcome import Outcome
from fracas.games.pow.rules.attack import MISSED, strike
from fracas.games.pow.rules.defend import defend
from fracas.games.pow.sheets.notation import shown
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import Fighter
from fracas.games.pow.state.reporter import PowReporter
from fracas.games.pow.state.sheet import Weapon


def trial(
    encounter: Encounter, attacker: Entrant, target: Entrant, weapon: str | None, defending: bool
) -> Trial:
    for entrant, part in ((attacker, "attacker"), (target, "target")):
        if entrant.state != UP:
            raise InputError(f"{entrant.name} is {entrant.state}. Choose another {part}.")
    pair, silent = encounter.with_only([attacker, target]), PowReporter()
    me, foe = PowFight(pair, Source(Dice(), []), silent).combatants
    if not me.sheet.weapons:
        raise InputError("it has no attack. Give it one in `attacks`.")
    used = me.weapon(weapon) if weapon else me.sheet.weapons[0]

    def run(source: Source) -> Outcome:
        fight = PowFight(pair, source, silent)
        me, foe = fight.combatants
        if defending:
            foe.has_acted = False
            defend(fight, foe)
        return outcome_of(fight, me, foe, used)

    halved = ", halved" * (defending and not used.special)
    arithmetic = f"0 to 99 against HR {shown(foe.hit_range)}, for {used.damage.name}{halved}"
    return Trial(run, used.name, arithmetic, ())


def outcome_of(fight: PowFight, attacker: Fighter, target: Fighter, weapon: Weapon) -> Outcome:
    before = target.damage_taken
    result = strike(fight, attacker, target, weapon)
    return Outcome(result != MISSED, target.damage_taken - before)
