import pytest

import fracas
from fracas.analysis.output.reports.health import watch_days
from fracas.analysis.output.reports.stories import story, typical, worst
from fracas.analysis.questions.course import day_of_one
from tests.analysis.output.reports.kit import fight, foe, hero

pytestmark = pytest.mark.one_build


@pytest.mark.parametrize("example", ["novus-duel", "toad-duel", "pow-duel"])
def test_a_story_has_every_line_and_a_heading_for_each_round_and_the_end(example):
    replay = fracas.fight(example, seed=1)
    lines = story(replay, 600).lines
    assert [text for _, text in lines] == [t.strip() for t in replay.story.splitlines() if t]
    headings = [text for role, text in lines if role == "heading"]
    assert headings[:-1] == [f"Round {n + 1}" for n in range(replay.rounds)]
    assert headings[-1].startswith("Winner")


def test_a_long_story_keeps_its_start_and_its_end_and_counts_the_rest():
    replay = fracas.fight(fight(hero(hp=999, damage=1), foe(hp=999, damage=1)), seed=1)
    whole, lines = story(replay, 10**6).lines, story(replay, 40).lines
    assert lines == [*whole[:20], ("gap", f"… {len(whole) - 40:,} lines left out …"), *whole[-20:]]
    assert lines[-1] == ("heading", "A draw after 200 rounds.")


def test_where_wins_are_usual_the_typical_fight_is_the_simulations_typical_win():
    encounter = fracas.load(fight(hero(12, "1d6"), foe(8, "1d6")))
    result = fracas.simulate(encounter, 40, seed=1, jobs=1)
    day = day_of_one(encounter, "party", 1, None)
    assert typical(day, [result], watch_days(day, 0, 40), "fight")[0] == result.typical_win


def test_a_rare_win_is_not_called_typical():
    encounter = fracas.load(fight(hero(6, "1d6"), foe(10, "1d6")))
    result, day = (
        fracas.simulate(encounter, 40, seed=1, jobs=1),
        day_of_one(encounter, "party", 1, None),
    )
    assert 0 < result.chance() < 0.5
    index, _ = typical(day, [result], watch_days(day, 0, 40), "fight")
    assert fracas.fight(encounter, seed=1, index=index).winner == "foes"


def test_with_no_loss_the_worst_day_is_one_that_is_drawn():
    day = fracas.gauntlet([fight(), fight(foe(hp=99), max_rounds=1, name="Wall")], 2, jobs=1)
    _, why = worst([stage.simulation for stage in day.stages], "day")
    assert why == "No fight was lost. This is the closest call, in Wall."
