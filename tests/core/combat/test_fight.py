import pytest

import fracas
from fracas.core.combat.fight import Ending
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Source
from fracas.core.events.log import SILENT
from tests.games.novus.kit import NOVUS, foe, hero


class HoldOut(Ending):
    """The heroes win if they last that many rounds."""

    def __init__(self, rounds):
        self.rounds = rounds

    def is_out_of_time(self, fight):
        return fight.round >= self.rounds

    def winner(self, fight):
        return super().winner(fight) or "heroes"


class FirstBlood(Ending):
    def is_reached(self, fight):
        return any(each.damage_taken for each in fight.combatants)

    def winner(self, fight):
        return next(each.entrant.side for each in fight.combatants if not each.damage_taken)


@pytest.mark.parametrize(
    ("ending", "result"), [(HoldOut(3), ("heroes", 3)), (FirstBlood(), ("foes", 1))]
)
def test_an_ending_can_be_replaced_and_a_copy_keeps_it(ending, result):
    everyone = [hero(hits=9000, bonus=-500), foe(hits=9000, bonus=50)]
    encounter = fracas.load({"game": "novus", "combatants": everyone, "rules": {"snags": False}})
    tactics = [NOVUS.tactics["plain"]() for _ in everyone]
    fight = NOVUS.referee.set_up(encounter, Source(Generator(1), tactics), SILENT)
    fight.ending = ending
    copy = fight.copy()
    NOVUS.referee.play(copy, tactics)
    assert (copy.winner, copy.round) == result
