import random

import pytest

import fracas
from fracas.core.combat.fight import Ending
from fracas.core.dice.generator import Generator
from fracas.core.dice.source import Source
from fracas.core.events.log import SILENT
from fracas.core.map.grid import distance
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


@pytest.mark.parametrize("size", [12, 20, 80])
def test_those_nearby_are_found_in_a_crowd_as_a_look_at_everyone_would_find_them(size):
    squares = random.Random(size).sample([[x, y] for x in range(size) for y in range(size)], 120)
    armies = [
        foe("Red", side="red", count=60, at=squares[:60]),
        foe("Blue", count=60, at=squares[60:]),
    ]
    encounter = fracas.load({"game": "novus", "combatants": armies, "grid": {"size": [size] * 2}})
    fight = NOVUS.referee.set_up(encounter, Source(Generator(1), []), SILENT)
    for me in fight.combatants:
        by_distance = sorted(fight.enemies(me), key=lambda each: distance(me.at, each.at))
        assert fight.nearest_enemies(me, 4, me.at) == by_distance[:4]
        assert fight.within(me.at, 3) == [e for e in fight.combatants if distance(me.at, e.at) <= 3]
