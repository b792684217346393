import pytest

from fracas.core.abilities.actions import caught_by
from tests.games.novus.kit import Scene, foe, hero

# The user is at @, and aims at x. Capitals are caught.
AREAS = {
    "cone 15": """
        .aAA.
        aAAA.
        @.XAa
        aAAA.
        .aAAa
    """,
    "line 15": """
        .....
        .aaa.
        @AXAa
        .aaa.
        .....
    """,
    "radius 5": """
        .aaa.
        .AAAa
        @AXAa
        .AAAa
        .aaa.
    """,
}


def scene_of(drawing, user=None, **power):
    marks = {(x, y): mark for y, row in enumerate(drawing.split()) for x, mark in enumerate(row)}
    at = next(list(square) for square, mark in marks.items() if mark == "@")
    others = [foe(f"{m} {x} {y}", at=[x, y]) for (x, y), m in marks.items() if m.isalpha()]
    walls = [list(square) for square, mark in marks.items() if mark == "#"]
    me = hero(at=at, powers=[{"name": "Blast", "damage": 1, **power}], **user or {})
    return Scene(me, *others, grid={"walls": walls})


def assert_capitals_are_caught(scene):
    everyone = scene.fight.combatants
    target = next((each for each in everyone if each.name[0] == "X"), scene.hero)
    caught = caught_by(scene.fight, scene.hero, scene.hero.entrant.abilities.powers[0], target)
    assert set(caught) == {each for each in everyone[1:] if each.name[0].isupper()}


@pytest.mark.parametrize("area", AREAS)
def test_an_area_has_its_shape(area):
    assert_capitals_are_caught(scene_of(AREAS[area], area=area, range=30))


def test_a_wall_stops_it():
    assert_capitals_are_caught(scene_of("@X#a", area="line 30"))


def test_a_radius_with_no_range_spreads_from_the_edge_of_its_user_and_spares_it():
    drawing = """
        aAAAAa
        aA@.Aa
        aA..Aa
        aAAAAa
        aaaaaa
    """
    assert_capitals_are_caught(scene_of(drawing, {"squares": 2}, area="radius 5"))


def test_within_is_how_near_they_must_be():
    assert_capitals_are_caught(scene_of("aAA@A.a", on="enemies", within="10 ft"))
