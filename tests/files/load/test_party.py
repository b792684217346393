import pytest

import fracas
from fracas.files.vary.study_values import StudyValues
from tests.files.kit import entry

pytestmark = pytest.mark.one_build

HEAD = 'game = "toad"\n'


def hild(*lines):
    return HEAD + entry(
        "Hild", "player = true", "vit = 24", "defense = { armor = 4, dodge = 2 }", *lines
    )


@pytest.fixture
def camp(write):
    def camp(amendment, *as_she_comes):
        write("us.toml", hild())
        text = HEAD + 'include = "us.toml"\n' + entry("Hild", amendment) + entry("Rat", "vit = 1")
        return fracas.load(write("camp.toml", text), party=write("now.toml", hild(*as_she_comes)))

    return camp


def test_an_amendment_holds_for_the_namesake_who_comes_with_her_wounds(camp):
    hild = camp("defense = { armor = 0 }", "health = 7", "armor_damage = 3").find("Hild")
    assert (hild.sheet.total_defense, hild.sheet.armor_damage, hild.health) == (0 + 2, 0, 7)


@pytest.mark.parametrize(
    ("amendment", "health"), [("health = 5", 5), ("health = 20", 7), ("vit = 6", 6)]
)
def test_an_amendment_never_heals(camp, amendment, health):
    assert camp(amendment, "health = 7").find("Hild").health == health


def test_an_amended_figure_can_still_be_varied(camp):
    choices = StudyValues([camp("vit = 6")], {"Hild.vit": [9]})
    assert choices.fights_with({"Hild.vit": 9})[0].find("Hild").full_health == 9


def test_the_party_leaves_a_live_fight_without_the_amendment(camp):
    with fracas.play(camp("defense = { armor = 0 }", "armor_damage = 3"), setup=True) as table:
        table.do("set Hild health 5")
        [hild] = table.party()["combatants"]
    assert (hild["defense"], hild["armor_damage"], hild["health"]) == (
        {"armor": 4, "dodge": 2},
        3,
        5,
    )


def test_it_leaves_with_the_health_that_it_came_with_less_what_it_lost(camp):
    with fracas.play(camp("vit = 9", "health = 20"), setup=True) as table:
        table.do("set Hild health 7")
        assert table.party()["combatants"][0]["health"] == 20 - (9 - 7)
