import pytest

import fracas
from fracas.analysis.output.reports.health import watch_days
from fracas.analysis.questions.course import day_of_one
from tests.analysis.output.reports.kit import fight, foe, hero


def day(encounter):
    return day_of_one(fracas.load(encounter), "party", 1, None)


def test_health_is_noted_at_the_start_and_after_each_round():
    course = watch_days(day(fight(hero(damage=4), foe(hp=12, damage=0, health=9))), 0, 2).courses[0]
    assert course.mean_health(0) == [10, 10, 10, 10]
    assert course.mean_health(1) == [9, 9 - 4, 9 - 8, 0]


@pytest.mark.parametrize("example", ["novus-duel", "toad-duel", "pow-duel"])
def test_the_last_round_holds_the_health_that_every_fight_of_the_simulation_ended_with(example):
    result = fracas.simulate(example, 12, seed=1, jobs=1)
    watched = watch_days(day(example), 0, 5)
    watched.add(watch_days(day(example), 5, 7))
    course = watched.courses[0]
    assert course.lengths == result.rounds
    assert len(result.rounds) > 1
    for side, each in enumerate(result.combatants):
        health = course.mean_health(side)
        assert (health[0], health[-1]) == (each.full_health, pytest.approx(each.mean_health))


def test_the_median_fight_has_as_many_worse_as_better():
    def lead(index):
        ours, theirs = fracas.fight("pow-duel", seed=1, index=index).combatants
        return max(0, ours.health) - max(0, theirs.health)

    assert lead(watch_days(day("pow-duel"), 0, 9).median) == sorted(map(lead, range(9)))[4]
