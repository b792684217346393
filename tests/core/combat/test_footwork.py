import pytest

import fracas
from fracas.core.map.grid import distance
from tests.games.novus import kit as novus
from tests.games.toad import kit as toad

KITS = {"novus": novus, "toad": toad}
BOWS = {
    "novus": {"attacks": [{"name": "Short Bow", "bonus": 10, "damage": 5}], "move": 20},
    "toad": {"attacks": [{"name": "Short Bow", "hit": 20, "damage": "5^0", "range": 30}]},
}
FIELD = {"size": [40, 9]}
GATE = FIELD | {"walls": [[12, y] for y in range(9) if y != 4]}

in_each_game = pytest.mark.parametrize("game", KITS)
under_any_tactics = pytest.mark.parametrize("tactics", ["plain", "brute", "smart"])


def turn(game, me, *others, grid=FIELD, tactics="smart"):
    """Where the first is after its turn, and what it did."""
    scene = KITS[game].Scene(me, *others, grid=grid)
    story = scene.play(scene.engine.tactics[tactics], dice=[5] * 40)
    return scene.hero.at, story


def hero(game, name="Hero", **keys):
    return KITS[game].hero(name, **keys)


def archer(game, name="Hero", **keys):
    return KITS[game].hero(name, **BOWS[game], **keys)


def foe(game, name="Foe", **keys):
    return KITS[game].foe(name, **keys)


@in_each_game
@under_any_tactics
def test_one_who_holds_stays_where_it_is_and_strikes_what_is_in_reach(game, tactics):
    me, far = hero(game, at=[5, 4], stance="hold", targets=["Far"]), foe(game, "Far", at=[9, 4])
    assert turn(game, me, far, tactics=tactics)[0] == (5, 4)
    at, story = turn(game, me, far, foe(game, "Near", at=[6, 4]), tactics=tactics)
    assert (at, "attacks Near" in story) == ((5, 4), True)


@in_each_game
@under_any_tactics
def test_one_who_skirmishes_shoots_and_backs_away(game, tactics):
    me = archer(game, at=[10, 4], stance="skirmish")
    at, story = turn(game, me, foe(game, at=[12, 4]), tactics=tactics)
    assert ("with Short Bow" in story, distance(at, (12, 4)) > 2) == (True, True)


@in_each_game
@under_any_tactics
def test_a_guard_stands_between_its_charge_and_the_enemy(game, tactics):
    me, charge = hero(game, at=[5, 6], stance="guard Lady"), hero(game, "Lady", at=[5, 4])
    assert turn(game, me, charge, foe(game, at=[30, 4]), tactics=tactics)[0] == (6, 4)
    assert " Foe with" in turn(game, me, charge, foe(game, at=[6, 3]), tactics=tactics)[1]


@in_each_game
def test_a_smart_archer_keeps_its_distance_unless_it_is_to_advance(game):
    # A Novus bow leaves one point, which goes on loading it.
    darts = {"attacks": [{"name": "Darts", "bonus": 10, "damage": 5, "range": 60}], "move": 20}
    me, enemy = archer(game, at=[10, 4]) | (darts if game == "novus" else {}), foe(game, at=[12, 4])
    assert distance(turn(game, me, enemy)[0], (12, 4)) > 2
    assert turn(game, me | {"stance": "advance"}, enemy)[0] == (10, 4)


@in_each_game
def test_a_smart_archer_does_not_run_ahead_of_its_friends(game):
    me, lurker = archer(game, at=[8, 0]), foe(game, at=[13, 0])
    friend = hero(game, "Friend", at=[6, 0])
    alone, together = (turn(game, me, *e, lurker, grid=GATE)[0] for e in ([], [friend]))
    assert (alone != (8, 0), together) == (True, (8, 0))


@in_each_game
def test_with_more_who_shoot_a_smart_fighter_holds_the_doorway(game):
    others = archer(game, "Archer", at=[5, 4]), foe(game, at=[38, 4])
    assert turn(game, hero(game, at=[9, 4]), *others, grid=GATE)[0] == (12, 4)
    assert turn(game, hero(game, at=[12, 4]), *others, grid=GATE)[0] == (12, 4)
    assert turn(game, hero(game, at=[12, 4], stance="advance"), *others, grid=GATE)[0][0] > 12


@in_each_game
def test_in_the_open_it_screens_them(game):
    others = archer(game, "Archer", at=[5, 4]), foe(game, at=[38, 4])
    assert turn(game, hero(game, at=[4, 2]), *others)[0][0] == 7


@in_each_game
def test_it_does_not_wait_for_a_swordsman_who_has_a_bow_too(game):
    enemy = foe(game, at=[38, 4])
    enemy["attacks"] = enemy["attacks"] + BOWS[game]["attacks"]
    others = archer(game, "Archer", at=[5, 4]), enemy
    assert turn(game, hero(game, at=[12, 4]), *others, grid=GATE)[0][0] > 12


def test_in_novus_it_stops_a_run_short_of_a_swordsman_but_not_of_one_with_a_bow():
    me, enemy = novus.hero(at=[0, 4], move=10), novus.foe(at=[9, 4])
    with_a_bow = enemy | {"attacks": enemy["attacks"] + BOWS["novus"]["attacks"]}
    friend = archer("novus", "Archer", at=[0, 0])
    rival = novus.foe("Rival", at=[39, 0], **BOWS["novus"])  # So that no one gains by waiting.
    stops = [turn("novus", me, friend, each, rival)[0][0] for each in (enemy, with_a_bow)]
    assert stops == [9 - 1 - 4, 9 - 1]  # A run is twice a walk of 2 squares.


@in_each_game
def test_it_stops_waiting_for_an_enemy_who_is_not_coming(game):
    sides = hero(game, at=[12, 4]), archer(game, "Archer", at=[5, 0])
    fight = KITS[game].encounter(*sides, foe(game, at=[38, 0], stance="hold"), grid=GATE)
    assert fracas.simulate(fight, 3, seed=1).wins["heroes"] == 3


def test_a_wizard_who_is_out_of_range_walks_into_range_and_no_farther():
    spark = {"name": "Spark", "score": 20, "toll": 0, "damage": "20^0", "range": 3}
    friend, enemy = toad.hero("Friend", at=[29, 4]), toad.foe(at=[30, 4])
    at, story = turn("toad", toad.hero(at=[5, 4], spells=[spark]), friend, enemy)
    assert (at, "running" in story) == ((10, 4), False)
