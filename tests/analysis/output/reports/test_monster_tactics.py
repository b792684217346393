import pytest

import fracas
from fracas.analysis.output.reports import monster_tactics
from fracas.analysis.output.reports.monster_tactics import (
    as_brute,
    at_random,
    monsters_section,
    with_monsters_played,
)
from fracas.analysis.questions.course import day_of_one
from fracas.analysis.questions.margins import with_margin
from fracas.analysis.running.runner import Runner
from fracas.games.pow.tactics.plain import Plain
from tests.analysis.output.reports.kit import fight, fighter, foe, hero


class Stubborn(Plain):
    def target_for(self, fight, me):
        return fight.enemies(me)[0]


def victims(day, fights):
    """Whom the monsters hurt, in each fight."""
    played = (day.jobs[0].play(index) for index in range(fights))
    return [[c.name for c in each.combatants if c.side == 0 and c.damage_taken] for each in played]


def one_blow(tactics=None, **orders):
    party = [hero(hp, 0, name) for name, hp in (("First", 30), ("Weak", 20), ("Last", 40))]
    return day_of_one(fracas.load(fight(*party, foe(**orders), max_rounds=1)), "party", 1, tactics)


@pytest.mark.parametrize("tactics", ["plain", "brute", "smart", Stubborn])
def test_random_targets_are_random_under_any_tactics(tactics):
    hurt = victims(with_monsters_played(one_blow({"foes": tactics}), at_random), 90)
    assert all(15 <= hurt.count([name]) <= 45 for name in ("First", "Weak", "Last"))


def test_a_brute_goes_for_the_weakest_whatever_its_orders_were():
    assert (
        victims(with_monsters_played(one_blow(targets="random"), as_brute), 10) == [["Weak"]] * 10
    )


def test_each_row_is_the_simulation_of_what_it_says_up_to_the_cap(monkeypatch):
    def encounter(**orders):
        party = hero(9, "1d6"), hero(4, "1d10", "Frail")
        return fight(*party, foe(14, "1d6", **orders), fighter("Wolf", "wild", 6, "1d4", **orders))

    def row(**orders):
        result = fracas.simulate(encounter(**orders), 60, seed=1, jobs=1)
        deaths = round(result.player_death * 60)
        return [with_margin(result.wins["party"], 60), with_margin(deaths, 60), "60"]

    monkeypatch.setattr(monster_tactics, "MOST_PLAYED", 60)
    day = day_of_one(fracas.load(encounter()), "party", 1, None)
    table = monsters_section(day, 100, 0.5, 0.5, Runner(1)).blocks[0]
    assert row(targets="random") != row(tactics="brute")
    assert [each[1:] for each in table.rows] == [
        [with_margin(50, 100), with_margin(50, 100), "100", "plain tactics"],
        [*row(targets="random"), "plain tactics, random targets"],
        [*row(tactics="brute"), "brute tactics"],
    ]
