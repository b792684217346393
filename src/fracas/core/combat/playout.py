"""A copy of a fight that is played on to its end, to see how a turn works out."""

from typing import Any, Final, cast

from fracas.core.combat.combatant import DEAD, GONE, Combatant
from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.core.combat.fight import Fight
from fracas.core.combat.referee import Referee
from fracas.core.combat.tactics import Tactics, TacticsFactory
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Chooser, Source
from fracas.core.events.log import SILENT

WHOLE: Final = 1_000  # Shares are out of this.


class Playout:
    """Each turn has its own stream of dice.

    So two playouts of one seed have much the same luck, however differently they began.
    """

    def __init__(self, start: Fight[Combatant], factory: TacticsFactory, seed: int) -> None:
        self.seed = seed
        self.gone = {each.index for each in start.combatants if each.state == GONE}
        self.dice = Generator(seed)
        self.tactics: list[Tactics[Any, Any]] = [factory() for _ in start.combatants]
        self.fight = start.copy(Source(self.dice, cast("list[Chooser]", self.tactics)), SILENT)

    def play_rounds(self, referee: Referee[Any, Any], rounds: int) -> None:
        fight = self.fight
        last = fight.round + rounds
        while not fight.over and fight.round < last:
            self.dice.start(self.seed, fight.round * MOST_COMBATANTS + fight.acting.index)
            referee.play_turn(fight, self.tactics)

    def is_won_by(self, side: int) -> bool:
        return self.fight.winner == self.fight.sides[side].name

    def deaths_on(self, side: int) -> int:
        """Of player characters."""
        everyone = self.fight.combatants
        return len([e for e in everyone if e.side == side and e.state == DEAD and e.entrant.player])

    def lead_of(self, side: int) -> int:
        """The share of its health that it has left, less the share that the others have.

        Those who were gone at the start don't count, since they may be a secret.
        """
        ours = ours_in_full = theirs = theirs_in_full = 0
        for each in self.fight.combatants:
            if each.index in self.gone:
                continue
            left = each.health if each.up or each.is_safe else 0
            if each.side == side:
                ours, ours_in_full = ours + left, ours_in_full + each.entrant.full_health
            else:
                theirs, theirs_in_full = theirs + left, theirs_in_full + each.entrant.full_health
        return WHOLE * ours // max(1, ours_in_full) - WHOLE * theirs // max(1, theirs_in_full)
