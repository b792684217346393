"""Hit Ranges, as the players find them out and as ploys widen them."""

from fracas.games.pow.events import WIDENED
from fracas.games.pow.rules.actions import tell
from fracas.games.pow.rules.rolls import Attempt
from fracas.games.pow.state.fight import PowFight
from fracas.games.pow.state.fighter import HIT, MISSED, OUT_OF_DATE, Fighter
from fracas.games.pow.state.sheet import HIGHEST, Range, joined


def note_roll(fight: PowFight, attacker: Fighter, target: Fighter, roll: Attempt) -> None:
    """Players learn from their own side's rolls. A Misfortune fails whatever the range."""
    is_theirs = attacker.entrant.player or attacker.side == fight.party
    is_telling = not roll.is_misfortune and 0 <= roll.total <= HIGHEST
    if is_theirs and is_telling and target.side != attacker.side:
        target.mark(roll.total, HIT if roll.success else MISSED)


def widen(fight: PowFight, fighter: Fighter, by: int, to: Range | None) -> None:
    """Move each end out `by` so much, and add the range `to`.

    Every miss on its strip goes out of date. To spare some would show where the range lies.
    """
    parts = [(low - by, high + by) for low, high in fighter.hit_range.parts]
    fighter.hit_range = joined(parts if to is None else [*parts, *to.parts])
    tell(fight, fighter, WIDENED)
    if fighter.lore.misses == 0:
        return
    for namesake in fight.combatants:
        if namesake.lore is fighter.lore:
            for roll, mark in enumerate(namesake.marks):
                if mark == MISSED:
                    namesake.mark(roll, OUT_OF_DATE)
