import pytest

import fracas
from fracas import analysis
from fracas.analysis.questions.course import day_of_one
from fracas.analysis.running.runner import Runner
from tests.analysis.output.reports.kit import Reading, fight, foe, hero, reported, text_of

pytestmark = pytest.mark.one_build


def test_the_neighbors_come_first_and_then_the_very_fights_that_confirmed_the_answer():
    encounter = fight(hero(10, "1d6"), foe(9, "1d6"))
    result, page = reported("balance", encounter, "Foe.hp", 0.3, side="foes", n=40)
    assert str(result) in page.text
    assert [row[:2] for row in page.rows("What to change")] == [
        [str(each.value), str(each)] for each in result.neighbors
    ]
    assert page.charts[:2] == ["The chance that foes wins", "Outcomes"]
    assert "the target, 30%" in text_of(page.chart(page.charts[0]))
    assert f'40 fights of seed 2. Side "foes" wins {result.answer}.' in page.text
    assert page.rows("If the others")[0][1] == str(result.answer)


def test_dice_are_named_along_the_axis_and_a_stop_leaves_out_the_fight():
    encounter = fracas.load(fight(hero(10, "1d6"), foe(9, "1d6")))
    result = fracas.balance(encounter, "Foe.Club.damage", 0.5, aim="death", n=20, seed=1, jobs=1)
    runner = Runner(1)
    runner.stopped = True
    page = Reading(analysis.balance_report(result, day_of_one(encounter, "party", 2, None), runner))
    assert page.charts == ["The chance that a player character dies"]
    assert result.tried[0].value in page.labels(page.charts[0])
    assert "So its charts, its fights in words and the other ways" in page.text
    assert runner.played == 0
