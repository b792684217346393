import tomllib

import pytest
from jsonschema import Draft202012Validator

from fracas.core.map.grid import TERRAIN
from fracas.files.io.finding import examples
from fracas.files.schema.forms import PART_KEYS, forms_of
from fracas.files.schema.json_schema import schema


@pytest.fixture(scope="module")
def validator():
    Draft202012Validator.check_schema(schema())
    return Draft202012Validator(schema())


@pytest.mark.parametrize("name", examples())
def test_every_example_fits_it(validator, name):
    assert list(validator.iter_errors(tomllib.loads(examples()[name].read_text("utf-8")))) == []


@pytest.mark.parametrize(
    "keys", [{"hit": 5}, {"hits": 0}, {"hits": "many"}, {"stats": {"luck": 3}}, {"attacks": [{}]}]
)
def test_a_fault_does_not(validator, keys):
    assert not validator.is_valid({"game": "novus", "combatants": [{"name": "Orc", **keys}]})


SPEW = {"name": "Spew", "damage": "3d6", "tags": ["acid"], "recharge": 0.33}
ABILITIES = [
    {"routine": ["Claw", "Claw"], "regenerates": 3, "notes": "It bargains."},
    {"routine": "Claw, Claw", "regenerates": "1d6", "resists": "fire, cold"},
    {"regenerates": {"amount": 3, "unless": ["fire"], "every": 2, "when_down": True}},
    {"resists": [{"to": "weapon", "unless": ["magic"]}, "cold"], "immune": ["prone"]},
    {"powers": [SPEW], "traits": [{"name": "Rally", "when": "bloodied", "healing": 10}]},
    {"arrives": 3, "rank": "back", "conditions": ["prone"], "subdues": True},
    {"arrives": "Chief falls", "flees_without": "Chief", "at": "A"},
]
DISTANCES = [
    {"distance": 60},
    {"ground": "water"},
    {"grid": {"map": "A^", "hazard": {"name": "Embers", "damage": "1d6", "tags": ["fire"]}}},
    *({"grid": {key: [[1, 2]]}} for key in TERRAIN),
    *({"goals": [{"reach": at}]} for at in ("B", ["A", "B"], [4, 0], [[4, 0], [5, 0]])),
    {"goals": [{"who": "Ada"}]},
    *(
        {"combatants": [{"name": "Drake", **keys}]}
        for keys in (
            {"squares": 2},
            {"flight": 30},
            {"powers": [SPEW | {"area": "cone 15"}]},
            {"powers": [SPEW | {"range": 15}]},
            {"powers": [SPEW | {"within": 15}]},
        )
    ),
]


@pytest.mark.parametrize("game", ["novus", "toad", "pow"])
def test_every_way_to_write_an_ability_or_a_goal_fits_it(validator, game):
    goals = [{"name": "Dawn", "side": "party", "survive": 6}, {"defeat": ["A"]}, {"protect": "A"}]
    combatants = [{"name": "Troll", **keys} for keys in ABILITIES]
    file = {"game": game, "combatants": combatants, "goals": goals, "grid": {"map": "A.#"}}
    assert list(validator.iter_errors(file)) == []


@pytest.mark.parametrize("keys", DISTANCES, ids=str)
def test_only_a_game_with_movement_has_the_keys_about_distance(validator, keys):
    fits = [validator.is_valid({"game": game, **keys}) for game in ("novus", "toad", "pow")]
    assert fits == [True, True, False]


@pytest.mark.parametrize("game", ["novus", "toad", "pow"])
def test_each_key_of_an_ability_a_goal_or_a_map_is_described(game):
    forms = schema(game)["$defs"]
    shared = ("Power", "Trait", "Hazard", "Regeneration", "Against", "Goal", "Grid")
    bare = [
        f"{name}.{key}"
        for name, form in forms.items()
        if name.removesuffix("Form").endswith(shared)
        for key, about in form["properties"].items()
        if key != "name" and "description" not in about
    ]
    keys = forms[f"{game}.Combatant"]["properties"]
    ours = (*forms_of(game).combatant.ability_keys, *PART_KEYS)
    assert bare + [key for key in ours if "description" not in keys[key]] == []
