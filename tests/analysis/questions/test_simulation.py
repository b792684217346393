import statistics

import pytest

import fracas
from fracas.analysis.output.pages import combatants_table
from fracas.core.events.records import StateChanged
from fracas.core.text.words import percent
from fracas.games.novus import Plain, Smart, dodge
from tests.games.novus.kit import encounter, foe, hero

MANY = 200_000 if fracas.COMPILED else 5_000


def within_sampling_error(expected, deviation):
    return pytest.approx(expected, abs=4 * deviation / MANY**0.5)


@pytest.mark.one_build
def test_the_duel_has_its_known_chance_and_length():
    result = fracas.simulate("novus-duel", MANY, seed=1)
    assert result.chance("orc") == within_sampling_error(0.53935, deviation=0.5)
    assert result.mean_rounds == within_sampling_error(4.5798, deviation=1)


@pytest.mark.one_build
def test_and_so_has_the_duel_with_an_ogre_of_52_hits():
    weaker = {"include": ["novus-duel"], "combatants": [{"name": "Ogre", "hits": 52}]}
    duel = {"game": "novus", "tactics": "plain", "rules": {"snags": False}, **weaker}
    assert fracas.simulate(duel, MANY, seed=1).chance() == within_sampling_error(0.89835, 0.31)


def test_a_seed_gives_these_very_fights_on_every_build():
    """A record, and no rule: it holds the two builds together. A change of play will move it."""
    found = {}
    for name in ("novus-duel", "novus-ambush", "novus-gatehouse"):
        result = fracas.simulate(name, 100, seed=1)
        found[name] = (result.wins[result.party], result.attacks)
    assert found == {
        "novus-duel": (53, 875),
        "novus-ambush": (38, 3431),
        "novus-gatehouse": (98, 2571),
    }


def test_a_fight_in_which_no_one_can_hurt_anyone_is_a_draw():
    fight = encounter(
        hero(armor_rating=999), foe(armor_rating=999), tactics="plain", rules={"snags": False}
    )
    result = fracas.simulate(fight, 5, seed=1)
    assert (result.draws, result.rounds, result.typical_win) == (5, {200: 5}, None)


def test_sides_that_are_walled_apart_draw():
    grid = {"size": [5, 5], "walls": [[2, y] for y in range(5)]}
    result = fracas.simulate(encounter(hero(at=[0, 0]), foe(at=[4, 4]), grid=grid), 5)
    assert (result.draws, result.attacks) == (5, 0)


def test_the_typical_win_is_of_median_length_and_no_loss_is_worse_than_the_worst():
    ambush = fracas.load("novus-ambush")
    result = fracas.simulate(ambush, 60, seed=2)
    fights = [fracas.fight(ambush, seed=2, index=index) for index in range(60)]
    wins = [each.rounds for each in fights if each.winner == "party"]
    typical, worst = fights[result.typical_win], fights[result.worst_loss]

    def deaths(fight):
        return sum(each.state == "dead" for each in fight.combatants[:4])

    assert (typical.winner, typical.rounds) == ("party", statistics.median_high(wins))
    assert worst.winner == "raiders"
    assert deaths(worst) == max(deaths(each) for each in fights if each.winner == "raiders")
    assert result.player_death == sum(deaths(each) > 0 for each in fights) / 60


def test_what_one_side_deals_the_other_takes():
    orc, ogre = fracas.simulate("novus-duel", 50, seed=1).combatants
    assert orc.damage_dealt == ogre.damage_taken > 84 / 2


def test_a_run_that_is_stopped_equals_a_shorter_one():
    stopped = fracas.simulate("novus-duel", 10**6, seed=1, jobs=1, progress=lambda done: done < 50)
    shorter = fracas.simulate("novus-duel", stopped.fights, seed=1)
    assert stopped.to_dict() == shorter.to_dict() | {"interrupted": True}


class Coward(Plain):
    def take_turn(self, fight, me):
        if not me.has("prone"):
            dodge(fight, me)


class Trip(Smart):
    def __init__(self):
        super().__init__()
        self.asked = 0

    def choose_boon(self, fight, blow):
        self.asked += 1
        return "knock prone" if self.asked == 1 else "none"


def test_tactics_of_ones_own_play_whoever_they_are_given():
    result = fracas.simulate("novus-duel", 20, tactics={"ogre": Coward})
    assert (result.chance("orc"), result.combatants[0].damage_taken) == (1, 0)


def test_each_fight_gets_them_afresh_and_their_hooks_are_called():
    fight = encounter(hero(bonus=50, damage=0), foe(hits=300, damage=0))
    for index in range(2):
        story = str(
            fracas.fight(fight, seed=1, index=index, tactics={"Hero": Trip, "foes": Coward})
        )
        assert story.count("Hero takes") == story.count("Hero takes Knock Prone") == 1


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n": 0}, "the number of fights is 0"),
        ({"jobs": 0}, "the number of jobs is 0"),
        ({"seed": 2**70}, "seed is"),
        ({"tactics": "brut"}, 'Did you mean "brute"'),
        ({"tactics": {"ogres": "brute"}}, "Did you mean"),
        ({"tactics": Coward()}, "not an instance"),
    ],
)
def test_bad_options(options, message):
    with pytest.raises(fracas.InputError, match=message):
        fracas.simulate("novus-duel", **options)


def test_a_fight_needs_two_sides():
    with pytest.raises(fracas.InputError, match='needs two sides, and only "party"'):
        fracas.simulate("novus-party")


def test_ever_down_counts_those_who_are_raised_again():
    result = fracas.simulate("pow-moor", 40, seed=1, jobs=1)
    replays = [fracas.fight("pow-moor", seed=1, index=index) for index in range(40)]
    falls = [
        {e.who for e in each.events if isinstance(e, StateChanged) and e.state in ("down", "dead")}
        for each in replays
    ]
    for each in result.combatants:
        assert each.ever_down == sum(each.name in fallen for fallen in falls) / 40
    raised = next(each for each in result.combatants if each.ever_down > each.down)
    row = next(row for row in combatants_table(result).rows if row[0] == raised.name)
    assert row[2] == percent(raised.ever_down)


@pytest.mark.parametrize(
    ("game", "sheet", "rounds"),
    [("pow", {"hp": 9, "hit_range": "1-50"}, 3), ("toad", {"vit": 9, "asleep": True}, 200)],
)
def test_every_verdict_tells_of_fights_that_no_one_can_finish(game, sheet, rounds):
    pair = [{"name": "A", "player": True, **sheet}, {"name": "B", **sheet}]
    file, key = {"game": game, "max_rounds": rounds, "combatants": pair}, f"B.{next(iter(sheet))}"
    result = fracas.simulate(file, 2, jobs=1)
    assert (result.draws, result.stalemates) == (2, 2)
    for each in (
        result,
        fracas.gauntlet([file], 2, jobs=1),
        fracas.study(file, {key: [1, 2]}, 2, jobs=1),
        fracas.balance(file, key, 0.5, n=1, jobs=1),
    ):
        assert "ends in a stalemate or runs out of rounds in 100%" in str(each)
