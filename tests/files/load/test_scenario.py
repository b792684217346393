import json

import pytest

import fracas
from tests.games.novus.kit import encounter, foe, hero
from tests.games.pow import kit as pow_kit

MAP = "A.#\n.^B"
EMBERS = {"name": "Embers", "damage": "1d6"}
ON_A_MAP = {"grid": {"map": MAP, "hazard": EMBERS}}


def test_a_text_map_gives_the_size_the_terrain_and_named_squares():
    drawn = {"map": "\n    A~=%\n    #+^B  \n\n", "hazard": EMBERS}
    listed = {"size": [4, 2], "walls": [0, 1], "difficult": [1, 0], "water": [2, 0]}
    listed |= {"cover": [3, 0], "doors": [1, 1], "hazards": [2, 1], "hazard": EMBERS}
    one = encounter(hero(at="A"), foe(at="b"), grid=drawn)
    other = encounter(hero(at=[0, 0]), foe(at=[3, 1]), grid=listed)
    assert (one.grid.floor, one.grid.terrain) == (other.grid.floor, other.grid.terrain)
    assert [each.at for each in one.combatants] == [(0, 0), (3, 1)]


def test_a_count_takes_a_letters_squares_and_the_rest_stand_near():
    loaded = encounter(hero(at="A"), foe(at="B", count=3), grid={"map": "A...BB"})
    assert [each.at[0] for each in loaded.combatants] == [0, 4, 5, 3]


@pytest.mark.parametrize(
    ("foes", "keys", "message"),
    [
        (
            [foe(routine=["Strke"])],
            {},
            'routine: no attack is called "Strke". Did you mean "Strike"',
        ),
        ([foe(routine=["Strike"] * 21)], {}, "routine: .*limit of 20 attacks"),
        ([foe(arrives="Cheif falls"), foe("Chief")], {}, 'arrives: .* Did you mean "Chief"'),
        ([foe(arrives="Foe falls")], {}, "arrives: it waits on itself"),
        ([foe(arrives="Imp falls"), foe("Imp", arrives="Foe falls")], {}, "itself, by way of Imp"),
        ([foe(arrives="Imp falls"), foe("Imp", absent=True)], {}, "waits on Imp, who is absent"),
        ([foe(arrives="soon")], {}, 'arrives: "soon" is no cue'),
        ([foe(flees_without="Boss")], {}, 'flees_without: no combatant is called "Boss"'),
        ([foe(powers=[{"name": "Call", "summons": "Imp"}])], {}, "summons: .*absent = true"),
        ([foe(powers=[{"name": "Idle"}])], {}, "it does nothing"),
        ([foe(powers=[{"name": "Puff", "damage": 1, "area": "blob 5"}])], {}, "is no area"),
        ([foe(conditions=["proen"])], {}, 'conditions: .* Did you mean "prone"'),
        ([foe()], {"goals": [{"survive": 3}] * 21}, "limit of 20 goals"),
        ([foe()], {"goals": [{"name": "Win"}]}, "it asks for nothing"),
        ([foe()], {"goals": [{"survive": 3, "defeat": "Foe"}]}, "a goal of its own"),
        ([foe()], {"goals": [{"survive": 3}] * 2}, "another ending has that name"),
        ([foe()], {"goals": [{"survive": 300}]}, "Raise `max_rounds`"),
        ([foe()], {"goals": [{"defeat": "Hero"}]}, 'Hero is on side "heroes" itself'),
        ([foe()], {"goals": [{"reach": [1, 1]}]}, "this fight has no grid"),
    ],
)
def test_a_key_that_makes_no_sense_says_where_and_how_to_mend_it(foes, keys, message):
    with pytest.raises(fracas.InputError, match=message):
        encounter(hero(), *foes, **keys)


@pytest.mark.parametrize(
    ("its_keys", "keys", "message"),
    [
        (
            {},
            {"goals": [{"name": "Out", "reach": [2, 0]}]},
            r'goals "Out": \[2, 0\] is inside a wall',
        ),
        ({}, {"grid": {"map": "A..\n.B"}}, "grid, map: row 2 has 2 squares, and row 1 has 3"),
        ({}, {"grid": {"map": "A?B"}}, r'row 1 has "\?" at \[1, 0\]'),
        ({}, {"grid": {"map": MAP}}, "grid, hazard: some squares are hazards"),
        ({}, {"distance": 30}, "distance: it is for a fight with no grid"),
        ({"at": "C"}, {}, 'at: the map has no "C"'),
        ({"at": [1, 0], "squares": 2}, {}, r"\[2, 0\], which it would fill, is inside a wall"),
        ({"rank": "back"}, {}, "ranks are for a fight with no grid"),
    ],
)
def test_so_does_one_on_a_map(its_keys, keys, message):
    with pytest.raises(fracas.InputError, match=message):
        encounter(hero(at="A"), foe(**{"at": "B", **its_keys}), **ON_A_MAP | keys)


@pytest.mark.parametrize(
    ("its_keys", "keys"),
    [
        ({"flight": 30}, {}),
        ({"squares": 2}, {}),
        ({"powers": [{"name": "Puff", "damage": 1, "area": "cone 5"}]}, {}),
        ({}, {"distance": 30}),
        ({}, {"ground": "water"}),
        ({"at": "B"}, {"grid": {"map": "~B"}}),
    ],
)
def test_a_game_with_no_movement_refuses_distances_and_says_so(its_keys, keys):
    with pytest.raises(fracas.InputError, match="has no movement"):
        pow_kit.encounter(pow_kit.foe(**its_keys), **keys)


def test_a_rank_in_the_partys_own_file_is_passed_over_on_a_grid(tmp_path):
    party = {"game": "novus", "combatants": [hero(rank="back"), hero("Guard")]}
    (tmp_path / "party.json").write_text(json.dumps(party), encoding="utf-8")
    places = [{"name": "Hero", "at": [0, 0]}, {"name": "Guard", "at": [1, 0]}, foe(at=[2, 0])]
    loaded = encounter(*places, include=[str(tmp_path / "party.json")])
    assert not any(each.is_back for each in loaded.combatants)
