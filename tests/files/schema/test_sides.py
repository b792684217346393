import pytest

import fracas
from tests.files.kit import error_in

pytestmark = pytest.mark.one_build


def fight(*sides):
    """A "*" marks a player character, and a "-" one who is absent."""
    return {
        "game": "novus",
        "combatants": [
            {"name": f"N{n}", "hits": 9, "player": "*" in side, "absent": "-" in side}
            | ({"side": side.strip("*-")} if side.strip("*-") else {})
            for n, side in enumerate(sides)
        ],
    }


@pytest.mark.parametrize(
    ("given", "meant"),
    [
        ("*,foes,foe", "party,foes,foes"),
        ("*,wolves,wolf,wolves.", "party,wolves,wolves,wolves"),
        ("*,enemy,enemies,", "party,enemy,enemy,enemy"),
        ("*,foes,enemies,enemy,", "party,foes,foes,foes,foes"),
        ("foes,enemies", "foes,enemies"),
        ("*party,*PCs,players,orcs", "party,party,party,orcs"),
        ("*heroes,players,party,orcs", "heroes,heroes,heroes,orcs"),
        ("*players,*,party,allies,", "players,players,players,players,enemies"),
        ("*,,foes", "party,foes,foes"),
        ("*,", "party,enemies"),
        ("*,,orcs,-wolves", "party,orcs,orcs,wolves"),
        ("*,allies,Ally,friends,foes,", "party,party,party,party,foes,foes"),
        ("*heroes,*,*allies,party,", "heroes,heroes,heroes,heroes,enemies"),
        ("*allies,friend,axis", "allies,allies,axis"),
        ("allies,axis", "allies,axis"),
        ("red,", "red,enemies"),
        ("party,,orcs", "party,orcs,orcs"),
        ("*,party,*orcs,orcs,*party", "party,party,orcs,orcs,party"),
        ("*,Team A,Team B,goblins,hobgoblins", "party,Team A,Team B,goblins,hobgoblins"),
    ],
)
def test_sides_are_read_as_they_were_meant(given, meant):
    everyone = fracas.load(fight(*given.split(","))).everyone
    assert [each.side for each in everyone] == meant.split(",")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ("*,orcs,wolves,", '"N3", side: none is given, and it could be "orcs" or "wolves"'),
        ("*red,*blue,allies", '"allies" could be "red" or "blue"'),
        ("*,*orcs,orcs", 'could be "orcs" or "party"'),
        ("*,raiders,raidres", '"raiders" and "raidres" would be two sides'),
    ],
)
def test_a_side_that_could_be_either_is_refused(given, message):
    assert message in error_in(fight(*given.split(",")))


def test_foes_with_no_party_of_their_own_stay_together_against_one():
    encounter = fracas.load(fight("orcs", "", "allies"), party="novus-heroes")
    assert [each.side for each in encounter.everyone[-3:]] == ["orcs", "orcs", "party"]
