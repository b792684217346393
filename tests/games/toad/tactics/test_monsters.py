import pytest

import fracas
from fracas.games.toad import Brute, Plain, Smart
from tests.games.toad.kit import BOLT, BOW, SWORD, Scene, encounter, foe, hero

MISSES = [29] * 12
FEEBLE = [SWORD | {"hit": 8, "damage": "2^0"}]
TORCH = SWORD | {"name": "Torch", "damage": "6^4", "tags": ["fire"]}
EMBERS = {"name": "Embers", "damage": 5}


def turn(tactics, *combatants, **keys):
    scene = Scene(*combatants, **keys)
    return scene, scene.play(tactics, dice=MISSES)


def test_plain_uses_a_ready_power_and_then_its_routine():
    howl = {"name": "Howl", "damage": 1, "uses": 1}
    scene, story = turn(
        Plain, hero(powers=[howl], routine=["Sword"] * 2, at=[0, 0]), foe(at=[4, 0])
    )
    assert "uses Howl on Foe" in story
    scene.next(2)
    scene.play(Plain)
    assert scene.strikers() == ["Hero", "Hero"]


@pytest.mark.parametrize(("damage", "uses"), [(10, False), (11, True)])
def test_brute_takes_whichever_does_most_damage(damage, uses):
    """Two swords do 2 × 8 × 20/30, or 10.7."""
    spew = {"name": "Spew", "damage": damage}
    scene, story = turn(Brute, hero(powers=[spew], routine=["Sword"] * 2), foe())
    assert ("uses Spew" in story, len(scene.strikers())) == (uses, 0 if uses else 2)


@pytest.mark.parametrize("tactics", [Plain, Brute, Smart])
def test_any_tactics_find_someone_or_something_that_melee_allows(tactics):
    scene, _ = turn(tactics, hero(), foe("Back", rank="back", health=5), foe())
    assert scene.last("Attacked").target == "Foe"
    scene, _ = turn(tactics, hero(attacks=[SWORD, BOW]), foe(flight=5))
    assert scene.last("Attacked").weapon == "Bow"
    assert turn(tactics, hero(), foe(flight=5))[0].strikers() == []


@pytest.mark.parametrize("tactics", [Plain, Smart])
def test_one_who_wants_to_flee_gets_up_first(tactics):
    coward = hero(conditions=["prone"], health=5, flees_at=0.5, reflex=9)
    scene, story = turn(tactics, coward, foe())
    assert (scene.hero.up, "tries to get up" in story) == (True, True)


@pytest.mark.parametrize("tactics", [Plain, Smart])
def test_a_door_is_opened_from_beside_it(tactics):
    _, story = turn(tactics, hero(at="H"), foe(at="F"), grid={"map": "H.+.F"})
    assert "[0, 0] → [1, 0].\nHero opens the door at [2, 0].\nHero moves 2 steps" in story


@pytest.mark.parametrize(
    ("theirs", "weapon"),
    [
        ({}, "Sword"),
        ({"regenerates": {"amount": 5, "unless": ["fire"]}}, "Torch"),
        ({"vulnerable": ["fire"]}, "Torch"),
    ],
)
def test_smart_takes_fire_to_a_troll(theirs, weapon):
    scene, _ = turn(Smart, hero(attacks=[SWORD, TORCH]), foe(**theirs))
    assert scene.last("Attacked").weapon == weapon


@pytest.mark.parametrize("key", ["powers", "spells"])
def test_smart_keeps_friends_out_of_an_area(key):
    ball = {"name": "Ball", "damage": "12^3", "area": "radius 1", "range": 10}
    mine = {key: [ball | ({"score": 20, "toll": 0} if key == "spells" else {})], "attacks": FEEBLE}
    scene = Scene(hero(at=[0, 5], **mine), hero("Ally", at=[6, 5]), foe(at=[7, 5]))
    scene.play(Smart, dice=[9])
    assert [each.health for each in scene.fight.combatants] == [100, 100, 88]


@pytest.mark.parametrize(("tactics", "health"), [(Smart, 100), (Plain, 95)])
def test_smart_walks_round_a_hazard(tactics, health):
    grid = {"map": "H.^.F\n..^..\n.....", "hazard": EMBERS}
    scene, _ = turn(tactics, hero(at="H"), foe(at="F"), grid=grid)
    assert (scene.hero.health, scene.last("Attacked").who) == (health, "Hero")


def test_smart_steps_off_a_hazard_and_still_strikes():
    grid = {"map": "^F\n..", "hazard": EMBERS}
    scene, _ = turn(Smart, hero(at=[0, 0]), foe(at="F"), grid=grid)
    assert (scene.hero.at[1], scene.last("Attacked").who) == (1, "Hero")


@pytest.mark.parametrize(("theirs", "square"), [(BOW, (1, 0)), (SWORD, (0, 1))])
def test_smart_takes_cover_from_an_archer(theirs, square):
    grid = {"map": "..%......F\nH........."}
    scene, _ = turn(Smart, hero(at="H", attacks=[BOW]), foe(at="F", attacks=[theirs]), grid=grid)
    assert scene.hero.at == square


@pytest.mark.parametrize(("immune", "holds"), [([], True), (["held"], False)])
def test_smart_grapples_when_it_is_built_to(immune, holds):
    snake = hero(powers=[{"name": "Coil", "holds": True}], attacks=FEEBLE)
    assert ("uses Coil" in turn(Smart, snake, hero("Ally"), foe(immune=immune))[1]) == holds


@pytest.mark.parametrize(
    "keys",
    [
        {"powers": [{"name": "Wand", "damage": 30, "uses": 1}]},
        {"spells": [BOLT | {"name": "Wand", "damage": "30^9", "uses": 1}]},
        {
            "attacks": [SWORD, BOW | {"name": "Wand", "damage": "30^9", "uses": 1}],
            "resists": "cold",
        },
    ],
)
@pytest.mark.parametrize(("vit", "spends"), [(9, False), (60, True)])
def test_smart_keeps_its_last_charge_for_a_foe_that_is_worth_it(keys, vit, spends):
    assert ("Wand" in turn(Smart, hero(**keys), foe(vit=vit))[1]) == spends


@pytest.mark.parametrize("theirs", [{}, {"arrives": 5}])
def test_smart_runs_for_the_exit(theirs):
    keys = {"grid": {"map": "FH........X"}, "goals": [{"reach": "X", "side": "heroes"}]}
    fight = fracas.fight(encounter(hero(at="H"), foe(at="F", **theirs), **keys), seed=1)
    assert (fight.winner, fight.rounds) == ("heroes", 1)


def test_smart_goes_for_the_named_foe_and_for_a_ritual():
    goals = [{"defeat": "Chief", "side": "heroes"}]
    scene, _ = turn(Smart, hero(), foe(), foe("Chief"), goals=goals)
    assert scene.last("Attacked").target == "Chief"
    scene, _ = turn(
        Smart, hero(), foe(), foe("Priest", spells=[BOLT | {"seconds": 9}], casting="Bolt")
    )
    assert scene.last("Attacked").target == "Priest"


def test_smart_guards_one_who_must_not_fall_and_keeps_that_one_back():
    goals = [{"protect": "Heir", "side": "heroes"}]
    foes = foe(at=[9, 4]), foe("Killer", at=[9, 6])
    scene = Scene(hero(at=[8, 5]), hero("Heir", at=[8, 7]), *foes, goals=goals)
    scene.foe.last_attacked = scene["Heir"].index
    scene.play(Smart, dice=MISSES)
    assert scene.last("Attacked").target == "Killer"
    scene.next()
    assert "attacks" not in scene.play(Smart)
    assert scene["Heir"].at == (3, 12)


@pytest.mark.parametrize(("goals", "x"), [([], 10), ([{"survive": 5, "side": "heroes"}], 0)])
def test_smart_plays_for_time(goals, x):
    assert turn(Smart, hero(), foe(), distance=30, goals=goals)[0].hero.at == (x, 0)


def test_smart_casts_nothing_that_could_kill_one_who_is_wanted_alive():
    for goals, casts in ([], True), ([{"capture": "Foe", "side": "heroes"}], False):
        pair = hero(spells=[BOLT], attacks=FEEBLE), foe(current_wounds=2)
        assert ("casts" in turn(Smart, *pair, goals=goals)[1]) == casts


@pytest.mark.parametrize(
    ("keys", "left"), [({"health": 40}, (48, 50)), ({"current_fort": 20}, (100, 28))]
)
def test_smart_heals_what_is_hurt_between_waves(keys, left):
    items = [{"name": "Calm", "healing": 8, "mental": True}, {"name": "Potion", "healing": 8}]
    scene = Scene(hero(items=items, **keys), foe(arrives=3))
    Smart().play(scene.fight, scene.hero)
    assert (scene.hero.health, scene.hero.fort) == left
