from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

import pytest

import fracas
from fracas.core.dice.generator import Generator
from fracas.core.expert.contest import Contest, as_known
from fracas.core.expert.tactics import Expert
from tests.games.novus import kit as novus
from tests.games.pow import kit as pow_kit
from tests.games.toad import kit as toad

KITS = {"novus": novus, "toad": toad, "pow": pow_kit}
HEALTH = {"novus": "hits", "toad": "vit", "pow": "hp"}
# In ToAd the hero would retaliate against a blow, which is no choice of a turn.
WEAK = {"toad": {"attacks": [{"name": "Pebble", "hit": 1, "damage": "1^0", "range": 9}]}}
BURSTS = {"traits": [{"name": "Burst", "when": "falls", "on": "enemies", "damage": 900}]}


def expert(game):
    return lambda: Expert(game, playouts=60)


def with_a_bomb(game, **orders):
    """`smart` goes for the weakest, whose fall takes the hero with it. The other is the goal."""
    kit, health = KITS[game], HEALTH[game]
    bomb = kit.foe("Bomb", **{health: 1}, **BURSTS, **WEAK.get(game, {}), flees_without="Chief")
    return kit.hero(**orders), kit.foe("Chief", **{health: 12}, **WEAK.get(game, {})), bomb


@pytest.mark.parametrize("game", KITS)
def test_it_sees_what_smart_does_not(game):
    fight = KITS[game].encounter(*with_a_bomb(game))
    chances = [
        fracas.simulate(fight, 20, seed=1, jobs=1, tactics={"heroes": each}).chance()
        for each in ("smart", expert(game))
    ]
    assert chances[1] > chances[0] + 0.3


@pytest.mark.parametrize("game", KITS)
def test_it_obeys_its_orders_all_the_same(game):
    scene = KITS[game].Scene(*with_a_bomb(game, targets=["Bomb"]))
    assert "Chief with" not in scene.play(expert(game), dice=[5] * 40)


@pytest.mark.parametrize("game", KITS)
def test_choosing_neither_rolls_nor_reads_the_fights_dice(game):
    def chosen(seed):
        scene = KITS[game].Scene(*with_a_bomb(game))
        scene.fight.source.dice = dice = Generator(seed)
        contest = Contest(scene.engine, as_known(scene.fight))
        contest.run(40)
        assert dice.die(10**6) == Generator(seed).die(10**6)
        return [(each.events, each.scores) for each in contest.contenders]

    assert chosen(1) == chosen(2)


def test_the_close_contenders_get_most_of_the_playouts():
    scene = novus.Scene(novus.hero(), *(novus.foe(name, hits=5) for name in "ABCDEF"))
    contest = Contest(scene.engine, as_known(scene.fight))
    entered = list(contest.contenders)
    contest.run(300)
    played = sorted(len(each.scores) for each in entered)
    assert len(entered) > 6
    assert 300 <= sum(played) < 300 + len(entered)
    assert played[-3] > 5 * played[0]


def test_it_knows_nothing_of_the_hidden_or_of_a_wave():
    foes = toad.foe(), toad.foe("Lurker", hidden=True), toad.foe("Wave", arrives=2)
    known = as_known(toad.Scene(toad.hero(), toad.hero("Help", arrives=2), *foes).fight)
    assert [each.name for each in known.enemies(known.acting)] == ["Foe"]
    assert [side.due for side in known.sides] == [1, 0]


def test_a_file_can_name_it_and_workers_play_it_alike():
    sides = novus.hero(hits=10, tactics="expert"), novus.foe(hits=10)
    here, there = (
        fracas.simulate(novus.encounter(*sides), 4, seed=1, **keys)
        for keys in ({"jobs": 1}, {"executor": ProcessPoolExecutor(1, get_context("spawn"))})
    )
    assert here == there
