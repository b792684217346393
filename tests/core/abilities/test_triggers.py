import pytest

import fracas
from fracas.core.combat.encounter import MOST_COMBATANTS
from fracas.games.pow.rules.wounds import wound
from tests.games.pow.kit import BLADE, HIT, MISS, Scene, encounter, foe, hero

TORCH = {"name": "Torch", "damage": 9, "tags": ["Fire"]}


def trait(when, **keys):
    return {"traits": [{"name": "Knack", "when": when, **keys}]}


def hurt(scene, one, amount):
    wound(scene.fight, one, amount, scene.log.figure("", amount), "", None)
    scene.fight.resolve()


def test_it_regenerates_as_its_turn_starts_and_never_above_full():
    scene = Scene(hero(), foe(regenerates=4, health=94))
    healths = []
    for _ in range(2):
        scene.next()
        healths.append(scene.foe.health)
        scene.next()
    assert healths == [94 + 4, 100]


def test_fire_stops_only_the_next_regaining():
    scene = Scene(hero(attacks=[TORCH]), foe(regenerates={"amount": 4, "unless": "fire"}))
    scene.attack(*HIT)
    scene.next()
    assert scene.foe.health == 100 - 9
    scene.next(2)
    assert scene.foe.health == 100 - 9 + 4


def test_it_may_regenerate_only_every_so_many_rounds():
    scene = Scene(hero(), foe(regenerates={"amount": 4, "every": 3}, health=50))
    scene.next(2 * 7)
    assert scene.foe.health == 50 + 2 * 4


@pytest.mark.parametrize(("when_down", "health"), [(False, 0), (True, 4)])
def test_it_regains_while_down_only_if_it_says_so(when_down, health):
    scene = Scene(hero(), hero("Troll", regenerates={"amount": 4, "when_down": when_down}), foe())
    hurt(scene, scene["Troll"], 100)
    scene.next()
    assert (scene["Troll"].health, scene["Troll"].up) == (health, when_down)


def test_bloodied_fires_once_at_half_health():
    scene = Scene(hero(), foe(**trait("bloodied", healing=10)))
    healths = []
    for amount in (49, 1, 20):
        hurt(scene, scene.foe, amount)
        healths.append(scene.foe.health)
    assert healths == [51, 50 + 10, 40]


def test_hits_and_is_hit_fall_on_the_other_party_and_a_miss_fires_neither():
    scene = Scene(hero(**trait("hits", damage=3)), foe(**trait("is hit", damage=5)))
    scene.attack(*MISS)
    scene.next(2)
    scene.attack(*HIT)
    assert scene.healths() == [100 - 5, 100 - 9 - 3]


def test_one_that_a_blow_fells_is_not_hit_but_falls():
    traits = [
        {"name": "Thorns", "when": "is hit", "damage": 5},
        {"name": "Burst", "when": "falls", "on": "enemies", "damage": 7},
    ]
    scene = Scene(hero(), foe(health=9, traits=traits))
    scene.attack(*HIT)
    assert scene.hero.health == 100 - 7


def test_a_traits_attack_fires_no_trait_that_waits_on_a_hit():
    riposte = trait("is hit", attack=BLADE["name"])
    scene = Scene(hero(**riposte), foe(**riposte))
    scene.attack(*HIT, *HIT)
    assert scene.healths() == [100 - 9, 100 - 9]


def test_only_a_first_fall_fires_falls_and_ally_falls():
    undying = hero("Zombie", **trait("falls", healing=5))
    scene = Scene(hero(health=50, **trait("ally falls", healing=2)), undying, foe())
    for _ in range(2):
        hurt(scene, scene["Zombie"], 100)
    assert scene.healths()[:2] == [50 + 2, 0]


def test_a_traits_condition_lasts_the_fight_and_its_uses_run_out():
    curse = trait("turn starts", on="enemies", damage=1, condition="cursed", uses=2)
    scene = Scene(hero(**curse), foe())
    scene.next(2 * 5)
    assert (scene.foe.health, scene.foe.has("cursed")) == (100 - 2, True)


def test_a_chance_is_rolled_on_a_d100():
    scene = Scene(hero(), foe(**trait("round ends", on="enemies", damage=6, chance="30%")))
    scene.dice.left += [31, 30]
    scene.next(2 * 2)
    assert scene.hero.health == 100 - 6
    assert "Foe rolls for Knack: 31 on a d100, against 30 or less. Failure." in scene.story()


def test_the_summoned_act_from_the_next_round_and_summon_no_more():
    call = trait("turn starts", summons="Imp", count=2, uses=1)
    scene = Scene(hero(), foe(**call), foe("Imp", absent=True, hp=7, **call))
    turns = [scene.next() for _ in range(5)]
    assert turns == ["Foe", "Hero", "Foe", "Imp 2", "Imp 3"]
    assert scene.healths() == [100, 100, 7, 7]


@pytest.mark.one_build
def test_summoning_stops_with_a_notice_at_the_limit():
    swarm = foe(**trait("fight starts", summons="Imp", count=1_000), count=3)
    loaded = encounter(hero(), swarm, foe("Imp", absent=True), max_rounds=1, tactics="plain")
    fight = fracas.fight(loaded, seed=1)
    assert len(fight.combatants) == MOST_COMBATANTS
    assert "at its limit of combatants" in str(fight)
