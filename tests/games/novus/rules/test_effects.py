import pytest

import fracas
from fracas.core.abilities.actions import make_routine, struggle, use_power
from fracas.games.novus import cast, dodge, flee, move
from fracas.games.novus.rules.defense import defense
from fracas.games.novus.rules.movement import move_about
from tests.games.novus.kit import ELEVEN, Scene, foe, hero

CLAW = {"name": "Claw", "bonus": 15, "damage": 4}
HOLD = {"name": "Grab", "holds": True}
GRID = {"size": [12, 7]}


def power(scene, target, dice=()):
    scene.do(use_power, scene.fight.acting.sheet.abilities.powers[0], target, dice=dice)


def test_a_routine_costs_5_points_and_its_attacks_have_no_penalty():
    scene = Scene(hero(attacks=[CLAW], routine=["Claw"] * 2), foe())
    scene.do(make_routine, scene.foe, dice=ELEVEN * 2)
    assert (scene.hero.points, scene.foe.health) == (0, 100 - 2 * (4 + 11 + 15 - 20))


def test_by_a_house_rule_each_attack_of_a_routine_can_be_a_point_short():
    scene = Scene(hero(attacks=[CLAW], routine=["Claw"] * 2), foe(), rules={"short_attack": -4})
    scene.do(move_about)
    scene.do(make_routine, scene.foe, dice=ELEVEN * 2)
    assert scene.foe.health == 100 - 2 * (4 + 11 + 15 - 4 - 20)


def test_after_two_moves_there_is_no_routine():
    scene = Scene(hero(attacks=[CLAW], routine=["Claw"] * 2), foe())
    scene.do(move_about)
    scene.do(move_about)
    with pytest.raises(fracas.FracasError, match="A routine costs 5 action points"):
        scene.do(make_routine, scene.foe)


def test_a_routine_leaves_out_an_attack_that_is_used_up():
    scene = Scene(hero(attacks=[CLAW | {"uses": 1}], routine=["Claw"] * 3), foe())
    scene.do(make_routine, scene.foe, dice=ELEVEN)
    assert len(scene.events("Attacked")) == 1


def test_a_trait_that_fells_the_attacker_ends_its_routine():
    thorns = {"name": "Thorns", "when": "is hit", "damage": 5}
    scene = Scene(hero(hits=5, attacks=[CLAW], routine=["Claw"] * 2), foe(traits=[thorns]))
    scene.do(make_routine, scene.foe, dice=ELEVEN)
    assert (scene.hero.state, len(scene.events("Attacked"))) == ("down", 1)


def test_a_trait_that_fells_the_attacker_leaves_no_lightning_attack():
    thorns = {"name": "Thorns", "when": "is hit", "damage": 5}
    scene = Scene(hero(hits=5, bonus=29), hero("Friend"), foe(traits=[thorns]))
    scene.attack(dice=ELEVEN, answers=["Lightning Attack"])
    assert (scene.hero.state, len(scene.events("Attacked"))) == ("down", 1)


def test_a_power_costs_4_points_and_the_attack_and_goes_past_armor():
    scene = Scene(hero(powers=[{"name": "Zap", "damage": 7}]), foe(armor_rating=5))
    power(scene, scene.foe)
    assert (scene.hero.points, scene.hero.attacks_made, scene.foe.health) == (1, 1, 93)


@pytest.mark.parametrize(
    ("keys", "taken"),
    [
        ({"resists": ["weapon"]}, 11 // 2 - 3),
        ({"resists": [{"to": "weapon", "unless": ["fire"]}]}, 11 - 3),
        ({"vulnerable": ["fire"]}, 11 * 2 - 3),
        ({"vulnerable": ["fire"], "resists": ["slash"]}, 11 - 3),
        ({"immune": ["slash"]}, 0),
    ],
)
def test_resistance_counts_after_the_margin_and_before_armor(keys, taken):
    brand = {"name": "Brand", "bonus": 10, "damage": 10, "tags": ["Fire"]}
    scene = Scene(hero(attacks=[brand]), foe(armor_rating=3, **keys), rules={"least_damage": 1})
    scene.attack(dice=ELEVEN)
    assert scene.foe.health == 100 - taken


def test_death_strike_is_no_use_against_the_immune():
    scene = Scene(hero(bonus=49), foe(immune=["weapon"]))
    with pytest.raises(fracas.FracasError, match="no answer"):
        scene.attack(dice=ELEVEN, answers=["Death Strike"])


def test_one_who_is_immune_to_poison_is_spared_its_condition_too():
    fangs = CLAW | {"poison": {"tn": 99, "damage": 5, "condition": "stunned"}}
    scene = Scene(hero(attacks=[fangs]), foe(immune=["poison"]))
    scene.attack(dice=ELEVEN)
    assert (scene.foe.health, scene.foe.conditions) == (100 - 10, [])


def test_a_rider_who_cannot_be_knocked_prone_stays_mounted():
    scene = Scene(hero(bonus=19), foe(immune=["Prone"], mount="Lesser Warhorse"))
    scene.attack(dice=ELEVEN, answers=["Knock Prone"])
    assert (scene.foe.mounted, scene.foe.conditions) == (True, [])


def test_a_burning_blow_stops_the_next_regaining_only():
    brand = {"name": "Brand", "bonus": 10, "damage": 10, "tags": ["fire"]}
    scene = Scene(hero(attacks=[brand]), foe(regenerates={"amount": 4, "unless": ["fire"]}))
    scene.attack(dice=ELEVEN)
    scene.next()
    assert scene.foe.health == 89
    scene.next(2)
    assert scene.foe.health == 93


@pytest.mark.parametrize(
    ("keys", "answers"), [({"damage": 200}, []), ({"bonus": 49}, ["Death Strike"])]
)
def test_a_subduing_blow_knocks_out_where_it_would_kill(keys, answers):
    scene = Scene(hero(subdues=True, **keys), foe())
    scene.attack(dice=ELEVEN, answers=answers)
    assert (scene.foe.state, scene.foe.health) == ("down", 0)


def test_a_subduing_blow_draws_no_blood():
    scene = Scene(hero(bonus=19), foe())
    with pytest.raises(fracas.FracasError, match="no answer"):
        scene.attack(dice=ELEVEN, answers=["Bleeder"], to_subdue=True)


def test_the_poison_of_a_side_that_is_to_capture_does_not_kill():
    fangs = CLAW | {"poison": {"tn": 99, "damage": 500}}
    goal = {"name": "Alive", "side": "heroes", "capture": ["Foe"]}
    scene = Scene(hero(attacks=[fangs]), foe(), goals=[goal])
    scene.attack(dice=ELEVEN * 2)
    assert (scene.foe.state, scene.foe.health) == ("down", 0)


def test_the_held_have_the_defense_of_the_prone_and_cannot_get_away():
    scene = Scene(hero(powers=[HOLD], at=[0, 0]), foe(at=[1, 0]), grid=GRID)
    power(scene, scene.foe)
    scene.next()
    assert defense(scene.fight, scene.foe).total == 12
    for action, *arguments in (move, (2, 0)), (dodge,):
        with pytest.raises(fracas.FracasError, match="is held"):
            scene.do(action, *arguments)
    scene.do(flee)
    assert scene.foe.up


@pytest.mark.parametrize(("dice", "is_free"), [([5, 5], True), ([5, 4], False)])
def test_breaking_a_hold_takes_3_points_and_a_str_save_at_15(dice, is_free):
    scene = Scene(hero(powers=[HOLD]), foe())
    power(scene, scene.foe)
    scene.next()
    assert (scene.do(struggle, dice=dice), scene.foe.points) == (is_free, 2)


def test_a_condition_of_ones_own_that_is_called_held_is_no_hold():
    hex_ = {"name": "Hex", "condition": "held", "affects": "attack", "modifier": -2}
    scene = Scene(hero(items=[hex_]), foe())
    scene.do(cast, scene.foe, scene.hero.spell("Hex"))
    assert (scene.foe.has("held"), defense(scene.fight, scene.foe).total) == (True, 20)


@pytest.mark.parametrize(("points", "state"), [(1, "up"), (2, "gone")])
def test_one_who_is_prone_flees_only_with_the_points_to_stand(points, state):
    scene = Scene(hero(conditions=["prone"]), foe())
    scene.hero.points = points
    scene.do(flee)
    assert scene.hero.state == state


def test_one_who_starts_bleeding_bleeds():
    scene = Scene(hero(conditions=["bleeding"]), foe())
    scene.next(2)
    assert scene.hero.health == 99


def test_an_area_spell_rolls_once_catches_friends_and_is_halved_by_a_save():
    ball = {"name": "Ball", "tn": 5, "range": 50, "area": "radius 5", "damage": "1d10"}
    scene = Scene(
        hero(at=[0, 0], spells=[ball | {"save": "spd", "half": True}]),
        hero("Friend", at=[5, 0]),
        foe("Far", at=[9, 0]),
        foe(at=[7, 0], resists=["magic"]),
        grid=GRID,
    )
    scene.do(cast, scene.hero, scene.hero.spell("Ball"), at=(6, 0), dice=[*ELEVEN * 2, 2, 2, 9])
    assert [each.health for each in scene.fight.combatants] == [100, 96, 100, 96]
    assert "aimed to catch Friend and Foe" in scene.story()


def test_an_item_cures():
    scene = Scene(hero(conditions=["dazed"], items=[{"name": "Salts", "cures": ["Dazed"]}]), foe())
    scene.do(cast, scene.hero, scene.hero.spell("Salts"))
    assert scene.hero.conditions == []


def test_a_save_against_a_tn_of_0_is_not_made_against_the_usual_one():
    dust = {"name": "Dust", "damage": 5, "save": "con", "save_tn": 0}
    scene = Scene(hero(items=[dust]), foe())
    scene.do(cast, scene.foe, scene.hero.spell("Dust"), dice=[2, 2])
    assert scene.foe.health == 100
