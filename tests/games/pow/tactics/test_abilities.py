"""How each tactics plays abilities, ranks and goals."""

import pytest

from fracas.games.pow import Brute, Plain, Smart
from tests.games.pow.kit import BLADE, HIT, MISS, Scene, foe, hero

EVERY = pytest.mark.parametrize("tactics", [Plain, Brute, Smart])
TORCH = {"name": "Torch", "damage": 6, "tags": "fire"}
LATE = foe(arrives=5)


def turn(*combatants, tactics=Smart, **keys):
    return Scene(*combatants, **keys).play(tactics, dice=MISS * 4)


def waiting(tactics, *party):
    scene = Scene(*party, LATE, turn_rolls=range(90, 90 - len(party), -1))
    told = len(scene.log.events)
    tactics().play(scene.fight, scene.hero)
    return scene.story(told)


@pytest.mark.parametrize(
    ("tactics", "damage", "attacks"), [(Plain, 1, 0), (Brute, 1, 2), (Brute, 20, 0), (Smart, 1, 2)]
)
def test_plain_uses_any_power_and_the_others_only_a_better_one(tactics, damage, attacks):
    me = hero(routine="Blade, Blade", powers={"name": "Shout", "damage": damage})
    story = turn(me, foe(), tactics=tactics)
    assert (story.count("attacks"), "Shout" in story) == (attacks, not attacks)


@pytest.mark.parametrize(("tactics", "weapon"), [(Plain, "Torch"), (Brute, "Axe"), (Smart, "Axe")])
def test_one_great_blow_can_beat_a_routine(tactics, weapon):
    me = hero(attacks=[TORCH, {"name": "Axe", "damage": 13}], routine="Torch, Torch")
    assert f"with {weapon}" in turn(me, foe(), tactics=tactics)


@pytest.mark.parametrize(
    ("keys", "weapon"),
    [
        ({}, "Blade"),
        ({"regenerates": {"amount": 5, "unless": "fire"}}, "Torch"),
        ({"vulnerable": "fire"}, "Torch"),
    ],
)
def test_smart_chooses_fire_against_a_troll(keys, weapon):
    assert f"with {weapon}" in turn(hero(attacks=[BLADE, TORCH]), foe(**keys))


@pytest.mark.parametrize("key", ["attacks", "powers"])
@pytest.mark.parametrize(("hp", "fires"), [(3, False), (100, True)])
def test_smart_saves_its_last_charge_for_a_foe_that_is_worth_it(key, hp, fires):
    wand = {"name": "Wand", "damage": 30, "uses": 1}
    me = hero(**{key: [BLADE, wand] if key == "attacks" else [wand]})
    assert ("Wand" in turn(me, foe(hp=hp))) == fires


@EVERY
def test_an_attack_that_has_run_out_is_passed_over(tactics):
    me = hero(attacks=[BLADE | {"uses": 1, "used": 1}, TORCH])
    assert "with Torch" in turn(me, foe(), tactics=tactics)


@EVERY
@pytest.mark.parametrize("targets", ["best", "nearest"])
def test_it_goes_for_the_front_rank(tactics, targets):
    back = foe("Back", rank="back", hp=1)
    assert "attacks Foe" in turn(hero(targets=targets), back, foe(), tactics=tactics)


@EVERY
def test_from_the_back_it_makes_no_attack_but_uses_a_power(tactics):
    back, front = hero(rank="back"), hero("Front")
    assert "attacks" not in turn(back, front, foe(), tactics=tactics)
    back["powers"] = {"name": "Sling", "damage": 1}
    assert "Sling" in turn(back, front, foe(), tactics=tactics)


@EVERY
@pytest.mark.parametrize(("conditions", "does"), [([], "flees"), (["held"], "struggles")])
def test_one_who_is_held_struggles_before_it_flees(tactics, conditions, does):
    me = hero(flees_at=0.5, health=9, conditions=conditions)
    assert does in turn(me, foe(), tactics=tactics)


@pytest.mark.parametrize("goals", [[], [{"capture": "Foe"}]])
def test_smart_holds_one_who_is_wanted_alive_and_would_run(goals):
    me = hero(powers={"name": "Net", "holds": True})
    assert ("Net" in turn(me, foe(flees_at=0.5), goals=goals)) == bool(goals)


@pytest.mark.parametrize("goals", [[], [{"capture": "Foe"}]])
def test_smart_tries_no_ploy_that_would_kill_one_who_is_wanted_alive(goals):
    ploy = {"name": "Rocks", "on": "Foe", "success_range": "easy", "damage": 100}
    assert ("Rocks" in turn(hero(), foe(), ploys=[ploy], goals=goals)) != bool(goals)


@pytest.mark.parametrize(
    ("goals", "target"),
    [([], "Imp"), ([{"defeat": "Foe"}], "Foe"), ([{"side": "foes", "protect": "Foe"}], "Foe")],
)
def test_smart_goes_for_the_foe_that_a_goal_names(goals, target):
    assert f"attacks {target}" in turn(hero(), foe("Imp", hp=1), foe(), goals=goals)


@pytest.mark.parametrize("goals", [[], [{"protect": "Child"}]])
def test_smart_guards_one_who_must_be_protected(goals):
    party = hero(), hero("Ally"), hero("Child", hp=8, attacks=[])
    assert ("defends Child" in turn(*party, foe(), goals=goals)) == bool(goals)


@pytest.mark.parametrize(("hp", "does"), [(500, "defends themself"), (9, "attacks")])
def test_smart_plays_for_time_unless_a_blow_would_spare_it_more(hp, does):
    assert does in turn(hero(), foe(hp=hp), goals=[{"survive": 3}])


def test_smart_uses_the_wait_for_a_wave():
    assert "aids Ally" in waiting(Smart, hero(knowledge=1), hero("Ally", health=0))
    assert "aids themself" in waiting(Smart, hero(vitality=1, health=99))
    assert "Cordial" in waiting(Smart, hero(health=9, items={"name": "Cordial", "healing": 9}))
    assert "defends themself" in waiting(Smart, hero())
    assert waiting(Plain, hero(vitality=1, health=99)) == ""
    assert "flees" in waiting(Plain, hero(flees_at=0.5, health=9))


def test_bloodlust_goes_to_one_in_reach():
    scene = Scene(hero(bloodlust=True), foe("Imp", hp=1), foe("Back", rank="back", hp=2), foe())
    assert "attacks Foe" in scene.play(Brute, dice=HIT + MISS)
