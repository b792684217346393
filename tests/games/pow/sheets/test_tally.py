import pytest

import fracas
from tests.games.pow.kit import BLADE, encounter, foe, hero

PLOY = {"name": "Trick", "by": "Hero", "on": "Foe", "success_range": "hard", "lose_turns": 1}


def test_a_sheet():
    found = fracas.sheet("pow-moor", "Werewolf")
    assert (found["hit_range"], found["hit_rolls"]) == ("10-25, 60-94", 16 + 35)
    assert found["treasure"] == {"common": "20-59", "uncommon": "60-89", "rare": "90-99"}
    assert found["attacks"][0]["mean_damage"] == 5.5 + 1


def test_the_default_treasure_ranges_are_house_figures():
    generous = encounter(foe(), rules={"common_from": 0, "rare_from": 70, "legendary_from": 100})
    assert fracas.sheet(generous, "Foe")["treasure"] == {"common": "0-69", "rare": "70-99"}


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"hit_range": "70-25"}, "hit_range: .* runs backwards"),
        ({"hit_range": None}, "`hit_range` is missing"),
        ({"hr": "1-5"}, 'Did you mean "hit_range"'),
        ({"attacks": [BLADE | {"damage": "2d6+STR"}]}, '"STR" is not a number'),
        ({"treasure": {"rare": "90-100"}}, "leaves 0 to 99"),
        ({"treasure": {"common": "50-80", "rare": "80-90"}}, "overlap"),
        ({"loot": {"rair": ["Cup"]}}, 'Did you mean "rare"'),
    ],
)
def test_a_bad_sheet_names_the_combatant_and_the_cause(keys, message):
    with pytest.raises(fracas.InputError, match=f'combatant "Foe".*{message}'):
        encounter(hero(), foe(**keys))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"by": "Heron"}, 'by: .* Did you mean "Hero"'),
        ({"on": "Fo"}, 'on: .* Did you mean "Foe"'),
        ({"success_range": "80-20"}, "runs backwards"),
        ({"lose_turns": 0}, "does nothing.*`widen` or `escape`"),
        ({"condition": "dazzled", "affects": "rolls"}, "Give it a `modifier`"),
        ({"on": None}, "harm its own user"),
    ],
)
def test_a_bad_ploy_names_itself_and_the_cause(keys, message):
    with pytest.raises(fracas.InputError, match=f'ploys "Trick".*{message}'):
        encounter(hero(), foe(), ploys=[PLOY | keys])


def test_a_ploy_outlasts_its_users_place_in_the_party():
    assert fracas.simulate(fracas.load("pow-moor", party="pow-heroes"), 20, seed=1).escapes == 0


def test_every_creature_of_the_bestiary_has_treasure():
    creatures, heroes = (fracas.load(f"pow-{n}").combatants for n in ("bestiary", "heroes"))
    assert (len([each for each in creatures if any(each.sheet.loot)]), len(heroes)) == (17, 4)
