import json

import pytest

import fracas
from tests.games.toad.kit import BLAST, BOLT, BOW, GUARD, SWORD, encounter, foe, hero

WAYS = {
    "attacks": [SWORD, BOW],
    "spells": [
        BOLT,
        BOLT | {"name": "Dread", "mental": True},
        BOLT | {"name": "Nova", "blast": BLAST},
    ],
    "focus": [{"name": "Wand", "bonus": 1}],
}


def odds(mine=None, theirs=None, **options):
    both = hero(exertion=4, concentration=2, wrestling=18, **WAYS, **mine or {})
    return fracas.odds(
        encounter(both, foe(defense=GUARD, **theirs or {})), "Hero", "Foe", **options
    )


@pytest.mark.parametrize(
    ("attacker", "target", "faces", "wear"), [("Hild", "Troll", 14, 8), ("Troll", "Hild", 11, 9)]
)
def test_the_duels_known_odds(attacker, target, faces, wear):
    found = fracas.odds("toad-duel", attacker, target)
    assert found.damage == pytest.approx({0: 1 - faces / 30, wear: faces / 30})
    assert (found.hit, found.unresolved) == pytest.approx((faces / 30, 0))


@pytest.mark.parametrize(
    ("options", "faces"),
    [
        ({}, 20 - 15),
        ({"defense": "surprise"}, 20 - 6),
        ({"defense": "Prone"}, 20 - 4),
        ({"defense": "grab"}, 20 - 11),
        ({"parry": True}, 20 - 15 - 3),
        ({"exertion": True}, 20 + 4 - 15),
        ({"movement": "run"}, 20 - 3 - 15),
        ({"movement": "charge"}, 20 + 5 - 15),
        ({"movement": "running charge"}, 20 + 10 - 15),
        ({"multiple_actions": 1}, 20 - 4 - 15),
        ({"weapon": "Bow", "concentration": True}, 20 + 2 - 15),
        ({"weapon": "Bow", "distance": 11}, 20 - 4 - 15),
        ({"weapon": "Bow", "distance": "long", "defense": "prone"}, 20 - 8 - 4),
        ({"weapon": "Wrestling"}, 18 - 11),
        ({"weapon": "Bolt", "focus": "wand"}, 20 + 1 - 15),
        ({"weapon": "Dread"}, 20),
        ({"weapon": "Nova"}, 20),
        ({"theirs": {"surprised": True}}, 20 - 6),
        ({"theirs": {"asleep": True}}, 20 - 4),
        ({"mine": {"hidden": True, "blind": True}}, 20 - 8 - 4),
        ({"mine": {"at": [0, 0]}, "theirs": {"at": [9, 0]}}, 20 - 15),
        ({"mine": {"at": [0, 0]}, "theirs": {"at": [15, 0]}, "weapon": "Bow"}, 20 - 4 - 15),
    ],
)
def test_the_situation_is_given_as_options(options, faces):
    assert odds(**options).hit == pytest.approx(faces / 30)


def test_mental_damage_is_not_off_health_but_can_fell():
    found = odds(weapon="Dread", theirs={"current_fort": 6})
    assert found.fells == pytest.approx(20 / 30)
    assert (found.mean_damage, found.extras["mental_wear"][6]) == pytest.approx((0, 20 / 30))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"weapon": "Bow", "parry": True}, "can't parry that"),
        ({"weapon": "Bow", "exertion": True}, "helped only by concentration"),
        ({"weapon": "Bow", "distance": 41}, "out of range"),
        ({"distance": "medium"}, "out of range"),
        ({"distance": -1}, "no distance"),
        ({"defense": "ac"}, "no defense is called"),
        ({"movement": "sprinting", "exertion": True}, "once a round"),
        ({"multiple_actions": 3}, "limit is 2"),
        ({"cover": 1}, "no ToAd option"),
    ],
)
def test_an_impossible_situation_is_refused(options, cause):
    with pytest.raises(fracas.InputError, match=cause):
        odds(**options)


def test_the_command_takes_each_games_own_kind_of_distance(command):
    toad = command("odds", "toad-crypt", "Wren", "Skeleton 1", "--distance", "medium", "--json")
    assert json.loads(toad[1])["hit"] == pytest.approx((21 - 4 - 5) / 30)
    code, _, error = command("odds", "novus-duel", "Orc", "Ogre", "--distance", "medium")
    assert (code, "Give a whole number" in error) == (2, True)
