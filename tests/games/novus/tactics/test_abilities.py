import pytest

import fracas
from fracas.games.novus import Brute, Plain, Smart
from tests.games.novus.kit import ELEVEN, UNCALLED, Scene, encounter, foe, hero

CLAW = {"name": "Claw", "bonus": 10, "damage": 6}
SWORD = {"name": "Blade", "bonus": 10, "damage": 10}
TORCH = {"name": "Torch", "bonus": 10, "damage": 7, "tags": ["fire"]}
SHOT = {"name": "Shot", "bonus": 10, "damage": 10, "range": 50}
BALL = {"name": "Ball", "range": 60, "area": "radius 5", "damage": 30}
GRID = {"size": [12, 7]}
DICE = ELEVEN * 4

every_tactics = pytest.mark.parametrize("tactics", [Plain, Brute, Smart])


def on(*rows, me=None, other=None, **keys):
    grid = {"map": "\n".join(rows), "hazard": {"name": "Embers", "damage": 3}}
    return Scene((me or hero()) | {"at": "A"}, (other or foe()) | {"at": "B"}, grid=grid, **keys)


def goal(**keys):
    return [{"name": "Goal", "side": "heroes", **keys}]


def test_plain_takes_a_ready_power_then_its_routine():
    zap = {"name": "Zap", "damage": 1, "uses": 1}
    scene = Scene(hero(attacks=[CLAW], routine=["Claw"] * 2, powers=[zap]), foe())
    assert "uses Zap" in scene.play(Plain)
    scene.next(2)
    assert scene.play(Plain, DICE).count("with Claw") == 2


@pytest.mark.parametrize(("damage", "is_used"), [(2, False), (40, True)])
def test_brute_takes_whichever_does_most(damage, is_used):
    zap = {"name": "Zap", "damage": damage}
    scene = Scene(hero(attacks=[CLAW], routine=["Claw"] * 2, powers=[zap]), foe())
    told = scene.play(Brute, DICE)
    assert ("uses Zap" in told, told.count("with Claw")) == (is_used, 0 if is_used else 2)


@every_tactics
@pytest.mark.parametrize(
    ("row", "short", "attacks"),
    [("AB", None, 3), ("A..B", None, 1), ("A..B", -4, 3), ("A....B", -4, 1)],
)
def test_a_routine_follows_a_move_only_by_a_house_rule(tactics, row, short, attacks):
    me = hero(attacks=[CLAW | {"bonus": 16}], routine=["Claw"] * 3)
    scene = on(row, me=me, rules={"short_attack": short})
    assert scene.play(tactics, DICE).count("with Claw") == attacks


@every_tactics
def test_one_whose_way_is_barred_makes_its_routine_on_whoever_bars_it(tactics):
    scene = Scene(
        hero(at=[0, 0], attacks=[CLAW], routine=["Claw"] * 2),
        foe("Behind", at=[2, 0], hits=5),
        foe(at=[1, 0]),
        grid={"size": [3, 1]},
    )
    assert scene.play(tactics, DICE).count("attacks Foe") == 2


@every_tactics
def test_the_back_rank_is_left_for_the_front(tactics):
    scene = Scene(hero(), foe("Mage", rank="back", hits=5), foe())
    assert "attacks Foe" in scene.play(tactics, DICE)


@every_tactics
def test_a_flier_is_shot_at(tactics):
    scene = Scene(hero(attacks=[SWORD, SHOT | {"damage": 5}]), foe(flight=30))
    assert "with Shot" in scene.play(tactics, DICE)


@every_tactics
def test_a_door_in_the_way_is_opened(tactics):
    scene = on("A.+.B", me=hero(move=20), rules=UNCALLED)
    told = scene.play(tactics, DICE)
    assert ("opens the door" in told, "attacks Foe" in told, scene.bonus()) == (True, True, 10)


@every_tactics
def test_one_who_would_flee_stands_up_first(tactics):
    scene = Scene(hero(conditions=["prone"], health=1, flees_at=0.5), foe())
    assert scene.play(tactics) == "Hero stands up.\nHero flees."


@pytest.mark.parametrize("tactics", ["plain", "brute", "smart"])
def test_a_fight_in_which_no_one_can_be_reached_is_a_draw(tactics):
    pair = hero(at=[0, 0], routine=["Strike"]), foe(at=[2, 0], flight=30)
    walled = encounter(*pair, grid={"map": ".#."}, tactics=tactics, max_rounds=3)
    assert fracas.fight(walled, seed=1).winner is None


@pytest.mark.parametrize("tactics", ["plain", "brute", "smart"])
def test_one_who_subdues_does_not_stay_to_finish_the_fallen(tactics):
    me = hero(bonus=40, damage=200, hits=9999, subdues=True, finishes_downed=True)
    assert fracas.fight(encounter(me, foe(count=2), tactics=tactics), seed=1).winner == "heroes"


@pytest.mark.parametrize(("unless", "weapon"), [("fire", "Torch"), ("acid", "Blade")])
def test_smart_chooses_fire_against_a_troll(unless, weapon):
    scene = Scene(hero(attacks=[SWORD, TORCH]), foe(regenerates={"amount": 8, "unless": [unless]}))
    assert f"with {weapon}" in scene.play(Smart, DICE)


def test_smart_strikes_with_the_type_that_is_not_resisted():
    hammer = SWORD | {"name": "War Hammer"}
    scene = Scene(hero(attacks=[hammer]), foe(resists=["pierce"]), rules=UNCALLED)
    scene.play(Smart, DICE)
    assert scene.foe.health == 100 - 11


def test_smart_leaves_one_who_is_immune_for_another():
    scene = Scene(hero(), foe("Ghost", hits=5, immune=["weapon"]), foe())
    assert "attacks Foe" in scene.play(Smart, DICE)


@pytest.mark.parametrize("keys", [{"powers": [BALL]}, {"spells": [BALL | {"tn": 2}]}])
def test_smart_keeps_friends_out_of_an_area(keys):
    scene = Scene(hero(at=[0, 3], **keys), hero("Friend", at=[5, 3]), foe(at=[6, 3]), grid=GRID)
    scene.play(Smart, DICE)
    assert (scene["Friend"].health, scene.foe.health) == (100, 70)


@pytest.mark.parametrize(("tactics", "health"), [(Smart, 100), (Plain, 97)])
def test_smart_walks_round_a_hazard(tactics, health):
    scene = on("A.^.B", "..^..", "..^..", ".....")
    scene.play(tactics, DICE)
    assert (scene.hero.health, scene.fight.reaches(scene.hero, scene.foe, 1)) == (health, True)


def test_smart_steps_off_a_hazard_and_still_attacks():
    grid = {"map": "^..\n...", "hazard": {"damage": 3}}
    scene = Scene(hero(at=[0, 0]), foe(at=[1, 0]), grid=grid)
    assert "attacks Foe" in scene.play(Smart, DICE)
    assert scene.hero.at != (0, 0)


def test_smart_shoots_from_cover():
    archers = {"me": hero(attacks=[SHOT]), "other": foe(attacks=[SHOT])}
    scene = on("A.......", "........", "..%....B", **archers)
    assert "attacks Foe" in scene.play(Smart, DICE)
    assert scene.fight.board.grid.has_cover(scene.foe.at, scene.hero.at)


def test_smart_grapples_when_it_is_built_to():
    grab = {"name": "Grab", "holds": True, "save": "str", "save_tn": 25}
    scene = Scene(hero(damage=2, powers=[grab]), foe())
    scene.play(Smart, DICE)
    assert scene.foe.is_held()


@pytest.mark.parametrize(("tn", "struggles"), [(10, True), (60, False)])
def test_smart_struggles_against_a_hold_that_it_might_break(tn, struggles):
    coil = {"name": "Coil", "when": "fight starts", "on": "enemies", "holds": True}
    scene = Scene(hero(), foe(traits=[coil]))
    scene.hero.hold_save, scene.hero.hold_tn = "str", tn
    assert ("struggles" in scene.play(Smart, DICE)) == struggles


@pytest.mark.parametrize(
    "keys",
    [
        {"attacks": [SWORD, SHOT | {"name": "Wand", "damage": 40, "uses": 1}]},
        {"powers": [{"name": "Wand", "damage": 40, "uses": 1}]},
    ],
)
@pytest.mark.parametrize(("hits", "is_used"), [(5, False), (100, True)])
def test_smart_saves_its_last_charge_for_a_foe_that_is_worth_it(keys, hits, is_used):
    assert ("Wand" in Scene(hero(**keys), foe(hits=hits)).play(Smart, DICE)) == is_used


def test_smart_runs_for_the_exit():
    scene = on("BA....E", goals=goal(reach="E"))
    assert "attacks" not in scene.play(Smart)
    scene.next()
    assert scene.fight.ended_by == "Goal"


def test_smart_goes_for_the_named_foe():
    scene = Scene(hero(), foe("Minion", hits=20), foe(), goals=goal(defeat=["Foe"]))
    assert "attacks Foe" in scene.play(Smart, DICE)


def test_smart_casts_nothing_that_could_kill_one_who_is_wanted_alive():
    bolt = {"name": "Bolt", "tn": 2, "damage": "10d10"}
    scene = Scene(hero(spells=[bolt]), foe(hits=40), goals=goal(capture=["Foe"]))
    assert "attacks Foe" in scene.play(Smart, DICE)


def test_smart_attacks_whoever_is_at_its_ward():
    everyone = hero(), hero("Ward"), foe("Other", hits=50), foe()
    scene = Scene(*everyone, goals=goal(protect=["Ward"]))
    scene.foe.last_attacked = scene["Ward"].index
    assert "attacks Foe" in scene.play(Smart, DICE)


def test_smart_keeps_back_if_it_must_not_fall():
    everyone = hero(at=[6, 3]), hero("Guard", at=[7, 2]), foe(at=[8, 3])
    scene = Scene(*everyone, grid=GRID, goals=goal(protect=["Hero"]))
    assert "is dodging" in scene.play(Smart, DICE)
    assert scene.hero.at[0] == 6 - 3 * 2


def test_smart_lets_the_enemy_come_while_time_is_on_its_side():
    scene = Scene(hero(), foe(), distance=100, goals=goal(survive=3))
    assert scene.play(Smart) == "Hero is dodging: +3 DEF.\nHero is ready to block."


def test_smart_heals_between_waves_and_keeps_its_other_spells():
    spells = [
        {"name": "Bolt", "tn": 2, "damage": 50},
        {"name": "Ward", "tn": 2, "condition": "warded", "affects": "defense", "modifier": 30},
    ]
    me = hero(health=20, spells=spells, items=[{"name": "Potion", "healing": 10}])
    scene = Scene(me, foe(arrives=3), initiative=ELEVEN)
    Smart().play(scene.fight, scene.hero)
    assert (scene.hero.health, scene.hero.uses) == (30, [3, 3, 0])
